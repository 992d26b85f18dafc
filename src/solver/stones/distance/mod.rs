//! How many moves a game of stones lasts from each pile, when the winner hurries and the loser delays.
//!
//! A table (`table.rs`) works upward from each rule's own endings, and holds only its recent past. With finitely many
//! moves the distances become linear along residue classes. Once that is proved (`proof.rs`), the search (`search.rs`)
//! stops, and answers for any pile.

mod proof;
mod search;
mod table;

use dashu_int::UBig;

use self::proof::split;
use self::search::Distances;
use self::table::Table;
pub use self::table::stuck_outcome;
use super::moves::{Reduced, count_fitting, fitting};
use crate::solver::natural::saturate;
use crate::solver::play::analysis::{Score, best_of};
use crate::solver::search::cache::{Key, Topic};
use crate::solver::search::replay::Reader;
use crate::solver::search::trail::Walker;
use crate::solver::{Budget, Error, Outcome, Reason, Rule, Solver, cost};

/// The distances of the positions that a search covers.
pub struct DistanceReader<'a> {
    table: Reader<'a, Table>,
    /// Where the proven drifts start, their period, and one period of them.
    drifts: Option<(u64, u64, Reader<'a, Table>)>,
}

/// A move, and the outcome and the distance of the position that it leaves.
pub type Ranked = (u64, Outcome, UBig);

impl Solver {
    /// Searches until every position up to `target` has a known distance.
    ///
    /// `outcome_period` gives the period of the outcomes, if there is one below the target.
    pub(in crate::solver) fn distances(
        &self,
        game: &Reduced,
        rule: Rule,
        target: u64,
        outcome_period: impl Fn(&mut Budget) -> Result<Option<u128>, Error>,
        budget: &mut Budget,
    ) -> Result<DistanceReader<'_>, Error> {
        let (moves, key) = (game.to_search(), Key::new(game.to_search(), Topic::Distances(rule)));
        let stopped = |reason: Reason, search: &Distances| {
            let piles = u128::from(search.table().end()) * u128::from(game.divisor);
            reason.after(match (piles, reason) {
                (0, Reason::Memory) => {
                    "could not start: distances take 8 bytes a pile, up to the largest move that fits".into()
                }
                _ => format!("found the distances of {piles} piles, and no proof of how they go on"),
            })
        };
        let search = self.cache.search(
            &key,
            budget,
            |budget| Distances::new(moves, rule, budget),
            |search| search.covers(target),
            |search, budget| {
                search.check_memory(target, budget).map_err(|reason| stopped(reason, search))?;
                if search.wants_outcome_period(target)
                    && let Some(period) = outcome_period(budget)?.and_then(|period| u32::try_from(period).ok())
                {
                    search.look_for_proof(period.into());
                }
                search.extend(target, budget).map_err(|reason| stopped(reason, search))
            },
        )?;
        let drifts = search.proven.as_ref().map(|drifts| {
            let key = Key::new(moves, Topic::Drifts { rule, start: drifts.start, period: drifts.period });
            (drifts.start, drifts.period, Reader::new(&self.cache, key, drifts.trail.clone()))
        });
        Ok(DistanceReader { table: Reader::new(&self.cache, key, search.trail.clone()), drifts })
    }
}

impl DistanceReader<'_> {
    /// A table, the pile in it that `position` folds onto, and how many periods were folded away.
    fn seek(&mut self, position: &UBig, budget: &mut Budget) -> Result<(&Table, u64, UBig), Reason> {
        budget.spend(cost::few_passes(position))?;
        match &mut self.drifts {
            Some((start, period, reader)) if saturate(position) >= *start => {
                let above = position - *start;
                let pile = *start + &above % *period;
                Ok((reader.seek(pile, budget)?, pile, above / *period))
            }
            _ => Ok((self.table.seek(saturate(position), budget)?, saturate(position), UBig::ZERO)),
        }
    }

    pub fn option_count(&mut self, position: &UBig, budget: &mut Budget) -> Result<u64, Reason> {
        let (table, pile, _) = self.seek(position, budget)?;
        Ok(count_fitting(table.runs(), pile))
    }

    /// The `most` best moves from `position`, best first.
    pub fn best_moves(
        &mut self,
        position: &UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Ranked> + use<>, Reason> {
        let (table, pile, periods) = self.seek(position, budget)?;
        let count = count_fitting(table.runs(), pile);
        budget.allocate(size_of::<(Score, u64)>() * most.min(count as usize))?;
        budget.spend(cost::RANKED_OPTION * count)?;
        // No two distances in a table differ by 2^32, so after that many periods the order no longer changes.
        let ordering_periods = saturate(&periods).min(1 << 32);
        let score_after = |k: u64| table.scores_from(pile - k)[0];
        let rank = |k: u64| {
            let (drift, distance) = split(score_after(k));
            (Score::new(score_after(k).outcome(), distance + drift * ordering_periods), k)
        };
        let best: Vec<_> = best_of(fitting(table.runs(), pile).map(rank), most)
            .into_iter()
            .map(|(_, k)| (k, score_after(k)))
            .collect();
        Ok(best.into_iter().map(move |(k, score)| (k, score.outcome(), &periods * split(score).0 + split(score).1)))
    }
}
