//! Turns the trees of the rules into programs.

use super::arithmetic::{Operator, Relation};
use super::columns::ColumnCode;
use super::loops::PlainLoop;
use super::pile::MOST_NAMES;
use super::program::{Instruction, MoveResult, Operation, Program, Register};
use super::source::{Place, Source};
use super::syntax::{Clause, Expression, ExpressionKind, Formula, LoopValues, MoveList};

/// A program that works out `formula` on a pile of `pile_size` numbers, for [`Program::value`].
pub fn compile_formula(formula: &Formula, pile_size: usize) -> Program {
    let mut compiler = Compiler::new(&formula.source, pile_size);
    let value = compiler.expression(&formula.expression);
    // The value is read from the last register.
    compiler.compute(Operation::Copy, [value, 0], formula.expression.place);
    compiler.finish()
}

/// A program that pauses with the result of each move in turn.
pub fn compile_moves(moves: &MoveList, pile_size: usize) -> Program {
    let mut compiler = Compiler::new(&moves.source, pile_size);
    for (index, r#move) in moves.list.iter().enumerate() {
        compiler.comprehension(&r#move.clauses, |compiler| {
            let piles = r#move.piles.iter().map(|pile| compiler.expressions(pile)).collect();
            compiler.program.results.push(MoveResult { move_number: index + 1, piles, plain_loop: None });
            compiler.emit(Operation::Yield, index as u16, [0, 0], r#move.place);
        });
    }
    compiler.finish()
}

/// A clause whose end has not been compiled yet. Each starts with a `jump` over what follows it.
enum OpenClause {
    If {
        jump: usize,
    },
    /// The jump is taken if the range is empty.
    Range {
        jump: usize,
        value: Register,
        last: Register,
    },
    /// The jump goes to fetch the first value. `height` is that of the stack without the list.
    List {
        jump: usize,
        value: Register,
        height: Register,
    },
}

struct Compiler {
    /// The register of each name in reach.
    names: Vec<Register>,
    program: Program,
}

// Writing instructions. One that can meet no fault needs no place, and is given 0.
impl Compiler {
    fn new(source: &Source, pile_size: usize) -> Self {
        let program = Program {
            source: source.clone(),
            pile_size,
            code: Vec::new(),
            registers: vec![0; MOST_NAMES],
            results: Vec::new(),
            in_columns: None,
        };
        Self { names: (0..pile_size as Register).collect(), program }
    }

    fn finish(self) -> Program {
        let in_columns = ColumnCode::new(&self.program.code, 0, &self.program.results);
        Program { in_columns, ..self.program }
    }

    fn new_register(&mut self, value: i64) -> Register {
        self.program.registers.push(value);
        (self.program.registers.len() - 1) as Register
    }

    /// Adds an instruction, and gives its index.
    fn emit(&mut self, operation: Operation, target: u16, operands: [Register; 2], place: Place) -> usize {
        self.program.code.push(Instruction { operation, target, operands, place });
        self.program.code.len() - 1
    }

    /// Adds an instruction whose value goes to a new register, and gives that.
    fn compute(&mut self, operation: Operation, operands: [Register; 2], place: Place) -> Register {
        let target = self.new_register(0);
        self.emit(operation, target, operands, place);
        target
    }

    fn compare(&mut self, left: Register, relation: Relation, right: Register) -> Register {
        self.compute(Operation::Compare(relation), [left, right], 0)
    }

    /// A register that is set to `value` each time that the program comes here, so that it may be changed afterwards.
    fn variable(&mut self, value: i64) -> Register {
        let constant = self.new_register(value);
        self.compute(Operation::Copy, [constant, 0], 0)
    }

    /// Makes the instruction at `jump` lead to the next one that is added.
    fn land(&mut self, jump: usize) {
        self.program.code[jump].target = self.program.code.len() as u16;
    }
}

// Clauses.
impl Compiler {
    /// Compiles `clauses` around a `body`, which runs once for each way through them.
    fn comprehension(&mut self, clauses: &[Clause], body: impl FnOnce(&mut Self)) {
        let outer_names = self.names.len();
        let mut open = Vec::new();
        for clause in clauses {
            match clause {
                Clause::For(values) => {
                    let (value, clause) = self.open_loop(values);
                    self.names.push(value);
                    open.push(clause);
                }
                Clause::If(condition) => {
                    let truth = self.expression(condition);
                    open.push(OpenClause::If { jump: self.emit(Operation::JumpIfZero, 0, [truth, 0], 0) });
                }
            }
        }
        body(self);
        while let Some(clause) = open.pop() {
            self.close(clause);
        }
        self.names.truncate(outer_names);
    }

    /// Starts a loop over `values`. Gives the register that holds each in turn.
    fn open_loop(&mut self, values: &LoopValues) -> (Register, OpenClause) {
        let (operation, numbers, place) = match values {
            LoopValues::Range(first, last) => {
                let first = self.expression(first);
                let value = self.compute(Operation::Copy, [first, 0], 0);
                let last = self.expression(last);
                let jump = self.emit(Operation::JumpIfGreater, 0, [value, last], 0);
                return (value, OpenClause::Range { jump, value, last });
            }
            LoopValues::List(items) => (Operation::Push, self.expressions(items), 0),
            LoopValues::Divisors(place, number) => (Operation::PushDivisors, vec![self.expression(number)], *place),
            LoopValues::Digits(place, number) => (Operation::PushDigits, vec![self.expression(number)], *place),
        };
        let value = self.new_register(0);
        let height = self.compute(Operation::Height, [0, 0], 0);
        for number in numbers.into_iter().rev() {
            self.emit(operation, 0, [number, 0], place);
        }
        let zero = self.new_register(0);
        let jump = self.emit(Operation::JumpIfZero, 0, [zero, 0], 0);
        (value, OpenClause::List { jump, value, height })
    }

