//! The recent past of a sequence, as planes of one bit a position.

use super::kernel::{BLOCK_TILES, TILE};
use crate::solver::{Backend, Budget, Reason};

/// Zeros before position 0, where a move that does not fit lands. They never mark anything.
pub const LEAD: u64 = 2 * TILE;

/// Bytes after the last position, so that a word can be read at any bit.
pub const TAIL: usize = 16;

/// Holds at least the last window of positions, and slides forward when it is full.
///
/// Inside, `LEAD` is added to every position, so that the zeros before position 0 need no negative numbers.
#[derive(Clone)]
pub struct Tape {
    /// Little-endian bits, all of length `capacity + TAIL`.
    planes: Vec<Vec<u8>>,
    capacity: usize,
    /// The position of the planes' first bit, plus `LEAD`.
    first: u64,
    end: u64,
    span: u64,
    /// How many of the positions that it has let go were set in plane 0.
    dropped_count: u64,
    backend: Backend,
}

impl Tape {
    /// A game with no largest move has a window longer than any search, so its tape never slides.
    pub fn new(largest_move: Option<u64>, backend: Backend) -> Self {
        let span = largest_move.unwrap_or(u64::MAX).min(1 << 60).next_multiple_of(TILE);
        Self { planes: Vec::new(), capacity: (LEAD / 8) as usize, first: 0, end: 0, span, dropped_count: 0, backend }
    }

    /// The length of a window: the largest move, in whole tiles. A window decides all that follows it.
    pub fn span(&self) -> u64 {
        self.span
    }

    /// The first position held.
    pub fn start(&self) -> u64 {
        self.first.saturating_sub(LEAD)
    }

    /// The first position not yet written.
    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn planes(&self) -> usize {
        self.planes.len()
    }

    fn plane_bytes(&self) -> usize {
        self.capacity + TAIL
    }

    pub fn bytes(&self) -> usize {
        self.planes() * self.plane_bytes()
    }

    /// What a copy of the last window weighs.
    pub fn window_bytes(&self) -> usize {
        self.planes() * (self.kept().min(self.index(self.end)) + TAIL)
    }

    /// The bytes of a plane that outlive a slide: a window, and two tiles for the period finder.
    fn kept(&self) -> usize {
        ((self.span + 2 * TILE) / 8).min(usize::MAX as u64 / 4) as usize
    }

    /// The size at which a plane slides instead of growing. Slack spares copying, and costs memory.
    fn full_capacity(&self) -> usize {
        let kept = self.kept();
        let block_bytes = (BLOCK_TILES * TILE / 8) as usize;
        let slack = kept.min(1 << 20).max(kept / 16).max(block_bytes);
        kept + slack
    }

    /// The bytes that a plane needs to get as far as `target`.
    pub fn capacity_for(&self, target: u64) -> usize {
        (self.full_capacity() as u64).min(target / 8 + (LEAD + TILE) / 8) as usize
    }

    /// The index of the byte that holds `position`.
    fn index(&self, position: u64) -> usize {
        debug_assert!(position + LEAD >= self.first, "the tape has let go of this position");
        ((position + LEAD - self.first) / 8) as usize
    }

