//! The prose in HTML, which is also what Markdown turns into.

mod furniture;
mod tokens;

use super::Prose;
use super::blocks::Blocks;
use furniture::Furniture;
use tokens::{Tag, Token, is_in, text, tokens};

/// Elements that hold no words for a reader.
const UNREAD: &str = "script style title noscript template svg math";
const BLOCKS: &str = "address article aside blockquote body button caption center dd details dialog div dl dt fieldset \
                      figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr label legend li main menu nav ol option p \
                      pre section select summary table td textarea th tr ul xmp";
/// Elements that need no end tag.
const OPEN_ENDED: &str = "p li dd dt td th option rt rp";
const CODE: &str = "code kbd samp tt";
/// Endings of the classes by which a style sheet sets spans apart.
const LABEL_CLASSES: [&str; 5] = ["tag", "badge", "label", "chip", "pill"];

pub(crate) fn page(html: &str) -> Prose {
    let tokens = tokens(html);
    let furniture = Furniture::of(&tokens);
    let mut page = Page { tokens: &tokens, furniture, state: State::default() };
    let mut at = 0;
    while at < tokens.len() {
        at = page.read(at) + 1;
    }
    page.state.end_raised();
    page.state.blocks.finish()
}

struct Page<'a> {
    tokens: &'a [Token],
    furniture: Furniture,
    state: State<'a>,
}

#[derive(Default)]
struct State<'a> {
    blocks: Blocks,
    /// The text of an open `<sup>`.
    raised: Option<String>,
    /// Where the open code element, article or quotation ends.
    code_end: usize,
    article_end: usize,
    /// The latest link or label.
    last_item: Option<&'a Tag>,
}

impl<'a> Page<'a> {
    /// Reads the token at `at`, and gives the position of the last one that it used.
    fn read(&mut self, at: usize) -> usize {
        let state = &mut self.state;
        match (&self.tokens[at], &mut state.raised) {
            (Token::Start(tag), _) => return self.open(tag, at),
            (Token::End(name), _) => state.part(name),
            (Token::Text(text), _) if self.furniture.is_outside_main(at) => {
                state.blocks.leave_out(text);
            }
            (Token::Text(text), Some(raised)) => raised.push_str(text),
            (Token::Text(text), None) => state.blocks.push_as(text, at < state.code_end),
        }
        at
    }

    fn open(&mut self, tag: &'a Tag, at: usize) -> usize {
        let (state, name) = (&mut self.state, tag.name.as_str());
        state.part(name);
        match name {
            "br" => state.blocks.end_line(),
            "img" | "math" | "svg" => state.blocks.push(" "),
            "sup" => state.raised = Some(String::new()),
            "a" | "span" => state.part_items(tag, at),
            _ => {}
        }
        let is_furniture = self.furniture.includes(tag, at, self.tokens)
            || (name == "footer" && at > state.article_end);
        // An element that is never closed is a slip or a mention, and must not swallow the rest.
        let implied_end =
            || (is_furniture && is_in(OPEN_ENDED, name)).then(|| implied_end(self.tokens, at));
        let Some(end) = tag.end.or_else(implied_end) else { return at };
        let content = &self.tokens[at..=end];
        if is_in(UNREAD, name) {
        } else if is_furniture {
            state.blocks.leave_out(&text(content));
        } else if is_in("pre xmp", name) {
            let is_code =
                content.iter().any(|t| matches!(t, Token::Start(tag) if tag.name == "code"));
            let text = text(content);
            match !is_code && is_prose(&text) && !self.furniture.is_outside_main(at) {
                true => state.blocks.push_lines(&text),
                false => state.blocks.leave_out(&text),
            }
        } else {
            if is_in(CODE, name) {
                state.code_end = state.code_end.max(end);
            } else if is_in("article main section blockquote", name) {
                state.article_end = state.article_end.max(end);
            }
            return at;
        }
        state.part(name);
        end
    }
}

impl<'a> State<'a> {
    /// What either tag of an element does to the text before it.
    fn part(&mut self, name: &str) {
        if is_in(BLOCKS, name) {
            self.end_raised();
            self.blocks.end_block();
        } else if name == "sup" {
            self.end_raised();
        }
    }

    /// Links or labels with nothing between them are a list, which a style sheet spaces out.
    fn part_items(&mut self, tag: &'a Tag, at: usize) {
        let is_label = |class: &str| LABEL_CLASSES.iter().any(|label| class.ends_with(label));
        if tag.get("href").is_none() && !tag.words("class").any(is_label) {
            return;
        }
        let follows = |last: &Tag| {
            last.end == at.checked_sub(1)
                && (tag.name == "span" || last.get("href") != tag.get("href"))
        };
        if self.last_item.is_some_and(follows) && self.raised.is_none() {
            self.blocks.end_block();
        }
        // A label inside a link is part of it.
        if self.last_item.is_none_or(|last| last.end < Some(at)) {
            self.last_item = Some(tag);
        }
    }

    fn end_raised(&mut self) {
        if let Some(raised) = self.raised.take() {
            self.blocks.push_raised(&raised);
        }
    }
}

/// The last token before the next block.
fn implied_end(tokens: &[Token], start: usize) -> usize {
    let ends = |token: &Token| match token {
        Token::Start(Tag { name, .. }) | Token::End(name) => is_in(BLOCKS, name) || name == "ruby",
        Token::Text(_) => false,
    };
    start + tokens[start + 1..].iter().take_while(|token| !ends(token)).count()
}

/// Whether preformatted text is sentences rather than code or a program's output.
fn is_prose(text: &str) -> bool {
    let (mut words, mut plain, mut sentences) = (0, 0, 0);
    for word in text.split_whitespace() {
        let bare = word.trim_matches(|c| ".,;:!?¿¡()\"'“”‘’«»*".contains(c));
        let is_plain = bare.starts_with(char::is_alphanumeric)
            && bare.chars().all(|c| c.is_alphanumeric() || "-'’".contains(c));
        words += 1;
        plain += usize::from(is_plain);
        sentences += usize::from(is_plain && word.ends_with(['.', '?', '!']));
    }
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_code =
        |line: &&str| line.starts_with(['$', '#', '/', '%']) || line.ends_with([';', '{', '}']);
    words >= 4
        && plain * 5 >= words * 4
        && sentences * 60 >= words
        && lines().filter(is_code).count() * 10 < lines().count()
}
