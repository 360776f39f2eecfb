//! What the panel shows.

use serde::Serialize;

use super::{
    Ability, CasterLevel, Circumstances, Command, Difficulty, NewEra, Place, SeenScript, SpellFacts, Trance,
    learn, meditate, unlocking,
};
use crate::time::{Moment, Seconds};
use crate::{Offer, Ruleset, SituationOf};

/// A character's state and choices.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "NeweraView"))]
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
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand>"))]
    pub meditate: Offer<Command>,
    /// How long meditating takes.
    pub meditate_seconds: Seconds,
    /// Until the wait ends, or for an hour.
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand>"))]
    pub pass_time: Offer<Command>,
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand> | null"))]
    pub wake: Option<Offer<Command>>,
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand> | null"))]
    pub unlock: Option<Offer<Command>>,
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand> | null"))]
    pub first_cast: Option<Offer<Command>>,
    pub raise: Option<Raise>,
    pub scripts: Vec<ScriptView>,
}

/// The character's state at a glance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Mind {
    Awake,
    SemiConscious { level: i32, advantage: bool, left_seconds: Seconds, total_seconds: Seconds },
    Waiting { left_seconds: Seconds },
}

/// A higher caster level that the class table now gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Raise {
    pub to: CasterLevel,
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand>"))]
    pub offer: Offer<Command>,
}

/// One script, as this character would read it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScriptView {
    pub uuid: String,
    pub place: Place,
    pub spell: SpellFacts,
    pub difficulty: Difficulty,
    pub minutes: u8,
    /// The chance of learning it. Outside a trance this is the least that it can be; it is absent
    /// when there is nothing left to learn from the script.
    pub chance: Option<f64>,
    #[cfg_attr(feature = "typescript", tsify(type = "Offer<NeweraCommand>"))]
    pub learn: Offer<Command>,
}

impl View {
    pub(super) fn of(situation: &SituationOf<NewEra>) -> Self {
        let SituationOf::<NewEra> { character, table, .. } = situation;
        let now = table.now(character.state.clock);
        let trance = character.state.trance_at(now);
        let wait = Some(character.state.wait_left(now)).filter(|&left| left > Seconds::ZERO);
        let offer = |command| NewEra::offer(situation, command);
        let if_open = |command| Some(offer(command)).filter(|offer| offer.prospect.is_open());
        let locked = character.is_locked();

        Self {
            now,
            ahead_seconds: table.ahead(character.state.clock),
            mind: match (trance, wait) {
                (Some(Trance { until, level, advantage }), _) => Mind::SemiConscious {
                    level,
                    advantage,
                    left_seconds: now.until(until),
                    total_seconds: Trance::LENGTH,
                },
                (None, Some(left_seconds)) => Mind::Waiting { left_seconds },
                (None, None) => Mind::Awake,
            },
            locked,
            caster_level: character.caster_level,
            meditate: offer(Command::Meditate {
                ability: better_ability(situation),
                circumstances: Circumstances::default(),
            }),
            meditate_seconds: meditate::LENGTH,
            pass_time: offer(Command::PassTime { seconds: wait.unwrap_or(Seconds::HOUR) }),
            wake: if_open(Command::Wake),
            unlock: if locked && table.gm { Some(offer(Command::Unlock)) } else { if_open(Command::Unlock) },
            first_cast: (locked && character.state.awaits_first_cast).then(|| offer(Command::FirstCast)),
            raise: if_open(Command::RaiseCasterLevel)
                .map(|offer| Raise { to: unlocking::table_level(character), offer }),
            scripts: character.scripts.iter().map(|seen| ScriptView::of(situation, seen, trance)).collect(),
        }
    }
}

impl ScriptView {
    fn of(situation: &SituationOf<NewEra>, seen: &SeenScript, trance: Option<Trance>) -> Self {
        let SeenScript { uuid, place, script } = seen;
        let (character, circumstances) = (&situation.character, Circumstances::default());
        Self {
            uuid: uuid.clone(),
            place: *place,
            spell: script.spell.clone(),
            difficulty: script.terms().difficulty,
            minutes: learn::minutes(character, script),
            chance: learn::has_use_for(character, &script.spell).then(|| {
                learn::check(character, &situation.house, script, trance, &circumstances).odds().chance()
            }),
            learn: NewEra::offer(situation, Command::Learn { script: uuid.clone(), circumstances }),
        }
    }
}

/// A sure success beats a chance; after that, the higher modifier gives the higher Meditation Level too.
fn better_ability(situation: &SituationOf<NewEra>) -> Ability {
    let merit = |ability| {
        let check =
            meditate::check(&situation.character, &situation.house, ability, &Circumstances::default());
        (check.automatic, check.modifier())
    };
    if merit(Ability::Wisdom) > merit(Ability::Intelligence) {
        Ability::Wisdom
    } else {
        Ability::Intelligence
    }
}
