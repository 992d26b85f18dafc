//! What a field is. Its kind decides the type of its value, how that is read, and how it is described.

use std::borrow::Cow;
use std::iter;

use serde_json::Value;

use super::json;
use crate::solver::{Budget, MoveSet, Moves, Rule};
use crate::text::{Fault, ListSource, Place};

/// One field of a question.
pub struct Field<K: ?Sized> {
    pub name: &'static str,
    /// Its help, in the OpenAPI document and on the command line.
    pub about: &'static str,
    pub kind: K,
}

impl<K: Kind> Field<K> {
    pub const fn new(name: &'static str, kind: K, about: &'static str) -> Self {
        Self { name, about, kind }
    }
}

/// A field of any kind, which can be described but not read.
pub type AnyField = &'static Field<dyn Describe>;

/// What the OpenAPI document and the command line need to know about a kind of field.
pub trait Describe: Sync {
    /// Its JSON schema, in a JSON object or in a query.
    fn schema(&self, source: Source) -> Value;

    /// What stands for its value in a command's help. A switch has no value.
    fn placeholder(&self) -> Option<&'static str>;

    fn is_required(&self) -> bool {
        true
    }

    /// A list may be given in several parts, by repeating its name in a query or as a flag.
    fn is_list(&self) -> bool {
        false
    }
}

/// A kind of field, and its reader.
pub trait Kind: Describe {
    type Value;

    /// Gives `None` if the field was left out and has no default.
    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Self::Value>, Fault>;
}

/// Where a question's fields were written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Query,
    Json,
    Flags,
}

impl Source {
    pub fn place(self) -> Place {
        if self == Self::Query { Place::Query } else { Place::Text }
    }

    /// How a list is read when it is written here as text, and not as a JSON array.
    pub fn list_source(self) -> ListSource {
        if self == Self::Query { ListSource::Query } else { ListSource::Text }
    }
}

/// What a batch's query gives to all of its games.
#[derive(Default)]
pub struct Shared {
    pub rule: Option<Rule>,
    pub moves: Option<Moves>,
    pub multipliers: Option<MoveSet>,
}

/// A field's name, and its value as it was written: raw JSON, or else plain text.
pub type Written<'a> = (&'static str, Cow<'a, str>);

/// What one request gives for one field, which may be nothing.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub name: &'static str,
    pub source: Source,
    pub shared: &'a Shared,
    /// All fields of the request.
    pub all: &'a [Written<'a>],
}

impl<'a> Given<'a> {
    /// Each value written for the field. Only a list can have more than one.
    pub fn parts(self) -> impl Iterator<Item = &'a str> {
        self.all.iter().filter(move |(name, _)| *name == self.name).map(|(_, part)| &**part)
    }

    pub fn is_present(self) -> bool {
        self.parts().next().is_some()
    }

    /// The texts of a list and where they were written, as the list readers take them. `None` if it was left out.
    pub fn list(self) -> Option<(impl Iterator<Item = Cow<'a, str>>, ListSource)> {
        let (first, is_json) = (self.parts().next()?, self.source == Source::Json);
        let is_array = is_json && first.starts_with('[');
        let (mut items, mut parts) = (is_array.then(|| json::items(first)), self.parts());
        let texts = iter::from_fn(move || match &mut items {
            Some(items) => items.next().map(json::text),
            None => parts.next().map(|part| if is_json { json::text(part) } else { part.into() }),
        });
        Some((texts, if is_array { ListSource::Array } else { self.source.list_source() }))
    }

    /// Reads the field's one value from its text, and names the field in any fault.
    pub fn single<T>(self, read: impl FnOnce(&str, Place) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        let Some(part) = self.parts().next() else { return Ok(None) };
        let text = if self.source == Source::Json { json::text(part) } else { part.into() };
        read(&text, self.source.place()).map(Some).map_err(|fault| fault.in_field(self.name))
    }
}
