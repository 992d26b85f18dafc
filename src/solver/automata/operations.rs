//! New automata from old ones.

use super::automaton::{Alphabet, Automaton, Label, Track, Tracks};
use crate::solver::{Budget, Reason, cost};

impl Automaton {
    /// Reads the tracks of both, and gives a tuple `join` of its two labels. A state is a pair of states.
    pub fn combine(
        &self,
        other: &Self,
        join: impl Fn(Label, Label) -> Label,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        assert_eq!(self.alphabet.numeration, other.alphabet.numeration);
        let alphabet = Alphabet::new(self.alphabet.numeration, self.alphabet.tracks.with(other.alphabet.tracks))?;
        let own_letters = alphabet.letters_of(self.alphabet.tracks);
        let other_letters = alphabet.letters_of(other.alphabet.tracks);
        Self::build(
            alphabet,
            [0, 0],
            |&[own, others], letter| [self.step(own, own_letters[letter]), other.step(others, other_letters[letter])],
            |&[own, others]| join(self.labels[own as usize], other.labels[others as usize]),
            budget,
        )
    }

    /// Keeps the labels of the tuples that are in `other`.
    pub fn and(&self, other: &Self, budget: &mut Budget) -> Result<Self, Reason> {
        self.combine(other, |own, others| if others == 0 { 0 } else { own }, budget)
    }

    /// Keeps the labels of the tuples that are not in `other`.
    pub fn and_not(&self, other: &Self, budget: &mut Budget) -> Result<Self, Reason> {
        self.combine(other, |own, others| if others == 0 { own } else { 0 }, budget)
    }

    /// Gives each tuple the bits of both of its labels.
    pub fn or(&self, other: &Self, budget: &mut Budget) -> Result<Self, Reason> {
        self.combine(other, |own, others| own | others, budget)
    }

    pub fn relabel(&self, change: impl Fn(Label) -> Label, budget: &mut Budget) -> Result<Self, Reason> {
        let step = |&state: &u32, letter| self.step(state, letter);
        Self::build(self.alphabet, 0, step, |&state| change(self.labels[state as usize]), budget)
    }

    /// The same automaton on other tracks. `rename` must keep them in the same order.
    pub fn on_tracks(&self, rename: impl Fn(Track) -> Track, budget: &mut Budget) -> Result<Self, Reason> {
        let renamed = || self.alphabet.tracks.iter().map(&rename);
        assert!(renamed().is_sorted_by(|a, b| a < b));
        budget.hold(self.bytes())?;
        Ok(Self { alphabet: Alphabet { tracks: renamed().collect(), ..self.alphabet }, ..self.clone() })
    }

    /// "There are numbers on the `hidden` tracks such that …". A tuple on the other tracks gets the bits of every label
    /// that it has with any such numbers.
    ///
    /// A state is the set of old states that some hidden digits could have led to.
    pub fn hide(&self, hidden: Tracks, budget: &mut Budget) -> Result<Self, Reason> {
        let alphabet = Alphabet::new(self.alphabet.numeration, self.alphabet.tracks.without(hidden))?;
        budget.spend(cost::TEST * self.next.len() as u64)?;
        let built = {
            let budget = &mut budget.scope();
            // For each old state and each visible letter, the states that it may lead to.
            budget.hold(self.labels.len() * alphabet.size * size_of::<Vec<u32>>() + 4 * size_of_val(&self.next[..]))?;
            let mut choices = vec![Vec::new(); self.labels.len() * alphabet.size];
            let visible_letters = self.alphabet.letters_of(alphabet.tracks);
            for (row, choices) in self.next.chunks(self.alphabet.size).zip(choices.chunks_mut(alphabet.size)) {
                for (&state, &letter) in row.iter().zip(&visible_letters) {
                    if Some(state) != self.dead && !choices[letter].contains(&state) {
                        choices[letter].push(state);
                    }
                }
            }
            let mut reached = StateSet::new(self.labels.len());
            let mut step = |states: &Vec<u32>, letter: usize| {
                for &state in states {
                    for &choice in &choices[state as usize * alphabet.size + letter] {
                        reached.insert(choice);
                    }
                }
                reached.take_sorted()
            };
            // A hidden number may be longer than all the others, so any number of visible zeros may have come first.
            // State 0 leads to itself on zeros, so this set only grows.
            let mut start = vec![0];
            loop {
                budget.spend(cost::ALLOCATION + cost::DIVISION * start.len() as u64)?;
                let longer = step(&start, 0);
                if longer.len() <= start.len() {
                    break;
                }
                start = longer;
            }
            let label = |states: &Vec<u32>| states.iter().fold(0, |bits, &state| bits | self.labels[state as usize]);
            Self::build(alphabet, start, step, label, budget)?
        };
        budget.hold(built.bytes())?;
        Ok(built)
    }
}

/// Gathers states, and gives each once. It keeps them as bits, so that only its few words need sorting.
struct StateSet {
    words: Vec<u64>,
    /// The indexes of the words that are not 0.
    used: Vec<u32>,
}

impl StateSet {
    fn new(state_count: usize) -> Self {
        Self { words: vec![0; state_count.div_ceil(64)], used: Vec::new() }
    }

    #[inline]
    fn insert(&mut self, state: u32) {
        let word = &mut self.words[state as usize / 64];
        if *word == 0 {
            self.used.push(state / 64);
        }
        *word |= 1 << (state % 64);
    }

    /// Its states, rising. It is then empty.
    fn take_sorted(&mut self) -> Vec<u32> {
        self.used.sort_unstable();
        let count = self.used.iter().map(|&index| self.words[index as usize].count_ones() as usize).sum();
        let mut states = Vec::with_capacity(count);
        for index in self.used.drain(..) {
            let mut bits = std::mem::take(&mut self.words[index as usize]);
            while bits != 0 {
                states.push(64 * index + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
        states
    }
}
