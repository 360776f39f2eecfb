//! Command lines to suggest. Each works as printed, in another terminal and from another folder.

use std::path::{self, Path, PathBuf};
use std::{env, io};

use crate::store::Location;

/// A PostgreSQL URL may hold a password, so it is never printed. If the variable is unset, this is refused.
const URL: &str = if cfg!(windows) { r#""%SCRIPTORIUM_DATABASE%""# } else { r#""$SCRIPTORIUM_DATABASE""# };
const RUN_WITH_URL: &str = "put the database's URL in SCRIPTORIUM_DATABASE and run";

/// Suggests this program's commands, on the database that it is using.
pub(super) struct Hints {
    opening: String,
    database_flag: String,
}

impl Hints {
    /// `database` is the one that was chosen, by the flag or by a variable that another terminal may lack.
    pub(super) fn new(database: Option<&Location>) -> io::Result<Self> {
        let (run, database_flag) = match database.map(Location::path) {
            None => ("run", String::new()),
            Some(Some(file)) => ("run", format!(" --database {}", quoted(path::absolute(file)?))),
            Some(None) => (RUN_WITH_URL, format!(" --database {URL}")),
        };
        Ok(Self { opening: format!("{run}: {}", quoted(program()?)), database_flag })
    }

    /// The end of a sentence, such as `run: scriptorium-server worlds`.
    pub(super) fn command(&self, words: &[&str]) -> String {
        let words: Vec<_> = words.iter().map(quoted).collect();
        format!("{} {}{}", self.opening, words.join(" "), self.database_flag)
    }
}

pub(super) fn pg_dump(file: &Path) -> String {
    format!("{RUN_WITH_URL}: pg_dump --format=custom --file={} {URL}", quoted(file))
}

/// The star takes in SQLite's `-wal` and `-shm` files.
pub(super) fn make_private(database: &Path) -> String {
    format!("run: chmod o-rwx {}*", quoted(path::absolute(database).as_deref().unwrap_or(database)))
}

/// By its bare name if that is how the shell found it.
fn program() -> io::Result<PathBuf> {
    let called = PathBuf::from(env::args_os().next().unwrap_or_else(|| env!("CARGO_PKG_NAME").into()));
    if called.components().count() > 1 { path::absolute(called) } else { Ok(called) }
}

fn quoted(path: impl AsRef<Path>) -> String {
    shell_escape::escape(path.as_ref().to_string_lossy()).into_owned()
}
