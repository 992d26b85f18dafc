//! Ranks the multipliers of a position by how the game goes after them.

use super::Multiplication;
use super::distances::DistanceSweep;
use crate::solver::natural::ceil_div;
use crate::solver::play::best_of;
use crate::solver::{Analysis, Budget, Error, Natural, RankedMove, Solver, cost};

impl Solver {
    /// How the game goes from `p` toward `n` with best play: at most `max_options` ranked multipliers, and at most
    /// `max_line` moves of the best line.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let (game, budget) = (Multiplication::default(), &mut Budget::default());
    /// let analysis = Solver::default().multiplication_analysis(&game, &162.into(), &1.into(), 1, 20, budget)?;
    /// assert_eq!(analysis.line, [9.into(), 2.into(), 9.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn multiplication_analysis(
        &self,
        game: &Multiplication,
        n: &Natural,
        p: &Natural,
        max_options: usize,
        max_line: usize,
        budget: &mut Budget,
    ) -> Result<Analysis, Error> {
        let finished = game.finished_outcome();
        if p.0.is_zero() {
            return Err(Error::invalid("p must be at least 1"));
        }
        if p >= n {
            return Ok(Analysis::finished(finished));
        }
        budget.spend(cost::quadratic(&n.0) + cost::TEST * game.moves.as_slice().len() as u64)?;
        let (moves, mut ratio, mut product) = (game.moves.as_slice(), ceil_div(&n.0, &p.0), p.0.clone());
        let (sweep, _) = self.cache.search::<DistanceSweep>((game.moves.clone(), finished), &ratio, budget)?;
        let best_after = |played: Option<RankedMove>, most, budget: &mut Budget| {
            if let Some(played) = played {
                (product, ratio) = (played.position.0, ceil_div(&ratio, &played.step.0));
            }
            let (mut scores, product) = (Vec::new(), product.clone());
            for &k in if ratio.is_one() { &[] } else { moves } {
                budget.spend(cost::few_passes(&ratio))?;
                scores.push((sweep.score(&ceil_div(&ratio, &k.into())), k));
            }
            let best = best_of(scores.into_iter(), most).into_iter();
            Ok(best.map(move |(score, k)| {
                RankedMove::new(k.into(), &product * k, score.outcome(), score.distance().into())
            }))
        };
        budget.while_holding(self.cache.bytes_charged_to_caller(&*sweep, budget.memory()), |budget| {
            Analysis::of(moves.len().into(), (max_options, max_line), budget, best_after)
        })
    }
}
