//! Games whose moves are every number but a few *banned* ones, as in `1..2,4..`.
//!
//! Two piles can share a value only if the gap between them is banned. So the values are handed out in order: each
//! goes to the lowest pile that has none, and then, ascending, to each empty pile that lies a banned gap above every
//! pile that has it already.
//!
//! What happens next depends only on which piles above the lowest empty one are filled. When that pattern recurs, the
//! values repeat for ever, each time higher by the number that were handed out in between: the *saltus*.

use std::sync::Arc;

use dashu_int::UBig;

use crate::solver::cache::{Search, Stored};
use crate::solver::natural::saturate;
use crate::solver::theory::{Repeat, ValueKind, ValueTable};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Reason, cost};

const EMPTY: u32 = u32::MAX;

/// The most work between two charges. It covers any one gap, since a game has at most 2,048 banned moves.
const STEP_WORK: u64 = 1 << 17;

#[derive(Clone)]
pub struct AllBut {
    /// Ascending, and at least one.
    banned: Arc<[u32]>,
    kind: ValueKind,
    /// It has every pile below `lowest_empty`.
    pub table: ValueTable<u32>,
    lowest_empty: usize,
    /// The piles that have a value, by value and then ascending, and where each value's piles start in that list.
    piles_by_value: Vec<u32>,
    value_starts: Vec<u32>,
    /// The piles above the lowest empty one that will get the next value, among those at the first `gaps_tried` gaps.
    chosen: Vec<u32>,
    gaps_tried: usize,
    /// As in Brent's method, an earlier moment to compare with.
    anchor: Moment,
    /// The moment at which the anchor's pattern recurred.
    recurrence: Option<Moment>,
}

/// A moment between two values.
#[derive(Clone, Copy, Default)]
struct Moment {
    next_value: u32,
    lowest_empty: usize,
    filled_above: usize,
}

impl AllBut {
    fn largest_gap(&self) -> usize {
        self.banned[self.banned.len() - 1] as usize
    }

    fn now(&self) -> Moment {
        Moment {
            next_value: self.value_starts.len() as u32,
            lowest_empty: self.lowest_empty,
            filled_above: self.piles_by_value.len() - self.lowest_empty,
        }
    }

    /// Which piles were filled at `moment`, from the lowest empty one upward.
    fn pattern(&self, moment: Moment) -> impl Iterator<Item = bool> {
        self.table.values[moment.lowest_empty..][..self.largest_gap()]
            .iter()
            .map(move |&value| value < moment.next_value)
    }

    /// Tries more gaps for piles that get the next value, for as long as `allowance` is sure to cover the next gap.
    /// Returns the work that it did.
    fn choose_piles(&mut self, allowance: u64) -> u64 {
        let banned = &self.banned[..];
        let values = &self.table.values[..];
        let mut work = 0;
        let mut tried = self.gaps_tried;
        let mut most_for_a_gap = cost::READ + cost::DIVISION * self.chosen.len() as u64;
        while tried < banned.len() && work + most_for_a_gap <= allowance {
            let pile = self.lowest_empty as u32 + banned[tried];
            work += cost::READ;
            tried += 1;
            if values[pile as usize] != EMPTY {
                continue;
            }
            let has_a_move_to = |lower: &u32| banned.binary_search(&(pile - lower)).is_err();
            if let Some(index) = self.chosen.iter().position(has_a_move_to) {
                work += cost::DIVISION * (index as u64 + 1);
            } else {
                work += cost::DIVISION * self.chosen.len() as u64;
                self.chosen.push(pile);
                most_for_a_gap += cost::DIVISION;
            }
        }
        self.gaps_tried = tried;
        work
    }

    /// After a stop, the next call goes on from the same gap.
    fn hand_out_value(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let first = self.lowest_empty;
        // The next lowest empty pile is at most one past this value's reach, and its pattern is read too.
        let length = u32::try_from(first + 2 * self.largest_gap() + 2).map_err(|_| Reason::Memory)? as usize;
        let more = length - self.table.values.len();
        budget.reserve(&mut self.table.values, more)?;
        self.table.values.resize(length, EMPTY);

        let untried = self.banned.len() - self.gaps_tried;
        budget.reserve(&mut self.chosen, untried)?;
        while self.gaps_tried < self.banned.len() {
            let work = self.choose_piles(budget.work_left().min(STEP_WORK));
            if work == 0 {
                return Err(Reason::Work);
            }
            budget.spend(work)?;
        }
        budget.spend(cost::DIVISION)?;
        budget.reserve(&mut self.piles_by_value, self.chosen.len() + 1)?;
        budget.reserve(&mut self.value_starts, 1)?;

        let value = self.now().next_value;
        self.value_starts.push(self.piles_by_value.len() as u32);
        for pile in std::iter::once(first as u32).chain(self.chosen.drain(..)) {
            self.table.values[pile as usize] = value;
            self.piles_by_value.push(pile);
        }
        self.gaps_tried = 0;
        self.lowest_empty += self.table.values[first..].iter().take_while(|&&value| value != EMPTY).count();
        Ok(())
    }

