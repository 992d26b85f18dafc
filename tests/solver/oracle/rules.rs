//! Written rules as trees, with their spelling and their meaning. Numbers have 128 bits here, so overflow can be seen.

use std::fmt;

#[derive(Clone)]
pub enum Expression {
    Number(i64),
    /// The index of a name: those of the pile, and then those of the loops around.
    Name(usize),
    Prefix(&'static str, Box<Expression>),
    Infix(Box<Expression>, &'static str, Box<Expression>),
    /// `in`, or `not in`.
    Among(Box<Expression>, &'static str, Box<Values>),
    Call(&'static str, Vec<Expression>),
    CallOnValues(&'static str, Box<Values>),
    CallOnComprehension(&'static str, Box<Expression>, Vec<Clause>),
}

#[derive(Clone)]
pub enum Values {
    Range(Expression, Expression),
    List(Vec<Expression>),
    Divisors(Expression),
    Digits(Expression),
}

#[derive(Clone)]
pub enum Clause {
    For(usize, Values),
    If(Expression),
}

/// The piles that a move leaves, and its clauses.
pub struct Move(pub Vec<Vec<Expression>>, pub Vec<Clause>);

pub struct Rules {
    pub moves: Vec<Move>,
    pub ends_when: Option<Expression>,
}

pub type Pile = Vec<i128>;

/// Two of the levels of operators. Those between them need brackets beside a comparison.
const COMPARISON: u8 = 4;
const SHIFT: u8 = 8;

fn floor_of(x: i128, y: i128) -> Option<i128> {
    (y != 0).then(|| (x * y.signum()).div_euclid(y.abs()))
}

fn fits(number: i128) -> Option<i128> {
    i64::try_from(number).ok().map(i128::from)
}

impl Expression {
    /// `None` is a fault.
    pub fn value(&self, names: &[i128]) -> Option<i128> {
        fits(match self {
            Self::Number(number) => (*number).into(),
            Self::Name(index) => names[*index],
            Self::Prefix("-", x) => -x.value(names)?,
            Self::Prefix(_, x) => (x.value(names)? == 0).into(),
            Self::Infix(x, "and", y) => (x.value(names)? != 0 && y.value(names)? != 0).into(),
            Self::Infix(x, "or", y) => (x.value(names)? != 0 || y.value(names)? != 0).into(),
            Self::Infix(x, operator, y) => infix(x.value(names)?, operator, y.value(names)?)?,
            Self::Among(x, operator, values) => {
                let x = x.value(names)?;
                (values.numbers(names)?.contains(&x) == (*operator == "in")).into()
            }
            Self::Call(function, numbers) => call(function, &values_of(numbers, names)?)?,
            Self::CallOnValues(function, values) => call(function, &values.numbers(names)?)?,
            Self::CallOnComprehension(function, body, clauses) => {
                let numbers = ways_through(clauses, names)?.into_iter().map(|names| body.value(&names));
                call(function, &numbers.collect::<Option<Vec<_>>>()?)?
            }
        })
    }

    /// How tightly it binds, as in Python.
    fn level(&self) -> u8 {
        match self {
            Self::Infix(_, "or", _) => 1,
            Self::Infix(_, "and", _) => 2,
            Self::Prefix("not", _) => 3,
            Self::Infix(_, "|", _) => 5,
            Self::Infix(_, "xor", _) => 6,
            Self::Infix(_, "&", _) => 7,
            Self::Infix(_, "<<" | ">>", _) => SHIFT,
            Self::Infix(_, "+" | "-", _) => 9,
            Self::Infix(_, "*" | "/" | "//" | "%", _) => 10,
            Self::Prefix(..) => 11,
            Self::Infix(_, "**", _) => 12,
            Self::Infix(..) | Self::Among(..) => COMPARISON,
            _ => 13,
        }
    }

    /// Its spelling, in brackets only if it binds less tightly than `level`.
    fn at_least(&self, level: u8) -> String {
        if self.level() < level { format!("({self})") } else { self.to_string() }
    }
}

fn values_of(expressions: &[Expression], names: &[i128]) -> Option<Vec<i128>> {
    expressions.iter().map(|expression| expression.value(names)).collect()
}

fn infix(x: i128, operator: &str, y: i128) -> Option<i128> {
    Some(match operator {
        "+" => x + y,
        "-" => x - y,
        "*" => x * y,
        "/" => floor_of(x, y).filter(|quotient| quotient * y == x)?,
        "//" => floor_of(x, y)?,
        "%" => x - y * floor_of(x, y)?,
        "**" if y < 0 => return None,
        "**" if x.abs() <= 1 && y > 0 => x.pow(2 - (y % 2) as u32),
        "**" => (0..y).try_fold(1, |power, _| fits(power * x))?,
        "&" => x & y,
        "xor" => x ^ y,
        "|" => x | y,
        "<<" | ">>" if y < 0 => return None,
        "<<" => (0..y.min(99)).try_fold(x, |x, _| fits(2 * x))?,
        ">>" => (0..y.min(99)).try_fold(x, |x, _| floor_of(x, 2))?,
        "==" => (x == y).into(),
        "!=" => (x != y).into(),
        "<" => (x < y).into(),
        "<=" => (x <= y).into(),
        ">" => (x > y).into(),
        ">=" => (x >= y).into(),
        _ => unimplemented!("{operator}"),
    })
}

fn call(function: &str, numbers: &[i128]) -> Option<i128> {
    match (function, numbers) {
        ("min", _) => numbers.iter().copied().min(),
        ("max", _) => numbers.iter().copied().max(),
        ("sum", _) => numbers.iter().try_fold(0, |sum, number| fits(sum + number)),
        ("abs", [x]) => Some(x.abs()),
        ("isqrt", [x]) => x.checked_isqrt(),
        ("is_prime", &[x]) => Some((x > 1 && (2..x).all(|divisor| x % divisor != 0)).into()),
        ("gcd", &[x, 0]) => Some(x.abs()),
        ("gcd", &[x, y]) => call("gcd", &[y, x % y]),
        _ => unimplemented!("{function}"),
    }
}

impl Values {
    fn numbers(&self, names: &[i128]) -> Option<Vec<i128>> {
        let natural = |x: &Expression| x.value(names).filter(|&x| x >= 0);
        match self {
            Self::Range(first, last) => Some((first.value(names)?..=last.value(names)?).collect()),
            Self::List(items) => values_of(items, names),
            Self::Divisors(x) => natural(x).map(|x| (1..=x).filter(|divisor| x % divisor == 0).collect()),
            Self::Digits(x) => natural(x).map(|x| x.to_string().bytes().map(|digit| (digit - b'0').into()).collect()),
        }
    }
}

/// The values of all names, for each way through `clauses`.
fn ways_through(clauses: &[Clause], names: &[i128]) -> Option<Vec<Vec<i128>>> {
    let Some((clause, rest)) = clauses.split_first() else { return Some(vec![names.to_vec()]) };
    let ways = match clause {
        Clause::For(_, values) => values.numbers(names)?.into_iter().map(|value| [names, &[value]].concat()).collect(),
        Clause::If(condition) => vec![names.to_vec(); usize::from(condition.value(names)? != 0)],
    };
    Some(ways.iter().map(|names| ways_through(rest, names)).collect::<Option<Vec<_>>>()?.concat())
}

impl Rules {
    /// Each option of `pile`: the number of its move, and what it leaves. `None` is a fault.
    pub fn options(&self, pile: &Pile) -> Option<Vec<(usize, Vec<Pile>)>> {
        let mut options = Vec::new();
        let mut results = vec![vec![pile.clone()]];
        if self.ends_when.as_ref().map_or(Some(0), |condition| condition.value(pile))? != 0 {
            return Some(options);
        }
        for (number, Move(piles, clauses)) in (1..).zip(&self.moves) {
            for names in ways_through(clauses, pile)? {
                let leaves = piles.iter().map(|pile| values_of(pile, &names)).collect::<Option<Vec<_>>>()?;
                let is_legal = leaves.concat().iter().all(|&number| number >= 0);
                if !is_legal && leaves.len() > 1 {
                    return None;
                }
                let mut sorted = leaves.clone();
                sorted.sort();
                if is_legal && !results.contains(&sorted) {
                    results.push(sorted);
                    options.push((number, leaves));
                }
            }
        }
        Some(options)
    }
}

pub fn joined(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level();
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(index) => write!(f, "x{index}"),
            Self::Prefix(operator, x) => write!(f, "{operator} {}", x.at_least(level)),
            Self::Infix(x, "**", y) => write!(f, "{}**{}", x.at_least(level + 1), y.at_least(level - 1)),
            Self::Infix(x, operator, y) if level == COMPARISON => {
                write!(f, "{} {operator} {}", x.at_least(SHIFT), y.at_least(SHIFT))
            }
            Self::Infix(x, operator, y) => write!(f, "{} {operator} {}", x.at_least(level), y.at_least(level + 1)),
            Self::Among(x, operator, values) => write!(f, "{} {operator} {values}", x.at_least(SHIFT)),
            Self::Call(function, numbers) => write!(f, "{function}({})", joined(numbers, ", ")),
            Self::CallOnValues(function, values) => write!(f, "{function}({values})"),
            Self::CallOnComprehension(function, body, clauses) => {
                write!(f, "{function}({body} {})", joined(clauses, " "))
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(first, last) => write!(f, "{first}..{last}"),
            Self::List(items) => write!(f, "[{}]", joined(items, ", ")),
            Self::Divisors(x) => write!(f, "divisors({x})"),
            Self::Digits(x) => write!(f, "digits({x})"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::For(index, values) => write!(f, "for x{index} in {values}"),
            Self::If(condition) => write!(f, "if {condition}"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piles: Vec<String> = self.0.iter().map(|pile| format!("({})", joined(pile, ", "))).collect();
        let result = if piles.len() == 1 { piles.concat() } else { format!("[{}]", piles.join(", ")) };
        write!(f, "{result} {}", joined(&self.1, " "))
    }
}
