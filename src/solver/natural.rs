//! Whole numbers of any size.

use std::fmt;
use std::ops::{Add, Mul};
use std::str::FromStr;

use dashu_int::UBig;

use super::Error;

/// A whole number of any size, from 0 up. In JSON it is a string of digits, so that JavaScript cannot round it.
#[cfg_attr(
    doc,
    doc = r#"
```
use perfect_play::solver::Natural;

let pile: Natural = "100000000000000000000000000000000000000000".parse()?;
assert!(pile > u64::MAX.into() && u64::try_from(&pile).is_err());
assert_eq!((&pile + &7.into()).to_string().len(), 42);
assert_eq!(Natural::from_u128(1 << 100).to_u128(), Some(1 << 100));
# Ok::<(), perfect_play::solver::Error>(())
```"#
)]
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = Decimal, value_type = String, pattern = "^[0-9]+$"))]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// This is not a `From`, because with two of those the compiler could not tell the type of `17.into()`.
    pub fn from_u128(value: u128) -> Self {
        Self(value.into())
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The difference, unless `other` is the greater.
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }

    /// The XOR of `values`.
    pub fn nim_sum(values: &[Self]) -> Self {
        Self(values.iter().fold(UBig::ZERO, |sum, value| sum ^ &value.0))
    }
}

impl Add for &Natural {
    type Output = Natural;

    fn add(self, other: Self) -> Natural {
        Natural(&self.0 + &other.0)
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, other: Self) -> Natural {
        Natural(&self.0 * &other.0)
    }
}

impl TryFrom<&Natural> for u64 {
    type Error = Error;

    fn try_from(number: &Natural) -> Result<Self, Error> {
        number.to_u64().ok_or_else(|| Error::invalid("the number does not fit 64 bits"))
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

/// Reads plain decimal digits.
impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse() {
            Ok(value) if is_digits => Ok(Self(value)),
            _ => Err(Error::invalid("a number must be decimal digits")),
        }
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u64() {
            Some(small) => small.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The value, or `u64::MAX`, which no search reaches.
pub(super) fn saturate(value: &UBig) -> u64 {
    u64::try_from(value).unwrap_or(u64::MAX)
}

/// The value, or `u128::MAX`, which no search reaches.
pub(super) fn saturate_wide(value: &UBig) -> u128 {
    u128::try_from(value).unwrap_or(u128::MAX)
}

/// `a` − `b`, or 0 if `b` is the greater.
pub(super) fn saturating_sub(a: &UBig, b: &UBig) -> UBig {
    if a > b { a - b } else { UBig::ZERO }
}

/// ceil(`a` / `b`), for `a` and `b` of at least 1.
pub(super) fn ceil_div(a: &UBig, b: &UBig) -> UBig {
    (a - 1u8) / b + 1u8
}
