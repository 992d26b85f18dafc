//! Runs many turns of a loop at once, with a column of numbers for each value in its body.
//!
//! Nearly all moves come from a loop such as `(a-k, b) for k in 1..a if k != b`, whose body is only a little arithmetic.
//! Going through that body once for 64 turns is many times quicker than going through it for each.
//!
//! Columns check nothing, so the loop's bounds must first show that no turn overflows or meets a fault. Then it does no
//! harm to work out every value for every turn, even where a condition would have skipped it. The piles that the moves
//! leave go to the search as their numbers. Only those that it does not know are made.

use std::array::from_fn;

use super::arithmetic::{Function, Operator, Relation};
use super::pile::{CustomPile, MOST_LEAVES};
use super::places::{Places, in_cube, in_square};
use super::program::{Instruction, Machine, MoveResult, Operation, Register};
use crate::solver::game::{MOVES_AT_ONCE as TURNS, NumberColumn};
use crate::solver::{Backend, Error, Game, Options, cost};

/// The fewest turns for which columns are worth setting up.
pub const FEWEST_TURNS: i64 = 6;

/// The most instructions in a body, so that its columns stay in the processor's nearest cache.
const LONGEST_BODY: usize = 100;

/// A value in each of some turns. No vector of it lies across two lines of the processor's cache.
#[derive(Clone)]
#[repr(align(64))]
struct Column([i32; TURNS]);

/// A loop that ends in a result, and can be run in columns.
///
/// The first column is the counter. Then come those of the `constants`, and one for each step that computes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlainLoop {
    counter: Register,
    last: Register,
    /// The registers that the body reads, and does not change.
    constants: Vec<Register>,
    steps: Vec<ColumnStep>,
    /// For each pile of the result, the columns of its numbers.
    piles: Vec<Vec<usize>>,
    column_count: usize,
    backend: Backend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ColumnStep {
    Compute {
        operation: Operation,
        operands: [usize; 2],
        target: usize,
    },
    /// Leaves out the turns in which this column is 0.
    Require(usize),
}

impl PlainLoop {
    /// The loop whose `body` leads up to `result`, if that suits columns. It is the last code so far, and a jump to
    /// `end` goes on with the next turn.
    pub fn new(
        body: &[Instruction],
        end: usize,
        counter: Register,
        last: Register,
        result: &MoveResult,
    ) -> Option<Self> {
        let computes =
            |step: &&Instruction| !matches!(step.operation, Operation::JumpIfZero | Operation::JumpIfGreater);
        if result.piles.is_empty()
            || body.len() > LONGEST_BODY
            || !body.iter().filter(computes).all(|step| suits_columns(step.operation))
        {
            return None;
        }
        let changed: Vec<Register> = body.iter().filter(computes).map(|step| step.target).collect();
        let read = body.iter().flat_map(|step| &step.operands[..operand_count(step.operation)]);
        let mut constants: Vec<Register> = read.chain(result.piles.iter().flatten()).copied().collect();
        constants.sort_unstable();
        constants.dedup();
        constants.retain(|register| *register != counter && !changed.contains(register));

        let mut registers = [&[counter], &constants[..]].concat();
        let latest = |registers: &[Register], register| registers.iter().rposition(|&other| other == register);
        let mut steps = Vec::new();
        for step in body {
            let first = latest(&registers, step.operands[0])?;
            if computes(&step) {
                let second = latest(&registers, step.operands[operand_count(step.operation) - 1])?;
                let target = registers.len();
                steps.push(ColumnStep::Compute { operation: step.operation, operands: [first, second], target });
                registers.push(step.target);
            } else if usize::from(step.target) == end {
                steps.push(ColumnStep::Require(first));
            }
            // Any other jump only cuts an `and` or an `or` short.
        }
        let columns_of = |pile: &Vec<Register>| pile.iter().map(|&register| latest(&registers, register)).collect();
        let piles = result.piles.iter().map(columns_of).collect::<Option<_>>()?;
        Some(Self { counter, last, constants, steps, piles, column_count: registers.len(), backend: Backend::best() })
    }
}

