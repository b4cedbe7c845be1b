use std::fmt::{self, Display};
use std::io::Write;
use std::path::Path;
use std::rc::Rc;

use termsift_project::{self as stored, Quotation, Role};
use termsift_read::{ExtractedText, Failure, Language, ReadOptions, limits};

use super::{Error, Format, Layout, Listing, Measure, Verdict};
use crate::decisions::{ConceptField, ConceptRef, Edit, History, Step, tidy_phrase};
use crate::export::{ExportRequest, measures_beside};
use crate::import::read_termbase;
use crate::intake::{admit, refuse_own_file};
use crate::language::settings_for;
use crate::list::{Status, TermRow};
use crate::local::LocalSession;
use crate::session::Session;

/// A word or phrase that may be a term.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Its commonest form in the documents, or the one that a reviewer chose.
    pub term: String,
    /// The other terms of its concept, and the variants that are folded into it.
    pub variants: Vec<String>,
    /// How often it and those occur.
    pub frequency: u32,
    /// By the listing's measure; `None` for a term that only the reviewer proposed.
    pub score: Option<f64>,
    /// What the reviewer said of it.
    pub verdict: Option<Verdict>,
}

/// Documents, settings, and all that a reviewer has decided: what a `.termsift` file holds.
///
/// The documents are parsed when candidates are first needed, and only what has changed is worked
/// out again. A term is named by any of its written forms.
#[derive(Default)]
pub struct Project {
    state: stored::Project,
    history: History,
    local: LocalSession,
    /// That of the last listing, whose candidates a term most likely names.
    measure: Measure,
}

impl fmt::Debug for Project {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Project").field("name", &self.state.name).finish_non_exhaustive()
    }
}

fn unreadable(cause: impl Display) -> Error {
    Error::Unreadable(cause.to_string())
}

/// The file's name and bytes, if it is within the limit.
fn load(path: &Path) -> Result<(String, Vec<u8>), Error> {
    let name = path.display().to_string();
    limits::check_size(&name, path.metadata()?.len()).map_err(unreadable)?;
    Ok((name, std::fs::read(path)?))
}

