//! How many random games the solver answers at a huge size within the service's default limits, and how quickly.
//! Also what a family costs beside the same moves listed.

mod common;

#[path = "../tests/common/shorthand.rs"]
mod shorthand;

use std::time::{Duration, Instant};

use common::endless::ENDLESS;
use common::{game, is_wanted, listed, power_of_ten};
use fastrand::Rng;
use perfect_play::solver::RaceMove::{self, Add, Divide, Multiply, Subtract};
use perfect_play::solver::{
    Budget, Columns, Error, Family, Listing, MoveItem, Natural, Race, Ranking, Rule, Solver, Starts, Subtraction,
};
use shorthand::best_play;

/// The milliseconds that `ask` takes on a new solver, if it is answered.
fn timed<T>(ask: impl FnOnce(&Solver, &mut Budget) -> Result<T, Error>) -> Option<f64> {
    let solver = Solver::default();
    let mut budget = Budget::default().with_time(Duration::from_secs(5));
    let start = Instant::now();
    ask(&solver, &mut budget).ok().map(|_| start.elapsed().as_secs_f64() * 1e3)
}

fn share(name: &str, count: usize, mut one: impl FnMut(&mut Rng) -> Option<f64>) {
    if !is_wanted(&format!("reach: {name}")) {
        return;
    }
    let mut rng = Rng::with_seed(1087);
    let mut times: Vec<f64> = (0..count).filter_map(|_| one(&mut rng)).collect();
    times.sort_by(f64::total_cmp);
    let at =
        |part: f64| times.get((part * (count - 1) as f64) as usize).map_or("-".into(), |time| format!("{time:.3}"));
    let answered = times.len();
    let total = times.iter().sum::<f64>();
    println!("{name:<62}{answered:>6} of {count:<6}{:>10}{:>10}{:>10}{total:>10.1}", at(0.5), at(0.9), at(1.0));
}

fn huge_moves() {
    let solve = |moves: Vec<u64>, n| timed(|s, b| s.pile_solution(&listed(moves), &n, Listing::default(), b));
    share("{1, 2, k}, with k and n up to 10^9", 100, |rng| {
        solve(vec![1, 2, rng.u64(3..=1_000_000_000)], rng.u64(..=1_000_000_000).into())
    });
    share("up to 3 moves below 30 and one near 10^12, at 10^100", 200, |rng| {
        let small: Vec<u64> = (0..rng.usize(1..=3)).map(|_| rng.u64(1..30)).collect();
        solve([small, vec![1_000_000_000_000 + rng.u64(..1_000_000)]].concat(), power_of_ten(100))
    });
    for count in [2, 3] {
        share(&format!("{count} moves from 10^9 to 10^12, at 10^100"), 200, |rng| {
            solve((0..count).map(|_| rng.u64(1_000_000_000..1_000_000_000_000)).collect(), power_of_ten(100))
        });
    }
}

fn distances() {
    let analyse = |game: &Subtraction, n| timed(|s, b| s.pile_position(game, &n, best_play(100, 20), b));
    share("up to 5 moves below 30, any rule, analysed at 10^9999", 1000, |rng| {
        let moves = listed((0..rng.usize(1..=5)).map(|_| rng.u64(1..30))).moves().clone();
        let rule = [Rule::Normal, Rule::Misere, Rule::LastStoneLoses][rng.usize(..3)];
        analyse(&Subtraction::new(moves, rule), power_of_ten(9999))
    });
    for largest in [100, 10_000] {
        share(&format!("50 moves up to {largest}, analysed at 10,000"), 200, |rng| {
            analyse(&listed(rng.choose_multiple(1..=largest, 50)), 10_000.into())
        });
    }
    share("{13, 24, 42, 53, 66}, analysed at 10^9999", 3, |_| {
        analyse(&listed([13, 24, 42, 53, 66]), power_of_ten(9999))
    });
}