fn suits_columns(operation: Operation) -> bool {
    use Operator::{Add, BitAnd, BitOr, BitXor, DivideDown, Max, Min, Multiply, Remainder, Subtract};
    matches!(
        operation,
        Operation::Apply(Add | Subtract | Multiply | DivideDown | Remainder | Min | Max | BitAnd | BitOr | BitXor)
            | Operation::Compare(_)
            | Operation::Call(Function::Abs)
    )
}

fn operand_count(operation: Operation) -> usize {
    if matches!(operation, Operation::Apply(_) | Operation::Compare(_)) { 2 } else { 1 }
}

/// The least and the greatest value that a column can have in a loop.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: i64,
    greatest: i64,
}

impl Bounds {
    /// There are none if a value may not fit a column.
    #[inline(always)]
    fn new(least: i64, greatest: i64) -> Option<Self> {
        (least >= -i64::from(i32::MAX) && greatest <= i32::MAX.into()).then_some(Self { least, greatest })
    }

    /// The bounds of a result. There are none if it may be a fault.
    #[inline(always)]
    fn of(operation: Operation, x: Self, y: Self) -> Option<Self> {
        let operator = match operation {
            Operation::Apply(operator) => operator,
            Operation::Compare(_) => return Self::new(0, 1),
            _ => return Self::new(0, x.greatest.max(-x.least)),
        };
        match operator {
            Operator::Add => Self::new(x.least + y.least, x.greatest + y.greatest),
            Operator::Subtract => Self::new(x.least - y.greatest, x.greatest - y.least),
            Operator::Multiply => {
                let corners = [x.least * y.least, x.least * y.greatest, x.greatest * y.least, x.greatest * y.greatest];
                Self::new(corners.into_iter().min()?, corners.into_iter().max()?)
            }
            Operator::Min => Self::new(x.least.min(y.least), x.greatest.min(y.greatest)),
            Operator::Max => Self::new(x.least.max(y.least), x.greatest.max(y.greatest)),
            Operator::DivideDown if y.least > 0 => Self::new(x.least.min(0), x.greatest.max(0)),
            Operator::Remainder if y.least > 0 => Self::new(0, y.greatest - 1),
            Operator::BitAnd | Operator::BitOr | Operator::BitXor if x.least >= 0 && y.least >= 0 => {
                Self::new(0, x.greatest + y.greatest)
            }
            _ => None,
        }
    }
}

/// Room to work in, while the moves of one pile are listed.
#[derive(Default)]
pub struct LoopColumns {
    columns: Vec<Column>,
    bounds: Vec<Bounds>,
}

impl LoopColumns {
    /// Adds the moves of the loop that the machine has just entered, and takes the machine past those turns. That may
    /// be none of them, or only some.
    #[inline(never)]
    pub fn run_loop(
        &mut self,
        machine: &mut Machine<'_>,
        result: &MoveResult,
        pile: &CustomPile,
        places: &Places,
        minds_negatives: bool,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        let Some(plain) = &result.plain_loop else { return Ok(()) };
        plain.backend.run(
            #[inline(always)]
            || {
                options.spend(cost::TEST * plain.column_count as u64)?;
                if self.set_up(plain, &machine.registers).is_none() {
                    return Ok(());
                }
                let have_places = plain.piles.iter().all(|pile| {
                    pile.iter().zip(&places.largest).all(|(&at, &largest)| self.bounds[at].greatest <= largest)
                });
                let may_be_negative = plain.piles.iter().flatten().any(|&at| self.bounds[at].least < 0);
                let Bounds { least: first, greatest: last } = self.bounds[0];
                for first in (first..last + 1).step_by(TURNS) {
                    options.spend(cost::DIVISION * plain.column_count as u64)?;
                    let mut turns = self.compute(plain, first, last);
                    if turns != 0 && may_be_negative {
                        let negative = turns & self.turns_with_negatives(plain);
                        if negative != 0 && minds_negatives {
                            // The machine must see each of these turns, since one may be a fault.
                            machine.registers[usize::from(plain.counter)] = first;
                            return Ok(());
                        }
                        turns &= !negative;
                    }
                    if turns != 0 {
                        turns &= !self.turns_that_change_nothing(plain, pile);
                        if have_places {
                            turns = self.add_by_number(plain, places, turns, options)?;
                        }
                        self.add_one_by_one(plain, result.move_number, turns, options)?;
                    }
                }
                machine.leave_loop();
                Ok(())
            },
        )
    }

