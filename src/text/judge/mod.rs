//! A judge: which game its files hold, how they set it out, and what to print for each winner.
//!
//! `tokens` cuts a file's bytes into words, `closing_line` watches for the end of the input, and `reader` fits the
//! words to a `layout`. A `referee` solves each game, and `verdicts` writes its line.

mod closing_line;
mod layout;
mod reader;
mod referee;
mod tokens;
mod verdicts;

use self::closing_line::{ClosingNumber, read_closing_line};
use self::layout::Layout;
pub use self::reader::{FileGame, GameReader};
use self::referee::Referee;
use self::verdicts::Verdicts;
use super::fault::Fault;
use super::moves::{join_moves, written_out};
use super::rule::USUAL_STONES_RULE;
use crate::solver::{Budget, MoveSet, Moves, Multiplication, Player, Rule, Solver, Splits, Splitting, Subtraction};

/// HDU 1517's line for a winner.
pub fn ollie_or_stan(winner: Player) -> &'static str {
    if winner == Player::First { "Stan wins." } else { "Ollie wins." }
}

/// Timus 1087's line for a winner.
pub fn one_or_two(winner: Player) -> &'static str {
    if winner == Player::First { "1" } else { "2" }
}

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

/// Reads files of one kind, and says who wins their games.
#[derive(Clone, Debug)]
pub struct Judge {
    conventions: Conventions,
    rules: FileRules,
    layout: Layout,
    is_counted: bool,
    /// Empty if only the end of the file ends the input.
    closing_line: Vec<ClosingNumber>,
    verdicts: Verdicts,
}

/// What all files of one game have in common.
#[derive(Clone, Debug)]
struct Conventions {
    usual_words: fn(Player) -> &'static str,
    least_n: u64,
    largest_move: u64,
    /// Whether a text may name more than `{case}`.
    has_all_names: bool,
}

const STONES: Conventions =
    Conventions { usual_words: one_or_two, least_n: 0, largest_move: Moves::LARGEST, has_all_names: true };
const MULTIPLICATION: Conventions = Conventions { usual_words: ollie_or_stan, least_n: 2, ..STONES };
const SPLITTING: Conventions =
    Conventions { largest_move: Splits::LARGEST_TAKE as u64, has_all_names: false, ..STONES };

#[derive(Clone, Debug)]
enum FileRules {
    /// Every game has the same moves.
    Same(Referee),
    /// Each game lists moves of its own, and may have `shared` ones too.
    OwnMoves { shared: Option<Moves>, rule: Rule, referee: NewReferee },
}

type NewReferee = fn(Moves, Rule, &mut Budget) -> Result<Referee, Fault>;

impl FileRules {
    /// The rules of a game whose moves may come from the file, from `shared`, or from both.
    fn new(layout: &Layout, shared: Option<Moves>, rule: Rule, referee: NewReferee) -> Result<Self, Fault> {
        if layout.has_moves() {
            return Ok(Self::OwnMoves { shared, rule, referee });
        }
        let advice = "missing; give the moves of every game, or a layout with 'm moves', 'move' or 'max'";
        let moves = shared.ok_or_else(|| Fault::invalid(advice).in_field("moves"))?;
        // These moves were paid for as they were read.
        referee(moves, rule, &mut Budget::default()).map(Self::Same)
    }
}

impl JudgeOptions {
    fn layout(&self, has_shared_moves: bool) -> Result<Layout, Fault> {
        let usual = if has_shared_moves { "n" } else { "n m moves" };
        Layout::read(self.layout.as_deref().unwrap_or(usual)).map_err(|fault| fault.in_field("layout"))
    }
}

impl Judge {
    /// The judge of HDU 1517, but for what `options` change.
    pub fn multiplication(rule: Option<Rule>, moves: Option<MoveSet>, options: &JudgeOptions) -> Result<Self, Fault> {
        let usual = Multiplication::default();
        let game = Multiplication::new(moves.unwrap_or(usual.moves().clone()), rule.unwrap_or(usual.rule()))?;
        Self::new(FileRules::Same(Referee::Multiplication(game)), Layout::read("n")?, options, MULTIPLICATION)
    }

    /// The judge of Timus 1087, but for what `options` change. Every game has the `shared` moves.
    pub fn stones(rule: Option<Rule>, shared: Option<Moves>, options: &JudgeOptions) -> Result<Self, Fault> {
        let layout = options.layout(shared.is_some())?;
        if layout.has_several_piles() && rule.is_none() {
            let advice = "missing; several piles have no usual rule, so give normal, misere or last_stone_loses";
            return Err(Fault::invalid(advice).in_field("rule"));
        }
        let referee = |moves, rule, _: &mut _| Ok(Referee::Stones(Subtraction::new(moves, rule)));
        let rules = FileRules::new(&layout, shared, rule.unwrap_or(USUAL_STONES_RULE), referee)?;
        Self::new(rules, layout, options, STONES)
    }

    /// A judge of the splitting `game`, or else of the one that takes the `shared` moves and those in the file.
    pub fn splitting(
        rule: Option<Rule>,
        game: Option<Splits>,
        shared: Option<MoveSet>,
        options: &JudgeOptions,
    ) -> Result<Self, Fault> {
        let (layout, rule) = (options.layout(game.is_some() || shared.is_some())?, rule.unwrap_or(Rule::Normal));
        let of_moves: NewReferee = |moves, rule, budget| {
            let splits = Splits::neighbours(&written_out("moves", &moves, budget)?)?;
            Ok(Referee::Splitting(Splitting::new(splits, rule)?))
        };
        let both = "cannot go with `moves`, or with moves in the layout; give one of them";
        let rules = match game {
            Some(_) if shared.is_some() || layout.has_moves() => return Err(Fault::invalid(both).in_field("game")),
            Some(splits) => FileRules::Same(Referee::Splitting(Splitting::new(splits, rule)?)),
            None => FileRules::new(&layout, shared.as_ref().map(Moves::from), rule, of_moves)
                .map_err(|fault| fault.with_note("or give a name or a code as `game`"))?,
        };
        Self::new(rules, layout, options, SPLITTING)
    }

    fn new(rules: FileRules, layout: Layout, options: &JudgeOptions, conventions: Conventions) -> Result<Self, Fault> {
        let closing_line = options.until.as_deref().map_or(Ok(Vec::new()), read_closing_line);
        let closing_line = closing_line.map_err(|fault| fault.in_field("until"))?;
        let verdicts = Verdicts::new(options, &layout, &conventions)?;
        Ok(Self { conventions, rules, layout, is_counted: options.counted, closing_line, verdicts })
    }

    /// A reader for one of this judge's files.
    pub fn reader(&self) -> GameReader<'_> {
        GameReader::new(self)
    }

    /// Whether games may be solved side by side: each needs a search of its own, and its line is short enough to keep.
    pub fn suits_threads(&self) -> bool {
        matches!(self.rules, FileRules::OwnMoves { .. }) && !self.layout.has_bracket() && self.verdicts.are_short()
    }

    /// Appends to `out` what is printed for `game`.
    #[inline(always)]
    pub fn answer(
        &self,
        game: &FileGame,
        solver: &Solver,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        let written = match &self.rules {
            FileRules::Same(referee) => self.verdicts.write(referee, game, solver, budget, out),
            FileRules::OwnMoves { shared, rule, referee } => join_moves(game.moves(), shared.as_ref(), budget)
                .and_then(|moves| self.verdicts.write(&referee(moves, *rule, budget)?, game, solver, budget, out)),
        };
        written.map_err(|fault| fault.on_line(game.first_line))
    }
}
