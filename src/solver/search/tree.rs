//! The game tree: the outcome and the distance of every position that some piles can lead to.
//!
//! It serves where the values of single piles do not: for the distances or the `misere` outcomes of several piles, and
//! for endings that look at all the piles. A position is kept as the sorted ids of its piles, so it is small however
//! large they are.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::by_pile::NimSearch;
use super::numbered::{NumberedPiles, pay_for_entry};
use super::score::Score;
use super::walk::{FIRST_ROOM, Graph, UNSOLVED, Waiting, Walk, is_solved};
use crate::solver::cache::{Search, Stored};
use crate::solver::game::{Ending, Game, list_moves, piles_are_separate};
use crate::solver::starts::Starts;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Outcome, Reason, cost};

/// The parts of a position that are looked at, to tell whether its tree is plainly too large.
const MOST_PARTS: usize = 1000;

/// The least that a position takes, in `records` and in `index`.
const POSITION_BYTES: f64 = 17.0;

#[derive(Clone)]
pub struct Tree<G: Game> {
    game: G,
    /// Whether a position is solved as soon as one of its moves wins. Its distance then means nothing.
    stops_at_first_win: bool,
    /// The position that was asked about, if its options are to be listed. It must not stop at its first win.
    asked_with_options: Option<u32>,
    piles: NumberedPiles<G::Pile>,
    /// A pile may come back with others beside it, and then no position comes back. So unless the game is known to
    /// end, each pile that stands beside others is first searched by itself, which meets any loop.
    loop_check: Option<NimSearch<G>>,
    /// Where each pile's moves are in `moves`, if they are kept.
    kept_moves: Vec<Option<Range<u32>>>,
    /// For each move: the piles that it leaves, and then their number.
    moves: Vec<u32>,
    /// How much of `moves` is kept.
    kept_length: usize,
    /// For each position: its packed score, its number of piles, and those piles. Its node is where that starts.
    records: Vec<u32>,
    index: HashTable<u32>,
    hasher: RandomState,
    /// The position that is being looked up.
    sought: Vec<u32>,
}

/// Refuses at once a tree that could not fit in memory, given its game's [`Game::independent_choices`].
pub fn check_size(choices: impl Iterator<Item = u64>, budget: &Budget) -> Result<(), Error> {
    // An i-th part with c choices multiplies the number of sorted positions by at least (c + i − 1) / i.
    let mut choices: Vec<u64> = choices.take(MOST_PARTS).collect();
    choices.sort_unstable_by(|a, b| b.cmp(a));
    let fewest: f64 = (1..).zip(choices).map(|(i, c)| (c as f64 + f64::from(i - 1)) / f64::from(i)).product();
    let why = || format!("could not start; the game tree has over 10^{} positions", fewest.log10().min(300.0) as u32);
    match fewest * POSITION_BYTES {
        // A node is a 32-bit index of `records`.
        bytes if bytes > 4.0 * f64::from(u32::MAX) => Err(Reason::Memory.at_fixed_limit(&why())),
        bytes if bytes > budget.memory() as f64 => Err(Reason::Memory.after(why())),
        _ => Ok(()),
    }
}

