//! Runs the turns of a long loop in columns.
//!
//! Where a pile has many moves, nearly all come from a loop such as `(a-k, b) for k in 1..a if k != b`. The piles that
//! they leave go to the search as their numbers. Only those that it does not know are made.

use super::columns::{ColumnCode, ColumnMachine, ColumnResult, narrow};
use super::pile::{CustomPile, MOST_LEAVES};
use super::places::{NO_PLACE, Places};
use super::program::{Machine, Register};
use crate::solver::game::NumberColumn;
use crate::solver::lanes::{LANES, first_lanes, lanes_in, lanes_where};
use crate::solver::{Error, Game, Options, cost};

/// The fewest turns for which columns are worth setting up.
pub const FEWEST_TURNS: i64 = 6;

/// The innermost loop of a move, if it is over a range and its body can be run in columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlainLoop {
    pub counter: Register,
    pub last: Register,
    pub body: ColumnCode,
}

/// The loops of one pile, while its moves are listed.
pub struct PileLoops<'a> {
    pile: &'a CustomPile,
    places: &'a Places,
    own_place: u32,
    columns: ColumnMachine,
    leaves: Leaves,
}

/// The places of the piles that some turns leave. A result of more than two piles is added one turn at a time.
#[repr(align(64))]
struct Leaves([NumberColumn; 2]);

impl<'a> PileLoops<'a> {
    pub fn new(pile: &'a CustomPile, places: &'a Places) -> Self {
        let own_place = places.of(pile).map_or(NO_PLACE, |place| place as u32);
        Self { pile, places, own_place, columns: ColumnMachine::default(), leaves: Leaves([[0; LANES]; 2]) }
    }

    /// Adds the moves of the loop that the machine has just entered, and takes the machine past those turns. That may
    /// be none of them, or only some.
    #[inline(never)]
    pub fn run(
        &mut self,
        machine: &mut Machine<'_>,
        PlainLoop { counter, last, body }: &PlainLoop,
        minds_negatives: bool,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        let ends = [counter, last].map(|&register| narrow(machine.registers[usize::from(register)]));
        let [Some(first), Some(last)] = ends else { return Ok(()) };
        body.backend().run(
            #[inline(always)]
            || {
                if !self.columns.load(body, &machine.registers, options.budget)? {
                    return Ok(());
                }
                for first in (first..last + 1).step_by(LANES) {
                    options.spend(cost::LOOKUP)?;
                    let turns = (last.abs_diff(first) as usize + 1).min(LANES);
                    // The lanes past the last turn repeat it, so that they add no negative numbers to look into.
                    self.columns.set(body, *counter, |turn| last.min(first + turn as i32));
                    self.columns.start(first_lanes(turns));
                    if !self.add_turns(body, minds_negatives, options)? {
                        // The machine must see each of these turns, since one may be a fault.
                        machine.registers[usize::from(*counter)] = first.into();
                        return Ok(());
                    }
                }
                machine.leave_loop();
                Ok(())
            },
        )
    }

    /// Runs the turns that have been started, and adds their moves. If one may be a fault, it adds none and returns false.
    #[inline(always)]
    fn add_turns(
        &mut self,
        body: &ColumnCode,
        minds_negatives: bool,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<bool, Error> {
        let result = self.columns.run(body, options.budget)?;
        if self.columns.failed != 0 {
            return Ok(false);
        }
        let Some(result) = result else { return Ok(true) };
        let mut turns = self.columns.lanes;
        let Leaves(leaves) = &mut self.leaves;
        let leaves = leaves.get_mut(..result.piles.len()).unwrap_or_default();
        let own_place = self.own_place;
        // A result with no place may be negative, and one with the pile's own place is no move. Both are rare.
        let mut needs_a_look = leaves.is_empty();
        for (places, pile) in leaves.iter_mut().zip(&result.piles) {
            self.places.of_columns(pile, &self.columns.columns, places);
            needs_a_look |= places.iter().fold(false, |any, &place| any | (place == own_place) | (place == NO_PLACE));
        }
        if needs_a_look {
            let negative = self.columns.lanes_with_negatives(result);
            if negative != 0 && minds_negatives {
                return Ok(false);
            }
            turns &= !negative;
            if let [places] = &*leaves
                && own_place != NO_PLACE
            {
                turns &= lanes_where(places, |place| place != own_place);
            }
        }
        if turns != 0 && !leaves.is_empty() {
            turns = options.add_by_number(leaves, turns)?;
        }
        self.add_one_by_one(result, turns, options)?;
        Ok(true)
    }

    #[inline(always)]
    fn add_one_by_one(
        &self,
        result: &ColumnResult,
        turns: u64,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        if turns == 0 {
            return Ok(());
        }
        let mut leaves = [CustomPile::BLANK; MOST_LEAVES];
        let leaves = &mut leaves[..result.piles.len()];
        for turn in lanes_in(turns) {
            for (leaf, columns) in leaves.iter_mut().zip(&result.piles) {
                let numbers = columns.iter().map(|&column| self.columns.columns[column].0[turn].into());
                *leaf = CustomPile::new(numbers).expect("the turns with a negative number were left out");
            }
            if !matches!(leaves, [only] if only == self.pile) {
                options.add(result.move_number, leaves)?;
            }
        }
        Ok(())
    }
}
