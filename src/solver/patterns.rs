//! How a game's piles go on for ever.

use std::ops::RangeInclusive;

use crate::solver::Natural;
#[cfg(feature = "service")]
use crate::solver::json::{self, NumberRun};

/// The rule for winning a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct Strategy {
    /// One to three plain sentences. They are always true, but their wording may change.
    pub summary: String,
    /// Which piles the player to move loses.
    pub outcomes: OutcomePattern,
    /// How the nim-values go on. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub nim_values: Option<Period>,
}

/// The player to move loses a pile exactly when its remainder on division by `period` is in `losing_remainders`,
/// except that the piles in `exceptions` go the other way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct OutcomePattern {
    /// The least pile from which there is no exception.
    pub preperiod: Natural,
    /// The least period.
    pub period: Natural,
    /// Longest runs, ascending.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::runs"), schema(value_type = Vec<NumberRun>))]
    pub losing_remainders: Vec<RangeInclusive<Natural>>,
    /// Longest runs, ascending.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::runs"), schema(value_type = Vec<NumberRun>))]
    pub exceptions: Vec<RangeInclusive<Natural>>,
    /// Whether neither list was cut short by `max_runs`.
    pub complete: bool,
}

/// From `preperiod` on, a pile one `period` higher has a value that is `saltus` higher.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema), schema(as = NimPattern))]
#[non_exhaustive]
pub struct Period {
    /// The least pile from which this holds.
    pub preperiod: Natural,
    /// The least period.
    pub period: Natural,
    /// 0 if the values simply repeat, as outcomes always do.
    pub saltus: Natural,
}
