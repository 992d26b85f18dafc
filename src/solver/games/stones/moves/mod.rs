//! The moves of a game, as people say them: numbers, ranges and families.

mod active;
mod family;
mod legal;
mod reduce;
mod run;

use std::sync::Arc;

pub use self::active::ActiveMoves;
pub use self::family::Family;
use self::family::drop_contained;
pub use self::legal::LegalMoves;
pub use self::reduce::{Reduced, SmallerGame};
use self::run::joined;
pub use self::run::{MoveRun, count_fitting, fitting, listed};

use crate::solver::{Budget, Error, Reason};

/// One part of a game's [`Moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveItem {
    /// Every move from the first number to the second, both included. The single move `k` is `Range(k, k)`.
    Range(u64, u64),
    /// Every move from this one up. `From(1)` is Nim.
    From(u64),
    /// Every member of a family.
    Family(Family),
}

/// The numbers of stones that a move may take: a union of numbers, ranges and families, which may be endless.
///
/// A range is kept as its two ends, so a wide one costs no more than a narrow one. Cloning is cheap.
///
/// ```
/// use perfect_play::solver::{MoveItem, Moves};
///
/// let moves = Moves::new([MoveItem::Range(3, 1_000_000), MoveItem::Range(1, 2)])?;
/// assert!(moves.items().eq([MoveItem::Range(1, 1_000_000)]));
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    /// Ascending, with a gap between any two.
    runs: Arc<[MoveRun]>,
    /// Ascending and distinct. There is at least one run or one family.
    families: Box<[Family]>,
}

impl Moves {
    /// The largest number that an item may name. Open ranges and families go on beyond it.
    pub const LARGEST: u64 = i64::MAX as u64;

    /// The union of `items`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are none, a range is backward, or a number is out of range.
    pub fn new(items: impl IntoIterator<Item = MoveItem>) -> Result<Self, Error> {
        let items = items.into_iter();
        let mut runs = Vec::with_capacity(items.size_hint().0);
        let mut families = Vec::new();
        for item in items {
            match item {
                MoveItem::Range(0, _) | MoveItem::From(0) => return Err(Error::invalid("a move must be at least 1")),
                MoveItem::Range(first, last) if first > last => return Err(Error::invalid("a range must run upward")),
                MoveItem::Range(_, named) | MoveItem::From(named) | MoveItem::Family(Family::PowersOf(named))
                    if named > Self::LARGEST =>
                {
                    return Err(Error::invalid("a move must be below 2^63"));
                }
                MoveItem::Family(Family::PowersOf(0 | 1)) => return Err(Error::invalid("a base must be at least 2")),
                MoveItem::Range(first, last) => runs.push(MoveRun { first, last }),
                MoveItem::From(first) => runs.push(MoveRun { first, last: u64::MAX }),
                MoveItem::Family(family) => families.push(family),
            }
        }
        if runs.is_empty() && families.is_empty() {
            return Err(Error::invalid("a game needs at least one move"));
        }
        Ok(Self::joining(runs, families))
    }

    fn joining(mut runs: Vec<MoveRun>, mut families: Vec<Family>) -> Self {
        families.sort_unstable();
        families.dedup();
        if families.len() > 1 {
            drop_contained(&mut families, &mut runs);
        }
        Self { runs: joined(runs).into(), families: families.into() }
    }

    /// The ranges, joined and ascending, and then the families, less any that another contains.
    pub fn items(&self) -> impl Iterator<Item = MoveItem> {
        let item = |run: &MoveRun| {
            if run.is_open() { MoveItem::From(run.first) } else { MoveItem::Range(run.first, run.last) }
        };
        self.runs.iter().map(item).chain(self.families.iter().copied().map(MoveItem::Family))
    }

    pub(crate) fn smallest(&self) -> u64 {
        let members = self.families.iter().map(|family| family.smallest());
        members.chain(self.runs.first().map(|run| run.first)).min().expect("there is a move")
    }

    /// `None` if the moves are endless.
    pub(crate) fn largest(&self) -> Option<u64> {
        let top = self.runs.last()?;
        if top.is_open() || !self.families.is_empty() { None } else { Some(top.last) }
    }

    /// The first move of the open range, if there is one.
    pub(crate) fn open_from(&self) -> Option<u64> {
        self.runs.last().filter(|run| run.is_open()).map(|run| run.first)
    }

    /// The one run that these moves are, if they are one.
    pub(crate) fn lone_run(&self) -> Option<MoveRun> {
        if let ([run], []) = (&*self.runs, &*self.families) { Some(*run) } else { None }
    }

    /// The numbers that are not moves, if every number from the largest of them up to `target` is one. `None` if there
    /// are more than `most` of them, or if one is above `largest`.
    pub(crate) fn banned(&self, target: u64, most: u64, largest: u32) -> Option<Arc<[u32]>> {
        let top = self.runs.last()?;
        if !self.families.is_empty() || top.last < target || top.first - 1 > largest.into() {
            return None;
        }
        let banned_count = top.first - count_fitting(&self.runs, top.first);
        if banned_count > most {
            return None;
        }
        let gap_starts = std::iter::once(0).chain(self.runs.iter().map(|run| run.last));
        Some(gap_starts.zip(self.runs.iter()).flat_map(|(after, run)| after as u32 + 1..run.first as u32).collect())
    }

    /// At least the number of moves up to `bound`, and exactly that if there is no family.
    pub(crate) fn count_bound(&self, bound: u64) -> u64 {
        let members = self.families.iter().map(|family| family.count_bound(bound));
        members.fold(count_fitting(&self.runs, bound), u64::saturating_add)
    }

    /// The moves from 1 to `bound`, as longest runs. Each family is written out, once the budget has paid for it.
    pub(crate) fn runs_up_to(&self, bound: u64, budget: &mut Budget) -> Result<Vec<MoveRun>, Reason> {
        let members = self.families.iter().map(|family| family.count_bound(bound)).fold(0, u64::saturating_add);
        let most = usize::try_from(members).unwrap_or(usize::MAX).saturating_add(self.runs.len());
        budget.hold(most.saturating_mul(size_of::<MoveRun>()))?;
        let mut runs = Vec::with_capacity(most);
        let fitting = self.runs.iter().take_while(|run| run.first <= bound);
        runs.extend(fitting.map(|run| MoveRun { last: run.last.min(bound), ..*run }));
        for mut members in self.families.iter().flat_map(|family| family.members()) {
            while let Ok(k) = u64::try_from(&members.current)
                && k <= bound
            {
                runs.push(MoveRun { first: k, last: k });
                members.advance_past(&k.into(), budget)?;
            }
        }
        Ok(if self.families.is_empty() { runs } else { joined(runs) })
    }
}
