//! What a long search keeps from one block to the next, only to save time.

use super::class_rows::{ClassRows, pay_if_affordable};
use super::near::KnownPairs;
use super::shifts::Shifts;
use super::tiers::Tiers;
use crate::solver::{Budget, Reason, cost};

/// No pairs are kept until this many tiles have been sieved, so that a short replay does not pay for their table.
const FIRST_TILES: usize = 32;

/// Neither known pairs nor class rows are tried below this position.
const LONG_SEARCH: u64 = 1 << 20;

/// Rows are made only with this many positions ahead. The largest page of a table has more.
const LEAST_AHEAD: u64 = 1 << 19;

/// One set of rows serves for this many positions, or for half a window if that is more. The last set before the
/// target serves for up to half as long again.
const ROWS_LIFE: u64 = 1 << 22;

/// All of this follows from the tiers and the last window of cold bits. So it can be dropped at any time, and it must
/// be dropped when the tiers change.
#[derive(Default)]
pub struct Scratch {
    pub(super) known: Option<KnownPairs>,
    pub(super) class_rows: Option<Box<ClassRows>>,
    pub(super) cold_positions: Shifts,
    tiles_sieved: usize,
    next_known: u64,
    next_rows: u64,
}

/// A clone starts empty, so that copying a search costs no more than its tape.
impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Scratch {
    pub fn bytes(&self) -> usize {
        let known = if self.known.is_some() { KnownPairs::BYTES } else { 0 };
        known + self.cold_positions.bytes() + self.class_rows.as_ref().map_or(0, |class_rows| class_rows.bytes())
    }

    /// Like [`Tiers::work_per_tile`], less what the class rows save.
    pub fn work_per_tile(&self, tiers: &Tiers, layers: usize) -> u64 {
        let Some(class_rows) = &self.class_rows else { return tiers.work_per_tile(layers) };
        tiers.tiered_work - cost::TEST * class_rows.move_count() + class_rows.work_per_tile()
    }

    /// Before `tiles` more are sieved from `position`, sets up the table of known pairs if it has become worth having.
    ///
    /// The scratch takes no more than the budget's memory. It does without whatever it cannot pay for.
    pub fn prepare(&mut self, tiers: &Tiers, position: u64, tiles: usize, budget: &mut Budget) -> Result<(), Reason> {
        if self.bytes() > budget.memory() {
            *self = Self::default();
        }
        // A sequence may fall into patterns later, so a table that was of no use is tried again further on.
        if self.known.as_ref().is_some_and(KnownPairs::is_useless) {
            self.known = None;
            self.next_known = 16 * position;
        }
        let is_due = self.known.is_none()
            && self.tiles_sieved >= FIRST_TILES
            && position >= LONG_SEARCH.max(self.next_known)
            && tiers.wants_known_pairs();
        if is_due && pay_if_affordable(KnownPairs::BYTES, &mut budget.scope().with(self.bytes()))? {
            self.known = Some(KnownPairs::new());
        }
        self.tiles_sieved = self.tiles_sieved.saturating_add(tiles);
        Ok(())
    }

    /// For a search with one plane, on its way to `target`: arranges the `window` that ends at `position` in class
    /// rows, if that is due.
    pub fn arrange_rows(
        &mut self,
        tiers: &Tiers,
        window: &[u8],
        position: u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        let window_bits = 8 * window.len() as u64;
        // Setting up takes about as long as sieving a 64th of the window without it.
        if position >= LONG_SEARCH.max(self.next_rows) && target - position >= LEAST_AHEAD.max(window_bits / 64) {
            let life = ROWS_LIFE.max(window_bits / 2);
            let expiry = if target - position < life + life / 2 { target + 1 } else { position + life };
            // The old rows are freed before new ones are made.
            self.class_rows = None;
            self.class_rows = ClassRows::new(tiers, window, position, expiry, &mut budget.scope().with(self.bytes()))?;
            self.next_rows = if self.class_rows.is_some() { expiry } else { 2 * position };
        }
        Ok(())
    }
}
