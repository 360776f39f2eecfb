//! Reading a library's log.

use serde_json::value::RawValue;
use sqlx::{Result, query_as, query_scalar};

use super::Store;
use crate::limits::{PAGE_BYTES, PAGE_LENGTH};
use crate::log::{Mark, Page, Revision};
use crate::membership::Named;

type Row = (i64, i64, i64, String, String, i64, String, String, String);

impl Store {
    /// Whether a mark names a revision of this very log.
    pub async fn holds(&self, library: &str, mark: Mark) -> Result<bool> {
        let sql = "SELECT nonce FROM revisions WHERE library = $1 AND position = $2";
        let nonce = on_either!(&self.reader, |pool| {
            query_scalar(sql).bind(library).bind(mark.position).fetch_optional(pool).await?
        });
        Ok(nonce == Some(mark.nonce))
    }

    /// The heads that lie after a mark, oldest first.
    pub async fn heads_after(&self, library: &str, after: Option<Mark>) -> Result<Page> {
        let sql = page_query("heads WHERE library = $1 AND position > $2", "position");
        let after = after.map_or(0, |mark| mark.position);
        page(on_either!(&self.reader, |pool| query_as(&sql)
            .bind(library)
            .bind(after)
            .fetch_all(pool)
            .await?))
    }

    /// An entry's revisions before a position, newest first.
    pub async fn history(&self, library: &str, entry: &str, before: Option<i64>) -> Result<Page> {
        // Adding 0 keeps the planner to the entry's few rows, away from a walk down the whole log.
        let from = "revisions WHERE library = $1 AND entry = $2 AND position + 0 < $3";
        let sql = page_query(from, "position + 0 DESC");
        let before = before.unwrap_or(i64::MAX);
        page(on_either!(&self.reader, |pool| {
            query_as(&sql).bind(library).bind(entry).bind(before).fetch_all(pool).await?
        }))
    }
}

/// One statement, and so one snapshot, that finds the page's end by sizes and reads no document beyond it.
/// Each row starts with how many candidates follow it.
fn page_query(from: &str, order: &str) -> String {
    format!(
        "SELECT p.following, r.position, r.nonce, r.entry, r.id, r.at, r.author,
            (SELECT name FROM members WHERE id = r.author), r.document
        FROM (
            SELECT position, bytes, SUM(bytes) OVER running AS total, ROW_NUMBER() OVER running AS place,
                COUNT(*) OVER () - ROW_NUMBER() OVER running AS following
            FROM (SELECT position, bytes FROM {from} ORDER BY {order} LIMIT {PAGE_LENGTH} + 1) AS candidates
            WINDOW running AS (ORDER BY {order} ROWS UNBOUNDED PRECEDING)
        ) AS p CROSS JOIN revisions r
        WHERE r.library = $1 AND r.position = p.position
            AND (p.place = 1 OR (p.place <= {PAGE_LENGTH} AND p.total <= {PAGE_BYTES}))"
    )
}

fn page(mut rows: Vec<Row>) -> Result<Page> {
    // Sorting in the database would copy every document.
    rows.sort_by_key(|(following, ..)| -following);
    let more = rows.last().is_some_and(|(following, ..)| *following > 0);
    Ok(Page { revisions: rows.into_iter().map(revision).collect::<Result<_>>()?, more })
}

fn revision((_, position, nonce, entry, id, at, author, name, document): Row) -> Result<Revision> {
    let document = RawValue::from_string(document).map_err(|error| sqlx::Error::Decode(error.into()))?;
    let (mark, author) = (Mark { position, nonce }, Named { id: author, name });
    Ok(Revision { entry, id, position, mark, at, author, document })
}
