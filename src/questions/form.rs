//! The fields that one request gives, gathered the same way from a query, a JSON object and flags.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::field::{AnyField, FieldOf, Given, Kind, SharedValue, Written};
use super::json;
use crate::solver::message::{Part, flag_name, message};
use crate::solver::text::{COMMAS, Fault, Origin, is_grouped, one_number_or_several, quote, shorten};
use crate::solver::{Budget, Message, cost};

/// The fields that a question takes.
pub struct Form<'a> {
    pub fields: &'a [AnyField],
    /// A whole question, as a JSON object.
    pub example: &'static str,
}

impl Form<'_> {
    /// The example, as it is written in `origin`.
    pub fn example_in(&self, origin: Origin) -> String {
        let members: Map<String, Value> = serde_json::from_str(self.example).expect("an example is a JSON object");
        let fields = members.iter().map(|(name, value)| (name, value.to_string().replace(['"', '[', ']'], "")));
        let flag = |(name, value): (&String, String)| format!("--{} {value}", flag_name(name));
        match origin {
            Origin::Json | Origin::Array => self.example.to_owned(),
            Origin::Query => fields
                .map(|(name, value)| format!("{name}={}", value.replace('%', "%25")))
                .collect::<Vec<_>>()
                .join("&"),
            Origin::Text => fields.map(flag).collect::<Vec<_>>().join(" ").replace(" true", ""),
        }
    }
}

/// The ways in which a request gives its fields.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Query(&'a str),
    /// The text of a body.
    Json(&'a str),
    /// The name and the value of each.
    Flags(&'a [(&'a str, &'a str)]),
}

/// The fields of one question, not yet read. All are known to its form, and only lists are repeated.
pub struct Fields<'a> {
    form: &'a Form<'a>,
    pub origin: Origin,
    shared: &'a [SharedValue],
    written: Vec<Written<'a>>,
}

impl<'a> Fields<'a> {
    pub fn new(form: &'a Form<'a>, input: Input<'a>, budget: &mut Budget) -> Result<Self, Fault> {
        match input {
            Input::Query(query) => {
                budget.spend(cost::TEST * query.len() as u64)?;
                Self::of(form, Origin::Query, &[], form_urlencoded::parse(query.as_bytes()))
            }
            Input::Flags(flags) => Self::of(form, Origin::Text, &[], flags.iter().copied()),
            // What is not even meant as an object is better shown an example than a syntax error.
            Input::Json(body) if !body.trim_start().starts_with('{') => Self::from_json(form, body.trim(), &[]),
            Input::Json(body) => Self::from_json(form, json::check(body)?, &[]),
        }
    }

    /// If `value` is an object, it must have passed [`json::check`].
    pub fn from_json(form: &'a Form<'a>, value: &'a str, shared: &'a [SharedValue]) -> Result<Self, Fault> {
        if !value.starts_with('{') {
            let found = if value.is_empty() { "nothing".into() } else { quote(value) };
            return Err(Fault::invalid(format!("expected a JSON object such as {}, but found {found}", form.example)));
        }
        Self::of(form, Origin::Json, shared, json::members(value))
    }

    /// A batch's item that is only a JSON value, which stands for the form's first field.
    pub fn from_bare_value(form: &'a Form<'a>, value: &'a str, shared: &'a [SharedValue]) -> Self {
        Self { form, origin: Origin::Json, shared, written: vec![(form.fields[0].name, value.into())] }
    }

