//! A strategy in sentences that a teacher could read out. Each is true, even where a list is too long to say.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use crate::solver::Natural;
use crate::solver::natural::saturate;
use crate::solver::patterns::{OutcomePattern, Period};

/// So many runs of each list are read for the summary, however few the answer lists.
pub const RUNS_FOR_A_SUMMARY: usize = 1000;

/// A sentence names at most this many numbers, ranges or evenly spaced sets. Of a longer list it names the first few.
const MOST_PHRASES: usize = 20;
const FIRST_FEW: usize = 6;

/// Fewer evenly spaced numbers than this are quicker to name.
const FEWEST_SPACED: usize = 5;

/// What the rule tells a player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// Which pile to leave. A move always leaves one pile.
    PileToLeave,
    /// Which single piles are lost. A move may leave several, so the choice of move needs their nim-values.
    LostPiles,
}

type Runs = [RangeInclusive<Natural>];

/// A list in `outcomes` is whole if it has at most `most` runs.
pub fn summary(outcomes: &OutcomePattern, most: usize, nim_values: Option<&Period>, wording: Wording) -> String {
    let OutcomePattern { preperiod, period, losing_remainders, exceptions, .. } = outcomes;
    let opening =
        if wording == Wording::PileToLeave { "Leave a pile" } else { "The player to move loses a single pile" };
    let mut sentences = vec![match &losing_remainders[..] {
        [] if preperiod.0.is_one() && wording == Wording::PileToLeave => "Leave no stones".into(),
        [] if preperiod.0.is_one() => "The player to move wins every single pile but the empty one".into(),
        [] => {
            let sizes = spoken(exceptions, most);
            // "A pile of 3 or 5", but "a pile whose size is an even number up to 40".
            let is_described = sizes.contains(" number") || sizes.contains(" multiple");
            if is_described { format!("{opening} whose size is {sizes}") } else { format!("{opening} of {sizes}") }
        }
        [_] if period.0.is_one() => format!("{opening} of nearly any size"),
        [only] if only.start() == only.end() => match (saturate(&only.start().0), saturate(&period.0)) {
            (remainder, 2) => format!("{opening} that is {}", if remainder == 0 { "even" } else { "odd" }),
            (0, _) => format!("{opening} that is a multiple of {period}"),
            _ => format!("{opening} that is {} more than a multiple of {period}", only.start()),
        },
        remainders => format!("{opening} whose remainder on division by {period} is {}", spoken(remainders, most)),
    }];
    if !losing_remainders.is_empty() && !exceptions.is_empty() {
        sentences.push(if saturate(&count(exceptions)) <= MOST_PHRASES as u64 && losing_remainders.len() <= most {
            each_exception(outcomes, wording)
        } else {
            format!("Below {preperiod}, a pile goes the other way if its size is {}", spoken(exceptions, most))
        });
    }
    let several = "With several piles, leave nim-values whose XOR is 0";
    match (nim_values.map(how_values_go_on), wording) {
        (Some(values), Wording::PileToLeave) => sentences.push(values[..1].to_uppercase() + &values[1..]),
        (Some(values), Wording::LostPiles) => sentences.push(format!("{several}; {values}")),
        (None, Wording::LostPiles) => sentences.push(several.into()),
        (None, Wording::PileToLeave) => {}
    }
    sentences.join(". ") + "."
}

/// Names a few exceptions, and says which way each goes.
fn each_exception(outcomes: &OutcomePattern, wording: Wording) -> String {
    let piles = outcomes.exceptions.iter().flat_map(|run| {
        std::iter::successors(Some(run.start().0.clone()), |pile| (*pile < run.end().0).then(|| pile + 1u8))
    });
    let fits_the_rule = |pile: &UBig| {
        let remainder = Natural(pile % &outcomes.period.0);
        outcomes.losing_remainders.iter().any(|run| run.contains(&remainder))
    };
    let (won, lost): (Vec<UBig>, Vec<UBig>) = piles.partition(fits_the_rule);
    let list = |piles: &[UBig]| joined(piles.iter().map(UBig::to_string).collect(), "or");
    let (is_lost, is_won) = match wording {
        Wording::PileToLeave => ("is good to leave", "is not good to leave"),
        Wording::LostPiles => ("is lost", "is won"),
    };
    match (lost.is_empty(), won.is_empty()) {
        (false, true) => format!("A pile of {} {is_lost} too", list(&lost)),
        (true, _) => format!("But a pile of {} {is_won}", list(&won)),
        (false, false) => format!("But a pile of {} {is_won}, and a pile of {} {is_lost}", list(&won), list(&lost)),
    }
}

