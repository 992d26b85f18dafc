//! The table of questions.
//!
//! `pile_game.rs` says how a game is read from a question's fields. `position.rs`, `table.rs` and `analysis.rs` have
//! the questions that serve several games, each written once. Every other file lists the questions of one game.

mod analysis;
mod custom;
mod custom_moves;
mod custom_rule;
mod multiplication;
mod pile_game;
mod position;
mod race;
mod splitting;
mod stones;
mod stones_answers;
mod table;

use std::sync::LazyLock;

use super::question::Question;

pub static ALL: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let games = [
        multiplication::questions(),
        stones::questions(),
        splitting::questions(),
        race::questions(),
        custom::questions(),
        custom_moves::questions(),
        custom_rule::questions(),
    ];
    games.into_iter().flatten().collect()
});

/// The question at `path`, with or without its first slash. There must be one.
pub fn at_path(path: &str) -> &'static Question {
    ALL.iter().find(|question| question.path[1..] == *path.trim_start_matches('/')).expect("the route exists")
}
