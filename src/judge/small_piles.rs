//! A table of who wins the small piles of one game, for a file that asks about many of them.

use std::sync::{Mutex, PoisonError};

use crate::solver::{Budget, Error, Game, Natural, Outcome, Player, Solver, Starts, cost};

/// The table takes a byte a pile, and lasts for the whole file.
const MOST_PILES: u64 = 1 << 22;

/// Each question earns the table this many piles, which take about as long to add as one takes to answer by itself.
const PILES_FOR_A_QUESTION: u64 = 64;

/// It also earns this much work. A table that needs more is given up, until further questions have earned it again.
const WORK_FOR_A_QUESTION: u64 = 10 * cost::SET_UP;

/// The table grows by at most this many piles for one question, since it does so within that question's time limit.
const PILES_AT_ONCE: u64 = 1 << 14;

#[derive(Default)]
pub struct SmallPiles(Mutex<OutcomeTable>);

#[derive(Default)]
struct OutcomeTable {
    outcomes: Vec<Outcome>,
    /// How many piles have been asked about since the table was last given up. Its length and its work are earned by these.
    questions: u64,
}

impl SmallPiles {
    /// Who wins `pile`, if the table has it, or can grow to it by what the questions so far have earned.
    #[inline]
    pub fn winner(
        &self,
        game: &impl Game<Pile = Natural>,
        pile: &Natural,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Option<Player>, Error> {
        let Some(pile) = pile.to_u64().filter(|&pile| pile < MOST_PILES) else { return Ok(None) };
        let OutcomeTable { outcomes, questions } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        budget.spend(cost::LOOKUP)?;
        *questions += 1;
        if pile >= outcomes.len() as u64 && pile < PILES_FOR_A_QUESTION * *questions {
            let first = outcomes.len() as u64;
            let starts = Starts::between(first.into(), pile.min(first + PILES_AT_ONCE - 1).into())?;
            match budget
                .try_within(WORK_FOR_A_QUESTION * *questions, |budget| solver.outcomes(game, &starts, budget))?
            {
                Some(more) => outcomes.extend(more),
                None => *questions = 0,
            }
        }
        Ok(outcomes.get(pile as usize).map(|outcome| outcome.winner()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Rule, Subtraction};

    #[test]
    fn no_one_question_pays_for_a_long_table() {
        let game = Subtraction::new("1,3,4".parse().unwrap(), Rule::Normal);
        let small_piles = SmallPiles::default();
        let solver = Solver::default();
        let ask = |pile: u64| {
            small_piles.winner(&game, &pile.into(), &solver, &mut Budget::default().with_work(500_000)).unwrap()
        };
        for _ in 0..70_000 {
            assert_eq!(ask(1), Some(Player::First));
        }
        let answers: Vec<_> = (0..300).map(|_| ask(7 * 570_000)).collect();
        assert_eq!((answers[0], answers[299]), (None, Some(Player::Second)));
    }
}
