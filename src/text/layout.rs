//! The layout of a judge's file: what the numbers of one game are, in order.

use super::fault::{Fault, quote};
use super::number::COMMAS;

/// One word of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// The one pile, or the target of multiplication.
    N,
    PileCount,
    Piles,
    MoveCount,
    Moves,
    Move,
    Min,
    Max,
    Skipped,
}

/// Each word of a layout, its slot, and what it is in the words of an error message.
const WORDS: [(&str, Slot, &str); 9] = [
    ("n", Slot::N, "the pile"),
    ("k", Slot::PileCount, "the number of piles"),
    ("piles", Slot::Piles, "a pile"),
    ("m", Slot::MoveCount, "the number of moves"),
    ("moves", Slot::Moves, "a move"),
    ("move", Slot::Move, "a move"),
    ("min", Slot::Min, "the smallest move"),
    ("max", Slot::Max, "the largest move"),
    ("_", Slot::Skipped, "a number to skip"),
];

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

/// The slots of one game. It has either `n` or `piles`, and a count comes before the list that it counts.
#[derive(Clone, Debug)]
pub(super) struct Layout(Vec<Slot>);

impl Layout {
    /// Reads words such as `m n moves`.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let mut layout = Self(Vec::new());
        for word in text.split(|letter: char| letter.is_whitespace() || COMMAS.contains(&letter)) {
            if !word.is_empty() {
                layout.push(word)?;
            }
        }
        for (slot, partner) in [(Slot::PileCount, Slot::Piles), (Slot::MoveCount, Slot::Moves), (Slot::Min, Slot::Max)]
        {
            if layout.has(slot) && !layout.has(partner) {
                let (word, meaning, partner) = (slot.word(), slot.meaning(), partner.word());
                return Err(Fault::invalid(format!("'{word}' is {meaning}, so the layout needs '{partner}' too")));
            }
        }
        if layout.has(Slot::N) == layout.has(Slot::Piles) {
            return Err(Fault::invalid("a layout needs either 'n' for one pile, or 'k' and 'piles' for several"));
        }
        Ok(layout)
    }

    fn push(&mut self, word: &str) -> Result<(), Fault> {
        let Some((word, slot, _)) = WORDS.into_iter().find(|(known, ..)| word.eq_ignore_ascii_case(known)) else {
            let known = WORDS.map(|(known, ..)| known).join(", ");
            return Err(Fault::invalid(format!("{} is not a word of a layout; use {known}", quote(word))));
        };
        if !matches!(slot, Slot::Move | Slot::Skipped) && self.has(slot) {
            return Err(Fault::invalid(format!("'{word}' comes twice; only 'move' and '_' may be repeated")));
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
        self.0.push(slot);
        Ok(())
    }

    pub fn slots(&self) -> &[Slot] {
        &self.0
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.0.contains(&slot)
    }

    /// Whether each game gives moves of its own.
    pub fn has_moves(&self) -> bool {
        [Slot::Moves, Slot::Move, Slot::Max].into_iter().any(|slot| self.has(slot))
    }

    /// The layout as a person writes it.
    pub fn words(&self) -> String {
        self.0.iter().map(|slot| slot.word()).collect::<Vec<_>>().join(" ")
    }
}
