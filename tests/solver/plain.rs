//! The plain-integer form of the take-stones game gives the answers of the general one.

use perfect_play::solver::{Listing, Natural, Rule, Solver, Stones};
use proptest::prelude::*;

use crate::{game, moves_of, naturals, seeded, set, unlimited};

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn each_plain_question_has_the_general_answer(moves in moves_of(1..30u32, 4), piles in [0..200u64, 0..200u64]) {
        let (plain, general) = (Stones::new(set(&moves), Rule::Misere), game(&moves, Rule::Misere));
        let (solver, budget, piles, all) =
            (Solver::default(), &mut unlimited(), piles.map(Natural::from), Listing::default());

        let (found, expected) =
            (solver.stones(&plain, &piles[0], budget)?, solver.solve_pile(&general, &piles[0], all, budget)?);
        prop_assert_eq!((found.winner, naturals(found.winning_moves)), (expected.winner, expected.winning_moves));

        let (found, expected) =
            (solver.piles(&plain, &piles, budget)?, solver.solve_piles(&general, &piles, all, budget)?);
        prop_assert_eq!(
            (found.solution.winner, naturals(found.nim_values)),
            (expected.solution.winner, expected.nim_values)
        );
        let found =
            found.solution.winning_moves.into_iter().map(|found| (found.pile_index, u64::from(found.take).into()));
        prop_assert!(found.eq(expected.solution.winning_moves.into_iter().map(|found| (found.pile_index, found.take))));

        prop_assert_eq!(
            solver.outcomes(&plain, &piles[0], 9, budget),
            solver.outcome_table(&general, &piles[0], 9, budget)
        );
        let values = solver.nim_values(plain.moves(), &piles[0], 9, budget)?;
        prop_assert_eq!(naturals(values), solver.nim_table(general.moves(), &piles[0], 9, budget)?);

        for (found, expected) in [
            (solver.outcome_period(&plain, budget)?, solver.period_of_outcomes(&general, budget)?),
            (solver.nim_period(plain.moves(), budget)?, solver.period_of_nim_values(general.moves(), budget)?),
        ] {
            prop_assert_eq!(naturals([found.preperiod, found.period]), [expected.preperiod, expected.period]);
        }
    }
}
