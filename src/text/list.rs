//! Cuts a list into items, and refuses what could be cut in two ways. What an item means is left to the caller.

use super::fault::{Fault, quote};
use super::hints::with_hint;
use super::number::{
    COMMAS, Place, digit_count, is_grouped, looks_like_a_group, one_number_or_several, read_number, to_ascii,
};
use crate::solver::{Budget, Natural, cost};

/// The most piles that one game may have.
pub const MOST_PILES: usize = 1_000_000;

const UNDERSCORES: [char; 2] = ['_', '＿'];

/// Where the texts of a list were written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListSource {
    /// Each text is one value of a query's field, and may hold many items. A `+` has arrived as a space.
    Query,
    /// Each text is a flag's value, a JSON string or a JSON number, and may hold many items.
    #[default]
    Text,
    /// Each text is one item of a JSON array, without its quotes.
    Array,
}

impl ListSource {
    pub fn place(self) -> Place {
        if self == Self::Query { Place::Query } else { Place::Text }
    }
}

#[derive(Clone, Copy)]
pub(super) enum ListItem<'a> {
    /// A number, or the name of a family.
    Word(&'a str),
    /// The range is open if it has no `last`.
    Range { written: &'a str, first: &'a str, last: Option<&'a str> },
    /// The three dots of `1,3,...,9`.
    Ellipsis,
}

/// Reads the list of piles in the field `name`.
pub fn read_piles(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    budget: &mut Budget,
) -> Result<Vec<Natural>, Fault> {
    let mut piles = Vec::new();
    for_each_item(name, texts, source, MOST_PILES, budget, |item, budget| {
        let ListItem::Word(word) = item else {
            return Err(Fault::invalid("piles cannot be a range or steps; write each one, such as 3,4,5"));
        };
        let pile = read_number(word, source.place(), budget)?;
        // A short text such as 1e9999 makes a large number, so the piles count against the memory limit.
        budget.hold(size_of::<Natural>() + size_of_val(pile.0.as_words()))?;
        piles.push(pile);
        Ok(())
    })?;
    Ok(piles)
}

/// Gives `each` every item of the list in the field `name`, which must have from 1 to `most` of them.
pub(super) fn for_each_item(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    source: ListSource,
    most: usize,
    budget: &mut Budget,
    mut each: impl FnMut(ListItem<'_>, &mut Budget) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut count = 0;
    for (text_index, text) in texts.into_iter().enumerate() {
        let text = text.as_ref();
        budget.spend(cost::TEST * text.len() as u64)?;
        let in_item = |fault: Fault, index: usize| {
            fault.in_field(format!("{name}[{}]", if source == ListSource::Array { text_index } else { index }))
        };
        // Most items of a JSON array are plain digits, which leave the scanner nothing to decide.
        if count < most && !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            budget.spend(cost::LOOKUP)?;
            each(ListItem::Word(text), budget).map_err(|fault| in_item(fault, count))?;
            count += 1;
            continue;
        }
        let mut scanner = Scanner::new(text, source).map_err(|fault| fault.in_field(name))?;
        while let Some(item) = scanner.next_item(budget).map_err(|fault| in_item(fault, count))? {
            if count == most {
                return Err(Fault::limit(format!("has too many items; the limit is {most}")).in_field(name));
            }
            budget.spend(cost::LOOKUP)?;
            each(item, budget).map_err(|fault| in_item(fault, count))?;
            count += 1;
        }
        if let Some((run, items_from_end)) = scanner.doubtful_run() {
            return Err(in_item(one_number_or_several(run, &COMMAS), count - items_from_end));
        }
    }
    if count == 0 { Err(Fault::invalid("is empty; write a list such as 2,3,5").in_field(name)) } else { Ok(()) }
}

/// What stands between an item and the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    /// Nothing: the item is the first, or touches an ellipsis.
    None,
    /// A comma with no space beside it, which could also group the digits of one number.
    BareComma,
    /// Spaces, a semicolon, a comma with a space, or the word `and` or `or`.
    Wide,
}

