//! Values that several answers share, as they are sent.

use std::fmt;

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::solver::{self, Budget, Natural, Player, Reason, cost};

/// A whole number of any size, in decimal digits: a string, so that JavaScript cannot round it.
#[derive(ToSchema)]
#[schema(value_type = String, pattern = "^[0-9]+$")]
pub struct Decimal(pub(super) Natural);

impl Decimal {
    /// Pays for printing `number`.
    pub fn new(number: Natural, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(cost::quadratic(&number.0)).map(|()| Self(number))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_u64() {
            Some(small) => serializer.collect_str(&small),
            None => serializer.serialize_str(&self.0.to_string()),
        }
    }
}

/// A whole number of any size, as a JSON integer with every digit.
pub struct Integer(Natural);

impl Integer {
    /// Pays for printing `number`.
    pub fn new(number: Natural, budget: &mut Budget) -> Result<Self, Reason> {
        Decimal::new(number, budget).map(|paid| Self(paid.0))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_u64() {
            Some(small) => serializer.serialize_u64(small),
            None => RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer),
        }
    }
}

/// Turns each of the solver's `values` into the value that is sent.
pub fn convert_all<Found, Sent>(
    values: Vec<Found>,
    budget: &mut Budget,
    convert: impl Fn(Found, &mut Budget) -> Result<Sent, Reason>,
) -> Result<Vec<Sent>, Reason> {
    values.into_iter().map(|value| convert(value, budget)).collect()
}

/// Who wins with perfect play. `first` is the player about to move.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    First,
    Second,
}

impl From<Player> for Winner {
    fn from(player: Player) -> Self {
        if player == Player::First { Self::First } else { Self::Second }
    }
}

/// How the game ends. `normal`: who makes the last move wins. `misere`: who makes the last move loses.
/// `last_stone_loses`: who takes the last stone loses, and so does a player facing stones that no move fits.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Normal,
    Misere,
    LastStoneLoses,
}

impl From<solver::Rule> for Rule {
    fn from(rule: solver::Rule) -> Self {
        match rule {
            solver::Rule::Normal => Self::Normal,
            solver::Rule::Misere => Self::Misere,
            solver::Rule::LastStoneLoses => Self::LastStoneLoses,
        }
    }
}

/// `W` if the player about to move wins, and `L` if that player loses.
#[derive(Serialize, ToSchema)]
pub enum Outcome {
    W,
    L,
}

impl From<solver::Outcome> for Outcome {
    fn from(outcome: solver::Outcome) -> Self {
        if outcome == solver::Outcome::Win { Self::W } else { Self::L }
    }
}

/// A `W` or an `L` for each outcome.
pub fn letters(outcomes: Vec<solver::Outcome>) -> String {
    outcomes.into_iter().map(|outcome| if outcome == solver::Outcome::Win { 'W' } else { 'L' }).collect()
}
