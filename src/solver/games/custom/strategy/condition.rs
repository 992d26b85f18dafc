//! Looks for a short condition that holds on exactly the losing starts of a sample. The caller must prove it.
//!
//! A condition is some *alternatives* joined by `or`, each of some *tests* joined by `and`. An alternative is grown
//! around a losing start that no earlier one covers. It takes the test that best parts losing starts from winning ones,
//! again and again, until no winning start passes (as in Quinlan's FOIL). Each test is then made as wide as it can be.

use crate::solver::games::custom::proof::period_in;
use crate::solver::{Budget, Reason, cost};

/// The most characters in a condition.
const LONGEST_CONDITION: usize = 200;
const MOST_TESTS_IN_AN_ALTERNATIVE: usize = 4;
/// With one name, an alternative of several tests that only so many starts pass is replaced by a list of those.
const MOST_LISTED_INSTEAD: usize = 6;
/// Every modulus up to this is tried, beside those that the sample's periods suggest.
const LARGEST_USUAL_MODULUS: i64 = 32;

/// What a test looks at. The numbers are the indexes of names.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Name(usize),
    Difference(usize, usize),
    Sum(usize, usize),
}

#[derive(Clone, PartialEq)]
pub enum Test {
    Remainders { modulus: i64, remainders: Vec<i64> },
    Among(Vec<i64>),
    AtLeast(i64),
    AtMost(i64),
}

pub type Alternative = Vec<(Subject, Test)>;

impl Subject {
    fn value(self, start: &[i64]) -> i64 {
        match self {
            Self::Name(a) => start[a],
            Self::Difference(a, b) => start[a] - start[b],
            Self::Sum(a, b) => start[a] + start[b],
        }
    }

    pub fn spelled(self, names: &[String]) -> String {
        match self {
            Self::Name(a) => names[a].clone(),
            Self::Difference(a, b) => format!("{}-{}", names[a], names[b]),
            Self::Sum(a, b) => format!("{}+{}", names[a], names[b]),
        }
    }
}

impl Test {
    fn passes(&self, value: i64) -> bool {
        match self {
            Self::Remainders { modulus, remainders } => remainders.binary_search(&value.rem_euclid(*modulus)).is_ok(),
            Self::Among(values) => values.binary_search(&value).is_ok(),
            Self::AtLeast(least) => value >= *least,
            Self::AtMost(most) => value <= *most,
        }
    }
}

fn passes(alternative: &[(Subject, Test)], start: &[i64]) -> bool {
    alternative.iter().all(|(subject, test)| test.passes(subject.value(start)))
}

pub fn holds(alternatives: &[Alternative], start: &[i64]) -> bool {
    alternatives.iter().any(|alternative| passes(alternative, start))
}

/// The condition, in a spelling that means the same in the rules and in Python.
pub fn spelled(alternatives: &[Alternative], names: &[String]) -> String {
    let is_among = |values: &[i64]| match values {
        [only] => format!("== {only}"),
        _ => format!("in [{}]", values.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
    };
    let spell_test = |(subject, test): &(Subject, Test)| {
        let text = subject.spelled(names);
        match (test, subject) {
            (Test::Remainders { modulus, remainders }, Subject::Name(_)) => {
                format!("{text}%{modulus} {}", is_among(remainders))
            }
            (Test::Remainders { modulus, remainders }, _) => format!("({text})%{modulus} {}", is_among(remainders)),
            (Test::Among(values), &Subject::Difference(a, b)) if values == &[0] => {
                format!("{} == {}", names[a], names[b])
            }
            (Test::Among(values), _) => format!("{text} {}", is_among(values)),
            (Test::AtLeast(least), _) => format!("{text} >= {least}"),
            (Test::AtMost(most), _) => format!("{text} <= {most}"),
        }
    };
    let spell_alternative = |alternative: &Alternative| match &alternative[..] {
        [] => format!("{} >= 0", names[0]),
        [test] => spell_test(test),
        tests if alternatives.len() == 1 => tests.iter().map(spell_test).collect::<Vec<_>>().join(" and "),
        tests => format!("({})", tests.iter().map(spell_test).collect::<Vec<_>>().join(" and ")),
    };
    if alternatives.is_empty() {
        format!("{} < 0", names[0])
    } else {
        alternatives.iter().map(spell_alternative).collect::<Vec<_>>().join(" or ")
    }
}

struct Finder<'a> {
    side: i64,
    subjects: Vec<Subject>,
    moduli: Vec<i64>,
    winning: Vec<&'a [i64]>,
    budget: &'a mut Budget,
}

