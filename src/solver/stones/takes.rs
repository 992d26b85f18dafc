//! Collects the moves that a question asks for, and refuses at once a list that could not be held.

use dashu_int::UBig;

use crate::solver::natural::{bytes_of, saturate};
use crate::solver::{Budget, Error, Listing, Reason, cost};

/// Some of the moves from one pile to the piles of one value, ascending.
pub struct Takes {
    listing: Listing,
    pub listed: Vec<UBig>,
    /// The number of moves found. It is the number of all of them if the listing counts.
    pub count: UBig,
    pub bytes: usize,
}

impl Takes {
    pub fn new(listing: Listing) -> Self {
        Self { listing, listed: Vec::new(), count: UBig::ZERO, bytes: 0 }
    }

    pub fn is_counted(&self) -> bool {
        self.listing.is_counted
    }

    /// How many more moves are of any use.
    pub fn wanted(&self) -> usize {
        if self.listing.is_counted { usize::MAX } else { self.listing.most - self.listed.len() }
    }

    /// Refuses if the list could not hold what it wants of `count` more moves of this size.
    pub fn check_room(&self, count: u64, bytes_each: usize, budget: &Budget) -> Result<(), Error> {
        let more = count.min((self.listing.most - self.listed.len()) as u64);
        if more.saturating_mul(bytes_each as u64) > budget.memory().saturating_sub(self.bytes) as u64 {
            return Err(too_many(self.listed.len() as u128 + u128::from(count)));
        }
        Ok(())
    }

    /// Adds `count` moves: `first`, and then those that follow it `step` apart.
    pub fn add(&mut self, mut first: UBig, step: u64, count: UBig, budget: &mut Budget) -> Result<(), Error> {
        self.check_room(saturate(&count), bytes_of(&first), budget)?;
        let more = saturate(&count).min((self.listing.most - self.listed.len()) as u64) as usize;
        budget.spend(more as u64 * cost::linear(&first))?;
        self.bytes += more * bytes_of(&first);
        self.listed.reserve(more);
        for _ in 0..more {
            let next = &first + step;
            self.listed.push(std::mem::replace(&mut first, next));
        }
        self.count += count;
        Ok(())
    }
}

pub fn too_many(at_least: u128) -> Error {
    Reason::Size.after(format!("it has at least {at_least} winning moves"))
}
