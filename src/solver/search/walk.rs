//! Solves a graph in which each node's value follows from those of its options, depth first.
//!
//! A node's options are not kept. They are listed; if some have no value yet, a few of those are solved, and the
//! options are listed again. The few become more each time. So no node is listed often, and the nodes that wait are
//! never many more than those already solved. The path is on the heap, since it may be millions of moves long.

use crate::solver::{Budget, Error, Reason};

/// Two values that no node has, since no search holds so many nodes. The second marks the nodes of the path.
pub const UNSOLVED: u32 = i32::MAX as u32;
const ON_THE_PATH: u32 = UNSOLVED - 1;

/// The options that are solved before a node is listed a second time, where all of them will be needed.
pub const FIRST_ROOM: u32 = 64;

/// An error shows this many nodes from each end of a long loop.
const SHOWN_OF_A_LOOP: usize = 4;

#[inline]
pub fn is_solved(value: u32) -> bool {
    value != UNSOLVED && value != ON_THE_PATH
}

pub trait Graph {
    /// What one listing of a node's options leaves for the next.
    type Passed: Default;

    fn value_mut(&mut self, node: u32) -> &mut u32;

    /// The value of `node`, if enough of its options are solved. If not, adds some of the others to `waiting`.
    fn evaluate(
        &mut self,
        node: u32,
        passed: &mut Self::Passed,
        waiting: &mut Waiting,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error>;

    /// The node, for a message.
    fn show(&self, node: u32) -> String;

    /// See [`Game::has_grown`](crate::solver::Game::has_grown).
    fn has_grown(&self, earlier: u32, later: u32) -> bool;
}

/// Nodes to be solved, of which the last is the next.
#[derive(Default)]
pub struct Waiting {
    pub nodes: Vec<u32>,
    /// How many more the node that is being listed may add.
    room: u32,
}

impl Waiting {
    #[inline]
    pub fn has_room(&self) -> bool {
        self.room > 0
    }

    pub fn add(&mut self, node: u32, budget: &mut Budget) -> Result<(), Reason> {
        budget.reserve(&mut self.nodes, 1)?;
        self.nodes.push(node);
        self.room = self.room.saturating_sub(1);
        Ok(())
    }
}

/// A node of the path.
struct Frame<Passed> {
    node: u32,
    passed: Passed,
    /// The waiting nodes from this place on are its options.
    first_waiting: u32,
    /// How many options its next listing may make wait.
    room: u32,
}

#[derive(Default)]
pub struct Walk<Passed> {
    path: Vec<Frame<Passed>>,
    waiting: Waiting,
    /// Whether the piles had grown along the path, when the walk stopped.
    has_seen_growth: bool,
}

impl<Passed: Default> Walk<Passed> {
    /// Solves `root`. After an error, every value in the graph still stands, and only the path is lost.
    pub fn solve(
        &mut self,
        graph: &mut impl Graph<Passed = Passed>,
        root: u32,
        first_room: u32,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        self.waiting.add(root, budget)?;
        let solved = self.solve_waiting(graph, first_room, budget);
        if solved.is_err() {
            if let Some((last, earlier)) = self.path.split_last() {
                self.has_seen_growth = earlier.iter().any(|frame| graph.has_grown(frame.node, last.node));
            }
            for frame in self.path.drain(..) {
                *graph.value_mut(frame.node) = UNSOLVED;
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

    fn solve_waiting(
        &mut self,
        graph: &mut impl Graph<Passed = Passed>,
        first_room: u32,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        loop {
            let first_waiting = self.path.last().map_or(0, |frame| frame.first_waiting as usize);
            if self.waiting.nodes.len() > first_waiting
                && let Some(node) = self.waiting.nodes.pop()
            {
                match *graph.value_mut(node) {
                    UNSOLVED => budget.reserve(&mut self.path, 1)?,
                    ON_THE_PATH => return Err(self.loop_through(node, graph)),
                    _ => continue,
                }
                let first_waiting = self.waiting.nodes.len().try_into().map_err(|_| Reason::Memory)?;
                self.path.push(Frame { node, passed: Passed::default(), first_waiting, room: first_room });
                *graph.value_mut(node) = ON_THE_PATH;
            }
            let Some(frame) = self.path.last_mut() else { return Ok(()) };
            self.waiting.room = frame.room;
            frame.room = frame.room.saturating_mul(2);
            if let Some(value) = graph.evaluate(frame.node, &mut frame.passed, &mut self.waiting, budget)? {
                *graph.value_mut(frame.node) = value;
                self.waiting.nodes.truncate(frame.first_waiting as usize);
                self.path.pop();
            }
        }
    }

    fn loop_through(&self, node: u32, graph: &impl Graph) -> Error {
        let frames = &self.path[self.path.iter().rposition(|frame| frame.node == node).unwrap_or(0)..];
        let show =
            |frames: &[Frame<_>]| frames.iter().map(|frame| graph.show(frame.node)).collect::<Vec<_>>().join(" → ");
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
