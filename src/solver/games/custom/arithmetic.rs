//! What the operators and the functions of the rules mean, and why each may have no value.

use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Reason, cost};

const GUARD: &str = "rule that out with a condition";
const OVERFLOW: &str = "a number outgrows 2^63 - 1, which is the largest that rules can work with";

/// Makes a number from two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    DivideExactly,
    DivideDown,
    Remainder,
    Power,
    BitAnd,
    BitXor,
    BitOr,
    ShiftLeft,
    ShiftRight,
    Min,
    Max,
    Gcd,
}

impl Operator {
    /// `None` is a fault.
    #[inline(always)]
    pub fn apply(self, x: i64, y: i64, budget: &mut Budget) -> Result<Option<i64>, Reason> {
        Ok(match self {
            Self::Add => x.checked_add(y),
            Self::Subtract => x.checked_sub(y),
            Self::Multiply => x.checked_mul(y),
            Self::DivideExactly => x.checked_div(y).filter(|quotient| quotient * y == x),
            Self::DivideDown | Self::Remainder if y == 0 => None,
            // Dividing the least number by -1 overflows, though its remainder is 0.
            Self::DivideDown if y == -1 => x.checked_neg(),
            Self::Remainder if y == -1 => Some(0),
            Self::DivideDown => Some(num_integer::div_floor(x, y)),
            Self::Remainder => Some(num_integer::mod_floor(x, y)),
            Self::Power | Self::ShiftLeft | Self::ShiftRight if y < 0 => None,
            // Past 64, only 0, 1 and -1 have powers that fit, and those depend only on whether it is odd.
            Self::Power => x.checked_pow(y.min(64 + y % 2) as u32),
            Self::BitAnd => Some(x & y),
            Self::BitXor => Some(x ^ y),
            Self::BitOr => Some(x | y),
            Self::ShiftLeft => (i128::from(x) << y.min(64)).try_into().ok(),
            Self::ShiftRight => Some(x >> y.min(63)),
            Self::Min => Some(x.min(y)),
            Self::Max => Some(x.max(y)),
            Self::Gcd => {
                budget.spend(cost::ALLOCATION)?;
                num_integer::gcd(x.unsigned_abs(), y.unsigned_abs()).try_into().ok()
            }
        })
    }

    /// Why it has no value for `x` and `y`.
    pub fn fault(self, x: i64, y: i64) -> String {
        const SMALLER: &str = "outgrows 2^63 - 1; keep it smaller, by a shorter range or by a condition";
        match self {
            Self::DivideExactly | Self::DivideDown | Self::Remainder if y == 0 => {
                format!("{x} is divided by 0; {GUARD}")
            }
            Self::DivideExactly if y != -1 => format!(
                "{x}/{y} leaves a remainder; write `//` to round down, or guard `x/y` with `if x % y == 0`, or to \
                 compare with a fraction multiply it out, as in `2*k < n`"
            ),
            Self::Power if y < 0 => format!("{x} is raised to the negative power {y}; {GUARD}"),
            Self::Power if y > 3 => format!("{x}^{y} {SMALLER}"),
            Self::ShiftLeft | Self::ShiftRight if y < 0 => format!("{x} is shifted by the negative {y}; {GUARD}"),
            Self::ShiftLeft if y > 3 => format!("{x} << {y} {SMALLER}"),
            _ => OVERFLOW.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Relation {
    #[inline(always)]
    pub fn holds(self, x: i64, y: i64) -> bool {
        match self {
            Self::Equal => x == y,
            Self::NotEqual => x != y,
            Self::Less => x < y,
            Self::LessOrEqual => x <= y,
            Self::Greater => x > y,
            Self::GreaterOrEqual => x >= y,
        }
    }

    /// The relation that says the same with its two sides swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less => Self::Greater,
            Self::LessOrEqual => Self::GreaterOrEqual,
            Self::Greater => Self::Less,
            Self::GreaterOrEqual => Self::LessOrEqual,
        }
    }

    /// The relation that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
        }
    }
}

/// Makes a number from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Abs,
    Isqrt,
    IsPrime,
}

impl Function {
    /// `None` is a fault.
    #[inline(always)]
    pub fn apply(self, x: i64, budget: &mut Budget) -> Result<Option<i64>, Reason> {
        Ok(match self {
            Self::Abs => x.checked_abs(),
            Self::Isqrt => x.checked_isqrt(),
            Self::IsPrime => Some(is_prime(x, budget)?.into()),
        })
    }

    /// Why it has no value for `x`.
    pub fn fault(self, x: i64) -> String {
        if self == Self::Abs { OVERFLOW.into() } else { negative_argument(x) }
    }
}

pub fn negative_argument(x: i64) -> String {
    format!("this function is given the negative number {x}; {GUARD}")
}

pub fn no_values() -> String {
    format!("there are no values to choose from; {GUARD}")
}

fn is_prime(number: i64, budget: &mut Budget) -> Result<bool, Reason> {
    // The test takes a round for every five bits or so, and a round takes a division or two for each bit.
    let bits = u64::from(i64::BITS - number.leading_zeros());
    budget.spend(cost::TEST * bits * bits)?;
    Ok(number.try_into().is_ok_and(primal_check::miller_rabin))
}

pub fn push(stack: &mut Vec<i64>, number: i64, budget: &mut Budget) -> Result<(), Reason> {
    budget.spend(cost::DIVISION)?;
    // The stack lasts only for one pile, so it is not held afterwards. Room for several spares it growing at each push.
    budget.scope().with(capacity_bytes(stack)).reserve(stack, 16)?;
    stack.push(number);
    Ok(())
}

/// Pushes the decimal digits of a number that is not negative, so that its first digit is on top.
pub fn push_digits(stack: &mut Vec<i64>, number: i64, budget: &mut Budget) -> Result<(), Reason> {
    let mut rest = number;
    loop {
        push(stack, rest % 10, budget)?;
        rest /= 10;
        if rest == 0 {
            return Ok(());
        }
    }
}

/// Pushes the divisors of a number that is not negative, so that the least is on top.
///
/// It finds the prime factors by trial division. Each multiplies the divisors that were made from the smaller ones.
pub fn push_divisors(stack: &mut Vec<i64>, number: i64, budget: &mut Budget) -> Result<(), Reason> {
    let start = stack.len();
    if number > 0 {
        push(stack, 1, budget)?;
    }
    let mut rest = number;
    let mut trial = 2;
    while rest > 1 {
        budget.spend(cost::DIVISION)?;
        let factor = if trial > rest / trial { rest } else { trial };
        let count = stack.len() - start;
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
