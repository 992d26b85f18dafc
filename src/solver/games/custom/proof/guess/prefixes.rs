//! Guesses an automaton by merging prefixes (after Myhill and Nerode).
//!
//! Prefixes are visited from the shortest. One that agrees with an earlier prefix, on every ending that the table has
//! for both, is taken to lead to the same state. Any other is a new state. Only a part of the table is used for that,
//! and the guess is kept only if it also predicts the rest.

use super::Sample;
use crate::solver::automata::{Alphabet, Automaton, Numeration, PlaceValues, Prefix};
use crate::solver::{Budget, Reason, cost};

/// A guess with more transitions than one for so many cells is a copy of the table, and not a pattern.
const CELLS_FOR_A_TRANSITION: usize = 2;
/// Each transition is compared with every state. A guess is given up once that makes so many comparisons for each cell.
const COMPARISONS_FOR_A_CELL: usize = 16;

/// The first digits of the numbers of a pile.
struct Beginning {
    prefixes: Vec<Prefix>,
    /// For each track, whether its latest digit is the top one, so that fewer endings can follow.
    is_after_top: Vec<bool>,
    /// For each length of an ending, the numbers when that is all zeros, for as long as they are in the table.
    corners: Vec<usize>,
}

struct Learned {
    /// The first beginning that leads to each state.
    states: Vec<Beginning>,
    /// For each state, a row with the next state for each letter.
    next: Vec<usize>,
}

struct Learner<'a> {
    sample: Sample<'a>,
    numeration: Numeration,
    /// Only numbers below this are looked at.
    known_side: usize,
    places: Vec<usize>,
}

