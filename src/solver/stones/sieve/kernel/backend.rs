//! The kernel, compiled once for each instruction set, and chosen at run time.

use super::plan::Plan;
use super::shortcuts::Shortcuts;
use super::tiers::{self, Block};
use super::units::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// An instruction set that this processor has, for the sieve to run on.
///
/// ```
/// use perfect_play::solver::Backend;
///
/// assert_eq!(Backend::available()[0].name(), "portable");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backend(Instructions);

impl Backend {
    /// All that can run here, slowest first.
    pub fn available() -> Vec<Self> {
        let found = [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            has_avx2().then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            (has_avx2() && is_x86_feature_detected!("avx512f")).then_some(Instructions::Avx512),
        ];
        found.into_iter().flatten().map(Self).collect()
    }

    /// The fastest that can run here.
    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(Instructions::Portable))
    }

    /// A name for logs and benchmarks, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
        }
    }

    /// Writes the cold bits of `block`.
    #[allow(unsafe_code, reason = "a function built for an instruction set may only run where that set exists")]
    pub(crate) fn sieve(self, plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
        match self.0 {
            Instructions::Portable => tiers::sieve::<Line, 16>(plan, shortcuts, block),
            // SAFETY: only `available` makes this variant, after detecting each feature that the function enables.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { sieve_avx2(plan, shortcuts, block) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { sieve_avx512(plan, shortcuts, block) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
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
