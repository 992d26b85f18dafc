//! What a judge prints for each winner: plain words, or a text with names in braces, such as `Case {case}: {move}`.

use std::fmt::Display;
use std::io::Write;

use dashu_int::IBig;

use super::layout::Layout;
use super::reader::FileGame;
use crate::solver::message::{Part, message};
use crate::solver::text::{COMMAS, Fault, quote};
use crate::solver::{Budget, CustomPile, Game, Listing, Natural, Player, Ranking, Solver, cost};

/// The most bytes in the words or the text for one winner, and in what joins answers.
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
enum TextPart {
    Literal(String),
    Case,
    Count,
    Distance,
    Move,
    Pile,
    Moves,
    Leaves,
    Taken,
}

/// Which names about a winning move the texts of a game may have, beside `{pile}`.
#[derive(Clone, Copy)]
pub struct MoveNames {
    /// `{move}` and `{moves}`, where a move is said by one number.
    pub has_moves: bool,
    /// `{leaves}` and `{taken}`, where a move makes other piles of a pile.
    pub has_leaves: bool,
}

/// A pile whose numbers can be printed.
pub trait PrintedPile {
    fn each_number(&self, take: impl FnMut(&Natural));

    fn printed_numbers(&self) -> Vec<Natural> {
        let mut numbers = Vec::new();
        self.each_number(|number| numbers.push(number.clone()));
        numbers
    }
}

impl PrintedPile for Natural {
    #[inline]
    fn each_number(&self, mut take: impl FnMut(&Natural)) {
        take(self);
    }
}

impl PrintedPile for CustomPile {
    #[inline]
    fn each_number(&self, mut take: impl FnMut(&Natural)) {
        for number in self.numbers() {
            take(&number.into());
        }
    }
}

const NAMES: [(&str, TextPart); 8] = [
    ("{case}", TextPart::Case),
    ("{count}", TextPart::Count),
    ("{distance}", TextPart::Distance),
    ("{move}", TextPart::Move),
    ("{pile}", TextPart::Pile),
    ("{moves}", TextPart::Moves),
    ("{leaves}", TextPart::Leaves),
    ("{taken}", TextPart::Taken),
];
const ESCAPES: [(&str, char); 4] = [(r"\n", '\n'), (r"\\", '\\'), ("{{", '{'), ("}}", '}')];

/// What is printed for each game.
pub struct Verdicts {
    /// The text for when the first player wins, and that for the second.
    texts: [Vec<TextPart>; 2],
    /// What follows a text that is not the last of its game.
    join: String,
}

impl Verdicts {
    pub fn plain(words: [&str; 2]) -> Self {
        Self { texts: words.map(|word| vec![TextPart::Literal(word.to_owned())]), join: "\n".into() }
    }

    pub fn read_words(text: &str) -> Result<Self, Fault> {
        let words: Option<[&str; 2]> = text.split(COMMAS).map(str::trim).collect::<Vec<_>>().try_into().ok();
        let Some(words) = words.filter(|words| !words.contains(&"")) else {
            let advice = "is not two words; give the first player's, a comma, and the second's, such as Alice,Bob";
            return Err(Fault::invalid(format!("{} {advice}", quote(text))));
        };
        for word in words {
            if short(word)?.contains(char::is_control) {
                return Err(Fault::invalid(format!("{} has a control character; give one line of text", quote(word))));
            }
        }
        Ok(Self::plain(words))
    }

    pub fn read_texts(first: &str, second: &str, move_names: MoveNames, layout: &Layout) -> Result<Self, Fault> {
        let is_allowed = |(_, part): &(&str, TextPart)| match part {
            TextPart::Move | TextPart::Moves => move_names.has_moves,
            TextPart::Leaves | TextPart::Taken => move_names.has_leaves,
            _ => true,
        };
        let names = &Vec::from_iter(NAMES.into_iter().filter(is_allowed));
        let read = |field, text, winner| read_text(text, names, winner, layout).map_err(|fault| fault.in_field(field));
        let texts = [read("first", first, Player::First)?, read("second", second, Player::Second)?];
        Ok(Self { texts, join: "\n".into() })
    }

    pub fn joined_by(self, join: &str) -> Result<Self, Fault> {
        Ok(Self { join: short(join)?.to_owned(), ..self })
    }

    /// Whether no game's answer can be much longer than its text.
    pub fn are_short(&self) -> bool {
        self.texts.iter().flatten().all(|part| matches!(part, TextPart::Literal(_) | TextPart::Case))
    }

    /// Solves `piles`, which are those of `file_game`, and appends their answer to `out`.
    #[inline(always)]
    pub fn write<G: Game<Move: Display, Pile: PrintedPile>>(
        &self,
        game: &G,
        piles: &[G::Pile],
        file_game: &FileGame,
        solver: &Solver,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let winner = solver.winner(game, piles, budget)?;
        if !self.write_if_plain(winner, file_game, out) {
            let text = self.text_for(winner);
            out.append(&mut fill_in(text, winner, game, piles, file_game.case, solver, &mut budget.scope())?);
            self.end_answer(file_game, out);
        }
        Ok(())
    }

    /// Appends the answer for this `winner` to `out`, unless its text has a name in it. Returns whether it did.
    #[inline(always)]
    pub fn write_if_plain(&self, winner: Player, file_game: &FileGame, out: &mut Vec<u8>) -> bool {
        let [TextPart::Literal(words)] = self.text_for(winner) else { return false };
        out.extend_from_slice(words.as_bytes());
        self.end_answer(file_game, out);
        true
    }

