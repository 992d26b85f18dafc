//! The one reader of numbers. No value passes through a float.

use std::sync::LazyLock;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::fault::{Fault, quote, shorten};
use crate::solver::{Budget, Natural, cost};

/// The most digits of a number, after exponents and powers are expanded.
pub const MOST_DIGITS: usize = 10_000;

/// The longest spelling of a number: room for every digit in full width, and separators.
pub const LONGEST_SPELLING: usize = 4 * MOST_DIGITS;

/// Both separate the items of a list. The second is the ordinary comma of a Chinese keyboard.
pub const COMMAS: [char; 2] = [',', '，'];

/// The least number with too many digits.
static TOO_LARGE: LazyLock<UBig> = LazyLock::new(|| UBig::from(10u8).pow(MOST_DIGITS));

/// Where some input was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A URL's query, where `+` arrives as a space.
    Query,
    /// A flag, a file, or a string of a Rust program.
    Text,
    /// A member of a JSON object.
    Json,
    /// A JSON array, each of whose texts is one item of a list.
    Array,
}

/// Reads a whole number from 0 up: `162`, `+162`, `162.0`, `2.5e9`, `10^18`, `1_000`, `1,000` and the like.
#[inline]
pub fn read_number(text: &str, origin: Origin, budget: &mut Budget) -> Result<Natural, Fault> {
    match text.parse::<u64>() {
        Ok(plain) => Ok(plain.into()),
        Err(_) => Spelling { text, origin }.read(budget).map(Natural),
    }
}

#[inline]
pub fn read_at_least(text: &str, least: u64, origin: Origin, budget: &mut Budget) -> Result<Natural, Fault> {
    let number = read_number(text, origin, budget)?;
    if number.to_u64().is_some_and(|number| number < least) {
        return Err(Fault::invalid(format!("{} is too small; it must be at least {least}", quote(text))));
    }
    Ok(number)
}

/// Reads a number from `least` up to the limit `most`.
#[inline]
pub fn read_up_to(text: &str, least: u64, most: u64, origin: Origin, budget: &mut Budget) -> Result<u64, Fault> {
    if let Some(plain) = text.parse().ok().filter(|plain| (least..=most).contains(plain)) {
        return Ok(plain);
    }
    let number = read_at_least(text, least, origin, budget)?.to_u64().filter(|&number| number <= most);
    number.ok_or_else(|| Fault::limit(format!("{} is too large; the limit is {most}", quote(text))))
}

/// Whether `text` starts with three digits of which the first is 0, as the tail of `1,000` does.
pub fn looks_like_a_group(text: &str) -> bool {
    text.starts_with(['0', '０']) && text.chars().take_while(|&letter| to_ascii(letter).is_ascii_digit()).count() == 3
}

/// Whether `text` is like `34,012,226`, perhaps with a sign and a fraction.
pub fn is_grouped(text: &str) -> bool {
    let whole = text.trim_start_matches('+').split('.').next().unwrap_or_default();
    whole.split_once(COMMAS).is_some_and(|(first, rest)| {
        matches!(digit_count(first), Some(1..=3))
            && !first.starts_with(['0', '０'])
            && rest.split(COMMAS).all(|group| digit_count(group) == Some(3))
    })
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter| to_ascii(letter).is_ascii_digit())
}

/// The number of digits in `text`, if it has nothing else.
pub fn digit_count(text: &str) -> Option<usize> {
    text.chars().try_fold(0, |count, letter| to_ascii(letter).is_ascii_digit().then_some(count + 1))
}

/// The refusal of `text`, in which `marks` may group the digits of one number, or separate several.
pub fn one_number_or_several(text: &str, marks: &[char]) -> Fault {
    let one = shorten(&text.replace(marks, ""));
    let several = shorten(&text.replace(marks, " "));
    Fault::invalid(format!("{} may be the one number {one}, or the numbers {several}; write one of those", quote(text)))
}

/// The ASCII form of a full-width letter, and any other letter as it is.
pub fn to_ascii(letter: char) -> char {
    if ('！'..='～').contains(&letter) { (letter as u32 - '！' as u32 + '!' as u32) as u8 as char } else { letter }
}

/// `text` without its underscores, if it is digits with single underscores between them.
fn digits(text: &str) -> Option<String> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.split('_').all(is_digits).then(|| text.replace('_', ""))
}

/// Reads an exponent. A huge one becomes `u32::MAX`, which is still past the limit but cannot overflow a sum.
fn exponent(text: &str) -> Option<i64> {
    digits(text).map(|digits| digits.parse::<u32>().unwrap_or(u32::MAX).into())
}

/// A number that is written as something other than a few plain digits.
struct Spelling<'a> {
    text: &'a str,
    origin: Origin,
}

