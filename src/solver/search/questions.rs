//! The answer to each question that a game has no shortcut for.

use std::sync::Arc;

use super::by_pile::{NimSearch, ScoreSearch};
use super::ranking::{ByScore, rank};
use super::score::Score;
use super::solved::SolvedPositions;
use super::tree::{Tree, check_size};
use crate::solver::answers::{Listing, LosingPiles, Position, Solution};
use crate::solver::cache::Search;
use crate::solver::game::{Game, piles_are_separate};
use crate::solver::starts::Starts;
use crate::solver::theory::Theory;
use crate::solver::weight::weight_of;
use crate::solver::{Budget, Error, Natural, Outcome, Player, Reason, Solver, cost};

/// Solves `starts` by the first of these that serves: the game's own search, the search pile by pile, and the game tree.
pub fn solve<'a, G: Game>(
    game: &'a G,
    solver: &'a Solver,
    starts: &Starts<G::Pile>,
    has_distances: bool,
    budget: &mut Budget,
) -> Result<Box<dyn SolvedPositions<G> + 'a>, Error> {
    if let Some(solved) = game.theory().search(solver, starts, has_distances, budget)? {
        return Ok(solved);
    }
    if !has_distances && game.outcome_when_stuck() == Outcome::Loss && piles_are_separate(game) {
        return Ok(Box::new(ByNimValues::of(game, solver, starts, budget)?));
    }
    let is_one_pile = starts.as_position().map_or(starts.other_piles.is_empty(), |piles| piles.len() == 1);
    // The tree can skip much of a game that always ends, if no distance is wanted.
    if is_one_pile && piles_are_separate(game) && (has_distances || !G::ALWAYS_ENDS) {
        check_tree_size(game, starts, has_distances, budget)?;
        let (search, _) = solver.cache.search::<ScoreSearch<G>>(game.clone(), starts, budget)?;
        // Scores of single piles do not serve if a move leaves several. A search that once met such a move, for these
        // starts or for others, may still have solved these.
        if !search.has_given_up || search.is_found_to_cover(starts, budget)? {
            budget.hold_existing(solver.cache.bytes_to_hold(&*search, budget));
            return Ok(Box::new(ByPileScores { game, has_distances, search }));
        }
    }
    solve_by_tree(game, solver, starts, has_distances, budget)
}

fn check_tree_size<G: Game>(
    game: &G,
    starts: &Starts<G::Pile>,
    has_distances: bool,
    budget: &mut Budget,
) -> Result<(), Error> {
    let mut last_position = starts.other_piles.to_vec();
    if starts.as_position().is_none() {
        last_position.push(starts.last_pile(budget)?);
    }
    check_size(game.independent_choices(&last_position, has_distances), budget)
}

pub fn solve_by_tree<'a, G: Game>(
    game: &'a G,
    solver: &Solver,
    starts: &Starts<G::Pile>,
    has_distances: bool,
    budget: &mut Budget,
) -> Result<Box<dyn SolvedPositions<G> + 'a>, Error> {
    check_tree_size(game, starts, has_distances, budget)?;
    let stops_at_first_win = G::ALWAYS_ENDS && !has_distances;
    let tree = solver.cache.search_and_hold::<Tree<G>>((game.clone(), stops_at_first_win), starts, budget)?;
    let score_of = move |piles: &[&G::Pile], budget: &mut Budget| {
        budget.spend(piles.iter().map(|pile| look_up_work(*pile)).sum())?;
        Ok(tree.score(piles.iter().copied()).expect("the search has solved every position that is asked about"))
    };
    Ok(Box::new(ByScore { game, has_distances, score_of }))
}

fn look_up_work(pile: &impl std::hash::Hash) -> u64 {
    cost::LOOKUP + weight_of(pile) as u64
}

/// The scores of positions that have one pile, or none.
struct ByPileScores<'a, G: Game> {
    game: &'a G,
    has_distances: bool,
    search: Arc<ScoreSearch<G>>,
}

impl<G: Game> ByPileScores<'_, G> {
    fn by_score(&self) -> impl SolvedPositions<G> {
        let score_of = |piles: &[&G::Pile], budget: &mut Budget| {
            budget.spend(piles.iter().map(|pile| look_up_work(*pile)).sum())?;
            Ok(self.search.score(piles.first().copied()))
        };
        ByScore { game: self.game, has_distances: self.has_distances, score_of }
    }
}

impl<G: Game> SolvedPositions<G> for ByPileScores<'_, G> {
    fn position(
        &mut self,
        piles: &[G::Pile],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        self.by_score().position(piles, most, budget)
    }

    fn verdict(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<(Player, Option<Natural>), Error> {
        self.by_score().verdict(piles, budget)
    }

    fn quickest_loss(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<Option<Natural>, Error> {
        let Some(pile) = piles.first() else { return Ok(None) };
        Ok(self.search.worst_option(pile, budget)?.distance_if_move_loses())
    }
}

/// Where the last move wins, the player to move loses exactly when the piles' nim-values XOR to 0 (Sprague and Grundy).
struct ByNimValues<'a, G: Game> {
    game: &'a G,
    search: Arc<NimSearch<G>>,
}

impl<'a, G: Game> ByNimValues<'a, G> {
    fn of(game: &'a G, solver: &Solver, starts: &Starts<G::Pile>, budget: &mut Budget) -> Result<Self, Error> {
        if !piles_are_separate(game) {
            return Err(Error::unsupported("this game's ending looks at all of its piles, so they have no nim-values"));
        }
        Ok(Self { game, search: solver.cache.search_and_hold(game.clone(), starts, budget)? })
    }

