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
//! | `tape.rs` | holds the planes, slides, and counts the cold positions |
//! | `mex.rs` | writes nim-values in binary, a position at a time, where there would be too many layers |
//! | `blocks.rs` | chooses each block, pays for it, and has the kernel or `mex.rs` write it |
//! | `period_finder.rs` | follows the tape, looking for a window that recurs |
//! | `search.rs` | runs the sieve and the finder together. This is what the cache keeps |
//! | `preperiod.rs` | finds where a proven period starts |
//! | `reader.rs` | reads answers, replaying from checkpoints what the tape has let go |
//! | `small.rs` | sieves one small pile with none of the above but the kernel, where no search would be kept |

mod blocks;
mod kernel;
mod mex;
mod period_finder;
mod preperiod;
mod reader;
mod search;
pub mod small;
mod tape;

pub use self::blocks::SieveGame;
use self::reader::SieveReader;
pub use self::search::check_room;
use self::search::{SieveGoal, SieveSearch};
use super::position_values::PositionValues;
use crate::solver::cache::Cache;
use crate::solver::{Budget, Error};

/// Sieves until every position up to `target` has a known value. `None` if that takes too many layers of nim-values.
pub fn search<'a>(
    cache: &'a Cache,
    game: SieveGame,
    target: u64,
    divisor: u64,
    budget: &mut Budget,
) -> Result<Option<impl PositionValues + use<'a>>, Error> {
    let (found, key) = cache.search::<SieveSearch>(game, &SieveGoal { target, divisor }, budget)?;
    Ok(found.knows(target).then(|| SieveReader::new(cache, key, &found)))
}
