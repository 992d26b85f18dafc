//! The names of the rules.

use std::str::FromStr;

use super::fault::{Fault, quote};
use crate::solver::{Error, Rule};

/// The rules that any game can be played by.
pub const LAST_MOVE_RULES: &[Rule] = &[Rule::Normal, Rule::Misere];

pub fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Normal => "normal",
        Rule::Misere => "misere",
        Rule::LastStoneLoses => "last_stone_loses",
    }
}

/// Reads one of `rules` in any letter case, with or without the accent, and with hyphens or spaces for underscores.
pub fn read_rule(text: &str, rules: &[Rule]) -> Result<Rule, Fault> {
    let letters = text.trim().chars().flat_map(char::to_lowercase).filter_map(|letter| match letter {
        'è' => Some('e'),
        '\u{300}' => None,
        '-' | ' ' => Some('_'),
        _ => Some(letter),
    });
    let spells = |name: &str| letters.clone().eq(name.chars());
    let is_named = |&rule: &Rule| spells(rule_name(rule)) || (rule == Rule::Normal && spells("last_stone_wins"));
    rules.iter().copied().find(is_named).ok_or_else(|| {
        let names: Vec<&str> = rules.iter().copied().map(rule_name).collect();
        Fault::invalid(format!("{} is not a rule of this game; use one of {}", quote(text), names.join(", ")))
    })
}

/// Reads `normal`, `misere` or `last_stone_loses`.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_rule(text, &[Self::Normal, Self::Misere, Self::LastStoneLoses])?)
    }
}
