use serde_json::{Value, json};
use wasm_module::newera::script::card;

use crate::support::*;

fn locked(situation: &Value) -> Value {
    situation.with("/character/casterLevel", 0).with("/character/energy", json!({ "value": 0, "max": 0 }))
}

fn shown(script: Value) -> Card {
    let script = serde_json::from_value(script).unwrap();
    Card::parse(
        &card(&english(), &rules_core::newera::Script::sight(&script, "A carving", false), false).to_string(),
    )
}

#[test]
fn a_roll_shows_its_die_each_modifier_the_total_and_the_difficulty() {
    let situation = mage().with("/character/feats/mindfulness", 1);
    let card =
        Card::of(&situation, &json!({ "type": "meditate", "ability": "wisdom", "modifier": -1 }), &[&[14]]);

    assert_eq!(card.title(), "Meditate");
    assert_eq!(card.captions(), ["Meditating, 1 hour Difficulty 13"]);
    assert_eq!(card.texts(".scriptorium-die"), ["14"]);
    assert_eq!(
        card.texts(".scriptorium-modifiers > *"),
        ["+0 Wisdom", "+3 Mindfulness Mastery", "-1 Situational"]
    );
    assert_eq!(card.texts(".scriptorium-total"), ["16"]);
    assert_eq!(card.verdicts(), ["Success 16 meets the difficulty."]);
    assert_eq!(card.lines(), ["Semi-Conscious, at Meditation Level 16.", "Trance left: 1 hour."]);
}

#[test]
fn of_two_dice_exactly_one_is_struck_out() {
    for (edge, faces, dropped, why) in [
        ("advantage", [4, 17], "4", "Advantage keeps the higher die."),
        ("disadvantage", [4, 17], "17", "Disadvantage keeps the lower die."),
        ("advantage", [9, 9], "9", "Advantage keeps the higher die."),
    ] {
        let card =
            Card::of(&mage(), &json!({ "type": "meditate", "ability": "wisdom", edge: true }), &[&faces]);
        assert_eq!(card.texts(".scriptorium-die"), faces.map(|face| face.to_string()));
        assert_eq!(card.texts("del.scriptorium-die"), [dropped]);
        assert!(card.verdicts()[0].contains(why));
    }
}

#[test]
fn the_verdict_gives_the_degree_and_why() {
    let clumsy = mage().with("/character/intelligence", 0);
    let natural = mage().with("/house/criticals", "natural");
    let level_headed = mage().with("/character/feats/levelHeaded", true);
    for (situation, face, verdict) in [
        (&mage(), 10, "Failure 12 misses by 1."),
        (&clumsy, 2, "Critical failure 2 misses by 11, which is more than 10."),
        (&mage(), 1, "Critical failure 3 misses by 10. A natural 1 lowers the result one degree."),
        (&mage(), 20, "Critical success 22 meets the difficulty. A natural 20 raises the result one degree."),
        (&natural, 1, "Critical failure 3 misses by 10. A natural 1 decides the result."),
        (&level_headed, 3, "Success 13 meets the difficulty. A feat makes this a success."),
    ] {
        assert_eq!(Card::of(situation, &meditate(), &[&[face]]).verdicts(), [verdict]);
    }
}

#[test]
fn a_meditation_level_that_replaces_the_total_strikes_it_out() {
    let card = Card::of(&entranced(16), &learn(), &[&[3]]);
    assert_eq!(card.texts("del"), ["7"]);
    assert_eq!(card.texts(".scriptorium-total"), ["16"]);
    assert_eq!(card.verdicts(), ["Success Meditation Level 16 replaces the total. 16 meets the difficulty."]);
}

#[test]
fn a_meditation_level_that_only_ties_replaces_nothing() {
    let card = Card::of(&entranced(16), &learn(), &[&[12]]);
    assert!(card.all("del").is_empty());
    assert_eq!(card.verdicts(), ["Success Meditation Level 16 is no higher. 16 meets the difficulty."]);
}

#[test]
fn learning_unlocking_and_honing_share_one_card() {
    let situation = locked(&entranced(13)).with("/character/skills/0/level", 0);
    let card = Card::of(&situation, &learn(), &[&[11], &[18]]);

    assert_eq!(card.title(), "Learn Moth Whisper");
    assert_eq!(card.captions(), ["Reading, 20 minutes Difficulty 15", "Honing Difficulty 20"]);
    assert_eq!(card.texts(".scriptorium-modifiers > *"), ["+4 Psionic magic", "+2 Caster level"]);
    assert_eq!(
        card.lines(),
        [
            "Moth Whisper joins the spell list.",
            "Unlocked! Caster level 2, and +30 energy.",
            "Psionic magic rises to skill level 1.",
            "Trance left: 40 minutes.",
        ]
    );
}

