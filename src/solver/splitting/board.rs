//! The moves of a splitting game, one by one, for the ranking and the game tree.

use dashu_int::UBig;

use super::Splitting;
use super::splits::{LEAVES_ONE, LEAVES_TWO, Splits, Variant};
use super::values::Cut;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::play::Board;
use crate::solver::{Budget, Natural, Outcome, Reason, Rule, cost};

impl Splits {
    /// The number of moves on `piles`.
    pub(super) fn option_count(&self, piles: &[Natural], budget: &mut Budget) -> Result<UBig, Reason> {
        let mut count = UBig::ZERO;
        for Natural(pile) in piles {
            for take in self.takes.iter().take_while(|take| saturate(pile) >= take.stones.into()) {
                budget.spend(cost::few_passes(pile))?;
                let left = pile - take.stones;
                count += self.split_count(take.digit, &left) + u8::from(Self::may_leave(take.digit, saturate(&left)));
            }
            if self.variant == Variant::Lasker {
                count += pile;
            }
        }
        Ok(count)
    }
}

impl Board for Splitting {
    type Move = Natural;

    fn changes(
        &self,
        pile: &UBig,
        budget: &mut Budget,
        mut each: impl FnMut(Natural, &[UBig], &mut Budget) -> Result<bool, Reason>,
    ) -> Result<(), Reason> {
        for (take, digit) in self.splits.takes_up_to(saturate(pile)) {
            budget.spend(cost::few_passes(pile))?;
            for part in self.splits.smaller_parts(digit, &(pile - take)) {
                if !each(take.into(), &Cut { take, part }.leaves(pile), budget)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &UBig) -> bool {
        saturate(pile) < self.splits.smallest_in_play()
    }

    /// A pile can be cut into several equal ones, and each of those can then be split in many ways.
    fn choices(&self, piles: &[Natural]) -> impl Iterator<Item = u64> {
        let smallest_to =
            |leave| self.splits.takes.iter().find(|take| take.digit & leave > 0).map(|take| u64::from(take.stones));
        let (splitting, shrinking, spent) =
            (smallest_to(LEAVES_TWO), smallest_to(LEAVES_ONE), self.splits.smallest_in_play());
        piles.iter().flat_map(move |Natural(pile)| {
            let (parts, choices) = match (splitting, shrinking) {
                (Some(take), _) => {
                    let parts = (saturate(pile) / (2 * take + 2 * spent)).isqrt().max(1);
                    (parts, saturating_sub(&(pile / parts / 2u8), &(take + spent).into()))
                }
                (None, take) => (1, take.map_or(UBig::ZERO, |take| pile / take)),
            };
            std::iter::repeat_n(saturate(&choices).max(1), parts as usize)
        })
    }
}
