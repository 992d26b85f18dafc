//! The judge of each game: its usual file, and how a game is made from a file's numbers.

use std::fmt::Display;

use super::driver::{Conventions, Judge, JudgeOptions};
use super::layout::{Layout, Slot};
use super::reader::NumberLimits;
use super::small_piles::SmallPiles;
use super::title::ColumnNames;
use super::verdicts::MoveNames;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, written_out};
use crate::solver::{
    Budget, Custom, CustomPile, Game, MoveItem, MoveSet, Moves, Multiplication, Natural, Player, Rule, Splits,
    Splitting, Subtraction, cost,
};

/// Timus 1087's rule, which a single pile has unless it names another.
pub const USUAL_STONES_RULE: Rule = Rule::LastStoneLoses;

/// HDU 1517's line for a winner.
pub fn ollie_or_stan(winner: Player) -> &'static str {
    if winner == Player::First { "Stan wins." } else { "Ollie wins." }
}

/// Timus 1087's line for a winner.
pub fn one_or_two(winner: Player) -> &'static str {
    if winner == Player::First { "1" } else { "2" }
}

const USUAL_LIMITS: NumberLimits = NumberLimits {
    numbers_in_a_pile: 1,
    piles_share_a_line: false,
    least_pile: 0,
    least_move_count: 1,
    largest_move: Moves::LARGEST,
};
const ONLY_LEAVES: MoveNames = MoveNames { has_moves: false, has_leaves: true };
const STONES: Conventions = Conventions {
    usual_words: one_or_two,
    move_names: MoveNames { has_moves: true, has_leaves: true },
    limits: USUAL_LIMITS,
};

/// A game's `own` moves, together with those that every game of its batch or file has.
pub fn join_moves(
    own: impl Iterator<Item = MoveItem>,
    shared: Option<&Moves>,
    budget: &mut Budget,
) -> Result<Moves, Fault> {
    let count = own.size_hint().0 + shared.map_or(0, |moves| moves.items().count());
    budget.spend(cost::DIVISION * count as u64)?;
    Ok(Moves::new(own.chain(shared.into_iter().flat_map(Moves::items)))?)
}

/// `layout`, for a game whose moves do not come from the file.
fn without_moves(layout: Layout) -> Result<Layout, Fault> {
    let why =
        "has words for moves, which this game takes from its rules; make those numbers part of a pile, or skip them";
    if layout.has_moves() { Err(Fault::invalid(why).in_field("layout")) } else { Ok(layout) }
}

/// The pile of a written game that starts with these numbers.
#[inline(always)]
fn written_pile(game: &Custom, numbers: &[Natural], budget: &mut Budget) -> Result<CustomPile, Fault> {
    let mut small = [0; Custom::MOST_NAMES];
    for (small, number) in small.iter_mut().zip(numbers) {
        let too_large = || Fault::limit(format!("a pile's number is too large; the limit is {}", i64::MAX));
        *small = number.to_u64().filter(|&number| i64::try_from(number).is_ok()).ok_or_else(too_large)?;
    }
    Ok(game.pile(&small[..numbers.len()], budget)?)
}

impl Judge {
    /// The judge of HDU 1517, but for what `options` change.
    pub fn multiplication(
        rule: Option<Rule>,
        moves: Option<MoveSet>,
        options: &JudgeOptions,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let usual = Multiplication::default();
        let game = Multiplication::new(moves.unwrap_or(usual.moves().clone()), rule.unwrap_or(usual.rule()))?;
        let limits = NumberLimits { least_pile: 2, ..USUAL_LIMITS };
        Self::of_one_game(
            game,
            Layout::read("n")?,
            options,
            Conventions {
                usual_words: ollie_or_stan,
                move_names: MoveNames { has_moves: true, has_leaves: false },
                limits,
            },
            budget,
        )
    }

    /// The judge of Timus 1087, but for what `options` change. Every game has the `shared` moves.
    pub fn stones(
        rule: Option<Rule>,
        shared: Option<Moves>,
        options: &JudgeOptions,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let JudgeOptions { layout, counted, until, words, first, .. } = options;
        let is_another_judge =
            shared.is_some() || *counted || [layout, until, words, first].iter().any(|text| text.is_some());
        let make = move |moves, _: &mut Budget| Ok(Subtraction::new(moves, rule.unwrap_or(USUAL_STONES_RULE)));
        let judge = Self::of_listed_moves(make, shared, options, STONES, budget)?;
        if is_another_judge && rule.is_none() {
            let advice = "missing; give normal if the last move wins, as in most judges, last_stone_loses as in Timus \
                1087, or misere";
            return Err(Fault::invalid(advice).in_field("rule"));
        }
        Ok(judge)
    }

