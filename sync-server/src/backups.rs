//! A week of daily copies of a SQLite database, in a folder beside it.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use anyhow::Result;
use time::format_description::well_known::Iso8601;
use time::{Date, UtcDateTime};
use tokio::time::sleep;

use crate::store::Store;
use crate::{files, limits};

const ENDING: &str = ".sqlite";
/// How many looks are left out after a failure, since each attempt may fill a disk that is nearly full.
const LOOKS_AFTER_FAILURE: u32 = 60;

/// The folder. Each copy is named after its day, in UTC.
pub(crate) struct Backups(PathBuf);

impl Backups {
    /// Absent for PostgreSQL, which has tools of its own.
    pub(crate) fn of(store: &Store) -> Option<Self> {
        Some(Self(store.file()?.with_added_extension("backups")))
    }

    /// When the newest was made.
    pub(crate) fn last(&self) -> Option<SystemTime> {
        self.copies().ok()?.last()?.metadata().and_then(|file| file.modified()).ok()
    }

    /// Oldest first. A file of any other name is somebody else's.
    fn copies(&self) -> io::Result<Vec<PathBuf>> {
        let is_copy = |name: &str| {
            name.strip_suffix(ENDING).is_some_and(|day| Date::parse(day, &Iso8601::DATE).is_ok())
        };
        let mut copies = files::named(&self.0, is_copy)?;
        copies.sort();
        Ok(copies)
    }

    async fn make_if_due(&self, store: &Store) -> Result<()> {
        let today = self.0.join(format!("{}{ENDING}", UtcDateTime::now().date()));
        if today.exists() || store.is_unused().await? {
            return Ok(());
        }
        files::create_folder(&self.0)?;
        files::remove_drafts(&self.0)?;
        store.back_up(&today).await?;
        tracing::info!(file = %today.display(), "made the daily backup");
        // Only now, so that a run of failures never eats into the good ones.
        Ok(self.copies()?.iter().rev().skip(limits::BACKUPS).try_for_each(fs::remove_file)?)
    }
}

/// Makes each day's backup. It never returns.
pub(crate) async fn keep(store: &Store, between_looks: Duration) {
    let Some(backups) = Backups::of(store) else { return std::future::pending().await };
    loop {
        if let Err(error) = backups.make_if_due(store).await {
            tracing::error!(error = format!("{error:#}"), "the daily backup failed, and will be tried again");
            sleep(between_looks * LOOKS_AFTER_FAILURE).await;
        }
        sleep(between_looks).await;
    }
}
