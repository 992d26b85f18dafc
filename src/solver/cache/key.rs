//! What a search is cached by: its type and its game, whatever type that has.

use std::any::{Any, TypeId};
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use foldhash::fast::RandomState;

use crate::solver::weight::weight_of;

#[derive(Clone)]
pub struct Key {
    /// The hash of `game`, taken once, since a long list of moves would be slow to hash under the cache's lock.
    digest: u64,
    search: TypeId,
    /// For a replay: the position that it starts from, and its number among the replays that start there.
    replay: Option<(u64, u32)>,
    game: Arc<dyn Any + Send + Sync>,
    is_same_game: fn(&dyn Any, &dyn Any) -> bool,
    pub bytes: usize,
}

impl Key {
    /// The key of the search of type `S` for `game`.
    pub fn new<S: Any, G: Any + Eq + Hash + Send + Sync>(game: Arc<G>) -> Self {
        let digest = digest(&game);
        let bytes = size_of::<Self>() + weight_of(&*game);
        let is_same_game = |a: &dyn Any, b: &dyn Any| a.downcast_ref::<G>() == b.downcast_ref();
        Self { digest, search: TypeId::of::<S>(), replay: None, game, is_same_game, bytes }
    }

    pub fn replay(&self, from: u64, number: u32) -> Self {
        Self { replay: Some((from, number)), ..self.clone() }
    }
}

pub fn digest(value: &impl Hash) -> u64 {
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
    HASHER.hash_one(value)
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        (self.search, self.replay) == (other.search, other.replay) && (self.is_same_game)(&*self.game, &*other.game)
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.digest, self.replay).hash(state);
    }
}
