//! Making a description safe to show. The world has cleaned it too, but any editor can call the API.

use std::collections::{HashMap, HashSet};

use ammonia::{Builder, UrlRelative};
use rules_core::library::picture;

use crate::limits;

/// Where a page's pictures are, relative to the page.
pub(super) const PICTURES: &str = "pictures/";

const TAGS: &str = "a b blockquote br caption code dd del div dl dt em h4 hr i img ins li ol p pre s section small \
    span strong sub sup table tbody td tfoot th thead tr u ul";

pub(super) fn cleaner() -> Builder<'static> {
    let spans = || HashSet::from(["colspan", "rowspan"]);
    let attributes =
        [("a", ["href"].into()), ("img", ["src", "alt"].into()), ("td", spans()), ("th", spans())];
    let mut cleaner = Builder::default();
    cleaner
        .tags(TAGS.split_whitespace().collect())
        .tag_attributes(HashMap::from(attributes))
        .generic_attributes(HashSet::new())
        .url_schemes(["http", "https"].into())
        .url_relative(UrlRelative::PassThrough)
        .link_rel(Some("noopener noreferrer nofollow"))
        .set_tag_attribute_value("img", "loading", "lazy")
        .attribute_filter(|_, attribute, value| match attribute {
            // A picture from anywhere else would tell its host who reads the page.
            "src" => picture::names_in(value).next().map(|name| format!("{PICTURES}{name}").into()),
            "href" if !value.starts_with("http") => None,
            _ => Some(value.into()),
        });
    cleaner
}

pub(super) fn clean(cleaner: &Builder, html: &str) -> Result<String, String> {
    if html.len() > limits::DESCRIPTION_BYTES {
        return Err(format!("an item's HTML is larger than {} KB", limits::DESCRIPTION_BYTES / 1024));
    }
    Ok(cleaner.clean(html).to_string())
}
