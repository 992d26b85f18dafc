//! The questions about races.

use super::pile_game::{COUNT, FROM, LAST_MOVE_RULE, OPTIONAL_TO, PILES, PileGame, read_number_piles, read_row};
use super::position::position;
use super::table::{TableAnswer, table};
use crate::questions::batch_form::{BatchForm, shared_moves, shared_rule};
use crate::questions::field::{AnyField, Field};
use crate::questions::form::Fields;
use crate::questions::kinds::{ListOf, Optional, PILES_OR_NONE, Phrase, Size, Target};
use crate::questions::question::{Question, Route, collect_schemas};
use crate::solver::spelling::{DIVISION_NAMES, read_division, read_race_moves};
use crate::solver::{Budget, Division, Natural, Race, RaceMove, Rule, Starts, cost};
use crate::text::{Fault, LAST_MOVE_RULES, MOST_MOVES};

const RACE_MOVE_LIST: ListOf<Vec<RaceMove>> = ListOf {
    item_schema: "RaceMoveItem",
    item_count: 1..=MOST_MOVES,
    read: |given, budget| read_race_moves(given.name, given.texts(), given.origin(), budget),
    join: Some(|own, shared, _| Ok([&own[..], shared].concat())),
};

const TARGET: Field<Target> =
    Field::new("target", Target, "The game ends when the sum of the piles reaches this, or goes past it.");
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
    Optional(Phrase { placeholder: "WAY", words: &DIVISION_NAMES, read: read_division }),
    "Whether a division rounds down (the default) or up, or must be exact.",
);
const OTHER_PILES: Field<Optional<ListOf<Vec<Natural>>>> =
    Field::new("other_piles", Optional(PILES_OR_NONE), "The piles that each position has beside the one that varies.");

const SHARED_TARGET: Field<Optional<Target>> =
    Field::new("target", Optional(Target), "The target of every item that gives none.");

impl PileGame for Race {
    const PATH: &str = "/race";
    const FIELDS: &[AnyField] = &[&TARGET, &MOVES, &CEILING, &DIVISION, &LAST_MOVE_RULE];
    const TABLE_STARTS: &[AnyField] = &[&OTHER_PILES, &FROM, &COUNT, &OPTIONAL_TO];
    const BATCH: &BatchForm = &BatchForm {
        shared: &[&shared_rule(LAST_MOVE_RULES), &shared_moves(RACE_MOVE_LIST), &SHARED_TARGET, &CEILING, &DIVISION],
        judge: None,
    };
    const HAS_NIM_VALUES: bool = false;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        let (target, moves) = (fields.read(&TARGET, budget)?, fields.read(&MOVES, budget)?);
        budget.spend(cost::DIVISION * moves.len() as u64)?;
        let race = Self::new(target, moves, fields.read(&LAST_MOVE_RULE, budget)?.unwrap_or(Rule::Normal));
        let race = race.map_err(|error| Fault::from(error).in_field(MOVES.name))?;
        let race = race.with_division(fields.read(&DIVISION, budget)?.unwrap_or_default());
        let Some(ceiling) = fields.read(&CEILING, budget)? else { return Ok(race) };
        race.with_ceiling(ceiling).map_err(|error| Fault::from(error).in_field(CEILING.name))
    }

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        read_number_piles(&PILES, fields, budget)
    }

    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
        let other_piles = fields.read(&OTHER_PILES, budget)?.unwrap_or_default();
        if !other_piles.is_empty() {
            fields.refuse_moves_for_each_pile()?;
        }
        Ok(read_row(fields, budget)?.with_other_piles(other_piles))
    }

    fn rule(&self) -> Rule {
        self.rule()
    }
}

pub fn questions() -> Vec<Question> {
    let options = Route {
        path: "/race",
        name: "Race",
        summary: "Who wins a race to a target, and by which moves",
        about: "The players in turn change one pile, until the sum of the piles reaches `target` or goes past it. A move \
            that leaves its pile unchanged is not legal. A finished game is a valid question.",
        example: r#"{"piles":[7,31],"target":77,"moves":["+1","*2"],"max_options":1,"include_distance":true}"#,
    };
    let outcomes = Route {
        path: "/race/table",
        name: "RaceTable",
        summary: "Which starts of a race win and lose",
        about: "The outcome of `other_piles` together with each pile from `from` upward, and how long the game \
            lasts if asked.",
        example: r#"{"target":10,"moves":["+1","*2"],"count":10,"include_distance":true}"#,
    };
    let mut table = table::<Race>(outcomes);
    // The answer is that of every table, but generated clients know it by a name of its own.
    table.answer.collect_schemas = |schemas| {
        let first = schemas.len();
        collect_schemas::<TableAnswer>(schemas);
        schemas[first].0 = "RaceTableAnswer".into();
        "RaceTableAnswer".into()
    };
    vec![position::<Race>(options, Race::BATCH), table]
}
