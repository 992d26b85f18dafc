//! How the solver's numbers and piles are written in JSON, so that no program rounds them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{KnownFormat, ObjectBuilder, OneOfBuilder, SchemaFormat, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::natural::Natural;
use super::outcome::Outcome;

/// JavaScript holds every integer up to this one exactly (RFC 7493).
const LARGEST_EXACT_INTEGER: u64 = (1 << 53) - 1;

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => serializer.collect_str(&small),
            None => text(self, serializer),
        }
    }
}

/// A number that is sent as an integer for as long as that is safe.
pub struct ExactInteger(pub Natural);

impl Serialize for ExactInteger {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_u64() {
            Some(small @ ..=LARGEST_EXACT_INTEGER) => serializer.serialize_u64(small),
            _ => self.0.serialize(serializer),
        }
    }
}

impl PartialSchema for ExactInteger {
    fn schema() -> RefOr<Schema> {
        let integer = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0));
        let integer = integer.format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
        let digits = ObjectBuilder::new().schema_type(Type::String).pattern(Some("^[0-9]+$"));
        let about = "A whole number: an integer up to 2^53 − 1, and above that a string of digits, so that JavaScript \
            cannot round it.";
        OneOfBuilder::new().item(integer).item(digits).description(Some(about)).into()
    }
}

impl ToSchema for ExactInteger {}

/// A pile: its number in decimal digits, or in a game of your own with several names, its numbers, such as `(3,5)`.
#[derive(Serialize, ToSchema)]
#[schema(as = Pile)]
pub struct PileText(pub String);

/// The numbers from `from` to `to`, both included.
#[derive(Serialize, ToSchema)]
pub struct NumberRun {
    from: Natural,
    to: Natural,
}

/// Writes the value in one piece, so that the writer can tell a long number by its length, and charge for printing it.
pub fn text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_string())
}

pub fn texts<S: Serializer>(values: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.iter().map(ToString::to_string))
}

pub fn integers<S: Serializer>(numbers: &Option<Vec<Natural>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers.iter().flatten().cloned().map(ExactInteger))
}

pub fn letters<S: Serializer>(outcomes: &[Outcome], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&outcomes.iter().map(|outcome| outcome.letter()).collect::<String>())
}

pub fn runs<S: Serializer>(runs: &[RangeInclusive<Natural>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(runs.iter().map(|run| NumberRun { from: run.start().clone(), to: run.end().clone() }))
}
