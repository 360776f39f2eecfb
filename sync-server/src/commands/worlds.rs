//! Inviting, listing and revoking worlds.

use std::io::{self, Write};

use anyhow::{Result, bail};

use super::hints::Hints;
use super::libraries;
use crate::membership::{Membership, Name, Role};
use crate::store::{Store, World};

pub(super) async fn invite(store: &Store, library: &Name, role: Role) -> Result<()> {
    let library = libraries::find_or_create(store, library).await?;
    Ok(writeln!(io::stdout(), "{}", store.invite(&library, role, None).await?.reveal())?)
}

pub(super) async fn list(store: &Store, library: Option<&Name>) -> Result<()> {
    let worlds = worlds_of(store, library).await?;
    let names = worlds.iter().map(|world| world.membership.library.name.as_str());
    let width = names.chain(["LIBRARY"]).map(|name| name.chars().count()).max().unwrap_or_default();
    let row = |[library, id, access, world]: [&str; 4]| {
        writeln!(io::stdout(), "{library:width$}  {id:16}  {access:7}  {world}")
    };
    row(["LIBRARY", "ID", "ACCESS", "WORLD"])?;
    for World { membership: Membership { library, member, role }, revoked, .. } in &worlds {
        row([&library.name, &member.id, if *revoked { "revoked" } else { role.as_str() }, &member.name])?;
    }
    Ok(())
}

pub(super) async fn revoke(store: &Store, hints: &Hints, library: &Name, world: &str) -> Result<()> {
    let worlds = worlds_of(store, Some(library)).await?;
    let paired: Vec<_> =
        worlds.iter().filter(|world| !world.revoked).map(|world| &world.membership).collect();
    // An id comes first, or a world could shield another by taking its id for a name.
    let mut found: Vec<_> = paired.iter().filter(|paired| paired.member.id == world).collect();
    if found.is_empty() {
        found.extend(paired.iter().filter(|paired| paired.member.name == world));
    }
    let list = hints.command(&["worlds"]);
    match found[..] {
        [] => bail!("no paired world has the id or name {world:?}. To list them, {list}"),
        [membership] => {
            store.revoke(membership).await?;
            eprintln!("Revoked {} ({}).", membership.member.name, membership.member.id);
            let owners = paired.iter().filter(|paired| paired.role == Role::Owner);
            if owners.eq([membership]) {
                let invite = hints.command(&["invite", library.as_str(), "--role", "owner"]);
                eprintln!("It was the library's last owner. To make another, {invite}");
            }
            Ok(())
        }
        _ => bail!("{} worlds are named {world:?}, so give an id. To list them, {list}", found.len()),
    }
}

async fn worlds_of(store: &Store, library: Option<&Name>) -> Result<Vec<World>> {
    let mut worlds = store.worlds().await?;
    if let Some(name) = library {
        let library = libraries::find(store, name).await?;
        worlds.retain(|world| world.membership.library == library);
    }
    Ok(worlds)
}
