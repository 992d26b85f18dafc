//! The kinds of field. Each has its reader and its description side by side, so that the two cannot drift apart.

use serde_json::{Value, json};

use super::field::{Describe, Given, Kind, Source};
use crate::solver::{Budget, MoveSet, Moves, Natural, Rule, cost};
use crate::text::{self, Fault, MOST_MOVES, MOST_PILES, quote};

/// A field that may be left out.
pub struct Optional<K>(pub K);

impl<K: Kind> Kind for Optional<K> {
    type Value = Option<K::Value>;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Self::Value>, Fault> {
        self.0.read(given, budget).map(Some)
    }
}

impl<K: Kind> Describe for Optional<K> {
    fn schema(&self, source: Source) -> Value {
        self.0.schema(source)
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

impl Kind for Size {
    type Value = Natural;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Natural>, Fault> {
        given.single(|text, place| text::read_at_least(text, self.least, place, budget))
    }
}

impl Describe for Size {
    fn schema(&self, source: Source) -> Value {
        integer_or_string("Size", source)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("NUMBER")
    }
}

/// The schema `name`, which is an integer or a string. In a query everything is a string.
fn integer_or_string(name: &str, source: Source) -> Value {
    match source {
        Source::Json => json!({"$ref": format!("#/components/schemas/{name}")}),
        _ => json!({"type": "string"}),
    }
}

/// How many of something to give, from 0 to `most`.
pub struct Count {
    pub most: usize,
}

impl Kind for Count {
    type Value = usize;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<usize>, Fault> {
        given.single(|text, place| Ok(text::read_up_to(text, 0, self.most as u64, place, budget)? as usize))
    }
}

impl Describe for Count {
    fn schema(&self, _: Source) -> Value {
        json!({"type": "integer", "minimum": 0, "maximum": self.most})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("COUNT")
    }
}

/// True or false, and false unless given.
pub struct Switch;

impl Kind for Switch {
    type Value = bool;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<bool>, Fault> {
        let is_on = given.single(|text, _| match text.trim() {
            word if word.eq_ignore_ascii_case("true") || word == "1" => Ok(true),
            word if word.eq_ignore_ascii_case("false") || word == "0" => Ok(false),
            _ => Err(Fault::invalid(format!("{} is neither true nor false; write one of those", quote(text)))),
        });
        Ok(is_on?.or(Some(false)))
    }
}

impl Describe for Switch {
    fn schema(&self, _: Source) -> Value {
        json!({"type": "boolean"})
    }

    fn placeholder(&self) -> Option<&'static str> {
        None
    }

    fn is_required(&self) -> bool {
        false
    }
}

/// One of these rules. In a batch, the query's rule stands in for one that is left out.
pub struct RuleAmong(pub &'static [Rule]);

impl Kind for RuleAmong {
    type Value = Rule;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<Rule>, Fault> {
        Ok(given.single(|text, _| text::read_rule(text, self.0))?.or(given.shared.rule))
    }
}

impl Describe for RuleAmong {
    fn schema(&self, _: Source) -> Value {
        json!({"type": "string", "enum": self.0.iter().map(|&rule| text::rule_name(rule)).collect::<Vec<_>>()})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("RULE")
    }
}

/// Text that some other reader will make sense of.
pub struct Words;

impl Kind for Words {
    type Value = String;

    fn read(&self, given: Given<'_>, _: &mut Budget) -> Result<Option<String>, Fault> {
        given.single(|text, _| Ok(text.to_owned()))
    }
}

impl Describe for Words {
    fn schema(&self, _: Source) -> Value {
        json!({"type": "string"})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("WORDS")
    }
}

/// A list, which is read into a `T`.
pub struct List<T> {
    item_schema: &'static str,
    most_items: usize,
    read: fn(Given<'_>, &mut Budget) -> Result<Option<T>, Fault>,
}

impl<T> Kind for List<T> {
    type Value = T;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<T>, Fault> {
        (self.read)(given, budget)
    }
}

impl<T> Describe for List<T> {
    fn schema(&self, source: Source) -> Value {
        let items = integer_or_string(self.item_schema, source);
        json!({"type": "array", "items": items, "minItems": 1, "maxItems": self.most_items})
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("LIST")
    }

    fn is_list(&self) -> bool {
        true
    }
}

pub const PILE_LIST: List<Vec<Natural>> = List {
    item_schema: "Size",
    most_items: MOST_PILES,
    read: |given, budget| {
        given.list().map(|(texts, source)| text::read_piles(given.name, texts, source, budget)).transpose()
    },
};

/// The moves of a game of stones. In a batch, those of the query are added.
pub const MOVE_LIST: List<Moves> = List {
    item_schema: "MoveItem",
    most_items: MOST_MOVES,
    read: |given, budget| {
        let Some((texts, source)) = given.list() else { return Ok(given.shared.moves.clone()) };
        let own = text::read_moves(given.name, texts, source, budget)?;
        let Some(shared) = &given.shared.moves else { return Ok(Some(own)) };
        budget.spend(cost::EXPANDED_MOVE * shared.items().count() as u64)?;
        Ok(Some(own.union(shared)))
    },
};

/// The moves of a game of multiplication. In a batch, those of the query are added.
pub const MULTIPLIER_LIST: List<MoveSet> = List {
    item_schema: "MoveItem",
    most_items: MOST_MOVES,
    read: |given, budget| {
        let Some((texts, source)) = given.list() else { return Ok(given.shared.multipliers.clone()) };
        let own = text::read_multipliers(given.name, texts, source, budget)?;
        let Some(shared) = &given.shared.multipliers else { return Ok(Some(own)) };
        budget.spend(cost::EXPANDED_MOVE * shared.as_slice().len() as u64)?;
        Ok(Some(MoveSet::new([own.as_slice(), shared.as_slice()].concat())?))
    },
};
