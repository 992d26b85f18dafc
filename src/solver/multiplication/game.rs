//! The multiplication game as a [`Game`], and the formula that solves most sets of multipliers.

use std::sync::Arc;

use dashu_int::UBig;

use super::distances::DistanceSweep;
use super::sweep::Sweep;
use crate::solver::natural::{ceil_div, saturate};
use crate::solver::play::{ByScore, SKIP_DISTANCES};
use crate::solver::{
    Budget, Error, Game, Listing, MoveSet, Natural, Options, Outcome, PileMove, Player, Reason, Rule, Searched,
    Shortcut, Solution, Solver, Starts, cost,
};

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

    /// The pile of a game that is at `p`: ceil(`n` / `p`). The game is over once that is 1. Fails if `p` is 0.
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

    /// The losing ratios, up to `t`.
    pub(super) fn sweep(&self, solver: &Solver, t: &UBig, budget: &mut Budget) -> Result<Arc<Sweep>, Error> {
        budget.spend(cost::TEST * self.moves.as_slice().len() as u64)?;
        Ok(solver.cache.search((self.moves.clone(), self.rule), t, budget)?.0)
    }

    /// The multipliers that win at the ratio `t`, which is above 1.
    fn winning_multipliers(&self, solver: &Solver, t: &UBig, budget: &mut Budget) -> Result<Vec<u32>, Error> {
        let moves = self.moves.as_slice().iter().copied();
        let Some(factor) = self.factor else {
            let sweep = self.sweep(solver, t, budget)?;
            budget.spend(cost::few_passes(t) * moves.len() as u64)?;
            return Ok(moves.filter(|&k| sweep.outcome(&ceil_div(t, &k.into())) == Outcome::Loss).collect());
        };
        budget.spend(cost::LOOKUP * moves.len() as u64)?;
        let mut t = shrink(t, factor, budget)?;
        // Shrinking all the way is cheaper once here than once for each move.
        while t > u128::from(factor).pow(2) {
            t = t.div_ceil(factor.into());
        }
        Ok(moves.filter(|&k| self.repeating_outcome(factor, t.div_ceil(k.into())) == Outcome::Loss).collect())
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

    fn search<'a>(
        &'a self,
        solver: &'a Solver,
        starts: &Starts,
        has_distances: bool,
        budget: &mut Budget,
    ) -> Shortcut<Box<dyn Searched<Self> + 'a>> {
        let Some((_, largest)) = starts.as_row() else { return Ok(None) };
        budget.spend(cost::TEST * self.moves.as_slice().len() as u64)?;
        let sweep = solver.cache.search_and_keep::<DistanceSweep>(
            (self.moves.clone(), self.finished_outcome()),
            largest,
            budget,
        )?;
        let score_of = move |piles: &[&Natural], budget: &mut Budget| {
            budget.spend(cost::few_passes(&piles[0].0))?;
            Ok(sweep.score(&piles[0].0))
        };
        Ok(Some(Box::new(ByScore { game: self, has_distances, score_of })))
    }

    /// A judge's file asks this a million times, so the usual case is small enough to inline.
    #[inline(always)]
    fn winner(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Player> {
        let [t] = piles else { return Ok(None) };
        let outcome = match (self.factor, t.to_u64()) {
            (Some(factor), Some(t)) => self.repeating_outcome(factor, t.max(1).into()),
            (Some(factor), None) => self.repeating_outcome(factor, shrink(&t.0, factor, budget)?),
            (None, Some(0)) => self.finished_outcome(),
            (None, _) => self.sweep(solver, &t.0, budget)?.outcome(&t.0),
        };
        Ok(Some(outcome.winner()))
    }

    fn solution(
        &self,
        solver: &Solver,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Shortcut<Solution> {
        let [Natural(t)] = piles else { return Ok(None) };
        if saturate(t) <= 1 {
            return Ok(Some(Solution::new(self.finished_outcome().winner(), Vec::new(), None, listing, 0.into())));
        }
        let played = |k: u32| PileMove { pile_index: 0, take: u64::from(k).into() };
        let winning: Vec<_> = self.winning_multipliers(solver, t, budget)?.into_iter().map(played).collect();
        let winner = Outcome::loss_if(winning.is_empty()).winner();
        let count = (winning.len() as u64).into();
        Ok(Some(Solution::new(winner, winning, Some(played(self.moves.smallest())), listing, count)))
    }
}
