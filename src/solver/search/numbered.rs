//! Gives each pile that a search meets a small number, so that the rest of the search need not care what a pile is.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::solver::weight::{capacity_bytes, weight_of};
use crate::solver::{Budget, Reason, cost};

/// The distinct piles that have been met, numbered from 0.
#[derive(Clone)]
pub struct NumberedPiles<Pile> {
    piles: Vec<Pile>,
    ids: HashTable<u32>,
    hasher: RandomState,
    /// What the piles hold outside the list.
    heap_bytes: usize,
}

impl<Pile: Clone + Eq + Hash> NumberedPiles<Pile> {
    pub fn new() -> Self {
        Self { piles: Vec::new(), ids: HashTable::new(), hasher: RandomState::default(), heap_bytes: 0 }
    }

    pub fn count(&self) -> usize {
        self.piles.len()
    }

    pub fn bytes(&self) -> usize {
        capacity_bytes(&self.piles) + self.ids.allocation_size() + self.heap_bytes
    }

    pub fn pile(&self, id: u32) -> &Pile {
        &self.piles[id as usize]
    }

    #[inline(never)]
    pub fn find(&self, pile: &Pile) -> Option<u32> {
        self.ids.find(self.hasher.hash_one(pile), |&id| self.pile(id) == pile).copied()
    }

    #[inline]
    pub fn find_or_add(&mut self, pile: &Pile, budget: &mut Budget) -> Result<u32, Reason> {
        match self.find(pile) {
            Some(id) => Ok(id),
            None => self.add(pile, budget),
        }
    }

    /// Numbers a pile that has no number yet.
    pub fn add(&mut self, pile: &Pile, budget: &mut Budget) -> Result<u32, Reason> {
        let id = u32::try_from(self.count()).map_err(|_| Reason::Memory)?;
        let heap_bytes = heap_bytes_of(pile);
        budget.hold(heap_bytes)?;
        budget.reserve(&mut self.piles, 1)?;
        pay_for_entry(&self.ids, budget)?;
        self.piles.push(pile.clone());
        self.heap_bytes += heap_bytes;
        self.insert(id);
        Ok(id)
    }

    /// Keeps only the piles that are `wanted`, and numbers them afresh in the same order.
    pub fn retain(&mut self, wanted: impl FnMut(&Pile) -> bool) {
        let count_before = self.count();
        self.piles.retain(wanted);
        if self.count() < count_before {
            self.heap_bytes = self.piles.iter().map(heap_bytes_of).sum();
            self.ids.clear();
            for id in 0..self.count() {
                self.insert(id as u32);
            }
        }
    }

    fn insert(&mut self, id: u32) {
        let hash = |&id: &u32| self.hasher.hash_one(&self.piles[id as usize]);
        self.ids.insert_unique(hash(&id), id, hash);
    }
}

/// What `value` holds outside itself.
#[inline]
pub fn heap_bytes_of<T: Hash>(value: &T) -> usize {
    weight_of(value) - size_of::<T>()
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
