//! Sending several statements in as few queries as the database allows.

use sqlx::{Database, QueryBuilder, Sqlite};

/// Statements to be run in order. Waking SQLite's thread takes longer than a small statement does, so it
/// gets them as one query. PostgreSQL takes only one statement with parameters at a time.
pub(super) struct Script<'a, DB: Database>(Vec<QueryBuilder<'a, DB>>);

impl<'a, DB: Database> Script<'a, DB> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    /// Starts the next statement.
    pub(super) fn then(&mut self, start: &str) -> &mut QueryBuilder<'a, DB> {
        match self.0.last_mut() {
            Some(query) if DB::NAME == Sqlite::NAME => _ = query.push(";"),
            _ => self.0.push(QueryBuilder::default()),
        }
        self.0.last_mut().expect("a query has been begun").push(start)
    }

    pub(super) fn queries(self) -> Vec<QueryBuilder<'a, DB>> {
        self.0
    }
}