/// Reads the items of one text.
struct Scanner<'a> {
    text: &'a str,
    source: ListSource,
    /// The offset of the first byte that has not been read.
    at: usize,
    items_read: usize,
    previous: Option<ListItem<'a>>,
    has_wide_gap: bool,
    /// The run that the latest number belongs to.
    run: CommaRun,
    /// The first run that has the shape of one number, such as `1,500`.
    grouped_run: Option<CommaRun>,
}

/// Numbers that are joined by bare commas, as in `1,500`.
#[derive(Clone, Copy, Default)]
struct CommaRun {
    start: usize,
    end: usize,
    first_item: usize,
    has_comma: bool,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, source: ListSource) -> Result<Self, Fault> {
        let text = if source == ListSource::Array { text } else { without_brackets(text.trim())? };
        let run = CommaRun::default();
        Ok(Self { text, source, at: 0, items_read: 0, previous: None, has_wide_gap: false, run, grouped_run: None })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn next_item(&mut self, budget: &mut Budget) -> Result<Option<ListItem<'a>>, Fault> {
        let gap_start = self.at;
        let Some(gap) = self.gap()? else {
            self.end_run();
            return Ok(None);
        };
        // Steps are the one kind of item that has separators inside it.
        if self.source == ListSource::Array
            && self.items_read == 1
            && !self.text.contains("...")
            && !self.text.contains('…')
        {
            let advice = "may be one item or several; drop its separators, or make each number an item";
            return Err(Fault::invalid(format!("{} {advice}", quote(self.text))));
        }
        self.has_wide_gap |= gap == Gap::Wide;
        let gap_text = &self.text[gap_start..self.at];
        let item = self.item(gap)?;
        if let Some(previous) = self.previous {
            check_neighbours(previous, gap, item)?;
            if self.source == ListSource::Query && gap_text == " " {
                check_not_a_sum(previous, item, budget)?;
            }
        }
        self.previous = Some(item);
        self.items_read += 1;
        Ok(Some(item))
    }

    /// Skips the separators before the next item. Gives `None` at the end of the text.
    fn gap(&mut self) -> Result<Option<Gap>, Fault> {
        let (mut gap, mut marks) = (Gap::None, 0);
        while let Some(letter) = self.rest().chars().next() {
            match to_ascii(letter) {
                ',' if gap == Gap::None => (gap, marks) = (Gap::BareComma, 1),
                ',' | ';' => (gap, marks) = (Gap::Wide, marks + 1),
                _ if letter.is_whitespace() => gap = Gap::Wide,
                'a' | 'o' | 'A' | 'O' if gap != Gap::None && self.items_read > 0 => {
                    // The last two items of a list are often joined by a word, as in `1, 2 or 3`.
                    let starts_rest = |word: &&str| {
                        self.rest().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                    };
                    let Some(word) = ["and ", "or "].into_iter().find(starts_rest) else { break };
                    (gap, self.at) = (Gap::Wide, self.at + word.len());
                    continue;
                }
                _ => break,
            }
            self.at += letter.len_utf8();
        }
        let (is_first, is_end) = (self.items_read == 0, self.rest().is_empty());
        if marks > usize::from(!is_first && !is_end) || (is_first && is_end && self.source == ListSource::Array) {
            return Err(Fault::invalid("is empty; write a number there, or drop the extra separator"));
        }
        Ok((!is_end).then_some(if is_first { Gap::None } else { gap }))
    }

    fn item(&mut self, gap: Gap) -> Result<ListItem<'a>, Fault> {
        let start = self.at;
        if let Some(ellipsis) = ["...", "…"].into_iter().find(|dots| self.rest().starts_with(dots)) {
            self.at += ellipsis.len();
            self.end_run();
            return Ok(ListItem::Ellipsis);
        }
        if self.rest().starts_with("..") {
            let advice = "has no start; write a range such as 1..10, or steps with three dots, such as 1,3,...,9";
            return Err(Fault::invalid(format!("{} {advice}", quote(self.rest()))));
        }
        let first = self.word(gap)?;
        let Some((sign, after_sign)) = range_sign(self.rest()) else { return Ok(ListItem::Word(first)) };
        let last = after_sign.trim_start();
        let last = if without_times_sign(last)
            .unwrap_or(last)
            .starts_with(|letter| matches!(to_ascii(letter), '0'..='9' | '+' | '-'))
        {
            self.at = self.text.len() - last.len();
            Some(self.word(Gap::None)?)
        } else if sign == ".." && after_sign.chars().next().is_none_or(separates) {
            self.at = self.text.len() - after_sign.len();
            self.end_run();
            None
        } else {
            let advice = "has no number for its end; write a range such as 1..10, or 1.. for one with no end";
            let range = self.text[start..].split(COMMAS).next().unwrap_or_default();
            return Err(with_hint(Fault::invalid(format!("{} {advice}", quote(range))), range));
        };
        Ok(ListItem::Range { written: &self.text[start..self.at], first, last })
    }

    fn word(&mut self, gap: Gap) -> Result<&'a str, Fault> {
        let (start, rest) = (self.at, self.rest());
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_plain = matches!(rest.as_bytes().get(digits), None | Some(b',' | b' '));
        let word = if is_plain { &rest[..digits] } else { rest[..word_length(rest, self.source)].trim_end() };
        if !is_plain && is_like_a_position(word) {
            return Err(one_number_or_several(word, &UNDERSCORES));
        }
        self.at += word.len();
        if gap == Gap::BareComma && self.run.end > self.run.start {
            (self.run.end, self.run.has_comma) = (self.at, true);
        } else {
            self.end_run();
            self.run = CommaRun { start, end: self.at, first_item: self.items_read, has_comma: false };
        }
        Ok(word)
    }

    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        if run.has_comma && self.grouped_run.is_none() && is_grouped(&self.text[run.start..run.end]) {
            self.grouped_run = Some(run);
        }
    }

    /// A run such as `1,500` is two items while only commas separate. Beside other separators it may be one number.
    /// Gives such a run, and the number of items from its first to the end of the text.
    fn doubtful_run(&self) -> Option<(&'a str, usize)> {
        let run = self.grouped_run.filter(|_| self.has_wide_gap)?;
        Some((&self.text[run.start..run.end], self.items_read - run.first_item))
    }
}

