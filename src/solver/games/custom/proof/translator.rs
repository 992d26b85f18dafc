//! Turns linear constraints into automata, in one numeration.

use foldhash::HashMap;

use super::linear::{Constraint, Model, Passage, Term, is_hidden, track};
use crate::solver::automata::{Automaton, Interval, Label, Numeration, Track, Tracks};
use crate::solver::games::custom::proof::linear::Constraints;
use crate::solver::{Budget, Reason, cost};

/// The moves of one section that leave piles of the same sections.
#[derive(Clone)]
pub struct Bundle {
    pub targets: Vec<usize>,
    /// Reads the pile and what it leaves. The label is the number of the first move that does so.
    pub moves: Automaton,
}

/// The same few constraints come up on many paths, so it remembers their automata.
pub struct Translator {
    pub numeration: Numeration,
    single: HashMap<Constraint, Automaton>,
    joined: HashMap<Vec<Constraint>, Automaton>,
}

fn hidden_tracks(constraint: &Constraint) -> Tracks {
    constraint.sum.iter().map(|&(track, _)| track).filter(|&track| is_hidden(track)).collect()
}

/// Parts `constraints` into as many groups as can be, so that no two groups share a hidden unknown.
fn independent_groups(constraints: &[Constraint]) -> Vec<Vec<Constraint>> {
    let mut groups: Vec<(Tracks, Vec<Constraint>)> = Vec::new();
    for constraint in constraints {
        let own = hidden_tracks(constraint);
        let mut tracks = own;
        let mut members = Vec::new();
        for (linked, others) in groups.extract_if(.., |(others, _)| others.without(own) != *others) {
            tracks = tracks.with(linked);
            members.extend(others);
        }
        members.push(constraint.clone());
        groups.push((tracks, members));
    }
    // An equation leaves few states alive, so a product that starts with it stays small.
    groups.sort_by_key(|(_, members)| members.iter().all(|member| member.interval.low != member.interval.high));
    groups.into_iter().map(|(_, members)| members).collect()
}

impl Translator {
    pub fn new(numeration: Numeration) -> Self {
        Self { numeration, single: HashMap::default(), joined: HashMap::default() }
    }

    /// The tuples for which some values of the hidden unknowns meet all of `constraints`.
    pub fn all_of(&mut self, constraints: &[Constraint], budget: &mut Budget) -> Result<Automaton, Reason> {
        budget.spend(cost::ALLOCATION * (constraints.len() as u64 + 1))?;
        if let Some(known) = self.joined.get(constraints) {
            return copy(known, budget);
        }
        let groups = independent_groups(constraints);
        let factors = if groups.len() == 1 {
            self.without_hidden_unknowns(constraints, budget)?
        } else {
            groups.iter().map(|group| self.all_of(group, budget)).collect::<Result<_, _>>()?
        };
        let set = self.intersection(factors, budget)?;
        self.joined.insert(constraints.to_vec(), copy(&set, budget)?);
        Ok(set)
    }

    /// The tuples on `tracks` that meet any one of these lists of constraints.
    pub fn any_of(
        &mut self,
        lists: &[Vec<Constraint>],
        tracks: Tracks,
        budget: &mut Budget,
    ) -> Result<Automaton, Reason> {
        let mut union = Automaton::constant(self.numeration, tracks, 0, budget)?;
        for constraints in lists {
            union = union.or(&self.all_of(constraints, budget)?, budget)?;
        }
        Ok(union)
    }

    /// The tuples for which each of these terms lies in `interval`.
    pub fn where_all(&mut self, terms: &[Term], interval: Interval, budget: &mut Budget) -> Result<Automaton, Reason> {
        let mut constraints = Constraints::default();
        let may_hold = terms.iter().all(|term| constraints.require(term, interval));
        match constraints.solved(Vec::new())? {
            Some(constraints) if may_hold => self.all_of(&constraints, budget),
            _ => Automaton::constant(self.numeration, Tracks::default(), 0, budget),
        }
    }

