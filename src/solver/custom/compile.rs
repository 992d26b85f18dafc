//! Turns the fields of the rules into programs, in one pass of recursive descent.
//!
//! A comprehension is written with its result first, but runs its `for` and `if` clauses first. So the compiler skips
//! to the clauses, and then comes back for the result. Every name is then known by the time that it is met.

use super::columns::suits_columns;
use super::pile::MOST_LEAVES;
use super::program::{Instruction, MoveResult, Operation, Program, Register};
use super::slips::advice_for;
use super::tokens::{Source, Token};
use crate::solver::Error;

pub const MOST_NAMES: usize = 8;
/// The most characters in a name. Messages quote names whole, so this keeps them short.
const LONGEST_NAME: usize = 32;
/// The limit on nesting. It bounds the compiler's recursion.
const DEEPEST: usize = 32;

const KEYWORDS: [&str; 7] = ["for", "in", "if", "else", "and", "or", "not"];
const FUNCTIONS: [&str; 9] = ["abs", "isqrt", "is_prime", "gcd", "min", "max", "sum", "divisors", "digits"];

/// How tightly an operator binds, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Loosest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Power,
}

/// The level of an operator between two values, and its operation. For `and` and `or`, that is the jump that stops early.
fn operator(symbol: &str) -> Option<(Level, Operation)> {
    Some(match symbol {
        "or" => (Level::Or, Operation::JumpIfGreater),
        "and" => (Level::And, Operation::JumpIfZero),
        "==" | "=" => (Level::Comparison, Operation::Equal),
        "!=" => (Level::Comparison, Operation::NotEqual),
        "<" => (Level::Comparison, Operation::Less),
        "<=" => (Level::Comparison, Operation::LessOrEqual),
        ">" => (Level::Comparison, Operation::Greater),
        ">=" => (Level::Comparison, Operation::GreaterOrEqual),
        "+" => (Level::Sum, Operation::Add),
        "-" => (Level::Sum, Operation::Subtract),
        "*" => (Level::Product, Operation::Multiply),
        "/" => (Level::Product, Operation::DivideExactly),
        "//" => (Level::Product, Operation::DivideDown),
        "%" => (Level::Product, Operation::Remainder),
        "^" | "**" => (Level::Power, Operation::Power),
        _ => return None,
    })
}

/// Reads `names`. Gives the names, and the programs for the first values that the last of them have.
pub fn names(source: &Source) -> Result<(Vec<String>, Vec<Program>), Error> {
    let (mut compiler, mut first_values) = (Compiler::new(source, true, &[])?, Vec::new());
    while compiler.has_another_item() {
        let name = compiler.new_name()?;
        if compiler.names.len() == MOST_NAMES {
            return Err(source.over_limit(name.place, &format!("there are too many names; the limit is {MOST_NAMES}")));
        }
        if compiler.take("=") {
            if compiler.names.is_empty() {
                return Err(source.fault(name.place, "the first name cannot have a first value; `piles` gives it"));
            }
            first_values.push(compiler.lone_expression()?);
        } else if !first_values.is_empty() {
            return Err(source.fault(name.place, "this name has no first value; put it before those that have one"));
        }
        compiler.expect_end_of_item("a comma, as in `a, b`, or a first value, as in `n, turn=0`")?;
        compiler.names.push((name.text, compiler.names.len() as Register));
    }
    if compiler.names.is_empty() {
        return Err(source.fault(0, "there is no name; write `n`, or several such as `a, b`"));
    }
    Ok((compiler.names.iter().map(|&(name, _)| name.into()).collect(), first_values))
}

/// Reads `ends_when`.
pub fn condition(source: &Source, names: &[String]) -> Result<Program, Error> {
    let mut compiler = Compiler::new(source, false, names)?;
    let program = compiler.lone_expression()?;
    compiler.expect("", "an operator; join conditions with `and` or `or`")?;
    if !compiler.mentions_the_pile(0) {
        let why = format!("this does not look at the pile; write a condition such as `{} >= 45`", names[0]);
        return Err(source.fault(0, &why));
    }
    Ok(program)
}

