//! Ranks the moves from a pile by how the game goes after them.

use dashu_int::UBig;

use super::Subtraction;
use super::distance::{DistanceReader, RangeDistances, Ranked, stuck_outcome};
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::natural::saturate;
use crate::solver::play::while_reading;
use crate::solver::{Analysis, Budget, Error, Natural, RankedMove, Reason, Rule, Solver, cost};

impl Solver {
    /// How the game goes from a pile of `n` with best play: at most `max_options` ranked moves, and at most `max_line`
    /// moves of the best line.
    ///
    /// With finitely many moves, a pile beyond any table is answered once its distance is proved. A lone range has
    /// a formula. Other endless moves are answered as far as a table of 8 bytes a pile reaches.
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
        let (divisor, position, lengths) = (reduced.divisor, n / reduced.divisor, (max_options, max_line));
        if let Some(moves) = reduced.fitting.lone_run() {
            let range = RangeDistances { moves, rule };
            return play_out(n, divisor, range.option_count(&position), lengths, budget, |position, most, budget| {
                budget.spend(16 * cost::few_passes(position))?;
                Ok(range.ranked_moves(position).take(most))
            });
        }
        let outcome_period = |budget: &mut Budget| {
            Ok(Values::up_to(self, reduced.to_search(), ValueKind::Outcomes, &position, budget)?.period())
        };
        let mut distances =
            DistanceReader::up_to(&self.cache, &reduced, rule, saturate(&position), outcome_period, budget)?;
        let option_count = distances.option_count(&position, budget).map_err(while_reading)?.into();
        play_out(n, divisor, option_count, lengths, budget, |position, most, budget| {
            distances.best_moves(position, most, budget)
        })
    }
}

/// The analysis of a pile of `n`, given a way to rank the moves of the game that is `divisor` times smaller.
fn play_out<Best: Iterator<Item = Ranked>>(
    n: &UBig,
    divisor: u64,
    option_count: UBig,
    lengths: (usize, usize),
    budget: &mut Budget,
    mut best_moves: impl FnMut(&UBig, usize, &mut Budget) -> Result<Best, Reason>,
) -> Result<Analysis, Error> {
    Analysis::of(option_count, lengths, budget, |played, most, budget| {
        let pile = played.map_or_else(|| n.clone(), |played| played.position.0);
        let best = best_moves(&(&pile / divisor), most, budget).map_err(while_reading)?;
        Ok(best
            .map(move |(k, outcome, distance)| RankedMove::new(&k * divisor, &pile - k * divisor, outcome, distance)))
    })
}
