//! The ranked options of several piles of stones.

use dashu_int::UBig;

use super::Subtraction;
use super::piles::how_to_win;
use crate::solver::natural::saturate;
use crate::solver::play::{Board, SKIP_DISTANCES, Tree};
use crate::solver::{
    Budget, Error, Listing, Natural, Outcome, PileOption, Player, Position, Ranking, Reason, Rule, Solver,
};

/// The tree is asked only about several piles. Under `last_stone_loses` those have the move 1, so the rule is `misere`.
impl Board for Subtraction {
    type Move = Natural;

    fn changes(
        &self,
        pile: &UBig,
        budget: &mut Budget,
        mut each: impl FnMut(Natural, &[UBig], &mut Budget) -> Result<bool, Reason>,
    ) -> Result<(), Reason> {
        let mut runs = self.moves.legal_runs(pile, budget)?;
        while let Some((mut take, last)) = runs.next(budget)? {
            while take <= last {
                if !each(Natural(take.clone()), &[pile - &take], budget)? {
                    return Ok(());
                }
                take += 1u8;
            }
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &UBig) -> bool {
        saturate(pile) < self.moves.smallest()
    }

    fn choices(&self, piles: &[Natural]) -> impl Iterator<Item = u64> {
        let smallest = self.moves.smallest();
        piles.iter().map(move |pile| saturate(&(&pile.0 / smallest + 1u8)))
    }
}

impl Solver {
    /// Who wins these piles, and their best options.
    ///
    /// Two or more piles under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Ranking, Rule, Solver, Subtraction};
    ///
    /// let nim = Subtraction::new(Moves::new([MoveItem::From(1)])?, Rule::Normal);
    /// let (piles, ranking) = ([1, 3, 5, 7].map(Into::into), Ranking::default().with_distances(true));
    /// let position = Solver::default().piles_position(&nim, &piles, ranking, &mut Budget::default())?;
    /// assert_eq!((position.distance, position.option_count), (Some(16.into()), 16.into()));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn piles_position(
        &self,
        game: &Subtraction,
        piles: &[Natural],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position, Error> {
        game.check_piles(piles)?;
        if ranking.has_distances {
            // One pile in play has distances far beyond any tree.
            let mut in_play = (0..piles.len()).filter(|&index| !game.is_spent(&piles[index].0));
            let found = match (in_play.next().unwrap_or(0), in_play.next()) {
                (index, None) => self.lone_pile_position(game, index, &piles[index], ranking.most, budget),
                _ => Tree::position(&self.cache, game, piles, ranking, budget),
            };
            return found.map_err(|error| error.with_advice(SKIP_DISTANCES));
        }
        let (outcome, wins) = if let [pile] = piles {
            let found = self.solve_pile(game, pile, Listing::default().with_most(ranking.most), budget)?;
            (
                Outcome::loss_if(found.winner == Player::Second),
                found.winning_moves.into_iter().map(|take| (0, take.0)).collect(),
            )
        } else {
            let mut sum = self.sum_of(game, piles, budget)?;
            let (outcome, wanted) = how_to_win(&sum, game.rule);
            (outcome, sum.winning_moves(wanted, if outcome == Outcome::Win { ranking.most } else { 0 }, budget)?)
        };
        let count = game.moves.count_legal(piles, budget);
        let count = count.map_err(|reason| reason.after("knew who wins, and was counting the legal moves".into()))?;
        let wins = wins.into_iter().map(|(index, take)| (index, Natural(take.clone()), vec![&piles[index].0 - take]));
        Position::from_wins(game, piles, (outcome, count), wins, ranking.most, budget)
    }

    fn lone_pile_position(
        &self,
        game: &Subtraction,
        pile_index: usize,
        pile: &Natural,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Position, Error> {
        let found = self.pile_analysis(game, pile, most, 0, budget)?;
        let options = found.options.into_iter().map(|option| {
            let (leaves, distance) = (vec![option.position], Some(option.distance));
            PileOption { pile_index, step: option.step, leaves, winner: option.winner, distance }
        });
        let (distance, options) = (Some(found.distance), options.collect());
        Ok(Position { winner: found.winner, distance, option_count: found.option_count, options })
    }
}
