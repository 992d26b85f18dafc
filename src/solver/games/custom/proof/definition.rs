//! Proves that a pattern is right, by showing that it meets the definition of a pile's value.
//!
//! In a game that always ends, each pile's value follows from those of its options. So only one pattern can agree with
//! the definition on every pile, and that is the true one.

use super::linear::{Model, on_pile};
use super::translator::{Bundle, Translator};
use crate::solver::automata::{Automaton, Label};
use crate::solver::{Budget, Reason};

/// Sets of values are the bits of a label, so a pattern has only values below this.
pub const VALUE_LIMIT: u32 = Label::BITS;

/// What a pattern gives for each pile. An outcome is a value too: 0 for a loss, and 1 for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatternKind {
    /// Outcomes, when the last move wins. No move may leave several piles.
    Normal,
    /// Outcomes, when the last move loses. No move may leave several piles.
    Misere,
    NimValues,
}

/// A pattern's label for a value. Most piles are wins, and automata stop early at the label 0, so 0 and 1 swap.
pub fn label_of(value: u32) -> Label {
    Label::from(value) ^ 1
}

pub fn value_of(label: Label) -> u32 {
    (label ^ 1) as u32
}

impl PatternKind {
    /// The value of a pile, given the set of its options' values.
    fn of_pile(self, options: Label) -> u32 {
        let has_a_winning_move = options & 1 != 0;
        match self {
            Self::Normal => has_a_winning_move.into(),
            Self::Misere => (has_a_winning_move || options == 0).into(),
            Self::NimValues => options.trailing_ones(),
        }
    }

    /// The value of a position with no piles.
    pub fn of_nothing(self) -> u32 {
        (self == Self::Misere).into()
    }
}

/// The set of values that is `values` with each XORed by `by`.
fn xor_each(values: Label, by: u32) -> Label {
    let mut changed = 0;
    let mut rest = values;
    while rest != 0 {
        changed |= 1 << (rest.trailing_zeros() ^ by);
        rest &= rest - 1;
    }
    changed
}

/// For each pile 0, the set of the values that `bundles` lead to. `pattern` has an automaton for each section.
pub fn values_reached(
    bundles: &[Bundle],
    pattern: &[Automaton],
    kind: PatternKind,
    model: &Model,
    budget: &mut Budget,
) -> Result<Automaton, Reason> {
    let mut all = Automaton::constant(pattern[0].alphabet().numeration, Default::default(), 0, budget)?;
    for Bundle { targets, moves } in bundles {
        let first_value = if targets.is_empty() { kind.of_nothing() } else { 0 };
        let mut reached = moves.relabel(|number| Label::from(number != 0) << first_value, budget)?;
        for (leaf, &target) in (1..).zip(targets) {
            let values = pattern[target].on_tracks(|track| on_pile(leaf, track), budget)?;
            reached = reached.combine(&values, |set, label| xor_each(set, value_of(label)), budget)?;
            reached = reached.hide(model.tracks(leaf..=leaf), budget)?;
        }
        all = all.or(&reached, budget)?;
    }
    Ok(all)
}

/// The piles of some section on which `pattern` breaks the definition, or `None` if there are none in any.
pub fn exceptions(
    pattern: &[Automaton],
    moves: &[Vec<Bundle>],
    kind: PatternKind,
    model: &Model,
    budget: &mut Budget,
) -> Result<Option<Automaton>, Reason> {
    assert_eq!(pattern.len(), moves.len());
    for (values, bundles) in pattern.iter().zip(moves) {
        let budget = &mut budget.scope();
        let options = values_reached(bundles, pattern, kind, model, budget)?;
        let wrong =
            options.combine(values, |options, label| (kind.of_pile(options) != value_of(label)).into(), budget)?;
        if !wrong.is_empty() {
            return Ok(Some(wrong));
        }
    }
    Ok(None)
}

/// The index of a section, and those of its piles that meet a fault, or `None` if no pile does.
pub fn faults(
    model: &Model,
    moves: &[Vec<Bundle>],
    translator: &mut Translator,
    budget: &mut Budget,
) -> Result<Option<(usize, Automaton)>, Reason> {
    let pile = model.tracks(0..=0);
    for (index, section) in model.sections.iter().enumerate() {
        let mut faulty = translator.any_of(&section.faults, pile, budget)?;
        for Bundle { targets, moves: mut overshoots } in translator.bundles(&section.overshoots, pile, model, budget)? {
            if let Some(legal) = moves[index].iter().find(|legal| legal.targets == targets) {
                overshoots = overshoots.and_not(&legal.moves, budget)?;
            }
            faulty = faulty.or(&overshoots.hide(model.tracks(1..=1), budget)?, budget)?;
        }
        if !faulty.is_empty() {
            return Ok(Some((index, faulty)));
        }
    }
    Ok(None)
}
