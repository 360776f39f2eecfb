use rules_core::dolmenwood::*;

use crate::support::*;

#[test]
fn research_takes_two_weeks_and_1000gp_for_each_rank_paid_at_the_start() {
    for (name, rank) in [(DEW, 1), (MIST, 2)] {
        let scene = magician().then(research(name));
        assert_eq!(scene.project().terms, terms(2 * rank, 1_000 * rank));
        assert_eq!(scene.character.purse.gold, 10_000 - 1_000 * rank);
    }
}

#[test]
fn research_fails_on_1_in_6_or_on_as_many_low_faces_as_the_gm_says_whatever_the_intelligence() {
    let clever = magician().with(|it| it.intelligence = 3);
    assert_eq!(clever.odds(research(DEW)).chance(), 5.0 / 6.0);
    for risk in 1..=5 {
        let scene = clever.clone().run_by_gm();
        let chance = f64::from(6 - risk) / 6.0;
        assert_eq!(scene.odds(research_at(risk, DEW)).chance(), chance);
        let ready = scene.worked_on(research_at(risk, DEW));
        assert_eq!((ready.odds(FINISH).chance(), ready.view().projects[0].chance), (chance, Some(chance)));
        for face in 1..=6 {
            let mut scene = ready.clone();
            scene.play(FINISH, &[&[face]]);
            assert_eq!((scene.knows(DEW), scene.pages(0).contains(&DEW)), (face > risk, face > risk));
        }
    }
}

#[test]
fn failed_research_loses_the_time_and_the_gold_and_may_be_begun_again() {
    let mut scene = magician().worked_on(research(DEW));
    assert!(scene.play(FINISH, &[&[1]]).events.contains(&Event::Fruitless));
    let scene = scene.then(research(DEW));
    assert_eq!((scene.character.purse.gold, scene.project().left()), (8_000, weeks(2)));
}

#[test]
fn an_invented_spell_takes_the_gms_rank_and_risk_and_exists_once_it_is_found() {
    let mut scene = magician();
    let id = scene.play(propose("Bee Song"), &[]).id;
    assert_eq!(scene.view().proposals[0].research, None);
    scene.gm(approve(&id, 2, 3));
    assert_eq!(scene.clone().run_by_gm().refusal(approve(&id, 1, 1)), Some(Refusal::Settled));
    assert_eq!(scene.view().proposals[0].terms, terms(4, 2_000));
    assert_eq!(scene.odds(research_proposal(&id)).chance(), 0.5);

    let mut scene = scene.worked_on(research_proposal(&id));
    assert_eq!(scene.view().proposals, []);
    scene.play(FINISH, &[&[4]]);
    assert_eq!((scene.pages(0)[2], scene.character.known[2].rank.get()), ("Bee Song", 2));
    assert_eq!(scene.character.state.proposals, []);
}

#[test]
fn a_proposed_spell_that_exists_keeps_its_rank() {
    let mut scene = magician();
    let id = scene.play(Command::Propose { draft: Draft::default(), source: Some(SECRET.into()) }, &[]).id;
    scene.gm(approve(&id, 2, 1));
    assert_eq!(scene.then(research_proposal(&id)).project().terms, terms(2, 1_000));
}

#[test]
fn what_the_gm_starts_is_approved_and_the_gms_latest_risk_holds_for_the_next_attempt() {
    assert_eq!(magician().run_by_gm().refusal(research(SECRET)), None);
    let proposal = Some(Proposed::Draft(draft("Bee Song")));
    let mut scene = magician().worked_on(Command::Research {
        source: None,
        proposal,
        book: None,
        risk: Some(Risk::clamped(3)),
    });
    let id = scene.project().id;
    let mut raised = scene.clone();
    raised.gm(Command::SetRisk { project: id.clone(), risk: Risk::MAX });
    assert_eq!(raised.odds(FINISH).chance(), 1.0 / 6.0);
    for (scene, chance) in [(&mut scene, 0.5), (&mut raised, 1.0 / 6.0)] {
        scene.play(FINISH, &[&[1]]);
        assert_eq!(scene.odds(research_proposal(&id)).chance(), chance);
    }
}

#[test]
fn a_proposal_can_be_withdrawn_except_while_it_is_researched() {
    let mut scene = magician();
    let id = scene.play(propose("Bee Song"), &[]).id;
    let dismiss = Command::Dismiss { proposal: id.clone() };
    assert_eq!(scene.clone().then(dismiss.clone()).view().proposals, []);
    scene.gm(research_proposal(&id));
    assert_eq!(scene.refusal(dismiss), Some(Refusal::UnderWay { spell: "Bee Song".into() }));
}
