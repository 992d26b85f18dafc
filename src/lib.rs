//! Who wins the multiplication game and the take-stones game with perfect play, and by which moves.
//!
//! The library is [`solver`]. Depend on the crate with `default-features = false` to get it without the HTTP service.

pub mod solver;
