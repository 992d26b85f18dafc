//! Lists the moves of a pile, by running the compiled rules.
//!
//! A result with a negative number is just not legal, except in three cases where its writer probably meant something
//! else. Those are faults in play:
//!
//! - the result is two or more piles, so a part of nothing may have been meant;
//! - the number is written as a negation, such as `-lead`, so it could hardly ever be legal;
//! - the move *overshoots* an ending such as `n <= 0`, and no legal move stops at 0 in its place.

use super::arithmetic::Operator;
use super::compile::{compile_formula, compile_moves};
use super::loops::PileLoops;
use super::pile::{CustomPile, MOST_LEAVES, spell};
use super::places::Places;
use super::program::{Machine, MoveResult, Pause, Program};
use super::reading::names_that_end_at_zero;
use super::syntax::{Expression, ExpressionKind, Move, Rules};
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Error, Game, Options, cost};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct CompiledRules {
    pub rules: Rules,
    pub places: Places,
    first_values: Vec<Program>,
    pub moves: Program,
    pub ends_when: Option<Program>,
    /// The names for which the ending says `name <= 0`.
    pub ending_at_zero: Vec<usize>,
    minds_negatives: Vec<bool>,
}

/// A result that goes below 0 and would meet the ending.
struct Overshoot {
    /// The same result, with 0 in place of each negative number.
    stopped_at_zero: CustomPile,
    move_number: usize,
    /// A name that it makes negative.
    name: usize,
}

/// Whether `number` is like `-x`, `-2*x` or `x*-1`.
pub fn is_negation(number: &Expression) -> bool {
    match &number.kind {
        ExpressionKind::Negation(_) => true,
        ExpressionKind::Chain(first, steps) if steps.iter().all(|step| step.operator == Operator::Multiply) => {
            is_negation(first) || steps.iter().any(|step| is_negation(&step.operand))
        }
        _ => false,
    }
}

