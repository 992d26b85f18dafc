//! Games whose positions can be laid out as arrays, and the choice of when to do so.

use std::hash::Hash;
use std::sync::Arc;

use super::questions::solve_by_tree;
use super::ranking::ByScore;
use super::rows::{Cell, ROW_BYTES, RowGoal, Rows};
use super::score::Score;
use super::solved::SolvedPositions;
use crate::solver::cache::Search;
use crate::solver::theory::Shortcut;
use crate::solver::{Budget, Ending, Game, Natural, Outcome, Solver, Starts, cost};

/// Arrays of fewer positions than this are filled at once, with no try at skipping some.
const FEW_POSITIONS: f64 = 65_536.0;

/// The tree's try gets a unit of work for this many positions, which is about a hundredth of what the arrays take.
const POSITIONS_A_UNIT_OF_A_TRY: f64 = 8.0;

/// The rules of a game in which each pile has a *height*, every move lowers one, and their sum says when it is over.
pub trait Countdown: Clone + Eq + Hash + Send + Sync + 'static {
    /// Heights and their sums are only worked with if they are nearer to 0 than this.
    const LIMIT: i64 = 1 << 61;

    /// The height of `pile`, cut off at the limit. It must rise or fall steadily with the pile.
    fn height(&self, pile: &Natural) -> i64;

    fn finish(&self) -> Finish;

    /// The most runs that [`options`](Self::options) goes through, legal or not.
    fn run_count(&self) -> usize;

    /// Gives `take` the least and the greatest of each run of heights that a pile of this `height` can move to.
    fn options(&self, height: i64, take: impl FnMut(i64, i64));

    /// A height such that every pile from `bottom` up to it has a move to below `bottom`. Too low a one only costs time.
    fn highest_with_move_below(&self, bottom: i64) -> i64 {
        bottom - 1
    }
}

/// How a [`Countdown`] ends.
#[derive(Clone, Copy)]
pub struct Finish {
    /// The game is over once the sum of the heights is down to this.
    pub sum: i64,
    /// The outcome for the player who would move next then, or who has no move.
    pub outcome: Outcome,
    /// A move that takes the sum below this loses, whatever that outcome is.
    pub least_sum: i64,
    /// No pile is lower than this.
    pub least_height: i64,
}

/// Solves `starts` in [`Rows`], if those are sure to fit in memory. `countdown` has the same rules as `game`.
pub fn count_down<'a, G: Game<Pile = Natural>, C: Countdown>(
    game: &'a G,
    countdown: C,
    solver: &'a Solver,
    starts: &Starts,
    has_distances: bool,
    budget: &mut Budget,
) -> Shortcut<Box<dyn SolvedPositions<G> + 'a>> {
    budget.spend(cost::LOOKUP * (1 + starts.other_piles.len() as u64))?;
    let Some(needed) = NeededRows::of(&countdown, starts) else { return Ok(None) };
    let question = RowQuestion { game, countdown, solver, starts, has_distances, needed };
    // Each move lowers the sum, so no distance is above the gap.
    match question.needed.gap {
        _ if !has_distances => question.solve::<u8>(budget),
        gap if gap < i16::MAX.into() => question.solve::<u16>(budget),
        gap if gap < i32::MAX.into() => question.solve::<u32>(budget),
        _ => Ok(None),
    }
}

/// The rows that some starts need.
struct NeededRows {
    /// The index of the pile that runs along a row.
    along: usize,
    goal: RowGoal,
    /// How far the sum is from the finish, in the start where that is furthest.
    gap: i64,
    /// Upper bounds on the number of rows, and on that of the positions in them.
    rows: f64,
    positions: f64,
}

