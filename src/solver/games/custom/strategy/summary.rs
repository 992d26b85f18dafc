//! Puts a proved rule into plain sentences.

use super::condition::{Alternative, Subject, Test};
use crate::solver::automata::{Automaton, Label, Numeration};
use crate::solver::{Budget, Reason};

/// "a", "a or b", "a, b or c".
fn listed(items: &[impl ToString], last_word: &str) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &texts[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {last_word} {last}", others.join(", ")),
        _ => texts.concat(),
    }
}

/// The sentence for a short condition.
pub fn of_condition(alternatives: &[Alternative], names: &[String]) -> String {
    let say_test = |(subject, test): &(Subject, Test)| {
        let it = if names.len() == 1 { "it".into() } else { subject.spelled(names) };
        match (test, subject) {
            (Test::Remainders { modulus: 2, remainders }, _) if remainders == &[0] => format!("{it} is even"),
            (Test::Remainders { modulus: 2, .. }, _) => format!("{it} is odd"),
            (Test::Remainders { modulus, remainders }, _) if remainders == &[0] => {
                format!("{it} is a multiple of {modulus}")
            }
            (Test::Remainders { modulus, remainders }, _) => {
                let remainder =
                    if names.len() == 1 { "its remainder".into() } else { format!("the remainder of {it}") };
                format!("{remainder} on division by {modulus} is {}", listed(remainders, "or"))
            }
            (Test::Among(values), &Subject::Difference(a, b)) if values == &[0] => {
                format!("{} equals {}", names[a], names[b])
            }
            (Test::Among(values), _) => format!("{it} is {}", listed(values, "or")),
            (Test::AtLeast(least), _) => format!("{it} is at least {least}"),
            (Test::AtMost(most), _) => format!("{it} is at most {most}"),
        }
    };
    let say_alternative =
        |alternative: &Alternative| alternative.iter().map(say_test).collect::<Vec<_>>().join(" and ");
    match alternatives {
        [] => "The first player wins every start.".into(),
        [only] if only.is_empty() => "Every start loses.".into(),
        _ => format!(
            "A start loses if {}.",
            alternatives.iter().map(say_alternative).collect::<Vec<_>>().join(", or if ")
        ),
    }
}

/// The sentences for a rule that has no short condition. `losing` has the label 1 for the losing starts, of which
/// `first` are the first few.
pub fn of_digits(losing: &Automaton, first: &[String], has_more: bool, budget: &mut Budget) -> Result<String, Reason> {
    let examples = if has_more {
        format!("{} and so on lose.", first.join(", "))
    } else {
        format!("Only {} lose.", listed(first, "and"))
    };
    let digits = match losing.alphabet().numeration {
        Numeration { p, q: 0 } => format!("The digits in base {p}"),
        numeration => {
            let places: Vec<u128> = numeration.places().take(5).collect();
            format!(
                "Write each number greedily with the place values {}. Its digits",
                listed(&places, "and").replace(" and", ",") + " and so on"
            )
        }
    };
    let pattern = match losing.alphabet().tracks.count() {
        1 => pattern_of_one_number(losing, budget)?,
        _ => pattern_of_several_numbers(losing, budget)?,
    };
    Ok(match pattern {
        Some(pattern) => format!("{examples} {digits} decide: {pattern}."),
        None => format!(
            "{examples} {digits} decide: a machine with {} states can read them and tell.",
            losing.labels().len()
        ),
    })
}

