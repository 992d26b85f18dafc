//! The signs in a list of multipliers. `*2` is the multiplier 2, but `+2` is a move of another game, and is refused.

use super::fault::{Fault, quote};
use super::hints::USE_RACE;
use super::list::{ListItem, is_dash, without_times_sign};
use super::number::to_ascii;

/// `item` without its times sign. `is_starred` remembers whether the list's items have one: all must, or none.
pub(super) fn unsigned<'a>(item: ListItem<'a>, is_starred: &mut Option<bool>) -> Result<ListItem<'a>, Fault> {
    let (written, first, last) = match item {
        ListItem::Ellipsis => return Ok(item),
        ListItem::Word(word) => (word, word, None),
        ListItem::Range { written, first, last } => (written, first, last),
    };
    let refuse = |why: &str| Err(Fault::invalid(format!("{} {why}; {USE_RACE}", quote(written))));
    let bare = without_times_sign(first);
    // `2-5` is a range, but `*2-5` may be a formula.
    if has_other_sign(bare.unwrap_or(first))
        || last.is_some_and(has_other_sign)
        || (bare.is_some() && written.contains(is_dash))
    {
        return refuse("is not a multiplier");
    }
    if is_starred.replace(bare.is_some()) == Some(bare.is_none()) {
        return refuse("is in a list where only some items have a times sign, so the others may be additions");
    }
    let (first, last) = (bare.unwrap_or(first), last.map(|last| bare.and(without_times_sign(last)).unwrap_or(last)));
    Ok(if let ListItem::Word(_) = item { ListItem::Word(first) } else { ListItem::Range { written, first, last } })
}

/// Whether `number` has a plus, a minus or a division sign, other than in an exponent such as that of `2e+1`.
fn has_other_sign(number: &str) -> bool {
    let mantissa = number.split(|letter| matches!(to_ascii(letter), 'e' | 'E')).next().unwrap_or_default();
    mantissa.contains(|letter| matches!(to_ascii(letter), '+' | '/' | '÷') || is_dash(letter))
}
