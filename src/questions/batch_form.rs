//! The query of a batch: what all of its games share, and how a judge's file is set out.

use super::field::{AnyField, FieldOf, free_text, switch};
use super::form::{Fields, Form, Input};
use crate::judge::{Judge, JudgeOptions};
use crate::solver::Budget;
use crate::solver::text::Fault;

/// What a question's batch takes beside its items.
pub struct BatchForm {
    /// The fields that the query may give for every item. Each has the name and the type of an item's.
    pub shared: &'static [AnyField],
    pub judge: Option<JudgeForm>,
}

/// The judge's file that a batch takes as well as a JSON array. It also makes the game's command for files.
pub struct JudgeForm {
    /// The help of that command.
    pub summary: &'static str,
    pub example: &'static str,
    /// The one field of the query that the example needs, if any.
    pub example_query: &'static str,
    pub has_layout: bool,
    /// Makes the judge from the shared fields of the query.
    pub new: fn(&Fields<'_>, &JudgeOptions, &mut Budget) -> Result<Judge, Fault>,
}

/// The help of the fields that most batches share.
pub const ABOUT_SHARED_RULE: &str =
    "The rule for every game that names none: normal, misere or, for stones, last_stone_loses.";
pub const ABOUT_SHARED_MOVES: &str = "Moves that every game has, beside any of its own, such as 2,3 or 2..9.";

const LAYOUT: FieldOf<String> = free_text(
    "layout",
    "What the numbers of a file's game are, in order. The words are n (a pile), k and piles, m and moves, move, min \
     and max, and _ (skipped). With q and a last bracket, as in 'm moves q [k piles]', a game has q positions. It is \
     'n m moves' unless given, or 'n' if the moves are given for every game.",
);
const COUNTED: FieldOf<bool> = switch("counted", "Whether the file starts with the number of games.");
const UNTIL: FieldOf<String> =
    free_text("until", "The line that ends the file, where a game would start, such as '0 0'.");
const WORDS: FieldOf<String> = free_text(
    "words",
    "What to print for a file's game when the first player wins and when the second does, such as Alice,Bob.",
);
const FIRST: FieldOf<String> = free_text(
    "first",
    "What to print for a file's game when the first player wins, in place of `words`. It may have \\n for a new line \
     and {case}, {count}, {distance} and {pile}. For stones and multiplication it may have {move} and {moves} too, and \
     for every game but multiplication, {leaves} and {taken}.",
);
const SECOND: FieldOf<String> =
    free_text("second", "The same as `first`, for when the second player wins, and so with no move.");
const JOIN: FieldOf<String> =
    free_text("join", "What separates the answers to the positions of a layout's bracket, in place of a new line.");
const FILE_FIELDS: &[AnyField] = &[&LAYOUT, &COUNTED, &UNTIL, &WORDS, &FIRST, &SECOND, &JOIN];

impl BatchForm {
    /// Every field of the query.
    pub fn fields(&self) -> Vec<AnyField> {
        let is_taken = |name| self.judge.as_ref().is_some_and(|judge| judge.has_layout || name != LAYOUT.name);
        self.shared.iter().chain(FILE_FIELDS.iter().filter(|field| is_taken(field.name))).copied().collect()
    }

    /// The judge that `flags` describe. Each flag is the name and the value of a field of the query.
    pub fn judge_of_flags(&self, flags: &[(&str, &str)], budget: &mut Budget) -> Result<Judge, Fault> {
        let form = Form { fields: &self.fields(), example: "{}" };
        let judge = self.judge.as_ref().expect("only a judge has a command");
        judge.read(&Fields::new(&form, Input::Flags(flags), budget)?, budget)
    }
}

impl JudgeForm {
    pub(super) fn read(&self, query: &Fields<'_>, budget: &mut Budget) -> Result<Judge, Fault> {
        let options = JudgeOptions {
            layout: query.get(&LAYOUT, budget)?,
            counted: query.is_on(&COUNTED, budget)?,
            until: query.get(&UNTIL, budget)?,
            words: query.get(&WORDS, budget)?,
            first: query.get(&FIRST, budget)?,
            second: query.get(&SECOND, budget)?,
            join: query.get(&JOIN, budget)?,
        };
        (self.new)(query, &options, budget)
    }
}

/// `judge`, unless its files have several piles, and the `query` may list moves for each of them.
pub fn with_one_list_of_moves(judge: Judge, query: &Fields<'_>, budget: &mut Budget) -> Result<Judge, Fault> {
    if judge.has_several_piles() {
        query.refuse_moves_for_each_pile(budget)?;
    }
    Ok(judge)
}

/// A field that describes a file would do nothing to a JSON array, so it is a slip. `counted=false` is harmless.
pub(super) fn refuse_file_fields(query: &Fields<'_>, budget: &mut Budget) -> Result<(), Fault> {
    let is_counted = query.is_on(&COUNTED, budget)?;
    let is_given = |name| if name == COUNTED.name { is_counted } else { query.given(name).is_present() };
    let Some(field) = FILE_FIELDS.iter().find(|field| is_given(field.name)) else { return Ok(()) };
    Err(Fault::invalid("describes a judge's file, but this is a JSON array; drop it").in_field(field.name))
}