/// Something about a number's digits that is either so or not.
struct Feature {
    /// From what it was before a digit, and that digit. It is `None` before the first.
    step: fn(Option<bool>, usize) -> bool,
    /// The words for when it is not so, and for when it is.
    words: [&'static str; 2],
}

const FEATURES: [Feature; 6] = [
    Feature {
        step: |before, digit| before == Some(true) || digit == 0,
        words: ["none of its digits is 0", "one of its digits is 0"],
    },
    Feature {
        step: |before, digit| before.is_some_and(|before| before || digit != 0),
        words: ["all its digits after the first are 0", "some digit after its first is not 0"],
    },
    Feature {
        step: |before, digit| digit == 0 && before != Some(true),
        words: ["it ends in an even number of zeros", "it ends in an odd number of zeros"],
    },
    Feature {
        step: |before, digit| digit == 1 && before != Some(true),
        words: ["it ends in an even number of ones", "it ends in an odd number of ones"],
    },
    Feature {
        step: |before, _| before != Some(true),
        words: ["it has an even number of digits", "it has an odd number of digits"],
    },
    Feature {
        step: |before, digit| (before == Some(true)) != (digit % 2 == 1),
        words: ["the sum of its digits is even", "the sum of its digits is odd"],
    },
];

fn pattern_of_one_number(losing: &Automaton, budget: &mut Budget) -> Result<Option<String>, Reason> {
    for Feature { step, words } in FEATURES {
        if let Some(&[is_so]) = losing_values(losing, step, budget)?.as_deref() {
            return Ok(Some(format!("a start above 0 loses if {}", words[is_so as usize])));
        }
    }
    let first_digits = losing_values(losing, |before, digit| before.unwrap_or(digit as u8), budget)?;
    Ok(first_digits.map(|digits| format!("a start above 0 loses if its first digit is {}", listed(&digits, "or"))))
}

/// If what `step` makes of a positive number's digits decides whether it loses, the values that lose.
fn losing_values<Value: Copy + Eq + std::hash::Hash + Into<Label>>(
    losing: &Automaton,
    step: fn(Option<Value>, usize) -> Value,
    budget: &mut Budget,
) -> Result<Option<Vec<Label>>, Reason> {
    let label = |value: &Option<Value>| value.map_or(0, |value| value.into() + 1);
    let values = Automaton::build(losing.alphabet(), None, |&before, digit| Some(step(before, digit)), label, budget)?;
    let of_winning = values.and_not(losing, budget)?;
    let mut of_losing = values.and(losing, budget)?.labels().to_vec();
    of_losing.retain(|&label| label != 0);
    of_losing.sort_unstable();
    of_losing.dedup();
    let decides = !of_losing.iter().any(|label| of_winning.labels().contains(label));
    Ok(decides.then(|| of_losing.iter().map(|label| label - 1).collect()))
}

fn pattern_of_several_numbers(losing: &Automaton, budget: &mut Budget) -> Result<Option<String>, Reason> {
    let alphabet = losing.alphabet();
    let digit_sums = alphabet.for_each_letter(0, |sum, _, digit| sum + usize::from(digit));
    for modulus in 2..=alphabet.tracks.count() {
        let step = |&so_far: &bool, letter: usize| so_far && digit_sums[letter].is_multiple_of(modulus);
        if Automaton::build(alphabet, true, step, |&all| all.into(), budget)? == *losing {
            let sum = if modulus == 2 { "an even number".into() } else { format!("a multiple of {modulus}") };
            return Ok(Some(format!("a start loses if the digits in each place add up to {sum}")));
        }
    }
    if alphabet.tracks.count() != 2 {
        return Ok(None);
    }
    // For each number as the smaller: the digit that it must have next, and whether it ends in an odd number of zeros.
    type Shifted = [Option<(usize, bool)>; 2];
    let base = alphabet.numeration.digit_count();
    let step = |state: &Shifted, letter: usize| {
        let digits = [letter / base, letter % base];
        [0, 1].map(|smaller| {
            let (expected, is_odd) = state[smaller]?;
            (digits[smaller] == expected).then_some((digits[1 - smaller], expected == 0 && !is_odd))
        })
    };
    let label = |state: &Shifted| state.contains(&Some((0, false))).into();
    let is_like_wythoff = Automaton::build(alphabet, [Some((0, false)); 2], step, label, budget)? == *losing;
    Ok(is_like_wythoff.then(|| {
        "a start loses if its smaller number ends in an even number of zeros, and the larger is the same with one more".into()
    }))
}
