//! Whole numbers that the rules confine to a range.

/// The least and the most that a number may be, for the field in which it is typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bounds {
    pub min: i32,
    pub max: i32,
}

/// A number outside the range that the rules allow for it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {min} to {max}, not {value}")]
pub struct OutOfRange {
    what: &'static str,
    min: i64,
    max: i64,
    value: i64,
}

impl OutOfRange {
    pub(crate) fn new(what: &'static str, min: i64, max: i64, value: i64) -> Self {
        Self { what, min, max, value }
    }
}

/// Declares a newtype that can be neither built nor deserialised outside its range.
macro_rules! bounded {
    ($(#[$meta:meta])* $name:ident($int:ty), $what:literal, $min:literal..=$max:literal) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(try_from = "i64")]
        pub struct $name($int);

        impl $name {
            /// The lowest value.
            pub const MIN: Self = Self($min);
            /// The highest value.
            pub const MAX: Self = Self($max);
            /// Both, as plain numbers.
            pub const BOUNDS: $crate::Bounds = $crate::Bounds { min: $min, max: $max };

            /// The nearest value within the range.
            pub fn clamped(value: $int) -> Self {
                Self(value.clamp($min, $max))
            }

            /// The plain number.
            pub fn get(self) -> $int {
                self.0
            }
        }

        impl Default for $name {
            /// The value nearest to zero.
            fn default() -> Self {
                Self::clamped(0)
            }
        }

        impl TryFrom<i64> for $name {
            type Error = $crate::OutOfRange;

            fn try_from(value: i64) -> Result<Self, Self::Error> {
                <$int>::try_from(value)
                    .ok()
                    .filter(|value| ($min..=$max).contains(value))
                    .map(Self)
                    .ok_or($crate::OutOfRange::new($what, $min, $max, value))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

pub(crate) use bounded;
