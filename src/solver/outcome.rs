//! How a game ends, and who wins it.

/// How the game ends. `normal`: who makes the last move wins. `misere`: who makes the last move loses.
/// `last_stone_loses`: who takes the last stone loses, and so does a player facing stones that no move fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Rule {
    /// Who makes the last move wins.
    Normal,
    /// Who makes the last move loses.
    Misere,
    /// For stones only. It is the same game as `Misere` whenever 1 is a move.
    LastStoneLoses,
}

/// Who wins with perfect play. `first` is the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), serde(rename_all = "snake_case"), schema(as = Winner))]
pub enum Player {
    /// The player about to move.
    First,
    /// The other one.
    Second,
}

/// What a position is worth to the player about to move: `W` for a win, and `L` for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
pub enum Outcome {
    /// The player about to move can force a win.
    #[cfg_attr(feature = "service", serde(rename = "W"))]
    Win,
    /// The other player can.
    #[cfg_attr(feature = "service", serde(rename = "L"))]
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

    /// `W` or `L`.
    pub fn letter(self) -> char {
        if self == Self::Win { 'W' } else { 'L' }
    }

    pub(super) fn loss_if(lost: bool) -> Self {
        if lost { Self::Loss } else { Self::Win }
    }
}
