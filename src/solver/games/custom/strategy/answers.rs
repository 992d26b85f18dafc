//! What the questions about a written game's rule give.
//!
//! The service sends these types as they are, so their comments describe them in the OpenAPI document too.

use crate::solver::games::custom::CustomPile;
#[cfg(feature = "service")]
use crate::solver::json::{self, PileText};
use crate::solver::{Natural, Outcome};

/// The rule for winning a written game, proved for starts of every size. A start gives a number for each name that has
/// no first value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct CustomStrategy {
    /// The rule in one to three sentences. It is always true, but its wording may change.
    pub summary: String,
    /// A condition that holds on exactly the losing starts, or null if no short one was found. It has at most 200
    /// characters, and means the same in the rules and in Python.
    #[cfg_attr(feature = "service", schema(required))]
    pub loses_when: Option<String>,
    /// The rule as a machine that reads a start's digits.
    pub automaton: StartAutomaton,
}

/// Gives the outcome of any start. Write each of its numbers greedily, from the highest place down, and begin in the
/// first state. At each place, read the digits of all the names as one number in base `digit_count`, the first name
/// highest, and go to the state at that index of `next`. The last state has the start's outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct StartAutomaton {
    /// The names that have no first value.
    pub names: Vec<String>,
    /// The place values below 2^63, rising: 1, 2, 4 and so on, or others such as 1, 2, 3, 5.
    pub places: Vec<Natural>,
    /// How many different digits there are.
    pub digit_count: u32,
    /// The states. The first is where reading begins.
    pub states: Vec<AutomatonState>,
}

/// One state of an automaton.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct AutomatonState {
    /// For the digits of the next place, the index of the state that they lead to.
    pub next: Vec<u32>,
    /// The outcome of a start whose digits end here.
    pub outcome: Outcome,
    /// Its nim-value, as if the last move won. Present if asked for.
    #[cfg_attr(feature = "service", serde(skip_serializing_if = "Option::is_none"), schema(nullable = false))]
    pub nim_value: Option<u32>,
}

/// Whether a formula holds on exactly the losing starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct FormulaCheck {
    /// Whether it does: in the box that was given, or else by a proof for every size.
    pub holds: bool,
    /// A start where it is wrong, or null if it holds.
    #[cfg_attr(feature = "service", schema(required))]
    pub counterexample: Option<Counterexample>,
}

/// A start on which a formula is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct Counterexample {
    /// The start, with every name.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::text"), schema(value_type = PileText))]
    pub pile: CustomPile,
    /// Its true outcome.
    pub outcome: Outcome,
}
