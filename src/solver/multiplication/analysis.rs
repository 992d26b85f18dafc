//! Ranks the multipliers of a position by how the game goes after them.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Multiplication;
use super::distances::DistanceSweep;
use crate::solver::natural::ceil_div;
use crate::solver::play::analysis::{Board, best_of};
use crate::solver::search::cache::{Key, Topic};
use crate::solver::{Analysis, Budget, Error, Natural, RankedMove, Solver, cost};

struct Product<'a> {
    moves: &'a [u32],
    sweep: Arc<DistanceSweep>,
    p: UBig,
    /// ceil(n / p).
    ratio: UBig,
}

impl Board for Product<'_> {
    fn option_count(&mut self, _: &mut Budget) -> Result<UBig, Error> {
        Ok(self.moves.len().into())
    }

    fn best_options(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<RankedMove>, Error> {
        let mut scores = Vec::new();
        for &k in if self.ratio.is_one() { &[] } else { self.moves } {
            budget.spend(cost::few_passes(&self.ratio))?;
            scores.push((self.sweep.score(&ceil_div(&self.ratio, &k.into())), k.into()));
        }
        let (mut options, mut held) = (Vec::new(), 0);
        for (score, k) in best_of(scores.into_iter(), most) {
            let option = RankedMove::new(k, &self.p * k, score.outcome(), score.distance().into());
            budget.grow_list(&mut held, option.bytes(), options.len(), "options")?;
            options.push(option);
        }
        Ok(options)
    }

    fn play(&mut self, option: RankedMove) {
        (self.p, self.ratio) = (option.position.0, ceil_div(&self.ratio, &option.step.0));
    }
}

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
            return Err(Error::Invalid("p must be at least 1"));
        }
        if p >= n {
            return Ok(Analysis::finished(finished));
        }
        budget.spend(cost::quadratic(&n.0) + cost::MOVE_ITEM * game.moves.as_slice().len() as u64)?;
        let ratio = ceil_div(&n.0, &p.0);
        let sweep = self.cache.search(
            &Key::new(&(&game.moves).into(), Topic::DistanceSweep(game.rule)),
            budget,
            |budget| DistanceSweep::new(&game.moves, finished, budget),
            |sweep| *sweep.frontier() >= ratio,
            |sweep, budget| {
                sweep.extend(&ratio, budget).map_err(|reason| {
                    reason
                        .after(format!("found the distance of every n / p up to 2^{}", sweep.frontier().bit_len() - 1))
                })
            },
        )?;
        budget.holding(self.cache.bytes_charged_to_caller(&*sweep, budget.memory()), |budget| {
            let board = Product { moves: game.moves.as_slice(), sweep, p: p.0.clone(), ratio };
            Analysis::of(board, max_options, max_line, budget)
        })
    }
}
