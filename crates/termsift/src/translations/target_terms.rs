//! The phrases of the translations, as terms.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use termsift_align::{Phrase, Side};
use termsift_project::Term;
use termsift_rank::learned::chance;
use termsift_rank::{Analysis, Form, Measure};

use crate::reviewed::part_of_speech;

pub(crate) struct TargetTerm {
    /// Its commonest form, in its usual letter case.
    pub label: String,
    /// Never empty, and the most frequent first.
    pub forms: Vec<Form>,
    /// For a candidate, its chance by OT+, or 0 without that model.
    pub termhood: Option<f64>,
    pub term: Term,
}

/// A frequent phrase is proposed for many terms, and is described once.
#[derive(Default)]
pub(crate) struct TargetTerms(Mutex<FxHashMap<Phrase, Arc<TargetTerm>>>);

impl TargetTerms {
    pub(crate) fn get(&self, phrase: Phrase, side: &Side, analysis: &Analysis) -> Arc<TargetTerm> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let first = side.occurrences(phrase).next().unwrap_or(phrase);
        if let Some(term) = known().get(&first) {
            return term.clone();
        }
        let term = Arc::new(TargetTerm::new(forms(phrase, side, analysis), analysis));
        known().insert(first, term.clone());
        term
    }
}

fn forms(phrase: Phrase, side: &Side, analysis: &Analysis) -> Vec<Form> {
    let written = |occurrence| {
        let place = side.place(occurrence);
        let text = &analysis.documents()[place.document].text[place.bytes];
        Vec::from_iter(text.split_whitespace()).join(" ")
    };
    let mut written: Vec<_> = side.occurrences(phrase).map(written).collect();
    // Of two forms that are as common, the one in lower case comes first.
    written.sort_unstable_by(|a, b| b.cmp(a));
    let form = |same: &[String]| Form { text: same[0].clone(), count: same.len() as u32 };
    let mut forms: Vec<Form> = written.chunk_by(|a, b| a == b).map(form).collect();
    forms.sort_by_key(|form| Reverse(form.count));
    forms
}

impl TargetTerm {
    fn new(forms: Vec<Form>, analysis: &Analysis) -> Self {
        let candidate = analysis.find(&forms[0].text);
        let termhood = |a| match analysis.measures().contains(&Measure::OtPlus) {
            true => chance(analysis.column(Measure::OtPlus).scores[a]),
            false => 0.0,
        };
        Self {
            label: candidate.map_or(&*forms[0].text, |a| analysis.term(a)).into(),
            termhood: candidate.map(termhood),
            term: Term {
                language: analysis.language().code().into(),
                forms: forms.iter().map(|form| form.text.clone()).collect(),
                headword: candidate.map(|a| analysis.headword(a)).unwrap_or_default(),
                part_of_speech: candidate.map(|a| part_of_speech(analysis, a)),
                ..Term::default()
            },
            forms,
        }
    }
}
