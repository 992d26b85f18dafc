//! A pile of a written game.

use std::fmt;

/// The most numbers in a pile.
pub const MOST_NAMES: usize = 8;
/// The most piles that a move may leave.
pub const MOST_LEAVES: usize = 4;

/// A packed pile starts with this many bits, for its count of numbers.
const COUNT_BITS: u32 = 4;
/// For each count, the bits that are then left for each number.
const WIDTHS: [u32; 9] = [60, 60, 30, 20, 15, 12, 10, 8, 7];

/// A pile of a [`Custom`](super::Custom) game: one number for each of its names. It prints as `7`, or as `(3,5)`.
///
/// [`Custom::pile`](super::Custom::pile) makes one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CustomPile(Numbers);

/// A search holds millions of piles, so their numbers share one word whenever they fit. The last is in the lowest bits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Numbers {
    Packed(u64),
    Wide(Box<[u64]>),
}

impl CustomPile {
    /// A pile of no numbers, which keeps a place in an array.
    pub(super) const BLANK: Self = Self(Numbers::Packed(0));

    /// The pile of these numbers, of which there are at most 8. There is none if one is negative.
    #[inline]
    pub(super) fn new(numbers: impl ExactSizeIterator<Item = i64> + Clone) -> Option<Self> {
        let count = numbers.len();
        let width = WIDTHS[count];
        let mut word = 0;
        let mut all_bits = 0;
        for number in numbers.clone() {
            word = word << width | number;
            all_bits |= number;
        }
        match all_bits >> width {
            0 => Some(Self(Numbers::Packed((count as u64) << (u64::BITS - COUNT_BITS) | word as u64))),
            1.. => Some(Self(Numbers::Wide(numbers.map(i64::unsigned_abs).collect()))),
            _ => None,
        }
    }

    /// The same. There is none if a number is 2^63 or more.
    pub(super) fn from_wide(numbers: impl Iterator<Item = u128>) -> Option<Self> {
        let mut narrow = [0; MOST_NAMES];
        let mut count = 0;
        for number in numbers {
            narrow[count] = number.try_into().ok()?;
            count += 1;
        }
        Self::new(narrow[..count].iter().copied())
    }

    /// Its numbers, in the order of the game's names.
    #[inline]
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = u64> {
        let count = match &self.0 {
            Numbers::Packed(word) => (word >> (u64::BITS - COUNT_BITS)) as usize,
            Numbers::Wide(numbers) => numbers.len(),
        };
        (0..count).map(|index| self.number(index))
    }

    #[inline]
    pub(super) fn number(&self, index: usize) -> u64 {
        match &self.0 {
            Numbers::Packed(word) => unpack(*word, (word >> (u64::BITS - COUNT_BITS)) as usize, index),
            Numbers::Wide(numbers) => numbers[index],
        }
    }

    /// Its numbers, as the rules compute with them.
    #[inline]
    pub(super) fn signed_numbers(&self) -> impl ExactSizeIterator<Item = i64> {
        self.numbers().map(u64::cast_signed)
    }
}

#[inline]
fn unpack(word: u64, count: usize, index: usize) -> u64 {
    (word >> (WIDTHS[count] * (count - 1 - index) as u32)) & ((1 << WIDTHS[count]) - 1)
}

/// These numbers, written as a pile is.
pub(super) fn spell(numbers: &[i64]) -> String {
    fmt::from_fn(|f| write_numbers(f, numbers.iter().copied())).to_string()
}

fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: impl ExactSizeIterator<Item = i64>) -> fmt::Result {
    let count = numbers.len();
    for (index, number) in numbers.enumerate() {
        if count > 1 {
            f.write_str(if index == 0 { "(" } else { "," })?;
        }
        fmt::Display::fmt(&number, f)?;
    }
    if count > 1 { f.write_str(")") } else { Ok(()) }
}

impl fmt::Display for CustomPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_numbers(f, self.signed_numbers())
    }
}

/// The same as `Display`, since this is how a search shows a loop.
impl fmt::Debug for CustomPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