#[test]
fn honing_that_fails_or_needs_no_roll_says_so() {
    let situation = entranced(13).with("/character/skills/0/level", 0);
    assert_eq!(Card::of(&situation, &learn(), &[&[11], &[5]]).lines()[1], "Psionic magic stays as it is.");

    let known = ["a", "b", "c", "d"].map(|key| json!({ "key": key, "level": 1, "form": "psionic" }));
    let card = Card::of(&situation.with("/character/known", known), &learn(), &[&[11]]);
    assert_eq!(card.lines()[1], "Honing is at difficulty 0, and needs no roll.");
}

#[test]
fn every_form_has_a_name_as_a_modifier_and_as_a_skill() {
    for name in ["Elemental", "Divine", "Physical", "Psionic", "Spectral", "Temporal"] {
        let form = name.to_lowercase();
        let situation = entranced(13)
            .with("/character/skills/0", json!({ "form": form, "level": 0, "modifier": 4 }))
            .with("/character/scripts/0/script/spell/form", form)
            .with("/character/feats/giftedStudent", true);
        let card = Card::of(&situation, &learn(), &[&[11], &[18]]);
        assert_eq!(
            card.texts(".scriptorium-modifiers > *")[..2],
            [&format!("+4 {name} magic"), "+5 Gifted Student"]
        );
        assert_eq!(card.lines()[1], format!("{name} magic rises to skill level 1."));
    }
}

#[test]
fn each_rule_that_the_gm_overrode_is_noted() {
    let situation = overriding(&mage().with("/character/scripts/0/script/legible", false));
    assert_eq!(
        Card::of(&situation, &learn(), &[&[15]]).texts(".scriptorium-warning"),
        [
            "The GM overrode a rule: The script is illegible.",
            "The GM overrode a rule: Meditate first, to become Semi-Conscious.",
        ]
    );
}

#[test]
fn an_override_does_not_carry_over_to_the_next_step() {
    assert_eq!(Card::of(&overriding(&mage()), &learn(), &[&[5]]).buttons(), ["Meditate"]);
}

#[test]
fn a_new_trance_offers_up_to_three_scripts_and_then_the_panel() {
    let holding = |names: &[&str]| {
        let scripts: Vec<_> = names.iter().map(|name| carried(name, name)).collect();
        Card::of(&mage().with("/character/scripts", scripts), &meditate(), &[&[15]])
    };
    assert_eq!(holding(&["A", "B", "C"]).buttons(), ["Learn A", "Learn B", "Learn C"]);
    assert_eq!(holding(&["A", "B", "C"]).value_of("Learn B")["script"], "B");
    assert_eq!(holding(&["A", "B", "C", "D"]).buttons(), ["Learn a spell…"]);
}

#[test]
fn a_failed_meditate_offers_to_wait_and_try_again() {
    let card = Card::of(&mage(), &meditate(), &[&[1]]);
    assert_eq!(card.lines(), ["No new attempt for 1 day."]);
    assert_eq!(card.value_of("Wait and meditate")["type"], "wait-and-meditate");
}

#[test]
fn a_failed_reading_offers_to_try_again_while_there_is_time() {
    let card = Card::of(&entranced(13), &learn(), &[&[5]]);
    assert_eq!(card.lines(), ["Nothing is learned.", "Trance left: 40 minutes."]);
    assert_eq!(card.value_of("Try again")["script"], "Item.script");

    let last_try = Card::of(&entranced(13).with("/table/worldTime", 2400), &learn(), &[&[5]]);
    assert_eq!(last_try.lines(), ["Nothing is learned.", "The trance runs out."]);
    assert_eq!(last_try.buttons(), ["Meditate"]);
}

#[test]
fn a_trance_too_short_for_another_try_offers_to_meditate() {
    let card = Card::of(&entranced(13).with("/table/worldTime", 1800), &learn(), &[&[5]]);
    assert_eq!(card.buttons(), ["Meditate"]);
}

#[test]
fn a_first_spell_that_must_be_cast_offers_first_cast() {
    let card = Card::of(&locked(&entranced(13)).with("/house/unlockOn", "casting"), &learn(), &[&[15]]);
    assert_eq!(card.lines()[1], "Casting this first spell will unlock the character's magic.");
    assert_eq!(card.buttons(), ["First cast"]);
}

