//! Checks, and the one judge of them. Resolving grades one roll; odds grade every possible roll.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::dice::{Dice, Keep};

/// How well a check went, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Degree {
    CriticalFailure,
    Failure,
    Success,
    CriticalSuccess,
}

impl Degree {
    /// Whether this is a success or better.
    pub fn succeeded(self) -> bool {
        self >= Self::Success
    }

    fn raised(self) -> Self {
        match self {
            Self::CriticalFailure => Self::Failure,
            Self::Failure => Self::Success,
            Self::Success | Self::CriticalSuccess => Self::CriticalSuccess,
        }
    }

    fn lowered(self) -> Self {
        match self {
            Self::CriticalSuccess => Self::Success,
            Self::Success => Self::Failure,
            Self::Failure | Self::CriticalFailure => Self::CriticalFailure,
        }
    }
}

/// What the lowest and highest faces of the die do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Criticals {
    /// Missing by more than 10 is a critical failure; then those faces move the result one degree.
    #[default]
    Stepped,
    /// Those faces are always critical, and no margin counts.
    Natural,
    /// Those faces always fail and always pass, and nothing is critical.
    Decisive,
}

/// One step in the reasoning that led to a degree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Met,
    Missed,
    MissedBadly,
    RaisedByDie,
    LoweredByDie,
    DecidedByDie,
    Automatic,
}

/// One named term that is added to the die.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Modifier {
    /// A stable name for where the term comes from, such as `wisdom` or `situational`.
    pub source: &'static str,
    pub value: i16,
}

/// A total that takes the place of a lower one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Floor {
    pub total: i32,
    /// Whether a natural 1 loses its effect when its total is replaced.
    pub forgives_one: bool,
}

/// Everything that decides a roll, apart from the faces.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Check {
    pub dice: Dice,
    pub modifiers: Vec<Modifier>,
    /// The total to meet.
    pub difficulty: i32,
    pub criticals: Criticals,
    pub floor: Option<Floor>,
    /// The total counts as at least the difficulty, and the result as at least a success.
    pub automatic: bool,
}

/// A check, its faces and the verdict.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Graded {
    pub check: Check,
    pub faces: Vec<u8>,
    /// The face that counts.
    pub natural: u8,
    /// That face plus the modifiers.
    pub rolled: i32,
    /// The total that was judged: `rolled`, unless something replaced it.
    pub total: i32,
    pub degree: Degree,
    /// How the total compares with the difficulty.
    pub reason: Reason,
    /// What then changed the degree, if anything did.
    pub twist: Option<Reason>,
}

/// The chance of each degree. They sum to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    pub critical_failure: f64,
    pub failure: f64,
    pub success: f64,
    pub critical_success: f64,
}

impl Odds {
    /// The odds of a result that needs no roll.
    pub fn certain(degree: Degree) -> Self {
        Self::tally([(degree, 1)])
    }

    /// The chance of a success or better.
    pub fn chance(&self) -> f64 {
        self.success + self.critical_success
    }

    fn tally(ways: impl IntoIterator<Item = (Degree, u32)>) -> Self {
        let mut counts = [0; 4];
        for (degree, count) in ways {
            counts[degree as usize] += count;
        }
        let all = f64::from(counts.iter().sum::<u32>());
        let [critical_failure, failure, success, critical_success] = counts.map(|n| f64::from(n) / all);
        Self { critical_failure, failure, success, critical_success }
    }
}

struct Verdict {
    total: i32,
    degree: Degree,
    reason: Reason,
    twist: Option<Reason>,
}

impl Check {
    /// The widest miss that is still a plain failure under [`Criticals::Stepped`].
    const MARGIN: i32 = 10;

    /// One die with no modifier.
    pub fn new(sides: u8, difficulty: i32, criticals: Criticals) -> Self {
        let dice = Dice { sides, keep: Keep::Only };
        Self { dice, modifiers: Vec::new(), difficulty, criticals, floor: None, automatic: false }
    }

    /// Adds a modifier that is shown even when it is zero.
    #[must_use]
    pub fn plus(mut self, source: &'static str, value: i16) -> Self {
        self.modifiers.push(Modifier { source, value });
        self
    }

    /// Adds a modifier unless it is zero.
    #[must_use]
    pub fn plus_any(self, source: &'static str, value: i16) -> Self {
        if value == 0 { self } else { self.plus(source, value) }
    }

    /// The sum of the modifiers.
    pub fn modifier(&self) -> i32 {
        self.modifiers.iter().map(|modifier| i32::from(modifier.value)).sum()
    }

    /// Judges one roll, or gives `None` if these dice cannot show those faces.
    pub fn grade(&self, faces: &[u8]) -> Option<Graded> {
        let natural = self.dice.kept(faces)?;
        let Verdict { total, degree, reason, twist } = self.judge(natural);
        let rolled = i32::from(natural) + self.modifier();
        Some(Graded {
            check: self.clone(),
            faces: faces.to_vec(),
            natural,
            rolled,
            total,
            degree,
            reason,
            twist,
        })
    }

    /// Judges every roll.
    pub fn odds(&self) -> Odds {
        Odds::tally((1..=self.dice.sides).map(|face| (self.judge(face).degree, self.dice.ways_to_keep(face))))
    }

    fn judge(&self, natural: u8) -> Verdict {
        let rolled = i32::from(natural) + self.modifier();
        let floor = self.floor.filter(|floor| floor.total > rolled);
        let mut total = floor.map_or(rolled, |floor| floor.total);
        if self.automatic {
            total = total.max(self.difficulty);
        }

        let miss = self.difficulty.saturating_sub(total);
        let (by_total, reason) = match self.criticals {
            _ if miss <= 0 => (Degree::Success, Reason::Met),
            Criticals::Stepped if miss > Self::MARGIN => (Degree::CriticalFailure, Reason::MissedBadly),
            _ => (Degree::Failure, Reason::Missed),
        };

        let highest = natural == self.dice.sides;
        let lowest = natural == 1 && !floor.is_some_and(|floor| floor.forgives_one);
        let (degree, twist) = match self.criticals {
            _ if self.automatic && !highest => {
                (Degree::Success, (total > rolled || lowest).then_some(Reason::Automatic))
            }
            Criticals::Stepped if highest => (by_total.raised(), Some(Reason::RaisedByDie)),
            Criticals::Stepped if lowest => (by_total.lowered(), Some(Reason::LoweredByDie)),
            Criticals::Natural if highest => (Degree::CriticalSuccess, Some(Reason::DecidedByDie)),
            Criticals::Natural if lowest => (Degree::CriticalFailure, Some(Reason::DecidedByDie)),
            Criticals::Decisive if highest => (Degree::Success, Some(Reason::DecidedByDie)),
            Criticals::Decisive if lowest => (Degree::Failure, Some(Reason::DecidedByDie)),
            _ => (by_total, None),
        };
        let twist = twist.filter(|&twist| twist == Reason::Automatic || degree != by_total);
        Verdict { total, degree, reason, twist }
    }
}
