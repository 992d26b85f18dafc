//! Makes the model of a game. This says what `play.rs` does, for all piles at once, and must agree with it.

use std::collections::HashSet;

use foldhash::HashMap;

use super::Obstacle;
use super::constraints::Constraint;
use super::model::{Constants, Coverage, Model, Passage, Section};
use super::paths::{Forks, Path, Runner, Sides};
use super::term::{Term, track};
use crate::solver::automata::Interval;
use crate::solver::games::custom::arithmetic::Relation;
use crate::solver::games::custom::play::{CompiledRules, is_negation};
use crate::solver::games::custom::syntax::{Formula, Move};
use crate::solver::{Budget, Reason, cost};

const MOST_SECTIONS: usize = 512;

impl Model {
    /// Takes every name to be small that may be, and starts again whenever one turns out not to be.
    pub fn new(rules: &CompiledRules, coverage: &Coverage, budget: &mut Budget) -> Result<Self, Obstacle> {
        let mut unknowns: Vec<usize> = (0..coverage.len()).filter(|&name| coverage[name].is_none()).collect();
        loop {
            let attempt = Self::with_unknowns(rules, coverage, unknowns.clone(), &mut budget.scope());
            match attempt {
                Err(Obstacle::NotSmall(name)) => unknowns.push(name),
                Err(obstacle) => return Err(obstacle),
                Ok(model) => {
                    budget.hold(model.bytes())?;
                    return Ok(model);
                }
            }
            unknowns.sort_unstable();
        }
    }

    fn with_unknowns(
        rules: &CompiledRules,
        coverage: &Coverage,
        unknowns: Vec<usize>,
        budget: &mut Budget,
    ) -> Result<Self, Obstacle> {
        let mut model = Self { unknowns, sections: Vec::new(), indexes: HashMap::default(), starts: Vec::new() };
        let source = &rules.rules.moves.source;
        model.starts = model.read_starts(rules, coverage, &mut Runner { source, budget, faults: Vec::new() })?;
        let mut index = 0;
        while index < model.sections.len() {
            let section = model.read_section(
                index,
                rules,
                &mut Runner { source, budget: &mut budget.scope(), faults: Vec::new() },
            )?;
            budget.hold(section.bytes())?;
            model.sections[index] = section;
            index += 1;
        }
        Ok(model)
    }

