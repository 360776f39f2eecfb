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
/// How many characters of a library's or a world's name are kept.
pub const NAME_LENGTH: usize = 200;
/// How long a pull may wait. Proxies commonly give up after 30 seconds.
pub const WAIT: Duration = Duration::from_secs(25);
/// How long a pairing code is valid.
pub const CODE_LIFE: Duration = Duration::from_secs(10 * 60);
/// How many wrong codes one address may send in [`ATTEMPT_WINDOW`].
pub const WRONG_CODES: u32 = 10;
/// The time over which wrong codes are counted.
pub const ATTEMPT_WINDOW: Duration = Duration::from_secs(60);
