//! The name by which an address and the browser's storage know a project.

use std::rc::Rc;

/// Starts the id of a corpus of the page's own site; its path follows.
const FROM_SITE: &str = "site:";

/// The default names no project.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ProjectId(Rc<str>);

impl ProjectId {
    pub fn new(id: &str) -> Self {
        Self(id.into())
    }

    /// A corpus of the site has one id, so that work on it is found again through the same link.
    pub fn site(path: &str) -> Self {
        Self(format!("{FROM_SITE}{path}").into())
    }

    pub fn site_path(&self) -> Option<&str> {
        self.0.strip_prefix(FROM_SITE)
    }

    pub fn is_unset(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
