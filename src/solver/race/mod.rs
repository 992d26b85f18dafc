//! Races: add and multiply, or subtract and divide, until the piles reach a target.
//!
//! Several piles go to the game tree. One pile has a table (`table.rs`), and going up it has stretches too
//! (`stretches.rs`), which know no distances but reach any size.

mod rules;
mod stretches;
mod table;

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

pub use self::rules::{Division, Race, RaceMove};
use self::stretches::RaceStretches;
use self::table::{GAP_LIMIT, ScoreTable, TARGET_LIMIT};
use super::natural::saturate;
use super::play::{Board, SKIP_DISTANCES, Score, Tree};
use super::{Budget, Error, Natural, Outcome, Position, Ranking, Reason, Solver, cost};

/// Stretches beat a table that is longer than this, if the additions and the number of multipliers are at most this.
const SHORT_TABLE: u64 = 1 << 12;
const SMALL_STEP: u32 = 64;
const FEW_FACTORS: usize = 16;

/// Stretches follow a window as long as the largest addition. Beyond this, the tree has a better chance.
const LONGEST_WINDOW: u32 = 1 << 20;

/// Up to a target of this many bits, every stretch is kept, so that one search serves all questions about the race.
const BITS_KEPT_WHOLE: usize = 512;

/// The outcomes of consecutive positions of a [`Race`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceTable {
    /// What each is worth to the player about to move.
    pub outcomes: Vec<Outcome>,
    /// How many moves each lasts, when the winner hurries and the loser delays, if that was asked for.
    pub distances: Option<Vec<u64>>,
}

/// A search that knows some single piles.
enum OnePile {
    Table(Arc<ScoreTable>),
    Stretches(Arc<RaceStretches>),
}

impl OnePile {
    /// From stretches, the distance is always 0.
    fn score(&self, race: &Race, pile: &UBig, budget: &mut Budget) -> Result<Score, Reason> {
        budget.spend(cost::few_passes(pile))?;
        Ok(match (race.ending([pile].into_iter()), self) {
            (Some(outcome), _) => Score::new(outcome, 0),
            (None, Self::Table(table)) => table.at_gap(saturate(&race.gap(pile))),
            (None, Self::Stretches(stretches)) => Score::new(stretches.outcome(pile), 0),
        })
    }
}

impl Solver {
    /// Who wins these piles, and their best options. Additions and subtractions come before the other moves.
    pub fn race_position(
        &self,
        race: &Race,
        piles: &[Natural],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position<RaceMove>, Error> {
        let search = match piles {
            [] => return Err(Error::invalid("a race needs at least one pile")),
            [pile] => self.one_pile(race, &pile.0, 1, ranking.has_distances, budget)?,
            _ => None,
        };
        let Some(search) = search else {
            return Tree::position(&self.cache, race, piles, ranking, budget).map_err(|error| match piles {
                [_] if race.goes_up && ranking.has_distances => error.with_advice(SKIP_DISTANCES),
                _ if race.factors.is_empty() && race.target.is_zero() => {
                    error.with_advice("subtracting down to 0 is a game of stones, which reaches much further")
                }
                _ => error,
            });
        };
        Position::from_scores(race, piles, ranking, budget, |_, after, budget| search.score(race, &after[0], budget))
    }

    /// `count` positions, which all share one search: `other_piles` together with each pile from `from` upward.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Race, RaceMove, Rule, Solver};
    ///
    /// let race = Race::new(10.into(), [RaceMove::Add(1), RaceMove::Multiply(2)], Rule::Normal)?;
    /// let table = Solver::default().race_table(&race, &[], &3.into(), 3, true, &mut Budget::default())?;
    /// assert_eq!(table.distances, Some(vec![3, 2, 1]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn race_table(
        &self,
        race: &Race,
        other_piles: &[Natural],
        from: &Natural,
        count: usize,
        include_distances: bool,
        budget: &mut Budget,
    ) -> Result<RaceTable, Error> {
        let bytes = count.saturating_mul(size_of::<Score>() + size_of::<Outcome>());
        budget.charge_memory(bytes)?;
        let scores = budget.while_holding(bytes, |budget| {
            if count == 0 {
                return Ok(Vec::new());
            }
            if other_piles.is_empty()
                && let Some(search) = self.one_pile(race, &from.0, count, include_distances, budget)?
            {
                let mut scores = Vec::with_capacity(count);
                for more in 0..count {
                    scores.push(search.score(race, &(&from.0 + more), budget)?);
                }
                return Ok(scores);
            }
            Tree::scores(&self.cache, race, &[other_piles, std::slice::from_ref(from)].concat(), count, budget)
        })?;
        let outcomes = scores.iter().map(|score| score.outcome()).collect();
        Ok(RaceTable {
            outcomes,
            distances: include_distances.then(|| scores.into_iter().map(Score::distance).collect()),
        })
    }

    /// Searches `count` single piles from `first` upward, and their options. `None` if that is a job for the tree.
    fn one_pile(
        &self,
        race: &Race,
        first: &UBig,
        count: usize,
        needs_distances: bool,
        budget: &mut Budget,
    ) -> Result<Option<OnePile>, Error> {
        budget.spend(cost::few_passes(&race.target) + cost::TEST * (race.steps.len() + race.factors.len()) as u64)?;
        let last = first + (count - 1);
        let gap = saturate(&race.gap(if race.goes_up { first } else { &last }));
        let fits_a_table = saturate(&race.target) < TARGET_LIMIT && gap < GAP_LIMIT.min(budget.memory() as u64 / 5);
        let has_quick_stretches =
            gap > SHORT_TABLE && race.largest_step() <= SMALL_STEP && race.factors.len() <= FEW_FACTORS;
        if race.goes_up
            && !needs_distances
            && race.largest_step() <= LONGEST_WINDOW
            && (has_quick_stretches || !fits_a_table)
        {
            let highest = (&last * race.factors.last().map_or(1, |&k| k)).max(&last + race.largest_step());
            let kept_up_to = if race.target.bit_len() <= BITS_KEPT_WHOLE { race.target.clone() } else { highest };
            return Ok(Some(OnePile::Stretches(self.cache.search((race.clone(), kept_up_to), first, budget)?.0)));
        }
        // Without steps, a pile leads to few others, and the tree visits only those.
        let is_sparse = race.steps.is_empty() && gap > SHORT_TABLE.saturating_mul(count as u64);
        if !fits_a_table || is_sparse {
            return Ok(None);
        }
        Ok(Some(OnePile::Table(self.cache.search((race.clone(), self.backend), &gap, budget)?.0)))
    }
}
