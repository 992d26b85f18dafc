//! Counts and lists the tuples of a set that lie in a box, however large its numbers are.
//!
//! The automaton is unrolled into one layer for each place. A node is a state, together with the tracks whose digits so
//! far are those of the box's lower corner, and of its upper one. Each tuple is then one path through the layers.

use std::ops::{ControlFlow, RangeInclusive};

use dashu_int::UBig;
use foldhash::HashMap;

use super::automaton::{Automaton, Label};
use super::numeration::spell;
use crate::solver::{Budget, Reason, cost};

/// How tuples are listed: by their first number, then by their second, and so on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rising,
    Falling,
}

/// A step from a node of one layer to a node of the next.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    letter: u32,
    to: u32,
}

/// The edges of each place, the highest first. The first layer's edges all leave node 0.
type Paths = Vec<Vec<Edge>>;

pub struct Layers {
    /// Every edge lies on a whole path.
    paths: Paths,
    /// The label of each node after the last place.
    labels: Vec<Label>,
    /// The place values, the highest first.
    places: Vec<u128>,
    /// For each track, its digit in each letter.
    digits: Vec<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    state: u32,
    /// Bits for the tracks, by their index, that still follow the lower corner, and the upper one.
    at_low: u32,
    at_high: u32,
}

impl Layers {
    /// The tuples of `set` whose numbers lie in these `sides`, one for each track.
    pub fn new(set: &Automaton, sides: &[RangeInclusive<u128>], budget: &mut Budget) -> Result<Self, Reason> {
        let alphabet = set.alphabet;
        assert_eq!(sides.len(), alphabet.tracks.count());
        let largest = sides.iter().map(|side| *side.end()).fold(1, u128::max);
        let mut places = alphabet.numeration.places_for(largest);
        budget.spend(cost::LOOKUP * (places.len() * sides.len()) as u64 + cost::TEST * alphabet.size as u64)?;
        let corners: Vec<_> =
            sides.iter().map(|side| [spell(*side.start(), &places), spell(*side.end(), &places)]).collect();
        places.reverse();
        let digits_on =
            |wanted| alphabet.for_each_letter(0, |found, track, digit| if track == wanted { digit } else { found });
        let digits: Vec<Vec<u8>> = alphabet.tracks.iter().map(digits_on).collect();

        let mut nodes = vec![Node { state: 0, at_low: u32::MAX, at_high: u32::MAX }];
        let mut paths = Vec::new();
        let mut ids = HashMap::default();
        for depth in 0..places.len() {
            budget.spend(cost::ALLOCATION + cost::TEST * (nodes.len() * alphabet.size) as u64)?;
            let mut edges = Vec::new();
            let mut next_nodes = Vec::new();
            for (from, node) in (0..).zip(&nodes) {
                'letters: for (letter, &state) in (0..).zip(set.row(node.state)) {
                    if Some(state) == set.dead {
                        continue;
                    }
                    let mut next = Node { state, ..*node };
                    for (index, [low, high]) in corners.iter().enumerate() {
                        let digit = digits[index][letter as usize];
                        let bit = 1 << index;
                        if (node.at_low & bit != 0 && digit < low[depth])
                            || (node.at_high & bit != 0 && digit > high[depth])
                        {
                            continue 'letters;
                        }
                        if digit != low[depth] {
                            next.at_low &= !bit;
                        }
                        if digit != high[depth] {
                            next.at_high &= !bit;
                        }
                    }
                    let to = *ids.entry(next).or_insert(next_nodes.len() as u32);
                    if to as usize == next_nodes.len() {
                        next_nodes.push(next);
                    }
                    budget.spend(cost::DIVISION)?;
                    budget.reserve(&mut edges, 1)?;
                    edges.push(Edge { from, letter, to });
                }
            }
            paths.push(edges);
            nodes = next_nodes;
            ids.clear();
        }
        let labels = nodes.iter().map(|node| set.labels[node.state as usize]).collect();
        Self { paths, labels, places, digits }.only(|label| label != 0, budget)
    }

    /// Those of its tuples whose label is wanted.
    pub fn only(&self, is_wanted: impl Fn(Label) -> bool, budget: &mut Budget) -> Result<Self, Reason> {
        let paths = ending_in(&self.paths, |node| is_wanted(self.labels[node as usize]), budget)?;
        Ok(Self { paths, labels: self.labels.clone(), places: self.places.clone(), digits: self.digits.clone() })
    }

    pub fn is_empty(&self) -> bool {
        self.paths[0].is_empty()
    }

    /// The labels that its tuples have, rising.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels: Vec<Label> =
            self.paths[self.paths.len() - 1].iter().map(|edge| self.labels[edge.to as usize]).collect();
        labels.sort_unstable();
        labels.dedup();
        labels
    }

    pub fn count(&self, budget: &mut Budget) -> Result<UBig, Reason> {
        // For each node of a layer, the number of paths that lead to it.
        let mut counts = vec![UBig::ONE];
        for edges in &self.paths {
            budget.spend(cost::LOOKUP * (edges.len() as u64 + 1))?;
            let mut next = vec![UBig::ZERO; edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(0)];
            for edge in edges {
                next[edge.to as usize] += &counts[edge.from as usize];
            }
            counts = next;
        }
        Ok(counts.into_iter().sum())
    }

    /// The first `most` tuples.
    pub fn list(&self, order: Order, most: usize, budget: &mut Budget) -> Result<Vec<Vec<u128>>, Reason> {
        let mut lister = Lister { layers: self, order, most, numbers: Vec::new(), tuples: Vec::new() };
        if most > 0 && !self.is_empty() {
            // The lister stops itself when it has enough, which is no error.
            let _ = lister.next_track(&self.paths, budget)?;
        }
        budget.hold(lister.bytes())?;
        Ok(lister.tuples)
    }

    /// The least tuple.
    pub fn first(&self, budget: &mut Budget) -> Result<Option<Vec<u128>>, Reason> {
        Ok(self.list(Order::Rising, 1, budget)?.pop())
    }
}

