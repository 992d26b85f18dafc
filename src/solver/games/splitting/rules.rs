//! A splitting game as a [`Game`].

use dashu_int::UBig;

use super::splits::{LEAVES_ONE, LEAVES_TWO, Splits};
use super::values::Cut;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::theory::Theory;
use crate::solver::{Error, Game, Natural, Options, Outcome, Rule, cost};

/// A game in which a move takes stones from one pile, and may leave the rest as two piles.
///
/// Under [`Rule::Misere`] there are no nim-values to go by. Piles are then solved by the game tree, and a strategy is
/// [`Error::Unsupported`], as it is for Grundy's game. An option leaves the parts that are not empty, the smaller first.
///
/// ```
/// use perfect_play::solver::{Budget, Ranking, Rule, Solver, Splits, Splitting};
///
/// let kayles = Splitting::new(Splits::octal(&[0, 7, 7])?, Rule::Normal)?;
/// let ranking = Ranking::default();
/// let budget = &mut Budget::default();
/// let position = Solver::default().position(&kayles, &[5.into()], ranking, budget)?;
/// assert_eq!(position.options[0].leaves, [2.into(), 2.into()]);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splitting {
    pub(super) splits: Splits,
    pub(super) rule: Rule,
}

impl Splitting {
    /// The game with these splits and this rule.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the rule is [`Rule::LastStoneLoses`].
    pub fn new(splits: Splits, rule: Rule) -> Result<Self, Error> {
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the rules of a splitting game are normal and misere"));
        }
        Ok(Self { splits, rule })
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }
}

impl Game for Splitting {
    type Pile = Natural;
    /// The number of stones taken.
    type Move = Natural;

    const ALWAYS_ENDS: bool = true;

    fn moves(&self, Natural(pile): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        for (take, digit) in self.splits.takes_up_to(saturate(pile)) {
            options.spend(cost::few_passes(pile))?;
            for part in self.splits.smaller_parts(digit, &(pile - take)) {
                options.spend(cost::few_passes(pile))?;
                options.add(take.into(), &Cut { take, part }.leaves(pile))?;
            }
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &Natural) -> bool {
        saturate(&pile.0) < self.splits.smallest_in_play()
    }

    /// If a move can split, a pile of n can be cut into about √n equal parts, and each part can then be split at about half
    /// of its places. If not, the pile is one part, which can shrink by the smallest take again and again.
    fn independent_choices(&self, piles: &[Natural], _: bool) -> impl Iterator<Item = u64> {
        let smallest_to =
            |leave| self.splits.takes.iter().find(|take| take.digit & leave > 0).map(|take| u64::from(take.stones));
        let splitting_take = smallest_to(LEAVES_TWO);
        let shrinking_take = smallest_to(LEAVES_ONE);
        let least_in_play = self.splits.smallest_in_play();
        piles.iter().flat_map(move |Natural(pile)| {
            let (parts, choices) = match (splitting_take, shrinking_take) {
                (Some(take), _) => {
                    let parts = (saturate(pile) / (2 * take + 2 * least_in_play)).isqrt().max(1);
                    (parts, saturating_sub(&(pile / parts / 2u8), &(take + least_in_play).into()))
                }
                (None, Some(take)) => (1, pile / take),
                (None, None) => (1, UBig::ZERO),
            };
            std::iter::repeat_n(saturate(&choices).max(1), parts as usize)
        })
    }

    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        self
    }
}
