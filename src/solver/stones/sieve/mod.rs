//! The outcomes or nim-values of a game, sieved upward at one bit a position until the target or a period is reached.
//!
//! ```text
//!              let go                         the tape                                not yet sieved
//!   0 · · · · · · · · · · · · [ · · · · · · |<-------- window -------->|<- block ->] · · · · · · · · · · ·
//!       ^         ^    layer 0 | 1001000100 | 0100100001 | 0010010001 |            |
//!     checkpoints      layer 1 | 0100100010 | 0010010100 | 1001001000 |            |
//!                      layer 2 | 0010011001 | 1001001010 | 0100100110 |            |
//!                              |<-- tile -->|                         end
//! ```
//!
//! - A **word** is 64 positions, and a **tile** is 64 words. The sieve always ends on a tile.
//! - A **block** is the tiles that one step writes.
//! - A **window** is as many positions as the largest move, in whole tiles. It decides all that follows it, so it is
//!   all that a checkpoint holds, and a window that recurs proves a period.
//! - The **tape** holds the last window and a little more, and slides forward when it is full.
//! - The tape has one or more **planes** of a bit a position. Outcomes need one: the cold positions. For nim-values,
//!   plane `v` is the **layer** of positions whose value is `v`, so each position is set in exactly one.
//!
//! | file | job |
//! |---|---|
//! | `kernel/` | writes one block of one plane, as fast as the processor can |
//! | `tape.rs` | holds the planes, and slides |
//! | `mex.rs` | writes nim-values in binary, a position at a time, where there would be too many layers |
//! | `sieve.rs` | chooses each block, pays for it, and has the kernel or `mex.rs` write it |
//! | `counts.rs` | counts the cold positions as they are written, if that is the question |
//! | `period_finder.rs` | follows the tape, looking for a window that recurs |
//! | `search.rs` | runs the sieve and the finder together. This is what the cache keeps |
//! | `preperiod.rs` | finds where a proven period starts |
//! | `cursor.rs` | reads answers, replaying from checkpoints what the tape has let go |

mod counts;
mod cursor;
mod kernel;
mod mex;
mod period_finder;
mod preperiod;
mod search;
mod sieve;
mod tape;

pub use self::cursor::Cursor;
pub use self::kernel::Backend;
use self::preperiod::Preperiod;
use self::search::Sequence;
pub use self::search::sieve_has_room;
use self::sieve::Sieve;
use super::moves::Reduced;
use super::positions::{Kind, Positions};
use crate::solver::search::cache::{Key, Topic};
use crate::solver::search::trail::Walker;
use crate::solver::{Budget, Error, Reason, Solver};

impl Solver {
    /// The least preperiod and the least period of a sequence that has proved a period, in positions.
    pub(in crate::solver) fn sieve_period(
        &self,
        game: &Reduced,
        kind: Kind,
        cursor: Cursor,
        budget: &mut Budget,
    ) -> Result<(u64, u64), Error> {
        let cycle = cursor.cycle().expect("only a period covers every position");
        let checkpoints = cursor.into_checkpoints();
        let preperiod = self.cache.search(
            &Key::new(game.to_search(), Topic::Preperiod(kind)),
            budget,
            move |budget| Preperiod::new(&checkpoints, cycle, budget),
            Preperiod::is_done,
            |search, budget| {
                search
                    .extend(budget)
                    .map_err(|reason| reason.after("found a period, but not yet where it starts".into()))
            },
        )?;
        Ok((preperiod.found, cycle.length as u64))
    }

    /// Sieves until every position up to `target` has a known value.
    ///
    /// Nim-values are tried in layers first. If those give up, they stay cached for the positions that they did reach.
    pub(in crate::solver) fn sieve(
        &self,
        game: &Reduced,
        kind: Kind,
        target: u64,
        budget: &mut Budget,
    ) -> Result<Cursor<'_>, Error> {
        let moves = game.to_search();
        let mut search = |topic, sieve: &dyn Fn() -> Sieve| {
            let key = Key::new(moves, topic);
            let found = self.cache.search(
                &key,
                budget,
                |budget| Sequence::new(sieve(), budget),
                |sequence| sequence.is_done(target),
                |sequence, budget| sequence.extend(target, budget).map_err(|reason| stopped(reason, sequence, game)),
            )?;
            Ok::<_, Error>(found.covers(target).then(|| Cursor::new(&self.cache, key, &found)))
        };
        match search(Topic::Sieve(kind), &|| Sieve::new(moves, kind, self.backend))? {
            Some(found) => Ok(found),
            None => Ok(search(Topic::NimTable, &|| Sieve::table(moves, self.backend))?.expect("a table has no layers")),
        }
    }
}

fn stopped(reason: Reason, sequence: &Sequence, game: &Reduced) -> Error {
    let piles = u128::from(sequence.trail.walker.end()) * u128::from(game.divisor);
    let done = if piles == 0 { "could not start".into() } else { format!("solved {piles} piles") };
    reason.after(match (reason, game.to_search().largest()) {
        (_, None) => format!("{done}; no period can be proved for these moves, so every pile up to yours is needed"),
        (Reason::Memory, Some(largest)) => format!("{done}; the move {} needs more room", largest * game.divisor),
        (_, Some(_)) => format!("{done}, and found no period"),
    })
}
