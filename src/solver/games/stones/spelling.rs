//! How the moves of stones are written: numbers, ranges, steps and families.

use std::str::FromStr;

use super::moves::{Family, MoveItem, Moves};
use super::rules::Subtraction;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, FaultKind, NO_END, NumberRange, Origin, quote, read_runs, read_up_to, shorten};
use crate::solver::{Budget, Error, Message, Rule};

const FAMILIES: [(&str, Family); 7] = [
    ("squares", Family::Squares),
    ("cubes", Family::Cubes),
    ("triangular", Family::Triangular),
    ("fibonacci", Family::Fibonacci),
    ("factorials", Family::Factorials),
    ("primes", Family::Primes),
    ("prime_powers", Family::PrimePowers),
];
const POWERS_OF: &str = "powers_of_";
const NAME_A_FAMILY: &str =
    "name a family: squares, cubes, triangular, fibonacci, factorials, primes, prime_powers or powers_of_K";

/// Names for `1..`. Each must be the whole list, since `any prime` and `fibonacci nim` are not unions.
const EVERY_MOVE: [&str; 3] = ["nim", "any", "all"];

/// What to say about an unreadable item that is a common first try at some game. The first row that has a fragment of
/// the item gives the hint. A space in a fragment stands for the item's start.
const HINTS: [Hint; 10] = [
    (&["n/", "half"], || depends_on("the pile", "moves such as 'n-k for k in 1..n//2'")),
    (&["sqrt"], || depends_on("the pile", "moves such as 'n-k for k in 1..isqrt(n)'")),
    (&["divisor"], || depends_on("the pile", "moves such as 'n-d for d in divisors(n) if d < n'")),
    (&["previous", "twice"], || {
        depends_on(
            "the last move",
            "names such as 'n, most=max(n-1,0)' and moves such as '(n-k, 2*k) for k in 1..most'",
        )
    }),
    (&["wythoff", "euclid"], || {
        message!("changes two piles; use ", CUSTOM, ", which knows the games wythoff and euclid by name")
    }),
    (&["kayles", "split", "dawson", "grundy", "lasker", "officers", " 0.", " 0·", " ."], || {
        let game = "a game that splits piles, by its name or its octal code";
        message!("is not a number of stones; for ", game, ", use ", Part::GameType("Splitting"))
    }),
    (&["^k", "^n", "^i", "^x", "k^", "n^", "i^", "x^"], || {
        "is a formula; name its family instead, such as powers_of_2 or squares".into()
    }),
    (&[" *", " x", " х", " ×", " ·", " /", " ÷", " :", "double"], || {
        message!("is not a number of stones; to multiply or divide a pile, use ", Part::GameType("Race"))
    }),
    (&[" odd", " even"], || {
        "is not a family; write steps up to the largest pile, such as 1,3,...,99 or 2,4,...,100".into()
    }),
    (&["[", "]", "{", "}"], || {
        message!(
            "is part of a list inside the list, but all piles share one list of moves; to give each its own, use ",
            CUSTOM,
            ", with names 'n, most', moves '(n-k, most) for k in 1..most' and piles '(10,3),(7,5)'"
        )
    }),
];

type Hint = (&'static [&'static str], fn() -> Message);

const CUSTOM: Part = Part::GameType("Custom");

fn depends_on(what: &str, rules: &str) -> Message {
    message!("depends on ", what, "; use ", CUSTOM, ", with ", rules)
}

/// Reads the moves in the field `name`. No range or family is expanded.
pub fn read_moves(
    name: &str,
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    origin: Origin,
    budget: &mut Budget,
) -> Result<Moves, Fault> {
    let mut named = Vec::new();
    let mut every_move = None;
    let runs = read_runs(
        name,
        texts,
        origin,
        |_| false,
        NAME_A_FAMILY,
        budget,
        |item, budget| {
            let with_hint = |fault| with_hint(fault, item.written);
            let Some(word) = item.name() else {
                return item.run(1..=Moves::LARGEST, budget).map(Some).map_err(with_hint);
            };
            if let Some(name) = EVERY_MOVE.into_iter().find(|name| word.eq_ignore_ascii_case(name)) {
                every_move = Some(name);
                named.push(MoveItem::From(1));
            } else {
                named.push(MoveItem::Family(read_family(word, origin, budget).map_err(with_hint)?));
            }
            Ok(None)
        },
    )?;
    if let Some(word) = every_move
        && named.len() + runs.len() > 1
    {
        let advice = "stands for every move, so it must be the whole list; drop it, or drop the other items";
        let fault = Fault::invalid(format!("'{word}' {advice}")).in_field(name);
        let is_fibonacci_nim = named.contains(&MoveItem::Family(Family::Fibonacci));
        return Err(if is_fibonacci_nim {
            fault.with_note(message!(CUSTOM, " knows the game fibonacci_nim"))
        } else {
            fault
        });
    }
    let to_item = |run: NumberRange| match run.into_inner() {
        (first, NO_END) => MoveItem::From(first),
        (first, last) => MoveItem::Range(first, last),
    };
    Ok(Moves::new(runs.into_iter().map(to_item).chain(named))?)
}

/// Reads a family's name in any letter case, with hyphens or spaces for underscores, and with or without a final s.
fn read_family(word: &str, origin: Origin, budget: &mut Budget) -> Result<Family, Fault> {
    let spells = |text: &str, name: &str| text.replace(['-', ' '], "_").eq_ignore_ascii_case(name);
    if let Some((start, base)) = word.split_at_checked(POWERS_OF.len())
        && spells(start, POWERS_OF)
    {
        let base = read_up_to(base, 2, Moves::LARGEST, origin, budget);
        return base.map(Family::PowersOf).map_err(|fault| fault.with_note("this is the K of powers_of_K"));
    }
    let is_named = |name: &str| spells(word, name) || spells(word, name.trim_end_matches('s'));
    let unknown = || Fault::invalid(format!("{} is not a number, a range or a family; {NAME_A_FAMILY}", quote(word)));
    FAMILIES.into_iter().find(|(name, _)| is_named(name)).map(|(_, family)| family).ok_or_else(unknown)
}

/// The hint for `item`, if there is one and `fault` says that it cannot be read. Otherwise `fault` itself.
fn with_hint(fault: Fault, item: &str) -> Fault {
    let text = format!(" {}", shorten(item).to_lowercase().replace(' ', "").replace("..", "-"));
    match HINTS.iter().find(|(fragments, _)| fragments.iter().any(|fragment| text.contains(fragment))) {
        Some((_, hint)) if matches!(fault.kind, FaultKind::Invalid(_)) => {
            Fault::invalid(message!(quote(item), " ", hint()))
        }
        _ => fault,
    }
}

/// Reads a list such as `1,3..5,squares`.
impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_moves("moves", [text], Origin::Text, &mut Budget::default())?)
    }
}

/// Reads the game's [`Moves`]. Its rule is [`Rule::Normal`].
impl FromStr for Subtraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::new(text.parse()?, Rule::Normal))
    }
}
