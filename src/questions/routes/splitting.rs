//! The questions about games that split piles.

use super::pile_game::{
    LAST_MOVE_RULE, MOVE_LIST, PILES_OR_NONE, PileGame, SHARED_RULE, join_sets, read_number_piles, read_row,
};
use super::position::position;
use super::table::{losing, strategy, table};
use crate::judge::Judge;
use crate::questions::batch_form::{ABOUT_SHARED_MOVES, BatchForm, JudgeForm, with_one_list_of_moves};
use crate::questions::field::{AnyField, Field, FieldOf, Given, Kind, Reader};
use crate::questions::form::Fields;
use crate::questions::question::{Question, Route};
use crate::solver::message::{Part, message};
use crate::solver::spelling::{read_move_set, read_splitting_game};
use crate::solver::text::Fault;
use crate::solver::{Budget, MoveSet, Natural, Rule, Splits, Splitting, Starts, cost};

const GAME: FieldOf<Splits> = Field::new(
    "game",
    Kind::Phrase("GAME", &[]),
    Reader::Single(|text, _, _| read_splitting_game(text)),
    "An octal code such as 0.137, or a name: kayles, dawsons_chess, dawsons_kayles, officers, grundy or lasker. \
     Give either this or `moves`.",
);
const MOVES: FieldOf<MoveSet> = Field::new(
    "moves",
    MOVE_LIST,
    Reader::JoinedList(read_takes, join_sets),
    "How many neighbours a move may take from anywhere in a row, as numbers and ranges up to 100000. 1..2 is Kayles.",
);

fn read_takes(given: Given<'_>, budget: &mut Budget) -> Result<MoveSet, Fault> {
    let hint = || message!(", or give a name as ", Part::Field("game"));
    read_move_set(given.name, given.texts(), given.origin(), Splits::LARGEST_TAKE, hint, budget)
}

const SHARED_GAME: AnyField =
    &GAME.described("The game, as an octal code or a name, for every item that names none, or for a file.");
const BATCH: BatchForm =
    BatchForm { shared: &[SHARED_RULE, SHARED_GAME, &MOVES.described(ABOUT_SHARED_MOVES)], judge: None };
const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of a game that splits piles, such as Kayles or Grundy's game",
    example: "5 2\n1 2\n",
    example_query: "",
    has_layout: true,
    new: |query, options, budget| {
        let game = query.get(&GAME, budget)?;
        let moves = query.get(&MOVES, budget)?;
        let judge = Judge::splitting(query.get(&LAST_MOVE_RULE, budget)?, game, moves, options, budget)?;
        with_one_list_of_moves(judge, query, budget)
    },
};

impl PileGame for Splitting {
    const PATH: &str = "/splitting";
    const FIELDS: &[AnyField] = &[&GAME, &MOVES, &LAST_MOVE_RULE];
    const PILES: AnyField = &PILES_OR_NONE;
    const BATCH: &BatchForm = &BATCH;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        // A batch's `game` is only for the items that name none.
        let only_lists_moves = fields.given(MOVES.name).is_present() && !fields.given(GAME.name).is_present();
        let named = if only_lists_moves { None } else { fields.get(&GAME, budget)? };
        let splits = match (named, fields.get(&MOVES, budget)?) {
            (Some(splits), None) => splits,
            (None, Some(moves)) => {
                budget.spend(cost::DIVISION * moves.as_slice().len() as u64)?;
                Splits::neighbours(&moves)?
            }
            (Some(_), Some(_)) => {
                let why = message!("cannot go with ", Part::Field(MOVES.name), "; give one of the two");
                return Err(Fault::invalid(why).in_field(GAME.name));
            }
            (None, None) => {
                let also = message!(", and so is ", Part::Field(MOVES.name), ", which could stand for it");
                return Err(fields.missing(GAME.name, also));
            }
        };
        Ok(Self::new(splits, fields.get(&LAST_MOVE_RULE, budget)?.unwrap_or(Rule::Normal))?)
    }

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        read_number_piles(&PILES_OR_NONE, fields, budget)
    }

    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
        read_row(fields, budget)
    }

    fn rule(&self) -> Rule {
        self.rule()
    }
}

pub fn questions() -> Vec<Question> {
    let options = Route {
        path: "/splitting",
        name: "Splitting",
        summary: "Who wins a game that splits piles, and by which moves",
        about: "A move takes stones from one pile, and may leave the rest as two piles. An option leaves the parts that \
            are not empty, the smaller first. Distances and `misere` need the whole game tree, so they suit small piles.",
        example: r#"{"piles":[5],"game":"kayles","max_options":1}"#,
    };
    let outcomes = Route {
        path: "/splitting/table",
        name: "SplittingTable",
        summary: "Which single piles of a splitting game win and lose",
        about: "The outcomes of consecutive piles, and their nim-values and distances if asked. Distances and \
            `misere` need the game tree, so they suit small piles.",
        example: r#"{"game":"grundy","count":12,"include_nim_values":true}"#,
    };
    let count = Route {
        path: "/splitting/losing",
        name: "SplittingLosing",
        summary: "How many single piles of a splitting game lose, and which",
        about: "Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first. \
            `misere` needs the game tree, so it suits small piles.",
        example: r#"{"game":"grundy","to":30,"max_piles":5}"#,
    };
    let rule = Route {
        path: "/splitting/strategy",
        name: "SplittingStrategy",
        summary: "The rule for winning a splitting game",
        about: "Which single piles lose, as a sentence and as remainders with their exceptions. It is proved for every \
            pile. Grundy's game and `misere` are `unsupported`.",
        example: r#"{"game":"dawsons_chess"}"#,
    };
    vec![
        position::<Splitting>(options, &BatchForm { judge: Some(JUDGE), ..BATCH }),
        table::<Splitting>(outcomes),
        losing::<Splitting>(count),
        strategy::<Splitting>(rule),
    ]
}
