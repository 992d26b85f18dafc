//! The one reader of judges' files. It fills the slots of a layout with the file's numbers, one game after another.
//!
//! A number takes only a few nanoseconds, so the path from the tokenizer to a verdict is marked `inline(always)`.

use super::closing_line::{ClosingNumber, Lookout};
use super::layout::{Layout, Slot};
use super::title::ColumnNames;
use super::tokens::{EmptyCell, FileToken, Tokenizer, Word};
use crate::solver::message::{Part, message};
use crate::solver::text::{Fault, MOST_MOVES, MOST_PILES, quote};
use crate::solver::{Budget, MoveItem, Natural, cost};

/// What the numbers of a game's files may be.
#[derive(Clone, Copy)]
pub struct NumberLimits {
    pub numbers_in_a_pile: usize,
    /// Whether the numbers of a position's piles must stand on one line, since other lines could be other games.
    pub piles_share_a_line: bool,
    pub least_pile: u64,
    pub least_move_count: u64,
    pub largest_move: u64,
}

/// One game of a file, or one position of a game whose layout has a bracket.
#[derive(Clone, Debug, Default)]
pub struct FileGame {
    pub(super) first_line: u64,
    /// The game's number, from 1.
    pub case: u64,
    /// False for all but the last position of a bracket.
    pub(super) is_last_position: bool,
    /// The numbers of its piles, one pile after another.
    pub(super) pile_numbers: Vec<Natural>,
    /// The single moves that the file gives for this game.
    moves: Vec<u64>,
    /// The ends of its range of moves. It has none unless the layout has `max`.
    min: Option<u64>,
    max: Option<u64>,
    /// The bytes that the digits of `pile_numbers` take.
    digit_bytes: usize,
}

impl FileGame {
    /// The moves that the file gives for this game.
    pub(super) fn moves(&self) -> impl Iterator<Item = MoveItem> {
        let range = self.max.map(|max| MoveItem::Range(self.min.unwrap_or(1), max));
        self.moves.iter().map(|&take| MoveItem::Range(take, take)).chain(range)
    }

    #[inline(always)]
    fn add_pile_number(&mut self, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        let budget = &mut budget.scope().with(self.bytes());
        budget.hold(size_of::<Natural>())?;
        if let Some(value) = word.value {
            // Pushing the number itself would build it elsewhere and copy it, which takes a tenth of a file's time.
            let slot = self.pile_numbers.push_mut(Natural::default());
            drop(std::mem::replace(slot, value.into()));
            return Ok(());
        }
        // A short text such as 1e9999 makes a large number, so its digits count against the memory limit.
        let number = word.at_least(0, budget)?;
        let digit_bytes = size_of_val(number.0.as_words());
        budget.hold(digit_bytes)?;
        self.digit_bytes += digit_bytes;
        self.pile_numbers.push(number);
        Ok(())
    }

    /// About how much memory the game takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.pile_numbers[..]) + self.digit_bytes + size_of_val(&self.moves[..])
    }
}

/// Reads the games of a file as it arrives, and holds one at a time.
pub struct GameReader<'a> {
    tokenizer: Tokenizer,
    lookout: Lookout<'a>,
    filler: SlotFiller<'a>,
}

