//! Cuts a file into words and line ends, from pieces of any size, in flat memory.
//!
//! The text between two separators is a *clump*. A comma does not end a clump, because `34,012,226` must be seen
//! whole to tell that it may be one number. Once a clump has passed that test, its commas cut it into words. A cell in
//! double quotes is one word, whatever it holds.

use encoding_rs::{Decoder, UTF_8};

use super::title::{ColumnNames, TitleLine};
use crate::solver::text::{
    COMMAS, Fault, LONGEST_SPELLING, MOST_DIGITS, Origin, digit_count, is_grouped, looks_like_a_group,
    one_number_or_several, quote, read_at_least, read_up_to,
};
use crate::solver::{Budget, Natural};

/// Old DOS programs end a file with this.
const CTRL_Z: char = '\x1a';
const NO_BREAK_SPACE: char = '\u{a0}';
const THIN_SPACES: [char; 3] = ['\u{2007}', '\u{2009}', '\u{202f}'];

/// Any number of this many digits fits a `u64`.
const PLAIN_DIGITS: usize = 19;

const MAY_BE_A_TITLE: &str = "this line may be a title, which is skipped only if it has no digit";

#[derive(Clone, Copy)]
pub enum FileToken<'a> {
    Word(Word<'a>),
    LineEnd,
}

/// Some text that should be one number.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: u64,
    /// The number, if the tokenizer has already read it as plain digits.
    pub value: Option<u64>,
    /// Any empty cell between this word and the one before.
    pub empty_cell: Option<EmptyCell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyCell {
    InsideARow,
    AtAnEndOfARow,
}

impl Word<'_> {
    #[inline(always)]
    pub fn at_least(self, least: u64, budget: &mut Budget) -> Result<Natural, Fault> {
        match self.value {
            Some(value) if value >= least => Ok(value.into()),
            _ => read_at_least(self.text, least, Origin::Text, budget),
        }
    }

    #[inline(always)]
    pub fn up_to(self, least: u64, most: u64, budget: &mut Budget) -> Result<u64, Fault> {
        match self.value {
            Some(value) if (least..=most).contains(&value) => Ok(value),
            _ => read_up_to(self.text, least, most, Origin::Text, budget),
        }
    }
}

fn ends_clump(letter: char, is_in_quotes: bool) -> bool {
    let separates =
        matches!(letter, ' ' | '\t'..='\r' | ';' | '；' | CTRL_Z | NO_BREAK_SPACE | '\u{3000}' | '\u{feff}');
    if is_in_quotes {
        matches!(letter, '"' | '\r' | '\n')
    } else {
        separates || letter == '"' || THIN_SPACES.contains(&letter)
    }
}

pub struct Tokenizer {
    /// UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    decoded: String,
    /// The start of a clump that the end of the last piece interrupted.
    partial: String,
    after_carriage_return: bool,
    cutter: ClumpCutter,
}

/// Turns clumps into words, skips titles, and refuses what has two readings.
#[derive(Default)]
struct ClumpCutter {
    /// How many numbers each game or position has, if that is always the same.
    numbers_in_a_game: Option<usize>,
    columns: ColumnNames,
    lines_ended: u64,
    is_in_quotes: bool,
    /// The first words of this clump have already been passed on, because it is too long to be one number.
    clump_was_cut: bool,
    after_ctrl_z: bool,
    /// The line of the first word that has a digit.
    first_number_line: Option<u64>,
    /// The line of the latest word before that one.
    title_line: Option<u64>,
    title: TitleLine,
    gap: BetweenWords,
}

/// What lies between the latest word and the next.
#[derive(Default)]
struct BetweenWords {
    /// The length of the latest word, or 0 if it is on an earlier line.
    word_length: usize,
    /// Whether that word could be the first group of a number such as `34 012`.
    may_be_in_a_number: bool,
    /// The commas and semicolons.
    marks: usize,
    last_separator: Option<char>,
}

impl Tokenizer {
    pub fn new(numbers_in_a_game: Option<usize>, columns: ColumnNames) -> Self {
        let decoder = UTF_8.new_decoder();
        let cutter = ClumpCutter { numbers_in_a_game, columns, ..ClumpCutter::default() };
        Self { decoder, decoded: String::new(), partial: String::new(), after_carriage_return: false, cutter }
    }

