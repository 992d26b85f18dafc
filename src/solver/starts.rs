//! The positions that a table or a count is about.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use dashu_int::UBig;

use crate::solver::natural::saturate;
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Error, Natural, cost};

type PileAt<Pile> = Arc<dyn Fn(usize, &mut Budget) -> Result<Pile, Error> + Send + Sync>;
type PileOf<Pile> = Arc<dyn Fn(&[u64], &mut Budget) -> Result<Pile, Error> + Send + Sync>;

/// Piles that are made from some numbers, each of which goes through a range.
#[derive(Clone)]
struct PileBox<Pile> {
    sides: Arc<[RangeInclusive<u64>]>,
    pile_of: PileOf<Pile>,
}

/// Positions in a row, which differ in their last pile. They are made as they are needed, so there may be very many.
///
/// ```
/// use perfect_play::solver::{Budget, Starts};
///
/// let starts = Starts::row(10.into(), 5);
/// assert_eq!(starts.pile(4, &mut Budget::default())?, 14.into());
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone)]
pub struct Starts<Pile = Natural> {
    pub(crate) other_piles: Arc<[Pile]>,
    /// `usize::MAX` stands for any larger number.
    count: usize,
    /// Without this, there is one position, of the other piles alone.
    pile_at: Option<PileAt<Pile>>,
    /// The ends of a row, if the last pile goes through consecutive numbers.
    row: Option<RangeInclusive<Pile>>,
    /// The box that the last pile goes through, if it does.
    r#box: Option<PileBox<Pile>>,
    /// Whether the winner after each first move is wanted too.
    pub(crate) has_options: bool,
}

impl Starts {
    /// `count` single piles, from `from` upward.
    pub fn row(from: Natural, count: usize) -> Self {
        let to = Natural(&from.0 + count.saturating_sub(1));
        Self::consecutive(from, to, count)
    }

    /// The single piles from `from` to `to`, both included.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if `to` is the smaller.
    pub fn between(from: Natural, to: Natural) -> Result<Self, Error> {
        let span = to.checked_sub(&from).ok_or_else(|| Error::invalid("the last pile must not be below the first"))?;
        Ok(Self::consecutive(from, to, saturate(&(span.0 + 1u8)).try_into().unwrap_or(usize::MAX)))
    }

    fn consecutive(from: Natural, to: Natural, count: usize) -> Self {
        let first = from.0.clone();
        let pile_at = move |index: usize, budget: &mut Budget| {
            budget.spend(cost::linear(&first))?;
            Ok(Natural(&first + index))
        };
        Self { row: Some(from..=to), ..Self::from_fn(count, pile_at) }
    }

    /// The least and the greatest pile, if each of these starts is a single pile, and their sizes are consecutive.
    pub(crate) fn as_row(&self) -> Option<(&UBig, &UBig)> {
        match (&self.row, &*self.other_piles) {
            (Some(row), []) => Some((&row.start().0, &row.end().0)),
            (None, [pile]) if self.pile_at.is_none() => Some((&pile.0, &pile.0)),
            _ => None,
        }
    }
}

