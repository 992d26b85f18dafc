//! Ranks the moves from a pile by how the game goes after them.

use dashu_int::UBig;

use super::Subtraction;
use super::distance::{DistanceReader, stuck_outcome};
use super::positions::Kind;
use super::values::{Values, while_reading};
use crate::solver::natural::saturate;
use crate::solver::play::analysis::Board;
use crate::solver::{Analysis, Budget, Error, Natural, RankedMove, Rule, Solver, cost};

struct Pile<'a> {
    stones: UBig,
    /// The pile is the position floor(`stones` / `divisor`) of the game that was searched.
    divisor: u64,
    distances: DistanceReader<'a>,
}

impl Board for Pile<'_> {
    fn option_count(&mut self, budget: &mut Budget) -> Result<UBig, Error> {
        Ok(self.distances.option_count(&(&self.stones / self.divisor), budget).map_err(while_reading)?.into())
    }

    fn best_options(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<RankedMove>, Error> {
        let (mut options, mut held) = (Vec::new(), 0);
        let best = self.distances.best_moves(&(&self.stones / self.divisor), most, budget).map_err(while_reading)?;
        for (k, outcome, distance) in best {
            budget.spend(cost::few_passes(&self.stones))?;
            let option = RankedMove::new(k * self.divisor, &self.stones - k * self.divisor, outcome, distance);
            budget.grow_list(&mut held, option.bytes(), options.len(), "options")?;
            options.push(option);
        }
        Ok(options)
    }

    fn play(&mut self, option: RankedMove) {
        self.stones = option.position.0;
    }
}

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
        let position = n / reduced.divisor;
        let outcome_period = |budget: &mut Budget| {
            Ok(Values::up_to(self, reduced.to_search(), Kind::Outcomes, &position, budget)?.period())
        };
        let distances = self.distances(&reduced, rule, saturate(&position), outcome_period, budget)?;
        Analysis::of(Pile { stones: n.clone(), divisor: reduced.divisor, distances }, max_options, max_line, budget)
    }
}
