//! The methods that the sieve uses only in a long search, on every back end.

use perfect_play::solver::{Backend, Budget, Family, Listing, MoveItem, Outcome, Rule, Starts, Subtraction};

use crate::shorthand::normal;
use crate::{ENDLESS, game, naturals, oracle, set, sieving, singles, subtraction, unlimited, work_of, work_within};

/// The same as the plain table under `normal`, but quick where losing piles are rare and moves are many.
fn wins_by_marking(moves: &[u32], count: usize) -> Vec<bool> {
    let mut wins = vec![false; count];
    for pile in 0..count {
        if !wins[pile] {
            moves
                .iter()
                .map(|&k| pile + k as usize)
                .take_while(|&above| above < count)
                .for_each(|above| wins[above] = true);
        }
    }
    wins
}

/// Checks the last `checked` piles of `wins`, after one search that goes straight to them.
fn assert_every_backend_ends_with(wins: &[bool], checked: usize, game: &Subtraction) {
    let from = wins.len() - checked;
    for backend in Backend::available() {
        let solver = sieving().with_backend(backend);
        solver.pile_winner(game, &(wins.len() as u64 - 1).into(), &mut unlimited()).unwrap();
        let outcomes = solver.outcomes(game, &Starts::row((from as u64).into(), checked), &mut unlimited()).unwrap();
        let wrong = outcomes.iter().zip(&wins[from..]).position(|(outcome, wins)| (*outcome == Outcome::Win) != *wins);
        assert_eq!((outcomes.len(), wrong), (checked, None), "{}", backend.name());
    }
}

fn assert_every_backend_matches_the_table(moves: &[u32], count: usize) {
    let moves = set(moves);
    let wins = oracle::wins_table(moves.as_slice(), Rule::Normal, count);
    assert_every_backend_ends_with(&wins, count, &subtraction(&singles(moves.as_slice()), Rule::Normal));
}

/// Class rows save work, so a search that has no memory for them must take more.
fn assert_class_rows_are_right(moves: &[u32], count: usize, checked: usize) {
    let game = game(moves, Rule::Normal);
    let window_bytes = count.min(2 * moves[moves.len() - 1] as usize) / 8;
    let ask = |budget: &mut Budget| sieving().pile_winner(&game, &(count as u64 - 1).into(), budget);
    let with_rows = work_of(ask);
    let without_rows = work_within(window_bytes + (100 << 10), ask);
    assert!(with_rows < without_rows, "{with_rows} against {without_rows}");
    assert_every_backend_ends_with(&wins_by_marking(moves, count), checked, &game);
}

fn squares_up_to(largest: u32) -> Vec<u32> {
    (1..=largest.isqrt()).map(|root| root * root).collect()
}

#[test]
fn middle_moves_are_right_beside_every_kind_of_near_moves() {
    let mut rng = fastrand::Rng::with_seed(14);
    let nears: [&[u32]; 6] = [&[], &[1], &[1, 200, 449], &[37, 64, 511], &[2, 63, 70, 130, 190, 300, 400], &[3, 9, 20]];
    for near in nears {
        for (count, range) in [(2, 1026..4095), (55, 1026..16_383), (90, 1026..16_383)] {
            let edges = [512, 1023, 1024, 1025, 2048, 4095, 16_383, 16_384];
            assert_every_backend_matches_the_table(
                &[near, &edges, &rng.choose_multiple(range, count)].concat(),
                300_000,
            );
        }
    }
}

#[test]
fn known_pairs_are_right_whether_or_not_the_words_repeat() {
    // The table of known pairs takes 384 KiB, which is charged as work. A search with less memory does without it.
    let uses_known_pairs = |moves: &[u32]| {
        let ask = |budget: &mut Budget| sieving().pile_winner(&game(moves, Rule::Normal), &1_500_000.into(), budget);
        work_of(ask) >= work_within(380 << 10, ask) + (384 << 10)
    };
    assert!(uses_known_pairs(&ENDLESS));
    assert_every_backend_matches_the_table(&ENDLESS, 3_000_000);
    let mut rng = fastrand::Rng::with_seed(14);
    for largest in [100, 300, 511] {
        // Many sets show a period before the search is long enough to keep pairs.
        let mut sets = (0..200).map(|_| [rng.choose_multiple(2..largest, 20), vec![largest, 9001, 9700]].concat());
        assert_every_backend_matches_the_table(&sets.find(|moves| uses_known_pairs(moves)).unwrap(), 1_500_000);
    }
}

#[test]
fn layers_of_nim_values_share_their_scratch() {
    let moves = set(&[&ENDLESS[..], &[1100, 1501, 2002, 2503, 3004, 3505]].concat());
    let expected = &oracle::nim_table(moves.as_slice(), 1_300_000)[1_250_000..];
    for backend in Backend::available() {
        let values = sieving().with_backend(backend).nim_values(
            &normal(&crate::listed(moves.as_slice())),
            &Starts::row(1_250_000.into(), 50_000),
            &mut unlimited(),
        );
        assert!(values.unwrap() == naturals(expected.to_vec()), "{}", backend.name());
    }
}

#[test]
fn marking_forward_agrees_with_the_plain_table() {
    let moves = squares_up_to(50_000);
    assert_eq!(wins_by_marking(&moves, 50_000), oracle::wins_table(&moves, Rule::Normal, 50_000));
}

#[test]
fn the_squares_are_right_in_class_rows() {
    let wins = wins_by_marking(&squares_up_to(7_000_000), 7_000_000);
    assert_every_backend_ends_with(&wins, wins.len(), &subtraction(&[MoveItem::Family(Family::Squares)], Rule::Normal));
}

#[test]
fn class_rows_are_right_while_the_window_slides() {
    assert_class_rows_are_right(&squares_up_to(1_500_000), 9_000_000, 1_500_000);
}

#[test]
fn class_rows_are_right_with_long_rounds_and_when_the_cold_positions_change_class() {
    // The multiples of 7 are cold, until the one move that is a multiple of 7 comes within reach.
    let mut rng = fastrand::Rng::with_seed(14);
    let long = rng.choose_multiple(800_000..1_040_000, 500).into_iter().filter(|k| k % 7 != 0);
    let moves = set(&Vec::from_iter((1..7).chain(long).chain([7 * 300_001])));
    assert_class_rows_are_right(moves.as_slice(), 3_300_000, 2_000_000);
}

#[test]
fn class_rows_save_work_and_are_left_out_where_they_do_not_fit() {
    let squares = game(&squares_up_to(8_000_000), Rule::Normal);
    let n = 8_000_000.into();
    let solve = |memory: usize| {
        let mut budget = Budget::default().with_memory(memory);
        (sieving().pile_solution(&squares, &n, Listing::default(), &mut budget).unwrap(), u64::MAX - budget.work_left())
    };
    let (roomy, less_work) = solve(16 << 20);
    let (tight, more_work) = solve(1_300_000);
    assert_eq!(roomy, tight);
    assert!(less_work < more_work * 3 / 4, "{less_work} against {more_work}");
}
