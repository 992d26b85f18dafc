//! The named, endless sets of moves, and their members in ascending order.

use std::iter::successors;

use dashu_int::UBig;
use foldhash::HashSet;
use primal_sieve::Primes;

use super::MoveRun;
use crate::solver::natural::saturate;
use crate::solver::{Budget, Reason, cost};

/// An endless set of moves that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// 1, 4, 9, 16, …
    Squares,
    /// 1, 8, 27, 64, …
    Cubes,
    /// 1, 3, 6, 10, …
    Triangular,
    /// 1, 2, 3, 5, 8, …
    Fibonacci,
    /// 1, 2, 6, 24, …
    Factorials,
    /// 2, 3, 5, 7, …
    Primes,
    /// 2, 3, 4, 5, 7, 8, 9, …
    PrimePowers,
    /// 1, K, K², … for a base K of at least 2.
    PowersOf(u64),
}

impl Family {
    pub(super) fn smallest(self) -> u64 {
        if matches!(self, Self::Primes | Self::PrimePowers) { 2 } else { 1 }
    }

    /// At least the number of members up to `bound`, and not far above it. No member is worked out for this.
    pub(crate) fn count_bound(self, bound: u64) -> u64 {
        let bits = u64::from(bound.max(2).ilog2());
        match self {
            Self::Squares => bound.isqrt(),
            Self::Cubes => saturate(&UBig::from(bound).nth_root(3)),
            Self::Triangular => bound.saturating_mul(2).isqrt(),
            Self::Fibonacci => bits * 3 / 2 + 2,
            Self::Factorials => (bits + 1).min(20),
            // There are fewer than 1.26 x / ln x primes up to x (Rosser and Schoenfeld).
            Self::Primes | Self::PrimePowers => (bound / bits).saturating_mul(2),
            Self::PowersOf(base) => u64::from(bound.max(1).ilog(base)) + 1,
        }
    }

    /// Ascending streams that together hold every member.
    pub(super) fn members(self) -> impl Iterator<Item = Members> {
        let step = match self {
            Self::Squares => NextMember::Power(2),
            Self::Cubes => NextMember::Power(3),
            Self::Triangular => NextMember::Triangular,
            Self::Fibonacci => NextMember::Fibonacci { previous: UBig::ONE },
            Self::Factorials => NextMember::Factorial { factor: 1 },
            Self::Primes | Self::PrimePowers => NextMember::Prime { sieve: None },
            Self::PowersOf(base) => NextMember::Times(base),
        };
        let higher =
            (self == Self::PrimePowers).then(|| Members { current: 4u8.into(), step: NextMember::HigherPrimePower });
        std::iter::once(Members { current: self.smallest().into(), step }).chain(higher)
    }
}

/// Drops each of `families`, which are ascending, if the others have all of its members. If they have all but the
/// move 1, that move is added to `runs` in its place.
pub fn drop_contained(families: &mut Vec<Family>, runs: &mut Vec<MoveRun>) {
    let bases =
        families.iter().filter_map(|family| if let Family::PowersOf(base) = family { Some(*base) } else { None });
    let higher_powers = |base: u64| successors(base.checked_mul(base), move |power| power.checked_mul(base));
    let powers_of_a_base: HashSet<u64> = bases.flat_map(higher_powers).collect();
    let squares = families.contains(&Family::Squares);
    let cubes = families.contains(&Family::Cubes);
    let prime_powers = families.contains(&Family::PrimePowers);
    families.retain(|&family| match family {
        Family::Primes => !prime_powers,
        // The test for a prime is slow above 32 bits.
        Family::PowersOf(base) if prime_powers && base >> 32 == 0 && primal_check::miller_rabin(base) => {
            runs.push(MoveRun { first: 1, last: 1 });
            false
        }
        Family::PowersOf(base) => {
            let is_power = |exponent| UBig::from(base).nth_root(exponent).pow(exponent) == base.into();
            !(powers_of_a_base.contains(&base) || (squares && is_power(2)) || (cubes && is_power(3)))
        }
        _ => true,
    });
}

