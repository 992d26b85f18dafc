//! The questions about many starts of any game of piles: a table, a count of those that lose, and the rule for all.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use super::pile_game::{INCLUDE_DISTANCE, INCLUDE_NIM_VALUES, PileGame, TO};
use crate::judge::PrintedPile;
use crate::questions::field::{AnyField, FieldOf, count, switch};
use crate::questions::form::Fields;
use crate::questions::limits::{MOST_LISTED_MOVES, MOST_LISTED_PILES};
use crate::questions::output::Csv;
use crate::questions::question::{Answer, Question, Route, WriteCsv};
use crate::solver::json::PileText;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, FaultKind};
use crate::solver::{Budget, Columns, Error, LosingPiles, Message, Natural, Rule, Solver, Starts, Strategy, Table};

const INCLUDE_QUICKEST_LOSS: FieldOf<bool> =
    switch("include_quickest_loss", "Whether to find how soon each start can be lost after a poor first move.");
const MAX_PILES: FieldOf<usize> =
    count::<MOST_LISTED_PILES>("max_piles", "How many of the losing piles to list: 100 unless given.");
const MAX_RUNS: FieldOf<usize> =
    count::<MOST_LISTED_MOVES>("max_runs", "How many runs each list may have: 100 unless given.");

pub fn table<G: PileGame>(route: Route) -> Question {
    let nim_values: &[AnyField] = if G::HAS_NIM_VALUES { &[&INCLUDE_NIM_VALUES] } else { &[] };
    let fields = [G::FIELDS, G::TABLE_STARTS, nim_values, &[&INCLUDE_DISTANCE, &INCLUDE_QUICKEST_LOSS]];
    route.asking::<TableAnswer<G::Pile>, G>(&fields, G::BATCH)
}

/// What some starts are worth, from `from` on.
#[derive(Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(as = StonesTableAnswer, bound = "")]
pub struct TableAnswer<Pile = Natural> {
    from: PileText,
    /// The last start. Present for a game of your own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    to: Option<PileText>,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    table: Table,
    #[serde(skip)]
    starts: Starts<Pile>,
    #[serde(skip)]
    pile_columns: Vec<String>,
}

impl<G: PileGame> Answer<G> for TableAnswer<G::Pile> {
    const CSV: Option<WriteCsv<Self>> = Some(write_csv::<G>);

    fn how_to_shorten() -> Message {
        "ask for fewer starts at once".into()
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        let starts = game.read_starts(fields, budget)?;
        if starts.count() > MOST_LISTED_PILES {
            let advice = format!("a table has at most {MOST_LISTED_PILES} starts; ask for it in parts");
            return Err(Fault::limit(advice).in_field(TO.name));
        }
        let columns = Columns::default()
            .with_nim_values(fields.is_on(&INCLUDE_NIM_VALUES, budget)?)
            .with_distances(fields.is_on(&INCLUDE_DISTANCE, budget)?)
            .with_quickest_losses(fields.is_on(&INCLUDE_QUICKEST_LOSS, budget)?);
        let table = solver.table(&game, &starts, columns, budget)?;
        let (from, to) = ends_of::<G>(&starts, budget)?;
        let to = G::SHOWS_PILES.then_some(to);
        let rule = game.rule();
        Ok(Self { from, to, rule, table, starts, pile_columns: game.pile_columns() })
    }
}

fn ends_of<G: PileGame>(starts: &Starts<G::Pile>, budget: &mut Budget) -> Result<(PileText, PileText), Error> {
    Ok((PileText(starts.pile(0, budget)?.to_string()), PileText(starts.last_pile(budget)?.to_string())))
}

fn write_csv<G: PileGame>(answer: &TableAnswer<G::Pile>, csv: &mut Csv<'_>) -> Result<(), Fault> {
    let Table { outcomes, nim_values, distances, quickest_losses, .. } = &answer.table;
    let names = [
        Some("outcome"),
        nim_values.as_ref().map(|_| "nim_value"),
        distances.as_ref().map(|_| "distance"),
        quickest_losses.as_ref().map(|_| "quickest_loss"),
    ];
    let header: Vec<&str> = answer.pile_columns.iter().map(String::as_str).chain(names.into_iter().flatten()).collect();
    csv.header(&header)?;
    for (index, &outcome) in outcomes.iter().enumerate() {
        answer.starts.pile(index, csv.budget())?.each_number(|number| csv.add_number(number));
        csv.add_outcome(outcome);
        for column in [nim_values, distances].into_iter().flatten() {
            csv.add_number(&column[index]);
        }
        match quickest_losses.as_ref().map(|column| &column[index]) {
            Some(Some(distance)) => csv.add_number(distance),
            Some(None) => csv.add_word(""),
            None => {}
        }
        csv.end_row()?;
    }
    Ok(())
}

pub fn losing<G: PileGame>(route: Route) -> Question {
    route.asking::<LosingAnswer<G::Pile>, G>(&[G::FIELDS, G::COUNTED_STARTS, &[&MAX_PILES]], G::BATCH)
}

/// The piles from `from` to `to`, both included, that the player to move loses.
#[derive(Serialize, ToSchema)]
#[serde(bound = "Pile: Display")]
#[schema(as = StonesLosingAnswer, bound = "")]
struct LosingAnswer<Pile = Natural> {
    from: PileText,
    to: PileText,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline, value_type = LosingPiles)]
    losing: LosingPiles<Pile>,
}

impl<G: PileGame> Answer<G> for LosingAnswer<G::Pile> {
    fn how_to_shorten() -> Message {
        message!("lower ", Part::Field(MAX_PILES.name))
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        if !fields.given(TO.name).is_present() {
            return Err(fields.missing(TO.name, ""));
        }
        let starts = game.read_starts(fields, budget)?;
        let most = fields.get(&MAX_PILES, budget)?.unwrap_or(100);
        let losing = solver.losing_piles(&game, &starts, most, budget)?;
        let (from, to) = ends_of::<G>(&starts, budget)?;
        Ok(Self { from, to, rule: game.rule(), losing })
    }
}

pub fn strategy<G: PileGame>(route: Route) -> Question {
    route.asking::<StrategyAnswer, G>(&[G::FIELDS, &[&MAX_RUNS, &INCLUDE_NIM_VALUES]], G::BATCH)
}

/// The rule for winning a game.
#[derive(Serialize, ToSchema)]
struct StrategyAnswer {
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    strategy: Strategy,
}

impl<G: PileGame> Answer<G> for StrategyAnswer {
    fn how_to_shorten() -> Message {
        message!("lower ", Part::Field(MAX_RUNS.name))
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        let max_runs = fields.get(&MAX_RUNS, budget)?.unwrap_or(100);
        match solver.strategy(&game, max_runs, fields.is_on(&INCLUDE_NIM_VALUES, budget)?, budget) {
            Err(Error::Unsupported(why)) => {
                let table = Part::Route(format!("{}/table", G::PATH));
                Err(FaultKind::Unsupported(message!(why, "; to see which piles lose, use ", table)).into())
            }
            found => Ok(Self { rule: game.rule(), strategy: found? }),
        }
    }
}