#[test]
fn an_interrupted_action_shows_no_dice_and_offers_only_to_try_again() {
    let command = json!({ "type": "meditate", "ability": "wisdom", "interruptedAfter": 600 });
    let card = Card::of(&mage(), &command, &[]);
    assert_eq!(card.lines(), ["Interrupted after 10 minutes. It fails with no roll."]);
    assert!(card.all(".scriptorium-die").is_empty());
    assert_eq!(card.texts("button"), ["Try again", "Undo"]);
}

#[test]
fn the_gms_interrupt_button_replaces_the_result_on_its_card() {
    let card = Card::of(&mage(), &meditate(), &[&[15]]);
    assert_eq!(card.texts("button[data-audience=gm]"), ["Interrupt", "Undo"]);

    let record = &resolve(&mage(), &meditate(), &[&[15]])["Ok"]["record"];
    let mut later = mage().with("/table/gm", true);
    later["character"]["state"] = record["changes"][0]["after"].clone();
    later["character"]["lastAction"] = record.clone();
    assert_eq!(
        Card::of(&later, &card.value_of("Interrupt"), &[]).lines(),
        [
            "The GM declares an interruption in place of the last result.",
            "Interrupted after 1 hour. It fails with no roll."
        ]
    );
}

#[test]
fn a_character_ahead_of_a_kept_clock_is_shown_so_and_the_gm_can_catch_up() {
    let card = Card::of(&mage().with("/table/clockKept", true), &meditate(), &[&[5]]);
    assert_eq!(card.lines().last().unwrap(), "1 hour ahead of the world's clock.");
    assert_eq!(card.value_of("Advance the world to here"), 3600);
    assert!(card.buttons().is_empty());
}

#[test]
fn the_other_commands_each_say_what_happened() {
    let promoted = mage().with("/character/classes/0/level", 5);
    let for_gm = locked(&mage()).with("/table/gm", true);
    for (situation, command, title, line) in [
        (
            &mage(),
            json!({ "type": "pass-time", "seconds": 5400 }),
            "Time passes",
            "Time passed: 1 hour 30 minutes.",
        ),
        (&entranced(13), json!({ "type": "rest" }), "Awake", "Resting ends the trance."),
        (&entranced(13), json!({ "type": "enter-combat" }), "Awake", "Combat ends the trance."),
        (
            &entranced(13),
            json!({ "type": "wake" }),
            "Awake",
            "The character chooses to wake, and the trance ends.",
        ),
        (&for_gm, json!({ "type": "unlock" }), "Unlocking", "Unlocked! Caster level 2, and +30 energy."),
        (
            &promoted,
            json!({ "type": "raise-caster-level" }),
            "Caster level",
            "Caster level rises to 3, with +20 energy.",
        ),
    ] {
        let card = Card::of(situation, &command, &[]);
        assert_eq!(card.title(), title);
        assert_eq!(card.lines(), [line]);
    }
}

#[test]
fn a_roll_that_ends_a_trance_says_why() {
    assert_eq!(
        Card::of(&entranced(13), &meditate(), &[&[20]]).lines()[0],
        "Meditating anew ends the earlier trance."
    );
    assert_eq!(
        Card::of(&entranced(13), &learn(), &[&[1]]).lines()[1],
        "The shock ends the trance. Meditating again is allowed at once."
    );
}

#[test]
fn a_rest_that_ends_no_trance_has_no_card() {
    let done = &resolve(&mage(), &json!({ "type": "rest" }), &[])["Ok"];
    assert_eq!((&done["type"], &done["card"]), (&json!("done"), &Value::Null));
}

#[test]
fn a_shown_script_gives_its_terms_and_offers_to_learn() {
    let card = shown(script("Moth Whisper").with("/minutes", 45));
    assert_eq!(card.title(), "A carving");
    assert_eq!(
        card.lines(),
        ["Anyone present can learn Moth Whisper from this.", "Psionic 1 · difficulty 15 · 45 min"]
    );
    assert_eq!(card.buttons(), ["Learn", "Withdraw"]);
}

#[test]
fn a_flawed_script_promises_nothing_and_an_illegible_one_tells_nothing() {
    let incomplete = shown(script("Smudge").with("/complete", false).with("/spell/form", Value::Null));
    assert_eq!(incomplete.lines(), ["The script is incomplete.", "Formless 1 · difficulty 15 · 20 min"]);
    let illegible = shown(script("Smudge").with("/legible", false));
    assert_eq!(illegible.lines(), ["The script is illegible."]);
    assert_eq!([incomplete.buttons(), illegible.buttons()], [["Withdraw"], ["Withdraw"]]);
}
