//! Reads the fields of the rules into trees, by recursive descent.
//!
//! | file | job |
//! |---|---|
//! | `tokens.rs`, `cursor.rs` | cut a field into tokens, and step through them |
//! | `moves.rs`, `expressions.rs` | the grammar |
//! | `slips.rs` | advice on what cannot be read |
//! | `doubts.rs` | refuses what can be read, but was probably meant as another game |

mod cursor;
mod doubts;
mod expressions;
mod moves;
mod slips;
mod tokens;

use self::cursor::Cursor;
pub use self::doubts::names_that_end_at_zero;
use super::pile::MOST_NAMES;
use super::source::Source;
use super::syntax::{Formula, Rules};
use crate::solver::Error;

/// Reads a game. Blank `names` are `n`, and a blank `ends_when` is never met.
pub fn read_rules(names: &str, moves: &str, ends_when: &str) -> Result<Rules, Error> {
    let names = if names.trim().is_empty() { "n" } else { names };
    let (names, first_values) = read_names(&Source::new("names", names)?)?;
    let moves = moves::read_moves(Source::new("moves", moves)?, &names)?;
    let mut rules = Rules { names, first_values, moves, ends_when: None };
    if !ends_when.trim().is_empty() {
        let ending = read_condition(Source::new("ends_when", ends_when)?, &rules.names)?;
        doubts::check_ending(&ending, &rules.names)?;
        rules.ends_when = Some(ending);
    }
    Ok(rules)
}

/// Gives the names, and the first values that the last of them have.
fn read_names(source: &Source) -> Result<(Vec<String>, Vec<Formula>), Error> {
    let mut cursor = Cursor::new(source, true, &[])?;
    let mut first_values = Vec::new();
    while cursor.has_another_item() {
        let name = cursor.new_name()?;
        if cursor.names.len() == MOST_NAMES {
            return Err(source.over_limit(name.place, &format!("there are too many names; the limit is {MOST_NAMES}")));
        }
        if cursor.take("=") {
            if cursor.names.is_empty() {
                return Err(source.fault(name.place, "the first name cannot have a first value; each pile gives it"));
            }
            first_values.push(Formula { source: source.clone(), expression: cursor.number()? });
        } else if !first_values.is_empty() {
            return Err(source.fault(name.place, "this name has no first value; put it before those that have one"));
        }
        cursor.expect_end_of_item("a comma, as in `a, b`, or a first value, as in `n, turn=0`")?;
        cursor.names.push(name.text);
    }
    if cursor.names.is_empty() {
        return Err(source.fault(0, "there is no name; write `n`, or several such as `a, b`"));
    }
    Ok((cursor.names.into_iter().map(String::from).collect(), first_values))
}

/// Reads a field that is one condition on the pile.
pub fn read_condition(source: Source, names: &[String]) -> Result<Formula, Error> {
    let mut cursor = Cursor::new(&source, false, names)?;
    let expression = cursor.condition()?;
    cursor.expect("", "an operator; join conditions with `and` or `or`")?;
    if !cursor.mentions_the_pile(0) {
        let why = format!("this does not look at the pile; write a condition such as `{} >= 45`", names[0]);
        return Err(source.fault(0, why));
    }
    Ok(Formula { source, expression })
}
