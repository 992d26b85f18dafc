//! `/race` and its table.

use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::MAX_OPTIONS;
use super::games::{AskPosition, PileGame};
use super::piles::SIZES;
use super::position::{INCLUDE_DISTANCE, LAST_MOVE_RULE, PositionAnswer, WireMove};
use super::stones::FROM;
use super::table::COUNT;
use super::wire::{Decimal, Rule, convert_all, letters};
use crate::questions::batch_form::{BatchForm, shared_moves, shared_rule};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{ListOf, Optional, PILES_OR_NONE, Phrase, Size};
use crate::questions::question::{Answer, AnswerType, Question, WriteCsv};
use crate::solver::{self, Budget, Division, Natural, Race, RaceMove, Solver, cost};
use crate::text::{self, DIVISION_NAMES, Fault, LAST_MOVE_RULES, MOST_MOVES};

const RACE_MOVE_LIST: ListOf<Vec<RaceMove>> = ListOf {
    item_schema: "RaceMoveItem",
    item_count: 1..=MOST_MOVES,
    read: |given, budget| text::read_race_moves(given.name, given.texts(), given.list_source(), budget),
    join: Some(|own, shared, _| Ok([&own[..], shared].concat())),
};

const TARGET: Field<Size> =
    Field::new("target", Size { least: 0 }, "The game ends when the sum of the piles reaches this, or goes past it.");
const MOVES: Field<ListOf<Vec<RaceMove>>> = Field::new(
    "moves",
    RACE_MOVE_LIST,
    "What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and \
     /2. A bare number adds.",
);
const CEILING: Field<Optional<Size>> = Field::new(
    "ceiling",
    Optional(Size { least: 0 }),
    "For a race that goes up: a move that takes the sum above this loses. At least `target`.",
);
const DIVISION: Field<Optional<Phrase<Division>>> = Field::new(
    "division",
    Optional(Phrase { placeholder: "WAY", words: &DIVISION_NAMES, read: text::read_division }),
    "Whether a division rounds down (the default) or up, or must be exact.",
);
const OTHER_PILES: Field<Optional<ListOf<Vec<Natural>>>> =
    Field::new("other_piles", Optional(PILES_OR_NONE), "The piles that each position has beside the one that varies.");

const BATCH: BatchForm =
    BatchForm { shared: &[&shared_rule(LAST_MOVE_RULES), &shared_moves(RACE_MOVE_LIST)], judge: None };

impl WireMove for RaceMove {}

impl PileGame for Race {
    type Move = RaceMove;
    const POSITION: AskPosition<Self, RaceMove> = Solver::race_position;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        let (target, moves) = (fields.read(&TARGET, budget)?, fields.read(&MOVES, budget)?);
        budget.spend(cost::DIVISION * moves.len() as u64)?;
        let race = Self::new(target, moves, fields.read(&LAST_MOVE_RULE, budget)?.unwrap_or(solver::Rule::Normal));
        let race = race.map_err(|error| Fault::from(error).in_field(MOVES.name))?;
        let race = race.with_division(fields.read(&DIVISION, budget)?.unwrap_or_default());
        let Some(ceiling) = fields.read(&CEILING, budget)? else { return Ok(race) };
        race.with_ceiling(ceiling).map_err(|error| Fault::from(error).in_field(CEILING.name))
    }

    fn rule(&self) -> solver::Rule {
        self.rule()
    }
}

pub static POSITION: Question = Question {
    path: "/race",
    name: "Race",
    summary: "Who wins a race to a target, and by which moves",
    about: "The players in turn change one pile, until the sum of the piles reaches `target` or goes past it. A move \
        that leaves its pile unchanged is not legal. A finished game is a valid question.",
    form: Form {
        fields: &[&SIZES, &TARGET, &MOVES, &CEILING, &DIVISION, &LAST_MOVE_RULE, &MAX_OPTIONS, &INCLUDE_DISTANCE],
        example: r#"{"piles":[7,31],"target":77,"moves":["+1","*2"],"max_options":1,"include_distance":true}"#,
    },
    answer: AnswerType::of_game::<PositionAnswer, Race>(),
    batch: &BATCH,
};

pub static TABLE: Question = Question {
    path: "/race/table",
    name: "RaceTable",
    summary: "Which starts of a race win and lose",
    about: "The outcome of `other_piles` together with each pile from `from` upward, and how long the game \
        lasts if asked.",
    form: Form {
        fields: &[
            &TARGET,
            &MOVES,
            &CEILING,
            &DIVISION,
            &LAST_MOVE_RULE,
            &OTHER_PILES,
            &FROM,
            &COUNT,
            &INCLUDE_DISTANCE,
        ],
        example: r#"{"target":10,"moves":["+1","*2"],"count":10,"include_distance":true}"#,
    },
    answer: AnswerType::of::<RaceTableAnswer>(),
    batch: &BATCH,
};

/// Consecutive starts of a race, from the pile `from` upward.
#[derive(Serialize, ToSchema)]
struct RaceTableAnswer {
    from: Decimal,
    rule: Rule,
    /// A letter a start: `W` if the player about to move wins, and `L` if that player loses.
    #[schema(pattern = "^[WL]*$")]
    outcomes: String,
    /// The number of moves that each lasts, when the winner hurries and the loser delays. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    distances: Option<Vec<Decimal>>,
}

impl Answer for RaceTableAnswer {
    const HOW_TO_SHORTEN: &str = "lower `count`";
    const CSV: Option<WriteCsv<Self>> =
        Some(|table, csv| csv.piles(&table.from.0, &table.outcomes, ("distance", table.distances.as_deref())));

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (race, others) = (Race::read(fields, budget)?, fields.read(&OTHER_PILES, budget)?.unwrap_or_default());
        let (from, count) =
            (fields.read(&FROM, budget)?.unwrap_or(0.into()), fields.read(&COUNT, budget)?.unwrap_or(100));
        let table = solver.race_table(&race, &others, &from, count, fields.read(&INCLUDE_DISTANCE, budget)?, budget)?;
        budget
            .charge_memory(table.distances.as_ref().map_or(0, |_| count * (size_of::<u64>() + size_of::<Decimal>())))?;
        let printed =
            |distances| convert_all(distances, budget, |distance: u64, budget| Decimal::new(distance.into(), budget));
        let distances = table.distances.map(printed).transpose()?;
        Ok(Self {
            from: Decimal::new(from, budget)?,
            rule: race.rule().into(),
            outcomes: letters(table.outcomes),
            distances,
        })
    }
}
