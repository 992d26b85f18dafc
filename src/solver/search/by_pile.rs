//! The value of every pile that some piles can lead to, one pile at a time.
//!
//! Nim-values serve for any number of piles. Scores serve for one pile, as long as no move leaves several.

use super::fill::Fill;
use super::pile_map::PileMap;
use super::score::Score;
use super::valuation::{NimValues, Scores, Valuation};
use super::walk::{FIRST_ROOM, Graph, Waiting, Walk, is_solved};
use crate::solver::cache::{Cache, Search, Stored};
use crate::solver::game::{Game, NumberColumn, TakeMoves, give_moves, list_moves};
use crate::solver::lanes::lanes_in;
use crate::solver::starts::Starts;
use crate::solver::theory::Theory;
use crate::solver::{Budget, Error, Outcome, Reason, cost};

/// Until the walk has met this many piles, it may be nearly done, and so the array is not filled in order.
const FEWEST_PILES_TO_FILL: usize = 256;

pub type NimSearch<G> = PileSearch<G, NimValues>;
pub type ScoreSearch<G> = PileSearch<G, Scores>;

#[derive(Clone)]
pub struct PileSearch<G: Game, V> {
    game: G,
    values: PileMap<G>,
    fill: Fill,
    valuation: V,
    /// Whether it once had to give up, at a move that leaves several piles whose values do not add up.
    pub has_given_up: bool,
}

impl<G: Game, V: Valuation> PileSearch<G, V> {
    #[inline]
    pub fn value(&self, pile: &G::Pile) -> Option<u32> {
        let value = self.values.get(pile);
        is_solved(value).then_some(value)
    }

    /// The value of a pile that the starts lead to. The search has solved it, unless the game is over there.
    #[inline]
    pub fn reached_value(&self, pile: &G::Pile) -> u32 {
        self.value(pile).unwrap_or_else(|| {
            debug_assert!(self.has_no_move(pile), "{pile:?} was not solved");
            self.valuation.of_no_piles()
        })
    }

    fn has_no_move(&self, pile: &G::Pile) -> bool {
        let mut has_move = false;
        let listed = list_moves(&self.game, pile, &mut Budget::default(), |_, _, _| {
            has_move = true;
            Ok(false)
        });
        listed.is_ok() && !has_move
    }

    /// The value of `pile`, if the cache was last asked for this search of `game`, and that has it.
    #[inline]
    pub fn latest_value(game: &G, cache: &Cache, pile: &G::Pile) -> Option<u32> {
        cache.read_latest(|search: &Self| if search.game == *game { search.value(pile) } else { None })
    }

    /// The value of `pile`, if filling the array in order reaches it.
    #[inline]
    fn value_by_filling(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<Option<u32>, Error> {
        let Self { game, values, fill, valuation, .. } = self;
        let Some(number) = game.pile_number(pile) else { return Ok(None) };
        if values.count() >= FEWEST_PILES_TO_FILL && fill.may_reach(number, values.by_number().len()) {
            let mut lister = game.theory().column_lister(budget)?;
            fill.reach(number, values.by_number_mut(), valuation, lister.as_deref_mut(), budget)?;
            values.filled = fill.below;
        }
        Ok(values.by_number().get(number).copied().filter(|&value| is_solved(value)))
    }
}

/// The values of the moves in these `lanes` whose piles, `leaves`, are all solved and in the array `by_number`. The other
/// lanes are put in `left`.
#[inline(always)]
fn solved_values<'a, const LEAVES: usize>(
    by_number: &'a [u32],
    leaves: &'a [NumberColumn; LEAVES],
    lanes: impl Iterator<Item = usize>,
    left: &'a mut u64,
) -> impl Iterator<Item = u32> {
    lanes.filter_map(move |lane| {
        let mut sum = 0;
        for numbers in leaves {
            match by_number.get(numbers[lane] as usize) {
                Some(&value) if is_solved(value) => sum ^= value,
                _ => {
                    std::hint::cold_path();
                    *left |= 1 << lane;
                    return None;
                }
            }
        }
        Some(sum)
    })
}

