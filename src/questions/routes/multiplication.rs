//! `/multiplication` and its table.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use super::wire::{Decimal, Outcome, Rule, Winner, convert_all};
use crate::questions::batch_form::{BatchForm, JudgeForm, shared_moves, shared_rule};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, ListOf, MULTIPLIER_LIST, Optional, RuleAmong, Size};
use crate::questions::limits::LARGEST_CUT;
use crate::questions::question::{Answer, AnswerType, Question, WriteCsv};
use crate::solver::{Budget, MoveSet, Multiplication, Solver};
use crate::text::{Fault, Judge, LAST_MOVE_RULES, ollie_or_stan};

pub const N: Field<Size> =
    Field::new("n", Size { least: 2 }, "The game ends when the product reaches this. At least 2.");
pub const P: Field<Optional<Size>> =
    Field::new("p", Optional(Size { least: 1 }), "The product so far. At least 1, and 1 unless given.");
pub const MOVES: Field<Optional<ListOf<MoveSet>>> = Field::new(
    "moves",
    Optional(MULTIPLIER_LIST),
    "The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.",
);
pub const RULE: Field<Optional<RuleAmong>> = Field::new(
    "rule",
    Optional(RuleAmong(LAST_MOVE_RULES)),
    "Who reaches `n` wins (normal, the default) or loses (misere).",
);
const FROM: Field<Optional<Size>> =
    Field::new("from", Optional(Size { least: 1 }), "The first product: 1 unless given.");
const TO: Field<Optional<Size>> = Field::new(
    "to",
    Optional(Size { least: 1 }),
    "The last product: `n` − 1 unless given, and never more. With it, `max_bands` keeps the last bands, not the first.",
);
const MAX_BANDS: Field<Optional<Count>> =
    Field::new("max_bands", Optional(Count { most: LARGEST_CUT }), "How many bands to list: all unless given.");

const SHARED_RULE: Field<Optional<RuleAmong>> = shared_rule(LAST_MOVE_RULES);
const SHARED_MOVES: Field<Optional<ListOf<MoveSet>>> = shared_moves(MULTIPLIER_LIST);
pub const BATCH: BatchForm = BatchForm { shared: &[&SHARED_RULE, &SHARED_MOVES], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of HDU 1517: one n a game",
    example: "162\n17\n34012226\n",
    has_layout: false,
    new: |query, options, budget| {
        Judge::multiplication(query.read(&SHARED_RULE, budget)?, query.read(&SHARED_MOVES, budget)?, options)
    },
};

pub fn game(fields: &Fields<'_>, budget: &mut Budget) -> Result<Cow<'static, Multiplication>, Fault> {
    static USUAL: LazyLock<Multiplication> = LazyLock::new(Multiplication::default);
    Ok(match (fields.read(&MOVES, budget)?, fields.read(&RULE, budget)?) {
        (None, None) => Cow::Borrowed(&USUAL),
        (moves, rule) => {
            Cow::Owned(Multiplication::new(moves.unwrap_or(USUAL.moves().clone()), rule.unwrap_or(USUAL.rule()))?)
        }
    })
}

pub static POSITION: Question = Question {
    path: "/multiplication",
    name: "Multiplication",
    summary: "Who wins the multiplication game",
    about: "The players in turn multiply `p` by one of the moves, until `p >= n`. A finished game is a valid question.",
    form: Form { fields: &[&N, &P, &MOVES, &RULE], example: r#"{"n":162}"# },
    answer: AnswerType::of::<MultiplicationAnswer>(),
    batch: &BatchForm { judge: Some(JUDGE), ..BATCH },
};

/// Who wins a position of the multiplication game, and how.
#[derive(Serialize, ToSchema)]
struct MultiplicationAnswer {
    n: Decimal,
    p: Decimal,
    rule: Rule,
    winner: Winner,
    /// HDU 1517's line: `Stan wins.` or `Ollie wins.`. Null unless `p` is 1, since either could be about to move.
    #[schema(required)]
    verdict: Option<&'static str>,
    /// Every multiplier that keeps the win, ascending.
    #[schema(value_type = Vec<u64>)]
    winning_moves: Vec<u32>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required, value_type = Option<u64>)]
    best_move: Option<u32>,
}

impl Answer for MultiplicationAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.read(&N, budget)?;
        let p = fields.read(&P, budget)?.unwrap_or(1.into());
        let game = game(fields, budget)?;
        let solution = solver.multiplication(&game, &n, &p, budget)?;
        Ok(Self {
            verdict: (p == 1.into()).then(|| ollie_or_stan(solution.winner)),
            n: Decimal::new(n, budget)?,
            p: Decimal::new(p, budget)?,
            rule: game.rule().into(),
            winner: solution.winner.into(),
            winning_moves: solution.winning_moves,
            best_move: solution.best_move,
        })
    }
}

pub static TABLE: Question = Question {
    path: "/multiplication/table",
    name: "MultiplicationTable",
    summary: "Which products win and lose",
    about: "The outcome of every product from `from` to `to`, as the longest runs with one outcome.",
    form: Form { fields: &[&N, &MOVES, &RULE, &FROM, &MAX_BANDS, &TO], example: r#"{"n":162}"# },
    answer: AnswerType::of::<MultiplicationTableAnswer>(),
    batch: &BATCH,
};

/// The outcome of every product below `n`.
#[derive(Serialize, ToSchema)]
struct MultiplicationTableAnswer {
    n: Decimal,
    rule: Rule,
    /// Ascending, and cut to lie between `from` and `to`. More remain exactly when they do not reach both.
    bands: Vec<Band>,
}

/// The products from `from` to `to`, both included, which share an outcome.
#[derive(Serialize, ToSchema)]
struct Band {
    from: Decimal,
    to: Decimal,
    outcome: Outcome,
}

impl Answer for MultiplicationTableAnswer {
    const HOW_TO_SHORTEN: &str = "ask for one page, with `max_bands` and either `from` or `to`";
    const CSV: Option<WriteCsv<Self>> = Some(|table, csv| {
        csv.row(&[&"from", &"to", &"outcome"])?;
        let letter = |band: &Band| if matches!(band.outcome, Outcome::W) { 'W' } else { 'L' };
        table.bands.iter().try_for_each(|band| csv.row(&[&band.from.0, &band.to.0, &letter(band)]))
    });

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.read(&N, budget)?;
        let game = game(fields, budget)?;
        let from = fields.read(&FROM, budget)?.unwrap_or(1.into());
        let max_bands = fields.read(&MAX_BANDS, budget)?.unwrap_or(usize::MAX);
        let bands = match fields.read(&TO, budget)? {
            None => solver.multiplication_bands_from(&game, &n, &from, max_bands, budget)?,
            Some(to) if to < from => {
                return Err(Fault::invalid("is below `from`; give the smaller product as `from`").in_field(TO.name));
            }
            Some(to) => solver.last_multiplication_bands(&game, &n, from..=to, max_bands, budget)?,
        };
        let bands = convert_all(bands, budget, |band, budget| {
            let (from, to) = (Decimal::new(band.from, budget)?, Decimal::new(band.to, budget)?);
            Ok(Band { from, to, outcome: band.outcome.into() })
        })?;
        Ok(Self { n: Decimal::new(n, budget)?, rule: game.rule().into(), bands })
    }
}