/// A condition for the starts whose numbers are all below `side`. `loses` says whether such a start does.
pub fn find(
    names: &[String],
    side: usize,
    loses: impl Fn(&[i64]) -> bool,
    budget: &mut Budget,
) -> Result<Option<Vec<Alternative>>, Reason> {
    let size = names.len();
    let cells = side.pow(size as u32);
    budget.spend(cost::LOOKUP * (cells * size) as u64)?;
    budget.hold(cells * (size * size_of::<i64>() + 4 * size_of::<&[i64]>()))?;
    let number_at = |cell: usize, name: usize| (cell / side.pow((size - 1 - name) as u32) % side) as i64;
    let numbers: Vec<i64> = (0..cells * size).map(|index| number_at(index / size, index % size)).collect();
    let (losing, winning): (Vec<&[i64]>, Vec<&[i64]>) = numbers.chunks(size).partition(|start| loses(start));

    let mut subjects: Vec<Subject> = (0..size).map(Subject::Name).collect();
    for (a, b) in (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b))) {
        subjects.extend([Subject::Difference(a, b), Subject::Sum(a, b)]);
    }
    let mut moduli: Vec<i64> = (2..=LARGEST_USUAL_MODULUS.min(side as i64 / 4).max(2)).collect();
    for name in 0..size {
        let on_axis =
            |number: i64| loses(&Vec::from_iter((0..size).map(|other| if other == name { number } else { 0 })));
        let axis: Vec<u64> = (0..side as i64).map(|number| on_axis(number).into()).collect();
        let period = period_in(&axis, budget)?.map_or(1, |repeat| repeat.period as i64);
        moduli.extend((LARGEST_USUAL_MODULUS + 1..=period).filter(|modulus| period % modulus == 0));
    }
    let mut finder = Finder { side: side as i64, subjects, moduli, winning, budget };

    let mut alternatives: Vec<Alternative> = Vec::new();
    let mut uncovered = losing.clone();
    // The largest start shows the general rule, so the exceptions come last.
    while let Some(&seed) = uncovered.last() {
        let Some(alternative) = finder.alternative_around(seed, &uncovered)? else { return Ok(None) };
        uncovered.retain(|start| !passes(&alternative, start));
        alternatives.push(alternative);
        if spelled(&alternatives, names).chars().count() > LONGEST_CONDITION {
            return Ok(None);
        }
    }
    for index in (0..alternatives.len()).rev() {
        budget.spend(cost::DIVISION * (losing.len() * alternatives.len()) as u64)?;
        let alternative = alternatives.remove(index);
        if !losing.iter().all(|start| holds(&alternatives, start)) {
            alternatives.insert(index, alternative);
        }
    }
    Ok(Some(alternatives))
}

