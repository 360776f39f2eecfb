//! The time model. A character's time is the later of the world's time and their own clock, so one
//! character's study never moves the clock that everyone shares.

use std::borrow::Cow;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::{Action, CommonRefusal, RuleResult, Ruleset, Table};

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
        Seconds(u32::try_from(later.since(self).max(0)).unwrap_or(u32::MAX))
    }

    /// The seconds from `earlier` to here, which are negative if it is in fact later.
    pub fn since(self, earlier: Self) -> i64 {
        self.0.saturating_sub(earlier.0)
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

/// A character's stored state, which holds moments. No moment outlives the clock that it was read from.
pub trait Timed: Clone {
    /// The character's own clock, if it has ever moved.
    fn clock(&self) -> Option<Moment>;

    /// Sets the character's own clock, and no other moment.
    fn set_clock(&mut self, time: Moment);

    /// The id of the world whose clock the moments were read from. Data from before this was noted has none.
    fn world(&self) -> &str;

    /// Notes that the moments now belong to this table's clock.
    fn move_to_world(&mut self, table: &Table);

    /// Moves the moments on the character's own clock by `own` seconds, and those on the world's by `world`.
    fn shift(&mut self, own: i64, world: i64);

    /// Ends everything that runs on a clock.
    fn end_times(&mut self, now: Moment);

    /// The state once anything has gone that the world's clock has overtaken.
    fn without_expired(&self, _table: &Table) -> Option<Self> {
        None
    }

    /// The state as it stands at this table. Moments that came from another world's clock with no word of what
    /// it read then say nothing about this one, so whatever they timed has ended.
    fn on_table_clock(&self, table: &Table) -> Cow<'_, Self> {
        let mut state = self.without_expired(table).map_or(Cow::Borrowed(self), Cow::Owned);
        if self.world() != table.world {
            if !self.world().is_empty() {
                state.to_mut().end_times(table.world_time);
            }
            state.to_mut().move_to_world(table);
        }
        state
    }
}

impl<R: Ruleset> Action<'_, R> {
    /// The character's time.
    pub fn now(&self) -> Moment {
        self.table.now(R::state(self.character()).clock())
    }

    /// Moves the character's own clock.
    pub fn spend(&mut self, length: Seconds) {
        let then = self.now() + length;
        R::state_mut(self.character_mut()).set_clock(then);
    }

    /// The Pass Time command.
    ///
    /// # Errors
    /// If the length is zero, or if the world's clock is kept and the user is not the GM.
    pub fn pass_time(&mut self, length: Seconds) -> RuleResult<R> {
        self.ensure(self.table.gm || !self.table.clock_kept, CommonRefusal::ClockIsKept)?;
        self.ensure(length > Seconds::ZERO, CommonRefusal::NoTime)?;
        self.spend(length);
        Ok(())
    }

    /// Moves every stored time, to follow a world clock that was set back.
    ///
    /// # Errors
    /// Unless the user is the GM.
    pub fn shift_times(&mut self, seconds: i64) -> RuleResult<R> {
        self.ensure_gm()?;
        R::state_mut(self.character_mut()).shift(seconds, seconds);
        Ok(())
    }

    /// Sets the character's clock this far `ahead` of the world's, and tells whether that moved it. What was
    /// left of each of their times stays left.
    pub fn reset_clock(&mut self, ahead: Option<Seconds>) -> bool {
        let now = self.now();
        let Some(then) = ahead.map(|ahead| self.table.world_time + ahead).filter(|&then| then != now) else {
            return false;
        };
        let state = R::state_mut(self.character_mut());
        state.shift(then.since(now), 0);
        state.set_clock(then);
        true
    }

    /// A rest lasts `length`, or until dawn. Where the world's clock is kept, the GM moves that instead.
    pub fn sleep(&mut self, length: Option<Seconds>) {
        if !self.table.clock_kept {
            let now = self.now();
            self.spend(length.unwrap_or_else(|| now.until(now.next_dawn())));
        }
    }
}
