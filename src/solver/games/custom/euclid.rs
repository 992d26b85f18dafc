//! Euclid's game, which is not linear, but has a known rule (Cole and Davie).
//!
//! With a = q·b + r and a ≥ b > 0, the moves leave (r + j·b, b) for j from q − 1 down to 0. From (r + b, b) the only
//! move leaves (r, b), so exactly one of those two loses, and a player with q ≥ 2 wins. With q = 1 the move is forced.

use super::{Custom, CustomPile};
use crate::solver::search::hold_option;
use crate::solver::{Budget, Error, Game, Outcome, PileOption, Position, cost};

fn numbers_of(pile: &CustomPile) -> [u64; 2] {
    [pile.number(0), pile.number(1)]
}

/// The number of the move on `pile` that leaves the numbers `after`, and the pile of those, if there is such a move.
pub fn move_leaving(
    game: &Custom,
    pile: &CustomPile,
    after: &[u64],
    budget: &mut Budget,
) -> Result<Option<(usize, CustomPile)>, Error> {
    let before = numbers_of(pile);
    for side in 0..2 {
        let other = before[1 - side];
        // Only 0 is a multiple of 0, so a pile that is over has no move.
        if after[1 - side] == other && after[side] < before[side] && (before[side] - after[side]).is_multiple_of(other)
        {
            return Ok(Some((side + 1, game.pile(after, budget)?)));
        }
    }
    Ok(None)
}

pub fn outcome(game: &Custom, pile: &CustomPile, budget: &mut Budget) -> Result<Outcome, Error> {
    let [a, b] = numbers_of(pile);
    let mut larger = a.max(b);
    let mut smaller = a.min(b);
    let mut is_own_turn = true;
    while smaller > 0 && larger - smaller < smaller {
        budget.spend(cost::TEST)?;
        (larger, smaller) = (smaller, larger - smaller);
        is_own_turn = !is_own_turn;
    }
    let at_the_end = if smaller == 0 { game.outcome_when_stuck() } else { Outcome::Win };
    Ok(if is_own_turn { at_the_end } else { at_the_end.opposite() })
}

pub fn position(
    game: &Custom,
    pile: &CustomPile,
    most: usize,
    budget: &mut Budget,
) -> Result<Position<usize, CustomPile>, Error> {
    let numbers = numbers_of(pile);
    // How many multiples each of the two moves may take.
    let counts = if numbers.contains(&0) { [0, 0] } else { [numbers[0] / numbers[1], numbers[1] / numbers[0]] };
    let option = |side: usize, multiple: u64, budget: &mut Budget| {
        let mut left = numbers;
        left[side] -= multiple * numbers[1 - side];
        let leaf = game.pile(&left, budget)?;
        let outcome = outcome(game, &leaf, budget)?;
        let option = PileOption::new(0, side + 1, vec![leaf], outcome);
        hold_option(&option, budget)?;
        Ok::<_, Error>((outcome, option))
    };
    let mut options = Vec::new();
    for (side, count) in counts.into_iter().enumerate() {
        // Only the last two multiples can win.
        for multiple in count.saturating_sub(1).max(1)..=count {
            if let (Outcome::Loss, win) = option(side, multiple, budget)? {
                options.push(win);
            }
        }
    }
    let win_count = options.len() as u64;
    options.truncate(most);
    for (side, multiple) in (0..2).flat_map(|side| (1..=counts[side]).map(move |multiple| (side, multiple))) {
        if options.len() == most {
            break;
        }
        if let (Outcome::Win, loss) = option(side, multiple, budget)? {
            options.push(loss);
        }
    }
    let position = Position::new(outcome(game, pile, budget)?.winner(), None, (counts[0] + counts[1]).into(), options);
    Ok(Position { win_count: win_count.into(), ..position })
}
