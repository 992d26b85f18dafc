//! Merges the states of an automaton that no ending tells apart (Moore's method).
//!
//! States start in classes by their labels. A class is split whenever some letter takes two of its states to different
//! classes, until none splits. Each class is then one state.

use std::hash::Hash;

use foldhash::{HashMap, HashMapExt};

use super::automaton::{Alphabet, Automaton, Label};
use crate::solver::{Budget, Reason, cost};

/// Gives equal keys the same class, counting from 0. Returns the number of classes.
fn classify<Key: Eq + Hash>(keys: impl ExactSizeIterator<Item = Key>, classes: &mut Vec<u32>) -> usize {
    let mut ids = HashMap::with_capacity(keys.len());
    classes.clear();
    for key in keys {
        let new_id = ids.len() as u32;
        classes.push(*ids.entry(key).or_insert(new_id));
    }
    ids.len()
}

/// The states of the result are numbered in the order that a breadth-first walk meets them. So automata with the same
/// tracks are equal exactly when they give every tuple the same label.
pub fn minimise(alphabet: Alphabet, next: &[u32], labels: &[Label], budget: &mut Budget) -> Result<Automaton, Reason> {
    let letters = alphabet.size;
    // The signatures and the result are each as large as `next`, and a table has a few words for each state.
    budget.hold(2 * size_of_val(next) + 64 * labels.len())?;
    let mut classes = Vec::new();
    let mut class_count = classify(labels.iter(), &mut classes);
    // For each state, its own class and then those of its row.
    let mut signatures = Vec::with_capacity(next.len() + labels.len());
    loop {
        budget.spend(cost::ALLOCATION + cost::READ * next.len() as u64 + cost::DIVISION * labels.len() as u64)?;
        signatures.clear();
        for (row, &class) in next.chunks(letters).zip(&classes) {
            signatures.push(class);
            signatures.extend(row.iter().map(|&state| classes[state as usize]));
        }
        let count_before = class_count;
        class_count = classify(signatures.chunks(letters + 1), &mut classes);
        if class_count == count_before {
            break;
        }
    }

    let mut ids = vec![None; class_count];
    ids[classes[0] as usize] = Some(0);
    // One of the old states for each of the new.
    let mut members = vec![0];
    let mut minimal =
        Automaton { alphabet, next: Vec::with_capacity(class_count * letters), labels: Vec::new(), dead: None };
    while let Some(&member) = members.get(minimal.labels.len()) {
        for &state in &next[member * letters..][..letters] {
            let id = &mut ids[classes[state as usize] as usize];
            if id.is_none() {
                *id = Some(members.len() as u32);
                members.push(state as usize);
            }
            minimal.next.extend(*id);
        }
        minimal.labels.push(labels[member]);
    }
    let is_dead =
        |&state: &u32| minimal.labels[state as usize] == 0 && minimal.row(state).iter().all(|&to| to == state);
    minimal.dead = (0..members.len() as u32).find(is_dead);
    Ok(minimal)
}
