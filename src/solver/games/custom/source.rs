//! The text of one field of the rules, and messages that name a place in it.

use std::sync::Arc;

use crate::solver::message::message;
use crate::solver::{Error, Message};

/// The most bytes of one field. It also keeps every index of a program within 16 bits.
pub const LONGEST_FIELD: usize = 4096;

/// A message shows this many characters from the place of a fault on.
const SHOWN_CHARACTERS: usize = 16;

/// The offset of a byte in a field.
pub type Place = u16;

/// One field of the rules, as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    field: &'static str,
    text: Arc<str>,
}

impl Source {
    pub fn new(field: &'static str, text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST_FIELD {
            return Err(Error::over_limit(field, format!("is too long; the limit is {LONGEST_FIELD} bytes")));
        }
        Ok(Self { field, text: text.into() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn fault(&self, place: Place, why: impl Into<Message>) -> Error {
        Error::invalid_field(self.field, self.at(place, why))
    }

    pub fn over_limit(&self, place: Place, why: &str) -> Error {
        Error::over_limit(self.field, self.at(place, why))
    }

    /// The refusal of a proof, because the piece at `place` needs a constant where a number may be of any size.
    pub fn not_linear(&self, place: Place) -> Error {
        let why = "this is not linear in the pile, so no rule can be proved for every size";
        Error::unsupported(format!("{}: {}", self.field, self.at(place, why)))
    }

    /// Programs mark the place by the words `at character N`, so those must stay as they are.
    fn at(&self, place: Place, why: impl Into<Message>) -> Message {
        let (before, rest) = self.text.split_at(place.into());
        let shown: String = rest.chars().take(SHOWN_CHARACTERS).collect();
        let more = if shown.len() < rest.len() { "…" } else { "" };
        let shown = if rest.is_empty() { "the end".into() } else { format!("'{}{more}'", shown.escape_debug()) };
        message!(format!("at character {} ({shown}): ", before.chars().count() + 1), why)
    }
}
