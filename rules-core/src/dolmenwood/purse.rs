//! Paying in mixed coins.

use serde::{Deserialize, Serialize};

use super::{Action, Refusal, RuleResult};

/// A price in gold pieces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Gold(pub u32);

/// A character's coins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Purse {
    pub copper: u32,
    pub silver: u32,
    pub gold: u32,
    pub pellucidium: u32,
    /// The worth in copper of the coins that have already earned experience, where the sheet tracks it.
    #[serde(default)]
    pub banked: Option<u64>,
}

const SILVER: u64 = 10;
const GOLD: u64 = 100;
const PELLUCIDIUM: u64 = 1_000;

impl Purse {
    /// The worth of all the coins, in copper.
    pub fn worth(&self) -> u64 {
        [(self.copper, 1), (self.silver, SILVER), (self.gold, GOLD), (self.pellucidium, PELLUCIDIUM)]
            .into_iter()
            .map(|(coins, each)| u64::from(coins) * each)
            .sum()
    }

    /// The purse after a payment, if it holds enough. Gold goes first, then pellucidium with change in
    /// gold, then silver and copper.
    pub fn after_paying(mut self, price: Gold) -> Option<Self> {
        let mut owed = u64::from(price.0) * GOLD;
        self.worth().checked_sub(owed)?;
        // Left as it was, the mark would hide the next treasure found from the tally of experience.
        self.banked = self.banked.map(|banked| banked.saturating_sub(owed));

        let mut change = 0;
        let Self { gold, pellucidium, silver, copper, .. } = &mut self;
        for (coins, each) in [(gold, GOLD), (pellucidium, PELLUCIDIUM), (silver, SILVER), (copper, 1)] {
            let spent = u32::try_from(owed.div_ceil(each)).unwrap_or(u32::MAX).min(*coins);
            let paid = u64::from(spent) * each;
            *coins -= spent;
            change += paid.saturating_sub(owed);
            owed = owed.saturating_sub(paid);
        }
        // Prices are whole gold pieces, so only a pellucidium piece can overpay, and by whole gold.
        self.gold += u32::try_from(change / GOLD).ok()?;
        Some(self)
    }
}

pub(super) fn pay(action: &mut Action<'_>, price: Gold) -> RuleResult {
    let purse = action.character().purse;
    let refusal = Refusal::TooPoor { cost: price.0, held: purse.worth() / GOLD };
    action.character_mut().purse = purse.after_paying(price).ok_or(refusal)?;
    Ok(())
}
