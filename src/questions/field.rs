//! What a field is: its name, how it is described, and how its value is read.

use std::any::Any;
use std::borrow::Cow;
use std::iter;

use serde_json::{Value, json};

use super::json;
use crate::solver::text::{Fault, Origin, has_several_lists, quote, read_at_least, read_up_to};
use crate::solver::{Budget, Natural, Reason};

/// One field of a question. It may be left out, unless it is made [`required`](Self::required).
pub struct Field<Read: ?Sized> {
    pub name: &'static str,
    /// Its help, in the OpenAPI document and on the command line.
    pub about: &'static str,
    pub kind: Kind,
    pub is_required: bool,
    pub reader: Read,
}

/// A field whose value is a `T`.
pub type FieldOf<T> = Field<Reader<T>>;

/// A field whose value has any type.
pub type AnyField = &'static Field<dyn ReadAny>;

/// What the OpenAPI document and the command line say about a field's value.
#[derive(Clone, Copy)]
pub enum Kind {
    Number,
    /// How many of something to give.
    Count {
        most: usize,
    },
    Switch,
    /// Text. The first part stands for it in a command's help. The second has all the words that it may be, or is empty.
    Phrase(&'static str, &'static [&'static str]),
    /// It may be given in several parts, by repeating its name in a query or as a flag.
    List {
        item_schema: &'static str,
        least: usize,
        most: usize,
    },
}

impl Kind {
    /// The JSON schema, in a JSON object or in a query.
    pub fn schema(self, origin: Origin) -> Value {
        // In a query everything is a string.
        let named = |name| match origin {
            Origin::Json => json!({"$ref": format!("#/components/schemas/{name}")}),
            _ => json!({"type": "string"}),
        };
        match self {
            Self::Number => named("Size"),
            Self::Count { most } => json!({"type": "integer", "minimum": 0, "maximum": most}),
            Self::Switch => json!({"type": "boolean"}),
            Self::Phrase(_, []) => json!({"type": "string"}),
            Self::Phrase(_, words) => json!({"type": "string", "enum": words}),
            // A client leaves an empty array out of a query, where that cannot be told from forgetting the field.
            Self::List { item_schema, least: 0, most } if origin == Origin::Query => json!({
                "type": "array", "items": named(item_schema), "minItems": 1, "maxItems": most,
                "description": "For no items, send one empty string.",
            }),
            Self::List { item_schema, least, most } => {
                json!({"type": "array", "items": named(item_schema), "minItems": least, "maxItems": most})
            }
        }
    }

    /// What stands for the value in a command's help. A switch has no value.
    pub fn placeholder(self) -> Option<&'static str> {
        match self {
            Self::Number => Some("NUMBER"),
            Self::Count { .. } => Some("COUNT"),
            Self::Switch => None,
            Self::Phrase(placeholder, _) => Some(placeholder),
            Self::List { .. } => Some("LIST"),
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List { .. })
    }
}

type ReadList<T> = fn(Given<'_>, &mut Budget) -> Result<T, Fault>;

pub enum Reader<T> {
    Single(fn(&str, Origin, &mut Budget) -> Result<T, Fault>),
    /// A list that an item of a batch uses in place of the query's.
    List(ReadList<T>),
    /// A list to which that of the batch's query is added, by the second function.
    JoinedList(ReadList<T>, fn(T, &T, &mut Budget) -> Result<T, Fault>),
}

impl<T: Clone + 'static> Reader<T> {
    /// The value that was written, or else that of the batch's query.
    pub fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<T>, Fault> {
        let Some(part) = given.parts().next() else { return Ok(given.shared().cloned()) };
        let value = match (self, given.shared()) {
            (Self::Single(read), _) => {
                let text = if given.origin == Origin::Json { json::text(part) } else { part.into() };
                read(&text, given.origin(), budget).map_err(|fault| fault.in_field(given.name))
            }
            (Self::JoinedList(read, join), Some(shared)) => join(read(given, budget)?, shared, budget),
            (Self::List(read) | Self::JoinedList(read, _), _) => read(given, budget),
        };
        value.map(Some)
    }
}

/// Reads a field without knowing the type of its value.
pub trait ReadAny: Sync {
    fn read_any(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Box<dyn Any>>, Fault>;
}

impl<T: Clone + 'static> ReadAny for Reader<T> {
    fn read_any(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Box<dyn Any>>, Fault> {
        Ok(self.read(given, budget)?.map(|value| Box::new(value) as _))
    }
}

impl<T> FieldOf<T> {
    pub const fn new(name: &'static str, kind: Kind, reader: Reader<T>, about: &'static str) -> Self {
        Self { name, about, kind, is_required: false, reader }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// The same field with other help, and not required.
    pub const fn described(self, about: &'static str) -> Self {
        Self { about, is_required: false, ..self }
    }
}

/// A number from `LEAST` up to the limit on digits.
pub const fn number<const LEAST: u64>(name: &'static str, about: &'static str) -> FieldOf<Natural> {
    Field::new(
        name,
        Kind::Number,
        Reader::Single(|text, origin, budget| read_at_least(text, LEAST, origin, budget)),
        about,
    )
}

/// How many of something to give, from 0 to `MOST`.
pub const fn count<const MOST: usize>(name: &'static str, about: &'static str) -> FieldOf<usize> {
    let reader = Reader::Single(|text, origin, budget| Ok(read_up_to(text, 0, MOST as u64, origin, budget)? as usize));
    Field::new(name, Kind::Count { most: MOST }, reader, about)
}

pub const fn switch(name: &'static str, about: &'static str) -> FieldOf<bool> {
    let reader = Reader::Single(|text, _, _| match text.trim() {
        word if word.eq_ignore_ascii_case("true") || word == "1" => Ok(true),
        word if word.eq_ignore_ascii_case("false") || word == "0" => Ok(false),
        _ => Err(Fault::invalid(format!("{} is neither true nor false; write one of those", quote(text)))),
    });
    Field::new(name, Kind::Switch, reader, about)
}

/// Text that some other reader will make sense of.
pub const fn free_text(name: &'static str, about: &'static str) -> FieldOf<String> {
    Field::new(name, Kind::Phrase("TEXT", &[]), Reader::Single(|text, _, _| Ok(text.to_owned())), about)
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

    /// The value that a batch's query gives for this field.
    fn shared<T: 'static>(self) -> Option<&'a T> {
        let shared = self.shared.iter().find(|shared| shared.name == self.name)?;
        Some(shared.value.downcast_ref().expect("the query's field has the same type"))
    }

    /// Whether it is like `1..3;1..5`, here or in its batch's query.
    pub fn has_several_lists(self, budget: &mut Budget) -> Result<bool, Reason> {
        if self.origin() != Origin::Array {
            for text in self.texts() {
                if has_several_lists(&text, budget)? {
                    return Ok(true);
                }
            }
        }
        Ok(self.shared.iter().any(|shared| shared.name == self.name && shared.has_several_lists))
    }

    /// Where its texts were written.
    pub fn origin(self) -> Origin {
        let is_array = self.origin == Origin::Json && self.parts().any(|part| part.starts_with('['));
        if is_array { Origin::Array } else { self.origin }
    }

    /// The texts of a list: the items of a JSON array, or else each value that was written.
    pub fn texts(self) -> impl Iterator<Item = Cow<'a, str>> {
        let array = if self.origin() == Origin::Array { self.parts().next() } else { None };
        let mut items = array.map(json::items);
        let mut parts = self.parts();
        iter::from_fn(move || match &mut items {
            Some(items) => items.next().map(json::text),
            None => parts.next().map(|part| if self.origin == Origin::Json { json::text(part) } else { part.into() }),
        })
    }
}
