//! Runs some code 64 times at once, with a column of numbers in place of each register.
//!
//! Each of the 64 runs is a *lane*. The lanes may be turns of one loop (`loops.rs`), or different piles (`in_order.rs`).
//! Either is many times quicker than running the code for each.
//!
//! All lanes go through the code together. Those that take a jump wait at its target until the others get there.
//!
//! Columns report no fault. A lane *fails* if it meets one, or a number too large for a column. Its results then mean
//! nothing, and it must be run again by the [`Machine`](super::program::Machine).

use super::arithmetic::{Function, Operator, Relation};
use super::program::{Instruction, MoveResult, Operation, Register};
use crate::solver::lanes::{self, LANES, lanes_in, lanes_where};
use crate::solver::{Backend, Budget, Reason, cost};

/// The most instructions in code that is run in columns, so that they stay in the processor's nearest caches.
const LONGEST_CODE: usize = 128;

/// A column holds the numbers from minus this to just below it, so the sum of two still fits 32 bits.
const LIMIT: i32 = 1 << 30;
/// Stands for a fault. It is outside the limit, and so fails its lane.
const NO_VALUE: i32 = i32::MIN;

/// A number in each lane. No vector of it lies across two lines of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Column(pub [i32; LANES]);

impl Column {
    #[inline(always)]
    pub fn from_fn(number_in: impl Fn(usize) -> i32) -> Self {
        let mut column = Self([0; LANES]);
        column.fill(number_in);
        column
    }

    #[inline(always)]
    pub fn fill(&mut self, number_in: impl Fn(usize) -> i32) {
        lanes::fill(&mut self.0, number_in);
    }

    /// The lanes whose number passes the `test`.
    #[inline(always)]
    pub fn lanes_where(&self, test: impl Fn(i32) -> bool) -> u64 {
        lanes_where(&self.0, test)
    }

    #[inline(always)]
    fn lanes_with_negatives(&self) -> u64 {
        // Most columns have none, which is quicker to see.
        let all_bits = self.0.iter().fold(0, |bits, &number| bits | number);
        if all_bits >= 0 { 0 } else { self.lanes_where(|number| number < 0) }
    }

    #[inline(always)]
    fn lanes_past_limit(&self) -> u64 {
        Self::from_fn(|lane| self.0[lane].wrapping_add(LIMIT)).lanes_with_negatives()
    }

    /// Takes the numbers of `other` in these `lanes`.
    #[inline(always)]
    fn take_from(&mut self, other: &Self, lanes: u64) {
        let halves = [lanes as u32, (lanes >> 32) as u32];
        *self = Self::from_fn(|lane| {
            let taken = -i32::from(halves[lane / 32] & 1 << (lane % 32) != 0);
            other.0[lane] & taken | self.0[lane] & !taken
        });
    }
}

/// A part of a program, with its registers numbered afresh as columns, and its jumps counted from its own start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ColumnCode {
    instructions: Vec<Instruction>,
    /// The register that each column stands for, ascending.
    registers: Vec<Register>,
    /// The columns that no instruction sets.
    inputs: Vec<usize>,
    results: Vec<ColumnResult>,
    backend: Backend,
}

/// What a move leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ColumnResult {
    pub move_number: usize,
    /// For each pile, the columns that hold its numbers.
    pub piles: Vec<Vec<usize>>,
}

impl ColumnCode {
    /// The part of `code` from `start` on, unless it is too long or has a loop over divisors.
    pub fn new(code: &[Instruction], start: usize, results: &[MoveResult]) -> Option<Self> {
        let code = &code[start..];
        if code.len() > LONGEST_CODE || code.iter().any(|instruction| instruction.operation == Operation::PushDivisors)
        {
            return None;
        }
        let result_of = |instruction: &Instruction| &results[usize::from(instruction.target)];
        let mut registers = Vec::new();
        let mut changed = Vec::new();
        for instruction in code {
            registers.extend(instruction.operands);
            if instruction.operation == Operation::Yield {
                registers.extend(result_of(instruction).piles.iter().flatten());
            } else if instruction.operation.has_value() {
                changed.push(instruction.target);
            }
        }
        registers.extend(&changed);
        registers.sort_unstable();
        registers.dedup();
        let column_of = |register: Register| registers.partition_point(|&other| other < register);

        let mut instructions = code.to_vec();
        let mut column_results = Vec::new();
        for instruction in &mut instructions {
            instruction.operands = instruction.operands.map(|register| column_of(register) as u16);
            let target = if instruction.operation == Operation::Yield {
                let MoveResult { move_number, piles, .. } = result_of(instruction);
                let piles = piles.iter().map(|pile| pile.iter().copied().map(column_of).collect()).collect();
                column_results.push(ColumnResult { move_number: *move_number, piles });
                column_results.len() - 1
            } else if instruction.operation.has_value() {
                column_of(instruction.target)
            } else {
                usize::from(instruction.target).saturating_sub(start)
            };
            instruction.target = target as u16;
        }
        let inputs = (0..registers.len()).filter(|&column| !changed.contains(&registers[column])).collect();
        Some(Self { instructions, registers, inputs, results: column_results, backend: Backend::best() })
    }

