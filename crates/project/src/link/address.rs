//! The part of the address after `#`: `/view/page?name=value&…`.

use termsift_rank::{SettingError, Settings};

use super::value::Value;
use super::{Link, ProjectId, View};
use crate::baseline;

/// All that an address says. It cannot name a proxy: a link must not be able to send phrases anywhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub link: Link,
    pub settings: Settings,
    /// `corpus=` names a file of the page's own site, and `project=` a project in one browser.
    pub project: Option<ProjectId>,
}

/// A part of an address that cannot be understood.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no view called \"{0}\"")]
    UnknownView(String),
    #[error("{name} must be {expected}, not \"{value}\"")]
    Invalid { name: &'static str, value: String, expected: &'static str },
    #[error(transparent)]
    Setting(#[from] SettingError),
}

/// A field of a link, seen as text.
trait Parameter {
    /// `None` at its default.
    fn get(&self) -> Option<String>;
    fn set(&mut self, name: &'static str, text: &str) -> Result<(), LinkError>;
}

impl<T: Value + Default + PartialEq> Parameter for T {
    fn get(&self) -> Option<String> {
        (*self != T::default()).then(|| self.write())
    }

    fn set(&mut self, name: &'static str, text: &str) -> Result<(), LinkError> {
        let invalid = || LinkError::Invalid { name, value: text.into(), expected: T::EXPECTED };
        *self = T::read(text).ok_or_else(invalid)?;
        Ok(())
    }
}

impl Link {
    fn parameters(&mut self) -> Vec<(&'static str, &mut dyn Parameter)> {
        vec![
            ("in", &mut self.workspace),
            ("term", &mut self.term),
            ("pin", &mut self.pinned),
            ("measure", &mut self.measure),
            ("top", &mut self.scope),
            ("also", &mut self.also),
            ("q", &mut self.list.search),
            ("sort", &mut self.list.sort),
            ("reverse", &mut self.list.reversed),
            ("min-freq", &mut self.list.min_freq),
            ("words", &mut self.list.words),
            ("names", &mut self.list.proper_names),
            ("show", &mut self.list.show),
            ("pos", &mut self.list.pos),
            ("document", &mut self.list.document),
            ("new", &mut self.list.only_new),
            ("family", &mut self.list.family),
            ("page", &mut self.part),
            ("at", &mut self.byte),
            ("cell", &mut self.cell),
            ("present", &mut self.presenting),
            ("figure", &mut self.figure),
            ("seed", &mut self.seed),
        ]
    }
}

impl Address {
    /// What cannot be understood keeps its default, and is described in the list.
    pub fn parse(fragment: &str) -> (Self, Vec<LinkError>) {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let (view, page) = path.split_once('/').unwrap_or((path, ""));
        let (mut address, mut faults) =
            (Self { settings: baseline::settings(), ..Self::default() }, Vec::new());
        let is_page = page.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match View::all().find(|known| known.label().eq_ignore_ascii_case(view)) {
            Some(view) if is_page => address.link.go(view, page),
            _ if path.is_empty() => {}
            _ => faults.push(LinkError::UnknownView(path.into())),
        }
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            faults.extend(address.set(&name, &value).err());
        }
        let link = &mut address.link;
        link.workspace = link.view.workspace().unwrap_or(link.workspace);
        (address, faults)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), LinkError> {
        let given = Some(value).filter(|value| !value.is_empty());
        match name {
            "corpus" => self.project = given.map(ProjectId::site),
            "project" => self.project = given.map(ProjectId::new),
            _ => match self.link.parameters().into_iter().find(|(known, _)| *known == name) {
                Some((name, parameter)) => parameter.set(name, value)?,
                None => self.settings.set(name, value)?,
            },
        }
        Ok(())
    }

    /// Starts with `#`, and leaves out what is at its default.
    pub fn fragment(&self) -> String {
        let mut link = self.link.clone();
        if link.view.workspace().is_some() {
            link.workspace = Default::default();
        }
        let project = self.project.as_ref().map(|id| match id.site_path() {
            Some(path) => ("corpus", path),
            None => ("project", id.as_str()),
        });
        let parameters = link.parameters().into_iter();
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(project)
            .extend_pairs(parameters.filter_map(|(name, value)| Some((name, value.get()?))))
            .extend_pairs(baseline::changes(&self.settings))
            .finish();
        let after = |mark: &str, part: &str| {
            if part.is_empty() { String::new() } else { format!("{mark}{part}") }
        };
        let view = link.view.label().to_lowercase();
        format!("#/{view}{}{}", after("/", &link.page), after("?", &query))
    }
}
