//! A written game as a [`Game`].

use std::str::FromStr;
use std::sync::Arc;

use super::pile::{CustomPile, MOST_NAMES};
use super::play::CompiledRules;
use super::reading::read_rules;
use super::source::LONGEST_FIELD;
use crate::solver::message::{Part, message};
use crate::solver::theory::Theory;
use crate::solver::{Budget, Error, Game, Options, Outcome, Rule, Starts};

/// Each game that has a name, in letters alone, with its `names`, `moves` and `ends_when`.
const NAMED_GAMES: [(&str, [&str; 3]); 3] = [
    ("wythoff", ["a, b", "(a-k,b) for k in 1..a; (a,b-k) for k in 1..b; (a-k,b-k) for k in 1..min(a,b)", ""]),
    ("fibonaccinim", ["n, most=max(n-1,0)", "(n-k, min(2*k,n-k)) for k in 1..min(n,most)", ""]),
    ("euclid", EUCLID),
];
const EUCLID: [&str; 3] = ["a, b", "(a-k*b,b) for k in 1..a//b; (a,b-k*a) for k in 1..b//a", "a == 0 or b == 0"];

/// A game whose rules are written as text. A move says what a pile may become, as in `n-k for k in 1..n//2`.
///
/// `docs/custom.md` teaches the language. Where a pattern can be proved, piles of any size below 2^63 are answered,
/// and [`Solver::custom_strategy`](crate::solver::Solver::custom_strategy) gives the rule. Other games are searched,
/// which suits small numbers. In answers, a move is its number in the list, from 1.
///
/// A slip in the rules, or a fault in play, is an [`Error::InvalidField`].
///
/// ```
/// use perfect_play::solver::{Budget, Custom, Player, Solver};
///
/// let solver = Solver::default();
/// let budget = &mut Budget::default();
/// let at_most_half: Custom = "n-k for k in 1..n//2".parse()?;
/// assert_eq!(solver.pile_winner(&at_most_half, &at_most_half.pile(&[15], budget)?, budget)?, Player::Second);
///
/// let add_the_other = Custom::new("a, b", "(a+b, b), (a, a+b)", "a+b >= 45")?;
/// assert_eq!(solver.pile_winner(&add_the_other, &add_the_other.pile(&[7, 12], budget)?, budget)?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Custom {
    pub(super) compiled: Arc<CompiledRules>,
    rule: Rule,
    /// Whether these are the rules of the game `euclid`, but for their spaces.
    pub(super) is_euclid: bool,
}

impl Custom {
    /// The most bytes that each of `names`, `moves` and `ends_when` may have.
    pub const LONGEST_FIELD: usize = LONGEST_FIELD;
    /// The most names that a game may have.
    pub const MOST_NAMES: usize = MOST_NAMES;

    /// The game with these rules, under [`Rule::Normal`]. Blank `names` are `n`, and a blank `ends_when` is never met.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidField`] if a field cannot be read, has two readings, or is past a limit.
    pub fn new(names: &str, moves: &str, ends_when: &str) -> Result<Self, Error> {
        let rules = read_rules(names, moves, ends_when)?;
        let without_spaces = |text: &str| text.replace(' ', "");
        let is_euclid =
            [names, moves, ends_when].into_iter().zip(EUCLID).all(|(a, b)| without_spaces(a) == without_spaces(b));
        Ok(Self { compiled: Arc::new(CompiledRules::new(rules)), rule: Rule::Normal, is_euclid })
    }

    /// The game `wythoff`, `fibonacci_nim` or `euclid`. Only letters count, so `Wythoff's game` is the first.
    pub fn named(name: &str) -> Option<Self> {
        let letters: String = name.trim().chars().filter(|letter| !" _-'’".contains(*letter)).take(32).collect();
        let spells = |name: &str| {
            matches!(letters.to_lowercase().strip_prefix(name), Some("" | "s" | "game" | "sgame" | "nim" | "snim"))
        };
        let (_, [names, moves, ends_when]) = NAMED_GAMES.into_iter().find(|(name, _)| spells(name))?;
        Some(Self::new(names, moves, ends_when).expect("the rules of a named game are right"))
    }

