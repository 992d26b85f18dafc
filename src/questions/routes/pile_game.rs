//! How a game of piles is read from a question's fields. That is all that its questions need beside [`Game`].

use std::fmt::Display;

use crate::questions::batch_form::BatchForm;
use crate::questions::field::{AnyField, Field};
use crate::questions::form::Fields;
use crate::questions::kinds::{Count, ListOf, Optional, PILE_LIST, RuleAmong, Size, Switch};
use crate::questions::limits::MOST_LISTED_PILES;
use crate::solver::{Budget, Game, Natural, Rule, Starts};
use crate::text::{Fault, LAST_MOVE_RULES};

pub trait PileGame: Game<Pile: Display, Move: Display> {
    /// What the paths of its questions start with.
    const PATH: &str;
    /// The fields that say which game it is.
    const FIELDS: &[AnyField];
    /// The field that gives the piles of a position.
    const PILES: AnyField = &PILES;
    /// The fields that give the starts of a table, and those that give the starts of a count.
    const TABLE_STARTS: &[AnyField] = &[&FROM, &COUNT, &OPTIONAL_TO];
    const COUNTED_STARTS: &[AnyField] = &[&FROM, &TO];
    /// What the query of a batch may give.
    const BATCH: &BatchForm;
    /// Whether questions may ask for nim-values.
    const HAS_NIM_VALUES: bool = true;
    /// Whether a position repeats its piles, and a table its last start, because reading may have added to them.
    const SHOWS_PILES: bool = false;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault>;

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Self::Pile>, Fault>;

    /// Reads whichever of the two lists of fields for starts the question has.
    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts<Self::Pile>, Fault>;

    fn rule(&self) -> Rule;

    /// The columns that a pile takes in a spreadsheet: one for each of its numbers.
    fn pile_columns(&self) -> Vec<String> {
        vec!["pile".into()]
    }
}

pub const PILES: Field<ListOf<Vec<Natural>>> = Field::new("piles", PILE_LIST, "The stones in each pile.");
pub const LAST_MOVE_RULE: Field<Optional<RuleAmong>> = Field::new(
    "rule",
    Optional(RuleAmong(LAST_MOVE_RULES)),
    "Who makes the last move wins (normal, the default) or loses (misere).",
);

pub const INCLUDE_NIM_VALUES: Field<Switch> =
    Field::new("include_nim_values", Switch, "Whether to work out Sprague-Grundy values too, which is slower.");
pub const INCLUDE_DISTANCE: Field<Switch> = Field::new(
    "include_distance",
    Switch,
    "Whether to find how many moves the game lasts. That is within reach only for smaller games.",
);

pub const FROM: Field<Optional<Size>> =
    Field::new("from", Optional(Size { least: 0 }), "The first pile: 0 unless given.");
pub const COUNT: Field<Optional<Count>> =
    Field::new("count", Optional(Count { most: MOST_LISTED_PILES }), "How many piles: 100 unless given.");
pub const TO: Field<Size> = Field::new("to", Size { least: 0 }, "The last pile. At least `from`.");
pub const OPTIONAL_TO: Field<Optional<Size>> =
    Field::new("to", Optional(Size { least: 0 }), "The last pile, in place of `count`. At least `from`.");

/// The piles in `field`, which all have the same moves.
pub fn read_number_piles(
    field: &Field<ListOf<Vec<Natural>>>,
    fields: &Fields<'_>,
    budget: &mut Budget,
) -> Result<Vec<Natural>, Fault> {
    let piles = fields.read(field, budget)?;
    if piles.len() > 1 {
        fields.refuse_moves_for_each_pile()?;
    }
    Ok(piles)
}

/// The single piles that `from` gives, together with `to` or `count`.
pub fn read_row(fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
    let from = fields.read(&FROM, budget)?.unwrap_or_default();
    match (fields.read(&OPTIONAL_TO, budget)?, fields.read(&COUNT, budget)?) {
        (None, count) => Ok(Starts::row(from, count.unwrap_or(100))),
        (Some(_), Some(_)) => Err(Fault::invalid("cannot go with `count`; give one of the two").in_field(TO.name)),
        (Some(to), None) if to < from => {
            Err(Fault::invalid("is below `from`; give the smaller pile as `from`").in_field(TO.name))
        }
        (Some(to), None) => Ok(Starts::between(from, to)?),
    }
}
