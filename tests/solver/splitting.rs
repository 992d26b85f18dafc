//! Games that split a pile, against their definition.

use perfect_play::solver::{
    Backend, Error, Listing, Natural, Player, Ranking, Reason, Rule, Solver, Splits, Splitting, Starts,
};
use proptest::prelude::*;

use crate::oracle::{self, Piles};
use crate::positions::{any_ranking, assert_matches_the_tree};
use crate::strategies::matches_the_tables;
use crate::{naturals, power_of_ten, seeded, set, small, unlimited};

fn digits(code: &str) -> Vec<u8> {
    code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

fn octal(digits: &[u8]) -> Splitting {
    Splitting::new(Splits::octal(digits).unwrap(), Rule::Normal).unwrap()
}

fn any_code(most_digits: usize) -> impl Strategy<Value = Vec<u8>> {
    (prop_oneof![3 => Just(0u8), 1 => Just(4)], prop::collection::vec(0..8u8, 0..most_digits), 1..8u8)
        .prop_map(|(first, middle, last)| [vec![first], middle, vec![last]].concat())
}

fn assert_every_backend_matches_the_definition(game: &Splitting, digits: &[u8], parts_must_differ: bool, count: usize) {
    let expected = oracle::splitting_table(digits, parts_must_differ, count);
    for backend in Backend::available() {
        let found = Solver::default()
            .with_backend(backend)
            .nim_values(game, &Starts::row(0.into(), count), &mut unlimited())
            .unwrap();
        let wrong = found.iter().zip(&expected).position(|(found, &expected)| small(found) as usize != expected);
        assert_eq!((found.len(), wrong), (count, None), "{} on {digits:?}", backend.name());
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn piles_have_the_options_of_the_game_tree(
        code in any_code(4),
        named in 0..8u8,
        is_normal in any::<bool>(),
        piles in prop::collection::vec(0..10u64, 0..=2),
        ranking in any_ranking(),
    ) {
        let digit = |take: u64| match (named, take) {
            (0 | 1, 0) => 4,
            (0, _) => 0,
            (1, _) => 3,
            _ => code.get(take as usize).copied().unwrap_or(0),
        };
        let splits = [Splits::grundy(), Splits::lasker(), Splits::octal(&code)?][usize::from(named.min(2))].clone();
        let game = Splitting::new(splits, if is_normal { Rule::Normal } else { Rule::Misere })?;
        let tree = Piles {
            changes: &|pile| oracle::splits(digit, named == 0, pile),
            rule: game.rule(),
            is_over: &|_| false,
            ceiling: u64::MAX,
        };
        assert_matches_the_tree(&tree, &piles, ranking, |piles, ranking| {
            let found = Solver::default().position(&game, piles, ranking, &mut unlimited())?;
            assert_eq!(Solver::default().winner(&game, piles, &mut unlimited())?, found.winner);
            Ok(found)
        });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_codes_have_the_values_of_the_definition(code in prop_oneof![3 => any_code(3), 1 => any_code(9)]) {
        assert_every_backend_matches_the_definition(&octal(&code), &code, false, 2500);
    }

    #[test]
    fn counts_far_out_follow_the_period(
        code in prop::sample::select(&["0.137", "0.07", "0.17", "0.4", "0.1"][..]),
        to in 0..3000u64,
    ) {
        let values = oracle::splitting_table(&digits(code), false, to as usize + 1);
        let lost = naturals((to / 3..=to).filter(|&pile| values[pile as usize] == 0));
        let found = Solver::default().losing_piles(&octal(&digits(code)), &Starts::between((to / 3).into(),
            to.into()).unwrap(), 5000, &mut unlimited())?;
        prop_assert_eq!((found.count, found.piles), ((lost.len() as u64).into(), lost));
    }
}

/// The mask is chosen afresh at each power of two. These have a plain mask, one with the pile's parity, values that
/// outgrow a byte, no mask at all, and takes that lie far apart.
#[test]
fn long_tables_are_right_across_each_change_of_mask() {
    let far_apart = [&[0, 4, 3][..], &[0; 700], &[6]].concat();
    for code in ["0.16", "0.127", "0.376", "0.6", "0.007"].map(digits).into_iter().chain([far_apart]) {
        assert_every_backend_matches_the_definition(&octal(&code), &code, false, 17_000);
    }
    assert_every_backend_matches_the_definition(
        &Splitting::new(Splits::grundy(), Rule::Normal).unwrap(),
        &[4],
        true,
        17_000,
    );
}

/// From the table of Achim Flammenkamp.
#[test]
fn published_periods_are_proved() {
    for (code, preperiod, period) in [
        ("0.77", 71u64, 12u64),
        ("0.156", 3479, 349),
        ("0.644", 3256, 442),
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
    ] {
        let found =
            Solver::default().strategy(&octal(&digits(code)), 0, true, &mut unlimited()).unwrap().nim_values.unwrap();
        assert_eq!(vec![found.preperiod, found.period, found.saltus], naturals([preperiod, period, 0]), "{code}");
    }
}

#[test]
fn strategies_have_the_pattern_of_the_table() {
    let lasker = (Splitting::new(Splits::lasker(), Rule::Normal).unwrap(), [&[4][..], &[3; 600]].concat());
    let codes = ["0.77", "0.137", "0.07", "0.3", "4.3", "0.17", "0.1", "0.53", "0.4"]
        .map(|code| (octal(&digits(code)), digits(code)));
    for (game, digits) in codes.into_iter().chain([lasker]) {
        let values: Vec<i64> =
            oracle::splitting_table(&digits, false, 600).into_iter().map(|value| value as i64).collect();
        let wins: Vec<bool> = values.iter().map(|&value| value > 0).collect();
        assert!(matches_the_tables(&wins, &values, || Solver::default().strategy(&game, 100, true, &mut unlimited())));
    }
}

#[test]
fn a_huge_row_has_the_first_winning_moves_of_a_long_one_that_is_like_it() {
    // 10^100 is 4 modulo 12, which is the period of Kayles.
    let solver = Solver::default();
    let kayles = octal(&[0, 7, 7]);
    for (more, other) in [(0, 0), (3, 27), (7, 70), (8, 15)] {
        let moves = |pile: Natural| {
            let found = solver
                .position(&kayles, &[pile, other.into()], Ranking::default().with_most(25), &mut unlimited())
                .unwrap();
            let options = found
                .options
                .into_iter()
                .map(|option| (option.pile_index, option.r#move, option.leaves.len(), option.winner));
            (found.winner, options.collect::<Vec<_>>())
        };
        assert_eq!(moves(power_of_ten(100, more)), moves((12_004 + more).into()));
    }
}

#[test]
fn a_game_with_no_period_in_reach_says_how_far_it_got_and_then_gets_further() {
    let solver = Solver::default();
    let officers = octal(&[0, 6]);
    let ask = |solver: &Solver, work| {
        solver.nim_values(&officers, &Starts::row(20_000.into(), 50), &mut unlimited().with_work(work))
    };
    assert!(ask(&solver, 1_000_000).unwrap_err().to_string().contains("piles, and found no period"));
    assert!((10..500).contains(&(0..500).take_while(|_| ask(&solver, 1_000_000).is_err()).count()));
    assert_eq!(ask(&solver, 1_000_000), ask(&Solver::default(), u64::MAX));
}

#[test]
fn laskers_nim_has_a_winner_at_any_size_but_no_list_of_splits() {
    let solver = Solver::default();
    let lasker = Splitting::new(Splits::lasker(), Rule::Normal).unwrap();
    let piles = [power_of_ten(50, 3), power_of_ten(50, 5), 1.into()];
    assert_eq!(solver.winner(&lasker, &piles, &mut unlimited()), Ok(Player::Second));
    let refusal = solver.position(&lasker, &piles[..1], Ranking::default(), &mut unlimited());
    assert!(matches!(refusal, Err(Error::Stopped { reason: Reason::Time, is_fixed_limit: true, .. })), "{refusal:?}");
}

#[test]
fn what_has_no_meaning_or_no_method_is_refused() {
    for digits in [&[][..], &[0, 0], &[1, 7], &[0, 8]] {
        assert!(matches!(Splits::octal(digits), Err(Error::Invalid(_))), "{digits:?}");
    }
    assert!(Splitting::new(Splits::grundy(), Rule::LastStoneLoses).is_err());
    for rule in [Rule::Normal, Rule::Misere] {
        let found =
            Solver::default().strategy(&Splitting::new(Splits::grundy(), rule).unwrap(), 1, false, &mut unlimited());
        assert!(matches!(found, Err(Error::Unsupported(_))));
    }
}

#[test]
fn many_moves_are_charged_only_for_the_piles_that_are_reached() {
    let any_number =
        Splitting::new(Splits::neighbours(&set(&Vec::from_iter(1..=100_000))).unwrap(), Rule::Normal).unwrap();
    // Any number may be taken, and no split is worth more than its stones, so this is Nim.
    let found =
        Solver::default().nim_values(&any_number, &Starts::row(4100.into(), 1), &mut unlimited().with_memory(32 << 20));
    assert_eq!(found, Ok(vec![4100.into()]));
}

#[test]
fn winning_moves_are_counted_without_being_held() {
    let kayles = Splitting::new(Splits::octal(&[0, 7, 7]).unwrap(), Rule::Normal).unwrap();
    let piles = [1_000_000.into(), 6.into()];
    let solver = Solver::default();
    let only_count = Listing::default().with_most(0).with_count(true);
    let counted = solver.solution(&kayles, &piles, only_count, &mut unlimited().with_memory(200 << 10)).unwrap();
    let listed = solver.solution(&kayles, &piles, Listing::default(), &mut unlimited()).unwrap().winning_moves;
    assert!(listed.len() > 20_000, "only {} moves", listed.len());
    assert_eq!(counted.winning_move_count, Some((listed.len() as u64).into()));
}
