//! The pages that players read between games. A world sends what its player may see, and the server
//! knows no more of it than that it has sections and items.

mod cleaning;
mod searching;

use rules_core::library::picture;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A character's page, or the revealed library.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct RoomPage {
    pub title: String,
    /// The world's title.
    pub world: String,
    /// The language of its text, as a BCP 47 tag.
    pub language: String,
    pub sections: Vec<Section>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Section {
    pub heading: String,
    #[serde(default)]
    pub note: String,
    /// The name of one of the library's pictures.
    pub picture: Option<String>,
    pub items: Vec<Item>,
}

/// A spell, a script or a project.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Item {
    pub name: String,
    #[serde(default)]
    pub note: String,
    /// The name of one of the library's pictures.
    pub picture: Option<String>,
    /// Its stat block, which the server cleans. This is the only field that is not plain text.
    #[serde(default)]
    pub html: String,
}

impl RoomPage {
    /// The page as it is stored, or why it cannot be.
    pub(crate) fn cleaned(mut self) -> Result<Self, String> {
        let cleaner = cleaning::cleaner();
        let keep_if_picture =
            |name: &mut Option<String>| name.take_if(|name| picture::media_type(name).is_none());
        for section in &mut self.sections {
            keep_if_picture(&mut section.picture);
            for item in &mut section.items {
                keep_if_picture(&mut item.picture);
                item.html = cleaning::clean(&cleaner, &item.html)?;
            }
        }
        Ok(self)
    }

    pub(crate) fn shows(&self, picture: &str) -> bool {
        let is_it = |name: &Option<String>| name.as_deref() == Some(picture);
        let address = format!(r#"src="{}{picture}""#, cleaning::PICTURES);
        self.sections.iter().any(|section| {
            is_it(&section.picture)
                || section.items.iter().any(|item| is_it(&item.picture) || item.html.contains(&address))
        })
    }
}
