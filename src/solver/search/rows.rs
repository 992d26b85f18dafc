//! The scores of a [`Countdown`], as arrays.
//!
//! A *row* has the positions that differ only in the height of one pile, from the finish upward. It is known by the
//! sorted heights of the *other* piles. A move on one of those leads every position of a row to the same place in one
//! other row, so it is tried for the whole row at once. A move on the row's own pile leads further down the row. So a
//! row is filled in one pass, once the rows below it are. With one pile, there is one row.

use std::ops::Range;

use super::countdown::{Countdown, Finish};
use super::numbered::NumberedPiles;
use super::score::Score;
use crate::solver::cache::{Search, Stored};
use crate::solver::lanes::{LANES, lanes_in, lanes_where};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Backend, Budget, Error, Outcome, Reason, cost};

/// About what a row takes beside its cells and its heights.
pub const ROW_BYTES: usize = 64;

/// The cells in a run that a unit of work reads.
const CELLS_A_UNIT: u64 = 4;

/// The most work between two charges.
const STEP_WORK: u64 = 1 << 18;

/// A [`Score`] in fewer bits, and in the same order. The sign bit is left for the outcome.
pub trait Cell: Copy + Ord + Send + Sync + 'static {
    const HAS_DISTANCE: bool = true;

    fn of(score: Score) -> Self;
    fn score(self) -> Score;

    /// The cell of a position whose best option has the cell `best`.
    #[inline(always)]
    fn earlier_than(best: Self) -> Self {
        Self::of(best.score().one_move_earlier())
    }
}

/// This has only the outcome.
impl Cell for u8 {
    const HAS_DISTANCE: bool = false;

    #[inline(always)]
    fn of(score: Score) -> Self {
        Score::new(score.outcome(), 0).0 as Self
    }

    #[inline(always)]
    fn score(self) -> Score {
        Score(self as i8 as u64)
    }

    #[inline(always)]
    fn earlier_than(best: Self) -> Self {
        !best
    }
}

impl Cell for u16 {
    #[inline(always)]
    fn of(score: Score) -> Self {
        score.0 as Self
    }

    #[inline(always)]
    fn score(self) -> Score {
        Score(self as i16 as u64)
    }
}

impl Cell for u32 {
    #[inline(always)]
    fn of(score: Score) -> Self {
        score.packed()
    }

    #[inline(always)]
    fn score(self) -> Score {
        Score::from_packed(self)
    }
}

/// The row of these `others` up to the height `top`, and all that it leads to.
#[derive(Hash)]
pub struct RowGoal {
    pub others: Vec<i64>,
    pub top: i64,
}

#[derive(Clone)]
pub struct Rows<C, Packed> {
    countdown: C,
    finish: Finish,
    backend: Backend,
    /// The other piles of each row.
    others: NumberedPiles<Vec<i64>>,
    /// The cells of each row, as far up as they have been worked out.
    cells: Vec<Vec<Packed>>,
    cell_bytes: usize,
}

/// The cells of a row that has been filled.
#[derive(Clone, Copy)]
pub struct FilledRow {
    id: u32,
    /// The height in its first cell.
    bottom: i64,
}

/// The row that a move on one of the other piles leads to.
struct RowBelow {
    others_sum: i64,
    /// There is none if the move ends the game, whatever the height of the row's own pile.
    id: Option<u32>,
}

/// What the moves on a row's own pile need to know of that row.
#[derive(Clone, Copy)]
struct OwnRow {
    /// The height in its first cell. A move to a lower one ends the game.
    bottom: i64,
    /// A move to a lower height than this loses.
    least_allowed: i64,
    others_can_move: bool,
}

impl<C: Countdown, Packed: Cell> Rows<C, Packed> {
    /// The row of these `others`, which the goal leads to.
    #[allow(clippy::ptr_arg, reason = "rows are found by a `Vec`")]
    pub fn row(&self, others: &Vec<i64>) -> FilledRow {
        let id = self.others.find(others).expect("the search has every row that the goal leads to");
        FilledRow { id, bottom: self.bottom(others.iter().sum()) }
    }

    /// The score of a position that is not over.
    pub fn score(&self, row: FilledRow, height: i64) -> Score {
        self.cells[row.id as usize][(height - row.bottom) as usize].score()
    }

    /// The height in the first cell of a row.
    fn bottom(&self, others_sum: i64) -> i64 {
        (self.finish.sum + 1).saturating_sub(others_sum).max(self.finish.least_height)
    }

    /// The number of cells that a row has up to `top`.
    fn length(&self, others_sum: i64, top: i64) -> usize {
        (top + 1).saturating_sub(self.bottom(others_sum)).max(0) as usize
    }

    /// How many of a row's first cells are won by a move on its own pile that ends the game. No other move is better.
    fn cells_won_at_once(&self, others_sum: i64) -> usize {
        if self.finish.outcome == Outcome::Win || self.finish.least_sum > i64::MIN {
            return 0;
        }
        self.length(others_sum, self.countdown.highest_with_move_below(self.bottom(others_sum)))
    }

