//! Reads the rules a second way: runs them on unknowns, and gets linear constraints.
//!
//! | file | job |
//! |---|---|
//! | `term.rs`, `constraints.rs` | a linear term, and what is known of the unknowns |
//! | `paths.rs` | forks a run wherever it could go two ways |
//! | `expressions.rs`, `operators.rs`, `loops.rs` | run each part of the language |
//! | `model.rs`, `modelling.rs` | a whole game as constraints, for each combination of its small names, and how it is made |

mod constraints;
mod expressions;
mod loops;
mod model;
mod modelling;
mod operators;
mod paths;
mod term;

pub use self::constraints::{Constraint, Constraints};
pub use self::model::{Coverage, Model, Passage};
pub use self::modelling::condition_on_starts;
pub use self::term::{Term, is_hidden, on_pile, pile_of, track};
use super::attempt::with_progress;
use crate::solver::{Error, Reason};

/// Why the rules could not be run on unknowns.
pub enum Obstacle {
    /// The error shows the piece of the rules that is not linear.
    NotLinear(Error),
    /// This name was taken to be small, but it can have too many values.
    NotSmall(usize),
    Stopped(Reason),
}

impl From<Reason> for Obstacle {
    fn from(reason: Reason) -> Self {
        Self::Stopped(reason)
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::NotLinear(error) => error,
            Obstacle::NotSmall(_) => unreachable!("a model starts again with that name unknown"),
            Obstacle::Stopped(reason) => with_progress(reason.into(), "was reading the rules for a proof"),
        }
    }
}
