//! The questions about the multiplication game.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::{self, Analysis};
use super::pile_game::{LAST_MOVE_RULE, MOVE_LIST, SHARED_RULE, join_sets};
use crate::judge::{Judge, ollie_or_stan};
use crate::questions::batch_form::{ABOUT_SHARED_MOVES, BatchForm, JudgeForm};
use crate::questions::field::{AnyField, Field, FieldOf, Reader, count, number};
use crate::questions::form::Fields;
use crate::questions::limits::LARGEST_CUT;
use crate::questions::question::{Answer, Question, Route, WriteCsv};
use crate::solver::message::{Part, message};
use crate::solver::spelling::read_multipliers;
use crate::solver::text::Fault;
use crate::solver::{Band, Budget, Listing, Message, MoveSet, Multiplication, Natural, Player, Rule, Solver, cost};

const N: FieldOf<Natural> = number::<2>("n", "The game ends when the product reaches this. At least 2.").required();
const P: FieldOf<Natural> = number::<1>("p", "The product so far. At least 1, and 1 unless given.");
const MOVES: FieldOf<MoveSet> = Field::new(
    "moves",
    MOVE_LIST,
    Reader::JoinedList(|given, budget| read_multipliers(given.name, given.texts(), given.origin(), budget), join_sets),
    "The multipliers, as numbers and ranges from 2 to 4294967295: 2..9 unless given.",
);
const RULE: FieldOf<Rule> = LAST_MOVE_RULE.described("Who reaches `n` wins (normal, the default) or loses (misere).");
const FROM: FieldOf<Natural> = number::<1>("from", "The first product: 1 unless given.");
const TO: FieldOf<Natural> = number::<1>(
    "to",
    "The last product: `n` − 1 unless given, and never more. With it, `max_bands` keeps the last bands, not the first.",
);
const MAX_BANDS: FieldOf<usize> = count::<LARGEST_CUT>("max_bands", "How many bands to list: all unless given.");

const BATCH: BatchForm = BatchForm { shared: &[SHARED_RULE, &MOVES.described(ABOUT_SHARED_MOVES)], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of HDU 1517: one n a game",
    example: "162\n17\n34012226\n",
    example_query: "",
    has_layout: false,
    new: |query, options, budget| {
        Judge::multiplication(query.get(&RULE, budget)?, query.get(&MOVES, budget)?, options, budget)
    },
};

pub fn questions() -> Vec<Question> {
    let winner = Route {
        path: "/multiplication",
        name: "Multiplication",
        summary: "Who wins the multiplication game",
        about: "The players in turn multiply `p` by one of the moves, until `p >= n`. A finished game is a valid question.",
        example: r#"{"n":162}"#,
    };
    let table = Route {
        path: "/multiplication/table",
        name: "MultiplicationTable",
        summary: "Which products win and lose",
        about: "The outcome of every product from `from` to `to`, as the longest runs with one outcome.",
        example: r#"{"n":162}"#,
    };
    let best_play = Route {
        path: "/multiplication/analysis",
        name: "MultiplicationAnalysis",
        summary: "The best play in the multiplication game",
        about: analysis::ABOUT,
        example: r#"{"n":162,"max_options":2}"#,
    };
    let position: &[AnyField] = &[&N, &P, &MOVES, &RULE];
    vec![
        winner.asking::<MultiplicationAnswer, _>(&[position], &BatchForm { judge: Some(JUDGE), ..BATCH }),
        table.asking::<MultiplicationTableAnswer, _>(&[&[&N, &MOVES, &RULE, &FROM, &MAX_BANDS, &TO]], &BATCH),
        best_play.asking::<MultiplicationAnalysisAnswer, _>(&[position, analysis::FIELDS], &BATCH),
    ]
}

