//! What a question can ask for, and what it gets.
//!
//! The service sends most of these types as they are, so their comments describe them in the OpenAPI document too.

#[cfg(feature = "service")]
use crate::solver::json::{self, ExactInteger, PileText};
use crate::solver::{Natural, Outcome, Player};

/// Which winning moves a [`Solution`] gives. A game can have billions. The default lists them all, and does not count
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub(crate) most: usize,
    pub(crate) is_counted: bool,
    pub(crate) has_nim_values: bool,
}

impl Default for Listing {
    fn default() -> Self {
        Self { most: usize::MAX, is_counted: false, has_nim_values: false }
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

    /// Whether to give each pile's nim-value too.
    #[must_use]
    pub fn with_nim_values(self, has_nim_values: bool) -> Self {
        Self { has_nim_values, ..self }
    }
}

/// Who wins some piles, and by which moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Move = Natural> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// Every move that keeps the win, by pile and then in the game's order, or as many as the [`Listing`] allows.
    pub winning_moves: Vec<PileMove<Move>>,
    /// A winning move if there is one, else a legal move. `None` once the game is over.
    pub best_move: Option<PileMove<Move>>,
    /// The number of moves that keep the win, if the [`Listing`] asked for it.
    pub winning_move_count: Option<Natural>,
    /// Each pile's nim-value, as if the last move won, if the [`Listing`] asked for them.
    pub nim_values: Option<Vec<Natural>>,
}

impl<Move: Clone> Solution<Move> {
    /// From a `position` that has as many options as `listing` asks for, and at least one.
    pub(crate) fn from_options<Pile>(position: Position<Move, Pile>, listing: Listing) -> Self {
        let as_move =
            |option: &PileOption<Move, Pile>| PileMove { pile_index: option.pile_index, take: option.r#move.clone() };
        let wins = position.options.iter().take_while(|option| option.winner == Player::First).map(as_move).collect();
        Self::new(position.winner, wins, position.options.first().map(as_move), listing, position.win_count)
    }

    /// Keeps only what `listing` asks for. There are `count` winning moves, and `winning_moves` has at least the first.
    pub(crate) fn new(
        winner: Player,
        mut winning_moves: Vec<PileMove<Move>>,
        any_legal: Option<PileMove<Move>>,
        listing: Listing,
        count: Natural,
    ) -> Self {
        let best_move = winning_moves.first().cloned().or(any_legal);
        winning_moves.truncate(listing.most);
        Self {
            winner,
            winning_moves,
            best_move,
            winning_move_count: listing.is_counted.then_some(count),
            nim_values: None,
        }
    }
}

/// Who wins one pile, and by which moves. It is a [`Solution`] whose moves need no index.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileSolution<Move = Natural> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// Every move that keeps the win, in the game's order, or as many as the [`Listing`] allows.
    pub winning_moves: Vec<Move>,
    /// A winning move if there is one, else a legal move. `None` once the game is over.
    pub best_move: Option<Move>,
    /// The number of moves that keep the win, if the [`Listing`] asked for it.
    pub winning_move_count: Option<Natural>,
    /// The pile's nim-value, as if the last move won, if the [`Listing`] asked for it.
    pub nim_value: Option<Natural>,
}

/// A move on one of the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileMove<Move = Natural> {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// The move: the number of stones taken, or whatever else the game calls its moves.
    pub take: Move,
}

/// How much to say about a [`Position`]. The default is its 100 best options, and nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub(crate) most: usize,
    pub(crate) has_distances: bool,
    pub(crate) has_nim_values: bool,
    pub(crate) line_length: usize,
    pub(crate) plan_lines: usize,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { most: 100, has_distances: false, has_nim_values: false, line_length: 0, plan_lines: 0 }
    }
}

impl Ranking {
    /// Lists only so many of the best options.
    #[must_use]
    pub fn with_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// Whether to find how long the game lasts. With several piles that takes the whole game tree.
    #[must_use]
    pub fn with_distances(self, has_distances: bool) -> Self {
        Self { has_distances, ..self }
    }

    /// Whether to give each pile's nim-value, and their XOR.
    #[must_use]
    pub fn with_nim_values(self, has_nim_values: bool) -> Self {
        Self { has_nim_values, ..self }
    }

    /// Gives up to so many moves of best play. Any at all turn distances on.
    #[must_use]
    pub fn with_line(self, line_length: usize) -> Self {
        Self { line_length, ..self }
    }

    /// Gives up to so many lines of the [`Plan`]. Any at all turn distances on.
    #[must_use]
    pub fn with_plan(self, plan_lines: usize) -> Self {
        Self { plan_lines, ..self }
    }
}

/// Who wins some piles, and their best options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(bound = ""))]
#[cfg_attr(feature = "service", serde(bound = "Move: std::fmt::Display, Pile: std::fmt::Display"))]
#[non_exhaustive]
pub struct Position<Move = Natural, Pile = Natural> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// Whether no move is legal.
    pub(super) game_over: bool,
    /// The number of moves to the end, when the winner hurries and the loser delays. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub distance: Option<Natural>,
    /// The number of legal moves.
    pub option_count: Natural,
    /// The best legal moves. Wins come first. With distances, wins go by rising distance and losses by falling
    /// distance. Ties go by pile, and then by move.
    #[cfg_attr(feature = "service", schema(value_type = Vec<PileOption>))]
    pub options: Vec<PileOption<Move, Pile>>,
    /// Each pile's Sprague-Grundy value, as if the last move won. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub nim_values: Option<Vec<Natural>>,
    /// The XOR of the nim-values.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub nim_sum: Option<Natural>,
    /// How to win, whatever the loser plays. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "service", schema(nullable = false, value_type = Option<Plan>))]
    pub plan: Option<Plan<Move, Pile>>,
    /// As much of best play as was asked for: the first option, then the first of the position that it leaves, and so on.
    #[cfg_attr(feature = "service", serde(skip))]
    pub line: Vec<Move>,
    /// The number of winning options, listed or not. Only a position that a [`Solution`] is made from need have it.
    #[cfg_attr(feature = "service", serde(skip))]
    pub(super) win_count: Natural,
}

