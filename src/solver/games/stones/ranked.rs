//! Ranks the moves from one pile by how the game goes after them.
//!
//! With finitely many moves, a pile beyond any table is answered once its distance is proved. A lone range has a
//! formula. Other endless moves are answered as far as a table of 8 bytes a pile reaches.

use dashu_int::UBig;

use super::distance::{DistanceReader, MoveOrder, RangeDistances, Ranked, stuck_outcome};
use super::moves::Reduced;
use super::values::StoneValues;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::search::{SolvedPositions, hold_option};
use crate::solver::theory::{ValueKind, while_reading};
use crate::solver::{Budget, Error, Game, Moves, Natural, Outcome, PileOption, Player, Position, Rule, Solver, cost};

/// The one pile that matters in some positions: its index, and the range of stones that it may start with.
pub struct LonePile<'a> {
    pub index: usize,
    pub least: &'a UBig,
    pub largest: &'a UBig,
}

/// The distances of the one pile that matters in some positions.
pub struct RankedPile<'a> {
    pile_index: usize,
    smallest_move: u64,
    rule: Rule,
    reduced: Reduced,
    /// The distances under each rule that the piles are [played by](Self::rule_of). A lone range needs none.
    readers: Vec<(Rule, DistanceReader<'a>)>,
}

impl<'a> RankedPile<'a> {
    /// Searches until every start of the `lone` pile has a known distance.
    pub fn new(
        solver: &'a Solver,
        moves: &Moves,
        rule: Rule,
        lone: LonePile,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let LonePile { index: pile_index, least, largest } = lone;
        budget.spend(cost::few_passes(largest))?;
        let reduced = moves.reduce(Some(largest), budget)?;
        let smallest_move = moves.smallest();
        let reach = largest / reduced.divisor;
        let mut ranked = Self { pile_index, smallest_move, rule, reduced, readers: Vec::new() };
        let reduced = &ranked.reduced;
        let last_multiple = &reach * ranked.reduced.divisor;
        // A multiple of the divisor may be played by one rule, and other piles by another. If the starts have piles
        // of both kinds, so do these three.
        for pile in [largest, &last_multiple, &saturating_sub(largest, &UBig::ONE)] {
            let rule = ranked.rule_of(pile);
            let needs_table = pile >= least && saturate(pile) >= smallest_move && reduced.fitting.lone_run().is_none();
            if needs_table && ranked.readers.iter().all(|(known, _)| *known != rule) {
                let outcome_period = |budget: &mut Budget| {
                    Ok(StoneValues::up_to(solver, reduced.to_search(), ValueKind::Outcomes, &reach, budget)?.period())
                };
                let reader =
                    DistanceReader::up_to(&solver.cache, reduced, rule, saturate(&reach), outcome_period, budget)?;
                ranked.readers.push((rule, reader));
            }
        }
        Ok(ranked)
    }

    /// The stones beyond a multiple of the divisor can never be taken. So nobody takes the last stone, and whoever
    /// cannot move loses.
    fn rule_of(&self, pile: &UBig) -> Rule {
        if self.rule == Rule::LastStoneLoses && pile % self.reduced.divisor > 0 { Rule::Normal } else { self.rule }
    }

    /// The distances that `pile` is read from, and its position in them. There are none if it has no move, or if the
    /// moves are a lone range.
    #[inline(always)]
    fn reader_for(&mut self, pile: &UBig) -> Option<(&mut DistanceReader<'a>, UBig)> {
        if saturate(pile) < self.smallest_move {
            return None;
        }
        let rule = self.rule_of(pile);
        let (_, reader) = self.readers.iter_mut().find(|(known, _)| *known == rule)?;
        Some((reader, if self.reduced.divisor == 1 { pile.clone() } else { pile / self.reduced.divisor }))
    }

    /// The number of moves on `pile`, which has at least one, and the first `most` of them in the reduced game.
    fn ranked_moves(
        &mut self,
        pile: &UBig,
        most: usize,
        order: MoveOrder,
        budget: &mut Budget,
    ) -> Result<(UBig, Box<dyn Iterator<Item = Ranked>>), Error> {
        if let Some(moves) = self.reduced.fitting.lone_run() {
            budget.spend(16 * cost::few_passes(pile))?;
            let position = pile / self.reduced.divisor;
            let range = RangeDistances { moves, rule: self.rule_of(pile) };
            return Ok((range.option_count(&position), Box::new(range.ranked_moves(&position, order).take(most))));
        }
        let (reader, position) = self.reader_for(pile).expect("each rule was searched");
        reader.ranked_moves(&position, most, order, budget).map_err(while_reading)
    }
}

impl<G: Game<Pile = Natural, Move = Natural>> SolvedPositions<G> for RankedPile<'_> {
    fn position(&mut self, piles: &[Natural], most: usize, budget: &mut Budget) -> Result<Position, Error> {
        let pile = &piles[self.pile_index].0;
        let mut options = Vec::new();
        if saturate(pile) < self.smallest_move {
            return Ok(Position::new(
                stuck_outcome(self.rule, pile.is_zero()).winner(),
                Some(0.into()),
                0.into(),
                options,
            ));
        }
        if most == 0
            && let Some((reader, position)) = self.reader_for(pile)
        {
            let (outcome, distance) = reader.ending(&position, budget).map_err(while_reading)?;
            let count = reader.option_count(&position, budget).map_err(while_reading)?;
            return Ok(Position::new(outcome.winner(), Some(Natural(distance)), count.into(), options));
        }
        let (count, best) = self.ranked_moves(pile, most.max(1), MoveOrder::BestFirst, budget)?;
        for (take, outcome, distance) in best {
            budget.spend(cost::few_passes(pile))?;
            let take = take * self.reduced.divisor;
            let left = vec![Natural(pile - &take)];
            let option = PileOption {
                distance: Some(Natural(distance + 1u8)),
                ..PileOption::new(self.pile_index, Natural(take), left, outcome)
            };
            hold_option(&option, budget).map_err(|reason| reason.after(format!("listed {} options", options.len())))?;
            options.push(option);
        }
        let winner = options[0].winner;
        let distance = options[0].distance.clone();
        options.truncate(most);
        Ok(Position::new(winner, distance, Natural(count), options))
    }

    fn verdict(&mut self, piles: &[Natural], budget: &mut Budget) -> Result<(Player, Option<Natural>), Error> {
        let pile = &piles[self.pile_index].0;
        if let Some((reader, position)) = self.reader_for(pile) {
            let (outcome, distance) = reader.ending(&position, budget).map_err(while_reading)?;
            return Ok((outcome.winner(), Some(Natural(distance))));
        }
        let position = SolvedPositions::<G>::position(self, piles, 0, budget)?;
        Ok((position.winner, position.distance))
    }

    fn quickest_loss(&mut self, piles: &[Natural], budget: &mut Budget) -> Result<Option<Natural>, Error> {
        let pile = &piles[self.pile_index].0;
        if saturate(pile) < self.smallest_move {
            return Ok(None);
        }
        let (_, mut worst_first) = self.ranked_moves(pile, 1, MoveOrder::WorstFirst, budget)?;
        match worst_first.next() {
            Some((_, Outcome::Win, distance)) => Ok(Some(Natural(distance + 1u8))),
            _ => Ok(None),
        }
    }
}
