//! The solver beside its baselines, in one run. `cargo bench -- WORD` runs the sections whose names contain WORD.
//!
//! Each figure is the best of several runs on a new solver, and each answer is checked against the baseline's.

mod bandwidth;
mod baselines;
#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "these sections make their games from plain lists")]
mod common;

#[path = "../../tests/common/shorthand.rs"]
mod shorthand;

use std::hint::black_box;
use std::time::Instant;

use perfect_play::solver::{
    Backend, Budget, Family, Listing, MoveItem, MoveSet, Moves, Natural, Player, Rule, Solver, Starts, Subtraction,
};
use shorthand::normal;

/// A random shape is drawn with each of these seeds, and the times are added. Seed 3 is left out because one of its
/// sets has a period below n, which would flatter the solver.
const SEEDS: [u64; 4] = [1, 2, 4, 5];

struct Shape {
    name: &'static str,
    n: usize,
    sets: Vec<MoveSet>,
}

fn set(moves: impl IntoIterator<Item = u32>) -> MoveSet {
    MoveSet::new(moves).expect("positive moves")
}

/// `count` distinct moves: `given`, and others from 2 to `largest`.
fn random_set(seed: u64, count: usize, largest: u32, given: &[u32]) -> MoveSet {
    let drawn = fastrand::Rng::with_seed(seed).choose_multiple(2..=largest, count - given.len());
    set(drawn.into_iter().chain(given.iter().copied()))
}

fn endless() -> MoveSet {
    set(common::endless::ENDLESS)
}

fn squares(n: u32) -> MoveSet {
    set((1..=n.isqrt()).map(|k| k * k))
}

fn shapes() -> Vec<Shape> {
    let random = |count, largest, given| SEEDS.map(|seed| random_set(seed, count, largest, given)).to_vec();
    vec![
        Shape { name: "50 up to 10^4", n: 50_000_000, sets: random(50, 10_000, &[]) },
        Shape { name: "50 up to 10^4, with 1", n: 50_000_000, sets: random(50, 10_000, &[1]) },
        Shape { name: "100 up to 10^6", n: 50_000_000, sets: random(100, 1_000_000, &[]) },
        Shape { name: "26 endless", n: 50_000_000, sets: vec![endless()] },
        Shape { name: "1,000 up to 10^5", n: 10_000_000, sets: random(1000, 100_000, &[]) },
        Shape { name: "squares", n: 10_000_000, sets: vec![squares(10_000_000)] },
    ]
}

/// Sets whose time goes into the moves below 512, and whose words never repeat. No period is found below n.
fn shapes_with_short_moves() -> Vec<Shape> {
    let shape = |name, count| Shape {
        name,
        n: 20_000_000,
        sets: [1, 2].map(|seed| random_set(seed, count, 2000, &[])).to_vec(),
    };
    vec![shape("50 up to 2,000", 50), shape("100 up to 2,000", 100)]
}

/// The best time of `runs`, in milliseconds, and the result.
fn timed<T>(runs: usize, mut run: impl FnMut() -> T) -> (f64, T) {
    let times = (0..runs).map(|_| {
        let start = Instant::now();
        let result = black_box(run());
        (start.elapsed().as_secs_f64() * 1e3, result)
    });
    times.min_by(|a, b| a.0.total_cmp(&b.0)).expect("at least one run")
}

fn stones(moves: &MoveSet) -> Subtraction {
    common::listed(moves.as_slice().iter().map(|&k| k.into()))
}

fn first_wins(solver: &Solver, moves: &MoveSet, n: &Natural) -> bool {
    let solution = solver.pile_solution(&stones(moves), n, Listing::default(), &mut Budget::default());
    solution.expect("no limit on time").winner == Player::First
}

fn cold(backend: Backend, moves: &MoveSet, n: usize) -> (f64, bool) {
    timed(2, || first_wins(&Solver::default().with_backend(backend), moves, &(n as u64).into()))
}

