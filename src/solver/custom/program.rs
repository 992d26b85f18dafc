//! Compiled rules, and the machine that runs them on a pile.
//!
//! A program is a flat list of instructions over numbered registers, so running it takes no recursion. The first
//! registers hold the pile, and each literal and each step of arithmetic has one of its own. A loop over a list puts
//! the list on a stack, with its first value on top, and takes one off for each turn.

use std::ops::Range;

use super::pile::CustomPile;
use super::tokens::Source;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Reason, cost};

pub type Register = u16;

/// What an instruction does with its two operands, x and y. Unless it says otherwise, it puts a number in its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Copy,
    Add,
    Subtract,
    Multiply,
    DivideExactly,
    DivideDown,
    Remainder,
    Power,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Min,
    Max,
    Gcd,
    Abs,
    Isqrt,
    IsPrime,
    /// Gives x, the `min` or `max` of some values. It is a fault if y is 0, which means that there were none.
    RequireValues,
    /// Gives the height of the stack.
    Height,
    /// These three put numbers on the stack, and have no target.
    Push,
    PushDivisors,
    PushDigits,
    /// The target of these four is an instruction.
    JumpIfZero,
    JumpIfGreater,
    /// If x is below y, adds 1 to it and jumps back.
    NextInRange,
    /// If the stack is higher than y, moves its top to x and jumps back.
    NextInList,
    /// Pauses with a result. The target is its index.
    Yield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub operation: Operation,
    pub target: u16,
    pub operands: [Register; 2],
    /// Where it was written, for the message of a fault.
    pub place: u16,
}

/// What a move leaves: for each pile, the registers that hold its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveResult {
    pub move_number: usize,
    pub piles: Vec<Vec<Register>>,
    /// If it ends a loop that suits columns: the rest of the loop's body, and the registers of its value and its last.
    pub plain_loop: Option<(Range<usize>, [Register; 2])>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    pub source: Source,
    pub code: Vec<Instruction>,
    /// What the registers hold at the start, but for the pile.
    pub registers: Vec<i64>,
    pub results: Vec<MoveResult>,
}

/// A program that is being run on a pile.
pub struct Machine<'a> {
    program: &'a Program,
    pile: &'a CustomPile,
    pub registers: Vec<i64>,
    stack: Vec<i64>,
    next: usize,
}

impl Program {
    #[inline(always)]
    pub fn start<'a>(&'a self, pile: &'a CustomPile, budget: &mut Budget) -> Result<Machine<'a>, Reason> {
        budget.spend(cost::LOOKUP + cost::TEST * (self.code.len() + self.registers.len()) as u64)?;
        let mut registers = self.registers.clone();
        registers.iter_mut().zip(pile.numbers()).for_each(|(register, number)| *register = number as i64);
        Ok(Machine { program: self, pile, registers, stack: Vec::new(), next: 0 })
    }

    /// Runs a program that is one expression. Its value is left in the last register.
    pub fn value(&self, pile: &CustomPile, budget: &mut Budget) -> Result<i64, Error> {
        let mut machine = self.start(pile, budget)?;
        machine.next_result(budget)?;
        Ok(machine.registers[self.registers.len() - 1])
    }

    /// The refusal of that value. The last instruction has the place where the expression starts.
    pub fn fault_in_value(&self, why: &str) -> Error {
        self.source.fault(self.code.last().map_or(0, |last| last.place), why)
    }
}

impl<'a> Machine<'a> {
    /// Runs on to the next result, or to the end.
    #[inline(always)]
    pub fn next_result(&mut self, budget: &mut Budget) -> Result<Option<&'a MoveResult>, Error> {
        let (program, registers, stack) = (self.program, &mut self.registers[..], &mut self.stack);
        let (code, mut next) = (&program.code[..], self.next);
        while let Some(instruction) = code.get(next) {
            next += 1;
            let (target, [left, right]) = (usize::from(instruction.target), instruction.operands.map(usize::from));
            let (x, y) = (registers[left], registers[right]);
            let value = match instruction.operation {
                Operation::Copy => Some(x),
                Operation::Add => x.checked_add(y),
                Operation::Subtract => x.checked_sub(y),
                Operation::Multiply => x.checked_mul(y),
                Operation::DivideExactly => x.checked_div(y).filter(|quotient| quotient * y == x),
                Operation::DivideDown => x.checked_div(y).map(|_| num_integer::div_floor(x, y)),
                // Dividing the least number by -1 overflows, though its remainder is 0.
                Operation::Remainder => (y != 0).then(|| if y == -1 { 0 } else { num_integer::mod_floor(x, y) }),
                // Past 64, only 0, 1 and -1 have powers that fit, and those depend only on whether it is odd.
                Operation::Power => (y >= 0).then(|| x.checked_pow(y.min(64 + y % 2) as u32)).flatten(),
                Operation::Equal => Some((x == y).into()),
                Operation::NotEqual => Some((x != y).into()),
                Operation::Less => Some((x < y).into()),
                Operation::LessOrEqual => Some((x <= y).into()),
                Operation::Greater => Some((x > y).into()),
                Operation::GreaterOrEqual => Some((x >= y).into()),
                Operation::Min => Some(x.min(y)),
                Operation::Max => Some(x.max(y)),
                Operation::Gcd => {
                    budget.spend(cost::ALLOCATION)?;
                    num_integer::gcd(x.unsigned_abs(), y.unsigned_abs()).try_into().ok()
                }
                Operation::Abs => x.checked_abs(),
                Operation::Isqrt => x.checked_isqrt(),
                Operation::IsPrime => Some(is_prime(x, budget)?.into()),
                Operation::RequireValues => (y != 0).then_some(x),
                Operation::Height => Some(stack.len() as i64),
                Operation::PushDivisors | Operation::PushDigits if x < 0 => None,
                Operation::Push | Operation::PushDivisors | Operation::PushDigits => {
                    push_values(stack, instruction.operation, x, budget)?;
                    continue;
                }
                Operation::JumpIfZero if x != 0 => continue,
                Operation::JumpIfGreater if x <= y => continue,
                Operation::JumpIfZero | Operation::JumpIfGreater => {
                    next = target;
                    continue;
                }
                Operation::NextInRange | Operation::NextInList => {
                    let value = match instruction.operation {
                        Operation::NextInRange => (x < y).then(|| x + 1),
                        _ => (stack.len() > y as usize).then(|| stack.pop()).flatten(),
                    };
                    if let Some(value) = value {
                        budget.spend(cost::TEST * (next - target) as u64)?;
                        (registers[left], next) = (value, target);
                    }
                    continue;
                }
                Operation::Yield => {
                    self.next = next;
                    return Ok(Some(&program.results[target]));
                }
            };
            let Some(value) = value else { return Err(fault(program, self.pile, instruction, x, y)) };
            registers[target] = value;
        }
        Ok(None)
    }
}

