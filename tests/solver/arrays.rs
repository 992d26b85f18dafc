//! The searches that lay positions out in arrays, at sizes that reach each of their ways, against plain tables.

use perfect_play::solver::RaceMove::{Add, Divide, Multiply, Subtract};
use perfect_play::solver::{
    Budget, Columns, Custom, Family, MoveItem, Natural, Outcome, Player, Race, Ranking, Rule, Solver, Starts, Table,
};

use crate::oracle::{self, Ending};
use crate::{RULES, naturals, singles, subtraction, unlimited, work_of};

fn endings_in(table: &Table) -> Vec<Ending> {
    let distances = table.distances.iter().flatten().map(|distance| distance.to_u64().unwrap());
    table.outcomes.iter().map(|&outcome| outcome == Outcome::Win).zip(distances).collect()
}

/// Asks with a little work at a time at first, so that the search is stopped and resumed.
fn after_stops<T>(work: u64, ask: impl Fn(&mut Budget) -> Result<T, perfect_play::solver::Error>) -> T {
    for _ in 0..20 {
        drop(ask(&mut unlimited().with_work(work)));
    }
    ask(&mut unlimited()).unwrap()
}

type OptionsOf = fn(i64, i64) -> Vec<(i64, i64)>;

/// Moves that lower `a`, or keep it and lower `b`, and the same in Rust. Some results are negative, or the pile itself.
const WRITTEN: [(&str, OptionsOf); 7] = [
    // In these two, a move keeps `b` small, though a start need not. In the second, the guess that it does is wrong.
    ("(a-k,k % 5) for k in 1..a if k % 5 != b", |a, b| {
        (1..=a).filter(|k| k % 5 != b).map(|k| (a - k, k % 5)).collect()
    }),
    ("(a-k,3-(k % 9-8)) for k in 1..a if k != b", |a, b| {
        (1..=a).filter(|&k| k != b).map(|k| (a - k, 11 - k % 9)).collect()
    }),
    ("(a-k,b-l) for k in 1..a for l in 1..b if abs(k-l) < 2 and k*l != 6", |a, b| {
        let takes = (1..=a).flat_map(|k| (k - 1..=k + 1).map(move |l| (k, l)));
        takes.filter(|&(k, l)| l >= 1 && k * l != 6).map(|(k, l)| (a - k, b - l)).collect()
    }),
    (
        "(a,b-k) for k in 0..b if k == 0 or b % k == 0; (a-k,b) for k in 1..a if k*k % 7 > 1 or k > b and k < 50",
        |a, b| {
            let on_b = (1..=b).filter(|k| b % k == 0).map(|k| (a, b - k));
            on_b.chain((1..=a).filter(|&k| k * k % 7 > 1 || (k > b && k < 50)).map(|k| (a - k, b))).collect()
        },
    ),
    ("(a-k,(b-k) // 3 + 2 - k % 4) for k in 1..a if b >= 2; (a,b-k*k) for k in 0..70", |a, b| {
        let both = (1..=a).filter(|_| b >= 2).map(|k| (a - k, (b - k).div_euclid(3) + 2 - k % 4));
        both.chain((0..=70).map(|k| (a, b - k * k))).collect()
    }),
    ("(k,(b-k) % 11) for k in 0..a-1 if not k in 5..9 if (k & b) != 2", |a, b| {
        (0..a).filter(|k| !(5..=9).contains(k) && k & b != 2).map(|k| (k, (b - k).rem_euclid(11))).collect()
    }),
    ("(a,k) for k in 0..b if (k xor a) <= (k | 9); (min(k,b),max(b-k,0)) for k in 0..a-1", |a, b| {
        let on_b = (0..=b).filter(|k| k ^ a <= k | 9).map(|k| (a, k));
        on_b.chain((0..a).map(|k| (k.min(b), (b - k).max(0)))).collect()
    }),
];

