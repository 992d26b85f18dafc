//! Seeded settings for property tests.

use proptest::test_runner::{Config, RngSeed};

/// `PROPTEST_RNG_SEED` picks other cases.
pub fn seeded(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Default::default() };
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1517) } else { config.rng_seed };
    Config { rng_seed, ..config }
}
