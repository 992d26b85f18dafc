//! What can be read from a proved pattern: the value of a pile, its options, and the values of all starts.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::attempt::Task;
use super::definition::{PatternKind, value_of, values_reached};
use super::linear::{Coverage, Model, condition_on_starts, on_pile, track};
use super::translator::{Bundle, Translator};
use crate::solver::automata::{Automaton, Label, Layers, Numeration, Order, PlaceValues, Tracks};
use crate::solver::games::custom::pile::{CustomPile, MOST_NAMES};
use crate::solver::games::custom::play::CompiledRules;
use crate::solver::games::custom::syntax::Formula;
use crate::solver::{Budget, Error, Reason, cost};

/// The label of a losing start, in [`Proof::start_values`].
pub const LOSES: Label = 1;

/// No move gets this far from a pile below 2^63: its automaton would need more states than any memory holds.
const LARGEST_RESULT: u128 = 1 << 120;

/// A pattern that is proved.
#[derive(Clone)]
pub struct Proof {
    model: Model,
    coverage: Coverage,
    kind: PatternKind,
    /// For each section, the value of each pile.
    pub(super) pattern: Vec<Automaton>,
    /// For each section, the legal moves.
    moves: Vec<Vec<Bundle>>,
    pub places: PlaceValues,
    /// The side of the table that showed the pattern.
    pub table_side: usize,
}

/// A move that is read from the automata.
pub struct ProvedMove {
    pub move_number: usize,
    /// The numbers of each pile that it leaves in turn. They may pass 2^63.
    pub numbers: Vec<u128>,
}

pub struct ProvedOption {
    pub is_winning: bool,
    pub played: ProvedMove,
}

impl Proof {
    pub(super) fn new(
        task: &Task,
        model: &Model,
        pattern: Vec<Automaton>,
        moves: Vec<Vec<Bundle>>,
        table_side: usize,
    ) -> Self {
        let places = PlaceValues::new(pattern[0].alphabet().numeration);
        Self {
            model: model.without_moves(),
            coverage: task.coverage.clone(),
            kind: task.kind,
            pattern,
            moves,
            places,
            table_side,
        }
    }

    pub fn bytes(&self) -> usize {
        let automata = self.pattern.iter().chain(self.moves.iter().flatten().map(|bundle| &bundle.moves));
        self.model.bytes()
            + automata.map(Automaton::bytes).sum::<usize>()
            + size_of::<Self>()
            + size_of_val(self.places.enough_for(u64::MAX))
    }

    pub fn numeration(&self) -> Numeration {
        self.pattern[0].alphabet().numeration
    }

    /// The value of `pile`, unless its small names have values that the proof did not reach.
    #[inline]
    pub fn value(&self, pile: &CustomPile) -> Option<u32> {
        let (section, mut numbers) = self.locate(pile)?;
        Some(value_of(self.pattern[section].label_of(&mut numbers[..self.model.unknowns.len()], &self.places)))
    }

    /// The value of piles side by side. There must be just one, or none, unless the values are nim-values.
    pub fn value_of_all(&self, piles: &[CustomPile], budget: &mut Budget) -> Result<Option<u32>, Reason> {
        assert!(piles.len() <= 1 || self.kind == PatternKind::NimValues);
        budget.spend(cost::ALLOCATION * piles.len() as u64)?;
        if piles.is_empty() {
            return Ok(Some(self.kind.of_nothing()));
        }
        Ok(piles.iter().try_fold(0, |sum, pile| Some(sum ^ self.value(pile)?)))
    }

    /// The section of `pile`, and an array that starts with the numbers of its unknown names.
    #[inline]
    fn locate(&self, pile: &CustomPile) -> Option<(usize, [u64; MOST_NAMES])> {
        let mut numbers = [0; MOST_NAMES];
        for (slot, number) in numbers.iter_mut().zip(pile.numbers()) {
            *slot = number;
        }
        let section = self.model.section_of(&numbers[..pile.numbers().len()])?;
        for (index, &name) in self.model.unknowns.iter().enumerate() {
            numbers[index] = numbers[name];
        }
        Some((section, numbers))
    }

    /// The bundles of a pile that has a value, each with the box of that pile and of anything that it may leave.
    fn bundles_of(&self, pile: &CustomPile) -> impl Iterator<Item = (&Bundle, Vec<RangeInclusive<u128>>)> {
        let (section, numbers) = self.locate(pile).expect("the pile has a value");
        let size = self.model.unknowns.len();
        self.moves[section].iter().map(move |bundle| {
            let own = numbers[..size].iter().map(|&number| u128::from(number)..=u128::from(number));
            (bundle, own.chain(std::iter::repeat_n(0..=LARGEST_RESULT, size * bundle.targets.len())).collect())
        })
    }

    /// How many different results `pile` has that are at most one pile, and how many that are several. Among the
    /// latter, the same piles in another order count again.
    pub fn count_results(&self, pile: &CustomPile, budget: &mut Budget) -> Result<[UBig; 2], Reason> {
        let mut counts = [UBig::ZERO, UBig::ZERO];
        for (bundle, sides) in self.bundles_of(pile) {
            let budget = &mut budget.scope();
            let count = Layers::new(&bundle.moves, &sides, budget)?.count(budget)?;
            counts[usize::from(bundle.targets.len() > 1)] += count;
        }
        Ok(counts)
    }

