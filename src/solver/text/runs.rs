//! The numbers, ranges and steps of a list of moves, which mean the same in every game.

use std::ops::RangeInclusive;

use super::fault::{Fault, quote};
use super::list::{ListItem, Shape, read_list};
use super::number::{Origin, read_up_to};
use crate::solver::{Budget, cost};

/// The most items that a list of moves may have, and the most numbers that it may be written out to.
pub const MOST_MOVES: usize = 100_000;

/// Consecutive numbers. Those of an open range, such as `1..`, end at [`NO_END`].
pub type NumberRange = RangeInclusive<u64>;
pub const NO_END: u64 = u64::MAX;

const ONLY_FINITE: &str = "this game takes no family or open range; write numbers, or a range such as 2..9";

impl ListItem<'_> {
    /// The item as a number or a range, whose written ends must be `allowed`. A game that allows only moves below 2^32
    /// takes no open range.
    pub fn run(&self, allowed: NumberRange, budget: &mut Budget) -> Result<NumberRange, Fault> {
        let mut read = |end| read_up_to(end, *allowed.start(), *allowed.end(), self.origin, budget);
        let refuse = |why: &str| Err(Fault::invalid(format!("{} {why}", quote(self.written))));
        match self.shape {
            Shape::Word(word) => read(word).map(|number| number..=number),
            Shape::Range(_, None) if *allowed.end() <= u32::MAX.into() => {
                refuse(&format!("has no end, but {ONLY_FINITE}"))
            }
            Shape::Range(first, None) => Ok(read(first)?..=NO_END),
            Shape::Range(_, Some(last)) if last.chars().next().is_none_or(char::is_alphabetic) => {
                refuse("has no number for its end; write a range such as 1..10, or 1.. for one with no end")
            }
            Shape::Range(first, Some(last)) => match read(first)?..=read(last)? {
                run if !run.is_empty() => Ok(run),
                _ if self.written.contains('-') => refuse(
                    "is a backward range (a dash makes a range, and does not subtract); write its smaller end first",
                ),
                _ => refuse("is a backward range; write its smaller end first"),
            },
            Shape::Ellipsis => refuse("cannot stand here; write a range with two dots, such as 1..9"),
        }
    }
}

/// Reads the moves in the field `name`, and works out steps such as `1,3,...,9`.
///
/// `for_other_patterns` is the advice for steps that are uneven. `read_item` is the game's reader of one item. It
/// gives `None` for one that it keeps for itself, such as a family.
pub fn read_runs(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    is_sign: fn(char) -> bool,
    for_other_patterns: &str,
    budget: &mut Budget,
    mut read_item: impl FnMut(&ListItem<'_>, &mut Budget) -> Result<Option<NumberRange>, Fault>,
) -> Result<Vec<NumberRange>, Fault> {
    let mut runs = Vec::new();
    let mut dots_at = None;
    let mut has_only_numbers = true;
    read_list(name, texts, origin, is_sign, MOST_MOVES, budget, |item, budget| {
        if matches!(item.shape, Shape::Ellipsis) {
            if dots_at.is_some() {
                return Err(not_steps());
            }
            dots_at = Some(runs.len());
            return Ok(());
        }
        let run = read_item(item, budget)?;
        has_only_numbers &= run.as_ref().is_some_and(|run| run.start() == run.end());
        runs.extend(run);
        Ok(())
    })?;
    let Some(dots_at) = dots_at else { return Ok(runs) };
    let numbers: Vec<u64> = runs.iter().map(|run| *run.start()).collect();
    let steps = match numbers.split_at(dots_at) {
        (before @ [_, ..], after @ ([] | [_])) if has_only_numbers => {
            steps(before, after.first().copied(), for_other_patterns, budget)
        }
        _ => Err(not_steps()),
    };
    steps.map_err(|fault| fault.in_field(name))
}

/// What a list such as `1,3,...,9` stands for, from its numbers `before` the dots and its `last` one.
fn steps(
    before: &[u64],
    last: Option<u64>,
    for_other_patterns: &str,
    budget: &mut Budget,
) -> Result<Vec<NumberRange>, Fault> {
    if !before.is_sorted_by(|a, b| a < b) || last.is_some_and(|last| last < before[before.len() - 1]) {
        return Err(Fault::invalid("steps must rise; write them from the smallest up, such as 1,3,...,9"));
    }
    let first = before[0];
    let step = before.get(1).map_or(1, |second| second - first);
    let uneven = |why: &str| Err(Fault::invalid(format!("{why}; for other patterns, {for_other_patterns}")));
    if before.windows(2).any(|pair| pair[1] - pair[0] != step) {
        return uneven("the numbers before the dots do not rise by equal steps");
    }
    match last {
        _ if step == 1 => Ok(vec![first..=last.unwrap_or(NO_END)]),
        None => uneven(&format!("steps of {step} need a last number after the dots")),
        Some(last) if !(last - first).is_multiple_of(step) => {
            uneven(&format!("steps of {step} from {first} do not land on {last}"))
        }
        Some(last) => {
            let count = (last - first) / step + 1;
            pay_to_expand(count, budget)?;
            Ok((0..count).map(|index| first + index * step).map(|number| number..=number).collect())
        }
    }
}

fn not_steps() -> Fault {
    Fault::invalid(
        "three dots make steps, which are the whole list: some numbers, the dots and the last number, such as \
         1,3,...,9; beside other items, write a range with two dots, such as 1..9",
    )
}

/// Each number of `runs` once, for a game whose moves are few and below 2^32.
pub fn written_out(
    mut runs: Vec<NumberRange>,
    budget: &mut Budget,
) -> Result<impl Iterator<Item = u32> + use<>, Fault> {
    if runs.iter().any(|run| *run.end() == NO_END) {
        return Err(Fault::invalid(ONLY_FINITE));
    }
    // Each run is cut to start after those before it, so that an overlap does not count against the limit.
    runs.sort_unstable_by_key(|run| *run.start());
    let mut unseen = 0;
    for run in &mut runs {
        *run = unseen.max(*run.start())..=*run.end();
        unseen = unseen.max(run.end() + 1);
    }
    pay_to_expand(runs.iter().map(|run| (run.end() + 1).saturating_sub(*run.start())).sum(), budget)?;
    Ok(runs.into_iter().flatten().map(|number| number as u32))
}

/// Pays for writing out `count` moves, or refuses them if they are too many.
pub fn pay_to_expand(count: u64, budget: &mut Budget) -> Result<(), Fault> {
    if count > MOST_MOVES as u64 {
        return Err(Fault::limit(format!("stands for {count} moves; the limit is {MOST_MOVES}")));
    }
    Ok(budget.spend(cost::DIVISION * count)?)
}
