//! A magician loots a spell book, studies a spell for a week, memorises it and casts it.
//!
//! The caller brings the rolls here, as a real table does. The `newera` example lets the crate roll.

use rules_core::dolmenwood::{
    Book, CarriedBook, Character, Command, Dolmenwood, Event, Page, Rank, Refusal, Slots, Spell,
};
use rules_core::key::{Identity, SpellKey};
use rules_core::time::Seconds;
use rules_core::{Outcome, Prospect, Ruleset, SituationOf};

/// What the player's die shows.
const FACE: u8 = 3;

fn main() -> Result<(), Refusal> {
    let (moss, thorn) = (spell("Mossy Step", 1), spell("Thornwhistle", 2));
    let pages = [&moss, &thorn].map(|spell| Page { spell: spell.clone(), ciphered: false });
    let book =
        Book { id: "folio".into(), language: "Woldish".into(), pages: pages.into(), ..Book::default() };
    let character = Character {
        level: 1,
        intelligence: 1,
        has_class: true,
        languages: vec!["Woldish".into()],
        slots: vec![Slots { rank: Rank::MIN, from_class: 1, max: 1, held: Vec::new() }],
        books: vec![CarriedBook { uuid: "loot".into(), name: "A damp folio".into(), book }],
        ..Character::default()
    };
    let mut situation = SituationOf::<Dolmenwood> { character, ..Default::default() };

    // A prospect says what would come of a command, and changes nothing.
    let study = |spell: &Spell| Command::Study { spell: spell.key.clone(), book: None };
    for spell in [&moss, &thorn] {
        match Dolmenwood::prospect(&situation, &study(spell)) {
            Prospect::Open { odds: Some(odds) } => {
                println!("{}: a {:.0}% chance.", spell.name, odds.chance() * 100.0);
            }
            Prospect::Open { odds: None } => println!("{}: the odds are a secret.", spell.name),
            Prospect::Closed { refusal, .. } => println!("{}: {refusal}.", spell.name),
        }
    }
    play(&mut situation, "study", &study(&moss))?;

    // Only downtime counts as work, and only the GM grants it.
    situation.table.gm = true;
    play(&mut situation, "downtime", &Command::Downtime { seconds: Seconds::WEEK })?;
    situation.table.gm = false;

    play(&mut situation, "finish", &Command::Finish { project: None, elsewhere: false })?;
    play(&mut situation, "memorise", &Command::Memorise { spells: vec![moss.key.clone()], slots: vec![] })?;
    let cast = Command::Cast { spell: moss.key, slot: None, bonus: None };
    play(&mut situation, "cast", &cast)?;
    if let Some(refusal) = Dolmenwood::prospect(&situation, &cast).refusal() {
        println!("He cannot cast it again: {refusal}.");
    }
    Ok(())
}

fn spell(name: &str, rank: u8) -> Spell {
    let key = SpellKey::new(Dolmenwood::ID, &Identity::Named(name.into(), rank));
    Spell { key, name: name.into(), rank: Rank::clamped(rank) }
}

/// Asks again with one more roll for as long as the rules need one.
fn play(situation: &mut SituationOf<Dolmenwood>, id: &str, command: &Command) -> Result<(), Refusal> {
    let mut faces = Vec::new();
    loop {
        match Dolmenwood::resolve(situation, command, id, &faces) {
            Outcome::Refused(refusal) => return Err(refusal),
            Outcome::Needs { check, .. } => {
                println!("He rolls a d{}, which shows {FACE}.", check.dice.sides);
                faces.push(vec![FACE]);
            }
            Outcome::Done { record, after } => {
                record.events.iter().for_each(tell);
                situation.character = after;
                return Ok(());
            }
        }
    }
}

fn tell(event: &Event) {
    match event {
        Event::Began { project } => println!("He begins to study {}.", project.work.spells()[0].name),
        Event::Worked { seconds, .. } => println!("He works for {} days.", seconds.0 / Seconds::DAY.0),
        Event::Checked { roll } => {
            println!("That makes {} against {}: {:?}.", roll.total, roll.check.difficulty, roll.degree);
        }
        Event::Learned { spell } => println!("He has learned {spell}."),
        Event::Barred { bar } => println!("{} must wait until he has gained a level.", bar.spell.name),
        Event::Memorised { spells, .. } => println!("He memorises {}.", spells.join(" and ")),
        Event::Cast { spell } => println!("He casts {}.", spell.name),
        _ => {}
    }
}
