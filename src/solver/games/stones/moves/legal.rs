//! The moves that fit a pile, as longest runs in ascending order. Nothing is expanded before it is asked for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::family::Members;
use super::{MoveRun, Moves};
use crate::solver::natural::saturate;
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Natural, Reason, cost};

/// The first runs of the moves that fit a pile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMoves {
    /// Longest runs of consecutive moves, ascending.
    pub ranges: Vec<RangeInclusive<Natural>>,
    /// Whether these are all of them.
    pub complete: bool,
}

/// Merges the listed runs with the members of each family.
pub struct LegalRuns<'a> {
    pile: &'a UBig,
    listed: &'a [MoveRun],
    families: Vec<Members>,
    /// The current member of each family, and the index of that family.
    lowest: BinaryHeap<Reverse<(UBig, usize)>>,
}

impl LegalRuns<'_> {
    /// The first and the last move of the next run.
    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<(UBig, UBig)>, Reason> {
        let listed = self.listed.first().map(|run| UBig::from(run.first));
        let member = self.lowest.peek().map(|Reverse((member, _))| member.clone());
        let Some(first) = listed.into_iter().chain(member).min().filter(|first| first <= self.pile) else {
            return Ok(None);
        };
        budget.spend(cost::few_passes(&first))?;
        let mut last = first.clone();
        while last < *self.pile {
            let after = &last + 1u8;
            if let Some(run) = self.listed.first().filter(|run| run.first <= saturate(&after)) {
                last = if run.is_open() { self.pile.clone() } else { last.max(run.last.into()) };
                self.listed = &self.listed[1..];
            } else if let Some(mut lowest) = self.lowest.peek_mut().filter(|lowest| lowest.0.0 <= after) {
                let Reverse((member, index)) = &mut *lowest;
                if *member == after {
                    last = after;
                }
                self.families[*index].advance_past(&last, budget)?;
                member.clone_from(&self.families[*index].current);
            } else {
                return Ok(Some((first, last)));
            }
        }
        self.listed = &[];
        self.lowest.clear();
        Ok(Some((first, self.pile.clone())))
    }
}

impl Moves {
    /// The first `max_ranges` runs of the moves that fit a pile of `n`. This needs no search.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the budget runs out, or the runs are too many for its memory.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves};
    ///
    /// let moves = Moves::new([MoveItem::Range(1, 3), MoveItem::Family(Family::Squares)])?;
    /// let legal = moves.legal(&10.into(), 100, &mut Budget::default())?;
    /// assert_eq!(legal.ranges, [1.into()..=4.into(), 9.into()..=9.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn legal(&self, n: &Natural, max_ranges: usize, budget: &mut Budget) -> Result<LegalMoves, Error> {
        let budget = &mut budget.scope();

        let mut runs = self.legal_runs(&n.0, budget)?;
        let mut ranges = Vec::new();
        while let Some((first, last)) = runs.next(budget)? {
            if ranges.len() == max_ranges {
                return Ok(LegalMoves { ranges, complete: false });
            }
            let bytes = bytes_of(&first) + bytes_of(&last);
            budget.hold(bytes).map_err(|reason| reason.while_listing(ranges.len(), "ranges"))?;
            ranges.push(Natural(first)..=Natural(last));
        }
        Ok(LegalMoves { ranges, complete: true })
    }

    /// The number of moves that fit each of `piles`, added up.
    pub(crate) fn count_legal(&self, piles: &[Natural], budget: &mut Budget) -> Result<UBig, Reason> {
        budget.hold(size_of::<&UBig>() * piles.len())?;
        let mut piles: Vec<&UBig> = piles.iter().map(|pile| &pile.0).collect();
        piles.sort_unstable();
        let Some(largest) = piles.last() else { return Ok(UBig::ZERO) };
        let mut runs = self.legal_runs(largest, budget)?;
        let mut total = UBig::ZERO;
        let mut in_earlier_runs = UBig::ZERO;
        let mut run = runs.next(budget)?;
        for &pile in &piles {
            budget.spend(cost::few_passes(pile))?;
            while let Some((first, last)) = run.take_if(|(_, last)| *last <= *pile) {
                in_earlier_runs += last - first + 1u8;
                run = runs.next(budget)?;
            }
            total += &in_earlier_runs;
            if let Some((first, _)) = run.as_ref().filter(|(first, _)| first <= pile) {
                total += pile - first + 1u8;
            }
        }
        Ok(total)
    }

    pub(crate) fn legal_runs<'a>(&'a self, pile: &'a UBig, budget: &mut Budget) -> Result<LegalRuns<'a>, Reason> {
        budget.spend(cost::ALLOCATION * self.families.len() as u64)?;
        let families: Vec<Members> = self.families.iter().flat_map(|family| family.members()).collect();
        let lowest =
            families.iter().enumerate().map(|(index, members)| Reverse((members.current.clone(), index))).collect();
        Ok(LegalRuns { pile, listed: &self.runs, families, lowest })
    }
}
