//! The changes that a reviewer makes to concepts and documents.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use termsift_project::{
    Concept, ConceptId, Document, PartOfSpeech, Project, Quotation, Review, Role, Term, TermKind,
    Usage, Verdict,
};

use super::merge::{self, absorb, add_term, one_line};

const MOST_WORDS: usize = 10;

/// Typed or selected words as a term: on one line, without the punctuation that a selection often
/// catches. `None` unless there are from one to ten.
pub fn tidy_phrase(text: &str) -> Option<String> {
    let text = one_line(text);
    let text = text.trim_matches(|letter: char| " .,;:!?\"“”«»„".contains(letter));
    (1..=MOST_WORDS).contains(&text.split_whitespace().count()).then(|| text.into())
}

/// A concept as a row shows it, whether or not the project holds it yet. It may be stale: the id
/// counts only while that concept has the first term.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConceptRef {
    pub id: Option<ConceptId>,
    /// The row's own term, then the concept's others and the variants that are folded in.
    pub terms: Vec<Term>,
}

impl From<Term> for ConceptRef {
    fn from(term: Term) -> Self {
        Self { id: None, terms: vec![term] }
    }
}

impl From<&Concept> for ConceptRef {
    fn from(concept: &Concept) -> Self {
        Self { id: Some(concept.id), terms: concept.terms.clone() }
    }
}

impl ConceptRef {
    /// What the project says now, which a row may lag behind.
    pub fn resolve<'a>(&self, review: &'a Review) -> Option<&'a Arc<Concept>> {
        self.by_id(review).or_else(|| review.concept_with(self.terms.first()?))
    }

    fn by_id<'a>(&self, review: &'a Review) -> Option<&'a Arc<Concept>> {
        let first = self.terms.first()?;
        review.concept(self.id?).filter(|concept| concept.terms.iter().any(|own| own.is(first)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConceptField {
    Definition(Option<Quotation>),
    Subject(String),
    Note(String),
}

/// A blank value leaves the choice to the documents again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermField {
    Headword(String),
    PartOfSpeech(Option<PartOfSpeech>),
    Kind(TermKind),
    /// A language has one preferred term, so the one before becomes admitted.
    Usage(Usage),
    Context(Option<Quotation>),
}

/// One that no longer fits the project does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A verdict covers all that its row shows, so folded variants join the concept.
    Judge(Vec<ConceptRef>, Option<Verdict>),
    Describe(ConceptRef, ConceptField),
    DescribeTerm(ConceptRef, Term, TermField),
    /// Gives this subject to every accepted concept that has none.
    FillSubject(String),
    /// Accepts the concept with one more term. A concept that has the term in the project's language is merged in.
    AddTerm(ConceptRef, Term),
    RemoveTerm(ConceptRef, Term),
    /// Makes one accepted concept, with the first's id and preferred term.
    Merge(Vec<ConceptRef>),
    /// Gives the term a concept of its own, with the same verdict and subject.
    Split(ConceptRef, Term),
    /// Forgets all that was said of them.
    Delete(Vec<ConceptRef>),
    Import(Vec<Concept>),
    /// Corrects the project's language. Its terms follow, unless some are in the new language already.
    Language(String),
    /// Leaves bytes of a domain document out of the analysis, or takes them back in.
    LeaveOut {
        document: String,
        bytes: Range<usize>,
        out: bool,
    },
}

impl Edit {
    pub fn apply(self, project: &mut Project) {
        let language = project.language().to_owned();
        match self {
            Self::LeaveOut { document, bytes, out } => {
                return leave_out(project, &document, bytes, out);
            }
            Self::Language(code) => return set_language(project, code),
            Self::Import(_) => {}
            // Terms are stored with a language, so later documents must not bring another.
            _ => project.language = Some(language.clone()),
        }
        let mut editor = Editor::new(Rc::make_mut(&mut project.review), &language);
        editor.apply(self);
        editor.finish();
    }
}

struct Editor<'a> {
    review: &'a mut Review,
    language: &'a str,
    /// For the name of a term in the project's language, the oldest concept that has it.
    holders: HashMap<String, ConceptId>,
    dropped: HashSet<ConceptId>,
}

