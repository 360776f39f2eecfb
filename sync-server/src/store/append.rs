//! Adding to a library's log.

use std::collections::{HashMap, HashSet};

use rules_core::library::Refusal;
use sqlx::{QueryBuilder, Result, query};

use super::script::Script;
use super::{Pool, Store, news, now};
use crate::limits;
use crate::log::{Change, Outcome};
use crate::membership::Membership;

/// Rows to a statement: enough to save the round trips, and few enough to cache each statement.
const ROWS: usize = 100;
/// The size of a statement's documents, which the driver and the database each copy.
const STATEMENT_BYTES: usize = 1024 * 1024;

/// A library's position and entries, then a change's entry and id, that entry's head, and whether it is logged.
type Found = (i64, i64, String, String, Option<String>, bool);

impl Store {
    /// Appends, in one durable commit, each change that starts from its entry's head.
    /// Absent if the author has been revoked meanwhile.
    pub async fn append(&self, author: &Membership, changes: &[Change<'_>]) -> Result<Option<Vec<Outcome>>> {
        let bytes = changes.iter().map(|change| change.document.get().len()).sum();
        self.failures.watch(bytes, self.try_append(author, changes)).await
    }

    async fn try_append(&self, author: &Membership, changes: &[Change<'_>]) -> Result<Option<Vec<Outcome>>> {
        let (library, author) = (author.library.id.as_str(), author.member.id.as_str());
        let checks: Vec<_> = changes.iter().map(|change| change.check().map(|()| change)).collect();
        let valid: Vec<&Change> = checks.iter().flatten().copied().collect();

        on_either!(&self.writer, |pool| {
            let mut tx = holding!(self, pool, library);
            let mut batch = Batch::default();
            for chunk in valid.chunks(ROWS) {
                // PostgreSQL may answer an EXISTS here by reading the whole log.
                let mut sql = QueryBuilder::new("WITH sent (entry, id) AS (");
                sql.push_values(chunk, |mut row, change| {
                    row.push_bind(&change.entry).push_bind(&change.id);
                });
                sql.push(
                    ") SELECT l.position, l.entries, s.entry, s.id,
                    (SELECT revision FROM heads h WHERE h.library = l.id AND h.entry = s.entry),
                    (SELECT 1 FROM revisions r
                        WHERE r.library = l.id AND r.entry = s.entry AND r.id = s.id) IS NOT NULL
                    FROM sent s CROSS JOIN members m JOIN libraries l ON l.id = m.library
                    WHERE m.revoked_at IS NULL AND m.id = ",
                );
                // A new entry needs no row, but one must come to carry the library's counts.
                sql.push_bind(author).push(" AND (s.entry = ").push_bind(&chunk[0].entry);
                sql.push(" OR (SELECT 1 FROM heads h WHERE h.library = l.id AND h.entry = s.entry) = 1)");
                let found = sql.build_query_as().fetch_all(&mut *tx).await?;
                if found.is_empty() {
                    return Ok(None);
                }
                batch.learn(found);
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
            for chunk in statements(&batch.appended) {
                let mut script = Script::new();
                script
                    .then("INSERT INTO revisions (library, position, nonce, entry, id, author, at, bytes, document) ")
                    .push_values(chunk, |mut row, &(position, change)| {
                        let document = change.document.get();
                        row.push_bind(library).push_bind(position).push_bind(rand::random::<i64>());
                        row.push_bind(&change.entry).push_bind(&change.id).push_bind(author).push_bind(at);
                        row.push_bind(document.len() as i64).push_bind(document);
                    });
                script
                    .then("INSERT INTO heads (library, entry, revision, position, bytes) ")
                    .push_values(last_of_each_entry(chunk), |mut row, (position, change)| {
                        row.push_bind(library).push_bind(&change.entry).push_bind(&change.id);
                        row.push_bind(position).push_bind(change.document.get().len() as i64);
                    })
                    .push(
                        " ON CONFLICT (library, entry) DO UPDATE
                        SET revision = excluded.revision, position = excluded.position, bytes = excluded.bytes",
                    );
                let counts = script.then("UPDATE libraries SET position = ").push_bind(batch.position);
                counts.push(", entries = ").push_bind(batch.entries).push(" WHERE id = ").push_bind(library);
                for mut sql in script.queries() {
                    sql.build().execute(&mut *tx).await?;
                }
            }
            if let Some(sql) = self.announcement() {
                query(sql).bind(news::CHANNEL).bind(library).execute(&mut *tx).await?;
            }
            tx.commit().await?;
            Ok(Some(outcomes))
        })
    }

    /// The statement that holds the library `$1` until commit, so that positions become visible in order,
    /// with no gaps. On SQLite, a write holds the whole database from its beginning.
    pub(super) fn library_lock(&self) -> Option<&'static str> {
        matches!(self.writer, Pool::Postgres(_))
            .then_some("SELECT 1 FROM libraries WHERE id = $1 FOR NO KEY UPDATE")
    }
}

/// Splits the changes among statements. One that is too large for any gets its own.
fn statements<'a, 'b>(mut rest: &'a [(i64, &'b Change<'b>)]) -> Vec<&'a [(i64, &'b Change<'b>)]> {
    let mut statements = Vec::new();
    while !rest.is_empty() {
        let mut bytes = 0;
        let fitting = rest.iter().take(ROWS).take_while(|(_, change)| {
            bytes += change.document.get().len();
            bytes <= STATEMENT_BYTES
        });
        statements.extend(rest.split_off(..fitting.count().max(1)));
    }
    statements
}

/// PostgreSQL lets one statement move a head only once.
fn last_of_each_entry<'a>(appended: &[(i64, &'a Change<'a>)]) -> Vec<(i64, &'a Change<'a>)> {
    let last: HashMap<_, _> = appended.iter().map(|(position, change)| (&change.entry, position)).collect();
    appended.iter().copied().filter(|(position, change)| last[&change.entry] == position).collect()
}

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
    fn learn(&mut self, rows: Vec<Found>) {
        for (position, entries, entry, id, head, logged) in rows {
            (self.position, self.entries) = (position, entries);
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