/// Notes the values of the `wanted` moves that are solved, and gives the other moves.
#[inline(always)]
fn note_by_number<const LEAVES: usize>(
    valuation: &mut impl Valuation,
    by_number: &[u32],
    leaves: &[NumberColumn; LEAVES],
    wanted: u64,
) -> u64 {
    let mut left = 0;
    // A loop with no condition wants its first lanes, and counting through those is quicker than finding each.
    let first_few = wanted.trailing_ones();
    let others = wanted & u64::MAX.unbounded_shl(first_few);
    valuation.note_options(solved_values(by_number, leaves, 0..first_few as usize, &mut left));
    valuation.note_options(solved_values(by_number, leaves, lanes_in(others), &mut left));
    left
}

/// One listing of a pile's options. It notes the values that are known, and makes the other piles wait.
struct OptionListing<'a, G: Game, V> {
    values: &'a PileMap<G>,
    valuation: &'a mut V,
    waiting: &'a mut Waiting<G::Pile>,
    /// Whether each option has either been noted, or is one pile that waits. If so, a summary can stand for the listing.
    is_whole: bool,
    has_given_up: bool,
}

impl<G: Game, V: Valuation> TakeMoves<G> for OptionListing<'_, G, V> {
    #[inline]
    fn take(&mut self, _: G::Move, leaves: &[G::Pile], budget: &mut Budget) -> Result<bool, Reason> {
        if leaves.len() > 1 && !V::ADDS_UP {
            self.has_given_up = true;
            return Ok(false);
        }
        let mut sum = if leaves.is_empty() { self.valuation.of_no_piles() } else { 0 };
        let mut are_solved = true;
        for leaf in leaves {
            let value = self.values.get(leaf);
            if is_solved(value) {
                sum ^= value;
            } else {
                are_solved = false;
                self.waiting.add(leaf.clone(), budget)?;
            }
        }
        if are_solved {
            self.valuation.note_options(std::iter::once(sum));
        } else {
            self.is_whole &= leaves.len() == 1 && self.waiting.has_room();
        }
        Ok(self.waiting.has_room())
    }

    fn take_by_number(&mut self, leaves: &[NumberColumn], wanted: u64) -> u64 {
        let by_number = self.values.by_number();
        if let Ok(one) = leaves.try_into() {
            note_by_number::<1>(self.valuation, by_number, one, wanted)
        } else if let Ok(two) = leaves.try_into()
            && V::ADDS_UP
        {
            note_by_number::<2>(self.valuation, by_number, two, wanted)
        } else {
            wanted
        }
    }
}

impl<G: Game, V: Valuation> Graph for PileSearch<G, V> {
    type Node = G::Pile;
    /// With a summary, the options need not be listed again.
    type Passed = Option<V::Summary>;

    #[inline]
    fn meet(&mut self, pile: &G::Pile, budget: &mut Budget) -> Result<&mut u32, Reason> {
        self.values.meet(pile, budget)
    }

    #[inline]
    fn value_mut(&mut self, pile: &G::Pile) -> &mut u32 {
        self.values.get_mut(pile)
    }

    #[inline]
    fn evaluate(
        &mut self,
        pile: &G::Pile,
        summary: &mut Self::Passed,
        waiting: &mut Waiting<G::Pile>,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Error> {
        if let Some(value) = summary.and_then(V::value_by_summary) {
            return Ok(Some(value));
        }
        if let Some(value) = self.value_by_filling(pile, budget)? {
            return Ok(Some(value));
        }
        let Self { game, values, valuation, .. } = self;
        valuation.forget_options();
        let already_waiting = waiting.nodes.len();
        let mut listing = OptionListing { values, valuation, waiting, is_whole: true, has_given_up: false };
        give_moves(game, pile, &mut listing, budget)?;
        let OptionListing { is_whole, has_given_up, .. } = listing;
        if has_given_up {
            self.has_given_up = true;
            // This only ends the walk. `advance` sees the flag, and drops the error.
            return Err(Reason::Cancelled.into());
        }
        if waiting.nodes.len() == already_waiting {
            return Ok(Some(valuation.value(budget)?));
        }
        *summary = is_whole.then(|| valuation.summary());
        Ok(None)
    }

    #[inline]
    fn note_solved(summary: &mut Self::Passed, value: u32) {
        if let Some(summary) = summary {
            V::add_to_summary(summary, value);
        }
    }

    fn show(&self, pile: &G::Pile) -> String {
        format!("{pile:?}")
    }

    fn has_grown(&self, earlier: &G::Pile, later: &G::Pile) -> bool {
        self.game.has_grown(earlier, later)
    }
}

impl<G: Game> ScoreSearch<G> {
    /// The score of one pile that the starts lead to, or of none.
    #[inline]
    pub fn score(&self, pile: Option<&G::Pile>) -> Score {
        Score::from_packed(match pile {
            Some(pile) => self.reached_value(pile),
            None => self.valuation.of_no_piles(),
        })
    }