    /// Makes room for `tiles` more on the way to `target`, by growing, or by sliding once it is full.
    pub fn make_room(&mut self, tiles: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let needed = self.index(self.end + tiles * TILE);
        if needed <= self.capacity {
            return Ok(());
        }
        // Growing by a factor keeps the copying in proportion, and doubling past the target would waste memory.
        let roomy = self.capacity_for(target).clamp(self.capacity + self.capacity / 16, 2 * self.capacity);
        let mut capacity = needed.max(roomy).min(self.full_capacity());
        // A plane is copied as it grows. If there would be no room to copy it again, it takes its last size now.
        let room = self.capacity + budget.memory();
        if self.planes() == 1 && 2 * capacity > room {
            let last_size = [self.full_capacity(), self.capacity_for(target)].into_iter().find(|&size| size <= room);
            capacity = capacity.max(last_size.unwrap_or(0));
        }
        if capacity > self.capacity {
            for _ in 0..self.planes() {
                budget.reserve_block(self.capacity, capacity)?;
            }
        }
        self.capacity = capacity;
        let length = self.plane_bytes();
        let end = self.index(self.end);
        let dropped = if needed > capacity { end - self.kept() } else { 0 };
        self.dropped_count = self.count_before_byte(dropped);
        for plane in &mut self.planes {
            plane.reserve_exact(length - plane.len());
            plane.resize(length, 0);
            if dropped > 0 {
                plane.copy_within(dropped..end, 0);
            }
        }
        self.first += 8 * dropped as u64;
        debug_assert!(self.start() <= self.end.saturating_sub(self.span), "a whole window is held");
        Ok(())
    }

    /// Adds a plane in which no position so far is set.
    pub fn add_plane(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        budget.hold(self.plane_bytes())?;
        self.planes.push(vec![0; self.plane_bytes()]);
        Ok(())
    }

    /// A plane to write on, and the index in it of the end. What is written counts once it is committed.
    pub fn writable(&mut self, plane: usize) -> (&mut [u8], usize) {
        let end = self.index(self.end);
        (&mut self.planes[plane], end)
    }

    pub fn commit(&mut self, tiles: u64) {
        self.end += tiles * TILE;
        debug_assert!(self.index(self.end) <= self.capacity, "room was made first");
    }

    /// A tape that ends at `end`, a tile boundary, and holds no more than a slide would keep.
    pub fn window(&self, end: u64) -> Self {
        debug_assert!(end.is_multiple_of(TILE) && end <= self.end);
        let to = self.index(end);
        let from = to.saturating_sub(self.kept());
        let planes = self.planes.iter().map(|plane| [&plane[from..to], &[0; TAIL]].concat()).collect();
        let first = self.first + 8 * from as u64;
        let dropped_count = self.count_before_byte(from);
        Self { planes, capacity: to - from, first, end, dropped_count, ..*self }
    }

    pub fn bit(&self, plane: usize, position: u64) -> bool {
        self.planes.get(plane).is_some_and(|plane| plane[self.index(position)] >> (position % 8) & 1 == 1)
    }

    /// The words of the tile that starts at `position`.
    pub fn tile(&self, plane: usize, position: u64) -> impl Iterator<Item = u64> {
        let bytes = &self.planes[plane][self.index(position)..][..(TILE / 8) as usize];
        bytes.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word))
    }

    /// The 64 bits from `position`. Those at or after the end mean nothing.
    pub fn word(&self, plane: usize, position: u64) -> u64 {
        let bytes = self.planes.get(plane).and_then(|plane| plane[self.index(position)..].first_chunk());
        bytes.map_or(0, |bytes| (u128::from_le_bytes(*bytes) >> (position % 8)) as u64)
    }

    /// The number of positions from 0 to `last`, which it holds, that are set in plane 0.
    pub fn count_through(&self, last: u64) -> u64 {
        let in_last_word = self.word(0, last & !63) << (63 - last % 64);
        self.count_before_byte(self.index(last & !63)) + u64::from(in_last_word.count_ones())
    }

    fn count_before_byte(&self, end: usize) -> u64 {
        let words = self.planes.first().map_or(&[][..], |plane| plane[..end].as_chunks().0);
        self.backend.run(
            #[inline(always)]
            || {
                words
                    .iter()
                    .fold(self.dropped_count, |count, word| count + u64::from(u64::from_le_bytes(*word).count_ones()))
            },
        )
    }

    /// A bit for each of the 64 positions from `position` whose value differs from its match in `other`.
    pub fn differences(&self, position: u64, other: &Self, other_position: u64) -> u64 {
        let planes = 0..self.planes().max(other.planes());
        planes.fold(0, |found, plane| found | (self.word(plane, position) ^ other.word(plane, other_position)))
    }
}