impl<'a> Editor<'a> {
    fn new(review: &'a mut Review, language: &'a str) -> Self {
        let mut holders = HashMap::new();
        for concept in review.concepts().iter().rev() {
            let own = concept.terms.iter().filter(|term| term.language == language);
            holders.extend(own.map(|term| (term.name().to_owned(), concept.id)));
        }
        Self { review, language, holders, dropped: HashSet::new() }
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Judge(rows, verdict) => rows.iter().for_each(|row| {
                self.change(row, |editor, concept| {
                    concept.verdict = verdict;
                    if verdict.is_some() {
                        editor.take_in(row, concept);
                    }
                })
            }),
            Edit::Describe(row, field) => self.change(&row, |_, concept| describe(concept, field)),
            Edit::DescribeTerm(row, term, field) => self.change(&row, |_, concept| {
                add_term(concept, term.clone());
                describe_term(concept, &term, field);
            }),
            Edit::FillSubject(subject) => {
                let all = self.review.concepts().to_vec();
                for concept in all.iter().filter(|it| it.is_accepted() && it.subject.is_empty()) {
                    self.review
                        .put(Concept { subject: one_line(&subject), ..Concept::clone(concept) });
                }
            }
            Edit::AddTerm(row, term) => self.change(&row, |editor, concept| {
                match editor.holder(&term).filter(|holder| holder.id != concept.id).cloned() {
                    Some(holder) if holder.verdict != Some(Verdict::Rejected) => {
                        editor.dropped.insert(holder.id);
                        absorb(concept, holder);
                    }
                    rejected => {
                        if let Some(mut holder) = rejected {
                            holder.terms.retain(|own| !own.is(&term));
                            editor.store(holder);
                        }
                        add_term(concept, term);
                    }
                }
                concept.verdict = Some(Verdict::Accepted);
            }),
            Edit::RemoveTerm(row, term) => self.change(&row, |_, it| drop(remove_term(it, &term))),
            Edit::Merge(rows) => self.merge(&rows),
            Edit::Split(row, term) => self.split(&row, &term),
            Edit::Delete(rows) => {
                rows.iter().for_each(|row| self.change(row, |_, concept| concept.terms.clear()))
            }
            Edit::Import(concepts) => merge::import(self.review, self.language, concepts),
            Edit::LeaveOut { .. } | Edit::Language(_) => {}
        }
    }

    fn merge(&mut self, rows: &[ConceptRef]) {
        let Some((first, others)) = rows.split_first() else { return };
        self.change(first, |editor, keeper| {
            editor.take_in(first, keeper);
            for row in others {
                if let Some(other) = editor.find(row).filter(|it| it.id != keeper.id).cloned() {
                    editor.dropped.insert(other.id);
                    absorb(keeper, other);
                }
                editor.take_in(row, keeper);
            }
            keeper.verdict = Some(Verdict::Accepted);
        });
    }

    fn split(&mut self, row: &ConceptRef, term: &Term) {
        let Some(mut rest) = self.find(row).filter(|it| it.terms.len() > 1).cloned() else {
            return;
        };
        let Some(mut term) = remove_term(&mut rest, term) else { return };
        if term.usage == Usage::Admitted {
            term.usage = Usage::Preferred;
        }
        if term.kind == TermKind::Variant {
            term.kind = TermKind::FullForm;
        }
        let (id, verdict, subject) = (self.review.next_id(), rest.verdict, rest.subject.clone());
        self.store(rest);
        self.store(Concept { id, verdict, subject, terms: vec![term], ..Concept::default() });
    }

    fn holder(&self, term: &Term) -> Option<&Concept> {
        let id = self.holders.get(term.name()).filter(|_| term.language == self.language)?;
        let holder = self.review.concept(*id).filter(|_| !self.dropped.contains(id))?;
        holder.terms.iter().any(|own| own.is(term)).then_some(holder)
    }

    fn find(&self, row: &ConceptRef) -> Option<&Concept> {
        let by_id = row.by_id(self.review).filter(|concept| !self.dropped.contains(&concept.id));
        by_id.map(|concept| &**concept).or_else(|| self.holder(row.terms.first()?))
    }

    /// Changes the row's concept, which is made if there is none.
    fn change(&mut self, row: &ConceptRef, change: impl FnOnce(&mut Self, &mut Concept)) {
        let Some(first) = row.terms.first().filter(|term| !term.forms.is_empty()) else { return };
        let mut concept = self.find(row).cloned().unwrap_or_else(|| Concept {
            id: self.review.next_id(),
            terms: vec![first.clone()],
            ..Concept::default()
        });
        change(self, &mut concept);
        self.store(concept);
    }

    /// Adds the row's terms that no other concept has.
    fn take_in(&self, row: &ConceptRef, concept: &mut Concept) {
        for term in row.terms.iter().filter(|term| self.holder(term).is_none()) {
            add_term(concept, term.clone());
        }
    }

    fn store(&mut self, concept: Concept) {
        if self.says_nothing(&concept) {
            self.dropped.extend(self.review.concept(concept.id).map(|stored| stored.id));
            return;
        }
        for term in concept.terms.iter().filter(|term| term.language == self.language) {
            if self.holder(term).is_none() {
                self.holders.insert(term.name().into(), concept.id);
            }
        }
        self.review.put(concept);
    }

    fn says_nothing(&self, concept: &Concept) -> bool {
        let Concept { verdict, definition, subject, note, terms, .. } = concept;
        let is_bare = |term: &Term| {
            (term.headword.is_empty() && term.context.is_none() && term.part_of_speech.is_none())
                && term.usage != Usage::Deprecated
                && term.language == self.language
        };
        terms.is_empty()
            || (verdict.is_none() && definition.is_none() && subject.is_empty() && note.is_empty())
                && terms.iter().all(is_bare)
    }

    fn finish(self) {
        self.review.retain(|concept| !self.dropped.contains(&concept.id));
    }
}

