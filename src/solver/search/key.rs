//! What a search is cached by.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::LazyLock;

use foldhash::fast::RandomState;

use crate::solver::stones::positions::Kind;
use crate::solver::{Moves, Rule};

/// What is searched for, with one set of moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Sieve(Kind),
    NimTable,
    Preperiod(Kind),
    Stretches(Kind),
    Distances(Rule),
    Drifts { rule: Rule, start: u64, period: u64 },
    Sweep(Rule),
    DistanceSweep(Rule),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Key {
    /// The hash of `moves`, taken once, since a long list would be slow to hash under the cache's lock.
    digest: u64,
    topic: Topic,
    /// For a replay: how many searches it lies inside, and the position that it starts from.
    replay: Option<(u32, u64)>,
    moves: Moves,
}

impl Key {
    pub fn new(moves: &Moves, topic: Topic) -> Self {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
        Self { digest: HASHER.hash_one(moves), topic, replay: None, moves: moves.clone() }
    }

    pub fn replay(&self, depth: u32, from: u64) -> Self {
        Self { replay: Some((depth, from)), ..self.clone() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.moves.bytes()
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.digest, self.topic, self.replay).hash(state);
    }
}
