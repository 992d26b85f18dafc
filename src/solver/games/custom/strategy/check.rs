//! Checks a user's formula for the losing starts.
//!
//! Most wrong formulas are wrong early, so the starts are tried in ever larger *parts*. If they are too many to try them
//! all, a proof is tried between the parts. Either way, the counterexample is the first in the first part that has one.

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

/// The first part has about 2^6 starts, and each has about 2^3 times as many as the one before.
const FIRST_PART_BITS: u32 = 6;
const BITS_FOR_A_PART: u32 = 3;
/// The most starts that are tried one by one.
const MOST_TRIED: usize = 1 << 21;
/// The work that the proof gets beside the first part. It grows as the parts do.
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

/// A box of starts, by its corners.
#[derive(Clone, PartialEq)]
struct Region {
    from: Vec<u64>,
    to: Vec<u64>,
}

impl Region {
    /// Cuts it into ever thicker slices, by the first number. That keeps its starts in their order.
    fn slices(&self) -> Vec<Self> {
        let other_lengths = self.from.iter().zip(&self.to).skip(1).map(|(low, high)| (high - low).saturating_add(1));
        let mut thickness = (1u64 << FIRST_PART_BITS).div_ceil(other_lengths.fold(1, u64::saturating_mul));
        let mut rest = self.clone();
        let mut slices = Vec::new();
        while rest.to[0] - rest.from[0] >= thickness {
            let mut slice = rest.clone();
            slice.to[0] = rest.from[0] + thickness - 1;
            slices.push(slice);
            rest.from[0] += thickness;
            thickness = thickness.saturating_mul(1 << BITS_FOR_A_PART);
        }
        slices.push(rest);
        slices
    }

    /// Ever larger cubes in its first corner. The last is all of it.
    fn cubes(&self) -> Vec<Self> {
        let names = self.from.len() as u32;
        let mut cubes: Vec<Self> = Vec::new();
        let mut bits = FIRST_PART_BITS;
        while cubes.last() != Some(self) {
            let width = (1 << bits.div_ceil(names).min(63)) - 1;
            let to = self.from.iter().zip(&self.to).map(|(&low, &high)| (low + width).min(high)).collect();
            cubes.push(Self { from: self.from.clone(), to });
            bits += BITS_FOR_A_PART;
        }
        cubes
    }

    fn sides(&self) -> Vec<RangeInclusive<u128>> {
        self.from.iter().zip(&self.to).map(|(&low, &high)| low.into()..=high.into()).collect()
    }
}

impl Checker<'_> {
    fn in_box(&self, from: &[u64], to: &[u64], budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        // This refuses corners that make no box.
        let count = self.game.starts(from, to)?.count();
        let whole = Region { from: from.to_vec(), to: to.to_vec() };
        if count > MOST_TRIED {
            let advice = format!("a box of at most {MOST_TRIED} starts needs no proof");
            let when_unsupported = |why: &str| Error::unsupported(format!("{why}; {advice}"));
            return self.by_parts_or_proof(&whole, &whole.slices(), when_unsupported, budget);
        }
        for slice in whole.slices() {
            if let Some(counterexample) = self.one_by_one(&self.game.starts(&slice.from, &slice.to)?, budget)? {
                return Ok(Some(counterexample));
            }
        }
        Ok(None)
    }

    fn at_every_size(&self, from: &[u64], budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        // This refuses a corner that does not fit the game.
        self.game.pile(from, budget)?;
        let whole = Region { from: from.to_vec(), to: vec![LARGEST_NUMBER; from.len()] };
        self.by_parts_or_proof(&whole, &whole.cubes(), |why| Reason::Time.at_fixed_limit(why), budget)
            .map_err(|error| error.with_advice(message!("to check only a box, give ", Part::Field("to"))))
    }

    /// Tries the `parts` of `whole` while they are small enough, and a proof after each. If that ends with no
    /// counterexample and the rules allow no proof, `when_unsupported` makes the error from the reason.
    fn by_parts_or_proof(
        &self,
        whole: &Region,
        parts: &[Region],
        when_unsupported: impl Fn(&str) -> Error,
        budget: &mut Budget,
    ) -> Result<Option<Counterexample>, Error> {
        let by_proof = |budget: &mut Budget| self.by_proof(whole, parts, budget);
        let mut tried_up_to = None;
        let mut find = || {
            let mut no_proof = None;
            let mut allowance = FIRST_ALLOWANCE;
            for part in parts {
                let starts = self.game.starts(&part.from, &part.to)?;
                if starts.count() > MOST_TRIED {
                    break;
                }
                match budget.try_within(u64::MAX, |budget| self.one_by_one(&starts, budget))? {
                    Some(None) if part.to == whole.to => return Ok(None),
                    Some(None) => tried_up_to = Some(starts.last_pile(budget)?),
                    Some(counterexample) => return Ok(counterexample),
                    None => break,
                }
                if no_proof.is_none() {
                    match budget.try_within(allowance, by_proof) {
                        Ok(Some(verdict)) => return Ok(verdict),
                        Ok(None) => allowance = allowance.saturating_mul(1 << BITS_FOR_A_PART),
                        Err(stop @ Error::Stopped { is_fixed_limit: false, .. }) => return Err(stop),
                        // A fault of the formula is on a start that would be reached before any counterexample.
                        Err(fault @ Error::InvalidField { field: "loses_when", .. }) => return Err(fault),
                        Err(failure) => no_proof = Some(failure),
                    }
                }
            }
            match no_proof.map_or_else(|| by_proof(budget), Err) {
                Err(Error::Unsupported(why)) => Err(when_unsupported(&why)),
                verdict => verdict,
            }
        };
        find().map_err(|error| match tried_up_to {
            Some(pile) => error.with_advice(format!("the formula is right up to {pile}")),
            None => error,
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

    /// Decides `whole`. A counterexample is taken from the first of its `parts` that has one.
    fn by_proof(&self, whole: &Region, parts: &[Region], budget: &mut Budget) -> Result<Option<Counterexample>, Error> {
        let kind = self.game.pattern_kind_for(1).ok_or_else(no_values_under_misere)?;
        let proof = Task::new(self.game, kind, vec![None; whole.from.len()]).proof(self.solver, budget)?;
        let mut compare =
            || proof.exceptions_to(&self.formula, &self.game.compiled, &proof.start_values(budget)?, budget);
        let exceptions =
            compare().map_err(|error| with_progress(error, "was comparing the formula with the proved rule"))?;
        if Layers::new(&exceptions, &whole.sides(), budget)?.is_empty() {
            return Ok(None);
        }
        for part in parts {
            let Some(numbers) = Layers::new(&exceptions, &part.sides(), budget)?.first(budget)? else { continue };
            // These two give the error if the exception is a fault.
            let pile = self.game.start_of(&numbers, budget)?;
            let outcome = Outcome::loss_if(proof.value(&pile) == Some(0));
            assert!(self.is_wrong(&pile, outcome, budget)?, "the formula means the same on numbers and on unknowns");
            return Ok(Some(Counterexample { pile, outcome }));
        }
        unreachable!("the parts cover the whole")
    }
}
