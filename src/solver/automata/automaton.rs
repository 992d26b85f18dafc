//! An automaton, and the one way to build it: give its first state and its step, and visit all that can be reached.
//!
//! Each of the numbers that it reads has a *track*. A *letter* is one digit from each track. Each state has a *label*,
//! and the label of a tuple of numbers is that of the state where its letters end. As a set, an automaton is the tuples
//! whose label is not 0.
//!
//! Two things hold for every automaton, and the operations rely on them:
//!
//! - leading zeros make no difference;
//! - digits that are not a greedy spelling have the label 0.

use std::hash::Hash;

use foldhash::HashMap;

use super::minimise::minimise;
use super::numeration::{Numeration, PlaceValues};
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Reason, cost};

/// A larger alphabet is refused, since even a few states would take megabytes.
const MOST_LETTERS: usize = 1 << 16;

/// A number from 0 to 63.
pub type Track = u8;
pub type Label = u64;

/// A set of tracks, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tracks(u64);

impl Tracks {
    pub fn contains(self, track: Track) -> bool {
        self.0 >> track & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The tracks, rising.
    pub fn iter(self) -> impl Iterator<Item = Track> {
        let rests = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as Track)
    }
}

impl FromIterator<Track> for Tracks {
    fn from_iter<I: IntoIterator<Item = Track>>(tracks: I) -> Self {
        Self(tracks.into_iter().fold(0, |bits, track| bits | 1 << track))
    }
}

/// The letters of some tracks. A letter is its digits read as one number, with the lowest track's digit highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    pub numeration: Numeration,
    pub tracks: Tracks,
    pub size: usize,
}

impl Alphabet {
    pub fn new(numeration: Numeration, tracks: Tracks) -> Result<Self, Reason> {
        match numeration.digit_count().checked_pow(tracks.count() as u32) {
            Some(size) if size <= MOST_LETTERS => Ok(Self { numeration, tracks, size }),
            _ => Err(Reason::Size),
        }
    }

    /// For each letter, a value that starts at `first`, and is changed by `add` for each track and its digit.
    pub fn for_each_letter<T: Copy>(self, first: T, add: impl Fn(T, Track, u8) -> T) -> Vec<T> {
        let mut values = vec![first];
        for track in self.tracks.iter() {
            let mut longer = Vec::with_capacity(values.len() * self.numeration.digit_count());
            for value in values {
                longer.extend((0..self.numeration.digit_count() as u8).map(|digit| add(value, track, digit)));
            }
            values = longer;
        }
        values
    }

    /// For each letter, the letter that it makes on those of its tracks that are in `part`.
    pub fn letters_of(self, part: Tracks) -> Vec<usize> {
        let base = self.numeration.digit_count();
        self.for_each_letter(
            0,
            |letter, track, digit| {
                if part.contains(track) { letter * base + usize::from(digit) } else { letter }
            },
        )
    }

    /// For each letter, the tracks where its digit passes `test`, as bits.
    pub fn tracks_where(self, test: impl Fn(u8) -> bool) -> Vec<u64> {
        self.for_each_letter(0, |bits, track, digit| bits | u64::from(test(digit)) << track)
    }
}

/// The smallest automaton for its labels. It starts in state 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Automaton {
    pub(super) alphabet: Alphabet,
    /// For each state, a row with the next state for each letter.
    pub(super) next: Vec<u32>,
    pub(super) labels: Vec<Label>,
    /// The state from which every ending has the label 0, if there is one.
    pub(super) dead: Option<u32>,
}

