//! What any game needs.

pub mod analysis;
