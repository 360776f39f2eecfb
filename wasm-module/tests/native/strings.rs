use rules_core::format::DataRefusal;
use rules_core::time::Seconds;
use rules_core::{CommonRefusal, dolmenwood, library, newera};
use serde::Serialize;
use strum::IntoEnumIterator;
use wasm_module::strings::Strings;

use crate::support::english;

fn filled(template: &'static str) -> String {
    Strings::new(|_| Some(template.to_owned())).format("Any", &[("one", &1), ("sly", &"{one}")])
}

fn sentence(refusal: &impl Serialize) -> String {
    english().refusal(&serde_json::to_string(refusal).unwrap())
}

#[test]
fn a_missing_string_shows_its_key() {
    assert_eq!(Strings::new(|_| None).text("Card.TryAgain"), "SCRIPTORIUM.Card.TryAgain");
}

#[test]
fn a_placeholder_is_filled_wherever_it_stands() {
    assert_eq!(filled("{one} and {one}, é{one}"), "1 and 1, é1");
}

#[test]
fn a_fact_that_looks_like_a_placeholder_stays_as_it_is() {
    assert_eq!(filled("{sly} {one}"), "{one} 1");
}

#[test]
fn stray_braces_in_a_translation_stay_as_they_are() {
    assert_eq!(filled("} {unknown} {} {{one}} {one"), "} {unknown} {} {1} {one");
}

#[test]
fn a_duration_is_exact_and_leaves_out_empty_units() {
    for (seconds, text) in [
        (0, "0 minutes"),
        (1, "1 second"),
        (1199, "19 minutes 59 seconds"),
        (3600, "1 hour"),
        (86_460, "1 day 1 minute"),
        (604_800, "1 week"),
        (u32::MAX, "7101 weeks 3 days 6 hours 28 minutes 15 seconds"),
    ] {
        assert_eq!(english().duration(Seconds(seconds)), text);
    }
}

#[test]
fn a_number_is_written_in_groups_of_three_digits() {
    for (value, text) in [(0_u32, "0"), (999, "999"), (1_000, "1,000"), (12_005_060, "12,005,060")] {
        assert_eq!(english().number(value), text);
    }
}

#[test]
fn every_refusal_has_a_sentence_with_all_its_facts_filled_in() {
    fn check<Refusal: IntoEnumIterator + Serialize + std::fmt::Debug>() {
        for refusal in Refusal::iter() {
            let sentence = sentence(&refusal);
            assert!(!sentence.contains('{'), "{refusal:?}: {sentence}");
        }
    }
    check::<CommonRefusal>();
    check::<DataRefusal>();
    check::<newera::Refusal>();
    check::<dolmenwood::Refusal>();
    check::<library::Refusal>();
}

#[test]
fn a_refusal_names_a_changed_value_in_words() {
    assert_eq!(
        sentence(&dolmenwood::Refusal::ChangedSince { what: dolmenwood::Value::Purse }),
        "Something has changed since (purse), so nothing was taken back. The GM can use Correct at the desk instead."
    );
    for what in newera::Value::iter() {
        assert!(!sentence(&newera::Refusal::ChangedSince { what }).contains("SCRIPTORIUM"), "{what:?}");
    }
    for what in dolmenwood::Value::iter() {
        assert!(!sentence(&dolmenwood::Refusal::ChangedSince { what }).contains("SCRIPTORIUM"), "{what:?}");
    }
}

#[test]
fn a_refusal_words_its_seconds_as_durations() {
    assert_eq!(
        sentence(&newera::Refusal::TranceTooShort {
            needed_seconds: Seconds(3600),
            left_seconds: Seconds(90)
        }),
        "This takes 1 hour, and the trance has 1 minute 30 seconds left. Meditate again."
    );
}
