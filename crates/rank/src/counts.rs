//! The counts of candidates and single words in both corpora.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::candidates::Candidates;
use crate::contrast::Contrast;
use crate::document::Size;
use crate::ids::CandidateId;
use crate::text::{Count, Key};
use crate::zipf::ZipfFit;

/// One quantity in the domain corpus d and in the contrastive corpus d̄.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Both<T> {
    pub domain: T,
    pub contrast: T,
}

impl<T> Both<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Both<U> {
        Both { domain: change(self.domain), contrast: change(self.contrast) }
    }

    pub(crate) fn zip<U>(self, other: Both<U>) -> Both<(T, U)> {
        Both { domain: (self.domain, other.domain), contrast: (self.contrast, other.contrast) }
    }

    pub(crate) fn as_ref(&self) -> Both<&T> {
        Both { domain: &self.domain, contrast: &self.contrast }
    }
}

impl Both<u32> {
    pub(crate) fn total(self) -> f64 {
        f64::from(self.domain) + f64::from(self.contrast)
    }
}

pub(crate) struct Counts {
    pub candidates: Arc<Candidates>,
    pub contrast: Contrast,
    pub sizes: Both<Size>,
    /// F_TC: the candidates' frequencies in both corpora, summed.
    pub f_tc: u64,
    pub fits: Both<ZipfFit>,
    candidates_in_contrast: Vec<Count>,
    words_in_contrast: Vec<Count>,
}

impl Counts {
    pub(crate) fn new(candidates: Arc<Candidates>, contrast: Contrast) -> Self {
        let text = &candidates.text;
        let count = contrast.counter(&text.vocabulary);
        let words_in_contrast = text.vocabulary.keys().map(|key| count(&[key])).collect();
        let in_contrast: Vec<Count> = candidates.ids().map(|a| count(candidates.keys(a))).collect();
        drop(count);
        let f_domain = candidates.ids().map(|a| candidates.count(a).f);
        let f_contrast = in_contrast.iter().map(|count| count.f);
        Self {
            sizes: Both { domain: text.size, contrast: contrast.size() },
            f_tc: f_domain.clone().chain(f_contrast.clone()).map(u64::from).sum(),
            fits: Both { domain: ZipfFit::new(f_domain), contrast: ZipfFit::new(f_contrast) },
            candidates_in_contrast: in_contrast,
            words_in_contrast,
            candidates,
            contrast,
        }
    }

    pub(crate) fn of(&self, a: CandidateId) -> Both<Count> {
        Both { domain: self.candidates.count(a), contrast: self.candidates_in_contrast[a] }
    }

    /// f_d and f_d̄ of a candidate.
    pub(crate) fn f(&self, a: CandidateId) -> Both<u32> {
        self.of(a).map(|count| count.f)
    }

    pub(crate) fn of_word(&self, key: Key) -> Both<Count> {
        let domain = self.candidates.text.word_counts[key];
        Both { domain, contrast: self.words_in_contrast[key] }
    }

    /// f_d and f_d̄ of any single word.
    pub(crate) fn word_f(&self, key: Key) -> Both<u32> {
        self.of_word(key).map(|count| count.f)
    }
}