    /// The score of the worst option of a solved pile.
    pub fn worst_option(&self, pile: &G::Pile, budget: &mut Budget) -> Result<Score, Error> {
        // A pile with no option gets the best score that there is.
        let mut worst = WorstOption { search: self, score: Score::new(Outcome::Loss, 0) };
        give_moves(&self.game, pile, &mut worst, budget)?;
        Ok(worst.score)
    }
}

struct WorstOption<'a, G: Game> {
    search: &'a ScoreSearch<G>,
    score: Score,
}

impl<G: Game> TakeMoves<G> for WorstOption<'_, G> {
    fn take(&mut self, _: G::Move, leaves: &[G::Pile], _: &mut Budget) -> Result<bool, Reason> {
        self.score = self.score.max(self.search.score(leaves.first()));
        Ok(true)
    }

    fn take_by_number(&mut self, leaves: &[NumberColumn], wanted: u64) -> u64 {
        let Ok(one) = leaves.try_into() else { return wanted };
        let mut left = 0;
        let values = solved_values::<1>(self.search.values.by_number(), one, lanes_in(wanted), &mut left);
        self.score = Score::from_packed(values.fold(self.score.packed(), u32::max));
        left
    }
}

impl<G: Game, V: Valuation> Search for PileSearch<G, V> {
    type Game = G;
    type Goal = Starts<G::Pile>;

    const MAY_LACK_NEAR_GOALS: bool = true;

    fn start(game: &G, _: &Self::Goal, _: &mut Budget) -> Result<Self, Reason> {
        let valuation = V::new(game.outcome_when_stuck());
        Ok(Self {
            game: game.clone(),
            values: PileMap::new(game),
            fill: Fill::default(),
            valuation,
            has_given_up: false,
        })
    }

    /// This says no to more than one position, since looking up many must be paid for. `is_found_to_cover` does that.
    fn covers(&self, starts: &Self::Goal) -> bool {
        starts.as_position().is_some_and(|piles| piles.iter().all(|pile| self.value(pile).is_some()))
    }

    fn is_found_to_cover(&self, starts: &Self::Goal, budget: &mut Budget) -> Result<bool, Error> {
        starts.all(budget, |piles, budget| {
            budget.spend(cost::DIVISION * piles.len() as u64)?;
            Ok(piles.iter().all(|pile| self.value(pile).is_some()))
        })
    }

    /// Giving up is not an error: the caller sees [`has_given_up`](Self::has_given_up), and turns to the tree.
    fn advance(&mut self, starts: &Self::Goal, budget: &mut Budget) -> Result<(), Error> {
        let mut walk = Walk::new();
        let budget = &mut budget.scope().with(self.bytes());
        let had_given_up = std::mem::take(&mut self.has_given_up);
        let solved = starts.each(budget, |piles, budget| {
            for pile in piles {
                budget.spend(cost::DIVISION)?;
                if self.value(pile).is_none() {
                    walk.solve(self, pile.clone(), FIRST_ROOM, budget)?;
                }
            }
            Ok(())
        });
        if self.has_given_up {
            return Ok(());
        }
        self.has_given_up = had_given_up;
        solved
            .map_err(|error| walk.explain(error, format!("reached {} piles, and there are more", self.values.count())))
    }
}

impl<G: Game, V: Valuation> Stored for PileSearch<G, V> {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.values.bytes() + self.valuation.bytes()
    }
}