#[test]
fn loops_with_conditions_have_the_values_of_a_plain_table() {
    const SIDE: i64 = 75;
    for (moves, options_of) in WRITTEN {
        for rule in [Rule::Normal, Rule::Misere] {
            let mut endings: Vec<Ending> = Vec::new();
            let mut nim_values: Vec<u64> = Vec::new();
            let mut quickest_losses = Vec::new();
            for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE).map(move |b| (a, b))) {
                let legal = options_of(a, b).into_iter().filter(|&(x, y)| x >= 0 && y >= 0 && (x, y) != (a, b));
                let places: Vec<usize> = legal.map(|(x, y)| (x * SIDE + y) as usize).collect();
                let options = places.iter().map(|&place| endings[place]);
                quickest_losses.push(options.clone().filter(|ending| ending.0).map(|ending| ending.1 + 1).min());
                let ending = oracle::best_ending(options).unwrap_or((rule == Rule::Misere, 0));
                endings.push(ending);
                nim_values.push((0..).find(|&value| places.iter().all(|&place| nim_values[place] != value)).unwrap());
            }

            let game = Custom::new("a, b", moves, "").unwrap().with_rule(rule).unwrap();
            let solver = Solver::default();
            // From the far corner the search goes depth first, and meets piles that it does not know yet.
            let corner = game.pile(&[SIDE as u64 - 1; 2], &mut unlimited()).unwrap();
            let ranking = Ranking::default().with_distances(true).with_nim_values(true);
            let position = after_stops(100_000, |budget| solver.pile_position(&game, &corner, ranking, budget));
            assert_eq!(position.nim_sum, nim_values.last().map(|&value| value.into()), "{moves}");

            let starts = game.starts(&[0, 0], &[SIDE as u64 - 1; 2]).unwrap();
            let columns = Columns::default().with_distances(true).with_quickest_losses(true).with_nim_values(true);
            let table = solver.table(&game, &starts, columns, &mut unlimited()).unwrap();
            assert!(endings_in(&table) == endings, "{moves}");
            assert!(table.nim_values == Some(naturals(nim_values)), "{moves}");
            let quickest_losses = quickest_losses.into_iter().map(|distance| distance.map(Natural::from)).collect();
            assert!(table.quickest_losses == Some(quickest_losses), "{moves}");
        }
    }
}

#[test]
fn many_moves_of_stones_have_the_distances_of_a_plain_table() {
    let squares: Vec<u32> = (1..400).map(|k| k * k).collect();
    let mut scattered = fastrand::Rng::with_seed(3).choose_multiple(1..5000u32, 400);
    scattered.sort_unstable();
    let least_factor = |k: u32| (2..=k.isqrt()).find(|&factor| k.is_multiple_of(factor)).unwrap_or(k);
    let primes: Vec<u32> = (2..20_000).filter(|&k| least_factor(k) == k).collect();
    let is_prime_power = |&k: &u32| least_factor(k).pow(k.ilog(least_factor(k))) == k;
    let prime_powers: Vec<u32> = (2..20_000).filter(is_prime_power).collect();
    let family = MoveItem::Family;
    let one = MoveItem::Range(1, 1);
    let games = [
        (vec![family(Family::Squares)], squares.clone(), 80_000),
        (
            vec![family(Family::Squares), MoveItem::Range(700, 740)],
            [squares, Vec::from_iter(700..=740)].concat(),
            40_000,
        ),
        (singles(&scattered), scattered, 50_000),
        (vec![family(Family::Primes)], primes.clone(), 20_000),
        (vec![one, family(Family::Primes)], [vec![1], primes].concat(), 20_000),
        (vec![one, family(Family::PrimePowers)], [vec![1], prime_powers].concat(), 20_000),
    ];
    for (items, moves, count) in games {
        for rule in RULES {
            let game = subtraction(&items, rule);
            let solver = Solver::default();
            let columns = Columns::default().with_distances(true);
            let table =
                |count, budget: &mut Budget| solver.table(&game, &Starts::row(0.into(), count), columns, budget);
            // The second table takes in more moves.
            table(count / 2, &mut unlimited()).unwrap();
            let found = after_stops(400_000, |budget| table(count, budget));
            assert!(endings_in(&found) == oracle::endings_table(&moves, rule, count), "{:?} {rule:?}", items[0]);
        }
    }
}

fn distance(solver: &Solver, race: &Race, piles: [u64; 2], budget: &mut Budget) -> u64 {
    let position = solver.position(race, &naturals(piles), Ranking::default().with_distances(true), budget);
    position.unwrap().distance.unwrap().to_u64().unwrap()
}

