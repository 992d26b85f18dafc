//! The table of nim-values of a splitting game, and the proof that it repeats.
//!
//! Each value depends on all earlier ones, so this search has no window and no checkpoints.

use super::kernel::Kernel;
use super::splits::{Splits, Variant};
use crate::solver::cache::{Search, Stored};
use crate::solver::theory::{Repeat, ValueTable};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Backend, Budget, Error, Reason, cost};

/// The most piles, and about the most work, between two charges.
const STEP_PILES: usize = 1024;
const STEP_WORK: u64 = 1 << 17;

/// A period is looked for each time that the table has grown by one part in this many.
const PROOF_SPACING: usize = 4;

#[derive(Clone)]
pub struct SplittingSearch {
    pub table: ValueTable<u16>,
    /// `None` once the table repeats.
    kernel: Option<Kernel>,
    backend: Backend,
    /// The largest take, if the game can have a proof.
    largest_take: Option<usize>,
    /// The lengths of the table at which the kernel chooses its splits afresh, and at which a period is looked for.
    next_choice: usize,
    next_proof: usize,
    /// The most work that one pile has taken.
    dearest_pile: u64,
}

impl Search for SplittingSearch {
    type Game = (Splits, Backend);
    /// The highest pile that is wanted.
    type Goal = u64;

    fn start(&(ref splits, backend): &Self::Game, _: &u64, budget: &mut Budget) -> Result<Self, Reason> {
        let largest_take = splits.takes[splits.takes.len() - 1].stones as usize;
        budget.spend(3 * cost::SET_UP)?;
        budget.hold(Kernel::bytes_to_start(&splits.takes))?;
        let (table, kernel) = match splits.variant {
            // A pile's value is its size, with each 4k + 3 and 4k + 4 exchanged.
            Variant::Lasker => (
                ValueTable { values: vec![0, 1, 2, 4, 3], repeat: Some(Repeat { preperiod: 1, period: 4, saltus: 4 }) },
                None,
            ),
            variant => (
                ValueTable { values: vec![0], repeat: None },
                Some(Kernel::new(splits.takes.clone(), variant == Variant::Grundy)),
            ),
        };
        let largest_take = (splits.variant == Variant::Octal).then_some(largest_take);
        Ok(Self { table, kernel, backend, largest_take, next_choice: 0, next_proof: 64, dearest_pile: 0 })
    }

    fn covers(&self, &target: &u64) -> bool {
        target < self.table.values.len() as u64 || self.table.repeat.is_some()
    }

    fn advance(&mut self, target: &u64, budget: &mut Budget) -> Result<(), Error> {
        while !self.covers(target) {
            let solved = self.table.values.len();
            self.step(*target, budget).map_err(|reason| match (reason, self.largest_take) {
                (Reason::Size, _) => {
                    Reason::Memory.at_fixed_limit(&format!("solved {solved} piles, which is all that a table holds"))
                }
                (_, Some(_)) => reason.after(format!("solved {solved} piles, and found no period")),
                (_, None) => reason
                    .after(format!("solved {solved} piles; no period is known, so every pile up to yours is needed")),
            })?;
        }
        Ok(())
    }
}

impl SplittingSearch {
    /// Stops with [`Reason::Size`] at a pile that needs more than 32 bits, or a value that needs more than 16.
    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let length = self.table.values.len();
        if let Some(largest_take) = self.largest_take
            && length >= self.next_proof
        {
            budget.spend(cost::TEST * length as u64)?;
            if let Some(repeat) = proved_repeat(&self.table.values, largest_take) {
                self.table.settle(repeat, budget)?;
                self.kernel = None;
                return Ok(());
            }
            self.next_proof = length + length / PROOF_SPACING;
        }
        let values = &mut self.table.values;
        let kernel = self.kernel.as_mut().expect("the table does not repeat");
        let bound = kernel.bound.max(usize::from(values[length - 1]) + 1).next_power_of_two();
        if length >= self.next_choice || bound > kernel.bound {
            budget.spend(cost::TEST * 2 * (length + 8 * bound) as u64)?;
            let next_choice = 2 * length.max(128);
            if capacity_bytes(values) + kernel.bytes_for(next_choice, bound) > budget.memory() {
                return Err(Reason::Memory);
            }
            kernel.choose_splits(values, next_choice, bound);
            self.next_choice = next_choice;
        }
        let held = capacity_bytes(values) + kernel.bytes_for(self.next_choice, bound);
        let end = (target.saturating_add(1).min((length + STEP_PILES) as u64) as usize).min(self.next_choice);
        let end = if self.largest_take.is_some() { end.min(self.next_proof) } else { end };
        u32::try_from(end).map_err(|_| Reason::Size)?;
        budget.scope().with(held).reserve(values, end - length)?;

        // What a pile costs is known only afterwards. So a step goes on only until it has used half of the work that is
        // left, and starts only if the other half would pay for a last pile as dear as any so far.
        let half_of_work = budget.work_left() / 2;
        if self.dearest_pile > half_of_work {
            return Err(Reason::Work);
        }
        let most_work = STEP_WORK.min(half_of_work);
        let filled = self.backend.run(
            #[inline(always)]
            || loop {
                let work_before = kernel.work;
                let value = kernel.next_value(values);
                self.dearest_pile = self.dearest_pile.max(kernel.work - work_before);
                values.push(u16::try_from(value).map_err(|_| Reason::Size)?);
                if value >= kernel.bound {
                    return Ok(());
                }
                kernel.note(value as u16);
                if values.len() == end || kernel.work > most_work {
                    return Ok(());
                }
            },
        );
        budget.spend(std::mem::take(&mut kernel.work))?;
        filled
    }
}

/// Guy and Smith: with t the largest take and s ≥ 1, if value(i + p) = value(i) for all s ≤ i < 2s + p + t, that holds
/// for ever. With h = s + p as large as the table allows, this asks whether the values from h on also occur earlier.
fn proved_repeat(values: &[u16], largest_take: usize) -> Option<Repeat> {
    const HASH_BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let half = values.len().checked_sub(largest_take)? / 2;
    let tail = &values[half..];
    let prepend = |hash: u64, value: u16| hash.wrapping_mul(HASH_BASE).wrapping_add(value.into());
    let wanted = tail.iter().rfold(0, |hash, &value| prepend(hash, value));
    let leaving_weight = HASH_BASE.wrapping_pow(tail.len() as u32);
    let mut hash = wanted;
    for start in (1..half).rev() {
        // The hash slides down by one value, to those from `start`.
        let leaving = leaving_weight.wrapping_mul(values[start + tail.len()].into());
        hash = prepend(hash, values[start]).wrapping_sub(leaving);
        if hash == wanted && values[start..].starts_with(tail) {
            return Some(Repeat::new(start as u64, (half - start) as u64));
        }
    }
    None
}

impl Stored for SplittingSearch {
    fn bytes(&self) -> usize {
        let kernel = self.kernel.as_ref().map_or(0, |kernel| kernel.bytes_for(self.next_choice, kernel.bound));
        size_of::<Self>() + capacity_bytes(&self.table.values) + kernel
    }
}
