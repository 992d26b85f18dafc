//! A table of who wins the small piles of one game, for a file that asks about many of them.

use std::sync::{Mutex, PoisonError};

use crate::solver::{Budget, Error, Game, Natural, Outcome, Player, Solver, Starts, cost};

/// The table takes a byte a pile, and lasts for the whole file.
const MOST_PILES: u64 = 1 << 22;

/// Each question earns the table this many piles, which take about as long to add as one takes to answer by itself.
const PILES_FOR_A_QUESTION: u64 = 64;

/// It also earns this much work. A table that needs more is given up, until further questions have earned it again.
const WORK_FOR_A_QUESTION: u64 = 10 * cost::SET_UP;

#[derive(Default)]
pub struct SmallPiles(Mutex<OutcomeTable>);

#[derive(Default)]
struct OutcomeTable {
    outcomes: Vec<Outcome>,
    /// How many piles have been asked about since the table was last given up.
    questions: u64,
}

impl SmallPiles {
    /// Who wins `pile`, if the table has it, or the questions so far have earned a table that long.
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
            let starts = Starts::between((outcomes.len() as u64).into(), pile.into())?;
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
