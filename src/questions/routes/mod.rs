//! The table of questions.

mod batches;
mod multiplication;
mod patterns;
mod piles;
mod stones;
mod wire;

use super::question::Question;

pub static ALL: &[&Question] = &[
    &multiplication::POSITION,
    &multiplication::TABLE,
    &stones::PILE,
    &piles::PILES,
    &patterns::TABLE,
    &patterns::PERIOD,
];
