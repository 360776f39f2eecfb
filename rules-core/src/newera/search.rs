//! The search behind a plan. It knows readings only as times and chances.
//!
//! A position is the set of readings that are still wanted, and the minutes left. Its worth is that of its best
//! reading: on a success, one spell and the worth of the position without it; on a failure, the worth of the same set
//! with less time; on a critical failure, nothing.

use std::collections::BTreeMap;

/// A search stays exact within these limits. Thirty scripts of the usual lengths come nowhere near them.
const MOST_READINGS: usize = Set::BITS as usize;
const MOST_POSITIONS: usize = 20_000;
const MOST_MINUTES: u32 = 240;

/// One bit for each reading.
type Set = u64;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Reading {
    /// Readings of one spell have the same number.
    pub(super) spell: usize,
    pub(super) minutes: u32,
    pub(super) success: f64,
    /// The chance of a plain failure. What is left is that of a critical one.
    pub(super) retry: f64,
}

impl Reading {
    /// Whether it takes as long as the other, and is at least as likely to succeed and to leave the trance whole.
    fn outdoes(&self, other: &Self) -> bool {
        const ROUNDING: f64 = 1e-9;
        self.minutes == other.minutes
            && self.success >= other.success
            && self.success + self.retry + ROUNDING >= other.success + other.retry
    }

    fn worth(&self, after_success: f64, after_failure: f64) -> f64 {
        self.success * (1.0 + after_success) + self.retry * after_failure
    }
}

pub(super) struct Best {
    /// The position of the reading to begin with.
    pub(super) first: Option<usize>,
    pub(super) expected: f64,
    pub(super) exact: bool,
}

pub(super) fn best(readings: &[Reading], minutes: u32) -> Best {
    let rate = |at: usize| readings[at].success / f64::from(readings[at].minutes);
    let mut order: Vec<_> = (0..readings.len())
        .filter(|&at| readings[at].success > 0.0 && readings[at].minutes <= minutes)
        .collect();
    order.sort_by(|&a, &b| rate(b).total_cmp(&rate(a)).then(readings[b].retry.total_cmp(&readings[a].retry)));
    let sorted: Vec<_> = order.iter().map(|&at| readings[at]).collect();

    let is_small = sorted.len() <= MOST_READINGS && minutes <= MOST_MINUTES;
    let found = is_small.then(|| Search::new(&sorted).run(minutes)).flatten();
    let (first, expected) = found.unwrap_or_else(|| in_order(&sorted, minutes.min(MOST_MINUTES)));
    Best { first: first.map(|at| order[at]), expected, exact: found.is_some() }
}

struct Search<'a> {
    readings: &'a [Reading],
    /// For each reading, those of the same spell, itself included.
    twins: Vec<Set>,
    /// For each reading, those that are never a worse choice. It is not tried while one of them is wanted.
    betters: Vec<Set>,
    worths: BTreeMap<(Set, u32), f64>,
}

impl<'a> Search<'a> {
    fn new(readings: &'a [Reading]) -> Self {
        let set = |is_in: &dyn Fn(usize) -> bool| {
            (0..readings.len()).filter(|&at| is_in(at)).map(|at| 1 << at).sum()
        };
        let twins: Vec<Set> = readings.iter().map(|one| set(&|at| readings[at].spell == one.spell)).collect();
        // Learning a spell also gives up its other scripts, so one that has a twin outdoes no stranger.
        let is_fair = |at: usize, other: usize| twins[at].is_power_of_two() || twins[at] == twins[other];
        let betters = (readings.iter().enumerate())
            .map(|(other, one)| set(&|at| at < other && is_fair(at, other) && readings[at].outdoes(one)))
            .collect();
        Self { readings, twins, betters, worths: BTreeMap::new() }
    }

    /// Nothing, if there are too many positions.
    fn run(mut self, minutes: u32) -> Option<(Option<usize>, f64)> {
        self.choose(self.twins.iter().fold(0, |all, twins| all | twins), minutes)
    }

    fn choose(&mut self, wanted: Set, minutes: u32) -> Option<(Option<usize>, f64)> {
        let mut best = (None, 0.0);
        for (at, reading) in self.readings.iter().enumerate() {
            if wanted & (1 << at) == 0 || wanted & self.betters[at] != 0 || reading.minutes > minutes {
                continue;
            }
            let left = minutes - reading.minutes;
            let worth = reading.worth(self.worth(wanted & !self.twins[at], left)?, self.worth(wanted, left)?);
            if worth > best.1 {
                best = (Some(at), worth);
            }
        }
        Some(best)
    }

    fn worth(&mut self, wanted: Set, minutes: u32) -> Option<f64> {
        if self.readings.iter().all(|reading| reading.minutes > minutes) {
            return Some(0.0);
        }
        if let Some(&worth) = self.worths.get(&(wanted, minutes)) {
            return Some(worth);
        }
        let (_, worth) = self.choose(wanted, minutes)?;
        self.worths.insert((wanted, minutes), worth);
        (self.worths.len() <= MOST_POSITIONS).then_some(worth)
    }
}

/// The estimate: the best of the plays that take one script of each spell in this order, and never go back.
fn in_order(readings: &[Reading], minutes: u32) -> (Option<usize>, f64) {
    let mut later = vec![(None, 0.0); minutes as usize + 1];
    for (at, reading) in readings.iter().enumerate().rev() {
        if readings[..at].iter().any(|earlier| earlier.spell == reading.spell) {
            continue;
        }
        let mut now = later.clone();
        for (left, time) in (reading.minutes as usize..now.len()).enumerate() {
            let worth = reading.worth(later[left].1, now[left].1);
            if worth >= now[time].1 {
                now[time] = (Some(at), worth);
            }
        }
        later = now;
    }
    later[minutes as usize]
}