    fn of(
        form: &'a Form<'a>,
        origin: Origin,
        shared: &'a [SharedValue],
        names_and_values: impl Iterator<Item = (impl AsRef<str>, impl Into<Cow<'a, str>>)>,
    ) -> Result<Self, Fault> {
        let mut fields = Self { form, origin, shared, written: Vec::with_capacity(form.fields.len()) };
        for (name, value) in names_and_values {
            fields.add(name.as_ref(), value.into())?;
        }
        if origin == Origin::Json {
            fields.written.retain(|(_, value)| value != "null");
        }
        fields.without_doubtful_lists()
    }

    fn add(&mut self, name: &str, value: Cow<'a, str>) -> Result<(), Fault> {
        let Some(field) = self.form.fields.iter().find(|field| field.name == name) else {
            let names: Vec<&str> = self.form.fields.iter().map(|field| field.name).collect();
            let fault = Fault::invalid(format!("unknown field; this route takes {}", names.join(", ")));
            return Err(fault.in_field(shorten(name)));
        };
        let may_repeat = self.origin != Origin::Json && field.kind.is_list();
        if !may_repeat && self.given(field.name).is_present() {
            return Err(Fault::invalid("given twice; give it once").in_field(name));
        }
        self.written.push((field.name, value));
        Ok(())
    }

    /// A list such as `1,500` is two items, unless another field shows that this writer's commas mark thousands.
    fn without_doubtful_lists(self) -> Result<Self, Fault> {
        let grouped_text = |field: &AnyField| self.given(field.name).texts().find(|text| is_grouped(text.trim()));
        let is_grouped_number = |field: &&AnyField| {
            matches!(field.kind, Kind::Number | Kind::Count { .. })
                && self.given(field.name).parts().any(|part| part.contains(COMMAS))
                && grouped_text(field).is_some()
        };
        let Some(number) = self.form.fields.iter().find(is_grouped_number) else { return Ok(self) };
        for list in self.form.fields.iter().filter(|field| field.kind.is_list()) {
            if let Some(text) = grouped_text(list) {
                let note = message!(Part::Field(number.name), " has commas that mark thousands");
                return Err(one_number_or_several(text.trim(), &COMMAS).with_note(note).in_field(list.name));
            }
        }
        Ok(self)
    }

    /// Refuses `moves` such as `1..3;1..5`, which beside several piles may be meant for each in turn.
    pub fn refuse_moves_for_each_pile(&self, budget: &mut Budget) -> Result<(), Fault> {
        if !self.given("moves").has_several_lists(budget)? {
            return Ok(());
        }
        let rules = if self.form.fields.iter().any(|field| field.name == "target") {
            "names 'a, b' and moves '(a+1,b), (a*2,b), (a,b+1), (a,b*3)' that end when 'a+b >= 30'"
        } else {
            "names 'n, most', moves '(n-k, most) for k in 1..most' and piles '(10,3),(7,5)'"
        };
        let readings =
            "may be one list for all piles, or a list for each; for one list, write commas for its semicolons";
        let why = message!(readings, ", and for a list each, use ", Part::GameType("Custom"), ", with ", rules);
        Err(Fault::invalid(why).in_field("moves"))
    }

    /// What was written for the field `name`, not yet read.
    pub fn given(&self, name: &'static str) -> Given<'_> {
        Given { name, origin: self.origin, shared: self.shared, all: &self.written }
    }

    /// The value of `field`, unless it was left out.
    pub fn get<T: Clone + 'static>(&self, field: &FieldOf<T>, budget: &mut Budget) -> Result<Option<T>, Fault> {
        field.reader.read(self.given(field.name), budget)
    }

    pub fn require<T: Clone + 'static>(&self, field: &FieldOf<T>, budget: &mut Budget) -> Result<T, Fault> {
        self.get(field, budget)?.ok_or_else(|| self.missing(field.name, ""))
    }

    /// A switch is off unless given.
    pub fn is_on(&self, switch: &FieldOf<bool>, budget: &mut Budget) -> Result<bool, Fault> {
        Ok(self.get(switch, budget)? == Some(true))
    }

    /// The refusal of a question that lacks the field `name`. `also` goes on from the word "missing".
    pub fn missing(&self, name: &str, also: impl Into<Message>) -> Fault {
        let example = self.form.example_in(self.origin);
        let advice = if example.is_empty() { String::new() } else { format!("; a whole question is {example}") };
        Fault::invalid(message!("missing", also, advice)).in_field(name)
    }
}
