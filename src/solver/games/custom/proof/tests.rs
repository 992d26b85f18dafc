//! The prover must refuse every pattern that is a little wrong.

use super::definition::{PatternKind, exceptions};
use super::linear::Model;
use super::translator::Translator;
use super::{Task, attempt};
use crate::solver::automata::Automaton;
use crate::solver::{Budget, Custom, Error};

/// `original` with each of its labels changed, and with each of its transitions led to each other state.
fn near_misses(original: &Automaton, budget: &mut Budget) -> Vec<Automaton> {
    let alphabet = original.alphabet();
    let states = 0..original.labels().len() as u32;
    let label = |state: u32| original.labels()[state as usize];
    let mut all = Vec::new();
    for changed in states.clone() {
        let step = |&state: &u32, letter| original.step(state, letter);
        all.push(Automaton::build(alphabet, 0, step, |&state| label(state) ^ u64::from(state == changed), budget));
        for (changed_letter, target) in (0..alphabet.size).flat_map(|letter| states.clone().map(move |to| (letter, to)))
        {
            let step = |&state: &u32, letter| {
                if (state, letter) == (changed, changed_letter) { target } else { original.step(state, letter) }
            };
            all.push(Automaton::build(alphabet, 0, step, |&state| label(state), budget));
        }
    }
    all.into_iter().map(Result::unwrap).filter(|other| other != original).collect()
}

#[test]
fn a_pattern_with_one_state_or_outcome_changed_is_refused() -> Result<(), Error> {
    let budget = &mut Budget::default();
    for (game, kind) in [
        (Custom::new("n", "n-1, n//2", "")?, PatternKind::Normal),
        (Custom::new("n", "n-k for k in 1..n//2", "")?, PatternKind::Misere),
        (Custom::new("n", "n-1, n-3, n-4; [1, 1] if n == 2", "")?, PatternKind::NimValues),
        (Custom::new("n, turn=0", "(n-k, 1-turn) for k in 1..2+turn", "")?, PatternKind::Normal),
        ("wythoff".parse()?, PatternKind::Normal),
    ] {
        let task = Task::new(&game, kind, vec![None; game.required_names().len()]);
        let proof = attempt::prove(&task, &mut 0, budget)?;
        let model = Model::new(&game.compiled, &task.coverage, budget)?;
        let moves = Translator::new(proof.numeration()).legal_moves(&model, budget)?;
        assert!(exceptions(&proof.pattern, &moves, kind, &model, budget)?.is_none());
        for section in 0..proof.pattern.len() {
            let near_misses = near_misses(&proof.pattern[section], budget);
            assert!(near_misses.len() > 1);
            for near_miss in near_misses {
                let mut pattern = proof.pattern.clone();
                pattern[section] = near_miss;
                assert!(exceptions(&pattern, &moves, kind, &model, budget)?.is_some(), "{pattern:?}");
            }
        }
    }
    Ok(())
}
