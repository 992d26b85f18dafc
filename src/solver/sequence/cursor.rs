//! Reads a sequence anywhere below its frontier.

use std::sync::Arc;

use super::sieve::Sieve;
use super::{Cycle, Sequence, TILE};
use crate::solver::cache::Search;
use crate::solver::{Budget, Reason};

pub struct Cursor {
    sequence: Arc<Sequence>,
    /// The memory that a replay has beside it.
    held: usize,
    replay: Option<Box<Sieve>>,
}

/// The values at a position, and at every position one move below it.
pub struct View<'a> {
    sieve: &'a Sieve,
    /// A period that fits on the tape, by which earlier positions are carried onto it.
    period: Option<u64>,
}

impl Cursor {
    pub fn new(sequence: Arc<Sequence>, held: usize) -> Self {
        Self { sequence, held, replay: None }
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.sequence.cycle
    }

    #[inline]
    pub fn seek(&mut self, position: u64, budget: &mut Budget) -> Result<View<'_>, Reason> {
        let (sieve, tape) = (&self.sequence.sieve, self.sequence.sieve.tape());
        if holds(sieve, position) {
            return Ok(View { sieve, period: None });
        }
        match self.sequence.cycle {
            Some(cycle) if position >= cycle.start && cycle.length <= tape.end() - tape.start() => {
                Ok(View { sieve, period: Some(cycle.length) })
            }
            _ => {
                Ok(View { sieve: replay(&self.sequence, &mut self.replay, position, self.held, budget)?, period: None })
            }
        }
    }
}

impl View<'_> {
    pub fn value(&self, position: u64) -> u32 {
        self.sieve.value(self.on_tape(position))
    }

    pub fn has_value(&self, position: u64, value: u32) -> bool {
        self.sieve.has_value(self.on_tape(position), value)
    }

    pub fn work_per_value(&self) -> u64 {
        30 + 2 * self.sieve.tape().planes() as u64
    }

    fn on_tape(&self, position: u64) -> u64 {
        let behind = self.sieve.tape().start().saturating_sub(position);
        self.period.map_or(position, |period| position + behind.next_multiple_of(period))
    }
}

/// Whether the tape has `position` and the window below it.
fn holds(sieve: &Sieve, position: u64) -> bool {
    let tape = sieve.tape();
    position < tape.end() && position.saturating_sub(tape.span()) >= tape.start()
}

/// Brings `slot` to hold `position`, from where it stands or from a checkpoint, whichever is nearer.
fn replay<'a>(
    sequence: &Sequence,
    slot: &'a mut Option<Box<Sieve>>,
    position: u64,
    beside: usize,
    budget: &mut Budget,
) -> Result<&'a Sieve, Reason> {
    let is_near = |sieve: &Sieve| {
        holds(sieve, position)
            || (sequence.checkpoints.before(position).tape().end()..=position).contains(&sieve.tape().end())
    };
    let sieve = match slot.take().filter(|sieve| is_near(sieve)) {
        Some(sieve) => slot.insert(sieve),
        None => {
            let checkpoint = sequence.checkpoints.before(position);
            budget.allocate(beside, checkpoint.bytes())?;
            slot.insert(Box::new(checkpoint.clone()))
        }
    };
    while sieve.tape().end() <= position {
        sieve.replay(position, beside, budget)?;
    }
    Ok(sieve)
}

/// One more than the last position whose value differs from the one a period above it.
///
/// Two replays run in step, a period apart. After a whole window with no difference there can be no other.
pub fn preperiod(sequence: &Sequence, cycle: Cycle, budget: &mut Budget) -> Result<u64, Reason> {
    let span = sequence.sieve.tape().span();
    let (mut low, mut high) = (None, None);
    let (mut tile, mut preperiod) = (0, 0);
    while tile < preperiod + span && tile < cycle.start {
        let low = replay(sequence, &mut low, tile + TILE - 1, sequence.bytes(), budget)?;
        let high = replay(sequence, &mut high, tile + cycle.length + TILE - 1, sequence.bytes() + low.bytes(), budget)?;
        for position in (tile..tile + TILE).step_by(64) {
            let differences = low.tape().differences(position, high.tape(), position + cycle.length);
            if differences != 0 {
                preperiod = position + 64 - u64::from(differences.leading_zeros());
            }
        }
        tile += TILE;
    }
    Ok(preperiod)
}
