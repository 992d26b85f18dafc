//! The layout of a judge's file: what the numbers of one game are, in order.

use crate::solver::text::{COMMAS, Fault, quote};

/// One word of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// A pile, or the target of multiplication.
    N,
    PileCount,
    Piles,
    MoveCount,
    Moves,
    Move,
    Min,
    Max,
    Skipped,
    PositionCount,
}

/// Each word of a layout, its slot, and what it is in the words of an error message.
const WORDS: [(&str, Slot, &str); 10] = [
    ("n", Slot::N, "the pile"),
    ("k", Slot::PileCount, "the number of piles"),
    ("piles", Slot::Piles, "a pile"),
    ("m", Slot::MoveCount, "the number of moves"),
    ("moves", Slot::Moves, "a move"),
    ("move", Slot::Move, "a move"),
    ("min", Slot::Min, "the smallest move"),
    ("max", Slot::Max, "the largest move"),
    ("_", Slot::Skipped, "a number to skip"),
    ("q", Slot::PositionCount, "the number of positions"),
];

const HOW_TO_BRACKET: &str = "write 'q', and last of all one bracket, as in 'm moves q [k piles]'";

impl Slot {
    fn entry(self) -> (&'static str, Slot, &'static str) {
        WORDS.into_iter().find(|&(_, slot, _)| slot == self).expect("every slot has a word")
    }

    pub fn word(self) -> &'static str {
        self.entry().0
    }

    pub fn meaning(self) -> &'static str {
        self.entry().2
    }
}

/// The words of an option, which spaces or commas separate.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || COMMAS.contains(&letter)).filter(|word| !word.is_empty())
}

/// The slots of one game. It has either `n` or `piles`, and a count comes before what it counts.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    slots: Vec<Slot>,
    /// The first slot of the bracket, whose slots are filled once for each position. It is 0 if there is no bracket.
    pub bracket_start: usize,
}

impl Layout {
    /// Reads words such as `m n moves` or `m moves q [k piles]`.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let bracketed = text.trim_end().strip_suffix(']').and_then(|text| text.split_once('['));
        let (before, inside) = bracketed.unwrap_or((text, ""));
        let mut layout = Self { slots: Vec::new(), bracket_start: 0 };
        words_of(before).try_for_each(|word| layout.push(word))?;
        if bracketed.is_some() {
            layout.bracket_start = layout.slots.len();
            words_of(inside).try_for_each(|word| layout.push(word))?;
        }
        let (before, inside) = layout.slots.split_at(layout.bracket_start);
        if bracketed.is_some() != layout.has(Slot::PositionCount) || inside.contains(&Slot::PositionCount) {
            return Err(Fault::invalid(format!("'q' is the number of positions in a bracket, so {HOW_TO_BRACKET}")));
        }
        let is_for_bracket = |slot: &Slot| matches!(slot, Slot::N | Slot::PileCount | Slot::Piles | Slot::Skipped);
        if bracketed.is_some()
            && (before.contains(&Slot::N) || before.contains(&Slot::Piles) || !inside.iter().all(is_for_bracket))
        {
            return Err(Fault::invalid("the piles go inside the bracket, and the moves before it"));
        }
        for (slot, partner) in [(Slot::PileCount, Slot::Piles), (Slot::MoveCount, Slot::Moves), (Slot::Min, Slot::Max)]
        {
            if layout.has(slot) && !layout.has(partner) {
                let (word, _, meaning) = slot.entry();
                let partner = partner.word();
                return Err(Fault::invalid(format!("'{word}' is {meaning}, so the layout needs '{partner}' too")));
            }
        }
        if layout.has(Slot::N) == layout.has(Slot::Piles) {
            return Err(Fault::invalid("a layout needs either 'n' for each pile, or 'k' and 'piles' for any number"));
        }
        Ok(layout)
    }

    fn push(&mut self, word: &str) -> Result<(), Fault> {
        if word.contains(['[', ']']) {
            return Err(Fault::invalid(format!("{} has a bracket out of place; {HOW_TO_BRACKET}", quote(word))));
        }
        let Some((word, slot, _)) = WORDS.into_iter().find(|(known, ..)| word.eq_ignore_ascii_case(known)) else {
            let known = WORDS.map(|(known, ..)| known).join(", ");
            return Err(Fault::invalid(format!("{} is not a word of a layout; use {known}", quote(word))));
        };
        if !matches!(slot, Slot::N | Slot::Move | Slot::Skipped) && self.has(slot) {
            return Err(Fault::invalid(format!("'{word}' comes twice; only 'n', 'move' and '_' may be repeated")));
        }
        for (list, count) in [(Slot::Piles, Slot::PileCount), (Slot::Moves, Slot::MoveCount)] {
            if slot == list && !self.has(count) {
                return Err(Fault::invalid(format!(
                    "'{word}' needs '{}' before it, {}",
                    count.word(),
                    count.meaning()
                )));
            }
        }
        self.slots.push(slot);
        Ok(())
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.slots.contains(&slot)
    }

    pub fn has_bracket(&self) -> bool {
        self.bracket_start > 0
    }

    pub fn has_several_piles(&self) -> bool {
        self.slots.iter().filter(|&&slot| slot == Slot::N).count() != 1
    }

    /// How many numbers a position has, unless the file says so for each.
    pub fn numbers_in_a_position(&self, numbers_in_a_pile: usize) -> Option<usize> {
        let length = |slot: &Slot| match slot {
            Slot::Piles | Slot::Moves => None,
            Slot::N => Some(numbers_in_a_pile),
            _ => Some(1),
        };
        self.slots[self.bracket_start..].iter().map(length).sum()
    }

    /// Whether each game gives moves of its own.
    pub fn has_moves(&self) -> bool {
        [Slot::Moves, Slot::Move, Slot::Max].into_iter().any(|slot| self.has(slot))
    }

    /// The layout as a person writes it.
    pub fn words(&self) -> String {
        let spell = |slots: &[Slot]| slots.iter().map(|slot| slot.word()).collect::<Vec<_>>().join(" ");
        let (before, inside) = self.slots.split_at(self.bracket_start);
        if self.has_bracket() { format!("{} [{}]", spell(before), spell(inside)) } else { spell(inside) }
    }
}
