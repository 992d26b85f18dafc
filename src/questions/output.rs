//! Writing answers, which has a cost and a limit like any other work.

use std::io::{self, Write};

use serde::Serialize;

use super::limits::LARGEST_ANSWER;
use crate::solver::text::{Fault, quote};
use crate::solver::{Budget, Natural, Outcome, Reason, cost};

/// Appends `value` to `out`, stopping as soon as `out` passes the size limit or the budget runs out.
pub fn write_json(out: &mut Vec<u8>, value: &impl Serialize, budget: &mut Budget) -> Result<(), Fault> {
    let mut writer = Metered::new(out, budget);
    serde_json::to_writer(&mut writer, value).map_err(|_| writer.fault())
}

/// Writes a table for a spreadsheet, within the same limits as JSON.
///
/// Cells are numbers and plain names, so none needs quotes.
pub struct Csv<'a> {
    writer: Metered<'a>,
    /// The cells of the present row, each with a comma after it.
    row: String,
}

impl<'a> Csv<'a> {
    pub fn new(out: &'a mut Vec<u8>, budget: &'a mut Budget) -> Self {
        Self { writer: Metered::new(out, budget), row: String::new() }
    }

    /// Writes the first row. Excel reads a file as UTF-8 only after a byte-order mark, so one comes first if needed.
    pub fn header(&mut self, names: &[&str]) -> Result<(), Fault> {
        if !names.iter().all(|name| name.is_ascii()) {
            self.row.push('\u{feff}');
        }
        for (index, name) in names.iter().enumerate() {
            if names[..index].contains(name) {
                let why = format!("the table would have two columns called {}; choose another name", quote(name));
                return Err(Fault::invalid(why).in_field("names"));
            }
            self.add_word(name);
        }
        self.end_row()
    }

    #[inline]
    pub fn add_word(&mut self, word: &str) {
        self.row.push_str(word);
        self.row.push(',');
    }

    #[inline]
    pub fn add_outcome(&mut self, outcome: Outcome) {
        self.row.push(outcome.letter());
        self.row.push(',');
    }

    #[inline]
    pub fn add_number(&mut self, number: &Natural) {
        match number.to_u64() {
            Some(small) if small < LEAST_ROUNDED_NUMBER => self.add_word(itoa::Buffer::new().format(small)),
            _ => self.add_word(&in_groups(&number.to_string())),
        }
    }

    #[inline]
    pub fn end_row(&mut self) -> Result<(), Fault> {
        self.row.pop();
        self.row.push_str("\r\n");
        self.writer.budget.spend(cost::LOOKUP)?;
        self.writer.write_all(self.row.as_bytes()).map_err(|_| self.writer.fault())?;
        self.row.clear();
        Ok(())
    }

    pub fn budget(&mut self) -> &mut Budget {
        self.writer.budget
    }
}

/// A spreadsheet would round a number of more than 15 digits.
const LEAST_ROUNDED_NUMBER: u64 = 10u64.pow(15);

/// A number as `10_000_000_000_000_001`, which a spreadsheet keeps as text.
fn in_groups(digits: &str) -> String {
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join("_")
}

pub fn too_large() -> Fault {
    Reason::Size.after(format!("it passed the limit of {} MiB", LARGEST_ANSWER >> 20)).into()
}

/// A writer that charges the budget. Bytes come a few at a time, so it pays ahead for some hundreds of them.
struct Metered<'a> {
    out: &'a mut Vec<u8>,
    /// The length that `out` may reach.
    paid: usize,
    budget: &'a mut Budget,
    stopped: Reason,
}

impl<'a> Metered<'a> {
    fn new(out: &'a mut Vec<u8>, budget: &'a mut Budget) -> Self {
        Self { paid: out.len(), out, budget, stopped: Reason::Size }
    }

    /// Why a write failed.
    fn fault(&self) -> Fault {
        if self.stopped == Reason::Size { too_large() } else { self.stopped.into() }
    }

    #[cold]
    fn pay_for(&mut self, piece: &[u8]) -> io::Result<()> {
        let length = self.out.len() + piece.len();
        // A long number comes in one piece. Printing it took time in step with the square of its digits.
        let printing = if piece[0].is_ascii_digit() { (piece.len() as u64).pow(2) / 180 } else { 0 };
        let paid = (length + 256).min(LARGEST_ANSWER);
        let work = cost::TEST * (paid - self.paid) as u64 + printing;
        let spent = if length <= paid { self.budget.spend(work) } else { Err(Reason::Size) };
        if let Err(reason) = spent {
            self.stopped = reason;
            return Err(io::ErrorKind::Other.into());
        }
        self.paid = paid;
        Ok(())
    }
}

impl Write for Metered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes)?;
        Ok(bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.out.len() + bytes.len() > self.paid {
            self.pay_for(bytes)?;
        }
        self.out.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
