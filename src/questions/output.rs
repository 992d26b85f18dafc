//! Writing answers, which has a cost and a limit like any other work.

use std::io::{self, Write};

use serde::Serialize;

use super::limits::LARGEST_ANSWER;
use crate::solver::{Budget, Error, Reason, cost};
use crate::text::{Fault, FaultKind};

/// Appends `value` to `out`, stopping as soon as `out` passes the size limit or the budget runs out.
pub fn write_json(out: &mut Vec<u8>, value: &impl Serialize, budget: &mut Budget) -> Result<(), Fault> {
    let mut writer = Metered { paid: out.len(), out, budget, stopped: Reason::Size };
    serde_json::to_writer(&mut writer, value).map_err(|_| match writer.stopped {
        Reason::Size => too_large(),
        reason => reason.into(),
    })
}

pub fn too_large() -> Fault {
    Reason::Size.after(format!("it passed the limit of {} MiB", LARGEST_ANSWER >> 20)).into()
}

/// Adds `advice` to the message of a search that stopped. Any other fault stays as it is.
pub fn with_advice(mut fault: Fault, advice: &str) -> Fault {
    if let FaultKind::Solver(Error::Stopped { progress, .. }) = &mut fault.kind {
        *progress = if progress.is_empty() { advice.into() } else { format!("{progress}; {advice}") };
    }
    fault
}

/// A writer that charges the budget. Bytes come a few at a time, so it pays ahead for some hundreds of them.
struct Metered<'a> {
    out: &'a mut Vec<u8>,
    /// The length that `out` may reach.
    paid: usize,
    budget: &'a mut Budget,
    stopped: Reason,
}

impl Metered<'_> {
    #[cold]
    fn pay_for(&mut self, length: usize) -> io::Result<()> {
        let paid = (length + 256).min(LARGEST_ANSWER);
        let spent = if length <= paid {
            self.budget.spend(cost::ANSWER_BYTE * (paid - self.paid) as u64)
        } else {
            Err(Reason::Size)
        };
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
