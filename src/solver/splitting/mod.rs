//! Games in which a move takes stones from one pile, and may leave the rest as two piles.
//!
//! | file | job |
//! |---|---|
//! | `splits.rs` | what a move may do: an octal code, or one of two named games |
//! | `search.rs`, `kernel/` | the table of nim-values, and the proof of its period |
//! | `values.rs` | reads that table, for the sums, tables and strategies of `play/` |
//! | `board.rs` | lists moves, for the ranking and the game tree |

mod board;
mod kernel;
mod search;
mod splits;
mod values;

use dashu_int::UBig;

pub use self::splits::Splits;
use self::splits::Variant;
use self::values::SplittingValues;
use super::natural::saturate;
use super::play::{self, SKIP_DISTANCES, Sum, Tree, Wording};
use super::{Budget, Error, LosingPiles, Natural, Outcome, Player, Position, Ranking, Rule, Solver, Strategy, cost};

/// A game in which a move takes stones from one pile, and may leave the rest as two piles.
///
/// Under [`Rule::Misere`] there are no nim-values to go by. Positions are then solved by the game tree, and tables,
/// counts and strategies are [`Error::Unsupported`].
///
/// ```
/// use perfect_play::solver::{Budget, Ranking, Rule, Solver, Splits, Splitting};
///
/// let kayles = Splitting::new(Splits::octal(&[0, 7, 7])?, Rule::Normal)?;
/// let (ranking, budget) = (Ranking::default(), &mut Budget::default());
/// let position = Solver::default().splitting_position(&kayles, &[5.into()], ranking, budget)?;
/// assert_eq!(position.options[0].leaves, [2.into(), 2.into()]);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splitting {
    splits: Splits,
    rule: Rule,
}

impl Splitting {
    /// Fails if the rule is [`Rule::LastStoneLoses`].
    pub fn new(splits: Splits, rule: Rule) -> Result<Self, Error> {
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the rules of a splitting game are normal and misere"));
        }
        Ok(Self { splits, rule })
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    fn check_is_normal(&self) -> Result<(), Error> {
        let why = "under misere, a splitting game has no nim-values to go by; ask about one position at a time";
        if self.rule == Rule::Normal { Ok(()) } else { Err(Error::unsupported(why)) }
    }
}

impl Solver {
    /// Who wins these piles, of which there may be none.
    pub fn splitting_winner(&self, game: &Splitting, piles: &[Natural], budget: &mut Budget) -> Result<Player, Error> {
        if game.rule != Rule::Normal {
            return Ok(Tree::scores(&self.cache, game, piles, 1, budget)?[0].outcome().winner());
        }
        Ok(Outcome::loss_if(self.splitting_sum(game, piles, budget)?.nim_sum.is_zero()).winner())
    }

    /// Who wins these piles, and their best options. An option leaves the parts that are not empty, the smaller first.
    pub fn splitting_position(
        &self,
        game: &Splitting,
        piles: &[Natural],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position, Error> {
        if game.rule != Rule::Normal {
            return Tree::position(&self.cache, game, piles, ranking, budget);
        }
        if ranking.has_distances {
            return Tree::position(&self.cache, game, piles, ranking, budget)
                .map_err(|error| error.with_advice(SKIP_DISTANCES));
        }
        let mut sum = self.splitting_sum(game, piles, budget)?;
        let (outcome, nim_sum) = (Outcome::loss_if(sum.nim_sum.is_zero()), sum.nim_sum.clone());
        let wins = sum.winning_moves(
            |value| &nim_sum ^ value,
            if outcome == Outcome::Win { ranking.most } else { 0 },
            budget,
        )?;
        let wins = wins.into_iter().map(|(index, cut)| (index, cut.take.into(), cut.leaves(&piles[index].0)));
        Position::from_wins(
            game,
            piles,
            (outcome, game.splits.option_count(piles, budget)?),
            wins,
            ranking.most,
            budget,
        )
    }

    /// The outcomes of `count` single piles, from `from` upward.
    pub fn splitting_outcomes(
        &self,
        game: &Splitting,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        play::outcome_table(self.splitting_values(game)?, 0, &from.0, count, budget)
    }

    /// The nim-values of `count` piles, from `from` upward.
    pub fn splitting_nim_values(
        &self,
        game: &Splitting,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        play::nim_table(self.splitting_values(game)?, &from.0, count, |value| value, budget)
    }

    /// The losing single piles from `from` to `to`, both included: their number, and the first `max_piles` of them.
    pub fn splitting_losing_piles(
        &self,
        game: &Splitting,
        from: &Natural,
        to: &Natural,
        max_piles: usize,
        budget: &mut Budget,
    ) -> Result<LosingPiles, Error> {
        play::losing_piles(self.splitting_values(game)?, 0, (&from.0, &to.0), max_piles, budget)
    }

    /// Which single piles lose, for ever, with at most `max_runs` in each list. Grundy's game is
    /// [`Error::Unsupported`].
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Rule, Solver, Splits, Splitting};
    ///
    /// let dawsons_chess = Splitting::new(Splits::octal(&[0, 1, 3, 7])?, Rule::Normal)?;
    /// let strategy = Solver::default().splitting_strategy(&dawsons_chess, 100, false, &mut Budget::default())?;
    /// assert_eq!(strategy.outcomes.period, 34.into());
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn splitting_strategy(
        &self,
        game: &Splitting,
        max_runs: usize,
        include_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<Strategy, Error> {
        let search = self.splitting_values(game)?;
        if game.splits.variant == Variant::Grundy {
            return Err(Error::unsupported("no period is known for Grundy's game"));
        }
        let values = search(&u64::MAX.into(), budget)?;
        let (outcomes, nim_values) =
            (values.table().outcome_repeat(budget)?, values.table().repeat.filter(|_| include_nim_values));
        let period = (outcomes.preperiod.into(), outcomes.period.into());
        Strategy::of((values, 0), period, nim_values.map(Into::into), (max_runs, Wording::LostPiles), budget)
    }

    fn splitting_sum<'a>(
        &self,
        game: &'a Splitting,
        piles: &'a [Natural],
        budget: &mut Budget,
    ) -> Result<Sum<'a, SplittingValues<'a>>, Error> {
        let largest = piles.iter().max().map_or(UBig::ZERO, |pile| pile.0.clone());
        Sum::new(self.splitting_values(game)?(&largest, budget)?, piles, budget)
    }

    /// A function that searches this game up to the pile that it is given.
    fn splitting_values<'a>(
        &self,
        game: &'a Splitting,
    ) -> Result<impl FnOnce(&UBig, &mut Budget) -> Result<SplittingValues<'a>, Error>, Error> {
        game.check_is_normal()?;
        Ok(|reach: &UBig, budget: &mut Budget| {
            budget.spend(cost::TEST * game.splits.takes.len() as u64)?;
            let (search, _) = self.cache.search((game.splits.clone(), self.backend), &saturate(reach), budget)?;
            Ok(SplittingValues { splits: &game.splits, search })
        })
    }
}
