//! How a race is written: moves such as `+1..3,*2`, its way to divide, and its target.
//!
//! A query turns `+` into a space. So a bare number adds, and a space alone does not separate two moves: `*2 1` is how
//! the formula `*2+1` arrives.

use std::str::FromStr;

use super::rules::{Division, RaceMove};
use crate::solver::message::{Part, message};
use crate::solver::text::{
    Fault, ListItem, MOST_MOVES, Origin, Shape, is_dash, is_times_sign, pay_to_expand, quote, read_list, read_number,
    shorten, starts_with_digit, to_ascii,
};
use crate::solver::{Budget, Error, Natural};

const EXAMPLE: &str = "a list is like +1,+3..5,*2 or -1,/2";

pub const DIVISION_NAMES: [&str; 3] = ["down", "up", "exact"];

pub fn read_division(text: &str) -> Result<Division, Fault> {
    let found = DIVISION_NAMES
        .into_iter()
        .zip([Division::Down, Division::Up, Division::Exact])
        .find(|(name, _)| text.trim().eq_ignore_ascii_case(name));
    let advice = "is not a way to divide; use down or up to round, or exact to allow no remainder";
    found.map(|(_, division)| division).ok_or_else(|| Fault::invalid(format!("{} {advice}", quote(text))))
}

/// Reads a target. One that is written as a condition, such as `>33` or `43..72`, is refused with the fields to write.
pub fn read_target(text: &str, origin: Origin, budget: &mut Budget) -> Result<Natural, Fault> {
    let fault = match read_number(text, origin, budget) {
        Err(fault) if fault.stopped_by().is_none() => fault,
        read => return read,
    };
    let mut number = |text| read_number(text, origin, budget).ok();
    let after = |signs: &[&str]| signs.iter().find_map(|sign| text.trim().strip_prefix(sign));
    let (target, ceiling) = if let Some(end) = after(&[">=", "<=", "≥", "≤"]) {
        (number(end), None)
    } else if let Some(end) = after(&[">"]) {
        (number(end).map(|end| &end + &1.into()), None)
    } else if let Some(end) = after(&["<"]) {
        (number(end).and_then(|end| end.checked_sub(&1.into())), None)
    } else {
        let ends = text.split_once("..").and_then(|(first, last)| number(first).zip(number(last)));
        match ends {
            Some((first, last)) if first <= last => (Some(first), Some(last)),
            _ => (None, None),
        }
    };
    let target = shorten(&target.ok_or(fault)?.to_string());
    let ceiling = ceiling.map(|ceiling| format!("&ceiling={}", shorten(&ceiling.to_string()))).unwrap_or_default();
    let why = "is not one number, and a race ends at its target or past it";
    Err(Fault::invalid(format!("{} {why}; write target={target}{ceiling}", quote(text))))
}

/// Makes a move from its amount.
type MakeMove = fn(u32) -> RaceMove;

/// What `sign` does, and the least amount for which that changes a pile.
fn operation(sign: char) -> Option<(MakeMove, u64)> {
    match to_ascii(sign) {
        '+' => Some((RaceMove::Add, 1)),
        '/' | '÷' | ':' => Some((RaceMove::Divide, 2)),
        _ if is_times_sign(sign) => Some((RaceMove::Multiply, 2)),
        _ if is_dash(sign) => Some((RaceMove::Subtract, 1)),
        _ => None,
    }
}

fn is_sign(letter: char) -> bool {
    operation(letter).is_some()
}

/// Reads the moves in the field `name`.
pub fn read_race_moves(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    budget: &mut Budget,
) -> Result<Vec<RaceMove>, Fault> {
    let mut moves = Vec::new();
    read_list(name, texts, origin, is_sign, MOST_MOVES, budget, |item, budget| add(item, &mut moves, budget))
        .map_err(|fault| fault.with_note(EXAMPLE))?;
    Ok(moves)
}

/// Adds to `moves` those that one item of the list stands for.
fn add(item: &ListItem<'_>, moves: &mut Vec<RaceMove>, budget: &mut Budget) -> Result<(), Fault> {
    let refuse = |why: &str| Fault::invalid(format!("{} {why}", quote(item.written)));
    let formula = || {
        Fault::invalid(message!(
            quote(item.written),
            " may be more moves, or part of a formula; put a comma between moves, write a range with two dots, or use ",
            Part::GameType("Custom"),
            ", with moves such as 'n*2+1' that end when 'n >= 50'"
        ))
    };
    let (operation, least) = item.sign.and_then(operation).unwrap_or((RaceMove::Add, 1));
    let (first, last) = match item.shape {
        Shape::Range(first, last) => (first, last.unwrap_or_default()),
        Shape::Word(word) => (word, word),
        Shape::Ellipsis => ("", ""),
    };
    // After a sign or beside a space, a dash may subtract.
    let is_dashed = matches!(item.shape, Shape::Range(..)) && item.written.split(is_dash).any(|end| end.trim() == last);
    let has_dots = item.written.contains("..");
    let may_subtract = is_dashed && !has_dots && (item.sign.is_some() || item.written.contains(' '));
    if item.follows_only_spaces || may_subtract {
        return Err(formula());
    }
    if !starts_with_digit(first) || !starts_with_digit(last) {
        return Err(refuse("is not a move, which is a sign and then a number or a range with two ends"));
    }
    let run = item.run(least..=u32::MAX.into(), budget);
    let is_formula = |fault: &Fault| fault.stopped_by().is_none() && [first, last].concat().contains(is_sign);
    let (first, last) = run.map_err(|fault| if is_formula(&fault) { formula() } else { fault })?.into_inner();
    if item.sign.is_none() && matches!(moves.last(), Some(RaceMove::Multiply(_))) {
        let amounts = shorten(item.written);
        return Err(refuse(&format!(
            "may add, or multiply as the move before it does; write +{amounts} or *{amounts}"
        )));
    }
    if moves.len() as u64 + last - first >= MOST_MOVES as u64 {
        return Err(Fault::limit(format!("takes the list past its limit of {MOST_MOVES} moves")));
    }
    pay_to_expand(last - first + 1, budget)?;
    moves.extend((first as u32..=last as u32).map(operation));
    Ok(())
}

impl RaceMove {
    /// Reads a list such as `+1..3,*2`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the list cannot be read, has two readings, or is too long.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, Error> {
        Ok(read_race_moves("moves", [text], Origin::Text, &mut Budget::default())?)
    }
}

/// Reads one move, such as `+3` or `*2`.
impl FromStr for RaceMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let [one] = Self::parse_list(text)?[..] else {
            return Err(Error::invalid(format!("{} is several moves; read it with RaceMove::parse_list", quote(text))));
        };
        Ok(one)
    }
}
