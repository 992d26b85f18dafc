//! Grows a tape, block by block, and takes in the game's moves as they come within reach.
//!
//! Outcomes are one plane of cold positions. Nim-values are layers of the same thing: the positions of value `v` are
//! the cold ones among those with no smaller value. Where the layers would cost more than a table, [`Mex`] fills the
//! tape instead.

use std::sync::Arc;

use super::kernel::{BLOCK_TILES, Block, Scratch, Sparse, TILE, TILE_WORDS, Tiers, Tile, set_bits};
use super::mex::Mex;
use super::tape::Tape;
use crate::solver::cache::Stored;
use crate::solver::cache::checkpoints::SlidingTable;
use crate::solver::games::stones::moves::{ActiveMoves, MoveRun, listed};
use crate::solver::theory::ValueKind;
use crate::solver::{Backend, Budget, Moves, Reason, cost};

/// The most work in one block, unless a single tile costs more.
const BLOCK_WORK: u64 = 1 << 24;

/// The kernel's moves have 32 bits. A window of a larger move would take more than 512 MiB.
pub const LARGEST_MOVE: u64 = u32::MAX as u64;

/// The memory for each move while tiers are made: in the list, in the new tiers, and in those that they replace.
pub const BYTES_A_MOVE: usize = 18;

/// Within this many tiles of its target, a search would save less by a period than looking for one costs.
pub const LAST_TILES: u64 = 8;

#[derive(PartialEq, Eq, Hash)]
pub struct SieveGame {
    pub moves: Moves,
    pub kind: ValueKind,
    /// Whether nim-values are worked out one position at a time, and not in layers.
    pub is_table: bool,
    pub backend: Backend,
}

#[derive(Clone)]
enum Encoding {
    /// One plane: the cold positions.
    Cold,
    /// Plane `v` has the positions of nim-value `v`. Beyond `most` planes a table is quicker.
    Layers { most: usize },
    /// Plane `b` has bit `b` of the nim-values.
    Table(Mex),
}

#[derive(Clone)]
pub struct Sieve {
    active: ActiveMoves,
    /// The moves taken in, sorted for the kernel. A table has none.
    tiers: Option<Arc<Tiers>>,
    scratch: Scratch,
    backend: Backend,
    encoding: Encoding,
    tape: Tape,
    /// Set once a step gives up, because reaching this position needs so many layers that a table is quicker.
    pub too_many_layers_at: Option<u64>,
    /// A snapshot goes over positions that layers have reached before, so it never gives them up.
    is_snapshot: bool,
}

