//! The rules of a race.

use std::fmt;
use std::sync::Arc;

use dashu_int::UBig;

use crate::solver::game::SKIP_DISTANCES;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::theory::Theory;
use crate::solver::{Ending, Error, Game, Natural, Options, Outcome, Rule, cost};

/// One move of a [`Race`]. It is shown as `+3`, `-3`, `*2` or `/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum RaceMove {
    /// Adds this many stones to a pile.
    Add(u32),
    /// Takes this many from a pile that holds them.
    Subtract(u32),
    /// Multiplies a pile by this.
    Multiply(u32),
    /// Divides a pile by this, as the race's [`Division`] says.
    Divide(u32),
}

impl fmt::Display for RaceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(k) => write!(f, "+{k}"),
            Self::Subtract(k) => write!(f, "-{k}"),
            Self::Multiply(k) => write!(f, "*{k}"),
            Self::Divide(k) => write!(f, "/{k}"),
        }
    }
}

/// What becomes of the remainder when a pile is divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Division {
    /// The pile is rounded down.
    #[default]
    Down,
    /// The pile is rounded up.
    Up,
    /// A division that leaves a remainder is not legal.
    Exact,
}

/// A game in which the players in turn change one pile, until the sum of the piles reaches a target or goes past it.
///
/// Under [`Rule::Normal`] the player who made the last move wins, and under [`Rule::Misere`] loses. That holds too if
/// a player has no legal move before the end. A move that leaves its pile unchanged is not legal.
///
/// ```
/// use perfect_play::solver::{Budget, Race, RaceMove, Ranking, Rule, Solver};
///
/// let race = Race::new(100.into(), (1..=10).map(RaceMove::Add), Rule::Normal)?;
/// let position = Solver::default().position(&race, &[5.into()], Ranking::default(), &mut Budget::default())?;
/// assert_eq!(position.options[0].leaves, [12.into()]);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    pub(super) target: UBig,
    pub(super) ceiling: Option<UBig>,
    /// Whether the moves add and multiply. If not, they subtract and divide.
    pub(super) goes_up: bool,
    /// The additions or subtractions, as ascending runs: the first and the last of each.
    pub(super) steps: Arc<[(u32, u32)]>,
    /// The multipliers or divisors, ascending.
    pub(super) factors: Arc<[u32]>,
    pub(super) division: Division,
    rule: Rule,
}

