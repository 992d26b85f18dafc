//! The ways to write a number in digits: in a base, or with place values like Fibonacci's.

/// Place values that start at U(0) = 1, and follow U(i+2) = p·U(i+1) + q·U(i).
///
/// With q = 0 that is base p. Otherwise q ≤ p and U(1) = p + 1. A number is *spelled* greedily, from the highest place
/// down. So with q > 0, the digits go up to p, and the digit p is always followed by one below q.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numeration {
    pub p: u8,
    pub q: u8,
}

impl Numeration {
    pub const BINARY: Self = Self { p: 2, q: 0 };

    pub fn digit_count(self) -> usize {
        usize::from(self.p) + usize::from(self.q > 0)
    }

    /// The place values, rising, for as long as they fit.
    pub fn places(self) -> impl Iterator<Item = u128> {
        let first_two = [1, self.digit_count() as u128];
        let next = move |&[low, high]: &[u128; 2]| {
            Some([high, high.checked_mul(self.p.into())?.checked_add(low.checked_mul(self.q.into())?)?])
        };
        std::iter::successors(Some(first_two), next).map(|[place, _]| place)
    }

    /// The place values that the numbers up to `largest` need, rising.
    pub fn places_for(self, largest: u128) -> Vec<u128> {
        self.places().take_while(|&place| place <= largest).collect()
    }

    /// Whether only a digit below q may follow this one.
    pub fn is_top_digit(self, digit: u8) -> bool {
        digit == self.p
    }
}

/// A numeration's place values that fit 64 bits.
#[derive(Clone)]
pub struct PlaceValues {
    rising: Vec<u64>,
    /// For each length in bits, how many places are enough for the numbers of that length.
    enough: [u8; 65],
}

impl PlaceValues {
    pub fn new(numeration: Numeration) -> Self {
        let rising: Vec<u64> = numeration.places().map_while(|place| place.try_into().ok()).collect();
        let enough = std::array::from_fn(|bits| rising.partition_point(|&place| u128::from(place) >> bits == 0) as u8);
        Self { rising, enough }
    }

    /// The rising place values, as far as a number with the bits of `number` may need them.
    #[inline]
    pub fn enough_for(&self, number: u64) -> &[u64] {
        &self.rising[..self.enough[(u64::BITS - number.leading_zeros()) as usize].into()]
    }
}

/// The digits of `number` at these rising `places`, the highest first.
pub fn spell(number: u128, places: &[u128]) -> Vec<u8> {
    let mut rest = number;
    let mut digits = Vec::with_capacity(places.len());
    for place in places.iter().rev() {
        digits.push((rest / place) as u8);
        rest %= place;
    }
    digits
}

/// What the digits read so far are worth, before it is known how many more will follow. A "digit" here may be any
/// integer, such as a weighted sum of the digits of several numbers.
///
/// If i more places follow, they are worth `latest`·U(i) + q·`earlier`·U(i−1), where q·U(−1) stands for 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Prefix {
    latest: i64,
    /// What `latest` was one place before. It stays 0 in a base, where it does not matter.
    earlier: i64,
}

impl Prefix {
    pub fn followed_by(self, digit: i64, numeration: Numeration) -> Self {
        let latest = i64::from(numeration.p) * self.latest + i64::from(numeration.q) * self.earlier + digit;
        Self { latest, earlier: if numeration.q == 0 { 0 } else { self.latest } }
    }

    /// What it is worth if no more places follow.
    pub fn worth(self) -> i64 {
        self.latest + self.earlier
    }
}
