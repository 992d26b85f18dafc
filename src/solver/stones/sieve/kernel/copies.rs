//! The middle tier: eight copies of the latest cold bits, shifted by 0 to 7 bits.
//!
//! A load can start at any byte, so with the copies a move of any length marks a line in one load. The middle moves
//! are then a flat list of loads that do not depend on the line being settled. They are done a group at a time between
//! that line's words, while the processor would otherwise wait for the near moves.
//!
//! The copies share one buffer, `stride` bytes apart, and each new line is written just above the one before. So a
//! copy overwrites only what the copy above it no longer needs, and everything stays in the first-level cache.

use super::bits::Shiftable;
use super::units::{BLOCK_TILES, LINE_BYTES, LINE_WORDS, Line, TILE_BYTES};
use super::vector::Vector;

/// Middle moves are shorter than this, so that the copies fit the first-level cache.
pub const MIDDLE_LIMIT: usize = 1 << 14;

/// How many moves mark between one word and the next.
const GROUP: usize = 6;

/// The bytes that any 16-bit offset can read a line from, with no check of bounds. Most are never touched.
const REACH: usize = (1 << 16) + LINE_BYTES;

#[repr(C, align(64))]
pub struct Copies {
    buffer: [u8; BLOCK_TILES as usize * TILE_BYTES + REACH],
    /// The byte at which each move reads the marks for a block's first line. A move is repeated to fill its group.
    groups: Vec<[u16; GROUP]>,
    /// The length of a copy: the longest move, in bytes, rounded up to whole lines.
    stride: u16,
}

/// The middle moves, part of the way through marking one line.
pub struct Marking<'a, V> {
    copies: Option<&'a [u8; REACH]>,
    groups: std::slice::Iter<'a, [u16; GROUP]>,
    marks: V,
}

impl Copies {
    /// There must be some moves. They must be ascending, at least two lines, and below [`MIDDLE_LIMIT`].
    pub fn new(moves: &[u32]) -> Box<Self> {
        let stride = (moves[moves.len() - 1] / 8).next_multiple_of(LINE_BYTES as u32);
        let offset = |k: u32| ((k % 8 + 1) * stride - k / 8) as u16;
        // The shortest moves go last, since they read what was written a moment ago.
        let groups = moves.rchunks(GROUP).map(|group| std::array::from_fn(|index| offset(group[index % group.len()])));
        Box::new(Self { buffer: [0; _], groups: groups.collect(), stride: stride as u16 })
    }

    /// Copies the cold bits below a block, which starts at the byte `at` of `plane`, and at [`MIDDLE_LIMIT`] or above.
    #[inline(always)]
    pub fn start_block(&mut self, plane: &[u8], at: usize) {
        let stride = usize::from(self.stride);
        for to in (0..stride).step_by(LINE_BYTES) {
            self.write(to, plane, at - stride + to);
        }
    }

    /// Copies line `index` of the block, which is at the byte `at` of `plane`.
    #[inline(always)]
    pub fn push(&mut self, index: usize, plane: &[u8], at: usize) {
        self.write(usize::from(self.stride) + index * LINE_BYTES, plane, at);
    }

    #[inline(always)]
    fn write(&mut self, to: usize, plane: &[u8], at: usize) {
        // The limit changes no stride, and lets the optimiser drop the checks of bounds.
        let stride = usize::from(self.stride).min(MIDDLE_LIMIT / 8);
        let copies = &mut self.buffer[to..][..MIDDLE_LIMIT];
        let line = Shiftable::load(plane, at);
        for bits in 0..8 {
            let mut shifted = [0; LINE_WORDS];
            line.mark(bits, &mut shifted);
            let copy = copies[bits * stride..][..LINE_BYTES].as_chunks_mut().0;
            for index in 0..LINE_WORDS {
                copy[index] = shifted[index].to_le_bytes();
            }
        }
    }
}

impl<'a, V: Vector> Marking<'a, V> {
    /// Starts to mark line `index` of the block. The line just before it need not be copied yet.
    #[inline(always)]
    pub fn new(copies: Option<&'a Copies>, index: usize) -> Self {
        let Some(Copies { buffer, groups, .. }) = copies else {
            return Self { copies: None, groups: [].iter(), marks: V::ZERO };
        };
        let copies = buffer[index * LINE_BYTES..].first_chunk().expect("the line is in the block, or just after it");
        Self { copies: Some(copies), groups: groups.iter(), marks: V::ZERO }
    }

    /// Lets one more group mark. Returns whether there was one.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        let (Some(group), Some(copies)) = (self.groups.next(), self.copies) else { return false };
        for &offset in group {
            self.marks = self.marks.or(copies[usize::from(offset)..].first_chunk().expect("it is within reach"));
        }
        true
    }

    /// What all the middle moves make hot.
    #[inline(always)]
    pub fn finish(mut self) -> Line {
        while self.step() {}
        self.marks.words()
    }
}
