//! A sample character, and short ways to play.

use rules_core::Ruleset;
use rules_core::check::{Degree, Graded, Odds};
use rules_core::key::{Identity, SpellKey};
use rules_core::newera::*;
use rules_core::time::Seconds;

pub(crate) use crate::common::play::*;

/// The UUID of the script that the sample characters carry.
pub(crate) const SCRIPT: &str = "Item.script";

pub(crate) const UNDO: Command = Command::Undo { record: None };

/// A common, standard, psionic spell: difficulty 10 and 20 minutes.
pub(crate) fn spell(name: &str, level: u8) -> SpellFacts {
    SpellFacts {
        key: SpellKey::new(NewEra::ID, &Identity::Named(name.to_owned(), level)),
        name: name.to_owned(),
        level,
        rarity: Rarity::clamped(1),
        form: Some(Form::Psionic),
        kind: Kind::Standard,
    }
}

pub(crate) fn known(spell: &SpellFacts) -> KnownSpell {
    KnownSpell { key: spell.key.clone(), name: spell.name.clone(), level: spell.level, form: spell.form }
}

pub(crate) fn carried(uuid: &str, spell: SpellFacts) -> SeenScript {
    let (name, audience) = (format!("Script: {}", spell.name), rules_core::Audience::Everyone);
    SeenScript {
        uuid: uuid.to_owned(),
        name,
        place: Place::Carried,
        audience,
        script: Script::new(uuid.to_owned(), spell),
    }
}

pub(crate) fn class(class: Class, level: u8) -> ClassLevels {
    ClassLevels { class, level }
}

/// A Scholar 3 at caster level 2 with +0 to meditate, Psionic 2 at +5, and a script of a level 1 spell.
pub(crate) fn mage() -> Scene {
    let skill = |form, modifier| Skill { form, level: SkillLevel::clamped(2), modifier };
    let character = Character {
        caster_level: CasterLevel::clamped(2),
        energy: Energy { value: 30, max: 30 },
        skills: vec![skill(Form::Psionic, 5), skill(Form::Divine, 1)],
        classes: vec![class(Class::Scholar, 3)],
        scripts: vec![carried(SCRIPT, spell("Moth Whisper", 1))],
        ..Character::default()
    };
    Scene { character, ..Scene::default() }
}

/// The mage before unlocking.
pub(crate) fn apprentice() -> Scene {
    let mut scene = mage();
    scene.character.caster_level = CasterLevel::MIN;
    scene.character.energy = Energy::default();
    scene
}

pub(crate) fn meditate() -> Command {
    meditate_with(Circumstances::default())
}

pub(crate) fn meditate_with(circumstances: Circumstances) -> Command {
    Command::Meditate { ability: Ability::Intelligence, circumstances }
}

pub(crate) fn meditate_wisely() -> Command {
    Command::Meditate { ability: Ability::Wisdom, circumstances: Circumstances::default() }
}

pub(crate) fn learn() -> Command {
    learn_with(Circumstances::default())
}

pub(crate) fn learn_with(circumstances: Circumstances) -> Command {
    Command::Learn { script: SCRIPT.to_owned(), circumstances }
}

pub(crate) fn pass(seconds: Seconds) -> Command {
    Command::PassTime { seconds }
}

pub(crate) fn modified(by: i16) -> Circumstances {
    Circumstances { modifier: SituationalModifier::clamped(by), ..Circumstances::default() }
}

pub(crate) fn broken_after(time: Seconds) -> Circumstances {
    Circumstances { interrupted_after: Some(time), ..Circumstances::default() }
}

/// The Meditate or Learn Spell roll of a record.
pub(crate) fn main_roll(record: &Record) -> Option<&Graded> {
    record.events.iter().find_map(|event| match event {
        Event::Meditated { roll, .. } | Event::Read { roll, .. } => Some(roll),
        _ => None,
    })
}

/// From critical failure to critical success.
pub(crate) fn in_order(odds: Odds) -> [f64; 4] {
    [odds.critical_failure, odds.failure, odds.success, odds.critical_success]
}

impl Game for NewEra {
    fn remember(character: &mut Character, record: &Record) {
        character.last_action = Some(record.clone().into());
    }
}

pub(crate) trait Mage: Sized {
    /// Starts a full trance at this Meditation Level.
    fn entranced(self, level: i32) -> Self;
    /// The script that the character carries.
    fn script(&mut self) -> &mut Script;
    fn psionic(&mut self) -> &mut Skill;
    /// How the command's first check goes with one die showing `face`.
    fn degree(&self, command: Command, face: u8) -> Degree;
}

impl Mage for Scene {
    fn entranced(mut self, level: i32) -> Self {
        let until = self.view().now + hours(1);
        self.character.state.trance = Some(Trance { until, level, advantage: false });
        self
    }

    fn script(&mut self) -> &mut Script {
        &mut self.character.scripts[0].script
    }

    fn psionic(&mut self) -> &mut Skill {
        &mut self.character.skills[0]
    }

    #[track_caller]
    fn degree(&self, command: Command, face: u8) -> Degree {
        self.check(command, &[]).grade(&[face]).expect("the check takes one die").degree
    }
}