fn how_values_go_on(Period { preperiod, period, saltus }: &Period) -> String {
    let from = if preperiod.0.is_zero() { String::new() } else { format!("from a pile of {preperiod} on, ") };
    match (period.0.is_one(), saltus.0.is_zero()) {
        // The empty pile has the value 0.
        (true, false) if preperiod.0.is_zero() => "a pile's nim-value is its size".into(),
        (true, false) => format!("{from}the nim-value rises by {saltus} with each further stone"),
        (true, true) => format!("{from}all piles have the same nim-value"),
        (false, true) => format!("{from}the nim-values repeat every {period} piles"),
        (false, false) => format!("{from}the nim-value rises by {saltus} with every {period} more stones"),
    }
}

fn count(runs: &Runs) -> UBig {
    runs.iter().map(|run| &run.end().0 - &run.start().0 + 1u8).sum()
}

/// Such as "0, 1, 4 or 7 to 9", or "an even number up to 40". The list is whole if it has at most `most` runs.
fn spoken(runs: &Runs, most: usize) -> String {
    let mut phrases = Vec::new();
    let mut rest = runs;
    while !rest.is_empty() && phrases.len() <= MOST_PHRASES {
        let length = evenly_spaced(rest);
        if length >= FEWEST_SPACED {
            phrases.push(spaced_set(&rest[..length]));
            rest = &rest[length..];
        } else {
            phrases.extend(numbers_of(&rest[0]));
            rest = &rest[1..];
        }
    }
    if runs.len() <= most && phrases.len() <= MOST_PHRASES {
        return joined(phrases, "or");
    }
    let how_many =
        if runs.len() <= most { count(runs).to_string() } else { format!("more than {}", count(&runs[..most])) };
    let first_few = runs.iter().flat_map(numbers_of).take(FIRST_FEW).collect();
    format!("one of {how_many} numbers, of which the first are {}", joined(first_few, "and"))
}

fn numbers_of(run: &RangeInclusive<Natural>) -> Vec<String> {
    match saturate(&(&run.end().0 - &run.start().0)) {
        0 => vec![run.start().to_string()],
        1 => vec![run.start().to_string(), run.end().to_string()],
        _ => vec![format!("{} to {}", run.start(), run.end())],
    }
}

/// How many of the first runs are of one length, and evenly spaced.
fn evenly_spaced(runs: &Runs) -> usize {
    let gaps = |pair: &Runs| (&pair[1].start().0 - &pair[0].start().0, &pair[1].end().0 - &pair[0].end().0);
    let Some((gap, _)) = runs.get(..2).map(gaps) else { return 1 };
    1 + runs.windows(2).take_while(|pair| gaps(pair) == (gap.clone(), gap.clone())).count()
}

fn spaced_set(runs: &Runs) -> String {
    let first = runs[0].start();
    let last = runs[runs.len() - 1].end();
    let gap = &runs[1].start().0 - &first.0;
    let span = if first.0 < gap { format!("up to {last}") } else { format!("from {first} to {last}") };
    match (first == runs[0].end(), saturate(&gap), saturate(&(&first.0 % &gap))) {
        (true, 2, 0) => format!("an even number {span}"),
        (true, 2, _) => format!("an odd number {span}"),
        (true, _, 0) => format!("a multiple of {gap} {span}"),
        _ => format!("a number up to {last} that is {} plus a multiple of {gap}", joined(numbers_of(&runs[0]), "or")),
    }
}

fn joined(mut words: Vec<String>, conjunction: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}
