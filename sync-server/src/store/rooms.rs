//! The pages of reading rooms, and the links that open them.

use serde::Serialize;
use sqlx::{Result, query, query_as, query_scalar};
use utoipa::ToSchema;

use super::{Store, now};
use crate::limits;
use crate::membership::Membership;
use crate::secrets::Link;

/// A link lasts only while its world can keep the page true.
macro_rules! live_links {
    () => {
        "links k JOIN members m ON m.id = k.member AND m.revoked_at IS NULL AND m.role <> 'reader'"
    };
}

/// Deletes the pages of the library `$1` that no link opens any more.
pub(super) const DROP_UNLINKED: &str = concat!(
    "DELETE FROM room_pages WHERE library = $1 AND (room, id) NOT IN (SELECT k.room, k.page FROM ",
    live_links!(),
    " WHERE k.library = $1)"
);

/// Names a page within a library.
pub(crate) struct PageId {
    pub room: String,
    pub page: String,
}

/// When a page was last written.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Updated {
    page: String,
    /// In milliseconds since 1970.
    updated_at: i64,
}

/// What a link opens.
pub(crate) struct Linked {
    pub library: String,
    id: PageId,
    /// The size of its content.
    pub bytes: usize,
}

impl Store {
    pub(crate) async fn room(&self, library: &str, room: &str) -> Result<Vec<Updated>> {
        let sql = "SELECT id, updated_at FROM room_pages WHERE library = $1 AND room = $2 ORDER BY id";
        let rows =
            on_either!(&self.reader, |pool| query_as(sql).bind(library).bind(room).fetch_all(pool).await?);
        Ok(rows.into_iter().map(|(page, updated_at)| Updated { page, updated_at }).collect())
    }

    /// Writes a page, and has the link open it. Gives the time, or nothing if the library has too many pages.
    pub(crate) async fn put_page(
        &self,
        Membership { library, member, .. }: &Membership,
        PageId { room, page }: &PageId,
        link: &Link,
        content: &str,
    ) -> Result<Option<i64>> {
        const OTHERS: &str =
            "SELECT COUNT(*) FROM room_pages WHERE library = $1 AND NOT (room = $2 AND id = $3)";
        const PUT: &str = "INSERT INTO room_pages VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (library, room, id)
            DO UPDATE SET updated_at = excluded.updated_at, bytes = excluded.bytes, content = excluded.content";
        const LINK: &str =
            "INSERT INTO links (library, room, page, link_hash, member) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT DO NOTHING";
        let put = async {
            on_either!(&self.writer, |pool| {
                let mut tx = holding!(self, pool, &library.id);
                query(DROP_UNLINKED).bind(&library.id).execute(&mut *tx).await?;
                let others = query_scalar::<_, i64>(OTHERS).bind(&library.id).bind(room).bind(page);
                if others.fetch_one(&mut *tx).await? >= limits::ROOM_PAGES as i64 {
                    return Ok(None);
                }
                let (at, about_page) = (now(), |sql| query(sql).bind(&library.id).bind(room).bind(page));
                about_page(PUT).bind(at).bind(content.len() as i64).bind(content).execute(&mut *tx).await?;
                about_page(LINK).bind(link.hash()).bind(&member.id).execute(&mut *tx).await?;
                tx.commit().await.map(|()| Some(at))
            })
        };
        self.failures.watch(content.len(), put).await
    }

    /// Its links go with it.
    pub(crate) async fn delete_page(&self, library: &str, PageId { room, page }: &PageId) -> Result<()> {
        let sql = "DELETE FROM room_pages WHERE library = $1 AND room = $2 AND id = $3";
        let delete = async {
            on_either!(&self.writer, |pool| {
                query(sql).bind(library).bind(room).bind(page).execute(pool).await.map(drop)
            })
        };
        self.failures.watch(0, delete).await
    }

    /// Absent if the link is unknown or revoked.
    pub(crate) async fn linked(&self, link: &Link) -> Result<Option<Linked>> {
        let sql = concat!(
            "SELECT p.library, p.room, p.id, p.bytes FROM ",
            live_links!(),
            " JOIN room_pages p ON (p.library, p.room, p.id) = (k.library, k.room, k.page) WHERE k.link_hash = $1"
        );
        let row: Option<(_, _, _, i64)> =
            on_either!(&self.reader, |pool| query_as(sql).bind(link.hash()).fetch_optional(pool).await?);
        Ok(row.map(|(library, room, page, bytes)| Linked {
            library,
            id: PageId { room, page },
            bytes: bytes as usize,
        }))
    }

    /// Its JSON, and when that was written.
    pub(crate) async fn page_content(
        &self,
        Linked { library, id, .. }: &Linked,
    ) -> Result<Option<(String, i64)>> {
        let sql = "SELECT content, updated_at FROM room_pages WHERE library = $1 AND room = $2 AND id = $3";
        on_either!(&self.reader, |pool| {
            query_as(sql).bind(library).bind(&id.room).bind(&id.page).fetch_optional(pool).await
        })
    }
}
