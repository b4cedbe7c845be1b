//! The config file: which sources the proxy offers.

use crate::{
    Error,
    service::{KINDS, Profile, Service},
    settings::{Problem, Settings, Table},
};
use serde::Deserialize;
use std::{path::Path, time::Duration};
use toml::Spanned;

/// The sources that a proxy offers.
pub struct Config {
    pub(crate) sources: Vec<Source>,
}

pub(crate) struct Source {
    pub id: String,
    pub profile: Profile,
    pub service: Box<dyn Service>,
    pub secrets: Vec<String>,
    /// The wait before the first retry; each later one is twice as long.
    pub backoff: Duration,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    source: Vec<Spanned<Table>>,
}

impl Config {
    /// Reads a config file. Without one, offers Europe PMC and, given the operator's `contact`, the Wikipedia of
    /// each of `languages`. The contact also serves any Wikipedia in the file that names none.
    pub fn load(
        path: Option<&Path>,
        contact: Option<&str>,
        languages: &[&str],
    ) -> Result<Self, Error> {
        let contact = contact.map(str::trim).filter(|contact| !contact.is_empty());
        let Some(path) = path else {
            let mut text = String::from("[[source]]\nid = 'europepmc'\nkind = 'europepmc'\n");
            for code in languages.iter().filter(|_| contact.is_some()) {
                text += &format!(
                    "[[source]]\nid = '{code}wiki'\nkind = 'wikipedia'\nlanguage = '{code}'\n"
                );
            }
            return Self::parse(&text, contact).map_err(|problem| Error::Contact(problem.message));
        };
        let text = std::fs::read_to_string(path)
            .map_err(|cause| Error::UnreadableConfig { path: path.into(), cause })?;
        Self::parse(&text, contact).map_err(|Problem { offset, message }| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            Error::Config { path: path.into(), line, message }
        })
    }

    fn parse(text: &str, contact: Option<&str>) -> Result<Self, Problem> {
        let file: File = toml::from_str(text).map_err(|error| Problem {
            offset: error.span().map_or(0, |span| span.start),
            message: error.message().into(),
        })?;
        let mut sources = Vec::new();
        for mut table in file.source {
            let is_wikipedia = table.get_ref().get("kind").and_then(|kind| kind.get_ref().as_str())
                == Some("wikipedia");
            if let Some(contact) = contact.filter(|_| is_wikipedia) {
                let contact = Spanned::new(table.span(), contact.into());
                table.get_mut().entry("contact".into()).or_insert(contact);
            }
            sources.push(Source::read(Settings::new(table), &sources)?);
        }
        Ok(Self { sources })
    }
}

impl Source {
    fn read(mut settings: Settings, earlier: &[Source]) -> Result<Self, Problem> {
        let id = settings.text("id")?;
        if earlier.iter().any(|source| source.id == id) {
            return Err(settings.problem("id", format!("another source is already called {id}")));
        }
        let kind = settings.text("kind")?;
        let Some((_, configure)) = KINDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&kind))
        else {
            let kinds: Vec<_> = KINDS.iter().map(|(name, _)| *name).collect();
            return Err(
                settings.problem("kind", format!("{kind} is not one of {}", kinds.join(", ")))
            );
        };
        let (mut profile, service) = configure(&mut settings)?;
        profile.name = settings.optional("name")?.unwrap_or(profile.name);
        profile.pages = settings.number("pages", 1..=1 << 53)?.or(profile.pages);
        if let Some(per_minute) = settings.number("per_minute", 1..=6_000_000)? {
            profile.per_minute = per_minute as u32;
        }
        if let Some(seconds) = settings.number("cache_seconds", 0..=1 << 32)? {
            profile.keep = Duration::from_secs(seconds);
        }
        let mut milliseconds = |key, usual| {
            Ok(settings.number(key, 1..=600_000)?.map_or(usual, Duration::from_millis))
        };
        profile.timeout = milliseconds("timeout_ms", profile.timeout)?;
        let backoff = milliseconds("backoff_ms", Duration::from_millis(250))?;
        Ok(Self { id, profile, service, backoff, secrets: settings.finish()? })
    }
}
