//! What a judge prints for each winner: plain words, or a text with names in braces, such as `Case {case}: {move}`.

use std::fmt::Write;

use super::layout::Layout;
use super::reader::FileGame;
use super::referee::{Referee, WinningMoves};
use super::{Conventions, JudgeOptions};
use crate::solver::{Budget, Listing, Natural, Player, Solver, cost};
use crate::text::fault::{Fault, quote};
use crate::text::number::COMMAS;

/// The most bytes in the words or the text for one winner, and in what joins answers.
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextPart {
    Literal(String),
    Case,
    Count,
    Distance,
    Move,
    Pile,
    Moves,
}

const NAMES: [(&str, TextPart); 6] = [
    ("{case}", TextPart::Case),
    ("{count}", TextPart::Count),
    ("{distance}", TextPart::Distance),
    ("{move}", TextPart::Move),
    ("{pile}", TextPart::Pile),
    ("{moves}", TextPart::Moves),
];
const ESCAPES: [(&str, char); 4] = [(r"\n", '\n'), (r"\\", '\\'), ("{{", '{'), ("}}", '}')];

/// Each pair has the first player's, and then the second's.
#[derive(Clone, Debug)]
pub enum Verdicts {
    /// Whole lines, which are the same for every game. Each is its length, and its bytes padded to fill whole chunks.
    Lines([(usize, Vec<[u8; 16]>); 2]),
    /// Each text is followed by `join`, unless it is the last of its game.
    Texts { texts: [Vec<TextPart>; 2], join: String },
}

impl Verdicts {
    pub fn new(options: &JudgeOptions, layout: &Layout, conventions: &Conventions) -> Result<Self, Fault> {
        let refuse = |field, why| Err(Fault::invalid(why).in_field(field));
        let names = if conventions.has_all_names { &NAMES[..] } else { &NAMES[..1] };
        let read = |field, text, winner| read_text(text, names, winner, layout).map_err(|fault| fault.in_field(field));
        let literal = |word: &str| vec![TextPart::Literal(word.to_owned())];
        let texts = match (&options.words, &options.first, &options.second) {
            (None, None, None) => [Player::First, Player::Second].map(conventions.usual_words).map(literal),
            (Some(words), None, None) => read_words(words).map_err(|fault| fault.in_field("words"))?.map(literal),
            (None, Some(first), Some(second)) => {
                [read("first", first, Player::First)?, read("second", second, Player::Second)?]
            }
            (Some(_), ..) => return refuse("words", "cannot go with `first` or `second`; drop one or the other"),
            (_, None, _) => return refuse("first", "missing; it goes together with `second`"),
            (.., None) => return refuse("second", "missing; it goes together with `first`"),
        };
        match (&options.join, texts.each_ref().map(Vec::as_slice)) {
            (Some(_), _) if !layout.has_bracket() => {
                refuse("join", "needs a layout with a bracket, such as 'm moves q [k piles]'")
            }
            (None, [[TextPart::Literal(first)], [TextPart::Literal(second)]]) => {
                Ok(Self::Lines([first, second].map(|text| in_chunks(&format!("{text}\n")))))
            }
            (join, _) => {
                let join = short(join.as_deref().unwrap_or("\n")).map_err(|fault| fault.in_field("join"))?.to_owned();
                Ok(Self::Texts { texts, join })
            }
        }
    }

    /// Whether no game's answer can be much longer than its text.
    pub fn are_short(&self) -> bool {
        let Self::Texts { texts, .. } = self else { return true };
        texts.iter().flatten().all(|part| matches!(part, TextPart::Literal(_) | TextPart::Case))
    }

