//! How a splitting game is written: as a name or an octal code.

use std::str::FromStr;

use super::rules::Splitting;
use super::splits::Splits;
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, quote, starts_with_digit, to_ascii};
use crate::solver::{Error, Rule};

/// Books print a code with a raised point, or with a decimal comma.
const POINTS: [char; 6] = ['.', '．', '·', '⋅', ',', '，'];

const MOST_DIGITS_OF_A_CODE: usize = 1000;

/// Each name, the other ways to write it, and its game. Only letters count, so `Dawson's chess` is `dawsons_chess`.
type Named = (&'static str, &'static [&'static str], fn() -> Result<Splits, Fault>);
const NAMES: [Named; 6] = [
    ("kayles", &[], || read_code("0.77")),
    ("dawsons_chess", &["dawson_chess"], || read_code("0.137")),
    ("dawsons_kayles", &["dawson_kayles"], || read_code("0.07")),
    ("officers", &[], || read_code("0.6")),
    ("grundy", &["grundys", "grundy_game", "grundys_game"], || Ok(Splits::grundy())),
    ("lasker", &["laskers", "lasker_nim", "laskers_nim"], || Ok(Splits::lasker())),
];

const ABOUT_DIGITS: &str = "digit t after the point is the sum of 1 if taking t stones may leave nothing, 2 if it may \
    leave one pile, and 4 if it may leave two";

/// Reads a name or an octal code.
pub fn read_splitting_game(text: &str) -> Result<Splits, Fault> {
    let text = text.trim();
    if starts_with_digit(text) || text.starts_with(POINTS) {
        return read_code(text);
    }
    let letters = |name: &str| name.chars().filter(|letter| !" _-'’".contains(*letter)).take(32).collect::<String>();
    let written = letters(text);
    let is_spelled = |name: &&str| letters(name).eq_ignore_ascii_case(&written);
    if let Some((.., game)) = NAMES.iter().find(|(name, others, _)| is_spelled(name) || others.iter().any(is_spelled)) {
        return game();
    }
    let advice = if is_spelled(&"treblecross") {
        "counts cells, and not stones; a strip of n empty cells is the pile n + 2 of the game 0.007".into()
    } else {
        let names = NAMES.map(|(name, ..)| name).join(", ");
        let own = "moves such as '[k, n-k] for k in 1..n-1'";
        let known = format!("write an octal code such as 0.137, or one of {names}");
        message!("is not a known game; ", known, ", or use ", Part::GameType("Custom"), ", with ", own)
    };
    Err(Fault::invalid(message!(quote(text), " ", advice)))
}

fn read_code(text: &str) -> Result<Splits, Fault> {
    let refuse = |why: &str| Err(Fault::invalid(format!("{} {why}", quote(text))));
    let Some((whole, fraction)) = text.split_once(POINTS) else {
        let why = " has no point; write an octal code such as 0.77, or give numbers to take as ";
        return Err(Fault::invalid(message!(quote(text), why, Part::Field("moves"))));
    };
    if whole == "4" && text.contains(',') {
        let why = " may be an octal code, or numbers to take; write a point for its comma, or give it as ";
        return Err(Fault::invalid(message!(quote(text), why, Part::Field("moves"))));
    }
    if fraction.chars().nth(MOST_DIGITS_OF_A_CODE).is_some() {
        return Err(Fault::limit(format!("{} has too many digits; the limit is {MOST_DIGITS_OF_A_CODE}", quote(text))));
    }
    let mut digits = match whole {
        "" | "0" | "０" => vec![0],
        "4" | "４" => vec![4],
        _ => return refuse("must have 0 before its point, or 4 if a move may split a pile and take nothing"),
    };
    for letter in fraction.chars() {
        let Some(digit) = to_ascii(letter).to_digit(8) else {
            let place = digits.len();
            let letter = quote(&letter.to_string());
            return refuse(&format!("has {letter} as digit {place}, which must be from 0 to 7: {ABOUT_DIGITS}"));
        };
        digits.push(digit as u8);
    }
    Splits::octal(&digits).or_else(|_| refuse(&format!("allows no move: {ABOUT_DIGITS}")))
}

/// Reads a name such as `kayles`, or an octal code such as `0.137`.
impl FromStr for Splits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_splitting_game(text)?)
    }
}

/// Reads the game's [`Splits`]. Its rule is [`Rule::Normal`].
impl FromStr for Splitting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.parse()?, Rule::Normal)
    }
}