fn outcomes(shapes: Vec<Shape>) {
    let backends = Backend::available();
    print!("{:<24}{:>12}{:>12}", "ms a set (speed-up)", "plain table", "forward");
    backends.iter().for_each(|backend| print!("{:>17}", backend.name()));
    println!("{:>16}", "best over plain");
    let mut ratios = vec![Vec::new(); backends.len()];
    for Shape { name, n, sets } in shapes {
        let mut plain = 0.0;
        let mut forward = 0.0;
        let mut ours = vec![0.0; backends.len()];
        for moves in &sets {
            let (time, expected) = timed(1, || baselines::plain_table(black_box(moves.as_slice()), n));
            plain += time;
            // Taking turns spreads a noisy neighbour over all the contestants.
            let mut best = vec![f64::MAX; 1 + backends.len()];
            for _ in 0..5 {
                let baseline = timed(1, || baselines::forward_sieve(black_box(moves.as_slice()), n));
                let runs = std::iter::once(baseline).chain(backends.iter().map(|&backend| cold(backend, moves, n)));
                for ((time, answer), best) in runs.zip(&mut best) {
                    assert_eq!(answer, expected, "{name}");
                    *best = best.min(time);
                }
            }
            forward += best[0];
            ours.iter_mut().zip(&best[1..]).for_each(|(total, time)| *total += time);
        }
        let count = sets.len() as f64;
        print!("{name:<24}{:>12.0}{:>12.1}", plain / count, forward / count);
        for (time, ratios) in ours.iter().zip(&mut ratios) {
            print!("{:>9.1} ({:>4.1}x)", time / count, forward / time);
            ratios.push(forward / time);
        }
        println!("{:>15.0}x", plain / ours[backends.len() - 1]);
    }
    print!("{:<48}", "geometric mean over the forward sieve");
    for ratios in ratios {
        print!("{:>15.1}x ", ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64));
    }
    println!();
}

fn nim_values() {
    println!("{:<36}{:>10}{:>12}{:>10}{:>10}", "ms", "n", "plain table", "solver", "speed-up");
    for (name, moves, n) in [
        ("50 up to 10^4", random_set(1, 50, 10_000, &[]), 5_000_000),
        ("squares", squares(1_000_000), 1_000_000),
        ("2,500 up to 5,000", random_set(1, 2500, 5000, &[]), 100_000),
        ("4,000 up to 5,000", random_set(1, 4000, 5000, &[]), 100_000),
        ("150 up to 250", random_set(1, 150, 250, &[]), 100_000),
        ("30,000 up to 60,000", random_set(1, 30_000, 60_000, &[]), 100_000),
        ("1 to 5,000 but every sixth", set((1..=5000).filter(|k| k % 6 != 0).chain([4998])), 100_000),
        ("1 to 20,000 but 15,000", set((1..=20_000).filter(|&k| k != 15_000)), 100_000),
        ("1 to 100,000", set(1..=100_000), 100_000),
    ] {
        let (plain, expected) = timed(2, || baselines::plain_nim_table(black_box(moves.as_slice()), n));
        let from = Natural::from(n as u64);
        let (ours, values) = timed(2, || {
            Solver::default().nim_values(
                &normal(stones(&moves).moves()),
                &Starts::row(from.clone(), 1),
                &mut Budget::default(),
            )
        });
        assert_eq!(values.map(|values| vec![values[0].to_u64().unwrap() as u32]), Ok(vec![expected]), "{name}");
        println!("{name:<36}{n:>10}{plain:>12.1}{ours:>10.1}{:>9.1}x", plain / ours);
    }
}

/// The largest page of a table, beside a plain table that works all of it out.
fn page_of_nim_values() {
    println!("{:<36}{:>12}{:>10}{:>10}", "ms for a million", "plain table", "solver", "speed-up");
    for (name, moves) in [("{1,3,4}", set([1, 3, 4])), ("26 endless", endless())] {
        let count = 1_000_000;
        let (plain, last) = timed(10, || baselines::plain_nim_table(black_box(moves.as_slice()), count - 1));
        let (ours, page) = timed(10, || {
            Solver::default().nim_values(
                &normal(stones(&moves).moves()),
                &Starts::row(0.into(), count),
                &mut Budget::default(),
            )
        });
        assert_eq!(
            page.expect("no limit on time").last().map(|value| value.to_u64().unwrap() as u32).as_ref(),
            Some(&last),
            "{name}"
        );
        println!("{name:<36}{plain:>12.1}{ours:>10.1}{:>9.1}x", plain / ours);
    }
}

