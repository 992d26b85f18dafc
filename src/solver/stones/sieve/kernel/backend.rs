//! The kernel, compiled once for each instruction set, with the vectors of that set.

use super::plan::Plan;
use super::shortcuts::Shortcuts;
use super::tiers::{self, Block};
use super::units::Line;
use crate::solver::backend::{Backend, Instructions};

impl Backend {
    /// Writes the cold bits of `block`.
    #[allow(unsafe_code, reason = "a function built for an instruction set may only run where that set exists")]
    pub(crate) fn sieve(self, plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
        match self.0 {
            Instructions::Portable => tiers::sieve::<Line, 16>(plan, shortcuts, block),
            // SAFETY: only `Backend::available` makes this variant, after detecting each feature that the function
            // enables.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { sieve_avx2(plan, shortcuts, block) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { sieve_avx512(plan, shortcuts, block) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn sieve_avx2(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
    tiers::sieve::<[std::arch::x86_64::__m256i; 2], 32>(plan, shortcuts, block);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn sieve_avx512(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
    tiers::sieve::<std::arch::x86_64::__m512i, 64>(plan, shortcuts, block);
}
