//! Compiled rules, and the machine that runs them on a pile.
//!
//! A program is a flat list of instructions over numbered registers, so running it takes no recursion. The first
//! registers hold the pile, and each literal and each step of arithmetic has one of its own. A loop over a list puts
//! the list on a stack, with its first value on top, and takes one off for each turn.

use super::arithmetic::{self, Function, Operator, Relation};
use super::columns::ColumnCode;
use super::loops::{FEWEST_TURNS, PlainLoop};
use super::pile::spell;
use super::source::{Place, Source};
use crate::solver::{Budget, Error, Reason, cost};

pub type Register = u16;

/// What an instruction does with its two operands, x and y. Unless it says otherwise, it puts a number in its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Apply(Operator),
    Compare(Relation),
    Call(Function),
    Copy,
    /// Gives x, the `min` or `max` of some values. It is a fault if y is 0, which means that there were none.
    RequireValues,
    /// Gives the height of the stack.
    Height,
    /// These three put numbers on the stack, and have no target.
    Push,
    PushDivisors,
    PushDigits,
    /// The target of these five is an instruction.
    JumpIfZero,
    JumpIfGreater,
    /// The same, before a plain loop from x to y. If that is long, it pauses.
    EnterPlainLoop,
    /// If x is below y, adds 1 to it and jumps back.
    NextInRange,
    /// If the stack is higher than y, moves its top to x and jumps back.
    NextInList,
    /// Pauses with a result. The target is its index.
    Yield,
}

impl Operation {
    /// Whether it puts a number in its target.
    #[inline(always)]
    pub fn has_value(self) -> bool {
        matches!(
            self,
            Self::Apply(_) | Self::Compare(_) | Self::Call(_) | Self::Copy | Self::RequireValues | Self::Height
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub operation: Operation,
    pub target: u16,
    pub operands: [Register; 2],
    /// Where it was written, for the message of a fault.
    pub place: Place,
}

/// What a move leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveResult {
    pub move_number: usize,
    /// For each pile, the registers that hold its numbers.
    pub piles: Vec<Vec<Register>>,
    pub plain_loop: Option<PlainLoop>,
}

/// Why a machine has paused.
pub enum Pause<'a> {
    /// The registers hold this result.
    Result(&'a MoveResult),
    /// It has entered the plain loop that ends in this result, and is about to take the first of many turns.
    Loop(&'a MoveResult),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    pub source: Source,
    /// How many numbers it is run on.
    pub pile_size: usize,
    pub code: Vec<Instruction>,
    /// What the registers hold at the start, but for the pile.
    pub registers: Vec<i64>,
    pub results: Vec<MoveResult>,
    /// The whole of it, if it can be run in columns.
    pub in_columns: Option<ColumnCode>,
}

/// A program that is being run on a pile.
pub struct Machine<'a> {
    pub program: &'a Program,
    pub registers: Vec<i64>,
    stack: Vec<i64>,
    next: usize,
}

impl Program {
    #[inline(always)]
    pub fn start(&self, pile: impl Iterator<Item = i64>, budget: &mut Budget) -> Result<Machine<'_>, Reason> {
        budget.spend(cost::LOOKUP + cost::TEST * (self.code.len() + self.registers.len()) as u64)?;
        let mut registers = self.registers.clone();
        for (register, number) in registers.iter_mut().zip(pile) {
            *register = number;
        }
        Ok(Machine { program: self, registers, stack: Vec::new(), next: 0 })
    }

    /// Runs a program that is one expression. Its value is left in the last register.
    pub fn value(&self, pile: impl Iterator<Item = i64>, budget: &mut Budget) -> Result<i64, Error> {
        let mut machine = self.start(pile, budget)?;
        machine.run(budget)?;
        Ok(machine.registers[self.registers.len() - 1])
    }
}

impl<'a> Machine<'a> {
    /// The values of these registers.
    #[inline(always)]
    pub fn numbers(&self, registers: &[Register]) -> impl ExactSizeIterator<Item = i64> + Clone {
        registers.iter().map(|&register| self.registers[usize::from(register)])
    }

    /// Goes on after the loop that it has just entered.
    pub fn leave_loop(&mut self) {
        self.next = self.program.code[self.next - 1].target.into();
    }

    /// Runs on to the next pause, or to the end.
    #[inline(always)]
    pub fn run(&mut self, budget: &mut Budget) -> Result<Option<Pause<'a>>, Error> {
        let program = self.program;
        let registers = &mut self.registers[..];
        let stack = &mut self.stack;
        let mut next = self.next;
        while let Some(instruction) = program.code.get(next) {
            next += 1;
            let target = usize::from(instruction.target);
            let [left, right] = instruction.operands.map(usize::from);
            let x = registers[left];
            let y = registers[right];
            let value = match instruction.operation {
                Operation::Apply(operator) => operator.apply(x, y, budget)?,
                Operation::Compare(relation) => Some(relation.holds(x, y).into()),
                Operation::Call(function) => function.apply(x, budget)?,
                Operation::Copy => Some(x),
                Operation::RequireValues => (y != 0).then_some(x),
                Operation::Height => Some(stack.len() as i64),
                Operation::PushDivisors | Operation::PushDigits if x < 0 => None,
                Operation::Push => {
                    arithmetic::push(stack, x, budget)?;
                    continue;
                }
                Operation::PushDivisors => {
                    arithmetic::push_divisors(stack, x, budget)?;
                    continue;
                }
                Operation::PushDigits => {
                    arithmetic::push_digits(stack, x, budget)?;
                    continue;
                }
                Operation::JumpIfZero if x != 0 => continue,
                Operation::JumpIfGreater if x <= y => continue,
                Operation::EnterPlainLoop if y.saturating_sub(x) >= FEWEST_TURNS - 1 => {
                    self.next = next;
                    // The loop's last two instructions yield its result, and jump back.
                    let result = usize::from(program.code[target - 2].target);
                    return Ok(Some(Pause::Loop(&program.results[result])));
                }
                Operation::EnterPlainLoop if x <= y => continue,
                Operation::JumpIfZero | Operation::JumpIfGreater | Operation::EnterPlainLoop => {
                    next = target;
                    continue;
                }
                Operation::NextInRange if x >= y => continue,
                Operation::NextInList if stack.len() <= y as usize => continue,
                Operation::NextInRange | Operation::NextInList => {
                    budget.spend(cost::TEST * (next - target) as u64)?;
                    registers[left] = match instruction.operation {
                        Operation::NextInRange => x + 1,
                        _ => stack.pop().expect("the stack is higher than y"),
                    };
                    next = target;
                    continue;
                }
                Operation::Yield => {
                    self.next = next;
                    return Ok(Some(Pause::Result(&program.results[target])));
                }
            };
            match value {
                Some(value) => registers[target] = value,
                None => return Err(self.fault(instruction.place, &why_no_value(instruction.operation, x, y))),
            }
        }
        Ok(None)
    }

    /// A fault in play, on the pile that is being run.
    #[cold]
    pub fn fault(&self, place: Place, why: &str) -> Error {
        let pile = spell(&self.registers[..self.program.pile_size]);
        self.program.source.fault(place, format!("on the pile {pile}, {why}"))
    }
}

#[cold]
fn why_no_value(operation: Operation, x: i64, y: i64) -> String {
    match operation {
        Operation::Apply(operator) => operator.fault(x, y),
        Operation::Call(function) => function.fault(x),
        Operation::RequireValues => arithmetic::no_values(),
        _ => arithmetic::negative_argument(x),
    }
}
