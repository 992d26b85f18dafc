//! The smallest game that has the same values as the one asked about.

use dashu_int::UBig;

use super::{Family, MoveRun, Moves};
use crate::solver::natural::saturate;
use crate::solver::{Budget, Reason, cost};

/// A family with no more members than this up to a pile is written out, and then treated as any short list.
const FEW_MEMBERS: u64 = 100;

/// A game cut down to what matters for the piles up to some size. A pile is the position floor(pile / `divisor`) in it.
pub struct Reduced {
    /// The moves that fit the largest pile, each divided by `divisor`. If none fits, the smallest is kept.
    pub fitting: Moves,
    /// The greatest common divisor of the moves that fit.
    pub divisor: u64,
    /// All of the game's moves, each divided by `divisor`. It is set only if searching them costs no more than `fitting`.
    whole: Option<Moves>,
}

impl Reduced {
    /// The moves to search with, and to cache the search by.
    ///
    /// Where the piles end soon after the largest move that fits, no period can shorten the search. It is then a
    /// search of the whole game, which takes in more moves as it climbs, so that a higher question can resume it.
    pub fn to_search(&self) -> &Moves {
        self.whole.as_ref().unwrap_or(&self.fitting)
    }
}

/// A game of a few moves that has the same nim-values as a family.
#[derive(Clone)]
pub struct SmallerGame {
    pub moves: Moves,
    /// The period of those values, from pile 0.
    pub period: u64,
    /// The moves of the game that was asked about.
    real: Moves,
    /// If those include the primes: the ones whose remainder can share a factor with the period.
    real_without_primes: Option<Moves>,
}

impl SmallerGame {
    /// Some of the real moves, among them all that leave `remainder` when divided by the period. Also whether they
    /// still include all the primes.
    pub fn candidates(&self, remainder: u64) -> (&Moves, bool) {
        match &self.real_without_primes {
            Some(few) if num_integer::gcd(remainder, self.period) > 1 => (few, false),
            few => (&self.real, few.is_some()),
        }
    }
}

impl Moves {
    /// The game for piles up to `reach`, or for all piles.
    pub(crate) fn reduce(&self, reach: Option<&UBig>, budget: &mut Budget) -> Result<Reduced, Reason> {
        budget.spend(cost::TEST * (self.runs.len() + self.families.len()) as u64)?;
        let reach = reach.map_or(u64::MAX, saturate).max(self.smallest());
        let Some(fitting) = self.cut_to(reach, budget)? else {
            let divisor = self.divisor();
            return Ok(Reduced { fitting: self.divided_by(divisor), divisor, whole: None });
        };
        let divisor = fitting.divisor();
        let largest = fitting.runs.last().map_or(0, |run| run.last);
        // How far past the largest fitting move the pile may lie for the whole game to be searched. A tape keeps about
        // this much beyond its window anyway. A family's next member is often further off, so it is allowed more.
        let slack = if self.families.is_empty() { largest.min(1 << 23).max(largest / 16) } else { largest };
        let is_near = reach.saturating_sub(largest) <= slack.max(1 << 16);
        let whole = (is_near && self.divisor() == divisor).then(|| self.divided_by(divisor));
        Ok(Reduced { fitting: fitting.divided_by(divisor), divisor, whole })
    }

    /// The moves up to `reach`, with no family left in them. `None` if all fit, or if a family has too many that do.
    fn cut_to(&self, reach: u64, budget: &mut Budget) -> Result<Option<Self>, Reason> {
        if self.largest().is_some_and(|largest| largest <= reach) {
            return Ok(None);
        }
        // Above the start of a run that goes on to `reach`, a family adds nothing.
        let top = self.runs.iter().find(|run| run.first <= reach && reach <= run.last);
        let below = top.map_or(reach, |run| run.first - 1);
        if below > Self::LARGEST || self.families.iter().any(|family| family.count_bound(below) > FEW_MEMBERS) {
            return Ok(None);
        }
        let mut runs = self.runs_up_to(below, budget)?;
        if let Some(top) = top {
            let last = if reach > Self::LARGEST { u64::MAX } else { reach };
            runs.push(MoveRun { first: top.first, last });
        }
        Ok(Some(Self::joining(runs, Vec::new())))
    }

    fn divisor(&self) -> u64 {
        // Each family has 1, or both 2 and 3.
        if !self.families.is_empty() {
            return 1;
        }
        let mut divisor = 0;
        for run in self.runs.iter() {
            if divisor == 1 || run.first < run.last {
                return 1;
            }
            divisor = num_integer::gcd(divisor, run.first);
        }
        divisor
    }

    fn divided_by(&self, divisor: u64) -> Self {
        if divisor == 1 {
            return self.clone();
        }
        let runs = self.runs.iter().map(|run| MoveRun { first: run.first / divisor, last: run.last / divisor });
        Self::joining(runs.collect(), Vec::new())
    }

    /// The smaller game that these moves are known to equal, if there is one.
    ///
    /// Where values repeat from pile 0, a further move changes none of them if it differs from one of the game's own
    /// by a multiple of the period. Modulo K + 1, each power of K is 1 or K. No prime is a multiple of 4, and no prime
    /// power is a multiple of 6.
    pub(crate) fn smaller_game(&self) -> Option<SmallerGame> {
        let single = |k| MoveRun { first: k, last: k };
        let (runs, period) = match (&*self.families, self.smallest()) {
            (&[Family::PowersOf(base)], _) => (vec![single(1), single(base)], base + 1),
            ([Family::Primes], 1) => (vec![MoveRun { first: 1, last: 3 }], 4),
            ([Family::PrimePowers], 1) => (vec![MoveRun { first: 1, last: 5 }], 6),
            _ => return None,
        };
        let changes_nothing = |k: u64| runs.iter().any(|run| (run.first..=run.last).contains(&(k % period)));
        let is_equal = self.runs.iter().all(|run| (run.first..=run.last).all(changes_nothing));
        // A remainder that shares a factor with 4 or 6 is left only by a power of 2 or of 3.
        let without_primes = || match *self.families {
            [Family::PowersOf(_)] => None,
            [Family::Primes] => Some(Self::joining([&*self.runs, &[single(2)]].concat(), Vec::new())),
            _ => Some(Self { runs: self.runs.clone(), families: [Family::PowersOf(2), Family::PowersOf(3)].into() }),
        };
        is_equal.then(|| SmallerGame {
            moves: Self::joining(runs, Vec::new()),
            period,
            real: self.clone(),
            real_without_primes: without_primes(),
        })
    }
}
