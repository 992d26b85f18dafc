//! The answers that only the take-stones game has, and their fields.

use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::{self, Analysis};
use super::pile_game::{INCLUDE_NIM_VALUES, MOVE_LIST, PILES, read_number_piles};
use crate::judge::{USUAL_STONES_RULE, join_moves, one_or_two};
use crate::questions::field::{Field, FieldOf, Kind, Reader, count, number, switch};
use crate::questions::form::Fields;
use crate::questions::limits::{LARGEST_CUT, MOST_LISTED_MOVES};
use crate::questions::question::Answer;
use crate::solver::json::ExactInteger;
use crate::solver::message::{Part, message};
use crate::solver::spelling::read_moves;
use crate::solver::text::{ALL_RULES, Fault, read_rule};
use crate::solver::{self, Budget, Listing, Message, Moves, Natural, Player, Rule, Solver, Subtraction};

pub const N: FieldOf<Natural> = number::<0>("n", "The stones in the pile.").required();
pub const MOVES: FieldOf<Moves> = Field::new(
    "moves",
    MOVE_LIST,
    Reader::JoinedList(
        |given, budget| read_moves(given.name, given.texts(), given.origin(), budget),
        |own, shared, budget| join_moves(own.items(), Some(shared), budget),
    ),
    "How many stones a move may take: numbers, ranges such as 1..1000 or 1.., and the families squares, cubes, \
     triangular, fibonacci, factorials, primes, prime_powers and powers_of_K.",
)
.required();
pub const RULE: FieldOf<Rule> = Field::new(
    "rule",
    Kind::Phrase("RULE", ALL_RULES),
    Reader::Single(|text, _, _| read_rule(text, ALL_RULES)),
    "How the game ends: normal, misere or last_stone_loses. Most texts on game theory mean normal.",
)
.required();
pub const OPTIONAL_RULE: FieldOf<Rule> =
    RULE.described("How the game ends: normal, misere, or last_stone_loses unless given.");
pub const MAX_WINNING_MOVES: FieldOf<usize> = count::<LARGEST_CUT>(
    "max_winning_moves",
    "How many winning moves to list: all unless given. With 0, no time goes into finding more than the best move.",
);
pub const INCLUDE_WINNING_MOVE_COUNT: FieldOf<bool> =
    switch("include_winning_move_count", "Whether to count all winning moves, listed or not.");
pub const MAX_RANGES: FieldOf<usize> =
    count::<MOST_LISTED_MOVES>("max_ranges", "How many ranges to list: 100 unless given.");

fn how_to_list_fewer() -> Message {
    message!("list fewer winning moves with ", Part::Field(MAX_WINNING_MOVES.name))
}

/// The game of a route that has no default rule.
pub fn game(fields: &Fields<'_>, budget: &mut Budget) -> Result<Subtraction, Fault> {
    Ok(Subtraction::new(fields.require(&MOVES, budget)?, fields.require(&RULE, budget)?))
}

/// The game of a route about one pile, where the rule is Timus 1087's unless given.
fn game_with_usual_rule(fields: &Fields<'_>, budget: &mut Budget) -> Result<Subtraction, Fault> {
    Ok(Subtraction::new(
        fields.require(&MOVES, budget)?,
        fields.get(&OPTIONAL_RULE, budget)?.unwrap_or(USUAL_STONES_RULE),
    ))
}

/// Which winning moves the question asks for.
fn listing(fields: &Fields<'_>, budget: &mut Budget) -> Result<Listing, Fault> {
    let is_counted = fields.is_on(&INCLUDE_WINNING_MOVE_COUNT, budget)?;
    let most = fields.get(&MAX_WINNING_MOVES, budget)?.unwrap_or(usize::MAX);
    Ok(Listing::default().with_count(is_counted).with_most(most))
}

/// Who wins a pile of stones, and how.
#[derive(Serialize, ToSchema)]
pub struct StonesAnswer {
    n: Natural,
    rule: Rule,
    winner: Player,
    /// Timus 1087's line: `1` or `2`.
    verdict: &'static str,
    /// Every number of stones whose taking keeps the win, ascending, or the first `max_winning_moves` of them.
    winning_moves: Vec<ExactInteger>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required)]
    best_move: Option<ExactInteger>,
    /// The number of all winning moves. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    winning_move_count: Option<Natural>,
}

impl Answer for StonesAnswer {
    fn how_to_shorten() -> Message {
        how_to_list_fewer()
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.require(&N, budget)?;
        let game = game_with_usual_rule(fields, budget)?;
        let solution = solver.pile_solution(&game, &n, listing(fields, budget)?, budget)?;
        Ok(Self {
            n,
            rule: game.rule(),
            winner: solution.winner,
            verdict: one_or_two(solution.winner),
            winning_moves: solution.winning_moves.into_iter().map(ExactInteger).collect(),
            best_move: solution.best_move.map(ExactInteger),
            winning_move_count: solution.winning_move_count,
        })
    }
}

