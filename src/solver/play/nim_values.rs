//! The nim-value of every pile that some piles can lead to, from the definition: a pile's value is the least that none
//! of its options has, and an option's is the XOR of those of the piles that it leaves.

use super::game::{Game, list_moves};
use super::numbered::NumberedPiles;
use super::starts::Starts;
use super::walk::{FIRST_ROOM, Graph, UNSOLVED, Waiting, Walk, is_solved};
use crate::solver::search::{Search, Stored};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Reason, cost};

const SUMS_A_RUN: usize = 64;

#[derive(Clone)]
pub struct NimSearch<G: Game> {
    game: G,
    known: KnownValues<G>,
    /// For each value, the last listing in which an option had it. A XOR of values is always within this list.
    seen_in: Vec<u64>,
    listings: u64,
}

#[derive(Clone)]
struct KnownValues<G: Game> {
    piles: NumberedPiles<G>,
    values: Vec<u32>,
}

impl<G: Game> KnownValues<G> {
    #[inline]
    fn value(&self, pile: &G::Pile) -> Option<u32> {
        self.piles.find(pile).map(|id| self.values[id as usize]).filter(|&value| is_solved(value))
    }

    /// The id of `pile`, which is given one if it has none.
    #[inline(never)]
    fn id_of(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<u32, Reason> {
        budget.spend(2 * cost::DIVISION)?;
        if let Some(id) = self.piles.find(pile) {
            return Ok(id);
        }
        budget.reserve(&mut self.values, 1)?;
        self.piles.add(pile, budget).inspect(|_| self.values.push(UNSOLVED))
    }
}

impl<G: Game> NimSearch<G> {
    pub fn value(&self, pile: &G::Pile) -> Option<u32> {
        self.known.value(pile)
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
        let Self { game, known, seen_in, listings } = self;
        let (pile, already_waiting) = (known.piles.pile(id).clone(), waiting.nodes.len());
        // Marking each sum at once would make the next move wait for this one's look-up, so they are marked in runs.
        let (mut sums, mut count) = ([0; SUMS_A_RUN], 0);
        let mut mark = |sums: &[u32]| sums.iter().for_each(|&sum| seen_in[sum as usize] = *listings);
        list_moves(game, &pile, budget, |_, leaves, budget| {
            if count == SUMS_A_RUN {
                mark(&sums[..std::mem::take(&mut count)]);
            }
            let mut sum = 0;
            for leaf in leaves {
                match known.value(leaf) {
                    Some(value) => sum ^= value,
                    None => waiting.add(known.id_of(leaf, budget)?, budget)?,
                }
            }
            (sums[count], count) = (sum, count + 1);
            Ok(waiting.has_room())
        })?;
        mark(&sums[..count]);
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
}

impl<G: Game> Search for NimSearch<G> {
    type Game = G;
    type Goal = Starts<G::Pile>;

    fn start(game: &G, _: &Self::Goal, _: &mut Budget) -> Result<Self, Reason> {
        let known = KnownValues { piles: NumberedPiles::new(game), values: Vec::new() };
        Ok(Self { game: game.clone(), known, seen_in: vec![0], listings: 0 })
    }

    /// Looking up many starts is work that must be paid for, so that is left to `advance`.
    fn covers(&self, starts: &Self::Goal) -> bool {
        starts.as_position().is_some_and(|piles| piles.iter().all(|pile| self.value(pile).is_some()))
    }

    fn advance(&mut self, starts: &Self::Goal, budget: &mut Budget) -> Result<(), Error> {
        let mut walk = Walk::default();
        let solved = budget.while_holding(self.bytes(), |budget| {
            starts.each(budget, |piles, budget| {
                piles.iter().try_for_each(|pile| {
                    let id = self.known.id_of(pile, budget)?;
                    walk.solve(self, id, FIRST_ROOM, budget)
                })
            })
        });
        solved.map_err(|error| {
            error.with_advice(&format!("reached {} piles, and there are more", self.known.piles.count()))
        })
    }
}

impl<G: Game> Stored for NimSearch<G> {
    fn bytes(&self) -> usize {
        let KnownValues { piles, values } = &self.known;
        piles.bytes() + capacity_bytes(values) + capacity_bytes(&self.seen_in)
    }
}
