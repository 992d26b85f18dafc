//! The best play from a position that is one number: its options ranked, and the line that follows the best.

use dashu_int::UBig;

use crate::solver::natural::bytes_of;
use crate::solver::{Budget, Error, Natural, Outcome, Player, cost};

/// A position's result with best play, when the winner hurries and the loser delays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The winner, if both play perfectly.
    pub winner: Player,
    /// The number of moves, by both players, until none is legal.
    pub distance: Natural,
    /// The number of legal moves.
    pub option_count: Natural,
    /// The best of them: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.
    pub options: Vec<RankedMove>,
    /// The start of best play: the first option, then the first option of the position that it leaves, and so on.
    pub line: Vec<Natural>,
}

impl Analysis {
    /// Whether no move is legal.
    pub fn is_game_over(&self) -> bool {
        self.option_count.0.is_zero()
    }
}

/// A legal move, and how the game goes after it. `winner` and `distance` count from before the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The stones taken, or the multiplier.
    pub step: Natural,
    /// The pile or the product that it leaves.
    pub position: Natural,
    /// The winner, if both play perfectly after it.
    pub winner: Player,
    /// The number of moves until the game ends, this one included.
    pub distance: Natural,
}

impl RankedMove {
    /// A move to a position that has this `outcome` and is this far from the end.
    pub(crate) fn new(step: UBig, position: UBig, outcome: Outcome, distance: UBig) -> Self {
        let (step, position, distance) = (Natural(step), Natural(position), Natural(distance + 1u8));
        Self { step, position, winner: outcome.opposite().winner(), distance }
    }
}

impl Analysis {
    /// A position with no legal move.
    pub(crate) fn finished(outcome: Outcome) -> Self {
        let (distance, option_count) = (0.into(), 0.into());
        Self { winner: outcome.winner(), distance, option_count, options: Vec::new(), line: Vec::new() }
    }

    /// A position with a legal move. The result, the options and the line all come from one ranking, so they agree.
    ///
    /// `best_after` plays the move that it is given, if any, and then ranks that many of the best options.
    pub(crate) fn of<Ranked: Iterator<Item = RankedMove>>(
        option_count: UBig,
        (max_options, max_line): (usize, usize),
        budget: &mut Budget,
        mut best_after: impl FnMut(Option<RankedMove>, usize, &mut Budget) -> Result<Ranked, Error>,
    ) -> Result<Self, Error> {
        let (mut options, mut line, mut held) = (Vec::new(), Vec::new(), 0);
        for option in best_after(None, max_options.max(1), budget)? {
            budget.spend(cost::few_passes(&option.position.0))?;
            let numbers: usize =
                [&option.step, &option.position, &option.distance].map(|n| bytes_of(&n.0)).iter().sum();
            budget.grow_list(&mut held, size_of::<RankedMove>() + numbers, options.len(), "options")?;
            options.push(option);
        }
        let (winner, distance, mut next) = (options[0].winner, options[0].distance.clone(), options.first().cloned());
        while let Some(best) = next.filter(|_| line.len() < max_line) {
            budget.spend(cost::few_passes(&best.position.0))?;
            budget.grow_list(&mut held, bytes_of(&best.step.0), line.len(), "moves in its line")?;
            line.push(best.step.clone());
            next = if line.len() < max_line { best_after(Some(best), 1, budget)?.next() } else { None };
        }
        options.truncate(max_options);
        Ok(Self { winner, distance, option_count: Natural(option_count), options, line })
    }
}
