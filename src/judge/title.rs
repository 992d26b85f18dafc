//! The lines above a file's first number. They are skipped, unless that would change what the file means.

use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, quote};

/// What programs and people write for a missing value, in small letters.
const MISSING_MARKS: [&str; 12] =
    ["n/a", "n.a.", "na", "<na>", "nan", "null", "nil", "none", "undefined", "#nv", "-", "?"];

/// What has been seen of one such line.
#[derive(Default)]
pub struct TitleLine {
    /// Its first mark for a missing value.
    missing_mark: Option<String>,
    has_other_words: bool,
    /// The indexes of the game's names that it has, in the order that they first come.
    names: Vec<usize>,
}

/// The names of a written game's numbers. Other games have none.
#[derive(Clone, Default)]
pub struct ColumnNames {
    pub names: Vec<String>,
    /// How many of them a file gives. The others have first values.
    pub given: usize,
}

fn is_missing_mark(word: &str) -> bool {
    let is_spreadsheet_error = word.starts_with('#') && (word.ends_with(['!', '?']) || word.contains('/'));
    is_spreadsheet_error || MISSING_MARKS.contains(&word)
}

impl TitleLine {
    pub fn add(&mut self, word: &str, columns: &ColumnNames) {
        let small = word.to_lowercase();
        let exact = columns.names.iter().position(|name| name == word);
        match exact.or_else(|| columns.names.iter().position(|name| name.to_lowercase() == small)) {
            Some(index) if self.names.contains(&index) => {}
            Some(index) => self.names.push(index),
            None if is_missing_mark(&small) => {
                self.missing_mark.get_or_insert_with(|| quote(word));
            }
            None => self.has_other_words = true,
        }
    }

    /// Refuses a whole line that is a game with its numbers missing, or a header in another order.
    pub fn check(self, columns: &ColumnNames) -> Result<(), Fault> {
        if let Some(mark) = self.missing_mark
            && !self.has_other_words
        {
            let why = "may be a title, or a game whose number is missing; fill it in, or remove the line";
            return Err(Fault::invalid(format!("{mark} {why}")));
        }
        if !self.names.is_sorted() && (0..columns.given).all(|index| self.names.contains(&index)) {
            let header: Vec<&str> = self.names.iter().map(|&index| &*columns.names[index]).collect();
            let orders = format!(
                "this header has the order {}, but a pile is read as {}",
                quote(&header.join(",")),
                quote(&columns.names.join(","))
            );
            let advice = message!("put the columns in that order, or give ", Part::Field("names"), " in the header's");
            return Err(Fault::invalid(message!(orders, "; ", advice)));
        }
        Ok(())
    }
}
