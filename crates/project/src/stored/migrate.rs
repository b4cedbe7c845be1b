//! From each version to the next.

use super::{v1, v2};

/// Version 1 ranked every text as English.
const LANGUAGE: &str = "en";

impl From<v1::Project> for v2::Project {
    fn from(old: v1::Project) -> Self {
        let v1::Review { entries, stop_list, known_terms, fold_variants, learning_off } =
            old.review;
        // Version 1 counted every passage. A sample must not hand that on to the documents that replace it.
        let as_ranked = (!old.is_sample).then(|| ("leave-out".into(), "off".into()));
        Self {
            name: old.name,
            is_sample: old.is_sample,
            language: Some(LANGUAGE.into()),
            target_language: None,
            settings: old.settings.into_iter().chain(as_ranked).collect(),
            concepts: entries.into_iter().zip(1..).map(concept).collect(),
            stop_list,
            known_terms,
            fold_variants: (fold_variants || !old.is_sample).then_some(fold_variants),
            learning_off,
            marks: old.marks,
            counts: old.counts,
            gold: old.gold,
            documents: old.documents.into_iter().map(Into::into).collect(),
        }
    }
}

fn concept((entry, id): (v1::ReviewEntry, u32)) -> v2::Concept {
    let v1::ReviewEntry { forms, verdict, preferred, note, example } = entry;
    let term = v2::Term {
        language: LANGUAGE.into(),
        forms: if forms.is_empty() { vec![preferred.clone()] } else { forms },
        headword: preferred,
        context: (!example.is_empty())
            .then(|| v2::Quotation { text: example, ..Default::default() }),
        ..Default::default()
    };
    v2::Concept { id, verdict, note, terms: vec![term], ..Default::default() }
}

impl From<v1::Document> for v2::Document {
    fn from(old: v1::Document) -> Self {
        let v1::Document { name, role, text, parsed, warnings, words, fingerprint } = old;
        Self { name, role, text, parsed, warnings, words, fingerprint, ..Self::default() }
    }
}