/// Reads `moves`.
pub fn moves(source: &Source, names: &[String]) -> Result<Program, Error> {
    let mut compiler = Compiler::new(source, true, names)?;
    while compiler.has_another_item() {
        compiler.one_move()?;
    }
    let has_clauses = compiler.tokens.iter().any(|token| token.depth == 0 && matches!(token.text, "for" | "if"));
    match &compiler.program.results[..] {
        [] => Err(source.fault(0, &format!("there is no move; write one such as `{}`", compiler.example("-1")))),
        [only] if only.piles.len() > 1 && !has_clauses => Err(source.fault(
            0,
            "this is one move that leaves several piles; drop the square brackets if each is a move, or add `if 1` if \
             one move leaves them all",
        )),
        _ => Ok(compiler.program),
    }
}

/// A clause whose end has not been compiled yet. Each starts with a jump over what follows it, whose index is given.
enum OpenClause {
    If(usize),
    /// With the registers of the value and of the last value. The jump is taken if the range is empty.
    Range(usize, [Register; 2]),
    /// With the registers of the value and of the stack's height without the list. The jump goes to fetch a value.
    List(usize, [Register; 2]),
}

struct Compiler<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    /// The names that may be used here: the pile's, and then those of the loops around.
    names: Vec<(&'a str, Register)>,
    pile_size: usize,
    nesting: usize,
    program: Program,
}

// Reading tokens, and refusing them.
impl<'a> Compiler<'a> {
    fn new(source: &'a Source, is_list: bool, names: &'a [String]) -> Result<Self, Error> {
        let (code, registers, results) = (Vec::new(), vec![0; MOST_NAMES], Vec::new());
        Ok(Self {
            tokens: source.tokens(is_list)?,
            next: 0,
            names: names.iter().map(String::as_str).zip(0..).collect(),
            pile_size: names.len(),
            nesting: 0,
            program: Program { source: source.clone(), code, registers, results },
        })
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next]
    }

    /// Moves past the next token if it is `text`. The last token is never passed.
    fn take(&mut self, text: &str) -> bool {
        let is_it = self.peek().text == text;
        self.next += usize::from(is_it && !text.is_empty());
        is_it
    }

    fn expect(&mut self, text: &str, expected: &str) -> Result<(), Error> {
        if self.take(text) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Moves past the separators of a list, and says whether anything follows them.
    fn has_another_item(&mut self) -> bool {
        while self.take(",") || self.take(";") {}
        !self.peek().text.is_empty()
    }

    /// The index of the first of `texts` in the item that starts here, outside its brackets, or else of the item's end.
    fn find_in_item(&self, texts: &[&str]) -> usize {
        let depth = self.tokens[self.next].depth;
        let is_it = |token: &Token<'_>| {
            token.depth < depth
                || (token.depth == depth && [&[",", ";", ""], texts].iter().any(|t| t.contains(&token.text)))
        };
        (self.next..).find(|&index| is_it(&self.tokens[index])).expect("the last token ends every item")
    }

    fn expect_end_of_item(&self, expected: &str) -> Result<(), Error> {
        if matches!(self.peek().text, "," | ";" | ")" | "]" | "") { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn fault(&self, token: Token<'_>, why: &str) -> Error {
        self.program.source.fault(token.place, why)
    }

    /// The refusal of the next token.
    fn unexpected(&self, expected: &str) -> Error {
        let token = self.peek();
        self.fault(token, &advice_for(token.text).map_or_else(|| format!("expected {expected}"), String::from))
    }

    /// Goes one level deeper. The caller sets `nesting` back.
    fn nest(&mut self) -> Result<(), Error> {
        self.nesting += 1;
        if self.nesting <= DEEPEST {
            return Ok(());
        }
        let why = format!("this is nested too deeply; the limit is {DEEPEST}");
        Err(self.program.source.over_limit(self.peek().place, &why))
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.nest()?;
        read(self).inspect(|_| self.nesting -= 1)
    }

    /// Reads items with commas between them, up to and with the `closing` bracket.
    fn list<T>(&mut self, closing: &str, item: impl Fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        while !self.take(closing) {
            items.push(self.nested(&item)?);
            if self.peek().text != closing {
                self.expect(",", &format!("a comma or '{closing}'; `for` and `if` go after the brackets"))?;
            }
        }
        Ok(items)
    }

    fn new_name(&mut self) -> Result<Token<'a>, Error> {
        let token = self.peek();
        if token.is_word() && token.text.chars().count() > LONGEST_NAME {
            let why = format!("this name is too long; the limit is {LONGEST_NAME} characters");
            return Err(self.program.source.over_limit(token.place, &why));
        }
        let why = match token.text {
            _ if !token.is_word() => "expected a name, such as `k`, with no brackets",
            word if KEYWORDS.contains(&word) || FUNCTIONS.contains(&word) => "this word is taken; choose another name",
            word if self.names.iter().any(|&(name, _)| name == word) => "this name is in use; choose another",
            _ => {
                self.next += 1;
                return Ok(token);
            }
        };
        Err(self.fault(token, why))
    }

    fn unknown_name(&self, token: Token<'_>) -> Error {
        let names = self.names.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
        let why = if self.tokens.windows(2).any(|pair| pair[0].text == "for" && pair[1].text == token.text) {
            "this name is out of reach of its `for`; each move has its own, outside all brackets and before any `if` \
             that uses it, as in `n-k for k in 1..3 if k < n`, or for two piles `[k, n-k] for k in 1..n-1`"
                .into()
        } else if let Some(advice) = advice_for(token.text) {
            advice.into()
        } else if self.tokens[self.next].text == "(" {
            format!("there is no such function; there are {}", FUNCTIONS.join(", "))
        } else {
            format!("this name is unknown; use {names}, or add it to `names`, or give it values, as in `for k in 1..3`")
        };
        self.fault(token, &why)
    }

    /// Whether any token from `start` up to here is one of the pile's names.
    fn mentions_the_pile(&self, start: usize) -> bool {
        self.tokens[start..self.next].iter().any(|token| self.pile_names().any(|name| name == token.text))
    }

    fn pile_names(&self) -> impl Iterator<Item = &'a str> {
        self.names[..self.pile_size].iter().map(|&(name, _)| name)
    }

    /// A pile in this game's names, with `change` after the first.
    fn example(&self, change: &str) -> String {
        let mut names: Vec<String> = self.pile_names().map(String::from).collect();
        names[0] += change;
        if names.len() == 1 { names.concat() } else { format!("({})", names.join(", ")) }
    }
}

