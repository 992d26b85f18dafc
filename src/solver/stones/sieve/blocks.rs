//! Grows a tape, block by block, and takes in the game's moves as they come within reach.
//!
//! Outcomes are one plane of cold positions. Nim-values are layers of the same thing: the positions of value `v` are
//! the cold ones among those with no smaller value. Where the layers would cost more than a table, [`Mex`] fills the
//! tape instead.

use std::sync::Arc;

use super::counts::Counts;
use super::kernel::{BLOCK_TILES, Block, Plan, Shortcuts, Sparse, TILE, TILE_WORDS, Tile, set_bits};
use super::mex::Mex;
use super::search::SieveGame;
use super::tape::Tape;
use crate::solver::search::checkpoints::SlidingTable;
use crate::solver::stones::moves::{ActiveMoves, Run};
use crate::solver::stones::searched::ValueKind;
use crate::solver::{Backend, Budget, Moves, Reason, cost};

/// The most work in one block, unless a single tile costs more.
const BLOCK_WORK: u64 = 1 << 24;

/// The kernel's moves have 32 bits. A window of a larger move would take more than 512 MiB.
pub const LARGEST_MOVE: u64 = u32::MAX as u64;

/// What a move takes while a plan is made: in the list, in the plan, and in the plan that it replaces.
pub const BYTES_A_MOVE: usize = 18;

/// Within this many tiles of its target, a search would save less by a period than looking for one costs.
pub const LAST_TILES: u64 = 8;

#[derive(Clone)]
enum Encoding {
    /// One plane: the cold positions. They may be counted.
    Cold { counts: Option<Counts> },
    /// Plane `v` has the positions of nim-value `v`. Beyond `most` planes a table is quicker.
    Layers { most: usize },
    /// Plane `b` has bit `b` of the nim-values.
    Table(Mex),
}

#[derive(Clone)]
pub struct Sieve {
    active: ActiveMoves,
    /// The moves taken in, sorted for the kernel. A table has none.
    plan: Option<Arc<Plan>>,
    shortcuts: Shortcuts,
    backend: Backend,
    encoding: Encoding,
    tape: Tape,
}

