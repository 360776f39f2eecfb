//! Pictures, each of which is stored once however many libraries have it.

use std::collections::HashSet;

use sqlx::{Result, query, query_scalar};

use super::{Store, schema};
use crate::limits;

impl Store {
    /// The names of a library's pictures.
    pub async fn pictures(&self, library: &str) -> Result<HashSet<String>> {
        let sql = "SELECT name FROM library_pictures WHERE library = $1";
        let names = on_either!(&self.reader, |pool| query_scalar(sql).bind(library).fetch_all(pool).await?);
        Ok(names.into_iter().collect())
    }

    /// Whether the tables are new enough to hold any. A command that only reads does not upgrade them.
    pub(crate) async fn keeps_pictures(&self) -> anyhow::Result<bool> {
        Ok(self.version().await? >= schema::WITH_PICTURES)
    }

    /// Absent unless this library has it.
    pub async fn picture(&self, library: &str, name: &str) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT p.data FROM library_pictures l JOIN pictures p ON p.name = l.name
            WHERE l.library = $1 AND l.name = $2";
        on_either!(&self.reader, |pool| query_scalar(sql).bind(library).bind(name).fetch_optional(pool).await)
    }

    /// Tells whether the library had room for it. Adding it again changes nothing.
    pub async fn add_picture(&self, library: &str, name: &str, data: &[u8]) -> Result<bool> {
        const OTHERS: &str = "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM library_pictures WHERE library = $1 AND name <> $2";
        let add = async {
            on_either!(&self.writer, |pool| {
                let mut tx = holding!(self, pool, library);
                let others: i64 = query_scalar(OTHERS).bind(library).bind(name).fetch_one(&mut *tx).await?;
                if others as usize + data.len() > limits::LIBRARY_PICTURE_BYTES {
                    return Ok(false);
                }
                let sql = "INSERT INTO pictures VALUES ($1, $2) ON CONFLICT DO NOTHING";
                query(sql).bind(name).bind(data).execute(&mut *tx).await?;
                let sql = "INSERT INTO library_pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
                query(sql).bind(library).bind(name).bind(data.len() as i64).execute(&mut *tx).await?;
                tx.commit().await.map(|()| true)
            })
        };
        self.failures.watch(data.len(), add).await
    }
}
