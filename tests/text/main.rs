//! The readers of numbers and of judges' files.

mod files;
mod numbers;
#[path = "../common/seeded.rs"]
mod seeded;
