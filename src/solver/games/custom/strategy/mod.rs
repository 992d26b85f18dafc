//! A written game's rule for every size, and the check of a user's own formula.
//!
//! | file | job |
//! |---|---|
//! | `answers.rs` | what the two questions give |
//! | `condition.rs` | looks for a short condition that holds on the losing starts |
//! | `summary.rs` | the rule in words |
//! | `check.rs` | proves a formula, or finds a start where it is wrong |

mod answers;
mod check;
mod condition;
mod summary;

use std::ops::RangeInclusive;

pub use self::answers::{AutomatonState, Counterexample, CustomStrategy, FormulaCheck, StartAutomaton};
use self::condition::Alternative;
use super::pile::{MOST_NAMES, spell};
use super::proof::{LOSES, PatternKind, Proof, Task, side_of_box, with_progress};
use super::reading::read_condition;
use super::source::Source;
use super::{Custom, CustomPile};
use crate::solver::automata::{Automaton, Label, Layers, Order};
use crate::solver::{Budget, Error, Outcome, Reason, Rule, Solver, cost};

/// A short condition is looked for in a box of about as many starts as the proof's table had, within these limits.
const FEWEST_SAMPLED_STARTS: usize = 1 << 10;
const MOST_SAMPLED_STARTS: usize = 1 << 14;

/// It is then tried on the last so many losing starts, and winning ones, whose numbers are at most this.
const LARGE_STARTS: usize = 16;
const LARGE_NUMBER: u128 = 1_000_003;

/// The work allowed for proving it, for each state of the proved pattern and a few more. A right one takes much less.
const ALLOWANCE_FOR_A_STATE: u64 = 1 << 18;
const SPARE_STATES: u64 = 64;

/// How many losing starts a summary shows.
const SHOWN_STARTS: usize = 5;

impl Solver {
    /// The rule for winning a written game from any start, proved for every size.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Custom, Solver};
    ///
    /// let game: Custom = "n-1, n-3, n-4".parse()?;
    /// let strategy = Solver::default().custom_strategy(&game, false, &mut Budget::default())?;
    /// assert_eq!(strategy.loses_when.as_deref(), Some("n%7 in [0,2]"));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] if the rules are not linear, or the game can go round for ever. [`Error::InvalidField`]
    /// if some pile meets a fault. [`Error::Stopped`] if no pattern is found and proved.
    pub fn custom_strategy(
        &self,
        game: &Custom,
        has_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<CustomStrategy, Error> {
        let budget = &mut budget.scope();
        let names = game.required_names();
        let proof_of = |kind, budget: &mut Budget| Task::new(game, kind, vec![None; names.len()]).proof(self, budget);
        let kind = match game.pattern_kind_for(1) {
            Some(_) if has_nim_values && game.rule() == Rule::Normal => PatternKind::NimValues,
            Some(kind) => kind,
            None => return Err(no_values_under_misere()),
        };
        let proof = proof_of(kind, budget)?;
        let values =
            proof.start_values(budget).map_err(|reason| with_progress(reason.into(), "had proved the rule"))?;
        let all_starts = vec![0..=i64::MAX as u128; names.len()];
        game.check_first_values(&values, &all_starts, budget)?;
        let losing = values.relabel(|label| (label == LOSES).into(), budget)?;

        // A state's label is twice its nim-value, and 1 more if it loses.
        let mut labelled = losing.clone();
        if has_nim_values {
            let nim_proof = proof_of(PatternKind::NimValues, budget)?;
            if nim_proof.numeration() != proof.numeration() {
                return Err(Reason::Time.at_fixed_limit("the outcomes and the nim-values follow different digits"));
            }
            let join = |loses, value: Label| loses + 2 * Label::from(value.trailing_zeros());
            labelled = losing.combine(&nim_proof.start_values(budget)?, join, budget)?;
        }

        let alternatives = short_condition(game, &proof, &values, budget)?;
        let summary = match &alternatives {
            Some(alternatives) => summary::of_condition(alternatives, names),
            None => {
                let mut first = smallest_members(&losing, budget)?;
                let has_more = first.len() > SHOWN_STARTS;
                first.truncate(SHOWN_STARTS);
                summary::of_digits(&losing, &first, has_more, budget)?
            }
        };
        let loses_when = alternatives.map(|alternatives| condition::spelled(&alternatives, names));
        Ok(CustomStrategy {
            summary,
            loses_when,
            automaton: start_automaton(&labelled, &proof, names, has_nim_values, budget)?,
        })
    }
}

fn no_values_under_misere() -> Error {
    Error::unsupported("under misere, no rule can be proved for moves that leave several piles")
}

impl Custom {
    /// The start with these numbers, which are below 2^63.
    pub(super) fn start_of(&self, numbers: &[u128], budget: &mut Budget) -> Result<CustomPile, Error> {
        budget.spend(cost::ALLOCATION)?;
        self.pile(&Vec::from_iter(numbers.iter().map(|&number| number as u64)), budget)
    }

