//! The multiplication game.
//!
//! A position depends only on its *ratio* `t` = ceil(`n` / `p`): the move `k` makes that ceil(`t` / `k`), and the
//! game ends at `t` = 1.

mod analysis;
mod bands;
mod distances;
mod sweep;

use std::sync::Arc;

use dashu_int::UBig;

pub use self::bands::Band;
use self::sweep::Sweep;
use super::natural::ceil_div;
use super::{Budget, Error, MoveSet, Natural, Outcome, Player, Reason, Rule, Solution, Solver, cost};

/// A game in which the players in turn multiply `p` by one of the moves, until `p >= n`.
///
/// ```
/// use perfect_play::solver::{MoveSet, Multiplication, Rule};
///
/// assert_eq!(Multiplication::new(MoveSet::new(2..=9)?, Rule::Normal)?, Multiplication::default());
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Multiplication {
    moves: MoveSet,
    rule: Rule,
    /// The smallest move times the largest, if the outcomes repeat whenever `t` grows by that factor.
    ///
    /// They do if no move exceeds the smallest move times the one before it: the wins that one losing run gives
    /// then join up. Between 1 and the factor, `t` is lost above the largest move under `normal`, and up to the
    /// smallest under `misere`.
    factor: Option<u64>,
    /// For each number of bits from 1 to 64, the largest power of the factor that fits them.
    powers: Arc<[u64; 65]>,
}

impl Multiplication {
    /// Fails if 1 is a move, or if the rule is about stones.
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
            let next = factor.and_then(|factor| power.checked_mul(factor));
            power = next.filter(|next| next.ilog2() < bits as u32).unwrap_or(power);
            power
        });
        Ok(Self { moves, rule, factor, powers: Arc::new(powers) })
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
    fn finished_outcome(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    /// The outcome at the ratio `t`, given the game's `factor`.
    #[inline(always)]
    fn repeating_outcome(&self, factor: u64, mut t: u128) -> Outcome {
        while t > u64::MAX.into() {
            t = t.div_ceil(factor.into());
        }
        let t = t as u64;
        if t == 1 {
            return self.finished_outcome();
        }
        // The largest power below `t`. No two powers have the same number of bits, so it is one of these two.
        let bits = (t - 1).ilog2() as usize + 1;
        let power = self.powers[if self.powers[bits] < t { bits } else { bits - 1 }];
        Outcome::loss_if(match self.rule {
            Rule::Normal => t > power.saturating_mul(self.moves.largest().into()),
            _ => t <= power.saturating_mul(self.moves.smallest().into()),
        })
    }
}

/// The judges' game: the moves 2 to 9, and who reaches `n` wins.
impl Default for Multiplication {
    fn default() -> Self {
        MoveSet::new(2..=9).and_then(|moves| Self::new(moves, Rule::Normal)).expect("a valid game")
    }
}

/// A ratio that fits 128 bits and has the same outcome as `t`, before and after any one move.
#[inline]
fn shrink(t: &UBig, factor: u64, budget: &mut Budget) -> Result<u128, Reason> {
    if let Ok(small) = u128::try_from(t) {
        return Ok(small);
    }
    budget.spend(cost::quadratic(t))?;
    let factor = UBig::from(factor);
    let spare = factor.pow((t - 1u8).ilog(&factor) - 1);
    Ok(u128::try_from(ceil_div(t, &spare)).expect("at most the square of a 64-bit factor"))
}

impl Solver {
    /// Who wins from `p` toward `n`, and by which multipliers.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Solver};
    ///
    /// let game = Multiplication::default();
    /// let solution = Solver::default().multiplication(&game, &162.into(), &1.into(), &mut Budget::default())?;
    /// assert_eq!(solution.winning_moves, [9]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn multiplication(
        &self,
        game: &Multiplication,
        n: &Natural,
        p: &Natural,
        budget: &mut Budget,
    ) -> Result<Solution, Error> {
        if p.0.is_zero() {
            return Err(Error::invalid("p must be at least 1"));
        }
        if p >= n {
            return Ok(Solution::new(game.finished_outcome(), Vec::new(), None));
        }
        budget.spend(cost::quadratic(&n.0))?;
        let (t, moves) = (ceil_div(&n.0, &p.0), game.moves.as_slice());
        let mut winning = Vec::new();
        if let Some(factor) = game.factor {
            budget.spend(cost::LOOKUP * moves.len() as u64)?;
            let mut t = shrink(&t, factor, budget)?;
            // Shrinking all the way is cheaper once here than once for each move.
            while t > u128::from(factor).pow(2) {
                t = t.div_ceil(factor.into());
            }
            let wins = |k: &&u32| game.repeating_outcome(factor, t.div_ceil((**k).into())) == Outcome::Loss;
            winning.extend(moves.iter().filter(wins));
        } else {
            let sweep = self.sweep(game, &t, budget)?;
            for &k in moves {
                budget.spend(cost::few_passes(&t))?;
                if sweep.outcome(&ceil_div(&t, &k.into())) == Outcome::Loss {
                    winning.push(k);
                }
            }
        }
        Ok(Solution::new(Outcome::loss_if(winning.is_empty()), winning, Some(game.moves.smallest())))
    }

    /// Who wins from `p` = 1 toward `n`. Quicker than [`multiplication`](Self::multiplication).
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Multiplication, Player, Solver};
    ///
    /// let game = Multiplication::default();
    /// assert_eq!(Solver::default().multiplication_winner(&game, &17.into(), &mut Budget::default())?, Player::Second);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    #[inline(always)]
    pub fn multiplication_winner(
        &self,
        game: &Multiplication,
        n: &Natural,
        budget: &mut Budget,
    ) -> Result<Player, Error> {
        // A judge's file asks this a million times, so the usual case is small enough to inline.
        match (game.factor, n.to_u64()) {
            (Some(factor), Some(t)) => Ok(game.repeating_outcome(factor, t.max(1).into()).winner()),
            _ => self.any_multiplication_winner(game, n, budget),
        }
    }

    fn any_multiplication_winner(
        &self,
        game: &Multiplication,
        n: &Natural,
        budget: &mut Budget,
    ) -> Result<Player, Error> {
        let t = if n.0.is_zero() { &UBig::ONE } else { &n.0 };
        let outcome = match game.factor {
            Some(factor) => game.repeating_outcome(factor, shrink(t, factor, budget)?),
            None => self.sweep(game, t, budget)?.outcome(t),
        };
        Ok(outcome.winner())
    }

    fn sweep(&self, game: &Multiplication, t: &UBig, budget: &mut Budget) -> Result<Arc<Sweep>, Error> {
        budget.spend(cost::TEST * game.moves.as_slice().len() as u64)?;
        Ok(self.cache.search((game.moves.clone(), game.rule), t, budget)?.0)
    }
}
