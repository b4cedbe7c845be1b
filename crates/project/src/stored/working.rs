//! Between the latest stored types and the working ones.

use std::ops::Range;
use std::rc::Rc;

use termsift_rank::{Answer, FetchedCounts, SettingError};

use super::{v1, v2};
use crate::{
    Concept, ConceptId, Counts, Document, GoldList, Mark, Marks, PartOfSpeech, Project, Quotation,
    Review, Role, SegmentPair, Term, TermKind, Translation, Usage, Verdict, baseline,
    every_setting,
};

/// Conversions both ways between a working enum and the stored one with the same values.
macro_rules! same_values {
    ($($kind:ident: $($value:ident)+;)+) => {$(
        impl From<$kind> for v2::$kind {
            fn from(value: $kind) -> Self {
                match value { $($kind::$value => Self::$value,)+ }
            }
        }

        impl From<v2::$kind> for $kind {
            fn from(value: v2::$kind) -> Self {
                match value { $(v2::$kind::$value => Self::$value,)+ }
            }
        }
    )+};
}

same_values! {
    Role: Domain Contrast;
    Verdict: Accepted Rejected;
    PartOfSpeech: Noun ProperNoun Adjective Verb Adverb Other;
    TermKind: FullForm Abbreviation Variant;
    Usage: Preferred Admitted Deprecated;
}

impl From<&Project> for v2::Project {
    fn from(project: &Project) -> Self {
        let review = &project.review;
        let mark = |Mark { pair, is_unit, overrides }| v1::Mark { pair, is_unit, overrides };
        let gold = |GoldList { name, terms }| v2::GoldList { name, terms };
        Self {
            name: project.name.clone(),
            is_sample: project.is_sample,
            language: project.language.clone(),
            target_language: project.target_language.clone(),
            settings: every_setting(&project.settings).into_iter().collect(),
            concepts: review.concepts().iter().map(|one| Concept::clone(one).into()).collect(),
            stop_list: review.stop_list.clone(),
            known_terms: review.known_terms.clone(),
            fold_variants: review.fold_variants,
            learning_off: review.learning_off,
            marks: v2::Marks { pairs: project.marks.pairs.iter().cloned().map(mark).collect() },
            counts: v2::Counts {
                chosen: project.counts.chosen.clone(),
                sources: project.counts.sources.iter().map(Into::into).collect(),
            },
            gold: project.gold.as_deref().cloned().map(gold),
            documents: project.documents.iter().map(|document| (&**document).into()).collect(),
        }
    }
}

impl TryFrom<v2::Project> for Project {
    type Error = SettingError;

    fn try_from(mut stored: v2::Project) -> Result<Self, SettingError> {
        let mut review = Review::default();
        stored.concepts.sort_by_key(|concept| concept.id);
        stored.concepts.into_iter().for_each(|concept| review.put(Concept::from(concept)));
        (review.stop_list, review.known_terms) = (stored.stop_list, stored.known_terms);
        (review.fold_variants, review.learning_off) = (stored.fold_variants, stored.learning_off);
        let mark = |v1::Mark { pair, is_unit, overrides }| Mark { pair, is_unit, overrides };
        let documents = stored.documents.into_iter().map(|document| Rc::new(document.into()));
        Ok(Self {
            name: stored.name,
            is_sample: stored.is_sample,
            language: stored.language,
            target_language: stored.target_language,
            settings: baseline::with(stored.settings)?,
            review: Rc::new(review),
            marks: Rc::new(Marks { pairs: stored.marks.pairs.into_iter().map(mark).collect() }),
            counts: Rc::new(Counts {
                chosen: stored.counts.chosen,
                sources: stored.counts.sources.into_iter().map(Into::into).collect(),
            }),
            gold: stored.gold.map(|v2::GoldList { name, terms }| Rc::new(GoldList { name, terms })),
            documents: Rc::new(documents.collect()),
        })
    }
}