    /// Gives `each` every token that `piece` completes. An empty piece is the last, and ends a line.
    pub fn feed(
        &mut self,
        piece: &[u8],
        mut each: impl FnMut(FileToken<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.decode(piece);
        let each = &mut each;
        let cutter = &mut self.cutter;
        let mut rest = self.decoded.as_str();
        loop {
            if self.partial.is_empty() && !self.after_carriage_return {
                rest = cutter.plain_numbers(rest, each)?;
            }
            let end = rest.char_indices().find(|&(_, letter)| ends_clump(letter, cutter.is_in_quotes));
            let Some((length, separator)) = end else { break };
            self.partial.push_str(&rest[..length]);
            cutter.clump(&self.partial, each)?;
            self.partial.clear();
            if !(self.after_carriage_return && length == 0 && separator == '\n') {
                cutter.separator(separator, each)?;
            }
            cutter.clump_was_cut = false;
            self.after_carriage_return = separator == '\r';
            rest = &rest[length + separator.len_utf8()..];
        }
        self.after_carriage_return &= rest.is_empty();
        self.partial.push_str(rest);
        if piece.is_empty()
            && cutter.first_number_line.is_none()
            && let Some(line) = cutter.title_line
        {
            return Err(Fault::invalid("the file has words and no game; write its numbers in digits").on_line(line));
        }
        self.trim_partial(each)
    }

    fn decode(&mut self, piece: &[u8]) {
        self.decoded.clear();
        self.decoded.reserve(self.decoder.max_utf8_buffer_length(piece.len()).expect("a piece is small"));
        // With that much room, all of the piece is read. Bad bytes become U+FFFD, which no number contains.
        let _ = self.decoder.decode_to_string(piece, &mut self.decoded, piece.is_empty());
        if self.decoded.contains(COMMAS[1]) {
            self.decoded = self.decoded.replace(COMMAS[1], ",");
        }
        if piece.is_empty() {
            // The space keeps this line feed from being taken as the second half of a CR LF.
            self.decoded.push_str(" \n");
        }
    }

    /// Passes on the finished words of a long clump, so that a file with only commas takes flat memory too.
    fn trim_partial(&mut self, each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        if self.partial.len() > LONGEST_SPELLING && !self.cutter.is_in_quotes {
            let unfinished = self.partial.rfind(',').map_or(0, |comma| comma + 1);
            self.cutter.clump_was_cut = true;
            self.cutter.clump(&self.partial[..unfinished], each)?;
            self.partial.drain(..unfinished);
        }
        if self.partial.len() > LONGEST_SPELLING {
            let text = format!("{} is too long for a number; the limit is {MOST_DIGITS} digits", quote(&self.partial));
            return Err(Fault::limit(text).on_line(self.cutter.line()));
        }
        Ok(())
    }
}

impl ClumpCutter {
    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    /// Reads as much of `text` as is plain digits with no leading zero, each followed by a space or a line end, and
    /// gives the rest. That is nearly all of nearly every file, and none of it can have two readings.
    #[inline]
    fn plain_numbers<'a>(
        &mut self,
        mut text: &'a str,
        each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>,
    ) -> Result<&'a str, Fault> {
        let is_plain_gap = self.gap.marks == 0 && matches!(self.gap.last_separator, Some(' ' | '\n' | '\r'));
        if !is_plain_gap || self.is_in_quotes || self.after_ctrl_z || self.first_number_line.is_none() {
            return Ok(text);
        }
        loop {
            let mut length = 0;
            let mut value = 0;
            for byte in text.bytes().take(PLAIN_DIGITS).take_while(u8::is_ascii_digit) {
                length += 1;
                value = 10 * value + u64::from(byte - b'0');
            }
            let (ends_line, gap) = match text.as_bytes()[length..] {
                _ if length == 0 || text.starts_with('0') => return Ok(text),
                [b' ', ..] => (false, 1),
                [b'\n', ..] => (true, 1),
                [b'\r', b'\n', ..] => (true, 2),
                _ => return Ok(text),
            };
            each(FileToken::Word(Word {
                text: &text[..length],
                line: self.line(),
                value: Some(value),
                empty_cell: None,
            }))?;
            self.gap.word_length = length;
            self.gap.may_be_in_a_number = length <= 3;
            if ends_line {
                self.end_line(each)?;
            }
            text = &text[length + gap..];
        }
    }

    #[inline(always)]
    fn end_line(&mut self, each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        self.lines_ended += 1;
        self.gap.word_length = 0;
        self.gap.may_be_in_a_number = false;
        each(FileToken::LineEnd)
    }

    fn separator(
        &mut self,
        letter: char,
        each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.is_in_quotes = letter == '"' && !self.is_in_quotes;
        self.after_ctrl_z |= letter == CTRL_Z;
        self.gap.marks += usize::from(matches!(letter, ',' | ';' | '；'));
        self.gap.may_be_in_a_number &= !matches!(letter, ';' | '；' | '\t' | '"');
        if letter != '"' {
            self.gap.last_separator = Some(letter);
        }
        if !matches!(letter, '\r' | '\n') {
            return Ok(());
        }
        if self.first_number_line.is_none() {
            std::mem::take(&mut self.title).check(&self.columns).map_err(|fault| fault.on_line(self.line()))?;
        }
        self.end_line(each)
    }

    fn clump(&mut self, clump: &str, each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        if self.is_in_quotes {
            return self.word(clump.trim(), each);
        }
        let whole = clump.trim_matches(',');
        if !self.clump_was_cut && clump.len() <= LONGEST_SPELLING && self.may_be_one_number(whole) {
            return Err(one_number_or_several(whole, &COMMAS).on_line(self.line()));
        }
        for (index, word) in clump.split(',').enumerate() {
            if index > 0 {
                self.separator(',', each)?;
            }
            self.word(word, each)?;
        }
        Ok(())
    }

    /// Whether the commas in `text` may group the digits of one number.
    fn may_be_one_number(&self, text: &str) -> bool {
        match self.numbers_in_a_game {
            // Nothing else would catch a number that was cut at its commas.
            Some(1) => is_grouped(text) || is_grouped_as_in_india(text),
            // If these are a whole game's numbers, anything else on their line is refused as one too many.
            Some(count) if text.split(',').count() == count => {
                is_grouped(text) && text.split(',').any(looks_like_a_group)
            }
            _ => is_grouped(text),
        }
    }

    fn word(&mut self, text: &str, each: &mut impl FnMut(FileToken<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        let line = self.line();
        if text.is_empty() {
            return Ok(());
        }
        if self.first_number_line.is_none() && !text.contains(char::is_numeric) {
            self.title_line = Some(line);
            self.title.add(text, &self.columns);
            return Ok(());
        }
        let is_on_first_line = *self.first_number_line.get_or_insert(line) == line;
        if let Some(doubt) = self.doubt(text) {
            return Err(Fault::invalid(format!("{} {doubt}", quote(text))).on_line(line));
        }
        let empty_cell = match self.gap {
            BetweenWords { word_length: 0, marks: 1.., .. } => Some(EmptyCell::AtAnEndOfARow),
            BetweenWords { marks: 2.., .. } => Some(EmptyCell::InsideARow),
            _ => None,
        };
        let word_length = text.chars().count();
        let may_be_in_a_number = word_length <= 3 && !text.starts_with(['0', '０']);
        self.gap = BetweenWords { word_length, may_be_in_a_number, marks: 0, last_separator: None };
        each(FileToken::Word(Word { text, line, value: None, empty_cell })).map_err(|fault| {
            let has_letters = text.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter));
            if is_on_first_line && has_letters { fault.with_note(MAY_BE_A_TITLE) } else { fault }
        })
    }

    /// Why `word` cannot be taken as a number of its own, given what comes before it.
    fn doubt(&self, word: &str) -> Option<&'static str> {
        let BetweenWords { word_length, may_be_in_a_number, marks, last_separator } = self.gap;
        let (digits, after_digits) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let has_signed_exponent = matches!(after_digits.as_bytes(), [b'e' | b'E', b'+' | b'-', ..]);
        let may_be_decimals =
            (digits.len() > 1 && digits.starts_with('0')) || (word_length == 1 && has_signed_exponent);
        Some(match last_separator {
            _ if self.after_ctrl_z => "comes after a Ctrl-Z, which marks the end of a file; remove one of them",
            _ if self.title_line == Some(self.line()) => {
                "may be a game, or part of a title; remove the words before it, or the whole line"
            }
            _ if word_length == 0 => return None,
            None => "touches the cell before it; put a separator between them, or both in one pair of quotes",
            _ if may_be_in_a_number && looks_like_a_group(word) => {
                "may be a number of its own, or the thousands of the one before; drop its leading zero, or join the two"
            }
            Some(',') if marks == 1 && may_be_decimals && !self.is_in_quotes => {
                "may be a number of its own, or the decimals of the one before; put a space after the comma, or write \
                 the whole number in digits"
            }
            Some(space)
                if marks == 0
                    && (THIN_SPACES.contains(&space)
                        || (space == NO_BREAK_SPACE && may_be_in_a_number && digits.len() == 3)) =>
            {
                "may be a number of its own, or the thousands of the one before; put a plain space between them, or \
                 join the two"
            }
            _ => return None,
        })
    }
}

/// Whether `text` is like `12,34,567`, perhaps with a fraction.
fn is_grouped_as_in_india(text: &str) -> bool {
    let mut groups = text.split('.').next().unwrap_or_default().split(',').map(digit_count);
    !text.starts_with(['0', '０'])
        && matches!(groups.next(), Some(Some(1 | 2)))
        && groups.next_back() == Some(Some(3))
        && groups.all(|digits| digits == Some(2))
}
