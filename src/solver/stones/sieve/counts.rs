//! A running count of the cold positions, so that counting up to any position reads at most one block.

use std::collections::VecDeque;

use super::tape::Tape;

/// For each block that can still be read: where it ends, and the number of cold positions below that.
#[derive(Clone, Default)]
pub struct Counts(VecDeque<(u64, u64)>);

impl Counts {
    /// Counts the block that was just written, from `start` to the tape's end.
    pub fn add_block(&mut self, tape: &Tape, start: u64) {
        let before = self.0.back().map_or(0, |&(_, count)| count);
        self.0.push_back((tape.end(), before + tape.count(0, start..tape.end())));
        // Once the tape has slid, its first window is kept only for the positions after it.
        let first_readable = if tape.start() == 0 { 0 } else { tape.start() + tape.span() };
        while self.0.pop_front_if(|(end, _)| *end < first_readable).is_some() {}
    }

    /// The end of the block that `end` lies in or closes, and the number of cold positions below `end`.
    pub fn below(&self, tape: &Tape, end: u64) -> (u64, u64) {
        let (block_end, count) = self.0[self.0.partition_point(|&(block_end, _)| block_end < end)];
        (block_end, count - tape.count(0, end..block_end))
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(u64, u64)>()
    }
}