    pub fn backend(&self) -> Backend {
        self.backend
    }
}

/// Runs one [`ColumnCode`] after another.
#[derive(Default)]
pub struct ColumnMachine {
    /// One for each register of the code, and then a spare one.
    pub columns: Vec<Column>,
    /// The values of the lists that are being looped over, each with the lanes that have it.
    stack: Vec<(Column, u64)>,
    /// For each instruction, the lanes that have jumped ahead to it.
    waiting: Vec<u64>,
    next: usize,
    /// The lanes that have reached the present instruction.
    pub lanes: u64,
    pub failed: u64,
}

/// `number`, as a column holds it.
#[inline(always)]
pub fn narrow(number: i64) -> Option<i32> {
    i32::try_from(number).ok().filter(|number| (-LIMIT..LIMIT).contains(number))
}

impl ColumnMachine {
    /// Gives every lane the values of these `registers`. Returns whether all that the code reads of them fit a column.
    #[inline(always)]
    pub fn load(&mut self, code: &ColumnCode, registers: &[i64], budget: &mut Budget) -> Result<bool, Reason> {
        budget.spend(cost::TEST * code.registers.len() as u64)?;
        if self.columns.len() <= code.registers.len() {
            self.columns = vec![Column([0; LANES]); code.registers.len() + 1];
        }
        self.stack.clear();
        self.waiting.clear();
        self.waiting.resize(code.instructions.len() + 1, 0);
        for &column in &code.inputs {
            let Some(number) = narrow(registers[usize::from(code.registers[column])]) else { return Ok(false) };
            self.columns[column] = Column([number; LANES]);
        }
        Ok(true)
    }

    /// Gives each lane its own value of a register. Those of the lanes that will be run must fit a column.
    #[inline(always)]
    pub fn set(&mut self, code: &ColumnCode, register: Register, value_in: impl Fn(usize) -> i32) {
        if let Some(column) = code.registers.iter().position(|&other| other == register) {
            self.columns[column].fill(value_in);
        }
    }

    /// Puts these `lanes` at the start of the code. It must have been loaded.
    #[inline(always)]
    pub fn start(&mut self, lanes: u64) {
        // A run whose budget ran out may have left lanes waiting, and values on the stack.
        let was_cut_short = self.next > 0 && self.next < self.waiting.len() - 1;
        if was_cut_short {
            self.stack.clear();
            self.waiting.fill(0);
        }
        self.next = 0;
        self.lanes = lanes;
        self.failed = 0;
    }

    /// The column of an expression's value, which is in its last register once its code has been run.
    pub fn value(&self, code: &ColumnCode) -> &Column {
        &self.columns[code.registers.len() - 1]
    }

    /// Those of the lanes that have reached `result` in which it has a negative number.
    #[inline(always)]
    pub fn lanes_with_negatives(&self, result: &ColumnResult) -> u64 {
        let mut negative = 0;
        for &column in result.piles.iter().flatten() {
            negative |= self.columns[column].lanes_with_negatives();
        }
        negative & self.lanes
    }