    /// The number of options of `pile` that lead to the `winning_value`, and its `most` best options. Wins come first,
    /// and ties go by move and then by falling result. No move on it may leave several piles.
    pub fn best_options(
        &self,
        pile: &CustomPile,
        winning_value: u32,
        most: usize,
        budget: &mut Budget,
    ) -> Result<(UBig, Vec<ProvedOption>), Reason> {
        let mut win_count = UBig::ZERO;
        // The results that share a target, an outcome and a move.
        let mut classes = Vec::new();
        for (Bundle { targets, moves }, sides) in self.bundles_of(pile).filter(|(bundle, _)| bundle.targets.len() < 2) {
            let class_of =
                |number: Label, value| if number == 0 { 0 } else { 2 * number + Label::from(value == winning_value) };
            let classified = match targets.first() {
                Some(&target) => {
                    let values = self.pattern[target].on_tracks(|track| on_pile(1, track), budget)?;
                    moves.combine(&values, |number, label| class_of(number, value_of(label)), budget)?
                }
                None => moves.relabel(|number| class_of(number, self.kind.of_nothing()), budget)?,
            };
            let results = Layers::new(&classified, &sides, budget)?;
            for class in results.labels() {
                let members = results.only(|label| label == class, budget)?;
                let is_winning = class % 2 == 1;
                if is_winning {
                    win_count += members.count(budget)?;
                }
                classes.push(((!is_winning, class as usize / 2), targets, members));
            }
        }
        classes.sort_by_key(|&(rank, ..)| rank);
        let mut options = Vec::new();
        for equals in classes.chunk_by(|a, b| a.0 == b.0) {
            let ((is_losing, move_number), ..) = equals[0];
            let mut results = Vec::new();
            for (_, targets, members) in equals {
                let tuples = members.list(Order::Falling, most - options.len(), budget)?;
                results.extend(tuples.iter().map(|tuple| self.numbers_left(targets, tuple)));
            }
            results.sort_unstable_by(|a, b| b.cmp(a));
            results.truncate(most - options.len());
            options.extend(
                results.into_iter().map(|numbers| ProvedOption {
                    is_winning: !is_losing,
                    played: ProvedMove { move_number, numbers },
                }),
            );
        }
        Ok((win_count, options))
    }

    /// At most `most` of the moves on `pile` that leave piles whose first numbers are `wanted`, in that order.
    pub fn moves_leaving(
        &self,
        pile: &CustomPile,
        wanted: &[&[u64]],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<ProvedMove>, Reason> {
        let unknowns = &self.model.unknowns;
        let has_constants = |(&target, numbers): (&usize, &&[u64])| {
            let mut constants = self.model.sections[target].constants.iter().zip(*numbers);
            constants.all(|(constant, number)| constant.is_none_or(|constant| constant == *number))
        };
        let mut found = Vec::new();
        for (Bundle { targets, moves }, mut sides) in self.bundles_of(pile) {
            budget.spend(cost::ALLOCATION)?;
            if targets.len() != wanted.len() || !targets.iter().zip(wanted).all(has_constants) {
                continue;
            }
            let given = wanted.iter().flat_map(|numbers| unknowns.iter().map(|&name| numbers.get(name)));
            for (side, number) in sides[unknowns.len()..].iter_mut().zip(given) {
                if let Some(&number) = number {
                    *side = number.into()..=number.into();
                }
            }
            let budget = &mut budget.scope();
            let results = Layers::new(moves, &sides, budget)?;
            for label in results.labels() {
                let members = results.only(|other| other == label, budget)?;
                for tuple in members.list(Order::Rising, most - found.len(), budget)? {
                    found.push(ProvedMove { move_number: label as usize, numbers: self.numbers_left(targets, &tuple) });
                }
            }
        }
        Ok(found)
    }

    /// The numbers of the piles that a move leaves in the sections `targets`, given a `tuple` that its bundle reads.
    fn numbers_left(&self, targets: &[usize], tuple: &[u128]) -> Vec<u128> {
        let size = self.model.unknowns.len();
        let mut numbers = Vec::new();
        for (index, &target) in targets.iter().enumerate() {
            numbers.extend(self.model.numbers(target, tuple[(index + 1) * size..].iter().copied()));
        }
        numbers
    }

    fn start_tracks(&self) -> Tracks {
        (0..self.coverage.len()).map(|name| track(0, name)).collect()
    }

    /// Reads the numbers that a start gives. Its label is 1 shifted left by its value, or 0 if its first values fail or
    /// it is out of the proof's coverage.
    pub fn start_values(&self, budget: &mut Budget) -> Result<Automaton, Reason> {
        let bundles =
            Translator::new(self.numeration()).bundles(&self.model.starts, self.start_tracks(), &self.model, budget)?;
        let values = values_reached(&bundles, &self.pattern, self.kind, &self.model, budget)?;
        values.or(&Automaton::constant(self.numeration(), self.start_tracks(), 0, budget)?, budget)
    }

    /// The starts on which `loses_when` is wrong or meets a fault, and those that have no value.
    pub fn exceptions_to(
        &self,
        loses_when: &Formula,
        rules: &CompiledRules,
        start_values: &Automaton,
        budget: &mut Budget,
    ) -> Result<Automaton, Error> {
        let [holds, faults] = condition_on_starts(loses_when, rules, &self.coverage, budget)?;
        let translator = &mut Translator::new(self.numeration());
        let holds = translator.any_of(&holds, self.start_tracks(), budget)?;
        let is_exception = |value, holds| Label::from(value == 0 || (value == LOSES) != (holds != 0));
        let wrong = start_values.combine(&holds, is_exception, budget)?;
        Ok(wrong.or(&translator.any_of(&faults, self.start_tracks(), budget)?, budget)?)
    }
}