impl Spelling<'_> {
    fn read(&self, budget: &mut Budget) -> Result<UBig, Fault> {
        budget.spend(2 * cost::ALLOCATION + cost::DIVISION * self.text.len().min(LONGEST_SPELLING) as u64)?;
        if self.text.len() > LONGEST_SPELLING {
            return Err(self.too_long());
        }
        let ascii: String = self.text.trim().chars().map(|letter| to_ascii(letter).to_ascii_lowercase()).collect();
        if ascii.strip_prefix(['-', '−']).is_some_and(starts_with_digit) {
            return Err(self.invalid("has a minus sign; only whole numbers from 0 up make sense here"));
        }
        let unsigned = ascii.strip_prefix('+').unwrap_or(&ascii);
        match unsigned.split_once('^').or_else(|| unsigned.split_once("**")) {
            Some((base, power)) => {
                let (base, power) = digits(base).zip(exponent(power)).ok_or_else(|| self.unreadable())?;
                self.power(self.expand(&base, 0, budget)?, power as usize, budget)
            }
            None => self.decimal(unsigned, budget),
        }
    }

    /// Reads a number that may have a fraction and an exponent, such as `2.5e9`.
    fn decimal(&self, text: &str, budget: &mut Budget) -> Result<UBig, Fault> {
        let (mantissa, scale) = text.split_once('e').map_or((text, None), |(mantissa, scale)| (mantissa, Some(scale)));
        let (written, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let whole = if is_grouped(written) { Some(written.replace(',', "")) } else { digits(written) };
        let (whole, fraction) = whole.zip(digits(fraction)).ok_or_else(|| self.unreadable())?;

        let plus: &[char] = if self.origin == Origin::Query { &['+', ' '] } else { &['+'] };
        let power = scale.map_or(Some(0), |scale| match scale.strip_prefix('-') {
            Some(down) => exponent(down).map(|down| -down),
            None => exponent(scale.strip_prefix(plus).unwrap_or(scale)),
        });
        let power = power.ok_or_else(|| self.unreadable())?;
        let all_digits = format!("{whole}{fraction}");
        let value = self.expand(&all_digits, power - fraction.len() as i64, budget)?;

        if scale.is_none() && written.len() <= 3 && fraction == "000" && !value.is_zero() {
            return Err(self.invalid(&format!("may mean {value} or {value}000; write one of those")));
        }
        // Programs print a sign in the exponent. They may have rounded, unless they show every digit.
        let hides_digits = scale.is_some_and(|scale| scale.starts_with(plus)) && power > fraction.len() as i64;
        if hides_digits && fraction != "0" {
            let exact = shorten(&format!("{mantissa}e{power}"));
            let readings =
                format!("may be exactly {}, or a nearby number that a program rounded", shorten(&value.to_string()));
            return Err(self.invalid(&format!("{readings}; write every digit, or {exact} if it is exact")));
        }
        Ok(value)
    }

    /// `digits` times ten to the `power`, checked against the limit before it is built.
    fn expand(&self, digits: &str, power: i64, budget: &mut Budget) -> Result<UBig, Fault> {
        let digits = digits.trim_start_matches('0');
        let significant = digits.trim_end_matches('0');
        if significant.is_empty() {
            return Ok(UBig::ZERO);
        }
        let zeros = usize::try_from(power + (digits.len() - significant.len()) as i64);
        let zeros = zeros.map_err(|_| self.invalid("is not a whole number; write one such as 162 or 2.5e9"))?;
        let length = significant.len().saturating_add(zeros);
        if length > MOST_DIGITS {
            return Err(self.too_long());
        }
        // Reading digits, like printing them, takes time in step with the square of their number.
        budget.spend((length * length / 400) as u64)?;
        let significant: UBig = significant.parse().map_err(|_| self.unreadable())?;
        Ok(significant * UBig::from(10u8).pow(zeros))
    }

    fn power(&self, base: UBig, power: usize, budget: &mut Budget) -> Result<UBig, Fault> {
        if base.is_zero() && power == 0 {
            return Err(self.invalid("may mean 0 or 1; write one of those"));
        }
        // An estimate that needs no arithmetic on the result: it has more than `bits` bits, and at most twice as many.
        let bits = base.bit_len().saturating_sub(1).saturating_mul(power);
        if bits > 4 * MOST_DIGITS {
            return Err(self.too_long());
        }
        // Nearly all of the work is the last squaring.
        budget.spend((bits * bits / 3000) as u64)?;
        let value = base.pow(power);
        if value.bit_len() > 3 * MOST_DIGITS && value >= *TOO_LARGE { Err(self.too_long()) } else { Ok(value) }
    }

    fn invalid(&self, why: &str) -> Fault {
        Fault::invalid(format!("{} {why}", quote(self.text)))
    }

    fn unreadable(&self) -> Fault {
        if self.text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return self.invalid("is not readable text; save it as UTF-8, or as UTF-16 with a byte-order mark");
        }
        // In a query, the plus of a sum has arrived as a space.
        let terms = self.text.replace("**", "^");
        let is_term = |term: &str| term.trim().starts_with(|letter: char| letter.is_ascii_digit());
        if terms.contains(['^', '*'])
            && terms.contains(['+', '-', '*', ' '])
            && terms.split(['+', '-', '*', ' ']).all(is_term)
        {
            return self.invalid(
                "is not a number; sums and products are not worked out, so write the digits, such as 1000000007",
            );
        }
        self.invalid("is not a number; write one such as 162, 1e18 or 10^18")
    }

    fn too_long(&self) -> Fault {
        Fault::limit(format!("{} has too many digits; the limit is {MOST_DIGITS}", quote(self.text)))
    }
}
