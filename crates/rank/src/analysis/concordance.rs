//! Where a candidate stands in the documents.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::ids::{CandidateId, Position};
use crate::math::{exp, lgamma, ln, pow};
use crate::text::MAX_WORDS;

/// A sentence of the corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// Index in [`Analysis::documents`].
    pub document: usize,
    /// The sentence's number in the whole corpus.
    pub sentence: usize,
    /// Its bytes in the document's text.
    pub bytes: Range<usize>,
}

/// A line of a concordance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub passage: Passage,
    /// The candidate's bytes in the document's text.
    pub bytes: Range<usize>,
}

/// How many documents hold a candidate exactly `k` times, and how many two models expect to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentsWith {
    pub k: u32,
    pub observed: u32,
    pub poisson: f64,
    /// Katz's K mixture, fitted to f and df.
    pub k_mixture: f64,
}

impl Analysis {
    /// As many places as the candidate's frequency, in reading order.
    pub fn concordance(&self, a: CandidateId) -> Vec<Place> {
        self.lines(self.facts.candidates.places(a), self.words(a))
    }

    /// The places of any written phrase of up to ten words, whether it is a candidate or not.
    pub fn concordance_of(&self, written: &str) -> Vec<Place> {
        let text = &self.facts.text;
        let sequences = text.sequences_for(written);
        let mut lines: Vec<Place> =
            sequences.iter().flat_map(|keys| self.lines(text.places(keys), keys.len())).collect();
        lines.sort_by_key(|line| (line.passage.sentence, line.bytes.start));
        lines
    }

    /// A sentence's text on one line.
    pub fn sentence(&self, passage: &Passage) -> String {
        self.facts.text.written(self.facts.text.sentences[passage.sentence].positions())
    }

    /// The first whole sentence of a comfortable length among these places, or else the first of any.
    pub fn example(&self, places: &[Place]) -> Option<String> {
        let reads_well = |Place { passage, .. }: &&Place| {
            let text = &self.documents()[passage.document].text[passage.bytes.clone()];
            (40..=240).contains(&text.len()) && text.ends_with('.')
        };
        Some(self.sentence(&places.iter().find(reads_well).or(places.first())?.passage))
    }

    /// The sentence with this number, if the corpus has so many.
    pub fn passage(&self, sentence: usize) -> Option<Passage> {
        let found = self.facts.text.sentences.get(sentence)?;
        let bytes = if found.span.is_empty() {
            0..0
        } else {
            self.bytes(Position::new(found.positions().start), found.span.len())
        };
        Some(Passage { document: found.document as usize, sentence, bytes })
    }

    /// The candidate's frequency in each of [`Analysis::documents`].
    pub fn counts_per_document(&self, a: CandidateId) -> Vec<u32> {
        let mut counts = vec![0; self.documents().len()];
        for &place in self.facts.candidates.places(a) {
            counts[self.facts.text.sentence_at(place).document as usize] += 1;
        }
        counts
    }

    /// For each of the candidate's places, in no order, the index of its document.
    pub fn documents_with(&self, a: CandidateId) -> impl Iterator<Item = usize> {
        let places = self.facts.candidates.places(a).iter();
        places.map(|&place| self.facts.text.sentence_at(place).document as usize)
    }

    /// The candidates in a sentence with their bytes: from left to right, the longest first.
    pub fn candidates_in(&self, passage: &Passage) -> Vec<(CandidateId, Range<usize>)> {
        let (text, candidates) = (&self.facts.text, &self.facts.candidates);
        let Range { start, end } = text.sentences[passage.sentence].positions();
        let starting_at = |first: usize| {
            (1..=MAX_WORDS.min(end - first)).rev().filter_map(move |length| {
                let a = candidates.number(&text.keys[first..first + length])?;
                Some((a, self.bytes(Position::new(first), length)))
            })
        };
        (start..end).flat_map(starting_at).collect()
    }

    /// A row for each k from 0 to the candidate's highest count in a document.
    pub fn distribution(&self, a: CandidateId) -> Vec<DocumentsWith> {
        let counts = self.counts_per_document(a);
        let mut observed = vec![0; counts.iter().max().map_or(0, |&most| most as usize + 1)];
        counts.iter().for_each(|&k| observed[k as usize] += 1);
        let count = self.counts(a).domain;
        let (f, df, n) = (f64::from(count.f), f64::from(count.df), counts.len() as f64);
        let (mean, repeat) = (f / n, (f - df) / f);
        let row = |(observed, k): (u32, u32)| {
            let times = f64::from(k);
            let poisson = n * exp(times * ln(mean) - mean - lgamma(times + 1.0));
            let k_mixture =
                if k == 0 { n - df } else { df * (1.0 - repeat) * pow(repeat, times - 1.0) };
            DocumentsWith { k, observed, poisson, k_mixture }
        };
        observed.into_iter().zip(0..).map(row).collect()
    }

    fn lines(&self, places: &[Position], length: usize) -> Vec<Place> {
        let mut places = places.to_vec();
        places.sort_unstable();
        let line = |place: Position| {
            let passage = self.passage(self.facts.text.words[place].sentence as usize)?;
            Some(Place { passage, bytes: self.bytes(place, length) })
        };
        places.into_iter().filter_map(line).collect()
    }

    fn bytes(&self, place: Position, length: usize) -> Range<usize> {
        let (_, tokens) = self.facts.text.tokens_at(place);
        tokens[0].start as usize..tokens[length - 1].end as usize
    }
}
