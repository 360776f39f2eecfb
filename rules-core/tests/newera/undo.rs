//! Undo. That it restores the character after any action is among the properties.

use rules_core::CommonRefusal;
use rules_core::newera::*;

use crate::support::*;

fn after_learning() -> Scene {
    let mut scene = apprentice().entranced(15).run_by_gm();
    scene.play(learn(), &[&[15]]);
    scene
}

#[test]
fn only_the_gm_undoes() {
    let mut scene = after_learning();
    scene.table.gm = false;
    assert_eq!(scene.refusal(UNDO), Some(CommonRefusal::GmOnly.into()));
}

#[test]
fn there_is_nothing_to_undo_before_the_first_action_or_after_an_undo() {
    assert_eq!(mage().run_by_gm().refusal(UNDO), Some(CommonRefusal::NothingToUndo.into()));
    let mut scene = after_learning();
    let record = scene.play(UNDO, &[]);
    assert_eq!(record.events, [Event::Undone { record: RECORD.into() }]);
    assert_eq!(scene.refusal(UNDO), Some(CommonRefusal::NothingToUndo.into()));
}

#[test]
fn an_older_cards_undo_leaves_the_newer_action_alone() {
    let undo = Command::Undo { record: Some("older".into()) };
    assert_eq!(after_learning().refusal(undo), Some(CommonRefusal::NotLastAction.into()));
}

#[test]
fn a_value_that_has_changed_since_is_named_and_cannot_be_overridden() {
    let refused = |what, change: fn(&mut Character)| {
        let mut scene = after_learning().overridden();
        change(&mut scene.character);
        assert_eq!(scene.refusal(UNDO), Some(Refusal::ChangedSince { what }));
    };
    refused(Value::Energy, |character| character.energy.value -= 1);
    refused(Value::Spell, |character| character.known.clear());
    refused(Value::Spell, |character| character.known.extend_from_within(..));
}

#[test]
fn a_value_that_the_action_did_not_touch_may_have_changed() {
    let mut scene = after_learning();
    scene.character.intelligence = 4;
    scene.character.scripts.clear();
    scene.play(UNDO, &[]);
    assert_eq!((scene.character.intelligence, scene.character.known.len()), (4, 0));
}