impl Sieve {
    pub fn new(&SieveGame { ref moves, kind, is_table, backend }: &SieveGame) -> Self {
        let tape = Tape::new(moves.largest(), backend);
        let encoding = match kind {
            ValueKind::Outcomes => Encoding::Cold,
            ValueKind::NimValues if is_table => Encoding::Table(Mex::new(tape.span())),
            ValueKind::NimValues => Encoding::Layers { most: 0 },
        };
        Self {
            active: ActiveMoves::none_of(moves),
            tiers: None,
            scratch: Scratch::default(),
            backend,
            encoding,
            tape,
            too_many_layers_at: None,
            is_snapshot: false,
        }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn moves(&self) -> &Moves {
        self.active.all()
    }

    /// The moves that have been taken in, which include all that fit a position on the tape.
    pub fn runs(&self) -> &[MoveRun] {
        self.active.runs()
    }

    pub fn work_per_tile(&self) -> u64 {
        let planes = self.tape.planes().max(1);
        match &self.encoding {
            Encoding::Table(mex) => TILE * mex.work_per_position(),
            _ => planes as u64 * self.tiers.as_ref().map_or(1, |tiers| self.scratch.work_per_tile(tiers, planes)),
        }
    }

    /// The value at a position that the tape holds.
    pub fn value(&self, position: u64) -> u32 {
        debug_assert!((self.tape.start()..self.tape.end()).contains(&position));
        let mut set = (0..self.tape.planes()).filter(|&plane| self.tape.bit(plane, position));
        match self.encoding {
            Encoding::Cold | Encoding::Layers { .. } => set.next().map_or(1, |plane| plane as u32),
            Encoding::Table(_) => set.map(|plane| 1 << plane).sum(),
        }
    }

    /// The values of the word that starts at `position`.
    pub fn values_of_word(&self, position: u64) -> [u32; 64] {
        let is_table = matches!(self.encoding, Encoding::Table(_));
        let mut values = [u32::from(!is_table); 64];
        for plane in 0..self.tape.planes() {
            for bit in set_bits(self.tape.word(plane, position)) {
                values[bit] = if is_table { values[bit] | 1 << plane } else { plane as u32 };
            }
        }
        values
    }

    pub fn has_value(&self, position: u64, value: u32) -> bool {
        match self.encoding {
            Encoding::Layers { .. } => self.tape.bit(value as usize, position),
            Encoding::Cold | Encoding::Table(_) => self.value(position) == value,
        }
    }

    /// The part of the [`bytes`](Stored::bytes) that is given up whenever something else needs the memory.
    pub fn scratch_bytes(&self) -> usize {
        self.scratch.bytes()
    }

    /// The scratch gets the memory that would be left if the tape had grown as far as it will.
    fn prepare_scratch(&mut self, tile_count: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let Some(tiers) = &self.tiers else { return Ok(()) };
        let end = self.tape.end();
        let planes = self.tape.planes();
        let window = self.tape.end().min(self.tape.span());
        let growth = (planes * self.tape.capacity_for(target)).saturating_sub(self.tape.bytes());
        let budget = &mut budget.scope().with(growth);
        self.scratch.prepare(tiers, end, planes * tile_count as usize, budget)?;
        if matches!(self.encoding, Encoding::Cold) && planes == 1 {
            let (plane, at) = self.tape.writable(0);
            self.scratch.arrange_rows(tiers, &plane[at - (window / 8) as usize..at], end, target, budget)?;
        }
        Ok(())
    }

    /// Blocks start small and grow, so that a short period is seen soon.
    fn block_tiles(&self, to_target: u64, budget: &Budget) -> u64 {
        if let Encoding::Table(_) = self.encoding {
            return 1;
        }
        let affordable = BLOCK_WORK.min(budget.work_left()) / self.work_per_tile();
        let timely = if to_target <= LAST_TILES { to_target } else { self.tape.end().max(self.tape.span()) / TILE / 4 };
        affordable.min(timely).min(to_target).clamp(1, BLOCK_TILES)
    }

    /// Makes sure that every move up to `needed` is in use.
    fn take_in(&mut self, needed: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let Some(active) = self.active.widened(needed, target, LARGEST_MOVE, budget)? else { return Ok(()) };
        if let Encoding::Table(mex) = &mut self.encoding {
            mex.take_in(active.runs(), budget)?;
        } else {
            self.scratch = Scratch::default();
            let mut scope = budget.scope();
            scope.hold((active.count() as usize).saturating_mul(BYTES_A_MOVE))?;
            scope.spend(cost::DIVISION * active.count())?;
            let list = listed(active.runs());
            scope.hold(Sparse::bytes_for(&list).unwrap_or(0))?;
            let tiers = self.tiers.insert(Arc::new(Tiers::new(&list, self.backend)));
            if let Encoding::Layers { most } = &mut self.encoding {
                // Half the table's cost, so that layers abandoned late have not wasted much.
                *most = tiers.layers_for(Mex::work_for(active.runs()) * TILE / 2);
            }
        }
        self.active = active;
        Ok(())
    }

    fn write_block(&mut self, tile_count: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let room_for_tape = budget.memory() + self.tape.bytes();
        self.tape.make_room(tile_count, target, budget)?;
        self.prepare_scratch(tile_count, target, budget)?;
        match &mut self.encoding {
            Encoding::Table(mex) => mex.write_tile(&mut self.tape, budget)?,
            Encoding::Cold => self.write_plane(0, &mut vec![[0; TILE_WORDS]; tile_count as usize], budget)?,
            &mut Encoding::Layers { most } => {
                // A table holds some 64 bits a position, so it also saves memory over more layers than that.
                let most = most.min((room_for_tape / 2 / self.tape.capacity_for(target)).max(64));
                if !self.write_layers(tile_count as usize, if self.is_snapshot { usize::MAX } else { most }, budget)? {
                    self.too_many_layers_at = Some(target.min(self.end() + tile_count * TILE - 1));
                    return Ok(());
                }
            }
        }
        self.tape.commit(tile_count);
        Ok(())
    }

    /// Returns whether `most` layers were enough.
    fn write_layers(&mut self, tile_count: usize, most: usize, budget: &mut Budget) -> Result<bool, Reason> {
        let mut has_value = vec![[0; TILE_WORDS]; tile_count];
        let mut hot = has_value.clone();
        let mut layer = 0;
        while layer < self.tape.planes() || has_value.as_flattened().iter().any(|&word| word != u64::MAX) {
            if layer >= most.max(self.tape.planes()) {
                return Ok(false);
            }
            hot.copy_from_slice(&has_value);
            self.write_plane(layer, &mut hot, budget)?;
            for (words, tile) in has_value.iter_mut().zip((self.tape.end()..).step_by(TILE as usize)) {
                for (word, cold) in words.iter_mut().zip(self.tape.tile(layer, tile)) {
                    *word |= cold;
                }
            }
            layer += 1;
        }
        Ok(true)
    }

    /// Sieves the next tiles of one plane, which may be a new one.
    fn write_plane(&mut self, plane: usize, hot: &mut [Tile], budget: &mut Budget) -> Result<(), Reason> {
        if plane == self.tape.planes() {
            self.tape.add_plane(budget)?;
        }
        let tiers = self.tiers.as_ref().expect("moves were taken in");
        budget.spend(hot.len() as u64 * self.scratch.work_per_tile(tiers, self.tape.planes()))?;
        let end = self.tape.end();
        let (plane, at) = self.tape.writable(plane);
        self.backend.sieve(tiers, &mut self.scratch, Block { plane, at, position: end, hot });
        Ok(())
    }
}

impl SlidingTable for Sieve {
    fn end(&self) -> u64 {
        self.tape.end()
    }