#[test]
fn a_race_of_two_piles_has_the_endings_of_a_square_table() {
    const TARGET: usize = 500;
    let mut endings = vec![vec![(false, 0); 2 * TARGET]; 2 * TARGET];
    for a in (1..TARGET).rev() {
        for b in (1..TARGET - a).rev() {
            let options = [(a + 1, b), (a, b + 1), (2 * a, b), (a, 2 * b)].map(|(a, b)| endings[a][b]);
            endings[a][b] = oracle::best_ending(options.into_iter()).unwrap();
        }
    }
    let race = Race::new((TARGET as u64).into(), [Add(1), Multiply(2)], Rule::Normal).unwrap();
    let solver = Solver::default();
    // Each question adds rows to those before it, or makes them longer.
    for [a, b] in [[200, 200], [150, 40], [3, 300], [20, 21], [1, 1], [77, 5]] {
        let winner = after_stops(20_000, |budget| solver.winner(&race, &naturals([a, b]), budget));
        let (wins, moves) = endings[a as usize][b as usize];
        assert_eq!(winner == Player::First, wins, "{a}, {b}");
        assert_eq!(distance(&solver, &race, [a, b], &mut unlimited()), moves, "{a}, {b}");
    }
}

#[test]
fn a_race_has_room_for_long_distances_and_for_many_positions() {
    // These are on each side of the longest distance that fits 16 bits.
    let by_ones = Race::new(0.into(), [Subtract(1)], Rule::Normal).unwrap();
    for pile in [32_760, 32_763, 32_764, 32_765, 70_000] {
        assert_eq!(distance(&Solver::default(), &by_ones, [3, pile], &mut unlimited()), pile + 3);
    }
    // Two million positions take two bytes each.
    let halving = Race::new(0.into(), [Subtract(1), Divide(2)], Rule::Normal).unwrap();
    let small = &mut unlimited().with_memory(6 << 20);
    assert!(distance(&Solver::default(), &halving, [1400, 1400], small).is_multiple_of(2));
}

#[test]
fn a_small_table_costs_no_more_after_a_large_search() {
    let game: Custom = "n-1, n-isqrt(n)".parse().unwrap();
    let columns = Columns::default().with_distances(true).with_nim_values(true);
    let work = |solver: &Solver, to| {
        work_of(|budget| solver.table(&game, &game.starts(&[0], &[to]).unwrap(), columns, budget))
    };
    let used = Solver::default();
    work(&used, 200_000);
    assert!(work(&used, 50) <= work(&Solver::default(), 50));

    // This large search has only even piles, so the small table is not in it.
    let game: Custom = "n-2, n-2*isqrt(n)".parse().unwrap();
    let distances = Ranking::default().with_distances(true);
    let work = |solver: &Solver, pile| {
        work_of(|budget| solver.pile_position(&game, &game.pile(&[pile], budget).unwrap(), distances, budget))
    };
    work(&used, 400_000);
    assert!(work(&used, 51) <= work(&Solver::default(), 51) + 100);
}

#[test]
fn a_pile_with_small_names_takes_a_few_bytes() {
    let game = Custom::new("n, last=0, earlier=0", "(n-k, k, last) for k in 1..3 if k != last", "").unwrap();
    let mut endings = vec![[(false, 0); 4]];
    for n in 1..=50_000 {
        let options = |last| (1..=3.min(n)).filter(move |&k| k != last);
        let ending = |last| oracle::best_ending(options(last).map(|k| endings[n - k][k])).unwrap_or((false, 0));
        endings.push([0, 1, 2, 3].map(ending));
    }
    // The starts lead to 300,000 piles, which would take 9 MB in a hash table.
    let small = &mut unlimited().with_memory(8 << 20);
    let starts = game.starts(&[0], &[50_000]).unwrap();
    let table = Solver::default().table(&game, &starts, Columns::default().with_distances(true), small).unwrap();
    assert!(endings_in(&table).into_iter().eq(endings.iter().map(|by_last| by_last[0])));
}

#[test]
fn a_row_pays_for_the_moves_that_its_highest_pile_does_not_have() {
    // No multiplier is legal on the pile 0.
    let race = Race::new(1000.into(), (2..1002).map(Multiply), Rule::Normal).unwrap();
    let work = work_of(|budget| Solver::default().outcomes(&race, &Starts::row(0.into(), 2), budget));
    assert!(work > 1000 * 1000, "{work}");
}
