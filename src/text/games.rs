//! The one reader of judges' files. It fills the slots of a layout with the file's numbers, one game after another.
//!
//! A number takes only a few nanoseconds, so calls would cost as much as the work. That is why the path from the
//! tokenizer to a verdict is marked `inline(always)`.

use super::fault::{Fault, quote};
use super::layout::{Layout, Slot};
use super::list::MOST_PILES;
use super::moves::MOST_MOVES;
use super::tokens::{Token, Tokenizer, Word};
use crate::solver::{Budget, MoveItem, Moves, Natural, cost};

/// One game of a file.
#[derive(Clone, Debug, Default)]
pub struct FileGame {
    pub(super) first_line: u64,
    /// The piles, or the one target of multiplication.
    pub(super) piles: Vec<Natural>,
    /// The single moves that the file gives for this game.
    moves: Vec<u64>,
    /// The ends of its range of moves. It has none unless the layout has `max`.
    min: Option<u64>,
    max: Option<u64>,
    /// The bytes that the digits of `piles` take.
    digit_bytes: usize,
}

impl FileGame {
    /// The moves that the file gives for this game.
    pub(super) fn moves(&self) -> impl Iterator<Item = MoveItem> {
        // Plain numbers sort much faster than the ranges that `Moves` would sort.
        let mut singles = self.moves.clone();
        singles.sort_unstable();
        let range = self.max.map(|max| MoveItem::Range(self.min.unwrap_or(1), max));
        singles.into_iter().map(|take| MoveItem::Range(take, take)).chain(range)
    }

    /// About how much memory the game takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.piles[..]) + self.digit_bytes + size_of_val(&self.moves[..])
    }
}

/// Reads the games of a file as it arrives, and holds one at a time.
pub struct GameReader<'a> {
    tokenizer: Tokenizer,
    filler: SlotFiller<'a>,
}

/// Puts each word of the file into the next slot of the layout.
struct SlotFiller<'a> {
    layout: &'a Layout,
    least_n: u64,
    least_move_count: u64,
    game_count: GameCount,
    games_read: u64,
    last_line: u64,

    /// The game being read. Its lists are reused, so that reading a game allocates nothing.
    game: FileGame,
    /// The slot that the next number fills. It is the layout's length once the game lacks only its line end.
    slot: usize,
    /// The numbers that have gone into that slot, if it is a list.
    filled: u64,
    pile_count: u64,
    move_count: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameCount {
    NotInFile,
    Next,
    Read { count: u64, line: u64 },
}

impl<'a> GameReader<'a> {
    /// A good size for the pieces of a file.
    pub const PIECE: usize = 1 << 16;

    pub(super) fn new(layout: &'a Layout, is_counted: bool, least_n: u64, least_move_count: u64) -> Self {
        let filler = SlotFiller {
            layout,
            least_n,
            least_move_count,
            game_count: if is_counted { GameCount::Next } else { GameCount::NotInFile },
            games_read: 0,
            last_line: 1,
            game: FileGame { piles: vec![0.into()], ..FileGame::default() },
            slot: 0,
            filled: 0,
            pile_count: 0,
            move_count: 0,
        };
        Self { tokenizer: Tokenizer::new(), filler }
    }

    /// Gives `each` every game that `piece` completes. An empty piece ends the file.
    pub fn feed(
        &mut self,
        piece: &[u8],
        budget: &mut Budget,
        mut each: impl FnMut(&FileGame, &mut Budget) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Self { tokenizer, filler } = self;
        budget.spend(cost::FILE_BYTE * piece.len() as u64)?;
        let slot_count = filler.layout.slots().len();
        tokenizer.feed(
            piece,
            piece.is_empty(),
            #[inline(always)]
            |token| {
                // A game of several numbers must end its line, so that a wrong count in it is caught.
                let game = match token {
                    Token::Word(word) if filler.is_one_number_a_game() => {
                        filler.whole_game(word, budget).map_err(|fault| fault.on_line(word.line))?
                    }
                    Token::Word(word) => return filler.push(word, budget).map_err(|fault| fault.on_line(word.line)),
                    Token::LineEnd if filler.slot == slot_count => filler.finish_game()?,
                    Token::LineEnd => return Ok(()),
                };
                each(game, budget)
            },
        )?;
        if piece.is_empty() { filler.check_end().map_err(|fault| fault.on_line(filler.last_line)) } else { Ok(()) }
    }
}

