//! The names of the rules.

use super::fault::{Fault, quote};
use crate::solver::Rule;

/// The rules of every game but stones.
pub const LAST_MOVE_RULES: &[Rule] = &[Rule::Normal, Rule::Misere];
pub const STONES_RULES: &[Rule] = &[Rule::Normal, Rule::Misere, Rule::LastStoneLoses];

/// Timus 1087's rule, which a single pile has unless it names another.
pub const USUAL_STONES_RULE: Rule = Rule::LastStoneLoses;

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
