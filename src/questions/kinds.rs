//! The kinds of field. Each has its reader and its description side by side, so that the two cannot drift apart.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::field::{FieldKind, Given};
use crate::judge::join_moves;
use crate::solver::{Budget, MoveSet, Moves, Natural, Rule, cost, spelling};
use crate::text::{self, Fault, MOST_MOVES, MOST_PILES, Origin, quote};

/// A field that may be left out.
pub struct Optional<K>(pub K);

impl<K: FieldKind> FieldKind for Optional<K> {
    type Value = Option<K::Value>;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Self::Value>, Fault> {
        self.0.read(given, budget).map(Some)
    }

    fn schema(&self, origin: Origin) -> Value {
        self.0.schema(origin)
    }

    fn placeholder(&self) -> Option<&'static str> {
        self.0.placeholder()
    }

    fn is_required(&self) -> bool {
        false
    }

    fn is_list(&self) -> bool {
        self.0.is_list()
    }
}

/// A number from `least` up to the limit on digits.
pub struct Size {
    pub least: u64,
}

impl FieldKind for Size {
    type Value = Natural;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Natural>, Fault> {
        given.single(|text, origin| text::read_at_least(text, self.least, origin, budget))
    }

    fn schema(&self, origin: Origin) -> Value {
        integer_or_string("Size", origin)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("NUMBER")
    }
}

/// The target of a race.
pub struct Target;

impl FieldKind for Target {
    type Value = Natural;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Natural>, Fault> {
        given.single(|text, origin| spelling::read_target(text, origin, budget))
    }

    fn schema(&self, origin: Origin) -> Value {
        integer_or_string("Size", origin)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("NUMBER")
    }
}

/// The schema `name`, which is an integer or a string. In a query everything is a string.
fn integer_or_string(name: &str, origin: Origin) -> Value {
    match origin {
        Origin::Json => json!({"$ref": format!("#/components/schemas/{name}")}),
        _ => json!({"type": "string"}),
    }
}

/// How many of something to give, from 0 to `most`.
pub struct Count {
    pub most: usize,
}

impl FieldKind for Count {
    type Value = usize;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<usize>, Fault> {
        given.single(|text, origin| Ok(text::read_up_to(text, 0, self.most as u64, origin, budget)? as usize))
    }

    fn schema(&self, _: Origin) -> Value {
        json!({"type": "integer", "minimum": 0, "maximum": self.most})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("COUNT")
    }
}

/// True or false, and false unless given.
pub struct Switch;

impl FieldKind for Switch {
    type Value = bool;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<bool>, Fault> {
        let is_on = given.single(|text, _| match text.trim() {
            word if word.eq_ignore_ascii_case("true") || word == "1" => Ok(true),
            word if word.eq_ignore_ascii_case("false") || word == "0" => Ok(false),
            _ => Err(Fault::invalid(format!("{} is neither true nor false; write one of those", quote(text)))),
        });
        Ok(is_on?.or(Some(false)))
    }

    fn schema(&self, _: Origin) -> Value {
        json!({"type": "boolean"})
    }

    fn placeholder(&self) -> Option<&'static str> {
        None
    }

    fn is_required(&self) -> bool {
        false
    }
}

pub const STONES_RULES: &[Rule] = &[Rule::Normal, Rule::Misere, Rule::LastStoneLoses];

/// One of these rules.
pub struct RuleAmong(pub &'static [Rule]);

impl FieldKind for RuleAmong {
    type Value = Rule;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<Rule>, Fault> {
        given.single(|text, _| text::read_rule(text, self.0))
    }

    fn schema(&self, _: Origin) -> Value {
        json!({"type": "string", "enum": self.0.iter().map(|&rule| text::rule_name(rule)).collect::<Vec<_>>()})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("RULE")
    }
}

/// A word or a phrase, which is read into a `T`.
pub struct Phrase<T> {
    pub placeholder: &'static str,
    /// All the words that it may be, if there are few.
    pub words: &'static [&'static str],
    pub read: fn(&str) -> Result<T, Fault>,
}

