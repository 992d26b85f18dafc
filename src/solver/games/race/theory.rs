//! The choice of search for a race.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::rules::Race;
use super::stretches::RaceStretches;
use crate::solver::natural::saturate;
use crate::solver::search::{ByScore, Score, SolvedPositions, count_down};
use crate::solver::theory::{Shortcut, Theory};
use crate::solver::{Budget, Error, Natural, Outcome, Solver, Starts, cost};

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
        budget.spend(cost::few_passes(&self.target) + cost::TEST * (self.steps.len() + self.factors.len()) as u64)?;
        // Stretches come first where they are quickest, then arrays, and then stretches wherever they can serve at all.
        let may_stretch = !has_distances && self.largest_step() <= LONGEST_WINDOW;
        let row = if may_stretch { starts.as_row() } else { None };
        if let Some((first, last)) = row
            && self.largest_gap(first, last) > SHORT_TABLE
            && self.largest_step() <= SMALL_STEP
            && self.factors.len() <= FEW_FACTORS
            && let Some(solved) = by_stretches(self, solver, first, last, budget)?
        {
            return Ok(Some(solved));
        }
        if self.has_heights()
            && !self.is_sparse(starts)
            && let Some(solved) = count_down(self, self.clone(), solver, starts, has_distances, budget)?
        {
            return Ok(Some(solved));
        }
        match row {
            Some((first, last)) if self.largest_gap(first, last) > 0 => by_stretches(self, solver, first, last, budget),
            _ => Ok(None),
        }
    }
}

impl Race {
    /// How far from the target the single piles from `first` to `last` may be.
    fn largest_gap(&self, first: &UBig, last: &UBig) -> u64 {
        saturate(&self.gap(if self.goes_up { first } else { last }))
    }

    /// Whether `starts` lead to few of the positions on their way to the target. The tree visits only those.
    fn is_sparse(&self, starts: &Starts) -> bool {
        let (gap, has_dense_steps) = match starts.as_row() {
            Some((first, last)) => (self.largest_gap(first, last), !self.steps.is_empty()),
            None => {
                let piles = starts.other_piles.iter().chain(starts.varying_row().map(|row| row.end()));
                let gap = saturate(&self.gap(&piles.map(|pile| &pile.0).sum()));
                (gap, self.steps.first().is_some_and(|&(smallest, _)| smallest <= SMALL_STEP))
            }
        };
        !has_dense_steps && gap > SHORT_TABLE.saturating_mul(starts.count() as u64)
    }
}

/// Searches the single piles from `first` to `last`, and their options. `None` if the race divides.
fn by_stretches<'a>(
    race: &'a Race,
    solver: &Solver,
    first: &UBig,
    last: &UBig,
    budget: &mut Budget,
) -> Shortcut<Box<dyn SolvedPositions<Race> + 'a>> {
    let mut search = |race: Race, first: &UBig, last: &UBig| {
        let highest = (last * race.factors.last().map_or(1, |&k| k)).max(last + race.largest_step());
        let kept_up_to = if race.target.bit_len() <= BITS_KEPT_WHOLE { race.target.clone() } else { highest };
        solver.cache.search_and_hold((race, kept_up_to), first, budget)
    };
    let stretches = if race.goes_up {
        Stretches::Direct(search(race.clone(), first, last)?)
    } else if let Some(mirrored) = race.mirrored(last) {
        Stretches::Mirrored { top: last.clone(), stretches: search(mirrored, &UBig::ZERO, &(last - first))? }
    } else {
        return Ok(None);
    };
    let score_of = move |piles: &[&Natural], budget: &mut Budget| {
        let Natural(pile) = piles[0];
        budget.spend(cost::few_passes(pile))?;
        Ok(Score::new(race.outcome_at(pile).unwrap_or_else(|| stretches.outcome(pile)), 0))
    };
    Ok(Some(Box::new(ByScore { game: race, has_distances: false, score_of })))
}

enum Stretches {
    Direct(Arc<RaceStretches>),
    /// Subtracting only is adding only, seen from the other end: a pile is as far below `top` as its image is above 0.
    Mirrored {
        top: UBig,
        stretches: Arc<RaceStretches>,
    },
}

impl Stretches {
    /// The outcome of a pile that does not end the game.
    fn outcome(&self, pile: &UBig) -> Outcome {
        match self {
            Self::Direct(stretches) => stretches.outcome(pile),
            Self::Mirrored { top, stretches } => stretches.outcome(&(top - pile)),
        }
    }
}