/// Puts each word of the file into the next slot of the layout.
struct SlotFiller<'a> {
    layout: &'a Layout,
    limits: NumberLimits,
    game_count: GameCount,
    /// Whether a line may hold many games, or many positions, each of one number.
    is_one_number_a_game: bool,
    is_one_number_a_position: bool,
    has_first_values: bool,
    games_read: u64,
    /// The line of the latest number, or 0 before the first.
    last_line: u64,
    /// The line on which the present game starts.
    game_line: u64,
    /// The line of the latest number of a pile.
    pile_line: u64,

    /// The game being read. Its lists are reused, so that reading a game allocates nothing.
    game: FileGame,
    /// The slot that the next number fills. It is the layout's length once the game lacks only its line end.
    slot: usize,
    /// The numbers that have gone into that slot, if it is a list.
    filled: u64,
    pile_count: u64,
    move_count: u64,
    /// A game with no bracket is one position.
    position_count: u64,
    positions_read: u64,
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

    pub(super) fn new(
        layout: &'a Layout,
        limits: NumberLimits,
        is_counted: bool,
        closing: &'a [ClosingNumber],
        columns: &ColumnNames,
    ) -> Self {
        let numbers_in_a_position = layout.numbers_in_a_position(limits.numbers_in_a_pile);
        let has_first_values = columns.given < columns.names.len();
        // In `10 3`, the 3 could be meant in place of a first value, so such a game must end its line.
        let is_one_number_a_position = numbers_in_a_position == Some(1) && (layout.has_bracket() || !has_first_values);
        let filler = SlotFiller {
            layout,
            limits,
            game_count: if is_counted { GameCount::Next } else { GameCount::NotInFile },
            is_one_number_a_game: is_one_number_a_position && !layout.has_bracket(),
            is_one_number_a_position,
            has_first_values,
            games_read: 0,
            last_line: 0,
            game_line: 0,
            pile_line: 0,
            game: FileGame { pile_numbers: vec![0.into()], is_last_position: true, ..FileGame::default() },
            slot: 0,
            filled: 0,
            pile_count: 0,
            move_count: 0,
            position_count: 1,
            positions_read: 0,
        };
        let tokenizer = Tokenizer::new(numbers_in_a_position, columns.clone());
        Self { tokenizer, lookout: Lookout::new(closing), filler }
    }

    /// Gives `each` every game that `piece` completes, and says whether the input has ended. An empty piece ends it,
    /// and so does the closing line.
    pub fn feed(
        &mut self,
        piece: &[u8],
        budget: &mut Budget,
        mut each: impl FnMut(&FileGame, &mut Budget) -> Result<(), Fault>,
    ) -> Result<bool, Fault> {
        let Self { tokenizer, lookout, filler } = self;
        budget.spend(cost::DIVISION * piece.len() as u64)?;
        let fed = if lookout.numbers.is_empty() {
            tokenizer.feed(
                piece,
                #[inline(always)]
                |token| filler.take(token, budget, &mut each),
            )
        } else {
            tokenizer.feed(piece, |token| {
                let may_close = filler.is_between_games() && filler.game_count != GameCount::Next;
                let Some(mut held) = lookout.admit(token, may_close, budget) else { return Ok(()) };
                held.try_for_each(|word| filler.take(FileToken::Word(word), budget, &mut each))?;
                filler.take(token, budget, &mut each)
            })
        };
        // What follows the closing line is not input, so a fault in it does not count.
        if !lookout.has_seen_it && (fed.is_err() || !piece.is_empty()) {
            fed?;
            return Ok(false);
        }
        filler.check_end().map_err(|fault| fault.on_line(filler.last_line.max(1)))?;
        Ok(true)
    }

    /// Whether the file has had no number at all.
    pub fn is_blank(&self) -> bool {
        self.filler.last_line == 0 && !self.lookout.has_seen_it
    }
}

