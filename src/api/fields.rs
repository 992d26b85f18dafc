//! The fields of a question, read the same way from a query and from a JSON object.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::json;
use super::limits::{LARGEST_COUNT, MOST_PILES};
use crate::solver::{Budget, MoveSet, Natural, Rule};
use crate::text::{self, COMMAS, Fault, MOST_MOVES, Place, quote, shorten};

/// One field of a route. Both the reader and the OpenAPI document follow it.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
    pub about: &'static str,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// A number from this one up to the digit limit.
    Size(u64),
    Piles,
    /// A list of moves, from this one up.
    Moves(u64),
    Count,
    Rule(&'static [Rule]),
    Flag,
}

impl Field {
    pub const fn required(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { name, shape, is_required: true, about }
    }

    pub const fn optional(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { name, shape, is_required: false, about }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::Piles | Shape::Moves(_))
    }

    fn least(&self) -> u64 {
        if let Shape::Size(least) | Shape::Moves(least) = self.shape { least } else { 0 }
    }
}

/// What a route accepts.
pub struct Form {
    pub fields: &'static [Field],
    /// A whole question, as a query and as JSON.
    pub example_query: &'static str,
    pub example_json: &'static str,
}

enum Given<'a> {
    Json(&'a RawValue),
    Query(Cow<'a, str>),
}

/// The fields that one question gives. All are known to its form, and only a query's lists are repeated.
pub struct Fields<'a> {
    form: &'a Form,
    given: Vec<(&'static str, Given<'a>)>,
    example: &'static str,
    /// The rule of the batch that the question is in.
    default_rule: Option<Rule>,
}