impl Race {
    /// A race with no ceiling, whose divisions round down.
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] if the moves go both up and down, since such a game could go on for ever.
    /// [`Error::Invalid`] if there is no move, a move changes nothing, the moves go up to a target of 0, or the rule is
    /// [`Rule::LastStoneLoses`].
    pub fn new(target: Natural, moves: impl IntoIterator<Item = RaceMove>, rule: Rule) -> Result<Self, Error> {
        let mut moves: Vec<RaceMove> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        let raises = |listed: &RaceMove| matches!(listed, RaceMove::Add(_) | RaceMove::Multiply(_));
        let goes_up = raises(moves.first().ok_or(Error::invalid("a game needs at least one move"))?);
        let mut steps = Vec::<(u32, u32)>::new();
        let mut factors = Vec::new();
        for listed in &moves {
            if raises(listed) != goes_up {
                return Err(Error::unsupported(
                    "moves that go both up and down could go on for ever; add and multiply, as in +1,*2, or \
                     subtract and divide, as in -1,-2,/2",
                ));
            }
            match (*listed, steps.last_mut()) {
                (RaceMove::Add(0) | RaceMove::Subtract(0) | RaceMove::Multiply(0 | 1) | RaceMove::Divide(0 | 1), _) => {
                    return Err(Error::invalid(
                        "a move adds or subtracts at least 1, and multiplies or divides by at least 2",
                    ));
                }
                (RaceMove::Add(k) | RaceMove::Subtract(k), Some((_, last))) if *last == k - 1 => *last = k,
                (RaceMove::Add(k) | RaceMove::Subtract(k), _) => steps.push((k, k)),
                (RaceMove::Multiply(k) | RaceMove::Divide(k), _) => factors.push(k),
            }
        }
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the rules of a race are normal and misere"));
        }
        if goes_up && target.0.is_zero() {
            return Err(Error::invalid(
                "these moves go up, so they cannot reach 0; to count down, subtract, as in -1..10",
            ));
        }
        Ok(Self {
            target: target.0,
            ceiling: None,
            goes_up,
            steps: steps.into(),
            factors: factors.into(),
            division: Division::default(),
            rule,
        })
    }

    /// A move that takes the sum above `ceiling` loses, under either rule.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the race goes down, or `ceiling` is below the target.
    pub fn with_ceiling(self, ceiling: Natural) -> Result<Self, Error> {
        if !self.goes_up {
            return Err(Error::invalid("only a race that goes up can have a ceiling"));
        }
        if ceiling.0 < self.target {
            return Err(Error::invalid("a ceiling must be at least the target"));
        }
        Ok(Self { ceiling: Some(ceiling.0), ..self })
    }

    /// Divides in this way.
    #[must_use]
    pub fn with_division(self, division: Division) -> Self {
        Self { division, ..self }
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How far `sum` is from the target, or 0 if the game is over.
    pub(super) fn gap(&self, sum: &UBig) -> UBig {
        if self.goes_up { saturating_sub(&self.target, sum) } else { saturating_sub(sum, &self.target) }
    }

    /// The largest addition or subtraction, or 0 if there is none.
    pub(super) fn largest_step(&self) -> u32 {
        self.steps.last().map_or(0, |&(_, last)| last)
    }

    /// The race that adds from 0 as this one subtracts from `top`, if it only subtracts and `top` has a move.
    ///
    /// A pile below the smallest subtraction is as finished as the target is. Every other pile has a legal move, so a
    /// subtraction that does not fit may as well lose, as a move past the ceiling does.
    pub(super) fn mirrored(&self, top: &UBig) -> Option<Self> {
        if !self.factors.is_empty() {
            return None;
        }
        let &(smallest, _) = self.steps.first()?;
        let end = self.target.clone().max((smallest - 1).into());
        (*top > end).then(|| Self { target: top - end, ceiling: Some(top.clone()), goes_up: true, ..self.clone() })
    }

    /// The outcome for a player who has no move, or who finds the target reached.
    pub(super) fn finished_outcome(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    /// The outcome, if this sum of the piles ends the game.
    pub(super) fn outcome_at(&self, sum: &UBig) -> Option<Outcome> {
        if self.ceiling.as_ref().is_some_and(|ceiling| sum > ceiling) {
            return Some(Outcome::Win);
        }
        let is_reached = if self.goes_up { *sum >= self.target } else { *sum <= self.target };
        is_reached.then(|| self.finished_outcome())
    }

    /// What `pile` becomes, if the move is legal.
    pub(super) fn after(&self, pile: &UBig, played: RaceMove) -> Option<UBig> {
        let after = match (played, self.division) {
            (RaceMove::Add(k), _) => pile + k,
            (RaceMove::Subtract(k), _) if saturate(pile) < k.into() => return None,
            (RaceMove::Subtract(k), _) => pile - k,
            (RaceMove::Multiply(k), _) => pile * k,
            (RaceMove::Divide(k), Division::Down) => pile / k,
            (RaceMove::Divide(k), Division::Up) => (pile + (k - 1)) / k,
            (RaceMove::Divide(k), Division::Exact) if pile % k != 0 => return None,
            (RaceMove::Divide(k), Division::Exact) => pile / k,
        };
        (after != *pile).then_some(after)
    }
}

impl Game for Race {
    type Pile = Natural;
    type Move = RaceMove;

    const ALWAYS_ENDS: bool = true;

    /// Additions and subtractions come before the other moves.
    fn moves(&self, Natural(pile): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        let steps = self.steps.iter().flat_map(|&(first, last)| first..=last);
        let steps = steps.map(if self.goes_up { RaceMove::Add } else { RaceMove::Subtract });
        let factors =
            self.factors.iter().copied().map(if self.goes_up { RaceMove::Multiply } else { RaceMove::Divide });
        for played in steps.chain(factors) {
            options.spend(cost::few_passes(pile))?;
            if let Some(after) = self.after(pile, played) {
                options.add(played, &[Natural(after)])?;
            }
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        self.finished_outcome()
    }

    fn ending<'a>(&self, piles: impl Iterator<Item = &'a Natural>) -> Ending {
        self.outcome_at(&piles.map(|pile| &pile.0).sum()).map_or(Ending::NotReached, Ending::Reached)
    }

    /// The gap to the target is shared equally among the piles, and each can cross its share by the smallest step. That
    /// counts only with distances, since a search for the winner alone may skip nearly all of those positions.
    fn independent_choices(&self, piles: &[Natural], has_distances: bool) -> impl Iterator<Item = u64> {
        let share = self.gap(&piles.iter().map(|pile| &pile.0).sum()) / piles.len().max(1);
        let counted = if has_distances { piles } else { &[] };
        counted.iter().map(move |pile| {
            let way = if self.goes_up { &share } else { (&share).min(&pile.0) };
            self.steps.first().map_or(1, |&(smallest, _)| saturate(&(way / smallest)).max(1))
        })
    }

    fn advice(&self, pile_count: usize, has_distances: bool) -> Option<&'static str> {
        if self.factors.is_empty() && self.target.is_zero() {
            return Some("subtracting down to 0 is a game of stones, which reaches much further");
        }
        (pile_count == 1 && has_distances).then_some(SKIP_DISTANCES)
    }

    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        self
    }
}
