use std::sync::Arc;

use crate::solver::Error;

/// A list of moves: positive, ascending, distinct, and at least one. For ranges and families, see
/// [`Moves`](super::Moves).
///
/// ```
/// use perfect_play::solver::MoveSet;
///
/// assert_eq!(MoveSet::new([4, 1, 3, 1])?.as_slice(), [1, 3, 4]);
/// assert!(MoveSet::new([0, 1]).is_err());
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(Arc<[u32]>);

impl MoveSet {
    /// Sorts `moves` and drops repeats. Fails if there are none, or if one is 0.
    pub fn new(moves: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut moves: Vec<u32> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        match moves.first() {
            None => Err(Error::invalid("a game needs at least one move")),
            Some(0) => Err(Error::invalid("a move must be at least 1")),
            Some(_) => Ok(Self(moves.into())),
        }
    }

    /// The moves, ascending.
    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn smallest(&self) -> u32 {
        self.0[0]
    }

    pub(crate) fn largest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }

    pub(crate) fn up_to(&self, bound: u64) -> &[u32] {
        &self.0[..self.0.partition_point(|&k| u64::from(k) <= bound)]
    }
}