    /// Runs on until some lanes reach a result, or to the end. Call it on the code's [backend](ColumnCode::backend).
    #[inline(always)]
    pub fn run<'a>(&mut self, code: &'a ColumnCode, budget: &mut Budget) -> Result<Option<&'a ColumnResult>, Reason> {
        while let Some(instruction) = code.instructions.get(self.next) {
            self.lanes |= std::mem::take(&mut self.waiting[self.next]);
            self.next += 1;
            if self.lanes == 0 {
                continue;
            }
            if instruction.operation == Operation::Yield {
                return Ok(Some(&code.results[usize::from(instruction.target)]));
            }
            budget.spend(cost::DIVISION)?;
            if instruction.operation.has_value() {
                self.compute(instruction, budget)?;
            } else {
                self.steer(instruction, budget)?;
            }
        }
        Ok(None)
    }

    /// Follows an instruction that has a value.
    #[inline(always)]
    fn compute(&mut self, instruction: &Instruction, budget: &mut Budget) -> Result<(), Reason> {
        let target = usize::from(instruction.target);
        let [x, y] = instruction.operands.map(usize::from);
        // Most instructions set a register of their own, which no lane reads without coming here first. Such a register
        // is made after the operands, and so has a higher number. An instruction that changes a variable, such as a
        // running total, must leave it as it is in the other lanes.
        let changes_variable = instruction.operation == Operation::Copy || target <= x.max(y);
        let place = if changes_variable { self.columns.len() - 1 } else { target };
        let (earlier, [values, ..]) = self.columns.split_at_mut(place) else { unreachable!("it is a column") };
        match instruction.operation {
            Operation::Height => values.fill(|_| self.stack.len() as i32),
            operation => {
                self.failed |= self.lanes & apply(operation, &earlier[x], &earlier[y], values, self.lanes, budget)?
            }
        }
        if changes_variable {
            earlier[target].take_from(values, self.lanes);
        }
        Ok(())
    }

    /// Follows an instruction that jumps, or that starts a list.
    #[inline(always)]
    fn steer(&mut self, instruction: &Instruction, budget: &mut Budget) -> Result<(), Reason> {
        let target = usize::from(instruction.target);
        let [left, right] = instruction.operands.map(usize::from);
        let x = &self.columns[left];
        let y = &self.columns[right];
        let excess = || Column::from_fn(|lane| x.0[lane].wrapping_sub(y.0[lane]));
        match instruction.operation {
            Operation::JumpIfZero => self.jump_ahead(x.lanes_where(|number| number == 0), target),
            Operation::JumpIfGreater | Operation::EnterPlainLoop => {
                self.jump_ahead(excess().lanes_where(|excess| excess > 0), target);
            }
            Operation::NextInRange => {
                let going_on = self.lanes & !self.failed & excess().lanes_where(|excess| excess < 0);
                self.columns[left] = Column::from_fn(|lane| x.0[lane].wrapping_add(1));
                self.take_turn(going_on, target);
            }
            Operation::NextInList => {
                let mut going_on = 0;
                // All lanes share the stack, so each has the same height in y.
                if self.stack.len() > y.0[0] as usize {
                    (self.columns[left], going_on) = self.stack.pop().expect("the stack is higher than y");
                }
                self.take_turn(going_on, target);
            }
            Operation::Push => self.stack.push((*x, self.lanes)),
            Operation::PushDigits => {
                let mut rest = *x;
                let mut lanes = self.lanes;
                self.failed |= lanes & rest.lanes_with_negatives();
                while lanes != 0 {
                    budget.spend(2 * cost::DIVISION)?;
                    let tens = Column::from_fn(|lane| (rest.0[lane] as u32 / 10) as i32);
                    let digits = Column::from_fn(|lane| rest.0[lane].wrapping_sub(tens.0[lane].wrapping_mul(10)));
                    self.stack.push((digits, lanes));
                    rest = tens;
                    lanes &= rest.lanes_where(|number| number != 0);
                }
            }
            _ => unreachable!("no other instruction without a value is run in columns"),
        }
        Ok(())
    }

    #[inline(always)]
    fn jump_ahead(&mut self, jumping: u64, target: usize) {
        self.waiting[target] |= self.lanes & jumping;
        self.lanes &= !jumping;
    }

    /// Sends the lanes that are `going_on` back to the start of a loop's `body`. All lanes meet again after the loop.
    #[inline(always)]
    fn take_turn(&mut self, going_on: u64, body: usize) {
        self.waiting[self.next] |= self.lanes;
        self.lanes = going_on;
        if going_on != 0 {
            self.next = body;
        }
    }
}