impl<'a> Fields<'a> {
    pub fn from_query(form: &'a Form, query: &'a str, budget: &mut Budget) -> Result<Self, Fault> {
        budget.spend(10 * query.len() as u64)?;
        let mut fields = Self { form, given: Vec::new(), example: form.example_query, default_rule: None };
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            fields.add(&name, Given::Query(value))?;
        }
        Ok(fields)
    }

    pub fn from_json(form: &'a Form, text: &'a str, default_rule: Option<Rule>) -> Result<Self, Fault> {
        if !text.trim_start().starts_with('{') {
            let found = if text.trim().is_empty() { "nothing".into() } else { quote(text.trim()) };
            return Err(Fault::invalid(format!(
                "expected a JSON object such as {}, but found {found}",
                form.example_json
            )));
        }
        let mut fields = Self { form, given: Vec::new(), example: form.example_json, default_rule };
        for (name, value) in json::members(text, form.fields.len())? {
            fields.add(&name.unwrap_or_default(), Given::Json(value))?;
        }
        fields.given.retain(|(_, given)| !matches!(given, Given::Json(value) if value.get() == "null"));
        Ok(fields)
    }

    /// A question that gives only its form's first field, by its value alone.
    pub fn from_value(form: &'a Form, value: &'a RawValue, default_rule: Option<Rule>) -> Self {
        Self { form, given: vec![(form.fields[0].name, Given::Json(value))], example: form.example_json, default_rule }
    }

    fn add(&mut self, name: &str, given: Given<'a>) -> Result<(), Fault> {
        let Some(field) = self.form.fields.iter().find(|field| field.name == name) else {
            let names: Vec<&str> = self.form.fields.iter().map(|field| field.name).collect();
            return Err(
                Fault::invalid(format!("unknown field; this route takes {}", names.join(", "))).in_field(shorten(name))
            );
        };
        let may_repeat = field.is_list() && matches!(given, Given::Query(_));
        if !may_repeat && self.values(field).next().is_some() {
            return Err(Fault::invalid("given twice; give it once").in_field(name));
        }
        self.given.push((field.name, given));
        Ok(())
    }

    fn values(&self, field: &Field) -> impl Iterator<Item = &Given<'a>> {
        self.given.iter().filter(move |(name, _)| *name == field.name).map(|(_, given)| given)
    }

    /// The value of a field that the form requires.
    pub fn required<T>(&self, field: &Field, value: Option<T>) -> Result<T, Fault> {
        value.ok_or_else(|| {
            Fault::invalid(format!("missing; a whole question is {}", self.example)).in_field(field.name)
        })
    }

    fn single<T>(&self, field: &Field, read: impl FnOnce(&str, Place) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        let value = self.values(field).next().map(|given| match given {
            Given::Json(value) => read(&json::text(value), Place::Text),
            Given::Query(text) => read(text, Place::Query),
        });
        value.transpose().map_err(|fault| fault.in_field(field.name))
    }

    fn list<T>(
        &self,
        field: &Field,
        most: usize,
        mut read: impl FnMut(&str, Place) -> Result<T, Fault>,
    ) -> Result<Option<Vec<T>>, Fault> {
        let refuse = |fault: Fault| Err(fault.in_field(field.name));
        let (mut items, mut place) = (Vec::<Cow<str>>::new(), None);
        for given in self.values(field) {
            match given {
                Given::Json(list) if list.get().starts_with('[') => {
                    items.extend(json::items(list.get(), most)?.into_iter().map(json::text));
                    place = Some(Place::Text);
                }
                Given::Json(other) => {
                    return refuse(Fault::invalid(format!(
                        "{} is not a list; write one such as [2,3]",
                        quote(other.get())
                    )));
                }
                Given::Query(list) => {
                    items.extend(list.split(COMMAS).filter(|_| !list.is_empty()).map(Cow::from));
                    place = Some(Place::Query);
                }
            }
        }
        let Some(place) = place else { return Ok(None) };
        if items.is_empty() {
            return refuse(Fault::invalid(format!("is empty; a whole question is {}", self.example)));
        }
        if items.len() > most {
            return refuse(Fault::limit(format!("has too many items; the limit is {most}")));
        }
        let values = items.iter().enumerate().map(|(index, item)| {
            let value = match doubt(item, index, place) {
                Some(doubt) => Err(Fault::invalid(format!("{} {doubt}", quote(item)))),
                None => read(item, place),
            };
            value.map_err(|fault| fault.in_field(format!("{}[{index}]", field.name)))
        });
        values.collect::<Result<_, _>>().map(Some)
    }

    pub fn size(&self, field: &Field, budget: &mut Budget) -> Result<Option<Natural>, Fault> {
        self.single(field, |text, place| text::read_at_least(text, field.least(), place, budget))
    }

    pub fn count(&self, field: &Field, budget: &mut Budget) -> Result<Option<usize>, Fault> {
        self.single(field, |text, place| Ok(text::read_up_to(text, 0, LARGEST_COUNT, place, budget)? as usize))
    }

    pub fn rule(&self, field: &Field) -> Result<Option<Rule>, Fault> {
        let rules = if let Shape::Rule(rules) = field.shape { rules } else { &[] };
        Ok(self.single(field, |text, _| text::read_rule(text, rules))?.or(self.default_rule))
    }

    pub fn flag(&self, field: &Field) -> Result<bool, Fault> {
        let flag = self.single(field, |text, _| match text.trim() {
            word if word.eq_ignore_ascii_case("true") || word == "1" => Ok(true),
            word if word.eq_ignore_ascii_case("false") || word == "0" => Ok(false),
            _ => Err(Fault::invalid(format!("{} is neither true nor false", quote(text)))),
        });
        Ok(flag?.unwrap_or(false))
    }

    pub fn moves(&self, field: &Field, budget: &mut Budget) -> Result<Option<MoveSet>, Fault> {
        let moves = self.list(field, MOST_MOVES, |text, place| {
            budget.spend(100)?;
            text::read_move(text, field.least(), place, budget)
        });
        Ok(moves?.map(MoveSet::new).transpose()?)
    }

    /// A short list can expand to 40 MiB, so the piles count against the memory limit.
    pub fn piles(&self, field: &Field, budget: &mut Budget) -> Result<Option<Vec<Natural>>, Fault> {
        self.list(field, MOST_PILES, |text, place| {
            let pile = text::read_number(text, place, budget)?;
            budget.hold(100 + size_of_val(pile.0.as_words()))?;
            Ok(pile)
        })
    }
}

/// In a list, a comma may separate items or group thousands.
fn doubt(item: &str, index: usize, place: Place) -> Option<&'static str> {
    if item.contains(COMMAS) && !item.starts_with(['[', '{']) {
        Some("may be one item or several; drop its commas, or make each number an item")
    } else if place == Place::Query && index > 0 && text::looks_like_a_group(item.trim()) {
        Some("may be an item of its own, or the thousands of the one before; drop its leading zero, or the comma")
    } else {
        None
    }
}
