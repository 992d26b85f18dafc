//! Cuts a file into words and line ends, from pieces of any size, in flat memory.
//!
//! The text between two separators is a *clump*. A comma does not end a clump, because `34,012,226` must be seen
//! whole to tell that it may be one number. Once a clump has passed that test, its commas cut it into words.

use encoding_rs::{Decoder, UTF_8};

use super::fault::{Fault, quote};
use super::number::{
    COMMAS, LONGEST_SPELLING, MOST_DIGITS, Place, is_grouped, looks_like_a_group, one_number_or_several, read_at_least,
    read_up_to,
};
use crate::solver::{Budget, Natural};

/// Old DOS programs end a file with this.
const CTRL_Z: char = '\x1a';

/// Any number of this many digits fits a `u64`.
const PLAIN_DIGITS: usize = 19;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Word(Word<'a>),
    LineEnd,
}

/// Some text that should be one number.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: u64,
    /// The number, if the tokenizer has already read it as plain digits.
    value: Option<u64>,
}

impl Word<'_> {
    #[inline]
    pub fn at_least(self, least: u64, budget: &mut Budget) -> Result<Natural, Fault> {
        match self.value {
            Some(value) if value >= least => Ok(value.into()),
            _ => read_at_least(self.text, least, Place::Text, budget),
        }
    }

    #[inline]
    pub fn up_to(self, least: u64, most: u64, budget: &mut Budget) -> Result<u64, Fault> {
        match self.value {
            Some(value) if (least..=most).contains(&value) => Ok(value),
            _ => read_up_to(self.text, least, most, Place::Text, budget),
        }
    }
}

fn ends_clump(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r' | ';' | '；' | CTRL_Z | '\u{a0}' | '\u{3000}' | '\u{feff}')
}

pub struct Tokenizer {
    /// UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    decoded: String,
    /// The start of a clump that the end of the last piece interrupted.
    partial: String,
    after_carriage_return: bool,
    words: Words,
}

/// Turns clumps into words, and refuses those that have two readings.
#[derive(Default)]
struct Words {
    lines_ended: u64,
    /// The first words of this clump have already been passed on, because it is too long to be one number.
    clump_was_cut: bool,
    /// The word before, on this line, could be the first group of a number such as `34 012`.
    after_group: bool,
    after_ctrl_z: bool,
}

impl Tokenizer {
    pub fn new() -> Self {
        let (decoder, words) = (UTF_8.new_decoder(), Words::default());
        Self { decoder, decoded: String::new(), partial: String::new(), after_carriage_return: false, words }
    }

    /// Gives `each` every token that `piece` completes. The last piece ends a line.
    pub fn feed(
        &mut self,
        piece: &[u8],
        is_last: bool,
        each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.decode(piece, is_last);
        let mut rest = self.decoded.as_str();
        loop {
            let (digits, value) = leading_digits(rest.as_bytes());
            let Some((more, separator)) = rest[digits..].char_indices().find(|&(_, letter)| ends_clump(letter)) else {
                break;
            };
            let clump = &rest[..digits + more];
            let continues_line_end = self.after_carriage_return && clump.is_empty() && separator == '\n';
            if !self.partial.is_empty() {
                self.partial.push_str(clump);
                self.words.clump(&self.partial, each)?;
                self.partial.clear();
            } else if more > 0 {
                self.words.clump(clump, each)?;
            } else if digits > 0 {
                self.words.word(clump, (digits <= PLAIN_DIGITS).then_some(value), each)?;
            }
            self.words.clump_was_cut = false;
            self.words.after_ctrl_z |= separator == CTRL_Z;
            self.words.after_group &= !matches!(separator, '\r' | '\n' | ';' | '；' | '\t');
            if matches!(separator, '\r' | '\n') && !continues_line_end {
                each(Token::LineEnd)?;
                self.words.lines_ended += 1;
            }
            self.after_carriage_return = separator == '\r';
            rest = &rest[clump.len() + separator.len_utf8()..];
        }
        self.after_carriage_return &= rest.is_empty();
        self.partial.push_str(rest);
        self.trim_partial(each)
    }

    fn decode(&mut self, piece: &[u8], is_last: bool) {
        self.decoded.clear();
        self.decoded.reserve(self.decoder.max_utf8_buffer_length(piece.len()).expect("a piece is small"));
        // With that much room, all of the piece is read. Bad bytes become U+FFFD, which no number contains.
        let _ = self.decoder.decode_to_string(piece, &mut self.decoded, is_last);
        if self.decoded.contains(COMMAS[1]) {
            self.decoded = self.decoded.replace(COMMAS[1], ",");
        }
        if is_last {
            // The space keeps this line feed from being taken as the second half of a CR LF.
            self.decoded.push_str(" \n");
        }
    }

    /// Passes on the finished words of a long clump, so that a file with only commas takes flat memory too.
    fn trim_partial(&mut self, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        if self.partial.len() > LONGEST_SPELLING {
            let unfinished = self.partial.rfind(',').map_or(0, |comma| comma + 1);
            self.words.clump_was_cut = true;
            self.words.clump(&self.partial[..unfinished], each)?;
            self.partial.drain(..unfinished);
        }
        if self.partial.len() > LONGEST_SPELLING {
            let text = format!("{} is too long for a number; the limit is {MOST_DIGITS} digits", quote(&self.partial));
            return Err(Fault::limit(text).on_line(self.words.line()));
        }
        Ok(())
    }
}

/// The number of ASCII digits that `bytes` starts with, and their value, which is right up to `PLAIN_DIGITS` of them.
#[inline]
fn leading_digits(bytes: &[u8]) -> (usize, u64) {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0), |(count, value), byte| (count + 1, value.wrapping_mul(10).wrapping_add((byte - b'0').into())))
}

impl Words {
    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    fn clump(&mut self, clump: &str, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        let may_be_one_number = !self.clump_was_cut && clump.len() <= LONGEST_SPELLING;
        let clump = clump.trim_matches(',');
        if may_be_one_number && is_grouped(clump) {
            return Err(one_number_or_several(clump, &COMMAS).on_line(self.line()));
        }
        clump.split(',').filter(|word| !word.is_empty()).try_for_each(|word| self.word(word, None, each))
    }

    #[inline]
    fn word(
        &mut self,
        text: &str,
        value: Option<u64>,
        each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let doubt = if self.after_ctrl_z {
            "comes after a Ctrl-Z, which marks the end of a file; remove one of them"
        } else if self.after_group && looks_like_a_group(text) {
            "may be a number of its own, or the thousands of the one before; drop its leading zero, or join the two"
        } else {
            let is_short = text.len() <= 3 || (value.is_none() && text.chars().nth(3).is_none());
            self.after_group = is_short && !text.starts_with(['0', '０']);
            return each(Token::Word(Word { text, line: self.line(), value }));
        };
        Err(Fault::invalid(format!("{} {doubt}", quote(text))).on_line(self.line()))
    }
}
