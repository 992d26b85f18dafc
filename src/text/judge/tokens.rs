//! Cuts a file into words and line ends, from pieces of any size, in flat memory.
//!
//! The text between two separators is a *clump*. A comma does not end a clump, because `34,012,226` must be seen
//! whole to tell that it may be one number. Once a clump has passed that test, its commas cut it into words.

use encoding_rs::{Decoder, UTF_8};

use crate::solver::{Budget, Natural};
use crate::text::fault::{Fault, quote};
use crate::text::number::{
    COMMAS, LONGEST_SPELLING, MOST_DIGITS, Place, is_grouped, looks_like_a_group, one_number_or_several, read_at_least,
    read_up_to,
};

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
    pub value: Option<u64>,
}

impl Word<'_> {
    #[inline(always)]
    pub fn at_least(self, least: u64, budget: &mut Budget) -> Result<Natural, Fault> {
        match self.value {
            Some(value) if value >= least => Ok(value.into()),
            _ => read_at_least(self.text, least, Place::Text, budget),
        }
    }

    #[inline(always)]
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
    cutter: ClumpCutter,
}

/// Turns clumps into words, and refuses those that have two readings.
#[derive(Default)]
struct ClumpCutter {
    lines_ended: u64,
    /// The first words of this clump have already been passed on, because it is too long to be one number.
    clump_was_cut: bool,
    /// The word before, on this line, could be the first group of a number such as `34 012`.
    after_group: bool,
    after_ctrl_z: bool,
}

impl Tokenizer {
    pub fn new() -> Self {
        let (decoder, cutter) = (UTF_8.new_decoder(), ClumpCutter::default());
        Self { decoder, decoded: String::new(), partial: String::new(), after_carriage_return: false, cutter }
    }

    /// Gives `each` every token that `piece` completes. The last piece ends a line.
    pub fn feed(
        &mut self,
        piece: &[u8],
        is_last: bool,
        mut each: impl FnMut(Token<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let each = &mut each;
        self.decode(piece, is_last);
        let mut rest = self.decoded.as_str();
        loop {
            if self.partial.is_empty() && !self.after_carriage_return {
                rest = self.cutter.plain_numbers(rest, each)?;
            }
            let Some((length, separator)) = rest.char_indices().find(|&(_, letter)| ends_clump(letter)) else {
                break;
            };
            let clump = &rest[..length];
            let continues_line_end = self.after_carriage_return && clump.is_empty() && separator == '\n';
            if !self.partial.is_empty() {
                self.partial.push_str(clump);
                self.cutter.clump(&self.partial, each)?;
                self.partial.clear();
            } else if !clump.is_empty() {
                self.cutter.clump(clump, each)?;
            }
            self.cutter.clump_was_cut = false;
            self.cutter.after_ctrl_z |= separator == CTRL_Z;
            self.cutter.after_group &= !matches!(separator, ';' | '；' | '\t');
            if matches!(separator, '\r' | '\n') && !continues_line_end {
                self.cutter.end_line(each)?;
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

/// The number of ASCII digits that `bytes` starts with, and their value. `None` if there are none, if they may not
/// fit a `u64`, or if they come too near the end of `bytes`: it is read eight bytes at a time.
#[inline(always)]
fn leading_digits(bytes: &[u8]) -> Option<(usize, u64)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (mut count, mut value) = (0, 0u64);
    loop {
        // A digit's byte becomes its value. Any other byte is 10 or more, so it has its top bit set now, or once
        // 118 is added.
        let eight = u64::from_le_bytes(*bytes[count..].first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
        let not_digits = (eight | eight.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 128);
        let digits = not_digits.trailing_zeros() / 8;
        count += digits as usize;
        if !(1..=PLAIN_DIGITS).contains(&count) {
            return None;
        }
        // Shift the other bytes out, and join neighbours into numbers of two digits, then four, then eight.
        let ones = eight.unbounded_shl(64 - 8 * digits);
        let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
        value = value * POWERS_OF_TEN[digits as usize] + (fours & 0xffff) * 10_000 + (fours >> 32);
        if digits < 8 {
            return Some((count, value));
        }
    }
}

impl ClumpCutter {
    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    /// Reads as much of `text` as is plain digits, each followed by a space or a line end, and gives the rest.
    /// That is nearly all of nearly every file.
    #[inline]
    fn plain_numbers<'a>(
        &mut self,
        mut text: &'a str,
        each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>,
    ) -> Result<&'a str, Fault> {
        loop {
            let Some((digits, value)) = leading_digits(text.as_bytes()) else { return Ok(text) };
            let (ends_line, gap) = match text.as_bytes()[digits..] {
                [b' ', ..] => (false, 1),
                [b'\n', ..] => (true, 1),
                [b'\r', b'\n', ..] => (true, 2),
                _ => return Ok(text),
            };
            self.word(&text[..digits], Some(value), each)?;
            if ends_line {
                self.end_line(each)?;
            }
            (self.clump_was_cut, text) = (false, &text[digits + gap..]);
        }
    }

    #[inline(always)]
    fn end_line(&mut self, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        (self.lines_ended, self.after_group) = (self.lines_ended + 1, false);
        each(Token::LineEnd)
    }

    fn clump(&mut self, clump: &str, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        let may_be_one_number = !self.clump_was_cut && clump.len() <= LONGEST_SPELLING;
        let clump = clump.trim_matches(',');
        if may_be_one_number && is_grouped(clump) {
            return Err(one_number_or_several(clump, &COMMAS).on_line(self.line()));
        }
        clump.split(',').filter(|word| !word.is_empty()).try_for_each(|word| self.word(word, None, each))
    }

    #[inline(always)]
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
