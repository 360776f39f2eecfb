use rules_core::dolmenwood::*;

use crate::support::*;

fn written(language: &str, writing: Writing) -> Scene {
    magician().with(|it| (it.books[1].book.language, it.books[1].book.writing) = (language.into(), writing))
}

#[test]
fn languages_match_as_people_type_them() {
    let forms = ["Old Woldish", "old-woldish", "oldWoldish", " OLD_WOLDISH "];
    for language in forms {
        assert!(!written(language, Writing::Plain).view().books[1].readable);
        for known in forms {
            let scene = written(language, Writing::Plain).with(|it| it.languages.push(known.into()));
            assert!(scene.view().books[1].readable, "{known} for {language}");
        }
    }
}

#[test]
fn anyone_reads_a_book_that_names_no_language_but_an_empty_entry_is_no_language() {
    assert!(written(" ", Writing::Plain).view().books[1].readable);
    assert!(
        !written("???", Writing::Plain).with(|it| it.languages.push(String::new())).view().books[1].readable
    );
}

#[test]
fn the_gms_mark_opens_any_language_cipher_or_script_until_it_is_taken_away() {
    for mut scene in [
        written("Drunic", Writing::Plain),
        written("Woldish", Writing::Cipher),
        written("", Writing::Magical),
    ] {
        for by in [None, Some(Means::Study), Some(Means::Magic), None] {
            scene.gm(understand(LOOT, by));
            assert_eq!(scene.refusal(study(MOSS)).is_none(), by.is_some());
        }
    }
}

#[test]
fn only_magic_reveals_a_ciphered_spell() {
    let mut scene = magician().with(|it| it.books[1].book.pages[0].ciphered = true);
    for (by, shown, hidden) in [(None, 2, 1), (Some(Means::Study), 2, 1), (Some(Means::Magic), 3, 0)] {
        scene.gm(understand(LOOT, by));
        let BookView { pages, ciphered, .. } = scene.view().books.remove(1);
        assert_eq!((pages.len(), ciphered), (shown, hidden));
        assert_eq!(scene.refusal(study(MOSS)).is_none(), hidden == 0);
    }
}

#[test]
fn nothing_that_a_player_sees_depends_on_what_an_unreadable_book_holds() {
    let seen = |names: &[&str]| {
        let scene = magician().with(|it| {
            it.known.push(spell(DEW));
            it.state.adoption = Adoption::Reopened;
            it.books[1] = book(LOOT, names);
            it.books[1].book.writing = Writing::Cipher;
        });
        let refusals =
            [study_in(LOOT, MOSS), rewrite_in(LOOT, DEW), memorise(&[DEW])].map(|it| scene.refusal(it));
        (scene.view(), Routes::of(&scene, &spell(MOSS), None), refusals)
    };
    assert_eq!(seen(&[DEW, MOSS, THORN]), seen(&[STORM]));
    assert_eq!(seen(&[STORM]).0.books[1].pages, []);
}

#[test]
fn each_page_shows_how_the_character_stands_with_its_spell() {
    let scene =
        magician().with(|it| it.state.bars.push(Bar { spell: spell(MOSS), level: 3 })).then(study(THORN));
    let standings: Vec<_> =
        scene.view().books.iter().flat_map(|it| &it.pages).map(|it| it.standing).collect();
    assert_eq!(standings[1..], [Standing::Learned, Standing::Barred, Standing::UnderWay, Standing::New]);
}

#[test]
fn a_book_left_behind_is_not_to_hand_and_not_lost() {
    let scene = magician().then(leave(OWN, true));
    assert_eq!(scene.refusal(memorise(&[GLOW])), Some(Refusal::NotToHand { spell: GLOW.into() }));
    assert_eq!(scene.lost(), []);
    assert_eq!(scene.then(leave(OWN, false)).refusal(memorise(&[GLOW])), None);
}

#[test]
fn losing_a_book_unlearns_nothing_and_any_other_copy_serves() {
    let mut scene = caster();
    scene.lose(OWN);
    assert_eq!((scene.lost().len(), scene.refusal(cast(GLOW))), (2, None));
    assert_eq!(scene.view().ranks[0].choices, []);
    assert_eq!(
        scene.with(|it| it.books.push(book("Stolen", &[GLOW]))).view().ranks[0].choices,
        [spell(GLOW)]
    );
}

#[test]
fn the_first_spell_in_a_blank_book_sets_its_language() {
    let scene = written("Drunic", Writing::Cipher).with(|it| it.books[1].book.pages.clear());
    let scene = scene.worked_on(rewrite_in(LOOT, GLOW)).then(FINISH);
    let BookView { language, writing, readable, .. } = scene.view().books.remove(1);
    assert_eq!((&*language, writing, readable), ("woldish", Writing::Plain, true));
}

#[test]
fn spells_are_split_by_rank_among_as_few_books_as_will_hold_them() {
    let all = spells(&[STORM, GLOW, THORN, HUSH, GLOW]);
    assert_eq!(Book::volumes(&all, &HouseRules::default()), [spells(&[GLOW, HUSH, THORN]), spells(&[STORM])]);
    assert_eq!(Book::volumes(&all, &HouseRules { simple_books: true, ..HouseRules::default() }).len(), 1);
}
