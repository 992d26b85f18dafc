//! How fast this machine can OR memory together, from any byte, with nothing else to do.

use std::hint::black_box;

/// The bytes read for each offset: one tile.
pub const RUN: usize = 512;

#[inline(always)]
fn or_runs<const WORDS: usize>(memory: &[u8], offsets: &[usize]) {
    for part in (0..RUN).step_by(8 * WORDS) {
        let mut sum = [0; WORDS];
        for offset in offsets {
            let words = memory[offset + part..][..8 * WORDS].as_chunks().0;
            sum.iter_mut().zip(words).for_each(|(sum, word)| *sum |= u64::from_le_bytes(*word));
        }
        black_box(sum);
    }
}

/// Reads a run at each offset, with the widest vectors that the processor has.
#[allow(unsafe_code, reason = "a function built for an instruction set may only run where that set exists")]
pub fn read(memory: &[u8], offsets: &[usize]) {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn avx512(memory: &[u8], offsets: &[usize]) {
            or_runs::<64>(memory, offsets);
        }
        #[target_feature(enable = "avx2")]
        fn avx2(memory: &[u8], offsets: &[usize]) {
            or_runs::<32>(memory, offsets);
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the feature was just detected.
            return unsafe { avx512(memory, offsets) };
        } else if is_x86_feature_detected!("avx2") {
            // SAFETY: as above.
            return unsafe { avx2(memory, offsets) };
        }
    }
    or_runs::<16>(memory, offsets);
}
