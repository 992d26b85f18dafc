//! JSON taken apart one level at a time. Values stay raw text, so that no number is rounded on the way.

use std::borrow::Cow;
use std::fmt;

use encoding_rs::{Encoding, UTF_8};
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::solver::Budget;
use crate::text::Fault;

/// A body as text, without its byte-order mark, the no-break spaces that web pages add, or a final Ctrl-Z.
pub fn decode<'a>(body: &'a [u8], budget: &mut Budget) -> Result<Cow<'a, str>, Fault> {
    budget.spend(10 * body.len() as u64)?;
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

/// The first `most` members of an object, and one more if there is one.
pub fn members(object: &str, most: usize) -> Result<Vec<(&str, &str)>, Fault> {
    let mut found = Vec::new();
    let mut parser = serde_json::Deserializer::from_str(object);
    match parser.deserialize_any(Collect { found: &mut found, most }).and_then(|()| parser.end()) {
        Err(error) if found.len() <= most => {
            let hint = "names, and numbers such as \"10^18\", need double quotes, and a list has no final comma";
            Err(Fault::invalid(format!("the body is not JSON ({error}); {hint}")).on_line(error.line() as u64))
        }
        _ => Ok(found),
    }
}

/// The first `most` items of an array, and one more if there is one.
pub fn items(array: &str, most: usize) -> Result<Vec<&str>, Fault> {
    Ok(members(array, most)?.into_iter().map(|(_, item)| item).collect())
}

/// The text of a string without its quotes, and any other value as it was written.
pub fn text(raw: &str) -> Cow<'_, str> {
    match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => plain.into(),
        Some(_) => serde_json::from_str::<String>(raw).map_or(raw.into(), Cow::Owned),
        None => raw.into(),
    }
}

/// Stops with an error after `most` + 1 values, so that a long list costs no memory.
struct Collect<'a, 'de> {
    found: &'a mut Vec<(&'de str, &'de str)>,
    most: usize,
}

impl<'de> Collect<'_, 'de> {
    fn push<E: Error>(&mut self, name: &'de str, value: &'de RawValue) -> Result<(), E> {
        self.found.push((name, value.get()));
        if self.found.len() > self.most { Err(E::custom("too many")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for Collect<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some((name, value)) = map.next_entry::<&RawValue, _>()? {
            self.push(name.get(), value)?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<(), A::Error> {
        while let Some(value) = seq.next_element()? {
            self.push("", value)?;
        }
        Ok(())
    }
}
