use rules_core::Prospect;
use rules_core::newera::*;

use crate::support::*;

#[test]
fn the_better_ability_is_offered_counting_feats() {
    for (intelligence, wisdom, mindfulness, command) in [
        (2, 1, 0, meditate()),
        (1, 2, 0, meditate_wisely()),
        (2, 0, 1, meditate_wisely()),
        (4, 0, 1, meditate()),
        (5, -2, 2, meditate_wisely()),
    ] {
        let mut scene = mage();
        scene.character = Character { intelligence, wisdom, ..scene.character };
        scene.character.feats.mindfulness = mindfulness;
        assert_eq!(scene.view().meditate.command, command, "{intelligence}, {wisdom}, tier {mindfulness}");
    }
}

#[test]
fn a_trance_shows_its_level_and_what_is_left_of_its_hour() {
    let mut scene = mage();
    scene.play(meditate(), &[&[20]]);
    scene.play(pass(minutes(25)), &[]);
    assert_eq!(
        scene.view().mind,
        Mind::SemiConscious {
            level: Some(20),
            advantage: true,
            left_seconds: minutes(35),
            total_seconds: hours(1)
        }
    );
}

#[test]
fn pass_time_offers_an_hour_or_the_rest_of_a_wait() {
    let mut scene = mage();
    assert_eq!(scene.view().pass_time.command, pass(hours(1)));
    scene.play(meditate(), &[&[1]]);
    scene.play(pass(hours(4)), &[]);
    assert_eq!(scene.view().pass_time.command, pass(hours(20)));
}

#[test]
fn a_script_shows_its_terms_for_this_reader_and_the_exact_chance() {
    let mut scene = mage().entranced(13);
    scene.script().spell.rarity = Rarity::clamped(2);
    scene.character.feats.fast_reader = true;
    let script = &scene.view().scripts[0];
    assert_eq!(
        (script.sight.difficulty.unwrap().get(), script.sight.minutes.unwrap().get(), script.chance),
        (15, 15, Some(0.55))
    );
}

#[test]
fn outside_a_trance_a_script_shows_the_chance_of_the_die_alone_and_why_it_must_wait() {
    let script = &mage().view().scripts[0];
    assert_eq!(script.chance, Some(0.8));
    assert_eq!(script.learn.prospect, Prospect::Closed { refusal: Refusal::NotInTrance, waivable: false });
}

#[test]
fn the_script_of_a_known_spell_shows_no_chance() {
    let mut scene = mage().entranced(13);
    scene.play(learn(), &[&[10]]);
    assert_eq!(scene.view().scripts[0].chance, None);
}

#[test]
fn wake_is_offered_only_in_a_trance() {
    assert!(mage().entranced(13).view().wake.is_some());
    assert_eq!(mage().view().wake, None);
}

#[test]
fn the_gm_always_has_unlock_now_for_a_locked_character() {
    let mut scene = apprentice().run_by_gm();
    assert!(scene.view().unlock.unwrap().prospect.is_open());
    scene.character.classes.clear();
    assert_eq!(
        scene.view().unlock.unwrap().prospect,
        Prospect::Closed { refusal: Refusal::NoSpellcasting, waivable: true }
    );
    assert_eq!(apprentice().view().unlock, None);
    assert_eq!(mage().run_by_gm().view().unlock, None);
}

#[test]
fn first_cast_is_offered_between_learning_and_unlocking() {
    let mut scene = apprentice().entranced(13);
    scene.house.unlock_on = UnlockOn::Casting;
    assert_eq!(scene.view().first_cast, None);
    scene.play(learn(), &[&[10]]);
    scene.play(scene.view().first_cast.unwrap().command, &[]);
    assert_eq!(scene.view().first_cast, None);
}
