//! The fields that one request gives, gathered the same way from a query, a JSON object and flags.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::field::{AnyField, Field, FieldKind, Given, SharedValue, Written};
use super::json;
use crate::solver::{Budget, cost};
use crate::text::{COMMAS, Fault, Origin, is_grouped, one_number_or_several, quote, shorten};

/// The fields that a question takes.
pub struct Form<'a> {
    pub fields: &'a [AnyField],
    /// A whole question, as a JSON object.
    pub example: &'static str,
}

impl Form<'_> {
    /// The example, as it is written in `source`.
    pub fn example_in(&self, origin: Origin) -> String {
        let members: Map<String, Value> = serde_json::from_str(self.example).expect("an example is a JSON object");
        let fields = members.iter().map(|(name, value)| (name, value.to_string().replace(['"', '[', ']'], "")));
        let flag = |(name, value): (&String, String)| format!("--{} {value}", name.replace('_', "-"));
        match origin {
            Origin::Json | Origin::Array => self.example.to_owned(),
            Origin::Query => fields.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&"),
            Origin::Text => fields.map(flag).collect::<Vec<_>>().join(" ").replace(" true", ""),
        }
    }
}

/// The fields of one question, not yet read. All are known to its form, and only lists are repeated.
pub struct Fields<'a> {
    form: &'a Form<'a>,
    pub origin: Origin,
    shared: &'a [SharedValue],
    written: Vec<Written<'a>>,
}

impl<'a> Fields<'a> {
    fn none(form: &'a Form<'a>, origin: Origin, shared: &'a [SharedValue]) -> Self {
        Self { form, origin, shared, written: Vec::with_capacity(form.fields.len()) }
    }

    pub fn from_query(form: &'a Form<'a>, query: &'a str, budget: &mut Budget) -> Result<Self, Fault> {
        budget.spend(cost::TEST * query.len() as u64)?;
        let mut fields = Self::none(form, Origin::Query, &[]);
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, value)| fields.add(&name, value))?;
        fields.without_doubtful_lists()
    }

    /// Each flag is a field's name and its value.
    pub fn from_flags(form: &'a Form<'a>, flags: &[(&str, &'a str)]) -> Result<Self, Fault> {
        let mut fields = Self::none(form, Origin::Text, &[]);
        flags.iter().try_for_each(|&(name, value)| fields.add(name, value.into()))?;
        fields.without_doubtful_lists()
    }

    pub fn from_body(form: &'a Form<'a>, body: &'a str) -> Result<Self, Fault> {
        // What is not even meant as an object is better shown an example than a syntax error.
        let value = if body.trim_start().starts_with('{') { json::check(body)? } else { body.trim() };
        Self::from_json(form, value, &[])
    }

    /// If `value` is an object, it must have passed [`json::check`].
    pub fn from_json(form: &'a Form<'a>, value: &'a str, shared: &'a [SharedValue]) -> Result<Self, Fault> {
        if !value.starts_with('{') {
            let found = if value.is_empty() { "nothing".into() } else { quote(value) };
            return Err(Fault::invalid(format!("expected a JSON object such as {}, but found {found}", form.example)));
        }
        let mut fields = Self::none(form, Origin::Json, shared);
        json::members(value).try_for_each(|(name, value)| fields.add(&name, value.into()))?;
        fields.written.retain(|(_, value)| value != "null");
        fields.without_doubtful_lists()
    }

    /// A batch's item that is only a JSON value, which stands for the form's first field.
    pub fn from_bare_value(form: &'a Form<'a>, value: &'a str, shared: &'a [SharedValue]) -> Self {
        Self { form, origin: Origin::Json, shared, written: vec![(form.fields[0].name, value.into())] }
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
        let grouped = |field: &AnyField| self.given(field.name).texts().find(|text| is_grouped(text.trim()));
        let fields = || self.form.fields.iter();
        let has_comma = |field: &&AnyField| self.given(field.name).parts().any(|part| part.contains(COMMAS));
        let mut numbers = fields().filter(|field| field.kind.is_number()).filter(has_comma);
        if let Some(number) = numbers.find(|field| grouped(field).is_some())
            && let Some((list, text)) =
                fields().filter(|field| field.kind.is_list()).find_map(|field| Some(field).zip(grouped(field)))
        {
            let note = format!("`{}` has commas that mark thousands", number.name);
            return Err(one_number_or_several(text.trim(), &COMMAS).with_note(&note).in_field(list.name));
        }
        Ok(self)
    }

    /// Refuses `moves` such as `1..3;1..5`, which beside several piles may be meant for each in turn.
    pub fn refuse_moves_for_each_pile(&self) -> Result<(), Fault> {
        let readings = "may be one list for all piles, or a list for each; for one list, write commas for its semicolons, \
            and for a list each, use /custom, with names 'n, most', moves '(n-k, most) for k in 1..most' and piles \
            '(10,3),(7,5)'";
        if self.given("moves").has_several_lists() { Err(Fault::invalid(readings).in_field("moves")) } else { Ok(()) }
    }

    /// What was written for the field `name`, not yet read.
    pub fn given(&self, name: &'static str) -> Given<'_> {
        Given { name, origin: self.origin, shared: self.shared, all: &self.written }
    }

    /// The value of `field`, in the type of its kind.
    pub fn read<K: FieldKind>(&self, field: &Field<K>, budget: &mut Budget) -> Result<K::Value, Fault> {
        field.kind.read(self.given(field.name), budget)?.ok_or_else(|| self.missing(field.name, ""))
    }

    /// The refusal of a question that lacks the field `name`. `also` goes on from the word "missing".
    pub fn missing(&self, name: &str, also: &str) -> Fault {
        Fault::invalid(format!("missing{also}; a whole question is {}", self.form.example_in(self.origin)))
            .in_field(name)
    }
}