    fn contains(&self, position: u64) -> bool {
        position < self.tape.end() && position.saturating_sub(self.tape.span()) >= self.tape.start()
    }

    fn window(&self) -> u64 {
        self.tape.span()
    }

    fn snapshot(&self) -> Self {
        Self {
            active: self.active.clone(),
            tiers: self.tiers.clone(),
            scratch: Scratch::default(),
            encoding: self.encoding.clone(),
            tape: self.tape.window(self.tape.end()),
            is_snapshot: true,
            ..*self
        }
    }

    fn snapshot_bytes(&self) -> usize {
        self.bytes() - self.scratch.bytes() - self.tape.bytes() + self.tape.window_bytes()
    }

    fn shared_bytes(&self) -> usize {
        self.active.bytes() + self.tiers.as_ref().map_or(0, |tiers| tiers.bytes())
    }

    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let end = self.tape.end();
        let shared_before = self.shared_bytes();
        debug_assert!(end <= target && end.is_multiple_of(TILE));
        let budget = &mut budget.scope().without(self.scratch.bytes());
        let to_target = (target - end) / TILE + 1;
        let block_last = end + to_target.min(BLOCK_TILES) * TILE - 1;
        let target_tile_last = target | (TILE - 1);
        self.take_in(block_last, target_tile_last, &mut budget.scope())?;
        budget.hold_existing(self.shared_bytes().saturating_sub(shared_before));
        self.write_block(self.block_tiles(to_target, budget), target, budget)
    }
}

impl Stored for Sieve {
    fn bytes(&self) -> usize {
        let mex = if let Encoding::Table(mex) = &self.encoding { mex.bytes() } else { 0 };
        size_of::<Self>() + self.tape.bytes() + self.scratch.bytes() + mex
    }

    fn drop_scratch(&mut self) {
        self.scratch = Scratch::default();
    }
}
