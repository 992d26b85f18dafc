//! The queries of the batches: what all games share, and how a judge's file is set out.

use crate::questions::field::{Field, Shared};
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{List, MOVE_LIST, MULTIPLIER_LIST, Optional, RuleAmong, Switch, Words};
use crate::questions::question::{BatchForm, JudgeForm};
use crate::solver::{Budget, MoveSet, Moves};
use crate::text::{Fault, Judge, JudgeOptions, MULTIPLICATION_RULES, STONES_RULES};

type RuleField = Field<Optional<RuleAmong>>;

const ABOUT_RULE: &str = "The rule for every game of the batch that names none.";
const STONES_RULE: RuleField = Field::new("rule", Optional(RuleAmong(STONES_RULES)), ABOUT_RULE);
const MULTIPLICATION_RULE: RuleField = Field::new("rule", Optional(RuleAmong(MULTIPLICATION_RULES)), ABOUT_RULE);

const ABOUT_MOVES: &str = "Moves that every game of the batch has, beside any of its own.";
const MOVES: Field<Optional<List<Moves>>> = Field::new("moves", Optional(MOVE_LIST), ABOUT_MOVES);
const MULTIPLIERS: Field<Optional<List<MoveSet>>> = Field::new("moves", Optional(MULTIPLIER_LIST), ABOUT_MOVES);

const LAYOUT: Field<Optional<Words>> = Field::new(
    "layout",
    Optional(Words),
    "For a judge's file: what a game's numbers are, in order. The words are n (the pile), k and piles, m and moves, \
     move, min and max, and _ (skipped). It is 'n m moves' unless given, or 'n' if there is `moves`.",
);
const COUNTED: Field<Switch> =
    Field::new("counted", Switch, "For a judge's file: whether it starts with the number of games.");
const WORDS: Field<Optional<Words>> = Field::new(
    "words",
    Optional(Words),
    "For a judge's file: what to print when the first player wins and when the second does, such as Alice,Bob.",
);

const EXAMPLE: &str = r#"{"moves":[2,3]}"#;

pub const OF_STONES: BatchForm = BatchForm {
    query: Form { fields: &[&STONES_RULE, &MOVES], example: EXAMPLE },
    read_shared: |query, budget| {
        refuse_file_fields(query, budget)?;
        Ok(Shared { rule: query.read(&STONES_RULE, budget)?, moves: query.read(&MOVES, budget)?, multipliers: None })
    },
    judge: None,
};

pub const OF_STONES_WITH_NO_RULE: BatchForm =
    BatchForm { query: Form { fields: &[&MOVES], example: EXAMPLE }, ..OF_STONES };

pub const OF_STONES_OR_FILE: BatchForm = BatchForm {
    query: Form { fields: &[&STONES_RULE, &MOVES, &LAYOUT, &COUNTED, &WORDS], example: EXAMPLE },
    judge: Some(JudgeForm {
        read: |query, budget| read_judge(query, &STONES_RULE, Judge::stones, budget),
        example: "17 3\n1 3 4\n",
    }),
    ..OF_STONES
};

pub const OF_MULTIPLICATION: BatchForm = BatchForm {
    query: Form { fields: &[&MULTIPLICATION_RULE, &MULTIPLIERS], example: EXAMPLE },
    read_shared: |query, budget| {
        refuse_file_fields(query, budget)?;
        let (rule, multipliers) = (query.read(&MULTIPLICATION_RULE, budget)?, query.read(&MULTIPLIERS, budget)?);
        Ok(Shared { rule, moves: None, multipliers })
    },
    judge: None,
};

pub const OF_MULTIPLICATION_OR_FILE: BatchForm = BatchForm {
    query: Form { fields: &[&MULTIPLICATION_RULE, &MULTIPLIERS, &COUNTED, &WORDS], example: EXAMPLE },
    judge: Some(JudgeForm {
        read: |query, budget| read_judge(query, &MULTIPLICATION_RULE, Judge::multiplication, budget),
        example: "162\n17\n34012226\n",
    }),
    ..OF_MULTIPLICATION
};

/// A field that describes a file would do nothing to a JSON array, so it is a slip.
fn refuse_file_fields(query: &Fields<'_>, budget: &mut Budget) -> Result<(), Fault> {
    let is_given = |name| query.given(name).is_present();
    let is_counted = query.read(&COUNTED, budget)?;
    match [LAYOUT.name, WORDS.name].into_iter().find(|name| is_given(name)).or(is_counted.then_some(COUNTED.name)) {
        Some(name) => Err(Fault::invalid("describes a judge's file, but this is a JSON array; drop it").in_field(name)),
        None => Ok(()),
    }
}

fn read_judge(
    query: &Fields<'_>,
    rule: &RuleField,
    new_judge: fn(&JudgeOptions<'_>, &mut Budget) -> Result<Judge, Fault>,
    budget: &mut Budget,
) -> Result<Judge, Fault> {
    let (layout, words, moves) = (query.read(&LAYOUT, budget)?, query.read(&WORDS, budget)?, query.given(MOVES.name));
    let options = JudgeOptions {
        rule: query.read(rule, budget)?,
        layout: layout.as_deref(),
        moves: moves.parts().collect(),
        moves_source: moves.source.list_source(),
        counted: query.read(&COUNTED, budget)?,
        words: words.as_deref(),
    };
    new_judge(&options, budget)
}
