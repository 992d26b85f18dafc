//! The outcomes of the products below `n`, as runs.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;

use super::game::Multiplication;
use crate::solver::natural::{bytes_of, ceil_div};
use crate::solver::search::Search;
use crate::solver::{Budget, Error, Natural, Outcome, Solver, cost};

/// The products from `from` to `to`, both included, which share an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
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
    /// The outcome of every `p` from `from` to `n` − 1, as ascending bands, of which at most `max_bands` are given.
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
            return Err(Error::invalid("the first product must be at least 1"));
        }
        if from >= n || max_bands == 0 {
            return Ok(Vec::new());
        }
        let (n, mut from) = (&n.0, from.0.clone());
        budget.spend(cost::quadratic(n))?;
        let highest = ceil_div(n, &from);
        let sweep = game.sweep(self, &highest, budget)?;
        let (mut bands, mut held) = (Vec::<Band>::new(), self.cache.bytes_charged_to_caller(&*sweep, budget.memory()));
        // Runs are stored in terms of t = ceil(n / p). t is above `bound` exactly while p is below ceil(n / bound).
        for (bound, outcome) in sweep.bounds_below(&highest) {
            let paid = budget.spend(cost::quadratic(n) / 4);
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

    /// A page for reading downward: the last `max_bands` of the bands that lie in `products`, still ascending. Those
    /// at the ends are cut to fit, and products from `n` on are left out.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let (game, n, products) = (Multiplication::default(), 162.into(), 1.into()..=12.into());
    /// let page = Solver::default().last_multiplication_bands(&game, &n, products, 1, &mut Budget::default())?;
    /// assert_eq!((page.len(), &page[0].from, &page[0].to), (1, &9.into(), &12.into()));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn last_multiplication_bands(
        &self,
        game: &Multiplication,
        n: &Natural,
        products: RangeInclusive<Natural>,
        max_bands: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Band>, Error> {
        let (n, (Natural(lowest), Natural(to))) = (&n.0, products.into_inner());
        if lowest.is_zero() {
            return Err(Error::invalid("the first product must be at least 1"));
        }
        if lowest >= *n || lowest > to || max_bands == 0 {
            return Ok(Vec::new());
        }
        budget.spend(2 * cost::quadratic(n))?;
        let mut to = to.min(n - 1u8);
        let (first_ratio, last_ratio) = (ceil_div(n, &to), ceil_div(n, &lowest));
        let (mut bands, mut held) = (Vec::<Band>::new(), 0);
        let mut sweep = game.sweep(self, &first_ratio, budget)?;
        while to >= lowest {
            let paid = budget.spend(cost::quadratic(n) / 2);
            paid.map_err(|reason| reason.after(format!("found {} bands, and there are more", bands.len())))?;
            let ratio = ceil_div(n, &to);
            if !sweep.covers(&ratio) {
                // Each extension copies the sweep, so it goes as far again as this page has come.
                let ahead = (&ratio << (ratio.bit_len() - first_ratio.bit_len())).min(last_ratio.clone());
                drop(sweep);
                sweep = budget.while_holding(held, |budget| game.sweep(self, &ahead, budget))?;
            }
            let (outcome, run_end) = sweep.run_from(&ratio);
            let (from, count) = (Natural(ceil_div(n, run_end).max(lowest.clone())), bands.len());
            let to = Natural(std::mem::replace(&mut to, &from.0 - 1u8));
            match bands.last_mut() {
                Some(last) if last.outcome == outcome => last.from = from,
                _ if count == max_bands => break,
                _ => {
                    let bytes = bytes_of(&from.0) + bytes_of(&to.0);
                    let sweep_bytes = self.cache.bytes_charged_to_caller(&*sweep, budget.memory());
                    budget.while_holding(sweep_bytes, |budget| budget.grow_list(&mut held, bytes, count, "bands"))?;
                    bands.push(Band { from, to, outcome });
                }
            }
        }
        bands.reverse();
        Ok(bands)
    }
}
