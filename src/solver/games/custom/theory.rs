//! Which method answers each question about a written game: the search, a proof, or Euclid's rule.

use std::ops::RangeInclusive;

use super::in_order::ColumnLister;
use super::proof::{LOSES, PatternKind, Proof, read_latest_proof};
use super::schedule::Schedule;
use super::{Custom, CustomPile, euclid, options};
use crate::solver::automata::{Layers, Order};
use crate::solver::search::ListColumns;
use crate::solver::theory::{Shortcut, Theory, Values};
use crate::solver::weight::weight_of;
use crate::solver::{
    Budget, Error, Listing, LosingPiles, Natural, Outcome, Player, Position, Reason, Rule, Solution, Solver, Starts,
    Strategy, cost, search,
};

/// How many piles of a position, beside the largest, are looked at to guess the work of its search.
const OTHER_SAMPLES: usize = 3;

impl Custom {
    /// What a proof must give, to say who wins so many piles. Under `misere`, piles side by side have no such values.
    pub(super) fn pattern_kind_for(&self, pile_count: usize) -> Option<PatternKind> {
        let has_several_piles =
            pile_count > 1 || self.compiled.rules.moves.list.iter().any(|r#move| r#move.piles.len() > 1);
        match (self.rule(), has_several_piles) {
            (Rule::Normal, true) => Some(PatternKind::NimValues),
            (Rule::Normal, false) => Some(PatternKind::Normal),
            (_, true) => None,
            (_, false) => Some(PatternKind::Misere),
        }
    }

    /// The pile, if this is Euclid's game on one.
    fn lone_pile_of_euclid<'a>(&self, piles: &'a [CustomPile]) -> Option<&'a CustomPile> {
        match piles {
            [pile] if self.is_euclid && pile.numbers().len() == 2 => Some(pile),
            _ => None,
        }
    }
}

/// A written game, and the solver that is asked about it.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub game: &'a Custom,
    pub solver: &'a Solver,
}

impl Asked<'_> {
    /// Answers a question about `piles` by `search`, or by what `read` makes of a proof of this `kind`. There is no
    /// answer if there are no piles, or one does not fit the game.
    pub fn about_piles<T>(
        self,
        piles: &[CustomPile],
        kind: Option<PatternKind>,
        budget: &mut Budget,
        search: impl FnMut(&mut Budget) -> Result<T, Error>,
        read: impl FnMut(&Proof, &mut Budget) -> Shortcut<T>,
    ) -> Shortcut<T> {
        let size = self.game.names().len();
        budget.spend(cost::TEST * (piles.len() * size) as u64)?;
        if piles.iter().any(|pile| pile.numbers().len() != size) {
            return Ok(None);
        }
        let Some(largest_pile) = piles.iter().max_by_key(|pile| pile.numbers().max()) else { return Ok(None) };
        let mut sides: Vec<RangeInclusive<u64>> = largest_pile.numbers().map(|number| number..=number).collect();
        for pile in piles {
            for (side, number) in sides.iter_mut().zip(pile.numbers()) {
                *side = number.min(*side.start())..=number.max(*side.end());
            }
        }
        let given = self.game.required_names().len();
        let others = piles.iter().filter(|&pile| pile != largest_pile).take(OTHER_SAMPLES);
        let samples = &Vec::from_iter([largest_pile].into_iter().chain(others).cloned());
        let schedule =
            Schedule { game: self.game, solver: self.solver, kind, sides: &sides, given, samples, count: piles.len() };
        schedule.answer(budget, search, read).map(Some)
    }

    /// The same for `starts`. Only a box of single piles is worth a proof.
    fn about_starts<T>(
        self,
        starts: &Starts<CustomPile>,
        kind: Option<PatternKind>,
        budget: &mut Budget,
        search: impl FnMut(&mut Budget) -> Result<T, Error>,
        read: impl FnMut(&Proof, &mut Budget) -> Shortcut<T>,
    ) -> Shortcut<T> {
        let Some(sides) = starts.as_box() else { return Ok(None) };
        let count = starts.count();
        let mut samples = vec![starts.last_pile(budget)?];
        // An earlier start whose first values fail is left for the answer to report.
        samples.extend(starts.pile(count.saturating_sub(2), budget).ok());
        let samples = &samples[..];
        if samples[0].numbers().len() != self.game.names().len() {
            return Ok(None);
        }
        let schedule =
            Schedule { game: self.game, solver: self.solver, kind, sides, given: sides.len(), samples, count };
        schedule.answer(budget, search, read).map(Some)
    }

    fn losing_in_box(
        self,
        proof: &Proof,
        sides: &[RangeInclusive<u64>],
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<LosingPiles<CustomPile>> {
        let sides: Vec<_> = sides.iter().map(|side| u128::from(*side.start())..=u128::from(*side.end())).collect();
        let values = match proof.start_values(budget) {
            Err(Reason::Size) => return Ok(None),
            values => values?,
        };
        self.game.check_first_values(&values, &sides, budget)?;
        let losing = Layers::new(&values, &sides, budget)?.only(|label| label == LOSES, budget)?;
        let mut piles = Vec::new();
        let first = losing.list(Order::Rising, most, budget).map_err(|reason| match reason {
            Reason::Memory => Reason::Size.after("the memory limit has no room for so many piles".into()),
            other => other.after("was listing the losing piles".into()),
        })?;
        for numbers in first {
            let pile = self.game.start_of(&numbers, budget)?;
            budget.hold(2 * weight_of(&pile)).map_err(|reason| reason.while_listing(piles.len(), "piles"))?;
            piles.push(pile);
        }
        Ok(Some(LosingPiles { count: Natural(losing.count(budget)?), piles }))
    }
}

