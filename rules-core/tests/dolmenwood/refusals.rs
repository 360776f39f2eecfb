//! Each refusal, and whether the GM can waive it.

use rules_core::CommonRefusal::*;
use rules_core::dolmenwood::Refusal::*;
use rules_core::dolmenwood::*;
use rules_core::time::Seconds;
use rules_core::{Outcome, Prospect, Ruleset};

use crate::casting::declared;
use crate::support::*;

fn sheet(change: impl FnOnce(&mut Character)) -> Scene {
    caster().with(change)
}

/// Each game rule, with a scene and a command that break it alone.
fn game_rules() -> Vec<(Scene, Command, Refusal)> {
    let fighting = || sheet(|it| it.fight = fight(Some((4, 4))));
    let ready = || magician().worked_on(lesson(DEW));
    let memorised = || magician().then(memorise(&[GLOW]));
    let tomorrow = |mut scene: Scene| {
        scene.table.world_time = at(days(1));
        scene
    };
    let breggle = sheet(|it| it.slots = vec![slots(1, 0)]);
    let barred = sheet(|it| it.state.bars.push(Bar { spell: spell(MOSS), level: 3 }));
    vec![
        (sheet(|it| it.has_class = false), study(MOSS), NoClass),
        (sheet(|it| it.has_class = false), propose("Bee Song"), NoClass),
        (breggle, study(MOSS), NoSlots { level: 3 }),
        (caster(), study(STORM), RankTooHigh { rank: 3, level: 3 }),
        (barred, study(MOSS), Barred { spell: MOSS.into(), level: 3 }),
        (caster().then(leave(LOOT, true)), study_in(LOOT, MOSS), BookLeftBehind { book: LOOT.into() }),
        (
            magician().worked_on(research(DEW)).then(leave(OWN, true)),
            FINISH,
            BookLeftBehind { book: OWN.into() },
        ),
        (sheet(|it| it.languages.clear()), study_in(LOOT, MOSS), BookUnreadable { book: LOOT.into() }),
        (
            sheet(|it| it.books[1].book.pages[0].ciphered = true),
            study_in(LOOT, MOSS),
            SpellCiphered { book: LOOT.into() },
        ),
        (sheet(|it| it.teachers[0].level = 5), lesson(DEW), MentorTooLow { mentor: MENTOR.into(), level: 6 }),
        (sheet(|it| it.books.clear()), Command::Adopt, NoAdoption),
        (caster().then(study(MOSS)), FINISH, WorkLeft { left_seconds: weeks(1) }),
        (magician().worked_on(study(MOSS)).then(leave(LOOT, true)), FINISH, NotToHand { spell: MOSS.into() }),
        (fighting(), study(MOSS), InCombat),
        (fighting(), downtime(days(1)), InCombat),
        (fighting(), memorise(&[GLOW, GLOW]), InCombat),
        (ready().with(|it| it.fight = fight(None)), FINISH, InCombat),
        (tomorrow(memorised()), memorise(&[HUSH]), NotRested),
        (sheet(|it| it.books.clear()), memorise(&[GLOW, GLOW]), NotToHand { spell: GLOW.into() }),
        (sheet(|it| it.state.silenced = true), cast(GLOW), CannotSpeak),
        (sheet(|it| it.state.bound = true), cast(GLOW), NoFreeHand),
        (fighting(), declare(GLOW), TooLateToDeclare),
        (fighting(), cast(GLOW), NotDeclared),
        (declared(Some((4, 4))), cast(HUSH), DeclaredAnother { spell: GLOW.into() }),
        (declared(Some((3, 4))), cast(GLOW), NotYet),
        (declared(None).then(HARM), declare(HUSH), ActionUsed),
        (declared(Some((4, 4))), HARM, TooLateToDisrupt),
    ]
}