impl CompiledRules {
    pub fn new(rules: Rules) -> Self {
        let size = rules.names.len();
        let sizes_before = size - rules.first_values.len()..;
        let ending_at_zero = rules.ends_when.as_ref().map(names_that_end_at_zero).unwrap_or_default();
        let minds_negatives = |r#move: &Move| {
            !ending_at_zero.is_empty() || r#move.piles.len() > 1 || r#move.piles.iter().flatten().any(is_negation)
        };
        Self {
            first_values: rules
                .first_values
                .iter()
                .zip(sizes_before)
                .map(|(f, size)| compile_formula(f, size))
                .collect(),
            moves: compile_moves(&rules.moves, size),
            ends_when: rules.ends_when.as_ref().map(|ending| compile_formula(ending, size)),
            minds_negatives: rules.moves.list.iter().map(minds_negatives).collect(),
            places: Places::new(&rules),
            ending_at_zero,
            rules,
        }
    }

    /// Adds to `numbers` the first value of each name that it leaves out.
    pub fn add_first_values(&self, numbers: &mut Vec<i64>, budget: &mut Budget) -> Result<(), Error> {
        for (program, formula) in self.first_values.iter().zip(&self.rules.first_values) {
            if program.pile_size < numbers.len() {
                continue;
            }
            let number = program.value(numbers.iter().copied(), budget)?;
            if number < 0 {
                let pile = spell(numbers);
                let name = &self.rules.names[numbers.len()];
                let why = format!("on the pile {pile}, {name} starts at {number}; keep it from 0 up with `max(…, 0)`");
                return Err(formula.source.fault(formula.expression.place, why));
            }
            numbers.push(number);
        }
        Ok(())
    }

    /// Whether a negative number in the result of this move may be a fault.
    #[inline(always)]
    pub fn minds_negatives(&self, move_number: usize) -> bool {
        self.minds_negatives[move_number - 1]
    }

    fn meets_ending(&self, numbers: impl Iterator<Item = i64>, budget: &mut Budget) -> Result<bool, Error> {
        match &self.ends_when {
            Some(ending) => Ok(ending.value(numbers, budget)? != 0),
            None => Ok(false),
        }
    }

    pub fn list_moves(
        &self,
        pile: &CustomPile,
        options: &mut Options<'_, impl Game<Pile = CustomPile, Move = usize>>,
    ) -> Result<(), Error> {
        if self.meets_ending(pile.signed_numbers(), options.budget)? {
            return Ok(());
        }
        let mut machine = self.moves.start(pile.signed_numbers(), options.budget)?;
        let mut leaves = [CustomPile::BLANK; MOST_LEAVES];
        let mut loops = None;
        let mut overshoots = Vec::new();
        'results: while let Some(pause) = machine.run(options.budget)? {
            let (Pause::Result(result) | Pause::Loop(result)) = pause;
            let minds_negatives = self.minds_negatives(result.move_number);
            if let (Pause::Loop(_), Some(plain_loop)) = (pause, &result.plain_loop) {
                let loops = loops.get_or_insert_with(|| PileLoops::new(pile, &self.places));
                loops.run(&mut machine, plain_loop, minds_negatives, options)?;
                continue;
            }
            for (leaf, registers) in leaves.iter_mut().zip(&result.piles) {
                let Some(legal) = CustomPile::new(machine.numbers(registers)) else {
                    if minds_negatives {
                        self.check_negative_result(&machine, result, &mut overshoots, options.budget)?;
                    }
                    continue 'results;
                };
                *leaf = legal;
            }
            let leaves = &leaves[..result.piles.len()];
            if !matches!(leaves, [only] if only == pile) {
                options.add(result.move_number, leaves)?;
            }
        }
        if overshoots.is_empty() { Ok(()) } else { self.check_overshoots(pile, overshoots, options.budget) }
    }

    /// Fails if the negative number in `result` is a fault, and adds it to `overshoots` if that depends on other moves.
    #[cold]
    fn check_negative_result(
        &self,
        machine: &Machine<'_>,
        result: &MoveResult,
        overshoots: &mut Vec<Overshoot>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let written = &self.rules.moves.list[result.move_number - 1].piles;
        let numbers = result.piles.iter().flat_map(|registers| machine.numbers(registers));
        for (expression, number) in written.iter().flatten().zip(numbers).filter(|&(_, number)| number < 0) {
            if is_negation(expression) {
                let why = format!(
                    "this is {number}, and piles have no negative numbers; add an offset to that name everywhere, so \
                     that 100 stands for 0 and `200-x` for -x, or rule this move out with a condition"
                );
                return Err(machine.fault(expression.place, &why));
            }
            if written.len() > 1 {
                let why = format!(
                    "this part is {number}, which may mean an empty part or no move; write `max(…, 0)` around it for \
                     an empty part, or add a condition such as `if i >= 3`"
                );
                return Err(machine.fault(expression.place, &why));
            }
        }
        budget.spend(cost::LOOKUP)?;
        let numbers = machine.numbers(&result.piles[0]);
        let mut negative_names = numbers.clone().enumerate().filter(|&(_, number)| number < 0).map(|(name, _)| name);
        if negative_names.clone().all(|name| self.ending_at_zero.contains(&name))
            && self.meets_ending(numbers.clone(), budget)?
            && let Some(name) = negative_names.next()
            && let Some(stopped_at_zero) = CustomPile::new(numbers.map(|number| number.max(0)))
            && overshoots.last().is_none_or(|last| last.stopped_at_zero != stopped_at_zero)
        {
            budget.scope().with(capacity_bytes(overshoots)).reserve(overshoots, 1)?;
            overshoots.push(Overshoot { stopped_at_zero, move_number: result.move_number, name });
        }
        Ok(())
    }

    /// Goes through the moves of `pile` again, and fails unless each overshoot has a legal move that stops at 0.
    #[cold]
    fn check_overshoots(
        &self,
        pile: &CustomPile,
        mut overshoots: Vec<Overshoot>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let mut machine = self.moves.start(pile.signed_numbers(), budget)?;
        while let Some(pause) = machine.run(budget)? {
            if let Pause::Result(result) = pause
                && let [registers] = &result.piles[..]
                && let Some(legal) = CustomPile::new(machine.numbers(registers))
            {
                budget.spend(cost::READ * overshoots.len() as u64)?;
                overshoots.retain(|overshoot| overshoot.stopped_at_zero != legal);
            }
            if overshoots.is_empty() {
                return Ok(());
            }
        }
        let Overshoot { move_number, name, .. } = overshoots[0];
        let why = format!(
            "this takes {0} below 0, which may end the game or be no move; write `max({0}-3, 0)` if a move may go past \
             0 and end it, or add a condition such as `if {0} >= 3`",
            self.rules.names[name]
        );
        Err(machine.fault(self.rules.moves.list[move_number - 1].piles[0][name].place, &why))
    }
}
