//! The best use of a trance: which script to read next, so as to learn the most spells in expectation.

use serde::Serialize;

use super::search::{self, Reading};
use super::typescript::NeweraCommand;
use super::{
    Action, Character, Circumstances, Command, HouseRules, NewEra, Place, Refusal, RuleResult, Secrecy,
    SeenScript, Trance, learn, meditate, unlocking,
};
use crate::check::Degree;
use crate::time::Seconds;
use crate::{Ruleset, SituationOf, Table};

/// Advice on some scripts. It is worked only from what the user may know.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The best command now, if any of the scripts can be read in what is left of a trance.
    pub next: Option<NeweraCommand>,
    /// The number of these spells to expect from the rest of this trance.
    pub expected: f64,
    /// The number to expect from meditating now, with the chance that it fails counted in.
    pub afresh: f64,
    /// Whether every way of playing was weighed. If not, the figures are those of one good way.
    pub exact: bool,
    /// Whether the Meditation Level is hidden from this user, so that the trance may give more than `expected`.
    pub at_least: bool,
}

struct Planner<'a> {
    character: &'a Character,
    house: &'a HouseRules,
    table: &'a Table,
    scripts: Vec<&'a SeenScript>,
}

impl<'a> Planner<'a> {
    /// Leaves out the scripts that cannot be learned from, and those whose odds are hidden from this user.
    fn new(character: &'a Character, house: &'a HouseRules, table: &'a Table, wanted: &[String]) -> Self {
        let may_learn = unlocking::has_spellcasting(character) && !character.in_combat;
        let is_open = |SeenScript { uuid, place, audience, script, .. }: &&SeenScript| {
            wanted.contains(uuid)
                && matches!(place, Place::Carried | Place::Shown)
                && table.sees(audience)
                && script.complete
                && script.legible
                && (table.gm || learn::recognised(character, script.clone()).hidden() == Secrecy::Nothing)
                && learn::can_gain_from(character, &script.spell)
        };
        let scripts = character.scripts.iter().filter(|seen| may_learn && is_open(seen)).collect();
        Self { character, house, table, scripts }
    }

    fn readings(&self, trance: Option<Trance>) -> Vec<Reading> {
        let reading = |SeenScript { script, .. }: &&SeenScript| {
            let odds =
                learn::check(self.character, self.house, script, trance, &Circumstances::default()).odds();
            let is_same = |other: &&SeenScript| other.script.spell.key == script.spell.key;
            Reading {
                spell: self.scripts.iter().position(is_same).unwrap_or_default(),
                minutes: learn::minutes(self.character, script).into(),
                success: odds.chance(),
                retry: odds.failure,
            }
        };
        self.scripts.iter().map(reading).collect()
    }

    fn knows_level(&self) -> bool {
        self.table.sees(&self.character.state.audience)
    }

    fn rest_of_trance(&self) -> search::Best {
        let now = self.table.now(self.character.state.clock);
        let trance = self.character.state.trance_at(now);
        let left = trance.map_or(Seconds::ZERO, |trance| now.until(trance.until));
        search::best(&self.readings(trance.filter(|_| self.knows_level())), left.0 / Seconds::MINUTE.0)
    }

    fn uuid(&self, best: &search::Best) -> Option<String> {
        best.first.map(|at| self.scripts[at].uuid.clone())
    }

    /// The number to expect from a new trance, and whether that is exact.
    fn afresh(&self) -> (f64, bool) {
        let ability = meditate::better_ability(self.character, self.house);
        let check = meditate::check(self.character, self.house, ability, &Circumstances::default());
        let rolls = (1..=check.dice.sides).filter_map(|face| check.grade(&[face]));
        // Most Meditation Levels give the same odds as their neighbours.
        let mut last: Option<(Vec<Reading>, search::Best)> = None;
        let (mut sum, mut exact) = (0.0, true);
        for roll in rolls.filter(|roll| roll.degree.succeeded()) {
            let advantage = roll.degree == Degree::CriticalSuccess;
            let readings =
                self.readings(Some(Trance { until: self.table.world_time, level: roll.total, advantage }));
            let best = match last.take() {
                Some((same, best)) if same == readings => best,
                _ => search::best(&readings, Trance::LENGTH.0 / Seconds::MINUTE.0),
            };
            sum += best.expected;
            exact &= best.exact;
            last = Some((readings, best));
        }
        (sum / f64::from(check.dice.sides), exact)
    }
}

impl Plan {
    /// The plan for the scripts with these UUIDs. Each is taken to keep the chance that it has now.
    pub fn of(situation: &SituationOf<NewEra>, scripts: &[String]) -> Self {
        let SituationOf::<NewEra> { character, house, table } = &*NewEra::on_table_clock(situation);
        let planner = Planner::new(character, house, table, scripts);
        let (best, (afresh, exact)) = (planner.rest_of_trance(), planner.afresh());
        let learn = |script| Command::Learn { script, circumstances: Circumstances::default() };
        Self {
            next: planner.uuid(&best).map(learn),
            expected: best.expected,
            afresh,
            exact: exact && best.exact,
            at_least: best.first.is_some() && !planner.knows_level(),
        }
    }
}

/// Reads the best of these scripts, and chooses again after each roll, for at most `limit` readings.
pub(super) fn run(action: &mut Action<'_>, scripts: &[String], limit: Option<u16>) -> RuleResult {
    action.ensure(action.character().state.trance_at(action.now()).is_some(), Refusal::NotInTrance)?;
    let next = |action: &Action<'_>| {
        let planner = Planner::new(action.character(), action.house, &action.table, scripts);
        planner.uuid(&planner.rest_of_trance())
    };
    let mut count = 0;
    while count < limit.unwrap_or(u16::MAX)
        && let Some(script) = next(action)
    {
        learn::learn(action, &script, &Circumstances::default())?;
        count += 1;
    }
    action.ensure(count > 0, Refusal::NothingToRead)
}
