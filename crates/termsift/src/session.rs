//! An open project's analysis, kept up to date by being told what has changed.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use termsift_parse::Parsed;
use termsift_project::{
    Counts, Document, Mark, Marks, Project, Review, ReviewChanges, Role, Translation, Verdict,
};
use termsift_rank::unithood::{Override, Pair};
use termsift_rank::{
    Analysis, CandidateId, Corpus, Engine, Measure, ParsedDocument, RankError, Settings, learned,
};

use crate::definition_rules::DefinitionRules;
use crate::language::LanguageData;
use crate::list::ListCache;
use crate::reviewed::{Provenance, Reviewed};
use crate::translations::{Aligned, NoPairs, Translations};

/// Describing more pairs would make a slider lag, and the rest are nearly all met once.
const MOST_PAIRS: usize = 20_000;

/// All that differs between two states of a project, but for the added documents. A part that is `None` stays.
#[derive(Serialize, Deserialize)]
pub struct ProjectChanges {
    removed: Vec<(Role, String)>,
    name: String,
    target_language: Option<String>,
    pub settings: Settings,
    marks: Option<Rc<Marks>>,
    counts: Option<Rc<Counts>>,
    review: ReviewChanges,
}

impl ProjectChanges {
    pub fn between(before: &Project, after: &Project) -> Self {
        fn changed<T: Eq>(before: &Rc<T>, after: &Rc<T>) -> Option<Rc<T>> {
            (before != after).then(|| after.clone())
        }
        let removed = before.documents_beyond(after).into_iter();
        Self {
            removed: removed.map(|document| (document.role, document.name.clone())).collect(),
            name: after.name.clone(),
            target_language: after.target_language.clone(),
            settings: after.settings.clone(),
            marks: changed(&before.marks, &after.marks),
            counts: changed(&before.counts, &after.counts),
            review: before.review.changes_to(&after.review),
        }
    }
}

#[derive(Default)]
pub struct Session {
    pub engine: Engine,
    /// `None` when `problem` says why.
    pub analysis: Option<Analysis>,
    pub problem: Option<RankError>,
    /// The analysis before the last change of settings, to show what moved.
    pub before: Option<Analysis>,
    pub marks: Rc<Marks>,
    pub(crate) name: String,
    pub(crate) target_language: Option<String>,
    /// There is one whenever there is an analysis.
    pub(crate) reviewed: Option<Reviewed>,
    pub(crate) lists: ListCache,
    pub(crate) translations: Translations,
    /// Worked out when first asked for. Only documents and languages change it.
    pub(crate) aligned: OnceLock<Result<Aligned, NoPairs>>,
    review: Review,
    rules: Arc<DefinitionRules>,
    /// Documents that the next commit adds.
    staged: Vec<(Role, ParsedDocument, Provenance)>,
    provenance: HashMap<(Role, String), Provenance>,
    pairs: Option<Vec<Pair>>,
}

impl Session {
    /// It counts from the next commit on.
    pub fn set_language(&mut self, data: LanguageData) {
        (self.rules, self.reviewed) = (data.rules.clone(), None);
        data.install(&mut self.engine);
    }

    /// Hands over a document, which counts from the next commit on. CoNLL-U brings its own parse.
    pub fn stage(&mut self, document: Document, parsed: Parsed) {
        self.translations.note(&document);
        let Document { name, role, text, code, left_out, page_starts, batch, .. } = document;
        let (text, parsed) = match document.parsed {
            // It was checked when it was read, so only an edited project file can make it fail.
            true => termsift_parse::read_conllu(&text).unwrap_or_default(),
            false => (text, parsed),
        };
        let document = ParsedDocument { name, text, parsed, code, excluded: left_out };
        self.staged.push((role, document, Provenance { page_starts, batch }));
    }

    pub fn set_target_language(&mut self, data: LanguageData) {
        data.install(&mut self.translations.engine);
        self.aligned.take();
    }

    /// Hands over the translation of a staged document of the domain.
    pub fn stage_translation(&mut self, source: &str, translation: Translation, parsed: Parsed) {
        self.translations.stage(source, translation, parsed);
    }

    /// Forgets the documents of a load that was cut short.
    pub fn unstage(&mut self) {
        self.staged.clear();
        self.translations.unstage();
    }

