//! Work on 64 things at once. Each is a *lane*, and a set of lanes is a word with a bit for each.

pub const LANES: usize = u64::BITS as usize;

/// The set of the first `count` lanes, which are from 1 to 64.
#[inline(always)]
pub fn first_lanes(count: usize) -> u64 {
    u64::MAX >> (LANES - count)
}

/// The lanes of a set, ascending.
#[inline(always)]
pub fn lanes_in(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lane = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lane)
    })
}

/// The lanes of those `items` that pass the `test`. There are at most 64 items.
#[inline(always)]
pub fn lanes_where<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> u64 {
    // The compiler fills bytes with vectors, so each lane first gets its bit in a byte of its own.
    let mut bytes = [0u8; LANES];
    for (lane, (byte, &item)) in bytes.iter_mut().zip(items).enumerate() {
        *byte = u8::from(test(item)).wrapping_neg() & 1 << (lane % 8);
    }
    let mut set = [0u8; 8];
    for (sum, &eight) in set.iter_mut().zip(bytes.as_chunks().0) {
        // The top byte of this product is the sum of the eight.
        *sum = (u64::from_le_bytes(eight).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8;
    }
    u64::from_le_bytes(set)
}

/// Sets the item of each lane.
#[inline(always)]
pub fn fill<T>(items: &mut [T; LANES], item_in: impl Fn(usize) -> T) {
    for (lane, item) in items.iter_mut().enumerate() {
        *item = item_in(lane);
    }
}
