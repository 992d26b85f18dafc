//! What a finished search can be asked, whether it is a game's own or one of the general ones.

use crate::solver::{Budget, Error, Game, Natural, Player, Position};

/// Solved positions: some [`Starts`](crate::solver::Starts), and all that they lead to if the search was for distances.
pub trait SolvedPositions<G: Game> {
    /// Who wins `piles`, and their `most` best options.
    fn position(
        &mut self,
        piles: &[G::Pile],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error>;

    /// Who wins `piles`, and their distance if the search was for distances.
    fn verdict(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<(Player, Option<Natural>), Error> {
        self.position(piles, 0, budget).map(|position| (position.winner, position.distance))
    }

    /// The least distance among the options of `piles` that lose, if any does. The search was for distances.
    fn quickest_loss(&mut self, piles: &[G::Pile], budget: &mut Budget) -> Result<Option<Natural>, Error> {
        // The options that lose are ranked last, by falling distance.
        let worst = self.position(piles, usize::MAX, budget)?.options.pop();
        match worst {
            Some(option) if option.winner == Player::Second => Ok(option.distance),
            _ => Ok(None),
        }
    }
}