    /// Hides one unknown at a time, each time the one that brings the fewest tracks together.
    fn without_hidden_unknowns(
        &mut self,
        constraints: &[Constraint],
        budget: &mut Budget,
    ) -> Result<Vec<Automaton>, Reason> {
        let mut factors = Vec::new();
        for constraint in constraints {
            if !self.single.contains_key(constraint) {
                let set = Automaton::linear(self.numeration, &constraint.sum, constraint.interval, budget)?;
                self.single.insert(constraint.clone(), set);
            }
            factors.push(copy(&self.single[constraint], budget)?);
        }
        loop {
            let tracks = || factors.iter().map(|factor| factor.alphabet().tracks);
            let width = |&hidden: &Track| {
                tracks().filter(|tracks| tracks.contains(hidden)).fold(Tracks::default(), Tracks::with).count()
            };
            let hidden = tracks().flat_map(Tracks::iter).filter(|&track| is_hidden(track)).min_by_key(width);
            let Some(hidden) = hidden else { return Ok(factors) };
            let with_it = factors.extract_if(.., |factor| factor.alphabet().tracks.contains(hidden)).collect();
            factors.push(self.intersection(with_it, budget)?.hide(Tracks::from_iter([hidden]), budget)?);
        }
    }

    fn intersection(&self, sets: Vec<Automaton>, budget: &mut Budget) -> Result<Automaton, Reason> {
        let mut sets = sets.into_iter();
        let Some(mut all) = sets.next() else {
            return Automaton::constant(self.numeration, Tracks::default(), 1, budget);
        };
        for set in sets {
            all = all.and(&set, budget)?;
        }
        Ok(all)
    }

    /// Unites the `passages` that have the same targets. `from` are the tracks of the pile that they start on.
    pub fn bundles(
        &mut self,
        passages: &[Passage],
        from: Tracks,
        model: &Model,
        budget: &mut Budget,
    ) -> Result<Vec<Bundle>, Reason> {
        let mut bundles: Vec<Bundle> = Vec::new();
        for Passage { move_number, targets, constraints } in passages {
            budget.spend(cost::TEST * bundles.len() as u64)?;
            let set = self.all_of(constraints, budget)?;
            if set.is_empty() {
                continue;
            }
            let index = bundles.iter().position(|bundle| bundle.targets == *targets).unwrap_or(bundles.len());
            if index == bundles.len() {
                let tracks = from.with(model.tracks(1..=targets.len()));
                bundles.push(Bundle {
                    targets: targets.clone(),
                    moves: Automaton::constant(self.numeration, tracks, 0, budget)?,
                });
            }
            let first_move =
                |earlier, is_in_set| if earlier == 0 && is_in_set != 0 { *move_number as Label } else { earlier };
            bundles[index].moves = bundles[index].moves.combine(&set, first_move, budget)?;
        }
        Ok(bundles)
    }

    /// The legal moves of each section. A result that is the pile as it was is not one.
    pub fn legal_moves(&mut self, model: &Model, budget: &mut Budget) -> Result<Vec<Vec<Bundle>>, Reason> {
        let change = |&name: &usize| Term::unknown(track(0, name)).minus(&Term::unknown(track(1, name)));
        let changes: Vec<Term> = model.unknowns.iter().map(change).collect::<Result<_, _>>()?;
        let mut all = Vec::new();
        for (index, section) in model.sections.iter().enumerate() {
            let mut bundles = self.bundles(&section.moves, model.tracks(0..=0), model, budget)?;
            if let Some(bundle) = bundles.iter_mut().find(|bundle| bundle.targets == [index]) {
                let unchanged = self.where_all(&changes, Interval::exactly(0), budget)?;
                bundle.moves = bundle.moves.and_not(&unchanged, budget)?;
            }
            all.push(bundles);
        }
        Ok(all)
    }
}

fn copy(automaton: &Automaton, budget: &mut Budget) -> Result<Automaton, Reason> {
    budget.hold(automaton.bytes())?;
    Ok(automaton.clone())
}
