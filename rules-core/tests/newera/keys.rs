use std::collections::BTreeSet;

use rules_core::key::{Identity, SpellKey, derived_id};

fn named(name: &str, level: u8) -> SpellKey {
    SpellKey::new("newera", &Identity::Named(name.to_owned(), level))
}

#[test]
fn case_does_not_matter_in_any_script() {
    for (one, other) in [
        ("Moth Whisper", "mOTH wHISPER"),
        ("Éclair", "éCLAIR"),
        ("Огненный шар", "ОГНЕННЫЙ ШАР"),
        ("Κεραυνός", "ΚΕΡΑΥΝΌΣ"),
        ("Windstoß", "WINDSTOSS"),
        ("Windstoß", "WINDSTOẞ"),
    ] {
        assert_eq!(named(one, 1), named(other, 1), "{one} and {other}");
    }
}

#[test]
fn spacing_does_not_matter() {
    for name in
        ["MothWhisper", "  Moth   Whisper ", "Moth\tWhisper\n", "Moth\u{a0}Whisper", "Moth\u{3000}Whisper"]
    {
        assert_eq!(named(name, 1), named("Moth Whisper", 1), "{name:?}");
    }
}

#[test]
fn different_names_stay_apart_in_any_script() {
    let names = ["火球", "氷球", "Огонь", "Лёд", "نار", "אש", "🔥", "🧊", "Eclair", "Éclair", "!", "?", ""];
    assert_eq!(BTreeSet::from(names.map(|name| named(name, 1))).len(), names.len());
}

#[test]
fn the_level_is_part_of_the_key_and_does_not_run_into_the_name() {
    assert_ne!(named("Ward", 1), named("Ward", 2));
    assert_ne!(named("Ward 1", 1), named("Ward", 11));
}

#[test]
fn the_ruleset_and_the_kind_of_identity_are_part_of_the_key() {
    let identities =
        [Identity::Official("7".into()), Identity::Separate("7".into()), Identity::Named("7".into(), 0)];
    let keys: BTreeSet<_> = ["newera", "dolmenwood"]
        .iter()
        .flat_map(|ruleset| identities.iter().map(|identity| SpellKey::new(ruleset, identity)))
        .collect();
    assert_eq!(keys.len(), 6);
}

/// Keys are stamped on items, so a change here would make known spells unknown.
#[test]
fn keys_are_the_same_in_every_release() {
    assert_eq!(named("Moth Whisper", 1).as_str(), "newera:03dc3f8555ca5782");
    assert_eq!(SpellKey::new("newera", &Identity::Official("7".into())).as_str(), "newera:c706e1c59b969d44");
}

#[test]
fn a_derived_id_is_always_a_valid_foundry_id() {
    for n in 0..500 {
        let id = derived_id(&["record", &n.to_string()]);
        assert!(id.len() == 16 && id.chars().all(|c| c.is_ascii_alphanumeric()), "{id}");
    }
}
