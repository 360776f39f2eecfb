//! Puts the built module into a Foundry installation.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::project::MODULE_ID;

const PACKAGE_FOLDERS: [&str; 3] = ["modules", "systems", "worlds"];

/// Foundry's `Data` folder.
#[derive(Debug)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    /// Accepts the `Data` folder itself, or the user data folder that holds it.
    pub(crate) fn find(given: &Path) -> Result<Self> {
        ensure!(given.is_dir(), "{} is not a folder", given.display());
        let given = path::absolute(given)?;
        let data = [given.join("Data"), given.clone()].into_iter().find(|dir| is_data_folder(dir));
        data.map(Self).with_context(|| {
            format!(
                "{} is not Foundry's data folder. Give the \"User Data Path\" from Foundry's configuration \
                 screen, or the Data folder inside it, which holds modules, systems and worlds",
                given.display()
            )
        })
    }

    /// Replaces our own folder under `modules` with a copy of `module`, and returns its path.
    pub(crate) fn install(&self, module: &Path) -> Result<PathBuf> {
        let modules = self.0.join("modules");
        let destination = modules.join(MODULE_ID);
        ensure!(
            destination.is_symlink() || !destination.join("Cargo.toml").exists(),
            "{} holds source code, which installing would delete: move it elsewhere first",
            destination.display()
        );

        // The old version goes only once the new one is complete, so a full disk costs nothing.
        let staged = modules.join(format!(".{MODULE_ID}.partial"));
        files::remove(&staged)?;
        files::copy(module, &staged)?;
        files::remove(&destination)?;
        fs::rename(&staged, &destination)
            .with_context(|| format!("cannot create {}", destination.display()))?;
        Ok(destination)
    }
}

/// Many projects have a `modules` folder, so one under another name than `Data` must have all three.
fn is_data_folder(dir: &Path) -> bool {
    let holds = |name: &&str| dir.join(name).is_dir();
    if dir.ends_with("Data") { PACKAGE_FOLDERS.iter().any(holds) } else { PACKAGE_FOLDERS.iter().all(holds) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::tree;

    fn install_into(folder: &Path) -> Result<PathBuf> {
        DataFolder::find(folder)?.install(tree(&["module.json", "scripts/main.js"]).path())
    }

    #[test]
    fn the_user_data_folder_and_its_data_folder_lead_to_the_same_place() {
        let foundry = tree(&["Config/", "Data/worlds/"]);
        let expected = foundry.path().join("Data/modules/scriptorium");
        assert_eq!(install_into(foundry.path()).unwrap(), expected);
        assert_eq!(install_into(&foundry.path().join("Data")).unwrap(), expected);
    }

    #[test]
    fn a_data_folder_mounted_under_another_name_is_accepted() {
        let volume = tree(&["modules/", "systems/", "worlds/"]);
        assert!(install_into(volume.path()).unwrap().join("module.json").is_file());
    }

    #[test]
    fn any_other_path_is_refused() {
        let home = tree(&["empty/", "project/modules/", "photos/Data/", "Data/modules/", "notes.txt"]);
        for path in ["empty", "project", "photos", "Data/modules", "notes.txt", "absent"] {
            let error = DataFolder::find(&home.path().join(path)).unwrap_err().to_string();
            assert!(error.contains(" is not "), "{path}: {error}");
        }
    }

    #[test]
    fn only_our_own_folder_is_replaced() {
        let foundry =
            tree(&["Data/modules/other/module.json", "Data/modules/scriptorium/old.js", "Data/worlds/w.db"]);
        install_into(foundry.path()).unwrap();
        let expected = [
            "modules/other/module.json",
            "modules/scriptorium/module.json",
            "modules/scriptorium/scripts/main.js",
            "worlds/w.db",
        ];
        assert_eq!(files::list(&foundry.path().join("Data")).unwrap(), expected.map(PathBuf::from));
    }

    #[test]
    fn a_checkout_in_our_place_is_left_alone() {
        let foundry = tree(&["Data/modules/scriptorium/Cargo.toml"]);
        assert!(install_into(foundry.path()).unwrap_err().to_string().contains("source code"));
        assert!(foundry.path().join("Data/modules/scriptorium/Cargo.toml").exists());
    }

    #[cfg(unix)]
    #[test]
    fn a_link_in_our_place_is_replaced_and_its_target_kept() {
        let foundry = tree(&["Data/modules/", "checkout/Cargo.toml"]);
        let link = foundry.path().join("Data/modules/scriptorium");
        std::os::unix::fs::symlink(foundry.path().join("checkout"), &link).unwrap();
        install_into(foundry.path()).unwrap();
        assert!(!link.is_symlink());
        assert!(foundry.path().join("checkout/Cargo.toml").exists());
    }
}