impl NeededRows {
    /// There is none if the starts are all over, are not in a row, or have too large a number.
    fn of<C: Countdown>(countdown: &C, starts: &Starts) -> Option<Self> {
        let mut others: Vec<i64> = starts.other_piles.iter().map(|pile| countdown.height(pile)).collect();
        let (along, top) = if starts.as_position().is_some() {
            let highest = (0..others.len()).max_by_key(|&index| others[index])?;
            (highest, others.remove(highest))
        } else {
            let row = starts.varying_row()?;
            (others.len(), countdown.height(row.start()).max(countdown.height(row.end())))
        };
        others.sort_unstable();
        let finish = countdown.finish();
        let sum = others.iter().fold(top, |sum, &height| sum.saturating_add(height));
        if sum <= finish.sum || sum >= C::LIMIT {
            return None;
        }
        let gap = sum - finish.sum;
        let heights_from = |height: i64| height.saturating_sub(finish.least_height - 1).min(gap) as f64;
        let count = others.len() as f64;
        // The rows are sorted lists within a box, and their falls from the start add up to less than the gap.
        let in_box: f64 = others.iter().map(|&height| heights_from(height)).product();
        let span = others.last().map_or(0.0, |&highest| (highest - others[0]) as f64 + heights_from(others[0]) - 1.0);
        let rows = in_box.min(ways_to_share(span, count)).min(ways_to_share(gap as f64 - 1.0, count));
        let positions = (rows * heights_from(top)).min(ways_to_share(gap as f64 - 1.0, count + 1.0));
        Some(Self { along, goal: RowGoal { others, top }, gap, rows, positions })
    }
}

/// The number of ways to share at most `total` among `parts`. It may be infinite.
fn ways_to_share(total: f64, parts: f64) -> f64 {
    let fewer = total.min(parts);
    (1..=fewer as u64).map(|index| (total.max(parts) + index as f64) / index as f64).product()
}

struct RowQuestion<'a, 's, G, C> {
    game: &'a G,
    countdown: C,
    solver: &'a Solver,
    starts: &'s Starts,
    has_distances: bool,
    needed: NeededRows,
}

impl<'a, G: Game<Pile = Natural>, C: Countdown> RowQuestion<'a, '_, G, C> {
    fn solve<Packed: Cell>(self, budget: &mut Budget) -> Shortcut<Box<dyn SolvedPositions<G> + 'a>> {
        let Self { game, countdown, solver, starts, has_distances, needed } = self;
        let row_bytes = 2 * ROW_BYTES + size_of_val(&needed.goal.others[..]);
        let bytes = needed.positions * size_of::<Packed>() as f64 + needed.rows * row_bytes as f64;
        if bytes > 0.8 * budget.memory() as f64 {
            return Ok(None);
        }
        let key = (countdown.clone(), solver.backend);
        let is_known =
            || solver.cache.peek::<Rows<C, Packed>>(key.clone()).is_some_and(|rows| rows.covers(&needed.goal));
        // The tree stops at a position's first winning move, so near the finish it may need very few positions.
        if !has_distances && needed.positions > FEW_POSITIONS && !is_known() {
            let work = ((needed.positions / POSITIONS_A_UNIT_OF_A_TRY) as u64).min(budget.work_left() / 2);
            let by_tree = budget.try_within(work, |budget| solve_by_tree(game, solver, starts, false, budget))?;
            if by_tree.is_some() {
                return Ok(by_tree);
            }
        }
        let rows: Arc<Rows<C, Packed>> = solver.cache.search_and_hold(key, &needed.goal, budget)?;
        let NeededRows { along, goal, .. } = needed;
        let row_of_starts = rows.row(&goal.others);
        let mut others = Vec::new();
        let score_of = move |piles: &[&Natural], budget: &mut Budget| {
            budget.spend(piles.iter().map(|pile| cost::few_passes(&pile.0)).sum())?;
            if let Ending::Reached(outcome) = game.ending(piles.iter().copied()) {
                return Ok(Score::new(outcome, 0));
            }
            others.clear();
            others.extend(piles.iter().map(|pile| countdown.height(pile)));
            let height = others.remove(along);
            others.sort_unstable();
            let row = if others.iter().eq(&goal.others) { row_of_starts } else { rows.row(&others) };
            Ok(rows.score(row, height))
        };
        Ok(Some(Box::new(ByScore { game, has_distances, score_of })))
    }
}