impl<G: Game> Tree<G> {
    /// The score of these piles, if they are solved.
    pub fn score<'a>(&self, piles: impl Iterator<Item = &'a G::Pile> + Clone) -> Option<Score> {
        if let Ending::Reached(outcome) = self.game.ending(piles.clone()) {
            return Some(Score::new(outcome, 0));
        }
        let in_play = piles.filter(|pile| !self.game.is_spent(pile));
        let mut ids = in_play.map(|pile| self.piles.find(pile)).collect::<Option<Vec<_>>>()?;
        ids.sort_unstable();
        self.score_at(self.find(&ids)?)
    }

    fn score_at(&self, node: u32) -> Option<Score> {
        let packed = self.records[node as usize];
        is_solved(packed).then(|| Score::from_packed(packed))
    }

    #[inline]
    fn find(&self, position: &[u32]) -> Option<u32> {
        let is_it = |&node: &u32| piles_at(&self.records, node).iter().eq(position);
        self.index.find(self.hasher.hash_one(position), is_it).copied()
    }

    /// Records the sought position, as not yet solved.
    fn add_sought(&mut self, budget: &mut Budget) -> Result<u32, Reason> {
        let node = u32::try_from(self.records.len()).map_err(|_| Reason::Memory)?;
        budget.reserve(&mut self.records, 2 + self.sought.len())?;
        pay_for_entry(&self.index, budget)?;
        let Self { records, hasher, sought, .. } = self;
        records.extend([UNSOLVED, sought.len() as u32].iter().chain(&*sought));
        self.index.insert_unique(hasher.hash_one(&sought[..]), node, |&node| hasher.hash_one(piles_at(records, node)));
        Ok(node)
    }

    /// Appends the moves of a pile to `moves`, and gives their place.
    fn list(&mut self, id: u32, budget: &mut Budget) -> Result<Range<u32>, Error> {
        let Self { game, piles, moves, .. } = self;
        let pile = piles.pile(id).clone();
        let start = moves.len();
        list_moves(game, &pile, budget, |_, leaves, budget| {
            budget.reserve(moves, leaves.len() + 1)?;
            let first = moves.len();
            for leaf in leaves.iter().filter(|leaf| !game.is_spent(leaf)) {
                budget.spend(2 * cost::DIVISION)?;
                moves.push(piles.find_or_add(leaf, budget)?);
            }
            moves.push((moves.len() - first) as u32);
            Ok(true)
        })?;
        Ok(start as u32..moves.len().try_into().map_err(|_| Reason::Memory)?)
    }

    /// Where the moves of a pile are. A pile that stands beside others comes up again and again, so its moves are
    /// kept. Those of a pile that `is_alone` last only until the next call.
    #[inline]
    fn moves_of(&mut self, id: u32, is_alone: bool, budget: &mut Budget) -> Result<Range<u32>, Error> {
        if let Some(Some(kept)) = self.kept_moves.get(id as usize) {
            return Ok(kept.clone());
        }
        if !is_alone {
            self.check_for_loops(id, budget)?;
        }
        self.moves.truncate(self.kept_length);
        let listed = self.list(id, budget)?;
        if !is_alone {
            let more = (id as usize + 1).saturating_sub(self.kept_moves.len());
            budget.reserve(&mut self.kept_moves, more)?;
            self.kept_moves.extend(std::iter::repeat_n(None, more));
            self.kept_moves[id as usize] = Some(listed.clone());
            self.kept_length = self.moves.len();
        }
        Ok(listed)
    }

    fn check_for_loops(&mut self, id: u32, budget: &mut Budget) -> Result<(), Error> {
        let Some(search) = &mut self.loop_check else { return Ok(()) };
        let pile = self.piles.pile(id);
        if search.value(pile).is_some() {
            return Ok(());
        }
        let before = search.bytes();
        // `advance` counts the search by itself.
        let mut scope = budget.scope().without(before);
        let starts = Starts::position(std::slice::from_ref(pile), false, &mut scope)?;
        search.advance(&starts, &mut scope)?;
        drop(scope);
        budget.hold_existing(search.bytes() - before);
        Ok(())
    }

    /// Makes the sought position that of `node`, with the piles at `leaves` in `moves` in place of the one at `slot`.
    #[inline]
    fn seek_option(&mut self, node: u32, slot: usize, leaves: Range<u32>, budget: &mut Budget) -> Result<(), Reason> {
        let piles = piles_at(&self.records, node);
        let sought = &mut self.sought;
        budget.spend(cost::LOOKUP + cost::READ * piles.len() as u64)?;
        sought.clear();
        budget.reserve(sought, piles.len() + leaves.len())?;
        sought.extend((0..piles.len()).filter(|&at| at != slot).map(|at| piles[at]));
        for &leaf in &self.moves[leaves.start as usize..leaves.end as usize] {
            let mut at = sought.len();
            sought.push(leaf);
            while at > 0 && sought[at - 1] > leaf {
                sought.swap(at - 1, at);
                at -= 1;
            }
        }
        Ok(())
    }

    /// The score of the sought position. If it has none yet, it is made to wait, as long as there is room.
    #[inline]
    fn sought_score(&mut self, waiting: &mut Waiting<u32>, budget: &mut Budget) -> Result<Option<Score>, Reason> {
        let found = self.find(&self.sought);
        // Finished positions can outnumber the others, so they are not recorded.
        let score = match found {
            Some(node) => self.score_at(node),
            None => match self.game.ending(self.sought.iter().map(|&id| self.piles.pile(id))) {
                Ending::Reached(outcome) => Some(Score::new(outcome, 0)),
                Ending::NotReached | Ending::OnlyWhenStuck => None,
            },
        };
        if score.is_none() && waiting.has_room() {
            let node = match found {
                Some(node) => node,
                None => self.add_sought(budget)?,
            };
            waiting.add(node, budget)?;
        }
        Ok(score)
    }

    fn solve(
        &mut self,
        piles: &[G::Pile],
        has_options: bool,
        walk: &mut Walk<Self>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        budget.spend(cost::LOOKUP * piles.len() as u64)?;
        if matches!(self.game.ending(piles.iter()), Ending::Reached(_)) {
            return Ok(());
        }
        self.sought.clear();
        budget.reserve(&mut self.sought, piles.len())?;
        for pile in piles.iter().filter(|pile| !self.game.is_spent(pile)) {
            self.sought.push(self.piles.find_or_add(pile, budget)?);
        }
        self.sought.sort_unstable();
        let node = match self.find(&self.sought) {
            Some(node) => node,
            None => self.add_sought(budget)?,
        };
        self.asked_with_options = (has_options && self.stops_at_first_win).then_some(node);
        if self.asked_with_options.is_some() {
            self.records[node as usize] = UNSOLVED;
        }
        walk.solve(self, node, if self.stops_at_first_win { 1 } else { FIRST_ROOM }, budget)
    }
}

