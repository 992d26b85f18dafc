//! What a long search keeps from one block to the next, only to save time.

use super::folded::{Folded, pay_if_affordable};
use super::near::KnownPairs;
use super::plan::Plan;
use super::shifts::Shifts;
use crate::solver::{Budget, Reason, cost};

/// No pairs are kept until this many tiles have been sieved, so that a short replay does not pay for their table.
const FIRST_TILES: usize = 32;

/// Neither known pairs nor folding is tried below this position.
const LONG_SEARCH: u64 = 1 << 20;

/// Folding must have this many positions ahead. The largest page of a table has more.
const LEAST_AHEAD: u64 = 1 << 19;

/// One folding serves for this many positions, or for half a window if that is more. The last
/// one before the target serves for up to half as long again.
const FOLDING_LIFE: u64 = 1 << 22;

/// All of this follows from one plan and the last window of cold bits. So it can be dropped at any time, and it must
/// be dropped when the plan changes.
#[derive(Default)]
pub struct Shortcuts {
    pub(super) known: Option<KnownPairs>,
    pub(super) folded: Option<Box<Folded>>,
    pub(super) cold_positions: Shifts,
    tiles_sieved: usize,
    next_known: u64,
    next_folding: u64,
}

/// A clone starts empty, so that copying a search costs no more than its tape.
impl Clone for Shortcuts {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Shortcuts {
    pub fn bytes(&self) -> usize {
        let known = self.known.as_ref().map_or(0, |_| KnownPairs::BYTES);
        known + self.cold_positions.bytes() + self.folded.as_ref().map_or(0, |folded| folded.bytes())
    }

    /// Like [`Plan::work_per_tile`], less what folding saves.
    pub fn work_per_tile(&self, plan: &Plan, layers: usize) -> u64 {
        let Some(folded) = &self.folded else { return plan.work_per_tile(layers) };
        plan.tiered_work - cost::TEST * folded.move_count() + folded.work_per_tile()
    }

    /// Before `tiles` more are sieved from `position`, sets up the table of known pairs if it has become worth having.
    ///
    /// The shortcuts take no more than the budget's memory. They do without whatever it cannot pay for.
    pub fn prepare(&mut self, plan: &Plan, position: u64, tiles: usize, budget: &mut Budget) -> Result<(), Reason> {
        if self.bytes() > budget.memory() {
            *self = Self::default();
        }
        // A sequence may fall into patterns later, so a table that was of no use is tried again further on.
        if self.known.take_if(|known| known.is_useless()).is_some() {
            self.next_known = 16 * position;
        }
        if self.known.is_none()
            && self.tiles_sieved >= FIRST_TILES
            && position >= LONG_SEARCH.max(self.next_known)
            && plan.wants_known_pairs()
            && budget.while_holding(self.bytes(), |budget| pay_if_affordable(KnownPairs::BYTES, budget))?
        {
            self.known = Some(KnownPairs::new());
        }
        self.tiles_sieved = self.tiles_sieved.saturating_add(tiles);
        Ok(())
    }

    /// For a search with one plane, on its way to `target`: folds the `window` that ends at `position`, if that is due.
    pub fn fold(
        &mut self,
        plan: &Plan,
        window: &[u8],
        position: u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        let window_bits = 8 * window.len() as u64;
        // Setting up takes about as long as sieving a 64th of the window without it.
        if position >= LONG_SEARCH.max(self.next_folding) && target - position >= LEAST_AHEAD.max(window_bits / 64) {
            let life = FOLDING_LIFE.max(window_bits / 2);
            let expiry = if target - position < life + life / 2 { target + 1 } else { position + life };
            self.folded = None;
            self.folded =
                budget.while_holding(self.bytes(), |budget| Folded::new(plan, window, position, expiry, budget))?;
            self.next_folding = if self.folded.is_some() { expiry } else { 2 * position };
        }
        Ok(())
    }
}
