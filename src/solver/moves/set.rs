use std::sync::Arc;

use crate::solver::Error;

/// The moves of a game: positive, ascending, distinct, and at least one.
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
            None => Err(Error::Invalid("a game needs at least one move")),
            Some(0) => Err(Error::Invalid("a move must be at least 1")),
            Some(_) => Ok(Self(moves.into())),
        }
    }

    /// The moves, ascending.
    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    pub(in crate::solver) fn smallest(&self) -> u32 {
        self.0[0]
    }

    pub(in crate::solver) fn largest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }

    pub(in crate::solver) fn up_to(&self, bound: u64) -> &[u32] {
        &self.0[..self.0.partition_point(|&k| u64::from(k) <= bound)]
    }

    /// The moves that matter to piles up to `reach`, over their greatest common divisor, and that divisor.
    ///
    /// The smallest move is kept even if it does not fit, so that a set remains.
    pub(in crate::solver) fn reduced(&self, reach: u64) -> (Self, u32) {
        let kept = self.up_to(reach.max(self.smallest().into()));
        let divisor = kept.iter().fold(0, |divisor, &k| if divisor == 1 { 1 } else { gcd(divisor, k) });
        if divisor == 1 && kept.len() == self.0.len() {
            return (self.clone(), 1);
        }
        (Self(kept.iter().map(|k| k / divisor).collect()), divisor)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
