//! Lists the moves of the piles at 64 places in a row, in columns, so that the search can fill its array in order.

use super::columns::{Column, ColumnCode, ColumnMachine, narrow};
use super::pile::MOST_NAMES;
use super::program::{Program, Register};
use super::{Custom, CustomPile};
use crate::solver::game::list_moves;
use crate::solver::lanes::{LANES, lanes_in, lanes_where};
use crate::solver::search::{ListColumns, MoveColumns};
use crate::solver::{Budget, Error, Reason, cost};

/// The most work for 64 piles, which is enough for some twenty plain moves each. Many of the piles may be ones that no
/// start leads to, so each must cost far less here than it would by itself.
const MOST_WORK: u64 = 96 * LANES as u64;

pub struct ColumnLister<'a> {
    game: &'a Custom,
    moves: Running<'a>,
    ending: Option<Running<'a>>,
}

/// A whole program, loaded in columns.
struct Running<'a> {
    code: &'a ColumnCode,
    machine: ColumnMachine,
}

impl<'a> Running<'a> {
    fn new(program: &'a Program, budget: &mut Budget) -> Result<Option<Self>, Reason> {
        let Some(code) = &program.in_columns else { return Ok(None) };
        let mut machine = ColumnMachine::default();
        Ok(machine.load(code, &program.registers, budget)?.then_some(Self { code, machine }))
    }

    #[inline(always)]
    fn start<'c>(&mut self, piles: impl IntoIterator<Item = &'c Column>, lanes: u64) {
        for (name, numbers) in piles.into_iter().enumerate() {
            self.machine.set(self.code, name as Register, |lane| numbers.0[lane]);
        }
        self.machine.start(lanes);
    }

    /// Runs a condition on the `piles` in these `lanes`. Gives those of them in which it holds, and does not fail.
    #[inline(always)]
    fn lanes_that_meet<'c>(
        &mut self,
        piles: impl IntoIterator<Item = &'c Column>,
        lanes: u64,
        budget: &mut Budget,
    ) -> Result<u64, Reason> {
        self.start(piles, lanes);
        self.machine.run(self.code, budget)?;
        Ok(lanes & !self.machine.failed & self.machine.value(self.code).lanes_where(|truth| truth != 0))
    }
}

impl<'a> ColumnLister<'a> {
    /// There is none if the rules cannot be run in columns.
    pub fn new(game: &'a Custom, budget: &mut Budget) -> Result<Option<Self>, Reason> {
        let Some(moves) = Running::new(&game.compiled.moves, budget)? else { return Ok(None) };
        let mut ending = None;
        if let Some(program) = &game.compiled.ends_when {
            ending = Running::new(program, budget)?;
            if ending.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(Self { game, moves, ending }))
    }

    /// Lists the moves of `piles`. Gives the lanes with a negative result that may be a fault.
    #[inline(always)]
    fn run(
        &mut self,
        first: u32,
        length: u32,
        piles: &[Column],
        listed: &mut MoveColumns,
        budget: &mut Budget,
    ) -> Result<u64, Error> {
        let rules = &*self.game.compiled;
        let mut in_play = u64::MAX;
        if let Some(ending) = &mut self.ending {
            in_play = !ending.lanes_that_meet(piles, u64::MAX, budget)?;
            listed.unlisted |= ending.machine.failed;
        }
        self.moves.start(piles, in_play & !listed.unlisted);
        let Running { code, machine } = &mut self.moves;
        let mut doubtful = 0;
        while let Some(result) = machine.run(code, budget)? {
            budget.spend(2 * cost::LOOKUP)?;
            let [only] = &result.piles[..] else {
                listed.unlisted |= machine.lanes;
                continue;
            };
            let negative = machine.lanes_with_negatives(result);
            if rules.minds_negatives(result.move_number) {
                doubtful |= negative;
            }
            let mut places = [0; LANES];
            rules.places.of_columns(only, &machine.columns, &mut places);
            // A result whose place is the lane's own is the pile as it was, which is no move.
            let has_changed = Column::from_fn(|lane| i32::from(places[lane] != first + lane as u32));
            let mut legal = machine.lanes & !machine.failed & !negative & has_changed.lanes_where(|truth| truth != 0);
            if let Some(ending) = &mut self.ending {
                let beyond_array = legal & lanes_where(&places, |place| place >= length);
                if beyond_array != 0 {
                    let results = only.iter().map(|&column| &machine.columns[column]);
                    let finishing = ending.lanes_that_meet(results, beyond_array, budget)?;
                    listed.can_finish |= finishing;
                    legal &= !finishing;
                }
            }
            listed.moves.push((legal, places));
        }
        listed.unlisted |= machine.failed;
        Ok(doubtful)
    }
}

impl ListColumns for ColumnLister<'_> {
    fn list(&mut self, first: u32, length: u32, listed: &mut MoveColumns, budget: &mut Budget) -> Result<bool, Error> {
        // No number of a pile is above its place, so this shows that they all fit a column.
        if narrow(i64::from(first) + LANES as i64).is_none() {
            return Ok(false);
        }
        let game = self.game;
        let mut piles = [Column([0; LANES]); MOST_NAMES];
        let piles = &mut piles[..game.names().len()];
        budget.spend(cost::ALLOCATION * piles.len() as u64)?;
        let doubtful = budget.try_within(MOST_WORK, |budget| {
            self.moves.code.backend().run(
                #[inline(always)]
                || {
                    game.compiled.places.piles_from(first, piles);
                    self.run(first, length, piles, listed, budget)
                },
            )
        })?;
        let Some(doubtful) = doubtful else { return Ok(false) };
        // A lane that failed may have work that the columns never came to, so it is not run here.
        for lane in lanes_in(doubtful & !listed.unlisted) {
            let pile = CustomPile::new(piles.iter().map(|numbers| numbers.0[lane].into()));
            match list_moves(game, &pile.expect("no pile with a place is negative"), budget, |_, _, _| Ok(true)) {
                Err(Error::InvalidField { .. }) => listed.unlisted |= 1 << lane,
                checked => checked?,
            }
        }
        Ok(true)
    }
}
