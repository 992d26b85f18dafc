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

    pub(super) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Move = u32> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// Every move that keeps the win, ascending. Empty if the position is lost or the game is over.
    pub winning_moves: Vec<Move>,
    /// A winning move if there is one, else a legal move. `None` once the game is over.
    pub best_move: Option<Move>,
}

impl<Move: Copy> Solution<Move> {
    pub(super) fn new(outcome: Outcome, winning_moves: Vec<Move>, any_legal: Option<Move>) -> Self {
        Self { winner: outcome.winner(), best_move: winning_moves.first().copied().or(any_legal), winning_moves }
    }
}
