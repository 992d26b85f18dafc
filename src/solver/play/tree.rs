//! The game tree: the outcome and the distance of every position that some piles can lead to.
//!
//! It knows no theory, so it serves where there is none. Each size of pile is given a small number, and its changes
//! are listed once. A position is then the sorted numbers of its piles, however large the piles themselves are.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use dashu_int::UBig;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use indexmap::IndexMap;

use super::board::{Board, Position, Ranking};
use super::score::Score;
use crate::solver::natural::{bytes_of, capacity_bytes};
use crate::solver::search::{Cache, Search, Stored};
use crate::solver::{Budget, Error, Natural, Reason, cost};

/// The number of a size of pile.
type PileId = u32;
const NO_PILE: PileId = PileId::MAX;

/// A size's entry in its map, beside its digits, and allowing for the map's spare room.
const PILE_BYTES: usize = 112;

/// The parts of a position that are looked at, to tell whether its tree is plainly too large.
const MOST_PARTS: usize = 1000;

/// The least that a position takes, in `records` and in `index`.
const POSITION_BYTES: f64 = 17.0;

#[derive(Clone)]
pub struct Tree<B> {
    board: B,
    /// Each size of pile met so far, and where its changes are in `changes`, once they are listed.
    piles: IndexMap<UBig, Option<Range<u32>>, RandomState>,
    pile_bytes: usize,
    changes: Vec<[PileId; 2]>,
    /// For each solved position: its packed score, its number of piles, and those piles.
    records: Vec<u32>,
    /// Where each record starts.
    index: HashTable<u32>,
    hasher: RandomState,
}

/// `count` positions in a row: `piles`, and then the same with one more in the last pile each time.
#[derive(Hash)]
pub struct Starts {
    piles: Vec<UBig>,
    count: usize,
}

impl Starts {
    fn positions(&self) -> impl Iterator<Item = Vec<UBig>> {
        (0..self.count).map(|more| {
            let mut piles = self.piles.clone();
            piles.last_mut().into_iter().for_each(|last| *last += more);
            piles
        })
    }

    /// The work of looking one of them up.
    fn work(&self) -> u64 {
        self.piles.iter().map(cost::few_passes).sum()
    }
}

/// A position on the way down, whose options are being gone through.
struct Frame {
    /// Where its piles start in the path.
    start: usize,
    /// The place of the pile that is being changed, and the number of its changes that have been tried.
    slot: usize,
    tried: usize,
    best: Option<Score>,
}

