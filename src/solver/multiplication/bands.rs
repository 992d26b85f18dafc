//! The outcomes of the products below `n`, as runs.

use super::Multiplication;
use crate::solver::natural::{bytes_of, ceil_div};
use crate::solver::{Budget, Error, Natural, Outcome, Solver, cost};

/// A longest run of values of `p` with one outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Band {
    /// The first `p` of the run.
    pub from: Natural,
    /// The last `p` of the run.
    pub to: Natural,
    /// What each is worth to the player about to move.
    pub outcome: Outcome,
}

impl Solver {
    /// The outcome of every `p` from 1 to `n` − 1, as ascending bands.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Outcome, Solver};
    ///
    /// let game = Multiplication::default();
    /// let bands = Solver::default().multiplication_bands(&game, &162.into(), &mut Budget::default())?;
    /// assert_eq!((&bands[1].from, &bands[1].to, bands[1].outcome), (&9.into(), &17.into(), Outcome::Loss));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn multiplication_bands(
        &self,
        game: &Multiplication,
        n: &Natural,
        budget: &mut Budget,
    ) -> Result<Vec<Band>, Error> {
        self.multiplication_bands_from(game, n, &1.into(), usize::MAX, budget)
    }

    /// A page of those bands: at most `max_bands`, with the first cut to start at `p` = `from`.
    ///
    /// More remain exactly when the last one ends below `n` − 1.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let (game, n) = (Multiplication::default(), 162.into());
    /// let page = Solver::default().multiplication_bands_from(&game, &n, &10.into(), 1, &mut Budget::default())?;
    /// assert_eq!((page.len(), &page[0].from, &page[0].to), (1, &10.into(), &17.into()));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn multiplication_bands_from(
        &self,
        game: &Multiplication,
        n: &Natural,
        from: &Natural,
        max_bands: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Band>, Error> {
        if from.0.is_zero() {
            return Err(Error::Invalid("the first product must be at least 1"));
        }
        if from >= n || max_bands == 0 {
            return Ok(Vec::new());
        }
        let (n, mut from) = (&n.0, from.0.clone());
        budget.spend(cost::quadratic(n))?;
        let highest = ceil_div(n, &from);
        let sweep = self.sweep(game, &highest, budget)?;
        let (mut bands, mut held) = (Vec::<Band>::new(), self.cache.bytes_charged_to_caller(&*sweep, budget.memory()));
        // Runs are stored in terms of t = ceil(n / p). t is above `bound` exactly while p is below ceil(n / bound).
        for (bound, outcome) in sweep.bounds_below(&highest) {
            let paid = budget.spend(cost::band(n));
            paid.map_err(|reason| reason.after(format!("found {} bands, and there are more", bands.len())))?;
            let next = ceil_div(n, bound);
            if next == from {
                continue;
            }
            let (to, count) = (Natural(&next - 1u8), bands.len());
            match bands.last_mut() {
                Some(last) if last.outcome == outcome => last.to = to,
                _ if count == max_bands => break,
                _ => {
                    budget.grow_list(&mut held, bytes_of(&from) + bytes_of(&to.0), count, "bands")?;
                    bands.push(Band { from: Natural(from), to, outcome });
                }
            }
            from = next;
        }
        Ok(bands)
    }
}