fn families() {
    let winner = |game: &Subtraction, exponent| timed(|s, b| s.pile_winner(game, &power_of_ten(exponent), b));
    for (family, exponent) in [(Family::Squares, 7), (Family::Primes, 6)] {
        let named = game([MoveItem::Family(family)]);
        let runs = named.moves().legal(&power_of_ten(exponent), usize::MAX, &mut Budget::default()).expect("few moves");
        let word = |number: &perfect_play::solver::Natural| number.to_u64().expect("a small move");
        let written = game(runs.ranges.iter().map(|run| MoveItem::Range(word(run.start()), word(run.end()))));
        share(&format!("{family:?} at 10^{exponent}, by name"), 9, |_| winner(&named, exponent));
        share(&format!("{family:?} at 10^{exponent}, listed"), 9, |_| winner(&written, exponent));
    }
    let endless = listed(ENDLESS.map(u64::from));
    share("the 26 moves at 10^8: who wins", 9, |_| winner(&endless, 8));
    share("the 26 moves at 10^8: how many piles lose", 9, |_| {
        timed(|s, b| s.losing_piles(&endless, &Starts::between(0.into(), power_of_ten(8)).unwrap(), 0, b))
    });
}

fn strategies_and_positions() {
    share("a strategy for up to 5 moves below 30, with nim-values", 1000, |rng| {
        let game = listed((0..rng.usize(1..=5)).map(|_| rng.u64(1..30)));
        timed(|s, b| s.strategy(&game, 100, true, b))
    });
    share("a strategy for 50 moves up to 100", 200, |rng| {
        let game = listed(rng.choose_multiple(1..=100, 50));
        timed(|s, b| s.strategy(&game, 100, false, b))
    });
    let nim = game([MoveItem::From(1)]);
    let ranking = Ranking::default().with_distances(true);
    for piles in [&[1, 3, 5, 7][..], &[25; 5]] {
        let sizes: Vec<Natural> = piles.iter().map(|&pile| pile.into()).collect();
        share(&format!("distances of Nim on {piles:?}"), 9, |_| timed(|s, b| s.position(&nim, &sizes, ranking, b)));
    }
}

fn races() {
    let race = |target: Natural, moves: &[RaceMove]| {
        Race::new(target, moves.iter().copied(), Rule::Normal).expect("a valid race")
    };
    let add_or_double = [Add(1), Multiply(2)];
    let one = Natural::from(1);
    let position = |name: &str, race: Race, piles: &[Natural], has_distances| {
        share(name, 9, |_| timed(|s, b| s.position(&race, piles, Ranking::default().with_distances(has_distances), b)));
    };
    share("+1,*2 to 300: a table of two piles, with distances", 99, |_| {
        let starts = Starts::row(0.into(), 300).with_other_piles(vec![1.into()]);
        timed(|s, b| s.table(&race(300.into(), &add_or_double), &starts, Columns::default().with_distances(true), b))
    });
    position("+1,*2 to 2,000, from two piles of 1", race(2000.into(), &add_or_double), &[1.into(), 1.into()], true);
    position(
        "+1,+3,*2 to 10^7, with distances",
        race(power_of_ten(7), &[Add(1), Add(3), Multiply(2)]),
        &[1.into()],
        true,
    );
    position(
        "-1,-3,/2 from 10^7, with distances",
        race(0.into(), &[Subtract(1), Subtract(3), Divide(2)]),
        &[power_of_ten(7)],
        true,
    );
    position("+1,*2 to 10^9999", race(power_of_ten(9999), &add_or_double), &[1.into()], false);
    share("up to 3 additions below 8, 2 multipliers below 6, to 10^100", 1000, |rng| {
        let additions = rng.usize(1..=3);
        let multipliers = rng.usize(1..=2);
        let moves = (0..additions + multipliers)
            .map(|index| if index < additions { Add(rng.u32(1..8)) } else { Multiply(rng.u32(2..6)) });
        let race = race(power_of_ten(100), &moves.collect::<Vec<_>>());
        timed(|s, b| s.position(&race, std::slice::from_ref(&one), Ranking::default(), b))
    });
}

fn main() {
    println!("{:<62}{:<16}{:>10}{:>10}{:>10}{:>10}", "ms", "  answered", "median", "9 in 10", "slowest", "in all");
    huge_moves();
    distances();
    families();
    strategies_and_positions();
    races();
}
