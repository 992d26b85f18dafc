//! Cuts a field of the rules into tokens.

use crate::solver::Error;
use crate::solver::games::custom::source::{Place, Source};

/// Symbols of several characters, the longer first. Many are only known so that they get advice.
const LONG_SYMBOLS: [&str; 29] = [
    "...", "<<=", ">>=", "..=", "..<", "..", "**", "//", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||", "<>", "=<",
    "=>", "--", "++", "->", ":=", "+=", "-=", "*=", "/=", "^=", "|=",
];

/// Signs of print, and what they are read as.
const PRINTED_SIGNS: [(&str, &str); 8] =
    [("−", "-"), ("–", "-"), ("—", "-"), ("×", "*"), ("÷", "/"), ("≤", "<="), ("≥", ">="), ("≠", "!=")];

/// A number, a word or a symbol. The last token of a field has no text.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub place: Place,
    /// How many brackets it is inside. A bracket is not inside itself.
    pub depth: usize,
}

impl Token<'_> {
    pub fn is_number(self) -> bool {
        self.text.starts_with(|letter: char| letter.is_ascii_digit())
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_word_letter) && !self.is_number()
    }
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphabetic() || letter.is_ascii_digit() || letter == '_'
}

/// The tokens of `source`, whose brackets all match. If it `is_list`, a line end outside brackets is read as `;`.
pub fn tokens(source: &Source, is_list: bool) -> Result<Vec<Token<'_>>, Error> {
    let mut tokens = Vec::new();
    let mut open_brackets: Vec<Token<'_>> = Vec::new();
    let mut rest = source.text();
    while let Some(letter) = rest.chars().next() {
        let place = (source.text().len() - rest.len()) as Place;
        let written = &rest[..token_length(rest, letter)];
        rest = &rest[written.len()..];
        let text = match letter {
            '\n' | '\r' if is_list && open_brackets.is_empty() => ";",
            _ if letter.is_whitespace() => continue,
            _ => PRINTED_SIGNS.iter().find(|(sign, _)| *sign == written).map_or(written, |(_, plain)| plain),
        };
        if let ")" | "]" = text {
            let partner = if text == ")" { "(" } else { "[" };
            if open_brackets.pop().is_none_or(|opening| opening.text != partner) {
                return Err(source.fault(place, format!("this '{text}' has no '{partner}' to close")));
            }
        }
        let token = Token { text, place, depth: open_brackets.len() };
        tokens.push(token);
        if let "(" | "[" = text {
            open_brackets.push(token);
        }
    }
    if let Some(opening) = open_brackets.pop() {
        return Err(source.fault(opening.place, "this bracket is never closed"));
    }
    refuse_dashes_between_numbers(source, &tokens)?;
    tokens.push(Token { text: "", place: source.text().len() as Place, depth: 0 });
    Ok(tokens)
}

/// The bytes in the token that `text` starts with, whose first character is `letter`.
fn token_length(text: &str, letter: char) -> usize {
    if is_word_letter(letter) {
        return text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len());
    }
    LONG_SYMBOLS.iter().find(|&symbol| text.starts_with(symbol)).map_or(letter.len_utf8(), |symbol| symbol.len())
}

/// In print, `1–3` is a range.
fn refuse_dashes_between_numbers(source: &Source, tokens: &[Token<'_>]) -> Result<(), Error> {
    for [before, sign, after] in tokens.array_windows() {
        let is_dash = source.text()[sign.place.into()..].starts_with(['–', '—']);
        if is_dash && before.is_number() && after.is_number() {
            let why = "this dash may make a range or subtract; write a range with two dots and no brackets, as in \
                `for k in 1..3`, or subtract with `-`";
            return Err(source.fault(sign.place, why));
        }
    }
    Ok(())
}
