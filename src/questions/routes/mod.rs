//! The table of questions.

mod analysis;
mod games;
mod legal_moves;
mod losing;
mod multiplication;
mod period;
mod piles;
mod position;
mod race;
mod splitting;
mod stones;
mod strategy;
mod table;
mod wire;

use super::question::Question;

pub static ALL: &[&Question] = &[
    &multiplication::POSITION,
    &multiplication::TABLE,
    &analysis::OF_MULTIPLICATION,
    &stones::PILE,
    &piles::PILES,
    &table::TABLE,
    &period::PERIOD,
    &legal_moves::LEGAL_MOVES,
    &losing::LOSING,
    &analysis::OF_STONES,
    &position::OF_STONES,
    &strategy::OF_STONES,
    &splitting::POSITION,
    &splitting::TABLE,
    &splitting::LOSING,
    &splitting::STRATEGY,
    &race::POSITION,
    &race::TABLE,
];

/// The question at `path`, with or without its first slash. There must be one.
pub fn at_path(path: &str) -> &'static Question {
    ALL.iter().find(|question| question.path[1..] == *path.trim_start_matches('/')).expect("the route exists")
}
