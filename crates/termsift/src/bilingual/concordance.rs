//! The segments that hold a term, beside their translations, with both terms marked.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_align::{Phrase, Place, SegmentId};
use termsift_project::Concept;

use super::equivalents::located;
use super::sides::Sides;
use crate::session::Session;
use crate::translations::NoPairs;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct ParallelConcordance {
    /// The segments that hold the term.
    pub total: usize,
    /// Those that hold the equivalent too. They come first.
    pub together: usize,
    pub lines: Vec<ParallelLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParallelLine {
    pub document: String,
    pub source: Vec<Stretch>,
    pub target: Vec<Stretch>,
}

/// A segment's stretches make up its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub text: String,
    pub is_term: bool,
}

/// `marks` are in reading order. One that overlaps the one before is passed over.
fn stretches(
    text: &str,
    segment: &Range<usize>,
    marks: impl Iterator<Item = Range<usize>>,
) -> Vec<Stretch> {
    let (mut all, mut done) = (Vec::new(), segment.start);
    let mut push = |bytes: Range<usize>, is_term| {
        all.extend((!bytes.is_empty()).then(|| Stretch { text: text[bytes].into(), is_term }));
    };
    for mark in marks {
        if mark.start >= done && mark.end <= segment.end {
            push(done..mark.start, false);
            done = mark.end;
            push(mark, true);
        }
    }
    push(done..segment.end, false);
    all
}

impl Sides<'_> {
    pub(super) fn segment_at(self, place: &Place) -> Option<SegmentId> {
        let alignment = &self.aligned.alignment;
        let segment = alignment.source().segment(alignment.source().phrase_at(place)?);
        (alignment.is_translation(segment) != Some(false)).then_some(segment)
    }

    /// Each once, for places in reading order.
    pub(super) fn segments_at(self, places: &[Place]) -> Vec<SegmentId> {
        let mut segments: Vec<_> = places.iter().filter_map(|it| self.segment_at(it)).collect();
        segments.dedup();
        segments
    }

    /// The places of its terms in the project's language, in reading order.
    pub(super) fn concept_places(self, concept: &Concept) -> Vec<Place> {
        let terms = concept.terms_in(self.reviewed.language()).into_iter();
        let places = terms.flat_map(|term| self.reviewed.analysis.concordance_of(term.name()));
        let mut places: Vec<_> = places.map(|place| located(&place)).collect();
        places.sort_by_key(|place| (place.document, place.bytes.start));
        places
    }

    pub(super) fn holds(self, segment: SegmentId, equivalent: Phrase) -> bool {
        self.aligned.alignment.target().occurrences_in(segment, equivalent).next().is_some()
    }

    pub(super) fn line(
        self,
        segment: SegmentId,
        places: &[Place],
        equivalent: Option<Phrase>,
    ) -> ParallelLine {
        let (document, at) = self.aligned.locate(segment);
        let aligned = &self.aligned.documents[document];
        let source = &self.reviewed.analysis.documents()[aligned.source];
        let ours = places.iter().filter(|place| place.document == aligned.source);
        let side = self.aligned.alignment.target();
        let theirs = equivalent.into_iter().flat_map(|it| side.occurrences_in(segment, it));
        ParallelLine {
            document: source.name.clone(),
            source: stretches(
                &source.text,
                &aligned.segments[0][at],
                ours.map(|it| it.bytes.clone()),
            ),
            target: stretches(
                &self.aligned.target.documents()[document].text,
                &aligned.segments[1][at],
                theirs.map(|phrase| side.place(phrase).bytes),
            ),
        }
    }
}

impl Session {
    /// `name` and `folded` are as for [`Session::equivalents`]; `equivalent` is any written words.
    pub fn parallel_concordance(
        &self,
        name: &str,
        folded: bool,
        equivalent: &str,
        limit: usize,
    ) -> Result<ParallelConcordance, NoPairs> {
        let sides = self.sides()?;
        let (places, phrase) = (sides.places(name, folded), sides.target_phrases(equivalent).pop());
        let (with, without): (Vec<_>, Vec<_>) = (sides.segments_at(&places).into_iter())
            .partition(|&segment| phrase.is_some_and(|phrase| sides.holds(segment, phrase)));
        let lines = with.iter().chain(&without).take(limit);
        Ok(ParallelConcordance {
            total: with.len() + without.len(),
            together: with.len(),
            lines: lines.map(|&segment| sides.line(segment, &places, phrase)).collect(),
        })
    }
}
