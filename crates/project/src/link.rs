//! The part of the address after `#`: `/view/page?name=value&…`.

use serde::{Deserialize, Serialize};
use termsift_rank::{Measure, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Rankings,
    Corpus,
    Unithood,
    Models,
    Evaluate,
    Review,
    Learn,
}

impl View {
    pub const ALL: [Self; 7] = [
        Self::Rankings,
        Self::Corpus,
        Self::Unithood,
        Self::Models,
        Self::Evaluate,
        Self::Review,
        Self::Learn,
    ];

    /// In lower case, it names the view in a link.
    pub fn label(self) -> &'static str {
        ["Rankings", "Corpus", "Unithood", "Models", "Evaluate", "Review", "Learn"][self as usize]
    }
}

/// The candidates that plots and statistics cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    MostFrequent(u32),
    All,
}

impl Default for Scope {
    /// As many as the termhood paper plots.
    fn default() -> Self {
        Self::MostFrequent(termsift_rank::PLOTTED as u32)
    }
}

impl Scope {
    pub fn limit(self) -> usize {
        match self {
            Self::MostFrequent(n) => n as usize,
            Self::All => usize::MAX,
        }
    }
}

/// Where the user is in the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub view: View,
    /// A part of the view, such as a lesson. Empty for its first.
    pub page: String,
    /// The selected candidate, by key or as written.
    pub term: Option<String>,
    /// The candidate that it is compared with.
    pub pinned: Option<String>,
    pub scope: Scope,
    /// Measures that join the four of the paper.
    pub also: Vec<Measure>,
}

/// All that an address says. It cannot name a proxy: a link must not be able to send phrases anywhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub link: Link,
    pub settings: Settings,
    /// The path, on the page's own site, of a corpus or a project file.
    pub corpus: Option<String>,
}

impl Link {
    /// The measures on show.
    pub fn measures(&self) -> Vec<Measure> {
        let shown =
            |measure: &Measure| Measure::PUBLISHED.contains(measure) || self.also.contains(measure);
        Measure::ALL.iter().copied().filter(shown).collect()
    }

    pub fn go(&mut self, view: View, page: &str) {
        (self.view, self.page) = (view, page.into());
    }

    pub fn unselect(&mut self) {
        (self.term, self.pinned) = (None, None);
    }
}

impl Address {
    /// What cannot be understood keeps its default, and is described in the list.
    pub fn parse(fragment: &str) -> (Self, Vec<String>) {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let (view, page) = path.split_once('/').unwrap_or((path, ""));
        let (mut address, mut faults) = (Self::default(), Vec::new());
        let is_page = page.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match View::ALL.into_iter().find(|known| known.label().eq_ignore_ascii_case(view)) {
            Some(view) if is_page => address.link.go(view, page),
            _ if path.is_empty() => {}
            _ => faults.push(format!("there is no view called \"{path}\"")),
        }
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            faults.extend(address.set(&name, &value).err());
        }
        (address, faults)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let text = Some(value.to_owned()).filter(|text| !text.is_empty());
        match name {
            "corpus" => self.corpus = text,
            "term" => self.link.term = text,
            "pin" => self.link.pinned = text,
            "top" if value == "all" => self.link.scope = Scope::All,
            "top" => {
                let n = value.parse().ok().filter(|&n| n > 0);
                self.link.scope = Scope::MostFrequent(
                    n.ok_or(format!("top must be a count or \"all\", not \"{value}\""))?,
                );
            }
            "also" => {
                let measure = |name| {
                    Measure::from_name(name).ok_or(format!("there is no measure called \"{name}\""))
                };
                self.link.also = value.split(',').map(measure).collect::<Result<_, _>>()?;
            }
            _ => self.settings.set(name, value).map_err(|error| error.to_string())?,
        }
        Ok(())
    }

    /// Starts with `#`, and leaves out what is at its default.
    pub fn fragment(&self) -> String {
        let Link { view, page, term, pinned, scope, also } = &self.link;
        let top = match scope {
            _ if *scope == Scope::default() => None,
            Scope::MostFrequent(n) => Some(n.to_string()),
            Scope::All => Some("all".into()),
        };
        let also = (!also.is_empty())
            .then(|| also.iter().map(|measure| measure.name()).collect::<Vec<_>>().join(","));
        let own = [
            ("corpus", &self.corpus),
            ("term", term),
            ("pin", pinned),
            ("top", &top),
            ("also", &also),
        ];
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(own.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?))))
            .extend_pairs(self.settings.changes())
            .finish();
        let after = |mark: &str, part: &str| {
            if part.is_empty() { String::new() } else { format!("{mark}{part}") }
        };
        format!("#/{}{}{}", view.label().to_lowercase(), after("/", page), after("?", &query))
    }
}