/// A cell for each start, or `None` as soon as one has none.
fn column<Cell>(
    starts: &Starts<CustomPile>,
    budget: &mut Budget,
    cell_of: impl Fn(&CustomPile, &mut Budget) -> Shortcut<Cell>,
) -> Shortcut<Vec<Cell>> {
    let mut cells = search::column(starts, budget)?;
    for index in 0..starts.count() {
        budget.spend(cost::ALLOCATION)?;
        let Some(cell) = cell_of(&starts.pile(index, budget)?, budget)? else { return Ok(None) };
        cells.push(cell);
    }
    Ok(Some(cells))
}

fn winner_by(value: u32) -> Player {
    Outcome::loss_if(value == 0).winner()
}

impl Theory<Self> for Custom {
    #[inline]
    fn winner(&self, solver: &Solver, piles: &[CustomPile], budget: &mut Budget) -> Shortcut<Player> {
        if let Some(pile) = self.lone_pile_of_euclid(piles) {
            return Ok(Some(euclid::outcome(self, pile, budget)?.winner()));
        }
        if let [pile] = piles
            && pile.numbers().len() == self.names().len()
            && let Some(winner) = read_latest_proof(self, solver, |proof| proof.value(pile).map(winner_by))
                .or_else(|| search::known_winner(self, solver, pile))
        {
            budget.spend(cost::LOOKUP)?;
            return Ok(Some(winner));
        }
        Asked { game: self, solver }.about_piles(
            piles,
            self.pattern_kind_for(piles.len()),
            budget,
            |budget| search::winner(self, solver, piles, budget),
            |proof, budget| Ok(proof.value_of_all(piles, budget)?.map(winner_by)),
        )
    }

    fn solution(
        &self,
        solver: &Solver,
        piles: &[CustomPile],
        listing: Listing,
        budget: &mut Budget,
    ) -> Shortcut<Solution<usize>> {
        let position = Theory::position(self, solver, piles, listing.most.max(1), budget)?;
        Ok(position.map(|position| Solution::from_options(position, listing)))
    }

    fn position(
        &self,
        solver: &Solver,
        piles: &[CustomPile],
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<Position<usize, CustomPile>> {
        if let Some(pile) = self.lone_pile_of_euclid(piles) {
            return euclid::position(self, pile, most, budget).map(Some);
        }
        Asked { game: self, solver }.about_piles(
            piles,
            self.pattern_kind_for(piles.len()),
            budget,
            |budget| search::position(self, solver, piles, most, budget),
            |proof, budget| options::position(self, proof, piles, most, budget),
        )
    }

    fn column_lister(&self, budget: &mut Budget) -> Shortcut<Box<dyn ListColumns + '_>> {
        let Some(lister) = ColumnLister::new(self, budget)? else { return Ok(None) };
        Ok(Some(Box::new(lister)))
    }

    fn values<'a>(&'a self, solver: &'a Solver) -> impl Values<CustomPile> {
        Asked { game: self, solver }
    }

    fn strategy(&self, _: &Solver, _: usize, _: bool, _: &mut Budget) -> Result<Strategy, Error> {
        Err(Error::unsupported("a written game's rule need not be a period, so ask `Solver::custom_strategy` for it"))
    }
}

impl Values<CustomPile> for Asked<'_> {
    fn nim_values(&self, piles: &[CustomPile], budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        self.about_piles(
            piles,
            Some(PatternKind::NimValues),
            budget,
            |budget| search::nim_values(self.game, self.solver, piles, budget),
            |proof, budget| {
                budget.spend(cost::ALLOCATION * piles.len() as u64)?;
                budget.hold(piles.len() * size_of::<Natural>())?;
                Ok(piles.iter().map(|pile| Some(u64::from(proof.value(pile)?).into())).collect())
            },
        )
    }

    fn outcome_column(&self, starts: &Starts<CustomPile>, budget: &mut Budget) -> Shortcut<Vec<Outcome>> {
        if self.game.is_euclid && starts.as_box().is_some_and(|sides| sides.len() == 2) {
            return column(starts, budget, |pile, budget| euclid::outcome(self.game, pile, budget).map(Some));
        }
        self.about_starts(
            starts,
            self.game.pattern_kind_for(1),
            budget,
            |budget| search::outcome_column(self.game, self.solver, starts, budget),
            |proof, budget| {
                column(starts, budget, |pile, _| Ok(proof.value(pile).map(|value| Outcome::loss_if(value == 0))))
            },
        )
    }

    fn nim_column(&self, starts: &Starts<CustomPile>, budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        self.about_starts(
            starts,
            Some(PatternKind::NimValues),
            budget,
            |budget| search::nim_column(self.game, self.solver, starts, budget),
            |proof, budget| {
                column(starts, budget, |pile, _| Ok(proof.value(pile).map(|value| u64::from(value).into())))
            },
        )
    }

    fn losing_piles(
        &self,
        starts: &Starts<CustomPile>,
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<LosingPiles<CustomPile>> {
        let Some(sides) = starts.as_box() else { return Ok(None) };
        self.about_starts(
            starts,
            self.game.pattern_kind_for(1),
            budget,
            |budget| search::losing_piles(self.game, self.solver, starts, most, budget),
            |proof, budget| self.losing_in_box(proof, sides, most, budget),
        )
    }
}
