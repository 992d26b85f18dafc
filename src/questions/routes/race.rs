//! The questions about races.

use super::pile_game::{
    COUNT, FROM, LAST_MOVE_RULE, OPTIONAL_TO, PILES, PILES_OR_NONE, PileGame, SHARED_RULE, read_number_piles, read_row,
};
use super::position::position;
use super::table::{TableAnswer, table};
use crate::questions::batch_form::{ABOUT_SHARED_MOVES, BatchForm};
use crate::questions::field::{AnyField, Field, FieldOf, Kind, Reader, number};
use crate::questions::form::Fields;
use crate::questions::question::{Question, Route, collect_schemas};
use crate::solver::spelling::{DIVISION_NAMES, read_division, read_race_moves, read_target};
use crate::solver::text::{Fault, MOST_MOVES};
use crate::solver::{Budget, Division, Natural, Race, RaceMove, Rule, Starts, cost};

const TARGET: FieldOf<Natural> = Field::new(
    "target",
    Kind::Number,
    Reader::Single(read_target),
    "The game ends when the sum of the piles reaches this, or goes past it.",
)
.required();
const MOVES: FieldOf<Vec<RaceMove>> = Field::new(
    "moves",
    Kind::List { item_schema: "RaceMoveItem", least: 1, most: MOST_MOVES },
    Reader::JoinedList(
        |given, budget| read_race_moves(given.name, given.texts(), given.origin(), budget),
        |own, shared, _| Ok([&own[..], shared].concat()),
    ),
    "What a move may do to one pile: add and multiply, such as +1..3 and *2, or subtract and divide, such as -1 and \
     /2. A bare number adds.",
)
.required();
const CEILING: FieldOf<Natural> =
    number::<0>("ceiling", "For a race that goes up: a move that takes the sum above this loses. At least `target`.");
const DIVISION: FieldOf<Division> = Field::new(
    "division",
    Kind::Phrase("WAY", &DIVISION_NAMES),
    Reader::Single(|text, _, _| read_division(text)),
    "Whether a division rounds down (the default) or up, or must be exact.",
);
const OTHER_PILES: FieldOf<Vec<Natural>> = Field {
    name: "other_piles",
    ..PILES_OR_NONE.described("The piles that each position has beside the one that varies.")
};

const SHARED_TARGET: AnyField = &TARGET.described("The target of every item that gives none.");

impl PileGame for Race {
    const PATH: &str = "/race";
    const FIELDS: &[AnyField] = &[&TARGET, &MOVES, &CEILING, &DIVISION, &LAST_MOVE_RULE];
    const TABLE_STARTS: &[AnyField] = &[&OTHER_PILES, &FROM, &COUNT, &OPTIONAL_TO];
    const BATCH: &BatchForm = &BatchForm {
        shared: &[SHARED_RULE, &MOVES.described(ABOUT_SHARED_MOVES), SHARED_TARGET, &CEILING, &DIVISION],
        judge: None,
    };
    const HAS_NIM_VALUES: bool = false;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        let target = fields.require(&TARGET, budget)?;
        let moves = fields.require(&MOVES, budget)?;
        budget.spend(cost::DIVISION * moves.len() as u64)?;
        let race = Self::new(target, moves, fields.get(&LAST_MOVE_RULE, budget)?.unwrap_or(Rule::Normal));
        let race = race.map_err(|error| Fault::from(error).in_field(MOVES.name))?;
        let race = race.with_division(fields.get(&DIVISION, budget)?.unwrap_or_default());
        let Some(ceiling) = fields.get(&CEILING, budget)? else { return Ok(race) };
        race.with_ceiling(ceiling).map_err(|error| Fault::from(error).in_field(CEILING.name))
    }

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        read_number_piles(&PILES, fields, budget)
    }

    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts, Fault> {
        let other_piles = fields.get(&OTHER_PILES, budget)?.unwrap_or_default();
        if !other_piles.is_empty() {
            fields.refuse_moves_for_each_pile(budget)?;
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
