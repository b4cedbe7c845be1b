//! The accepted terms that were translated in more than one way.

use serde::{Deserialize, Serialize};
use termsift_align::{Phrase, Place};
use termsift_project::{Concept, ConceptId, Usage};

use super::concordance::ParallelLine;
use super::sides::Sides;
use crate::session::Session;
use crate::translations::NoPairs;

const MOST_TRANSLATIONS: usize = 6;
const LINES_FOR_EACH: usize = 5;
/// Lower than for an offer, since a reviser would rather see one too many.
const MIN_CHANCE: f64 = 0.35;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct InconsistentTerm {
    pub concept: ConceptId,
    pub term: String,
    /// The most used first.
    pub translations: Vec<UsedTranslation>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct UsedTranslation {
    pub term: String,
    /// `None` if the concept lacks it.
    pub usage: Option<Usage>,
    /// In how many segments it translates the term.
    pub segments: usize,
    /// The first few of them.
    pub lines: Vec<ParallelLine>,
}

impl Sides<'_> {
    /// The concept's own translations claim their segments first. Then the best equivalent of what
    /// is left does, and so on, so that one used once is not drowned by one used fifty times.
    fn used_translations(self, concept: &Concept) -> Vec<UsedTranslation> {
        let (mut left, mut used) = (self.concept_places(concept), Vec::new());
        let mut own = concept.terms_in(&self.aligned.summary.target);
        // A longer term may hold a shorter one.
        own.sort_by_key(|term| std::cmp::Reverse(term.name().len()));
        for term in own {
            let phrase = self.target_phrases(term.name()).pop();
            let claimed = phrase.and_then(|phrase| self.claim(phrase, &mut left));
            let named =
                |it| UsedTranslation { term: term.text().into(), usage: Some(term.usage), ..it };
            used.extend(claimed.map(named));
        }
        while used.len() < MOST_TRANSLATIONS
            && let Some(best) = self.weigh(&left).first().filter(|best| best.chance >= MIN_CHANCE)
            && let Some(claimed) = self.claim(best.phrase, &mut left)
        {
            used.push(claimed);
        }
        used.sort_by_key(|translation| std::cmp::Reverse(translation.segments));
        used
    }

    /// Takes out of `places` those that stand opposite the phrase.
    fn claim(self, phrase: Phrase, places: &mut Vec<Place>) -> Option<UsedTranslation> {
        let is_opposite =
            |place: &mut Place| self.segment_at(place).is_some_and(|it| self.holds(it, phrase));
        let claimed: Vec<_> = places.extract_if(.., is_opposite).collect();
        let segments = self.segments_at(&claimed);
        let lines = segments.iter().take(LINES_FOR_EACH);
        (!segments.is_empty()).then(|| UsedTranslation {
            term: self.aligned.term(phrase).label.clone(),
            usage: None,
            segments: segments.len(),
            lines: lines.map(|&segment| self.line(segment, &claimed, Some(phrase))).collect(),
        })
    }
}

impl Session {
    pub fn inconsistent_translations(&self) -> Result<Vec<InconsistentTerm>, NoPairs> {
        let sides = self.sides()?;
        let accepted = sides.reviewed.review.concepts().iter().filter(|it| it.is_accepted());
        let inconsistent = accepted.filter_map(|concept| {
            let translations = sides.used_translations(concept);
            let term = concept.main_term(sides.reviewed.language())?.text().into();
            (translations.len() > 1).then_some(InconsistentTerm {
                concept: concept.id,
                term,
                translations,
            })
        });
        Ok(inconsistent.collect())
    }
}