    fn have_same_pattern(&self, a: Moment, b: Moment, budget: &mut Budget) -> Result<bool, Reason> {
        if a.filled_above != b.filled_above {
            return Ok(false);
        }
        for (in_a, in_b) in self.pattern(a).zip(self.pattern(b)) {
            budget.spend(cost::READ)?;
            if in_a != in_b {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn look_for_recurrence(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let now = self.now();
        if self.recurrence.is_some() || now.next_value == self.anchor.next_value {
            return Ok(());
        }
        if self.have_same_pattern(now, self.anchor, budget)? {
            self.recurrence = Some(now);
        } else if now.next_value > 2 * self.anchor.next_value {
            self.anchor = now;
        }
        Ok(())
    }

    fn step(&mut self, _: &u128, budget: &mut Budget) -> Result<(), Reason> {
        let largest_gap = self.largest_gap();
        // Outcomes need only the value 0. All other piles are won.
        if self.kind == ValueKind::Outcomes && !self.value_starts.is_empty() {
            budget.spend(cost::CYCLE * self.table.values.len() as u64)?;
            for value in &mut self.table.values {
                *value = (*value).min(1);
            }
            return self.table.settle(Repeat::new(largest_gap as u64 + 1, 1u8), budget);
        }
        if self.gaps_tried == 0 {
            self.look_for_recurrence(budget)?;
        }
        match self.recurrence {
            // The piles that were filled before the anchor need not follow the pattern, so it is sure only past them.
            Some(again) if self.lowest_empty > again.lowest_empty + largest_gap => {
                let repeat = Repeat {
                    preperiod: (self.anchor.lowest_empty + largest_gap) as u128,
                    period: (again.lowest_empty - self.anchor.lowest_empty) as u128,
                    saltus: (again.next_value - self.anchor.next_value).into(),
                };
                self.table.settle(repeat, budget)
            }
            _ => self.hand_out_value(budget),
        }
    }

    /// The piles that have been given `value`, ascending.
    fn piles_of(&self, value: u64) -> &[u32] {
        let start_of = |value: u64| match self.value_starts.get(value as usize) {
            Some(&start) => start as usize,
            None => self.piles_by_value.len(),
        };
        &self.piles_by_value[start_of(value)..start_of(value.saturating_add(1))]
    }

    /// The moves from `pile` to the piles of this `value`, ascending.
    pub fn moves_to(&self, pile: &UBig, value: &UBig, budget: &mut Budget) -> Result<Vec<UBig>, Reason> {
        // A value beyond the recurrence has the piles of an earlier one, raised by `height`.
        let mut value = value.clone();
        let mut height = UBig::ZERO;
        if let Some(again) = self.recurrence
            && saturate(&value) >= again.next_value.into()
        {
            let saltus = again.next_value - self.anchor.next_value;
            let periods = (&value - self.anchor.next_value) / saltus;
            value -= &periods * saltus;
            height = periods * (again.lowest_empty - self.anchor.lowest_empty);
        }
        let piles = self.piles_of(saturate(&value));
        budget.spend(cost::few_passes(pile) * (piles.len() as u64 + 1))?;
        let lower = piles.iter().rev().map(|&left| &height + left).filter(|left| left < pile);
        let is_move = |take: &UBig| u32::try_from(take).map_or(true, |take| self.banned.binary_search(&take).is_err());
        Ok(lower.map(|left| pile - left).filter(is_move).collect())
    }
}

impl Search for AllBut {
    /// The banned moves, and the values that are wanted.
    type Game = (Arc<[u32]>, ValueKind);
    /// The highest pile that is wanted.
    type Goal = u128;

    fn start((banned, kind): &Self::Game, _: &u128, _: &mut Budget) -> Result<Self, Reason> {
        Ok(Self {
            banned: banned.clone(),
            kind: *kind,
            table: ValueTable::default(),
            lowest_empty: 0,
            piles_by_value: Vec::new(),
            value_starts: Vec::new(),
            chosen: Vec::new(),
            gaps_tried: 0,
            anchor: Moment::default(),
            recurrence: None,
        })
    }

    fn covers(&self, &target: &u128) -> bool {
        target < self.lowest_empty as u128 || self.table.repeat.is_some()
    }

    fn advance(&mut self, target: &u128, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(target, budget, Self::step)
            .map_err(|reason| reason.after(format!("solved {} piles, and found no period", self.lowest_empty)))
    }
}

impl Stored for AllBut {
    fn bytes(&self) -> usize {
        [&self.table.values, &self.piles_by_value, &self.value_starts, &self.chosen]
            .into_iter()
            .map(capacity_bytes)
            .sum()
    }
}
