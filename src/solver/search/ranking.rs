//! Puts the options of a position in order: wins first, and then by distance, by pile and by move.

use std::collections::{BTreeMap, HashSet};

use super::score::Score;
use super::solved::SolvedPositions;
use crate::solver::answers::{PileOption, Position};
use crate::solver::game::{Ending, Game, list_moves};
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Error, Natural, Outcome, Player, Reason, cost};

/// A search that knows the score of any position that is asked about. Its options are ranked by listing them.
pub struct ByScore<'a, G, ScoreOf> {
    pub game: &'a G,
    pub has_distances: bool,
    pub score_of: ScoreOf,
}

impl<G: Game, ScoreOf: FnMut(&[&G::Pile], &mut Budget) -> Result<Score, Reason>> SolvedPositions<G>
    for ByScore<'_, G, ScoreOf>
{
    fn position(
        &mut self,
        piles: &[G::Pile],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        let (winner, distance) = self.verdict(piles, budget)?;
        rank(self.game, piles, winner, distance, most, budget, |index, leaves, budget| {
            let after: Vec<_> = piles[..index].iter().chain(leaves).chain(&piles[index + 1..]).collect();
            (self.score_of)(&after, budget)
        })
    }

    fn verdict(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<(Player, Option<Natural>), Error> {
        let score = match piles {
            [pile] => (self.score_of)(&[pile], budget)?,
            _ => (self.score_of)(&piles.iter().collect::<Vec<_>>(), budget)?,
        };
        Ok((score.outcome().winner(), self.has_distances.then(|| score.distance().into())))
    }

    fn quickest_loss(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<Option<Natural>, Error> {
        budget.spend(cost::LOOKUP * piles.len() as u64)?;
        if matches!(self.game.ending(piles.iter()), Ending::Reached(_)) {
            return Ok(None);
        }
        let mut worst = None;
        for (index, pile) in piles.iter().enumerate() {
            list_moves(self.game, pile, budget, |_, leaves, budget| {
                let after: Vec<_> = piles[..index].iter().chain(leaves).chain(&piles[index + 1..]).collect();
                worst = worst.max(Some((self.score_of)(&after, budget)?));
                Ok(true)
            })?;
        }
        Ok(worst.and_then(Score::distance_if_move_loses))
    }
}

/// The position of `piles`, whose winner and distance are known. `score_after` is given a pile's index, and what it
/// becomes. It is not called if no option is wanted.
pub fn rank<G: Game>(
    game: &G,
    piles: &[G::Pile],
    winner: Player,
    distance: Option<Natural>,
    most: usize,
    budget: &mut Budget,
    mut score_after: impl FnMut(usize, &[G::Pile], &mut Budget) -> Result<Score, Reason>,
) -> Result<Position<G::Move, G::Pile>, Error> {
    budget.spend(cost::LOOKUP * piles.len() as u64)?;
    if matches!(game.ending(piles.iter()), Ending::Reached(_)) {
        return Ok(Position::new(winner, distance, 0.into(), Vec::new()));
    }
    let mut indexes: Vec<usize> = (0..piles.len()).collect();
    indexes.sort_by_key(|&index| &piles[index]);
    let mut best = BTreeMap::new();
    let mut count = 0u64;
    let mut win_count = 0u64;
    // Equal piles have the same options, so those are listed and scored once.
    for equal in indexes.chunk_by(|&a, &b| piles[a] == piles[b]) {
        let mut results = HashSet::new();
        let listed = list_moves(game, &piles[equal[0]], budget, |r#move, leaves, budget| {
            if G::MERGES_EQUAL_RESULTS && !is_new_result(&mut results, leaves, budget)? {
                return Ok(true);
            }
            count += equal.len() as u64;
            if most == 0 {
                return Ok(true);
            }
            let score = score_after(equal[0], leaves, budget)?;
            let score = if distance.is_some() { score } else { Score::new(score.outcome(), 0) };
            if score.outcome() == Outcome::Loss {
                win_count += equal.len() as u64;
            }
            for &index in equal {
                // Options are ranked by score, then by pile, and then by the order in which they were listed.
                let place = (score, index, count);
                if best.len() == most && best.last_key_value().is_some_and(|(worst, _)| *worst < place) {
                    break;
                }
                let mut option = PileOption::new(index, r#move.clone(), leaves.to_vec(), score.outcome());
                option.distance = distance.is_some().then(|| (score.distance() + 1).into());
                if best.len() == most {
                    budget.spend(cost::ALLOCATION)?;
                    best.pop_last();
                } else {
                    hold_option(&option, budget)?;
                }
                best.insert(place, option);
            }
            Ok(true)
        });
        listed.map_err(|error| error.with_advice(WHILE_RANKING))?;
    }
    let position = Position::new(winner, distance, count.into(), best.into_values().collect());
    Ok(Position { win_count: win_count.into(), ..position })
}

const WHILE_RANKING: &str = "knew who wins, and was listing the options";

/// Adds `leaves` to `results`, and says whether the same piles were not there yet, in any order.
fn is_new_result<Pile: Clone + Ord + std::hash::Hash>(
    results: &mut HashSet<Vec<Pile>>,
    leaves: &[Pile],
    budget: &mut Budget,
) -> Result<bool, Reason> {
    let mut sorted = leaves.to_vec();
    sorted.sort_unstable();
    budget.spend(cost::ALLOCATION)?;
    // The set may be half empty, and is copied as it grows.
    let bytes_each = 3 * size_of_val(&sorted) + sorted.iter().map(weight_of).sum::<usize>();
    if results.len() * bytes_each > budget.memory() {
        return Err(Reason::Memory);
    }
    Ok(results.insert(sorted))
}

/// Pays for one more option in a list. A move may be as long as its leaves, and the list may be half empty.
pub fn hold_option<Move, Pile: std::hash::Hash>(
    option: &PileOption<Move, Pile>,
    budget: &mut Budget,
) -> Result<(), Reason> {
    let bytes = 2 * (size_of_val(option) + option.leaves.iter().map(weight_of).sum::<usize>());
    budget.hold(bytes).map_err(|reason| if reason == Reason::Memory { Reason::Size } else { reason })
}

/// The `most` best options of a game whose theory gives its first `most` winning moves, in order. The other moves
/// fill up the list.
pub fn wins_and_then_the_rest<Move: Clone + PartialEq>(
    game: &impl Game<Pile = Natural, Move = Move>,
    piles: &[Natural],
    wins: impl Iterator<Item = (usize, Move, Vec<Natural>)>,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<PileOption<Move>>, Error> {
    let mut options = Vec::new();
    for (index, r#move, leaves) in wins {
        let option = PileOption::new(index, r#move, leaves, Outcome::Loss);
        hold_option(&option, budget).map_err(|reason| reason.after(WHILE_RANKING.into()))?;
        options.push(option);
    }
    // The wins come up again among all the moves, in the same order, and are then skipped.
    let mut wins_ahead = 0..options.len();
    for (index, pile) in piles.iter().enumerate() {
        if options.len() == most {
            break;
        }
        let listed = list_moves(game, pile, budget, |r#move, leaves, budget| {
            let is_this_move =
                |win: &PileOption<Move>| (win.pile_index, &win.r#move, &win.leaves[..]) == (index, r#move, leaves);
            if options[wins_ahead.clone()].first().is_some_and(is_this_move) {
                wins_ahead.next();
            } else {
                let option = PileOption::new(index, r#move.clone(), leaves.to_vec(), Outcome::Win);
                hold_option(&option, budget)?;
                options.push(option);
            }
            Ok(options.len() < most)
        });
        listed.map_err(|error| error.with_advice(WHILE_RANKING))?;
    }
    Ok(options)
}
