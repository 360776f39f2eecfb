//! Adding to a library's log.

use std::collections::{HashMap, HashSet};

use rules_core::Refusal;
use sqlx::{QueryBuilder, Result, query, query_as};

use super::{Store, now};
use crate::limits;
use crate::log::{Change, Outcome};
use crate::membership::Membership;

/// Rows to a statement: enough to save the round trips, and few enough to cache each statement.
const ROWS: usize = 100;

/// Locks the library's row until commit, so positions become visible in order, with no gaps.
const LOCK: &str = "UPDATE libraries SET position = position
    WHERE id = $1 AND EXISTS (SELECT 1 FROM members WHERE id = $2 AND revoked_at IS NULL)
    RETURNING position, entries";

impl Store {
    /// Appends, in one durable commit, each change that starts from its entry's head.
    /// Absent if the author has been revoked meanwhile.
    pub async fn append(&self, author: &Membership, changes: &[Change<'_>]) -> Result<Option<Vec<Outcome>>> {
        let (library, author) = (author.library.id.as_str(), author.member.id.as_str());
        let checks: Vec<_> = changes.iter().map(|change| change.check().map(|()| change)).collect();
        let valid: Vec<&Change> = checks.iter().flatten().copied().collect();

        on_either!(&self.writer, |pool| {
            let mut tx = pool.begin_with(self.begin()).await?;
            let locked = query_as(LOCK).bind(library).bind(author).fetch_optional(&mut *tx).await?;
            let Some((position, entries)) = locked else { return Ok(None) };
            let mut batch = Batch { position, entries, ..Batch::default() };

            for chunk in valid.chunks(ROWS) {
                // PostgreSQL may answer an EXISTS here by reading the whole log.
                let mut sql = QueryBuilder::new("WITH sent (library, entry, id) AS (");
                sql.push_values(chunk, |mut row, change| {
                    row.push_bind(library).push_bind(&change.entry).push_bind(&change.id);
                });
                sql.push(
                    ") SELECT
                    (SELECT revision FROM heads h WHERE h.library = s.library AND h.entry = s.entry),
                    (SELECT 1 FROM revisions r
                        WHERE r.library = s.library AND r.entry = s.entry AND r.id = s.id) IS NOT NULL,
                    s.entry, s.id FROM sent s",
                );
                batch.learn(sql.build_query_as().fetch_all(&mut *tx).await?);
            }
            let outcomes = checks
                .into_iter()
                .map(|check| check.map_or_else(Outcome::from, |change| batch.decide(change)))
                .collect();
            if batch.appended.is_empty() {
                tx.rollback().await?;
                return Ok(Some(outcomes));
            }

            let at = now();
            for chunk in batch.appended.chunks(ROWS) {
                let mut sql = QueryBuilder::new(
                    "INSERT INTO revisions (library, position, nonce, entry, id, author, at, bytes, document) ",
                );
                sql.push_values(chunk, |mut row, &(position, change)| {
                    let document = change.document.get();
                    row.push_bind(library).push_bind(position).push_bind(rand::random::<i64>());
                    row.push_bind(&change.entry).push_bind(&change.id).push_bind(author).push_bind(at);
                    row.push_bind(document.len() as i64).push_bind(document);
                });
                sql.build().execute(&mut *tx).await?;
            }
            query(MOVE_HEADS).bind(library).bind(position).execute(&mut *tx).await?;
            let sql = "UPDATE libraries SET position = $1, entries = $2 WHERE id = $3";
            query(sql).bind(batch.position).bind(batch.entries).bind(library).execute(&mut *tx).await?;
            if let Some(sql) = self.announcement() {
                query(sql).bind(library).execute(&mut *tx).await?;
            }
            tx.commit().await?;
            Ok(Some(outcomes))
        })
    }
}

/// Makes each entry's last revision after a position its head.
const MOVE_HEADS: &str = "INSERT INTO heads (library, entry, revision, position, bytes)
    SELECT library, entry, id, position, bytes FROM (
        SELECT library, entry, id, position, bytes,
            ROW_NUMBER() OVER (PARTITION BY entry ORDER BY position DESC) AS age
        FROM revisions WHERE library = $1 AND position > $2
    ) AS added WHERE age = 1
    ON CONFLICT (library, entry) DO UPDATE
    SET revision = excluded.revision, position = excluded.position, bytes = excluded.bytes";

/// The log as a push finds it, and as each of its changes leaves it for the next.
#[derive(Default)]
struct Batch<'a> {
    position: i64,
    entries: i64,
    /// The id of each entry's head.
    heads: HashMap<String, String>,
    /// The entries and ids of changes that are in the log.
    logged: HashSet<(String, String)>,
    appended: Vec<(i64, &'a Change<'a>)>,
}

impl<'a> Batch<'a> {
    fn learn(&mut self, rows: Vec<(Option<String>, bool, String, String)>) {
        for (head, logged, entry, id) in rows {
            if logged {
                self.logged.insert((entry.clone(), id));
            }
            if let Some(head) = head {
                self.heads.insert(entry, head);
            }
        }
    }

    fn decide(&mut self, change: &'a Change<'a>) -> Outcome {
        let key = (change.entry.clone(), change.id.clone());
        if self.logged.contains(&key) {
            return Outcome::Accepted;
        }
        if self.heads.get(&change.entry) != change.base.as_ref() {
            return Outcome::Stale;
        }
        if change.base.is_none() {
            if self.entries >= limits::ENTRIES as i64 {
                return Refusal::LibraryFull { limit: limits::ENTRIES }.into();
            }
            self.entries += 1;
        }
        self.position += 1;
        self.appended.push((self.position, change));
        self.heads.insert(change.entry.clone(), change.id.clone());
        self.logged.insert(key);
        Outcome::Accepted
    }
}
