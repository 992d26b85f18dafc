//! Checks a user's formula for the losing starts.
//!
//! With no box given, it is tried on ever larger boxes, and between those a proof is tried. Either way, the
//! counterexample is the first in the smallest of those boxes that has one.

use std::ops::RangeInclusive;

use super::answers::{Counterexample, FormulaCheck};
use super::no_values_under_misere;
use crate::solver::automata::Layers;
use crate::solver::games::custom::compile::compile_formula;
use crate::solver::games::custom::program::Program;
use crate::solver::games::custom::proof::{Task, with_progress};
use crate::solver::games::custom::reading::read_condition;
use crate::solver::games::custom::source::Source;
use crate::solver::games::custom::syntax::Formula;
use crate::solver::games::custom::{Custom, CustomPile};
use crate::solver::message::{Part, message};
use crate::solver::{Budget, Error, Outcome, Reason, Solver, Starts};

const LARGEST_NUMBER: u64 = i64::MAX as u64;

/// The first box has about 2^6 starts, and each has about 2^3 times as many as the one before. With many names, where
/// doubling each side gives far more than that, two rounds may have the same box.
const FIRST_BOX_BITS: u32 = 6;
const BITS_FOR_A_ROUND: u32 = 3;
/// The most starts that are tried one by one.
const MOST_TRIED: usize = 1 << 21;
/// About so many of the first starts of a large box are tried before the rest, for at most so much work.
const EARLY_STARTS: u64 = 1 << 10;
const EARLY_WORK: u64 = 1 << 26;
/// The work that the proof gets beside the first box. It grows as the boxes do.
const FIRST_ALLOWANCE: u64 = 1 << 22;

struct Checker<'a> {
    solver: &'a Solver,
    game: &'a Custom,
    formula: Formula,
    program: Program,
}

