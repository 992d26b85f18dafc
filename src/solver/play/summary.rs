//! A strategy in sentences that a teacher could read out. Each is true, even where a list is too long to say.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::patterns::{OutcomePattern, Period};
use crate::solver::Natural;
use crate::solver::natural::saturate;

/// A sentence names at most this many runs of remainders, or of exceptions.
pub const LONGEST_SPOKEN_LIST: usize = 20;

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
        [] if exceptions.len() <= LONGEST_SPOKEN_LIST => format!("{opening} of {}", spoken(exceptions, "or")),
        [] if exceptions.len() <= most => {
            format!(
                "{opening} that is one of the {} piles in `exceptions`, which are all below {preperiod}",
                count(exceptions)
            )
        }
        [] => format!("Every losing pile is below {preperiod}, and `exceptions` lists the first of them"),
        [_] if period.0.is_one() => format!("{opening} of nearly any size"),
        [only] if only.start() == only.end() => match (saturate(&only.start().0), saturate(&period.0)) {
            (remainder, 2) => format!("{opening} that is {}", if remainder == 0 { "even" } else { "odd" }),
            (0, _) => format!("{opening} that is a multiple of {period}"),
            _ => format!("{opening} that is {} more than a multiple of {period}", only.start()),
        },
        few if few.len() <= LONGEST_SPOKEN_LIST => {
            format!("{opening} whose remainder on division by {period} is {}", spoken(few, "or"))
        }
        many if many.len() <= most => format!(
            "{opening} whose remainder on division by {period} is one of the {} in `losing_remainders`",
            count(many)
        ),
        _ => format!(
            "{opening} whose remainder on division by {period} is a losing one; \
             `losing_remainders` lists the first of those"
        ),
    }];
    if !losing_remainders.is_empty() && !exceptions.is_empty() {
        sentences.push(
            if saturate(&count(exceptions)) <= LONGEST_SPOKEN_LIST as u64 && losing_remainders.len() <= most {
                each_exception(outcomes, wording)
            } else if exceptions.len() <= LONGEST_SPOKEN_LIST {
                format!("Piles of {} go the other way", spoken(exceptions, "and"))
            } else if exceptions.len() <= most {
                format!("Below {preperiod}, the {} piles in `exceptions` go the other way", count(exceptions))
            } else {
                format!("Below {preperiod} many piles go the other way, and `exceptions` lists the first of them")
            },
        );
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

/// Such as "0, 1, 4 or 7 to 9".
fn spoken(runs: &Runs, conjunction: &str) -> String {
    let words = runs.iter().flat_map(|run| match saturate(&(&run.end().0 - &run.start().0)) {
        0 => vec![run.start().to_string()],
        1 => vec![run.start().to_string(), run.end().to_string()],
        _ => vec![format!("{} to {}", run.start(), run.end())],
    });
    joined(words.collect(), conjunction)
}

fn joined(mut words: Vec<String>, conjunction: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}