/// Text that some other reader will make sense of.
pub const FREE_TEXT: Phrase<String> = Phrase { placeholder: "TEXT", words: &[], read: |text| Ok(text.to_owned()) };

impl<T: Clone + 'static> FieldKind for Phrase<T> {
    type Value = T;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<T>, Fault> {
        given.single(|text, _| (self.read)(text))
    }

    fn schema(&self, _: Origin) -> Value {
        if self.words.is_empty() { json!({"type": "string"}) } else { json!({"type": "string", "enum": self.words}) }
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some(self.placeholder)
    }
}

/// A list, which is read into a `T`.
pub struct ListOf<T> {
    pub item_schema: &'static str,
    pub item_count: RangeInclusive<usize>,
    pub read: fn(Given<'_>, &mut Budget) -> Result<T, Fault>,
    /// Adds the list of a batch's query to an item's own. Without it, the item's own list is used alone.
    pub join: Option<JoinLists<T>>,
}

pub type JoinLists<T> = fn(T, &T, &mut Budget) -> Result<T, Fault>;

impl<T: Clone + 'static> FieldKind for ListOf<T> {
    type Value = T;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<T>, Fault> {
        if !given.is_present() {
            return Ok(given.shared().cloned());
        }
        let own = (self.read)(given, budget)?;
        let Some((join, shared)) = self.join.zip(given.shared()) else { return Ok(Some(own)) };
        join(own, shared, budget).map(Some)
    }

    fn schema(&self, origin: Origin) -> Value {
        let items = integer_or_string(self.item_schema, origin);
        let (least, most) = (*self.item_count.start(), self.item_count.end());
        // A client leaves an empty array out of a query, where that cannot be told from forgetting the field.
        if least == 0 && origin == Origin::Query {
            let about = "For no items, send one empty string.";
            return json!({"type": "array", "items": items, "minItems": 1, "maxItems": most, "description": about});
        }
        json!({"type": "array", "items": items, "minItems": least, "maxItems": most})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("LIST")
    }

    fn is_list(&self) -> bool {
        true
    }
}

pub const PILE_LIST: ListOf<Vec<Natural>> = ListOf {
    item_schema: "Size",
    item_count: 1..=MOST_PILES,
    read: |given, budget| text::read_piles(given.name, given.texts(), given.origin(), budget),
    join: None,
};

/// Piles, of which there may be none.
pub const PILES_OR_NONE: ListOf<Vec<Natural>> = ListOf {
    item_count: 0..=MOST_PILES,
    read: |given, budget| {
        let is_empty = given.origin() != Origin::Array && given.texts().all(|text| matches!(text.trim(), "" | "[]"));
        if is_empty || given.texts().next().is_none() { Ok(Vec::new()) } else { (PILE_LIST.read)(given, budget) }
    },
    ..PILE_LIST
};

/// The moves of a game of stones.
pub const MOVE_LIST: ListOf<Moves> = ListOf {
    item_schema: "MoveItem",
    item_count: 1..=MOST_MOVES,
    read: |given, budget| spelling::read_moves(given.name, given.texts(), given.origin(), budget),
    join: Some(|own, shared, budget| join_moves(own.items(), Some(shared), budget)),
};

/// The moves of a game of multiplication.
pub const MULTIPLIER_LIST: ListOf<MoveSet> = ListOf {
    item_schema: "MoveItem",
    item_count: 1..=MOST_MOVES,
    read: |given, budget| spelling::read_multipliers(given.name, given.texts(), given.origin(), budget),
    join: Some(|own, shared, budget| {
        budget.spend(cost::DIVISION * shared.as_slice().len() as u64)?;
        Ok(MoveSet::new([own.as_slice(), shared.as_slice()].concat())?)
    }),
};