    fn close(&mut self, clause: OpenClause) {
        match clause {
            OpenClause::If { jump } => self.land(jump),
            OpenClause::Range { jump, value, last } => {
                self.note_if_plain(jump, value, last);
                self.emit(Operation::NextInRange, jump as u16 + 1, [value, last], 0);
                self.land(jump);
            }
            OpenClause::List { jump, value, height } => {
                self.land(jump);
                self.emit(Operation::NextInList, jump as u16 + 1, [value, height], 0);
            }
        }
    }

    /// Notes whether the body of a loop, from after its `jump` to the latest instruction, can be run in columns.
    fn note_if_plain(&mut self, jump: usize, counter: Register, last: Register) {
        let Program { code, results, .. } = &mut self.program;
        if let Some(&Instruction { operation: Operation::Yield, target, .. }) = code.last()
            && let Some(body) = ColumnCode::new(code, jump + 1, results)
        {
            results[usize::from(target)].plain_loop = Some(PlainLoop { counter, last, body });
            code[jump].operation = Operation::EnterPlainLoop;
        }
    }
}

// Expressions. Each of these gives the register that holds the value.
impl Compiler {
    fn expressions(&mut self, expressions: &[Expression]) -> Vec<Register> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn expression(&mut self, expression: &Expression) -> Register {
        let place = expression.place;
        match &expression.kind {
            ExpressionKind::Number(number) => self.new_register(*number),
            ExpressionKind::Name(index) => self.names[*index],
            ExpressionKind::Negation(part) => {
                let operands = [self.new_register(0), self.expression(part)];
                self.compute(Operation::Apply(Operator::Subtract), operands, place)
            }
            ExpressionKind::Call(function, argument) => {
                let argument = self.expression(argument);
                self.compute(Operation::Call(*function), [argument, 0], place)
            }
            ExpressionKind::Chain(first, steps) => {
                let mut value = self.expression(first);
                for step in steps {
                    let operand = self.expression(&step.operand);
                    value = self.compute(Operation::Apply(step.operator), [value, operand], step.place);
                }
                value
            }
            ExpressionKind::Total(operator, body, clauses) => self.total(*operator, body, clauses, place),
            ExpressionKind::Comparison(left, relation, right) => {
                let left = self.expression(left);
                let right = self.expression(right);
                self.compare(left, *relation, right)
            }
            ExpressionKind::In(number, values) => {
                let number = self.expression(number);
                self.is_among(number, values)
            }
            ExpressionKind::Not(part) => {
                let part = self.expression(part);
                let zero = self.new_register(0);
                self.compare(part, Relation::Equal, zero)
            }
            ExpressionKind::And(parts) => self.logic(parts, Operator::BitAnd, Operation::JumpIfZero),
            ExpressionKind::Or(parts) => self.logic(parts, Operator::BitOr, Operation::JumpIfGreater),
        }
    }

    /// `stop_early` compares the truth of a part with 0, and jumps if that settles the whole.
    fn logic(&mut self, parts: &[Expression], join: Operator, stop_early: Operation) -> Register {
        let zero = self.new_register(0);
        let truth = self.new_register(0);
        let mut jumps = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            if index > 0 {
                jumps.push(self.emit(stop_early, 0, [truth, zero], 0));
            }
            let value = self.expression(part);
            if index == 0 {
                self.emit(Operation::Compare(Relation::NotEqual), truth, [value, zero], 0);
            } else {
                // Columns know a variable by an instruction that both reads and sets it, so this joins the parts.
                let is_true = self.compare(value, Relation::NotEqual, zero);
                self.emit(Operation::Apply(join), truth, [truth, is_true], 0);
            }
        }
        for jump in jumps {
            self.land(jump);
        }
        truth
    }

    fn is_among(&mut self, number: Register, values: &LoopValues) -> Register {
        if let LoopValues::Range(first, last) = values {
            let first = self.expression(first);
            let last = self.expression(last);
            let is_from_first = self.compare(first, Relation::LessOrEqual, number);
            let is_up_to_last = self.compare(number, Relation::LessOrEqual, last);
            return self.compute(Operation::Apply(Operator::BitAnd), [is_from_first, is_up_to_last], 0);
        }
        let truth = self.variable(0);
        let (value, clause) = self.open_loop(values);
        let is_equal = self.compare(number, Relation::Equal, value);
        self.emit(Operation::Apply(Operator::BitOr), truth, [truth, is_equal], 0);
        self.close(clause);
        truth
    }

    fn total(&mut self, operator: Operator, body: &Expression, clauses: &[Clause], place: Place) -> Register {
        let total = self.variable(0);
        let has_values = self.variable(0);
        self.comprehension(clauses, |compiler| {
            let value = compiler.expression(body);
            if operator != Operator::Add {
                // A `min` or a `max` starts as its first value.
                let [zero, one] = [0, 1].map(|number| compiler.new_register(number));
                let skip = compiler.emit(Operation::JumpIfGreater, 0, [has_values, zero], 0);
                compiler.emit(Operation::Copy, total, [value, 0], 0);
                compiler.emit(Operation::Copy, has_values, [one, 0], 0);
                compiler.land(skip);
            }
            compiler.emit(Operation::Apply(operator), total, [total, value], place);
        });
        if operator == Operator::Add {
            total
        } else {
            self.compute(Operation::RequireValues, [total, has_values], place)
        }
    }
}
