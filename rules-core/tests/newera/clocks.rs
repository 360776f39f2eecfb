//! A trance and a wait last as long as they did, whatever happens to the clock that they are read from.

use proptest::prelude::*;
use rules_core::newera::*;
use rules_core::travel::arrive;

use crate::common::random::{seeded, table};
use crate::properties::play_out;
use crate::strategies::session;
use crate::support::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_other_clock_lengthens_a_trance_or_a_wait_or_revives_one(
        home in table("home"), abroad in table("abroad"), moves in session(),
    ) {
        let scenes = play_out(Scene { table: home, ..mage() }, moves).map(|played| played.after.run_by_gm());
        for left in scenes.filter(|scene| scene.view().now.0.abs() < 1 << 40 && scene.table.world_time.0.abs() < 1 << 40) {
            let mut elsewhere = Scene { table: abroad.clone(), ..left.clone() }.run_by_gm();
            prop_assert_eq!(elsewhere.view().mind, Mind::Awake);
            elsewhere.character.state = arrive(&left.character.state, &left.table, &abroad);
            prop_assert_eq!(elsewhere.view().mind, left.view().mind);
            elsewhere.table.clock_kept ^= true;
            prop_assert_eq!(elsewhere.view().mind, left.view().mind);
        }
    }
}
