//! What the property tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn mostly<T: std::fmt::Debug + Clone + 'static>(
    ordinary: impl Strategy<Value = T> + 'static,
    extreme: &[T],
) -> BoxedStrategy<T> {
    prop_oneof![12 => ordinary, 1 => select(extreme.to_vec())].boxed()
}

pub fn sometimes() -> impl Strategy<Value = bool> {
    proptest::bool::weighted(0.15)
}