/// Works out the `values` of an operation, and gives the lanes that have none. It may go beyond the `lanes` that are
/// wanted, where any number may stand.
#[inline(always)]
fn apply(
    operation: Operation,
    Column(x): &Column,
    Column(y): &Column,
    values: &mut Column,
    lanes: u64,
    budget: &mut Budget,
) -> Result<u64, Reason> {
    macro_rules! always_fitting {
        ($of:expr) => {{
            values.fill(|lane| i32::from($of(x[lane], y[lane])));
            0
        }};
    }
    macro_rules! checked {
        ($of:expr) => {{
            values.fill(|lane| $of(x[lane], y[lane]));
            values.lanes_past_limit()
        }};
    }
    if let Operation::Apply(Operator::DivideDown | Operator::Remainder | Operator::DivideExactly) = operation {
        budget.spend(cost::LOOKUP)?;
    }
    Ok(match operation {
        Operation::Apply(Operator::Add) => checked!(i32::wrapping_add),
        Operation::Apply(Operator::Subtract) => checked!(i32::wrapping_sub),
        Operation::Apply(Operator::Multiply) => checked!(multiply),
        Operation::Apply(Operator::DivideDown) => checked!(|x, y| divide(Operator::DivideDown, x, y)),
        Operation::Apply(Operator::DivideExactly) => checked!(|x, y| divide(Operator::DivideExactly, x, y)),
        Operation::Apply(Operator::Remainder) => checked!(|x, y| divide(Operator::Remainder, x, y)),
        Operation::Apply(Operator::Min) => always_fitting!(i32::min),
        Operation::Apply(Operator::Max) => always_fitting!(i32::max),
        Operation::Apply(Operator::BitAnd) => always_fitting!(|x, y| x & y),
        Operation::Apply(Operator::BitOr) => always_fitting!(|x, y| x | y),
        Operation::Apply(Operator::BitXor) => always_fitting!(|x, y| x ^ y),
        Operation::Compare(Relation::Equal) => always_fitting!(|x, y| x == y),
        Operation::Compare(Relation::NotEqual) => always_fitting!(|x, y| x != y),
        Operation::Compare(Relation::Less) => always_fitting!(|x, y| x < y),
        Operation::Compare(Relation::LessOrEqual) => always_fitting!(|x, y| x <= y),
        Operation::Compare(Relation::Greater) => always_fitting!(|x, y| x > y),
        Operation::Compare(Relation::GreaterOrEqual) => always_fitting!(|x, y| x >= y),
        Operation::Call(Function::Abs) => checked!(|x: i32, _| x.wrapping_abs()),
        Operation::RequireValues => checked!(|x, y| if y == 0 { NO_VALUE } else { x }),
        Operation::Copy => always_fitting!(|x, _| x),
        _ => {
            apply_lane_by_lane(operation, x, y, values, lanes, budget)?;
            values.lanes_past_limit()
        }
    })
}

/// For the operators and functions that have no form in vectors.
#[inline(never)]
fn apply_lane_by_lane(
    operation: Operation,
    x: &[i32; LANES],
    y: &[i32; LANES],
    values: &mut Column,
    lanes: u64,
    budget: &mut Budget,
) -> Result<(), Reason> {
    budget.spend(cost::TEST * u64::from(lanes.count_ones()))?;
    for lane in lanes_in(lanes) {
        let value = match operation {
            Operation::Apply(operator) => operator.apply(x[lane].into(), y[lane].into(), budget)?,
            Operation::Call(function) => function.apply(x[lane].into(), budget)?,
            _ => unreachable!("every other operation has a form in vectors"),
        };
        values.0[lane] = value.and_then(narrow).unwrap_or(NO_VALUE);
    }
    Ok(())
}

#[inline(always)]
fn multiply(x: i32, y: i32) -> i32 {
    // The rough product tells whether the exact one fits 32 bits.
    let rough = x as f32 * y as f32;
    if rough.abs() < 1.5 * LIMIT as f32 { x.wrapping_mul(y) } else { NO_VALUE }
}

/// Divides by way of a float, since processors have no vectors that divide integers.
#[inline(always)]
pub fn divide(operator: Operator, x: i32, y: i32) -> i32 {
    // Floats of this size are whole numbers. So adding it rounds the quotient, and leaves that in the lowest bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let nearest = (f64::from(x) / f64::from(y) + ROUNDER).to_bits() as i32;
    let rest = x.wrapping_sub(nearest.wrapping_mul(y));
    let is_rounded_up = rest != 0 && (rest < 0) != (y < 0);
    match operator {
        _ if y == 0 => NO_VALUE,
        Operator::DivideExactly if rest != 0 => NO_VALUE,
        Operator::Remainder if is_rounded_up => rest.wrapping_add(y),
        Operator::Remainder => rest,
        _ => nearest.wrapping_sub(is_rounded_up.into()),
    }
}