    fn read_starts<'a>(
        &mut self,
        rules: &'a CompiledRules,
        coverage: &Coverage,
        runner: &mut Runner<'a>,
    ) -> Result<Vec<Passage>, Obstacle> {
        let piles = whole_starts(rules, coverage, runner)?;
        let mut starts = Vec::new();
        for (path, pile) in piles {
            starts.extend(self.passages(path, &[&pile], 1, runner)?);
        }
        Ok(starts)
    }

    fn read_section<'a>(
        &mut self,
        index: usize,
        rules: &'a CompiledRules,
        runner: &mut Runner<'a>,
    ) -> Result<Section, Obstacle> {
        let pile = self.terms(index, 0);
        let mut section = Section { constants: self.sections[index].constants.clone(), ..Section::default() };
        let unended = test_ending(Path::default(), &pile, rules, runner)?.no;
        for (move_number, r#move) in (1..).zip(&rules.rules.moves.list) {
            for path in &unended {
                for (path, numbers) in results_of(r#move, path.clone(), &pile, rules, runner)? {
                    let leaves: Vec<&[Term]> = numbers.chunks(pile.len()).collect();
                    for (path, stopped_at_zero) in overshoots(r#move, &path, &numbers, rules, runner)? {
                        section.overshoots.extend(self.passages(path, &[&stopped_at_zero], move_number, runner)?);
                    }
                    if let Some(legal) = legal_part(r#move, path, &numbers, runner)? {
                        section.moves.extend(self.passages(legal, &leaves, move_number, runner)?);
                    }
                }
            }
        }
        section.faults = constraints_of(std::mem::take(&mut runner.faults), runner.budget)?;
        Ok(section)
    }

    /// The passages to `leaves`: one for each combination of values that their small names can have.
    fn passages(
        &mut self,
        path: Path,
        leaves: &[&[Term]],
        move_number: usize,
        runner: &mut Runner<'_>,
    ) -> Result<Vec<Passage>, Obstacle> {
        let mut zeros = Vec::new();
        let mut forks: Forks<Constants> = vec![(path, Vec::new())];
        for (pile, terms) in (1..).zip(leaves) {
            for (name, term) in terms.iter().enumerate() {
                if self.unknowns.contains(&name) {
                    zeros.push(term.minus(&Term::unknown(track(pile, name)))?);
                    forks.iter_mut().for_each(|(_, constants)| constants.push(None));
                    continue;
                }
                forks = runner.then(forks, |runner, path, constants| {
                    let values = runner.few_values(path, term)?.ok_or(Obstacle::NotSmall(name))?;
                    // The bounds may be too loose to show that a value is not negative.
                    let legal = values.into_iter().filter_map(|(path, value)| Some((path, u64::try_from(value).ok()?)));
                    Ok(legal.map(|(path, value)| (path, [&constants[..], &[Some(value)]].concat())).collect())
                })?;
            }
        }
        let mut passages = Vec::new();
        for (path, constants) in forks {
            runner.budget.spend(2 * cost::SET_UP * (path.constraints.len() + zeros.len()) as u64)?;
            let Some(constraints) = path.constraints.solved(zeros.clone())? else { continue };
            let size = constants.len() / leaves.len().max(1);
            let targets = (0..leaves.len()).map(|leaf| self.section_for(&constants[leaf * size..][..size]));
            let passage = Passage { move_number, targets: targets.collect::<Result<_, _>>()?, constraints };
            runner.budget.hold(passage.bytes())?;
            passages.push(passage);
        }
        Ok(passages)
    }

    /// The index of the section with these constants, which is added if it is new.
    fn section_for(&mut self, constants: &[Option<u64>]) -> Result<usize, Obstacle> {
        if let Some(&index) = self.indexes.get(constants) {
            return Ok(index);
        }
        if self.sections.len() == MOST_SECTIONS {
            let value_count =
                |&name: &usize| self.sections.iter().map(|s| s.constants[name]).collect::<HashSet<_>>().len();
            return Err(Obstacle::NotSmall((0..constants.len()).max_by_key(value_count).unwrap_or(0)));
        }
        self.indexes.insert(constants.to_vec(), self.sections.len());
        self.sections.push(Section { constants: constants.to_vec(), ..Section::default() });
        Ok(self.sections.len() - 1)
    }
}

/// The whole pile of each start in `coverage`, in terms of the numbers that it gives.
fn whole_starts<'a>(
    rules: &'a CompiledRules,
    coverage: &Coverage,
    runner: &mut Runner<'a>,
) -> Result<Forks<Vec<Term>>, Obstacle> {
    let given: Vec<Term> = (0..coverage.len()).map(|name| Term::unknown(track(0, name))).collect();
    let mut path = Path::default();
    for (term, values) in given.iter().zip(coverage) {
        if let Some(values) = values {
            let interval = Interval::between((*values.start()).into(), (*values.end()).into());
            assert!(path.constraints.require(term, interval), "a coverage is not empty");
        }
    }
    let mut piles = vec![(path, given)];
    let first_values = &rules.rules.first_values;
    let left_out = rules.rules.names.len() - coverage.len();
    for formula in &first_values[first_values.len() - left_out..] {
        runner.source = &formula.source;
        piles = runner.then(piles, |runner, path, pile| {
            let values = runner.value(path, &formula.expression, &pile)?;
            runner.then(values, |runner, path, value| {
                let legal = runner.narrowed(&path, &value, Interval::at_least(0))?;
                Ok(Vec::from_iter(legal.map(|path| (path, [&pile[..], &[value]].concat()))))
            })
        })?;
    }
    Ok(piles)
}

fn test_ending<'a>(
    path: Path,
    pile: &[Term],
    rules: &'a CompiledRules,
    runner: &mut Runner<'a>,
) -> Result<Sides, Obstacle> {
    let Some(ending) = &rules.rules.ends_when else { return Ok(Sides { yes: Vec::new(), no: vec![path] }) };
    runner.source = &ending.source;
    runner.test(vec![path], &ending.expression, pile)
}