    /// Solves `game`, and appends its answer to `out`.
    #[inline(always)]
    pub fn write(
        &self,
        referee: &Referee,
        game: &FileGame,
        solver: &Solver,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let winner = referee.winner(game, solver, budget)?;
        let index = usize::from(winner == Player::Second);
        match self {
            Self::Lines(lines) => {
                let ((length, chunks), start) = (&lines[index], out.len());
                chunks.iter().for_each(|chunk| out.extend_from_slice(chunk));
                out.truncate(start + length);
            }
            Self::Texts { texts, join } => {
                let text = budget.while_holding(game.bytes(), |budget| {
                    fill_in(&texts[index], winner, referee, game, solver, budget)
                })?;
                out.extend_from_slice(text.as_bytes());
                out.extend_from_slice(if game.is_last_position { b"\n" } else { join.as_bytes() });
            }
        }
        Ok(())
    }
}

/// Copying a whole chunk is one instruction. Copying any other length is a call, which slows a file of multiplication.
fn in_chunks(line: &str) -> (usize, Vec<[u8; 16]>) {
    let padded = |chunk: &[u8]| std::array::from_fn(|index| chunk.get(index).copied().unwrap_or(0));
    (line.len(), line.as_bytes().chunks(16).map(padded).collect())
}

/// `text` with the value of each name. Only what it names is worked out.
fn fill_in(
    text: &[TextPart],
    winner: Player,
    referee: &Referee,
    game: &FileGame,
    solver: &Solver,
    budget: &mut Budget,
) -> Result<String, Fault> {
    let names = |part| text.contains(&part);
    let most =
        if names(TextPart::Moves) { usize::MAX } else { (names(TextPart::Move) || names(TextPart::Pile)).into() };
    let WinningMoves { listed, count } = if winner == Player::First && (most > 0 || names(TextPart::Count)) {
        let listing = Listing::default().with_most(most).with_count(names(TextPart::Count));
        referee.winning_moves(&game.piles, listing, solver, budget)?
    } else {
        WinningMoves::default()
    };
    let distance = names(TextPart::Distance).then(|| referee.distance(&game.piles, solver, budget)).transpose()?;

    let mut line = String::new();
    let mut print = |line: &mut String, gap: &str, number: &Natural| -> Result<(), Fault> {
        // A word has at most 20 digits, and the line may double as it grows.
        budget.charge_more_memory(size_of_val(&listed[..]) + 2 * line.len(), 20 * number.0.as_words().len())?;
        budget.spend(cost::LOOKUP + cost::quadratic(&number.0))?;
        write!(line, "{gap}{number}").expect("a String takes any write");
        Ok(())
    };
    for part in text {
        match part {
            TextPart::Literal(literal) => line.push_str(literal),
            TextPart::Case => print(&mut line, "", &game.case.into())?,
            TextPart::Count => print(&mut line, "", count.as_ref().unwrap_or(&0.into()))?,
            TextPart::Distance => distance.iter().try_for_each(|distance| print(&mut line, "", distance))?,
            TextPart::Move => listed.iter().take(1).try_for_each(|(_, step)| print(&mut line, "", step))?,
            TextPart::Pile => {
                listed.iter().take(1).try_for_each(|&(index, _)| print(&mut line, "", &(index as u64 + 1).into()))?
            }
            TextPart::Moves => {
                for (index, (_, step)) in listed.iter().enumerate() {
                    print(&mut line, if index > 0 { " " } else { "" }, step)?;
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

fn read_words(text: &str) -> Result<[&str; 2], Fault> {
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
    Ok(words)
}

/// Reads the text that is printed when `winner` wins.
fn read_text(text: &str, names: &[(&str, TextPart)], winner: Player, layout: &Layout) -> Result<Vec<TextPart>, Fault> {
    let (mut rest, mut parts, mut literal) = (short(text)?, Vec::new(), String::new());
    while let Some(letter) = rest.chars().next() {
        let length = if let Some((escape, meant)) = ESCAPES.iter().find(|(escape, _)| rest.starts_with(escape)) {
            literal.push(*meant);
            escape.len()
        } else if let Some((name, part)) = names.iter().find(|(name, _)| rest.starts_with(name)).cloned() {
            if winner == Player::Second && matches!(part, TextPart::Move | TextPart::Pile | TextPart::Moves) {
                return Err(Fault::invalid(format!("{name} is about a winning move, so only `first` can have it")));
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
