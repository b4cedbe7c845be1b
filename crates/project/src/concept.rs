//! A concept and its terms. Terms are kept as written, since keys depend on the tagger.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Names a concept within its project. It is written `c12`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ConceptId(pub u32);

impl ConceptId {
    /// Ids from outside stay below this, so that there is always a next one.
    pub(crate) const LIMIT: u32 = 1_000_000_000;

    pub fn from_text(text: &str) -> Option<Self> {
        let id = Self(text.strip_prefix('c')?.parse().ok()?);
        ((1..Self::LIMIT).contains(&id.0) && id.to_string() == text).then_some(id)
    }
}

impl fmt::Display for ConceptId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "c{}", self.0)
    }
}

/// An enum whose values have names, which exports write and imports read.
macro_rules! named {
    ($(#[$about:meta])* $kind:ident { $($(#[$note:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $kind { $($(#[$note])* $value,)+ }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)+ }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

named! {
    Verdict {
        Accepted = "accepted",
        /// Not a term. A term that should not be used is [`Usage::Deprecated`].
        Rejected = "rejected",
    }
}

named! {
    /// The values that TBX-Basic allows.
    PartOfSpeech {
        Noun = "noun",
        ProperNoun = "proper noun",
        Adjective = "adjective",
        Verb = "verb",
        Adverb = "adverb",
        Other = "other",
    }
}

named! {
    #[derive(Default)]
    TermKind {
        #[default]
        FullForm = "full form",
        Abbreviation = "abbreviation",
        Variant = "variant",
    }
}

named! {
    #[derive(Default)]
    Usage {
        #[default]
        Preferred = "preferred",
        Admitted = "admitted",
        Deprecated = "deprecated",
    }
}

/// A definition or a context, and where it comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quotation {
    pub text: String,
    /// Empty for the user's own words.
    pub document: String,
    /// From 1, in a document that has pages.
    pub page: Option<u32>,
}

impl Quotation {
    const BEFORE_PAGE: &str = ", p. ";

    /// From its text and its [`Quotation::source`]; `None` if there is no text.
    pub fn cited(text: &str, source: &str) -> Option<Self> {
        let paged = source.rsplit_once(Self::BEFORE_PAGE).and_then(|(document, page)| {
            Some((document, Some(page.parse().ok().filter(|n: &u32| n.to_string() == page)?)))
        });
        let (document, page) = paged.unwrap_or((source, None));
        (!text.is_empty()).then(|| Self { text: text.into(), document: document.into(), page })
    }

    /// With its text edited; `None` if there is no text. It keeps its source while it begins or ends
    /// with words of the old text, so that a trimmed sentence is cited and a new one is not.
    pub fn reworded(&self, text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let ends = [words.first_chunk::<3>(), words.last_chunk()];
        let is_kept = ends.into_iter().flatten().any(|end| self.text.contains(&end.join(" ")));
        Self::cited(text, &if is_kept { self.source() } else { String::new() })
    }

    /// As in `manual.pdf, p. 12`.
    pub fn source(&self) -> String {
        match self.page {
            Some(page) => format!("{}{}{page}", self.document, Self::BEFORE_PAGE),
            None => self.document.clone(),
        }
    }
}

/// One name of a concept. What is left blank is taken from the documents when it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    /// An ISO 639-1 code.
    pub language: String,
    /// The ways in which the text wrote it, the commonest first. The first names the term.
    pub forms: Vec<String>,
    pub headword: String,
    pub part_of_speech: Option<PartOfSpeech>,
    pub kind: TermKind,
    pub usage: Usage,
    pub context: Option<Quotation>,
}

impl Term {
    pub fn new(language: &str, written: &str) -> Self {
        Self { language: language.into(), forms: vec![written.into()], ..Self::default() }
    }

    pub fn name(&self) -> &str {
        self.forms.first().unwrap_or(&self.headword)
    }

    /// Its headword, or else its name.
    pub fn text(&self) -> &str {
        if self.headword.is_empty() { self.name() } else { &self.headword }
    }

    /// Whether the two have one language and one name.
    pub fn is(&self, other: &Self) -> bool {
        self.language == other.language && self.name() == other.name()
    }
}

/// What the reviewer has said about some terms that mean one thing. The accepted concepts are the termbase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Concept {
    pub id: ConceptId,
    /// The id that another tool's termbase gave it, which exports give back.
    pub imported_id: String,
    pub verdict: Option<Verdict>,
    pub definition: Option<Quotation>,
    pub subject: String,
    pub note: String,
    /// Never empty.
    pub terms: Vec<Term>,
}

impl Concept {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    /// Its terms in one language: the preferred, the admitted, then the deprecated.
    pub fn terms_in(&self, language: &str) -> Vec<&Term> {
        let mut terms: Vec<&Term> =
            self.terms.iter().filter(|term| term.language == language).collect();
        terms.sort_by_key(|term| term.usage);
        terms
    }

    /// The term that stands for it: in this language, if it has one.
    pub fn main_term(&self, language: &str) -> Option<&Term> {
        self.terms.iter().min_by_key(|term| (term.language != language, term.usage))
    }

    /// The id that exports show.
    pub fn public_id(&self) -> String {
        if self.imported_id.is_empty() { self.id.to_string() } else { self.imported_id.clone() }
    }
}
