//! Grows a tape, block by block.
//!
//! Outcomes are one plane of cold positions. Nim-values are layers of the same thing: the positions of value `v` are
//! the cold ones among those with no smaller value. When the layers would cost more than a table, [`Mex`] takes over.

use std::sync::Arc;

use super::kernel::{BLOCK_TILES, Plan, TILE_WORDS, Tile};
use super::mex::Mex;
use super::tape::Tape;
use super::{Backend, Kind, TILE};
use crate::solver::{Budget, MoveSet, Reason};

/// The most work in one block, unless a single tile costs more.
const BLOCK_WORK: u64 = 1 << 24;

pub enum Halt {
    Stopped(Reason),
    TooManyLayers,
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Stopped(reason)
    }
}

#[derive(Clone)]
enum Method {
    /// One plane: the cold positions.
    Cold,
    /// Plane `v` has the positions of nim-value `v`. Beyond `most` planes a table is quicker.
    Layers { most: usize },
    /// Plane `b` has bit `b` of the nim-values.
    Table(Mex),
}

#[derive(Clone)]
pub struct Sieve {
    moves: MoveSet,
    plan: Arc<Plan>,
    backend: Backend,
    method: Method,
    tape: Tape,
}

impl Sieve {
    pub fn new(moves: &MoveSet, kind: Kind, backend: Backend) -> Self {
        let plan = Arc::new(Plan::new(moves.as_slice()));
        let method = match kind {
            Kind::Outcomes => Method::Cold,
            // Half the table's cost, so that layers abandoned late have not wasted much.
            Kind::NimValues => Method::Layers { most: plan.layers_for(Mex::new(moves).work_per_position() * TILE / 2) },
        };
        Self { moves: moves.clone(), plan, backend, method, tape: Tape::new(moves.largest()) }
    }

    pub fn restart_as_table(&self) -> Self {
        self.with(Method::Table(Mex::new(&self.moves)), Tape::new(self.moves.largest()))
    }

    /// A copy with no more of the past than going on needs.
    pub fn snapshot(&self) -> Self {
        self.with(self.method.clone(), self.tape.window(self.tape.end()))
    }

    fn with(&self, method: Method, tape: Tape) -> Self {
        Self { moves: self.moves.clone(), plan: self.plan.clone(), backend: self.backend, method, tape }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn is_table(&self) -> bool {
        matches!(self.method, Method::Table(_))
    }

    /// The bytes that all snapshots share.
    pub fn plan_bytes(&self) -> usize {
        self.plan.bytes() + size_of_val(self.moves.as_slice())
    }

    pub fn bytes(&self) -> usize {
        self.tape.bytes() + if let Method::Table(mex) = &self.method { mex.bytes() } else { 0 }
    }

    pub fn snapshot_bytes(&self) -> usize {
        self.bytes() - self.tape.bytes() + self.tape.window_bytes()
    }

    pub fn work_per_tile(&self) -> u64 {
        match &self.method {
            Method::Table(mex) => TILE * mex.work_per_position(),
            _ => self.tape.planes().max(1) as u64 * self.plan.work_per_tile(self.tape.planes()),
        }
    }

    /// The value at a position that the tape holds.
    pub fn value(&self, position: u64) -> u32 {
        let mut set = (0..self.tape.planes()).filter(|&plane| self.tape.bit(plane, position));
        match self.method {
            Method::Cold | Method::Layers { .. } => set.next().map_or(1, |plane| plane as u32),
            Method::Table(_) => set.map(|plane| 1 << plane).sum(),
        }
    }

    pub fn has_value(&self, position: u64, value: u32) -> bool {
        match self.method {
            Method::Layers { .. } => self.tape.bit(value as usize, position),
            Method::Cold | Method::Table(_) => self.value(position) == value,
        }
    }

    /// Writes one more block toward `target`, while the search holds `beside` other bytes.
    ///
    /// Blocks start small and grow, so that a short period is seen soon. A stop leaves the tape's end where it was.
    pub fn advance(&mut self, target: u64, beside: usize, budget: &mut Budget) -> Result<(), Halt> {
        let end = self.tape.end();
        let affordable = if self.is_table() { 1 } else { BLOCK_WORK.min(budget.work()) / self.work_per_tile() };
        let tiles = affordable.min(end / TILE / 4).min((target - end) / TILE + 1).clamp(1, BLOCK_TILES);
        budget.allocate(beside + self.bytes(), self.tape.planes() * self.tape.growth(tiles))?;
        self.tape.make_room(tiles);

        match &mut self.method {
            Method::Table(mex) => return Ok(mex.write_tile(&mut self.tape, beside, budget)?),
            Method::Cold => self.write(0, &mut vec![[0; TILE_WORDS]; tiles as usize], beside, budget)?,
            &mut Method::Layers { most } => {
                // A table holds some 64 bits a position, so it also saves memory over more layers than that.
                let most = most.min((budget.memory() / 2 / self.tape.full_capacity()).max(64));
                self.write_layers(tiles as usize, most, beside, budget)?;
            }
        }
        self.tape.commit(tiles);
        Ok(())
    }

    fn write_layers(&mut self, tiles: usize, most: usize, beside: usize, budget: &mut Budget) -> Result<(), Halt> {
        let mut taken = vec![[0; TILE_WORDS]; tiles];
        let mut hot = taken.clone();
        let mut layer = 0;
        while layer < self.tape.planes() || taken.as_flattened().iter().any(|&word| word != u64::MAX) {
            if layer >= most.max(self.tape.planes()) {
                return Err(Halt::TooManyLayers);
            }
            hot.copy_from_slice(&taken);
            self.write(layer, &mut hot, beside, budget)?;
            for (taken, tile) in taken.iter_mut().zip((self.tape.end()..).step_by(TILE as usize)) {
                taken.iter_mut().zip(self.tape.tile(layer, tile)).for_each(|(taken, cold)| *taken |= cold);
            }
            layer += 1;
        }
        Ok(())
    }

    /// Sieves the next tiles of one plane, which may be a new one.
    fn write(&mut self, plane: usize, hot: &mut [Tile], beside: usize, budget: &mut Budget) -> Result<(), Reason> {
        if plane == self.tape.planes() {
            budget.allocate(beside + self.bytes(), self.tape.plane_bytes())?;
            self.tape.add_plane();
        }
        budget.spend(hot.len() as u64 * self.plan.work_per_tile(self.tape.planes()))?;
        let end = self.tape.end();
        let (plane, at) = self.tape.writable(plane);
        self.backend.sieve(&self.plan, plane, at, end, hot);
        Ok(())
    }

    /// Like [`advance`](Self::advance), over positions that a search has passed before.
    pub fn replay(&mut self, target: u64, beside: usize, budget: &mut Budget) -> Result<(), Reason> {
        self.advance(target, beside, budget).map_err(|halt| match halt {
            Halt::Stopped(reason) => reason,
            // The search had room for these layers, so this budget has less memory than it had.
            Halt::TooManyLayers => Reason::Memory,
        })
    }
}
