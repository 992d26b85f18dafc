//! The fields that one request gives, gathered the same way from a query, a JSON object and flags.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::field::{AnyField, Field, FieldKind, FieldSource, Given, SharedValues, Written};
use super::json;
use crate::solver::{Budget, cost};
use crate::text::{Fault, quote, shorten};

/// The fields that a question takes.
pub struct Form<'a> {
    pub fields: &'a [AnyField],
    /// A whole question, as a JSON object.
    pub example: &'static str,
}

impl Form<'_> {
    /// The example, as it is written in `source`.
    pub fn example_in(&self, source: FieldSource) -> String {
        let members: Map<String, Value> = serde_json::from_str(self.example).expect("an example is a JSON object");
        let fields = members.iter().map(|(name, value)| (name, value.to_string().replace(['"', '[', ']'], "")));
        let flag = |(name, value): (&String, String)| format!("--{} {value}", name.replace('_', "-"));
        match source {
            FieldSource::Json => self.example.to_owned(),
            FieldSource::Query => fields.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&"),
            FieldSource::Flags => fields.map(flag).collect::<Vec<_>>().join(" ").replace(" true", ""),
        }
    }
}

/// The fields of one question, not yet read. All are known to its form, and only lists are repeated.
pub struct Fields<'a> {
    form: &'a Form<'a>,
    source: FieldSource,
    shared: &'a SharedValues,
    written: Vec<Written<'a>>,
}

impl<'a> Fields<'a> {
    fn none(form: &'a Form<'a>, source: FieldSource, shared: &'a SharedValues) -> Self {
        Self { form, source, shared, written: Vec::with_capacity(form.fields.len()) }
    }

    pub fn from_query(form: &'a Form<'a>, query: &'a str, budget: &mut Budget) -> Result<Self, Fault> {
        budget.spend(cost::TEST * query.len() as u64)?;
        let mut fields = Self::none(form, FieldSource::Query, &[]);
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, value)| fields.add(&name, value))?;
        Ok(fields)
    }

    /// Each flag is a field's name and its value.
    pub fn from_flags(form: &'a Form<'a>, flags: &[(&str, &'a str)]) -> Result<Self, Fault> {
        let mut fields = Self::none(form, FieldSource::Flags, &[]);
        flags.iter().try_for_each(|&(name, value)| fields.add(name, value.into()))?;
        Ok(fields)
    }

    pub fn from_body(form: &'a Form<'a>, body: &'a str) -> Result<Self, Fault> {
        // What is not even meant as an object is better shown an example than a syntax error.
        let value = if body.trim_start().starts_with('{') { json::check(body)? } else { body.trim() };
        Self::from_json(form, value, &[])
    }

    /// If `value` is an object, it must have passed [`json::check`].
    pub fn from_json(form: &'a Form<'a>, value: &'a str, shared: &'a SharedValues) -> Result<Self, Fault> {
        if !value.starts_with('{') {
            let found = if value.is_empty() { "nothing".into() } else { quote(value) };
            return Err(Fault::invalid(format!("expected a JSON object such as {}, but found {found}", form.example)));
        }
        let mut fields = Self::none(form, FieldSource::Json, shared);
        json::members(value).try_for_each(|(name, value)| fields.add(&name, value.into()))?;
        fields.written.retain(|(_, value)| value != "null");
        Ok(fields)
    }

    /// A batch's item that is only a JSON value, which stands for the form's first field.
    pub fn from_bare_value(form: &'a Form<'a>, value: &'a str, shared: &'a SharedValues) -> Self {
        Self { form, source: FieldSource::Json, shared, written: vec![(form.fields[0].name, value.into())] }
    }

    fn add(&mut self, name: &str, value: Cow<'a, str>) -> Result<(), Fault> {
        let Some(field) = self.form.fields.iter().find(|field| field.name == name) else {
            let names: Vec<&str> = self.form.fields.iter().map(|field| field.name).collect();
            let fault = Fault::invalid(format!("unknown field; this route takes {}", names.join(", ")));
            return Err(fault.in_field(shorten(name)));
        };
        let may_repeat = self.source != FieldSource::Json && field.kind.is_list();
        if !may_repeat && self.given(field.name).is_present() {
            return Err(Fault::invalid("given twice; give it once").in_field(name));
        }
        self.written.push((field.name, value));
        Ok(())
    }

    /// What was written for the field `name`, not yet read.
    pub fn given(&self, name: &'static str) -> Given<'_> {
        Given { name, source: self.source, shared: self.shared, all: &self.written }
    }

    /// The value of `field`, in the type of its kind.
    pub fn read<K: FieldKind>(&self, field: &Field<K>, budget: &mut Budget) -> Result<K::Value, Fault> {
        field.kind.read(self.given(field.name), budget)?.ok_or_else(|| self.missing(field.name, ""))
    }

    /// The refusal of a question that lacks the field `name`. `also` goes on from the word "missing".
    pub fn missing(&self, name: &str, also: &str) -> Fault {
        Fault::invalid(format!("missing{also}; a whole question is {}", self.form.example_in(self.source)))
            .in_field(name)
    }
}
