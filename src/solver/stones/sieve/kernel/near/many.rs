//! Many near moves: each cold position marks forward.
//!
//! The lowest unmarked bit of a word is cold, and a table gives all that it makes hot, however many moves there are.
//! That is a chain from one cold position to the next, which no vector can shorten. But many near moves tend to settle
//! into a few patterns, so a long search first looks each pair of words up among those that it settled before.

use super::super::bits::{overflow, read_alone, word};
use super::super::units::{LINE_BYTES, LINE_WORDS, Line};

/// More would not stay in the second-level cache.
const KNOWN_PAIRS: usize = 4096;

/// Large odd numbers, which mix every bit of a word into the top bits of the product.
const HASH_FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xb7e1_5162_8aed_2a6b];

/// What a cold position makes hot, for each bit of a word that it can be.
#[repr(C, align(64))]
pub struct Many {
    /// In the eight words after its own.
    from_next: [Line; 64],
    /// The same, starting one word later.
    from_second: [Line; 64],
    /// In its own word, itself included, if it is bit 0.
    own: u64,
}

/// Two words that have been settled. The default is true of any moves: with nothing unmarked, nothing is cold.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Pair {
    /// The positions that no cold position below the pair has marked. The other fields follow from these.
    unmarked: [u64; 2],
    cold: [u64; 2],
    /// What the cold positions make hot in the words after the pair.
    marks: Line,
}

/// The latest pair that was settled for each hash.
pub struct KnownPairs {
    pairs: Box<[Pair; KNOWN_PAIRS]>,
    looked_up: u64,
    misses: u64,
}

impl KnownPairs {
    pub const BYTES: usize = size_of::<[Pair; KNOWN_PAIRS]>();

    pub fn new() -> Self {
        let pairs = vec![Pair::default(); KNOWN_PAIRS].try_into().ok().expect("the lengths agree");
        Self { pairs, looked_up: 0, misses: 0 }
    }

    /// Whether so few pairs are found, even after filling the table, that looking costs more than it saves.
    pub fn is_useless(&self) -> bool {
        self.misses > KNOWN_PAIRS as u64 + self.looked_up / 3
    }
}

impl Many {
    pub fn new(moves: &[u32]) -> Box<Self> {
        let mut words = [0u64; LINE_WORDS + 2];
        moves.iter().for_each(|k| words[*k as usize / 64] |= 1 << (k % 64));
        let marked = |bit: usize, word: usize| words[word] << bit | overflow(words[word - 1], bit);
        let from = |first: usize| std::array::from_fn(|bit| std::array::from_fn(|word| marked(bit, first + word)));
        Box::new(Self { from_next: from(1), from_second: from(2), own: words[0] | 1 })
    }

    /// Settles the last line of `past` again, for the marks that it leaves `pending`.
    #[inline(always)]
    pub fn resume(&self, past: &[u8], pending: &mut Line) {
        let hot = std::array::from_fn(|index| !word(past, past.len() - LINE_BYTES + 8 * index));
        self.settle(pending, &hot, &mut [[0; 8]; LINE_WORDS]);
    }

    /// Writes a line of `cold` words.
    #[inline(always)]
    pub fn settle(&self, pending: &mut Line, hot: &Line, cold: &mut [[u8; 8]]) {
        let mut marks = *pending;
        for index in 0..LINE_WORDS {
            let mut later = [0; LINE_WORDS];
            let (word, next) = self.settle_word(!(read_alone(&hot[index]) | marks[0]), &self.from_second, &mut later);
            cold[index] = word.to_le_bytes();
            marks[0] = marks[1] | next;
            for ahead in 1..LINE_WORDS {
                marks[ahead] = marks.get(ahead + 1).unwrap_or(&0) | later[ahead - 1];
            }
        }
        *pending = marks;
    }

    /// Like [`settle`](Self::settle), but only for the pairs that are not `known`.
    #[inline(always)]
    pub fn settle_by_pairs(&self, known: &mut KnownPairs, pending: &mut Line, hot: &Line, cold: &mut [[u8; 8]]) {
        known.looked_up += LINE_WORDS as u64 / 2;
        let mut marks: Line = std::array::from_fn(|index| read_alone(&pending[index]));
        for index in (0..LINE_WORDS).step_by(2) {
            let (low, high) = (!(read_alone(&hot[index]) | marks[0]), !(read_alone(&hot[index + 1]) | marks[1]));
            let hash = low.wrapping_mul(HASH_FACTORS[0]) ^ high.wrapping_mul(HASH_FACTORS[1]);
            let pair = &mut known.pairs[(hash >> (64 - KNOWN_PAIRS.ilog2())) as usize];
            if (read_alone(&pair.unmarked[0]) ^ low) | (read_alone(&pair.unmarked[1]) ^ high) != 0 {
                known.misses += 1;
                let mut later = [0; LINE_WORDS];
                let (low_cold, next) = self.settle_word(low, &self.from_second, &mut later);
                let (high_cold, _) = self.settle_word(high & !next, &self.from_next, &mut later);
                *pair = Pair { unmarked: [low, high], cold: [low_cold, high_cold], marks: later };
            }
            (cold[index], cold[index + 1]) = (pair.cold[0].to_le_bytes(), pair.cold[1].to_le_bytes());
            for ahead in 0..LINE_WORDS {
                marks[ahead] = marks.get(ahead + 2).unwrap_or(&0) | read_alone(&pair.marks[ahead]);
            }
        }
        *pending = marks;
    }

    /// The cold bits of a word, and what they make hot in the next. Their rows of `table` are ORed into `marks`.
    #[inline(always)]
    fn settle_word(&self, mut unmarked: u64, table: &[Line; 64], marks: &mut Line) -> (u64, u64) {
        let (mut cold, mut next) = (0, 0);
        while unmarked != 0 {
            let bit = unmarked.trailing_zeros() as usize;
            unmarked &= !(self.own << bit);
            cold |= 1 << bit;
            next |= self.from_next[bit][0];
            marks.iter_mut().zip(&table[bit]).for_each(|(marks, more)| *marks |= more);
        }
        (cold, next)
    }
}
