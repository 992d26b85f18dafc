//! Ranks the moves from a pile by how the game goes after them.

use super::Subtraction;
use super::distance::{DistanceReader, stuck_outcome};
use super::positions::ValueKind;
use super::values::Values;
use crate::solver::natural::saturate;
use crate::solver::play::while_reading;
use crate::solver::{Analysis, Budget, Error, Natural, RankedMove, Rule, Solver, cost};

impl Solver {
    /// How the game goes from a pile of `n` with best play: at most `max_options` ranked moves, and at most `max_line`
    /// moves of the best line.
    ///
    /// With finitely many moves, a pile beyond any table is answered once its distance is proved. Endless moves are
    /// answered as far as a table of 8 bytes a pile reaches.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new((&MoveSet::new([1, 3, 5])?).into(), Rule::Normal);
    /// let analysis = Solver::default().pile_analysis(&game, &100.into(), 3, 20, &mut Budget::default())?;
    /// assert_eq!(analysis.distance, 34.into());
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn pile_analysis(
        &self,
        game: &Subtraction,
        n: &Natural,
        max_options: usize,
        max_line: usize,
        budget: &mut Budget,
    ) -> Result<Analysis, Error> {
        let n = &n.0;
        if saturate(n) < game.moves.smallest() {
            return Ok(Analysis::finished(stuck_outcome(game.rule, n.is_zero())));
        }
        budget.spend(cost::few_passes(n))?;
        let reduced = game.moves.reduce(Some(n), budget)?;
        // The stones beyond a multiple of the divisor can never be taken. So nobody takes the last stone, and whoever
        // cannot move loses.
        let is_stranded = game.rule == Rule::LastStoneLoses && n % reduced.divisor > 0;
        let rule = if is_stranded { Rule::Normal } else { game.rule };
        let (divisor, position, mut pile) = (reduced.divisor, n / reduced.divisor, n.clone());
        let outcome_period = |budget: &mut Budget| {
            Ok(Values::up_to(self, reduced.to_search(), ValueKind::Outcomes, &position, budget)?.period())
        };
        let mut distances =
            DistanceReader::up_to(&self.cache, &reduced, rule, saturate(&position), outcome_period, budget)?;
        let option_count = distances.option_count(&position, budget).map_err(while_reading)?;
        Analysis::of(option_count.into(), (max_options, max_line), budget, |played, most, budget| {
            pile = played.map_or_else(|| pile.clone(), |played| played.position.0);
            let (best, pile) =
                (distances.best_moves(&(&pile / divisor), most, budget).map_err(while_reading)?, pile.clone());
            Ok(best.map(move |(k, outcome, distance)| {
                RankedMove::new((k * divisor).into(), &pile - k * divisor, outcome, distance)
            }))
        })
    }
}
