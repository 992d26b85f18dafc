//! Sets of tuples of numbers, as finite automata that read the numbers' digits. Nothing here knows a game.
//!
//! Write some numbers one under another, and read them together, a place at a time from the highest. An automaton does
//! that with finitely many states, so it can stand for an infinite set such as "a + b = c" or "n is a power of 2".
//! Sets that are made from those by *and*, *or*, *not* and *there is a number such that* have automata too, and it is
//! plain to see whether an automaton's set is empty. So any such statement about all numbers can be decided (Büchi).
//!
//! Every construction is charged to a budget. What no budget could pay for is refused at once, with `Reason::Size`.
//!
//! | file | job |
//! |---|---|
//! | `numeration.rs` | the ways to write a number in digits |
//! | `automaton.rs`, `minimise.rs` | an automaton, and how one is built and made as small as can be |
//! | `operations.rs` | new automata from old ones |
//! | `linear.rs` | the automaton of a linear constraint |
//! | `layers.rs` | counts and lists the tuples of a set that lie in a box |

mod automaton;
mod layers;
mod linear;
mod minimise;
mod numeration;
mod operations;
#[cfg(test)]
mod tests;

pub use self::automaton::{Alphabet, Automaton, Label, Track, Tracks};
pub use self::layers::{Layers, Order};
pub use self::linear::{Interval, SPARE_TRACK};
pub use self::numeration::{Numeration, PlaceValues, Prefix};
