//! Solves a graph in which each node's value follows from those of its options, depth first.
//!
//! A node's options are not kept, since there may be millions. Each *listing* goes through them afresh, and has *room* to
//! make a few of the unsolved ones wait. Those are solved, and then the node is listed again with twice the room. So no
//! node is listed often, and the nodes that wait are never many more than those already solved. A graph may keep enough
//! from one listing to do without the next.
//!
//! The path is on the heap, since it may be millions of moves long.

use std::hash::Hash;

use super::numbered::heap_bytes_of;
use crate::solver::{Budget, Error, Reason};

/// These three mark a node that has no value yet. No nim-value or distance is so large, since no search holds so many
/// nodes.
pub const UNSOLVED: u32 = i32::MAX as u32;
const ON_THE_PATH: u32 = UNSOLVED - 1;
pub const UNMET: u32 = UNSOLVED - 2;

/// The room of a node's first listing, in a search that needs every option.
pub const FIRST_ROOM: u32 = 64;

/// A path may have no end if it holds at least one in so many of the nodes that were visited.
const VISITED_FOR_EACH_OF_A_LONG_PATH: usize = 16;

/// An error shows this many nodes from each end of a long loop.
const SHOWN_OF_A_LOOP: usize = 4;

#[inline]
pub fn is_solved(value: u32) -> bool {
    !(UNMET..=UNSOLVED).contains(&value)
}

pub trait Graph {
    type Node: Eq + Hash;
    /// What one listing of a node's options leaves for the next.
    type Passed: Default;

    /// The value of `node`, which the graph may have to make room for.
    fn meet(&mut self, node: &Self::Node, _: &mut Budget) -> Result<&mut u32, Reason> {
        Ok(self.value_mut(node))
    }

    /// The value of a node that has been met.
    fn value_mut(&mut self, node: &Self::Node) -> &mut u32;

    /// The value of `node`, if enough of its options are solved. If not, adds some of the others to `waiting`.
    fn evaluate(
        &mut self,
        node: &Self::Node,
        passed: &mut Self::Passed,
        waiting: &mut Waiting<Self::Node>,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error>;

    /// Tells a node the value of an option that it made wait.
    fn note_solved(_: &mut Self::Passed, _value: u32) {}

    /// The node, for a message.
    fn show(&self, node: &Self::Node) -> String;

    /// See [`Game::has_grown`](crate::solver::Game::has_grown).
    fn has_grown(&self, earlier: &Self::Node, later: &Self::Node) -> bool;
}

/// Nodes to be solved, of which the last is the next.
pub struct Waiting<Node> {
    pub nodes: Vec<Node>,
    /// How many more the node that is being listed may add.
    room: u32,
    /// What was held for the contents of nodes that are gone, and so is there for the next ones.
    spare_bytes: usize,
}

impl<Node: Hash> Waiting<Node> {
    #[inline]
    pub fn has_room(&self) -> bool {
        self.room > 0
    }

    #[inline]
    pub fn add(&mut self, node: Node, budget: &mut Budget) -> Result<(), Reason> {
        let bytes = heap_bytes_of(&node);
        if bytes > self.spare_bytes {
            budget.hold(bytes - self.spare_bytes)?;
        }
        self.spare_bytes = self.spare_bytes.saturating_sub(bytes);
        budget.reserve(&mut self.nodes, 1)?;
        self.nodes.push(node);
        self.room = self.room.saturating_sub(1);
        Ok(())
    }
}

/// A node of the path.
struct Frame<G: Graph> {
    node: G::Node,
    passed: G::Passed,
    /// The waiting nodes from this place on are its options.
    first_waiting: u32,
    /// How many options its next listing may make wait.
    room: u32,
}

pub struct Walk<G: Graph> {
    path: Vec<Frame<G>>,
    waiting: Waiting<G::Node>,
    /// How many nodes have been put on the path.
    visited: usize,
    /// Whether the piles had grown along a long path, when the walk stopped.
    has_seen_growth: bool,
}

impl<G: Graph> Walk<G> {
    pub fn new() -> Self {
        let waiting = Waiting { nodes: Vec::new(), room: 0, spare_bytes: 0 };
        Self { path: Vec::new(), waiting, visited: 0, has_seen_growth: false }
    }

