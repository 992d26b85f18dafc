//! The names of the rules.

use std::str::FromStr;

use super::fault::{Fault, quote};
use crate::solver::{Error, Rule};

/// In the order of their names.
const RULES: [Rule; 3] = [Rule::Normal, Rule::Misere, Rule::LastStoneLoses];
pub const ALL_RULES: &[&str] = &["normal", "misere", "last_stone_loses"];
/// The rules that any game can be played by.
pub const LAST_MOVE_RULES: &[&str] = ALL_RULES.split_at(2).0;

/// Reads one of `names` in any letter case, with or without the accent, and with hyphens or spaces for underscores.
pub fn read_rule(text: &str, names: &[&str]) -> Result<Rule, Fault> {
    let letters = text.trim().chars().flat_map(char::to_lowercase).filter_map(|letter| match letter {
        'è' => Some('e'),
        '\u{300}' => None,
        '-' | ' ' => Some('_'),
        _ => Some(letter),
    });
    let spells = |name: &str| letters.clone().eq(name.chars());
    if spells("last_stone_wins") {
        return Ok(Rule::Normal);
    }
    match names.iter().position(|name| spells(name)) {
        Some(index) => Ok(RULES[index]),
        None => {
            Err(Fault::invalid(format!("{} is not a rule of this game; use one of {}", quote(text), names.join(", "))))
        }
    }
}

/// Reads `normal`, `misere` or `last_stone_loses`.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_rule(text, ALL_RULES)?)
    }
}
