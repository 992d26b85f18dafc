//! Runs many turns of a loop at once, with a column of numbers for each register.
//!
//! Nearly all moves come from a loop such as `(a-k, b) for k in 1..a`, whose body is only a little arithmetic. Going
//! through that body once for many turns is several times quicker than going through it for each.

use super::pile::{CustomPile, WIDTHS};
use super::program::{Instruction, MoveResult, Operation, Program};
use crate::solver::{Error, Game, Options, cost};

/// The turns that are run at once, and the fewest for which that is worth setting up.
const TURNS: usize = 64;
const FEWEST_TURNS: i64 = 8;

/// Whether a loop's body may have `instruction`, and still be run in columns.
pub fn suits_columns(instruction: &Instruction) -> bool {
    use Operation::{Add, Max, Min, Multiply, Subtract};
    matches!(instruction.operation, Add | Subtract | Multiply | Min | Max)
}

/// Room to work in.
#[derive(Default)]
pub struct LoopColumns {
    numbers: Vec<[i32; TURNS]>,
    /// For each register, a number that its values do not exceed, whatever their sign.
    bounds: Vec<u64>,
    /// For each pile that a move leaves, its packed numbers.
    words: Vec<[u64; TURNS]>,
    leaves: Vec<CustomPile>,
}

impl LoopColumns {
    /// After a turn that gave `result`, adds the moves of the loop's other turns, and sets its register to the last.
    /// Does nothing if the loop does not suit columns.
    #[inline(never)]
    pub fn finish_loop(
        &mut self,
        (program, result): (&Program, &MoveResult),
        pile: &CustomPile,
        registers: &mut [i64],
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        let Some((body, ends)) = result.plain_loop.clone() else { return Ok(()) };
        let (body, [counter, last]) = (&program.code[body], ends.map(usize::from));
        if registers[last].saturating_sub(registers[counter]) < FEWEST_TURNS {
            return Ok(());
        }
        options.spend(cost::READ * registers.len() as u64)?;
        self.bounds.clear();
        self.bounds.extend(registers.iter().map(|number| number.unsigned_abs()));
        self.bounds[counter] = self.bounds[counter].max(self.bounds[last]).saturating_add(TURNS as u64);
        if !self.stay_small(body, result) {
            return Ok(());
        }
        self.numbers.resize(registers.len(), [0; TURNS]);
        for &register in body.iter().flat_map(|step| &step.operands).chain(result.piles.iter().flatten()) {
            self.numbers[usize::from(register)] = [registers[usize::from(register)] as i32; TURNS];
        }
        while registers[counter] < registers[last] {
            options.spend(cost::LOOKUP * (body.len() as u64 + 1))?;
            let count = (registers[last] - registers[counter]).min(TURNS as i64);
            self.numbers[counter] = std::array::from_fn(|turn| registers[counter] as i32 + 1 + turn as i32);
            self.compute(body);
            self.list_legal_leaves(result, pile, count as usize);
            let each = result.piles.len();
            options.add_all(result.move_number, &self.leaves, self.leaves.len() / each, each)?;
            registers[counter] += count;
        }
        Ok(())
    }

    /// Whether every number of the loop is sure to fit a column, and every pile that it leaves to fit a word.
    fn stay_small(&mut self, body: &[Instruction], result: &MoveResult) -> bool {
        let (bounds, mut largest) = (&mut self.bounds, 0);
        for step in body {
            let [x, y] = step.operands.map(|register| bounds[usize::from(register)]);
            bounds[usize::from(step.target)] = match step.operation {
                Operation::Add | Operation::Subtract => x.saturating_add(y),
                Operation::Multiply => x.saturating_mul(y),
                _ => x.max(y),
            };
            largest = largest.max(x).max(y).max(bounds[usize::from(step.target)]);
        }
        let width = WIDTHS[result.piles[0].len()].min(31);
        largest >> 31 == 0 && result.piles.iter().flatten().all(|&register| bounds[usize::from(register)] >> width == 0)
    }

    fn compute(&mut self, body: &[Instruction]) {
        for step in body {
            let [x, y] = step.operands.map(|register| &self.numbers[usize::from(register)]);
            self.numbers[usize::from(step.target)] = match step.operation {
                Operation::Add => std::array::from_fn(|turn| x[turn] + y[turn]),
                Operation::Subtract => std::array::from_fn(|turn| x[turn] - y[turn]),
                Operation::Multiply => std::array::from_fn(|turn| x[turn] * y[turn]),
                Operation::Min => std::array::from_fn(|turn| x[turn].min(y[turn])),
                _ => std::array::from_fn(|turn| x[turn].max(y[turn])),
            };
        }
    }

    /// Lists what each of the first `count` turns leaves, unless that has a negative number or is `pile` as it was.
    fn list_legal_leaves(&mut self, result: &MoveResult, pile: &CustomPile, count: usize) {
        let (size, each, words, mut signs) = (result.piles[0].len(), result.piles.len(), &mut self.words, [0; TURNS]);
        words.resize(each, [0; TURNS]);
        for (registers, words) in result.piles.iter().zip(&mut *words) {
            for (index, &register) in registers.iter().enumerate() {
                let (column, kept) =
                    (&self.numbers[usize::from(register)][..count], if index == 0 { 0 } else { u64::MAX });
                for ((word, sign), &number) in words.iter_mut().zip(&mut signs).zip(column) {
                    (*word, *sign) = ((*word & kept) << WIDTHS[size] | u64::from(number as u32), *sign | number);
                }
            }
        }
        let (leaf, own_word) = (|word| CustomPile::packed(size, word), pile.packed_numbers().filter(|_| each == 1));
        let is_legal = |&turn: &usize| signs[turn] >= 0 && Some(words[0][turn]) != own_word;
        let has_own_word = own_word.is_some_and(|own| words[0][..count].contains(&own));
        let are_all_legal = !has_own_word && signs.iter().fold(0, |all, sign| all | sign) >= 0;
        self.leaves.clear();
        match &words[..] {
            // These two are the usual cases, and need no test of room for each leaf.
            [only] if are_all_legal => self.leaves.extend(only[..count].iter().copied().map(leaf)),
            [a, b] if are_all_legal => {
                self.leaves.extend(a[..count].iter().zip(b).flat_map(|(&a, &b)| [leaf(a), leaf(b)]))
            }
            all => self
                .leaves
                .extend((0..count).filter(is_legal).flat_map(|turn| all.iter().map(move |words| leaf(words[turn])))),
        }
    }
}
