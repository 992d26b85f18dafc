//! What the batches take beside their items.

use crate::questions::field::Field;
use crate::questions::fields::Form;
use crate::questions::kinds::{Optional, RuleAmong};
use crate::questions::question::{BatchForm, JudgeForm};
use crate::text::{Judge, MULTIPLICATION_RULES, STONES_RULES};

const ABOUT_RULE: &str = "The rule for every game of the batch that names none.";
const STONES_RULE: Field<Optional<RuleAmong>> = Field::new("rule", Optional(RuleAmong(STONES_RULES)), ABOUT_RULE);
const MULTIPLICATION_RULE: Field<Optional<RuleAmong>> =
    Field::new("rule", Optional(RuleAmong(MULTIPLICATION_RULES)), ABOUT_RULE);

pub const OF_STONES: BatchForm = BatchForm {
    query: Form { fields: &[&STONES_RULE], example: r#"{"rule":"normal"}"# },
    read_rule: |query, budget| query.read(&STONES_RULE, budget),
    judge: None,
};

pub const OF_STONES_OR_FILE: BatchForm =
    BatchForm { judge: Some(JudgeForm { make: Judge::stones, example: "17 3\n1 3 4\n" }), ..OF_STONES };

pub const OF_MULTIPLICATION: BatchForm = BatchForm {
    query: Form { fields: &[&MULTIPLICATION_RULE], example: r#"{"rule":"normal"}"# },
    read_rule: |query, budget| query.read(&MULTIPLICATION_RULE, budget),
    judge: None,
};

pub const OF_MULTIPLICATION_OR_FILE: BatchForm = BatchForm {
    judge: Some(JudgeForm { make: Judge::multiplication, example: "162\n17\n34012226\n" }),
    ..OF_MULTIPLICATION
};
