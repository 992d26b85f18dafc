//! A line on the terminal that shows how far a long search has got.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::solver::Budget;

/// A search that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

/// Runs `search` on `budget`, and shows its progress on standard error if that is a terminal.
///
/// No signal is caught, so Ctrl-C ends the process at once.
pub fn with_progress<T>(mut budget: Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
    let style = ProgressStyle::with_template("{elapsed}: {wide_msg}").expect("the template is valid");
    let line = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    if line.is_hidden() {
        return search(&mut budget);
    }
    let (sender, reports) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || show(&reports, &line));
        // The budget is dropped when the search ends, which closes the channel and so ends `show`.
        search(&mut budget.with_progress(sender))
    })
}

fn show(reports: &Receiver<String>, line: &ProgressBar) {
    let mut latest = String::from("searching");
    loop {
        match reports.recv_timeout(LONGEST_PAUSE) {
            Ok(report) => latest = report,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if line.elapsed() >= QUIET_START {
            line.set_message(latest.clone());
        }
    }
}