impl<Pile: Clone + Hash> Starts<Pile> {
    /// `count` single piles, which `pile_at` makes from their indexes.
    pub fn from_fn(
        count: usize,
        pile_at: impl Fn(usize, &mut Budget) -> Result<Pile, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            other_piles: Arc::default(),
            count,
            pile_at: Some(Arc::new(pile_at)),
            row: None,
            r#box: None,
            has_options: false,
        }
    }

    /// The single piles that `pile_of` makes from a number of each of `sides`, where the last number runs fastest.
    pub(crate) fn in_box(
        sides: Arc<[RangeInclusive<u64>]>,
        pile_of: impl Fn(&[u64], &mut Budget) -> Result<Pile, Error> + Send + Sync + 'static,
    ) -> Self
    where
        Pile: 'static,
    {
        let length = |side: &RangeInclusive<u64>| (side.end() - side.start()).saturating_add(1);
        let count = sides.iter().map(length).fold(1, u64::saturating_mul).try_into().unwrap_or(usize::MAX);
        let r#box = PileBox { sides, pile_of: Arc::new(pile_of) };
        let PileBox { sides, pile_of } = r#box.clone();
        let pile_at = move |index: usize, budget: &mut Budget| {
            let mut numbers = vec![0; sides.len()];
            let mut rest = index as u64;
            for (number, side) in numbers.iter_mut().zip(&*sides).rev() {
                *number = side.start() + rest % length(side);
                rest /= length(side);
            }
            pile_of(&numbers, budget)
        };
        Self { r#box: Some(r#box), ..Self::from_fn(count, pile_at) }
    }

    /// The sides of the box, if these starts are single piles that fill one.
    pub(crate) fn as_box(&self) -> Option<&[RangeInclusive<u64>]> {
        if self.other_piles.is_empty() { Some(&self.r#box.as_ref()?.sides) } else { None }
    }

    /// The same, with these piles before the one that varies.
    #[must_use]
    pub fn with_other_piles(self, other_piles: Vec<Pile>) -> Self {
        Self { other_piles: other_piles.into(), ..self }
    }

    /// The one position of these piles.
    pub(crate) fn position(piles: &[Pile], has_options: bool, budget: &mut Budget) -> Result<Self, Error> {
        // The piles are copied twice: here, and again when a search goes through the starts.
        budget.hold(2 * piles.iter().map(weight_of).sum::<usize>())?;
        Ok(Self { other_piles: piles.into(), count: 1, pile_at: None, row: None, r#box: None, has_options })
    }

    /// The number of positions, or `usize::MAX` if there are more.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The pile that varies, in the position with this index.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the budget runs out. For starts [from a function](Self::from_fn), any error of that
    /// function.
    pub fn pile(&self, index: usize, budget: &mut Budget) -> Result<Pile, Error> {
        match &self.pile_at {
            Some(pile_at) => pile_at(index, budget),
            None => Err(Error::invalid("no pile of these starts varies")),
        }
    }

    /// The same for the last position.
    ///
    /// # Errors
    ///
    /// Those of [`pile`](Self::pile).
    pub fn last_pile(&self, budget: &mut Budget) -> Result<Pile, Error> {
        match (&self.row, &self.r#box) {
            (Some(row), _) => Ok(row.end().clone()),
            (_, Some(PileBox { sides, pile_of })) => {
                pile_of(&Vec::from_iter(sides.iter().map(|side| *side.end())), budget)
            }
            _ => self.pile(self.count.saturating_sub(1), budget),
        }
    }

    /// The first and the last of the piles that vary, if those are consecutive numbers.
    pub(crate) fn varying_row(&self) -> Option<&RangeInclusive<Pile>> {
        self.row.as_ref()
    }

    /// The piles, if these starts are one position that was given as such.
    pub(crate) fn as_position(&self) -> Option<&[Pile]> {
        self.pile_at.is_none().then_some(&self.other_piles)
    }

    /// Gives `visit` the piles of each position in turn.
    pub(crate) fn each(
        &self,
        budget: &mut Budget,
        mut visit: impl FnMut(&[Pile], &mut Budget) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.all(budget, |piles, budget| {
            visit(piles, budget)?;
            Ok(true)
        })?;
        Ok(())
    }

    /// Whether the piles of each position pass the `test`. It stops at the first that does not.
    pub(crate) fn all(
        &self,
        budget: &mut Budget,
        mut test: impl FnMut(&[Pile], &mut Budget) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let mut piles = self.other_piles.to_vec();
        let sides = self.r#box.iter().flat_map(|r#box| r#box.sides.iter());
        let mut numbers: Vec<u64> = sides.map(|side| *side.start()).collect();
        for index in 0..self.count {
            budget.spend(cost::DIVISION)?;
            piles.truncate(self.other_piles.len());
            if let Some(PileBox { sides, pile_of }) = &self.r#box {
                piles.push(pile_of(&numbers, budget)?);
                step_through_box(&mut numbers, sides);
            } else if let Some(pile_at) = &self.pile_at {
                piles.push(pile_at(index, budget)?);
            }
            if !test(&piles, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Turns `numbers` into the next ones in a box, where the last number runs fastest.
#[inline]
fn step_through_box(numbers: &mut [u64], sides: &[RangeInclusive<u64>]) {
    for (number, side) in numbers.iter_mut().zip(sides).rev() {
        if *number < *side.end() {
            *number += 1;
            return;
        }
        *number = *side.start();
    }
}

/// The cache tells by this whether an earlier question was about other starts.
impl<Pile: Clone + Hash> Hash for Starts<Pile> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let last_pile = self.last_pile(&mut Budget::default().with_work(100 * cost::SET_UP)).ok();
        (&self.other_piles, self.count, last_pile, self.has_options).hash(state);
    }
}