impl SlotFiller<'_> {
    /// Gives `each` the game or the position that `token` completes, if any.
    ///
    /// One of several numbers is complete only at the end of its line, so that a wrong count in it is caught.
    #[inline(always)]
    fn take(
        &mut self,
        token: FileToken<'_>,
        budget: &mut Budget,
        each: &mut impl FnMut(&FileGame, &mut Budget) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let slot_count = self.layout.slots().len();
        match token {
            FileToken::Word(word) if self.is_one_number_a_game && self.game_count != GameCount::Next => {
                self.whole_game(word, budget).map_err(|fault| fault.on_line(word.line))?;
            }
            FileToken::Word(word) => {
                self.push(word, budget).map_err(|fault| fault.on_line(word.line))?;
                if self.slot < slot_count || !self.is_one_number_a_position || !self.finish_position()? {
                    return Ok(());
                }
            }
            FileToken::LineEnd if self.slot < slot_count => return Ok(()),
            FileToken::LineEnd => {
                let has_position = self.finish_position()?;
                if self.positions_read == self.position_count {
                    self.slot = 0;
                    self.positions_read = 0;
                    self.games_read += 1;
                }
                if !has_position {
                    return Ok(());
                }
            }
        }
        each(&self.game, budget)
    }

    /// Reads a game whose layout is `n` alone, which is much quicker than filling slots. Its one pile is overwritten.
    #[inline(always)]
    fn whole_game(&mut self, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        self.last_line = word.line;
        self.start_game(word)?;
        match (word.value, &mut self.game.pile_numbers[0]) {
            // Assigning would build the number elsewhere and copy it, which takes a fifth of the file's time.
            (Some(value), pile) if value >= self.limits.least_pile => drop(std::mem::replace(pile, value.into())),
            (_, pile) => *pile = word.at_least(self.limits.least_pile, budget)?,
        }
        self.games_read += 1;
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        self.last_line = word.line;
        if self.is_between_games() {
            if self.game_count == GameCount::Next {
                let count = word.up_to(0, u64::MAX, budget);
                let count = count.map_err(|fault| fault.with_note("this is the number of games"))?;
                self.game_count = GameCount::Read { count, line: word.line };
                return Ok(());
            }
            self.start_game(word)?;
            self.game_line = word.line;
            self.game.moves.clear();
        }
        if self.slot == self.layout.bracket_start && self.filled == 0 {
            self.game.pile_numbers.clear();
            self.game.first_line = word.line;
            self.game.digit_bytes = 0;
        }
        let slots = self.layout.slots();
        let Some(&slot) = slots.get(self.slot) else { return Err(self.one_too_many(word)) };
        if word.empty_cell.is_some_and(|cell| !self.may_skip(cell, slot)) {
            let text = quote(word.text);
            let meaning = slot.meaning();
            let place = self.against_layout(false);
            let readings = format!("may be {meaning}, or a later number; fill or remove the empty cell before it");
            return Err(Fault::invalid(format!("{text} {readings}, which is part {place}")));
        }
        self.fill(slot, word, budget).map_err(|fault| match slot {
            Slot::N | Slot::Piles | Slot::Moves => fault,
            _ => fault.with_note(format!("this is {}, {}", slot.word(), slot.meaning())),
        })?;
        self.filled += 1;
        // A loop, since the next slot may be a list of no moves.
        while slots.get(self.slot).is_some_and(|&slot| self.filled == self.length(slot)) {
            self.slot += 1;
            self.filled = 0;
        }
        if self.slot == self.layout.bracket_start && self.position_count == 0 {
            self.slot = slots.len();
        }
        Ok(())
    }

    fn is_between_games(&self) -> bool {
        self.slot == 0 && self.filled == 0
    }

    /// Whether an empty `cell` before the number for `slot` is only a spreadsheet's padding.
    fn may_skip(&self, cell: EmptyCell, slot: Slot) -> bool {
        let starts_position = self.slot == self.layout.bracket_start && self.filled == 0;
        let is_in_list = starts_position || matches!(slot, Slot::Piles | Slot::Moves);
        self.is_between_games()
            || (starts_position && self.positions_read > 0)
            || (is_in_list && cell == EmptyCell::AtAnEndOfARow)
    }

    /// How many numbers `slot` takes in this game.
    fn length(&self, slot: Slot) -> u64 {
        match slot {
            Slot::N => self.limits.numbers_in_a_pile as u64,
            Slot::Piles => self.limits.numbers_in_a_pile as u64 * self.pile_count,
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
        self.game.case = self.games_read + 1;
        Ok(())
    }

    #[inline(always)]
    fn fill(&mut self, slot: Slot, word: Word<'_>, budget: &mut Budget) -> Result<(), Fault> {
        match slot {
            Slot::N | Slot::Piles => {
                if self.limits.piles_share_a_line && word.line != self.pile_line && !self.game.pile_numbers.is_empty() {
                    return Err(self.piles_on_two_lines());
                }
                self.pile_line = word.line;
                self.game.add_pile_number(word, budget)?;
            }
            Slot::Moves | Slot::Move => self.game.moves.push(word.up_to(1, self.limits.largest_move, budget)?),
            Slot::PileCount => self.pile_count = word.up_to(1, MOST_PILES as u64, budget)?,
            Slot::MoveCount => self.move_count = word.up_to(self.limits.least_move_count, MOST_MOVES as u64, budget)?,
            Slot::Min => self.game.min = Some(word.up_to(1, self.limits.largest_move, budget)?),
            Slot::Max => self.game.max = Some(word.up_to(1, self.limits.largest_move, budget)?),
            Slot::PositionCount => self.position_count = word.up_to(0, u64::MAX, budget)?,
            Slot::Skipped => drop(word.at_least(0, budget)?),
        }
        Ok(())
    }

    /// Once every slot is full: counts the position, and goes back for the next. False if none was waiting.
    #[inline(always)]
    fn finish_position(&mut self) -> Result<bool, Fault> {
        if let Some((min, max)) = self.game.min.zip(self.game.max).filter(|(min, max)| min > max) {
            let text = format!("min is {min} and max is {max}, so the range of moves is backward");
            return Err(Fault::invalid(text).on_line(self.game_line));
        }
        if self.positions_read == self.position_count {
            return Ok(false);
        }
        self.positions_read += 1;
        self.game.is_last_position = self.positions_read == self.position_count;
        if !self.game.is_last_position {
            self.slot = self.layout.bracket_start;
        }
        Ok(true)
    }

    /// The end of an error message about the present game, or about its position if it has a bracket.
    fn against_layout(&self, is_in_position: bool) -> String {
        let is_position = is_in_position && self.layout.has_bracket();
        let (what, line) = if is_position { ("position", self.game.first_line) } else { ("game", self.game_line) };
        format!("of the {what} that starts on line {line}; check it against the layout '{}'", self.layout.words())
    }

    #[cold]
    fn piles_on_two_lines(&self) -> Fault {
        let size = self.limits.numbers_in_a_pile;
        let advice = if self.layout.has_several_piles() {
            format!(
                "in a layout `n` is a whole pile of {size} numbers, so put all of a game's piles on one line, or write \
                 `n` once if each line is a game"
            )
        } else {
            format!("put a pile's {size} numbers on one line, or give the layout `n` if they may be on several")
        };
        Fault::invalid(format!("this line may be a whole game, or go on in the next; {advice}")).on_line(self.pile_line)
    }

    #[cold]
    fn one_too_many(&self, word: Word<'_>) -> Fault {
        if self.has_first_values && self.layout.slots() == [Slot::N] {
            return Fault::invalid(message!(
                quote(word.text),
                " may start another game, or stand in place of a first value; ",
                "start each game on a new line, or take the first value out of ",
                Part::Field("names"),
                " so that the file gives that number"
            ));
        }
        let has_all_positions = self.positions_read == self.position_count;
        let last = match self.layout.slots().last() {
            _ if has_all_positions => format!("of the {} positions", self.position_count),
            Some(Slot::Piles) => format!("of the {} piles", self.pile_count),
            Some(Slot::Moves) => format!("of the {} moves", self.move_count),
            _ => "number".to_owned(),
        };
        let text = quote(word.text);
        let place = self.against_layout(!has_all_positions);
        Fault::invalid(format!("{text} follows the last {last} {place}, and start each one on a new line"))
    }

    fn check_end(&self) -> Result<(), Fault> {
        let place = match (self.layout.slots()[self.slot], self.game_count) {
            (_, GameCount::Next) => "before the number of games".to_owned(),
            (slot, _) if !self.is_between_games() => {
                let is_between_positions = self.slot == self.layout.bracket_start && self.filled == 0;
                let after = |done, all, what| format!("after {done} of the {all} {what}");
                let place = match slot {
                    _ if is_between_positions => after(self.positions_read, self.position_count, "positions"),
                    Slot::N | Slot::Piles if self.limits.numbers_in_a_pile > 1 => {
                        after(self.filled, self.length(slot), "numbers of the piles")
                    }
                    Slot::Piles | Slot::Moves => after(self.filled, self.length(slot), slot.word()),
                    _ => format!("before {}, {},", slot.word(), slot.meaning()),
                };
                format!(
                    "{place} {}",
                    self.against_layout(self.slot >= self.layout.bracket_start && !is_between_positions)
                )
            }
            (_, GameCount::Read { count, line }) if self.games_read < count => {
                format!("after {} of the {count} games that line {line} counts", self.games_read)
            }
            _ => return Ok(()),
        };
        Err(Fault::invalid(format!("the file ends {place}")))
    }
}
