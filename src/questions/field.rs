//! What a field is. Its kind decides the type of its value, how that is read, and how it is described.

use std::any::Any;
use std::borrow::Cow;
use std::iter;

use serde_json::Value;

use super::json;
use crate::solver::Budget;
use crate::text::{Fault, Origin, has_several_lists};

/// One field of a question.
pub struct Field<K: ?Sized> {
    pub name: &'static str,
    /// Its help, in the OpenAPI document and on the command line.
    pub about: &'static str,
    pub kind: K,
}

impl<K: FieldKind> Field<K> {
    pub const fn new(name: &'static str, kind: K, about: &'static str) -> Self {
        Self { name, about, kind }
    }
}

/// A field of any kind.
pub type AnyField = &'static Field<dyn FieldKind>;

/// A kind of field: how it is read, and what the OpenAPI document and the command line say about it.
pub trait FieldKind: ReadAny + Sync {
    type Value: 'static
    where
        Self: Sized;

    /// Gives `None` if the field was left out and has no default.
    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Self::Value>, Fault>
    where
        Self: Sized;

    /// Its JSON schema, in a JSON object or in a query.
    fn schema(&self, origin: Origin) -> Value;

    /// What stands for its value in a command's help. A switch has no value.
    fn placeholder(&self) -> Option<&'static str>;

    fn is_required(&self) -> bool {
        true
    }

    /// Whether its value is one number.
    fn is_number(&self) -> bool {
        matches!(self.placeholder(), Some("NUMBER" | "COUNT"))
    }

    /// A list may be given in several parts, by repeating its name in a query or as a flag.
    fn is_list(&self) -> bool {
        false
    }
}

/// Reads a field without knowing the type of its value. Every kind of field can.
pub trait ReadAny {
    fn read_any(&self, given: Given<'_>, budget: &mut Budget) -> Result<Box<dyn Any>, Fault>;
}

impl<K: FieldKind> ReadAny for K {
    fn read_any(&self, given: Given<'_>, budget: &mut Budget) -> Result<Box<dyn Any>, Fault> {
        Ok(Box::new(self.read(given, budget)?))
    }
}

/// A field that a batch's query gives to all of its items.
pub struct SharedValue {
    pub name: &'static str,
    pub value: Box<dyn Any>,
    /// See [`Given::has_several_lists`].
    pub has_several_lists: bool,
}

/// A field's name, and its value as it was written: raw JSON, or else plain text.
pub type Written<'a> = (&'static str, Cow<'a, str>);

/// What one request gives for one field, which may be nothing.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub name: &'static str,
    pub origin: Origin,
    pub shared: &'a [SharedValue],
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

    /// The value that a batch's query gives for this field. There the field is of the same kind, but `Optional`.
    pub fn shared<T: 'static>(self) -> Option<&'a T> {
        let value = &self.shared.iter().find(|shared| shared.name == self.name)?.value;
        value.downcast_ref::<Option<Option<T>>>().expect("the query's field is of the same kind").as_ref()?.as_ref()
    }

    /// Whether it is like `1..3;1..5`, here or in its batch's query.
    pub fn has_several_lists(self) -> bool {
        (self.origin() != Origin::Array && self.texts().any(|text| has_several_lists(&text)))
            || self.shared.iter().any(|shared| shared.name == self.name && shared.has_several_lists)
    }

    /// Where its texts were written.
    pub fn origin(self) -> Origin {
        let is_array = self.origin == Origin::Json && self.parts().any(|part| part.starts_with('['));
        if is_array { Origin::Array } else { self.origin }
    }

    /// The texts of a list: the items of a JSON array, or else each value that was written.
    pub fn texts(self) -> impl Iterator<Item = Cow<'a, str>> {
        let array = self.parts().next().filter(|_| self.origin() == Origin::Array);
        let (mut items, mut parts) = (array.map(json::items), self.parts());
        iter::from_fn(move || match &mut items {
            Some(items) => items.next().map(json::text),
            None => parts.next().map(|part| if self.origin == Origin::Json { json::text(part) } else { part.into() }),
        })
    }

    /// Reads the field's one value, and names the field in any fault. One that is left out takes its batch's value.
    pub fn single<T: Clone + 'static>(
        self,
        read: impl FnOnce(&str, Origin) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let Some(part) = self.parts().next() else { return Ok(self.shared().cloned()) };
        let text = if self.origin == Origin::Json { json::text(part) } else { part.into() };
        read(&text, self.origin()).map(Some).map_err(|fault| fault.in_field(self.name))
    }
}
