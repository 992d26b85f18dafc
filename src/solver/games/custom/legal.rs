//! Finds the legal moves that leave some given piles, however many moves their pile has.

use std::collections::BTreeMap;

use super::options::leaves_of_proved_move;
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
    /// All of them, or else some 100. If there are none, no legal move leaves those piles.
    pub moves: Vec<FittingMove>,
    /// Whether none was left out.
    pub complete: bool,
}

/// A legal move of a game that you write.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "service", derive(serde::Serialize, utoipa::ToSchema))]
#[non_exhaustive]
pub struct FittingMove {
    /// The number of the move in its list, from 1.
    #[cfg_attr(feature = "service", serde(serialize_with = "json::text"), schema(value_type = String))]
    pub r#move: usize,
    /// What the pile becomes, with every number, and with the least pile first.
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
        let written = &game.compiled.rules.moves.list;
        let found = if written.iter().all(|r#move| r#move.piles.len() != leaves.len()) {
            Found::default()
        } else if game.is_euclid {
            let mut found = Found::default();
            if let Some((r#move, leaf)) = euclid::move_leaving(game, pile, &leaves[0], budget)? {
                found.add(r#move, vec![leaf]);
            }
            found
        } else {
            let orders = orders_of(&Vec::from_iter(leaves.iter().map(Vec::as_slice)));
            let found = Asked { game, solver: self }.about_piles(
                std::slice::from_ref(pile),
                game.pattern_kind_for(1),
                budget,
                |budget| by_listing(game, pile, &orders, budget),
                |proof, budget| by_proof(game, proof, pile, &orders, budget),
            )?;
            found.expect("the pile has a number for each name")
        };
        let complete = !found.is_full();
        let moves = found.0.into_iter().take(MOST_MOVES).map(|(leaves, r#move)| FittingMove { r#move, leaves });
        Ok(FittingMoves { moves: moves.collect(), complete })
    }
}

/// For each result, with its piles in order, the first move that leaves it.
#[derive(Default)]
struct Found(BTreeMap<Vec<CustomPile>, usize>);

impl Found {
    fn add(&mut self, r#move: usize, mut leaves: Vec<CustomPile>) {
        leaves.sort_by(|a, b| a.numbers().cmp(b.numbers()));
        let first = self.0.entry(leaves).or_insert(r#move);
        *first = r#move.min(*first);
    }

    /// Whether it has more than can be given.
    fn is_full(&self) -> bool {
        self.0.len() > MOST_MOVES
    }
}

/// Every order of `piles`, of which there are at most four.
fn orders_of<'a>(piles: &[&'a [u64]]) -> Vec<Vec<&'a [u64]>> {
    let Some((&last, others)) = piles.split_last() else { return vec![Vec::new()] };
    let mut orders = Vec::new();
    for order in orders_of(others) {
        for place in 0..=order.len() {
            orders.push([&order[..place], &[last], &order[place..]].concat());
        }
    }
    orders
}

/// `orders` has every order of the piles that a move must leave.
fn by_listing(game: &Custom, pile: &CustomPile, orders: &[Vec<&[u64]>], budget: &mut Budget) -> Result<Found, Error> {
    let starts_with = |(leaf, first): (&CustomPile, &&[u64])| leaf.numbers().zip(*first).all(|(a, &b)| a == b);
    let mut found = Found::default();
    let listed = list_moves(game, pile, budget, |&r#move, leaves, budget| {
        budget.spend(cost::TEST * orders.len() as u64)?;
        if leaves.len() == orders[0].len() && orders.iter().any(|order| leaves.iter().zip(order).all(starts_with)) {
            budget.spend(cost::ALLOCATION)?;
            found.add(r#move, leaves.to_vec());
        }
        Ok(!found.is_full())
    });
    listed.map_err(|error| error.with_advice("was going through the pile's moves"))?;
    Ok(found)
}

/// `None` if the proof is not about this pile.
fn by_proof(
    game: &Custom,
    proof: &Proof,
    pile: &CustomPile,
    orders: &[Vec<&[u64]>],
    budget: &mut Budget,
) -> Result<Option<Found>, Error> {
    if proof.value(pile).is_none() {
        return Ok(None);
    }
    // A result may come up once in each order, so this many show whether there are too many to give.
    let most = MOST_MOVES * orders.len() + 1;
    let mut found = Found::default();
    for order in orders {
        for played in proof.moves_leaving(pile, order, most, budget)? {
            found.add(played.move_number, leaves_of_proved_move(game, pile, &played)?);
        }
    }
    Ok(Some(found))
}
