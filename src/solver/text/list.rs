//! Cuts a list into items, and refuses what could be cut in two ways. What an item means is left to the caller.

use super::fault::{Fault, quote};
use super::number::{
    COMMAS, Origin, digit_count, is_grouped, looks_like_a_group, one_number_or_several, read_number, starts_with_digit,
    to_ascii,
};
use crate::solver::{Budget, Natural, Reason, cost};

/// The most piles that one game may have.
pub const MOST_PILES: usize = 1_000_000;

const UNDERSCORES: [char; 2] = ['_', '＿'];

/// One item of a list.
#[derive(Clone, Copy)]
pub struct ListItem<'a> {
    /// All of it, with its sign.
    pub written: &'a str,
    /// The sign before it, if that is one of the game's. In a query with no `+` in it, a space stands for that sign.
    pub sign: Option<char>,
    pub shape: Shape<'a>,
    /// Whether nothing but spaces separates it from the item before.
    pub follows_only_spaces: bool,
    pub origin: Origin,
}

/// An item without its sign.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// A number or a name.
    Word(&'a str),
    /// Its two ends. An open range has only the first.
    Range(&'a str, Option<&'a str>),
    /// The three dots of `1,3,...,9`.
    Ellipsis,
}

impl ListItem<'_> {
    /// The item, if it is a name such as `squares`.
    pub fn name(&self) -> Option<&str> {
        match self.shape {
            Shape::Word(word) if word.starts_with(char::is_alphabetic) => Some(word),
            _ => None,
        }
    }
}

/// Reads the list of piles in the field `name`.
pub fn read_piles(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    budget: &mut Budget,
) -> Result<Vec<Natural>, Fault> {
    let mut piles = Vec::new();
    let mut fits = true;
    read_list(
        name,
        texts,
        origin,
        |_| false,
        MOST_PILES,
        budget,
        |item, budget| {
            let Shape::Word(word) = item.shape else {
                return Err(Fault::invalid("piles cannot be a range or steps; write each one, such as 3,4,5"));
            };
            let pile = read_number(word, origin, budget)?;
            // A short text such as 1e9999 makes a large number, so the piles count against the memory limit. A list that
            // does not fit is still read to its end, since more memory would not help one that is too long.
            match budget.hold(size_of::<Natural>() + size_of_val(pile.0.as_words())) {
                Ok(()) => piles.push(pile),
                Err(Reason::Memory) => fits = false,
                Err(reason) => return Err(reason.into()),
            }
            Ok(())
        },
    )?;
    if fits { Ok(piles) } else { Err(Reason::Memory.into()) }
}

