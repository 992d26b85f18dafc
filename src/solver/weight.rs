//! How much memory a value takes, so that it can be charged to a budget.

use std::hash::{Hash, Hasher};

use dashu_int::UBig;

/// What `value` weighs in a list.
pub fn bytes_of(value: &UBig) -> usize {
    // Up to two words are kept inside the value itself.
    size_of::<UBig>() + if value.as_words().len() > 2 { size_of_val(value.as_words()) } else { 0 }
}

/// What a list weighs, with the room that it has to spare.
pub fn capacity_bytes<T>(list: &Vec<T>) -> usize {
    size_of::<T>() * list.capacity()
}

/// About how many bytes `value` takes, with all that it points to. Hashing reads all of that, so it can weigh it.
pub fn weight_of<T: Hash>(value: &T) -> usize {
    struct Scales(usize);

    impl Hasher for Scales {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }

        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }

    let mut scales = Scales(0);
    value.hash(&mut scales);
    // What does not fit in the value itself is in a buffer, which has some room to spare.
    size_of::<T>() + if scales.0 > size_of::<T>() { scales.0 * 5 / 4 } else { 0 }
}