impl Solver {
    /// Whether `loses_when`, a condition in the language of the rules, holds on exactly the losing starts.
    ///
    /// With `to`, that is about the box from `from` to `to`. Without it, it is about every start from `from` on, so it
    /// holds only by a proof. The corners are read as by [`Custom::starts`].
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Custom, Solver};
    ///
    /// let game: Custom = "n-1, n-3, n-4".parse()?;
    /// let check = Solver::default().check_formula(&game, "n%7 == 0", &[0], None, &mut Budget::default())?;
    /// assert_eq!(check.counterexample.unwrap().pile.to_string(), "2");
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidField`] if the formula cannot be read, or it or the rules meet a fault. [`Error::Unsupported`]
    /// if the game can go round for ever. [`Error::Stopped`] if there is neither a proof nor a counterexample.
    pub fn check_formula(
        &self,
        game: &Custom,
        loses_when: &str,
        from: &[u64],
        to: Option<&[u64]>,
        budget: &mut Budget,
    ) -> Result<FormulaCheck, Error> {
        let budget = &mut budget.scope();
        let formula = read_condition(Source::new("loses_when", loses_when)?, game.names())?;
        let program = compile_formula(&formula, game.names().len());
        let checker = Checker { solver: self, game, formula, program };
        let counterexample = match to {
            Some(to) => checker.in_box(from, to, budget)?,
            None => checker.at_every_size(from, budget)?,
        };
        Ok(FormulaCheck { holds: counterexample.is_none(), counterexample })
    }
}

/// The far corner of the box of this round.
fn corner(from: &[u64], round: u32) -> Vec<u64> {
    let bits = (FIRST_BOX_BITS + BITS_FOR_A_ROUND * round).div_ceil(from.len() as u32).min(63);
    from.iter().map(|&number| number.saturating_add((1 << bits) - 1).min(LARGEST_NUMBER)).collect()
}

fn sides(from: &[u64], to: &[u64]) -> Vec<RangeInclusive<u128>> {
    from.iter().zip(to).map(|(&low, &high)| low.into()..=high.into()).collect()
}

impl Checker<'_> {
    fn in_box(&self, from: &[u64], to: &[u64], budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        let starts = self.game.starts(from, to)?;
        if starts.count() <= MOST_TRIED {
            if let Some(early) = self.early_in_box(from, to, starts.count(), budget)? {
                return Ok(Some(early));
            }
            return self.one_by_one(&starts, budget);
        }
        self.by_proof(from, [to.to_vec()].into_iter(), to, budget).map_err(|error| match error {
            Error::Unsupported(why) => {
                Error::unsupported(format!("{why}; a box of at most {MOST_TRIED} starts needs no proof"))
            }
            other => other,
        })
    }

    /// The first counterexample, if it is among the first few of the `count` starts of a box. Most wrong formulas have
    /// one there, and the whole box may be too hard to search.
    fn early_in_box(
        &self,
        from: &[u64],
        to: &[u64],
        count: usize,
        budget: &mut Budget,
    ) -> Result<Option<Counterexample>, Error> {
        let layers = to[0] - from[0] + 1;
        let first_layers = (EARLY_STARTS * layers).div_ceil(count as u64);
        if first_layers > layers / 4 {
            return Ok(None);
        }
        let starts = self.game.starts(from, &[&[from[0] + first_layers - 1], &to[1..]].concat())?;
        Ok(budget.try_within(EARLY_WORK, |budget| self.one_by_one(&starts, budget))?.flatten())
    }

    fn at_every_size(&self, from: &[u64], budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        // This refuses a corner that does not fit the game.
        self.game.pile(from, budget)?;
        let everywhere = vec![LARGEST_NUMBER; from.len()];
        let by_proof =
            |budget: &mut Budget| self.by_proof(from, (0..).map(|round| corner(from, round)), &everywhere, budget);
        let mut tried_up_to = None;
        let mut no_proof = None;
        let mut find = || {
            for round in 0..=(MOST_TRIED.ilog2() - FIRST_BOX_BITS) / BITS_FOR_A_ROUND {
                let starts = self.game.starts(from, &corner(from, round))?;
                if starts.count() > MOST_TRIED {
                    break;
                }
                match budget.try_within(u64::MAX, |budget| self.one_by_one(&starts, budget))? {
                    Some(None) => tried_up_to = Some(starts.last_pile(budget)?),
                    Some(counterexample) => return Ok(counterexample),
                    None => break,
                }
                if no_proof.is_none() {
                    match budget.try_within(FIRST_ALLOWANCE << (BITS_FOR_A_ROUND * round), by_proof) {
                        Ok(Some(verdict)) => return Ok(verdict),
                        Ok(None) => {}
                        Err(stop @ Error::Stopped { is_fixed_limit: false, .. }) => return Err(stop),
                        // A fault of the formula is on a start that would be reached before any counterexample.
                        Err(fault @ Error::InvalidField { field: "loses_when", .. }) => return Err(fault),
                        Err(failure) => no_proof = Some(failure),
                    }
                }
            }
            match no_proof.take().map_or_else(|| by_proof(budget), Err) {
                Err(Error::Unsupported(why)) => Err(Reason::Time.at_fixed_limit(&why)),
                verdict => verdict,
            }
        };
        find().map_err(|error| {
            let so_far = tried_up_to.map_or(String::new(), |pile| format!("the formula is right up to {pile}; "));
            error.with_advice(message!(so_far, "to check only a box, give ", Part::Field("to")))
        })
    }

    fn one_by_one(&self, starts: &Starts<CustomPile>, budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        let mut outcomes = self.solver.outcomes(self.game, starts, budget)?.into_iter();
        let mut counterexample = None;
        starts.all(budget, |piles, budget| {
            let outcome = outcomes.next().expect("each start has an outcome");
            if self.is_wrong(&piles[0], outcome, budget)? {
                counterexample = Some(Counterexample { pile: piles[0].clone(), outcome });
            }
            Ok(counterexample.is_none())
        })?;
        Ok(counterexample)
    }

    fn is_wrong(&self, pile: &CustomPile, outcome: Outcome, budget: &mut Budget) -> Result<bool, Error> {
        Ok((self.program.value(pile.signed_numbers(), budget)? != 0) != (outcome == Outcome::Loss))
    }

    /// Decides the box up to `last_corner`. A counterexample is taken from the first box of `corners` that has one.
    fn by_proof(
        &self,
        from: &[u64],
        corners: impl Iterator<Item = Vec<u64>>,
        last_corner: &[u64],
        budget: &mut Budget,
    ) -> Result<Option<Counterexample>, Error> {
        let kind = self.game.pattern_kind_for(1).ok_or_else(no_values_under_misere)?;
        let proof = Task::new(self.game, kind, vec![None; from.len()]).proof(self.solver, budget)?;
        let mut compare =
            || proof.exceptions_to(&self.formula, &self.game.compiled, &proof.start_values(budget)?, budget);
        let exceptions =
            compare().map_err(|error| with_progress(error, "was comparing the formula with the proved rule"))?;
        if Layers::new(&exceptions, &sides(from, last_corner), budget)?.is_empty() {
            return Ok(None);
        }
        for to in corners {
            let Some(numbers) = Layers::new(&exceptions, &sides(from, &to), budget)?.first(budget)? else { continue };
            // These two give the error if the exception is a fault.
            let pile = self.game.start_of(&numbers, budget)?;
            let outcome = Outcome::loss_if(proof.value(&pile) == Some(0));
            assert!(self.is_wrong(&pile, outcome, budget)?, "the formula means the same on numbers and on unknowns");
            return Ok(Some(Counterexample { pile, outcome }));
        }
        unreachable!("the last box has an exception")
    }
}
