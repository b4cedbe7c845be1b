//! From candidates to the entries of a glossary.

use std::cmp::Reverse;
use std::collections::HashSet;
use termsift_rank::learned::chance;
use termsift_rank::{Analysis, Measure};
use termsift_report::{Entry, Form};

pub(crate) struct Entries<'a> {
    pub(crate) analysis: &'a Analysis,
    pub(crate) measures: &'a [Measure],
    pub(crate) examples: bool,
    /// Whether a candidate's spellings and abbreviations join its entry.
    pub(crate) fold: bool,
}

impl Entries<'_> {
    /// The candidates that the entry for `a` stands for, `a` first; none if it joins another's.
    pub(crate) fn members(&self, a: usize) -> Vec<usize> {
        match self.fold {
            false => vec![a],
            true if self.analysis.is_folded(a) => Vec::new(),
            true => std::iter::once(a).chain(self.analysis.variants(a)).collect(),
        }
    }

    pub(crate) fn entry(&self, a: usize) -> Entry {
        let candidate = self.analysis.candidate(a);
        let score = |measure| self.analysis.column(measure).scores[a];
        let mut entry = Entry {
            term: candidate.term,
            key: candidate.key,
            head: candidate.head,
            forms: candidate.forms.into_iter().map(form).collect(),
            freq: candidate.freq,
            docs: candidate.docs,
            contrast_freq: candidate.contrast_freq,
            scores: self.measures.iter().copied().map(score).collect(),
            chance: self
                .measures
                .contains(&Measure::OtPlus)
                .then(|| chance(score(Measure::OtPlus))),
            example: self.examples.then(|| example(self.analysis, a)).flatten(),
            ..Entry::default()
        };
        let members = self.members(a);
        if members.len() > 1 {
            self.join(&mut entry, &members);
        }
        entry
    }

    fn join(&self, entry: &mut Entry, members: &[usize]) {
        for &b in &members[1..] {
            let variant = self.analysis.candidate(b);
            entry.freq += variant.freq;
            entry.contrast_freq += variant.contrast_freq;
            entry.forms.extend(variant.forms.into_iter().map(form));
            let is_short = self.analysis.is_abbreviation(b);
            if is_short { &mut entry.abbreviations } else { &mut entry.variants }
                .push(variant.term);
        }
        entry.forms.sort_by_key(|form| Reverse(form.count));
        let places = members.iter().flat_map(|&b| self.analysis.concordance(b));
        let documents: HashSet<_> = places.map(|place| place.passage.document).collect();
        entry.docs = documents.len() as u32;
    }
}

fn form(termsift_rank::Form { text, count }: termsift_rank::Form) -> Form {
    Form { text, count }
}

/// The sentence whose length is nearest that of a good dictionary example; headings are too short.
fn example(analysis: &Analysis, a: usize) -> Option<String> {
    const IDEAL_BYTES: usize = 120;
    let passages = analysis.concordance(a).into_iter().map(|place| place.passage);
    let best = passages.min_by_key(|passage| passage.bytes.len().abs_diff(IDEAL_BYTES))?;
    let sentence = &analysis.documents()[best.document].text[best.bytes];
    Some(sentence.split_whitespace().collect::<Vec<_>>().join(" "))
}
