//! How a game of piles is read from a question's fields. That is all that its questions need beside [`Game`].

use std::fmt::Display;

use crate::judge::PrintedPile;
use crate::questions::batch_form::{ABOUT_SHARED_RULE, BatchForm};
use crate::questions::field::{AnyField, Field, FieldOf, Kind, Reader, count, number, switch};
use crate::questions::form::Fields;
use crate::questions::limits::MOST_LISTED_PILES;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, LAST_MOVE_RULES, MOST_MOVES, MOST_PILES, Origin, read_piles, read_rule};
use crate::solver::{Budget, Game, MoveSet, Natural, Rule, Starts, cost};

pub trait PileGame: Game<Pile: Display + PrintedPile, Move: Display> {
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

pub const PILES: FieldOf<Vec<Natural>> = Field::new(
    "piles",
    Kind::List { item_schema: "Size", least: 1, most: MOST_PILES },
    Reader::List(|given, budget| read_piles(given.name, given.texts(), given.origin(), budget)),
    "The stones in each pile.",
)
.required();
pub const PILES_OR_NONE: FieldOf<Vec<Natural>> = Field::new(
    "piles",
    Kind::List { item_schema: "Size", least: 0, most: MOST_PILES },
    Reader::List(|given, budget| {
        let is_blank = given.origin() != Origin::Array && given.texts().all(|text| matches!(text.trim(), "" | "[]"));
        if is_blank || given.texts().next().is_none() {
            return Ok(Vec::new());
        }
        read_piles(given.name, given.texts(), given.origin(), budget)
    }),
    "The stones in each pile. There may be none.",
)
.required();

/// A list of numbers and ranges, or of families too.
pub const MOVE_LIST: Kind = Kind::List { item_schema: "MoveItem", least: 1, most: MOST_MOVES };

pub const LAST_MOVE_RULE: FieldOf<Rule> = Field::new(
    "rule",
    Kind::Phrase("RULE", LAST_MOVE_RULES),
    Reader::Single(|text, _, _| read_rule(text, LAST_MOVE_RULES)),
    "Who makes the last move wins (normal, the default) or loses (misere).",
);
pub const SHARED_RULE: AnyField = &LAST_MOVE_RULE.described(ABOUT_SHARED_RULE);

pub const INCLUDE_NIM_VALUES: FieldOf<bool> =
    switch("include_nim_values", "Whether to work out Sprague-Grundy values too, which is slower.");
pub const INCLUDE_DISTANCE: FieldOf<bool> = switch(
    "include_distance",
    "Whether to find how many moves the game lasts. That is within reach only for smaller games.",
);

pub const FROM: FieldOf<Natural> = number::<0>("from", "The first pile: 0 unless given.");
pub const COUNT: FieldOf<usize> = count::<MOST_LISTED_PILES>("count", "How many piles: 100 unless given.");
pub const TO: FieldOf<Natural> = number::<0>("to", "The last pile. At least `from`.").required();
pub const OPTIONAL_TO: FieldOf<Natural> = TO.described("The last pile, in place of `count`. At least `from`.");

/// The piles in `field`, which all have the same moves.
pub fn read_number_piles(
    field: &FieldOf<Vec<Natural>>,
    fields: &Fields<'_>,
    budget: &mut Budget,
) -> Result<Vec<Natural>, Fault> {
    let piles = fields.require(field, budget)?;
    if piles.len() > 1 {
        fields.refuse_moves_for_each_pile(budget)?;
    }
    Ok(piles)
}

/// The single piles that `from` gives, together with `to` or `count`.
pub fn read_row(fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
    let from = fields.get(&FROM, budget)?.unwrap_or_default();
    match (fields.get(&OPTIONAL_TO, budget)?, fields.get(&COUNT, budget)?) {
        (None, count) => Ok(Starts::row(from, count.unwrap_or(100))),
        (Some(_), Some(_)) => {
            let why = message!("cannot go with ", Part::Field(COUNT.name), "; give one of the two");
            Err(Fault::invalid(why).in_field(TO.name))
        }
        (Some(to), None) if to < from => {
            let why =
                message!("is below ", Part::Field(FROM.name), "; give the smaller pile as ", Part::Field(FROM.name));
            Err(Fault::invalid(why).in_field(TO.name))
        }
        (Some(to), None) => Ok(Starts::between(from, to)?),
    }
}

/// A game's `own` multipliers or takes, together with those that every game of its batch has.
pub fn join_sets(own: MoveSet, shared: &MoveSet, budget: &mut Budget) -> Result<MoveSet, Fault> {
    budget.spend(cost::DIVISION * shared.as_slice().len() as u64)?;
    Ok(MoveSet::new([own.as_slice(), shared.as_slice()].concat())?)
}
