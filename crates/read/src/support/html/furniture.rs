//! Tells what a page hides, and what belongs to the site rather than to the text.

use super::tokens::{Tag, Token, is_in, text};
use std::collections::HashSet;
use std::ops::Range;

const ELEMENTS: &str =
    "nav button select datalist option textarea iframe object canvas audio video del rt rp";
const ROLES: &str =
    "navigation banner contentinfo search menu menubar toolbar doc-toc doc-pagebreak";
/// What MediaWiki, Sphinx, DocBook, Texinfo and common style sheets call their furniture.
const CLASSES: &str = "hatnote dablink rellink navbox noprint catlinks printfooter ambox mw-editsection mw-jump-link \
                       mw-cite-backlink toc shortcontents headerlink sphinxsidebar navheader navfooter nav-panel navbar \
                       breadcrumb breadcrumbs pagination skip-link sr-only visually-hidden screen-reader-text cookie-banner";
/// A paragraph of links to the next and previous pages has at most this many tokens.
const PAGER_TOKENS: usize = 40;

pub(super) struct Furniture {
    /// Selectors of one element, class or id that the page's own style sheets hide.
    hidden: HashSet<String>,
    /// The tokens that the page marks as its main content.
    main: Option<Range<usize>>,
}

impl Furniture {
    pub(super) fn of(tokens: &[Token]) -> Self {
        let (mut hidden, mut main) = (HashSet::new(), None::<Range<usize>>);
        for (at, token) in tokens.iter().enumerate() {
            let Token::Start(tag @ Tag { end: Some(end), .. }) = token else { continue };
            if tag.name == "style" && tag.get("media") != Some("print") {
                hidden.extend(hidden_selectors(&text(&tokens[at..*end])));
            } else if *end > at + 1 && (tag.name == "main" || tag.get("role") == Some("main")) {
                main = Some(main.map_or(at..*end, |main| main.start..main.end.max(*end)));
            }
        }
        Self { hidden, main }
    }

    pub(super) fn is_outside_main(&self, at: usize) -> bool {
        self.main.as_ref().is_some_and(|main| !main.contains(&at))
    }

    /// Whether the element that starts at `at` is furniture, or hidden.
    pub(super) fn includes(&self, tag: &Tag, at: usize, tokens: &[Token]) -> bool {
        let extent = at..tag.end.unwrap_or(at);
        // A script often shows a whole page only once it has loaded.
        if is_in("html body", &tag.name)
            || self.main.as_ref().is_some_and(|m| extent.contains(&m.start))
        {
            return false;
        }
        let is_pager = |token: &Token| matches!(token, Token::Start(link) if link.words("rel").any(|rel| is_in("next prev up", rel)));
        is_in(ELEMENTS, &tag.name)
            || tag.words("role").any(|role| is_in(ROLES, role))
            || tag.words("class").any(|class| is_in(CLASSES, class))
            || (tag.name == "p"
                && extent.len() <= PAGER_TOKENS
                && tokens[extent].iter().any(is_pager))
            || self.is_hidden(tag)
    }

    fn is_hidden(&self, tag: &Tag) -> bool {
        let classes = tag.words("class").map(|class| format!(".{class}"));
        let mut selectors = classes.chain(tag.words("id").map(|id| format!("#{id}")));
        // A search in the page opens what is hidden "until-found".
        tag.get("hidden").is_some_and(|state| state != "until-found")
            || tag.get("style").is_some_and(hides)
            || selectors.any(|selector| {
                self.hidden.contains(&selector)
                    || self.hidden.contains(&format!("{}{selector}", tag.name))
            })
    }
}

fn hides(declarations: &str) -> bool {
    let declarations = declarations.to_ascii_lowercase().replace(char::is_whitespace, "");
    let hiding = ["display:none", "visibility:hidden", "mso-hide:all"];
    declarations.split(';').any(|declaration| hiding.iter().any(|h| declaration.starts_with(h)))
}

/// Rules inside `@media` hold only for some screens, and are passed over.
fn hidden_selectors(style_sheet: &str) -> Vec<String> {
    let mut pieces = style_sheet.split("/*");
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("*/").map_or("", |(_, rest)| rest));
    let style_sheet: String = [start].into_iter().chain(rest).collect();
    let (mut depth, mut selectors) = (0_usize, Vec::new());
    for rule in style_sheet.split('}') {
        let opened = rule.matches('{').count();
        if let Some((list, declarations)) = rule.split_once('{')
            && (depth, opened) == (0, 1)
            && hides(declarations)
        {
            selectors.extend(list.split([',', ';']).map(|selector| selector.trim().to_owned()));
        }
        depth = (depth + opened).saturating_sub(1);
    }
    selectors
}
