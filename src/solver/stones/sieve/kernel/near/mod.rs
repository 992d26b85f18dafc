//! The last tier: moves shorter than a line, for which each word must wait for the one before.
//!
//! A mispredicted branch costs more than all the far moves of a word, so there are two methods. With [`Few`] moves,
//! each word looks back along every move. With [`Many`], each cold position marks forward along all of them at once.

mod few;
mod many;

use self::few::Few;
pub use self::many::KnownPairs;
use self::many::Many;
use super::copies::Marking;
use super::units::{LINE_BYTES, Line, TwoLines};
use super::vector::Vector;
use crate::solver::cost;

pub enum Near {
    None,
    Few(Few),
    Many(Box<Many>),
}

/// What near moves make hot in the line that comes next.
#[derive(Default)]
pub struct Pending {
    /// In its first word, which is needed at once. Taking that out of a vector would be slow.
    next: u64,
    /// In all its words. Only [`Many`] keeps this.
    line: Line,
}

impl Near {
    pub fn new(moves: &[u32]) -> Self {
        if moves.is_empty() {
            return Self::None;
        }
        Few::new(moves).map_or_else(|| Self::Many(Many::new(moves)), Self::Few)
    }

    pub fn work_per_word(&self) -> u64 {
        match self {
            Self::None => cost::READ,
            Self::Few(few) => cost::READ + few.work_per_word(),
            Self::Many(_) => cost::DIVISION,
        }
    }

    pub fn bytes(&self) -> usize {
        if let Self::Many(_) = self { size_of::<Many>() } else { 0 }
    }

    /// The `pending` marks for [`settle`](Self::settle) at the end of `past`, found from its last line.
    #[inline(always)]
    pub fn resume<V: Vector>(&self, past: &[u8]) -> Pending {
        let mut pending = Pending::default();
        match self {
            Self::None => {}
            Self::Few(few) => pending.next = few.spilled(past),
            Self::Many(many) => many.resume::<V>(past, &mut pending),
        }
        pending
    }

    /// Writes the cold bits of the second of `lines`, given what longer moves make `hot` in it.
    ///
    /// `pending` carries marks from one line to the next. `middle` may be taken some steps on, between words.
    #[inline(always)]
    pub fn settle<V: Vector>(
        &self,
        known: Option<&mut KnownPairs>,
        pending: &mut Pending,
        hot: &Line,
        lines: &mut TwoLines,
        middle: &mut Marking<V>,
    ) {
        match self {
            Self::None => {
                for (cold, hot) in lines[LINE_BYTES..].as_chunks_mut().0.iter_mut().zip(hot) {
                    *cold = (!hot).to_le_bytes();
                }
            }
            Self::Few(few) => few.settle(&mut pending.next, hot, lines, middle),
            Self::Many(many) => {
                let cold = lines[LINE_BYTES..].as_chunks_mut().0;
                match known {
                    Some(known) => many.settle_by_pairs::<V>(known, pending, hot, cold),
                    None => many.settle::<V>(pending, hot, cold),
                }
            }
        }
    }
}
