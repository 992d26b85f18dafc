//! How many moves a game of stones lasts from each pile, when the winner hurries and the loser delays.
//!
//! A table (`table.rs`) works upward from each rule's own endings, and holds only its recent past. With finitely many
//! moves the distances become linear along residue classes. Once that is proved (`proof.rs`), the search (`search.rs`)
//! stops, and answers for any pile. A lone range needs no table (`range.rs`).

mod leaders;
mod losers;
mod proof;
mod range;
mod search;
mod table;

use std::sync::Arc;

use dashu_int::UBig;

use self::proof::drift_and_distance;
pub use self::range::{MoveOrder, RangeDistances, Ranked};
use self::search::{DistanceGoal, DistanceSearch};
use self::table::DistanceTable;
pub use self::table::stuck_outcome;
use super::moves::{Reduced, fitting};
use crate::solver::cache::replay::Replayer;
use crate::solver::cache::{Cache, Key};
use crate::solver::natural::saturate;
use crate::solver::search::{Score, best_of};
use crate::solver::{Budget, Error, Moves, Outcome, Reason, Rule, cost};

/// The distances of the positions that a search covers.
pub struct DistanceReader<'a> {
    /// What the budget holds for the search. A replay takes its place.
    search_bytes: usize,
    table: Replayer<'a, DistanceTable>,
    drifts: Option<ProvenDrifts<'a>>,
}

/// One period of positions from `start`, whose scores say how much each distance grows with every further period.
struct ProvenDrifts<'a> {
    start: u64,
    period: u64,
    table: Replayer<'a, DistanceTable>,
}

impl<'a> DistanceReader<'a> {
    /// Searches until every position up to `target` has a known distance.
    ///
    /// `outcome_period` gives the period of the outcomes, if there is one below the target.
    pub fn up_to(
        cache: &'a Cache,
        game: &Reduced,
        rule: Rule,
        target: u64,
        outcome_period: impl FnOnce(&mut Budget) -> Result<Option<u128>, Error>,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let moves = game.to_search();
        let window = game.to_search().largest().unwrap_or(Moves::LARGEST);
        // A table whose window cannot fit is refused before any move is expanded for it.
        let piles = window.min(target);
        if piles > u32::MAX.into() {
            return Err(Reason::Memory.at_fixed_limit("these distances need every move that fits to be below 2^32"));
        }
        let scores_needed = piles.saturating_add(moves.count_bound(piles).min(piles / 16));
        if scores_needed > (budget.memory() / size_of::<Score>()) as u64 {
            let why = "could not start: distances take 8 bytes a pile, up to the largest move that fits";
            return Err(Reason::Memory.after(why.into()));
        }
        let could_gain_by_proof = target > window.saturating_mul(8).max(1 << 15);
        let outcome_period = if could_gain_by_proof { outcome_period(budget)? } else { None };
        let outcome_period = outcome_period.and_then(|period| period.try_into().ok());
        let goal = DistanceGoal { target, outcome_period, divisor: game.divisor };
        let (search, key) = cache.search::<DistanceSearch>((moves.clone(), rule), &goal, budget)?;
        let drifts = search.proven.as_ref().map(|drifts| {
            let key = Key::new::<DistanceSearch, _>(Arc::new((moves.clone(), rule, drifts.start, drifts.period)));
            ProvenDrifts {
                start: drifts.start,
                period: drifts.period,
                table: Replayer::new(cache, key, &drifts.checkpointed),
            }
        });
        let search_bytes = cache.bytes_to_hold(&*search, budget);
        budget.hold_existing(search_bytes);
        Ok(Self { search_bytes, table: Replayer::new(cache, key, &search.checkpointed), drifts })
    }

    /// A table, the pile in it that `position` folds onto, and how many periods were folded away.
    #[inline(always)]
    fn seek(&mut self, position: &UBig, budget: &mut Budget) -> Result<(&DistanceTable, u64, UBig), Reason> {
        budget.spend(cost::few_passes(position))?;
        let (reader, pile, periods) = match &mut self.drifts {
            Some(ProvenDrifts { start, period, table }) if saturate(position) >= *start => {
                let above = position - *start;
                (table, *start + &above % *period, above / *period)
            }
            _ => (&mut self.table, saturate(position), UBig::ZERO),
        };
        let table = reader.seek(pile, &mut budget.scope().without(self.search_bytes))?;
        Ok((table, pile, periods))
    }

    /// The outcome and the distance of `position`.
    #[inline]
    pub fn ending(&mut self, position: &UBig, budget: &mut Budget) -> Result<(Outcome, UBig), Reason> {
        let (table, pile, periods) = self.seek(position, budget)?;
        let score = table.scores_from(pile)[0];
        let (drift, distance) = drift_and_distance(score);
        Ok((score.outcome(), if periods.is_zero() { distance.into() } else { periods * drift + distance }))
    }

    pub fn option_count(&mut self, position: &UBig, budget: &mut Budget) -> Result<u64, Reason> {
        let (table, pile, _) = self.seek(position, budget)?;
        budget.spend(cost::LOOKUP + cost::READ * table.long_run_count() as u64)?;
        Ok(table.option_count(pile))
    }

    /// The number of moves from `position`, and the first `most` of them in this `order`.
    pub fn ranked_moves(
        &mut self,
        position: &UBig,
        most: usize,
        order: MoveOrder,
        budget: &mut Budget,
    ) -> Result<(UBig, Box<dyn Iterator<Item = Ranked>>), Reason> {
        let (table, pile, periods) = self.seek(position, budget)?;
        let count = table.option_count(pile);
        // They are gathered in a heap, which may be half empty.
        budget.hold(2 * size_of::<(Score, u64)>() * most.min(count as usize))?;
        let work_each = if most > 1 { cost::DIVISION } else { cost::TEST };
        budget.spend(work_each * count)?;
        // No two distances in a table differ by 2^32, so after that many periods the order no longer changes.
        let ordering_periods = saturate(&periods).min(1 << 32);
        let score_after = |k: u64| table.scores_from(pile - k)[0];
        let rank = |k: u64| {
            let (drift, distance) = drift_and_distance(score_after(k));
            let Score(place) = Score::new(score_after(k).outcome(), distance + drift * ordering_periods);
            (Score(if order == MoveOrder::BestFirst { place } else { !place }), k)
        };
        let best: Vec<_> = best_of(fitting(table.runs(), pile).map(rank), most)
            .into_iter()
            .map(|(_, k)| (k, score_after(k)))
            .collect();
        let ranked = best.into_iter().map(move |(k, score)| {
            let (drift, distance) = drift_and_distance(score);
            (k.into(), score.outcome(), &periods * drift + distance)
        });
        Ok((count.into(), Box::new(ranked)))
    }
}
