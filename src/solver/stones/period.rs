//! How a game's outcomes and nim-values repeat, and the rule for winning that follows.

use dashu_int::UBig;

use super::engine::Solved;
use super::moves::Reduced;
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::play::Wording;
use crate::solver::{Budget, Error, Moves, Natural, Period, Solver, Strategy};

/// The period of a game that has finitely many moves, or equals one that has.
pub fn of_finite_game(
    solver: &Solver,
    moves: &Moves,
    kind: ValueKind,
    shift: u64,
    budget: &mut Budget,
) -> Result<Period, Error> {
    let game = Some(whole_game(moves, budget)?).filter(|game| game.fitting.largest().is_some());
    let why =
        "endless moves have no period; ask for the strategy if they have an open range, or for a table of the piles";
    pattern(solver, &game.ok_or_else(|| Error::unsupported(why))?, kind, shift, budget)
}

/// The rule for winning one pile, once the outcomes are moved up by `shift` piles.
pub fn strategy(
    solver: &Solver,
    moves: &Moves,
    shift: u64,
    (max_runs, has_nim_values): (usize, bool),
    budget: &mut Budget,
) -> Result<Strategy, Error> {
    let whole = whole_game(moves, budget)?;
    let is_endless = whole.fitting.largest().is_none() && whole.fitting.lone_run().is_none();
    if is_endless && solver.few_banned_moves(&whole, u64::MAX).is_none() {
        return Err(Error::unsupported("there is no method to prove a pattern for these endless moves"));
    }
    let Period { preperiod, period, .. } = pattern(solver, &whole, ValueKind::Outcomes, shift, budget)?;
    let nim_values = has_nim_values.then(|| pattern(solver, &whole, ValueKind::NimValues, 0, budget)).transpose()?;
    // No search reaches this pile, so only a period covers it.
    let values = Values::up_to(solver, moves, ValueKind::Outcomes, &(UBig::ONE << 200), budget)?;
    Strategy::of((values, shift), (preperiod.0, period.0), nim_values, (max_runs, Wording::PileToLeave), budget)
}

/// How the values of this kind go on for ever, once they are moved up by `shift` piles.
fn pattern(solver: &Solver, game: &Reduced, kind: ValueKind, shift: u64, budget: &mut Budget) -> Result<Period, Error> {
    let (preperiod, period, saltus) = match solver.solve(game, kind, u128::MAX, budget)? {
        Solved::Formula(formula) => match (formula.period, kind) {
            (Some(period), _) => (UBig::ZERO, period, 0),
            (None, ValueKind::NimValues) => (UBig::ZERO, formula.smallest, 1),
            (None, _) => (formula.smallest, UBig::ONE, 0),
        },
        Solved::AllBut(search) => {
            let repeat = search.table.repeat.expect("only a period covers every position");
            (repeat.preperiod.into(), repeat.period.into(), repeat.saltus)
        }
        Solved::Searched(positions, folding) => {
            let cycle = folding.0.expect("only a period covers every position");
            (positions.preperiod(budget)?.into(), cycle.length.into(), 0)
        }
    };
    // The other rules shift the pattern up, and fill the gap with wins. A pattern that repeats from pile 0 ends
    // each cycle with that many wins, so it still repeats from 0. Any other preperiod grows by the shift.
    let shift = if preperiod.is_zero() { 0 } else { shift };
    // Values change only at multiples of the divisor, and do change in every cycle. So scaling keeps both the
    // least.
    let (preperiod, period) = (Natural(preperiod * game.divisor + shift), Natural(period * game.divisor));
    Ok(Period { preperiod, period, saltus: saltus.into() })
}

/// The smallest game that has the same values at every pile.
fn whole_game(moves: &Moves, budget: &mut Budget) -> Result<Reduced, Error> {
    Ok(moves.smaller_game().as_ref().map_or(moves, |smaller| &smaller.moves).reduce(None, budget)?)
}
