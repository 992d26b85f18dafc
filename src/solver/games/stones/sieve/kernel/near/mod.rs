//! The last tier: moves shorter than a line, for which each word must wait for the one before.
//!
//! A mispredicted branch costs more than all the far moves of a word, so there are two methods. With [`Few`] moves,
//! each word looks back along every move. With [`Many`], each cold position marks forward along all of them at once.

mod few;
mod many;

use self::few::Few;
pub use self::many::KnownPairs;
use self::many::{Many, Pending};
use super::bits::{LINE_BYTES, Line, TwoLines};
use crate::solver::cost;

pub enum Near {
    Few(Few),
    Many(Box<Many>),
}

impl Near {
    pub fn new(moves: &[u32]) -> Self {
        Few::new(moves).map_or_else(|| Self::Many(Many::new(moves)), Self::Few)
    }

    pub fn work_per_word(&self) -> u64 {
        match self {
            Self::Few(few) => cost::READ + few.work_per_word(),
            Self::Many(_) => cost::DIVISION,
        }
    }

    pub fn bytes(&self) -> usize {
        if let Self::Many(_) = self { size_of::<Many>() } else { 0 }
    }

    /// The `pending` marks for [`settle`](Self::settle) at the end of `past`, found from its last line.
    #[inline(always)]
    pub fn resume(&self, past: &[u8]) -> Pending {
        match self {
            Self::Few(few) => Pending { next: few.spilled(past), ..Pending::default() },
            Self::Many(many) => many.resume(past),
        }
    }

    /// Writes the cold bits of the second of `lines`, given what longer moves make `hot` in it.
    ///
    /// `pending` carries marks from one line to the next.
    #[inline(always)]
    pub fn settle(&self, known: Option<&mut KnownPairs>, pending: &mut Pending, hot: &Line, lines: &mut TwoLines) {
        match (self, known) {
            (Self::Few(few), _) => few.settle(&mut pending.next, hot, lines),
            (Self::Many(many), None) => many.settle(pending, hot, lines[LINE_BYTES..].as_chunks_mut().0),
            (Self::Many(many), Some(known)) => {
                many.settle_by_pairs(known, pending, hot, lines[LINE_BYTES..].as_chunks_mut().0)
            }
        }
    }
}
