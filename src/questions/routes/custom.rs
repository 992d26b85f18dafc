//! The questions about games that the user writes.

use super::pile_game::{LAST_MOVE_RULE, PILES_OR_NONE, PileGame, SHARED_RULE};
use super::position::position;
use super::table::{losing, table};
use crate::judge::Judge;
use crate::questions::batch_form::{BatchForm, JudgeForm};
use crate::questions::field::{AnyField, Field, FieldOf, Given, Kind, Reader, free_text};
use crate::questions::form::Fields;
use crate::questions::question::{Question, Route};
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, MOST_PILES, Origin, quote, read_up_to};
use crate::solver::{Budget, Custom, CustomPile, Natural, Rule, Starts, cost};

const LARGEST_NUMBER: u64 = i64::MAX as u64;

/// A list of moves or names, which is read as one text with an item on each line.
const fn lines(name: &'static str, about: &'static str) -> FieldOf<String> {
    let kind = Kind::List { item_schema: "RulesItem", least: 1, most: Custom::LONGEST_FIELD };
    Field::new(name, kind, Reader::List(|given, budget| joined(given, "\n", budget)), about)
}

const NAMES: FieldOf<String> = lines(
    "names",
    "The names of a pile's numbers, such as 'a, b'. The last ones may have a first value, as in 'n, last=0'. It is \
     'n' unless given.",
);
const MOVES: FieldOf<String> = lines(
    "moves",
    "What a pile may become, such as 'n-1, n//2', 'n-k for k in 1..n//2', '(a+b, b)' or, for two piles, \
     '[k, n-k] for k in 1..n-1'. In an address, write + as %2B and % as %25.",
);
const ENDS_WHEN: FieldOf<String> =
    free_text("ends_when", "A condition, such as 'a+b >= 45'. A pile that meets it has no moves.");
const GAME: FieldOf<Custom> = Field::new(
    "game",
    Kind::Phrase("GAME", &[]),
    Reader::Single(|name, _, _| read_named_game(name)),
    "In place of `names`, `moves` and `ends_when`: wythoff, fibonacci_nim or euclid.",
);

/// What a field of piles means depends on the game's names, so it is only gathered into a text.
pub const fn list_of_piles(name: &'static str, about: &'static str) -> FieldOf<String> {
    let kind = Kind::List { item_schema: "CustomPile", least: 0, most: MOST_PILES };
    Field::new(name, kind, Reader::List(read_text_of_piles), about).required()
}

const PILES: FieldOf<String> = list_of_piles(
    "piles",
    "The piles, which are played side by side. With several names, each is in brackets, as in (3,5),(1,2).",
);
pub const FROM: FieldOf<String> = free_text("from", "The first start, such as 1 or (7,1): zeros unless given.");
const TO: FieldOf<String> = free_text(
    "to",
    "The last start, such as 30 or (7,69). Each number runs from that of `from` to this one's, the last fastest.",
)
.required();

const JUDGE: JudgeForm = JudgeForm {
    summary: "Answer an input file of a game that you write",
    example: "13\n14\n",
    example_query: "game=fibonacci_nim",
    has_layout: true,
    new: |query, options, budget| Judge::custom(Custom::read(query, budget)?, options, budget),
};

impl PileGame for Custom {
    const PATH: &str = "/custom";
    const FIELDS: &[AnyField] = &[&NAMES, &MOVES, &ENDS_WHEN, &GAME, &LAST_MOVE_RULE];
    const PILES: AnyField = &PILES;
    const TABLE_STARTS: &[AnyField] = &[&FROM, &TO];
    const COUNTED_STARTS: &[AnyField] = &[&FROM, &TO];
    const BATCH: &BatchForm = &BatchForm { shared: &[SHARED_RULE, &NAMES, &MOVES, &ENDS_WHEN, &GAME], judge: None };
    const SHOWS_PILES: bool = true;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault> {
        // A batch's game is only for the items that give no part of one.
        let is_given = |name| fields.given(name).is_present();
        let has_own_game = [NAMES.name, MOVES.name, ENDS_WHEN.name, GAME.name].into_iter().any(is_given);
        let counts = |name| !has_own_game || is_given(name);
        let mut text_of =
            |field: &FieldOf<String>| if counts(field.name) { fields.get(field, budget) } else { Ok(None) };
        let names = text_of(&NAMES)?;
        let moves = text_of(&MOVES)?;
        let ends_when = text_of(&ENDS_WHEN)?;
        let length: usize = [&names, &moves, &ends_when].into_iter().flatten().map(String::len).sum();
        budget.spend(10 * cost::SET_UP + cost::ALLOCATION * length.min(3 * Self::LONGEST_FIELD) as u64)?;
        let named = if counts(GAME.name) { fields.get(&GAME, budget)? } else { None };
        let game = match (named, names, moves, ends_when) {
            (Some(game), None, None, None) => game,
            (Some(_), ..) => {
                let [names, moves, ends_when] = [NAMES.name, MOVES.name, ENDS_WHEN.name].map(Part::Field);
                let why = message!("stands for ", names, ", ", moves, " and ", ends_when, "; give either it or those");
                return Err(Fault::invalid(why).in_field(GAME.name));
            }
            (None, names, Some(moves), ends_when) => {
                Self::new(&names.unwrap_or_default(), &moves, &ends_when.unwrap_or_default())?
            }
            (None, ..) => {
                let also = message!(", and so is ", Part::Field(GAME.name), ", which could stand for it");
                return Err(fields.missing(MOVES.name, also));
            }
        };
        Ok(game.with_rule(fields.get(&LAST_MOVE_RULE, budget)?.unwrap_or(Rule::Normal))?)
    }

