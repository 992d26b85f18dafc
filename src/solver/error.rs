//! Why a question has no answer, and the words that say so.

use std::fmt;

use super::message::{Audience, Message, message};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The game or the position makes no sense. The text says why.
    Invalid(String),
    /// A written rule cannot be read, or makes no sense for some pile.
    #[non_exhaustive]
    InvalidField {
        /// The part of the rules that is at fault, such as `moves`.
        field: &'static str,
        /// Where and why, and for which pile.
        message: Message,
        /// Whether it is only too large, for one of the fixed limits on rules.
        is_over_limit: bool,
    },
    /// The game is valid, but the solver has no method for it. The text says what would work.
    Unsupported(String),
    /// The search ended before it had proved an answer.
    #[non_exhaustive]
    Stopped {
        /// What ran out.
        reason: Reason,
        /// How far the search got, for people. Empty if it had not begun.
        progress: Message,
        /// Whether the limit is one of the method itself, which no larger budget lifts.
        is_fixed_limit: bool,
    },
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The budget's work.
    Work,
    /// The budget's time.
    Time,
    /// The budget's memory.
    Memory,
    /// The answer is too large to give.
    Size,
    /// The budget's stop signal.
    Cancelled,
}

impl Reason {
    /// A stop for this reason. `progress` says how far the search had got.
    pub(crate) fn after(self, progress: String) -> Error {
        Error::Stopped { reason: self, progress: progress.into(), is_fixed_limit: false }
    }

    /// A stop in making a list of an answer, which has `length` of these `items` so far. A list that outgrows the
    /// memory is a matter of [`Reason::Size`].
    pub(crate) fn while_listing(self, length: usize, items: &str) -> Error {
        match self {
            Self::Memory => Self::Size.after(format!("the memory limit has room for only {length} of its {items}")),
            _ => self.after(format!("listed {length} {items}, and there are more")),
        }
    }

    /// A stop at a limit of the method itself. `why` names that limit.
    pub(crate) fn at_fixed_limit(self, why: &str) -> Error {
        Error::Stopped { reason: self, progress: why.into(), is_fixed_limit: true }
    }
}

impl Error {
    pub(crate) fn invalid(why: impl Into<String>) -> Self {
        Self::Invalid(why.into())
    }

    pub(crate) fn invalid_field(field: &'static str, message: impl Into<Message>) -> Self {
        Self::InvalidField { field, message: message.into(), is_over_limit: false }
    }

    pub(crate) fn over_limit(field: &'static str, message: impl Into<Message>) -> Self {
        Self::InvalidField { field, message: message.into(), is_over_limit: true }
    }

    pub(crate) fn unsupported(why: impl Into<String>) -> Self {
        Self::Unsupported(why.into())
    }

    /// Adds `advice` to the message of a search that stopped. Any other error stays as it is.
    pub(crate) fn with_advice(mut self, advice: impl Into<Message>) -> Self {
        if let Self::Stopped { progress, .. } = &mut self {
            let separator = if progress.is_empty() { "" } else { "; " };
            *progress = message!(std::mem::take(progress), separator, advice);
        }
        self
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Invalid(text) | Self::Unsupported(text) => text.into(),
            Self::InvalidField { field, message, .. } => message!(*field, ": ", message.clone()),
            Self::Stopped { progress, is_fixed_limit: true, .. } => {
                message!("stopped at a limit that no setting raises: ", progress.clone())
            }
            Self::Stopped { reason, progress, .. } => {
                let opening = match reason {
                    Reason::Work => "stopped at the work limit",
                    Reason::Time => "stopped at the time limit",
                    Reason::Memory => "stopped at the memory limit",
                    Reason::Size => "the answer is too large",
                    Reason::Cancelled => "cancelled",
                };
                if progress.is_empty() { opening.into() } else { message!(opening, ": ", progress.clone()) }
            }
        }
    }
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        reason.after(String::new())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().words_for(Audience::Library))
    }
}

impl std::error::Error for Error {}