    /// The same game under `rule`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the rule is [`Rule::LastStoneLoses`].
    pub fn with_rule(self, rule: Rule) -> Result<Self, Error> {
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the rules of a written game are normal and misere"));
        }
        Ok(Self { rule, ..self })
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The names of a pile's numbers.
    pub fn names(&self) -> &[String] {
        &self.compiled.rules.names
    }

    /// The first of those names, which have no first value, so that every pile must give their numbers.
    pub fn required_names(&self) -> &[String] {
        &self.names()[..self.names().len() - self.compiled.rules.first_values.len()]
    }

    /// The pile that starts with these numbers, each below 2^63. The names that are left take their first values.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are too few or too many numbers, or one is too large. [`Error::InvalidField`] if a
    /// first value meets a fault. [`Error::Stopped`] if the budget runs out.
    #[inline(always)]
    pub fn pile(&self, numbers: &[u64], budget: &mut Budget) -> Result<CustomPile, Error> {
        self.check_count(numbers.len(), self.required_names().len())?;
        if numbers.len() == self.names().len() {
            return CustomPile::new(numbers.iter().map(|number| number.cast_signed())).ok_or_else(too_large);
        }
        self.pile_with_first_values(numbers, budget)
    }

    fn pile_with_first_values(&self, numbers: &[u64], budget: &mut Budget) -> Result<CustomPile, Error> {
        let mut numbers: Vec<i64> = numbers.iter().map(|number| number.cast_signed()).collect();
        if numbers.iter().any(|&number| number < 0) {
            return Err(too_large());
        }
        self.compiled.add_first_values(&mut numbers, budget)?;
        CustomPile::new(numbers.iter().copied()).ok_or_else(too_large)
    }

    /// The box of starts with the corners `from` and `to`, in which the last number runs fastest.
    ///
    /// The corners have equally many numbers, and are read as by [`pile`](Self::pile).
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if `to` has too few or too many numbers. [`Error::InvalidField`] if the corners do not make a
    /// box.
    pub fn starts(&self, from: &[u64], to: &[u64]) -> Result<Starts<CustomPile>, Error> {
        self.check_count(to.len(), self.required_names().len())?;
        if from.len() != to.len() {
            return Err(Error::invalid_field("to", message!("must have as many numbers as ", Part::Field("from"))));
        }
        if from.iter().zip(to).any(|(low, high)| high < low) {
            let why = message!("has a number below that of ", Part::Field("from"), "; swap the two");
            return Err(Error::invalid_field("to", why));
        }
        let game = self.clone();
        let sides = from.iter().zip(to).map(|(&low, &high)| low..=high).collect();
        Ok(Starts::in_box(sides, move |numbers, budget| game.pile(numbers, budget)))
    }

    /// Refuses a pile of `count` numbers, if that is below `least` or above the number of names.
    #[inline]
    pub(super) fn check_count(&self, count: usize, least: usize) -> Result<(), Error> {
        if (least..=self.names().len()).contains(&count) { Ok(()) } else { Err(self.wrong_count(count < least)) }
    }

    #[cold]
    fn wrong_count(&self, is_too_few: bool) -> Error {
        let how = if is_too_few { "few" } else { "many" };
        let names = self.names().join(",");
        Error::invalid(format!("a pile has too {how} numbers; in this game it is ({names})"))
    }
}

fn too_large() -> Error {
    Error::invalid("a pile's numbers must be below 2^63")
}

/// Reads the name of a game, or else the moves of a game whose pile is one number, `n`.
impl FromStr for Custom {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::named(text) {
            Some(game) => Ok(game),
            None => Self::new("n", text, ""),
        }
    }
}

impl Game for Custom {
    type Pile = CustomPile;
    type Move = usize;

    const MERGES_EQUAL_RESULTS: bool = true;

    fn moves(&self, pile: &CustomPile, options: &mut Options<'_, Self>) -> Result<(), Error> {
        self.check_count(pile.numbers().len(), self.names().len())?;
        self.compiled.list_moves(pile, options)
    }

    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    #[inline]
    fn pile_number(&self, pile: &CustomPile) -> Option<usize> {
        self.compiled.places.of(pile)
    }

    #[inline(always)]
    fn theory(&self) -> &impl Theory<Self> {
        self
    }

    fn has_grown(&self, earlier: &CustomPile, later: &CustomPile) -> bool {
        earlier != later && earlier.numbers().zip(later.numbers()).all(|(before, after)| before <= after)
    }
}
