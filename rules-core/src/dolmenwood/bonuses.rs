//! Bonuses from spells. Of several that raise one statistic on one subject, only the strongest counts.
//!
//! A bonus is stored on its caster, and each subject derives what applies to them.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Action, Event, Refusal, Round, RuleResult, Studies};
use crate::bounded::bounded;
use crate::time::{Moment, Seconds, Timed};
use crate::{CommonRefusal, Table};

pub(super) const ROUND: u32 = 10;
/// Ruling: a bonus of up to a Turn runs on a combat's rounds, and ends with the combat.
pub(super) const TURN: Seconds = Seconds(600);

bounded!(
    /// By how much a statistic gets better. A negative amount is a penalty.
    Amount(i8), "a bonus", -99..=99
);

/// Something that a spell can raise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Statistic {
    ArmourClass,
    Attack,
    Damage,
    /// All five Saving Throws, each of which is compared by itself.
    Saves,
    Doom,
    Ray,
    Hold,
    Blast,
    Spell,
    MagicResistance,
    Speed,
}

impl Statistic {
    fn covers(self, single: Self) -> bool {
        match self {
            Self::Saves => matches!(single, Self::Doom | Self::Ray | Self::Hold | Self::Blast | Self::Spell),
            _ => self == single,
        }
    }
}

/// The bonus that a cast is to give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bestowal {
    /// The UUIDs of actors.
    pub targets: Vec<String>,
    pub statistic: Statistic,
    pub amount: Amount,
    pub seconds: Seconds,
}

/// A bonus that has been given. It may have run out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Bonus {
    pub id: String,
    /// The spell's name.
    pub spell: String,
    pub targets: Vec<String>,
    pub statistic: Statistic,
    pub amount: Amount,
    /// On the world's clock. Where that is not kept, the time that the caster spends brings it nearer.
    pub until: Moment,
    pub last_round: Option<Round>,
}

impl Bonus {
    fn left(&self, now: Moment, rounds: &[Round]) -> Seconds {
        let in_rounds = self.last_round.as_ref().map(|last| {
            let current = rounds.iter().find(|round| round.combat == last.combat);
            let left = current
                .map_or(0, |round| last.number.saturating_add(1).saturating_sub(round.counted().number));
            Seconds(left.saturating_mul(ROUND))
        });
        in_rounds.map_or(now.until(self.until), |left| left.min(now.until(self.until)))
    }
}

pub(super) fn bestow(action: &mut Action<'_>, spell: String, bestowal: &Bestowal) -> RuleResult {
    let Bestowal { targets, statistic, amount, seconds } = bestowal.clone();
    action.ensure(!targets.is_empty(), Refusal::NoTarget)?;
    action.ensure(seconds > Seconds::ZERO, CommonRefusal::NoTime)?;

    let now = action.table.world_time;
    let rounds: Vec<_> = action.character().fight.iter().map(|fight| fight.round.clone()).collect();
    let id = action.id.to_owned();
    let bonuses = &mut action.character_mut().state.bonuses;
    bonuses.retain(|bonus| bonus.left(now, &rounds) > Seconds::ZERO);
    bonuses.push(Bonus { id, spell, targets, statistic, amount, until: now + seconds, last_round: None });
    count_in_rounds(action);
    action.emit(Event::Bestowed { bonus: bestowal.clone() });
    Ok(())
}

/// Ties the caster's short bonuses to the combat that they are in.
pub(super) fn count_in_rounds(action: &mut Action<'_>) {
    let fight = action.character().fight.as_ref().filter(|fight| fight.has_started());
    let Some(round) = fight.map(|fight| fight.round.clone()) else { return };
    let now = action.table.world_time;
    for bonus in action.character_mut().state.bonuses.iter_mut().filter(|bonus| bonus.last_round.is_none()) {
        let left = now.until(bonus.until);
        if left > Seconds::ZERO && left <= TURN {
            let number = round.number.saturating_add(left.0.div_ceil(ROUND) - 1);
            bonus.last_round = Some(Round { combat: round.combat.clone(), number });
        }
    }
}

pub(super) fn end(action: &mut Action<'_>, id: &str) -> RuleResult {
    let bonuses = &mut action.character_mut().state.bonuses;
    let at = bonuses.iter().position(|bonus| bonus.id == id).ok_or(Refusal::Settled)?;
    bonuses.remove(at);
    Ok(())
}

/// One caster's stored bonuses.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CastBonuses {
    /// The caster's UUID.
    pub caster: String,
    #[serde(default)]
    pub world: String,
    pub clock: Option<Moment>,
    pub bonuses: Vec<Bonus>,
}

/// Anyone on whom spells may have been cast.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Subject {
    pub uuid: String,
    pub casters: Vec<CastBonuses>,
    /// The current round of every combat.
    pub rounds: Vec<Round>,
    pub table: Table,
}

/// A running bonus.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BonusView {
    pub caster: String,
    pub bonus: Bonus,
    pub left_seconds: Seconds,
    /// False while stronger ones outdo it. It keeps running, and counts again when they end.
    /// It is worked out only for a bonus that is received.
    pub counts: bool,
}

/// What spells do to one statistic in all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Total {
    pub statistic: Statistic,
    pub amount: i32,
}

/// The bonuses that are running on a subject, and those that they have put on others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bonuses {
    pub received: Vec<BonusView>,
    pub given: Vec<BonusView>,
    pub totals: Vec<Total>,
}

impl Subject {
    /// Works out which bonuses count. Ruling: penalties add up as usual.
    pub fn bonuses(&self) -> Bonuses {
        let running =
            self.casters.iter().cloned().flat_map(|CastBonuses { caster, world, clock, bonuses }| {
                let state = Studies { world, clock, bonuses, ..Studies::default() };
                state.on_table_clock(&self.table).into_owned().bonuses.into_iter().map(move |bonus| {
                    BonusView {
                        caster: caster.clone(),
                        left_seconds: bonus.left(self.table.world_time, &self.rounds),
                        bonus,
                        counts: false,
                    }
                })
            });
        let (mut received, mut given): (Vec<_>, Vec<_>) = running
            .filter(|view| view.left_seconds > Seconds::ZERO)
            .partition(|view| view.bonus.targets.contains(&self.uuid));
        given.retain(|view| view.caster == self.uuid);

        let mut totals = Vec::new();
        for statistic in Statistic::iter() {
            let (raising, lowering): (Vec<_>, Vec<_>) = (received.iter_mut())
                .filter(|view| view.bonus.statistic.covers(statistic))
                .partition(|view| view.bonus.amount.get() > 0);
            let strongest = raising.into_iter().max_by_key(|view| (view.bonus.amount, view.left_seconds));
            let mut amount = 0;
            for view in strongest.into_iter().chain(lowering) {
                view.counts = true;
                amount += i32::from(view.bonus.amount.get());
            }
            totals.extend((amount != 0).then_some(Total { statistic, amount }));
        }
        Bonuses { received, given, totals }
    }
}
