//! A position of several piles, of which a move changes one, with its options ranked.

use std::any::Any;
use std::hash::Hash;

use dashu_int::UBig;

use super::score::Score;
use crate::solver::natural::bytes_of;
use crate::solver::{Budget, Error, Natural, Outcome, Player, Reason, cost};

/// The rules of a game of piles. They are all that the ranking and the game tree need.
pub trait Board: Any + Clone + Eq + Hash + Send + Sync {
    type Move: PartialEq;

    /// Gives `each` every move on `pile`, in the game's order, with the piles that it leaves in its place: at most two.
    /// It stops when `each` returns false.
    fn changes(
        &self,
        pile: &UBig,
        budget: &mut Budget,
        each: impl FnMut(Self::Move, &[UBig], &mut Budget) -> Result<bool, Reason>,
    ) -> Result<(), Reason>;

    /// The outcome for a player who has no move.
    fn outcome_when_stuck(&self) -> Outcome;

    /// The outcome, if these piles end the game although one of them could still be changed.
    fn ending<'a>(&self, _piles: impl Iterator<Item = &'a UBig>) -> Option<Outcome> {
        None
    }

    /// Whether `pile` makes no difference to any position, so that the tree may leave it out.
    fn is_spent(&self, pile: &UBig) -> bool;

    /// For each of some parts of the position that can be changed independently: how many forms it can take, at least.
    fn choices(&self, piles: &[Natural]) -> impl Iterator<Item = u64>;
}

/// Advice for a question whose distances need a search that its winner does not.
pub const SKIP_DISTANCES: &str = "without distances, it may still be answered";

/// How much to say about a [`Position`]. The default is its 100 best options, with no distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub(crate) most: usize,
    pub(crate) has_distances: bool,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { most: 100, has_distances: false }
    }
}

impl Ranking {
    /// Lists only so many of the best options.
    #[must_use]
    pub fn with_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// Whether to find how long the game lasts. With several piles that takes the whole game tree.
    #[must_use]
    pub fn with_distances(self, has_distances: bool) -> Self {
        Self { has_distances, ..self }
    }
}

/// Who wins some piles, and their best options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position<Move = Natural> {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// The number of moves to the end, when the winner hurries and the loser delays, if the [`Ranking`] asked for it.
    pub distance: Option<Natural>,
    /// The number of legal moves.
    pub option_count: Natural,
    /// The best of them. Wins come first. With distances, wins go by rising distance and losses by falling distance.
    /// Ties go by pile, and then by move.
    pub options: Vec<PileOption<Move>>,
}

/// A legal move on one pile, and how the game goes after it. `winner` and `distance` count from before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileOption<Move = Natural> {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// The move: for stones and splitting, the number of stones taken.
    pub step: Move,
    /// What the pile becomes.
    pub leaves: Vec<Natural>,
    /// The winner, if both play perfectly after it.
    pub winner: Player,
    /// The number of moves until the game ends, this one included, if the [`Ranking`] asked for it.
    pub distance: Option<Natural>,
}

impl<Move> PileOption<Move> {
    pub(crate) fn new(pile_index: usize, step: Move, leaves: &[UBig], winner: Player) -> Self {
        Self { pile_index, step, leaves: leaves.iter().cloned().map(Natural).collect(), winner, distance: None }
    }
}

/// Pays for a list that has one more option on `pile`. Its move and its two leaves may each be as long as the pile.
fn pay_for_option(held: &mut usize, pile: &UBig, listed: usize, budget: &mut Budget) -> Result<(), Reason> {
    *held += 2 * size_of::<PileOption>() + 3 * bytes_of(pile);
    if *held > budget.memory() && listed > 0 { Err(Reason::Size) } else { budget.charge_memory(3 * bytes_of(pile)) }
}

fn while_ranking(reason: Reason) -> Error {
    reason.after("knew who wins, and was listing the options".into())
}

