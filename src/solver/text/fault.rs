//! The one error of reading and answering, and safe ways to quote a user's text in it.

use std::fmt;

use crate::solver::message::{Audience, message};
use crate::solver::{self, Message, Reason};

/// Why some input got no answer, and where in it the trouble is.
#[derive(Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub field: Option<String>,
    pub line: Option<u64>,
}

#[derive(Debug)]
pub enum FaultKind {
    /// Not readable, missing, unknown, out of range or ambiguous.
    Invalid(Message),
    /// A value is past its limit.
    Limit(Message),
    /// A batch has too many questions.
    TooMany(Message),
    /// The solver has no method for the game.
    Unsupported(Message),
    Solver(solver::Error),
}

impl Fault {
    pub fn invalid(text: impl Into<Message>) -> Self {
        FaultKind::Invalid(text.into()).into()
    }

    pub fn limit(text: impl Into<Message>) -> Self {
        FaultKind::Limit(text.into()).into()
    }

    /// Names the field at fault. A search that ran out of its budget is not the fault of a field, so it gets no name.
    pub fn in_field(self, field: impl Into<String>) -> Self {
        if self.stopped_by().is_some() { self } else { Self { field: Some(field.into()), ..self } }
    }

    /// Adds `note` to the message, in brackets.
    pub fn with_note(mut self, note: impl Into<Message>) -> Self {
        if let FaultKind::Invalid(text) | FaultKind::Limit(text) = &mut self.kind {
            *text = message!(std::mem::take(text), " (", note, ")");
        }
        self
    }

    /// Adds `advice` to the message of a search that stopped. Any other fault stays as it is.
    pub fn with_advice(self, advice: impl Into<Message>) -> Self {
        let FaultKind::Solver(error) = self.kind else { return self };
        Self { kind: FaultKind::Solver(error.with_advice(advice)), ..self }
    }

    /// Names the line at fault, unless one is named already.
    pub fn on_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// What ran out, if this is a search that stopped.
    pub fn stopped_by(&self) -> Option<Reason> {
        if let FaultKind::Solver(solver::Error::Stopped { reason, .. }) = self.kind { Some(reason) } else { None }
    }

    /// The setting that stopped the search, if a higher one could help.
    pub fn limit_to_raise(&self) -> Option<&'static str> {
        match self.kind {
            FaultKind::Solver(solver::Error::Stopped { is_fixed_limit: true, .. }) => None,
            _ if self.stopped_by() == Some(Reason::Time) => Some("time-limit"),
            _ if self.stopped_by() == Some(Reason::Memory) => Some("memory-limit"),
            _ => None,
        }
    }

    /// How far a stopped search got.
    pub fn into_progress(self) -> Message {
        match self.kind {
            FaultKind::Solver(solver::Error::Stopped { progress, .. }) => progress,
            _ => Message::default(),
        }
    }

    /// Where the trouble is, what it is, and what would work.
    pub(crate) fn words_for(&self, audience: Audience) -> String {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let field = self.field.as_ref().map(|field| format!("{}: ", field.escape_debug())).unwrap_or_default();
        let message = match &self.kind {
            FaultKind::Invalid(text)
            | FaultKind::Limit(text)
            | FaultKind::TooMany(text)
            | FaultKind::Unsupported(text) => text.words_for(audience),
            FaultKind::Solver(error) => error.message().words_for(audience),
        };
        let advice = if self.limit_to_raise().is_some() { "; try a smaller game" } else { "" };
        format!("{line}{field}{message}{advice}")
    }
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { kind, field: None, line: None }
    }
}

impl From<solver::Error> for Fault {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::InvalidField { field, message, is_over_limit: true } => Self::limit(message).in_field(field),
            solver::Error::InvalidField { field, message, .. } => Self::invalid(message).in_field(field),
            error => FaultKind::Solver(error).into(),
        }
    }
}

impl From<Reason> for Fault {
    fn from(reason: Reason) -> Self {
        solver::Error::from(reason).into()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words_for(Audience::Library))
    }
}

impl From<Fault> for solver::Error {
    fn from(fault: Fault) -> Self {
        if let FaultKind::Solver(error) = fault.kind { error } else { Self::Invalid(fault.to_string()) }
    }
}

impl std::error::Error for Fault {}

/// The start of some user's text, so that a long input does not make a long message.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The start of some user's text, in quotes, with control characters escaped so that it is safe to print.
pub fn quote(text: &str) -> String {
    format!("'{}'", shorten(text).escape_debug().to_string().replace("\\\"", "\""))
}
