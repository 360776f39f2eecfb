//! A spell's name or rank is corrected while a character is busy with it.

use rules_core::dolmenwood::*;

use crate::support::*;

fn corrected(name: &str, rank: u8) -> Spell {
    Spell { name: "Corrected".into(), rank: Rank::clamped(rank), ..spell(name) }
}

#[test]
fn paid_research_is_finished_under_the_new_name_even_if_the_new_rank_is_out_of_reach() {
    let mut scene = magician().worked_on(research(DEW)).with(|it| it.state.restate(&[corrected(DEW, 5)]));
    assert_eq!(scene.project().terms, terms(2, 1_000));
    scene.play(FINISH, &[&[6]]);
    assert_eq!(scene.character.known.last(), Some(&corrected(DEW, 5)));
    assert_eq!(scene.pages(0), [GLOW, HUSH, "Corrected"]);
}

#[test]
fn a_correction_that_is_taken_back_leaves_the_state_as_it_was() {
    let state = magician().worked_on(research(DEW)).character.state;
    let mut restated = state.clone();
    restated.restate(&[corrected(DEW, 5)]);
    restated.restate(&[spell(DEW)]);
    assert_eq!(restated, state);
}

#[test]
fn a_memorised_copy_can_still_be_cast_from_the_slot_of_its_old_rank() {
    let scene = caster().with(|it| it.known[0] = corrected(GLOW, 2));
    assert_eq!(scene.refusal(Command::Cast { spell: key(GLOW), slot: None, bonus: None }), None);
}
