//! The grammar of expressions. Operators rank as they do in Python.

use super::cursor::{Cursor, FUNCTIONS, KEYWORDS};
use super::doubts;
use super::tokens::Token;
use crate::solver::Error;
use crate::solver::games::custom::arithmetic::{Function, Operator, Relation};
use crate::solver::games::custom::syntax::{Clause, Expression, ExpressionKind, Step};
use crate::solver::message::{Part, message};

/// How tightly an operator binds, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Loosest,
    Or,
    And,
    Not,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Power,
}

fn operator(symbol: &str) -> Option<(Level, Operator)> {
    Some(match symbol {
        "|" => (Level::BitOr, Operator::BitOr),
        "xor" => (Level::BitXor, Operator::BitXor),
        "&" => (Level::BitAnd, Operator::BitAnd),
        "<<" => (Level::Shift, Operator::ShiftLeft),
        ">>" => (Level::Shift, Operator::ShiftRight),
        "+" => (Level::Sum, Operator::Add),
        "-" => (Level::Sum, Operator::Subtract),
        "*" => (Level::Product, Operator::Multiply),
        "/" => (Level::Product, Operator::DivideExactly),
        "//" => (Level::Product, Operator::DivideDown),
        "%" => (Level::Product, Operator::Remainder),
        "^" | "**" => (Level::Power, Operator::Power),
        _ => return None,
    })
}

fn relation(symbol: &str) -> Option<Relation> {
    Some(match symbol {
        "==" | "=" => Relation::Equal,
        "!=" => Relation::NotEqual,
        "<" => Relation::Less,
        "<=" => Relation::LessOrEqual,
        ">" => Relation::Greater,
        ">=" => Relation::GreaterOrEqual,
        _ => return None,
    })
}

