//! The one reader of judges' files: HDU 1517's run of `n`, and Timus 1087's `n m` and then `m` moves.

use super::tokens::{Token, Tokenizer};
use super::{
    Fault, MOST_MOVES, Place, USUAL_STONES_RULE, quote, read_at_least, read_move, read_number, read_up_to, shorten,
};
use crate::solver::{Budget, MoveSet, Multiplication, Natural, Player, Rule, Solver, Stones};

/// HDU 1517's line for a winner.
pub fn ollie_or_stan(winner: Player) -> &'static str {
    if winner == Player::First { "Stan wins." } else { "Ollie wins." }
}

/// Timus 1087's line for a winner.
pub fn one_or_two(winner: Player) -> &'static str {
    if winner == Player::First { "1" } else { "2" }
}

/// Which judge's file to expect, and the rule to play its games by.
#[derive(Clone, Debug)]
pub enum Judge {
    Multiplication(Multiplication),
    Stones(Rule),
}

impl Judge {
    pub fn multiplication(rule: Option<Rule>) -> Result<Self, Fault> {
        let usual = Multiplication::default();
        Ok(Self::Multiplication(Multiplication::new(usual.moves().clone(), rule.unwrap_or(usual.rule()))?))
    }

    pub fn stones(rule: Option<Rule>) -> Result<Self, Fault> {
        Ok(Self::Stones(rule.unwrap_or(USUAL_STONES_RULE)))
    }
}

/// A game of stones, as far as it has been read.
struct Unfinished {
    n: Natural,
    first_line: u64,
    last_line: u64,
    count: Option<usize>,
    moves: Vec<u32>,
}

impl Unfinished {
    fn is_complete(&self) -> bool {
        self.count == Some(self.moves.len())
    }

    fn push(&mut self, text: &str, line: u64, budget: &mut Budget) -> Result<(), Fault> {
        self.last_line = line;
        match self.count {
            None => {
                let count = read_up_to(text, 1, MOST_MOVES as u64, Place::Text, budget);
                self.count = Some(count.map_err(|fault| fault.with_note("this is m, the number of moves"))? as usize);
            }
            Some(count) if self.is_complete() => {
                return Err(Fault::invalid(format!(
                    "{} follows the last of the {count} moves of the game that starts on line {}; check that count, \
                     and start each game on a new line",
                    quote(text),
                    self.first_line,
                )));
            }
            Some(_) => self.moves.push(read_move(text, 1, Place::Text, budget)?),
        }
        Ok(())
    }

    fn cut_short(&self) -> Fault {
        let (n, found) = (shorten(&self.n.to_string()), self.moves.len());
        let missing = match self.count {
            None => format!("after the pile '{n}'"),
            Some(count) => format!("after {found} of the {count} moves of the game '{n} {count}'"),
        };
        let text = format!("the file ends {missing}; a game is n, m and then m moves, such as 17 3 1 3 4");
        Fault::invalid(text).on_line(self.last_line)
    }
}

/// Answers a judge's file as it arrives.
pub struct JudgeFile<'a> {
    judge: Judge,
    solver: &'a Solver,
    tokenizer: Tokenizer,
    unfinished: Option<Unfinished>,
}

impl<'a> JudgeFile<'a> {
    /// A good size for the pieces of a file.
    pub const PIECE: usize = 1 << 16;

    pub fn new(judge: Judge, solver: &'a Solver) -> Self {
        Self { judge, solver, tokenizer: Tokenizer::new(), unfinished: None }
    }

    /// Gives `each` the verdict of every game that `piece` completes. An empty piece ends the file.
    pub fn feed(
        &mut self,
        piece: &[u8],
        budget: &mut Budget,
        mut each: impl FnMut(&'static str, &mut Budget) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Self { judge, solver, tokenizer, unfinished } = self;
        budget.spend(20 * piece.len() as u64)?;
        tokenizer.feed(piece, piece.is_empty(), &mut |token| match (&*judge, token) {
            (Judge::Multiplication(game), Token::Word { text, line }) => {
                let mut answer = || {
                    let n = read_at_least(text, 2, Place::Text, budget)?;
                    each(ollie_or_stan(solver.multiplication_winner(game, &n, budget)?), budget)
                };
                answer().map_err(|fault| fault.on_line(line))
            }
            (Judge::Multiplication(_), Token::LineEnd) => Ok(()),
            (Judge::Stones(_), Token::Word { text, line }) => match unfinished {
                Some(game) => game.push(text, line, budget),
                None => read_number(text, Place::Text, budget).map(|n| {
                    *unfinished = Some(Unfinished { n, first_line: line, last_line: line, count: None, moves: vec![] });
                }),
            }
            .map_err(|fault| fault.on_line(line)),
            (&Judge::Stones(rule), Token::LineEnd) => {
                let Some(Unfinished { n, moves, first_line, .. }) = unfinished.take_if(|game| game.is_complete())
                else {
                    return Ok(());
                };
                let answer = || {
                    let game = Stones::new(MoveSet::new(moves)?, rule);
                    each(one_or_two(solver.stones(&game, &n, budget)?.winner), budget)
                };
                answer().map_err(|fault| fault.on_line(first_line))
            }
        })?;
        unfinished.as_ref().filter(|_| piece.is_empty()).map_or(Ok(()), |game| Err(game.cut_short()))
    }
}
