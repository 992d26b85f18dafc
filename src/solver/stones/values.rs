//! The values of piles of any size, read from the smallest game that has them.
//!
//! Moves above the largest pile asked for are dropped. Moves with a common divisor `g` are the smaller game at
//! floor(pile / `g`). A full range of moves has a formula, and any other set has a [`Sequence`].

use std::sync::Arc;

use dashu_int::UBig;

use crate::solver::cache::Key;
use crate::solver::natural::{linear_work, saturate};
use crate::solver::sequence::{Cursor, Goal, Kind, Sequence};
use crate::solver::{Budget, Error, MoveSet, Reason, Solver};

/// Every move from `smallest` to some largest one.
#[derive(Clone, Copy)]
pub struct FullRange {
    smallest: u64,
    /// The smallest move plus the largest.
    pub period: u64,
}

impl FullRange {
    pub fn of(moves: &MoveSet) -> Option<Self> {
        let (smallest, largest) = (u64::from(moves.smallest()), u64::from(moves.largest()));
        (largest - smallest + 1 == moves.as_slice().len() as u64)
            .then_some(Self { smallest, period: smallest + largest })
    }

    fn nim_value(self, position: u64) -> u32 {
        (position % self.period / self.smallest) as u32
    }

    /// A value's positions are one run in each period, and a move lands in this period or the one before.
    fn moves_to(self, position: u64, value: u32) -> impl Iterator<Item = u64> {
        let Self { smallest, period } = self;
        let first = u64::from(value) * smallest;
        let past = (first + smallest).min(period);
        let heights =
            [position % period, position % period + period].into_iter().filter(move |&above| above <= position);
        heights.flat_map(move |above| {
            (above + 1).saturating_sub(past).max(smallest)..=above.saturating_sub(first).min(period - smallest)
        })
    }
}

enum Source {
    Formula(FullRange),
    Sieved(Cursor),
}

/// A pile as a position of the smaller game that is small enough to look up. Piles that fold to the same position
/// have the same value, and so have the piles that each move leaves of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Folded(u64);

/// Under [`Kind::Outcomes`] a value tells only whether it is 0.
pub struct Values {
    moves: MoveSet,
    divisor: u32,
    source: Source,
}

impl Values {
    /// Searches until every pile up to `reach` has a known value.
    pub fn up_to(
        solver: &Solver,
        moves: &MoveSet,
        kind: Kind,
        reach: &UBig,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        budget.spend(10 * moves.as_slice().len() as u64 + linear_work(reach))?;
        let (moves, divisor) = moves.reduced(saturate(reach));
        let source = match FullRange::of(&moves) {
            Some(range) => Source::Formula(range),
            None => {
                let goal = Goal::Position(saturate(&(reach / divisor)));
                let sequence = solver.sequence(&moves, divisor, kind, goal, budget)?;
                let held = solver.cache.bytes_beyond(&*sequence);
                Source::Sieved(Cursor::new(sequence, held))
            }
        };
        Ok(Self { moves, divisor, source })
    }

    pub fn fold(&self, pile: &UBig, budget: &mut Budget) -> Result<Folded, Reason> {
        budget.spend(3 * linear_work(pile))?;
        let position = pile / self.divisor;
        Ok(Folded(match self.cycle() {
            Some((start, length)) if saturate(&position) >= start => start + (position - start) % length,
            _ => saturate(&position),
        }))
    }

    /// Where folding starts, which is past the largest move, and the period.
    fn cycle(&self) -> Option<(u64, u64)> {
        match &self.source {
            Source::Formula(range) => Some((range.period, range.period)),
            Source::Sieved(cursor) => cursor.cycle().map(|cycle| (cycle.start, cycle.length)),
        }
    }

    /// Reading piles in ascending order is cheapest.
    pub fn value(&mut self, Folded(position): Folded, budget: &mut Budget) -> Result<u32, Reason> {
        match &mut self.source {
            Source::Formula(range) => budget.spend(20).map(|()| range.nim_value(position)),
            Source::Sieved(cursor) => {
                let view = cursor.seek(position, budget)?;
                budget.spend(view.work_per_value())?;
                Ok(view.value(position))
            }
        }
    }

    /// The moves that leave a pile of this `value`, ascending.
    pub fn moves_to(&mut self, Folded(position): Folded, value: u32, budget: &mut Budget) -> Result<Vec<u32>, Reason> {
        let divisor = self.divisor;
        let moves: Vec<u32> = match &mut self.source {
            Source::Formula(range) => range.moves_to(position, value).map(|k| k as u32 * divisor).collect(),
            Source::Sieved(cursor) => {
                let (view, legal) = (cursor.seek(position, budget)?, self.moves.up_to(position));
                budget.spend(20 * legal.len() as u64)?;
                legal.iter().filter(|&&k| view.has_value(position - u64::from(k), value)).map(|k| k * divisor).collect()
            }
        };
        budget.spend(50 + 4 * moves.len() as u64).map(|()| moves)
    }

    /// Gives `each` the values of `count` piles, from `first` upward.
    pub fn scan(
        &mut self,
        first: &UBig,
        mut count: usize,
        budget: &mut Budget,
        mut each: impl FnMut(u32),
    ) -> Result<(), Reason> {
        let Folded(mut position) = self.fold(first, budget)?;
        let cycle = self.cycle();
        let mut alike = self.divisor - first % self.divisor;
        while count > 0 {
            let value = self.value(Folded(position), budget)?;
            let piles = count.min(alike as usize);
            (0..piles).for_each(|_| each(value));
            (count, alike) = (count - piles, self.divisor);
            position = match cycle {
                Some((start, length)) if position + 1 == start + length => start,
                _ => position + 1,
            };
        }
        Ok(())
    }
}

/// The error for a stop that comes after the search.
pub fn while_reading(reason: Reason) -> Error {
    reason.after("searched far enough, and was going back over the piles asked for".into())
}

impl Solver {
    /// The sequence of `moves`, searched as far as `goal`. One of its positions stands for `divisor` piles.
    pub(super) fn sequence(
        &self,
        moves: &MoveSet,
        divisor: u32,
        kind: Kind,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Arc<Sequence>, Error> {
        self.cache.search(
            Key::Stones(moves.clone(), kind),
            budget,
            |budget| Ok(Sequence::new(moves, kind, self.backend, budget)?),
            |sequence| sequence.has_reached(goal),
            |sequence, budget| {
                sequence.extend(goal, budget).map_err(|reason| {
                    let piles = u128::from(sequence.frontier()) * u128::from(divisor);
                    let largest = u64::from(moves.largest()) * u64::from(divisor);
                    reason.after(match (reason, sequence.cycle()) {
                        (_, Some(_)) => "found a period, but not yet where it starts".into(),
                        (Reason::Memory, None) => format!("solved {piles} piles; the move {largest} needs more room"),
                        (_, None) => format!("solved {piles} piles, and found no period"),
                    })
                })
            },
        )
    }
}