impl Sieve {
    pub fn new(&SieveGame { ref moves, kind, is_table, backend }: &SieveGame) -> Self {
        let tape = Tape::new(moves.largest());
        let encoding = match kind {
            ValueKind::Outcomes => Encoding::Cold { counts: None },
            ValueKind::CountedOutcomes => Encoding::Cold { counts: Some(Counts::default()) },
            ValueKind::NimValues if is_table => Encoding::Table(Mex::new(tape.span())),
            ValueKind::NimValues => Encoding::Layers { most: 0 },
        };
        Self {
            active: ActiveMoves::none_of(moves),
            plan: None,
            shortcuts: Shortcuts::default(),
            backend,
            encoding,
            tape,
        }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn moves(&self) -> &Moves {
        self.active.all()
    }

    /// The moves that have been taken in, which include all that fit a position on the tape.
    pub fn runs(&self) -> &[Run] {
        self.active.runs()
    }

    /// The bytes that snapshots share, so that they count once for a table and all its checkpoints.
    pub fn shared_bytes(&self) -> usize {
        self.active.bytes() + self.plan.as_ref().map_or(0, |plan| plan.bytes())
    }

    pub fn work_per_tile(&self) -> u64 {
        let planes = self.tape.planes().max(1);
        match &self.encoding {
            Encoding::Table(mex) => TILE * mex.work_per_position(),
            _ => planes as u64 * self.plan.as_ref().map_or(1, |plan| self.shortcuts.work_per_tile(plan, planes)),
        }
    }

    /// The value at a position that the tape holds.
    pub fn value(&self, position: u64) -> u32 {
        debug_assert!((self.tape.start()..self.tape.end()).contains(&position));
        let mut set = (0..self.tape.planes()).filter(|&plane| self.tape.bit(plane, position));
        match self.encoding {
            Encoding::Cold { .. } | Encoding::Layers { .. } => set.next().map_or(1, |plane| plane as u32),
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
            Encoding::Cold { .. } | Encoding::Table(_) => self.value(position) == value,
        }
    }

    pub fn counts(&self) -> Option<&Counts> {
        if let Encoding::Cold { counts } = &self.encoding { counts.as_ref() } else { None }
    }

    /// Like [`advance`](SlidingTable::advance), but writes nothing if that takes more layers than they are worth. It
    /// then returns the end of the block that it tried.
    pub fn advance_if_worthwhile(&mut self, target: u64, budget: &mut Budget) -> Result<Option<u64>, Reason> {
        self.write_block(target, true, budget)
    }

    /// The part of the [`bytes`](SlidingTable::bytes) that is given up whenever something else needs the memory.
    pub fn shortcut_bytes(&self) -> usize {
        self.shortcuts.bytes()
    }

    fn write_block(&mut self, target: u64, may_give_up: bool, budget: &mut Budget) -> Result<Option<u64>, Reason> {
        match self.try_block(target, may_give_up, budget) {
            Err(Reason::Memory) if self.shortcut_bytes() > 0 => {
                self.drop_scratch();
                self.try_block(target, may_give_up, budget)
            }
            result => result,
        }
    }

    fn try_block(&mut self, target: u64, may_give_up: bool, budget: &mut Budget) -> Result<Option<u64>, Reason> {
        let end = self.tape.end();
        debug_assert!(end <= target && end.is_multiple_of(TILE));
        let to_target = (target - end) / TILE + 1;
        self.take_in(end + to_target.min(BLOCK_TILES) * TILE - 1, target | (TILE - 1), budget)?;
        budget.while_holding(self.shared_bytes(), |budget| {
            let tiles = self.block_tiles(to_target, budget);
            let growth = self.tape.growth(tiles, target);
            budget.charge_more_memory(self.bytes(), self.tape.planes() * growth)?;
            self.tape.make_room(tiles, growth);
            self.prepare_shortcuts(tiles, target, budget)?;
            match &mut self.encoding {
                Encoding::Table(mex) => return mex.write_tile(&mut self.tape, budget).map(|()| None),
                Encoding::Cold { .. } => self.write_plane(0, &mut vec![[0; TILE_WORDS]; tiles as usize], budget)?,
                &mut Encoding::Layers { most } => {
                    // A table holds some 64 bits a position, so it also saves memory over more layers than that.
                    let most = most.min((budget.memory() / 2 / self.tape.capacity_for(target)).max(64));
                    if !self.write_layers(tiles as usize, if may_give_up { most } else { usize::MAX }, budget)? {
                        return Ok(Some(end + tiles * TILE));
                    }
                }
            }
            self.tape.commit(tiles);
            if let Encoding::Cold { counts: Some(counts) } = &mut self.encoding {
                counts.add_block(&self.tape, end);
            }
            Ok(None)
        })
    }

    /// The shortcuts get the memory that would be left if the tape had grown as far as it will.
    fn prepare_shortcuts(&mut self, tiles: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let Some(plan) = &self.plan else { return Ok(()) };
        let (end, planes, window) = (self.tape.end(), self.tape.planes(), self.tape.end().min(self.tape.span()));
        let tape_bytes = self.tape.bytes().max(planes * self.tape.capacity_for(target));
        budget.while_holding(size_of::<Self>() + tape_bytes, |budget| {
            self.shortcuts.prepare(plan, end, planes * tiles as usize, budget)?;
            if let (Encoding::Cold { .. }, 1) = (&self.encoding, planes) {
                let (plane, at) = self.tape.writable(0);
                self.shortcuts.fold(plan, &plane[at - (window / 8) as usize..at], end, target, budget)?;
            }
            Ok(())
        })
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
        let held = self.bytes();
        let Some(active) =
            budget.while_holding(held, |budget| self.active.widened(needed, target, LARGEST_MOVE, budget))?
        else {
            return Ok(());
        };
        if let Encoding::Table(mex) = &mut self.encoding {
            budget.while_holding(self.tape.bytes() + active.bytes(), |budget| mex.take_in(active.runs(), budget))?;
        } else {
            let count = active.count();
            budget.charge_more_memory(held + active.bytes(), (count as usize).saturating_mul(BYTES_A_MOVE))?;
            budget.spend(cost::DIVISION * count)?;
            let mut list = Vec::with_capacity(count as usize);
            active.runs().iter().for_each(|run| list.extend(run.first as u32..=run.last as u32));
            budget.charge_more_memory(held + active.bytes(), Sparse::bytes_for(&list).unwrap_or(0))?;
            self.shortcuts = Shortcuts::default();
            let plan = self.plan.insert(Arc::new(Plan::new(&list)));
            if let Encoding::Layers { most } = &mut self.encoding {
                // Half the table's cost, so that layers abandoned late have not wasted much.
                *most = plan.layers_for(Mex::work_for(active.runs()) * TILE / 2);
            }
        }
        self.active = active;
        Ok(())
    }

    /// Returns whether `most` layers were enough.
    fn write_layers(&mut self, tiles: usize, most: usize, budget: &mut Budget) -> Result<bool, Reason> {
        let mut has_value = vec![[0; TILE_WORDS]; tiles];
        let mut hot = has_value.clone();
        let mut layer = 0;
        while layer < self.tape.planes() || has_value.as_flattened().iter().any(|&word| word != u64::MAX) {
            if layer >= most.max(self.tape.planes()) {
                return Ok(false);
            }
            hot.copy_from_slice(&has_value);
            self.write_plane(layer, &mut hot, budget)?;
            for (words, tile) in has_value.iter_mut().zip((self.tape.end()..).step_by(TILE as usize)) {
                words.iter_mut().zip(self.tape.tile(layer, tile)).for_each(|(word, cold)| *word |= cold);
            }
            layer += 1;
        }
        Ok(true)
    }

    /// Sieves the next tiles of one plane, which may be a new one.
    fn write_plane(&mut self, plane: usize, hot: &mut [Tile], budget: &mut Budget) -> Result<(), Reason> {
        if plane == self.tape.planes() {
            budget.charge_more_memory(self.bytes(), self.tape.plane_bytes())?;
            self.tape.add_plane();
        }
        let plan = self.plan.as_ref().expect("moves were taken in");
        budget.spend(hot.len() as u64 * self.shortcuts.work_per_tile(plan, self.tape.planes()))?;
        let end = self.tape.end();
        let (plane, at) = self.tape.writable(plane);
        self.backend.sieve(plan, &mut self.shortcuts, Block { plane, at, position: end, hot });
        Ok(())
    }
}

impl SlidingTable for Sieve {
    fn end(&self) -> u64 {
        self.tape.end()
    }

    fn holds(&self, position: u64) -> bool {
        position < self.tape.end() && position.saturating_sub(self.tape.span()) >= self.tape.start()
    }

    fn window(&self) -> u64 {
        self.tape.span()
    }

    fn bytes(&self) -> usize {
        let mex = if let Encoding::Table(mex) = &self.encoding { mex.bytes() } else { 0 };
        size_of::<Self>() + self.tape.bytes() + self.shortcuts.bytes() + mex + self.counts().map_or(0, Counts::bytes)
    }

    fn snapshot(&self) -> Self {
        let (active, plan, encoding) = (self.active.clone(), self.plan.clone(), self.encoding.clone());
        Self {
            active,
            plan,
            shortcuts: Shortcuts::default(),
            backend: self.backend,
            encoding,
            tape: self.tape.window(self.tape.end()),
        }
    }

    fn snapshot_bytes(&self) -> usize {
        self.bytes() - self.shortcuts.bytes() - self.tape.bytes() + self.tape.window_bytes()
    }

    fn drop_scratch(&mut self) {
        self.shortcuts = Shortcuts::default();
    }

    fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        self.write_block(target, false, budget).map(drop)
    }
}