    fn read_piles(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<CustomPile>, Fault> {
        let mut piles = Vec::new();
        for_each_listed_pile(self, &PILES, fields, budget, |numbers, budget| {
            budget.reserve(&mut piles, 1)?;
            budget.hold(size_of::<u64>() * self.names().len())?;
            piles.push(self.pile(&numbers, budget)?);
            Ok(())
        })?;
        Ok(piles)
    }

    fn read_starts(&self, fields: &Fields<'_>, budget: &mut Budget) -> Result<Starts<CustomPile>, Fault> {
        let (from, to) = read_corners(self, fields, budget)?;
        Ok(self.starts(&from, &to.ok_or_else(|| fields.missing(TO.name, ""))?)?)
    }

    fn rule(&self) -> Rule {
        self.rule()
    }

    fn pile_columns(&self) -> Vec<String> {
        self.names().to_vec()
    }
}

fn read_named_game(name: &str) -> Result<Custom, Fault> {
    let advice = "is not a known game; use wythoff, fibonacci_nim or euclid, or write its ";
    Custom::named(name).ok_or_else(|| Fault::invalid(message!(quote(name), " ", advice, Part::Field(MOVES.name))))
}

/// The texts of a list, with `separator` between them.
fn joined(given: Given<'_>, separator: &str, budget: &mut Budget) -> Result<String, Fault> {
    let mut whole = String::new();
    for (index, text) in given.texts().enumerate() {
        budget.spend(cost::LOOKUP + cost::TEST * text.len() as u64)?;
        whole.extend([if index == 0 { "" } else { separator }, &text]);
    }
    Ok(whole)
}

/// The list of piles, without any square brackets around the whole of it.
fn read_text_of_piles(given: Given<'_>, budget: &mut Budget) -> Result<String, Fault> {
    let text = joined(given, ",", budget)?;
    let inside = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    // In `[3,5],[1,2]` the first bracket closes before another opens, so it is not around the whole.
    match inside {
        Some(inside) if given.origin() != Origin::Array && inside.matches(['[', ']']).next() != Some("]") => {
            Ok(inside.into())
        }
        _ => Ok(text),
    }
}

/// A first value that fails is the fault of `names`, and not of the field that gave the pile.
fn in_field_unless_named(fault: Fault, name: &str) -> Fault {
    if fault.field.is_some() { fault } else { fault.in_field(name) }
}

fn small_number(number: &Natural) -> Result<u64, Fault> {
    let too_large = || Fault::limit(format!("has a number that is too large; the limit is {LARGEST_NUMBER}"));
    number.to_u64().filter(|&number| number <= LARGEST_NUMBER).ok_or_else(too_large)
}

/// Gives `each` the numbers of every pile in a `field` that is a [list of piles](list_of_piles).
pub fn for_each_listed_pile(
    game: &Custom,
    field: &FieldOf<String>,
    fields: &Fields<'_>,
    budget: &mut Budget,
    mut each: impl FnMut(Vec<u64>, &mut Budget) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut count = 0;
    let mut add = |numbers: Vec<u64>, budget: &mut Budget| {
        count += 1;
        if count > MOST_PILES {
            return Err(Fault::limit(format!("has too many items; the limit is {MOST_PILES}")));
        }
        each(numbers, budget)
    };
    let read = if game.names().len() == 1 {
        let numbers = fields.require(&Field { name: field.name, ..PILES_OR_NONE }, budget)?;
        numbers.iter().try_for_each(|number| add(vec![small_number(number)?], budget))
    } else {
        let origin = fields.given(field.name).origin();
        for_each_pile(game, &fields.require(field, budget)?, origin, budget, add)
    };
    read.map_err(|fault| in_field_unless_named(fault, field.name))
}

/// Gives `each` the numbers of every pile in `text`: `(3,5),(1,2)`, or one pile with no brackets.
fn for_each_pile(
    game: &Custom,
    text: &str,
    origin: Origin,
    budget: &mut Budget,
    mut each: impl FnMut(Vec<u64>, &mut Budget) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let least = game.required_names().len();
    let most = game.names().len();
    let refuse = |text: &str| {
        let whole = game.names().join(",");
        let shortest = game.required_names().join(",");
        let or_short = if least < most { format!(", or as ({shortest}) with first values") } else { String::new() };
        Fault::invalid(format!("{} does not fit this game; write each pile as ({whole}){or_short}", quote(text)))
    };
    let mut rest = text.trim();
    let is_bare = !rest.contains(['(', '[']);
    while !rest.is_empty() {
        let in_brackets = |open, close| rest.strip_prefix(open)?.split_once(close);
        let pile = if is_bare { Some((rest, "")) } else { in_brackets('(', ')').or_else(|| in_brackets('[', ']')) };
        let counts = least..=if is_bare { least } else { most };
        let (pile, after) =
            pile.filter(|(pile, _)| counts.contains(&pile.split(',').count())).ok_or_else(|| refuse(rest))?;
        budget.spend(cost::ALLOCATION + cost::TEST * pile.len() as u64)?;
        let numbers = pile.split(',').map(|number| match number.trim().trim_matches('"') {
            // This may be the end of a number such as 1,000.
            group if group.len() == 3 && group.starts_with('0') => Err(refuse(rest)),
            number => read_up_to(number, 0, LARGEST_NUMBER, origin, budget),
        });
        each(numbers.collect::<Result<_, _>>()?, budget)?;
        rest = after.trim_start_matches(|letter: char| letter.is_whitespace() || ",;".contains(letter));
    }
    Ok(())
}

/// Reads `from`, which is zeros unless given, and `to`.
pub fn read_corners(
    game: &Custom,
    fields: &Fields<'_>,
    budget: &mut Budget,
) -> Result<(Vec<u64>, Option<Vec<u64>>), Fault> {
    let to = read_one_pile(game, &TO, fields, budget)?;
    let size = to.as_ref().map_or(game.required_names().len(), Vec::len);
    let from = read_one_pile(game, &FROM, fields, budget)?.unwrap_or_else(|| vec![0; size]);
    Ok((from, to))
}

/// The numbers of a `field` that is one pile, unless it was left out.
pub fn read_one_pile(
    game: &Custom,
    field: &FieldOf<String>,
    fields: &Fields<'_>,
    budget: &mut Budget,
) -> Result<Option<Vec<u64>>, Fault> {
    let Some(text) = fields.get(field, budget)? else { return Ok(None) };
    let numbers = numbers_of_one_pile(game, &text, fields.given(field.name).origin(), budget);
    numbers.map(Some).map_err(|fault| in_field_unless_named(fault, field.name))
}

fn numbers_of_one_pile(game: &Custom, text: &str, origin: Origin, budget: &mut Budget) -> Result<Vec<u64>, Fault> {
    if game.names().len() == 1 {
        return Ok(vec![read_up_to(text, 0, LARGEST_NUMBER, origin, budget)?]);
    }
    let not_one = || Fault::invalid(format!("must be one pile, written as ({})", game.names().join(",")));
    let mut only = None;
    for_each_pile(game, text, origin, budget, |numbers, _| {
        if only.is_some() {
            return Err(not_one());
        }
        only = Some(numbers);
        Ok(())
    })?;
    only.ok_or_else(not_one)
}

pub fn questions() -> Vec<Question> {
    let options = Route {
        path: "/custom",
        name: "Custom",
        summary: "Who wins a game that you write, and by which moves",
        about: "A move says what a pile may become. A result with a negative number is not legal, and neither is the pile \
            as it was. An option's `move` is its number in `moves`, from 1. Piles of any size are \
            answered where a pattern can be proved. Other games are searched, which suits small numbers.",
        example: r#"{"piles":[12],"moves":["n-1","n//2"],"max_options":1}"#,
    };
    let outcomes = Route {
        path: "/custom/table",
        name: "CustomTable",
        summary: "Which starts of a game that you write win and lose",
        about: "The outcome of each start in the box from `from` to `to`, and its nim-value and distance if asked. In a \
            spreadsheet, each name has a column.",
        example: r#"{"moves":["n-1","n//2"],"to":"12","include_nim_values":true}"#,
    };
    let count = Route {
        path: "/custom/losing",
        name: "CustomLosing",
        summary: "How many starts of a game that you write lose, and which",
        about: "Counts the starts in the box from `from` to `to` that the player to move loses, and lists the first.",
        example: r#"{"game":"wythoff","to":"5,5"}"#,
    };
    vec![
        position::<Custom>(options, &const { BatchForm { judge: Some(JUDGE), shared: Custom::BATCH.shared } }),
        table::<Custom>(outcomes),
        losing::<Custom>(count),
    ]
}