impl Project {
    /// An empty project. Its first documents tell its language.
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens the text of a project file, of this release or an earlier one.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Ok(Self { state: stored::from_file(text).map_err(unreadable)?, ..Self::default() })
    }

    /// The text of a project file, which the page and the command open too.
    pub fn to_json(&self) -> String {
        stored::to_file(&self.state)
    }

    /// Adds the documents of a file in any supported format, or of a ZIP archive.
    ///
    /// The result has a message for each warning, and for each document that was left out because
    /// it is unreadable or in another language. It is an error if none could be read.
    pub fn add_file(&mut self, path: impl AsRef<Path>) -> Result<Vec<String>, Error> {
        let (name, bytes) = load(path.as_ref())?;
        refuse_own_file(&name, &bytes).map_err(unreadable)?;
        let options = ReadOptions { language: self.state.language.clone(), ..Default::default() };
        self.add(termsift_read::read(&name, &bytes, &options))
    }

    /// Adds a plain text or, if its name ends in `.conllu`, a parsed one. The result is as for
    /// [`Project::add_file`].
    pub fn add_text(&mut self, name: &str, text: &str) -> Result<Vec<String>, Error> {
        self.add(vec![termsift_read::read_plain(name, text.as_bytes())])
    }

    fn add(&mut self, read: Vec<Result<ExtractedText, Failure>>) -> Result<Vec<String>, Error> {
        let (mut documents, mut messages) = (Vec::new(), Vec::new());
        for outcome in read {
            match outcome.and_then(|text| admit(text, Role::Domain)) {
                Ok(document) => {
                    let name = &document.name;
                    messages.extend(document.warnings.iter().map(|it| format!("{name}: {it}")));
                    documents.push(document);
                }
                Err(failure) => messages.push(failure.to_string()),
            }
        }
        if documents.is_empty() {
            return Err(unreadable(messages.join("; ")));
        }
        let added = self.change(|project| project.add(documents));
        let added = added.map_err(|error| Error::TooLarge(error.to_string()))?;
        let foreign = added.set_aside.iter().map(|document| &document.name);
        messages.extend(foreign.map(|name| format!("{name}: it is in another language")));
        Ok(messages)
    }

    /// The ISO 639-1 code of the language in which the documents are ranked.
    pub fn language(&self) -> &str {
        self.state.language()
    }

    /// Chooses the language, by its code or its name, in place of the one that was detected.
    pub fn set_language(&mut self, language: &str) -> Result<(), Error> {
        let unknown = || Error::Invalid(format!("there is no language called \"{language}\""));
        let code = Language::named(language).ok_or_else(unknown)?.code;
        self.change(|project| Edit::Language(code.into()).apply(project));
        Ok(())
    }

    /// Changes a setting, by the name that `termsift settings` lists.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let outcome = self.change(|project| project.settings.set(name, value));
        outcome.map_err(|error| Error::Invalid(error.to_string()))
    }

    /// Whether a term's spellings and abbreviations are listed as one candidate.
    pub fn fold_variants(&mut self, fold: bool) {
        self.change(|project| Rc::make_mut(&mut project.review).fold_variants = Some(fold));
    }

    /// Adds words or phrases to the stop list. A verdict outranks it.
    pub fn hide(&mut self, phrases: impl IntoIterator<Item: Into<String>>) {
        let phrases = phrases.into_iter().map(Into::into);
        self.change(|project| Rc::make_mut(&mut project.review).stop_list.extend(phrases));
    }

    /// The candidates, best first, after any accepted terms that are no candidates.
    pub fn candidates(&mut self, listing: &Listing) -> Result<Vec<Candidate>, Error> {
        let (measure, range) = (listing.measure, 0..listing.top.unwrap_or(usize::MAX));
        let list =
            self.session(measure)?.rows(&listing.selection(), &[measure.inner()], range, None);
        let candidate = |row: TermRow| Candidate {
            term: row.term,
            variants: row.variants,
            frequency: row.freq,
            score: row.scores.first().map(|&(score, _)| score),
            verdict: match row.status {
                Status::Accepted => Some(Verdict::Accepted),
                Status::Rejected => Some(Verdict::Rejected),
                Status::Open | Status::Known => None,
            },
        };
        Ok(list.rows.into_iter().map(candidate).collect())
    }

    /// Gives a verdict on a term's concept or, with `None`, takes it back. The term need not be a candidate.
    pub fn judge(&mut self, term: &str, verdict: Option<Verdict>) -> Result<(), Error> {
        self.edit(&[term], |rows| Edit::Judge(rows, verdict.map(Verdict::inner)))
    }

    /// Sets the definition of a term's concept.
    pub fn define(&mut self, term: &str, definition: &str) -> Result<(), Error> {
        let field = ConceptField::Definition(Quotation::cited(definition, ""));
        self.edit(&[term], |mut rows| Edit::Describe(rows.remove(0), field))
    }

    /// Sets the note on a term's concept.
    pub fn annotate(&mut self, term: &str, note: &str) -> Result<(), Error> {
        self.edit(&[term], |mut rows| {
            Edit::Describe(rows.remove(0), ConceptField::Note(note.into()))
        })
    }

    /// Makes one accepted concept of these terms' concepts. The first stays the preferred term.
    pub fn merge(&mut self, terms: &[&str]) -> Result<(), Error> {
        self.edit(terms, Edit::Merge)
    }

    /// Adds the concepts of a termbase in TBX, XLSX, CSV or TSV, and says how many it had.
    ///
    /// A concept that shares a term with one of the project's fills that one's blanks or, if it has
    /// its id too, takes its place.
    pub fn import(&mut self, path: impl AsRef<Path>) -> Result<usize, Error> {
        let (name, bytes) = load(path.as_ref())?;
        let target = self.state.target_language.as_deref();
        let concepts = read_termbase(&name, &bytes, self.language(), target).map_err(unreadable)?;
        let count = concepts.len();
        self.change(|project| Edit::Import(concepts).apply(project));
        Ok(count)
    }

    /// Takes back the last change of any kind, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.state).is_some()
    }

    /// Writes what the page and the command would. A format that the layout lacks is an [`Error::Io`].
    pub fn export(
        &mut self,
        listing: &Listing,
        layout: Layout,
        format: Format,
        mut out: impl Write,
    ) -> Result<(), Error> {
        let (measures, format) = (measures_beside(listing.measure.inner()), format.inner());
        let request = ExportRequest::new(listing.selection(), measures, layout.inner(), format);
        let request = ExportRequest { top: listing.top, ..request };
        let report = self.session(listing.measure)?.report(&request);
        Ok(report.map_or(Ok(()), |report| format.write(report, &mut out))?)
    }

    fn session(&mut self, measure: Measure) -> Result<&mut Session, Error> {
        let measures = [measure.inner()];
        let settings = settings_for(&measures, &self.state.settings);
        let project = stored::Project { settings, ..self.state.clone() };
        let followed = self.local.follow(&project, &measures, &|_| {});
        followed.map_err(|error| Error::Unrankable(error.to_string()))?;
        self.measure = measure;
        Ok(&mut self.local.session)
    }

    fn edit(
        &mut self,
        terms: &[&str],
        edit: impl FnOnce(Vec<ConceptRef>) -> Edit,
    ) -> Result<(), Error> {
        let session = self.session(self.measure)?;
        let row = |term: &&str| match tidy_phrase(term) {
            Some(phrase) => Ok(session.concept_ref(&phrase)),
            None => {
                Err(Error::Invalid(format!("a term has from one to ten words, unlike {term:?}")))
            }
        };
        let rows = terms.iter().map(row).collect::<Result<_, _>>()?;
        self.change(|project| edit(rows).apply(project));
        Ok(())
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut stored::Project) -> T) -> T {
        let before = self.state.clone();
        let outcome = change(&mut self.state);
        self.history.record(Step::default(), &before, &self.state);
        outcome
    }
}