// Writing instructions.
impl Compiler<'_> {
    fn new_register(&mut self, value: i64) -> Register {
        self.program.registers.push(value);
        (self.program.registers.len() - 1) as Register
    }

    /// Adds an instruction that was written at `token`, and gives its index.
    fn emit(&mut self, operation: Operation, target: u16, operands: [Register; 2], token: Token<'_>) -> usize {
        self.program.code.push(Instruction { operation, target, operands, place: token.place });
        self.program.code.len() - 1
    }

    /// Adds an instruction whose value goes to a new register, and gives that.
    fn compute(&mut self, operation: Operation, operands: [Register; 2], token: Token<'_>) -> Register {
        let target = self.new_register(0);
        self.emit(operation, target, operands, token);
        target
    }

    /// Makes the instruction at `jump` lead to the next one that is added.
    fn land(&mut self, jump: usize) {
        self.program.code[jump].target = self.program.code.len() as u16;
    }
}

// Moves and comprehensions.
impl Compiler<'_> {
    fn one_move(&mut self) -> Result<(), Error> {
        let (start, first) = (self.next, self.peek());
        let result = &self.tokens[start..self.find_in_item(&["for", "if"])];
        let is_all_zeros = result.iter().all(|token| matches!(token.text, "0" | "," | "(" | ")" | "[" | "]"));
        let what_a_move_is = format!(
            "a move is what the pile becomes, so write `{}` to take 3, or `{}` to double",
            self.example("-3"),
            self.example("*2")
        );
        if matches!(first.text, "+" | "*" | "/" | "//" | "for" | "if") {
            return Err(self.fault(first, &format!("this move lacks its start; {what_a_move_is}")));
        }
        self.comprehension(|this| {
            let piles = if this.take("[") { this.list("]", Self::pile)? } else { vec![this.pile()?] };
            if piles.len() > MOST_LEAVES {
                return Err(this.fault(first, &format!("a move may leave at most {MOST_LEAVES} piles")));
            }
            if matches!(&piles[..], [pile] if pile.iter().copied().eq(0..this.pile_size as Register)) {
                let why =
                    "this leaves the pile as it was; a move is what the pile becomes, so write `[]` to take it all";
                return Err(this.fault(first, why));
            }
            let index = this.program.results.len();
            this.program.results.push(MoveResult { move_number: index + 1, piles, plain_loop: None });
            this.emit(Operation::Yield, index as u16, [0, 0], first);
            Ok(())
        })?;
        if !is_all_zeros && !self.mentions_the_pile(start) {
            return Err(self.fault(first, &format!("this move does not mention the pile; {what_a_move_is}")));
        }
        Ok(())
    }

    fn pile(&mut self) -> Result<Vec<Register>, Error> {
        let first = self.peek();
        if self.pile_size == 1 {
            return Ok(vec![self.number_of_a_pile()?]);
        }
        let numbers = if self.take("(") { self.list(")", Self::number_of_a_pile)? } else { Vec::new() };
        if numbers.len() != self.pile_size {
            let (size, example) = (self.pile_size, self.example("-1"));
            let why = format!("a pile here is {size} numbers in round brackets, one for each name, as in `{example}`");
            return Err(self.fault(first, &why));
        }
        Ok(numbers)
    }

    /// Reads an expression, but not `n = n-1`, which was not meant as a comparison.
    fn number_of_a_pile(&mut self) -> Result<Register, Error> {
        match self.tokens[self.next..] {
            [name, sign, ..] if name.is_word() && sign.text == "=" => {
                Err(self.fault(sign, "a move assigns nothing; drop the name and `=`, and write only what it becomes"))
            }
            _ => self.expression(),
        }
    }

    /// Reads one item: what `body` reads, and then any clauses. The body runs for each way through the clauses.
    fn comprehension(&mut self, body: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        const EXPECTED: &str = "an operator, `for`, `if` or a comma";
        let (start, first_clause) = (self.next, self.find_in_item(&["for", "if"]));
        let (name_count, nesting, mut clauses) = (self.names.len(), self.nesting, Vec::new());
        self.next = first_clause;
        loop {
            let keyword = self.peek();
            if self.take("for") {
                self.nest()?;
                let name = self.new_name()?;
                self.expect("in", "`in`, as in `for k in 1..3`; each name has a `for` of its own")?;
                let (value, clause) = self.open_loop()?;
                self.names.push((name.text, value));
                clauses.push(clause);
            } else if self.take("if") {
                let condition = self.expression()?;
                clauses.push(OpenClause::If(self.emit(Operation::JumpIfZero, 0, [condition, 0], keyword)));
            } else {
                break;
            }
        }
        self.expect_end_of_item(EXPECTED)?;
        let end = std::mem::replace(&mut self.next, start);
        body(self)?;
        if self.next != first_clause {
            return Err(self.unexpected(EXPECTED));
        }
        clauses.into_iter().rev().for_each(|clause| self.close(clause));
        self.names.truncate(name_count);
        (self.next, self.nesting) = (end, nesting);
        Ok(())
    }

    /// Reads some values, and starts a loop over them. Gives the register that holds each in turn.
    fn open_loop(&mut self) -> Result<(Register, OpenClause), Error> {
        let token = self.peek();
        if !starts_a_list(token) {
            let first = self.expression()?;
            if !self.take("..") {
                const VALUES: &str = "expected values: `1..3`, `[1, 3, 4]`, `divisors(n)` or `digits(n)`";
                return Err(self.fault(token, advice_for(self.peek().text).unwrap_or(VALUES)));
            }
            if self.next == self.find_in_item(&["for", "if"]) {
                return Err(self.fault(token, "this range has no end; give it one, as in `1..n`"));
            }
            let range = [self.compute(Operation::Copy, [first, 0], token), self.expression()?];
            return Ok((range[0], OpenClause::Range(self.emit(Operation::JumpIfGreater, 0, range, token), range)));
        }
        self.next += 1;
        let (operation, numbers) = match token.text {
            "[" => (Operation::Push, self.list("]", Self::expression)?),
            "digits" => (Operation::PushDigits, self.arguments(token, 1)?),
            _ => (Operation::PushDivisors, self.arguments(token, 1)?),
        };
        let ([value, zero], height) =
            ([0, 0].map(|n| self.new_register(n)), self.compute(Operation::Height, [0, 0], token));
        for number in numbers.into_iter().rev() {
            self.emit(operation, 0, [number, 0], token);
        }
        Ok((value, OpenClause::List(self.emit(Operation::JumpIfZero, 0, [zero, 0], token), [value, height])))
    }

    fn close(&mut self, clause: OpenClause) {
        match clause {
            OpenClause::If(jump) => self.land(jump),
            OpenClause::Range(jump, operands) => {
                if let [body @ .., Instruction { operation: Operation::Yield, target, .. }] =
                    &self.program.code[jump + 1..]
                {
                    let result = &mut self.program.results[usize::from(*target)];
                    let is_plain = body.iter().all(suits_columns) && !result.piles.is_empty();
                    result.plain_loop = is_plain.then(|| (jump + 1..jump + 1 + body.len(), operands));
                }
                self.emit(Operation::NextInRange, jump as u16 + 1, operands, self.peek());
                self.land(jump);
            }
            OpenClause::List(jump, operands) => {
                self.land(jump);
                self.emit(Operation::NextInList, jump as u16 + 1, operands, self.peek());
            }
        }
    }
}

