//! JSON taken apart one level at a time. Values stay raw text, so that no number is rounded on the way.

use std::borrow::Cow;
use std::iter;

use encoding_rs::{Encoding, UTF_8};
use serde::de::IgnoredAny;

use crate::solver::text::Fault;
use crate::solver::{Budget, cost};

/// A body as text, without its byte-order mark, the no-break spaces that web pages add, or a final Ctrl-Z.
pub fn decode<'a>(body: &'a [u8], budget: &mut Budget) -> Result<Cow<'a, str>, Fault> {
    budget.spend(cost::TEST * body.len() as u64)?;
    let (encoding, mark) = Encoding::for_bom(body).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark..]);
    let text = text
        .filter(|text| !text.contains('\0'))
        .ok_or_else(|| Fault::invalid("the body is not readable text; send UTF-8, or UTF-16 with a byte-order mark"))?;
    // The parser counts lines by line feeds alone.
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    if text.contains('\u{a0}') || text.trim_end().ends_with('\x1a') || (line_end == '\r' && text.contains('\r')) {
        let plain = |letter| match letter {
            '\u{a0}' => ' ',
            _ if letter == line_end => '\n',
            _ => letter,
        };
        return Ok(text.trim_end().trim_end_matches('\x1a').chars().map(plain).collect());
    }
    Ok(text)
}

/// Whether `body` has JSON after some other text, such as a comment or a Markdown fence.
///
/// A judge's file may have titles too, but there a line of numbers comes before any line that looks like JSON.
pub fn starts_after_other_text(body: &[u8]) -> bool {
    const BYTES_LOOKED_AT: usize = 4096;
    // Leaving out all but visible ASCII and line ends drops the blanks, and makes UTF-16 read as UTF-8 does.
    let is_kept = |byte: &u8| byte.is_ascii_graphic() || b"\r\n".contains(byte);
    let text: String = body.iter().take(BYTES_LOOKED_AT).copied().filter(is_kept).map(char::from).collect();
    let text = text.trim_start();
    let is_json = |rest: &str| {
        let mut letters = rest.chars().filter(|letter| !letter.is_whitespace());
        matches!(
            (letters.next(), letters.next()),
            (Some('['), Some('{' | '"' | ']' | '0'..='9')) | (Some('{'), Some('"'))
        )
    };
    if is_json(text) {
        return false;
    }
    let mut rest = text;
    while !rest.is_empty() && !rest.starts_with(|letter: char| letter.is_ascii_digit()) {
        let (line, later_lines) = rest.split_once(['\r', '\n']).unwrap_or((rest, ""));
        let after_comment = line.split_once("*/").map_or("", |(_, after)| after);
        let after_fence = line.trim_start_matches('`').trim_start_matches("json");
        if is_json(rest) || is_json(after_comment) || is_json(after_fence) {
            return true;
        }
        rest = later_lines.trim_start();
    }
    false
}

/// Refuses `text` unless it is one JSON value, and gives that value without the blanks around it.
pub fn check(text: &str) -> Result<&str, Fault> {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let hint = "names, and values such as \"10^18\" or \"1..9\", need double quotes, and a list has no final comma";
        return Err(Fault::invalid(format!("the body is not JSON ({error}); {hint}")).on_line(error.line() as u64));
    }
    Ok(text.trim_ascii())
}

/// The items of an array that has passed [`check`]. They come one by one, since a list of them could be eight times
/// the size of the body.
pub fn items(array: &str) -> impl Iterator<Item = &str> {
    let mut rest = array[1..array.len() - 1].trim_ascii();
    iter::from_fn(move || (!rest.is_empty()).then(|| take_value(&mut rest)))
}

/// The name and the value of each member of an object that has passed [`check`].
pub fn members(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut names_and_values = items(object);
    iter::from_fn(move || Some((text(names_and_values.next()?), names_and_values.next()?)))
}

/// Removes the first value from `rest`, with the comma or the colon after it. Skipping it with serde would
/// make a batch of small games take a third longer.
#[inline]
fn take_value<'a>(rest: &mut &'a str) -> &'a str {
    let bytes = rest.as_bytes();
    let mut end = 0;
    let mut depth = 0usize;
    while let Some(&byte) = bytes.get(end) {
        match byte {
            // Inside a list, digits and commas share this branch. The processor could not predict which comes next.
            _ if (b','..=b':').contains(&byte) && depth > 0 => {}
            b',' | b':' => break,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'"' => end = closing_quote(bytes, end),
            _ => {}
        }
        end += 1;
    }
    let value = rest[..end].trim_ascii();
    *rest = rest.get(end + 1..).unwrap_or_default();
    value
}

fn closing_quote(bytes: &[u8], opening_quote: usize) -> usize {
    let mut at = opening_quote + 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at
}

/// The text of a string without its quotes, and any other value as it was written.
#[inline]
pub fn text(raw: &str) -> Cow<'_, str> {
    match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => plain.into(),
        Some(_) => serde_json::from_str::<String>(raw).map_or(raw.into(), Cow::Owned),
        None => raw.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// A value whose strings are full of the letters that mean something outside a string.
    fn random_value(random: &mut fastrand::Rng, depth: u32) -> Value {
        let word = |random: &mut fastrand::Rng| -> String {
            (0..random.u8(..4)).filter_map(|_| random.choice(['"', '\\', ',', ':', '[', '}', ' ', 'é', '7'])).collect()
        };
        match random.u8(..if depth == 0 { 3 } else { 6 }) {
            0 => json!(random.i32(..)),
            1 => json!(word(random)),
            2 => Value::Null,
            3 => (0..random.u8(..4)).map(|_| (word(random), random_value(random, depth - 1))).collect(),
            _ => (0..random.u8(..4)).map(|_| random_value(random, depth - 1)).collect(),
        }
    }

    fn put_together(raw: &str) -> Value {
        match raw.as_bytes()[0] {
            b'[' => items(raw).map(put_together).collect(),
            b'{' => members(raw).map(|(name, value)| (name, put_together(value))).collect(),
            b'"' => json!(text(raw)),
            _ => raw.parse().unwrap(),
        }
    }

    #[test]
    fn any_value_comes_apart_into_the_pieces_that_it_was_made_of() {
        let mut random = fastrand::Rng::with_seed(8259);
        for _ in 0..5000 {
            let value = random_value(&mut random, 4);
            for written in [value.to_string(), format!(" {value:#}\r\n")] {
                assert_eq!(put_together(check(&written).unwrap()), value, "{written}");
            }
        }
    }
}