pub(super) fn without_brackets(text: &str) -> Result<&str, Fault> {
    let mut letters = text.chars();
    let closing = match letters.next().map(to_ascii) {
        Some('{') => '}',
        Some('[') => ']',
        Some('(') => ')',
        _ => return Ok(text),
    };
    if letters.next_back().map(to_ascii) == Some(closing) {
        return Ok(letters.as_str());
    }
    Err(Fault::invalid(format!("{} does not end with the '{closing}' that would close it", quote(text))))
}

/// Thin and figure spaces do not separate: they only ever group the digits of one number.
fn separates(letter: char) -> bool {
    matches!(to_ascii(letter), ',' | ';')
        || (letter.is_whitespace() && !matches!(letter, '\u{2007}' | '\u{2009}' | '\u{202f}'))
}

pub(super) fn is_dash(letter: char) -> bool {
    matches!(to_ascii(letter), '-' | '–' | '—' | '−')
}

pub(super) fn is_times_sign(letter: char) -> bool {
    matches!(to_ascii(letter), '*' | 'x' | 'X' | '×')
}

/// The rest of `text`, if it is like `*2`, `x2` or `× 2`.
pub(super) fn without_times_sign(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(is_times_sign)?.trim_start_matches(' ');
    rest.starts_with(|letter| to_ascii(letter).is_ascii_digit()).then_some(rest)
}

