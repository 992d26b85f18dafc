//! A judge: which game its files hold, how they set it out, and what to print for each winner.

use super::fault::{Fault, quote};
use super::games::{FileGame, GameReader};
use super::layout::{Layout, Slot};
use super::moves::join_moves;
use super::number::COMMAS;
use super::rule::USUAL_STONES_RULE;
use crate::solver::{Budget, Listing, MoveSet, Moves, Multiplication, Player, Rule, Solver, Subtraction};

/// The most bytes in the words for one winner. It keeps the output of a full batch within the size of an answer.
const LONGEST_VERDICT: usize = 200;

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
    /// What to print when the first player wins and when the second does, such as `Alice,Bob`.
    pub words: Option<String>,
}

/// Reads files of one kind, and says who wins their games.
#[derive(Clone, Debug)]
pub struct Judge {
    kind: GameKind,
    layout: Layout,
    is_counted: bool,
    /// The lines to print when the first player wins and when the second does.
    verdicts: [String; 2],
}

#[derive(Clone, Debug)]
enum GameKind {
    Multiplication(Multiplication),
    /// Stones, with the same moves in every game.
    SameMoves(Subtraction),
    /// Stones, where each game lists moves of its own, and may have `shared` ones too.
    OwnMoves {
        shared: Option<Moves>,
        rule: Rule,
    },
}

impl Judge {
    /// The judge of HDU 1517, but for what `options` change.
    pub fn multiplication(rule: Option<Rule>, moves: Option<MoveSet>, options: &JudgeOptions) -> Result<Self, Fault> {
        let usual = Multiplication::default();
        let game = Multiplication::new(moves.unwrap_or(usual.moves().clone()), rule.unwrap_or(usual.rule()))?;
        Self::new(GameKind::Multiplication(game), Layout::read("n")?, options, ollie_or_stan)
    }

    /// The judge of Timus 1087, but for what `options` change. Every game has the `shared` moves.
    pub fn stones(rule: Option<Rule>, shared: Option<Moves>, options: &JudgeOptions) -> Result<Self, Fault> {
        let layout = options.layout.as_deref().unwrap_or(if shared.is_some() { "n" } else { "n m moves" });
        let layout = Layout::read(layout).map_err(|fault| fault.in_field("layout"))?;
        if layout.has(Slot::Piles) && rule.is_none() {
            let advice = "missing; several piles have no usual rule, so give normal, misere or last_stone_loses";
            return Err(Fault::invalid(advice).in_field("rule"));
        }
        let rule = rule.unwrap_or(USUAL_STONES_RULE);
        let kind = match shared {
            _ if layout.has_moves() => GameKind::OwnMoves { shared, rule },
            Some(moves) => GameKind::SameMoves(Subtraction::new(moves, rule)),
            None => {
                let advice = "missing; give the moves of every game, or a layout with 'm moves', 'move' or 'max'";
                return Err(Fault::invalid(advice).in_field("moves"));
            }
        };
        Self::new(kind, layout, options, one_or_two)
    }

    fn new(
        kind: GameKind,
        layout: Layout,
        options: &JudgeOptions,
        usual_words: fn(Player) -> &'static str,
    ) -> Result<Self, Fault> {
        let words = match &options.words {
            Some(text) => read_words(text).map_err(|fault| fault.in_field("words"))?,
            None => [Player::First, Player::Second].map(usual_words),
        };
        Ok(Self { kind, layout, is_counted: options.counted, verdicts: words.map(|word| format!("{word}\n")) })
    }

    /// A reader for one of this judge's files.
    pub fn reader(&self) -> GameReader<'_> {
        let (least_n, least_move_count) = match self.kind {
            GameKind::Multiplication(_) => (2, 1),
            GameKind::OwnMoves { shared: Some(_), .. } => (0, 0),
            _ => (0, 1),
        };
        GameReader::new(&self.layout, self.is_counted, least_n, least_move_count)
    }

    /// Whether each game needs a search of its own. If not, one search serves the whole file.
    pub fn searches_each_game(&self) -> bool {
        matches!(self.kind, GameKind::OwnMoves { .. })
    }

    /// The line to print for `game`, with its line feed.
    #[inline(always)]
    pub fn verdict(&self, game: &FileGame, solver: &Solver, budget: &mut Budget) -> Result<&str, Fault> {
        let winner = self.winner(game, solver, budget).map_err(|fault| fault.on_line(game.first_line))?;
        Ok(&self.verdicts[usize::from(winner == Player::Second)])
    }

    #[inline(always)]
    fn winner(&self, game: &FileGame, solver: &Solver, budget: &mut Budget) -> Result<Player, Fault> {
        match &self.kind {
            GameKind::Multiplication(rules) => Ok(solver.multiplication_winner(rules, &game.piles[0], budget)?),
            GameKind::SameMoves(rules) => self.stones_winner(rules, game, solver, budget),
            GameKind::OwnMoves { shared, rule } => {
                let moves = join_moves(game.moves(), shared.as_ref(), budget)?;
                self.stones_winner(&Subtraction::new(moves, *rule), game, solver, budget)
            }
        }
    }

    fn stones_winner(
        &self,
        rules: &Subtraction,
        game: &FileGame,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Player, Fault> {
        if let [pile] = &game.piles[..] {
            return Ok(solver.pile_winner(rules, pile, budget)?);
        }
        let no_moves = Listing::default().with_most(0);
        Ok(budget
            .while_holding(game.bytes(), |budget| solver.solve_piles(rules, &game.piles, no_moves, budget))?
            .solution
            .winner)
    }
}

fn read_words(text: &str) -> Result<[&str; 2], Fault> {
    let words: Option<[&str; 2]> = text.split(COMMAS).map(str::trim).collect::<Vec<_>>().try_into().ok();
    let Some(words) = words.filter(|words| !words.contains(&"")) else {
        let advice = "is not two words; give the first player's, a comma, and the second's, such as Alice,Bob";
        return Err(Fault::invalid(format!("{} {advice}", quote(text))));
    };
    for word in words {
        if word.contains(char::is_control) {
            return Err(Fault::invalid(format!("{} has a control character; give one line of text", quote(word))));
        }
        if word.len() > LONGEST_VERDICT {
            return Err(Fault::limit(format!("{} is too long; the limit is {LONGEST_VERDICT} bytes", quote(word))));
        }
    }
    Ok(words)
}
