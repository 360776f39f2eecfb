use serde_json::{Value, json};

use super::play::*;
use crate::support::Edit;

fn study() -> Value {
    json!({ "type": "study", "spell": "owl" })
}

fn lesson() -> Value {
    json!({ "type": "lesson", "spell": "thorn" })
}

#[test]
fn a_study_is_told_from_its_start_to_the_spell_learned() {
    let mut play = Play::new(magician());
    let began = play.act(study());
    assert_eq!(began.title(), "Study of Owl Light");
    assert_eq!(began.lines(), ["This takes 1 week of downtime."]);

    let partly = play.days(3);
    assert_eq!(partly.lines(), ["Downtime granted: 3 days.", "Work done: 3 days. Work left: 4 days."]);
    assert!(partly.buttons().is_empty());

    let ready = play.days(5);
    assert_eq!(ready.title(), "Study of Owl Light");
    assert_eq!(ready.lines()[1..], ["Work done: 4 days. It is ready to finish.", "Downtime left: 1 day."]);
    let ended = play.gm(json!({ "type": "end-downtime" }));
    assert_eq!(ended.lines(), ["Downtime ends, with 1 day unused."]);
    assert_eq!(play.lasting(&ready), ["Finish"]);

    let done = play.attempt(ready.value_of("Finish"), &[vec![3]]).unwrap();
    assert_eq!(done.captions(), ["Intelligence Check Difficulty 4"]);
    assert_eq!(done.texts(".scriptorium-modifiers > *"), ["+1 Intelligence"]);
    assert_eq!(done.lines(), ["The work is finished.", "Owl Light is learned."]);
    assert!(play.lasting(&ready).is_empty());
}

#[test]
fn a_die_that_overrules_the_total_is_the_only_reason_given_and_a_failure_bars() {
    let barred = "Owl Light is not learned, and is barred until the character is above level 1.";
    for (intelligence, face, verdict, line) in [
        (3, 1, "Failure A natural 1 always fails, whatever the total.", barred),
        (-3, 6, "Success A natural 6 always succeeds, whatever the total.", "Owl Light is learned."),
        (0, 1, "Failure 1 misses by 3.", barred),
    ] {
        let mut play = Play::new(magician().with("/character/intelligence", intelligence));
        play.act(study());
        play.days(7);
        let card = play.finish(face);
        assert_eq!(card.verdicts(), [verdict]);
        assert_eq!(card.lines()[1], line);
    }
}

#[test]
fn a_paused_project_offers_to_resume_whenever_no_other_is_running() {
    let mut play = Play::new(magician());
    play.act(study());
    assert_eq!(play.act(json!({ "type": "pause" })).buttons(), ["Resume: Study of Owl Light"]);
    assert_eq!(play.act(json!({ "type": "resume", "project": "1" })).lines(), ["Work resumes."]);

    let other = play.act(json!({ "type": "research", "source": "Item.thorn" }));
    assert_eq!(other.title(), "Research of Thorn Knot");
    assert_eq!(other.lines()[2], "Study of Owl Light is paused, with 1 week of work left.");
    assert!(other.buttons().is_empty());

    play.days(2);
    let abandoned = play.act(json!({ "type": "abandon", "project": "4" }));
    assert_eq!(
        abandoned.lines(),
        ["The project is abandoned.", "Work lost: 2 days.", "The 1,000gp paid is not refunded."]
    );
    assert_eq!(abandoned.value_of("Resume: Study of Owl Light"), json!({ "type": "resume", "project": "1" }));
}

#[test]
fn downtime_that_cannot_be_used_says_why() {
    let mut play = Play::new(magician());
    play.act(study());
    play.situation.character.books.clear();
    assert_eq!(
        play.days(1).lines()[1],
        "No work is done. No readable book to hand holds Owl Light. Fetch or find one that does."
    );
}

#[test]
fn the_gm_can_agree_to_a_lesson_after_the_player_has_acted_again() {
    let mut play = Play::new(magician());
    let asked = play.act(lesson());
    assert_eq!(asked.title(), "Lesson in Thorn Knot");
    assert_eq!(asked.lines(), ["A lesson is asked of Old Wren. It awaits the GM's agreement."]);
    assert!(asked.buttons().is_empty());

    play.act(json!({ "type": "pass-time", "seconds": 60 }));
    assert_eq!(play.lasting(&asked), ["Agree", "Reject"]);
    assert_eq!(
        play.gm(asked.value_of("Agree").with("/service", "Fetch a heron's quill")).lines(),
        [
            "Old Wren agrees to teach.",
            "This takes 1 week of downtime.",
            "Owed to Old Wren: Fetch a heron's quill"
        ]
    );
    assert!(play.lasting(&asked).is_empty());
}

#[test]
fn a_lost_book_leads_to_buying_another_and_finishing_in_that() {
    let mut play = Play::new(magician());
    play.gm(lesson());
    play.situation.character.books.clear();

    let ready = play.days(7);
    assert!(
        ready.lines()[2].starts_with("It cannot be finished yet. The book meant for Thorn Knot is gone.")
    );
    assert!(play.lasting(&ready).is_empty());

    let bought = play.act(ready.value_of("Buy a blank book (100gp)"));
    assert_eq!(bought.lines(), ["A blank spell book is bought for 100gp."]);
    "Blank".clone_into(&mut play.situation.character.books[0].name);
    assert_eq!(
        play.act(bought.value_of("Finish in another book: Lesson in Thorn Knot")).lines()[1..],
        ["Thorn Knot is learned.", "Thorn Knot is written in Blank."]
    );
}

#[test]
fn no_book_is_offered_for_sale_while_another_has_room() {
    let mut play = Play::new(magician().with("/character/books", [book("First", &[]), book("Spare", &[])]));
    play.gm(json!({ "type": "lesson", "spell": "thorn", "book": "First" }));
    play.situation.character.books.remove(0);
    assert_eq!(play.days(7).texts("button:not([data-lasting])"), ["Finish in another book", "Undo"]);
}

#[test]
fn a_rewriting_names_every_spell_and_the_whole_price() {
    let known = [spell("moss", "Mossy Step"), spell("owl", "Owl Light")];
    let bereft = magician().with("/character/known", known).with("/character/books", [book("Blank", &[])]);
    let rewrite = json!({ "type": "rewrite", "entries": [{ "spell": "moss" }, { "spell": "owl" }] });
    let card = Play::new(bereft).act(rewrite);
    assert_eq!(card.title(), "Rewriting of Mossy Step, Owl Light");
    assert_eq!(card.lines(), ["This takes 2 weeks of downtime.", "Paid: 2,000gp."]);
}

#[test]
fn books_that_are_given_or_understood_say_so() {
    let adopted = Play::new(magician().with("/character/books", json!([]))).act(json!({ "type": "adopt" }));
    assert_eq!(adopted.title(), "Spell books");
    assert_eq!(adopted.lines(), ["Known spells are put into books, free of charge. Spells: 1. Books: 1."]);

    for (by, line) in [
        ("study", "Study reveals how to read Folio."),
        ("magic", "Magic reveals all that is written in Folio."),
    ] {
        let understand = json!({ "type": "understand", "book": "Folio", "by": by });
        assert_eq!(Play::new(magician()).gm(understand).lines(), [line]);
    }
}

#[test]
fn an_action_with_no_events_has_no_card() {
    for command in [json!({ "type": "rest" }), json!({ "type": "leave-book", "book": "Folio", "left": true })]
    {
        assert!(Play::new(magician()).attempt(command, &[]).is_none());
    }
}