impl Finder<'_> {
    /// Only numbers up to this, whatever their sign, are compared with. A larger one could just fit the sample's edge.
    fn largest_constant(&self) -> i64 {
        self.side / 2
    }

    fn alternative_around(&mut self, seed: &[i64], uncovered: &[&[i64]]) -> Result<Option<Alternative>, Reason> {
        let mut alternative = Alternative::new();
        let mut losing = uncovered.to_vec();
        let mut winning = self.winning.clone();
        while !winning.is_empty() {
            if alternative.len() == MOST_TESTS_IN_AN_ALTERNATIVE {
                return Ok(None);
            }
            let Some(test) = self.best_test(seed, &losing, &winning)? else { return Ok(None) };
            alternative.push(test);
            losing.retain(|start| passes(&alternative, start));
            winning.retain(|start| passes(&alternative, start));
        }
        for index in (0..alternative.len()).rev() {
            let (subject, test) = alternative.remove(index);
            if let Some(wider) = self.widened(subject, test, &alternative, uncovered)? {
                alternative.insert(index, (subject, wider));
            }
        }
        // A bound reads better before a remainder.
        alternative.sort_by_key(|(_, test)| matches!(test, Test::Remainders { .. }));
        let covered: Vec<i64> =
            uncovered.iter().filter(|start| passes(&alternative, start)).map(|start| start[0]).collect();
        let is_bounded = alternative.iter().any(|(_, test)| matches!(test, Test::AtMost(_)));
        if seed.len() == 1 && alternative.len() > 1 && is_bounded && covered.len() <= MOST_LISTED_INSTEAD {
            alternative = vec![(Subject::Name(0), Test::Among(covered))];
        }
        Ok(Some(alternative))
    }

    /// Of the tests that `seed` passes, the one that gains most information. `None` if none stops a winning start.
    fn best_test(
        &mut self,
        seed: &[i64],
        losing: &[&[i64]],
        winning: &[&[i64]],
    ) -> Result<Option<(Subject, Test)>, Reason> {
        let share = |[losing, winning]: [usize; 2]| (losing as f64 / (losing + winning) as f64).ln();
        let share_before = share([losing.len(), winning.len()]);
        let largest = self.largest_constant();
        let mut best = None;
        let mut best_gain = f64::NEG_INFINITY;
        for &subject in &self.subjects {
            self.budget
                .spend(cost::TEST * (losing.len() + winning.len()) as u64 + cost::ALLOCATION * self.side as u64)?;
            // For each value from -side on, how many losing starts have it, and how many winning ones.
            let mut counts = vec![[0, 0]; 3 * self.side as usize];
            for (which, starts) in [losing, winning].into_iter().enumerate() {
                for start in starts {
                    counts[(subject.value(start) + self.side) as usize][which] += 1;
                }
            }
            let add = |[a, b]: [usize; 2], &[c, d]: &[usize; 2]| [a + c, b + d];
            let mut offer = |test: Test, passing: [usize; 2]| {
                let gain = passing[0] as f64 * (share(passing) - share_before);
                if passing[1] < winning.len() && gain > best_gain {
                    best_gain = gain;
                    best = Some((subject, test));
                }
            };
            let value = subject.value(seed);
            let index = (value + self.side) as usize;
            if value.abs() <= largest {
                offer(Test::Among(vec![value]), counts[index]);
            }
            for &modulus in &self.moduli {
                let passing = counts[index % modulus as usize..].iter().step_by(modulus as usize).fold([0, 0], add);
                offer(Test::Remainders { modulus, remainders: vec![value.rem_euclid(modulus)] }, passing);
            }
            let mut below = [0, 0];
            for (bound, count) in (-self.side..=largest).zip(&counts) {
                if (-largest..=value).contains(&bound) {
                    offer(Test::AtLeast(bound), [losing.len() - below[0], winning.len() - below[1]]);
                }
                below = add(below, count);
                if bound >= value.max(-largest) {
                    offer(Test::AtMost(bound), below);
                }
            }
        }
        Ok(best)
    }

    /// The widest test of the same kind that lets no winning start through, beside the `others` of its alternative. `None` if
    /// those need no help.
    fn widened(
        &mut self,
        subject: Subject,
        test: Test,
        others: &Alternative,
        uncovered: &[&[i64]],
    ) -> Result<Option<Test>, Reason> {
        self.budget.spend(cost::LOOKUP * (uncovered.len() + self.winning.len()) as u64)?;
        let values_in = |starts: &[&[i64]]| {
            let values = starts.iter().filter(|start| passes(others, start)).map(|start| subject.value(start));
            let mut values: Vec<i64> = match test {
                Test::Remainders { modulus, .. } => values.map(|value| value.rem_euclid(modulus)).collect(),
                _ => values.collect(),
            };
            values.sort_unstable();
            values.dedup();
            values
        };
        let barred = values_in(&self.winning);
        let (Some(lowest), Some(highest)) = (barred.first(), barred.last()) else { return Ok(None) };
        let mut allowed = values_in(uncovered);
        allowed.retain(|value| barred.binary_search(value).is_err());
        Ok(Some(match test {
            Test::Remainders { modulus, .. } => Test::Remainders { modulus, remainders: allowed },
            Test::Among(_) => {
                Test::Among(allowed.into_iter().filter(|value| value.abs() <= self.largest_constant()).collect())
            }
            Test::AtLeast(_) => Test::AtLeast(highest + 1),
            Test::AtMost(_) => Test::AtMost(lowest - 1),
        }))
    }
}
