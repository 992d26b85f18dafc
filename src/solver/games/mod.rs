//! One folder for each game. Nothing outside this folder knows any one game, but for the exports of the library.
//!
//! | file in a game's folder | job |
//! |---|---|
//! | `rules.rs` | the game's type, and its [`Game`](super::Game) |
//! | `theory.rs` | its [`Theory`](super::theory::Theory), if it has one: which engine answers each question |
//! | `spelling.rs` | reads it from text |
//! | the rest | its engines |

pub mod custom;
pub mod multiplication;
pub mod race;
pub mod splitting;
pub mod stones;
