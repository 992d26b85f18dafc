//! A whole game as linear constraints.
//!
//! A name that takes only a few values is *small*, and is kept as a constant. The piles whose small names have the same
//! values make a *section*. The model has every section that play can reach from the starts.

use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::constraints::Constraint;
use super::term::{Term, track};
use crate::solver::automata::Tracks;
use crate::solver::games::custom::pile::MOST_NAMES;

/// Which starts a proof is for. It has an entry for each of the first names: the few values that it has, or `None` if
/// it may have any. The other names take their first values.
pub type Coverage = Vec<Option<RangeInclusive<u64>>>;

/// The value of each small name, and `None` for the others.
pub type Constants = Vec<Option<u64>>;

/// One way to get from pile 0 to some piles, which are numbered from 1.
#[derive(Clone)]
pub struct Passage {
    pub move_number: usize,
    /// The section of each of those piles.
    pub targets: Vec<usize>,
    pub constraints: Vec<Constraint>,
}

#[derive(Clone, Default)]
pub struct Section {
    pub constants: Constants,
    /// In the order of their numbers. One may leave the pile as it was.
    pub moves: Vec<Passage>,
    /// The moves that go below 0 and would meet the ending, with 0 in place of each negative number.
    pub overshoots: Vec<Passage>,
    /// Each says of some piles that they meet a fault.
    pub faults: Vec<Vec<Constraint>>,
}

#[derive(Clone)]
pub struct Model {
    /// The names that are not small.
    pub unknowns: Vec<usize>,
    pub sections: Vec<Section>,
    pub(super) indexes: HashMap<Constants, usize>,
    /// From the numbers that a start gives, to its whole pile. A start whose first values fail has none.
    pub starts: Vec<Passage>,
}

impl Model {
    /// The tracks of the unknown names of these piles.
    pub fn tracks(&self, piles: RangeInclusive<usize>) -> Tracks {
        piles.flat_map(|pile| self.unknowns.iter().map(move |&name| track(pile, name))).collect()
    }

    /// The term of each name, for a `pile` that is in `section`.
    pub fn terms(&self, section: usize, pile: usize) -> Vec<Term> {
        let term = |(name, constant): (usize, &Option<u64>)| match constant {
            Some(constant) => Term::constant(*constant),
            None => Term::unknown(track(pile, name)),
        };
        self.sections[section].constants.iter().enumerate().map(term).collect()
    }

    /// The section that has the pile of these numbers, if play can reach it.
    #[inline]
    pub fn section_of(&self, numbers: &[u64]) -> Option<usize> {
        if self.unknowns.len() == numbers.len() {
            return Some(0);
        }
        let mut constants = [None; MOST_NAMES];
        for (name, &number) in numbers.iter().enumerate() {
            if !self.unknowns.contains(&name) {
                constants[name] = Some(number);
            }
        }
        self.indexes.get(&constants[..numbers.len()]).copied()
    }

    /// All the numbers of the pile of `section` whose unknown names have these.
    pub fn numbers(&self, section: usize, mut unknowns: impl Iterator<Item = u128>) -> impl Iterator<Item = u128> {
        self.sections[section]
            .constants
            .iter()
            .filter_map(move |constant| constant.map(u128::from).or_else(|| unknowns.next()))
    }

    /// A copy that knows only which sections there are, and the starts.
    pub fn without_moves(&self) -> Self {
        let sections =
            self.sections.iter().map(|section| Section { constants: section.constants.clone(), ..Section::default() });
        Self {
            unknowns: self.unknowns.clone(),
            sections: sections.collect(),
            indexes: self.indexes.clone(),
            starts: self.starts.clone(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.sections.iter().map(Section::bytes).sum::<usize>() + self.starts.iter().map(Passage::bytes).sum::<usize>()
    }
}

fn bytes_of(constraints: &[Constraint]) -> usize {
    constraints.iter().map(|constraint| size_of_val(constraint) + size_of_val(&constraint.sum[..])).sum()
}

impl Passage {
    pub fn bytes(&self) -> usize {
        // Its lists may be half empty.
        2 * (size_of::<Self>() + size_of_val(&self.targets[..]) + bytes_of(&self.constraints))
    }
}

impl Section {
    pub fn bytes(&self) -> usize {
        let passages: usize = self.moves.iter().chain(&self.overshoots).map(Passage::bytes).sum();
        2 * size_of::<Self>() + passages + self.faults.iter().map(|fault| 2 * bytes_of(fault)).sum::<usize>()
    }
}
