//! The fixed limits on HTTP. Those on questions are in `questions` and `text`, and the adjustable ones in `settings`.

use std::time::Duration;

pub const MIB: usize = 1 << 20;

pub const LARGEST_BODY: usize = 16 * MIB;

/// Bodies and answers have separate room, so that bodies waiting for a worker cannot keep its answer from leaving.
pub const BODIES_IN_FLIGHT: usize = 64 * MIB;
pub const ANSWERS_IN_FLIGHT: usize = 64 * MIB;

/// A body or an answer up to this size takes no room, and is not compressed. The cap on connections bounds them.
pub const SMALL: usize = 16 << 10;

/// The longest wait for a worker, or for room for a body.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);
