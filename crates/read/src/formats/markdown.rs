//! Markdown, by way of HTML, since it may hold any.

use crate::decode::decode;
use crate::support::{Reading, html};
use pulldown_cmark::{Event, Options, Parser};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let source = decode(bytes)?;
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH
        | Options::ENABLE_GFM
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let events = Parser::new_ext(&source, extensions).filter_map(|event| match event {
        // The tokenizer reads line breaks as it does in plain text.
        Event::SoftBreak | Event::HardBreak => Some(Event::InlineHtml("<br>".into())),
        Event::FootnoteReference(_) | Event::InlineMath(_) | Event::DisplayMath(_) => None,
        Event::Start(pulldown_cmark::Tag::FootnoteDefinition(_))
        | Event::End(pulldown_cmark::TagEnd::FootnoteDefinition) => None,
        event => Some(event),
    });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events);
    Ok(html::prose(&page).into())
}
