//! The multiplication game as a [`Game`].

use std::sync::Arc;

use crate::solver::game::SKIP_DISTANCES;
use crate::solver::natural::{ceil_div, saturate};
use crate::solver::theory::Theory;
use crate::solver::{Error, Game, MoveSet, Natural, Options, Outcome, Rule, cost};

/// A game in which the players in turn multiply `p` by one of the moves, until `p >= n`.
///
/// Its pile is the [ratio](Self::ratio) of `n` to `p`. At the start, when `p` is 1, that is just `n`.
///
/// ```
/// use perfect_play::solver::{Budget, MoveSet, Multiplication, Player, Rule, Solver};
///
/// let game = Multiplication::new(MoveSet::new(2..=9)?, Rule::Normal)?;
/// assert_eq!(game, Multiplication::default());
/// assert_eq!(Solver::default().pile_winner(&game, &17.into(), &mut Budget::default())?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Multiplication {
    pub(super) moves: MoveSet,
    pub(super) rule: Rule,
    /// The smallest move times the largest, if the outcomes repeat whenever `t` grows by that factor.
    ///
    /// They do if no move exceeds the smallest move times the one before it: the wins that one losing run gives
    /// then join up. Between 1 and the factor, `t` is lost above the largest move under `normal`, and up to the
    /// smallest under `misere`.
    pub(super) factor: Option<u64>,
    /// For each number of bits from 1 to 64, the largest power of the factor that fits them.
    pub(super) powers: Arc<[u64; 65]>,
}

impl Multiplication {
    /// The game with these multipliers and this rule.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if 1 is a move, or the rule is [`Rule::LastStoneLoses`].
    pub fn new(moves: MoveSet, rule: Rule) -> Result<Self, Error> {
        if moves.smallest() < 2 {
            return Err(Error::invalid("a multiplier must be at least 2"));
        }
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the multiplication game has no stones: its rules are normal and misere"));
        }
        let smallest = u64::from(moves.smallest());
        let joins_up = moves.as_slice().windows(2).all(|pair| u64::from(pair[1]) <= smallest * u64::from(pair[0]));
        let factor = joins_up.then(|| smallest * u64::from(moves.largest()));
        let mut power = 1u64;
        let powers = std::array::from_fn(|bits| {
            if let Some(factor) = factor
                && let Some(next) = power.checked_mul(factor)
                && next.ilog2() < bits as u32
            {
                power = next;
            }
            power
        });
        Ok(Self { moves, rule, factor, powers: Arc::new(powers) })
    }

    /// The pile of a game that is at `p`: ceil(`n` / `p`). The game is over once that is 1.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if `p` is 0.
    pub fn ratio(n: &Natural, p: &Natural) -> Result<Natural, Error> {
        if p.0.is_zero() {
            return Err(Error::invalid("p must be at least 1"));
        }
        Ok(if p >= n { 1.into() } else { Natural(ceil_div(&n.0, &p.0)) })
    }

    /// The multipliers.
    pub fn moves(&self) -> &MoveSet {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The outcome for the player to move once `p` has reached `n`.
    #[inline]
    pub(super) fn finished_outcome(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }
}

/// The judges' game: the moves 2 to 9, and who reaches `n` wins.
impl Default for Multiplication {
    fn default() -> Self {
        MoveSet::new(2..=9).and_then(|moves| Self::new(moves, Rule::Normal)).expect("a valid game")
    }
}

impl Game for Multiplication {
    type Pile = Natural;
    /// The multiplier.
    type Move = Natural;

    const ALWAYS_ENDS: bool = true;

    fn moves(&self, Natural(t): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        if saturate(t) <= 1 {
            return Ok(());
        }
        for &k in self.moves.as_slice() {
            options.spend(cost::few_passes(t))?;
            options.add(u64::from(k).into(), &[Natural(ceil_div(t, &k.into()))])?;
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        self.finished_outcome()
    }

    fn advice(&self, pile_count: usize, has_distances: bool) -> Option<&'static str> {
        (pile_count == 1 && has_distances).then_some(SKIP_DISTANCES)
    }

    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        self
    }
}
