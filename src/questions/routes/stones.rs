//! The questions about the take-stones game.

use super::analysis;
use super::pile_game::{INCLUDE_NIM_VALUES, PILES, PileGame, read_number_piles, read_row};
use super::position::position;
use super::stones_answers::{
    INCLUDE_WINNING_MOVE_COUNT, MAX_RANGES, MAX_WINNING_MOVES, MOVES, N, OPTIONAL_RULE, RULE, StonesAnalysisAnswer,
    StonesAnswer, StonesMovesAnswer, StonesPeriodAnswer, StonesPilesAnswer, game,
};
use super::table::{losing, strategy, table};
use crate::judge::Judge;
use crate::questions::batch_form::{
    ABOUT_SHARED_MOVES, ABOUT_SHARED_RULE, BatchForm, JudgeForm, with_one_list_of_moves,
};
use crate::questions::field::AnyField;
use crate::questions::form::Fields;
use crate::questions::question::{Question, Route};
use crate::solver::text::Fault;
use crate::solver::{Budget, Natural, Rule, Starts, Subtraction};

const SHARED_MOVES: AnyField = &MOVES.described(ABOUT_SHARED_MOVES);
const BATCH: BatchForm = BatchForm { shared: &[&RULE.described(ABOUT_SHARED_RULE), SHARED_MOVES], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of Timus 1087 (n, m and then m moves a game), or of another layout",
    example: "17 3\n1 3 4\n",
    example_query: "",
    has_layout: true,
    new: |query, options, budget| {
        let judge = Judge::stones(query.get(&RULE, budget)?, query.get(&MOVES, budget)?, options, budget)?;
        with_one_list_of_moves(judge, query, budget)
    },
};

impl PileGame for Subtraction {
    const PATH: &str = "/stones";
    const FIELDS: &[AnyField] = &[&MOVES, &RULE];
    const BATCH: &BatchForm = &BATCH;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        game(fields, budget)
    }

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        read_number_piles(&PILES, fields, budget)
    }

    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
        read_row(fields, budget)
    }

    fn rule(&self) -> Rule {
        self.rule()
    }
}

pub fn questions() -> Vec<Question> {
    let one_pile = Route {
        path: "/stones",
        name: "Stones",
        summary: "Who wins a pile of stones",
        about: "The players in turn take a number of stones listed in `moves`, never more than the pile holds. \
            A finished game is a valid question.",
        example: r#"{"n":17,"moves":[1,3,4]}"#,
    };
    let piles = Route {
        path: "/stones/piles",
        name: "StonesPiles",
        summary: "Who wins several piles",
        about: "A move takes stones from one pile. Two or more piles under `last_stone_loses` need the move 1.",
        example: r#"{"piles":[2,4,7],"moves":[2,5],"rule":"normal"}"#,
    };
    let outcomes = Route {
        path: "/stones/table",
        name: "StonesTable",
        summary: "Which piles win and lose",
        about: "The outcomes of consecutive piles, and their nim-values and distances if asked.",
        example: r#"{"moves":[1,3,4],"rule":"normal","count":8,"include_nim_values":true}"#,
    };
    let period = Route {
        path: "/stones/period",
        name: "StonesPeriod",
        summary: "How the piles repeat",
        about: "The least preperiod and period of the outcomes, and of the nim-values if asked. Both are proved. \
            Moves with no end, such as squares, are `unsupported` unless their game equals one with finitely many.",
        example: r#"{"moves":[1,8,22,23],"rule":"normal"}"#,
    };
    let legal_moves = Route {
        path: "/stones/moves",
        name: "StonesMoves",
        summary: "Which moves a pile allows",
        about: "The legal moves, as ranges. It needs no search, so it can always show how a list of moves was read.",
        example: r#"{"n":10,"moves":["1..3","squares"]}"#,
    };
    let count = Route {
        path: "/stones/losing",
        name: "StonesLosing",
        summary: "How many piles lose, and which",
        about: "Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first.",
        example: r#"{"moves":["squares"],"rule":"normal","to":40,"max_piles":5}"#,
    };
    let best_play = Route {
        path: "/stones/analysis",
        name: "StonesAnalysis",
        summary: "The best play for a pile of stones",
        about: analysis::ABOUT,
        example: r#"{"n":9,"moves":[1,4,9],"rule":"normal"}"#,
    };
    let options = Route {
        path: "/stones/piles/analysis",
        name: "StonesPilesAnalysis",
        summary: "The ranked moves of several piles of stones",
        about: "Who wins, and the legal moves with the winning ones first. Two or more piles under `last_stone_loses` \
            need the move 1.",
        example: r#"{"piles":[1,2],"moves":["1.."],"rule":"normal","max_options":2}"#,
    };
    let rule = Route {
        path: "/stones/strategy",
        name: "StonesStrategy",
        summary: "The rule for winning a pile of stones",
        about: "Which piles lose, as a sentence and as remainders with their exceptions. It is proved for every pile. \
            Moves for which no proof is possible, such as squares, are `unsupported`.",
        example: r#"{"moves":["1..3"],"rule":"misere"}"#,
    };
    let pile: &[AnyField] = &[&N, &MOVES, &OPTIONAL_RULE];
    let game = Subtraction::FIELDS;
    let listing: &[AnyField] = &[&MAX_WINNING_MOVES, &INCLUDE_WINNING_MOVE_COUNT];
    const BATCH_OF_MOVES: BatchForm = BatchForm { shared: &[SHARED_MOVES], judge: None };
    vec![
        one_pile.asking::<StonesAnswer, _>(&[pile, listing], &BatchForm { judge: Some(JUDGE), ..BATCH }),
        piles.asking::<StonesPilesAnswer, _>(&[&[&PILES], game, listing], &BATCH),
        table::<Subtraction>(outcomes),
        period.asking::<StonesPeriodAnswer, _>(&[game, &[&INCLUDE_NIM_VALUES]], &BATCH),
        legal_moves.asking::<StonesMovesAnswer, _>(&[&[&N, &MOVES, &MAX_RANGES]], &BATCH_OF_MOVES),
        losing::<Subtraction>(count),
        best_play.asking::<StonesAnalysisAnswer, _>(&[pile, analysis::FIELDS], &BATCH),
        position::<Subtraction>(options, &BATCH),
        strategy::<Subtraction>(rule),
    ]
}
