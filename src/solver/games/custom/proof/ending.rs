//! Proves that every game ends.
//!
//! A *step* goes from a pile to one of the piles that a move on it leaves. Every game ends if no chain of steps goes on
//! for ever, since a move leaves only finitely many piles (König's lemma).
//!
//! A *measure* is a whole number that a pile has. If it has a lower bound, and no step raises it, then an endless chain
//! lowers it only finitely often. So the steps that lower it can be dropped, and another measure tried on the rest. If
//! none helps, two steps in a row are taken as one. The proof is done when no step is left.

use super::linear::{Model, Term, on_pile, pile_of};
use super::translator::{Bundle, Translator};
use crate::solver::automata::{Automaton, Interval};
use crate::solver::{Budget, Reason, cost};

/// How often steps may be taken in pairs.
const MOST_PAIRINGS: usize = 4;

/// A measure that can be negative must stay above this, wherever there is a step.
const LOWER_BOUND: i128 = -(1 << 40);

struct Steps {
    from: usize,
    to: usize,
    /// Reads pile 0, of the section `from`, and pile 1, of the section `to`.
    pairs: Automaton,
}

#[derive(Clone, Copy)]
enum Measure {
    /// The sum of the numbers, times a sign.
    Sum(i128),
    /// The number of one name, times a sign.
    Name(usize, i128),
    Largest,
}

impl Measure {
    /// The terms of which it is the greatest, on a pile with these `numbers`.
    fn terms(self, numbers: Vec<Term>) -> Result<Vec<Term>, Reason> {
        Ok(match self {
            Self::Sum(sign) => {
                vec![numbers.iter().try_fold(Term::default(), |sum, number| sum.plus_times(sign, number))?]
            }
            Self::Name(name, sign) => vec![numbers[name].times(sign)?],
            Self::Largest => numbers,
        })
    }
}

struct Prover<'a> {
    model: &'a Model,
    translator: &'a mut Translator,
    budget: &'a mut Budget,
}

/// False if no proof was found, which does not show that a game can go on for ever.
pub fn every_game_ends(
    model: &Model,
    moves: &[Vec<Bundle>],
    translator: &mut Translator,
    budget: &mut Budget,
) -> Result<bool, Reason> {
    let name_count = model.sections[0].constants.len();
    let with_sign =
        |sign| [Measure::Sum(sign)].into_iter().chain((0..name_count).map(move |name| Measure::Name(name, sign)));
    let measures: Vec<Measure> = with_sign(1).chain([Measure::Largest]).chain(with_sign(-1)).collect();
    let mut prover = Prover { model, translator, budget };
    let mut steps = prover.steps_of(moves)?;
    let mut pairings = 0;
    while !steps.is_empty() {
        let mut has_dropped_any = false;
        for &measure in &measures {
            has_dropped_any |= prover.drop_steps_that_lower(measure, &mut steps)?;
        }
        if !has_dropped_any {
            if pairings == MOST_PAIRINGS {
                return Ok(false);
            }
            steps = prover.in_pairs(&steps)?;
            pairings += 1;
        }
    }
    Ok(true)
}

impl Prover<'_> {
    fn steps_of(&mut self, moves: &[Vec<Bundle>]) -> Result<Vec<Steps>, Reason> {
        let mut steps = Vec::new();
        for (from, bundles) in moves.iter().enumerate() {
            for Bundle { targets, moves } in bundles {
                for (leaf, &to) in (1..).zip(targets) {
                    let other_leaves = self.model.tracks(1..=targets.len()).without(self.model.tracks(leaf..=leaf));
                    let mut pairs = moves.relabel(|number| (number != 0).into(), self.budget)?;
                    if targets.len() > 1 {
                        pairs = pairs.hide(other_leaves, self.budget)?;
                        pairs = self.ends_only(&pairs)?;
                    }
                    steps.push(Steps { from, to, pairs });
                }
            }
        }
        steps.retain(|steps| !steps.pairs.is_empty());
        Ok(steps)
    }

    /// `set` reads pile 0 and one other, which becomes pile 1.
    fn ends_only(&mut self, set: &Automaton) -> Result<Automaton, Reason> {
        set.on_tracks(|track| on_pile(pile_of(track).min(1), track), self.budget)
    }

    /// Drops the steps that lower `measure`, if that is allowed. Says whether there were any.
    fn drop_steps_that_lower(&mut self, measure: Measure, all_steps: &mut Vec<Steps>) -> Result<bool, Reason> {
        let mut level_steps = Vec::new();
        let mut has_dropped_any = false;
        for Steps { from, to, pairs } in &*all_steps {
            let before = measure.terms(self.model.terms(*from, 0))?;
            let after = measure.terms(self.model.terms(*to, 1))?;
            let level = self.gaining(pairs, &before, &after, 0)?;
            if !level.is_empty() && !self.gaining(&level, &before, &after, 1)?.is_empty() {
                return Ok(false);
            }
            if let Measure::Sum(..0) | Measure::Name(_, ..0) = measure {
                let too_low = self.translator.where_all(&before, Interval::at_most(LOWER_BOUND), self.budget)?;
                if !pairs.and(&too_low, self.budget)?.is_empty() {
                    return Ok(false);
                }
            }
            has_dropped_any |= level != *pairs;
            if !level.is_empty() {
                level_steps.push(Steps { from: *from, to: *to, pairs: level });
            }
        }
        *all_steps = level_steps;
        Ok(has_dropped_any)
    }

    /// The `pairs` on which the greatest of the terms `after` is above the greatest of those `before` by at least `gain`.
    fn gaining(&mut self, pairs: &Automaton, before: &[Term], after: &[Term], gain: i128) -> Result<Automaton, Reason> {
        let mut union: Option<Automaton> = None;
        for later in after {
            let gains: Vec<Term> = before.iter().map(|earlier| later.minus(earlier)).collect::<Result<_, _>>()?;
            let part =
                pairs.and(&self.translator.where_all(&gains, Interval::at_least(gain), self.budget)?, self.budget)?;
            union = Some(match union {
                Some(union) => union.or(&part, self.budget)?,
                None => part,
            });
        }
        Ok(union.expect("a pile has a number"))
    }

    /// Each two steps in a row, as one.
    fn in_pairs(&mut self, steps: &[Steps]) -> Result<Vec<Steps>, Reason> {
        let mut doubles: Vec<Steps> = Vec::new();
        for first in steps {
            self.budget.spend(cost::TEST * steps.len() as u64)?;
            for second in steps.iter().filter(|second| second.from == first.to) {
                let onward = second.pairs.on_tracks(|track| on_pile(pile_of(track) + 1, track), self.budget)?;
                let both = first.pairs.and(&onward, self.budget)?.hide(self.model.tracks(1..=1), self.budget)?;
                let pairs = self.ends_only(&both)?;
                self.budget.spend(cost::TEST * doubles.len() as u64)?;
                match doubles.iter_mut().find(|known| (known.from, known.to) == (first.from, second.to)) {
                    Some(known) => known.pairs = known.pairs.or(&pairs, self.budget)?,
                    None if pairs.is_empty() => {}
                    None => doubles.push(Steps { from: first.from, to: second.to, pairs }),
                }
            }
        }
        Ok(doubles)
    }
}
