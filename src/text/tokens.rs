//! Cuts a file into words and line ends, from pieces of any size, in flat memory.

use encoding_rs::{Decoder, UTF_8};

use super::number::{LONGEST_SPELLING, is_grouped};
use super::{COMMAS, Fault, MOST_DIGITS, looks_like_a_group, quote, shorten};

const CTRL_Z: char = '\x1a';

pub enum Token<'a> {
    Word { text: &'a str, line: u64 },
    LineEnd,
}

/// Commas are not here: a *clump* of words joined by them is judged whole, since it may be one number.
///
/// Nor are thin and figure spaces, which only ever group the digits of one number.
fn separates(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r' | ';' | '；' | CTRL_Z | '\u{a0}' | '\u{3000}' | '\u{feff}')
}

pub struct Tokenizer {
    /// UTF-8, unless a byte-order mark says UTF-16.
    decoder: Decoder,
    decoded: String,
    /// The clump that the last piece ended in.
    partial: String,
    after_carriage_return: bool,
    words: Words,
}

#[derive(Default)]
struct Words {
    lines_ended: u64,
    /// The start of this clump has been let go, so it is too long to be one number.
    clump_was_cut: bool,
    /// The word before, on this line, could be the first group of a number.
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
        self.decoded.clear();
        self.decoded.reserve(self.decoder.max_utf8_buffer_length(piece.len()).expect("a piece is small"));
        // With that much room, all of the piece is read. Bad bytes become U+FFFD, which no number contains.
        let _ = self.decoder.decode_to_string(piece, &mut self.decoded, is_last);
        if self.decoded.contains(COMMAS[1]) {
            self.decoded = self.decoded.replace(COMMAS[1], ",");
        }
        if is_last {
            self.decoded.push_str(" \n");
        }
        let mut rest = self.decoded.as_str();
        loop {
            let digits = rest.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(rest.len());
            let Some((more, separator)) = rest[digits..].char_indices().find(|&(_, letter)| separates(letter)) else {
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
                self.words.word(clump, each)?;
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

    /// Lets go of the finished words of a long clump, so that a file with only commas streams too.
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

impl Words {
    fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    fn clump(&mut self, clump: &str, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        let may_be_one_number = !self.clump_was_cut && clump.len() <= LONGEST_SPELLING;
        let clump = clump.trim_matches(',');
        if may_be_one_number && is_grouped(clump) {
            let (one, several) = (shorten(&clump.replace(',', "")), shorten(&clump.replace(',', " ")));
            let text =
                format!("{} may be the one number {one}, or the numbers {several}; write one of those", quote(clump));
            return Err(Fault::invalid(text).on_line(self.line()));
        }
        clump.split(',').filter(|word| !word.is_empty()).try_for_each(|word| self.word(word, each))
    }

    #[inline]
    fn word(&mut self, text: &str, each: &mut impl FnMut(Token<'_>) -> Result<(), Fault>) -> Result<(), Fault> {
        let doubt = if self.after_ctrl_z {
            "comes after a Ctrl-Z, which marks the end of a file; remove one of them"
        } else if self.after_group && looks_like_a_group(text) {
            "may be a number of its own, or the thousands of the one before; drop its leading zero, or join the two"
        } else {
            self.after_group = text.len() <= 9 && text.chars().nth(3).is_none() && !text.starts_with(['0', '０']);
            return each(Token::Word { text, line: self.line() });
        };
        Err(Fault::invalid(format!("{} {doubt}", quote(text))).on_line(self.line()))
    }
}
