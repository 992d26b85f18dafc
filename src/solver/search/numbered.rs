//! Gives each pile that a search meets a small number, so that the rest of the search need not care what a pile is.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::solver::game::Game;
use crate::solver::weight::{capacity_bytes, weight_of};
use crate::solver::{Budget, Reason, cost};

/// The array may have this many places for each pile that has been met.
const PLACES_A_PILE: usize = 8;
const NO_ID: u32 = u32::MAX;

/// The distinct piles that have been met, numbered from 0.
///
/// A pile whose [`Game::pile_number`] is small is found through an array, which is several times quicker than hashing.
/// Whenever the hash table is full, the array grows in its place, if it can then take over most of the table's piles.
#[derive(Clone)]
pub struct NumberedPiles<G: Game> {
    game: G,
    piles: Vec<G::Pile>,
    ids_by_number: Vec<u32>,
    /// The ids of the piles that have no place in the array.
    other_ids: HashTable<u32>,
    hasher: RandomState,
    /// What the piles hold outside the list.
    heap_bytes: usize,
}

impl<G: Game> NumberedPiles<G> {
    pub fn new(game: &G) -> Self {
        Self {
            game: game.clone(),
            piles: Vec::new(),
            ids_by_number: Vec::new(),
            other_ids: HashTable::new(),
            hasher: RandomState::default(),
            heap_bytes: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.piles.len()
    }

    pub fn bytes(&self) -> usize {
        let lists = capacity_bytes(&self.piles) + capacity_bytes(&self.ids_by_number);
        lists + self.other_ids.allocation_size() + self.heap_bytes
    }

    pub fn pile(&self, id: u32) -> &G::Pile {
        &self.piles[id as usize]
    }

    /// The place of `pile` in an array of this `length`.
    #[inline]
    fn place(&self, pile: &G::Pile, length: usize) -> Option<usize> {
        self.game.pile_number(pile).filter(|&number| number < length)
    }

    #[inline(always)]
    pub fn find(&self, pile: &G::Pile) -> Option<u32> {
        match self.place(pile, self.ids_by_number.len()) {
            Some(place) if self.ids_by_number[place] == NO_ID => None,
            Some(place) => Some(self.ids_by_number[place]),
            None => self.find_by_hash(pile),
        }
    }

    #[inline(never)]
    fn find_by_hash(&self, pile: &G::Pile) -> Option<u32> {
        self.other_ids.find(self.hasher.hash_one(pile), |&id| self.pile(id) == pile).copied()
    }

    #[inline]
    pub fn find_or_add(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<u32, Reason> {
        match self.find(pile) {
            Some(id) => Ok(id),
            None => self.add(pile, budget),
        }
    }

    /// Numbers a pile that has no number yet.
    pub fn add(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<u32, Reason> {
        if self.count() == NO_ID as usize {
            return Err(Reason::Memory);
        }
        let id = self.count() as u32;
        let heap_bytes = weight_of(pile) - size_of::<G::Pile>();
        budget.hold(heap_bytes)?;
        budget.reserve(&mut self.piles, 1)?;
        if self.place(pile, self.ids_by_number.len()).is_none() {
            if self.other_ids.len() == self.other_ids.capacity() {
                self.try_to_grow_array(budget)?;
            }
            pay_for_entry(&self.other_ids, budget)?;
        }
        self.piles.push(pile.clone());
        self.heap_bytes += heap_bytes;
        self.insert(id);
        Ok(id)
    }

    fn insert(&mut self, id: u32) {
        if let Some(place) = self.place(self.pile(id), self.ids_by_number.len()) {
            self.ids_by_number[place] = id;
        } else {
            let hash = |&id: &u32| self.hasher.hash_one(&self.piles[id as usize]);
            self.other_ids.insert_unique(hash(&id), id, hash);
        }
    }

    fn try_to_grow_array(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let length = self.ids_by_number.len();
        let hashed = self.other_ids.len();
        budget.spend(cost::LOOKUP * hashed as u64)?;
        // The array only saves time, so it takes no more than half of the memory that is left.
        let longest = (PLACES_A_PILE * self.count()).min(length + budget.memory() / size_of::<u32>() / 2);
        let mut moved = 0;
        let mut last = 0;
        for place in self.other_ids.iter().filter_map(|&id| self.place(self.pile(id), longest)) {
            moved += 1;
            last = last.max(place);
        }
        if 2 * moved > hashed {
            budget.reserve(&mut self.ids_by_number, last + 1 - length)?;
            budget.scope().hold(hashed * size_of::<u32>())?;
            self.ids_by_number.resize(last + 1, NO_ID);
            let ids: Vec<u32> = self.other_ids.drain().collect();
            for id in ids {
                self.insert(id);
            }
        }
        Ok(())
    }
}

/// Pays for one more entry in `table`. A full table moves to one of twice the size.
pub fn pay_for_entry(table: &HashTable<u32>, budget: &mut Budget) -> Result<(), Reason> {
    if table.len() == table.capacity() {
        budget.spend(cost::LOOKUP * table.len() as u64)?;
        // Entries are spread over all of the new table, so the whole of it is in use beside the old one.
        if 2 * table.allocation_size() > budget.memory() {
            return Err(Reason::Memory);
        }
        budget.reserve_block(table.allocation_size(), 2 * table.allocation_size())?;
    }
    budget.spend(cost::LOOKUP)
}
