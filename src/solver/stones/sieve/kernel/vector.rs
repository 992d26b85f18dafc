//! A line held in an instruction set's own registers.
//!
//! The optimiser makes good vectors of plain arrays nearly everywhere. It fails for a sum that is carried through a
//! loop of scalar code, so the middle moves and many near moves keep theirs in one of these types.
#![allow(unsafe_code, reason = "an instruction may only run on a processor that has it")]

use super::bits::or_words;
use super::units::{LINE_BYTES, Line};

pub trait Vector: Copy {
    const ZERO: Self;

    fn or(self, bytes: &[u8; LINE_BYTES]) -> Self;

    /// Moves the words down by one, which drops the first, and ORs them into `other`.
    fn slide_onto(self, other: Self) -> Self;

    fn words(self) -> Line;
}

impl Vector for Line {
    const ZERO: Self = [0; _];

    #[inline(always)]
    fn or(mut self, bytes: &[u8; LINE_BYTES]) -> Self {
        or_words(&mut self, bytes, 0);
        self
    }

    #[inline(always)]
    fn slide_onto(self, other: Self) -> Self {
        std::array::from_fn(|index| other[index] | self.get(index + 1).unwrap_or(&0))
    }

    #[inline(always)]
    fn words(self) -> Line {
        // Otherwise the optimiser would make its vectors across the moves, which are far slower to load.
        std::hint::black_box(self)
    }
}

/// Only `backend.rs` may name these types, in a function that enables their instructions.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{LINE_BYTES, Line, Vector};

    impl Vector for [__m256i; 2] {
        // SAFETY: any 64 bytes are a value of each of these types.
        const ZERO: Self = unsafe { transmute(Line::ZERO) };

        #[inline(always)]
        fn or(self, bytes: &[u8; LINE_BYTES]) -> Self {
            // SAFETY: as above, and this is only inlined into a function that runs with AVX2.
            unsafe {
                let [low, high] = bytes.as_ptr().cast::<Self>().read_unaligned();
                [_mm256_or_si256(self[0], low), _mm256_or_si256(self[1], high)]
            }
        }

        #[inline(always)]
        fn slide_onto(self, other: Self) -> Self {
            let [_, a, b, c, d, e, f, g] = self.words();
            // SAFETY: as above.
            unsafe {
                let [low, high] = transmute::<Line, Self>([a, b, c, d, e, f, g, 0]);
                [_mm256_or_si256(other[0], low), _mm256_or_si256(other[1], high)]
            }
        }

        #[inline(always)]
        fn words(self) -> Line {
            // SAFETY: any 64 bytes are a line.
            unsafe { transmute(self) }
        }
    }

    impl Vector for __m512i {
        // SAFETY: any 64 bytes are a value of each of these types.
        const ZERO: Self = unsafe { transmute(Line::ZERO) };

        #[inline(always)]
        fn or(self, bytes: &[u8; LINE_BYTES]) -> Self {
            // SAFETY: as above, and this is only inlined into a function that runs with AVX-512.
            unsafe { _mm512_or_si512(self, bytes.as_ptr().cast::<Self>().read_unaligned()) }
        }

        #[inline(always)]
        fn slide_onto(self, other: Self) -> Self {
            // SAFETY: as above.
            unsafe { _mm512_or_si512(other, _mm512_alignr_epi64::<1>(Self::ZERO, self)) }
        }

        #[inline(always)]
        fn words(self) -> Line {
            // SAFETY: any 64 bytes are a line.
            unsafe { transmute(self) }
        }
    }
}
