//! The distances of a lone range `a..b`, by formula.
//!
//! Under `normal`, write a position as q·(a + b) + r. It lasts 2q moves if r < a, and 2q + 1 otherwise. An open range
//! has q = 0. So a position's options come in a few runs of equal distance, and none need be listed to rank them.

use dashu_int::UBig;

use crate::solver::games::stones::moves::MoveRun;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::{Outcome, Rule};

/// A move, and the outcome and the distance of the position that it leaves.
pub type Ranked = (UBig, Outcome, UBig);

/// Which end of the ranking of moves is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveOrder {
    BestFirst,
    WorstFirst,
}

#[derive(Clone, Copy)]
pub struct RangeDistances {
    pub moves: MoveRun,
    pub rule: Rule,
}

/// Positions in a row that have one outcome and one distance.
struct Plateau {
    lowest: UBig,
    outcome: Outcome,
    distance: UBig,
}

impl RangeDistances {
    fn normal_plateau(self, position: &UBig) -> Plateau {
        let a = self.moves.first;
        let period = UBig::from(self.moves.first) + self.moves.last;
        let periods = if self.moves.is_open() { UBig::ZERO } else { position / &period };
        let start = &periods * period;
        if saturate(&(position - &start)) < a {
            return Plateau { lowest: start, outcome: Outcome::Loss, distance: periods * 2u8 };
        }
        Plateau { lowest: start + a, outcome: Outcome::Win, distance: periods * 2u8 + 1u8 }
    }

    fn plateau(self, position: &UBig) -> Plateau {
        let a = self.moves.first;
        let is_misere = self.rule == Rule::Misere || a == 1;
        if self.rule == Rule::Normal {
            return self.normal_plateau(position);
        }
        let won_below = if is_misere { a } else { 1 };
        if saturate(position) < won_below {
            return Plateau { lowest: UBig::ZERO, outcome: Outcome::Win, distance: UBig::ZERO };
        }
        if is_misere {
            let below = self.normal_plateau(&(position - a));
            return Plateau { lowest: below.lowest + a, distance: below.distance + 1u8, ..below };
        }
        // `last_stone_loses` has the distances of `normal`, and the outcomes of one stone fewer.
        let same = self.normal_plateau(position);
        let below = self.normal_plateau(&(position - 1u8));
        Plateau { lowest: same.lowest.max(below.lowest + 1u8), outcome: below.outcome, distance: same.distance }
    }

    pub fn option_count(self, position: &UBig) -> UBig {
        let largest =
            if self.moves.is_open() { position.clone() } else { position.clone().min(self.moves.last.into()) };
        saturating_sub(&largest, &(self.moves.first - 1).into())
    }

    /// Every move from `position`, in this `order`.
    pub fn ranked_moves(self, position: &UBig, order: MoveOrder) -> impl Iterator<Item = Ranked> + use<> {
        let mut runs = Vec::new();
        let mut take = UBig::from(self.moves.first);
        let end = self.option_count(position) + self.moves.first;
        while take < end {
            let plateau = self.plateau(&(position - &take));
            let next = (position - &plateau.lowest + 1u8).min(end.clone());
            runs.push((take..next.clone(), plateau));
            take = next;
        }
        // The sort is stable, so a tie goes to the smaller move.
        runs.sort_by(|(_, a), (_, b)| match (a.outcome, b.outcome) {
            (Outcome::Loss, Outcome::Loss) => a.distance.cmp(&b.distance),
            (Outcome::Win, Outcome::Win) => b.distance.cmp(&a.distance),
            _ => (a.outcome == Outcome::Win).cmp(&(b.outcome == Outcome::Win)),
        });
        if order == MoveOrder::WorstFirst {
            runs.reverse();
        }
        runs.into_iter().flat_map(|(takes, plateau)| {
            let takes =
                std::iter::successors(Some(takes.start), move |take| Some(take + 1u8).filter(|next| *next < takes.end));
            takes.map(move |take| (take, plateau.outcome, plateau.distance.clone()))
        })
    }
}
