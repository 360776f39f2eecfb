//! Who is told of an action. Cards, the study log, and whatever later reveals the action's result all ask here.

use serde::{Deserialize, Serialize};

use crate::Table;

/// Foundry's roll modes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RollMode {
    #[default]
    Public,
    /// For the GMs and the user who acts.
    Gm,
    /// For the GMs alone.
    Blind,
    /// For the user who acts.
    #[serde(rename = "self")]
    Own,
}

/// Those who may know something.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Audience {
    Everyone,
    Whisper {
        gms: bool,
        /// Their ids.
        users: Vec<String>,
        /// Whether it tells of a roll that is hidden even from the user who made it.
        blind: bool,
    },
}

// The macro repeats the variants in a second enum, where `#[default]` would be an error.
#[allow(clippy::derivable_impls)]
impl Default for Audience {
    fn default() -> Self {
        Self::Everyone
    }
}

impl Audience {
    /// The GMs, and no player.
    pub const GMS: Self = Self::Whisper { gms: true, users: Vec::new(), blind: false };

    /// Whether there is no secret.
    pub fn is_everyone(&self) -> bool {
        *self == Self::Everyone
    }

    /// Those who are in both.
    fn intersection(self, other: &Self) -> Self {
        match (self, other) {
            (Self::Everyone, _) => other.clone(),
            (own, Self::Everyone) => own,
            (
                Self::Whisper { gms, mut users, blind },
                Self::Whisper { gms: other_gms, users: other_users, blind: other_blind },
            ) => {
                users.retain(|user| other_users.contains(user));
                Self::Whisper { gms: gms && *other_gms, users, blind: blind || *other_blind }
            }
        }
    }
}

impl Table {
    /// Whether this user may be shown what the audience knows. Nothing is kept from a GM.
    pub fn sees(&self, audience: &Audience) -> bool {
        match audience {
            Audience::Everyone => true,
            Audience::Whisper { users, .. } => self.gm || users.contains(&self.user),
        }
    }

    /// The same table, as it looks to a player who has been let into no secret.
    #[must_use]
    pub fn for_anyone(&self) -> Self {
        Self { gm: false, overriding: false, user: String::new(), ..self.clone() }
    }
}

/// What a rule has said about who should be told of its action.
#[derive(Debug, Clone, Default)]
pub struct Privacy {
    /// The audience of the earlier actions that this one follows from.
    earlier_audience: Audience,
    /// Those who know every fact that its dice are judged by.
    may_see_roll: Audience,
    /// Whether the card asks the GM for an answer, and so must reach them whatever the roll mode.
    pub asks_gm: bool,
    /// Whether the card asks the character's owners to act, and so must reach them.
    pub asks_owners: bool,
}

impl Privacy {
    /// Notes an earlier action that this one follows from.
    pub fn follows_from(&mut self, audience: &Audience) {
        self.earlier_audience = std::mem::take(&mut self.earlier_audience).intersection(audience);
    }

    /// Notes a fact that the roll would give away, and who knows it.
    pub fn roll_reveals(&mut self, audience: &Audience) {
        self.follows_from(audience);
        self.may_see_roll = std::mem::take(&mut self.may_see_roll).intersection(audience);
    }

    /// Whether this user may see the odds. They would give away any secret that the roll depends on.
    pub(crate) fn shows_odds(&self, table: &Table) -> bool {
        table.sees(&self.may_see_roll)
    }

    /// Who gets the card.
    ///
    /// The chat's roll mode is narrowed for an actor whom players may not see, and for an action that follows
    /// from a private one. A mode that was chosen for this very action holds as it is, except that no one can
    /// choose to see a roll that would show them a secret.
    pub fn audience(&self, table: &Table, rolls: bool) -> Audience {
        let whisper = |gms, users: &[String], blind| Audience::Whisper { gms, users: users.to_vec(), blind };
        let author = std::slice::from_ref(&table.user);
        let mode = match table.chosen_mode.unwrap_or(table.roll_mode) {
            _ if rolls && !table.sees(&self.may_see_roll) => RollMode::Blind,
            mode => mode,
        };
        let mut audience = match mode {
            RollMode::Public => Audience::Everyone,
            RollMode::Gm => whisper(true, author, false),
            RollMode::Blind => whisper(true, &[], true),
            RollMode::Own => whisper(false, author, false),
        };
        if table.chosen_mode.is_none() {
            audience = audience.intersection(&self.earlier_audience);
            if table.hidden {
                audience = audience.intersection(&whisper(true, &table.owners, false));
            }
        }
        if let Audience::Whisper { gms, users, blind } = &mut audience {
            // Foundry would show a blind card to its author as a roll, though it has none.
            *blind &= rolls;
            *gms |= *blind || self.asks_gm;
            if !*blind {
                users.extend_from_slice(author);
                users.extend_from_slice(if self.asks_owners { &table.owners } else { &[] });
            }
            users.sort();
            users.dedup();
        }
        audience
    }
}
