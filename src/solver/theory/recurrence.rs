//! Finds where a sequence starts to repeat, when each value follows from the window of values before it and from some
//! periodic input. Once the window recurs at the same phase of that input, so does all that follows.

/// An odd multiplier, for a rolling hash of the window.
const HASH_BASE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone)]
pub struct Recurrence {
    /// The first window, and then the values that have been pushed.
    pub values: Vec<u8>,
    window: usize,
    hash: u64,
    /// What the value that leaves the window counts for in the hash.
    leaving_weight: u64,
    /// As in Brent's method: how many values had been pushed at an earlier window, and that window's hash.
    anchor: (usize, u64),
}

impl Recurrence {
    pub fn new(first_window: Vec<u8>) -> Self {
        let hash =
            first_window.iter().fold(0u64, |hash, &value| hash.wrapping_mul(HASH_BASE).wrapping_add(value.into()));
        let window = first_window.len();
        Self {
            values: first_window,
            window,
            hash,
            leaving_weight: HASH_BASE.wrapping_pow(window as u32),
            anchor: (0, hash),
        }
    }

    pub fn pushed(&self) -> &[u8] {
        &self.values[self.window..]
    }

    /// Adds a value. If the window and the input now are as they were at some earlier time, gives the distance to it.
    #[inline]
    pub fn push(&mut self, value: u8, input_period: usize) -> Option<usize> {
        self.values.push(value);
        let count = self.values.len() - self.window;
        let (anchor, anchor_hash) = self.anchor;
        let leaving = u64::from(self.values[count - 1]).wrapping_mul(self.leaving_weight);
        self.hash = self.hash.wrapping_mul(HASH_BASE).wrapping_add(value.into()).wrapping_sub(leaving);
        let distance = count - anchor;
        // The anchor moves up whenever the count has about doubled, so any period is met in the end.
        let anchor_is_due = distance > anchor + 8;
        // The division is slow, so it comes last.
        if (self.hash != anchor_hash && !anchor_is_due) || !distance.is_multiple_of(input_period) {
            return None;
        }
        if self.hash == anchor_hash && self.values[anchor..][..self.window] == self.values[count..] {
            return Some(distance);
        }
        if anchor_is_due {
            self.anchor = (count, self.hash);
        }
        None
    }
}

/// The length of the shortest pattern that, repeated, makes up `values`.
pub fn shortest_pattern(values: &[u8]) -> usize {
    let repeats =
        |&length: &usize| values.len().is_multiple_of(length) && values[length..] == values[..values.len() - length];
    (1..values.len()).find(repeats).unwrap_or(values.len())
}

/// The period of two periodic inputs together, or `usize::MAX` if that is too long to matter.
pub fn joint_period(a: usize, b: usize) -> usize {
    a.saturating_mul(b / num_integer::gcd(a, b))
}
