//! Inviting a world, and trading its code for a membership.

use sqlx::{Result, query, query_as, query_scalar};

use super::{Store, millis, now, random_id};
use crate::limits;
use crate::membership::{Membership, Name, Named, Role};
use crate::secrets::{Code, Token};

/// Why a world was not paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PairingRefusal {
    /// Unknown, expired, or used with another token.
    WrongCode,
    /// The token was revoked, or opens another library.
    TokenInUse,
}

impl Store {
    /// Makes a code that pairs one world. One that a member makes lasts only while that member is an owner.
    pub async fn invite(&self, library: &Named, role: Role, maker: Option<&Named>) -> Result<Code> {
        let code = Code::random();
        on_either!(&self.writer, |pool| {
            let sql = "DELETE FROM invitations WHERE expires_at < $1 AND used_by IS NULL";
            query(sql).bind(now()).execute(pool).await?;
            query("INSERT INTO invitations (code_hash, library, role, expires_at, made_by) VALUES ($1, $2, $3, $4, $5)")
                .bind(code.hash())
                .bind(&library.id)
                .bind(role.as_str())
                .bind(now() + millis(limits::CODE_LIFE))
                .bind(maker.map(|maker| &maker.id))
                .execute(pool)
                .await?;
        });
        Ok(code)
    }

    /// Makes a token open the library that a code was made for. Repeating it changes nothing.
    ///
    /// Wrong codes are not limited. Sixty bits cannot be guessed in ten minutes, and any limit would let
    /// a stranger lock out those who share their address.
    pub async fn pair(
        &self,
        code: &Code,
        token: &Token,
        world: &Name,
    ) -> Result<Result<Membership, PairingRefusal>> {
        if !self.knows(code).await? {
            return Ok(Err(PairingRefusal::WrongCode));
        }
        if let Err(refusal) = self.failures.watch(0, self.redeem(code, token, world)).await? {
            return Ok(Err(refusal));
        }
        Ok(self.membership(token).await?.ok_or(PairingRefusal::WrongCode))
    }

    /// Only reads, so that a flood of guesses holds up no write.
    async fn knows(&self, code: &Code) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM invitations WHERE code_hash = $1)";
        on_either!(&self.reader, |pool| query_scalar(sql).bind(code.hash()).fetch_one(pool).await)
    }

    async fn redeem(&self, code: &Code, token: &Token, world: &Name) -> Result<Result<(), PairingRefusal>> {
        const LOCK: &str = "UPDATE invitations SET role = role WHERE code_hash = $1
            AND (made_by IS NULL OR used_by IS NOT NULL
                OR made_by IN (SELECT id FROM members WHERE role = 'owner' AND revoked_at IS NULL))
            RETURNING library, role, expires_at, used_by";
        // A world that never heard of its first pairing may come back with the token and a new code.
        const JOIN: &str = "INSERT INTO members (id, library, name, role, token_hash, joined_at)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (token_hash) DO UPDATE SET name = excluded.name,
                role = CASE members.role WHEN 'owner' THEN 'owner' ELSE excluded.role END
            WHERE members.library = excluded.library AND members.revoked_at IS NULL
            RETURNING id";

        on_either!(&self.writer, |pool| {
            let mut tx = pool.begin_with(self.begin()).await?;
            let invitation: Option<(String, String, i64, Option<String>)> =
                query_as(LOCK).bind(code.hash()).fetch_optional(&mut *tx).await?;
            let (library, role) = match invitation {
                Some((library, role, expires_at, None)) if now() <= expires_at => (library, role),
                Some((.., Some(member))) => {
                    let sql = "SELECT 1 FROM members WHERE id = $1 AND token_hash = $2";
                    let repeat = query(sql).bind(member).bind(token.hash()).fetch_optional(&mut *tx).await?;
                    return Ok(repeat.map(drop).ok_or(PairingRefusal::WrongCode));
                }
                _ => return Ok(Err(PairingRefusal::WrongCode)),
            };
            let member: Option<String> = query_scalar(JOIN)
                .bind(random_id())
                .bind(library)
                .bind(world.as_str())
                .bind(role)
                .bind(token.hash())
                .bind(now())
                .fetch_optional(&mut *tx)
                .await?;
            let Some(member) = member else { return Ok(Err(PairingRefusal::TokenInUse)) };
            let sql = "UPDATE invitations SET used_by = $1 WHERE code_hash = $2";
            query(sql).bind(member).bind(code.hash()).execute(&mut *tx).await?;
            tx.commit().await.map(Ok)
        })
    }
}