    /// Fails as the first start in this box does that has no value, since its first values fail.
    pub(super) fn check_first_values(
        &self,
        values: &Automaton,
        sides: &[RangeInclusive<u128>],
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let without_value = values.relabel(|label| (label == 0).into(), budget)?;
        if let Some(numbers) = Layers::new(&without_value, sides, budget)?.first(budget)? {
            self.start_of(&numbers, budget)?;
            unreachable!("a start in a proof's coverage has a value unless its first values fail");
        }
        Ok(())
    }
}

/// A condition that is proved to hold on exactly the losing starts, if a short one is found.
fn short_condition(
    game: &Custom,
    proof: &Proof,
    values: &Automaton,
    budget: &mut Budget,
) -> Result<Option<Vec<Alternative>>, Error> {
    let names = game.required_names();
    let side_for = |starts| side_of_box(starts, names.len());
    let side = proof.table_side.clamp(side_for(FEWEST_SAMPLED_STARTS), side_for(MOST_SAMPLED_STARTS));
    let loses = |start: &[i64]| {
        let mut numbers = [0; MOST_NAMES];
        for (number, &given) in numbers.iter_mut().zip(start) {
            *number = given.unsigned_abs();
        }
        values.label_of(&mut numbers[..start.len()], &proof.places) == LOSES
    };
    let Some(alternatives) = condition::find(names, side, loses, &mut budget.scope())? else { return Ok(None) };
    // A condition that only fits the sample can take long to disprove, but it seldom fits these large starts too.
    let large_box = vec![0..=LARGE_NUMBER; names.len()];
    for is_losing in [true, false] {
        let starts = Layers::new(values, &large_box, budget)?.only(|label| (label == LOSES) == is_losing, budget)?;
        for start in starts.list(Order::Falling, LARGE_STARTS, budget)? {
            if condition::holds(&alternatives, &Vec::from_iter(start.iter().map(|&number| number as i64))) != is_losing
            {
                return Ok(None);
            }
        }
    }
    let formula = read_condition(Source::new("loses_when", &condition::spelled(&alternatives, names))?, game.names())?;
    let allowance = ALLOWANCE_FOR_A_STATE * (values.labels().len() as u64 + SPARE_STATES);
    let is_right = budget.try_within(allowance, |budget| {
        Ok(proof.exceptions_to(&formula, &game.compiled, values, budget)?.is_empty())
    })?;
    Ok((is_right == Some(true)).then_some(alternatives))
}

/// The losing starts with the smallest numbers, as they are written: one more than a summary shows, if there are so many.
fn smallest_members(losing: &Automaton, budget: &mut Budget) -> Result<Vec<String>, Reason> {
    let size = losing.alphabet().tracks.count();
    let mut members = Vec::new();
    for bits in 1..=63 {
        let layers = Layers::new(losing, &vec![0..=(1 << bits) - 1; size], budget)?;
        members = layers.list(Order::Rising, SHOWN_STARTS + 1, budget)?;
        if members.len() > SHOWN_STARTS {
            break;
        }
    }
    Ok(members.iter().map(|numbers| spell(&Vec::from_iter(numbers.iter().map(|&n| n as i64)))).collect())
}

fn start_automaton(
    labelled: &Automaton,
    proof: &Proof,
    names: &[String],
    has_nim_values: bool,
    budget: &mut Budget,
) -> Result<StartAutomaton, Reason> {
    budget.hold(labelled.bytes() + labelled.labels().len() * size_of::<AutomatonState>())?;
    let state = |(index, &label): (u32, &Label)| AutomatonState {
        next: labelled.row(index).to_vec(),
        outcome: Outcome::loss_if(label % 2 == 1),
        nim_value: has_nim_values.then_some(label as u32 / 2),
    };
    Ok(StartAutomaton {
        names: names.to_vec(),
        places: proof.places.enough_for(i64::MAX as u64).iter().map(|&place| place.into()).collect(),
        digit_count: proof.numeration().digit_count() as u32,
        states: (0..).zip(labelled.labels()).map(state).collect(),
    })
}
