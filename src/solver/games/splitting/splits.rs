//! What a move of a splitting game may do to a pile.

use std::ops::RangeInclusive;
use std::sync::Arc;

use dashu_int::UBig;

use crate::solver::natural::saturate;
use crate::solver::{Budget, Error, MoveSet, Natural, Reason, cost};

/// The bits of an octal digit: what a take may leave of its pile.
pub const LEAVES_NOTHING: u8 = 1;
pub const LEAVES_ONE: u8 = 2;
pub const LEAVES_TWO: u8 = 4;

/// The search keeps a set of values for each pile that is one take away, so takes have a limit.
pub const LARGEST_TAKE: u32 = 100_000;

/// A number of stones that a move may take, and what it may leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    pub stones: u32,
    pub digit: u8,
}

/// The moves of a [`Splitting`](super::Splitting) game. Cloning is cheap.
///
/// ```
/// use perfect_play::solver::{MoveSet, Splits};
///
/// let kayles = Splits::octal(&[0, 7, 7])?;
/// assert_eq!(kayles, Splits::neighbours(&MoveSet::new([1, 2])?)?);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splits {
    /// Ascending, and at least one.
    pub(super) takes: Arc<[Take]>,
    pub(super) variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// There are no moves but the takes, and no limit on how they split.
    Octal,
    /// The two parts of a split must differ.
    Grundy,
    /// Any number of stones may be taken too, with no split.
    Lasker,
}

impl Splits {
    /// The largest number of stones that a code or a list may let a move take.
    pub const LARGEST_TAKE: u32 = LARGEST_TAKE;

    /// The octal game with these digits, starting with the one before the point.
    ///
    /// Digit t is the sum of 1 if taking t stones may leave nothing, 2 if it may leave one pile, and 4 if it may leave
    /// two. The first digit is 0, or 4 for a split that takes nothing.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if a digit is out of range, the digits are too many, or they allow no move.
    pub fn octal(digits: &[u8]) -> Result<Self, Error> {
        if digits.iter().any(|&digit| digit > 7) || !matches!(digits.first(), Some(0 | 4)) {
            return Err(Error::invalid("an octal code starts with 0 or 4, and its digits are from 0 to 7"));
        }
        Self::of(
            (0..).zip(digits).filter(|(_, digit)| **digit > 0).map(|(stones, &digit)| Take { stones, digit }).collect(),
        )
    }

    /// The game that takes one of these numbers of neighbours from anywhere in a row.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if a move is above [`LARGEST_TAKE`](Self::LARGEST_TAKE).
    pub fn neighbours(moves: &MoveSet) -> Result<Self, Error> {
        let digit = LEAVES_NOTHING | LEAVES_ONE | LEAVES_TWO;
        Self::of(moves.as_slice().iter().map(|&stones| Take { stones, digit }).collect())
    }

    /// Grundy's game: split a pile into two of different sizes.
    pub fn grundy() -> Self {
        Self { takes: [Take { stones: 0, digit: LEAVES_TWO }].into(), variant: Variant::Grundy }
    }

    /// Lasker's Nim: take any number of stones from a pile, or split it in two.
    pub fn lasker() -> Self {
        Self { variant: Variant::Lasker, ..Self::grundy() }
    }

    fn of(takes: Arc<[Take]>) -> Result<Self, Error> {
        match takes.last() {
            None => Err(Error::invalid("a game needs at least one move")),
            Some(largest) if largest.stones > LARGEST_TAKE => {
                Err(Error::invalid("a move may take at most 100,000 stones"))
            }
            Some(_) => Ok(Self { takes, variant: Variant::Octal }),
        }
    }

    /// Each number of stones that may be taken, up to `most`, with its digit. Ascending.
    pub(super) fn takes_up_to(&self, most: u64) -> impl Iterator<Item = (u64, u8)> {
        let unlisted = if self.variant == Variant::Lasker { 1..u64::MAX } else { 0..0 };
        let any_number = unlisted.map(|stones| (stones, LEAVES_NOTHING | LEAVES_ONE));
        let listed = self.takes.iter().map(|take| (take.stones.into(), take.digit));
        listed.chain(any_number).take_while(move |&(stones, _)| stones <= most)
    }

    /// The number of moves on `piles`.
    pub(super) fn option_count(&self, piles: &[Natural], budget: &mut Budget) -> Result<UBig, Reason> {
        let mut count = UBig::ZERO;
        for Natural(pile) in piles {
            for take in self.takes.iter().take_while(|take| saturate(pile) >= take.stones.into()) {
                budget.spend(cost::few_passes(pile))?;
                let left = pile - take.stones;
                count += self.split_count(take.digit, &left) + u8::from(Self::may_leave(take.digit, saturate(&left)));
            }
            if self.variant == Variant::Lasker {
                count += pile;
            }
        }
        Ok(count)
    }

    /// The smallest pile that has a move.
    pub(super) fn smallest_in_play(&self) -> u64 {
        // The lowest bit of a digit says whether its take needs 0, 1 or 2 stones more.
        let needs = |(stones, digit): (u64, u8)| stones + u64::from(digit.trailing_zeros());
        let smallest = self.takes_up_to(u64::MAX).take(2).map(needs).min().expect("there is a move");
        smallest + u64::from(self.variant == Variant::Grundy)
    }

    /// Whether a take with this digit may leave `left` stones without splitting them.
    #[inline(always)]
    pub(super) fn may_leave(digit: u8, left: u64) -> bool {
        let needed = if left == 0 { LEAVES_NOTHING } else { LEAVES_ONE };
        digit & needed > 0
    }

    /// Each smaller part that a take with this digit may leave of `left` stones. The part 0 stands for no split.
    pub(super) fn smaller_parts(&self, digit: u8, left: &UBig) -> RangeInclusive<u64> {
        let first = if Self::may_leave(digit, saturate(left)) { 0 } else { 1 };
        first..=saturate(&self.split_count(digit, left))
    }

    /// The number of ways in which a take with this digit may split `left` stones.
    pub(super) fn split_count(&self, digit: u8, left: &UBig) -> UBig {
        if digit & LEAVES_TWO == 0 || left.is_zero() {
            UBig::ZERO
        } else {
            (left - u8::from(self.variant == Variant::Grundy)) / 2u8
        }
    }
}
