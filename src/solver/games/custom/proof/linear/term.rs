//! A linear term, and the tracks that its unknowns have.
//!
//! No unknown is ever negative. Pile 0 is the pile that a move is made on, and piles 1 to 4 are those that it leaves.
//! Each has a track for each name. The tracks after those are *hidden*: they are for the names of loops, and for
//! quotients.

use crate::solver::Reason;
use crate::solver::automata::Track;
use crate::solver::games::custom::pile::{MOST_LEAVES, MOST_NAMES};

pub const FIRST_HIDDEN: Track = track(MOST_LEAVES + 1, 0);

/// A larger coefficient or constant is refused, so that a product of two fits 128 bits.
const LARGEST: i128 = 1 << 63;

pub const fn track(pile: usize, name: usize) -> Track {
    (pile * MOST_NAMES + name) as Track
}

pub fn pile_of(track: Track) -> usize {
    usize::from(track) / MOST_NAMES
}

/// The track of the same name on another pile.
pub fn on_pile(pile: usize, old: Track) -> Track {
    track(pile, usize::from(old) % MOST_NAMES)
}

pub fn is_hidden(track: Track) -> bool {
    track >= FIRST_HIDDEN
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Term {
    /// In the order of their tracks. None is 0.
    pub coefficients: Vec<(Track, i128)>,
    pub constant: i128,
}

impl Term {
    pub fn constant(constant: impl Into<i128>) -> Self {
        Self { coefficients: Vec::new(), constant: constant.into() }
    }

    pub fn unknown(track: Track) -> Self {
        Self { coefficients: vec![(track, 1)], constant: 0 }
    }

    pub fn coefficient(&self, wanted: Track) -> i128 {
        self.coefficients.iter().find(|&&(track, _)| track == wanted).map_or(0, |&(_, coefficient)| coefficient)
    }

    /// `self` + `factor`·`other`.
    pub fn plus_times(&self, factor: i128, other: &Self) -> Result<Self, Reason> {
        let add = |own: i128, others: i128| {
            let sum = others.checked_mul(factor).and_then(|product| product.checked_add(own));
            sum.filter(|sum| sum.abs() <= LARGEST).ok_or(Reason::Size)
        };
        let mut sum = self.clone();
        sum.constant = add(self.constant, other.constant)?;
        for &(track, coefficient) in &other.coefficients {
            match sum.coefficients.binary_search_by_key(&track, |&(track, _)| track) {
                Ok(index) => sum.coefficients[index].1 = add(sum.coefficients[index].1, coefficient)?,
                Err(index) => sum.coefficients.insert(index, (track, add(0, coefficient)?)),
            }
        }
        sum.coefficients.retain(|&(_, coefficient)| coefficient != 0);
        Ok(sum)
    }

    pub fn plus(&self, other: &Self) -> Result<Self, Reason> {
        self.plus_times(1, other)
    }

    pub fn minus(&self, other: &Self) -> Result<Self, Reason> {
        self.plus_times(-1, other)
    }

    pub fn times(&self, factor: i128) -> Result<Self, Reason> {
        Self::default().plus_times(factor, self)
    }
}