    /// A judge of the splitting `game`, or else of the one that takes the `shared` moves and those in the file.
    pub fn splitting(
        rule: Option<Rule>,
        game: Option<Splits>,
        shared: Option<MoveSet>,
        options: &JudgeOptions,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let rule = rule.unwrap_or(Rule::Normal);
        let limits = NumberLimits { largest_move: Splits::LARGEST_TAKE.into(), ..USUAL_LIMITS };
        let conventions = Conventions { move_names: ONLY_LEAVES, limits, ..STONES };
        if let Some(splits) = game {
            let layout = options.layout_or("n")?;
            if shared.is_some() || layout.has_moves() {
                let why = message!(
                    "cannot go with ",
                    Part::Field("moves"),
                    ", or with moves in the layout; give one of them"
                );
                return Err(Fault::invalid(why).in_field("game"));
            }
            return Self::of_one_game(Splitting::new(splits, rule)?, layout, options, conventions, budget);
        }
        let make = move |moves: Moves, budget: &mut Budget| {
            let run = |item| if let MoveItem::Range(first, last) = item { Some(first..=last) } else { None };
            let takes = MoveSet::new(written_out(moves.items().filter_map(run).collect(), budget)?)?;
            Ok(Splitting::new(Splits::neighbours(&takes)?, rule)?)
        };
        let shared = match shared {
            Some(set) => Some(Moves::new(set.as_slice().iter().map(|&k| MoveItem::Range(k.into(), k.into())))?),
            None => None,
        };
        Self::of_listed_moves(make, shared, options, conventions, budget).map_err(|fault| {
            if fault.field.as_deref() == Some("moves") {
                fault.with_note(message!("or give a name or a code as ", Part::Field("game")))
            } else {
                fault
            }
        })
    }

    /// A judge of a written game. A pile is one number for each name that has no first value.
    pub fn custom(game: Custom, options: &JudgeOptions, budget: &mut Budget) -> Result<Self, Fault> {
        let layout = without_moves(options.layout_or("n")?)?;
        let numbers_in_a_pile = game.required_names().len();
        let repeats_n = layout.has(Slot::N) && layout.has_several_piles();
        let piles_share_a_line = numbers_in_a_pile > 1 && (options.layout.is_none() || repeats_n);
        let limits = NumberLimits { numbers_in_a_pile, piles_share_a_line, ..USUAL_LIMITS };
        let columns = ColumnNames { names: game.names().to_vec(), given: numbers_in_a_pile };
        let conventions = Conventions { move_names: ONLY_LEAVES, limits, ..STONES };
        let judge =
            Self::new(layout, options, conventions, budget, move |verdicts, file_game, solver, budget, out| {
                let numbers = &file_game.pile_numbers;
                if numbers.len() == numbers_in_a_pile {
                    let pile = written_pile(&game, numbers, budget)?;
                    return verdicts.write(&game, &[pile], file_game, solver, budget, out);
                }
                let mut piles = Vec::new();
                for numbers in numbers.chunks(numbers_in_a_pile) {
                    budget.reserve(&mut piles, 1)?;
                    budget.hold(size_of::<u64>() * game.names().len())?;
                    piles.push(written_pile(&game, numbers, budget)?);
                }
                verdicts.write(&game, &piles, file_game, solver, budget, out)
            })?;
        Ok(judge.with_columns(columns))
    }

    /// A judge whose games all have the same rules, and whose piles are single numbers.
    fn of_one_game<G: Game<Pile = Natural, Move: Display>>(
        game: G,
        layout: Layout,
        options: &JudgeOptions,
        conventions: Conventions,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        Self::new(
            without_moves(layout)?,
            options,
            conventions,
            budget,
            move |verdicts, file_game, solver, budget, out| {
                verdicts.write(&game, &file_game.pile_numbers, file_game, solver, budget, out)
            },
        )
    }

    /// A judge whose games are made from their moves, which come from the file, from `shared`, or from both.
    fn of_listed_moves<G: Game<Pile = Natural, Move: Display>>(
        make: impl Fn(Moves, &mut Budget) -> Result<G, Fault> + Sync + 'static,
        shared: Option<Moves>,
        options: &JudgeOptions,
        mut conventions: Conventions,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let layout = options.layout_or(if shared.is_some() { "n" } else { "n m moves" })?;
        if !layout.has_moves() {
            let advice = "missing; give the moves of every game, or a layout with 'm moves', 'move' or 'max'";
            let moves = shared.ok_or_else(|| Fault::invalid(advice).in_field("moves"))?;
            let game = make(moves, budget)?;
            let small_piles = SmallPiles::default();
            return Self::new(layout, options, conventions, budget, move |verdicts, file_game, solver, budget, out| {
                if let [pile] = &file_game.pile_numbers[..]
                    && let Some(winner) = small_piles.winner(&game, pile, solver, budget)?
                    && verdicts.write_if_plain(winner, file_game, out)
                {
                    return Ok(());
                }
                verdicts.write(&game, &file_game.pile_numbers, file_game, solver, budget, out)
            });
        }
        conventions.limits.least_move_count = shared.is_none().into();
        Self::new(layout, options, conventions, budget, move |verdicts, file_game, solver, budget, out| {
            let game = make(join_moves(file_game.moves(), shared.as_ref(), budget)?, budget)?;
            verdicts.write(&game, &file_game.pile_numbers, file_game, solver, budget, out)
        })
    }
}