#[inline]
fn piles_at(records: &[u32], node: u32) -> &[u32] {
    &records[node as usize + 2..][..records[node as usize + 1] as usize]
}

/// How far a position's options have been gone through: up to the first that was not solved.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    /// The index of that option's pile in the position.
    slot: u32,
    /// How far its move is from the end of that pile's entries in `moves`, which are read backward.
    end: u32,
    /// The best packed score of the options before it.
    best: Option<u32>,
}

impl<G: Game> Graph for Tree<G> {
    type Node = u32;
    type Passed = Passed;

    fn value_mut(&mut self, &node: &u32) -> &mut u32 {
        &mut self.records[node as usize]
    }

    fn evaluate(
        &mut self,
        &node: &u32,
        passed: &mut Passed,
        waiting: &mut Waiting<u32>,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error> {
        let length = piles_at(&self.records, node).len();
        let already_waiting = waiting.nodes.len();
        let may_stop = self.stops_at_first_win && self.asked_with_options != Some(node);
        let Passed { slot: first_slot, end: first_end, mut best } = *passed;
        'options: for slot in first_slot as usize..length {
            let piles = piles_at(&self.records, node);
            // Equal piles have the same options.
            if slot > 0 && piles[slot] == piles[slot - 1] {
                continue;
            }
            let moves = self.moves_of(piles[slot], length == 1, budget)?;
            let mut end = moves.end - if slot == first_slot as usize { first_end } else { 0 };
            while end > moves.start {
                let leaves = end - 1 - self.moves[end as usize - 1]..end - 1;
                if waiting.nodes.len() == already_waiting {
                    *passed = Passed { slot: slot as u32, end: moves.end - end, best };
                }
                end = leaves.start;
                self.seek_option(node, slot, leaves, budget)?;
                match self.sought_score(waiting, budget)? {
                    Some(score) if may_stop && score.outcome() == Outcome::Loss => {
                        return Ok(Some(score.one_move_earlier().packed()));
                    }
                    Some(score) => best = Some(best.map_or(score.packed(), |best| best.min(score.packed()))),
                    // Kept moves cost nothing to come back to, so their options are solved one at a time.
                    None if !may_stop && (length > 1 || !waiting.has_room()) => break 'options,
                    None => {}
                }
            }
        }
        // The options were met from the last move back, and are to be solved in that order.
        waiting.nodes[already_waiting..].reverse();
        if waiting.nodes.len() > already_waiting {
            return Ok(None);
        }
        let score = match best {
            Some(best) => Score::from_packed(best).one_move_earlier(),
            None => Score::new(self.game.outcome_when_stuck(), 0),
        };
        Ok(Some(score.packed()))
    }

