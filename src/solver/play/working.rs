//! What follows from distances, for any game: the line of best play, the plan, and the columns of a table.

use super::answers::{Columns, PileOption, Plan, PlanMove, Position, Table};
use super::by_search::column;
use super::game::{Game, Searched};
use super::starts::Starts;
use crate::solver::natural::saturate;
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Error, Outcome, Player, Reason};

/// The piles after `option`. What it leaves stands in its pile's place.
fn after<Move, Pile: Clone>(piles: &[Pile], option: &PileOption<Move, Pile>) -> Vec<Pile> {
    [&piles[..option.pile_index], &option.leaves, &piles[option.pile_index + 1..]].concat()
}

/// The first `most` moves of best play: the first option, then the first of the position that it leaves, and so on.
pub fn best_line<G: Game>(
    searched: &mut dyn Searched<G>,
    piles: &[G::Pile],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<G::Move>, Error> {
    let (mut line, mut piles) = (Vec::new(), piles.to_vec());
    while line.len() < most {
        let Some(best) = budget.scoped(|budget| searched.position(&piles, 1, budget))?.options.pop() else { break };
        let held = budget.hold(2 * size_of::<G::Move>());
        held.map_err(|reason| reason.while_listing(line.len(), "moves in its line"))?;
        piles = after(&piles, &best);
        line.push(best.r#move);
    }
    Ok(line)
}

/// The first `most` lines of the plan for `piles`, whose position is `start`.
pub fn plan<G: Game>(
    searched: &mut dyn Searched<G>,
    piles: &[G::Pile],
    start: &Position<G::Move, G::Pile>,
    most: usize,
    budget: &mut Budget,
) -> Result<Plan<G::Move, G::Pile>, Error> {
    let move_bytes = |played: &PlanMove<_, _>| size_of_val(played) + played.piles.iter().map(weight_of).sum::<usize>();
    if let Some(distance) = start.distance.as_ref().filter(|distance| saturate(&distance.0) > budget.memory() as u64) {
        return Err(Reason::Size.after(format!("the plan's first line has {distance} moves")));
    }
    // `untried` has, for each position along the line, its options that are still to be played.
    let (mut lines, mut line, mut untried) = (Vec::new(), Vec::<PlanMove<G::Move, G::Pile>>::new(), Vec::new());
    loop {
        let is_winners_turn = (start.winner == Player::First) == line.len().is_multiple_of(2);
        // Each option gives at least one line, so one more than there is room for shows whether any is left out.
        let wanted = if is_winners_turn { 1 } else { (most - lines.len()).saturating_add(1) };
        let options = searched.position(line.last().map_or(piles, |played| &played.piles), wanted, budget)?.options;
        if options.is_empty() && !line.is_empty() {
            let held = budget.hold(line.iter().map(move_bytes).sum());
            held.map_err(|reason| {
                reason.while_listing(lines.iter().map(Vec::len).sum::<usize>() + line.len(), "moves in its plan")
            })?;
            lines.push(line.clone());
        }
        untried.push(options.into_iter());
        while untried.pop_if(|options| options.len() == 0).is_some() {}
        let next = untried.last_mut().and_then(Iterator::next);
        let Some(option) = next.filter(|_| lines.len() < most) else {
            return Ok(Plan { lines, complete: untried.is_empty() });
        };
        line.truncate(untried.len() - 1);
        let piles = after(line.last().map_or(piles, |played| &played.piles), &option);
        let played = PlanMove { r#move: option.r#move, piles };
        budget.hold(move_bytes(&played)).map_err(|reason| reason.while_listing(line.len(), "moves in one line"))?;
        line.push(played);
    }
}

/// A table with its outcomes, and with its distances and its quickest losses if `columns` asks for them.
pub fn table_of_distances<G: Game>(
    searched: &mut dyn Searched<G>,
    starts: &Starts<G::Pile>,
    columns: Columns,
    budget: &mut Budget,
) -> Result<Table, Error> {
    let mut table = Table::new(column(starts, budget)?);
    table.distances = columns.has_distances.then(|| column(starts, budget)).transpose()?;
    table.quickest_losses = columns.has_quickest_losses.then(|| column(starts, budget)).transpose()?;
    starts.each(budget, |piles, budget| {
        let (winner, distance) = budget.scoped(|budget| searched.verdict(piles, budget))?;
        // The columns have room for short numbers. A quickest loss has about as many digits as the distance.
        let long_bytes = distance.as_ref().map_or(0, |distance| weight_of(distance) - size_of_val(distance));
        budget.hold(2 * long_bytes).map_err(|reason| reason.while_listing(table.outcomes.len(), "long distances"))?;
        table.outcomes.push(Outcome::loss_if(winner == Player::Second));
        if let Some(distances) = &mut table.distances {
            distances.extend(distance);
        }
        if let Some(quickest_losses) = &mut table.quickest_losses {
            quickest_losses.push(budget.scoped(|budget| searched.quickest_loss(piles, budget))?);
        }
        Ok(())
    })?;
    Ok(table)
}
