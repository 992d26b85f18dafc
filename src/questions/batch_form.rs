//! The query of a batch: what all of its games share, and how a judge's file is set out.

use super::field::{AnyField, Field, FieldKind};
use super::fields::{Fields, Form};
use super::kinds::{FreeText, Optional, RuleAmong, Switch};
use crate::solver::{Budget, Rule};
use crate::text::{Fault, Judge, JudgeOptions};

/// What a question's batch takes beside its items.
pub struct BatchForm {
    /// The fields that the query may give for every item. Each is `Optional`, and has the name and kind of an item's.
    pub shared: &'static [AnyField],
    pub judge: Option<JudgeForm>,
}

/// The judge's file that a batch takes as well as a JSON array. It also makes the game's command for files.
pub struct JudgeForm {
    /// The help of that command.
    pub summary: &'static str,
    pub example: &'static str,
    pub has_layout: bool,
    /// Makes the judge from the shared fields of the query.
    pub new: fn(&Fields<'_>, &JudgeOptions, &mut Budget) -> Result<Judge, Fault>,
}

pub const fn shared_rule(rules: &'static [Rule]) -> Field<Optional<RuleAmong>> {
    Field::new("rule", Optional(RuleAmong(rules)), "The rule for every game of the batch that names none.")
}

pub const fn shared_moves<K: FieldKind>(list: K) -> Field<Optional<K>> {
    Field::new("moves", Optional(list), "Moves that every game of the batch has, beside any of its own.")
}

const LAYOUT: Field<Optional<FreeText>> = Field::new(
    "layout",
    Optional(FreeText),
    "For a judge's file: what a game's numbers are, in order. The words are n (the pile), k and piles, m and moves, \
     move, min and max, and _ (skipped). It is 'n m moves' unless given, or 'n' if there is `moves`.",
);
const COUNTED: Field<Switch> =
    Field::new("counted", Switch, "For a judge's file: whether it starts with the number of games.");
const WORDS: Field<Optional<FreeText>> = Field::new(
    "words",
    Optional(FreeText),
    "For a judge's file: what to print when the first player wins and when the second does, such as Alice,Bob.",
);
const FILE_FIELDS: &[AnyField] = &[&LAYOUT, &COUNTED, &WORDS];

impl BatchForm {
    /// Every field of the query.
    pub fn fields(&self) -> Vec<AnyField> {
        let is_taken = |name| self.judge.as_ref().is_some_and(|judge| judge.has_layout || name != LAYOUT.name);
        self.shared.iter().chain(FILE_FIELDS.iter().filter(|field| is_taken(field.name))).copied().collect()
    }

    /// The judge that `flags` describe. Each flag is the name and the value of a field of the query.
    pub fn judge_of_flags(&self, flags: &[(&str, &str)], budget: &mut Budget) -> Result<Judge, Fault> {
        let form = Form { fields: &self.fields(), example: "{}" };
        self.judge.as_ref().expect("only a judge has a command").read(&Fields::from_flags(&form, flags)?, budget)
    }
}

impl JudgeForm {
    pub(super) fn read(&self, query: &Fields<'_>, budget: &mut Budget) -> Result<Judge, Fault> {
        let (layout, words) = (query.read(&LAYOUT, budget)?, query.read(&WORDS, budget)?);
        (self.new)(query, &JudgeOptions { layout, counted: query.read(&COUNTED, budget)?, words }, budget)
    }
}

/// A field that describes a file would do nothing to a JSON array, so it is a slip. `counted=false` is harmless.
pub(super) fn refuse_file_fields(query: &Fields<'_>, budget: &mut Budget) -> Result<(), Fault> {
    let is_counted = query.read(&COUNTED, budget)?;
    let is_given = |name| if name == COUNTED.name { is_counted } else { query.given(name).is_present() };
    let Some(field) = FILE_FIELDS.iter().find(|field| is_given(field.name)) else { return Ok(()) };
    Err(Fault::invalid("describes a judge's file, but this is a JSON array; drop it").in_field(field.name))
}
