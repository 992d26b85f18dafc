//! Judges' files: which game they hold, how they set it out, and what to print for each winner.
//!
//! `tokens` cuts a file's bytes into words, past any `title`. `reader` fits the words to a `layout`, up to any
//! `closing_line`. `verdicts` solves a game and writes its line. `driver` joins those for any game, and
//! `games` has each game's judge. `small_piles` keeps a table for a file that asks about many piles of one game.

mod closing_line;
mod driver;
mod games;
mod layout;
mod reader;
mod small_piles;
mod title;
mod tokens;
mod verdicts;

pub use self::driver::{Judge, JudgeOptions};
pub use self::games::{USUAL_STONES_RULE, join_moves, ollie_or_stan, one_or_two};
pub use self::reader::{FileGame, GameReader};
pub use self::verdicts::PrintedPile;