fn hard_limits() -> Vec<(Scene, Command, Refusal)> {
    let neither = Command::Research { source: None, proposal: None, book: None, risk: None };
    let long = Command::Propose {
        draft: Draft { description: "é".repeat(4_001), ..draft("Bee Song") },
        source: None,
    };
    let unknown = || "unknown".to_owned();
    vec![
        (caster(), neither, BadCommand { field: None, detail: "give a source or a proposal".into() }.into()),
        (caster(), study(GLOW), AlreadyKnown { spell: GLOW.into(), known_as: None }.into()),
        (caster().then(study(MOSS)), research(MOSS), UnderWay { spell: MOSS.into() }),
        (caster(), study(DEW), NoBookHolds),
        (caster(), study_in("Burnt", MOSS), MissingBook),
        (caster(), study_in(OWN, MOSS), NotInBook { book: OWN.into() }),
        (caster(), research("Deleted"), MissingSpell),
        (sheet(|it| it.purse.gold = 999), research(DEW), TooPoor { cost: 1_000, held: 999 }),
        (sheet(|it| it.books.clear()), research(DEW), NoRoom { books: 1 }),
        (caster(), rewrite(&[]), NoSpells),
        (caster(), rewrite(&[MOSS]), NotLearned),
        (caster(), rewrite_in(LOOT, GLOW), BookFull { book: LOOT.into() }),
        (caster(), rewrite_in(OWN, GLOW), AlreadyInBook { book: OWN.into(), spell: GLOW.into() }),
        (caster().worked_on(lesson(DEW)).with(|it| it.books.clear()), FINISH, BookGone { spell: DEW.into() }),
        (caster(), Command::Adopt, NoAdoption),
        (caster(), Command::Gather, NothingToGather),
        (caster(), lesson(THORN), NoMentor),
        (sheet(|it| it.teachers.clear()), lesson_from(MENTOR, DEW, ""), MissingMentor),
        (caster(), lesson_from(MENTOR, THORN, ""), MentorLacksSpell { mentor: MENTOR.into() }),
        (caster(), lesson_from(MENTOR, DEW, &"x".repeat(501)), TooLong { limit: 500 }.into()),
        (caster().then(lesson(DEW)), FINISH, NotAgreed),
        (caster(), add_mentor(MENTOR), AlreadyMentor { mentor: MENTOR.into() }),
        (caster(), add_mentor("Deleted"), MissingMentor),
        (caster(), describe_mentor("The Heron", 9, &[]), NoSpells),
        (caster(), propose("  "), NoName.into()),
        (caster(), long, TooLong { limit: 4_000 }.into()),
        (caster(), Command::Dismiss { proposal: unknown() }, Settled),
        (caster(), Command::EndDowntime, Settled),
        (caster(), FINISH, NoProject),
        (caster(), Command::Pause, NoProject),
        (caster(), Command::Abandon { project: unknown() }, NoProject),
        (caster(), downtime(Seconds::ZERO), NoTime.into()),
        (sheet(|it| it.slots.clear()), memorise(&[GLOW]), NoSlots { level: 3 }),
        (caster(), memorise(&[MOSS]), NotLearned),
        // The slot of rank 2 is empty, and takes no lower spell.
        (caster(), memorise(&[GLOW; 3]), TooFewSlots { rank: 1, slots: 2 }),
        (caster(), memorise(&[HUSH, GLOW]), NothingToMemorise),
        (magician(), cast(GLOW), NotMemorised),
        (caster(), declare(GLOW), NotInCombat),
        (caster(), HARM, NotDeclared),
        (caster(), bestow(&[], Statistic::Attack, 1, hours(1)), NoTarget),
        (caster(), bestow(&["ally"], Statistic::Attack, 1, Seconds::ZERO), NoTime.into()),
    ]
}

#[test]
fn a_game_rule_holds_for_the_gm_until_it_is_overridden_and_the_record_then_names_it_once() {
    for (scene, command, refusal) in game_rules() {
        let scene = scene.run_by_gm();
        assert_eq!(
            Dolmenwood::prospect(&scene, &command),
            Prospect::Closed { refusal: refusal.clone(), waivable: true }
        );
        let mut scene = scene.overridden();
        let rolls: &[&[u8]] =
            if scene.odds(command.clone()).chance() < 1.0 && command == FINISH { &[&[6]] } else { &[] };
        assert_eq!(scene.play(command, rolls).waived, [refusal]);
    }
}

#[test]
fn a_player_overrides_nothing() {
    for (mut scene, command, refusal) in game_rules() {
        (scene.table.overriding, scene.house.players_take_downtime) = (true, true);
        // A player is not told that a ciphered page holds the spell.
        let refusal = if let SpellCiphered { book } = refusal { NotInBook { book } } else { refusal };
        assert_eq!(Dolmenwood::prospect(&scene, &command), Prospect::Closed { refusal, waivable: false });
    }
}

#[test]
fn no_one_overrides_what_is_missing_full_malformed_or_unaffordable() {
    for (scene, command, refusal) in hard_limits() {
        assert_eq!(
            Dolmenwood::prospect(&scene.overridden(), &command),
            Prospect::Closed { refusal, waivable: false }
        );
    }
}

#[test]
fn some_commands_are_the_gms_alone() {
    let mut scene = caster();
    let id = scene.play(propose("Bee Song"), &[]).id;
    for (command, refusal) in [
        (downtime(days(1)), GmGrantsDowntime),
        (Command::EndDowntime, GmGrantsDowntime),
        (Command::PassTime { seconds: days(1) }, ClockIsKept.into()),
        (research(SECRET), NotListed),
        (research_proposal(&id), NotApproved),
        (research_at(1, DEW), GmOnly.into()),
        (approve(&id, 1, 1), GmOnly.into()),
        (Command::SetRisk { project: id.clone(), risk: Risk::MIN }, GmOnly.into()),
        (Command::Agree { project: id.clone(), service: String::new() }, GmOnly.into()),
        (Command::ClearService { service: id }, GmOnly.into()),
        (add_mentor(MENTOR), GmOnly.into()),
        (Command::RemoveMentor { mentor: MENTOR.into() }, GmOnly.into()),
        (understand(LOOT, Some(Means::Magic)), GmOnly.into()),
        (Command::OfferAdoption, GmOnly.into()),
        (Command::ShiftTime { seconds: 1 }, GmOnly.into()),
    ] {
        assert_eq!(scene.refusal(command), Some(refusal));
    }
}

#[test]
fn the_panel_says_why_a_character_can_learn_nothing() {
    assert_eq!(Scene::default().view().unfit, Some(NoClass));
    let breggle = sheet(|it| (it.slots, it.books) = (vec![slots(1, 0)], vec![])).view();
    assert_eq!((breggle.unfit, breggle.buy_book), (Some(NoSlots { level: 3 }), None));
}

#[test]
fn faces_that_the_check_did_not_ask_for_are_refused() {
    let scene = magician().worked_on(study(MOSS));
    for faces in [vec![vec![0]], vec![vec![7]], vec![vec![4, 4]], vec![vec![4], vec![4]]] {
        assert!(matches!(
            Dolmenwood::resolve(&scene, &FINISH, RECORD, &faces),
            Outcome::Refused(rules_core::dolmenwood::Refusal::Common(WrongDice))
        ));
    }
}
