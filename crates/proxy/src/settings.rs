//! The keys of one `[[source]]` table, taken one at a time so that each problem has a place.

use crate::http::web_address;
use serde::de::DeserializeOwned;
use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};
use toml::{Spanned, Value};
use url::Url;

pub(crate) type Table = BTreeMap<String, Spanned<Value>>;

/// What is wrong, and at which byte of the file.
pub(crate) struct Problem {
    pub offset: usize,
    pub message: String,
}

pub(crate) struct Settings {
    table: Spanned<Table>,
    known: Vec<&'static str>,
    /// Everything read from the environment, to be kept out of messages.
    secrets: Vec<String>,
}

impl Settings {
    pub(crate) fn new(table: Spanned<Table>) -> Self {
        Self { table, known: Vec::new(), secrets: Vec::new() }
    }

    pub(crate) fn problem(&self, key: &str, message: impl Display) -> Problem {
        let span = self.table.get_ref().get(key).map_or(self.table.span(), Spanned::span);
        Problem { offset: span.start, message: format!("`{key}`: {}", message.to_string().trim()) }
    }

    pub(crate) fn optional<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>, Problem> {
        self.known.push(key);
        let value = self.table.get_ref().get(key).map(|value| value.get_ref().clone().try_into());
        value.transpose().map_err(|error| self.problem(key, error.message()))
    }

    pub(crate) fn text(&mut self, key: &'static str) -> Result<String, Problem> {
        let text = self.optional::<String>(key)?.filter(|text| !text.trim().is_empty());
        text.ok_or_else(|| self.problem(key, "this source needs it"))
    }

    pub(crate) fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Problem> {
        match self.optional(key)? {
            Some(number) if !range.contains(&number) => {
                Err(self.problem(key, format!("must be from {} to {}", range.start(), range.end())))
            }
            number => Ok(number),
        }
    }

    /// The `url` key, or else the service's usual address.
    pub(crate) fn url(&mut self, usual: Option<&str>) -> Result<Url, Problem> {
        let text = match usual {
            Some(usual) => self.optional("url")?.unwrap_or_else(|| usual.to_owned()),
            None => self.text("url")?,
        };
        let url = web_address(&text).map_err(|message| self.problem("url", message))?;
        if url.password().is_some() {
            return Err(
                self.problem("url", "keep passwords in the environment, not in the address")
            );
        }
        Ok(url)
    }

    /// The value of the environment variable that `key` names.
    pub(crate) fn secret(
        &mut self,
        key: &'static str,
        usual: Option<&str>,
    ) -> Result<Option<String>, Problem> {
        let Some(variable) = self.optional(key)?.or(usual.map(String::from)) else {
            return Ok(None);
        };
        let secret = std::env::var(&variable).unwrap_or_default().trim().to_owned();
        if secret.is_empty() {
            // A key pasted here by mistake must not be repeated in a log.
            let is_name = variable.chars().all(|c| c.is_ascii_uppercase() || c == '_');
            let name = if is_name { &variable } else { "that it names" };
            return Err(self.problem(key, format!("the environment variable {name} is not set")));
        }
        self.secrets.push(secret.clone());
        Ok(Some(secret))
    }

    /// Refuses any key that nothing asked for, and gives up the secrets.
    pub(crate) fn finish(self) -> Result<Vec<String>, Problem> {
        match self.table.get_ref().keys().find(|key| !self.known.contains(&key.as_str())) {
            Some(key) => Err(self
                .problem(key, format!("unknown key; this kind takes {}", self.known.join(", ")))),
            None => Ok(self.secrets),
        }
    }
}
