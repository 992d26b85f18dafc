//! `/splitting` and its table, its count and its strategy. Their answers are those of the routes for stones.

use super::analysis::MAX_OPTIONS;
use super::games::{AskLosing, AskPosition, AskStrategy, AskTable, HeapGame, PileGame};
use super::losing::{LosingAnswer, MAX_PILES, TO};
use super::position::{INCLUDE_DISTANCE, LAST_MOVE_RULE, PositionAnswer};
use super::stones::FROM;
use super::strategy::{MAX_RUNS, StrategyAnswer};
use super::table::{COUNT, INCLUDE_NIM_VALUES, TableAnswer};
use crate::questions::batch_form::{BatchForm, JudgeForm, shared_moves, shared_rule};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{ListOf, MULTIPLIER_LIST, Optional, PILES_OR_NONE, Phrase, RuleAmong};
use crate::questions::question::{AnswerType, Question};
use crate::solver::{Budget, Error, MoveSet, Natural, Outcome, Rule, Solver, Splits, Splitting, cost};
use crate::text::{self, Fault, Judge, LAST_MOVE_RULES};

const NAME_OR_CODE: Phrase<Splits> = Phrase { placeholder: "GAME", words: &[], read: text::read_splitting_game };
const NEIGHBOUR_LIST: ListOf<MoveSet> = ListOf {
    read: |given, budget| text::read_neighbours(given.name, given.texts(), given.list_source(), budget),
    ..MULTIPLIER_LIST
};

const PILES: Field<ListOf<Vec<Natural>>> =
    Field::new("piles", PILES_OR_NONE, "The stones in each pile. There may be none.");
const GAME: Field<Optional<Phrase<Splits>>> = Field::new(
    "game",
    Optional(NAME_OR_CODE),
    "An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. \
     Give either this or `moves`.",
);
const MOVES: Field<Optional<ListOf<MoveSet>>> = Field::new(
    "moves",
    Optional(NEIGHBOUR_LIST),
    "How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.",
);

const SHARED_RULE: Field<Optional<RuleAmong>> = shared_rule(LAST_MOVE_RULES);
const SHARED_MOVES: Field<Optional<ListOf<MoveSet>>> = shared_moves(NEIGHBOUR_LIST);
const SHARED_GAME: Field<Optional<Phrase<Splits>>> = Field::new(
    "game",
    Optional(NAME_OR_CODE),
    "The game, as an octal code or a name, for every item that names none, or for a file.",
);
const BATCH: BatchForm = BatchForm { shared: &[&SHARED_RULE, &SHARED_GAME, &SHARED_MOVES], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of a game that splits piles, such as Kayles or Grundy's game",
    example: "5 2\n1 2\n",
    has_layout: true,
    new: |query, options, budget| {
        let (game, moves) = (query.read(&SHARED_GAME, budget)?, query.read(&SHARED_MOVES, budget)?);
        Judge::splitting(query.read(&SHARED_RULE, budget)?, game, moves, options)
    },
};

impl PileGame for Splitting {
    type Move = Natural;
    const POSITION: AskPosition<Self, Natural> = Solver::splitting_position;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        // A batch's `game` is only for the items that name none.
        let only_lists_moves = fields.given(MOVES.name).is_present() && !fields.given(GAME.name).is_present();
        let splits = match (fields.read(&GAME, budget)?.filter(|_| !only_lists_moves), fields.read(&MOVES, budget)?) {
            (Some(splits), None) => splits,
            (None, Some(moves)) => {
                budget.spend(cost::DIVISION * moves.as_slice().len() as u64)?;
                Splits::neighbours(&moves)?
            }
            (Some(_), Some(_)) => {
                return Err(Fault::invalid("cannot go with `moves`; give one of the two").in_field(GAME.name));
            }
            (None, None) => return Err(fields.missing(GAME.name, ", and so is `moves`, which could stand for it")),
        };
        Ok(Self::new(splits, fields.read(&LAST_MOVE_RULE, budget)?.unwrap_or(Rule::Normal))?)
    }

    fn read_piles(fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        fields.read(&PILES, budget)
    }

    fn rule(&self) -> Rule {
        self.rule()
    }
}

impl HeapGame for Splitting {
    const OUTCOMES: AskTable<Self, Outcome> = Solver::splitting_outcomes;
    const NIM_VALUES: AskTable<Self, Natural> = Solver::splitting_nim_values;
    const LOSING: AskLosing<Self> = Solver::splitting_losing_piles;
    const STRATEGY: AskStrategy<Self> = |solver, game, max_runs, with_nim_values, budget| {
        solver.splitting_strategy(game, max_runs, with_nim_values, budget).map_err(|error| match error {
            Error::Unsupported(_) if game.rule() == Rule::Normal => {
                Error::unsupported("no period is known for this game; to see which piles lose, use /splitting/table")
            }
            other => other,
        })
    };
}

pub static POSITION: Question = Question {
    path: "/splitting",
    name: "Splitting",
    summary: "Who wins a game that splits piles, and by which moves",
    about: "A move takes stones from one pile, and may leave the rest as two piles. An option leaves the parts that \
        are not empty, the smaller first. Distances and `misere` need the whole game tree, so they suit small piles.",
    form: Form {
        fields: &[&PILES, &GAME, &MOVES, &LAST_MOVE_RULE, &MAX_OPTIONS, &INCLUDE_DISTANCE],
        example: r#"{"piles":[5],"game":"kayles","max_options":1}"#,
    },
    answer: AnswerType::of_game::<PositionAnswer, Splitting>(),
    batch: &BatchForm { judge: Some(JUDGE), ..BATCH },
};

pub static TABLE: Question = Question {
    path: "/splitting/table",
    name: "SplittingTable",
    summary: "Which single piles of a splitting game win and lose",
    about: "The outcomes of consecutive piles, and their nim-values if asked. `misere` is `unsupported`.",
    form: Form {
        fields: &[&GAME, &MOVES, &LAST_MOVE_RULE, &FROM, &COUNT, &INCLUDE_NIM_VALUES],
        example: r#"{"game":"grundy","count":12,"include_nim_values":true}"#,
    },
    answer: AnswerType::of_game::<TableAnswer, Splitting>(),
    batch: &BATCH,
};

pub static LOSING: Question = Question {
    path: "/splitting/losing",
    name: "SplittingLosing",
    summary: "How many single piles of a splitting game lose, and which",
    about: "Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first. \
        `misere` is `unsupported`.",
    form: Form {
        fields: &[&GAME, &MOVES, &LAST_MOVE_RULE, &FROM, &TO, &MAX_PILES],
        example: r#"{"game":"grundy","to":30,"max_piles":5}"#,
    },
    answer: AnswerType::of_game::<LosingAnswer, Splitting>(),
    batch: &BATCH,
};

pub static STRATEGY: Question = Question {
    path: "/splitting/strategy",
    name: "SplittingStrategy",
    summary: "The rule for winning a splitting game",
    about: "Which single piles lose, as a sentence and as remainders with their exceptions. It is proved for every \
        pile. Grundy's game and `misere` are `unsupported`.",
    form: Form {
        fields: &[&GAME, &MOVES, &LAST_MOVE_RULE, &MAX_RUNS, &INCLUDE_NIM_VALUES],
        example: r#"{"game":"dawsons_chess"}"#,
    },
    answer: AnswerType::of_game::<StrategyAnswer, Splitting>(),
    batch: &BATCH,
};
