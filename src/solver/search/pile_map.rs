//! A *word* for each pile that a search has met, which is its value or says that it has none yet. The words are in an
//! array where the piles fill a box, and else in a hash table.

use super::numbered::NumberedPiles;
use super::walk::{UNMET, UNSOLVED};
use crate::solver::game::Game;
use crate::solver::lanes::LANES;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Reason, cost};

/// An array with this many places for each of its piles is about as large as a hash table of them.
const PLACES_A_PILE_IN_THE_SAME_ROOM: usize = 8;
/// With this many it is still quicker to fill.
const MOST_PLACES_A_PILE: usize = 64;

/// A pile whose [`Game::pile_number`] is within the array has its word there, and is itself not stored. The array grows
/// once enough piles have been met that it would hold.
#[derive(Clone)]
pub struct PileMap<G: Game> {
    game: G,
    by_number: Vec<u32>,
    /// The piles that have no place in the array, and their words.
    others: NumberedPiles<G::Pile>,
    other_words: Vec<u32>,
    count: usize,
    /// How many places at the start of the array have been filled in order, whether their piles were met or not.
    pub filled: usize,
    /// How many of the piles have a number of each length in bits.
    counts_by_length: [u32; 33],
}

impl<G: Game> PileMap<G> {
    pub fn new(game: &G) -> Self {
        Self {
            game: game.clone(),
            by_number: Vec::new(),
            others: NumberedPiles::new(),
            other_words: Vec::new(),
            count: 0,
            filled: 0,
            counts_by_length: [0; 33],
        }
    }

    /// The number of piles that have been met.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn bytes(&self) -> usize {
        capacity_bytes(&self.by_number) + self.others.bytes() + capacity_bytes(&self.other_words)
    }

    /// The words of the piles that have the smallest numbers.
    #[inline(always)]
    pub fn by_number(&self) -> &[u32] {
        &self.by_number
    }

    pub fn by_number_mut(&mut self) -> &mut [u32] {
        &mut self.by_number
    }

    /// The word of `pile`, or [`UNMET`].
    #[inline(always)]
    pub fn get(&self, pile: &G::Pile) -> u32 {
        match self.game.pile_number(pile).and_then(|number| self.by_number.get(number)) {
            Some(&word) => word,
            None => self.others.find(pile).map_or(UNMET, |id| self.other_words[id as usize]),
        }
    }

    /// The word of a pile that has been met.
    #[inline]
    pub fn get_mut(&mut self, pile: &G::Pile) -> &mut u32 {
        match self.game.pile_number(pile) {
            Some(number) if number < self.by_number.len() => &mut self.by_number[number],
            _ => &mut self.other_words[self.others.find(pile).expect("the pile has been met") as usize],
        }
    }

    /// The word of `pile`, which starts as [`UNSOLVED`].
    #[inline]
    pub fn meet(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<&mut u32, Reason> {
        budget.spend(cost::DIVISION)?;
        let number = self.game.pile_number(pile).and_then(|number| u32::try_from(number).ok());
        if let Some(number) = number
            && ((number as usize) < self.by_number.len() || self.try_to_grow_array(number, budget)?)
        {
            if self.by_number[number as usize] == UNMET {
                self.by_number[number as usize] = UNSOLVED;
                self.count_in(Some(number));
            }
            return Ok(&mut self.by_number[number as usize]);
        }
        let id = match self.others.find(pile) {
            Some(id) => id,
            None => {
                budget.reserve(&mut self.other_words, 1)?;
                let id = self.others.add(pile, budget)?;
                self.other_words.push(UNSOLVED);
                self.count_in(number);
                id
            }
        };
        Ok(&mut self.other_words[id as usize])
    }

    #[inline]
    fn count_in(&mut self, number: Option<u32>) {
        self.count += 1;
        if let Some(number) = number {
            self.counts_by_length[length_in_bits(number)] += 1;
        }
    }

    /// Makes the array reach `number`, if that is worth its memory. Returns whether it does.
    #[inline(never)]
    fn try_to_grow_array(&mut self, number: u32, budget: &mut Budget) -> Result<bool, Reason> {
        if number as usize / MOST_PLACES_A_PILE > self.count {
            return Ok(false);
        }
        let old = self.by_number.len();
        let piles = 1 + self.counts_by_length[..=length_in_bits(number)].iter().map(|&n| n as usize).sum::<usize>();
        // A full array takes no more memory than hashing its piles would, so it may have half of what is left. A thin
        // one only saves time, so it may have a third of the memory at most.
        let free = budget.memory() / size_of::<u32>();
        let longest_if_full = (PLACES_A_PILE_IN_THE_SAME_ROOM * piles.max(self.filled)).min((old + free / 2).min(free));
        let longest_if_thin = (MOST_PLACES_A_PILE * piles).min((old + free) / 3).min(old + free / 2);
        let longest = longest_if_full.max(longest_if_thin).min(u32::MAX as usize - LANES);
        // Growing by a factor keeps the copying in proportion.
        if longest <= (number as usize).max(old + old / 4) {
            return Ok(false);
        }
        let new = (2 * old).clamp(number as usize + 1, longest).next_multiple_of(LANES);
        budget.spend(cost::LOOKUP * self.other_words.len() as u64)?;
        match budget.reserve_block(old * size_of::<u32>(), new * size_of::<u32>()) {
            Err(Reason::Memory) => return Ok(false),
            paid => paid?,
        }
        self.by_number.reserve_exact(new - old);
        self.by_number.resize(new, UNMET);
        self.move_piles_into_array();
        Ok(true)
    }

    fn move_piles_into_array(&mut self) {
        let Self { game, by_number, others, other_words, .. } = self;
        let mut seen = 0;
        let mut kept = 0;
        others.retain(|pile| {
            let word = other_words[seen];
            seen += 1;
            if let Some(place) = game.pile_number(pile).and_then(|number| by_number.get_mut(number)) {
                *place = word;
                return false;
            }
            other_words[kept] = word;
            kept += 1;
            true
        });
        other_words.truncate(kept);
    }
}

fn length_in_bits(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}
