//! `/stones`, and the fields that the other routes for stones share with it.

use serde::Serialize;
use utoipa::ToSchema;

use super::games::{AskLosing, AskPosition, AskStrategy, AskTable, HeapGame, PileGame};
use super::wire::{Decimal, Integer, Rule, Winner, convert_all};
use crate::questions::batch_form::{BatchForm, JudgeForm, shared_moves, shared_rule};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, ListOf, MOVE_LIST, Optional, RuleAmong, Size, Switch};
use crate::questions::limits::LARGEST_CUT;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Error, Listing, Moves, Natural, Outcome, Solver, Subtraction};
use crate::text::{Fault, Judge, STONES_RULES, USUAL_STONES_RULE, one_or_two};

pub const N: Field<Size> = Field::new("n", Size { least: 0 }, "The stones in the pile.");
pub const FROM: Field<Optional<Size>> =
    Field::new("from", Optional(Size { least: 0 }), "The first pile: 0 unless given.");
pub const MOVES: Field<ListOf<Moves>> = Field::new(
    "moves",
    MOVE_LIST,
    "How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, \
     triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.",
);
pub const RULE: Field<RuleAmong> = Field::new(
    "rule",
    RuleAmong(STONES_RULES),
    "How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.",
);
pub const OPTIONAL_RULE: Field<Optional<RuleAmong>> = Field::new(
    "rule",
    Optional(RuleAmong(STONES_RULES)),
    "How the game ends: normal, misere, or last_stone_loses unless given.",
);
pub const MAX_WINNING_MOVES: Field<Optional<Count>> = Field::new(
    "max_winning_moves",
    Optional(Count { most: LARGEST_CUT }),
    "How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.",
);
pub const INCLUDE_WINNING_MOVE_COUNT: Field<Switch> =
    Field::new("include_winning_move_count", Switch, "Whether to count all winning moves, listed or not.");

const SHARED_RULE: Field<Optional<RuleAmong>> = shared_rule(STONES_RULES);
pub const SHARED_MOVES: Field<Optional<ListOf<Moves>>> = shared_moves(MOVE_LIST);
pub const BATCH: BatchForm = BatchForm { shared: &[&SHARED_RULE, &SHARED_MOVES], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of Timus 1087 (n, m and then m moves a game), or of another layout",
    example: "17 3\n1 3 4\n",
    has_layout: true,
    new: |query, options, budget| {
        Judge::stones(query.read(&SHARED_RULE, budget)?, query.read(&SHARED_MOVES, budget)?, options)
    },
};

pub const HOW_TO_LIST_FEWER: &str = "list fewer winning moves with `max_winning_moves`";

impl PileGame for Subtraction {
    type Move = Natural;
    const POSITION: AskPosition<Self, Natural> = Solver::piles_position;

    /// The game of a route that has no default rule.
    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        Ok(Self::new(fields.read(&MOVES, budget)?, fields.read(&RULE, budget)?))
    }

    fn rule(&self) -> solver::Rule {
        self.rule()
    }
}

impl HeapGame for Subtraction {
    const OUTCOMES: AskTable<Self, Outcome> = Solver::outcome_table;
    const NIM_VALUES: AskTable<Self, Natural> =
        |solver, game, from, count, budget| solver.nim_table(game.moves(), from, count, budget);
    const LOSING: AskLosing<Self> = Solver::losing_piles;
    const STRATEGY: AskStrategy<Self> = |solver, game, max_runs, with_nim_values, budget| {
        solver.pile_strategy(game, max_runs, with_nim_values, budget).map_err(|error| match error {
            Error::Unsupported(_) => Error::unsupported("there is no method to prove a pattern for these endless moves; to see which piles lose, use /stones/table"),
            other => other,
        })
    };
}

/// The game of a route about one pile, where the rule is Timus 1087's unless given.
pub fn game_with_usual_rule(fields: &Fields<'_>, budget: &mut Budget) -> Result<Subtraction, Fault> {
    Ok(Subtraction::new(
        fields.read(&MOVES, budget)?,
        fields.read(&OPTIONAL_RULE, budget)?.unwrap_or(USUAL_STONES_RULE),
    ))
}

/// Which winning moves the question asks for.
pub fn listing(fields: &Fields<'_>, budget: &mut Budget) -> Result<Listing, Fault> {
    let all = Listing::default().with_count(fields.read(&INCLUDE_WINNING_MOVE_COUNT, budget)?);
    Ok(fields.read(&MAX_WINNING_MOVES, budget)?.map_or(all, |most| all.with_most(most)))
}

pub static PILE: Question = Question {
    path: "/stones",
    name: "Stones",
    summary: "Who wins a pile of stones",
    about: "The players in turn take a number of stones listed in `moves`, never more than the pile holds. \
        A finished game is a valid question.",
    form: Form {
        fields: &[&N, &MOVES, &OPTIONAL_RULE, &MAX_WINNING_MOVES, &INCLUDE_WINNING_MOVE_COUNT],
        example: r#"{"n":17,"moves":[1,3,4]}"#,
    },
    answer: AnswerType::of::<StonesAnswer>(),
    batch: &BatchForm { judge: Some(JUDGE), ..BATCH },
};

/// Who wins a pile of stones, and how. A move passes 64 bits only if `n` does, and is then still written exactly.
#[derive(Serialize, ToSchema)]
struct StonesAnswer {
    n: Decimal,
    rule: Rule,
    winner: Winner,
    /// Timus 1087's line: `1` or `2`.
    verdict: &'static str,
    /// Every number of stones whose taking keeps the win, ascending, or the first `max_winning_moves` of them.
    #[schema(value_type = Vec<u64>)]
    winning_moves: Vec<Integer>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required, value_type = Option<u64>)]
    best_move: Option<Integer>,
    /// The number of all winning moves. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    winning_move_count: Option<Decimal>,
}

impl Answer for StonesAnswer {
    const HOW_TO_SHORTEN: &str = HOW_TO_LIST_FEWER;

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (n, game) = (fields.read(&N, budget)?, game_with_usual_rule(fields, budget)?);
        let solution = solver.solve_pile(&game, &n, listing(fields, budget)?, budget)?;
        Ok(Self {
            n: Decimal::new(n, budget)?,
            rule: game.rule().into(),
            winner: solution.winner.into(),
            verdict: one_or_two(solution.winner),
            winning_moves: convert_all(solution.winning_moves, budget, Integer::new)?,
            best_move: solution.best_move.map(|take| Integer::new(take, budget)).transpose()?,
            winning_move_count: solution.winning_move_count.map(|count| Decimal::new(count, budget)).transpose()?,
        })
    }
}
