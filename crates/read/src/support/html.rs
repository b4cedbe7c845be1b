//! The prose in HTML, which is also what Markdown turns into.

use super::blocks::Blocks;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// Elements whose content is not prose.
const LEFT_OUT: &str = "script style title noscript template pre xmp svg math nav iframe object canvas audio video \
                        textarea select button del rt";
const BLOCKS: &str = "address article aside blockquote body button caption center dd details dialog div dl dt fieldset \
                      figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr label legend li main menu nav ol p pre \
                      section summary table td textarea th tr ul";
/// Elements that always have an end tag, which leaving out a hidden one relies on.
const CLOSED: &str = "div span section aside ul ol table";

pub(crate) fn prose(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.open(&tag),
            Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => page.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_raised();
    page.blocks.finish()
}

#[derive(Default)]
struct Page {
    blocks: Blocks,
    /// The element that is being left out, and how many of its name are open.
    left_out: Option<(String, usize)>,
    /// The text of an open `<sup>`.
    raised: Option<String>,
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name);
        if let Some((left_out, depth)) = &mut self.left_out {
            *depth += usize::from(*left_out == name && !tag.self_closing);
            return;
        }
        self.part(&name);
        match &*name {
            "br" => self.blocks.end_line(),
            "img" | "math" | "svg" => self.blocks.push(" "),
            "sup" => self.raised = Some(String::new()),
            _ => {}
        }
        if !tag.self_closing && (is_in(LEFT_OUT, &name) || (is_in(CLOSED, &name) && is_hidden(tag)))
        {
            self.left_out = Some((name.into(), 1));
        }
    }

    fn close(&mut self, name: &str) {
        match &mut self.left_out {
            Some((left_out, 1)) if left_out == name => self.left_out = None,
            Some((left_out, depth)) => *depth -= usize::from(left_out == name),
            None => self.part(name),
        }
    }

    fn text(&mut self, text: &str) {
        match (&self.left_out, &mut self.raised) {
            (Some(_), _) => {}
            (None, Some(raised)) => raised.push_str(text),
            (None, None) => self.blocks.push(text),
        }
    }

    /// What either tag of an element does to the text before it.
    fn part(&mut self, name: &str) {
        if is_in(BLOCKS, name) {
            self.end_raised();
            self.blocks.end_block();
        } else if name == "sup" {
            self.end_raised();
        }
    }

    fn end_raised(&mut self) {
        if let Some(raised) = self.raised.take() {
            self.blocks.push_raised(&raised);
        }
    }
}

fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

fn is_hidden(tag: &StartTag<()>) -> bool {
    let style = tag
        .attributes
        .get(&b"style"[..])
        .map(|style| String::from_utf8_lossy(style).replace(' ', ""));
    tag.attributes.contains_key(&b"hidden"[..])
        || style.is_some_and(|style| style.contains("display:none"))
}
