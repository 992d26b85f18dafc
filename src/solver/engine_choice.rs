//! The setting by which tests make a solver use one engine.

/// How a game of stones is searched. Only tests and benchmarks choose, and no release promises that they can.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineChoice {
    /// Stretches for a few huge moves, for as long as they beat the sieve.
    Quickest,
    Sieve,
    /// Stretches for any few moves, however small, until they take too much memory.
    Stretches,
}