impl Learner<'_> {
    fn beginning(&self, prefixes: Vec<Prefix>, is_after_top: Vec<bool>) -> Beginning {
        let mut corners = Vec::new();
        let mut longer = prefixes.clone();
        for _ in &self.places {
            if longer.iter().any(|prefix| prefix.worth() as usize >= self.known_side) {
                break;
            }
            corners.extend(longer.iter().map(|prefix| prefix.worth() as usize));
            longer.iter_mut().for_each(|prefix| *prefix = prefix.followed_by(0, self.numeration));
        }
        Beginning { prefixes, is_after_top, corners }
    }

    /// `None` if no spelling has this letter there.
    fn followed_by(&self, beginning: &Beginning, letter: usize) -> Option<Beginning> {
        let base = self.numeration.digit_count();
        let mut prefixes = beginning.prefixes.clone();
        let mut is_after_top = beginning.is_after_top.clone();
        let mut rest = letter;
        for (prefix, is_after_top) in prefixes.iter_mut().zip(&mut is_after_top).rev() {
            let digit = (rest % base) as u8;
            if *is_after_top && digit >= self.numeration.q {
                return None;
            }
            *prefix = prefix.followed_by(digit.into(), self.numeration);
            *is_after_top = self.numeration.is_top_digit(digit);
            rest /= base;
        }
        Some(self.beginning(prefixes, is_after_top))
    }

    /// Whether no ending in the table tells the two apart.
    fn agree(&self, a: &Beginning, b: &Beginning, budget: &mut Budget) -> Result<bool, Reason> {
        budget.spend(cost::TEST)?;
        if a.is_after_top != b.is_after_top {
            return Ok(false);
        }
        let size = a.prefixes.len();
        for (length, (a_corner, b_corner)) in a.corners.chunks(size).zip(b.corners.chunks(size)).enumerate() {
            // The endings of one length are the numbers below some bound, so they fill a box.
            let width = |track: usize| {
                let bound = match length {
                    1.. if a.is_after_top[track] => usize::from(self.numeration.q) * self.places[length - 1],
                    _ => self.places[length],
                };
                bound.min(self.known_side - a_corner[track].max(b_corner[track]))
            };
            if !self.boxes_are_equal([a_corner, b_corner], [0, 0], 0, &width, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Compares two boxes of the table. `rows` are the indexes that the tracks before `track` make, in each.
    fn boxes_are_equal(
        &self,
        corners: [&[usize]; 2],
        rows: [usize; 2],
        track: usize,
        width: &impl Fn(usize) -> usize,
        budget: &mut Budget,
    ) -> Result<bool, Reason> {
        let [a, b] = [0, 1].map(|which| rows[which] * self.sample.side + corners[which][track]);
        let count = width(track);
        budget.spend(cost::DIVISION + count as u64 / 16)?;
        if track + 1 == corners[0].len() {
            return Ok(self.sample.labels[a..a + count] == self.sample.labels[b..b + count]);
        }
        for offset in 0..count {
            if !self.boxes_are_equal(corners, [a + offset, b + offset], track + 1, width, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` if the table is too small to show all the states.
    fn states(&self, letters: usize, budget: &mut Budget) -> Result<Option<Learned>, Reason> {
        let size = self.sample.tracks.count();
        let mut states = vec![self.beginning(vec![Prefix::default(); size], vec![false; size])];
        // Where several states agree with a beginning, the likeliest is the one that most transitions lead to.
        let mut arrivals = vec![0];
        let mut next = vec![0];
        while let Some(from) = states.get(next.len() / letters) {
            budget.spend(cost::SET_UP)?;
            budget.reserve(&mut next, 1)?;
            let Some(beginning) = self.followed_by(from, next.len() % letters) else {
                next.push(0);
                continue;
            };
            if beginning.corners.is_empty() {
                return Ok(None);
            }
            let mut likeliest: Option<usize> = None;
            for (index, state) in states.iter().enumerate() {
                if likeliest.is_none_or(|best| arrivals[index] > arrivals[best])
                    && self.agree(state, &beginning, budget)?
                {
                    likeliest = Some(index);
                }
            }
            let index = likeliest.unwrap_or(states.len());
            if index == states.len() {
                let transitions = (index + 1) * letters;
                let cells = self.sample.labels.len();
                if transitions * CELLS_FOR_A_TRANSITION > cells || transitions * index > COMPARISONS_FOR_A_CELL * cells
                {
                    return Ok(None);
                }
                budget.hold(2 * (size_of::<Beginning>() + size_of_val(&beginning.corners[..]) + 32 * size))?;
                states.push(beginning);
                arrivals.push(0);
            }
            arrivals[index] += 1;
            next.push(index);
        }
        Ok(Some(Learned { states, next }))
    }
}

pub fn guess(sample: Sample<'_>, numeration: Numeration, budget: &mut Budget) -> Result<Option<Automaton>, Reason> {
    let Sample { tracks, side, labels } = sample;
    let known_side = side - side / 4;
    let Ok(alphabet) = Alphabet::new(numeration, tracks) else { return Ok(None) };
    // The places of the table's numbers, and one more.
    let count = numeration.places_for(side as u128).len() + 1;
    let places: Vec<usize> = numeration.places().take(count).map(|place| place as usize).collect();
    if places.get(2).is_none_or(|&place| place > known_side) {
        return Ok(None);
    }
    let learner = Learner { sample, numeration, known_side, places };
    let Some(Learned { states, next }) = learner.states(alphabet.size, &mut budget.scope())? else { return Ok(None) };
    let label = |&state: &usize| {
        let cell = states[state].prefixes.iter().fold(0, |cell, prefix| cell * side + prefix.worth() as usize);
        labels[cell].into()
    };
    let guess = Automaton::build(alphabet, 0, |&state, letter| next[state * alphabet.size + letter], label, budget)?;

    let places = PlaceValues::new(numeration);
    let mut numbers = vec![0; tracks.count()];
    for (cell, &label) in labels.iter().enumerate().rev() {
        budget.spend(cost::TEST * (learner.places.len() * numbers.len()) as u64)?;
        let mut rest = cell;
        for number in numbers.iter_mut().rev() {
            *number = (rest % side) as u64;
            rest /= side;
        }
        if guess.label_of(&mut numbers, &places) != u64::from(label) {
            return Ok(None);
        }
    }
    Ok(Some(guess))
}