/// Who wins several piles, how, and why.
#[derive(Serialize, ToSchema)]
pub struct StonesPilesAnswer {
    rule: Rule,
    winner: Player,
    /// Every move that keeps the win, by pile and then by take, or the first `max_winning_moves` of them.
    winning_moves: Vec<SentMove>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required)]
    best_move: Option<SentMove>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    nim_values: Vec<ExactInteger>,
    /// The XOR of the nim-values.
    nim_sum: ExactInteger,
    /// The number of all winning moves. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    winning_move_count: Option<Natural>,
}

/// Taking stones from one pile.
#[derive(Serialize, ToSchema)]
#[schema(as = PileMove)]
struct SentMove {
    /// Which pile, counting from 0.
    pile_index: usize,
    /// How many stones.
    take: ExactInteger,
}

impl Answer for StonesPilesAnswer {
    fn how_to_shorten() -> Message {
        how_to_list_fewer()
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let piles = read_number_piles(&PILES, fields, budget)?;
        let game = game(fields, budget)?;
        let found = solver.solution(&game, &piles, listing(fields, budget)?.with_nim_values(true), budget)?;
        let nim_values = found.nim_values.unwrap_or_default();
        let sent =
            |played: solver::PileMove| SentMove { pile_index: played.pile_index, take: ExactInteger(played.take) };
        Ok(Self {
            rule: game.rule(),
            winner: found.winner,
            winning_moves: found.winning_moves.into_iter().map(sent).collect(),
            best_move: found.best_move.map(sent),
            nim_sum: ExactInteger(Natural::nim_sum(&nim_values)),
            nim_values: nim_values.into_iter().map(ExactInteger).collect(),
            winning_move_count: found.winning_move_count,
        })
    }
}

/// How the outcomes repeat under the rule, and how the nim-values do, if that was asked.
#[derive(Serialize, ToSchema)]
pub struct StonesPeriodAnswer {
    rule: Rule,
    outcome_period: SentPeriod,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    nim_period: Option<SentPeriod>,
}

/// Every pile from `preperiod` on is like the pile `period` above it. Both are the least that hold for ever.
#[derive(Serialize, ToSchema)]
#[schema(as = Period)]
struct SentPeriod {
    /// The first pile of the repeating part.
    preperiod: ExactInteger,
    /// The length of what repeats.
    period: ExactInteger,
}

impl Answer for StonesPeriodAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = game(fields, budget)?;
        let has_nim_values = fields.is_on(&INCLUDE_NIM_VALUES, budget)?;
        let sent = |found: solver::Period| SentPeriod {
            preperiod: ExactInteger(found.preperiod),
            period: ExactInteger(found.period),
        };
        let outcome_period = sent(solver.period_of_outcomes(&game, budget)?);
        let nim_period = if has_nim_values { Some(solver.period_of_nim_values(game.moves(), budget)?) } else { None };
        Ok(Self { rule: game.rule(), outcome_period, nim_period: nim_period.map(sent) })
    }
}

/// The legal moves for a pile.
#[derive(Serialize, ToSchema)]
pub struct StonesMovesAnswer {
    n: Natural,
    /// The longest runs of consecutive moves, ascending.
    ranges: Vec<MoveRange>,
    /// Whether `ranges` has every legal move, and was not cut short by `max_ranges`.
    complete: bool,
}

/// The moves from `from` to `to`, both included.
#[derive(Serialize, ToSchema)]
struct MoveRange {
    from: Natural,
    to: Natural,
}

impl Answer for StonesMovesAnswer {
    fn how_to_shorten() -> Message {
        message!("lower ", Part::Field(MAX_RANGES.name))
    }

    fn find(fields: &Fields<'_>, _: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.require(&N, budget)?;
        let moves = fields.require(&MOVES, budget)?;
        let legal = moves.legal(&n, fields.get(&MAX_RANGES, budget)?.unwrap_or(100), budget)?;
        let ranges = legal.ranges.into_iter().map(|range| range.into_inner()).map(|(from, to)| MoveRange { from, to });
        Ok(Self { n, ranges: ranges.collect(), complete: legal.complete })
    }
}

/// The best play for a pile of stones.
#[derive(Serialize, ToSchema)]
pub struct StonesAnalysisAnswer {
    n: Natural,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    analysis: Analysis,
}

impl Answer for StonesAnalysisAnswer {
    fn how_to_shorten() -> Message {
        analysis::how_to_shorten()
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.require(&N, budget)?;
        let game = game_with_usual_rule(fields, budget)?;
        let analysis = Analysis::find(&game, &n, |option| option.leaves[0].clone(), "/stones", fields, solver, budget)?;
        Ok(Self { n, rule: game.rule(), analysis })
    }
}
