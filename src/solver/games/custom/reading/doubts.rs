//! Refuses what can be read, but means something else in C++, Python, Pascal or English.
//!
//! Each refusal names both readings, and shows how to write either.

use super::tokens::Token;
use crate::solver::Error;
use crate::solver::games::custom::arithmetic::{Operator, Relation};
use crate::solver::games::custom::source::{Place, Source};
use crate::solver::games::custom::syntax::{Expression, ExpressionKind, Formula, Move};

const POWER_OR_XOR: &str = "this could be a power or an exclusive or; write `a**b` for the power, `(a xor b)` for the \
    exclusive or, or `1-turn` to swap 0 and 1";

/// `^` is taken as a power only with a plain number beside it, and not where C++ and Python often have their
/// exclusive or. It is the token at `index`.
pub fn check_caret(tokens: &[Token<'_>], index: usize, source: &Source) -> Result<(), Error> {
    let before = tokens[index - 1];
    let after = tokens[index + 1];
    let is_among_bit_operators = || tokens.iter().any(|token| matches!(token.text, "&" | "|" | "<<" | ">>"));
    let has_two_readings = match (before.is_number(), after.is_number()) {
        (true, true) => false,
        (true, false) => before.text == "1",
        (false, true) => after.text == "1" || is_among_bit_operators(),
        (false, false) => true,
    };
    if has_two_readings { Err(source.fault(tokens[index].place, POWER_OR_XOR)) } else { Ok(()) }
}

/// `tokens` start with one number of a pile of several. In C++ and Python, `turn^3` there swaps 1 and 2.
pub fn check_swap_of_players(tokens: &[Token<'_>], source: &Source) -> Result<(), Error> {
    if let [name, caret, three, end, ..] = tokens
        && name.is_word()
        && matches!([caret.text, three.text, end.text], ["^", "3", "," | ")"])
    {
        return Err(source.fault(caret.place, POWER_OR_XOR));
    }
    Ok(())
}

/// Where a number is wanted, `and` and `or` may join only truth values.
pub fn check_number(number: &Expression, source: &Source) -> Result<(), Error> {
    let (parts, why) = match &number.kind {
        ExpressionKind::And(parts) => (
            parts,
            "`and` gives only 1 or 0 here, and not this number; put a comma between moves or values, start a move's \
             condition with `if`, write `x != 0` to test a number, or `(x & y)` for bits",
        ),
        ExpressionKind::Or(parts) => (
            parts,
            "`or` gives only 1 or 0 here, and not this number; put a comma between moves or values, write `x != 0` to \
             test a number, `(x + (x == 0)*y)` for Python's x or y, or `(x | y)` for bits",
        ),
        _ => return Ok(()),
    };
    for part in parts {
        if !part.is_truth_value() {
            return Err(source.fault(part.place, why));
        }
        check_number(part, source)?;
    }
    Ok(())
}

/// In a condition, `and` and `or` may join any numbers but constants.
pub fn check_condition(condition: &Expression, source: &Source) -> Result<(), Error> {
    match &condition.kind {
        ExpressionKind::And(parts) | ExpressionKind::Or(parts) => {
            let joins_a_number = !parts.iter().all(Expression::is_truth_value);
            for part in parts {
                if part.is_constant() && !part.is_truth_value() {
                    let why = "this number stands as a condition of its own, which no pile can change; repeat the \
                        comparison, as in `n == 1 or n == 2`, or write `n in [1, 2]`, or `(n & 1) != 0` for bits";
                    return Err(source.fault(part.place, why));
                }
                if joins_a_number && compares_a_mask(part) {
                    let why = "`and` and `or` join conditions, so this is compared by itself; write `(n & 1) == 0` to \
                        test bits, or `n != 0` to test the number beside it";
                    return Err(source.fault(part.place, why));
                }
                check_condition(part, source)?;
            }
            Ok(())
        }
        ExpressionKind::Chain(first, steps) if steps[0].operator == Operator::BitOr && !first.is_truth_value() => {
            let why = "this could be an or of bits, or \"divides\"; write `n % d == 0` for \"d divides n\", or \
                `(x | y) != 0`";
            Err(source.fault(steps[0].place, why))
        }
        _ => Ok(()),
    }
}

/// Whether this is like the end of Pascal's `n and 1 = 0` or `used and (1 shl k) = 0`.
fn compares_a_mask(part: &Expression) -> bool {
    let ExpressionKind::Comparison(left, _, right) = &part.kind else { return false };
    let is_mask = left.is_constant() || left.last_operator() == Some(Operator::ShiftLeft);
    is_mask && right.is_constant()
}

/// C++ works out `n & 1 == 0` as `n & (1 == 0)`, and Python as `(n & 1) == 0`.
pub fn check_sides_of_comparison(tokens: &[Token<'_>], source: &Source) -> Result<(), Error> {
    let is_bare_operator =
        |token: &&Token<'_>| token.depth == tokens[0].depth && matches!(token.text, "&" | "xor" | "|");
    let Some(operator) = tokens.iter().find(is_bare_operator) else { return Ok(()) };
    let why = format!(
        "C++ and Python rank `{0}` and a comparison differently; write `(x {0} y) == 0` to compare the bits, or join \
         two comparisons with `and` or `or`",
        operator.text
    );
    Err(source.fault(operator.place, why))
}

/// `[1-3]` would be the one value -2.
pub fn check_list_item(item: &Expression, source: &Source) -> Result<(), Error> {
    if let ExpressionKind::Chain(first, steps) = &item.kind
        && let [step] = &steps[..]
        && step.operator == Operator::Subtract
        && let (Some(low), Some(high)) = (first.literal(), step.operand.literal())
        && (0..high).contains(&low)
    {
        let why = format!("this may be a range, or the number {}; write `{low}..{high}` with no brackets", low - high);
        return Err(source.fault(item.place, format!("{why}, or that number")));
    }
    Ok(())
}

/// `1..n != k` would end at 0 or 1.
pub fn check_end_of_range(last: &Expression, source: &Source) -> Result<(), Error> {
    if matches!(
        last.kind,
        ExpressionKind::And(_) | ExpressionKind::Or(_) | ExpressionKind::In(..) | ExpressionKind::Comparison(..)
    ) {
        let why = "this range would end at a comparison, which is 1 or 0; start a condition with `if`, as in \
            `for k in 1..3 if k < n`, or write `1*(…)` if that end is meant";
        return Err(source.fault(last.place, why));
    }
    Ok(())
}

pub fn check_move(r#move: &Move, source: &Source) -> Result<(), Error> {
    let is_unchanged = |(index, number): (usize, &Expression)| number.kind == ExpressionKind::Name(index);
    if let [pile] = &r#move.piles[..]
        && pile.iter().enumerate().all(is_unchanged)
    {
        let why = "this leaves the pile as it was; a move is what the pile becomes, so write `[]` to take it all";
        return Err(source.fault(r#move.place, why));
    }
    for pile in &r#move.piles {
        if let [number] = &pile[..]
            && number.is_truth_value()
        {
            let why = "this is a condition, so the pile would become 1 or 0; write what the pile becomes, and then `if` \
                and the condition, as in `n-1 if n > 3`, or `1*(…)` if 1 or 0 is meant";
            return Err(source.fault(number.place, why));
        }
    }
    Ok(())
}

/// A part of an ending that compares one of the pile's numbers with a plain number, turned so that the name is first.
struct Bound {
    place: Place,
    name: usize,
    relation: Relation,
    number: i64,
    is_under_not: bool,
}

fn bounds_in(condition: &Expression, is_under_not: bool) -> Vec<Bound> {
    match &condition.kind {
        ExpressionKind::And(parts) | ExpressionKind::Or(parts) => {
            parts.iter().flat_map(|part| bounds_in(part, is_under_not)).collect()
        }
        ExpressionKind::Not(part) => bounds_in(part, !is_under_not),
        ExpressionKind::Comparison(left, relation, right) => {
            let (subject, relation, number) = match (left.literal(), right.literal()) {
                (_, Some(number)) => (left, *relation, number),
                (Some(number), _) => (right, relation.mirrored(), number),
                _ => return Vec::new(),
            };
            let bound = |name| Bound { place: condition.place, name, relation, number, is_under_not };
            chosen_names(subject).unwrap_or_default().into_iter().map(bound).collect()
        }
        _ => Vec::new(),
    }
}

/// The names in `subject`, if it is one name, or the `min` or `max` of some.
fn chosen_names(subject: &Expression) -> Option<Vec<usize>> {
    match &subject.kind {
        ExpressionKind::Name(name) => Some(vec![*name]),
        ExpressionKind::Chain(first, steps) if matches!(steps[0].operator, Operator::Min | Operator::Max) => {
            let mut names = chosen_names(first)?;
            for step in steps {
                names.extend(chosen_names(&step.operand)?);
            }
            Some(names)
        }
        _ => None,
    }
}

/// No pile has a negative number, so an ending such as `n < 0` is never met.
pub fn check_ending(ending: &Formula, names: &[String]) -> Result<(), Error> {
    for Bound { place, name, relation, number, .. } in bounds_in(&ending.expression, false) {
        let needs_a_negative = match relation {
            Relation::Less => number <= 0,
            Relation::LessOrEqual | Relation::Equal => number < 0,
            _ => false,
        };
        if needs_a_negative {
            let why = format!(
                "{0} is never negative, since a move below 0 is not legal; drop this if that is meant. If such a move \
                 should end the game, start {0} one higher, write the move as `max({0}-3, 0)`, and end at `{0} == 0`",
                names[name]
            );
            return Err(ending.source.fault(place, why));
        }
    }
    Ok(())
}

/// The names for which `ending` says `name <= 0`, in any spelling. Their writer may expect a move to go below 0.
pub fn names_that_end_at_zero(ending: &Formula) -> Vec<usize> {
    let is_at_most_zero = |bound: &Bound| {
        let relation = if bound.is_under_not { bound.relation.negated() } else { bound.relation };
        matches!((relation, bound.number), (Relation::LessOrEqual, 0) | (Relation::Less, 1))
    };
    let mut names: Vec<usize> =
        bounds_in(&ending.expression, false).into_iter().filter(is_at_most_zero).map(|bound| bound.name).collect();
    names.sort_unstable();
    names.dedup();
    names
}
