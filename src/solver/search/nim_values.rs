//! The nim-value of every pile that some piles can lead to, from the definition: a pile's value is the least that none
//! of its options has, and an option's is the XOR of those of the piles that it leaves.

use super::numbered::NumberedPiles;
use super::walk::{FIRST_ROOM, Graph, UNSOLVED, Waiting, Walk, is_solved};
use crate::solver::cache::{Search, Stored};
use crate::solver::game::{Game, list_runs_of_moves};
use crate::solver::starts::Starts;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Reason, cost};

#[derive(Clone)]
pub struct NimSearch<G: Game> {
    game: G,
    known: KnownValues<G>,
    /// For each value, the last listing in which an option had it. A XOR of values is always within this list.
    seen_in: Vec<u64>,
    listings: u64,
    /// Room for the values of the piles that some moves leave.
    found: Vec<u32>,
}

#[derive(Clone)]
struct KnownValues<G: Game> {
    piles: NumberedPiles<G>,
    values: Vec<u32>,
}

impl<G: Game> KnownValues<G> {
    #[inline(always)]
    fn value_or_unsolved(&self, pile: &G::Pile) -> u32 {
        self.piles.find(pile).map_or(UNSOLVED, |id| self.values[id as usize])
    }

    /// The id of `pile`, which is given one if it has none.
    #[inline(never)]
    fn id_of(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<u32, Reason> {
        budget.spend(2 * cost::DIVISION)?;
        if let Some(id) = self.piles.find(pile) {
            return Ok(id);
        }
        budget.reserve(&mut self.values, 1)?;
        let id = self.piles.add(pile, budget)?;
        self.values.push(UNSOLVED);
        Ok(id)
    }
}

impl<G: Game> NimSearch<G> {
    pub fn value(&self, pile: &G::Pile) -> Option<u32> {
        let value = self.known.value_or_unsolved(pile);
        is_solved(value).then_some(value)
    }
}

impl<G: Game> Graph for NimSearch<G> {
    type Passed = ();

    fn value_mut(&mut self, id: u32) -> &mut u32 {
        &mut self.known.values[id as usize]
    }

    fn evaluate(
        &mut self,
        id: u32,
        (): &mut (),
        waiting: &mut Waiting,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error> {
        self.listings += 1;
        let Self { game, known, seen_in, listings, found } = self;
        let pile = known.piles.pile(id).clone();
        let already_waiting = waiting.nodes.len();
        list_runs_of_moves(game, &pile, budget, &mut |_, leaves, count, each, budget| {
            // All are looked up before any is marked, so that no look-up waits for the one before.
            if found.len() < leaves.len() {
                found.resize(leaves.len(), 0);
            }
            let mut are_solved = true;
            for (value, leaf) in found.iter_mut().zip(leaves) {
                *value = known.value_or_unsolved(leaf);
                are_solved &= is_solved(*value);
            }
            if are_solved {
                let found = &found[..leaves.len()];
                let mut mark = |sum: u32| seen_in[sum as usize] = *listings;
                match each {
                    0 => (0..count).for_each(|_| mark(0)),
                    1 => found.iter().copied().for_each(mark),
                    2 => found.as_chunks().0.iter().for_each(|[a, b]| mark(a ^ b)),
                    _ => found.chunks(each).for_each(|values| mark(values.iter().fold(0, |sum, value| sum ^ value))),
                }
                return Ok(true);
            }
            for (leaf, _) in leaves.iter().zip(&*found).filter(|(_, value)| !is_solved(**value)) {
                waiting.add(known.id_of(leaf, budget)?, budget)?;
            }
            Ok(waiting.has_room())
        })?;
        if waiting.nodes.len() > already_waiting {
            return Ok(None);
        }
        let value = seen_in.iter().take_while(|&seen| seen == listings).count();
        if value == seen_in.len() {
            budget.reserve(seen_in, value)?;
            seen_in.resize(2 * value, 0);
        }
        Ok(Some(value as u32))
    }

    fn show(&self, id: u32) -> String {
        format!("{:?}", self.known.piles.pile(id))
    }

    fn has_grown(&self, earlier: u32, later: u32) -> bool {
        self.game.has_grown(self.known.piles.pile(earlier), self.known.piles.pile(later))
    }
}

impl<G: Game> Search for NimSearch<G> {
    type Game = G;
    type Goal = Starts<G::Pile>;

    fn start(game: &G, _: &Self::Goal, _: &mut Budget) -> Result<Self, Reason> {
        let known = KnownValues { piles: NumberedPiles::new(game), values: Vec::new() };
        Ok(Self { game: game.clone(), known, seen_in: vec![0], listings: 0, found: Vec::new() })
    }

    /// Looking up many starts is work that must be paid for, so that is left to `advance`.
    fn covers(&self, starts: &Self::Goal) -> bool {
        starts.as_position().is_some_and(|piles| piles.iter().all(|pile| self.value(pile).is_some()))
    }

    fn advance(&mut self, starts: &Self::Goal, budget: &mut Budget) -> Result<(), Error> {
        let mut walk = Walk::default();
        let budget = &mut budget.scope().with(self.bytes());
        let solved = starts.each(budget, |piles, budget| {
            for pile in piles {
                let id = self.known.id_of(pile, budget)?;
                walk.solve(self, id, FIRST_ROOM, budget)?;
            }
            Ok(())
        });
        solved.map_err(|error| {
            walk.explain(error, format!("reached {} piles, and there are more", self.known.piles.count()))
        })
    }
}

impl<G: Game> Stored for NimSearch<G> {
    fn bytes(&self) -> usize {
        let KnownValues { piles, values } = &self.known;
        piles.bytes() + capacity_bytes(values) + capacity_bytes(&self.seen_in)
    }
}
