//! A scholar with no magic yet meditates over a script until it is learned, which unlocks her.
//!
//! The crate rolls here, with seeded dice. The `dolmenwood` example brings its own rolls.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rules_core::check::Graded;
use rules_core::key::{Identity, SpellKey};
use rules_core::newera::{
    Character, Class, ClassLevels, Event, Form, Kind, Mind, NewEra, Place, Rarity, Refusal, Script,
    SeenScript, Skill, SkillLevel, SpellFacts,
};
use rules_core::{Ruleset, SituationOf};

fn main() -> Result<(), Refusal> {
    let name = "Kettle Whisper";
    let key = SpellKey::new(NewEra::ID, &Identity::Named(name.into(), 1));
    let spell = SpellFacts {
        key: key.clone(),
        name: name.into(),
        level: 1,
        rarity: Rarity::clamped(2),
        form: Some(Form::Elemental),
        kind: Kind::Standard,
    };
    let script = Script::new("kettle".into(), spell);
    let character = Character {
        intelligence: 2,
        classes: vec![ClassLevels { class: Class::Scholar, level: 1 }],
        skills: vec![Skill { form: Form::Elemental, level: SkillLevel::MIN, modifier: 0 }],
        scripts: vec![SeenScript {
            uuid: "satchel".into(),
            name: "A script".into(),
            place: Place::Carried,
            audience: rules_core::Audience::Everyone,
            script,
        }],
        ..Character::default()
    };
    let mut situation = SituationOf::<NewEra> { character, ..Default::default() };
    let mut dice = StdRng::seed_from_u64(3);

    // A view holds each button's command, with its odds or the reason why it is disabled.
    if let Some(refusal) = NewEra::view(&situation).scripts[0].learn.prospect.refusal() {
        println!("She cannot learn {name} yet: {refusal}.");
    }

    for action in 1.. {
        let view = NewEra::view(&situation);
        let learn = &view.scripts[0].learn;
        let offer = match view.mind {
            Mind::Waiting { .. } => &view.pass_time,
            Mind::SemiConscious { .. } if learn.prospect.is_open() => learn,
            _ => &view.meditate,
        };
        let record = NewEra::simulate(&mut situation, &offer.command, &action.to_string(), &mut dice)?;
        record.events.iter().for_each(tell);
        if situation.character.knows(&key) {
            break;
        }
    }
    println!("It took {} minutes.", NewEra::view(&situation).now.0 / 60);
    Ok(())
}

fn tell(event: &Event) {
    match event {
        Event::Meditated { roll, .. } => println!("She meditates {}.", describe(roll)),
        Event::TranceBegan { level, .. } => println!("She is Semi-Conscious, at Meditation Level {level}."),
        Event::TranceEnded { .. } => println!("Her trance ends."),
        Event::TimePassed { seconds } => println!("She waits for {} minutes.", seconds.0 / 60),
        Event::Read { spell, roll, .. } => println!("She reads {spell} {}.", describe(roll)),
        Event::Learned { spell, .. } => println!("She has learned {spell}."),
        Event::Unlocked { caster_level, energy } => {
            println!("She is unlocked, with caster level {caster_level} and {energy} energy.");
        }
        Event::Honed { form, level: Some(level), .. } => println!("Her {form:?} skill rises to {level}."),
        _ => {}
    }
}

fn describe(Graded { check, total, degree, .. }: &Graded) -> String {
    let chance = check.odds().chance() * 100.0;
    format!("with a {chance:.0}% chance, and gets {total} against {}: {degree:?}", check.difficulty)
}