fn is_prime(number: i64, budget: &mut Budget) -> Result<bool, Reason> {
    // The test takes a round for every five bits or so, and a round takes a division or two for each bit.
    let bits = u64::from(i64::BITS - number.leading_zeros());
    budget.spend(cost::TEST * bits * bits)?;
    Ok(number.try_into().is_ok_and(primal_check::miller_rabin))
}

fn push_values(stack: &mut Vec<i64>, operation: Operation, x: i64, budget: &mut Budget) -> Result<(), Reason> {
    match operation {
        Operation::PushDivisors => push_divisors(stack, x, budget),
        Operation::PushDigits => std::iter::successors(Some(x), |&rest| (rest > 9).then_some(rest / 10))
            .try_for_each(|rest| push(stack, rest % 10, budget)),
        _ => push(stack, x, budget),
    }
}

fn push(stack: &mut Vec<i64>, number: i64, budget: &mut Budget) -> Result<(), Reason> {
    budget.spend(cost::DIVISION)?;
    // The stack lasts only for one pile, so it is not held afterwards. Room for several spares it growing at each push.
    budget.while_holding(capacity_bytes(stack), |budget| budget.reserve(stack, 16)).map(|()| stack.push(number))
}

/// Finds the prime factors by trial division. Each multiplies the divisors that were made from the smaller ones.
fn push_divisors(stack: &mut Vec<i64>, number: i64, budget: &mut Budget) -> Result<(), Reason> {
    let (start, mut rest, mut trial) = (stack.len(), number, 2);
    if number > 0 {
        push(stack, 1, budget)?;
    }
    while rest > 1 {
        budget.spend(cost::DIVISION)?;
        let (factor, count) = (if trial > rest / trial { rest } else { trial }, stack.len() - start);
        while rest % factor == 0 {
            rest /= factor;
            for _ in 0..count {
                push(stack, stack[stack.len() - count] * factor, budget)?;
            }
        }
        trial += 1 + trial % 2;
    }
    budget.spend(cost::LOOKUP * (stack.len() - start) as u64)?;
    stack[start..].sort_unstable_by(|a, b| b.cmp(a));
    Ok(())
}

/// Why `instruction` has no value for the operands `x` and `y`.
#[cold]
fn fault(program: &Program, pile: &CustomPile, instruction: &Instruction, x: i64, y: i64) -> Error {
    const GUARD: &str = "rule that out with a condition";
    let why = match instruction.operation {
        Operation::DivideExactly | Operation::DivideDown | Operation::Remainder if y == 0 => {
            format!("{x} is divided by 0; {GUARD}")
        }
        Operation::DivideExactly if y != -1 => {
            format!("{x}/{y} leaves a remainder; write `//` to round down, or guard `x/y` with `if x % y == 0`")
        }
        Operation::Power if y < 0 => format!("{x} is raised to the negative power {y}; {GUARD}"),
        Operation::Power if y > 3 => {
            format!("{x}^{y} outgrows 2^63 - 1; keep it smaller, by a shorter range or by a condition")
        }
        Operation::Isqrt | Operation::PushDivisors | Operation::PushDigits => {
            format!("this function is given the negative number {x}; {GUARD}")
        }
        Operation::RequireValues => format!("there are no values to choose from; {GUARD}"),
        _ => "a number outgrows 2^63 - 1; if the game should stop at some size, say so in `ends_when`".into(),
    };
    program.source.fault(instruction.place, &format!("on the pile {pile}, {why}"))
}
