//! The time model. A character's time is the later of the world's time and their own clock, so one
//! character's study never moves the clock that everyone shares.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::{Refusal, Ruleset, Step, Table, Turn};

/// A length of time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Seconds(pub u32);

impl Seconds {
    pub const ZERO: Self = Self(0);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(3_600);
    pub const DAY: Self = Self(86_400);
    pub const WEEK: Self = Self(604_800);
}

impl Add for Seconds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Seconds {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u8> for Seconds {
    type Output = Self;

    fn mul(self, times: u8) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

/// A point on the world's clock, in seconds from its zero, which is a midnight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment(pub i64);

impl Moment {
    const DAWN: i64 = 6 * Seconds::HOUR.0 as i64;
    /// The largest whole number that JavaScript holds exactly. Clocks stop there.
    const LIMIT: i64 = (1 << 53) - 1;

    /// The time from here to `later`, or zero if that has come.
    pub fn until(self, later: Self) -> Seconds {
        Seconds(u32::try_from(later.0.saturating_sub(self.0).max(0)).unwrap_or(u32::MAX))
    }

    /// The first 06:00 after this moment.
    #[must_use]
    pub fn next_dawn(self) -> Self {
        let day = i64::from(Seconds::DAY.0);
        self.shifted(day - self.0.saturating_sub(Self::DAWN).rem_euclid(day))
    }

    /// This moment moved forwards or, by a negative number, backwards.
    #[must_use]
    pub fn shifted(self, seconds: i64) -> Self {
        Self(self.0.saturating_add(seconds).clamp(-Self::LIMIT, Self::LIMIT))
    }
}

impl Add<Seconds> for Moment {
    type Output = Self;

    fn add(self, length: Seconds) -> Self {
        self.shifted(length.0.into())
    }
}

impl Table {
    /// The time of a character whose own clock reads `clock`.
    pub fn now(&self, clock: Option<Moment>) -> Moment {
        clock.map_or(self.world_time, |own| own.max(self.world_time))
    }

    /// How far that character is ahead of the world, where the table cares.
    pub fn ahead(&self, clock: Option<Moment>) -> Option<Seconds> {
        Some(self.world_time.until(self.now(clock))).filter(|&ahead| self.clock_kept && ahead > Seconds::ZERO)
    }
}

impl<R: Ruleset> Turn<'_, R> {
    /// The character's time.
    pub(crate) fn now(&self) -> Moment {
        self.table.now(R::clock(self.character()))
    }

    /// Moves the character's own clock.
    pub(crate) fn spend(&mut self, length: Seconds) {
        let then = self.now() + length;
        R::set_clock(self.edit(), then);
    }

    /// Pass time: for owners, or for the GM alone while the world's clock is kept.
    pub(crate) fn pass_time(&mut self, length: Seconds) -> Step {
        self.insist(self.table.gm || !self.table.clock_kept, Refusal::ClockIsKept)?;
        self.insist(length > Seconds::ZERO, Refusal::NoTime)?;
        self.spend(length);
        Ok(())
    }

    /// Sets the character's clock this far `ahead` of the world's, and tells whether that moved it. `shift`
    /// takes their other times along, so that what was left of each stays left.
    pub(crate) fn reset_clock(
        &mut self,
        ahead: Option<Seconds>,
        shift: fn(&mut Self, i64) -> Step,
    ) -> Step<bool> {
        let now = self.now();
        let Some(then) = ahead.map(|ahead| self.table.world_time + ahead).filter(|&then| then != now) else {
            return Ok(false);
        };
        shift(self, then.0.saturating_sub(now.0))?;
        R::set_clock(self.edit(), then);
        Ok(true)
    }

    /// A rest lasts `length`, or until dawn. Where the world's clock is kept, the GM moves that instead.
    pub(crate) fn sleep(&mut self, length: Option<Seconds>) {
        if !self.table.clock_kept {
            let now = self.now();
            self.spend(length.unwrap_or_else(|| now.until(now.next_dawn())));
        }
    }
}