    /// Finds the bounds of each column, and fills the constant ones. `None` if some column has no bounds.
    #[inline(always)]
    fn set_up(&mut self, plain: &PlainLoop, registers: &[i64]) -> Option<()> {
        if self.columns.len() < plain.column_count {
            self.columns = vec![Column([0; TURNS]); plain.column_count];
            self.bounds = vec![Bounds::default(); plain.column_count];
        }
        let value = |register: Register| registers[usize::from(register)];
        self.bounds[0] = Bounds::new(value(plain.counter), value(plain.last))?;
        for (at, &register) in (1..).zip(&plain.constants) {
            self.bounds[at] = Bounds::new(value(register), value(register))?;
            self.columns[at] = Column([value(register) as i32; TURNS]);
        }
        for step in &plain.steps {
            if let ColumnStep::Compute { operation, operands: [x, y], target } = *step {
                self.bounds[target] = Bounds::of(operation, self.bounds[x], self.bounds[y])?;
            }
        }
        Some(())
    }

    /// Works out the turns from `first` on. Gives a bit for each that is in the loop and meets its conditions.
    #[inline(always)]
    fn compute(&mut self, plain: &PlainLoop, first: i64, last: i64) -> u64 {
        let mut turns = u64::MAX >> (TURNS as i64 - 1 - (last - first)).max(0);
        fill(&mut self.columns[0].0, |turn| (first as i32).wrapping_add(turn as i32));
        for step in &plain.steps {
            match *step {
                ColumnStep::Compute { operation, operands: [x, y], target } => {
                    let (earlier, later) = self.columns.split_at_mut(target);
                    apply(operation, &earlier[x], &earlier[y], &mut later[0]);
                }
                ColumnStep::Require(truth) => {
                    turns &= turns_where(&self.columns[truth], |truth| truth != 0);
                    if turns == 0 {
                        break;
                    }
                }
            }
        }
        turns
    }

    #[inline(always)]
    fn turns_with_negatives(&self, plain: &PlainLoop) -> u64 {
        let mut turns = 0;
        for &at in plain.piles.iter().flatten().filter(|&&at| self.bounds[at].least < 0) {
            turns |= turns_where(&self.columns[at], |number| number < 0);
        }
        turns
    }

    /// The turns that leave `pile` as it was.
    #[inline(always)]
    fn turns_that_change_nothing(&self, plain: &PlainLoop, pile: &CustomPile) -> u64 {
        let [only] = &plain.piles[..] else { return 0 };
        let numbers = || only.iter().zip(pile.signed_numbers());
        if numbers().any(|(&at, own)| own < self.bounds[at].least || own > self.bounds[at].greatest) {
            return 0;
        }
        let mut turns = u64::MAX;
        for (&at, own) in numbers() {
            turns &= turns_where(&self.columns[at], |number| number == own as i32);
        }
        turns
    }

    /// Offers the moves of `turns` by the numbers of their piles. Gives the turns that were not taken.
    #[inline(always)]
    fn add_by_number(
        &self,
        plain: &PlainLoop,
        places: &Places,
        turns: u64,
        options: &mut Options<'_, impl Game>,
    ) -> Result<u64, Error> {
        match &plain.piles[..] {
            [only] => options.add_by_number(&[self.places_of(only, places)], turns),
            [first, second] => {
                options.add_by_number(&[self.places_of(first, places), self.places_of(second, places)], turns)
            }
            _ => Ok(turns),
        }
    }

    /// For each turn, what [`Places::of`] gives for the pile whose numbers are in these columns.
    #[inline(always)]
    fn places_of(&self, pile: &[usize], places: &Places) -> NumberColumn {
        let mut found = [0; TURNS];
        let column = |name: usize| &self.columns[pile[name]].0;
        match places.large_names[..] {
            [a] => {
                let a = column(a);
                fill(&mut found, |turn| a[turn] as u32);
            }
            [a, b] => {
                let [a, b] = [column(a), column(b)];
                fill(&mut found, |turn| in_square(a[turn] as u32, b[turn] as u32));
            }
            [a, b, c] => {
                let [a, b, c] = [column(a), column(b), column(c)];
                fill(&mut found, |turn| in_cube(a[turn] as u32, b[turn] as u32, c[turn] as u32));
            }
            // With more, no pile has a place.
            _ => {}
        }
        for &(name, values) in &places.small_names {
            for (place, &number) in found.iter_mut().zip(column(name)) {
                *place = place.wrapping_mul(values).wrapping_add(number as u32);
            }
        }
        found
    }

