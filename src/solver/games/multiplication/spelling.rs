//! How multipliers are written. `*2` is the multiplier 2, but `+2` is a move of another game, and is refused.

use std::str::FromStr;

use super::rules::Multiplication;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, Origin, Shape, is_dash, is_times_sign, quote, read_runs, to_ascii, written_out};
use crate::solver::{Budget, Error, Message, MoveSet, Rule};

fn use_a_race() -> Message {
    message!("for a game that also adds, or that subtracts or divides, use ", Part::GameType("Race"))
}

/// Reads the multipliers in the field `name`.
pub fn read_multipliers(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    budget: &mut Budget,
) -> Result<MoveSet, Fault> {
    let mut has_plus = false;
    let mut first_has_sign = None;
    // The texts can be gone through only once, so each is looked at on its way to the reader.
    let texts = texts.into_iter().inspect(|text| has_plus |= origin == Origin::Query && text.as_ref().starts_with(' '));
    let runs = read_runs(name, texts, origin, is_times_sign, "list each move", budget, |item, budget| {
        let refuse =
            |why: &str, advice: Message| Err(Fault::invalid(message!(quote(item.written), " ", why, "; ", advice)));
        // `2-5` is a range, but `*2-5` may be a formula.
        let is_formula = match item.shape {
            _ if item.sign.is_some() && item.written.contains(is_dash) => true,
            Shape::Range(first, last) => has_other_sign(first) || last.is_some_and(has_other_sign),
            _ => has_other_sign(item.written),
        };
        let has_sign = item.sign.is_some();
        let is_unlike_the_first = *first_has_sign.get_or_insert(has_sign) != has_sign;
        if is_formula || item.written == "1" {
            refuse("is not a multiplier, which is a number of at least 2", use_a_race())
        } else if item.name().is_some() {
            refuse("is not a move", "write numbers or a range such as 2..9".into())
        } else if is_unlike_the_first {
            refuse("is in a list where only some items have a times sign, so the others may be additions", use_a_race())
        } else {
            item.run(2..=u32::MAX.into(), budget).map(Some)
        }
    });
    if has_plus {
        let why = "starts with a +, or with a space, which is the same in a query";
        return Err(Fault::invalid(message!(why, "; ", use_a_race())).in_field(name));
    }
    Ok(MoveSet::new(written_out(runs?, budget).map_err(|fault| fault.in_field(name))?)?)
}

/// Whether `number` has a plus, a minus or a division sign, other than in an exponent such as that of `2e+1`.
fn has_other_sign(number: &str) -> bool {
    let mantissa = number.split(|letter| matches!(to_ascii(letter), 'e' | 'E')).next().unwrap_or_default();
    mantissa.contains(|letter| matches!(to_ascii(letter), '+' | '/' | '÷' | ':') || is_dash(letter))
}

/// Reads the multipliers, such as `2..9` or `*2,*3`. The rule is [`Rule::Normal`].
impl FromStr for Multiplication {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(read_multipliers("moves", [text], Origin::Text, &mut Budget::default())?, Rule::Normal)
    }
}
