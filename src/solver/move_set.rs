//! A plain list of moves, which several games use.

use std::str::FromStr;
use std::sync::Arc;

use super::message::message;
use super::text::{Fault, Origin, quote, read_runs, written_out};
use super::{Budget, Error, Message};

/// A list of moves: positive, ascending, distinct, and at least one.
///
/// ```
/// use perfect_play::solver::MoveSet;
///
/// assert_eq!(MoveSet::new([4, 1, 3, 1])?.as_slice(), [1, 3, 4]);
/// assert!(MoveSet::new([0, 1]).is_err());
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(Arc<[u32]>);

impl MoveSet {
    /// Sorts `moves` and drops repeats.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are none, or one is 0.
    pub fn new(moves: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut moves: Vec<u32> = moves.into_iter().collect();
        moves.sort_unstable();
        moves.dedup();
        match moves.first() {
            None => Err(Error::invalid("a game needs at least one move")),
            Some(0) => Err(Error::invalid("a move must be at least 1")),
            Some(_) => Ok(Self(moves.into())),
        }
    }

    /// The moves, ascending.
    pub fn as_slice(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn smallest(&self) -> u32 {
        self.0[0]
    }

    pub(crate) fn largest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }

    pub(crate) fn up_to(&self, bound: u64) -> &[u32] {
        &self.0[..self.0.partition_point(|&k| u64::from(k) <= bound)]
    }
}

/// Reads a list of numbers, closed ranges and steps up to `largest`. `hint` ends the refusal of a name.
pub fn read_move_set(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    largest: u32,
    hint: fn() -> Message,
    budget: &mut Budget,
) -> Result<MoveSet, Fault> {
    let runs = read_runs(
        name,
        texts,
        origin,
        |_| false,
        "list each move",
        budget,
        |item, budget| match item.name() {
            Some(word) => {
                Err(Fault::invalid(message!(quote(word), " is not a move; write numbers or a range", hint())))
            }
            None => item.run(1..=largest.into(), budget).map(Some),
        },
    )?;
    Ok(MoveSet::new(written_out(runs, budget).map_err(|fault| fault.in_field(name))?)?)
}

/// Reads a list such as `1,3..5`, which has no family and no open range.
impl FromStr for MoveSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_move_set("moves", [text], Origin::Text, u32::MAX, Message::default, &mut Budget::default())?)
    }
}