/// The members of a family, in ascending order.
pub struct Members {
    pub current: UBig,
    step: NextMember,
}

enum NextMember {
    Power(usize),
    Triangular,
    Fibonacci { previous: UBig },
    Factorial { factor: u64 },
    Times(u64),
    Prime { sieve: Option<Box<Primes>> },
    HigherPrimePower,
}

/// Below this, testing each number for a prime costs less than starting a sieve.
const SIEVE_FROM: u64 = 1 << 14;

/// The longest jump that a sieve of primes makes. After a longer one, numbers are tested one by one.
const LONGEST_SIEVED_JUMP: u64 = 1 << 20;

impl Members {
    /// Moves to the first member above `bound`.
    pub fn advance_past(&mut self, bound: &UBig, budget: &mut Budget) -> Result<(), Reason> {
        while self.current <= *bound {
            budget.spend(self.step.work(bound))?;
            self.current = match &mut self.step {
                &mut NextMember::Power(exponent) => (bound.nth_root(exponent) + 1u8).pow(exponent),
                NextMember::Triangular => {
                    let side = ((bound * 8u8 + 1u8).nth_root(2) + 1u8) / 2u8;
                    (&side + 1u8) * side / 2u8
                }
                NextMember::Fibonacci { previous } => std::mem::replace(previous, self.current.clone()) + &self.current,
                NextMember::Factorial { factor } => {
                    *factor += 1;
                    &self.current * *factor
                }
                NextMember::Times(base) => &self.current * *base,
                NextMember::Prime { sieve } => {
                    next_prime(sieve, saturate(&self.current), saturate(bound), budget)?.into()
                }
                NextMember::HigherPrimePower => {
                    let power = |exponent| UBig::from(prime_above(saturate(&bound.nth_root(exponent)))).pow(exponent);
                    exponents(bound).map(power).min().expect("2 is an exponent")
                }
            };
        }
        Ok(())
    }
}

impl NextMember {
    fn work(&self, bound: &UBig) -> u64 {
        match self {
            Self::Prime { sieve: Some(_) } => cost::DIVISION,
            Self::Prime { sieve: None } => work_of_testing(saturate(bound)),
            Self::HigherPrimePower => cost::SET_UP * exponents(bound).count() as u64,
            _ => cost::ALLOCATION + cost::linear(bound),
        }
    }
}

/// The exponents that the first higher power of a prime above `bound` can have.
fn exponents(bound: &UBig) -> impl Iterator<Item = usize> {
    2..=saturate(bound).max(2).ilog2() as usize + 1
}

/// A prime above `current`, and no further than the first one above `bound`.
fn next_prime(sieve: &mut Option<Box<Primes>>, current: u64, bound: u64, budget: &mut Budget) -> Result<u64, Reason> {
    if bound - current > LONGEST_SIEVED_JUMP {
        *sieve = None;
    } else if sieve.is_none() && (SIEVE_FROM..LONGEST_SIEVED_JUMP).contains(&current) {
        budget.spend(1000 * cost::SET_UP)?;
        *sieve = Some(Box::new(Primes::all()));
    }
    let sieved = sieve.as_mut().and_then(|sieve| sieve.find(|&prime| prime as u64 > current));
    Ok(sieved.map_or_else(|| prime_above(bound), |prime| prime as u64))
}

/// The test is exact for 64 bits. `bound` is never past the end of a range, which is below 2^63, so this cannot
/// overflow.
fn prime_above(bound: u64) -> u64 {
    (bound + 1..).find(|&number| primal_check::miller_rabin(number)).expect("the primes do not end")
}

/// The work of finding the first prime above `bound` by testing each number. The test is far slower above 32 bits.
fn work_of_testing(bound: u64) -> u64 {
    let bits = u64::from(bound.max(2).ilog2()) + 1;
    if bits <= 32 { cost::DIVISION * bits } else { bits.pow(3) / 3 }
}
