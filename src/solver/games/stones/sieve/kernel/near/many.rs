//! Many near moves: each cold position marks forward.
//!
//! The lowest unmarked bit of a word is cold, and a table gives all that it makes hot, however many moves there are.
//! That is a chain from one cold position to the next, which no vector can shorten. But many near moves tend to settle
//! into a few patterns, so a long search first looks each pair of words up among those that it settled before.

use super::super::bits::{LINE_BYTES, LINE_WORDS, Line, read_alone, word, write_alone};

/// More would not stay in the second-level cache.
const KNOWN_PAIRS: usize = 4096;

/// Large odd numbers, which mix every bit of a word into the top bits of the product.
const HASH_FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xb7e1_5162_8aed_2a6b];

/// What a cold position makes hot, for each bit of a word that it can be.
#[repr(C, align(64))]
pub struct Many {
    /// The marks in the eight words after its own.
    later: [Line; 64],
    /// The marks that bit 0 makes in its own word, itself included.
    own: u64,
}

/// What near moves make hot in the line that comes next.
#[derive(Default)]
pub struct Pending {
    /// The marks in its first word, which is needed at once. Taking that out of a vector would be slow.
    pub next: u64,
    /// The marks in all its words. Only [`Many`] keeps this.
    pub line: Line,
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

    /// Whether so few pairs are found, even after half filling the table, that looking costs more than it saves.
    pub fn is_useless(&self) -> bool {
        self.misses > KNOWN_PAIRS as u64 / 2 + self.looked_up / 3
    }
}

impl Many {
    pub fn new(moves: &[u32]) -> Box<Self> {
        let mut words = [0u64; LINE_WORDS + 2];
        for &k in moves {
            words[k as usize / 64] |= 1 << (k % 64);
        }
        let marked = |bit: usize, word: usize| words[word] << bit | words[word - 1] >> 1 >> (63 - bit);
        let later = std::array::from_fn(|bit| std::array::from_fn(|word| marked(bit, word + 1)));
        Box::new(Self { later, own: words[0] | 1 })
    }

    /// Settles the last line of `past` again, for the marks that it leaves pending.
    #[inline(always)]
    pub fn resume(&self, past: &[u8]) -> Pending {
        let hot = std::array::from_fn(|index| !word(past, past.len() - LINE_BYTES + 8 * index));
        let mut pending = Pending::default();
        self.settle(&mut pending, &hot, &mut [[0; 8]; LINE_WORDS]);
        pending
    }

    /// Writes a line of `cold` words.
    #[inline(always)]
    pub fn settle(&self, pending: &mut Pending, hot: &Line, cold: &mut [[u8; 8]]) {
        let mut marks = pending.line;
        let mut next = pending.next | read_alone(&hot[0]);
        for (index, cold) in cold[..LINE_WORDS].iter_mut().enumerate() {
            // A word often ends in a mispredicted branch, so all that the next one needs is gathered before it.
            let ahead = marks[1] | hot.get(index + 1).map_or(0, read_alone);
            let settled = self.settle_word(!next, ahead);
            *cold = settled.cold.to_le_bytes();
            marks = slide_onto(marks, settled.later);
            next = settled.next;
        }
        *pending = Pending { next, line: marks };
    }

    /// Like [`settle`](Self::settle), but only for the pairs that are not `known`.
    #[inline(always)]
    pub fn settle_by_pairs(&self, known: &mut KnownPairs, pending: &mut Pending, hot: &Line, cold: &mut [[u8; 8]]) {
        known.looked_up += LINE_WORDS as u64 / 2;
        let mut marks: Line = std::array::from_fn(|index| read_alone(&pending.line[index]));
        for index in (0..LINE_WORDS).step_by(2) {
            let low = !(read_alone(&hot[index]) | marks[0]);
            let high = !(read_alone(&hot[index + 1]) | marks[1]);
            let hash = low.wrapping_mul(HASH_FACTORS[0]) ^ high.wrapping_mul(HASH_FACTORS[1]);
            let pair = &mut known.pairs[(hash >> (64 - KNOWN_PAIRS.ilog2())) as usize];
            if (read_alone(&pair.unmarked[0]) ^ low) | (read_alone(&pair.unmarked[1]) ^ high) != 0 {
                known.misses += 1;
                let first = self.settle_word(low, 0);
                let second = self.settle_word(high & !first.next, 0);
                let marks = slide_onto(first.later, second.later);
                *pair = Pair { unmarked: [low, high], cold: [first.cold, second.cold], marks };
            }
            cold[index] = pair.cold[0].to_le_bytes();
            cold[index + 1] = pair.cold[1].to_le_bytes();
            for ahead in 0..LINE_WORDS {
                marks[ahead] = marks.get(ahead + 2).unwrap_or(&0) | read_alone(&pair.marks[ahead]);
            }
        }
        pending.line.iter_mut().zip(marks).for_each(|(word, marks)| write_alone(word, marks));
    }

    /// Settles one word. What its cold positions make hot in the word after it is added to `next`.
    #[inline(always)]
    fn settle_word(&self, mut unmarked: u64, mut next: u64) -> Settled {
        let mut cold = 0;
        let mut later = [0; LINE_WORDS];
        while unmarked != 0 {
            let bit = unmarked.trailing_zeros() as usize;
            unmarked &= !(self.own << bit);
            cold |= 1 << bit;
            next |= read_alone(&self.later[bit][0]);
            later.iter_mut().zip(&self.later[bit]).for_each(|(later, marks)| *later |= marks);
        }
        Settled { cold, next, later }
    }
}

/// The cold bits of one word, and what they make hot.
struct Settled {
    cold: u64,
    /// The marks in the next word, as a plain number, since it is needed at once.
    next: u64,
    /// The marks in the eight words after its own.
    later: Line,
}

/// Moves the words of `marks` down by one, which drops the first, and ORs them into `other`.
#[inline(always)]
fn slide_onto(marks: Line, other: Line) -> Line {
    std::array::from_fn(|index| other[index] | marks.get(index + 1).unwrap_or(&0))
}
