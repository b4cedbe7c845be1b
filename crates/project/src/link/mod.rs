//! Where the user is in the page, and the address that says so.

mod address;
mod project_id;
mod value;
mod view;

pub use address::{Address, LinkError};
pub use project_id::ProjectId;
use termsift_rank::Measure;
pub use view::{View, Workspace};

use crate::Scope;

/// Where the user is in the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub view: View,
    /// The view's own or, under a view that serves both, the one that the user came from.
    pub workspace: Workspace,
    /// A part of the view, such as a lesson. Empty for its first.
    pub page: String,
    /// The selected candidate, by key or as written.
    pub term: Option<String>,
    /// The candidate that it is compared with.
    pub pinned: Option<String>,
    /// The measure that the Term panel explains.
    pub measure: Option<Measure>,
    pub scope: Scope,
    /// Measures that join the four of the paper.
    pub also: Vec<Measure>,
    pub list: ListOptions,
    /// The page, from 1, of the document that is being read.
    pub part: Option<u32>,
    /// A place in that document's text, which gives the page if there is no `part`.
    pub byte: Option<u32>,
    /// The open cell of the Spearman matrix.
    pub cell: Option<(Measure, Measure)>,
    /// Large type, and one figure at a time.
    pub presenting: bool,
    /// The figure on show while presenting.
    pub figure: Option<u32>,
    /// Chooses the candidates of an exercise, a quiz or a worksheet.
    pub seed: Option<u32>,
}

/// The search, order and filters of a view's list. What is `None` is as the view opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListOptions {
    pub search: Option<String>,
    pub sort: Option<Column>,
    pub reversed: bool,
    pub min_freq: Option<u32>,
    /// The fewest and the most words.
    pub words: Option<(u32, u32)>,
    /// Proper names only, or none of them.
    pub proper_names: Option<bool>,
    /// The view's own name for the rows to show, such as `accepted` or `merged`.
    pub show: Option<String>,
    /// A part of speech.
    pub pos: Option<String>,
    pub document: Option<String>,
    /// Only what came with the documents that were added last.
    pub only_new: bool,
    /// A candidate whose family to show.
    pub family: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Term,
    Freq,
    ContrastFreq,
    Score(Measure),
}

impl Link {
    /// The measures on show.
    pub fn measures(&self) -> Vec<Measure> {
        let shown =
            |measure: &Measure| Measure::PUBLISHED.contains(measure) || self.also.contains(measure);
        Measure::ALL.iter().copied().filter(shown).collect()
    }

    /// Moves to a page of a view, and leaves behind what belonged to the last one.
    pub fn go(&mut self, view: View, page: &str) {
        if (self.view, self.page.as_str()) != (view, page) {
            (self.list, self.cell, self.figure) = (ListOptions::default(), None, None);
            (self.part, self.byte) = (None, None);
        }
        (self.view, self.page) = (view, page.into());
        self.workspace = view.workspace().unwrap_or(self.workspace);
    }

    pub fn unselect(&mut self) {
        (self.term, self.pinned) = (None, None);
    }
}
