//! Writing answers, which has a cost and a limit like any other work.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use super::limits::LARGEST_ANSWER;
use crate::solver::{Budget, Natural, Reason, cost};
use crate::text::{Fault, FaultKind};

/// Appends `value` to `out`, stopping as soon as `out` passes the size limit or the budget runs out.
pub fn write_json(out: &mut Vec<u8>, value: &impl Serialize, budget: &mut Budget) -> Result<(), Fault> {
    let mut writer = Metered::new(out, budget);
    serde_json::to_writer(&mut writer, value).map_err(|_| writer.fault())
}

/// Writes a table for a spreadsheet, within the same limits as JSON.
pub struct Csv<'a>(Metered<'a>);

impl<'a> Csv<'a> {
    pub fn new(out: &'a mut Vec<u8>, budget: &'a mut Budget) -> Self {
        Self(Metered::new(out, budget))
    }

    /// Cells are numbers and plain names, so none needs quotes.
    pub fn row(&mut self, cells: &[&dyn Display]) -> Result<(), Fault> {
        self.0.budget.spend(cost::LOOKUP * cells.len() as u64)?;
        let ending = |index| if index + 1 == cells.len() { "\r\n" } else { "," };
        let written = cells.iter().enumerate().try_for_each(|(index, cell)| write!(self.0, "{cell}{}", ending(index)));
        written.map_err(|_| self.0.fault())
    }

    /// The header, and a row for each pile from `from` up. `column` is the name and the cells of a third column.
    pub fn piles(
        &mut self,
        from: &Natural,
        outcomes: &str,
        column: (&str, Option<&[impl Display]>),
    ) -> Result<(), Fault> {
        let (name, cells) = column;
        let (width, mut pile) = (2 + usize::from(cells.is_some()), from.clone());
        self.row(&[&"pile" as &dyn Display, &"outcome", &name][..width])?;
        for (index, outcome) in outcomes.chars().enumerate() {
            self.0.budget.spend(cost::quadratic(&pile.0))?;
            let cell = cells.map_or(&"" as &dyn Display, |cells| &cells[index]);
            self.row(&[&pile as &dyn Display, &outcome, cell][..width])?;
            pile.0 += 1u8;
        }
        Ok(())
    }
}

pub fn too_large() -> Fault {
    Reason::Size.after(format!("it passed the limit of {} MiB", LARGEST_ANSWER >> 20)).into()
}

/// Adds `advice` to the message of a search that stopped. Any other fault stays as it is.
pub fn with_advice(fault: Fault, advice: &str) -> Fault {
    let FaultKind::Solver(error) = fault.kind else { return fault };
    Fault { kind: FaultKind::Solver(error.with_advice(advice)), ..fault }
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
    fn pay_for(&mut self, length: usize) -> io::Result<()> {
        let paid = (length + 256).min(LARGEST_ANSWER);
        let spent =
            if length <= paid { self.budget.spend(cost::TEST * (paid - self.paid) as u64) } else { Err(Reason::Size) };
        spent.map(|()| self.paid = paid).map_err(|reason| {
            self.stopped = reason;
            io::ErrorKind::Other.into()
        })
    }
}

impl Write for Metered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.out.len() + bytes.len() > self.paid {
            self.pay_for(self.out.len() + bytes.len())?;
        }
        self.out.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
