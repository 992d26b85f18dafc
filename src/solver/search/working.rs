//! What follows from distances, for any game: the line of best play, the plan, and the columns of a table.

use super::questions::column;
use super::solved::SolvedPositions;
use crate::solver::answers::{Columns, PileOption, Plan, PlanMove, Position, Table};
use crate::solver::game::Game;
use crate::solver::natural::saturate;
use crate::solver::starts::Starts;
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Error, Outcome, Player, Reason};

/// The piles after `option`. What it leaves stands in its pile's place.
fn after<Move, Pile: Clone>(piles: &[Pile], option: &PileOption<Move, Pile>) -> Vec<Pile> {
    [&piles[..option.pile_index], &option.leaves, &piles[option.pile_index + 1..]].concat()
}

/// The first `most` moves of best play: the first option, then the first of the position that it leaves, and so on.
pub fn best_line<G: Game>(
    solved: &mut dyn SolvedPositions<G>,
    piles: &[G::Pile],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<G::Move>, Error> {
    let mut line = Vec::new();
    let mut piles = piles.to_vec();
    while line.len() < most {
        let Some(best) = solved.position(&piles, 1, &mut budget.scope())?.options.pop() else { break };
        let held = budget.hold(2 * size_of::<G::Move>());
        held.map_err(|reason| reason.while_listing(line.len(), "moves in its line"))?;
        piles = after(&piles, &best);
        line.push(best.r#move);
    }
    Ok(line)
}

/// The first `most` lines of the plan for `piles`, whose position is `start`.
pub fn plan<G: Game>(
    solved: &mut dyn SolvedPositions<G>,
    piles: &[G::Pile],
    start: &Position<G::Move, G::Pile>,
    most: usize,
    budget: &mut Budget,
) -> Result<Plan<G::Move, G::Pile>, Error> {
    if let Some(distance) = &start.distance
        && saturate(&distance.0) > budget.memory() as u64
    {
        return Err(Reason::Size.after(format!("the plan's first line has {distance} moves")));
    }
    let mut writer = PlanWriter { lines: Vec::new(), line: Vec::new(), untried: Vec::new() };
    match writer.write(solved, piles, start.winner, most, budget) {
        Ok(()) => Ok(Plan { complete: writer.untried.is_empty(), lines: writer.lines }),
        Err(Error::Stopped { reason, is_fixed_limit: false, .. }) => {
            // A position's options count as too large once the plan has left no memory for them.
            let reason = if reason == Reason::Size { Reason::Memory } else { reason };
            let moves = writer.line.len() + writer.lines.iter().map(Vec::len).sum::<usize>();
            Err(reason.after(format!("listed {moves} moves of the plan")))
        }
        Err(error) => Err(error),
    }
}

/// Goes through the games of a plan, depth first.
struct PlanWriter<G: Game> {
    lines: Vec<PlanLine<G>>,
    /// The moves that lead to the present position.
    line: PlanLine<G>,
    /// The options that are still to be played, the next one last.
    untried: Vec<Untried<G>>,
}

type PlanLine<G> = Vec<PlanMove<<G as Game>::Move, <G as Game>::Pile>>;

struct Untried<G: Game> {
    /// The number of moves that lead to the position that has this option.
    depth: usize,
    option: PileOption<G::Move, G::Pile>,
}

impl<G: Game> PlanWriter<G> {
    fn write(
        &mut self,
        solved: &mut dyn SolvedPositions<G>,
        start: &[G::Pile],
        winner: Player,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        loop {
            let depth = self.line.len();
            let is_winners_turn = (winner == Player::First) == depth.is_multiple_of(2);
            // Each option gives at least one line, so one more than there is room for shows whether any is left out.
            let wanted = if is_winners_turn { 1 } else { (most - self.lines.len()).saturating_add(1) };
            let options = solved.position(self.piles(start), wanted, &mut budget.scope())?.options;
            if options.is_empty() {
                if self.untried.is_empty() || self.lines.len() + 1 == most {
                    if depth > 0 {
                        self.lines.push(std::mem::take(&mut self.line));
                    }
                    return Ok(());
                }
                budget.hold(self.line.iter().map(|played| size_of_val(played) + list_bytes(&played.piles)).sum())?;
                self.lines.push(self.line.clone());
            }
            // The first option is played at once, so only the others take memory.
            budget.hold(options.iter().skip(1).map(|option| list_bytes(&option.leaves)).sum())?;
            budget.reserve(&mut self.untried, options.len())?;
            self.untried.extend(options.into_iter().rev().map(|option| Untried { depth, option }));

            let Untried { depth, option } = self.untried.pop().expect("the plan has ended if no option is left");
            self.line.truncate(depth);
            let piles = after(self.piles(start), &option);
            budget.hold(list_bytes(&piles))?;
            budget.reserve(&mut self.line, 1)?;
            self.line.push(PlanMove { r#move: option.r#move, piles });
        }
    }

    /// The piles of the present position.
    fn piles<'a>(&'a self, start: &'a [G::Pile]) -> &'a [G::Pile] {
        self.line.last().map_or(start, |played| &played.piles)
    }
}

/// What a short list of piles takes, with the allocator's rounding.
fn list_bytes(piles: &[impl std::hash::Hash]) -> usize {
    piles.iter().map(weight_of).sum::<usize>().next_multiple_of(16)
}

/// A table with its outcomes, and with its distances and its quickest losses if `columns` asks for them.
pub fn table_of_distances<G: Game>(
    solved: &mut dyn SolvedPositions<G>,
    starts: &Starts<G::Pile>,
    columns: Columns,
    budget: &mut Budget,
) -> Result<Table, Error> {
    let mut table = Table::new(column(starts, budget)?);
    if columns.has_distances {
        table.distances = Some(column(starts, budget)?);
    }
    if columns.has_quickest_losses {
        table.quickest_losses = Some(column(starts, budget)?);
    }
    starts.each(budget, |piles, budget| {
        let (winner, distance) = solved.verdict(piles, &mut budget.scope())?;
        // The columns have room for short numbers. A quickest loss has about as many digits as the distance.
        let long_bytes = distance.as_ref().map_or(0, |distance| weight_of(distance) - size_of_val(distance));
        budget.hold(2 * long_bytes).map_err(|reason| reason.while_listing(table.outcomes.len(), "long distances"))?;
        table.outcomes.push(Outcome::loss_if(winner == Player::Second));
        if let Some(distances) = &mut table.distances {
            distances.extend(distance);
        }
        if let Some(quickest_losses) = &mut table.quickest_losses {
            quickest_losses.push(solved.quickest_loss(piles, &mut budget.scope())?);
        }
        Ok(())
    })?;
    Ok(table)
}
