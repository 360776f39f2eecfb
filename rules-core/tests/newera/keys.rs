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

fn naming(name: &str, original: &str, ignores_level: bool) -> rules_core::key::Naming {
    rules_core::key::Naming { name: name.into(), original: original.into(), ignores_level }
}

#[test]
fn typographic_variants_of_a_name_are_one_spell() {
    let typed = "Rook's \"Half-Errand\"";
    for set in ["Rook’s “Half–Errand”", "Rook`s „Half‐Er\u{ad}rand“", "Rook \u{301}s \u{200b}«Half−Errand»"]
    {
        assert_eq!(naming(set, set, false).key("newera", 1), naming(typed, typed, false).key("newera", 1));
    }
}

#[test]
fn the_key_that_a_typeset_or_translated_name_used_to_have_leads_to_the_one_that_it_has_now() {
    for (name, original, stored) in [
        ("Rook’s Errand", "Rook’s Errand", "newera:8e2201d169e772b2"),
        ("Krähenbote", "Rook's Errand", "newera:b89b1fc084ab79c7"),
    ] {
        let aliases = naming(name, original, false).aliases("newera");
        let present = aliases.into_iter().find(|(old, _)| old.as_str() == stored).map(|(_, present)| present);
        assert_eq!(present, Some(naming("", "Rook's Errand", false).key("newera", 2)));
    }
    assert_eq!(naming("Rook's Errand", "Rook's Errand", false).aliases("newera"), []);
}

#[test]
fn where_levels_are_typed_in_a_spell_is_the_same_at_any() {
    let (by_name, by_level) = (naming("Ward", "Ward", true), naming("Ward", "Ward", false));
    assert_eq!(by_name.key("newera", 3), by_level.key("newera", 1));
    assert!(by_name.aliases("newera").contains(&(by_level.key("newera", 3), by_name.key("newera", 3))));
}