/// The numbers that a move leaves, one pile after another. They may be negative.
fn results_of<'a>(
    r#move: &Move,
    path: Path,
    pile: &[Term],
    rules: &'a CompiledRules,
    runner: &mut Runner<'a>,
) -> Result<Forks<Vec<Term>>, Obstacle> {
    runner.source = &rules.rules.moves.source;
    let ways = runner.ways_through(path, &r#move.clauses, pile)?;
    runner.then(ways, |runner, path, names| runner.values(path, r#move.piles.iter().flatten(), &names))
}

/// The part of `path` on which none of a move's `numbers` is negative. Notes where a negative one is a fault.
fn legal_part(r#move: &Move, path: Path, numbers: &[Term], runner: &mut Runner<'_>) -> Result<Option<Path>, Reason> {
    for (written, number) in r#move.piles.iter().flatten().zip(numbers) {
        if r#move.piles.len() > 1 || is_negation(written) {
            let fault = runner.narrowed(&path, number, Interval::at_most(-1))?;
            runner.faults.extend(fault);
        }
    }
    let mut legal = path;
    for number in numbers {
        let Some(part) = runner.narrowed(&legal, number, Interval::at_least(0))? else { return Ok(None) };
        legal = part;
    }
    Ok(Some(legal))
}

/// Where a move's `numbers` overshoot the ending, and what they are with 0 in place of each that is negative.
fn overshoots<'a>(
    r#move: &Move,
    path: &Path,
    numbers: &[Term],
    rules: &'a CompiledRules,
    runner: &mut Runner<'a>,
) -> Result<Forks<Vec<Term>>, Obstacle> {
    if rules.ending_at_zero.is_empty() || r#move.piles.len() != 1 {
        return Ok(Vec::new());
    }
    let mut forks = vec![(path.clone(), Vec::new())];
    for (name, number) in numbers.iter().enumerate() {
        forks = runner.then(forks, |runner, path, stopped: Vec<Term>| {
            let Sides { yes: legal, no: negative } =
                runner.compare_with_zero(path, number, Relation::GreaterOrEqual)?;
            let ending_in = |last: &Term| [&stopped[..], std::slice::from_ref(last)].concat();
            let mut parts: Forks<_> = legal.into_iter().map(|path| (path, ending_in(number))).collect();
            if rules.ending_at_zero.contains(&name) {
                parts.extend(negative.into_iter().map(|path| (path, ending_in(&Term::default()))));
            }
            Ok(parts)
        })?;
    }
    forks.retain(|(_, stopped)| stopped != numbers);
    runner.then(forks, |runner, path, stopped| {
        let ended = test_ending(path, numbers, rules, runner)?.yes;
        Ok(ended.into_iter().map(|path| (path, stopped.clone())).collect())
    })
}

fn constraints_of(paths: Vec<Path>, budget: &mut Budget) -> Result<Vec<Vec<Constraint>>, Reason> {
    let mut all = Vec::new();
    for path in paths {
        budget.spend(2 * cost::SET_UP * (path.constraints.len() as u64 + 1))?;
        all.extend(path.constraints.solved(Vec::new())?);
    }
    Ok(all)
}

/// The ways in which `condition` holds on the starts in `coverage`, and the ways in which it meets a fault.
pub fn condition_on_starts(
    condition: &Formula,
    rules: &CompiledRules,
    coverage: &Coverage,
    budget: &mut Budget,
) -> Result<[Vec<Vec<Constraint>>; 2], Obstacle> {
    let mut runner = Runner { source: &condition.source, budget, faults: Vec::new() };
    let starts = whole_starts(rules, coverage, &mut runner)?;
    runner.source = &condition.source;
    let mut holds = Vec::new();
    for (path, pile) in starts {
        holds.extend(runner.test(vec![path], &condition.expression, &pile)?.yes);
    }
    let faults = runner.faults;
    Ok([constraints_of(holds, budget)?, constraints_of(faults, budget)?])
}
