use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use super::Error;

/// A whole number from 0 up, of any size.
///
/// ```
/// use perfect_play::solver::Natural;
///
/// let pile: Natural = "100000000000000000000000000000000000000000".parse()?;
/// assert!(pile > u64::MAX.into());
/// assert_eq!(pile.to_string().len(), 42);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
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
        let value = text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok()).flatten();
        value.map(Self).ok_or(Error::invalid("a number must be decimal digits"))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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

/// What `value` weighs in a list.
pub(super) fn bytes_of(value: &UBig) -> usize {
    // Up to two words are kept inside the value itself.
    size_of::<UBig>() + if value.as_words().len() > 2 { size_of_val(value.as_words()) } else { 0 }
}

/// What a list weighs, with the room that it has to spare.
pub(super) fn capacity_bytes<T>(list: &Vec<T>) -> usize {
    size_of::<T>() * list.capacity()
}

/// `a` − `b`, or 0 if `b` is the greater.
pub(super) fn saturating_sub(a: &UBig, b: &UBig) -> UBig {
    if a > b { a - b } else { UBig::ZERO }
}

/// ceil(`a` / `b`), for `a` and `b` of at least 1.
pub(super) fn ceil_div(a: &UBig, b: &UBig) -> UBig {
    (a - 1u8) / b + 1u8
}
