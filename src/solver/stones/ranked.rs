//! Ranks the moves from one pile by how the game goes after them.
//!
//! With finitely many moves, a pile beyond any table is answered once its distance is proved. A lone range has a
//! formula. Other endless moves are answered as far as a table of 8 bytes a pile reaches.

use dashu_int::UBig;

use super::distance::{DistanceReader, RangeDistances, Ranked, stuck_outcome};
use super::moves::Reduced;
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::natural::saturate;
use crate::solver::play::{hold_option, while_reading};
use crate::solver::{Budget, Error, Game, Moves, Natural, PileOption, Position, Rule, Searched, Solver, cost};

/// The distances of the one pile that matters in some positions.
pub struct RankedPile<'a> {
    solver: &'a Solver,
    pile_index: usize,
    smallest_move: u64,
    rule: Rule,
    reduced: Reduced,
    /// The largest pile, divided as the reduced game's moves are.
    reach: UBig,
    /// The distances under the game's rule, and those of piles with stranded stones. Each is searched once it is needed.
    readers: [Option<DistanceReader<'a>>; 2],
}

impl<'a> RankedPile<'a> {
    /// For positions in which the pile at `pile_index` has at most `largest` stones.
    pub fn up_to(
        solver: &'a Solver,
        moves: &Moves,
        rule: Rule,
        (pile_index, largest): (usize, &UBig),
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        budget.spend(cost::few_passes(largest))?;
        let reduced = moves.reduce(Some(largest), budget)?;
        let (reach, smallest_move) = (largest / reduced.divisor, moves.smallest());
        Ok(Self { solver, pile_index, smallest_move, rule, reduced, reach, readers: [None, None] })
    }

    /// The number of moves on `pile`, which has at least one, and the `most` best of them in the reduced game.
    fn best_moves(
        &mut self,
        pile: &UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(UBig, Box<dyn Iterator<Item = Ranked>>), Error> {
        let (solver, reduced, reach) = (self.solver, &self.reduced, &self.reach);
        // The stones beyond a multiple of the divisor can never be taken. So nobody takes the last stone, and whoever
        // cannot move loses.
        let is_stranded = self.rule == Rule::LastStoneLoses && pile % reduced.divisor > 0;
        let (rule, position) = (if is_stranded { Rule::Normal } else { self.rule }, pile / reduced.divisor);
        if let Some(moves) = reduced.fitting.lone_run() {
            budget.spend(16 * cost::few_passes(pile))?;
            let range = RangeDistances { moves, rule };
            return Ok((range.option_count(&position), Box::new(range.ranked_moves(&position).take(most))));
        }
        let outcome_period = |budget: &mut Budget| {
            Ok(Values::up_to(solver, reduced.to_search(), ValueKind::Outcomes, reach, budget)?.period())
        };
        let reader = match &mut self.readers[usize::from(is_stranded)] {
            Some(reader) => reader,
            none => none.insert(DistanceReader::up_to(
                &solver.cache,
                reduced,
                rule,
                saturate(reach),
                outcome_period,
                budget,
            )?),
        };
        let count = reader.option_count(&position, budget).map_err(while_reading)?;
        Ok((count.into(), Box::new(reader.best_moves(&position, most, budget).map_err(while_reading)?)))
    }
}

impl<G: Game<Pile = Natural, Move = Natural>> Searched<G> for RankedPile<'_> {
    fn position(&mut self, piles: &[Natural], most: usize, budget: &mut Budget) -> Result<Position, Error> {
        let (pile, mut options) = (&piles[self.pile_index].0, Vec::new());
        if saturate(pile) < self.smallest_move {
            return Ok(Position::new(
                stuck_outcome(self.rule, pile.is_zero()).winner(),
                Some(0.into()),
                0.into(),
                options,
            ));
        }
        let (count, best) = self.best_moves(pile, most.max(1), budget)?;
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
        let (winner, distance) = (options[0].winner, options[0].distance.clone());
        options.truncate(most);
        Ok(Position::new(winner, distance, Natural(count), options))
    }
}