    fn nim_sum(&self, piles: &[G::Pile], budget: &mut Budget) -> Result<u32, Reason> {
        piles.iter().try_fold(0, |sum, pile| {
            budget.spend(look_up_work(pile))?;
            Ok(sum ^ self.search.reached_value(pile))
        })
    }
}

impl<G: Game> SolvedPositions<G> for ByNimValues<'_, G> {
    fn position(
        &mut self,
        piles: &[G::Pile],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        let nim_sum = self.nim_sum(piles, budget)?;
        let winner = Outcome::loss_if(nim_sum == 0).winner();
        rank(self.game, piles, winner, None, most, budget, |index, leaves, budget| {
            let change = self.nim_sum(&piles[index..=index], budget)? ^ self.nim_sum(leaves, budget)?;
            Ok(Score::new(Outcome::loss_if(change == nim_sum), 0))
        })
    }

    fn verdict(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<(Player, Option<Natural>), Error> {
        Ok((Outcome::loss_if(self.nim_sum(piles, budget)? == 0).winner(), None))
    }
}

/// Who wins `pile`, if the search that was used last knows. That takes a few nanoseconds, so a file's lines try it first.
#[inline]
pub fn known_winner<G: Game>(game: &G, solver: &Solver, pile: &G::Pile) -> Option<Player> {
    let outcome = match game.outcome_when_stuck() {
        Outcome::Loss => Outcome::loss_if(NimSearch::latest_value(game, &solver.cache, pile)? == 0),
        Outcome::Win => Score::from_packed(ScoreSearch::latest_value(game, &solver.cache, pile)?).outcome(),
    };
    Some(outcome.winner())
}

pub fn winner<G: Game>(game: &G, solver: &Solver, piles: &[G::Pile], budget: &mut Budget) -> Result<Player, Error> {
    let starts = Starts::position(piles, false, budget)?;
    Ok(solve(game, solver, &starts, false, budget)?.verdict(piles, budget)?.0)
}

pub fn position<G: Game>(
    game: &G,
    solver: &Solver,
    piles: &[G::Pile],
    most: usize,
    budget: &mut Budget,
) -> Result<Position<G::Move, G::Pile>, Error> {
    let starts = Starts::position(piles, most > 0, budget)?;
    solve(game, solver, &starts, false, budget)?.position(piles, most, budget)
}

pub fn solution<G: Game>(
    game: &G,
    solver: &Solver,
    piles: &[G::Pile],
    listing: Listing,
    budget: &mut Budget,
) -> Result<Solution<G::Move>, Error> {
    Ok(Solution::from_options(position(game, solver, piles, listing.most.max(1), budget)?, listing))
}

pub fn nim_values<G: Game>(
    game: &G,
    solver: &Solver,
    piles: &[G::Pile],
    budget: &mut Budget,
) -> Result<Vec<Natural>, Error> {
    let values = ByNimValues::of(game, solver, &Starts::position(piles, false, budget)?, budget)?;
    budget.hold(piles.len() * size_of::<Natural>())?;
    piles.chunks(1).map(|pile| Ok(u64::from(values.nim_sum(pile, budget)?).into())).collect()
}

pub fn outcome_column<G: Game>(
    game: &G,
    solver: &Solver,
    starts: &Starts<G::Pile>,
    budget: &mut Budget,
) -> Result<Vec<Outcome>, Error> {
    let mut outcomes = column(starts, budget)?;
    let mut solved = solve(game, solver, starts, false, budget)?;
    starts.each(budget, |piles, budget| {
        outcomes.push(Outcome::loss_if(solved.verdict(piles, budget)?.0 == Player::Second));
        Ok(())
    })?;
    Ok(outcomes)
}

pub fn nim_column<G: Game>(
    game: &G,
    solver: &Solver,
    starts: &Starts<G::Pile>,
    budget: &mut Budget,
) -> Result<Vec<Natural>, Error> {
    let mut nim_values = column(starts, budget)?;
    let values = ByNimValues::of(game, solver, starts, budget)?;
    starts.each(budget, |piles, budget| {
        nim_values.push(u64::from(values.nim_sum(piles, budget)?).into());
        Ok(())
    })?;
    Ok(nim_values)
}

/// An empty column of a table, with room for every start.
pub fn column<Cell>(starts: &Starts<impl Clone + std::hash::Hash>, budget: &mut Budget) -> Result<Vec<Cell>, Reason> {
    budget.hold(starts.count().saturating_mul(size_of::<Cell>()))?;
    Ok(Vec::with_capacity(starts.count()))
}

pub fn losing_piles<G: Game>(
    game: &G,
    solver: &Solver,
    starts: &Starts<G::Pile>,
    most: usize,
    budget: &mut Budget,
) -> Result<LosingPiles<G::Pile>, Error> {
    let mut solved = solve(game, solver, starts, false, budget)?;
    let mut count = 0;
    let mut listed = Vec::new();
    starts.each(budget, |piles, budget| {
        if solved.verdict(piles, budget)?.0 == Player::First {
            return Ok(());
        }
        count += 1;
        if listed.len() < most
            && let Some(pile) = piles.last()
        {
            budget.hold(2 * weight_of(pile)).map_err(|reason| reason.while_listing(listed.len(), "piles"))?;
            listed.push(pile.clone());
        }
        Ok(())
    })?;
    Ok(LosingPiles { count: count.into(), piles: listed })
}
