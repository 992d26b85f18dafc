//! The choice of search for a race of one pile.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::rules::Race;
use super::stretches::RaceStretches;
use super::table::{GAP_LIMIT, ScoreTable, TARGET_LIMIT};
use crate::solver::natural::saturate;
use crate::solver::search::{ByScore, Score, SolvedPositions};
use crate::solver::theory::{Shortcut, Theory};
use crate::solver::{Budget, Error, Natural, Solver, Starts, cost};

/// Stretches are quicker than a table of more than `SHORT_TABLE` piles, if no step is above `SMALL_STEP` and there are
/// at most `FEW_FACTORS` multipliers.
const SHORT_TABLE: u64 = 1 << 12;
const SMALL_STEP: u32 = 64;
const FEW_FACTORS: usize = 16;

/// Stretches follow a window as long as the largest addition. Beyond this, the tree has a better chance.
const LONGEST_WINDOW: u32 = 1 << 20;

/// Up to a target of this many bits, every stretch is kept, so that one search serves all questions about the race.
const BITS_KEPT_WHOLE: usize = 512;

impl Theory<Self> for Race {
    fn search<'a>(
        &'a self,
        solver: &'a Solver,
        starts: &Starts,
        has_distances: bool,
        budget: &mut Budget,
    ) -> Shortcut<Box<dyn SolvedPositions<Self> + 'a>> {
        if starts.as_position() == Some(&[]) {
            return Err(Error::invalid("a race needs at least one pile"));
        }
        let Some((first, last)) = starts.as_row() else { return Ok(None) };
        let Some(search) = OnePile::search(self, solver, first, last, has_distances, budget)? else { return Ok(None) };
        let score_of = move |piles: &[&Natural], budget: &mut Budget| {
            budget.spend(cost::few_passes(&piles[0].0))?;
            Ok(search.score(self, &piles[0].0))
        };
        Ok(Some(Box::new(ByScore { game: self, has_distances, score_of })))
    }
}

/// A search that knows some single piles.
enum OnePile {
    Table(Arc<ScoreTable>),
    Stretches(Arc<RaceStretches>),
    /// Subtracting only is adding only, seen from the other end: a pile is as far below `top` as its image is above 0.
    Mirrored {
        top: UBig,
        stretches: Arc<RaceStretches>,
    },
}

impl OnePile {
    /// From stretches, the distance is always 0.
    fn score(&self, race: &Race, pile: &UBig) -> Score {
        match (race.outcome_at(pile), self) {
            (Some(outcome), _) => Score::new(outcome, 0),
            (None, Self::Table(table)) => table.at_gap(saturate(&race.gap(pile))),
            (None, Self::Stretches(stretches)) => Score::new(stretches.outcome(pile), 0),
            (None, Self::Mirrored { top, stretches }) => Score::new(stretches.outcome(&(top - pile)), 0),
        }
    }

    /// Searches the single piles from `first` to `last`, and their options. `None` if that is a job for the tree.
    fn search(
        race: &Race,
        solver: &Solver,
        first: &UBig,
        last: &UBig,
        has_distances: bool,
        budget: &mut Budget,
    ) -> Shortcut<Self> {
        budget.spend(cost::few_passes(&race.target) + cost::TEST * (race.steps.len() + race.factors.len()) as u64)?;
        let gap = saturate(&race.gap(if race.goes_up { first } else { last }));
        let fits_a_table = saturate(&race.target) < TARGET_LIMIT && gap < GAP_LIMIT.min(budget.memory() as u64 / 5);
        let has_quick_stretches =
            gap > SHORT_TABLE && race.largest_step() <= SMALL_STEP && race.factors.len() <= FEW_FACTORS;
        if !has_distances && race.largest_step() <= LONGEST_WINDOW && (has_quick_stretches || !fits_a_table) {
            let mut stretches = |race: Race, first: &UBig, last: &UBig| {
                let highest = (last * race.factors.last().map_or(1, |&k| k)).max(last + race.largest_step());
                let kept_up_to = if race.target.bit_len() <= BITS_KEPT_WHOLE { race.target.clone() } else { highest };
                solver.cache.search_and_hold((race, kept_up_to), first, budget)
            };
            if race.goes_up {
                return Ok(Some(Self::Stretches(stretches(race.clone(), first, last)?)));
            }
            if let Some(mirrored) = race.mirrored(last) {
                let stretches = stretches(mirrored, &UBig::ZERO, &(last - first))?;
                return Ok(Some(Self::Mirrored { top: last.clone(), stretches }));
            }
        }
        // Without steps, a pile leads to few others, and the tree visits only those.
        let is_sparse = race.steps.is_empty() && gap > SHORT_TABLE.saturating_mul(saturate(&(last - first + 1u8)));
        if !fits_a_table || is_sparse {
            return Ok(None);
        }
        Ok(Some(Self::Table(solver.cache.search_and_hold((race.clone(), solver.backend), &gap, budget)?)))
    }
}