/// The length in bytes of the number or the name that `text` starts with. Its first letter always belongs to it.
fn word_length(text: &str, source: ListSource) -> usize {
    if let Some(number) = without_times_sign(text) {
        return text.len() - number.len() + word_length(number, source);
    }
    let is_name = text.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let ends_at = |&(at, letter): &(usize, char)| {
        let (before, rest) = text.split_at(at);
        let is_exponent_sign = || !is_name && before.ends_with(['e', 'E', 'ｅ', 'Ｅ']);
        match letter {
            ' ' if before.eq_ignore_ascii_case("prime") => {
                !rest.get(..6).is_some_and(|next| next.eq_ignore_ascii_case(" power"))
            }
            ' ' if is_name => !["powers", "powers of", "powers_of", "powers-of"]
                .iter()
                .any(|start_of_name| before.eq_ignore_ascii_case(start_of_name)),
            ' ' => !(source == ListSource::Query && is_exponent_sign()),
            _ if is_dash(letter) => !is_name && !is_exponent_sign(),
            _ => separates(letter) || letter == '…' || rest.starts_with(".."),
        }
    };
    text.char_indices().skip(1).find(ends_at).map_or(text.len(), |(at, _)| at)
}

/// The sign that makes a range of the number just before `text`, if there is one, and the text after that sign.
fn range_sign(text: &str) -> Option<(&str, &str)> {
    let trimmed = text.trim_start();
    let is_spaced = trimmed.len() < text.len();
    let length = match trimmed.as_bytes() {
        [] | [b',' | b'0'..=b'9', ..] | [b'.', b'.', b'.', ..] => return None,
        [b'.', b'.', b'=', ..] => 3,
        [b'.', b'.', ..] => 2,
        [b't' | b'T', b'o' | b'O', b' ', ..] => 2,
        _ => {
            let dash = trimmed.chars().next().filter(|&letter| is_dash(letter))?.len_utf8();
            // In `1 -3` the dash looks like a minus sign, so it is left for the reader of numbers to refuse.
            (!is_spaced || trimmed[dash..].starts_with(char::is_whitespace)).then_some(dash)?
        }
    };
    Some(trimmed.split_at(length))
}

/// Whether `word` is like `1_3_5_7`, which some game programs write for four piles.
fn is_like_a_position(word: &str) -> bool {
    let is_small_number = |group: &str| match digit_count(group) {
        Some(2) => !group.starts_with(['0', '０']),
        count => count == Some(1),
    };
    word.contains(UNDERSCORES) && word.split(UNDERSCORES).all(is_small_number)
}

/// Refuses an item that may be the thousands of the number before it.
fn check_neighbours(previous: ListItem<'_>, gap: Gap, item: ListItem<'_>) -> Result<(), Fault> {
    match (previous, item) {
        (ListItem::Ellipsis, _) => Ok(()),
        (_, ListItem::Word(word) | ListItem::Range { first: word, .. }) if looks_like_a_group(word) => {
            let readings = "may be an item of its own, or the thousands of the one before";
            let advice = "drop the commas or spaces inside a number, or else drop the leading zero";
            Err(Fault::invalid(format!("{} {readings}; {advice}", quote(word))))
        }
        (ListItem::Range { written, last: Some(last), .. }, ListItem::Word(word))
            if gap == Gap::BareComma && digit_count(word) == Some(3) && matches!(digit_count(last), Some(1..=3)) =>
        {
            let both = quote(&format!("{written},{word}"));
            let readings = format!("may be a range up to {last}{word}, or a range up to {last} and the number {word}");
            Err(Fault::invalid(format!("{both} {readings}; drop the comma, or put a space after it")))
        }
        _ => Ok(()),
    }
}

/// Refuses the likes of `10^9+7` in a query, where the `+` has become a space and would make two items of it.
fn check_not_a_sum(previous: ListItem<'_>, item: ListItem<'_>, budget: &mut Budget) -> Result<(), Fault> {
    let (ListItem::Word(power) | ListItem::Range { last: Some(power), .. }, ListItem::Word(small)) = (previous, item)
    else {
        return Ok(());
    };
    let is_large = |number: Natural| number >= 1_000_000.into();
    if small.len() <= 2
        && power.contains(['^', '*', 'e', 'E'])
        && digit_count(small).is_some()
        && read_number(power, Place::Query, budget).is_ok_and(is_large)
    {
        let readings = "may be a sum, or two items; write the sum's digits, or put a comma between the two";
        return Err(Fault::invalid(format!("{} {readings}", quote(&format!("{power}+{small}")))));
    }
    Ok(())
}
