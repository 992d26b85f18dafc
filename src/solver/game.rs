//! The [`Game`] trait: the rules of a game, which are all that the solver needs.

use std::fmt::Debug;
use std::hash::Hash;

use super::lanes::LANES;
use super::theory::{NoTheory, Theory};
use super::{Budget, Error, Outcome, Reason, cost};

/// A game for two players, who in turn change one of some piles. Both have the same moves.
///
/// A game must say only what its piles are, and which [`moves`](Self::moves) a pile has. A [`Solver`](super::Solver)
/// then answers every question about it, by searching. The [front page](crate::solver) has an example.
///
/// The solver keeps its searches by game, so equal games must have the same moves. Cloning should be cheap.
pub trait Game: Clone + Eq + Hash + Send + Sync + 'static {
    /// All that one move can look at or change: a number, a tuple, a board.
    type Pile: Clone + Ord + Hash + Debug + Send + Sync + 'static;
    /// What a move is called in answers.
    type Move: Clone + PartialEq;

    /// Whether moves on one pile that leave the same piles, in any order, are one option: the first of them.
    const MERGES_EQUAL_RESULTS: bool = false;

    /// Whether it is known that no pile can lead back to itself, and that `moves` finds no fault. If not, every pile
    /// that can be reached is visited.
    ///
    /// If so, a search for the winner skips the rest of a position's moves once one of them wins. It tries the last
    /// move first, so list last the moves that bring the end nearest.
    const ALWAYS_ENDS: bool = false;

    /// Adds each move on `pile` to `options`, always in the same order.
    ///
    /// # Errors
    ///
    /// Those of `options`, and [`Error::Invalid`] for a pile that makes no sense in this game.
    fn moves(&self, pile: &Self::Pile, options: &mut Options<'_, Self>) -> Result<(), Error>;

    /// The outcome for a player who has no move.
    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::Loss
    }

    /// For a game that can end while a pile still has moves, as a race does when the sum reaches its target.
    fn ending<'a>(&self, _piles: impl Iterator<Item = &'a Self::Pile>) -> Ending {
        Ending::OnlyWhenStuck
    }

    /// Whether `pile` makes no difference to any position, so that a search may leave it out.
    fn is_spent(&self, _pile: &Self::Pile) -> bool {
        false
    }

    /// A number that no other pile has. Where these are small, a search keeps an array in place of the piles.
    fn pile_number(&self, _pile: &Self::Pile) -> Option<usize> {
        None
    }

    /// A lower bound on the size of the game tree, so that a hopeless search is refused at once. It is given as some
    /// parts of the position that change independently, each with the number of forms that it can take.
    fn independent_choices(&self, _piles: &[Self::Pile], _has_distances: bool) -> impl Iterator<Item = u64> {
        std::iter::empty()
    }

    /// Whether `later` is in no way smaller than `earlier`, and in some way larger. If a search stops on a line of play
    /// where that happened, its error says that an ending may have been left out.
    fn has_grown(&self, _earlier: &Self::Pile, _later: &Self::Pile) -> bool {
        false
    }

    /// What else to try, when a search of so many piles has stopped. Distances cost more than nim-values do.
    fn advice(&self, _pile_count: usize, has_distances: bool) -> Option<&'static str> {
        let has_nim_values = piles_are_separate(self) && self.outcome_when_stuck() == Outcome::Loss;
        (has_distances && has_nim_values).then_some(SKIP_DISTANCES)
    }

    /// The quicker ways to answer that the games of this crate have. No other crate can name their trait.
    #[doc(hidden)]
    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        &NoTheory
    }
}

/// Advice for a question whose distances need a search that its winner does not.
pub const SKIP_DISTANCES: &str = "without distances, it may still be answered";

/// Whether some piles end the game by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No piles ever do. Each pile is then a game of its own, and has a nim-value.
    OnlyWhenStuck,
    /// Some piles do, but not these.
    NotReached,
    /// These do, with this outcome for the player who would move next.
    Reached(Outcome),
}

/// For each [lane](super::lanes), the [`Game::pile_number`] of a pile that its move leaves.
pub type NumberColumn = [u32; LANES];

