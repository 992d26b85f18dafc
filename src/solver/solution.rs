use super::Natural;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player about to move.
    First,
    /// The other one.
    Second,
}

/// What a position is worth to the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player about to move can force a win.
    Win,
    /// The other player can.
    Loss,
}

impl Outcome {
    /// Who wins a position with this outcome.
    pub fn winner(self) -> Player {
        match self {
            Self::Win => Player::First,
            Self::Loss => Player::Second,
        }
    }

    /// What the position is worth to the other player.
    pub(super) fn opposite(self) -> Self {
        Self::loss_if(self == Self::Win)
    }

    pub(super) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }
}

/// Which winning moves to give. A game can have billions. The default lists them all, and does not count them.
///
/// ```
/// use perfect_play::solver::{Budget, Listing, MoveItem, Moves, Rule, Solver, Subtraction};
///
/// let game = Subtraction::new(Moves::new([MoveItem::Range(1000, 5000)])?, Rule::Normal);
/// let listing = Listing::default().with_most(1).with_count(true);
/// let solution = Solver::default().solve_pile(&game, &5000.into(), listing, &mut Budget::default())?;
/// assert_eq!((solution.winning_moves, solution.winning_move_count), (vec![4001.into()], Some(1000.into())));
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub(super) most: usize,
    pub(super) is_counted: bool,
}

impl Default for Listing {
    fn default() -> Self {
        Self { most: usize::MAX, is_counted: false }
    }
}

impl Listing {
    /// Lists only the first so many. With 0, no work goes into finding more than the best move.
    #[must_use]
    pub fn with_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// Whether to count all of them, listed or not.
    #[must_use]
    pub fn with_count(self, is_counted: bool) -> Self {
        Self { is_counted, ..self }
    }

    /// The same, but finding one move even if none is listed, to be the best move.
    pub(super) fn at_least_one(self) -> Self {
        self.with_most(self.most.max(1))
    }
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Move = u32> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// Every move that keeps the win, ascending, or as many as the [`Listing`] allows. Empty if the position is lost or
    /// the game is over.
    pub winning_moves: Vec<Move>,
    /// A winning move if there is one, else a legal move. `None` once the game is over.
    pub best_move: Option<Move>,
    /// The number of moves that keep the win, if the [`Listing`] asked for it.
    pub winning_move_count: Option<Natural>,
}

impl<Move: Clone> Solution<Move> {
    pub(super) fn new(outcome: Outcome, winning_moves: Vec<Move>, any_legal: Option<Move>) -> Self {
        let best_move = winning_moves.first().cloned().or(any_legal);
        Self { winner: outcome.winner(), winning_moves, best_move, winning_move_count: None }
    }

    /// Leaves what `listing` asks for. There are `count` winning moves in all, if it asks for that.
    pub(super) fn cut_to(mut self, listing: Listing, count: Natural) -> Self {
        self.winning_moves.truncate(listing.most);
        Self { winning_move_count: listing.is_counted.then_some(count), ..self }
    }

    pub(super) fn map<Other>(self, convert: impl Fn(Move) -> Other) -> Solution<Other> {
        let Self { winner, winning_moves, best_move, winning_move_count } = self;
        let winning_moves = winning_moves.into_iter().map(&convert).collect();
        Solution { winner, winning_moves, best_move: best_move.map(convert), winning_move_count }
    }
}
