//! How long a game lasts with best play, for both games.

use dashu_int::UBig;

use crate::solver::natural::bytes_of;
use crate::solver::{Budget, Error, Natural, Outcome, Player};

/// A position's result with best play, when the winner hurries and the loser delays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// The number of moves, by both players, until none is legal.
    pub distance: Natural,
    /// The number of legal moves.
    pub option_count: Natural,
    /// The best of them: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.
    pub options: Vec<RankedMove>,
    /// The start of best play: the first option, then the first option of the position that it leaves, and so on.
    pub line: Vec<Natural>,
}

impl Analysis {
    /// Whether no move is legal.
    pub fn is_game_over(&self) -> bool {
        self.option_count.0.is_zero()
    }
}

/// A legal move, and how the game goes after it. `winner` and `distance` count from before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The stones taken, or the multiplier.
    pub step: Natural,
    /// The pile or the product that it leaves.
    pub position: Natural,
    /// The winner, if both play perfectly after it.
    pub winner: Player,
    /// The number of moves until the game ends, this one included.
    pub distance: Natural,
}

/// A position's outcome and distance in one word, ordered so that the best position to move to is the least.
///
/// A lost position is its distance, and a won one is the bitwise complement of that. So lost positions come first,
/// nearest the end first, and then won ones, furthest from the end first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u64);

impl Score {
    /// No option is worse, so this can stand for a move that is not legal.
    pub const WORST: Self = Self(u64::MAX);

    pub fn new(outcome: Outcome, distance: u64) -> Self {
        debug_assert!(distance < 1 << 63);
        Self(if outcome == Outcome::Loss { distance } else { !distance })
    }

    pub fn outcome(self) -> Outcome {
        Outcome::loss_if(self.0 >> 63 == 0)
    }

    pub fn distance(self) -> u64 {
        self.0.min(!self.0)
    }

    /// The score of a position whose best option has this one: the other outcome, and one move more.
    #[inline]
    pub fn one_move_earlier(self) -> Self {
        Self(if self.outcome() == Outcome::Loss { !(self.0 + 1) } else { !self.0 + 1 })
    }
}

/// A game in some position, whose options' distances are known.
pub trait Board {
    fn option_count(&mut self, budget: &mut Budget) -> Result<UBig, Error>;

    /// The `most` best options, best first.
    fn best_options(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<RankedMove>, Error>;

    fn play(&mut self, option: RankedMove);
}

impl RankedMove {
    /// A move to a position that has this `outcome` and is this far from the end.
    pub(in crate::solver) fn new(step: u64, position: UBig, outcome: Outcome, distance: UBig) -> Self {
        let winner = if outcome == Outcome::Loss { Player::First } else { Player::Second };
        Self { step: step.into(), position: Natural(position), winner, distance: Natural(distance + 1u8) }
    }

    pub(in crate::solver) fn bytes(&self) -> usize {
        size_of::<Self>() + bytes_of(&self.position.0) + bytes_of(&self.distance.0)
    }
}

impl Analysis {
    /// A position with no legal move.
    pub(in crate::solver) fn finished(outcome: Outcome) -> Self {
        let (distance, option_count) = (0.into(), 0.into());
        Self { winner: outcome.winner(), distance, option_count, options: Vec::new(), line: Vec::new() }
    }

    /// A position with a legal move. The result, the options and the line all come from one ranking, so they agree.
    pub(in crate::solver) fn of(
        mut board: impl Board,
        max_options: usize,
        max_line: usize,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let option_count = Natural(board.option_count(budget)?);
        let mut options = board.best_options(max_options.max(1), budget)?;
        let (winner, distance) = (options[0].winner, options[0].distance.clone());
        let (mut line, mut held, mut next) = (Vec::new(), 0, options.first().cloned());
        while let Some(best) = next.filter(|_| line.len() < max_line) {
            budget.grow_list(&mut held, bytes_of(&best.step.0), line.len(), "moves in its line")?;
            line.push(best.step.clone());
            board.play(best);
            next = if line.len() < max_line { board.best_options(1, budget)?.pop() } else { None };
        }
        options.truncate(max_options);
        Ok(Self { winner, distance, option_count, options, line })
    }
}

/// The `most` least of `options`, which are the scores that moves lead to, with those moves. Ascending.
pub fn best_of(options: impl Iterator<Item = (Score, u64)>, most: usize) -> Vec<(Score, u64)> {
    let mut best = std::collections::BinaryHeap::new();
    for option in options {
        if best.len() < most {
            best.push(option);
        } else if let Some(mut worst) = best.peek_mut().filter(|worst| option < **worst) {
            *worst = option;
        }
    }
    best.into_sorted_vec()
}
