//! The tier for the longest moves, when cold positions crowd into a few classes modulo some number.
//!
//! Of the cold positions of the squares, 99 in 100 lie in a third of the classes modulo 65. So arrange the positions in
//! one row of bits for each class. A move then takes a row to another row with a shift, as it does on a plane,
//! and most of the work falls away:
//!
//! - Only *common* classes get a row to read from. The few *rare* cold positions each mark forward, bit by bit.
//! - A tile of a class with no cold positions is all hot after a small share of the moves, and skips the rest.
//!
//! Marks are made a *round* at a time: a few tiles of every row, by the moves that are at least as long as the round.
//! The modulus is found by counting, and a poor choice can only cost time.

use std::cmp::Reverse;

use super::bits::{BLOCK_TILES, TILE, TILE_BYTES, TILE_WORDS, Tile, for_each_set_bit, set_bits, words_other_than};
use super::shifts::Shifts;
use super::tiers::Tiers;
use crate::solver::{Budget, Reason, cost};

/// The moduli tried are above half of this. Each smaller one has a multiple among them, which does as well.
const LARGEST_MODULUS: usize = 96;

/// Two cold positions must be this many times likelier to share a class than they would be by chance.
const LEAST_CROWDING: usize = 3;

/// How many of the latest cold positions choose the modulus.
const SAMPLE: usize = 1024;

/// The work of trying each modulus on that sample.
const WORK_TO_CHOOSE: u64 = 400 * cost::SET_UP;

/// A class is common if one in this many of its positions is cold. Below that, marking forward is quicker.
const COMMON: u64 = 1500;

/// Rows pay only if they take this many moves off the other tiers.
const FEWEST_MOVES: usize = 384;

/// About one move in this many is left to the other tiers. Leaving more makes a round longer, so that it reads memory
/// in longer runs.
const SHARE_LEFT_TO_TIERS: usize = 12;

/// How many neighbouring moves mark all the tiles of a row together, so that what they read stays in the cache.
const BUNDLE: usize = 128;

/// What a move weighs, at most: it is in one list, and twice among the shifts, which have room to grow.
const BYTES_A_MOVE: usize = 40;

pub struct ClassRows {
    modulus: usize,
    /// The positions in a round, which is also the shortest move taken.
    round: u64,
    /// The moves taken.
    moves: Vec<u32>,
    /// The same moves as shifts from one row to another, in bundles, at the index `modulus + to − from`.
    shifts: Vec<Vec<Shifts>>,
    /// The cold bits of each class, with an empty row for a rare one. See [`place`](Self::place).
    rows: Vec<Vec<u8>>,
    /// The position of the first bit of row 0. It lies below the window, and may lie below position 0.
    origin: i64,
    /// The common classes, the fullest first.
    common: Vec<usize>,
    /// Each rare cold position, and the index of the first move that it has yet to make.
    rare: Vec<(u64, usize)>,
    /// The rows and `rare` hold the cold positions below this one.
    copied: u64,
    /// What the moves make hot in the round that ends at `end`.
    marks: Vec<Tile>,
    end: u64,
    /// The rows have no room for a round that starts here or later.
    expiry: u64,
    /// How many times a move marked a tile in the last round.
    tiles_marked: u64,
    bytes: usize,
}