fn starts_a_list(token: Token<'_>) -> bool {
    matches!(token.text, "[" | "divisors" | "digits")
}

// Expressions. Each of these gives the register that holds the value.
impl Compiler<'_> {
    /// Reads an expression as a program of its own, for [`Program::value`].
    fn lone_expression(&mut self) -> Result<Program, Error> {
        let (empty, first) = (self.program.clone(), self.peek());
        let value = self.expression()?;
        self.compute(Operation::Copy, [value, 0], first);
        Ok(std::mem::replace(&mut self.program, empty))
    }

    fn expression(&mut self) -> Result<Register, Error> {
        self.tighter_than(Level::Loosest)
    }

    /// Reads an expression, up to the first operator that is no tighter than `floor`.
    fn tighter_than(&mut self, floor: Level) -> Result<Register, Error> {
        let (mut left, mut previous) = (self.operand(floor)?, floor);
        while let Some((level, operation)) = operator(self.peek().text).filter(|&(level, _)| level > floor) {
            let token = self.peek();
            if level == Level::Comparison && previous == level {
                return Err(self.fault(token, "comparisons do not chain; write `1 < k and k < n`"));
            }
            if token.text == "^" && !self.tokens[self.next - 1].is_number() && !self.tokens[self.next + 1].is_number() {
                return Err(self.fault(token, "this could be a power or an exclusive or; write `a**b` for the power"));
            }
            self.next += 1;
            previous = level;
            left = match level {
                Level::Or | Level::And => {
                    let zero = self.new_register(0);
                    let truth = self.compute(Operation::NotEqual, [left, zero], token);
                    let stop_early = self.emit(operation, 0, [truth, zero], token);
                    let right = self.tighter_than(level)?;
                    self.emit(Operation::NotEqual, truth, [right, zero], token);
                    self.land(stop_early);
                    truth
                }
                Level::Power => {
                    let exponent = self.nested(|this| this.tighter_than(Level::Product))?;
                    self.compute(operation, [left, exponent], token)
                }
                _ => {
                    let right = self.tighter_than(level)?;
                    self.compute(operation, [left, right], token)
                }
            };
        }
        let token = self.peek();
        let starts_a_value = token.is_number() || token.text == "(" || self.names.iter().any(|(n, _)| *n == token.text);
        if starts_a_value || FUNCTIONS.contains(&token.text) {
            let why = "two values stand side by side; put an operator or a comma between them (in an address, `+` \
                arrives as a space, so write it as %2B)";
            return Err(self.fault(token, why));
        }
        Ok(left)
    }

    fn operand(&mut self, floor: Level) -> Result<Register, Error> {
        let token = self.peek();
        let is_keyword = KEYWORDS.contains(&token.text) && token.text != "not";
        if is_keyword || !(token.is_number() || token.is_word() || matches!(token.text, "(" | "-")) {
            return Err(self.unexpected("a number, a name or '('"));
        }
        self.next += 1;
        match token.text {
            "(" => {
                let value = self.nested(Self::expression)?;
                if self.peek().text == "," {
                    let why = "one number was expected in these brackets; a pile of several numbers needs `names` such \
                        as `a, b`, and several piles or values go in square brackets";
                    return Err(self.fault(token, why));
                }
                self.expect(")", "an operator or ')'; `for` and `if` go after the brackets").map(|()| value)
            }
            "not" if floor > Level::Not => Err(self.fault(token, "here `not` needs brackets, as in `(not n)`")),
            "not" | "-" => {
                let (level, operation) = if token.text == "-" {
                    (Level::Product, Operation::Subtract)
                } else {
                    (Level::Not, Operation::Equal)
                };
                let operands = [self.new_register(0), self.nested(|this| this.tighter_than(level))?];
                Ok(self.compute(operation, operands, token))
            }
            "abs" => self.call(token, Operation::Abs, 1),
            "isqrt" => self.call(token, Operation::Isqrt, 1),
            "is_prime" => self.call(token, Operation::IsPrime, 1),
            "gcd" => self.call(token, Operation::Gcd, 2),
            "min" => self.fold(token, Operation::Min, i64::MAX),
            "max" => self.fold(token, Operation::Max, i64::MIN),
            "sum" => self.fold(token, Operation::Add, 0),
            "divisors" | "digits" => {
                let why = format!("this is several values; write `for d in {0}(n)`, or `max({0}(n))`", token.text);
                Err(self.fault(token, &why))
            }
            _ if token.is_number() => self.number(token),
            word => match self.names.iter().find(|&&(name, _)| name == word) {
                Some(&(_, register)) => Ok(register),
                None => Err(self.unknown_name(token)),
            },
        }
    }

    fn number(&mut self, token: Token<'_>) -> Result<Register, Error> {
        if !token.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.fault(token, "a number is only digits; write `2*n` to multiply, and `10^6` for a million"));
        }
        if token.text.starts_with('0') && token.text != "0" {
            return Err(self.fault(token, "a number cannot start with 0, or have commas in it; write `1` or `1000`"));
        }
        let too_large = |_| self.program.source.over_limit(token.place, "this is too large; the limit is 2^63 - 1");
        let number = token.text.parse().map_err(too_large)?;
        Ok(self.new_register(number))
    }

    /// Reads the brackets after `function`, which takes `count` numbers.
    fn arguments(&mut self, function: Token<'_>, count: usize) -> Result<Vec<Register>, Error> {
        let numbers = if self.take("(") { self.list(")", Self::expression)? } else { Vec::new() };
        if numbers.len() != count {
            let (what, example) = if count == 1 { ("one number", "n") } else { ("two numbers", "n, k") };
            return Err(self.fault(function, &format!("this takes {what}, as in `{}({example})`", function.text)));
        }
        Ok(numbers)
    }

    fn call(&mut self, function: Token<'_>, operation: Operation, count: usize) -> Result<Register, Error> {
        let numbers = self.arguments(function, count)?;
        Ok(self.compute(operation, [numbers[0], numbers[count - 1]], function))
    }

    /// Reads the brackets after `min`, `max` or `sum`. `neutral` is the number that `operation` ignores.
    fn fold(&mut self, function: Token<'_>, operation: Operation, neutral: i64) -> Result<Register, Error> {
        let usage = format!(
            "two or more numbers, as in `{0}(n, 3)`, or values, as in `{0}(digits(n))` or `{0}(k*k for k in 1..n)`",
            function.text
        );
        self.expect("(", &usage)?;
        let has = |texts: &[&str]| texts.contains(&self.tokens[self.find_in_item(texts)].text);
        let is_comprehension = has(&["for"]);
        if !is_comprehension && !has(&[".."]) && !starts_a_list(self.peek()) {
            let numbers = self.list(")", Self::expression)?;
            let is_enough = numbers.len() > 1;
            let total = numbers.into_iter().reduce(|total, number| self.compute(operation, [total, number], function));
            return total.filter(|_| is_enough).ok_or_else(|| self.fault(function, &format!("this takes {usage}")));
        }
        let [neutral, zero, one] = [neutral, 0, 1].map(|number| self.new_register(number));
        let [total, has_values] = [neutral, zero].map(|start| self.compute(Operation::Copy, [start, 0], function));
        let include = |this: &mut Self, value| {
            this.emit(operation, total, [total, value], function);
            this.emit(Operation::Copy, has_values, [one, 0], function);
        };
        self.nested(|this| {
            if is_comprehension {
                return this.comprehension(|this| this.expression().map(|value| include(this, value)));
            }
            let (value, clause) = this.open_loop()?;
            include(this, value);
            this.close(clause);
            Ok(())
        })?;
        self.expect(")", &format!("')'; {} takes {usage}", function.text))?;
        let is_sum = operation == Operation::Add;
        Ok(if is_sum { total } else { self.compute(Operation::RequireValues, [total, has_values], function) })
    }
}
