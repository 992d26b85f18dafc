//! Guesses a pattern from a table of small piles. Nothing here need be trusted, since a guess is used only once proved.
//!
//! | file | guesses by |
//! |---|---|
//! | `periodic.rs` | finding a period along each side of the table |
//! | `prefixes.rs` | merging the prefixes of numbers that the table does not tell apart, in some numeration |

mod periodic;
mod prefixes;

pub use self::periodic::period_in;
use crate::solver::automata::{Automaton, Numeration, Tracks};
use crate::solver::{Budget, Reason};

const LARGEST_BASE: u8 = 30;
/// The largest p of a numeration that is not a base.
const LARGEST_FACTOR: u8 = 8;

/// The labels of one section's piles whose unknown numbers are all below `side`. The last number runs fastest.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub tracks: Tracks,
    pub side: usize,
    pub labels: &'a [u8],
}

/// A pattern in base 2, with an automaton for each sample: by its period where it has one, and else by its prefixes.
pub fn by_periods(samples: &[Sample<'_>], budget: &mut Budget) -> Result<Option<Vec<Automaton>>, Reason> {
    for_all(samples, |sample| match periodic::guess(sample, budget)? {
        None => prefixes::guess(sample, Numeration::BINARY, budget),
        found => Ok(found),
    })
}

/// The pattern of each numeration that has one, with the fewest states first.
pub fn by_prefixes(samples: &[Sample<'_>], budget: &mut Budget) -> Result<Vec<Vec<Automaton>>, Reason> {
    // A pattern in base 4 or 8 is one in base 2 too.
    let is_power = |base: u8| matches!(base, 4 | 8 | 9 | 16 | 25 | 27);
    let bases = (2..=LARGEST_BASE).filter(|&base| !is_power(base)).map(|p| Numeration { p, q: 0 });
    let others = (1..=LARGEST_FACTOR).flat_map(|p| (1..=p).map(move |q| Numeration { p, q }));
    let mut patterns = Vec::new();
    for numeration in bases.chain(others) {
        patterns.extend(for_all(samples, |sample| prefixes::guess(sample, numeration, budget))?);
    }
    patterns.sort_by_key(|pattern| pattern.iter().map(|automaton| automaton.labels().len()).sum::<usize>());
    Ok(patterns)
}

fn for_all(
    samples: &[Sample<'_>],
    mut guess: impl FnMut(Sample<'_>) -> Result<Option<Automaton>, Reason>,
) -> Result<Option<Vec<Automaton>>, Reason> {
    samples.iter().map(|&sample| guess(sample).transpose()).collect::<Option<Result<_, _>>>().transpose()
}