impl From<Concept> for v2::Concept {
    fn from(concept: Concept) -> Self {
        let quotation = |Quotation { text, document, page }| v2::Quotation { text, document, page };
        let term = |term: Term| v2::Term {
            language: term.language,
            forms: term.forms,
            headword: term.headword,
            part_of_speech: term.part_of_speech.map(Into::into),
            kind: term.kind.into(),
            usage: term.usage.into(),
            context: term.context.map(quotation),
        };
        Self {
            id: concept.id.0,
            imported_id: concept.imported_id,
            verdict: concept.verdict.map(Into::into),
            definition: concept.definition.map(quotation),
            subject: concept.subject,
            note: concept.note,
            terms: concept.terms.into_iter().map(term).collect(),
        }
    }
}

impl From<v2::Concept> for Concept {
    fn from(stored: v2::Concept) -> Self {
        let quotation = |v2::Quotation { text, document, page }| Quotation { text, document, page };
        let term = |term: v2::Term| Term {
            language: term.language,
            forms: term.forms,
            headword: term.headword,
            part_of_speech: term.part_of_speech.map(Into::into),
            kind: term.kind.into(),
            usage: term.usage.into(),
            context: term.context.map(quotation),
        };
        Self {
            id: ConceptId(stored.id),
            imported_id: stored.imported_id,
            verdict: stored.verdict.map(Into::into),
            definition: stored.definition.map(quotation),
            subject: stored.subject,
            note: stored.note,
            terms: stored.terms.into_iter().map(term).collect(),
        }
    }
}

impl From<&Document> for v2::Document {
    fn from(document: &Document) -> Self {
        let span = |range: &Range<usize>| [range.start, range.end];
        let translation = |Translation { name, language, text, segments }| v2::Translation {
            name,
            language,
            text,
            segments: segments.iter().map(|pair| [&pair.source, &pair.target].map(span)).collect(),
        };
        let document = document.clone();
        Self {
            name: document.name,
            role: document.role.into(),
            text: document.text,
            parsed: document.parsed,
            warnings: document.warnings,
            words: document.words,
            fingerprint: document.fingerprint,
            language: document.language,
            page_starts: document.page_starts,
            code: document.code.iter().map(span).collect(),
            left_out: document.left_out.iter().map(span).collect(),
            batch: document.batch,
            translation: document.translation.map(translation),
        }
    }
}

impl From<v2::Document> for Document {
    fn from(stored: v2::Document) -> Self {
        let range = |[start, end]: v2::Span| start..end;
        let pair = |[source, target]: [v2::Span; 2]| SegmentPair {
            source: range(source),
            target: range(target),
        };
        let translation = |v2::Translation { name, language, text, segments }| Translation {
            name,
            language,
            text,
            segments: segments.into_iter().map(pair).collect(),
        };
        Self {
            name: stored.name,
            role: stored.role.into(),
            text: stored.text,
            parsed: stored.parsed,
            warnings: stored.warnings,
            words: stored.words,
            fingerprint: stored.fingerprint,
            language: stored.language,
            page_starts: stored.page_starts,
            code: stored.code.into_iter().map(range).collect(),
            left_out: stored.left_out.into_iter().map(range).collect(),
            batch: stored.batch,
            translation: stored.translation.map(translation),
        }
    }
}

impl From<&FetchedCounts> for v1::SourceCounts {
    fn from(counts: &FetchedCounts) -> Self {
        let FetchedCounts { source, name, pages, answers } = counts.clone();
        let answer = |Answer { query, count }| v1::Answer { query, count };
        Self { source, name, pages, answers: answers.into_iter().map(answer).collect() }
    }
}

impl From<v1::SourceCounts> for FetchedCounts {
    fn from(v1::SourceCounts { source, name, pages, answers }: v1::SourceCounts) -> Self {
        let answer = |v1::Answer { query, count }| Answer { query, count };
        Self { source, name, pages, answers: answers.into_iter().map(answer).collect() }
    }
}
