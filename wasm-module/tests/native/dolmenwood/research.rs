use serde_json::{Value, json};

use super::play::*;
use crate::support::Edit;

fn propose() -> Value {
    json!({ "type": "propose", "draft": { "name": "Fog Lantern", "description": "A cold light.", "rank": 1 } })
}

#[test]
fn approve_and_reject_both_last_until_the_gm_has_answered() {
    for answer in ["Approve", "Reject"] {
        let mut play = Play::new(magician());
        let proposed = play.act(propose());
        assert_eq!(proposed.title(), "Proposal: Fog Lantern");
        assert_eq!(
            proposed.lines(),
            ["A new spell of rank 1 is proposed. It awaits the GM's approval.", "A cold light."]
        );
        assert!(proposed.buttons().is_empty());

        play.days(1);
        assert_eq!(play.lasting(&proposed), ["Approve", "Reject"]);
        let answered = play.gm(proposed.value_of(answer));
        assert_eq!(answered.lines() == ["The GM rejects the proposal."], answer == "Reject");
        assert!(play.lasting(&proposed).is_empty());
    }
}

#[test]
fn a_spell_that_exists_is_not_called_new() {
    assert_eq!(
        Play::new(magician()).act(json!({ "type": "propose", "source": "Item.thorn" })).lines(),
        ["Research of this rank 1 spell is proposed. It awaits the GM's approval."]
    );
}

#[test]
fn research_fails_on_the_low_faces_and_can_be_tried_again() {
    let mut play = Play::new(magician());
    let approve = play.act(propose()).value_of("Approve").with("/risk", 2);
    let approved = play.gm(approve);
    assert_eq!(
        approved.lines(),
        [
            "The GM approves it at rank 1, with a 2-in-6 chance of failure.",
            "Research takes 2 weeks and 1,000gp."
        ]
    );
    assert_eq!(play.act(approved.value_of("Research")).lines()[1], "Paid: 1,000gp.");

    play.days(14);
    let failed = play.finish(2);
    assert_eq!(failed.captions(), ["Research roll Fails on 1 to 2"]);
    assert_eq!(failed.verdicts(), ["Failure A 2 falls within the 2-in-6 chance of failure."]);
    assert!(failed.lines()[1].starts_with("The research comes to nothing."));

    play.act(failed.value_of("Research again (1,000gp)"));
    play.days(14);
    let done = play.finish(3);
    assert_eq!(done.verdicts(), ["Success A 3 escapes the 2-in-6 chance of failure."]);
    assert_eq!(done.lines()[1..], ["Fog Lantern is learned.", "Fog Lantern is written in Folio."]);
    assert!(done.buttons().is_empty());
}

#[test]
fn failed_research_of_a_listed_spell_leads_to_the_panel() {
    let mut play = Play::new(magician());
    play.act(json!({ "type": "research", "source": "Item.thorn" }));
    play.situation.character.sources.clear();
    play.days(14);
    let failed = play.finish(1);
    assert_eq!(failed.captions(), ["Research roll Fails on a 1"]);
    assert_eq!(failed.texts("[data-scriptorium=open-panel]"), ["Research again…"]);
}

#[test]
fn approved_research_that_cannot_begin_says_why_and_offers_what_would_help() {
    let approved = |situation| {
        let mut play = Play::new(situation);
        let approve = play.act(propose()).value_of("Approve");
        (play.gm(approve), play)
    };
    let (poor, _) = approved(magician().with("/character/purse/gold", 500));
    assert_eq!(
        poor.lines()[2],
        "Research cannot begin yet. This costs 1,000gp, and the purse holds 500gp. Add the gold to the sheet first."
    );
    assert!(poor.buttons().is_empty());

    let (bookless, mut play) = approved(magician().with("/character/books", json!([])));
    assert_eq!(play.act(bookless.value_of("Buy a blank book (100gp)")).buttons(), ["Research Fog Lantern"]);
}