impl Automaton {
    /// The automaton that goes from `start` by `step`, which is given a state and a letter.
    ///
    /// `step` is not asked about leading zeros, or about a letter that no spelling has there.
    pub fn build<State: Clone + Eq + Hash>(
        alphabet: Alphabet,
        start: State,
        mut step: impl FnMut(&State, usize) -> State,
        label: impl Fn(&State) -> Label,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        budget.spend(cost::SET_UP + cost::DIVISION * alphabet.size as u64)?;
        let numeration = alphabet.numeration;
        let top_digits = alphabet.tracks_where(|digit| numeration.is_top_digit(digit));
        let high_digits = alphabet.tracks_where(|digit| digit >= numeration.q);
        let built = {
            let budget = &mut budget.scope();
            // A state also knows the tracks whose latest digit was the top one. State 1 takes what is no spelling.
            const MISSPELLED: u32 = 1;
            let mut states = vec![Some((start, 0)), None];
            let mut ids = HashMap::default();
            let mut next = Vec::new();
            let mut labels = Vec::new();
            while let Some(entry) = states.get_mut(labels.len()) {
                budget.reserve(&mut next, alphabet.size)?;
                let Some((state, after_top)) = entry.take() else {
                    next.resize(next.len() + alphabet.size, MISSPELLED);
                    labels.push(0);
                    continue;
                };
                let weight = weight_of(&state);
                budget.spend(alphabet.size as u64 * (cost::DIVISION + weight as u64))?;
                for letter in 0..alphabet.size {
                    let id = if labels.is_empty() && letter == 0 {
                        0
                    } else if after_top & high_digits[letter] != 0 {
                        MISSPELLED
                    } else {
                        let reached = (step(&state, letter), top_digits[letter]);
                        if let Some(&id) = ids.get(&reached) {
                            id
                        } else {
                            // It is kept in the list and in the table, and each of those may be half empty.
                            budget.hold(2 * weight_of(&reached) + 4 * size_of_val(&reached))?;
                            ids.insert(reached.clone(), states.len() as u32);
                            states.push(Some(reached));
                            states.len() as u32 - 1
                        }
                    };
                    next.push(id);
                }
                labels.push(label(&state));
            }
            minimise(alphabet, &next, &labels, budget)?
        };
        budget.hold(built.bytes())?;
        Ok(built)
    }

    /// The automaton that gives every tuple on these tracks the same label.
    pub fn constant(numeration: Numeration, tracks: Tracks, label: Label, budget: &mut Budget) -> Result<Self, Reason> {
        Self::build(Alphabet::new(numeration, tracks)?, (), |(), _| (), |()| label, budget)
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Each state's label.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The next state for each letter.
    pub fn row(&self, state: u32) -> &[u32] {
        &self.next[state as usize * self.alphabet.size..][..self.alphabet.size]
    }

    #[inline]
    pub fn step(&self, state: u32, letter: usize) -> u32 {
        self.next[state as usize * self.alphabet.size + letter]
    }

    /// Whether every tuple has the label 0.
    pub fn is_empty(&self) -> bool {
        self.dead == Some(0)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.next[..]) + size_of_val(&self.labels[..])
    }

    /// The label of `numbers`, one for each track, which are used up.
    #[inline]
    pub fn label_of(&self, numbers: &mut [u64], places: &PlaceValues) -> Label {
        // Judges' files spend their time here. One number or two can stay in registers, and two digits need only shifts.
        match (&*numbers, self.alphabet.numeration.digit_count()) {
            (&[only], 2) => self.read(&mut [only], places, 2),
            (&[first, second], 2) => self.read(&mut [first, second], places, 2),
            (_, digit_count) => self.read(numbers, places, digit_count),
        }
    }

    #[inline(always)]
    fn read(&self, numbers: &mut [u64], places: &PlaceValues, digit_count: usize) -> Label {
        let all_bits = numbers.iter().fold(0, |bits, number| bits | number);
        let mut state = 0;
        for &place in places.enough_for(all_bits).iter().rev() {
            // This ends as the state's row in the table, plus the letter.
            let mut index = state as usize;
            for number in &mut *numbers {
                // A comparison is several times as quick as a division.
                let digit = if digit_count == 2 { u64::from(*number >= place) } else { *number / place };
                *number -= digit * place;
                index = index * digit_count + digit as usize;
            }
            state = self.next[index];
            if Some(state) == self.dead {
                break;
            }
        }
        self.labels[state as usize]
    }
}
