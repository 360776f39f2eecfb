use rules_core::dolmenwood::*;

use crate::support::*;

fn reasons(Routes { study, lesson, research, .. }: &Routes) -> [Option<Refusal>; 3] {
    [study, lesson, research].map(|route| route.offer.prospect.refusal().cloned())
}

#[test]
fn the_three_routes_show_their_weeks_gold_and_chance() {
    let routes = Routes::of(&magician(), &spell(MOSS), None);
    assert_eq!((reasons(&routes), &routes.propose), ([None, None, None], &None));
    let shown = [routes.study, routes.lesson, routes.research].map(|route| (route.terms, route.chance));
    assert_eq!(shown, [(terms(1, 0), 0.5), (terms(1, 0), 1.0), (terms(2, 1_000), 5.0 / 6.0)]);
}

#[test]
fn a_closed_route_says_why_and_still_shows_its_terms() {
    let routes = Routes::of(&magician(), &spell(SECRET), None);
    assert_eq!(reasons(&routes), [Refusal::NoBookHolds, Refusal::NoMentor, Refusal::NotListed].map(Some));
    assert_eq!(routes.research.terms, terms(2, 1_000));
}

#[test]
fn an_unlisted_spell_is_proposed_and_then_researched_at_the_gms_risk() {
    let mut scene = magician();
    let routes = |scene: &Scene| Routes::of(scene, &spell(SECRET), None);
    let id = scene.play(routes(&scene).propose.unwrap().command, &[]).id;
    assert_eq!((&reasons(&routes(&scene))[2], routes(&scene).propose), (&Some(Refusal::NotApproved), None));
    scene.gm(approve(&id, 1, 3));
    let Route { chance, offer, .. } = routes(&scene).research;
    assert_eq!((chance, offer.prospect.chance()), (0.5, Some(0.5)));
}

#[test]
fn a_spell_with_no_source_cannot_be_researched_or_proposed() {
    let routes = Routes::of(&magician().with(|it| it.sources.clear()), &spell(MOSS), None);
    assert_eq!((reasons(&routes), routes.propose), ([None, None, Some(Refusal::NotListed)], None));
}
