//! Steps through the tokens of one field, knows the names in reach, and words the refusal of a token.

use super::slips::advice_for;
use super::tokens::{Token, tokens};
use crate::solver::games::custom::source::Source;
use crate::solver::message::{Part, message};
use crate::solver::{Error, Message};

/// The most characters in a name. Messages quote names whole, so this keeps them short.
const LONGEST_NAME: usize = 32;
/// The limit on nesting. It bounds the recursion of everything that reads a tree.
const DEEPEST: usize = 32;

pub const KEYWORDS: [&str; 8] = ["for", "in", "if", "else", "and", "or", "not", "xor"];
pub const FUNCTIONS: [&str; 9] = ["abs", "isqrt", "is_prime", "gcd", "min", "max", "sum", "divisors", "digits"];

pub struct Cursor<'a> {
    pub source: &'a Source,
    pub tokens: Vec<Token<'a>>,
    /// The index of the next token.
    pub next: usize,
    /// The names that may be used here: the pile's, and then those of the loops around.
    pub names: Vec<&'a str>,
    pub pile_size: usize,
    pub nesting: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a Source, is_list: bool, names: &'a [String]) -> Result<Self, Error> {
        Ok(Self {
            source,
            tokens: tokens(source, is_list)?,
            next: 0,
            names: names.iter().map(String::as_str).collect(),
            pile_size: names.len(),
            nesting: 0,
        })
    }

    pub fn peek(&self) -> Token<'a> {
        self.tokens[self.next]
    }

    /// Moves past the next token if it is `text`. The last token is never passed.
    pub fn take(&mut self, text: &str) -> bool {
        let is_it = self.peek().text == text;
        if is_it && !text.is_empty() {
            self.next += 1;
        }
        is_it
    }

    pub fn expect(&mut self, text: &str, expected: &str) -> Result<(), Error> {
        if self.take(text) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    /// Moves past the separators of a list, and says whether anything follows them.
    pub fn has_another_item(&mut self) -> bool {
        while self.take(",") || self.take(";") {}
        !self.peek().text.is_empty()
    }

    /// The index of the first of `texts` in the item that starts here, outside its brackets, or else of the item's end.
    pub fn find_in_item(&self, texts: &[&str]) -> usize {
        let depth = self.peek().depth;
        let is_it = |token: Token<'_>| {
            let is_wanted = matches!(token.text, "," | ";" | "") || texts.contains(&token.text);
            token.depth < depth || (token.depth == depth && is_wanted)
        };
        (self.next..).find(|&index| is_it(self.tokens[index])).expect("the last token ends every item")
    }

    pub fn expect_end_of_item(&self, expected: &str) -> Result<(), Error> {
        if matches!(self.peek().text, "," | ";" | ")" | "]" | "") { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    pub fn fault(&self, token: Token<'_>, why: impl Into<Message>) -> Error {
        self.source.fault(token.place, why)
    }

    /// The refusal of the next token.
    pub fn unexpected(&self, expected: &str) -> Error {
        let token = self.peek();
        match advice_for(token.text) {
            Some(advice) => self.fault(token, advice),
            None => self.fault(token, format!("expected {expected}")),
        }
    }

    /// Goes one level deeper. The caller sets `nesting` back.
    pub fn nest(&mut self) -> Result<(), Error> {
        self.nesting += 1;
        if self.nesting <= DEEPEST {
            return Ok(());
        }
        let why = format!("this is nested too deeply; the limit is {DEEPEST}");
        Err(self.source.over_limit(self.peek().place, &why))
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.nest()?;
        let inner = read(self)?;
        self.nesting -= 1;
        Ok(inner)
    }

    /// Reads items with commas between them, up to and with the `closing` bracket.
    pub fn list<T>(&mut self, closing: &str, item: impl Fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        while !self.take(closing) {
            items.push(self.nested(&item)?);
            if self.peek().text != closing {
                self.expect(",", &format!("a comma or '{closing}'; `for` and `if` go after the brackets"))?;
            }
        }
        Ok(items)
    }

    /// Reads a name that is not yet in use. The caller adds it to `names`.
    pub fn new_name(&mut self) -> Result<Token<'a>, Error> {
        let token = self.peek();
        if token.is_word() && token.text.chars().count() > LONGEST_NAME {
            let why = format!("this name is too long; the limit is {LONGEST_NAME} characters");
            return Err(self.source.over_limit(token.place, &why));
        }
        let why = match token.text {
            _ if !token.is_word() => "expected a name, such as `k`, with no brackets",
            word if KEYWORDS.contains(&word) || FUNCTIONS.contains(&word) => "this word is taken; choose another name",
            word if self.names.contains(&word) => "this name is in use; choose another",
            _ => {
                self.next += 1;
                return Ok(token);
            }
        };
        Err(self.fault(token, why))
    }

    /// The refusal of `token`, which has just been passed.
    pub fn unknown_name(&self, token: Token<'_>) -> Error {
        let has_a_loop = self.tokens.array_windows().any(|[a, b]| a.text == "for" && b.text == token.text);
        let why = if has_a_loop {
            "this name is out of reach of its `for`; each move has its own, outside all brackets and before any `if` \
             that uses it, as in `n-k for k in 1..3 if k < n`, or for two piles `[k, n-k] for k in 1..n-1`"
                .into()
        } else if let Some(advice) = advice_for(token.text) {
            advice.into()
        } else if self.peek().text == "(" {
            format!("there is no such function; there are {}", FUNCTIONS.join(", ")).into()
        } else {
            let names = self.names.join(", ");
            message!(
                format!("this name is unknown; use {names}, or add it to "),
                Part::Field("names"),
                ", or give it values, as in `for k in 1..3`"
            )
        };
        self.fault(token, why)
    }

    /// Whether any token from `start` up to here is one of the pile's names.
    pub fn mentions_the_pile(&self, start: usize) -> bool {
        self.tokens[start..self.next].iter().any(|token| self.names[..self.pile_size].contains(&token.text))
    }

    /// A pile in this game's names, with `change` after the first.
    pub fn example(&self, change: &str) -> String {
        match &self.names[..self.pile_size] {
            [first, others @ ..] if !others.is_empty() => format!("({first}{change}, {})", others.join(", ")),
            names => format!("{}{change}", names.concat()),
        }
    }
}
