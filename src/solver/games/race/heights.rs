//! A race as a [`Countdown`]. Going down, a pile's height is the pile. Going up, it is the pile with a minus sign.

use dashu_int::UBig;

use super::rules::{Division, Race};
use crate::solver::Natural;
use crate::solver::natural::saturate;
use crate::solver::search::{Countdown, Finish};

impl Race {
    /// Whether its target and its ceiling have heights.
    pub(super) fn has_heights(&self) -> bool {
        saturate(self.ceiling.as_ref().unwrap_or(&self.target)) < Self::LIMIT as u64
    }

    fn height_of(&self, number: &UBig) -> i64 {
        let size = saturate(number).min(Self::LIMIT as u64) as i64;
        if self.goes_up { -size } else { size }
    }
}

impl Countdown for Race {
    fn height(&self, pile: &Natural) -> i64 {
        self.height_of(&pile.0)
    }

    fn finish(&self) -> Finish {
        Finish {
            sum: self.height_of(&self.target),
            outcome: self.finished_outcome(),
            least_sum: self.ceiling.as_ref().map_or(i64::MIN, |ceiling| self.height_of(ceiling)),
            least_height: if self.goes_up { -Self::LIMIT } else { 0 },
        }
    }

    fn run_count(&self) -> usize {
        self.steps.len() + self.factors.len()
    }

    #[inline(always)]
    fn options(&self, height: i64, mut take: impl FnMut(i64, i64)) {
        if self.goes_up {
            for &(first, last) in self.steps.iter() {
                take(height - i64::from(last), height - i64::from(first));
            }
            // Multiplying the empty pile leaves it as it was.
            if height < 0 {
                for &k in self.factors.iter() {
                    let after = height.saturating_mul(k.into());
                    take(after, after);
                }
            }
            return;
        }
        for &(first, last) in self.steps.iter().take_while(|&&(first, _)| i64::from(first) <= height) {
            take((height - i64::from(last)).max(0), height - i64::from(first));
        }
        let pile = height as u64;
        for k in self.factors.iter().map(|&k| u64::from(k)) {
            let after = match self.division {
                Division::Up => pile.div_ceil(k),
                Division::Exact if !pile.is_multiple_of(k) => continue,
                Division::Down | Division::Exact => pile / k,
            };
            if after != pile {
                take(after as i64, after as i64);
            }
        }
    }

    /// This goes by the largest factor alone, since that reaches furthest.
    fn highest_with_move_below(&self, bottom: i64) -> i64 {
        match self.factors.last().map(|&k| i64::from(k)) {
            Some(k) if self.goes_up => (bottom - 1).div_euclid(k),
            Some(k) if self.division != Division::Exact => (bottom - 1).saturating_mul(k),
            _ => bottom - 1,
        }
    }
}