    /// The work of listing the options of one pile.
    fn listing_work(&self) -> u64 {
        2 * cost::READ * self.countdown.run_count() as u64
    }

    fn find_or_add(&mut self, others: &Vec<i64>, budget: &mut Budget) -> Result<u32, Reason> {
        budget.spend(cost::LOOKUP + cost::TEST * others.len() as u64)?;
        if let Some(id) = self.others.find(others) {
            return Ok(id);
        }
        budget.reserve(&mut self.cells, 1)?;
        let id = self.others.add(others, budget)?;
        self.cells.push(Vec::new());
        Ok(id)
    }

    fn is_filled(&self, id: u32, others_sum: i64, top: i64) -> bool {
        self.cells[id as usize].len() >= self.length(others_sum, top)
    }

    /// Lists the rows that the moves on the other piles of the row `id` lead to.
    fn list_below(&mut self, id: u32, top: i64, below: &mut Vec<RowBelow>, budget: &mut Budget) -> Result<(), Reason> {
        below.clear();
        let others = self.others.pile(id).clone();
        let sum: i64 = others.iter().sum();
        let mut runs = Vec::new();
        let mut moved = Vec::new();
        for (index, &height) in others.iter().enumerate() {
            // Equal piles have the same options.
            if index > 0 && height == others[index - 1] {
                continue;
            }
            budget.spend(self.listing_work())?;
            runs.clear();
            self.countdown.options(height, |least, greatest| runs.push(least..=greatest));
            for run in &runs {
                for lower in run.clone().rev() {
                    budget.spend(cost::TEST)?;
                    budget.reserve(below, 1)?;
                    let others_sum = (sum - height).saturating_add(lower);
                    if self.length(others_sum, top) == 0 {
                        // The rest of the run ends the game too, and is no better.
                        below.push(RowBelow { others_sum, id: None });
                        break;
                    }
                    moved.clone_from(&others);
                    moved[index] = lower;
                    moved.sort_unstable();
                    below.push(RowBelow { others_sum, id: Some(self.find_or_add(&moved, budget)?) });
                }
            }
        }
        Ok(())
    }

    /// Fills the row `id` up to `top`. The rows `below` it are filled that far.
    fn fill(&mut self, id: u32, top: i64, below: &[RowBelow], budget: &mut Budget) -> Result<(), Reason> {
        let others_sum = self.others.pile(id).iter().sum();
        let mut cells = std::mem::take(&mut self.cells[id as usize]);
        let bytes_before = capacity_bytes(&cells);
        let filled = self.extend(&mut cells, others_sum, top, below, budget);
        self.cell_bytes += capacity_bytes(&cells) - bytes_before;
        self.cells[id as usize] = cells;
        filled
    }

    fn extend(
        &self,
        cells: &mut Vec<Packed>,
        others_sum: i64,
        top: i64,
        below: &[RowBelow],
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        let length = self.length(others_sum, top);
        let mut cell_work = cost::READ + self.listing_work() + below.len() as u64 / CELLS_A_UNIT;
        self.countdown.options(top, |least, greatest| {
            cell_work += greatest.abs_diff(least).min(length as u64) / CELLS_A_UNIT;
        });
        while cells.len() < length {
            let missing = length - cells.len();
            let count = ((STEP_WORK.min(budget.work_left() / 2) / cell_work) as usize).clamp(1, missing);
            let is_all_affordable = (missing * size_of::<Packed>()) as u64 <= budget.work_left() / 2;
            budget.reserve(cells, if is_all_affordable { missing } else { count })?;
            budget.spend(cell_work * count as u64 + cost::TEST * below.len() as u64)?;
            let end = cells.len() + count;
            let first = self.cells_won_at_once(others_sum).clamp(cells.len(), end);
            cells.resize(first, Packed::of(Score::new(Outcome::Win, 1)));
            if first == end {
                continue;
            }
            cells.resize(end, Packed::of(Score::WORST));
            self.backend.run(
                #[inline(always)]
                || {
                    let first_height = self.bottom(others_sum) + first as i64;
                    for row in below {
                        self.try_move_to(row, &mut cells[first..], first_height);
                    }
                    self.try_own_moves(cells, first..end, others_sum, !below.is_empty());
                },
            );
        }
        Ok(())
    }

    /// Lowers each of `best`, which are for the heights from `first_height` up, to the score of its option in `row`.
    #[inline(always)]
    fn try_move_to(&self, row: &RowBelow, best: &mut [Packed], first_height: i64) {
        let place_of = |height: i64| height.saturating_sub(first_height).clamp(0, best.len() as i64) as usize;
        let bottom = self.bottom(row.others_sum);
        let first_unfinished = place_of(bottom);
        let first_allowed = place_of(self.least_allowed(row.others_sum)).min(first_unfinished);
        let finished = Packed::of(Score::new(self.finish.outcome, 0));
        for cell in &mut best[first_allowed..first_unfinished] {
            *cell = finished.min(*cell);
        }
        if let Some(id) = row.id {
            let options = &self.cells[id as usize][(first_height - bottom).max(0) as usize..];
            for (cell, &option) in best[first_unfinished..].iter_mut().zip(options) {
                *cell = option.min(*cell);
            }
        }
    }

