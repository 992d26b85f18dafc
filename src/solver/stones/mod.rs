//! The take-stones game.
//!
//! One sequence serves all three rules. Call a pile cold if the mover loses it under `normal`. Then under any rule
//! the mover loses `n` exactly when `n >= s` and `n − s` is cold, where `s` is [`Subtraction::shift`].
//!
//! | file | job |
//! |---|---|
//! | `moves/` | numbers, ranges and families, and the smallest game with the same values |
//! | `pile.rs`, `piles.rs`, `tables.rs`, `period.rs`, `analysis.rs`, `position.rs` | the questions |
//! | `values.rs` | the value of a pile of any size, which all but the analysis read |
//! | `engine.rs` | chooses how a game is solved: by `formula.rs`, `all_but.rs`, `stretches/` or `sieve/` |
//! | `distance/` | the distance to the end, and its proof |

mod all_but;
mod analysis;
mod distance;
mod engine;
mod formula;
mod found_moves;
mod moves;
mod period;
mod pile;
mod piles;
mod plain;
mod position;
mod searched;
mod sieve;
mod stretches;
mod tables;
mod values;

use dashu_int::UBig;

pub use self::engine::EngineChoice;
pub use self::moves::{Family, LegalMoves, MoveItem, MoveSet, Moves};
pub use self::period::Period;
pub use self::piles::{PileMove, PilesSolution};
pub use self::plain::Stones;
use super::Rule;
use super::natural::saturate;

/// A game in which the players in turn take a number of stones that is one of the moves, and never more than the pile
/// holds.
///
/// ```
/// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Player, Rule, Solver, Subtraction};
///
/// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
/// assert_eq!(Solver::default().pile_winner(&game, &20.into(), &mut Budget::default())?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subtraction {
    moves: Moves,
    rule: Rule,
}

impl Subtraction {
    /// The game with these moves and this rule.
    pub fn new(moves: Moves, rule: Rule) -> Self {
        Self { moves, rule }
    }

    /// The numbers of stones that may be taken.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of smallest piles that the rule makes wins, before the cold sequence starts.
    fn shift(&self) -> u64 {
        match self.rule {
            Rule::Normal => 0,
            Rule::LastStoneLoses => 1,
            Rule::Misere => self.moves.smallest(),
        }
    }

    /// The pile that has, under `normal`, the outcome of `n` under this rule. `None` if the rule makes `n` a win.
    fn shifted(&self, n: &UBig) -> Option<UBig> {
        (saturate(n) >= self.shift()).then(|| n - self.shift())
    }
}
