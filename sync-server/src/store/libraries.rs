//! Libraries, which commands know by name.

use sqlx::{Result, query, query_as};

use super::{Opened, Store, random_id};
use crate::membership::{Name, Named};

impl Store {
    /// Every library, in order of name.
    pub async fn libraries(&self) -> Result<Vec<Named>> {
        let sql = "SELECT id, name FROM libraries ORDER BY name";
        let rows = on_either!(&self.reader, |pool| query_as(sql).fetch_all(pool).await?);
        Ok(rows.into_iter().map(|(id, name)| Named { id, name }).collect())
    }

    /// The library of this name, which is created if need be.
    pub async fn ensure_library(&self, name: &Name) -> Result<Opened<Named>> {
        on_either!(&self.writer, |pool| {
            let inserted =
                query("INSERT INTO libraries (id, name) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING")
                    .bind(random_id())
                    .bind(name.as_str())
                    .execute(pool)
                    .await?;
            let sql = "SELECT id, name FROM libraries WHERE name = $1";
            let (id, name) = query_as(sql).bind(name.as_str()).fetch_one(pool).await?;
            Ok(Opened { value: Named { id, name }, created: inserted.rows_affected() > 0 })
        })
    }
}
