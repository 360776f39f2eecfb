use rules_core::dolmenwood::*;

use crate::support::*;

/// Glow has been declared, and then initiative rolled.
pub(crate) fn declared(rolled: Option<(u8, u8)>) -> Scene {
    caster().with(|it| it.fight = fight(None)).then(declare(GLOW)).with(|it| it.fight = fight(rolled))
}

fn in_round(number: u32) -> impl FnOnce(&mut Character) {
    move |it| it.fight.as_mut().unwrap().round = round(number)
}

#[test]
fn casting_erases_one_copy_which_is_the_one_chosen_or_else_the_last() {
    let scene = magician().then(memorise(&[GLOW, GLOW]));
    for (slot, left) in
        [(None, [Some(GLOW), None]), (Some(0), [None, Some(GLOW)]), (Some(usize::MAX), [Some(GLOW), None])]
    {
        assert_eq!(scene.clone().then(Command::Cast { spell: key(GLOW), slot, bonus: None }).held(1), left);
    }
}

#[test]
fn speech_and_a_free_hand_are_toggled_apart() {
    let set = |can_speak, hand_free| Command::SetFreedom { can_speak, hand_free };
    let scene = caster().then(set(Some(false), Some(false)));
    assert_eq!(scene.refusal(cast(GLOW)), Some(Refusal::CannotSpeak));
    let scene = scene.then(set(Some(true), None));
    assert_eq!(scene.refusal(cast(GLOW)), Some(Refusal::NoFreeHand));
    assert_eq!(scene.then(set(None, Some(true))).refusal(cast(GLOW)), None);
}

#[test]
fn a_declared_spell_can_be_disrupted_until_its_initiative_and_cast_from_then_on() {
    for (rolled, before) in [(None, true), (Some((3, 4)), true), (Some((4, 4)), false), (Some((5, 4)), false)]
    {
        let scene = declared(rolled);
        assert_eq!(scene.refusal(cast(GLOW)), before.then_some(Refusal::NotYet), "{rolled:?}");
        assert_eq!(scene.refusal(HARM), (!before).then_some(Refusal::TooLateToDisrupt), "{rolled:?}");
        assert_eq!(scene.view().failed_save.is_some(), before);
    }
}

#[test]
fn harm_or_a_failed_save_loses_one_copy_once_and_uses_the_action() {
    for cause in [Disruption::Harm, Disruption::FailedSave] {
        let mut scene = declared(Some((2, 5))).with(|it| it.slots[0].held[1] = Some(key(GLOW)));
        assert_eq!(
            scene.play(Command::Disrupt { cause }, &[]).events,
            [Event::Disrupted { spell: GLOW.into(), cause }]
        );
        assert_eq!(
            (scene.held(1), scene.refusal(HARM)),
            (vec![Some(GLOW), None], Some(Refusal::NotDeclared))
        );
        assert_eq!(
            scene.with(|it| it.fight = fight(Some((2, 2)))).refusal(cast(GLOW)),
            Some(Refusal::ActionUsed)
        );
    }
}

#[test]
fn a_declaration_lasts_one_round_of_one_combat_and_an_uncast_spell_is_kept() {
    let elsewhere = declared(None).with(|it| it.fight.as_mut().unwrap().round.combat = "brawl".into());
    for scene in [declared(None).with(in_round(2)), elsewhere] {
        assert_eq!((scene.view().declaration, scene.refusal(HARM)), (None, Some(Refusal::NotDeclared)));
        assert_eq!(scene.held(1), [Some(GLOW), Some(HUSH)]);
    }
    let next = declared(Some((4, 4))).then(cast(GLOW)).with(|it| it.fight = fight(None)).with(in_round(2));
    assert_eq!(next.refusal(declare(HUSH)), None);
}

#[test]
fn what_is_declared_before_a_combat_starts_is_for_its_first_round() {
    let scene = caster().with(|it| it.fight = fight(None)).with(in_round(0)).then(declare(GLOW));
    assert_eq!(scene.with(|it| it.fight = fight(Some((4, 4)))).refusal(cast(GLOW)), None);
}

#[test]
fn a_declaration_can_be_changed_or_withdrawn_until_initiative_is_rolled() {
    assert_eq!(declared(None).then(declare(HUSH)).view().declaration.unwrap().spell, spell(HUSH));
    assert_eq!(declared(None).then(Command::Withdraw).view().declaration, None);
    assert_eq!(declared(Some((2, 5))).refusal(Command::Withdraw), Some(Refusal::TooLateToDeclare));
}

#[test]
fn where_initiative_is_never_unrolled_later_rounds_take_declarations_through_their_first_turn() {
    for (number, first_turn, open) in [(1, true, false), (2, true, true), (2, false, false)] {
        let fight = fight(Some((2, 5))).map(|it| Fight {
            round: round(number),
            first_turn,
            standing_initiative: true,
            ..it
        });
        assert_eq!(caster().with(|it| it.fight = fight).refusal(declare(GLOW)).is_none(), open);
    }
}

#[test]
fn declarations_close_once_the_foes_have_rolled() {
    let scene = declared(None).with(|it| it.fight.as_mut().unwrap().initiatives = vec![None, Some(3.0)]);
    for command in [Command::Withdraw, Command::Declare { spell: key(HUSH) }] {
        assert_eq!(scene.refusal(command), Some(rules_core::dolmenwood::Refusal::TooLateToDeclare));
    }
}

#[test]
fn the_gm_can_rule_a_disruption_after_the_turn_has_moved_on() {
    let scene = declared(Some((4, 4)));
    assert_eq!(scene.view().harm, None);
    let harm = scene.clone().run_by_gm().view().harm.unwrap();
    assert_eq!(scene.overridden().then(harm.command).held(1), [None, Some(HUSH)]);
}

#[test]
fn an_encounter_that_has_not_started_is_no_combat() {
    let scene = caster()
        .with(|it| it.fight = fight(None).map(|fight| Fight { round: round(0), ..fight }))
        .run_by_gm();
    for command in [cast(GLOW), study(MOSS), downtime(days(1)), memorise(&[GLOW, GLOW])] {
        assert_eq!(scene.refusal(command), None);
    }
}
