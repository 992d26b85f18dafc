//! The options of a position, from a proof.
//!
//! A pile's moves are listed one by one where that can be done, so that they come in the same order as from the search.
//! Where there are too many, they are counted and read off the automata.

use dashu_int::UBig;

use super::proof::{Proof, ProvedMove};
use super::{Custom, CustomPile};
use crate::solver::search::{Score, hold_option, rank};
use crate::solver::{Budget, Error, Natural, Outcome, PileOption, Player, Position, Reason};

/// The work that listing may take before the moves have been counted, and after.
const FIRST_LISTING_WORK: u64 = 100_000;
const SECOND_LISTING_WORK: u64 = 1 << 28;
/// A pile with more results than this is not listed, unless some are several piles, which only a list can count.
const MOST_LISTED_RESULTS: u32 = 100_000;
const MOST_LISTED_SPLITS: u32 = 10_000_000;

type CustomPosition = Position<usize, CustomPile>;

/// `None` if the proof is not about all of these piles.
pub fn position(
    game: &Custom,
    proof: &Proof,
    piles: &[CustomPile],
    most: usize,
    budget: &mut Budget,
) -> Result<Option<CustomPosition>, Error> {
    let Some(total) = proof.value_of_all(piles, budget)? else { return Ok(None) };
    let mut option_count = UBig::ZERO;
    let mut win_count = UBig::ZERO;
    let mut wins = Vec::new();
    let mut losses = Vec::new();
    for (pile_index, pile) in piles.iter().enumerate() {
        let winning_value = total ^ proof.value(pile).expect("every pile has a value");
        let part = options_of_pile(game, proof, pile, winning_value, most, &mut budget.scope())?;
        option_count += part.option_count.0;
        win_count += part.win_count.0;
        for option in part.options {
            let list = if option.winner == Player::First { &mut wins } else { &mut losses };
            if list.len() < most {
                hold_option(&option, budget)?;
                list.push(PileOption { pile_index, ..option });
            }
        }
    }
    wins.append(&mut losses);
    wins.truncate(most);
    let position = Position::new(Outcome::loss_if(total == 0).winner(), None, Natural(option_count), wins);
    Ok(Some(Position { win_count: Natural(win_count), ..position }))
}

/// The options of one pile, where a move wins if it leaves the `winning_value`. The position's winner means nothing.
fn options_of_pile(
    game: &Custom,
    proof: &Proof,
    pile: &CustomPile,
    winning_value: u32,
    most: usize,
    budget: &mut Budget,
) -> Result<CustomPosition, Error> {
    let list = |budget: &mut Budget| {
        rank(game, std::slice::from_ref(pile), Player::First, None, most, budget, |_, leaves, budget| {
            let value = proof.value_of_all(leaves, budget)?.expect("a proof is about all that its piles lead to");
            Ok(Score::new(Outcome::loss_if(value == winning_value), 0))
        })
    };
    // It is proved that there is no fault, so one that listing meets is an overflow. The automata have none.
    let try_listing = |work, budget: &mut Budget| match budget.try_within(work, list) {
        Err(Error::InvalidField { .. }) => Ok(None),
        listed => listed,
    };
    if let Some(listed) = try_listing(FIRST_LISTING_WORK, budget)? {
        return Ok(listed);
    }
    let [count, split_count] = proof.count_results(pile, budget)?;
    if !split_count.is_zero() {
        if count + split_count > MOST_LISTED_SPLITS.into() {
            let why =
                "knew who wins, but too many moves leave several piles to count them; a table still gives the winner";
            return Err(Reason::Memory.at_fixed_limit(why));
        }
        return list(budget);
    }
    if count <= MOST_LISTED_RESULTS.into()
        && let Some(listed) = try_listing(SECOND_LISTING_WORK, budget)?
    {
        return Ok(listed);
    }
    if most == 0 {
        return Ok(Position::new(Player::First, None, Natural(count), Vec::new()));
    }
    let (win_count, best) = proof.best_options(pile, winning_value, most, budget)?;
    let mut options = Vec::new();
    for option in best {
        let leaves = leaves_of_proved_move(game, pile, &option.played)?;
        options.push(PileOption::new(0, option.played.move_number, leaves, Outcome::loss_if(option.is_winning)));
    }
    Ok(Position { win_count: Natural(win_count), ..Position::new(Player::First, None, Natural(count), options) })
}

/// What a move on `pile` leaves. It is a fault if that has a number too large to show.
pub fn leaves_of_proved_move(game: &Custom, pile: &CustomPile, played: &ProvedMove) -> Result<Vec<CustomPile>, Error> {
    let leaves =
        played.numbers.chunks(game.names().len()).map(|numbers| CustomPile::from_wide(numbers.iter().copied()));
    leaves.collect::<Option<_>>().ok_or_else(|| {
        let moves = &game.compiled.rules.moves;
        let why = format!("on the pile {pile}, this move leaves a number that outgrows 2^63 - 1");
        moves.source.fault(moves.list[played.move_number - 1].place, why)
    })
}
