//! How a game's outcomes and nim-values repeat, and the rule for winning that follows.

use dashu_int::UBig;

use super::engine::Solved;
use super::values::StoneValues;
use crate::solver::theory::{PileValues, ProvedPattern, ValueKind, Wording, while_reading};
use crate::solver::{Budget, Error, Moves, Natural, Outcome, Period, Solver, Strategy};

/// The period of the outcomes, once they are moved up by `shift` piles.
pub fn of_outcomes(solver: &Solver, moves: &Moves, shift: u64, budget: &mut Budget) -> Result<Period, Error> {
    let found = match moves.open_from() {
        Some(open_from) => {
            let preperiod = last_cold(outcomes(solver, moves, budget)?, open_from, budget)? + 1;
            Period { preperiod: preperiod.into(), period: 1.into(), saltus: 0.into() }
        }
        None => proved(solver, moves, ValueKind::Outcomes, budget)?,
    };
    // The other rules shift the pattern up, and fill the gap with wins. A pattern that repeats from pile 0 ends
    // each period with that many wins, so it still repeats from 0. Any other preperiod grows by the shift.
    let shift = if found.preperiod.0.is_zero() { 0 } else { shift };
    Ok(Period { preperiod: Natural(found.preperiod.0 + shift), ..found })
}

/// The rule for winning one pile, once the outcomes are moved up by `shift` piles.
pub fn strategy(
    solver: &Solver,
    moves: &Moves,
    shift: u64,
    max_runs: usize,
    has_nim_values: bool,
    budget: &mut Budget,
) -> Result<Strategy, Error> {
    let nim_values = if has_nim_values { Some(proved(solver, moves, ValueKind::NimValues, budget)?) } else { None };
    let Period { preperiod, period, .. } = of_outcomes(solver, moves, shift, budget)?;
    let values = outcomes(solver, moves, budget)?;
    let pattern = ProvedPattern { values, shift, preperiod: preperiod.0, period: period.0, nim_values };
    pattern.into_strategy(max_runs, Wording::PileToLeave, budget)
}

/// Enough outcomes to find every cold pile: those below the open range, or else a whole period.
fn outcomes<'a>(solver: &'a Solver, moves: &Moves, budget: &mut Budget) -> Result<StoneValues<'a>, Error> {
    // No search reaches 2^200, so only a period covers it.
    let reach = moves.open_from().map_or(UBig::ONE << 200, |open_from| (open_from - 1).into());
    StoneValues::up_to(solver, moves, ValueKind::Outcomes, &reach, budget)
}

/// The last cold pile, by bisection, given that it lies below `end`.
fn last_cold(mut values: StoneValues, mut end: u64, budget: &mut Budget) -> Result<u64, Error> {
    let mut cold = 0;
    while end - cold > 1 {
        let middle = cold.midpoint(end);
        let found = values.first_with(Outcome::Loss, &middle.into(), &(end - 1).into(), budget);
        if found.map_err(while_reading)?.is_some() {
            cold = middle;
        } else {
            end = middle;
        }
    }
    Ok(cold)
}

/// How the values of this kind go on for ever under `normal`, as an engine proves it.
pub fn proved(solver: &Solver, moves: &Moves, kind: ValueKind, budget: &mut Budget) -> Result<Period, Error> {
    let game = moves.smaller_game().as_ref().map_or(moves, |smaller| &smaller.moves).reduce(None, budget)?;
    let is_endless = game.fitting.largest().is_none() && game.fitting.lone_run().is_none();
    if is_endless && solver.few_banned_moves(&game, u64::MAX).is_none() {
        let values = if kind == ValueKind::NimValues { "nim-values" } else { "outcomes" };
        return Err(Error::unsupported(format!(
            "there is no method to prove a period for the {values} of these endless moves; a table lists them"
        )));
    }
    let (preperiod, period, saltus) = match solver.solve(&game, kind, u128::MAX, budget)? {
        Solved::RangeFormula(formula) => match formula.period {
            Some(period) => (UBig::ZERO, period, 0),
            None => (UBig::ZERO, formula.smallest, 1),
        },
        Solved::AllBut(search) => {
            let repeat = search.table.repeat.expect("only a period covers every position");
            (repeat.preperiod.into(), repeat.period.into(), repeat.saltus)
        }
        Solved::ByPosition(positions, folding) => {
            let repeat = folding.0.expect("only a period covers every position");
            (positions.preperiod(budget)?.into(), repeat.period.into(), 0)
        }
    };
    // Values change only at multiples of the divisor, and do change in every period. So scaling keeps both the least.
    let preperiod = Natural(preperiod * game.divisor);
    let period = Natural(period * game.divisor);
    Ok(Period { preperiod, period, saltus: saltus.into() })
}
