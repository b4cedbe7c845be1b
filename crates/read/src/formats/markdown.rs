//! Markdown, by way of HTML, since it may hold any.

use crate::ReadOptions;
use crate::decode::decode;
use crate::support::{Reading, html};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let source = without_attributes(&without_admonitions(&decode(bytes)?));
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH
        | Options::ENABLE_GFM
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let events = Parser::new_ext(&source, extensions).filter_map(|event| match event {
        // The tokenizer reads line breaks as it does in plain text.
        Event::SoftBreak | Event::HardBreak => Some(Event::InlineHtml("<br>".into())),
        // Indented text may be prose, which a bare `<pre>` leaves open.
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => Some(Event::Html("<pre>".into())),
        Event::FootnoteReference(_) | Event::InlineMath(_) | Event::DisplayMath(_) => None,
        Event::Start(Tag::FootnoteDefinition(_)) | Event::End(TagEnd::FootnoteDefinition) => None,
        event => Some(event),
    });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events);
    Ok(html::page(&page).into())
}

/// Drops the `{.class}` that Pandoc and kramdown put after a link, a span or code.
fn without_attributes(source: &str) -> String {
    let mut pieces = source.split('{');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_attributes = |(inside, _): &(&str, &str)| {
            plain.ends_with([']', ')', '`'])
                && (inside.starts_with(['.', '#', ':']) || inside.contains("=\""))
        };
        match piece.split_once('}').filter(is_attributes) {
            Some((_, rest)) => plain.push_str(rest),
            None => plain.extend(["{", piece]),
        }
    }
    plain
}

/// Leaves of `!!! note "Title"`, and of its like in other dialects, the title and the content without its indent.
fn without_admonitions(source: &str) -> String {
    let (mut plain, mut depth) = (String::new(), 0);
    for mut line in source.lines() {
        let mut level = 0;
        while level < depth
            && let Some(rest) = line.strip_prefix("    ").or_else(|| line.strip_prefix('\t'))
        {
            (line, level) = (rest, level + 1);
        }
        if !line.trim().is_empty() {
            depth = level;
        }
        let start = line.trim_start();
        let is_indenting = ["!!! ", "??? ", "???+ ", "=== \""].iter().any(|s| start.starts_with(s));
        if is_indenting || start.starts_with(":::") {
            let title = start.split('"').nth(1).unwrap_or_default();
            plain.extend(["\n", &line[..line.len() - start.len()], title, "\n\n"]);
            depth += usize::from(is_indenting);
        } else {
            plain.extend([line, "\n"]);
        }
    }
    plain
}
