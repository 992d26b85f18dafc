//! The fixed limits on HTTP. Those on questions are in `questions` and `text`, and the adjustable ones in `settings`.

use std::time::Duration;

pub const MIB: usize = 1 << 20;

pub const LARGEST_BODY: usize = 16 * MIB;

/// Bodies and answers have separate quotas. With one, the bodies that wait for a worker could use it up, and the
/// worker could then not send its answer.
pub const BODIES_IN_FLIGHT: usize = 64 * MIB;
pub const ANSWERS_IN_FLIGHT: usize = 64 * MIB;

/// A body or an answer up to this size is outside the quotas, and is not compressed. The cap on connections bounds
/// the memory that they take.
pub const SMALL: usize = 16 << 10;

/// The longest wait for a worker, or for a body's share of the quota.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);
