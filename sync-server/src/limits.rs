//! The server's own limits. Those of one entry are in [`rules_core::library::limits`].

use std::time::Duration;

/// The size of a push.
pub const REQUEST_BYTES: usize = 16 * 1024 * 1024;
/// How many changes a push, or revisions a page, may hold.
pub const PAGE_LENGTH: usize = 500;
/// The size of a page's documents, unless the first alone is larger.
pub const PAGE_BYTES: usize = 4 * 1024 * 1024;
/// How many entries a library holds, removed ones included.
pub const ENTRIES: usize = 100_000;
/// The size of a library's pictures, together.
pub const LIBRARY_PICTURE_BYTES: usize = 512 * 1024 * 1024;
/// How many pages a library's reading rooms hold, together.
pub const ROOM_PAGES: usize = 200;
/// The size of one such page's JSON.
pub const ROOM_PAGE_BYTES: usize = 3 * 1024 * 1024;
/// The size of one description on it. Cleaning deeply nested HTML takes more than linear time.
pub const DESCRIPTION_BYTES: usize = 64 * 1024;
/// How many daily backups are kept.
pub const BACKUPS: usize = 7;
/// How many characters of a library's or a world's name are kept.
pub const NAME_LENGTH: usize = 200;
/// How long a pull may wait. Proxies commonly give up after 30 seconds.
pub const WAIT: Duration = Duration::from_secs(25);
/// How long a pairing code is valid.
pub const CODE_LIFE: Duration = Duration::from_mins(10);
/// How many connections are open at once. Further ones wait to be accepted.
pub const CONNECTIONS: usize = 2048;
/// When a client that was answered with 503 should try again.
pub const RETRY_AFTER: Duration = Duration::from_secs(5);

/// How long the server waits before it gives up.
#[derive(Debug, Clone, Copy)]
pub struct Deadlines {
    /// For a connection to the database, or for another process's lock.
    pub database: Duration,
    /// For the write by which `/healthz` checks the database.
    pub health: Duration,
    /// For all of what anyone may send: a TLS handshake, a request's head, or a pairing.
    pub greeting: Duration,
    /// For a body or a reply to make any progress.
    pub stall: Duration,
    /// For a body's turn in [`Memory::bodies`].
    pub queue: Duration,
    /// Between two looks at whether a daily backup is due.
    pub backup: Duration,
}

impl Default for Deadlines {
    fn default() -> Self {
        Self {
            database: Duration::from_secs(20),
            health: Duration::from_secs(2),
            greeting: Duration::from_secs(5),
            stall: Duration::from_secs(30),
            queue: Duration::from_secs(20),
            backup: Duration::from_mins(1),
        }
    }
}

/// How many bytes all requests together may hold.
#[derive(Debug, Clone, Copy)]
pub struct Memory {
    /// Of pushes that are arriving or being stored.
    pub bodies: usize,
    /// Of replies that have yet to be sent.
    pub replies: usize,
}

impl Default for Memory {
    fn default() -> Self {
        // One push of the largest size leaves room for others, and the allocator keeps a few times this.
        Self { bodies: REQUEST_BYTES + 2 * PAGE_BYTES, replies: 8 * PAGE_BYTES }
    }
}