impl ClassRows {
    /// Arranges the `window` of cold bits that ends at `position` in rows, to serve until `expiry`. `None` if that
    /// would save little, or would take more than the budget's memory.
    pub fn new(
        tiers: &Tiers,
        window: &[u8],
        position: u64,
        expiry: u64,
        budget: &mut Budget,
    ) -> Result<Option<Box<Self>>, Reason> {
        let count = |bytes| tiers.far.within(bytes).count();
        let fitting = count(0..window.len());
        let move_bytes = BYTES_A_MOVE * count(0..usize::MAX);
        let long_moves = count((LARGEST_MODULUS * TILE_BYTES).min(window.len())..window.len());
        if long_moves < FEWEST_MOVES
            || move_bytes > budget.memory()
            || !is_affordable(WORK_TO_CHOOSE + 2 * cost::CYCLE * window.len() as u64, budget)
        {
            return Ok(None);
        }
        budget.spend(WORK_TO_CHOOSE)?;
        let Some(modulus) = best_modulus(window) else { return Ok(None) };
        budget.spend(cost::CYCLE * window.len() as u64)?;

        let mut moves = Vec::from_iter(tiers.far.all());
        moves.sort_unstable();
        let window_bits = 8 * window.len() as u64;
        let least_round = modulus as u64 * TILE;
        let round = least_round * (u64::from(moves[fitting / SHARE_LEFT_TO_TIERS]) / least_round).clamp(1, BLOCK_TILES);
        moves.retain(|&k| u64::from(k) >= round);
        // Zeros lie below the window, for the moves that fit the end of a round but not its start.
        let origin = position as i64 - ((window_bits + round).next_multiple_of(least_round) + least_round) as i64;

        let start = position - window_bits;
        let mut counts = vec![0; modulus];
        let first_class = ((start as i64 - origin) % modulus as i64) as usize;
        for_each_set_bit(window, |bit| counts[(first_class + bit) % modulus] += 1);
        let is_common = |class: usize| (counts[class] * modulus) as u64 * COMMON >= window_bits;
        let mut common = Vec::from_iter((0..modulus).filter(|&class| is_common(class)));
        common.sort_by_key(|&class| Reverse(counts[class]));
        let rare = (0..modulus).filter(|&class| !is_common(class)).map(|class| counts[class]).sum::<usize>();

        let row_bytes = ((expiry as i64 - origin) / modulus as i64 / 8) as usize + 1;
        let most_rare = 3 * rare + 4 * SAMPLE;
        let round_tiles = (round / TILE) as usize;
        let bytes =
            common.len() * row_bytes + most_rare * size_of::<(u64, usize)>() + round_tiles * TILE_BYTES + move_bytes;
        // With fewer cold positions than moves, the sparse method is quicker.
        let is_sparse = tiers.sparse.is_some() && counts.iter().sum::<usize>() < fitting;
        if is_sparse || !pay_if_affordable(bytes, budget)? {
            return Ok(None);
        }
        Ok(Some(Box::new(Self {
            modulus,
            round,
            shifts: shifts_between_rows(&moves, modulus),
            moves,
            rows: (0..modulus).map(|class| vec![0; if is_common(class) { row_bytes } else { 0 }]).collect(),
            origin,
            common,
            rare: Vec::with_capacity(most_rare),
            copied: start,
            marks: vec![[0; TILE_WORDS]; round_tiles],
            end: position,
            expiry,
            tiles_marked: (round_tiles * fitting / LEAST_CROWDING) as u64,
            bytes,
        })))
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn shortest_move(&self) -> u64 {
        self.round
    }

    pub fn move_count(&self) -> u64 {
        self.moves.len() as u64
    }

    /// The work of the last round, spread over its tiles.
    pub fn work_per_tile(&self) -> u64 {
        cost::DIVISION * self.tiles_marked / self.marks.len() as u64
    }

    /// The row of a position, and its bit in that row.
    #[inline(always)]
    fn place(&self, position: u64) -> (usize, usize) {
        let offset = (position as i64 - self.origin) as u64;
        let modulus = self.modulus as u64;
        ((offset % modulus) as usize, (offset / modulus) as usize)
    }

    /// ORs marks into the first tiles of `hot`, up to the end of a round, and returns how many tiles that is. There
    /// is no result if this can no longer serve. `past` is the cold bits that end at `position`.
    #[inline(always)]
    pub fn mark<const STRIP: usize>(&mut self, past: &[u8], position: u64, hot: &mut [Tile]) -> Option<usize> {
        if position == self.end && position < self.expiry {
            if !self.copy(past) {
                return None;
            }
            self.mark_from_rows::<STRIP>();
            self.mark_from_rare();
            self.end += self.round;
        }
        let left = (self.end.checked_sub(position)? / TILE) as usize;
        if left == 0 {
            return None;
        }
        let marks = &self.marks[self.marks.len().checked_sub(left)?..];
        hot.as_flattened_mut().iter_mut().zip(marks.as_flattened()).for_each(|(hot, marks)| *hot |= marks);
        Some(left.min(hot.len()))
    }

    /// Takes in the cold positions found since the last round. Returns false if the rare ones have become too many.
    #[inline(always)]
    fn copy(&mut self, past: &[u8]) -> bool {
        let mut has_room = true;
        for_each_set_bit(&past[past.len() - ((self.end - self.copied) / 8) as usize..], |bit| {
            let cold = self.copied + bit as u64;
            let (class, column) = self.place(cold);
            if let Some(byte) = self.rows[class].get_mut(column / 8) {
                *byte |= 1 << (column % 8);
            } else if self.rare.len() < self.rare.capacity() {
                self.rare.push((cold, self.moves.partition_point(|&k| cold + u64::from(k) < self.end)));
            } else {
                has_room = false;
            }
        });
        self.copied = self.end;
        has_room
    }

    #[inline(always)]
    fn mark_from_rows<const STRIP: usize>(&mut self) {
        let at = self.place(self.end).1 / 8;
        let mut hot = vec![[0; TILE_WORDS]; self.marks.len() / self.modulus];
        self.marks.fill([u64::MAX; TILE_WORDS]);
        self.tiles_marked = 0;
        for to in 0..self.modulus {
            hot.fill([0; TILE_WORDS]);
            // A bit for each tile of the row that still has an unmarked position.
            let mut open = (1 << hot.len()) - 1;
            'rows: for &from in &self.common {
                // The longest moves go first, since they reach the lowest positions, where most are cold.
                for bundle in self.shifts[self.modulus + to - from].iter().rev() {
                    let bundle = bundle.within(0..at);
                    if bundle.count() == 0 {
                        continue;
                    }
                    let mut carry = 0;
                    let mut carried_to = usize::MAX;
                    for tile in set_bits(open) {
                        if tile != carried_to {
                            carry = bundle.carry(&self.rows[from], at + tile * TILE_BYTES);
                        }
                        bundle.mark::<STRIP>(&self.rows[from], at + tile * TILE_BYTES, &mut carry, &mut hot[tile]);
                        carried_to = tile + 1;
                        open ^= u64::from(is_all_hot(&hot[tile])) << tile;
                        self.tiles_marked += bundle.count() as u64;
                    }
                    if open == 0 {
                        break 'rows;
                    }
                }
            }
            // Few positions are left unmarked, so they are copied out of the row one by one.
            let marks = self.marks.as_flattened_mut();
            for tile in set_bits(open) {
                for index in set_bits(words_other_than(u64::MAX, &hot[tile])) {
                    for bit in set_bits(!hot[tile][index]) {
                        let unmarked = (64 * (tile * TILE_WORDS + index) + bit) * self.modulus + to;
                        marks[unmarked / 64] &= !(1 << (unmarked % 64));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn mark_from_rare(&mut self) {
        let marks = self.marks.as_flattened_mut();
        for (cold, next) in &mut self.rare {
            let mut index = *next;
            while let Some(&k) = self.moves.get(index)
                && let hot = (*cold + u64::from(k) - self.end) as usize
                && let Some(word) = marks.get_mut(hot / 64)
            {
                *word |= 1 << (hot % 64);
                index += 1;
            }
            *next = index;
        }
    }
}

/// A search that is stopped loses its scratch, so most of a budget must go on work that lasts.
fn is_affordable(work: u64, budget: &Budget) -> bool {
    work <= budget.work_left() / 2
}

/// Pays for the `bytes` of some scratch, if the budget can spare them. Returns whether it could.
pub fn pay_if_affordable(bytes: usize, budget: &mut Budget) -> Result<bool, Reason> {
    if bytes > budget.memory() || !is_affordable(cost::CYCLE * bytes as u64, budget) {
        return Ok(false);
    }
    budget.hold(bytes)?;
    Ok(true)
}

#[inline(always)]
fn is_all_hot(tile: &Tile) -> bool {
    let mut all = u64::MAX;
    for word in tile {
        all &= word;
    }
    all == u64::MAX
}

/// The modulus by which the latest cold positions are most crowded, if they are crowded enough.
fn best_modulus(window: &[u8]) -> Option<usize> {
    let mut sample = Vec::new();
    let latest = &window[window.len().saturating_sub(SAMPLE * TILE_BYTES)..];
    for (tile, bytes) in latest.chunks(TILE_BYTES).enumerate().rev() {
        for_each_set_bit(bytes, |bit| sample.push((tile * TILE as usize + bit) as u32));
        if sample.len() >= SAMPLE {
            break;
        }
    }
    // The pairs of the sample that share a class, times the modulus. By chance alone, this is about all the pairs.
    let crowding = |modulus: usize| {
        let mut counts = [0; LARGEST_MODULUS];
        for cold in &sample {
            counts[(cold % modulus as u32) as usize] += 1;
        }
        modulus as u64 * counts.iter().map(|count: &u64| count * count - count).sum::<u64>()
    };
    let (crowding, best) =
        (LARGEST_MODULUS / 2 + 1..=LARGEST_MODULUS).map(|modulus| (crowding(modulus), modulus)).max()?;
    (sample.len() >= SAMPLE && crowding >= (LEAST_CROWDING * sample.len().pow(2)) as u64).then_some(best)
}

fn shifts_between_rows(moves: &[u32], modulus: usize) -> Vec<Vec<Shifts>> {
    let mut shifts = vec![Vec::new(); 2 * modulus];
    for &k in moves {
        let columns = k / modulus as u32;
        let classes = k as usize % modulus;
        shifts[modulus + classes].push(columns);
        // A move that passes the last class lands in a lower one, a column further on.
        shifts[classes].push(columns + 1);
    }
    shifts.iter().map(|shifts| shifts.chunks(BUNDLE).map(Shifts::new).collect()).collect()
}