    #[inline(always)]
    fn text_for(&self, winner: Player) -> &[TextPart] {
        &self.texts[usize::from(winner == Player::Second)]
    }

    #[inline(always)]
    fn end_answer(&self, file_game: &FileGame, out: &mut Vec<u8>) {
        if file_game.is_last_position {
            out.push(b'\n');
        } else {
            out.extend_from_slice(self.join.as_bytes());
        }
    }
}

/// `text` with the value of each name. Only what it names is worked out.
#[inline(never)]
fn fill_in<G: Game<Move: Display, Pile: PrintedPile>>(
    text: &[TextPart],
    winner: Player,
    game: &G,
    piles: &[G::Pile],
    case: u64,
    solver: &Solver,
    budget: &mut Budget,
) -> Result<Vec<u8>, Fault> {
    let names = |part| text.contains(&part);
    let most =
        if names(TextPart::Moves) { usize::MAX } else { (names(TextPart::Move) || names(TextPart::Pile)).into() };
    let mut wins = Vec::new();
    let mut count = None;
    let mut distance = None;
    if winner == Player::First && (most > 0 || names(TextPart::Count)) {
        let listing = Listing::default().with_most(most).with_count(names(TextPart::Count));
        let solution = solver.solution(game, piles, listing, budget)?;
        wins = solution.winning_moves;
        count = solution.winning_move_count;
    }
    if names(TextPart::Distance) {
        distance = solver.position(game, piles, Ranking::default().with_most(0).with_distances(true), budget)?.distance;
    }
    let mut best_option = None;
    if names(TextPart::Leaves) || names(TextPart::Taken) {
        best_option = solver.position(game, piles, Ranking::default().with_most(1), budget)?.options.pop();
    }
    budget.hold(size_of_val(&wins[..]))?;

    let mut line = Vec::new();
    let count = count.unwrap_or_default();
    let mut print = |gap: &str, value: &dyn Display| -> Result<(), Fault> {
        let start = line.len();
        write!(line, "{gap}{value}").expect("a Vec takes any write");
        // The line may double as it grows. Printing a number takes time in step with the square of its length.
        let length = line.len() - start;
        budget.hold(2 * length)?;
        Ok(budget.spend(cost::LOOKUP + (length * length / 200) as u64)?)
    };
    for part in text {
        match part {
            TextPart::Literal(literal) => print("", literal)?,
            TextPart::Case => print("", &case)?,
            TextPart::Count => print("", &count)?,
            TextPart::Distance => distance.iter().try_for_each(|distance| print("", distance))?,
            TextPart::Move => wins.iter().take(1).try_for_each(|win| print("", &win.take))?,
            TextPart::Pile => wins.iter().take(1).try_for_each(|win| print("", &(win.pile_index + 1)))?,
            TextPart::Moves => {
                for (index, win) in wins.iter().enumerate() {
                    print(if index > 0 { " " } else { "" }, &win.take)?;
                }
            }
            TextPart::Leaves => {
                let leaves = best_option.iter().flat_map(|option| &option.leaves);
                for (index, number) in leaves.flat_map(PrintedPile::printed_numbers).enumerate() {
                    print(if index > 0 { " " } else { "" }, &number)?;
                }
            }
            TextPart::Taken => {
                if let Some(option) = &best_option {
                    let first_number = |pile: &G::Pile| IBig::from(pile.printed_numbers().swap_remove(0).0);
                    let left: IBig = option.leaves.iter().map(first_number).sum();
                    print("", &(first_number(&piles[option.pile_index]) - left))?;
                }
            }
        }
    }
    Ok(line)
}

fn short(text: &str) -> Result<&str, Fault> {
    if text.len() > LONGEST_TEXT {
        return Err(Fault::limit(format!("{} is too long; the limit is {LONGEST_TEXT} bytes", quote(text))));
    }
    Ok(text)
}

/// Reads the text that is printed when `winner` wins.
fn read_text(text: &str, names: &[(&str, TextPart)], winner: Player, layout: &Layout) -> Result<Vec<TextPart>, Fault> {
    let mut rest = short(text)?;
    let mut parts = Vec::new();
    let mut literal = String::new();
    while let Some(letter) = rest.chars().next() {
        let length = if let Some((escape, meant)) = ESCAPES.iter().find(|(escape, _)| rest.starts_with(escape)) {
            literal.push(*meant);
            escape.len()
        } else if let Some((name, part)) = names.iter().find(|(name, _)| rest.starts_with(name)).cloned() {
            if winner == Player::Second && !matches!(part, TextPart::Case | TextPart::Count | TextPart::Distance) {
                let why = message!(name, " is about a winning move, so only ", Part::Field("first"), " can have it");
                return Err(Fault::invalid(why));
            }
            if part == TextPart::Moves && layout.has_several_piles() {
                return Err(Fault::invalid("{moves} is for a game of one pile; use {pile} and {move}"));
            }
            parts.extend([TextPart::Literal(std::mem::take(&mut literal)), part]);
            name.len()
        } else if matches!(letter, '{' | '}' | '\\') {
            let names = names.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            let advice = format!(r"use {names} or \n, and write a brace or a backslash twice to print it");
            return Err(Fault::invalid(format!("{} starts with no name that this game has; {advice}", quote(rest))));
        } else {
            literal.push(letter);
            letter.len_utf8()
        };
        rest = &rest[length..];
    }
    parts.push(TextPart::Literal(literal));
    Ok(parts)
}