impl Cursor<'_> {
    /// Reads an expression whose value will be used as a number.
    pub fn number(&mut self) -> Result<Expression, Error> {
        self.number_tighter_than(Level::Loosest)
    }

    /// Reads an expression of which it matters only whether it is 0.
    pub fn condition(&mut self) -> Result<Expression, Error> {
        self.condition_tighter_than(Level::Loosest)
    }

    fn number_tighter_than(&mut self, floor: Level) -> Result<Expression, Error> {
        let expression = self.tighter_than(floor)?;
        doubts::check_number(&expression, self.source)?;
        Ok(expression)
    }

    fn condition_tighter_than(&mut self, floor: Level) -> Result<Expression, Error> {
        let expression = self.tighter_than(floor)?;
        doubts::check_condition(&expression, self.source)?;
        Ok(expression)
    }

    /// The level of the next token, if it is an operator that stands between two values.
    fn next_level(&self) -> Option<Level> {
        match self.peek().text {
            "or" => Some(Level::Or),
            "and" => Some(Level::And),
            "in" => Some(Level::Comparison),
            "not" if self.tokens[self.next + 1].text == "in" => Some(Level::Comparison),
            symbol if relation(symbol).is_some() => Some(Level::Comparison),
            symbol => operator(symbol).map(|(level, _)| level),
        }
    }

    /// Reads an expression, up to the first operator that is no tighter than `floor`.
    fn tighter_than(&mut self, floor: Level) -> Result<Expression, Error> {
        let start = self.next;
        let mut left = self.operand(floor)?;
        while let Some(level) = self.next_level().filter(|&level| level > floor) {
            let kind = match level {
                Level::Or => ExpressionKind::Or(self.joined_by("or", left, level)?),
                Level::And => ExpressionKind::And(self.joined_by("and", left, level)?),
                Level::Comparison => self.comparison(left, start)?,
                _ => self.chain(left, level)?,
            };
            left = Expression { place: self.tokens[start].place, kind };
        }
        let token = self.peek();
        let starts_a_value = token.is_number() || token.text == "(" || self.names.contains(&token.text);
        if starts_a_value || FUNCTIONS.contains(&token.text) {
            let why = "two values stand side by side; put an operator or a comma between them (in an address, `+` \
                arrives as a space, so write it as %2B)";
            return Err(self.fault(token, why));
        }
        Ok(left)
    }

    fn joined_by(&mut self, word: &str, first: Expression, level: Level) -> Result<Vec<Expression>, Error> {
        let mut parts = vec![first];
        while self.take(word) {
            parts.push(self.tighter_than(level)?);
        }
        Ok(parts)
    }

    /// Reads the rest of a comparison whose left side began at the token `start`.
    fn comparison(&mut self, left: Expression, start: usize) -> Result<ExpressionKind, Error> {
        doubts::check_number(&left, self.source)?;
        let side = |this: &mut Self| this.number_tighter_than(Level::Comparison);
        let kind = if let Some(relation) = relation(self.peek().text) {
            self.next += 1;
            ExpressionKind::Comparison(left.into(), relation, side(self)?.into())
        } else {
            let is_negated = self.take("not");
            self.next += 1;
            let place = left.place;
            let kind = ExpressionKind::In(left.into(), self.values(side)?.into());
            if is_negated { ExpressionKind::Not(Expression { place, kind }.into()) } else { kind }
        };
        doubts::check_sides_of_comparison(&self.tokens[start..self.next], self.source)?;
        if self.next_level() == Some(Level::Comparison) {
            return Err(self.fault(self.peek(), "comparisons do not chain; write `1 < k and k < n`"));
        }
        if self.next_level() > Some(Level::Comparison) {
            return Err(self.fault(self.peek(), "this follows some values; put the comparison before it in brackets"));
        }
        Ok(kind)
    }

    /// Reads every further operator of this `level`, and what follows each.
    fn chain(&mut self, first: Expression, level: Level) -> Result<ExpressionKind, Error> {
        doubts::check_number(&first, self.source)?;
        let mut steps = Vec::new();
        while let Some((_, operator)) = operator(self.peek().text).filter(|&(found, _)| found == level) {
            let token = self.peek();
            if token.text == "^" {
                doubts::check_caret(&self.tokens, self.next, self.source)?;
            }
            self.next += 1;
            let operand = if level == Level::Power {
                // Powers group from the right, so the exponent takes in any that follow.
                self.nested(|this| this.number_tighter_than(Level::Product))?
            } else {
                self.number_tighter_than(level)?
            };
            steps.push(Step { place: token.place, operator, operand });
        }
        Ok(ExpressionKind::Chain(first.into(), steps))
    }

    fn operand(&mut self, floor: Level) -> Result<Expression, Error> {
        let token = self.peek();
        let is_keyword = KEYWORDS.contains(&token.text) && token.text != "not";
        if is_keyword || !(token.is_number() || token.is_word() || matches!(token.text, "(" | "-")) {
            return Err(self.unexpected("a number, a name or '('"));
        }
        self.next += 1;
        let kind = match token.text {
            "(" => return self.rest_of_brackets(token),
            "not" if floor > Level::Not => return Err(self.fault(token, "here `not` needs brackets, as in `(not n)`")),
            "not" => ExpressionKind::Not(self.nested(|this| this.condition_tighter_than(Level::Not))?.into()),
            "-" => ExpressionKind::Negation(self.nested(|this| this.number_tighter_than(Level::Product))?.into()),
            "abs" => self.call(token, Function::Abs)?,
            "isqrt" => self.call(token, Function::Isqrt)?,
            "is_prime" => self.call(token, Function::IsPrime)?,
            "gcd" => {
                let [first, operand] = self.arguments(token)?;
                ExpressionKind::Chain(first.into(), vec![Step { place: token.place, operator: Operator::Gcd, operand }])
            }
            "min" => self.total(token, Operator::Min)?,
            "max" => self.total(token, Operator::Max)?,
            "sum" => self.total(token, Operator::Add)?,
            "divisors" | "digits" => {
                let why = format!("this is several values; write `for d in {0}(n)`, or `max({0}(n))`", token.text);
                return Err(self.fault(token, why));
            }
            _ if token.is_number() => ExpressionKind::Number(self.literal(token)?),
            word => match self.names.iter().position(|&name| name == word) {
                Some(index) => ExpressionKind::Name(index),
                None => return Err(self.unknown_name(token)),
            },
        };
        Ok(Expression { place: token.place, kind })
    }

    fn rest_of_brackets(&mut self, opening: Token<'_>) -> Result<Expression, Error> {
        let inner = self.nested(|this| this.tighter_than(Level::Loosest))?;
        if self.peek().text == "," {
            let why = message!(
                "one number was expected in these brackets; a pile of several numbers needs ",
                Part::Field("names"),
                " such as `a, b`, and several piles or values go in square brackets"
            );
            return Err(self.fault(opening, why));
        }
        self.expect(")", "an operator or ')'; `for` and `if` go after the brackets")?;
        Ok(inner)
    }

    fn literal(&self, token: Token<'_>) -> Result<i64, Error> {
        if !token.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.fault(token, "a number is only digits; write `2*n` to multiply, and `10^6` for a million"));
        }
        if token.text.starts_with('0') && token.text != "0" {
            return Err(self.fault(token, "a number cannot start with 0, or have commas in it; write `1` or `1000`"));
        }
        token.text.parse().map_err(|_| self.source.over_limit(token.place, "this is too large; the limit is 2^63 - 1"))
    }

    /// Reads the brackets after `function`, which takes one number or two.
    pub fn arguments<const COUNT: usize>(&mut self, function: Token<'_>) -> Result<[Expression; COUNT], Error> {
        let numbers = if self.take("(") { self.list(")", Self::number)? } else { Vec::new() };
        let (what, example) = if COUNT == 1 { ("one number", "n") } else { ("two numbers", "n, k") };
        let refusal = |_| self.fault(function, format!("this takes {what}, as in `{}({example})`", function.text));
        numbers.try_into().map_err(refusal)
    }

    fn call(&mut self, token: Token<'_>, function: Function) -> Result<ExpressionKind, Error> {
        let [argument] = self.arguments(token)?;
        Ok(ExpressionKind::Call(function, argument.into()))
    }

    /// Reads the brackets after `min`, `max` or `sum`.
    fn total(&mut self, function: Token<'_>, operator: Operator) -> Result<ExpressionKind, Error> {
        let usage = format!(
            "two or more numbers, as in `{0}(n, 3)`, or values, as in `{0}(digits(n))` or `{0}(k*k for k in 1..n)`",
            function.text
        );
        self.expect("(", &usage)?;
        let Some(kind) = self.nested(|this| this.inside_total(function, operator))? else {
            return Err(self.fault(function, format!("this takes {usage}")));
        };
        self.expect(")", &format!("')'; {} takes {usage}", function.text))?;
        Ok(kind)
    }

    /// `None` if the brackets have fewer than two numbers, and no values.
    fn inside_total(&mut self, function: Token<'_>, operator: Operator) -> Result<Option<ExpressionKind>, Error> {
        if self.tokens[self.find_in_item(&["for"])].text == "for" {
            let (body, clauses) = self.comprehension(Self::number)?;
            return Ok(Some(ExpressionKind::Total(operator, body.into(), clauses)));
        }
        if self.peek().text == ")" {
            return Ok(None);
        }
        let values = if self.is_at_a_list() {
            self.values(Self::number)?
        } else {
            let first = self.number()?;
            if !self.take("..") {
                let mut steps = Vec::new();
                while self.take(",") && self.peek().text != ")" {
                    steps.push(Step { place: function.place, operator, operand: self.number()? });
                }
                return Ok((!steps.is_empty()).then(|| ExpressionKind::Chain(first.into(), steps)));
            }
            self.rest_of_range(first, Self::number)?
        };
        let each_value = Expression { place: function.place, kind: ExpressionKind::Name(self.names.len()) };
        Ok(Some(ExpressionKind::Total(operator, each_value.into(), vec![Clause::For(values)])))
    }
}
