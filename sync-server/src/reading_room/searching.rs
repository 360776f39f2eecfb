//! Narrowing a page to what a reader looks for. It is done here so that the page needs no script.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Item, RoomPage};

/// A search costs this many passes over the page at most.
const MOST_WORDS: usize = 8;

impl RoomPage {
    /// Keeps the items that have every word, whatever its case and accents, and the sections that hold those.
    pub(crate) fn narrow(&mut self, search: &str) {
        let search = folded(search);
        let words: Vec<_> = search.split_whitespace().take(MOST_WORDS).collect();
        if words.is_empty() {
            return;
        }
        for section in &mut self.sections {
            section.items.retain(|item| {
                let text = folded(&text_of(&section.heading, item));
                words.iter().all(|word| text.contains(word))
            });
        }
        self.sections.retain(|section| !section.items.is_empty());
    }
}

/// Cleaned HTML has a `<` only at the start of a tag.
fn text_of(heading: &str, Item { name, note, html, .. }: &Item) -> String {
    let between_tags = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    let parts: Vec<_> = [heading, name, note].into_iter().chain(between_tags).collect();
    parts.join(" ").replace("&nbsp;", " ").replace("&amp;", "&")
}

/// A phone's keyboard curls its apostrophes.
fn folded(text: &str) -> String {
    text.nfkd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect::<String>()
        .to_lowercase()
        .replace('’', "'")
}
