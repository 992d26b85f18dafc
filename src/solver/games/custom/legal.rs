//! Finds the legal moves that leave some given piles, however many moves their pile has.

use std::collections::BTreeSet;

use super::options::leaves_of_proved_move;
use super::pile::MOST_LEAVES;
use super::proof::Proof;
use super::theory::Asked;
use super::{Custom, CustomPile, euclid};
use crate::solver::game::list_moves;
#[cfg(feature = "service")]
use crate::solver::json::{self, PileText};
use crate::solver::{Budget, Error, Solver, cost};

/// The most moves that are given. More than one fits only if some numbers were left out.
const MOST_MOVES: usize = 100;

/// The legal moves that leave some given piles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct FittingMoves {
    /// At most 100 of them, by move and then by what they leave. If there are none, no legal move leaves those piles.
    pub moves: Vec<FittingMove>,
    /// Whether none was left out.
    pub complete: bool,
}

/// A legal move of a game that you write.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct FittingMove {
    /// The number of the move in its list, from 1.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::text"), schema(value_type = String))]
    pub r#move: usize,
    /// What the pile becomes, with every number.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::texts"), schema(value_type = Vec<PileText>))]
    pub leaves: Vec<CustomPile>,
}

impl Solver {
    /// The legal moves on `pile` that leave these piles, in any order. Each of `leaves` is a pile's first numbers, and
    /// the names that it leaves out may have any value.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Custom, Solver};
    ///
    /// let budget = &mut Budget::default();
    /// let game: Custom = "fibonacci_nim".parse()?;
    /// let pile = game.pile(&[1_000_000_000_000], budget)?;
    /// let fitting = Solver::default().moves_leaving(&game, &pile, &[vec![700_000_000_000]], budget)?;
    /// assert_eq!(fitting.moves[0].leaves[0].to_string(), "(700000000000,600000000000)");
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if a pile has too few or too many numbers. [`Error::InvalidField`] if the moves on `pile` meet
    /// a fault. [`Error::Stopped`] if it has too many moves to list, and no proof is found.
    pub fn moves_leaving(
        &self,
        game: &Custom,
        pile: &CustomPile,
        leaves: &[Vec<u64>],
        budget: &mut Budget,
    ) -> Result<FittingMoves, Error> {
        game.check_count(pile.numbers().len(), game.names().len())?;
        for numbers in leaves {
            game.check_count(numbers.len(), game.required_names().len())?;
        }
        let budget = &mut budget.scope();
        let mut moves = if leaves.len() > MOST_LEAVES {
            Vec::new()
        } else if game.is_euclid {
            Vec::from_iter(euclid::move_leaving(game, pile, leaves, budget)?)
        } else {
            // A proof reads off only the moves that leave one pile or none.
            let kind = if leaves.len() <= 1 { game.pattern_kind_for(1) } else { None };
            let found = Asked { game, solver: self }.about_piles(
                std::slice::from_ref(pile),
                kind,
                budget,
                |budget| by_listing(game, pile, leaves, budget),
                |proof, budget| by_proof(game, proof, pile, leaves.first(), budget),
            )?;
            found.expect("the pile has a number for each name")
        };
        moves.sort_unstable();
        let complete = moves.len() <= MOST_MOVES;
        moves.truncate(MOST_MOVES);
        Ok(FittingMoves { moves, complete })
    }
}

fn by_listing(
    game: &Custom,
    pile: &CustomPile,
    wanted: &[Vec<u64>],
    budget: &mut Budget,
) -> Result<Vec<FittingMove>, Error> {
    let mut moves = Vec::new();
    let mut results = BTreeSet::new();
    let listed = list_moves(game, pile, budget, |&r#move, leaves, budget| {
        budget.spend(cost::DIVISION * leaves.len() as u64)?;
        if leaves.len() == wanted.len() && can_be_paired(wanted, leaves, 0) {
            budget.spend(cost::ALLOCATION)?;
            let mut sorted = leaves.to_vec();
            sorted.sort_unstable();
            if results.insert(sorted) {
                moves.push(FittingMove { r#move, leaves: leaves.to_vec() });
            }
        }
        Ok(moves.len() <= MOST_MOVES)
    });
    listed.map_err(|error| error.with_advice("was going through the pile's moves"))?;
    Ok(moves)
}

/// Whether each of `wanted` is the first numbers of a different one of `leaves`. Those with a bit in `taken` do not count.
fn can_be_paired(wanted: &[Vec<u64>], leaves: &[CustomPile], taken: u32) -> bool {
    let Some((first, rest)) = wanted.split_first() else { return true };
    leaves.iter().enumerate().any(|(index, leaf)| {
        taken & 1 << index == 0
            && leaf.numbers().zip(first).all(|(number, &wanted)| number == wanted)
            && can_be_paired(rest, leaves, taken | 1 << index)
    })
}

/// `None` if the proof is not about this pile.
fn by_proof(
    game: &Custom,
    proof: &Proof,
    pile: &CustomPile,
    wanted: Option<&Vec<u64>>,
    budget: &mut Budget,
) -> Result<Option<Vec<FittingMove>>, Error> {
    if proof.value(pile).is_none() {
        return Ok(None);
    }
    let mut moves = Vec::new();
    for proved in proof.moves_leaving(pile, wanted.map(Vec::as_slice), MOST_MOVES + 1, budget)? {
        moves.push(FittingMove { r#move: proved.move_number, leaves: leaves_of_proved_move(game, pile, &proved)? });
    }
    Ok(Some(moves))
}
