//! Finds the least period while the sieve runs, for about one multiplication a word.
//!
//! A window decides all that follows it, so a window that recurs proves a period. As in Brent's method, one earlier
//! window is kept as an anchor, and is replaced as the search doubles. A period need not be a multiple of
//! anything, so the anchor also records fingerprints of the windows at the next `TILE` positions (baby steps). One
//! look-up a tile (a giant step) then tests every distance from the anchor, in ascending order, so the first that
//! holds is the least period.
//!
//! A fingerprint is the window, read as a number, modulo a prime. It only proposes: the windows are then compared bit
//! by bit. If they differ the anchor is dropped, so an unlucky fingerprint can delay a period, but never change it.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::kernel::{TILE, TILE_WORDS, set_bits};
use super::tape::Tape;
use crate::solver::theory::Repeat;

/// A safe prime of which 2 is a primitive root. At 57 bits, a tile's 64 products add up inside 128 bits.
const PRIME: u64 = 0x1b7_e151_628a_efdb;
const HALF: u64 = PRIME.div_ceil(2);
const HALF_TO_THE_TILE: u64 = power(HALF, TILE);

/// Plane `v` counts with this number to the power of `v`.
const PLANE_BASE: u64 = 0x0124_3f6a_8885_a308;

/// What an anchor's table of fingerprints weighs, and about the work of filling it.
pub const STEPS_BYTES: usize = 34 * TILE as usize;

/// What each word of a tile counts for.
const WORD_WEIGHTS: [u64; TILE_WORDS] = {
    let mut weights = [0; TILE_WORDS];
    let mut word = 0;
    while word < TILE_WORDS {
        weights[word] = power(2, 64 * word as u64);
        word += 1;
    }
    weights
};

const fn reduce(value: u128) -> u64 {
    (value % PRIME as u128) as u64
}

const fn times(a: u64, b: u64) -> u64 {
    reduce(a as u128 * b as u128)
}

const fn power(base: u64, exponent: u64) -> u64 {
    match exponent {
        0 => 1,
        _ if exponent % 2 == 1 => times(base, power(base, exponent - 1)),
        _ => power(times(base, base), exponent / 2),
    }
}

/// (a + b) mod `PRIME`, with no branch: a sum below the prime wraps round to a larger number.
fn plus(a: u64, b: u64) -> u64 {
    (a + b).min((a + b).wrapping_sub(PRIME))
}

struct Anchor {
    window: Tape,
    /// How far past the anchor's end each fingerprint was taken.
    steps: HashMap<u64, u16>,
}

/// Does nothing until its first anchor, so a short search does not pay for it.
#[derive(Clone)]
pub struct PeriodFinder {
    span: u64,
    /// What the window's last tile counts for.
    top_weight: u64,
    /// The end of the window that `fingerprint` and `digests` describe. It falls behind while there is no anchor.
    end: u64,
    fingerprint: u64,
    /// The fingerprint of each tile of the window by itself, oldest first.
    digests: VecDeque<u64>,
    anchor: Option<Arc<Anchor>>,
    /// An anchor is taken here or later.
    next_anchor: u64,
}

impl PeriodFinder {
    pub fn new(span: u64) -> Self {
        // The first anchor leaves out the first tile, where a short preperiod lies.
        let next_anchor = span + TILE;
        Self { span, top_weight: 0, end: 0, fingerprint: 0, digests: VecDeque::new(), anchor: None, next_anchor }
    }

    /// Whether it is time for a new anchor, when the tape ends at `end`.
    pub fn is_due(&self, end: u64) -> bool {
        end >= self.next_anchor
    }

    pub fn anchor_bytes(&self) -> usize {
        self.anchor.as_ref().map_or(0, |anchor| anchor.window.bytes() + STEPS_BYTES)
    }

    pub fn bytes(&self) -> usize {
        self.anchor_bytes() + 8 * self.digests.capacity()
    }

    /// Frees the finder's memory until the next anchor. Returns whether it had an anchor.
    pub fn drop_anchor(&mut self) -> bool {
        self.digests = VecDeque::new();
        self.anchor.take().is_some()
    }

