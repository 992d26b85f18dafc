//! The kinds of field. Each has its reader and its description side by side, so that the two cannot drift apart.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::field::{Describe, Given, Kind, Source};
use super::json;
use super::limits::MOST_PILES;
use crate::solver::{Budget, MoveSet, Natural, Rule};
use crate::text::{self, COMMAS, Fault, MOST_MOVES, Place, quote};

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
        size_schema(source)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("NUMBER")
    }
}

fn size_schema(source: Source) -> Value {
    if source == Source::Json { json!({"$ref": "#/components/schemas/Size"}) } else { json!({"type": "string"}) }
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
            _ => Err(Fault::invalid(format!("{} is neither true nor false", quote(text)))),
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

/// A list of moves, none below `least`.
pub struct MoveList {
    pub least: u64,
}

impl Kind for MoveList {
    type Value = MoveSet;

    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<MoveSet>, Fault> {
        let moves = list(given, MOST_MOVES, |text, place| {
            budget.spend(100)?;
            text::read_move(text, self.least, place, budget)
        });
        Ok(moves?.map(MoveSet::new).transpose()?.or_else(|| given.shared.moves.clone()))
    }
}

impl Describe for MoveList {
    fn schema(&self, _: Source) -> Value {
        list_schema(json!({"type": "integer", "minimum": self.least, "maximum": u32::MAX}), MOST_MOVES)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("LIST")
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// A list of piles.
pub struct PileList;

impl Kind for PileList {
    type Value = Vec<Natural>;

    /// A short list can expand to 40 MiB, so the piles count against the memory limit.
    fn read(&self, given: Given<'_>, budget: &mut Budget) -> Result<Option<Vec<Natural>>, Fault> {
        list(given, MOST_PILES, |text, place| {
            let pile = text::read_number(text, place, budget)?;
            budget.hold(100 + size_of_val(pile.0.as_words()))?;
            Ok(pile)
        })
    }
}

impl Describe for PileList {
    fn schema(&self, source: Source) -> Value {
        list_schema(size_schema(source), MOST_PILES)
    }

    fn placeholder(&self) -> Option<&'static str> {
        Some("LIST")
    }

    fn is_list(&self) -> bool {
        true
    }
}

fn list_schema(items: Value, most: usize) -> Value {
    json!({"type": "array", "items": items, "minItems": 1, "maxItems": most})
}

fn list<T>(
    given: Given<'_>,
    most: usize,
    mut read: impl FnMut(&str, Place) -> Result<T, Fault>,
) -> Result<Option<Vec<T>>, Fault> {
    let refuse = |fault: Fault| Err(fault.in_field(given.name));
    let mut items = Vec::<Cow<str>>::new();
    for part in given.parts() {
        match given.source {
            Source::Json if part.starts_with('[') => items.extend(json::items(part, most)?.into_iter().map(json::text)),
            Source::Json => {
                return refuse(Fault::invalid(format!("{} is not a list; write one such as [2,3]", quote(part))));
            }
            _ => items.extend(part.split(COMMAS).filter(|_| !part.is_empty()).map(Cow::from)),
        }
    }
    if given.parts().next().is_none() {
        return Ok(None);
    }
    if items.is_empty() {
        return refuse(Fault::invalid("is empty; give at least one item"));
    }
    if items.len() > most {
        return refuse(Fault::limit(format!("has too many items; the limit is {most}")));
    }
    let values = items.iter().enumerate().map(|(index, item)| {
        let value = match doubt(item, index, given.source) {
            Some(doubt) => Err(Fault::invalid(format!("{} {doubt}", quote(item)))),
            None => read(item, given.source.place()),
        };
        value.map_err(|fault| fault.in_field(format!("{}[{index}]", given.name)))
    });
    values.collect::<Result<_, _>>().map(Some)
}

/// In a list, a comma may separate items or group thousands.
fn doubt(item: &str, index: usize, source: Source) -> Option<&'static str> {
    if item.contains(COMMAS) && !item.starts_with(['[', '{']) {
        Some("may be one item or several; drop its commas, or make each number an item")
    } else if source != Source::Json && index > 0 && text::looks_like_a_group(item.trim()) {
        Some("may be an item of its own, or the thousands of the one before; drop its leading zero, or the comma")
    } else {
        None
    }
}