    fn show(&self, &node: &u32) -> String {
        let piles = piles_at(&self.records, node).iter().take(8).map(|&id| format!("{:?}", self.piles.pile(id)));
        piles.collect::<Vec<_>>().join(", ")
    }

    /// Piles that stand beside others are watched by the check for loops.
    fn has_grown(&self, &earlier: &u32, &later: &u32) -> bool {
        match (piles_at(&self.records, earlier), piles_at(&self.records, later)) {
            (&[earlier], &[later]) => self.game.has_grown(self.piles.pile(earlier), self.piles.pile(later)),
            _ => false,
        }
    }
}

impl<G: Game> Search for Tree<G> {
    /// The game, and whether to stop at a position's first winning move.
    type Game = (G, bool);
    type Goal = Starts<G::Pile>;

    const MAY_LACK_NEAR_GOALS: bool = true;

    fn start(
        (game, stops_at_first_win): &Self::Game,
        starts: &Self::Goal,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        let needs_loop_check = !G::ALWAYS_ENDS && piles_are_separate(game);
        let loop_check = if needs_loop_check { Some(NimSearch::start(game, starts, budget)?) } else { None };
        Ok(Self {
            game: game.clone(),
            stops_at_first_win: *stops_at_first_win,
            asked_with_options: None,
            piles: NumberedPiles::new(),
            loop_check,
            kept_moves: Vec::new(),
            moves: Vec::new(),
            kept_length: 0,
            records: Vec::new(),
            index: HashTable::new(),
            hasher: RandomState::default(),
            sought: Vec::new(),
        })
    }

    /// This says no to more than one position, since looking up many must be paid for. `is_found_to_cover` does that.
    fn covers(&self, starts: &Self::Goal) -> bool {
        let may_lack_options = starts.has_options && self.stops_at_first_win;
        !may_lack_options && starts.as_position().is_some_and(|piles| self.score(piles.iter()).is_some())
    }

    fn is_found_to_cover(&self, starts: &Self::Goal, budget: &mut Budget) -> Result<bool, Error> {
        if starts.as_position().is_some() {
            return Ok(self.covers(starts));
        }
        starts.all(budget, |piles, budget| {
            budget.spend(2 * cost::LOOKUP * piles.len() as u64)?;
            Ok(self.score(piles.iter()).is_some())
        })
    }

    fn advance(&mut self, starts: &Self::Goal, budget: &mut Budget) -> Result<(), Error> {
        let mut walk = Walk::new();
        let budget = &mut budget.scope().with(self.bytes());
        let solved = starts.each(budget, |piles, budget| self.solve(piles, starts.has_options, &mut walk, budget));
        solved.map_err(|error| {
            let positions = self.index.len();
            let piles = self.piles.count();
            walk.explain(error, format!("reached {positions} positions of the game tree, with {piles} piles in them"))
        })
    }
}

impl<G: Game> Stored for Tree<G> {
    fn bytes(&self) -> usize {
        let lists = [&self.moves, &self.records, &self.sought].map(capacity_bytes).iter().sum::<usize>();
        let loop_check = self.loop_check.as_ref().map_or(0, Stored::bytes);
        self.piles.bytes() + capacity_bytes(&self.kept_moves) + lists + self.index.allocation_size() + loop_check
    }
}
