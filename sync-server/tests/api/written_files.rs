//! What the program writes is its owner's alone, and is there whole or not at all.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::*;

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

/// The commands that write a file, less its name.
fn writers(database: &Database) -> Vec<&'static [&'static str]> {
    let backup = database.is_sqlite().then_some(&["backup"][..]);
    backup.into_iter().chain([&["export", "campaign"][..]]).collect()
}

#[tokio::test]
async fn a_new_database_and_its_folder_are_private_whatever_the_umask() {
    let scratch = Database::sqlite();
    let serve = ["serve", "--bind", "127.0.0.1:0", "--database", &scratch.file("new/library.sqlite")];
    let server = Process::spawn(program_after("umask 0").args(serve));
    assert_eq!(mode(&scratch.path("new")), 0o700);
    for end in ["", "-wal", "-shm"] {
        assert_eq!(mode(&scratch.path(&format!("new/library.sqlite{end}"))), 0o600, "{end}");
    }
    assert!(!server.terminate().1.contains("other users"));
}

#[tokio::test]
async fn a_database_that_anyone_can_read_is_pointed_out_with_the_remedy() {
    let database = Database::sqlite();
    run(&database, &["invite", "campaign"]).unwrap();
    fs::set_permissions(database.path("library.sqlite"), Permissions::from_mode(0o644)).unwrap();
    follow_hint(&Process::serve(&database).terminate().1, &database);
    assert_eq!(mode(&database.path("library.sqlite")), 0o640);
}

#[tokio::test]
async fn backups_and_exports_are_private_whatever_the_umask() {
    on_each_database(async |database| {
        run(database, &["invite", "campaign"]).unwrap();
        for command in writers(database) {
            let file = database.path(command[0]);
            outcome(program_after("umask 0").args(command).arg(&file).args(["--database", &database.url]))
                .unwrap();
            assert_eq!(mode(&file), 0o600, "{command:?}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_full_disk_leaves_no_part_of_a_file_and_the_retry_succeeds() {
    on_each_database(async |database| {
        let server = Process::serve(database);
        server.editor(database, "North").await.push(&[bulky("glow")]).await;
        for command in writers(database) {
            let folder = tempfile::TempDir::new().unwrap();
            let file = folder.path().join("copy").display().to_string();
            let args = [command, &[&file]].concat();
            let full = outcome(program_after(&disk_of(128)).args(&args).args(["--database", &database.url]));
            assert!(full.unwrap_err().contains(&format!("cannot create {file}")));
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{command:?}");

            run(database, &args).unwrap();
            let whole = fs::read(&file).unwrap();
            assert!(run(database, &args).unwrap_err().contains("it exists already"));
            assert!(fs::read(&file).unwrap() == whole);
        }
    })
    .await;
}
