//! Cuts a field of the rules into tokens, and names a place in it.

use std::sync::Arc;

use crate::solver::Error;

/// The most bytes of one field. It also keeps every index of a program within 16 bits.
pub const LONGEST_FIELD: usize = 4096;

/// A message shows this many characters from the place of a fault on.
const SHOWN_CHARACTERS: usize = 16;

/// Symbols of several characters, the longer first. Those after `>=` are only known so that they get advice.
const LONG_SYMBOLS: [&str; 15] =
    ["...", "..", "**", "//", "==", "!=", "<=", ">=", "&&", "||", "<>", "=<", "=>", "<<", ">>"];

/// Signs of print, and what they are read as.
const PRINTED_SIGNS: [(&str, &str); 5] = [("−", "-"), ("×", "*"), ("≤", "<="), ("≥", ">="), ("≠", "!=")];

/// One field of the rules, as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    field: &'static str,
    text: Arc<str>,
}

/// A number, a word or a symbol. The last token of a field has no text.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The offset of its first byte.
    pub place: u16,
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

impl Source {
    pub fn new(field: &'static str, text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST_FIELD {
            return Err(Error::over_limit(field, format!("is too long; the limit is {LONGEST_FIELD} bytes")));
        }
        Ok(Self { field, text: text.into() })
    }

    /// Its tokens, whose brackets all match. If it `is_list`, a line end outside brackets is read as `;`.
    pub fn tokens(&self, is_list: bool) -> Result<Vec<Token<'_>>, Error> {
        let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::<Token<'_>>::new(), &*self.text);
        while let Some(letter) = rest.chars().next() {
            let place = (self.text.len() - rest.len()) as u16;
            let length = if is_word_letter(letter) {
                rest.find(|letter| !is_word_letter(letter)).unwrap_or(rest.len())
            } else {
                LONG_SYMBOLS.iter().find(|&symbol| rest.starts_with(symbol)).map_or(letter.len_utf8(), |s| s.len())
            };
            let written = &rest[..length];
            rest = &rest[length..];
            let text = match letter {
                '\n' | '\r' if is_list && open.is_empty() => ";",
                _ if letter.is_whitespace() => continue,
                _ => PRINTED_SIGNS.iter().find(|(sign, _)| *sign == written).map_or(written, |(_, plain)| plain),
            };
            if let ")" | "]" = text {
                let partner = if text == ")" { "(" } else { "[" };
                if open.pop().is_none_or(|opening| opening.text != partner) {
                    return Err(self.fault(place, &format!("this '{text}' has no '{partner}' to close")));
                }
            }
            let token = Token { text, place, depth: open.len() };
            tokens.push(token);
            if let "(" | "[" = text {
                open.push(token);
            }
        }
        if let Some(opening) = open.pop() {
            return Err(self.fault(opening.place, "this bracket is never closed"));
        }
        tokens.push(Token { text: "", place: self.text.len() as u16, depth: 0 });
        Ok(tokens)
    }

    pub fn fault(&self, place: u16, why: &str) -> Error {
        Error::invalid_field(self.field, self.at(place, why))
    }

    pub fn over_limit(&self, place: u16, why: &str) -> Error {
        Error::over_limit(self.field, self.at(place, why))
    }

    /// Programs mark the place by the words `at character N`, so those must stay as they are.
    fn at(&self, place: u16, why: &str) -> String {
        let (before, rest) = self.text.split_at(place.into());
        let shown: String = rest.chars().take(SHOWN_CHARACTERS).collect();
        let more = if shown.len() < rest.len() { "…" } else { "" };
        let shown = if rest.is_empty() { "the end".into() } else { format!("'{}{more}'", shown.escape_debug()) };
        format!("at character {} ({shown}): {why}", before.chars().count() + 1)
    }
}
