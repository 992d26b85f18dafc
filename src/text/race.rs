//! The moves of a race, such as `+1..3,*2`.
//!
//! A query turns `+` into a space. So a bare number adds, only commas and semicolons separate, and an item with a
//! second number in it is refused: `*2 1` is how the formula `*2+1` arrives.

use super::fault::{Fault, quote};
use super::list::{ListSource, is_dash, is_times_sign, without_brackets};
use super::moves::{MOST_MOVES, pay_to_expand};
use super::number::{Place, digit_count, looks_like_a_group, read_up_to, to_ascii};
use crate::solver::{Budget, Division, RaceMove, cost};

const EXAMPLE: &str = "write a list such as +1,+3..5,*2 or -1,/2";

pub const DIVISION_NAMES: [&str; 3] = ["down", "up", "exact"];

pub fn read_division(text: &str) -> Result<Division, Fault> {
    let found = DIVISION_NAMES
        .into_iter()
        .zip([Division::Down, Division::Up, Division::Exact])
        .find(|(name, _)| text.trim().eq_ignore_ascii_case(name));
    let advice = "is not a way to divide; use down or up to round, or exact to allow no remainder";
    found.map(|(_, division)| division).ok_or_else(|| Fault::invalid(format!("{} {advice}", quote(text))))
}

/// Reads the moves of a race in the field `name`.
pub fn read_race_moves(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    budget: &mut Budget,
) -> Result<Vec<RaceMove>, Fault> {
    let (mut moves, mut items_read) = (Vec::new(), 0);
    for (text_index, text) in texts.into_iter().enumerate() {
        budget.spend(cost::TEST * text.as_ref().len() as u64)?;
        let (text, mut previous) = (without_brackets(text.as_ref().trim()).map_err(|fault| fault.in_field(name))?, "");
        for item in text.split(|letter| matches!(to_ascii(letter), ',' | ';')) {
            budget.spend(cost::LOOKUP)?;
            let index = if source == ListSource::Array { text_index } else { items_read };
            let read = check_not_thousands(previous, item)
                .and_then(|()| read_item(item.trim(), source.place(), &mut moves, budget));
            read.map_err(|fault| fault.in_field(format!("{name}[{index}]")))?;
            (previous, items_read) = (item, items_read + 1);
        }
    }
    if moves.is_empty() { Err(Fault::invalid(format!("is empty; {EXAMPLE}")).in_field(name)) } else { Ok(moves) }
}

/// Refuses the likes of `+1,000` and `+1..1,500`, whose comma may group digits.
fn check_not_thousands(previous: &str, item: &str) -> Result<(), Fault> {
    let after_range = previous
        .rsplit_once(['.', '-'])
        .is_some_and(|(first, last)| !first.trim().is_empty() && matches!(digit_count(last), Some(1..=3)));
    if !previous.is_empty() && (looks_like_a_group(item) || (after_range && digit_count(item) == Some(3))) {
        let readings =
            "may be a move of its own, or the thousands of the one before; drop the comma, or put a space after it";
        return Err(Fault::invalid(format!("{} {readings}", quote(item))));
    }
    Ok(())
}

fn read_item(item: &str, place: Place, moves: &mut Vec<RaceMove>, budget: &mut Budget) -> Result<(), Fault> {
    let refuse = |why: &str| Fault::invalid(format!("{} {why}; {EXAMPLE}", quote(item)));
    let mut letters = item.chars();
    let (kind, least, amounts): (fn(u32) -> RaceMove, _, _) = match letters.next().map(to_ascii) {
        Some('+') => (RaceMove::Add, 1, letters.as_str()),
        Some(sign) if is_times_sign(sign) => (RaceMove::Multiply, 2, letters.as_str()),
        Some('/' | '÷') => (RaceMove::Divide, 2, letters.as_str()),
        Some(sign) if is_dash(sign) => (RaceMove::Subtract, 1, letters.as_str()),
        _ => (RaceMove::Add, 1, item),
    };
    // After a sign or a space, a dash may subtract.
    let dashed = || amounts.split_once(is_dash).filter(|_| amounts == item && !item.contains(char::is_whitespace));
    let ends = amounts.split_once("..=").or(amounts.split_once("..")).or(amounts.split_once(" to ")).or_else(dashed);
    let mut read = |amount: &str| {
        let amount = amount.trim();
        if !amount.starts_with(|letter| to_ascii(letter).is_ascii_digit()) {
            return Err(refuse("is not a move, which is a sign and then a number or a range with two ends"));
        }
        let is_sign =
            |letter| is_dash(letter) || is_times_sign(letter) || matches!(to_ascii(letter), '+' | '/' | '÷' | ' ');
        read_up_to(amount, least, u32::MAX.into(), place, budget).map_err(|fault| match amount.contains(is_sign) {
            true if fault.stopped_by().is_none() => {
                refuse("is not one move, and a formula is not worked out; put a comma between moves")
            }
            _ => fault.with_note(EXAMPLE),
        })
    };
    let (first, last) = match ends {
        Some((first, last)) => (read(first)?, read(last)?),
        None => read(amounts).map(|amount| (amount, amount))?,
    };
    if first > last {
        return Err(refuse("is a backward range"));
    }
    if moves.len() as u64 + last - first >= MOST_MOVES as u64 {
        return Err(Fault::limit(format!("takes the list past its limit of {MOST_MOVES} moves")));
    }
    pay_to_expand(last - first + 1, budget)?;
    moves.extend((first as u32..=last as u32).map(kind));
    Ok(())
}
