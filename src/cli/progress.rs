//! A line on the terminal that shows how far a long search has got.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::solver::Budget;

/// A search that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

/// Goes to the start of the line, and erases it.
const ERASE_LINE: &str = "\r\x1b[K";
/// A line that wrapped could not be erased, so it is drawn with wrapping off.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

/// Runs `search` on `budget`, and shows its progress on standard error if that is a terminal.
///
/// No signal is caught, so Ctrl-C ends the process at once.
pub fn with_progress<T>(mut budget: Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
    if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return search(&mut budget);
    }
    let (sender, reports) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || show(&reports));
        // The budget is dropped when the search ends, which closes the channel and so ends `show`.
        search(&mut budget.with_progress(sender))
    })
}

fn show(reports: &Receiver<String>) {
    let (started, mut latest, mut is_shown) = (Instant::now(), String::from("searching"), false);
    // A terminal that has gone is no reason to stop the search.
    let draw = |text: String| drop(io::stderr().write_all(text.as_bytes()));
    loop {
        match reports.recv_timeout(LONGEST_PAUSE) {
            Ok(report) => latest = report,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if started.elapsed() >= QUIET_START {
            draw(format!("{ERASE_LINE}{WRAP_OFF}{} s: {latest}{WRAP_ON}", started.elapsed().as_secs()));
            is_shown = true;
        }
    }
    if is_shown {
        draw(ERASE_LINE.into());
    }
}