impl<Move, Pile> Position<Move, Pile> {
    pub(crate) fn new(
        winner: Player,
        distance: Option<Natural>,
        option_count: Natural,
        options: Vec<PileOption<Move, Pile>>,
    ) -> Self {
        Self {
            winner,
            game_over: option_count.0.is_zero(),
            distance,
            option_count,
            options,
            nim_values: None,
            nim_sum: None,
            plan: None,
            line: Vec::new(),
            win_count: 0.into(),
        }
    }

    /// Whether no move is legal.
    pub fn is_game_over(&self) -> bool {
        self.game_over
    }
}

/// A legal move on one pile. Its winner and distance count from the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(bound = ""))]
#[cfg_attr(feature = "service", serde(bound = "Move: std::fmt::Display, Pile: std::fmt::Display"))]
#[non_exhaustive]
pub struct PileOption<Move = Natural, Pile = Natural> {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// The number of stones to take; in a race, a move such as `+3`, `*2`, `-3` or `/2`; and in a game of your own,
    /// the number of the move in its list, from 1.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::text"), schema(value_type = String))]
    pub r#move: Move,
    /// What the pile becomes. To play the move, put these in its place.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::texts"), schema(value_type = Vec<PileText>))]
    pub leaves: Vec<Pile>,
    /// The winner, if both play perfectly after it.
    pub winner: Player,
    /// The number of moves until the game ends, this one included. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub distance: Option<Natural>,
}

impl<Move, Pile> PileOption<Move, Pile> {
    /// A move to a position that has this `outcome` for the other player.
    pub(crate) fn new(pile_index: usize, r#move: Move, leaves: Vec<Pile>, outcome: Outcome) -> Self {
        Self { pile_index, r#move, leaves, winner: outcome.opposite().winner(), distance: None }
    }
}

/// The winner's strategy, written out as every game that can then be played. The winner always takes the first
/// option, and the loser tries each option in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(bound = ""))]
#[cfg_attr(feature = "service", serde(bound = "Move: std::fmt::Display, Pile: std::fmt::Display"))]
#[non_exhaustive]
pub struct Plan<Move = Natural, Pile = Natural> {
    /// Each runs to the end of its game. A finished game has none.
    #[cfg_attr(feature = "service", schema(value_type = Vec<Vec<PlanMove>>))]
    pub lines: Vec<Vec<PlanMove<Move, Pile>>>,
    /// Whether no line was left out.
    pub complete: bool,
}

/// One move in a line of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(bound = ""))]
#[cfg_attr(feature = "service", serde(bound = "Move: std::fmt::Display, Pile: std::fmt::Display"))]
#[non_exhaustive]
pub struct PlanMove<Move = Natural, Pile = Natural> {
    /// The move, as an option names it.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::text"), schema(value_type = String))]
    pub r#move: Move,
    /// All the piles after it.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::texts"), schema(value_type = Vec<PileText>))]
    pub piles: Vec<Pile>,
}

/// What a [`Table`] has beside its outcomes. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub(crate) has_nim_values: bool,
    pub(crate) has_distances: bool,
    pub(crate) has_quickest_losses: bool,
}

impl Columns {
    /// Whether to give each start's nim-value.
    #[must_use]
    pub fn with_nim_values(self, has_nim_values: bool) -> Self {
        Self { has_nim_values, ..self }
    }

    /// Whether to give how long each start lasts.
    #[must_use]
    pub fn with_distances(self, has_distances: bool) -> Self {
        Self { has_distances, ..self }
    }

    /// Whether to give how soon each start can be lost by a poor first move.
    #[must_use]
    pub fn with_quickest_losses(self, has_quickest_losses: bool) -> Self {
        Self { has_quickest_losses, ..self }
    }

    pub(crate) fn needs_distances(self) -> bool {
        self.has_distances || self.has_quickest_losses
    }
}

/// What some starts are worth. Each list has an entry for each start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct Table {
    /// A letter a start: `W` if the player about to move wins, and `L` if that player loses.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::letters"))]
    #[cfg_attr(feature = "service", schema(value_type = String, pattern = "^[WL]*$"))]
    pub outcomes: Vec<Outcome>,
    /// The Sprague-Grundy value of each, as if the last move won. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none", serialize_with = "json::integers"))]
    #[cfg_attr(feature = "service", schema(nullable = false, value_type = Option<Vec<ExactInteger>>))]
    pub nim_values: Option<Vec<Natural>>,
    /// The number of moves that each lasts, when the winner hurries and the loser delays. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub distances: Option<Vec<Natural>>,
    /// For each, the least distance among its options that lose, or null if none does. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "service", schema(nullable = false, value_type = Option<Vec<Option<String>>>))]
    pub quickest_losses: Option<Vec<Option<Natural>>>,
}

impl Table {
    pub(crate) fn new(outcomes: Vec<Outcome>) -> Self {
        Self { outcomes, nim_values: None, distances: None, quickest_losses: None }
    }
}

/// The starts that the player to move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(bound = ""))]
#[cfg_attr(feature = "service", serde(bound = "Pile: std::fmt::Display"))]
#[non_exhaustive]
pub struct LosingPiles<Pile = Natural> {
    /// How many there are.
    pub count: Natural,
    /// The first of them, in order.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::texts"), schema(value_type = Vec<PileText>))]
    pub piles: Vec<Pile>,
}
