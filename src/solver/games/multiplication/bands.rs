//! The outcomes of the products below `n`, as runs.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::rules::Multiplication;
use crate::solver::cache::Search;
use crate::solver::natural::ceil_div;
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Natural, Outcome, Reason, Solver, cost};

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Up,
    Down,
}

impl Solver {
    /// The outcome of every `p` from `from` to `n` − 1, as ascending bands, of which at most `max_bands` are given.
    ///
    /// More remain exactly when the last one ends below `n` − 1.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the first product is 0. [`Error::Stopped`] if the budget runs out, or the bands are too
    /// many for its memory.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let game = Multiplication::default();
    /// let n = 162.into();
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
        let products = from.clone()..=n.clone();
        self.bands(game, &n.0, products, max_bands, Direction::Up, &mut budget.scope())
    }

    /// A page for reading downward: the last `max_bands` of the bands that lie in `products`, still ascending. Those
    /// at the ends are cut to fit, and products from `n` on are left out.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the first product is 0. [`Error::Stopped`] if the budget runs out, or the bands are too
    /// many for its memory.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let game = Multiplication::default();
    /// let n = 162.into();
    /// let products = 1.into()..=12.into();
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
        let mut bands = self.bands(game, &n.0, products, max_bands, Direction::Down, &mut budget.scope())?;
        bands.reverse();
        Ok(bands)
    }

    /// The first `most` bands that are met in going through `products`.
    fn bands(
        &self,
        game: &Multiplication,
        n: &UBig,
        products: RangeInclusive<Natural>,
        most: usize,
        direction: Direction,
        budget: &mut Budget,
    ) -> Result<Vec<Band>, Error> {
        let (Natural(lowest), Natural(highest)) = products.into_inner();
        if lowest.is_zero() {
            return Err(Error::invalid("the first product must be at least 1"));
        }
        let end = (highest + 1u8).min(n.clone());
        let mut bands = Vec::<Band>::new();
        if lowest >= end || most == 0 {
            return Ok(bands);
        }
        budget.spend(2 * cost::quadratic(n))?;
        let least_ratio = ceil_div(n, &(&end - 1u8));
        let greatest_ratio = ceil_div(n, &lowest);
        // An edge is the first product of a band, or one past the last.
        let (mut edge, last_edge) = match direction {
            Direction::Up => (lowest.clone(), &end),
            Direction::Down => (end.clone(), &lowest),
        };
        let mut ratio = match direction {
            Direction::Up => greatest_ratio.clone(),
            Direction::Down => least_ratio.clone(),
        };
        let mut sweep = game.sweep(self, &ratio, budget)?;
        let mut sweep_bytes = self.cache.bytes_to_hold(&*sweep, budget);
        while edge != *last_edge {
            budget.spend(cost::quadratic(n) / 4).map_err(|reason| reason.while_listing(bands.len(), "bands"))?;
            if !sweep.covers(&ratio) {
                // Each extension copies the sweep, so it goes as far again as this page has come.
                let ahead = (&ratio << (ratio.bit_len() - least_ratio.bit_len())).min(greatest_ratio.clone());
                drop(sweep);
                sweep = game.sweep(self, &ahead, budget)?;
                sweep_bytes = self.cache.bytes_to_hold(&*sweep, budget);
            }
            let (outcome, after, last) = sweep.run_at(&ratio);
            let bound = if direction == Direction::Up { after } else { last };
            ratio = if direction == Direction::Up { bound.clone() } else { bound + 1u8 };
            // The ratio is above `bound` exactly while p is below ceil(n / bound).
            let next = ceil_div(n, bound).clamp(lowest.clone(), end.clone());
            if next == edge {
                continue;
            }
            let from = Natural((&edge).min(&next).clone());
            let to = Natural((&edge).max(&next) - 1u8);
            let count = bands.len();
            match bands.last_mut() {
                Some(band) if band.outcome == outcome && direction == Direction::Up => band.to = to,
                Some(band) if band.outcome == outcome => band.from = from,
                _ if count == most => break,
                _ => {
                    let bytes = bytes_of(&from.0) + bytes_of(&to.0);
                    let held =
                        if bytes + sweep_bytes > budget.memory() { Err(Reason::Memory) } else { budget.hold(bytes) };
                    held.map_err(|reason| reason.while_listing(count, "bands"))?;
                    bands.push(Band { from, to, outcome });
                }
            }
            edge = next;
        }
        Ok(bands)
    }
}
