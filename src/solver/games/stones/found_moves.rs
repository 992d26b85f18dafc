//! Collects the moves that a question asks for, and refuses at once a list that could not be held.

use dashu_int::UBig;

use super::moves::SmallerGame;
use crate::solver::natural::saturate;
use crate::solver::theory::too_many_winning_moves;
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Family, Listing, Natural, PileMove, Reason, cost};

/// Some of the moves from one pile to the piles of one value, ascending.
pub struct FoundMoves {
    listing: Listing,
    /// Their pile has the index 0.
    pub listed: Vec<PileMove>,
    /// The number of moves found. It is the number of all of them if the listing counts.
    pub count: UBig,
}

impl FoundMoves {
    pub fn new(listing: Listing) -> Self {
        Self { listing, listed: Vec::new(), count: UBig::ZERO }
    }

    /// How many more moves are of any use.
    pub fn wanted(&self) -> usize {
        if self.listing.is_counted { usize::MAX } else { self.listing.most - self.listed.len() }
    }

    /// Refuses at once if listing `count` more moves of this size, up to the listing's limit, would not fit in memory.
    fn check_room(&self, count: u64, bytes_each: usize, budget: &Budget) -> Result<(), Error> {
        let more = count.min((self.listing.most - self.listed.len()) as u64);
        if more.saturating_mul(bytes_each as u64) > budget.memory() as u64 {
            return Err(too_many_winning_moves(self.listed.len() as u128 + u128::from(count)));
        }
        Ok(())
    }

    /// Adds `count` moves: `first`, and then those that follow it `step` apart.
    pub fn add(&mut self, mut first: UBig, step: u64, count: UBig, budget: &mut Budget) -> Result<(), Error> {
        let digit_bytes = bytes_of(&first) - size_of::<UBig>();
        self.check_room(saturate(&count), size_of::<PileMove>() + digit_bytes, budget)?;
        let more = saturate(&count).min((self.listing.most - self.listed.len()) as u64) as usize;
        budget.spend(more as u64 * cost::linear(&first))?;
        let listed_count = self.listed.len();
        let stopped = |reason: Reason| reason.while_listing(listed_count, "winning moves");
        budget.hold(more * digit_bytes).map_err(stopped)?;
        budget.reserve(&mut self.listed, more).map_err(stopped)?;
        for _ in 0..more {
            let next = &first + step;
            self.listed.push(PileMove { pile_index: 0, take: Natural(std::mem::replace(&mut first, next)) });
        }
        self.count += count;
        Ok(())
    }

    /// Adds the moves of a family that fit `pile`, and that leave one of `remainders` when divided by the period of the
    /// `smaller` game that the family equals.
    pub fn add_real_moves(
        &mut self,
        smaller: &SmallerGame,
        remainders: &[u64],
        pile: &UBig,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        // Where the moves include the primes, each value is reached by one remainder, so the first is the only one.
        let Some(&remainder) = remainders.first() else { return Ok(()) };
        let (candidates, has_primes) = smaller.candidates(remainder);
        if has_primes {
            // About half of the primes win, and the bound on their number is less than twice too high.
            let primes = Family::Primes.count_bound(saturate(pile));
            self.check_room(primes / 8, size_of::<PileMove>(), budget)?;
            if self.listing.is_counted {
                let why = "counting the winning moves needs every prime up to the pile";
                budget.refuse_if_hopeless(primes, cost::DIVISION, why)?;
            }
        }
        let mut runs = candidates.legal_runs(pile, budget)?;
        while self.wanted() > 0 {
            let stopped =
                |reason: Reason| reason.after(format!("found {} winning moves, and was looking for more", self.count));
            let Some((mut k, last)) = runs.next(budget).map_err(stopped)? else { break };
            while k <= last {
                if remainders.contains(&(&k % smaller.period)) {
                    self.add(k.clone(), 0, UBig::ONE, budget)?;
                }
                k += 1u8;
            }
        }
        Ok(())
    }
}