    /// Solves `root`. After an error, every value in the graph still stands, and only the path is lost.
    pub fn solve(&mut self, graph: &mut G, root: G::Node, first_room: u32, budget: &mut Budget) -> Result<(), Error> {
        self.waiting.add(root, budget)?;
        let solved = self.solve_waiting(graph, first_room, budget);
        if solved.is_err() {
            let is_long = self.path.len() >= self.visited / VISITED_FOR_EACH_OF_A_LONG_PATH;
            if is_long && let Some((last, earlier)) = self.path.split_last() {
                self.has_seen_growth = earlier.iter().any(|frame| graph.has_grown(&frame.node, &last.node));
            }
            for frame in self.path.drain(..) {
                // The graph may have solved the node in another way meanwhile.
                let value = graph.value_mut(&frame.node);
                if *value == ON_THE_PATH {
                    *value = UNSOLVED;
                }
            }
            self.waiting.nodes.clear();
        }
        solved
    }

    /// Adds to the `error` of a walk that stopped its `progress`, and what it saw on its last path.
    pub fn explain(&self, error: Error, progress: String) -> Error {
        let error = error.with_advice(progress);
        if self.has_seen_growth {
            error.with_advice("the piles grew, so an ending may have been left out")
        } else {
            error
        }
    }

    fn solve_waiting(&mut self, graph: &mut G, first_room: u32, budget: &mut Budget) -> Result<(), Error> {
        loop {
            let first_waiting = self.path.last().map_or(0, |frame| frame.first_waiting as usize);
            if self.waiting.nodes.len() > first_waiting
                && let Some(node) = self.waiting.nodes.pop()
            {
                let value = graph.meet(&node, budget)?;
                match *value {
                    UNSOLVED => budget.reserve(&mut self.path, 1)?,
                    ON_THE_PATH => return Err(self.loop_through(&node, graph)),
                    solved => {
                        self.finish(node, solved);
                        continue;
                    }
                }
                let first_waiting = self.waiting.nodes.len().try_into().map_err(|_| Reason::Memory)?;
                self.path.push(Frame { node, passed: G::Passed::default(), first_waiting, room: first_room });
                *value = ON_THE_PATH;
                self.visited += 1;
            }
            let Some(frame) = self.path.last_mut() else { return Ok(()) };
            self.waiting.room = frame.room;
            frame.room = frame.room.saturating_mul(2);
            if let Some(value) = graph.evaluate(&frame.node, &mut frame.passed, &mut self.waiting, budget)?
                && let Some(Frame { node, first_waiting, .. }) = self.path.pop()
            {
                *graph.value_mut(&node) = value;
                self.waiting.nodes.truncate(first_waiting as usize);
                self.finish(node, value);
            }
        }
    }

    /// Lets go of a solved node, and tells its value to the node that made it wait.
    #[inline]
    fn finish(&mut self, node: G::Node, value: u32) {
        self.waiting.spare_bytes += heap_bytes_of(&node);
        if let Some(frame) = self.path.last_mut() {
            G::note_solved(&mut frame.passed, value);
        }
    }

    fn loop_through(&self, node: &G::Node, graph: &G) -> Error {
        let frames = &self.path[self.path.iter().rposition(|frame| frame.node == *node).unwrap_or(0)..];
        let show =
            |frames: &[Frame<G>]| frames.iter().map(|frame| graph.show(&frame.node)).collect::<Vec<_>>().join(" → ");
        let way = match frames.len().checked_sub(2 * SHOWN_OF_A_LOOP) {
            None | Some(0) => show(frames),
            Some(more) => {
                format!(
                    "{} → … {more} more … → {}",
                    show(&frames[..SHOWN_OF_A_LOOP]),
                    show(&frames[SHOWN_OF_A_LOOP + more..])
                )
            }
        };
        Error::unsupported(format!(
            "the game can go round for ever: {way} → {}; change the moves so that no pile can come back",
            graph.show(node)
        ))
    }
}