    /// The least height that does not take the sum too low. A move that does is as bad as any, so it changes no best.
    #[inline(always)]
    fn least_allowed(&self, others_sum: i64) -> i64 {
        if self.finish.least_sum == i64::MIN { i64::MIN } else { self.finish.least_sum.saturating_sub(others_sum) }
    }

    /// Turns each of the `new` cells, which has the best option by the other piles, into the position's own score.
    #[inline(always)]
    fn try_own_moves(&self, cells: &mut [Packed], new: Range<usize>, others_sum: i64, others_can_move: bool) {
        let row =
            OwnRow { bottom: self.bottom(others_sum), least_allowed: self.least_allowed(others_sum), others_can_move };
        if Packed::HAS_DISTANCE {
            for place in new {
                cells[place] = self.own_cell(cells, place, row);
            }
            return;
        }
        // A position that the other piles win needs no look at its own moves.
        for first in new.clone().step_by(LANES) {
            let group = &mut cells[first..new.end.min(first + LANES)];
            let undecided = lanes_where(group, |best| best.score().outcome() == Outcome::Win);
            group.fill(Packed::of(Score::new(Outcome::Win, 0)));
            for lane in lanes_in(undecided) {
                cells[first + lane] = self.own_cell(cells, first + lane, row);
            }
        }
    }

    /// The score of the position at `place`, whose cell has its best option by the other piles.
    #[inline(always)]
    fn own_cell(&self, cells: &[Packed], place: usize, row: OwnRow) -> Packed {
        let OwnRow { bottom, least_allowed, others_can_move } = row;
        let finished = Packed::of(Score::new(self.finish.outcome, 0));
        let mut best = cells[place];
        let mut can_move = others_can_move;
        self.countdown.options(
            bottom + place as i64,
            #[inline(always)]
            |least, greatest| {
                can_move = true;
                if least == greatest && least >= bottom {
                    best = best.min(cells[(least - bottom) as usize]);
                    return;
                }
                if least < bottom && greatest.min(bottom - 1) >= least_allowed {
                    best = best.min(finished);
                }
                if greatest >= bottom {
                    let options = &cells[(least.max(bottom) - bottom) as usize..=(greatest - bottom) as usize];
                    best = options.iter().fold(best, |best, &option| best.min(option));
                }
            },
        );
        if can_move { Packed::earlier_than(best) } else { finished }
    }

    /// Fills the rows that `goal` leads to, the lowest first.
    fn fill_all(&mut self, goal: &RowGoal, budget: &mut Budget) -> Result<(), Reason> {
        let mut waiting = vec![self.find_or_add(&goal.others, budget)?];
        let mut below = Vec::new();
        while let Some(&id) = waiting.last() {
            if self.is_filled(id, self.others.pile(id).iter().sum(), goal.top) {
                waiting.pop();
                continue;
            }
            self.list_below(id, goal.top, &mut below, budget)?;
            let already_waiting = waiting.len();
            budget.reserve(&mut waiting, below.len())?;
            for row in &below {
                waiting.extend(row.id.filter(|&id| !self.is_filled(id, row.others_sum, goal.top)));
            }
            if waiting.len() == already_waiting {
                self.fill(id, goal.top, &below, budget)?;
            }
        }
        Ok(())
    }
}

impl<C: Countdown, Packed: Cell> Search for Rows<C, Packed> {
    type Game = (C, Backend);
    type Goal = RowGoal;

    const MAY_LACK_NEAR_GOALS: bool = true;

    fn start((countdown, backend): &Self::Game, _: &RowGoal, _: &mut Budget) -> Result<Self, Reason> {
        Ok(Self {
            countdown: countdown.clone(),
            finish: countdown.finish(),
            backend: *backend,
            others: NumberedPiles::new(),
            cells: Vec::new(),
            cell_bytes: 0,
        })
    }

    fn covers(&self, goal: &RowGoal) -> bool {
        self.others.find(&goal.others).is_some_and(|id| self.is_filled(id, goal.others.iter().sum(), goal.top))
    }

    fn advance(&mut self, goal: &RowGoal, budget: &mut Budget) -> Result<(), Error> {
        self.fill_all(goal, &mut budget.scope().with(self.bytes())).map_err(|reason| {
            let solved: usize = self.cells.iter().map(Vec::len).sum();
            reason.after(format!("solved the {solved} positions that are nearest to the end"))
        })
    }
}

impl<C: Countdown, Packed: Cell> Stored for Rows<C, Packed> {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.others.bytes() + capacity_bytes(&self.cells) + self.cell_bytes
    }
}