/// Whether `text` is like `1..3;1..5`: it has semicolons, and not just between single moves.
pub fn has_several_lists(text: &str, budget: &mut Budget) -> Result<bool, Reason> {
    const SEMICOLONS: [char; 2] = [';', '；'];
    budget.spend(cost::TEST * text.len() as u64)?;
    if !text.contains(SEMICOLONS) {
        return Ok(false);
    }
    for piece in text.split(SEMICOLONS) {
        let piece = piece.trim_matches(|letter: char| letter.is_whitespace() || "{[()]}".contains(to_ascii(letter)));
        let amount = piece.strip_prefix(|letter| !to_ascii(letter).is_ascii_digit()).unwrap_or(piece);
        if amount.contains(COMMAS) || number_in_query(amount, budget)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The number that `text` spells, if it is one. A budget that runs out says nothing about that, and so is an error.
fn number_in_query(text: &str, budget: &mut Budget) -> Result<Option<Natural>, Reason> {
    match read_number(text, Origin::Query, budget) {
        Ok(number) => Ok(Some(number)),
        Err(fault) => match fault.stopped_by() {
            Some(reason) => Err(reason),
            None => Ok(None),
        },
    }
}

/// Gives `each` every item of the list in the field `name`, which must have from 1 to `most` of them.
///
/// Each of `texts` may hold many items, unless they are those of a JSON array.
pub fn read_list(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    is_sign: fn(char) -> bool,
    most: usize,
    budget: &mut Budget,
    mut each: impl FnMut(&ListItem<'_>, &mut Budget) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut count = 0;
    for (text_index, text) in texts.into_iter().enumerate() {
        let text = text.as_ref();
        budget.spend(cost::TEST * text.len() as u64)?;
        let in_item = |fault: Fault, index: usize| {
            fault.in_field(format!("{name}[{}]", if origin == Origin::Array { text_index } else { index }))
        };
        // Most items of a JSON array are plain digits, which leave the scanner nothing to decide.
        if count < most && !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            budget.spend(cost::LOOKUP)?;
            let item =
                ListItem { written: text, sign: None, shape: Shape::Word(text), follows_only_spaces: false, origin };
            each(&item, budget).map_err(|fault| in_item(fault, count))?;
            count += 1;
            continue;
        }
        let mut scanner = Scanner::new(text, origin, is_sign).map_err(|fault| fault.in_field(name))?;
        while let Some(item) = scanner.next_item(budget).map_err(|fault| in_item(fault, count))? {
            if count == most {
                return Err(Fault::limit(format!("has too many items; the limit is {most}")).in_field(name));
            }
            budget.spend(cost::LOOKUP)?;
            each(&item, budget).map_err(|fault| in_item(fault, count))?;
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
    origin: Origin,
    is_sign: fn(char) -> bool,
    space_is_plus: bool,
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
    fn new(text: &'a str, origin: Origin, is_sign: fn(char) -> bool) -> Result<Self, Fault> {
        Ok(Self {
            text: if origin == Origin::Array { text } else { without_brackets(text)? },
            origin,
            is_sign,
            space_is_plus: origin == Origin::Query && is_sign('+') && !text.contains('+'),
            at: 0,
            items_read: 0,
            previous: None,
            has_wide_gap: false,
            run: CommaRun::default(),
            grouped_run: None,
        })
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
        if self.origin == Origin::Array
            && self.items_read == 1
            && !self.text.contains("...")
            && !self.text.contains('…')
        {
            let advice = "may be one item or several; drop its separators, or make each number an item";
            return Err(Fault::invalid(format!("{} {advice}", quote(self.text))));
        }
        self.has_wide_gap |= gap == Gap::Wide;
        let gap_text = &self.text[gap_start..self.at];
        let start = self.at;
        let written_sign = self.sign(self.is_sign);
        let shape = self.shape(gap, written_sign)?;
        let item = ListItem {
            written: &self.text[start..self.at],
            sign: written_sign.or((self.space_is_plus && gap_text.ends_with(' ')).then_some('+')),
            shape,
            follows_only_spaces: gap == Gap::Wide && gap_text.chars().all(char::is_whitespace),
            origin: self.origin,
        };
        if let Some(previous) = &self.previous {
            check_neighbours(previous, gap, &item)?;
            if self.origin == Origin::Query && gap_text == " " {
                check_not_a_sum(previous.shape, shape, budget)?;
            }
        }
        self.previous = Some(item);
        self.items_read += 1;
        Ok(Some(item))
    }

    /// Skips the separators before the next item. Gives `None` at the end of the text.
    fn gap(&mut self) -> Result<Option<Gap>, Fault> {
        let mut gap = Gap::None;
        let mut marks = 0;
        while let Some(letter) = self.rest().chars().next() {
            match to_ascii(letter) {
                ',' if gap == Gap::None => {
                    gap = Gap::BareComma;
                    marks = 1;
                }
                ',' | ';' => {
                    gap = Gap::Wide;
                    marks += 1;
                }
                _ if letter.is_whitespace() => gap = Gap::Wide,
                'a' | 'o' | 'A' | 'O' if gap != Gap::None && self.items_read > 0 => {
                    // The last two items of a list are often joined by a word, as in `1, 2 or 3`.
                    let starts_rest = |word: &&str| {
                        self.rest().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                    };
                    let Some(word) = ["and ", "or "].into_iter().find(starts_rest) else { break };
                    gap = Gap::Wide;
                    self.at += word.len();
                    continue;
                }
                _ => break,
            }
            self.at += letter.len_utf8();
        }
        let is_first = self.items_read == 0;
        let is_end = self.rest().is_empty();
        let allowed_marks = if is_first || is_end { 0 } else { 1 };
        if marks > allowed_marks || (is_first && is_end && self.origin == Origin::Array) {
            return Err(Fault::invalid("is empty; write a number there, or drop the extra separator"));
        }
        if is_end {
            return Ok(None);
        }
        Ok(Some(if is_first { Gap::None } else { gap }))
    }

    /// Skips the sign before a number, as in `*2` or `× 2`, if there is one.
    fn sign(&mut self, is_sign: impl Fn(char) -> bool) -> Option<char> {
        let sign = self.rest().chars().next().filter(|&letter| is_sign(letter))?;
        let number = self.rest()[sign.len_utf8()..].trim_start_matches(' ');
        if !starts_with_digit(number) {
            return None;
        }
        self.at = self.text.len() - number.len();
        Some(sign)
    }

    /// Reads an item that comes after this `gap`, and whose `sign` has been read.
    fn shape(&mut self, gap: Gap, sign: Option<char>) -> Result<Shape<'a>, Fault> {
        if let Some(ellipsis) = ["...", "…"].into_iter().find(|dots| self.rest().starts_with(dots)) {
            self.at += ellipsis.len();
            self.end_run();
            return Ok(Shape::Ellipsis);
        }
        if self.rest().starts_with("..") {
            let advice = "has no start; write a range such as 1..10, or steps with three dots, such as 1,3,...,9";
            return Err(Fault::invalid(format!("{} {advice}", quote(self.rest()))));
        }
        let first = self.word(gap)?;
        let Some((mark, after_mark)) = range_mark(self.rest()) else { return Ok(Shape::Word(first)) };
        let last = after_mark.trim_start();
        let is_signed = |letter| matches!(to_ascii(letter), '+' | '-') || Some(letter) == sign;
        let has_number = starts_with_digit(last) || last.starts_with(is_signed);
        let ends_here = |text: &str| text.chars().next().is_none_or(separates);
        if !has_number && ends_here(if mark == ".." { after_mark } else { last }) {
            self.at = self.text.len() - after_mark.len();
            self.end_run();
            // Only two dots make an open range. After any other mark, the end is missing.
            return Ok(Shape::Range(first, if mark == ".." { None } else { Some("") }));
        }
        self.at = self.text.len() - last.len();
        // The second end may repeat the sign, as in `*2..*9`.
        self.sign(|letter| Some(letter) == sign);
        Ok(Shape::Range(first, Some(self.word(Gap::None)?)))
    }

    /// Reads a number or a name, and notes whether a bare comma joins it to the one before.
    fn word(&mut self, gap: Gap) -> Result<&'a str, Fault> {
        let start = self.at;
        let rest = self.rest();
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_plain = matches!(rest.as_bytes().get(digits), None | Some(b',' | b' '));
        let word = if is_plain { &rest[..digits] } else { rest[..word_length(rest, self.origin)].trim_end() };
        if !is_plain && is_like_a_position(word) {
            return Err(one_number_or_several(word, &UNDERSCORES));
        }
        self.at += word.len();
        if gap == Gap::BareComma && self.run.end > self.run.start {
            self.run.end = self.at;
            self.run.has_comma = true;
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
        if !self.has_wide_gap {
            return None;
        }
        let run = self.grouped_run?;
        Some((&self.text[run.start..run.end], self.items_read - run.first_item))
    }
}

fn without_brackets(text: &str) -> Result<&str, Fault> {
    let mut letters = text.trim().chars();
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

pub fn is_dash(letter: char) -> bool {
    matches!(to_ascii(letter), '-' | '–' | '—' | '−')
}

/// The last two are Cyrillic letters.
pub fn is_times_sign(letter: char) -> bool {
    matches!(to_ascii(letter), '*' | '×' | '·' | '⋅' | 'x' | 'X' | 'х' | 'Х')
}

/// The length in bytes of the number or the name that `text` starts with. Its first letter always belongs to it.
fn word_length(text: &str, origin: Origin) -> usize {
    let is_name = text.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let ends_at = |&(at, letter): &(usize, char)| {
        let (before, rest) = text.split_at(at);
        let is_exponent_sign = || !is_name && before.ends_with(['e', 'E', 'ｅ', 'Ｅ']);
        // A space ends a word, except inside the names `prime powers` and `powers of 2`, or as the plus of `1e+18`.
        match letter {
            ' ' if before.eq_ignore_ascii_case("prime") => {
                !rest.get(..6).is_some_and(|next| next.eq_ignore_ascii_case(" power"))
            }
            ' ' if is_name => !["powers", "powers of", "powers_of", "powers-of"]
                .iter()
                .any(|start_of_name| before.eq_ignore_ascii_case(start_of_name)),
            ' ' => !(origin == Origin::Query && is_exponent_sign()),
            _ if is_dash(letter) => !is_name && !is_exponent_sign(),
            _ => separates(letter) || letter == '…' || rest.starts_with(".."),
        }
    };
    text.char_indices().skip(1).find(ends_at).map_or(text.len(), |(at, _)| at)
}

/// The mark that makes a range of the number just before `text`, if there is one, and the text after that mark.
fn range_mark(text: &str) -> Option<(&str, &str)> {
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
            if is_spaced && !trimmed[dash..].starts_with(char::is_whitespace) {
                return None;
            }
            dash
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
fn check_neighbours(previous: &ListItem<'_>, gap: Gap, item: &ListItem<'_>) -> Result<(), Fault> {
    let (Shape::Word(word) | Shape::Range(word, _), None) = (item.shape, item.sign) else { return Ok(()) };
    let may_go_on =
        |number| gap == Gap::BareComma && digit_count(word) == Some(3) && matches!(digit_count(number), Some(1..=3));
    let readings = match (previous.shape, previous.sign) {
        (Shape::Ellipsis, _) => return Ok(()),
        _ if looks_like_a_group(word) => {
            let readings = "may be an item of its own, or the thousands of the one before";
            let advice = "drop the commas or spaces inside a number, or else drop the leading zero";
            return Err(Fault::invalid(format!("{} {readings}; {advice}", quote(word))));
        }
        (Shape::Range(_, Some(last)), _) if may_go_on(last) && matches!(item.shape, Shape::Word(_)) => {
            format!("a range up to {last}{word}, or a range up to {last} and the number {word}")
        }
        (Shape::Word(number), Some(sign)) if may_go_on(number) => {
            format!("the one move {sign}{number}{word}, or the moves {sign}{number} and {word}")
        }
        _ => return Ok(()),
    };
    let both = quote(&format!("{},{}", previous.written, item.written));
    Err(Fault::invalid(format!(
        "{both} may be {readings}; drop the comma if it marks thousands, or put a space after it"
    )))
}

/// Refuses the likes of `10^9+7` in a query, where the `+` has become a space and would make two items of it.
fn check_not_a_sum(previous: Shape<'_>, item: Shape<'_>, budget: &mut Budget) -> Result<(), Fault> {
    let (Shape::Word(power) | Shape::Range(_, Some(power)), Shape::Word(small)) = (previous, item) else {
        return Ok(());
    };
    let is_large = |number: Natural| number >= 1_000_000.into();
    if small.len() <= 2
        && power.contains(['^', '*', 'e', 'E'])
        && digit_count(small).is_some()
        && number_in_query(power, budget)?.is_some_and(is_large)
    {
        let readings = "may be a sum, or two items; write the sum's digits, or put a comma between the two";
        return Err(Fault::invalid(format!("{} {readings}", quote(&format!("{power}+{small}")))));
    }
    Ok(())
}
