use std::process::Command;

use super::program::{PROGRAM, without_settings};
use super::{Database, outcome};

/// The binary, in a shell that has first run `setup`.
pub(crate) fn program_after(setup: &str) -> Command {
    let mut shell = without_settings("sh");
    shell.args(["-c", &format!(r#"{setup} && exec "$0" "$@""#), PROGRAM]);
    shell
}

/// A `setup` under which writing fails once a file has this size.
pub(crate) fn disk_of(kb: u32) -> String {
    format!("trap '' XFSZ && ulimit -S -f {}", kb * 2)
}

/// Does as a message says, in another folder and with another home, and gives the output.
pub(crate) fn follow_hint(message: &str, database: &Database) -> String {
    let (advice, rest) = message.split_once("run: ").expect(message);
    let (mut shell, elsewhere) = (without_settings("sh"), tempfile::TempDir::new().unwrap());
    shell.current_dir(&elsewhere).env("HOME", elsewhere.path()).env_remove("XDG_DATA_HOME");
    if advice.contains("put the database's URL in SCRIPTORIUM_DATABASE") {
        shell.env("SCRIPTORIUM_DATABASE", &database.url);
    }
    outcome(shell.args(["-c", rest.lines().next().unwrap()])).unwrap()
}