fn game(fields: &Fields<'_>, budget: &mut Budget) -> Result<Cow<'static, Multiplication>, Fault> {
    static USUAL: LazyLock<Multiplication> = LazyLock::new(Multiplication::default);
    Ok(match (fields.get(&MOVES, budget)?, fields.get(&RULE, budget)?) {
        (None, None) => Cow::Borrowed(&USUAL),
        (moves, rule) => {
            Cow::Owned(Multiplication::new(moves.unwrap_or(USUAL.moves().clone()), rule.unwrap_or(USUAL.rule()))?)
        }
    })
}

/// `n`, `p`, and the pile that they make.
fn position(fields: &Fields<'_>, budget: &mut Budget) -> Result<(Natural, Natural, Natural), Fault> {
    let n = fields.require(&N, budget)?;
    let p = fields.get(&P, budget)?.unwrap_or(1.into());
    budget.spend(cost::quadratic(&n.0))?;
    let ratio = Multiplication::ratio(&n, &p)?;
    Ok((n, p, ratio))
}

/// Who wins a position of the multiplication game, and how.
#[derive(Serialize, ToSchema)]
struct MultiplicationAnswer {
    n: Natural,
    p: Natural,
    rule: Rule,
    winner: Player,
    /// HDU 1517's line: `Stan wins.` or `Ollie wins.`. Null unless `p` is 1, since either could be about to move.
    #[schema(required)]
    verdict: Option<&'static str>,
    /// Every multiplier that keeps the win, ascending.
    winning_moves: Vec<u64>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required)]
    best_move: Option<u64>,
}

impl Answer for MultiplicationAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (n, p, ratio) = position(fields, budget)?;
        let game = game(fields, budget)?;
        let solution = solver.pile_solution(&*game, &ratio, Listing::default(), budget)?;

        Ok(Self {
            verdict: (p == 1.into()).then(|| ollie_or_stan(solution.winner)),
            n,
            p,
            rule: game.rule(),
            winner: solution.winner,
            winning_moves: solution.winning_moves.iter().filter_map(Natural::to_u64).collect(),
            best_move: solution.best_move.as_ref().and_then(Natural::to_u64),
        })
    }
}

/// The outcome of every product below `n`.
#[derive(Serialize, ToSchema)]
struct MultiplicationTableAnswer {
    n: Natural,
    rule: Rule,
    /// Ascending, and cut to lie between `from` and `to`. More remain exactly when they do not reach both.
    bands: Vec<Band>,
}

impl Answer for MultiplicationTableAnswer {
    const CSV: Option<WriteCsv<Self>> = Some(|table, csv| {
        csv.header(&["from", "to", "outcome"])?;
        for band in &table.bands {
            csv.add_number(&band.from);
            csv.add_number(&band.to);
            csv.add_outcome(band.outcome);
            csv.end_row()?;
        }
        Ok(())
    });

    fn how_to_shorten() -> Message {
        message!(
            "ask for one page, with ",
            Part::Field(MAX_BANDS.name),
            " and either ",
            Part::Field(FROM.name),
            " or ",
            Part::Field(TO.name)
        )
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.require(&N, budget)?;
        let game = game(fields, budget)?;
        let from = fields.get(&FROM, budget)?.unwrap_or(1.into());
        let max_bands = fields.get(&MAX_BANDS, budget)?.unwrap_or(usize::MAX);
        let bands = match fields.get(&TO, budget)? {
            None => solver.multiplication_bands_from(&game, &n, &from, max_bands, budget)?,
            Some(to) if to < from => {
                let why = message!(
                    "is below ",
                    Part::Field(FROM.name),
                    "; give the smaller product as ",
                    Part::Field(FROM.name)
                );
                return Err(Fault::invalid(why).in_field(TO.name));
            }
            Some(to) => solver.last_multiplication_bands(&game, &n, from..=to, max_bands, budget)?,
        };
        Ok(Self { n, rule: game.rule(), bands })
    }
}

/// The best play from a position of the multiplication game.
#[derive(Serialize, ToSchema)]
struct MultiplicationAnalysisAnswer {
    n: Natural,
    p: Natural,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    analysis: Analysis,
}

impl Answer for MultiplicationAnalysisAnswer {
    fn how_to_shorten() -> Message {
        analysis::how_to_shorten()
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (n, p, ratio) = position(fields, budget)?;
        let game = game(fields, budget)?;
        let analysis =
            Analysis::find(&*game, &ratio, |option| &p * &option.r#move, "/multiplication", fields, solver, budget)?;
        Ok(Self { n, p, rule: game.rule(), analysis })
    }
}
