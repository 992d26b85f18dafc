//! What to say about a move that cannot be read, when it is a common first try at some game.

use super::fault::{Fault, FaultKind, quote, shorten};

/// What to say about a multiplier that may be some other kind of move.
pub const USE_RACE: &str = "for a game that also adds, or that subtracts or divides, use /race";

/// The first row that has a fragment of the item gives its hint. A space in a fragment stands for the item's start.
const HINTS: [(&[&str], &str); 6] = [
    (
        &["n/", "half", "sqrt", "divisor", "previous", "twice", "wythoff", "euclid", "chomp"],
        "is out of scope: a move cannot depend on the size of the pile or on the last move, or change two piles",
    ),
    (
        &["kayles", "split", "dawson", "grundy", "lasker", "officers", " 0.", " ."],
        "is not a number of stones; for a game that splits piles, by its name or its octal code, use /splitting",
    ),
    (
        &["^k", "^n", "^i", "^x", "k^", "n^", "i^", "x^"],
        "is a formula; name its family instead, such as powers_of_2 or squares",
    ),
    (&[" *", " x", " ×", " /", " ÷", "double"], "is not a number of stones; to multiply or divide a pile, use /race"),
    (&[" odd", " even"], "is not a family; write steps up to the largest pile, such as 1,3,...,99 or 2,4,...,100"),
    (&["[", "]", "{", "}"], "is part of a list inside the list; all piles share one list of moves"),
];

/// The hint for `item`, if there is one and `fault` says that it cannot be read. Otherwise `fault` itself.
pub fn with_hint(fault: Fault, item: &str) -> Fault {
    let text = format!(" {}", shorten(item).to_lowercase().replace(' ', ""));
    match HINTS.iter().find(|(fragments, _)| fragments.iter().any(|fragment| text.contains(fragment))) {
        Some((_, hint)) if matches!(fault.kind, FaultKind::Invalid(_)) => {
            Fault::invalid(format!("{} {hint}", quote(item)))
        }
        _ => fault,
    }
}
