//! The likely translations of a term, with their evidence.

use serde::{Deserialize, Serialize};
use termsift_align::{self as align, Evidence, Phrase};
use termsift_project::{Concept, Quotation, Term};
use termsift_rank::{Form, Place};
use termsift_report::one_line;

use super::sides::Sides;
use crate::export::map_all;
use crate::list::{Grouping, Selection};
use crate::session::Session;
use crate::translations::NoPairs;

/// An equivalent with a lower chance is only a guess.
pub const CONVINCING: f64 = 0.5;
/// One with a lower chance than this is not worth showing.
pub const POSSIBLE: f64 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Equivalent {
    /// Its commonest form in the translations.
    pub term: String,
    /// The most frequent first.
    pub forms: Vec<Form>,
    /// Its occurrences in the translations.
    pub frequency: usize,
    /// The segments that hold both the term and this.
    pub together: usize,
    pub chance: f64,
    /// Each evidence's value. Times its weight, that is what it adds to the starting log-odds.
    pub parts: Vec<(Evidence, f32)>,
    /// What a concept gains by it, with a context from opposite the term.
    pub draft: Term,
}

/// A row of a list, with its equivalents.
pub struct TermPairs {
    pub term: String,
    pub forms: Vec<Form>,
    pub frequency: u32,
    pub equivalents: Vec<Equivalent>,
}

pub(super) fn located(place: &Place) -> align::Place {
    align::Place { document: place.passage.document, bytes: place.bytes.clone() }
}

impl Sides<'_> {
    /// The places of a key's or a written phrase's row, in reading order.
    pub(super) fn places(self, name: &str, folded: bool) -> Vec<align::Place> {
        let grouping = Grouping::new(self.reviewed, folded, false);
        let mut places = match grouping.find(name, self.reviewed) {
            Some(row) => grouping.group(row, self.reviewed).places(self.reviewed),
            None => self.reviewed.analysis.concordance_of(name),
        };
        places.sort_by_key(|place| (place.passage.document, place.bytes.start));
        places.iter().map(located).collect()
    }

    /// Best first.
    pub(super) fn weigh(self, places: &[align::Place]) -> Vec<align::Equivalent> {
        self.aligned.alignment.equivalents(places, &|phrase| self.aligned.term(phrase).termhood)
    }

    fn equivalents(self, places: &[align::Place], min_chance: f64) -> Vec<Equivalent> {
        let likely = self.weigh(places).into_iter().filter(|found| found.chance >= min_chance);
        likely.map(|found| self.describe(found)).collect()
    }

    fn describe(self, found: align::Equivalent) -> Equivalent {
        let align::Equivalent { phrase, together, frequency, values, chance } = found;
        let term = self.aligned.term(phrase);
        Equivalent {
            term: term.label.clone(),
            forms: term.forms.clone(),
            frequency,
            together,
            chance,
            parts: Evidence::ALL.into_iter().zip(values).collect(),
            draft: self.draft(phrase),
        }
    }

    /// The phrase's term, with the segment that holds this occurrence as its context.
    fn draft(self, phrase: Phrase) -> Term {
        let (document, at) = self.aligned.locate(self.aligned.alignment.target().segment(phrase));
        let aligned = &self.aligned.documents[document];
        let text = &self.aligned.target.documents()[document].text[aligned.segments[1][at].clone()];
        let context = Quotation {
            text: one_line(text).into(),
            document: aligned.cited_as.clone(),
            page: None,
        };
        Term { context: Some(context), ..self.aligned.term(phrase).term.clone() }
    }

    /// Where the translations have these words, however they are inflected.
    pub(super) fn target_phrases(self, written: &str) -> Vec<Phrase> {
        let places = self.aligned.target.concordance_of(written);
        let side = self.aligned.alignment.target();
        places.iter().filter_map(|place| side.phrase_at(&located(place))).collect()
    }
}

impl Session {
    /// Best first. `name` is a key or any written words; with `folded`, it stands for its whole row.
    pub fn equivalents(&self, name: &str, folded: bool) -> Result<Vec<Equivalent>, NoPairs> {
        let sides = self.sides()?;
        Ok(sides.equivalents(&sides.places(name, folded), POSSIBLE))
    }

    /// The term that some words of the translations make, with a context from opposite `name`.
    pub fn target_term(&self, name: &str, folded: bool, written: &str) -> Result<Term, NoPairs> {
        let sides = self.sides()?;
        let (alignment, phrases) = (&sides.aligned.alignment, sides.target_phrases(written));
        let segments = sides.segments_at(&sides.places(name, folded));
        let is_opposite = |&&phrase: &&Phrase| {
            segments.binary_search(&alignment.target().segment(phrase)).is_ok()
        };
        Ok(match phrases.iter().find(is_opposite).or(phrases.first()) {
            Some(&phrase) => sides.draft(phrase),
            None => Term::new(&sides.aligned.summary.target, written),
        })
    }

    /// The first rows of a list, each with its equivalents.
    pub fn term_pairs(
        &mut self,
        selection: &Selection,
        top: usize,
        min_chance: f64,
    ) -> Result<Vec<TermPairs>, NoPairs> {
        self.sides()?;
        let mut lists = std::mem::take(&mut self.lists);
        let sides = self.sides()?;
        let (reviewed, list) = (sides.reviewed, lists.list(selection, sides.reviewed));
        let rows = &list.rows[..top.min(list.rows.len())];
        let pairs = map_all(rows, |&row| {
            let group = list.grouping.group(row, reviewed);
            let places: Vec<_> = group.places(reviewed).iter().map(located).collect();
            TermPairs {
                term: group.label(reviewed),
                forms: group.members().iter().flat_map(|&a| reviewed.analysis.forms(a)).collect(),
                frequency: group.freq(reviewed).domain,
                equivalents: sides.equivalents(&places, min_chance),
            }
        });
        self.lists = lists;
        Ok(pairs)
    }

    /// Gives each concept that has no term in the target language its best equivalent, if that has
    /// at least this chance. A concept that is left without one is dropped, unless it was accepted.
    pub fn propose_equivalents(
        &self,
        concepts: &mut Vec<Concept>,
        min_chance: f64,
    ) -> Result<(), NoPairs> {
        let sides = self.sides()?;
        let is_translated =
            |concept: &Concept| !concept.terms_in(&sides.aligned.summary.target).is_empty();
        let proposals = map_all(concepts, |concept| {
            let best = sides.weigh(&sides.concept_places(concept)).into_iter().next()?;
            let is_wanted = best.chance >= min_chance && !is_translated(concept);
            is_wanted.then(|| sides.draft(best.phrase))
        });
        concepts.iter_mut().zip(proposals).for_each(|(concept, term)| concept.terms.extend(term));
        concepts.retain(|concept| concept.is_accepted() || is_translated(concept));
        Ok(())
    }
}
