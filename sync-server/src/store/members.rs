//! The members of libraries.

use std::collections::HashSet;

use sqlx::{Result, query, query_as, query_scalar};

use super::{Store, news, now, random_id, rooms};
use crate::membership::{Membership, Name, Named, Role};
use crate::secrets::Token;

const SELECT: &str = "SELECT l.id, l.name, m.id, m.name, m.role, m.revoked_at IS NOT NULL, m.joined_at
    FROM members m JOIN libraries l ON l.id = m.library";

const REVOKE: &str = "UPDATE members SET revoked_at = $1 WHERE id = $2 AND revoked_at IS NULL";

type Row = (String, String, String, String, String, bool, i64);

/// A world that is paired, or once was.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    pub membership: Membership,
    pub revoked: bool,
    /// In milliseconds since 1970.
    pub joined_at: i64,
}

/// What may be done to a paired world.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amendment {
    Become(Role),
    Revoke,
    /// Of the caller itself, which need not be an owner.
    Leave,
}

/// Why a world was left as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AmendmentRefusal {
    NoSuchWorld,
    LastOwner,
    /// Whoever asked has ceased to be an owner meanwhile.
    NotOwner,
}

impl From<Row> for World {
    fn from((library_id, library_name, id, name, role, revoked, joined_at): Row) -> Self {
        let library = Named { id: library_id, name: library_name };
        let membership = Membership { library, member: Named { id, name }, role: Role::from_stored(&role) };
        Self { membership, revoked, joined_at }
    }
}

impl Store {
    /// What a token opens, unless it is unknown or revoked.
    pub async fn membership(&self, token: &Token) -> Result<Option<Membership>> {
        let sql = format!("{SELECT} WHERE m.token_hash = $1 AND m.revoked_at IS NULL");
        let row: Option<Row> =
            on_either!(&self.reader, |pool| query_as(&sql).bind(token.hash()).fetch_optional(pool).await?);
        Ok(row.map(|row| World::from(row).membership))
    }

    /// The worlds of every library, in the order of their pairing.
    pub async fn worlds(&self) -> Result<Vec<World>> {
        let sql = format!("{SELECT} WHERE m.token_hash IS NOT NULL ORDER BY l.name, m.joined_at, m.id");
        let rows: Vec<Row> = on_either!(&self.reader, |pool| query_as(&sql).fetch_all(pool).await?);
        Ok(rows.into_iter().map(World::from).collect())
    }

    /// The ids of a library's revoked members.
    pub async fn revoked(&self, library: &str) -> Result<HashSet<String>> {
        let sql = "SELECT id FROM members WHERE library = $1 AND revoked_at IS NOT NULL";
        let ids = on_either!(&self.reader, |pool| query_scalar(sql).bind(library).fetch_all(pool).await?);
        Ok(ids.into_iter().collect())
    }

    /// Ends a membership, even the last owner's. The member stays, as the author of its revisions.
    pub async fn revoke(&self, Membership { library, member, .. }: &Membership) -> Result<()> {
        let revoke = async {
            on_either!(&self.writer, |pool| {
                let mut tx = holding!(self, pool, &library.id);
                query(REVOKE).bind(now()).bind(&member.id).execute(&mut *tx).await?;
                query(rooms::DROP_UNLINKED).bind(&library.id).execute(&mut *tx).await?;
                if let Some(sql) = self.announcement() {
                    query(sql).bind(news::CHANNEL).bind(&library.id).execute(&mut *tx).await?;
                }
                tx.commit().await
            })
        };
        self.failures.watch(0, revoke).await
    }

    /// Changes a world of the caller's library, unless that would leave the library with no owner.
    pub async fn amend(
        &self,
        caller: &Membership,
        world: &str,
        amendment: Amendment,
    ) -> Result<Result<(), AmendmentRefusal>> {
        const PAIRED: &str = "SELECT id, role FROM members WHERE library = $1 AND token_hash IS NOT NULL AND revoked_at IS NULL";
        let library = &caller.library.id;
        let amend = async {
            on_either!(&self.writer, |pool| {
                let mut tx = holding!(self, pool, library);
                let paired: Vec<(String, String)> =
                    query_as(PAIRED).bind(library).fetch_all(&mut *tx).await?;
                if let Err(refusal) = judge(&paired, &caller.member.id, world, amendment) {
                    return Ok(Err(refusal));
                }
                let change = match amendment {
                    Amendment::Become(role) => {
                        query("UPDATE members SET role = $1 WHERE id = $2").bind(role.as_str())
                    }
                    Amendment::Revoke | Amendment::Leave => query(REVOKE).bind(now()),
                };
                change.bind(world).execute(&mut *tx).await?;
                query(rooms::DROP_UNLINKED).bind(library).execute(&mut *tx).await?;
                if let Some(sql) = self.announcement() {
                    query(sql).bind(news::CHANNEL).bind(library).execute(&mut *tx).await?;
                }
                tx.commit().await.map(Ok)
            })
        };
        self.failures.watch(0, amend).await
    }

    /// An author for what a file brings. Each import is a new one, so trusting one trusts no other.
    pub async fn add_importer(&self, library: &Named, name: &Name) -> Result<Membership> {
        let member = Named { id: random_id(), name: name.as_str().to_owned() };
        on_either!(&self.writer, |pool| {
            query("INSERT INTO members (id, library, name, role, joined_at) VALUES ($1, $2, $3, $4, $5)")
                .bind(&member.id)
                .bind(&library.id)
                .bind(&member.name)
                .bind(Role::Editor.as_str())
                .bind(now())
                .execute(pool)
                .await?;
        });
        Ok(Membership { library: library.clone(), member, role: Role::Editor })
    }
}

/// `paired` holds each world's id and role. A world may always leave a library that has no other.
fn judge(
    paired: &[(String, String)],
    caller: &str,
    world: &str,
    amendment: Amendment,
) -> Result<(), AmendmentRefusal> {
    let owners: Vec<_> =
        paired.iter().filter(|(_, role)| role == Role::Owner.as_str()).map(|(id, _)| id).collect();
    let leaves = world == caller && amendment == Amendment::Leave;
    if !leaves && !owners.iter().any(|id| *id == caller) {
        Err(AmendmentRefusal::NotOwner)
    } else if !paired.iter().any(|(id, _)| id == world) {
        Err(AmendmentRefusal::NoSuchWorld)
    } else if owners == [world]
        && amendment != Amendment::Become(Role::Owner)
        && !(leaves && paired.len() == 1)
    {
        Err(AmendmentRefusal::LastOwner)
    } else {
        Ok(())
    }
}
