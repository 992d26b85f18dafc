//! Runs many turns of a loop at once, with a column of numbers for each register.
//!
//! Nearly all moves come from a loop such as `(a-k, b) for k in 1..a`, whose body is only a little arithmetic. Going
//! through that body once for many turns is several times quicker than going through it for each.

use super::arithmetic::Operator;
use super::pile::{CustomPile, WIDTHS};
use super::program::{Instruction, Machine, MoveResult, Operation};
use crate::solver::{Error, Game, Options, cost};

/// The turns that are run at once, and the fewest for which that is worth setting up.
const TURNS: usize = 64;
const FEWEST_TURNS: i64 = 8;

/// Whether a loop's body may have `instruction`, and still be run in columns.
pub fn suits_columns(instruction: &Instruction) -> bool {
    use Operator::{Add, Max, Min, Multiply, Subtract};
    matches!(instruction.operation, Operation::Apply(Add | Subtract | Multiply | Min | Max))
}

/// Room to work in, while the moves of one pile are listed.
#[derive(Default)]
pub struct LoopColumns {
    numbers: Vec<[i32; TURNS]>,
    /// For each register, a number that its values do not exceed, whatever their sign.
    bounds: Vec<u64>,
    /// For each pile that a move leaves, its packed numbers.
    words: Vec<[u64; TURNS]>,
    leaves: Vec<CustomPile>,
    /// Set once a negative number has come up that may be a fault. The machine must then see each turn.
    has_given_up: bool,
}

impl LoopColumns {
    /// After a turn that gave `result`, adds the moves of as many more turns as suit columns, and advances the loop's
    /// counter past them.
    #[inline(never)]
    pub fn finish_loop(
        &mut self,
        machine: &mut Machine<'_>,
        result: &MoveResult,
        pile: &CustomPile,
        minds_negatives: bool,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        let Some(plain_loop) = &result.plain_loop else { return Ok(()) };
        let body = &machine.program.code[plain_loop.body.clone()];
        let registers = &mut machine.registers[..];
        let counter = usize::from(plain_loop.counter);
        let last = registers[usize::from(plain_loop.last)];
        if self.has_given_up || last.saturating_sub(registers[counter]) < FEWEST_TURNS {
            return Ok(());
        }
        options.spend(cost::READ * registers.len() as u64)?;
        self.bounds.clear();
        self.bounds.extend(registers.iter().map(|number| number.unsigned_abs()));
        self.bounds[counter] = self.bounds[counter].max(last.unsigned_abs()) + TURNS as u64;
        if !self.stay_small(body, counter, result) {
            return Ok(());
        }
        self.numbers.resize(registers.len(), [0; TURNS]);
        for &register in body.iter().flat_map(|step| &step.operands).chain(result.piles.iter().flatten()) {
            self.numbers[usize::from(register)] = [registers[usize::from(register)] as i32; TURNS];
        }
        while registers[counter] < last {
            options.spend(cost::LOOKUP * (body.len() as u64 + 1))?;
            let count = (last - registers[counter]).min(TURNS as i64);
            self.numbers[counter] = std::array::from_fn(|turn| registers[counter] as i32 + 1 + turn as i32);
            self.compute(body);
            let has_negatives = self.list_legal_leaves(result, pile, count as usize);
            if has_negatives && minds_negatives {
                self.has_given_up = true;
                return Ok(());
            }
            let each = result.piles.len();
            options.add_all(result.move_number, &self.leaves, self.leaves.len() / each, each)?;
            registers[counter] += count;
        }
        Ok(())
    }

    /// Whether every number of the loop is sure to fit a column, and every pile that it leaves to fit a word.
    fn stay_small(&mut self, body: &[Instruction], counter: usize, result: &MoveResult) -> bool {
        let bounds = &mut self.bounds;
        let mut largest = bounds[counter];
        for step in body {
            let [x, y] = step.operands.map(|register| bounds[usize::from(register)]);
            let bound = match step.operation {
                Operation::Apply(Operator::Add | Operator::Subtract) => x.saturating_add(y),
                Operation::Apply(Operator::Multiply) => x.saturating_mul(y),
                _ => x.max(y),
            };
            bounds[usize::from(step.target)] = bound;
            largest = largest.max(x).max(y).max(bound);
        }
        let width = WIDTHS[result.piles[0].len()].min(31);
        largest >> 31 == 0 && result.piles.iter().flatten().all(|&register| bounds[usize::from(register)] >> width == 0)
    }

    fn compute(&mut self, body: &[Instruction]) {
        for step in body {
            let [x, y] = step.operands.map(|register| &self.numbers[usize::from(register)]);
            self.numbers[usize::from(step.target)] = match step.operation {
                Operation::Apply(Operator::Add) => std::array::from_fn(|turn| x[turn] + y[turn]),
                Operation::Apply(Operator::Subtract) => std::array::from_fn(|turn| x[turn] - y[turn]),
                Operation::Apply(Operator::Multiply) => std::array::from_fn(|turn| x[turn] * y[turn]),
                Operation::Apply(Operator::Min) => std::array::from_fn(|turn| x[turn].min(y[turn])),
                _ => std::array::from_fn(|turn| x[turn].max(y[turn])),
            };
        }
    }

    /// Lists what each of the first `count` turns leaves, unless that has a negative number or is `pile` as it was.
    /// Says whether any had a negative number.
    fn list_legal_leaves(&mut self, result: &MoveResult, pile: &CustomPile, count: usize) -> bool {
        let size = result.piles[0].len();
        let each = result.piles.len();
        // For each turn, the OR of its numbers, which is negative if any of them is.
        let mut signs = [0; TURNS];
        self.words.clear();
        self.words.resize(each, [0; TURNS]);
        for (registers, words) in result.piles.iter().zip(&mut self.words) {
            for &register in registers {
                let column = &self.numbers[usize::from(register)][..count];
                for ((word, sign), &number) in words.iter_mut().zip(&mut signs).zip(column) {
                    *word = *word << WIDTHS[size] | u64::from(number as u32);
                    *sign |= number;
                }
            }
        }
        let words = &self.words;
        let has_negatives = signs.iter().fold(0, |all, sign| all | sign) < 0;
        let own_word = if each == 1 { pile.packed_numbers() } else { None };
        let has_own_word = own_word.is_some_and(|own| words[0][..count].contains(&own));
        let are_all_legal = !has_own_word && !has_negatives;
        let leaf = |word| CustomPile::packed(size, word);
        self.leaves.clear();
        match &words[..] {
            // These two are the usual cases, and need no test of room for each leaf.
            [only] if are_all_legal => self.leaves.extend(only[..count].iter().copied().map(leaf)),
            [a, b] if are_all_legal => {
                self.leaves.extend(a[..count].iter().zip(b).flat_map(|(&a, &b)| [leaf(a), leaf(b)]))
            }
            all => {
                for turn in (0..count).filter(|&turn| signs[turn] >= 0 && Some(all[0][turn]) != own_word) {
                    self.leaves.extend(all.iter().map(|words| leaf(words[turn])));
                }
            }
        }
        has_negatives
    }
}