fn growth() {
    println!("{:<24}{:>10}{:>10}{:>10}{:>8}", "ms", "n", "at n", "at 10 n", "ratio");
    for Shape { name, n, sets } in shapes() {
        let larger = if name == "squares" { squares(10 * n as u32) } else { sets[0].clone() };
        let small = cold(Backend::best(), &sets[0], n).0;
        let large = cold(Backend::best(), &larger, 10 * n).0;
        println!("{name:<24}{n:>10}{small:>10.1}{large:>10.1}{:>8.1}", large / small);
    }
}

fn cache() {
    println!("{:<44}{:>10}{:>14}{:>10}", "ms", "first", "worst of 100", "speed-up");
    let huge = |last: u64| format!("1{last:0>1000}").parse::<Natural>().expect("digits");
    let scattered: Vec<_> = (0..=100).map(|question| huge(question * 987_654_321)).collect();
    let downward: Vec<_> = (0..=100).map(|turn| (1_000_000_000 - 9864 * turn).into()).collect();
    for (name, moves, piles) in [
        ("{13,24,42,53,66}, piles above 10^1000", set([13, 24, 42, 53, 66]), &scattered),
        ("26 endless, played down from 10^9", endless(), &downward),
    ] {
        let solver = Solver::default();
        let times: Vec<f64> = piles.iter().map(|n| timed(1, || first_wins(&solver, &moves, n)).0).collect();
        let later = times[1..].iter().copied().fold(0.0, f64::max);
        println!("{name:<44}{:>10.1}{later:>14.3}{:>9.0}x", times[0], times[0] / later);
    }
}

/// The bytes that the sieve must read, a bit for each move at each position, beside a loop that only reads.
fn bandwidth() {
    let moves = random_set(1, 100, 1_000_000, &[]);
    let n = 50_000_000;
    let window = vec![1; 1_000_000 / 8];
    let mut rng = fastrand::Rng::with_seed(1);
    let offsets = Vec::from_iter((0..1000).map(|_| rng.usize(..window.len() - bandwidth::RUN)));
    let mut bare = f64::MAX;
    let mut ours = f64::MAX;
    for _ in 0..10 {
        bare = bare.min(timed(2, || (0..2000).for_each(|_| bandwidth::read(black_box(&window), &offsets))).0);
        ours = ours.min(cold(Backend::best(), &moves, n).0);
    }
    let bare = (2000 * offsets.len() * bandwidth::RUN) as f64 / bare / 1e6;
    let ours = moves.as_slice().iter().map(|&k| (n - k as usize) as f64 / 8.0).sum::<f64>() / ours / 1e6;
    println!("100 up to 10^6: bare loop {bare:.0} GB/s, sieve {ours:.0} GB/s, share {:.0}%", 100.0 * ours / bare);
}

/// Counts the losing piles of the squares, as far as the largest published count.
fn far_squares() {
    println!("{:<8}{:>14}{:>10}", "below", "losing piles", "ms");
    let squares = Moves::new([MoveItem::Family(Family::Squares)]).expect("a family");
    let game = Subtraction::new(squares, Rule::Normal);
    for exponent in [26, 28, 30] {
        let last = Natural::from((1u64 << exponent) - 1);
        let mut budget = Budget::default().with_memory(256 << 20);
        let (time, losing) = timed(1, || {
            Solver::default().losing_piles(&game, &Starts::between(0.into(), last.clone()).unwrap(), 0, &mut budget)
        });
        let count = losing.expect("it fits the memory").count;
        assert!(exponent != 30 || count == 1_816_355.into(), "{count} is not the published count");
        println!("2^{exponent:<6}{:>14}{time:>10.0}", count.to_string());
    }
}

fn main() {
    let sections: [(&str, fn()); 8] = [
        ("outcomes", || outcomes(shapes())),
        ("short-moves", || outcomes(shapes_with_short_moves())),
        ("page", page_of_nim_values),
        ("nim-values", nim_values),
        ("growth", growth),
        ("squares", far_squares),
        ("cache", cache),
        ("bandwidth", bandwidth),
    ];
    for (name, section) in sections {
        if common::is_wanted(name) {
            println!("\n== {name}");
            section();
        }
    }
}
