//! What the property tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rules_core::Table;
use rules_core::time::Moment;

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn mostly<T: std::fmt::Debug + Clone + 'static>(
    ordinary: impl Strategy<Value = T> + 'static,
    extreme: &[T],
) -> BoxedStrategy<T> {
    prop_oneof![12 => ordinary, 1 => select(extreme.to_vec())].boxed()
}

pub(crate) fn sometimes() -> impl Strategy<Value = bool> {
    proptest::bool::weighted(0.15)
}

/// Any clock within some thirty thousand years of zero, kept or not.
pub(crate) fn table(world: &'static str) -> impl Strategy<Value = Table> {
    (prop_oneof![-9_000_000..9_000_000_i64, -(1_i64 << 39)..1 << 39], any::<bool>()).prop_map(
        move |(time, clock_kept)| Table {
            world: world.into(),
            world_time: Moment(time),
            clock_kept,
            ..Table::default()
        },
    )
}
