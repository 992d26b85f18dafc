//! The line that ends a judge's input, such as `0 0`.
//!
//! A line that starts like it may still be a game, such as `0 3`. So its words are held back until they differ.

use super::layout::words_of;
use super::tokens::{FileToken, Word};
use crate::solver::Budget;
use crate::solver::text::{Fault, Origin, read_up_to};

/// One number of the line, as it was written and as a value.
pub type ClosingNumber = (String, i128);

pub fn read_closing_line(text: &str, budget: &mut Budget) -> Result<Vec<ClosingNumber>, Fault> {
    let read = |word: &str| Ok((word.to_owned(), signed(word, budget)?));
    if words_of(text).next().is_none() {
        return Err(Fault::invalid("is empty; give the numbers of the last line, such as 0 0"));
    }
    words_of(text).map(read).collect()
}

/// Some judges close with `-1`, which is the only place where a file may have a negative number.
fn signed(text: &str, budget: &mut Budget) -> Result<i128, Fault> {
    let (sign, digits) = text.strip_prefix(['-', '−']).map_or((1, text), |digits| (-1, digits));
    Ok(sign * i128::from(read_up_to(digits, 0, u64::MAX, Origin::Text, budget)?))
}

/// Looks out for the closing line among the tokens of one file.
pub struct Lookout<'a> {
    pub numbers: &'a [ClosingNumber],
    /// How many of them the present line has started with. `None` once it has turned out to be another line.
    matched: Option<usize>,
    line: u64,
    pub has_seen_it: bool,
}

impl<'a> Lookout<'a> {
    pub fn new(numbers: &'a [ClosingNumber]) -> Self {
        Self { numbers, matched: Some(0), line: 0, has_seen_it: false }
    }

    /// `None` if `token` is held back, or is not part of the input. Otherwise, the held words that go before it.
    pub fn admit(
        &mut self,
        token: FileToken<'_>,
        may_close: bool,
        budget: &mut Budget,
    ) -> Option<impl Iterator<Item = Word<'a>> + use<'a>> {
        let held = self.matched.unwrap_or(0);
        match token {
            _ if self.has_seen_it => return None,
            FileToken::Word(word) => {
                let may_close = may_close && (held == 0 || word.empty_cell.is_none());
                let mut value = || word.value.map(i128::from).or_else(|| signed(word.text, budget).ok());
                let goes_on_matching = may_close
                    && self.matched.is_some()
                    && self.numbers.get(held).is_some_and(|(_, wanted)| value() == Some(*wanted));
                self.matched = goes_on_matching.then_some(held + 1);
                self.line = word.line;
            }
            FileToken::LineEnd => {
                self.has_seen_it = held == self.numbers.len();
                self.matched = Some(0);
            }
        }
        if self.has_seen_it || self.matched > Some(0) {
            return None;
        }
        let line = self.line;
        Some(self.numbers[..held].iter().map(move |(text, _)| Word { text, line, value: None, empty_cell: None }))
    }
}
