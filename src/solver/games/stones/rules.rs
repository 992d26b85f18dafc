//! The take-stones game as a [`Game`].

use super::Moves;
use crate::solver::game::SKIP_DISTANCES;
use crate::solver::natural::saturate;
use crate::solver::theory::Theory;
use crate::solver::{Error, Game, Natural, Options, Outcome, Rule, cost};

/// A game in which the players in turn take a number of stones that is one of the moves, and never more than the pile
/// holds.
///
/// Two or more piles with stones under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
///
/// ```
/// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Player, Rule, Solver, Subtraction};
///
/// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
/// assert_eq!(Solver::default().pile_winner(&game, &20.into(), &mut Budget::default())?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subtraction {
    pub(super) moves: Moves,
    pub(super) rule: Rule,
}

impl Subtraction {
    /// The game with these moves and this rule.
    pub fn new(moves: Moves, rule: Rule) -> Self {
        Self { moves, rule }
    }

    /// The numbers of stones that may be taken.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }
}

impl Game for Subtraction {
    type Pile = Natural;
    /// The number of stones taken.
    type Move = Natural;

    const ALWAYS_ENDS: bool = true;

    fn moves(&self, Natural(pile): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        let mut runs = self.moves.legal_runs(pile, options.budget)?;
        while let Some((mut take, last)) = runs.next(options.budget)? {
            while take <= last {
                options.spend(cost::few_passes(pile))?;
                options.add(Natural(take.clone()), &[Natural(pile - &take)])?;
                take += 1u8;
            }
        }
        Ok(())
    }

    /// The tree gets only several piles. Under `last_stone_loses` those have the move 1, so the rule is `misere`.
    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &Natural) -> bool {
        saturate(&pile.0) < self.moves.smallest()
    }

    fn independent_choices(&self, piles: &[Natural], _: bool) -> impl Iterator<Item = u64> {
        piles.iter().map(|pile| saturate(&(&pile.0 / self.moves.smallest() + 1u8)))
    }

    fn advice(&self, _: usize, has_distances: bool) -> Option<&'static str> {
        has_distances.then_some(SKIP_DISTANCES)
    }

    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        self
    }
}
