//! Finding out whether the database takes writes, by making one.

use sqlx::{Connection, Executor, Result, query};

use super::{Pool, Store};

const ROW_BYTES: usize = 64 * 1024;

impl Store {
    /// Fails, or waits, if a push would. A disk that has refused a push may still take a few bytes, so
    /// after a failure this writes as much as the push did.
    pub async fn probe(&self) -> Result<()> {
        let room = self.failures.room_needed();
        let probe = async {
            self.pass_locks().await?;
            if room > 0 {
                self.try_room(room).await?;
            }
            self.commit_nothing().await
        };
        probe.await.inspect(|()| self.failures.room_found(room)).inspect_err(|_| self.failures.note())
    }

    /// Reads, and takes the locks that writes take. Each is let go at once, so that waiting for one
    /// library holds up no other.
    async fn pass_locks(&self) -> Result<()> {
        const TABLES: &str =
            "libraries members invitations revisions heads pictures library_pictures room_pages links";

        let libraries = self.libraries().await?;
        let (Pool::Postgres(pool), Some(library_lock)) = (&self.writer, self.library_lock()) else {
            return Ok(());
        };
        for table in TABLES.split(' ') {
            pool.execute(format!("DELETE FROM {table} WHERE false").as_str()).await?;
        }
        for library in libraries {
            query(library_lock).bind(library.id).execute(pool).await?;
        }
        Ok(())
    }

    /// Writes this much and rolls it back. Committed, it would use up the room that it had found.
    async fn try_room(&self, bytes: usize) -> Result<()> {
        // Random, or PostgreSQL would compress it.
        let padding = hex::encode(rand::random_iter().take(ROW_BYTES / 2).collect::<Vec<u8>>());
        on_either!(&self.writer, |pool| {
            let mut connection = pool.acquire().await?;
            if matches!(self.writer, Pool::Sqlite(_)) {
                // With no cache, pages go to the disk before the commit.
                connection.close_on_drop();
                connection.execute("PRAGMA cache_size = 0").await?;
            }
            let mut tx = connection.begin_with(self.begin()).await?;
            for _ in 0..bytes.div_ceil(ROW_BYTES) {
                query("INSERT INTO probes VALUES ($1)").bind(padding.as_str()).execute(&mut *tx).await?;
            }
            tx.rollback().await
        })
    }

    /// A real commit, which leaves the tables as they were.
    async fn commit_nothing(&self) -> Result<()> {
        on_either!(&self.writer, |pool| {
            let mut tx = pool.begin_with(self.begin()).await?;
            tx.execute("INSERT INTO probes VALUES (''); DELETE FROM probes").await?;
            tx.commit().await
        })
    }
}