/// What a game's moves are given to.
pub trait TakeMoves<G: Game> {
    /// Takes a move and the piles that it leaves. Returns whether more moves are wanted.
    fn take(&mut self, r#move: G::Move, leaves: &[G::Pile], budget: &mut Budget) -> Result<bool, Reason>;

    /// Takes those of the `wanted` moves of which it needs only the numbers of their piles. Returns the others.
    fn take_by_number(&mut self, _leaves: &[NumberColumn], wanted: u64) -> u64 {
        wanted
    }
}

/// Takes the moves of one pile from [`Game::moves`], and charges them to the budget.
pub struct Options<'a, G: Game> {
    pub(crate) budget: &'a mut Budget,
    taker: &'a mut dyn TakeMoves<G>,
    /// Set once no more moves are wanted: either there are enough, or the budget has run out.
    end: Option<Result<(), Reason>>,
}

impl<G: Game> Options<'_, G> {
    /// Adds a move, which puts `leaves` in the pile's place. There may be any number of them, or none.
    ///
    /// # Errors
    ///
    /// An error says that no more moves are wanted. Pass it up with `?`.
    #[inline]
    pub fn add(&mut self, r#move: G::Move, leaves: &[G::Pile]) -> Result<(), Error> {
        if self.end.is_none() {
            let taken = match self.budget.spend(cost::DIVISION) {
                Ok(()) => self.taker.take(r#move, leaves, self.budget),
                Err(reason) => Err(reason),
            };
            match taken {
                Ok(true) => return Ok(()),
                Ok(false) => self.end = Some(Ok(())),
                Err(reason) => self.end = Some(Err(reason)),
            }
        }
        // This only ends the game's listing. The true reason is in `end`.
        Err(Reason::Cancelled.into())
    }

    /// Offers a move for each bit of `wanted`, with no need to make the piles that it leaves. `leaves` has a column for
    /// each of those. Gives the moves that were not taken, which must be [added](Self::add) in order.
    #[inline(always)]
    pub(crate) fn add_by_number(&mut self, leaves: &[NumberColumn], wanted: u64) -> Result<u64, Error> {
        self.budget.spend(cost::DIVISION + cost::READ * u64::from(wanted.count_ones()) * leaves.len() as u64)?;
        Ok(self.taker.take_by_number(leaves, wanted))
    }

    /// Pays for the work of finding moves, so that a long loop stops on time. A unit is about a processor cycle.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the budget has run out. Pass it up with `?`.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Error> {
        Ok(self.budget.spend(work)?)
    }
}

/// Whether each pile is a game of its own, and so has a nim-value.
pub fn piles_are_separate(game: &impl Game) -> bool {
    game.ending(std::iter::empty()) == Ending::OnlyWhenStuck
}

/// Gives `take` each move on `pile`, with the piles that it leaves, until it returns false.
pub fn list_moves<G: Game>(
    game: &G,
    pile: &G::Pile,
    budget: &mut Budget,
    take: impl FnMut(&G::Move, &[G::Pile], &mut Budget) -> Result<bool, Reason>,
) -> Result<(), Error> {
    give_moves(game, pile, &mut EachMove(take), budget)
}

struct EachMove<Take>(Take);

impl<G: Game, Take: FnMut(&G::Move, &[G::Pile], &mut Budget) -> Result<bool, Reason>> TakeMoves<G> for EachMove<Take> {
    fn take(&mut self, r#move: G::Move, leaves: &[G::Pile], budget: &mut Budget) -> Result<bool, Reason> {
        self.0(&r#move, leaves, budget)
    }
}

/// Gives `taker` the moves on `pile`, until it wants no more.
#[inline]
pub fn give_moves<G: Game>(
    game: &G,
    pile: &G::Pile,
    taker: &mut dyn TakeMoves<G>,
    budget: &mut Budget,
) -> Result<(), Error> {
    budget.spend(cost::LOOKUP)?;
    let mut options = Options { budget, taker, end: None };
    let listed = game.moves(pile, &mut options);
    match options.end {
        Some(end) => Ok(end?),
        None => listed,
    }
}
