//! The lengths in which the kernel works, at one bit a position, and how it reads bitmaps.
//!
//! A bitmap is little-endian bytes, so that a word can be loaded from any byte.

/// Positions in a line: eight 64-bit words, which is one cache line and one AVX-512 vector.
pub const LINE: u64 = 512;
pub const LINE_WORDS: usize = (LINE / 64) as usize;
pub const LINE_BYTES: usize = 8 * LINE_WORDS;
pub type Line = [u64; LINE_WORDS];

/// Positions in a tile: eight lines, which is the unit in which a sequence grows.
pub const TILE: u64 = 4096;
pub const TILE_WORDS: usize = (TILE / 64) as usize;
pub const TILE_BYTES: usize = 8 * TILE_WORDS;
pub type Tile = [u64; TILE_WORDS];

/// The most tiles in a block, which is what one call of the kernel writes.
pub const BLOCK_TILES: u64 = 16;

/// A line of cold bits that is final, and the line after it, which is being settled.
pub type TwoLines = [u8; 2 * LINE_BYTES];

#[inline(always)]
pub fn word(bitmap: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bitmap[at..at + 8].try_into().expect("eight bytes"))
}

/// Reads a word by itself. The optimiser would otherwise load a vector of its neighbours, and take that apart again.
#[inline(always)]
#[allow(unsafe_code, reason = "a volatile read is the only kind that is never joined with others")]
pub fn read_alone(word: &u64) -> u64 {
    // SAFETY: the pointer comes from a reference.
    unsafe { std::ptr::read_volatile(word) }
}

/// Writes a word by itself. The optimiser would otherwise turn the work that leads up to it into vectors.
#[inline(always)]
#[allow(unsafe_code, reason = "a volatile write is the only kind that is never joined with others")]
pub fn write_alone(word: &mut u64, value: u64) {
    // SAFETY: the pointer comes from a reference.
    unsafe { std::ptr::write_volatile(word, value) }
}

/// ORs into `sum` the words of `bitmap` from the byte `at`.
#[inline(always)]
pub fn or_words<const WORDS: usize>(sum: &mut [u64; WORDS], bitmap: &[u8], at: usize) {
    let source = &bitmap[at..][..8 * WORDS];
    for (index, sum) in sum.iter_mut().enumerate() {
        *sum |= word(source, 8 * index);
    }
}

/// A line of a bitmap, ready to be shifted up by fewer than eight bits.
pub struct Shiftable {
    line: Line,
    /// The same words, loaded from a byte lower. They have the bits that a shift brings in.
    below: Line,
}

impl Shiftable {
    #[inline(always)]
    pub fn load(bitmap: &[u8], at: usize) -> Self {
        let mut line = [0; LINE_WORDS];
        let mut below = [0; LINE_WORDS];
        let source = &bitmap[at - 1..][..=LINE_BYTES];
        or_words(&mut line, source, 1);
        or_words(&mut below, source, 0);
        Self { line, below }
    }

    /// ORs the line into `hot`, shifted by `bits`.
    #[inline(always)]
    pub fn mark(&self, bits: usize, hot: &mut Line) {
        for (index, hot) in hot.iter_mut().enumerate() {
            *hot |= self.line[index] << bits | self.below[index] >> (8 - bits);
        }
    }
}

/// The indices of the set bits, ascending.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A bit for each of up to 64 `words` that differs from `common`.
///
/// Going through those bits spares a mispredicted branch for most words.
#[inline(always)]
pub fn words_other_than<Word: PartialEq>(common: Word, words: &[Word]) -> u64 {
    let mut others = 0;
    for (index, word) in words.iter().enumerate() {
        others |= u64::from(*word != common) << index;
    }
    others
}

/// Visits the index of each set bit of a bitmap of whole words, ascending.
#[inline(always)]
pub fn for_each_set_bit(bitmap: &[u8], mut visit: impl FnMut(usize)) {
    for (tile, bytes) in bitmap.chunks(TILE_BYTES).enumerate() {
        for index in set_bits(words_other_than([0; 8], bytes.as_chunks().0)) {
            for bit in set_bits(word(bytes, 8 * index)) {
                visit(8 * TILE_BYTES * tile + 64 * index + bit);
            }
        }
    }
}
