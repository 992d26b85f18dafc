//! Games whose moves are every number but a few *banned* ones, as in `1..2,4..`.
//!
//! Two piles can share a value only if the gap between them is banned. So the values are handed out in order: each
//! goes to the lowest pile that has none, and then, ascending, to each empty pile that lies a banned gap above every
//! pile that holds it already.
//!
//! What happens next depends only on which piles above the lowest empty one are filled. When that pattern recurs, the
//! values repeat for ever, each time higher by the number that were handed out in between: the *saltus*.

use std::sync::Arc;

use dashu_int::UBig;

use super::searched::ValueKind;
use crate::solver::natural::saturate;
use crate::solver::play::{Repeat, ValueTable};
use crate::solver::search::{Search, Stored};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Reason, cost};

const EMPTY: u32 = u32::MAX;

#[derive(Clone)]
pub struct AllBut {
    /// Ascending, and at least one.
    banned: Arc<[u32]>,
    kind: ValueKind,
    /// It is whole below `lowest_empty`.
    pub table: ValueTable<u32>,
    lowest_empty: usize,
    /// The piles that have a value, by value and then ascending, and where each value's piles start in that list.
    holders: Vec<u32>,
    holder_starts: Vec<u32>,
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
        let (next_value, lowest_empty) = (self.holder_starts.len() as u32, self.lowest_empty);
        Moment { next_value, lowest_empty, filled_above: self.holders.len() - lowest_empty }
    }

    /// Which piles were filled at `moment`, from the lowest empty one upward.
    fn pattern(&self, moment: Moment) -> impl Iterator<Item = bool> {
        self.table.values[moment.lowest_empty..][..self.largest_gap()]
            .iter()
            .map(move |&value| value < moment.next_value)
    }

    fn hand_out_value(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let (value, first, start) = (self.now().next_value, self.lowest_empty, self.holders.len());
        // The next lowest empty pile is at most one past this value's reach, and its pattern is read too.
        let length = u32::try_from(first + 2 * self.largest_gap() + 2).map_err(|_| Reason::Memory)? as usize;
        let more = length - self.table.values.len();
        budget.reserve(&mut self.table.values, more)?;
        budget.reserve(&mut self.holders, self.banned.len() + 1)?;
        budget.reserve(&mut self.holder_starts, 1)?;
        self.table.values.resize(length, EMPTY);

        let mut work = cost::DIVISION + cost::READ * self.banned.len() as u64;
        self.holders.push(first as u32);
        for pile in self.banned.iter().map(|gap| first as u32 + gap) {
            let is_banned = |holder: &u32| {
                work += cost::DIVISION;
                self.banned.binary_search(&(pile - holder)).is_ok()
            };
            if self.table.values[pile as usize] == EMPTY && self.holders[start + 1..].iter().all(is_banned) {
                self.holders.push(pile);
            }
        }
        self.holders[start..].iter().for_each(|&pile| self.table.values[pile as usize] = value);
        self.holder_starts.push(start as u32);
        self.lowest_empty += self.table.values[first..].iter().take_while(|&&value| value != EMPTY).count();
        work += cost::READ * self.look_for_recurrence();
        budget.spend(work)
    }

    /// Returns how many piles it compared.
    fn look_for_recurrence(&mut self) -> u64 {
        let (now, mut compared) = (self.now(), 0);
        if self.recurrence.is_some() {
            return 0;
        }
        if now.filled_above == self.anchor.filled_above
            && self.pattern(now).inspect(|_| compared += 1).eq(self.pattern(self.anchor))
        {
            self.recurrence = Some(now);
        } else if now.next_value > 2 * self.anchor.next_value {
            self.anchor = now;
        }
        compared
    }

    fn step(&mut self, _: &u128, budget: &mut Budget) -> Result<(), Reason> {
        let (anchor, largest_gap) = (self.anchor, self.largest_gap());
        match self.recurrence {
            // Outcomes need only the value 0. All other piles are won.
            _ if self.kind != ValueKind::NimValues && !self.holders.is_empty() => {
                self.table.values.iter_mut().for_each(|value| *value = (*value).min(1));
                self.table.settle(Repeat::new(largest_gap as u64 + 1, 1u8), budget)
            }
            // The piles that were filled before the anchor need not follow the pattern, so it is sure only past them.
            Some(again) if self.lowest_empty > again.lowest_empty + largest_gap => {
                let (preperiod, period) = (anchor.lowest_empty + largest_gap, again.lowest_empty - anchor.lowest_empty);
                let saltus = (again.next_value - anchor.next_value).into();
                self.table.settle(Repeat { preperiod: preperiod as u128, period: period as u128, saltus }, budget)
            }
            _ => self.hand_out_value(budget),
        }
    }

    /// The moves from `pile` to the piles of this `value`, ascending.
    pub fn moves_to(&self, pile: &UBig, value: &UBig, budget: &mut Budget) -> Result<Vec<UBig>, Reason> {
        let (anchor, mut value, mut height) = (self.anchor, value.clone(), UBig::ZERO);
        if let Some(again) = self.recurrence.filter(|again| saturate(&value) >= again.next_value.into()) {
            let periods = (&value - anchor.next_value) / (again.next_value - anchor.next_value);
            value -= &periods * (again.next_value - anchor.next_value);
            height = periods * (again.lowest_empty - anchor.lowest_empty);
        }
        let start_of =
            |value: u64| self.holder_starts.get(value as usize).map_or(self.holders.len(), |&at| at as usize);
        let holders = &self.holders[start_of(saturate(&value))..start_of(saturate(&value).saturating_add(1))];
        budget.spend(cost::few_passes(pile) * (holders.len() as u64 + 1))?;
        let lower = holders.iter().rev().map(|&holder| &height + holder).filter(|holder| holder < pile);
        let is_move = |take: &UBig| u32::try_from(take).map_or(true, |take| self.banned.binary_search(&take).is_err());
        Ok(lower.map(|holder| pile - holder).filter(is_move).collect())
    }
}

impl Search for AllBut {
    /// The banned moves, and the values that are wanted.
    type Game = (Arc<[u32]>, ValueKind);
    /// The highest pile that is wanted.
    type Goal = u128;

    fn start((banned, kind): &Self::Game, _: &u128, _: &mut Budget) -> Result<Self, Reason> {
        let (banned, kind, table, anchor) = (banned.clone(), *kind, ValueTable::default(), Moment::default());
        Ok(Self {
            banned,
            kind,
            table,
            lowest_empty: 0,
            holders: Vec::new(),
            holder_starts: Vec::new(),
            anchor,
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
        capacity_bytes(&self.table.values) + capacity_bytes(&self.holders) + capacity_bytes(&self.holder_starts)
    }
}