    /// Makes every change at once. Scores are worked out when they are first asked for.
    pub fn commit(&mut self, changes: ProjectChanges) {
        let ProjectChanges { removed, name, target_language, settings, marks, counts, review } =
            changes;
        let old = &self.engine.settings;
        let is_other_corpus =
            !removed.is_empty() || !self.staged.is_empty() || settings.swap != old.swap;
        let same_candidates =
            !is_other_corpus && settings == *old && marks.is_none() && counts.is_none();
        let reviewed = self.reviewed.take().filter(|_| same_candidates);
        self.lists.forget(reviewed.is_some());
        self.pairs.take_if(|_| reviewed.is_none());
        match self.analysis.take() {
            // Ranks in another corpus say nothing, and its index would double the memory.
            _ if is_other_corpus => self.before = None,
            last if settings != *old => self.before = last,
            _ => {}
        }

        (self.name, self.target_language, self.engine.settings) = (name, target_language, settings);
        self.change_documents(removed);
        if let Some(marks) = marks {
            self.engine.overrides = overrides(&marks);
            self.marks = marks;
        }
        if let Some(counts) = counts {
            self.engine.set_fetched(counts.in_use().cloned());
        }
        self.review.apply(review);
        self.engine.verdicts = verdicts(&self.review, self.engine.language.code());

        let result = self.engine.analyse();
        (self.problem, self.analysis) = (result.as_ref().err().cloned(), result.ok());
        self.reviewed = self.analysis.clone().map(|analysis| match reviewed {
            Some(reviewed) => reviewed.updated(analysis, &self.review),
            None => Reviewed::new(
                self.provenance_in(&analysis),
                self.rules.clone(),
                analysis,
                &self.review,
            ),
        });
    }

    fn change_documents(&mut self, removed: Vec<(Role, String)>) {
        fn corpus(engine: &mut Engine, role: Role) -> &mut Corpus {
            match role {
                Role::Domain => &mut engine.domain,
                Role::Contrast => &mut engine.own_contrast,
            }
        }
        if !removed.is_empty() || !self.staged.is_empty() {
            let of_domain = removed.iter().filter(|(role, _)| *role == Role::Domain);
            self.aligned.take();
            self.translations.commit(of_domain.map(|(_, name)| name.as_str()));
        }
        for slot in removed {
            corpus(&mut self.engine, slot.0).remove(&slot.1);
            self.provenance.remove(&slot);
        }
        for (role, document, provenance) in self.staged.drain(..) {
            self.provenance.insert((role, document.name.clone()), provenance);
            corpus(&mut self.engine, role).insert(document);
        }
    }

    fn provenance_in(&self, analysis: &Analysis) -> Vec<Provenance> {
        let role = if self.ranks_the_contrast() { Role::Contrast } else { Role::Domain };
        let slots = analysis.documents().iter().map(|document| (role, document.name.clone()));
        slots.map(|slot| self.provenance.get(&slot).cloned().unwrap_or_default()).collect()
    }

    pub(crate) fn ranks_the_contrast(&self) -> bool {
        self.engine.settings.swap && !self.engine.own_contrast.documents().is_empty()
    }

    /// The measures that can be computed.
    pub fn measures(&self) -> Vec<Measure> {
        self.analysis.as_ref().map_or_else(|| Measure::PUBLISHED.into(), Analysis::measures)
    }

    /// The analysis, and the candidate in it with this key or written form.
    pub fn candidate(&self, name: &str) -> Option<(&Analysis, CandidateId)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis, analysis.find_key(name).or_else(|| analysis.find(name))?))
    }

    /// The same or, where the name finds nothing, the candidate that the measure ranks first.
    pub fn candidate_or_first(
        &self,
        name: Option<&str>,
        measure: Measure,
    ) -> Option<(&Analysis, CandidateId)> {
        let analysis = self.analysis.as_ref()?;
        name.and_then(|name| self.candidate(name))
            .or_else(|| Some((analysis, *analysis.column(measure).order.first()?)))
    }

    /// The most frequent pairs.
    pub fn pairs(&mut self) -> Option<(&Analysis, &[Pair])> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis, self.pairs.get_or_insert_with(|| analysis.pairs(MOST_PAIRS))))
    }
}

fn overrides(marks: &Marks) -> Vec<Override> {
    let ruling = |mark: &Mark| {
        let [left, link, right] = mark.pair.clone();
        Override { left, link, right, merge: mark.is_unit }
    };
    marks.pairs.iter().filter(|mark| mark.overrides).map(ruling).collect()
}

/// What OT+ learns from.
fn verdicts(review: &Review, language: &str) -> Vec<learned::Verdict> {
    let concepts = review.concepts().iter().filter(|_| !review.learning_off);
    let judged = concepts.filter_map(|concept| Some((concept, concept.verdict?)));
    let verdicts = judged.flat_map(|(concept, verdict)| {
        let own = concept.terms.iter().filter(|term| term.language == language);
        let accepted = verdict == Verdict::Accepted;
        own.map(move |term| learned::Verdict { term: term.name().into(), accepted })
    });
    verdicts.collect()
}