    /// Catches up with the tape. It must be called after each block, before the tape can slide.
    ///
    /// `new_anchor` is the start of that block, if the window before it is to become the anchor.
    pub fn follow(&mut self, tape: &Tape, new_anchor: Option<u64>, work_per_tile: u64) -> Option<Repeat> {
        if let Some(start) = new_anchor {
            // The next anchor comes when the search has doubled, or later if anchors would otherwise take more than
            // a hundredth of its work.
            let gap = 100 * STEPS_BYTES as u64 / work_per_tile * TILE;
            self.next_anchor = start + gap.clamp(start, 7 * start);
            if self.anchor.is_none() {
                self.take_fingerprint(tape, start);
            }
            debug_assert_eq!(self.end, start, "a finder with an anchor has followed every block");
            if let Some(repeat) = self.take_anchor(tape) {
                return Some(repeat);
            }
        }
        while self.anchor.is_some() && self.end < tape.end() {
            self.pass_tile(tape);
            let step = self.anchor.as_ref().and_then(|anchor| anchor.steps.get(&self.fingerprint));
            if let Some(&step) = step
                && let Some(repeat) = self.prove(tape, self.end - u64::from(step))
            {
                return Some(repeat);
            }
        }
        None
    }

    /// Starts again from the window that ends at `end`.
    fn take_fingerprint(&mut self, tape: &Tape, end: u64) {
        self.top_weight = power(2, self.span - TILE);
        self.end = end - self.span;
        self.fingerprint = 0;
        self.digests = VecDeque::with_capacity((self.span / TILE) as usize);
        while self.end < end {
            self.pass_tile(tape);
        }
    }

    fn pass_tile(&mut self, tape: &Tape) {
        let entering = (0..tape.planes()).rev().fold(0, |digest, plane| {
            let products = tape.tile(plane, self.end).zip(&WORD_WEIGHTS).map(|(a, &b)| u128::from(a) * u128::from(b));
            reduce(products.sum::<u128>() + u128::from(digest) * u128::from(PLANE_BASE))
        });
        let is_full = self.digests.len() as u64 == self.span / TILE;
        let leaving = if is_full { self.digests.pop_front().unwrap_or(0) } else { 0 };
        self.digests.push_back(entering);
        let staying = u128::from(self.fingerprint + PRIME - leaving) * u128::from(HALF_TO_THE_TILE);
        self.fingerprint = reduce(staying + u128::from(entering) * u128::from(self.top_weight));
        self.end += TILE;
    }

    /// Rolls the fingerprint through the next tile one position at a time. A period below a tile shows up here.
    fn take_anchor(&mut self, tape: &Tape) -> Option<Repeat> {
        self.anchor = None;
        let mut changes = vec![0; TILE as usize];
        let mut weight = 1;
        let above_window = power(2, self.span);
        for plane in 0..tape.planes() {
            for (tile, change) in [(self.end - self.span, PRIME - weight), (self.end, times(weight, above_window))] {
                for (word, changes) in tape.tile(plane, tile).zip(changes.chunks_mut(64)) {
                    for bit in set_bits(word) {
                        changes[bit] = plus(changes[bit], change);
                    }
                }
            }
            weight = times(weight, PLANE_BASE);
        }
        // The first anchor of a small game mostly ends after a few steps.
        let mut steps = HashMap::with_capacity(if self.end < 8 * TILE { 64 } else { TILE as usize });
        let mut fingerprint = self.fingerprint;
        let mut short_period = None;
        for (step, change) in (0..).zip(changes) {
            if let Some(earlier) = steps.insert(fingerprint, step) {
                short_period = Some(step - earlier);
                break;
            }
            // The next window's fingerprint is (this one + change) / 2, modulo the prime.
            let sum = plus(fingerprint, change);
            fingerprint = sum / 2 + sum % 2 * HALF;
        }
        self.anchor = Some(Arc::new(Anchor { window: tape.window(self.end), steps }));
        self.prove(tape, self.end + u64::from(short_period?))
    }

    /// Compares the anchor with the window that ends at `end`.
    fn prove(&mut self, tape: &Tape, end: u64) -> Option<Repeat> {
        let anchor = self.anchor.take()?;
        let start = anchor.window.end();
        let mut words = (64..=self.span).step_by(64);
        if words.all(|back| anchor.window.differences(start - back, tape, end - back) == 0) {
            return Some(Repeat::new(start, end - start));
        }
        // Nearly always, the period began between the anchor and its baby step, so the next anchor will be inside it.
        self.next_anchor = self.end;
        None
    }
}
