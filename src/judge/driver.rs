//! The one driver of judges' files, for any [`Game`](crate::solver::Game).

use super::closing_line::{ClosingNumber, read_closing_line};
use super::layout::Layout;
use super::reader::{FileGame, GameReader, NumberLimits};
use super::title::ColumnNames;
use super::verdicts::{MoveNames, Verdicts};
use crate::solver::message::{Part, message};
use crate::solver::text::Fault;
use crate::solver::{Budget, Message, Player, Solver};

/// How a file differs from the usual judge's, as flags or a query say it. A fault in one names the field.
#[derive(Clone, Debug, Default)]
pub struct JudgeOptions {
    /// What a game's numbers are, such as `m n moves`.
    pub layout: Option<String>,
    /// Whether the file starts with the number of games.
    pub counted: bool,
    /// The line that ends the input, such as `0 0`.
    pub until: Option<String>,
    /// What to print when the first player wins and when the second does, such as `Alice,Bob`.
    pub words: Option<String>,
    /// The same as two texts, which may have names in braces, such as `Case {case}: Alice`.
    pub first: Option<String>,
    pub second: Option<String>,
    /// What separates the answers of a bracket.
    pub join: Option<String>,
}

/// What all files of one game have in common.
pub struct Conventions {
    pub usual_words: fn(Player) -> &'static str,
    pub move_names: MoveNames,
    pub limits: NumberLimits,
}

type AnswerGame = dyn Fn(&Verdicts, &FileGame, &Solver, &mut Budget, &mut Vec<u8>) -> Result<(), Fault> + Sync;

/// Reads files of one kind, and says who wins their games.
pub struct Judge {
    layout: Layout,
    limits: NumberLimits,
    columns: ColumnNames,
    is_counted: bool,
    /// Empty if only the end of the file ends the input.
    closing_line: Vec<ClosingNumber>,
    verdicts: Verdicts,
    answer: Box<AnswerGame>,
}

impl JudgeOptions {
    /// The layout that was given, or else the `usual` one.
    pub(super) fn layout_or(&self, usual: &str) -> Result<Layout, Fault> {
        Layout::read(self.layout.as_deref().unwrap_or(usual)).map_err(|fault| fault.in_field("layout"))
    }

    fn verdicts(&self, layout: &Layout, conventions: &Conventions) -> Result<Verdicts, Fault> {
        let refuse = |field, why: Message| Err(Fault::invalid(why).in_field(field));
        let verdicts = match (&self.words, &self.first, &self.second) {
            (None, None, None) => Verdicts::plain([Player::First, Player::Second].map(conventions.usual_words)),
            (Some(words), None, None) => Verdicts::read_words(words).map_err(|fault| fault.in_field("words"))?,
            (None, Some(first), Some(second)) => Verdicts::read_texts(first, second, conventions.move_names, layout)?,
            (Some(_), ..) => {
                let others = message!(Part::Field("first"), " or ", Part::Field("second"));
                return refuse("words", message!("cannot go with ", others, "; drop one or the other"));
            }
            (_, None, _) => return refuse("first", message!("missing; it goes together with ", Part::Field("second"))),
            (.., None) => return refuse("second", message!("missing; it goes together with ", Part::Field("first"))),
        };
        match &self.join {
            None => Ok(verdicts),
            Some(join) if layout.has_bracket() => verdicts.joined_by(join).map_err(|fault| fault.in_field("join")),
            Some(_) => refuse("join", "needs a layout with a bracket, such as 'm moves q [k piles]'".into()),
        }
    }
}

impl Judge {
    /// `answer` makes a game and its piles from the file's numbers, and passes them to [`Verdicts::write`].
    pub(super) fn new(
        layout: Layout,
        options: &JudgeOptions,
        conventions: Conventions,
        budget: &mut Budget,
        answer: impl Fn(&Verdicts, &FileGame, &Solver, &mut Budget, &mut Vec<u8>) -> Result<(), Fault> + Sync + 'static,
    ) -> Result<Self, Fault> {
        let closing_line = match &options.until {
            Some(text) => read_closing_line(text, budget).map_err(|fault| fault.in_field("until"))?,
            None => Vec::new(),
        };
        Ok(Self {
            closing_line,
            verdicts: options.verdicts(&layout, &conventions)?,
            layout,
            limits: conventions.limits,
            columns: ColumnNames::default(),
            is_counted: options.counted,
            answer: Box::new(answer),
        })
    }

    /// The same judge, for a game whose numbers have these names.
    pub(super) fn with_columns(self, columns: ColumnNames) -> Self {
        Self { columns, ..self }
    }

    /// A reader for one of this judge's files.
    pub fn reader(&self) -> GameReader<'_> {
        GameReader::new(&self.layout, self.limits, self.is_counted, &self.closing_line, &self.columns)
    }

    pub fn has_several_piles(&self) -> bool {
        self.layout.has_several_piles()
    }

    /// Whether games may be solved side by side: each needs a search of its own, and its line is short enough to keep.
    pub fn suits_threads(&self) -> bool {
        self.layout.has_moves() && !self.layout.has_bracket() && self.verdicts.are_short()
    }

    /// Appends to `out` what is printed for `game`.
    #[inline]
    pub fn answer(
        &self,
        game: &FileGame,
        solver: &Solver,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        // A game of one number weighs next to nothing, and weighing it would take a tenth of its time.
        let game_bytes = if self.layout.slots().len() == 1 { 0 } else { game.bytes() };
        let written = (self.answer)(&self.verdicts, game, solver, &mut budget.scope().with(game_bytes), out);
        written.map_err(|fault| fault.on_line(game.first_line))
    }
}
