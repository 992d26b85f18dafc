//! Finds a pile's best option among very many moves, by going through the best piles until a move leads to one.
//!
//! That takes a few tries where the moves are dense, as the primes are. But outcomes that repeat may hide a pile from
//! nearly all moves: with 1 and the primes, only the move 2 wins from 4k + 2. So piles and moves are sorted by their
//! remainders, and the moves of a remainder that has few are just tried.

use std::collections::VecDeque;

use crate::solver::search::Score;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Reason, cost};

/// The piles that are kept for each remainder.
const MOST_LEADERS: usize = 512;

/// The most moves of one remainder that are just tried.
const FEW_MOVES: usize = 64;

/// The piles that are looked through between two charges.
const PILES_AT_ONCE: usize = 1 << 12;

#[derive(Clone)]
pub struct Leaders {
    /// For each remainder, the best piles that have it, with their scores. The best is the first.
    by_remainder: Vec<VecDeque<(Score, usize)>>,
    /// The first pile that has not been looked at.
    next: usize,
    /// The remainders that many moves have, and the moves that have any other, ascending.
    common_remainders: Vec<usize>,
    rare_moves: Vec<usize>,
    /// A bit for each number, which says whether it is a move.
    is_move: Vec<u64>,
}

impl Leaders {
    /// For these `moves`, ascending, in a game whose outcomes have this short `period`.
    pub fn new(moves: &[usize], period: usize, budget: &mut Budget) -> Result<Self, Reason> {
        let words = moves.last().map_or(0, |largest| largest / 64 + 1);
        budget.hold(size_of::<u64>() * words + period * MOST_LEADERS * size_of::<(Score, usize)>())?;
        budget.spend(cost::DIVISION * moves.len() as u64)?;
        let mut is_move = vec![0; words];
        let mut counts = vec![0; period];
        for &k in moves {
            is_move[k / 64] |= 1 << (k % 64);
            counts[k % period] += 1;
        }
        Ok(Self {
            by_remainder: (0..period).map(|_| VecDeque::with_capacity(MOST_LEADERS)).collect(),
            next: 0,
            common_remainders: (0..period).filter(|&remainder| counts[remainder] > FEW_MOVES).collect(),
            rare_moves: moves.iter().copied().filter(|k| counts[k % period] <= FEW_MOVES).collect(),
            is_move,
        })
    }

    pub fn bytes(&self) -> usize {
        let leaders = self.by_remainder.len() * MOST_LEADERS * size_of::<(Score, usize)>();
        leaders + capacity_bytes(&self.rare_moves) + capacity_bytes(&self.is_move)
    }

    /// Brings the leaders up to date with the `scores` of all piles from 0.
    pub fn catch_up(&mut self, scores: &[Score], budget: &mut Budget) -> Result<(), Reason> {
        for scores in scores[self.next..].chunks(PILES_AT_ONCE) {
            budget.spend(cost::DIVISION * scores.len() as u64)?;
            for &score in scores {
                self.add(score);
            }
        }
        Ok(())
    }

    /// Takes in the score of the next pile.
    #[inline]
    pub fn add(&mut self, score: Score) {
        let pile = self.next;
        self.next += 1;
        let period = self.by_remainder.len();
        let leaders = &mut self.by_remainder[pile % period];
        if leaders.len() == MOST_LEADERS && leaders.pop_back_if(|(worst, _)| score < *worst).is_none() {
            return;
        }
        leaders.insert(leaders.partition_point(|&(other, _)| other < score), (score, pile));
    }

    /// The best option of the pile that follows `scores`, unless the leaders are too few to tell. Adds to `work`.
    #[inline]
    pub fn best_option(&self, scores: &[Score], work: &mut u64) -> Option<Score> {
        let pile = scores.len();
        let period = self.by_remainder.len();
        *work += cost::LOOKUP + cost::READ * self.rare_moves.len() as u64;
        let fitting = self.rare_moves.iter().take_while(|&&k| k <= pile);
        let mut best = fitting.fold(Score::WORST, |best, k| best.min(scores[pile - k]));
        let is_move = |k: usize| self.is_move.get(k / 64).is_some_and(|bits| bits >> (k % 64) & 1 == 1);
        for remainder in &self.common_remainders {
            let leaders = &self.by_remainder[(pile + period - remainder) % period];
            let found = leaders.iter().position(|&(score, leader)| score >= best || is_move(pile - leader));
            *work += cost::READ * found.unwrap_or(leaders.len()) as u64;
            match found {
                Some(place) => best = best.min(leaders[place].0),
                None if leaders.len() == MOST_LEADERS => return None,
                None => {}
            }
        }
        Some(best)
    }
}
