mod api;
mod concepts;
mod exports;
mod fetch;
mod folding;
mod import;
mod lists;
mod properties;
mod sentences;
mod undo;

use std::rc::Rc;

use serde_json::Value;
use termsift::internal::{
    ConceptField, ConceptRef, Edit, ExportRequest, LocalSession, Selection, Session, Status,
    TermRow,
};
use termsift_project::{Document, Project, Review, Verdict};
use termsift_rank::{ContrastMode, Measure};
use termsift_report::{Format, Layout};

/// It has two abbreviations with their long forms, and one term with two spellings.
const ENERGY: &str = "A greenhouse gas (GHG) warms the air. Each greenhouse gas is measured. \
    The GHG is invisible. One megawatt (MW) is enough. The MW is small. The megawatt is old. \
    The wind-farm is new. The wind farm is large. That wind farm is noisy. The rotor is heavy.";

fn document(name: &str, text: &str) -> Document {
    Document { name: name.into(), text: text.into(), ..Document::default() }
}

/// A project and its session, as the page has them.
struct Reviewer {
    project: Project,
    local: LocalSession,
}

impl Reviewer {
    fn of(text: &str) -> Self {
        Self::with("en", vec![document("text.txt", text)])
    }

    fn with(language: &str, mut documents: Vec<Document>) -> Self {
        let mut project = Project { language: Some(language.into()), ..Project::default() };
        // It spares each test the loading of the built-in contrast.
        let general = document("general.txt", "People cross the bridge.");
        documents.push(Document { role: termsift_project::Role::Contrast, ..general });
        project.add(documents).unwrap();
        assert_eq!(project.settings.contrast, ContrastMode::Own);
        project.settings.set("candidates", "nested").unwrap();
        Self { project, local: LocalSession::default() }
    }

    fn session(&mut self) -> &mut Session {
        self.local.follow(&self.project, &[], &|_| {}).unwrap();
        &mut self.local.session
    }

    fn review(&mut self) -> &mut Review {
        Rc::make_mut(&mut self.project.review)
    }

    fn fold(&mut self, fold: bool) {
        self.review().fold_variants = Some(fold);
    }

    fn rows(&mut self, selection: &Selection) -> Vec<TermRow> {
        self.session().rows(selection, &[Measure::Frequency], 0..usize::MAX, None).rows
    }

    /// Each row's terms, in alphabetical order of the rows.
    fn shown(&mut self, selection: &Selection) -> Vec<String> {
        let terms = |row: TermRow| [vec![row.term], row.variants].concat().join(" · ");
        let mut rows: Vec<String> = self.rows(selection).into_iter().map(terms).collect();
        rows.sort();
        rows
    }

    /// The row that shows the term, or else the term alone.
    fn row(&mut self, term: &str) -> ConceptRef {
        match self.session().place_of(&all(), term) {
            Some(at) => self.rows(&all()).remove(at).concept,
            None => self.session().concept_ref(term),
        }
    }

    fn edit(&mut self, term: &str, edit: impl FnOnce(ConceptRef) -> Edit) {
        edit(self.row(term)).apply(&mut self.project);
    }

    fn judge(&mut self, term: &str, verdict: Verdict) {
        self.edit(term, |row| Edit::Judge(vec![row], Some(verdict)));
    }

    fn note(&mut self, term: &str, note: &str) {
        self.edit(term, |row| Edit::Describe(row, ConceptField::Note(note.into())));
    }

    fn export(&mut self, selection: &Selection, layout: Layout, format: Format) -> Vec<u8> {
        let request = ExportRequest::new(selection.clone(), vec![], layout, format);
        format.to_bytes(self.session().report(&request).unwrap().collected()).unwrap()
    }

    fn text(&mut self, selection: &Selection, layout: Layout, format: Format) -> String {
        String::from_utf8(self.export(selection, layout, format)).unwrap()
    }

    fn json(&mut self, selection: &Selection) -> Vec<Value> {
        let list = self.export(selection, Layout::Candidates, Format::Json);
        serde_json::from_slice::<Value>(&list).unwrap()["candidates"].as_array().unwrap().clone()
    }
}

fn all() -> Selection {
    Selection { with_apart: true, ..Selection::all_by(Measure::Frequency) }
}

fn only(status: Status) -> Selection {
    Selection { status: Some(status), ..all() }
}

fn searched(search: &str) -> Selection {
    Selection { search: search.into(), ..all() }
}
