//! What the items of a list of moves mean: numbers, ranges, steps and families.

use super::fault::{Fault, quote};
use super::hints::{USE_RACE, with_hint};
use super::list::{ListItem, ListSource, for_each_item};
use super::number::{Place, read_up_to};
use super::times_sign::unsigned;
use crate::solver::{Budget, Family, MoveItem, MoveSet, Moves, Splits, cost};

/// The most items that a list of moves may have, and the most numbers that steps or multipliers may stand for.
pub const MOST_MOVES: usize = 100_000;

const FAMILIES: [(&str, Family); 7] = [
    ("squares", Family::Squares),
    ("cubes", Family::Cubes),
    ("triangular", Family::Triangular),
    ("fibonacci", Family::Fibonacci),
    ("factorials", Family::Factorials),
    ("primes", Family::Primes),
    ("prime_powers", Family::PrimePowers),
];
const POWERS_OF: &str = "powers_of_";

/// Names for `1..`. Each must be the whole list, since `any prime` and `fibonacci nim` are not unions.
const EVERY_MOVE: [&str; 3] = ["nim", "any", "all"];

/// Which moves a game can have.
#[derive(Clone, Copy)]
struct Allowed {
    least: u64,
    most: u64,
    /// Whether the moves may go on for ever, as an open range and a family do.
    endless: bool,
    /// Whether the moves multiply, and so may be written like `*2`.
    multiplies: bool,
}

const STONES: Allowed = Allowed { least: 1, most: Moves::LARGEST, endless: true, multiplies: false };
const MULTIPLIERS: Allowed = Allowed { least: 2, most: u32::MAX as u64, endless: false, multiplies: true };
const NEIGHBOURS: Allowed = Allowed { least: 1, most: Splits::LARGEST_TAKE as u64, endless: false, multiplies: false };

/// Reads the moves of a game of stones in the field `name`. No range or family is expanded.
pub fn read_moves(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    budget: &mut Budget,
) -> Result<Moves, Fault> {
    Ok(Moves::new(STONES.read_list(name, texts, source, budget)?)?)
}

/// A game's `own` moves, together with those that every game of its batch or file has.
pub fn join_moves(
    own: impl Iterator<Item = MoveItem>,
    shared: Option<&Moves>,
    budget: &mut Budget,
) -> Result<Moves, Fault> {
    let count = own.size_hint().0 + shared.map_or(0, |moves| moves.items().count());
    budget.spend(cost::DIVISION * count as u64)?;
    Ok(Moves::new(own.chain(shared.into_iter().flat_map(Moves::items)))?)
}

/// Reads the moves of a game of multiplication in the field `name`.
pub fn read_multipliers(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    budget: &mut Budget,
) -> Result<MoveSet, Fault> {
    let mut has_plus = false;
    let texts =
        texts.into_iter().inspect(|text| has_plus |= source == ListSource::Query && text.as_ref().starts_with(' '));
    let items = MULTIPLIERS.read_list(name, texts, source, budget);
    if has_plus {
        let why = "starts with a +, or with a space, which is the same in a query";
        return Err(Fault::invalid(format!("{why}; {USE_RACE}")).in_field(name));
    }
    written_out(name, &Moves::new(items?)?, budget)
}

/// Reads the numbers of neighbours that a move of a splitting game may take, in the field `name`.
pub fn read_neighbours(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    budget: &mut Budget,
) -> Result<MoveSet, Fault> {
    written_out(name, &Moves::new(NEIGHBOURS.read_list(name, texts, source, budget)?)?, budget)
}

/// Each of `moves`, which are closed ranges below 2^32.
pub(super) fn written_out(name: &str, moves: &Moves, budget: &mut Budget) -> Result<MoveSet, Fault> {
    let ranges = || {
        moves.items().filter_map(|item| match item {
            MoveItem::Range(first, last) => Some(first as u32..=last as u32),
            _ => None,
        })
    };
    let count = ranges().map(|range| u64::from(range.end() - range.start()) + 1).sum();
    pay_to_expand(count, budget).map_err(|fault| fault.in_field(name))?;
    Ok(MoveSet::new(ranges().flatten())?)
}

impl Allowed {
    fn read_list(
        self,
        name: &str,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        source: ListSource,
        budget: &mut Budget,
    ) -> Result<Vec<MoveItem>, Fault> {
        let (mut items, mut ellipsis_at, place) = (Vec::new(), None, source.place());
        let (mut is_starred, mut every_move) = (None, None);
        for_each_item(name, texts, source, MOST_MOVES, budget, |item, budget| {
            match if self.multiplies { unsigned(item, &mut is_starred)? } else { item } {
                ListItem::Ellipsis if ellipsis_at.replace(items.len()).is_some() => return Err(not_steps()),
                ListItem::Ellipsis => {}
                ListItem::Word(word) if word.starts_with(char::is_alphabetic) => {
                    let name = EVERY_MOVE.into_iter().find(|name| word.eq_ignore_ascii_case(name));
                    let item = if name.is_some() {
                        Ok(MoveItem::From(1))
                    } else {
                        read_family(word, place, budget).map(MoveItem::Family)
                    };
                    every_move = every_move.or(name);
                    items.push(self.endless(item.map_err(|fault| self.explain(fault, word))?)?);
                }
                ListItem::Word(word) => {
                    let number = read_up_to(word, self.least, self.most, place, budget)
                        .map_err(|fault| self.explain(fault, word))?;
                    items.push(MoveItem::Range(number, number));
                }
                ListItem::Range { written, first, last } => {
                    let mut read = |end| read_up_to(end, self.least, self.most, place, budget);
                    items.push(match (read(first)?, last.map(read).transpose()?) {
                        (first, None) => self.endless(MoveItem::From(first))?,
                        (first, Some(last)) if first <= last => MoveItem::Range(first, last),
                        _ => return Err(backward_range(written)),
                    });
                }
            }
            Ok(())
        })?;
        if let Some(word) = every_move.filter(|_| items.len() > 1) {
            let advice = "stands for every move, so it must be the whole list; drop it, or drop the other items";
            return Err(Fault::invalid(format!("'{word}' {advice}")).in_field(name));
        }
        let Some(ellipsis_at) = ellipsis_at else { return Ok(items) };
        let (before, after) = items.split_at(ellipsis_at);
        self.steps(before, after, budget).map_err(|fault| fault.in_field(name))
    }

