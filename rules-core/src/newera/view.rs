//! What the panel shows.

use super::{Action, KnownSpell, Refusal, honing, transcribing};
use crate::Prospect;
use serde::Serialize;

use super::{
    CasterLevel, Circumstances, Command, Minutes, NewEra, NeweraOffer, Place, ScriptSight, Secrecy,
    SeenScript, Trance, learn, meditate, unlocking,
};
use crate::time::{Moment, Seconds};
use crate::{Ruleset, SituationOf};

/// A character's state and choices.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraView", missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The character's time.
    pub now: Moment,
    /// How far that is ahead of a world whose clock is kept.
    pub ahead_seconds: Option<Seconds>,
    pub mind: Mind,
    pub locked: bool,
    pub caster_level: CasterLevel,
    /// With the ability that gives the better chance.
    pub meditate: NeweraOffer,
    /// Offered during a wait, to one who may pass the time.
    pub wait_and_meditate: Option<NeweraOffer>,
    /// How long meditating takes.
    pub meditate_seconds: Seconds,
    /// Until the wait ends, or for an hour.
    pub pass_time: NeweraOffer,
    pub wake: Option<NeweraOffer>,
    pub break_trance: Option<NeweraOffer>,
    pub unlock: Option<NeweraOffer>,
    pub first_cast: Option<NeweraOffer>,
    pub raise: Option<Raise>,
    pub scripts: Vec<ScriptView>,
    /// Given for a character who has a way of writing scripts.
    pub scribing: Option<Scribing>,
}

/// What a character could write a script of.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scribing {
    /// Whether they could write now, whatever the spell.
    pub prospect: Prospect<Refusal>,
    pub spells: Vec<KnownSpell>,
}

/// The character's state at a glance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Mind {
    Awake,
    /// A user who did not see the roll is told of no level and no advantage.
    SemiConscious {
        level: Option<i32>,
        advantage: bool,
        left_seconds: Seconds,
        total_seconds: Seconds,
    },
    Waiting {
        left_seconds: Seconds,
    },
}

/// A higher caster level that the class table now gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Raise {
    pub to: CasterLevel,
    pub offer: NeweraOffer,
}

/// One script, as this character would read it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ScriptView {
    pub uuid: String,
    pub place: Place,
    #[serde(flatten)]
    pub sight: ScriptSight,
    /// Whether the character already has all that it could teach.
    pub known: bool,
    /// The chance of learning it, if it can be learned from and nothing that this is worked from is hidden.
    pub chance: Option<f64>,
    /// Whether the chance is only the least that it can be, since the Meditation Level is not known.
    pub at_least: bool,
    /// Whether learning it could raise a skill.
    pub hones: bool,
    pub learn: NeweraOffer,
}

impl View {
    pub(super) fn of(situation: &SituationOf<NewEra>) -> Self {
        let SituationOf::<NewEra> { character, table, .. } = situation;
        let now = table.now(character.state.clock);
        let trance = character.state.trance_at(now);
        let seen_trance = trance.filter(|_| table.sees(&character.state.audience));
        let wait = Some(character.state.wait_left(now)).filter(|&left| left > Seconds::ZERO);
        let offer = |command| NewEra::offer(situation, command);
        let if_open = |command| Some(offer(command)).filter(|offer| offer.prospect.is_open());
        let locked = character.is_locked();
        let (ability, circumstances) =
            (meditate::better_ability(character, &situation.house), Circumstances::default());

        Self {
            now,
            ahead_seconds: table.ahead(character.state.clock),
            mind: match (trance, wait) {
                (Some(Trance { until, .. }), _) => Mind::SemiConscious {
                    level: seen_trance.map(|trance| trance.level),
                    advantage: seen_trance.is_some_and(|trance| trance.advantage),
                    left_seconds: now.until(until),
                    total_seconds: Trance::LENGTH,
                },
                (None, Some(left_seconds)) => Mind::Waiting { left_seconds },
                (None, None) => Mind::Awake,
            },
            locked,
            caster_level: character.caster_level,
            meditate: offer(Command::Meditate { ability, circumstances }),
            wait_and_meditate: wait
                .and_then(|_| if_open(Command::WaitAndMeditate { ability, circumstances })),
            meditate_seconds: meditate::LENGTH,
            pass_time: offer(Command::PassTime { seconds: wait.unwrap_or(Seconds::HOUR) }),
            wake: if_open(Command::Wake),
            break_trance: if_open(Command::BreakTrance { new_scene: false }),
            unlock: if locked && table.gm { Some(offer(Command::Unlock)) } else { if_open(Command::Unlock) },
            first_cast: (locked && character.state.awaits_first_cast).then(|| offer(Command::FirstCast)),
            raise: if_open(Command::RaiseCasterLevel)
                .map(|offer| Raise { to: unlocking::table_level(character), offer }),
            scripts: in_view(situation)
                .into_iter()
                .map(|seen| ScriptView::of(situation, seen, seen_trance))
                .collect(),
            scribing: character.writes_scripts().then(|| Scribing {
                prospect: Action::preview(situation, transcribing::ensure_may_write),
                spells: character.known.iter().filter(|spell| character.can_write(spell)).cloned().collect(),
            }),
        }
    }
}

/// The scripts that this user knows of. One that is carried and also shown, or shown twice, is listed once.
fn in_view(situation: &SituationOf<NewEra>) -> Vec<&SeenScript> {
    let scripts = situation.character.scripts.iter().filter(|seen| situation.table.sees(&seen.audience));
    let (shown, mut listed): (Vec<_>, Vec<_>) = scripts.partition(|seen| seen.place == Place::Shown);
    for seen in shown {
        if !listed.iter().any(|other| other.place != Place::Stored && other.script == seen.script) {
            listed.push(seen);
        }
    }
    listed
}

impl ScriptView {
    /// `trance` is absent if this user did not see its roll.
    fn of(situation: &SituationOf<NewEra>, seen: &SeenScript, trance: Option<Trance>) -> Self {
        let SituationOf::<NewEra> { character, house, table } = situation;
        let circumstances = Circumstances::default();
        let script = learn::recognised(character, seen.script.clone());
        let mut sight = script.sight(&seen.name, table.gm);
        sight.minutes = sight.minutes.map(|_| Minutes::clamped(learn::minutes(character, &script)));
        let named = sight.hidden == Secrecy::Nothing;
        let known = named && !learn::can_gain_from(character, &script.spell);
        Self {
            uuid: seen.uuid.clone(),
            place: seen.place,
            sight,
            known,
            chance: (named && !known && script.complete && script.legible)
                .then(|| learn::check(character, house, &script, trance, &circumstances).odds().chance()),
            at_least: trance.is_none(),
            hones: named && !known && honing::skill_below(character, &script.spell).is_some(),
            learn: NewEra::offer(situation, Command::Learn { script: seen.uuid.clone(), circumstances }),
        }
    }
}