impl<B: Board> Tree<B> {
    /// The position of these piles.
    pub fn position(
        cache: &Cache,
        board: &B,
        piles: &[Natural],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position<B::Move>, Error> {
        let (tree, starts) = Self::solved_from(cache, board, piles, 1, budget)?;
        Position::from_scores(board, piles, ranking, budget, |index, leaves, budget| {
            budget.spend(starts.work())?;
            let after = starts.piles[..index].iter().chain(leaves).chain(&starts.piles[index + 1..]);
            Ok(tree.score(after).expect("every option of a solved position is solved"))
        })
    }

    /// The scores of `count` positions: `piles`, and then the same with one more in the last pile each time.
    pub fn scores(
        cache: &Cache,
        board: &B,
        piles: &[Natural],
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Score>, Error> {
        let (tree, starts) = Self::solved_from(cache, board, piles, count, budget)?;
        let mut scores = Vec::with_capacity(count);
        for piles in starts.positions() {
            budget.spend(starts.work())?;
            scores.push(tree.score(piles.iter()).expect("each start is solved"));
        }
        Ok(scores)
    }

    fn solved_from(
        cache: &Cache,
        board: &B,
        piles: &[Natural],
        count: usize,
        budget: &mut Budget,
    ) -> Result<(Arc<Self>, Starts), Error> {
        budget.charge_memory(3 * piles.iter().map(|pile| bytes_of(&pile.0)).sum::<usize>())?;
        let starts = Starts { piles: piles.iter().map(|pile| pile.0.clone()).collect(), count };
        budget.spend(starts.work())?;
        // An i-th part with c choices multiplies the number of sorted positions by at least (c + i − 1) / i.
        let mut choices: Vec<u64> = board.choices(piles).take(MOST_PARTS).collect();
        choices.sort_unstable_by(|a, b| b.cmp(a));
        let fewest: f64 = (1..).zip(choices).map(|(i, c)| (c as f64 + f64::from(i - 1)) / f64::from(i)).product();
        if fewest * POSITION_BYTES > budget.memory() as f64 {
            let size =
                format!("could not start; the game tree has over 10^{} positions", fewest.log10().min(300.0) as u32);
            return Err(Reason::Memory.after(size));
        }
        Ok((cache.search(board.clone(), &starts, budget)?.0, starts))
    }

    fn score<'a>(&self, piles: impl Iterator<Item = &'a UBig> + Clone) -> Option<Score> {
        if let Some(outcome) = self.board.ending(piles.clone()) {
            return Some(Score::new(outcome, 0));
        }
        let id = |pile| self.piles.get_index_of(pile).map(|id| id as PileId);
        let mut ids = piles.filter(|pile| !self.board.is_spent(pile)).map(id).collect::<Option<Vec<_>>>()?;
        ids.sort_unstable();
        self.recorded(&ids)
    }

    fn recorded(&self, position: &[PileId]) -> Option<Score> {
        let found =
            self.index.find(self.hasher.hash_one(position), |&at| piles_at(&self.records, at).iter().eq(position));
        found.map(|&at| Score::from_packed(self.records[at as usize]))
    }

    fn record(&mut self, position: &[PileId], score: Score, budget: &mut Budget) -> Result<(), Reason> {
        let held = self.bytes();
        budget.make_room(&mut self.records, 2 + position.len(), held)?;
        if self.index.len() == self.index.capacity() {
            budget.charge_more_memory(self.bytes(), 2 * self.index.allocation_size())?;
            budget.spend(cost::LOOKUP * self.index.len() as u64)?;
        }
        let at = u32::try_from(self.records.len()).map_err(|_| Reason::Memory)?;
        self.records.extend([score.packed(), position.len() as u32].iter().chain(position));
        let Self { records, hasher, .. } = self;
        self.index.insert_unique(hasher.hash_one(position), at, |&at| hasher.hash_one(piles_at(records, at)));
        Ok(())
    }

    fn id_of(&mut self, pile: &UBig, budget: &mut Budget) -> Result<PileId, Reason> {
        if self.board.is_spent(pile) {
            return Ok(NO_PILE);
        }
        let id = match self.piles.get_index_of(pile) {
            Some(id) => id,
            None => {
                // A long number's buffer has some room to spare.
                let more = PILE_BYTES + bytes_of(pile) * 5 / 4;
                budget.charge_more_memory(self.bytes(), more)?;
                self.pile_bytes += more;
                self.piles.insert_full(pile.clone(), None).0
            }
        };
        id.try_into().map_err(|_| Reason::Memory)
    }

    /// What the pile can become.
    #[inline]
    fn changes_of(&mut self, id: PileId, budget: &mut Budget) -> Result<&[[PileId; 2]], Reason> {
        let place = match self.piles[id as usize].clone() {
            Some(place) => place,
            None => self.list_changes(id, budget)?,
        };
        Ok(&self.changes[place.start as usize..place.end as usize])
    }

    fn list_changes(&mut self, id: PileId, budget: &mut Budget) -> Result<Range<u32>, Reason> {
        let (board, pile, start) = (self.board.clone(), self.size_of(id).clone(), self.changes.len());
        let listed = board.changes(&pile, budget, |_, leaves, budget| {
            budget.spend(cost::LOOKUP + cost::few_passes(&pile))?;
            let (mut ids, held) = ([NO_PILE; 2], self.bytes());
            budget.make_room(&mut self.changes, 1, held)?;
            for (id, leaf) in ids.iter_mut().zip(leaves) {
                *id = self.id_of(leaf, budget)?;
            }
            self.changes.push(ids);
            Ok(true)
        });
        listed.inspect_err(|_| self.changes.truncate(start))?;
        let end = u32::try_from(self.changes.len()).map_err(|_| Reason::Memory)?;
        Ok(self.piles[id as usize].insert(start as u32..end).clone())
    }

    fn size_of(&self, id: PileId) -> &UBig {
        self.piles.get_index(id as usize).expect("an id is an index").0
    }

    /// Solves every position below `piles`, depth first. A stop loses only the way down.
    fn solve(&mut self, piles: &[UBig], budget: &mut Budget) -> Result<(), Reason> {
        // The piles of each frame, one after another.
        let mut path = piles.iter().map(|pile| self.id_of(pile, budget)).collect::<Result<Vec<_>, _>>()?;
        path.retain(|&id| id != NO_PILE);
        path.sort_unstable();
        let mut frames = vec![Frame { start: 0, slot: 0, tried: 0, best: None }];
        loop {
            let way_down = capacity_bytes(&path) + capacity_bytes(&frames);
            let Some(frame) = frames.last_mut() else { return Ok(()) };
            let (start, end) = (frame.start, path.len());
            let score = if let Some(&id) = path.get(start + frame.slot) {
                let changes = budget.while_holding(way_down, |budget| self.changes_of(id, budget))?;
                let Some(&leaves) = changes.get(frame.tried) else {
                    // Equal piles have the same options.
                    frame.slot += path[start + frame.slot..].iter().take_while(|&&other| other == id).count();
                    frame.tried = 0;
                    continue;
                };
                frame.tried += 1;
                budget.spend(cost::LOOKUP + cost::TEST * (end - start) as u64)?;
                budget.make_room(&mut path, end - start + 1, self.bytes() + way_down)?;
                push_changed(&mut path, start, frame.slot, leaves);
                let ending = || self.board.ending(path[end..].iter().map(|&id| self.size_of(id)));
                let Some(score) = self.recorded(&path[end..]).or_else(|| Some(Score::new(ending()?, 0))) else {
                    budget.make_room(&mut frames, 1, self.bytes() + way_down)?;
                    frames.push(Frame { start: end, slot: 0, tried: 0, best: None });
                    continue;
                };
                path.truncate(end);
                score
            } else {
                let score = frame.best.map_or(Score::new(self.board.outcome_when_stuck(), 0), Score::one_move_earlier);
                budget.while_holding(way_down, |budget| self.record(&path[start..], score, budget))?;
                path.truncate(start);
                frames.pop();
                score
            };
            if let Some(frame) = frames.last_mut() {
                frame.best = Some(frame.best.map_or(score, |best| best.min(score)));
            }
        }
    }
}

fn piles_at(records: &[u32], at: u32) -> &[PileId] {
    &records[at as usize + 2..][..records[at as usize + 1] as usize]
}

/// Appends the position that starts at `start`, with `leaves` in place of the pile at `slot`, and still sorted.
fn push_changed(path: &mut Vec<PileId>, start: usize, slot: usize, leaves: [PileId; 2]) {
    let end = path.len();
    for at in (start..end).filter(|&at| at != start + slot) {
        path.push(path[at]);
    }
    for leaf in leaves.into_iter().filter(|&leaf| leaf != NO_PILE) {
        let mut at = path.len();
        path.push(leaf);
        while at > end && path[at - 1] > leaf {
            path.swap(at - 1, at);
            at -= 1;
        }
    }
}

impl<B: Board> Search for Tree<B> {
    type Game = B;
    type Goal = Starts;

    fn start(board: &B, _: &Starts, _: &mut Budget) -> Result<Self, Reason> {
        let (board, piles, index, hasher) =
            (board.clone(), IndexMap::default(), HashTable::new(), RandomState::default());
        Ok(Self { board, piles, pile_bytes: 0, changes: Vec::new(), records: Vec::new(), index, hasher })
    }

    /// Looking up many starts is work that must be paid for, so that is left to `advance`.
    fn covers(&self, starts: &Starts) -> bool {
        starts.count == 1 && self.score(starts.piles.iter()).is_some()
    }

    fn advance(&mut self, starts: &Starts, budget: &mut Budget) -> Result<(), Error> {
        for piles in starts.positions() {
            budget.spend(starts.work())?;
            if self.score(piles.iter()).is_none() {
                let solved = self.solve(&piles, budget);
                solved.map_err(|reason| {
                    reason.after(format!("solved {} positions of the game tree", self.index.len()))
                })?;
            }
        }
        Ok(())
    }
}

impl<B: Board> Stored for Tree<B> {
    fn bytes(&self) -> usize {
        self.pile_bytes + capacity_bytes(&self.changes) + capacity_bytes(&self.records) + self.index.allocation_size()
    }
}