fn tidied(quotation: Option<Quotation>) -> Option<Quotation> {
    let Quotation { text, document, page } = quotation?;
    let quotation = Quotation { text: one_line(&text), document: one_line(&document), page };
    (!quotation.text.is_empty()).then_some(quotation)
}

fn describe(concept: &mut Concept, field: ConceptField) {
    match field {
        ConceptField::Definition(definition) => concept.definition = tidied(definition),
        ConceptField::Subject(text) => concept.subject = one_line(&text),
        ConceptField::Note(text) => concept.note = one_line(&text),
    }
}

fn describe_term(concept: &mut Concept, which: &Term, field: TermField) {
    if field == TermField::Usage(Usage::Preferred) {
        let rivals = concept.terms.iter_mut().filter(|term| term.language == which.language);
        rivals.for_each(|term| term.usage = term.usage.max(Usage::Admitted));
    }
    let Some(term) = concept.terms.iter_mut().find(|term| term.is(which)) else { return };
    match field {
        TermField::Headword(text) => term.headword = one_line(&text),
        TermField::PartOfSpeech(part) => term.part_of_speech = part,
        TermField::Kind(kind) => term.kind = kind,
        TermField::Usage(usage) => term.usage = usage,
        TermField::Context(context) => term.context = tidied(context),
    }
}

/// If it was the preferred term, the first admitted one takes its place.
fn remove_term(concept: &mut Concept, which: &Term) -> Option<Term> {
    let term = concept.terms.remove(concept.terms.iter().position(|term| term.is(which))?);
    let others = concept.terms.iter_mut().filter(|other| other.language == term.language);
    let heir = others.min_by_key(|other| other.usage).filter(|it| it.usage == Usage::Admitted);
    if let Some(heir) = heir.filter(|_| term.usage == Usage::Preferred) {
        heir.usage = Usage::Preferred;
    }
    Some(term)
}

fn set_language(project: &mut Project, code: String) {
    let (old, review) = (project.language.replace(code.clone()), project.review.clone());
    let has = |concept: &Concept, code: Option<&String>| {
        concept.terms.iter().any(|term| Some(&term.language) == code)
    };
    if review.concepts().iter().any(|concept| has(concept, Some(&code))) {
        return;
    }
    for concept in review.concepts().iter().filter(|concept| has(concept, old.as_ref())) {
        let mut concept = Concept::clone(concept);
        let own = concept.terms.iter_mut().filter(|term| Some(&term.language) == old.as_ref());
        own.for_each(|term| term.language.clone_from(&code));
        Rc::make_mut(&mut project.review).put(concept);
    }
}

fn leave_out(project: &mut Project, name: &str, bytes: Range<usize>, out: bool) {
    let is_meant = |document: &Rc<Document>| document.role == Role::Domain && document.name == name;
    let Some(at) = project.documents.iter().position(is_meant) else { return };
    if bytes.is_empty() {
        return;
    }
    let before = &project.documents[at].left_out;
    let around = |old: &Range<usize>| {
        [old.start..old.end.min(bytes.start), old.start.max(bytes.end)..old.end]
    };
    let mut ranges: Vec<_> = before.iter().flat_map(around).filter(|it| !it.is_empty()).collect();
    ranges.extend(out.then(|| bytes.clone()));
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let touches = next.start == last.end;
        if touches {
            last.end = next.end;
        }
        touches
    });
    if ranges != *before {
        Rc::make_mut(&mut Rc::make_mut(&mut project.documents)[at]).left_out = ranges;
    }
}