impl<Move> Position<Move> {
    /// Whether no move is legal.
    pub fn is_game_over(&self) -> bool {
        self.option_count.0.is_zero()
    }
}

impl<Move: PartialEq> Position<Move> {
    /// A position with no distances. `wins` are its first `most` winning moves, in order: each with its pile's index
    /// and what it leaves. The other moves fill up the list.
    pub(crate) fn from_wins(
        board: &impl Board<Move = Move>,
        piles: &[Natural],
        (outcome, option_count): (Outcome, UBig),
        wins: impl Iterator<Item = (usize, Move, Vec<UBig>)>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (mut options, mut held) = (Vec::new(), 0);
        for (index, step, leaves) in wins {
            pay_for_option(&mut held, &piles[index].0, options.len(), budget).map_err(while_ranking)?;
            options.push(PileOption::new(index, step, &leaves, Player::First));
        }
        let (win_count, mut wins_passed) = (options.len(), 0);
        for (index, pile) in piles.iter().enumerate() {
            if options.len() == most {
                break;
            }
            let listed = board.changes(&pile.0, budget, |step, leaves, budget| {
                budget.spend(cost::LOOKUP + cost::linear(&pile.0))?;
                let as_a_win = PileOption::new(index, step, leaves, Player::First);
                if options[..win_count].get(wins_passed) == Some(&as_a_win) {
                    wins_passed += 1;
                } else {
                    pay_for_option(&mut held, &pile.0, options.len(), budget)?;
                    options.push(PileOption { winner: Player::Second, ..as_a_win });
                }
                Ok(options.len() < most)
            });
            listed.map_err(while_ranking)?;
        }
        Ok(Self { winner: outcome.winner(), distance: None, option_count: Natural(option_count), options })
    }

    /// A position whose options all have a known score. `score_after` is given a pile's index, and what it becomes.
    pub(crate) fn from_scores(
        board: &impl Board<Move = Move>,
        piles: &[Natural],
        Ranking { most, has_distances }: Ranking,
        budget: &mut Budget,
        mut score_after: impl FnMut(usize, &[UBig], &mut Budget) -> Result<Score, Reason>,
    ) -> Result<Self, Error> {
        let ending = board.ending(piles.iter().map(|pile| &pile.0));
        let (mut ranked, mut count, mut held, mut longest) = (Vec::new(), 0u64, 0, 0);
        let keep_best = |ranked: &mut Vec<(Score, PileOption<Move>)>| {
            // The sort is stable, so ties stay in the game's order.
            ranked.sort_by_key(|&(score, _)| score);
            ranked.truncate(most.max(1));
        };
        for (index, pile) in piles.iter().enumerate().filter(|_| ending.is_none()) {
            let listed = board.changes(&pile.0, budget, |step, leaves, budget| {
                budget.spend(cost::LOOKUP + cost::linear(&pile.0))?;
                if ranked.len() / 2 > most {
                    keep_best(&mut ranked);
                } else if ranked.len() == longest {
                    pay_for_option(&mut held, &pile.0, ranked.len(), budget)?;
                    longest += 1;
                }
                let score = score_after(index, leaves, budget)?;
                let score = if has_distances { score } else { Score::new(score.outcome(), 0) };
                let distance = has_distances.then(|| (score.distance() + 1).into());
                let option = PileOption::new(index, step, leaves, score.outcome().opposite().winner());
                ranked.push((score, PileOption { distance, ..option }));
                count += 1;
                Ok(true)
            });
            listed.map_err(while_ranking)?;
        }
        keep_best(&mut ranked);
        let finished = Score::new(ending.unwrap_or(board.outcome_when_stuck()), 0);
        let score = ranked.first().map_or(finished, |(best, _)| best.one_move_earlier());
        let options = ranked.into_iter().take(most).map(|(_, option)| option).collect();
        let distance = has_distances.then(|| score.distance().into());
        Ok(Self { winner: score.outcome().winner(), distance, option_count: count.into(), options })
    }
}