impl SlotFiller<'_> {
    #[inline(always)]
    fn is_one_number_a_game(&self) -> bool {
        self.layout.slots().len() == 1 && self.game_count != GameCount::Next
    }

    /// Reads a game whose layout is `n` alone, which is much quicker than filling slots. Its one pile is overwritten.
    #[inline(always)]
    fn whole_game(&mut self, word: Word<'_>, budget: &mut Budget) -> Result<&FileGame, Fault> {
        self.last_line = word.line;
        self.start_game(word)?;
        self.game.piles[0] = word.at_least(self.least_n, budget)?;
        self.games_read += 1;
        Ok(&self.game)
    }

    #[inline(always)]
    fn push(&mut self, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        self.last_line = word.line;
        if self.slot == 0 {
            if self.game_count == GameCount::Next {
                let count = word.up_to(0, u64::MAX, budget);
                let count = count.map_err(|fault| fault.with_note("this is the number of games"))?;
                self.game_count = GameCount::Read { count, line: word.line };
                return Ok(());
            }
            self.start_game(word)?;
            self.game.piles.clear();
            self.game.moves.clear();
            self.game.digit_bytes = 0;
        }
        let slots = self.layout.slots();
        let Some(&slot) = slots.get(self.slot) else { return Err(self.one_too_many(word)) };
        self.fill(slot, word, budget).map_err(|fault| match slot {
            Slot::N | Slot::Piles | Slot::Moves => fault,
            _ => fault.with_note(&format!("this is {}, {}", slot.word(), slot.meaning())),
        })?;
        self.filled += 1;
        // A loop, since the next slot may be a list of no moves.
        while slots.get(self.slot).is_some_and(|&slot| self.filled == self.length(slot)) {
            (self.slot, self.filled) = (self.slot + 1, 0);
        }
        Ok(())
    }

    /// How many numbers `slot` takes in this game.
    fn length(&self, slot: Slot) -> u64 {
        match slot {
            Slot::Piles => self.pile_count,
            Slot::Moves => self.move_count,
            _ => 1,
        }
    }

    #[inline(always)]
    fn start_game(&mut self, word: Word<'_>) -> Result<(), Fault> {
        if let GameCount::Read { count, line } = self.game_count
            && count == self.games_read
        {
            let text = quote(word.text);
            return Err(Fault::invalid(format!(
                "{text} starts one game more than the {count} that line {line} counts"
            )));
        }
        self.game.first_line = word.line;
        Ok(())
    }

    #[inline(always)]
    fn fill(&mut self, slot: Slot, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        match slot {
            Slot::N => {
                let n = word.at_least(self.least_n, budget)?;
                self.game.digit_bytes += size_of_val(n.0.as_words());
                self.game.piles.push(n);
            }
            Slot::Piles => {
                // A short text such as 1e9999 makes a large number, so the piles count against the memory limit.
                let pile = word.at_least(0, budget)?;
                let digit_bytes = size_of_val(pile.0.as_words());
                budget.allocate_more(self.game.bytes(), size_of::<Natural>() + digit_bytes)?;
                self.game.digit_bytes += digit_bytes;
                self.game.piles.push(pile);
            }
            Slot::Moves | Slot::Move => self.game.moves.push(word.up_to(1, Moves::LARGEST, budget)?),
            Slot::PileCount => self.pile_count = word.up_to(1, MOST_PILES as u64, budget)?,
            Slot::MoveCount => self.move_count = word.up_to(self.least_move_count, MOST_MOVES as u64, budget)?,
            Slot::Min => self.game.min = Some(word.up_to(1, Moves::LARGEST, budget)?),
            Slot::Max => self.game.max = Some(word.up_to(1, Moves::LARGEST, budget)?),
            Slot::Skipped => drop(word.at_least(0, budget)?),
        }
        Ok(())
    }

    #[inline(always)]
    fn finish_game(&mut self) -> Result<&FileGame, Fault> {
        if let Some((min, max)) = self.game.min.zip(self.game.max).filter(|(min, max)| min > max) {
            let text = format!("min is {min} and max is {max}, so the range of moves is backward");
            return Err(Fault::invalid(text).on_line(self.game.first_line));
        }
        (self.slot, self.games_read) = (0, self.games_read + 1);
        Ok(&self.game)
    }

    #[cold]
    fn one_too_many(&self, word: Word<'_>) -> Fault {
        let last = match self.layout.slots().last() {
            Some(&list @ (Slot::Piles | Slot::Moves)) => format!("of the {} {}", self.length(list), list.word()),
            _ => "number".to_owned(),
        };
        Fault::invalid(format!(
            "{} follows the last {last} of the game that starts on line {}; check it against the layout '{}', and \
             start each game on a new line",
            quote(word.text),
            self.game.first_line,
            self.layout.words(),
        ))
    }

    fn check_end(&self) -> Result<(), Fault> {
        let place = match (self.layout.slots()[self.slot], self.game_count) {
            (_, GameCount::Next) => "before the number of games".to_owned(),
            (slot, _) if self.slot > 0 => {
                let place = match slot {
                    Slot::Piles | Slot::Moves => {
                        format!("after {} of the {} {}", self.filled, self.length(slot), slot.word())
                    }
                    _ => format!("before {}, {},", slot.word(), slot.meaning()),
                };
                let (line, layout) = (self.game.first_line, self.layout.words());
                format!("{place} of the game that starts on line {line}; check it against the layout '{layout}'")
            }
            (_, GameCount::Read { count, line }) if self.games_read < count => {
                format!("after {} of the {count} games that line {line} counts", self.games_read)
            }
            _ => return Ok(()),
        };
        Err(Fault::invalid(format!("the file ends {place}")))
    }
}
