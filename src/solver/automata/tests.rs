//! The automata against plain arithmetic, in every kind of numeration.

use fastrand::Rng;

use super::{Automaton, Interval, Layers, Numeration, Order, PlaceValues, Tracks};
use crate::solver::Budget;

fn numerations() -> impl Iterator<Item = Numeration> {
    let bases = [2, 3, 5, 12].map(|p| Numeration { p, q: 0 });
    bases.into_iter().chain((1..=6).flat_map(|p| (1..=p).map(move |q| Numeration { p, q })))
}

fn contains(set: &Automaton, numbers: &[u64]) -> bool {
    set.label_of(&mut numbers.to_vec(), &PlaceValues::new(set.alphabet.numeration)) != 0
}

fn linear(numeration: Numeration, coefficients: &[i128], interval: Interval) -> Automaton {
    Automaton::linear(numeration, &Vec::from_iter((0..).zip(coefficients.to_vec())), interval, &mut Budget::default())
        .unwrap()
}

#[test]
fn a_linear_constraint_holds_where_arithmetic_says_so() {
    let mut rng = Rng::with_seed(1);
    for numeration in numerations() {
        for round in 0..6 {
            let [a, b] = [rng.i128(-4..=4), rng.i128(-4..=4)];
            let low = if round == 0 { rng.i128(-(1 << 40)..1 << 40) } else { rng.i128(-9..=9) };
            let intervals =
                [Interval::at_least(low), Interval::at_most(low), Interval::between(low, low + rng.i128(0..3))];
            let interval = intervals[round % 3];
            let coefficients = if round == 0 { vec![a, -1] } else { vec![a, b, -1] };
            let set = linear(numeration, &coefficients, interval);
            for _ in 0..300 {
                // The last number brings the sum near the bound.
                let largest = 1 << rng.u32(1..60);
                let mut numbers: Vec<u64> = coefficients[1..].iter().map(|_| rng.u64(..largest)).collect();
                let sum =
                    |numbers: &[u64]| numbers.iter().zip(&coefficients).map(|(&x, c)| c * i128::from(x)).sum::<i128>();
                numbers.push((sum(&numbers) - low + rng.i128(-3..=3)).max(0) as u64);
                let about = format!("{coefficients:?} in {interval:?} at {numbers:?} in {numeration:?}");
                assert_eq!(contains(&set, &numbers), interval.contains(sum(&numbers)), "{about}");
            }
        }
    }
}

#[test]
fn a_hidden_number_may_be_shorter_or_longer_than_the_others() {
    let budget = &mut Budget::default();
    for numeration in numerations() {
        let hidden = Tracks::from_iter([1]);
        let multiples = linear(numeration, &[1, -7], Interval::exactly(0)).hide(hidden, budget).unwrap();
        let others = multiples.relabel(|label| 1 - label, budget).unwrap();
        for number in (0..200).chain(u64::MAX - 200..u64::MAX) {
            assert_eq!(
                [contains(&multiples, &[number]), contains(&others, &[number])],
                [number % 7 == 0, number % 7 != 0]
            );
        }
        let has_a_far_multiple = linear(numeration, &[9, -1], Interval::exactly(-150)).hide(hidden, budget).unwrap();
        assert_eq!(has_a_far_multiple, multiples.or(&others, budget).unwrap(), "{numeration:?}");
        assert!(multiples.and(&others, budget).unwrap().is_empty());
    }
}

#[test]
fn a_box_is_counted_and_listed_as_two_loops_would() {
    let mut rng = Rng::with_seed(2);
    let budget = &mut Budget::default();
    for numeration in numerations() {
        let set = linear(numeration, &[2, -3], Interval::between(-4, 7));
        let offset = rng.u128(..1 << 50) * u128::from(rng.bool());
        let sides = [3, 2].map(|scale| scale * offset + rng.u128(..20)..=scale * offset + rng.u128(20..60));
        let pairs = sides[0].clone().flat_map(|x| sides[1].clone().map(move |y| vec![x, y]));
        let mut expected: Vec<_> =
            pairs.filter(|pair| (-4..=7).contains(&(2 * pair[0] as i128 - 3 * pair[1] as i128))).collect();
        let layers = Layers::new(&set, &sides, budget).unwrap();
        assert_eq!(layers.count(budget), Ok(expected.len().into()));
        assert_eq!(layers.list(Order::Rising, usize::MAX, budget).unwrap(), expected);
        expected.reverse();
        expected.truncate(5);
        assert_eq!(layers.list(Order::Falling, 5, budget).unwrap(), expected);
    }
}
