//! A pile of a written game.

use std::fmt;

use smallvec::SmallVec;

/// A pile of a [`Custom`](super::Custom) game: one number for each of its names. It prints as `7`, or as `(3,5)`.
///
/// [`Custom::pile`](super::Custom::pile) makes one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CustomPile(pub(super) SmallVec<[i64; 3]>);

impl CustomPile {
    /// Its numbers, in the order of the game's names.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = u64> {
        self.0.iter().map(|number| number.unsigned_abs())
    }

    /// Its place in an order that fills ever larger squares or cubes from the origin (Rosenberg and Strong's pairing).
    #[inline]
    pub(super) fn place_in_box(&self) -> Option<usize> {
        let in_square = |a: i64, b: i64| a.max(b) * (a.max(b) + 1) + a - b;
        let place = match *self.0 {
            [n] => n,
            [a, b] if (a | b) < 1 << 30 => in_square(a, b),
            [a, b, c] if (a | b | c) < 1 << 20 => {
                let side = a.max(b).max(c);
                side.pow(3) + (side - c) * (2 * side + 1) + in_square(a, b)
            }
            _ => return None,
        };
        place.try_into().ok()
    }
}

impl fmt::Display for CustomPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self.0 {
            [number] => number.fmt(f),
            _ => write!(f, "({})", self.0.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}

/// The same as `Display`, since this is how a search shows a loop.
impl fmt::Debug for CustomPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