    /// The refusal of `word`, with advice that suits this game.
    fn explain(self, fault: Fault, word: &str) -> Fault {
        if self.endless {
            with_hint(fault, word)
        } else if word.starts_with(char::is_alphabetic) {
            let or_game = if self.multiplies { "" } else { ", or give a name as `game`" };
            Fault::invalid(format!("{} is not a move; write numbers or a range such as 2..9{or_game}", quote(word)))
        } else if self.multiplies && word == "1" {
            fault.with_note(USE_RACE)
        } else {
            fault
        }
    }

    fn endless(self, item: MoveItem) -> Result<MoveItem, Fault> {
        let advice = "this game takes no family or open range; write numbers, or a range such as 2..9";
        if self.endless { Ok(item) } else { Err(Fault::invalid(advice)) }
    }

    /// The moves that a list such as `1,3,...,9` stands for, from its items `before` and `after` the dots.
    fn steps(self, before: &[MoveItem], after: &[MoveItem], budget: &mut Budget) -> Result<Vec<MoveItem>, Fault> {
        let numbers = |items: &[MoveItem]| -> Result<Vec<u64>, Fault> {
            let number = |item: &MoveItem| match *item {
                MoveItem::Range(first, last) if first == last => Ok(first),
                _ => Err(not_steps()),
            };
            items.iter().map(number).collect()
        };
        let (before, after) = (numbers(before)?, numbers(after)?);
        let (Some(&first), Some(&before_dots), 0..=1) = (before.first(), before.last(), after.len()) else {
            return Err(not_steps());
        };
        if !before.is_sorted_by(|a, b| a < b) || after.first().is_some_and(|&last| last < before_dots) {
            return Err(Fault::invalid("steps must rise; write them from the smallest up, such as 1,3,...,9"));
        }
        let step = before.get(1).map_or(1, |second| second - first);
        let uneven = |why: &str| {
            let advice =
                if self.endless { format!("name a family: {}", family_names()) } else { "list each move".into() };
            Fault::invalid(format!("{why}; for other patterns, {advice}"))
        };
        if before.windows(2).any(|pair| pair[1] - pair[0] != step) {
            return Err(uneven("the numbers before the dots do not rise by equal steps"));
        }
        match after.first() {
            None if step == 1 => Ok(vec![self.endless(MoveItem::From(first))?]),
            None => Err(uneven(&format!("steps of {step} need a last number after the dots"))),
            Some(&last) if step == 1 => Ok(vec![MoveItem::Range(first, last)]),
            Some(&last) if (last - first) % step != 0 => {
                Err(uneven(&format!("steps of {step} from {first} do not land on {last}")))
            }
            Some(&last) => {
                let count = (last - first) / step + 1;
                pay_to_expand(count, budget)?;
                Ok((0..count).map(|index| first + index * step).map(|k| MoveItem::Range(k, k)).collect())
            }
        }
    }
}

pub(super) fn pay_to_expand(count: u64, budget: &mut Budget) -> Result<(), Fault> {
    if count > MOST_MOVES as u64 {
        return Err(Fault::limit(format!("stands for {count} moves; the limit is {MOST_MOVES}")));
    }
    Ok(budget.spend(cost::DIVISION * count)?)
}

/// Reads a family's name in any letter case, with hyphens or spaces for underscores, and with or without a final s.
fn read_family(word: &str, place: Place, budget: &mut Budget) -> Result<Family, Fault> {
    let spells = |text: &str, name: &str| text.replace(['-', ' '], "_").eq_ignore_ascii_case(name);
    if let Some((_, base)) = word.split_at_checked(POWERS_OF.len()).filter(|(start, _)| spells(start, POWERS_OF)) {
        let base = read_up_to(base, 2, Moves::LARGEST, place, budget);
        return base.map(Family::PowersOf).map_err(|fault| fault.with_note("this is the K of powers_of_K"));
    }
    let is_named = |name: &str| spells(word, name) || spells(word, name.trim_end_matches('s'));
    FAMILIES.into_iter().find(|(name, _)| is_named(name)).map(|(_, family)| family).ok_or_else(|| {
        Fault::invalid(format!(
            "{} is not a number, a range or a family; the families are {}",
            quote(word),
            family_names()
        ))
    })
}

fn family_names() -> String {
    format!("{} and {POWERS_OF}K", FAMILIES.map(|(name, _)| name).join(", "))
}

fn backward_range(written: &str) -> Fault {
    let about_dash = if written.contains('-') { " (a dash makes a range, and does not subtract)" } else { "" };
    Fault::invalid(format!("{} is a backward range{about_dash}; write its smaller end first", quote(written)))
}

fn not_steps() -> Fault {
    Fault::invalid(
        "three dots make steps, which are the whole list: some numbers, the dots and the last number, such as \
         1,3,...,9; beside other items, write a range with two dots, such as 1..9",
    )
}