/// The edges of `paths` that lead on to a wanted node after the last place.
fn ending_in(paths: &Paths, is_wanted: impl Fn(u32) -> bool, budget: &mut Budget) -> Result<Paths, Reason> {
    let mut kept: Paths = Vec::with_capacity(paths.len());
    for edges in paths.iter().rev() {
        budget.spend(cost::LOOKUP + cost::DIVISION * edges.len() as u64)?;
        budget.hold(size_of_val(&edges[..]))?;
        // Edges are in the order of the nodes that they leave.
        let leads_on = |edge: &&Edge| match kept.last() {
            Some(later) => later.binary_search_by_key(&edge.to, |later| later.from).is_ok(),
            None => is_wanted(edge.to),
        };
        let edges = edges.iter().filter(leads_on).copied().collect();
        kept.push(edges);
    }
    kept.reverse();
    Ok(kept)
}

/// Goes through the numbers of the first track in order. For each, it keeps only the paths that spell it, and goes
/// through the numbers of the second track on those, and so on.
struct Lister<'a> {
    layers: &'a Layers,
    order: Order,
    most: usize,
    /// The numbers of the tracks that are settled.
    numbers: Vec<u128>,
    tuples: Vec<Vec<u128>>,
}

impl Lister<'_> {
    fn bytes(&self) -> usize {
        self.tuples.len() * (2 * size_of::<Vec<u128>>() + self.layers.digits.len() * size_of::<u128>())
    }

    fn next_track(&mut self, paths: &Paths, budget: &mut Budget) -> Result<ControlFlow<()>, Reason> {
        self.next_digit(paths, &mut Vec::new(), 0, budget)
    }

    /// `chosen` has the edges of the higher places that spell the present track's `number` so far.
    fn next_digit(
        &mut self,
        paths: &Paths,
        chosen: &mut Paths,
        number: u128,
        budget: &mut Budget,
    ) -> Result<ControlFlow<()>, Reason> {
        let depth = chosen.len();
        let Some(edges) = paths.get(depth) else { return self.end_of_number(chosen, number, budget) };
        budget.spend(cost::ALLOCATION + cost::DIVISION * edges.len() as u64)?;
        let mut nodes: Vec<u32> = chosen.last().map_or(vec![0], |edges| edges.iter().map(|edge| edge.to).collect());
        nodes.sort_unstable();
        let digits = &self.layers.digits[self.numbers.len()];
        let digit_of = |edge: &Edge| digits[edge.letter as usize];
        let mut open: Vec<Edge> =
            edges.iter().filter(|edge| nodes.binary_search(&edge.from).is_ok()).copied().collect();
        match self.order {
            Order::Rising => open.sort_by_key(digit_of),
            Order::Falling => open.sort_by_key(|edge| std::cmp::Reverse(digit_of(edge))),
        }
        for edges in open.chunk_by(|a, b| digit_of(a) == digit_of(b)) {
            let number = number + u128::from(digit_of(&edges[0])) * self.layers.places[depth];
            chosen.push(edges.to_vec());
            let flow = self.next_digit(paths, chosen, number, budget)?;
            chosen.pop();
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn end_of_number(&mut self, chosen: &Paths, number: u128, budget: &mut Budget) -> Result<ControlFlow<()>, Reason> {
        self.numbers.push(number);
        let flow = if self.numbers.len() < self.layers.digits.len() {
            let budget = &mut budget.scope();
            self.next_track(&ending_in(chosen, |_| true, budget)?, budget)?
        } else if self.bytes() > budget.memory() {
            return Err(Reason::Memory);
        } else {
            self.tuples.push(self.numbers.clone());
            if self.tuples.len() == self.most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.numbers.pop();
        Ok(flow)
    }
}