    #[inline(always)]
    fn add_one_by_one(
        &self,
        plain: &PlainLoop,
        move_number: usize,
        mut turns: u64,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        if turns == 0 {
            return Ok(());
        }
        let mut leaves: [CustomPile; MOST_LEAVES] = from_fn(|_| CustomPile::BLANK);
        while turns != 0 {
            let turn = turns.trailing_zeros() as usize;
            turns &= turns - 1;
            for (leaf, columns) in leaves.iter_mut().zip(&plain.piles) {
                let numbers = columns.iter().map(|&at| self.columns[at].0[turn].into());
                *leaf = CustomPile::new(numbers).expect("the turns with a negative number were left out");
            }
            options.add(move_number, &leaves[..plain.piles.len()])?;
        }
        Ok(())
    }
}

#[inline(always)]
fn fill<T>(column: &mut [T; TURNS], value_in: impl Fn(usize) -> T) {
    for (turn, value) in column.iter_mut().enumerate() {
        *value = value_in(turn);
    }
}

/// A bit for each turn in which `column` passes the `test`.
#[inline(always)]
fn turns_where(Column(column): &Column, test: impl Fn(i32) -> bool) -> u64 {
    // A half has as many bits as a number, which lets the compiler use vectors.
    let mut halves = [0u32; 2];
    for (bits, numbers) in halves.iter_mut().zip(column.as_chunks::<32>().0) {
        for (turn, &number) in numbers.iter().enumerate() {
            *bits |= u32::from(test(number)) << turn;
        }
    }
    u64::from(halves[1]) << 32 | u64::from(halves[0])
}

/// The turns past the end of the loop are not within the bounds, so the arithmetic must not mind any number.
#[inline(always)]
fn apply(operation: Operation, Column(x): &Column, Column(y): &Column, Column(target): &mut Column) {
    macro_rules! each_turn {
        ($of:expr) => {
            fill(target, |turn| i32::from($of(x[turn], y[turn])))
        };
    }
    match operation {
        Operation::Apply(Operator::Add) => each_turn!(i32::wrapping_add),
        Operation::Apply(Operator::Subtract) => each_turn!(i32::wrapping_sub),
        Operation::Apply(Operator::Multiply) => each_turn!(i32::wrapping_mul),
        Operation::Apply(Operator::DivideDown) => each_turn!(|x: i32, y: i32| x.div_euclid(y.max(1))),
        Operation::Apply(Operator::Remainder) => each_turn!(|x: i32, y: i32| x.rem_euclid(y.max(1))),
        Operation::Apply(Operator::Min) => each_turn!(i32::min),
        Operation::Apply(Operator::Max) => each_turn!(i32::max),
        Operation::Apply(Operator::BitAnd) => each_turn!(|x, y| x & y),
        Operation::Apply(Operator::BitOr) => each_turn!(|x, y| x | y),
        Operation::Apply(Operator::BitXor) => each_turn!(|x, y| x ^ y),
        Operation::Compare(Relation::Equal) => each_turn!(|x, y| x == y),
        Operation::Compare(Relation::NotEqual) => each_turn!(|x, y| x != y),
        Operation::Compare(Relation::Less) => each_turn!(|x, y| x < y),
        Operation::Compare(Relation::LessOrEqual) => each_turn!(|x, y| x <= y),
        Operation::Compare(Relation::Greater) => each_turn!(|x, y| x > y),
        Operation::Compare(Relation::GreaterOrEqual) => each_turn!(|x, y| x >= y),
        Operation::Call(Function::Abs) => each_turn!(|x: i32, _| x.wrapping_abs()),
        _ => unreachable!("a plain loop has only operations that suit columns"),
    }
}
