//! Gives each pile that a search meets a small number, so that the rest of the search need not care what a pile is.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::solver::natural::capacity_bytes;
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

    #[inline]
    pub fn find(&self, pile: &Pile) -> Option<u32> {
        self.ids.find(self.hasher.hash_one(pile), |&id| self.pile(id) == pile).copied()
    }

    /// Numbers a pile that has no number yet.
    pub fn add(&mut self, pile: &Pile, budget: &mut Budget) -> Result<u32, Reason> {
        let (id, heap_bytes) =
            (self.count().try_into().map_err(|_| Reason::Memory)?, weight_of(pile) - size_of::<Pile>());
        budget.hold(heap_bytes)?;
        budget.reserve(&mut self.piles, 1)?;
        pay_for_entry(&self.ids, budget)?;
        let Self { piles, hasher, .. } = self;
        self.ids.insert_unique(hasher.hash_one(pile), id, |&id| hasher.hash_one(&piles[id as usize]));
        self.piles.push(pile.clone());
        self.heap_bytes += heap_bytes;
        Ok(id)
    }
}

/// Pays for one more entry in `table`. A full table moves to one of twice the size.
pub fn pay_for_entry(table: &HashTable<u32>, budget: &mut Budget) -> Result<(), Reason> {
    if table.len() == table.capacity() {
        budget.charge_memory(2 * table.allocation_size())?;
        budget.spend(cost::LOOKUP * table.len() as u64)?;
        budget.hold(table.allocation_size())?;
    }
    budget.spend(cost::LOOKUP)
}

/// About how many bytes `value` takes, with all that it points to. Hashing reads all of that, so it can weigh it.
pub fn weight_of<T: Hash>(value: &T) -> usize {
    struct Scales(usize);

    impl Hasher for Scales {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }

        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }

    let mut scales = Scales(0);
    value.hash(&mut scales);
    // What does not fit in the value itself is in a buffer, which has some room to spare.
    size_of::<T>() + if scales.0 > size_of::<T>() { scales.0 * 5 / 4 } else { 0 }
}
