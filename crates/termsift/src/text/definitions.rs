//! Finds the sentences that define a term. It only ever quotes.

use termsift_parse::{Relation, Tag, Token};
use termsift_project::Quotation;
use termsift_rank::{Passage, Place};

use super::contexts::reliance;
use crate::definition_rules::{Word, bracket_length};
use crate::reviewed::Reviewed;

const MOST_OFFERED: usize = 5;
const MOST_SEARCHED: usize = 3000;
/// On the scale of the patterns' weights.
const LEAST_SCORE: f32 = 3.0;
const GLOSSARY_ENTRY: f32 = 7.5;
const OPINION: f32 = 3.5;
/// A definition is often long and full of brackets, so its flaws as a context count for little,
/// and only up to a point. Leaning on other sentences counts on top.
const FLAWS: f32 = 0.25;
const WORST_QUALITY: f32 = -5.0;
const RELIANCE: f32 = 0.5;
/// An opinion counts within so many words after the term.
const OPINION_REACH: usize = 6;
const FEWEST_OTHER_WORDS: usize = 4;
/// With fewer, a sentence names a class but does not tell the term from the rest of it.
const TELLING_WORDS: usize = 7;
const BREVITY: f32 = 1.0;
const QUOTES: [&str; 11] = ["\"", "“", "”", "„", "«", "»", "‘", "’", "'", "`", "*"];

impl Reviewed {
    /// The best first.
    pub(crate) fn definitions(&self, places: &[Place]) -> Vec<Quotation> {
        let found = places.iter().take(MOST_SEARCHED).filter_map(|place| {
            self.glossary_entry(place).or_else(|| Some((self.by_pattern(place)?, place.clone())))
        });
        self.quote_best(found.filter(|&(score, _)| score >= LEAST_SCORE).collect(), MOST_OFFERED)
    }

    /// 0 at best.
    fn standing_alone(&self, passage: &Passage) -> f32 {
        let leaning = reliance(&self.sentence(passage), &self.rules);
        FLAWS * self.quality(passage).max(WORST_QUALITY) - RELIANCE * leaning
    }

    fn by_pattern(&self, place: &Place) -> Option<f32> {
        let sentence = self.sentence(&place.passage);
        let words = |tokens: &[Token]| -> Vec<Word> {
            let all = tokens.iter().map(|token| (sentence.form(token), token.tag));
            let unquoted = all.filter(|(form, _)| !QUOTES.contains(form));
            unquoted.map(|(form, tag)| Word::new(form, tag)).collect()
        };
        let span = sentence.span(place);
        let parts = [0..span.start, span.clone(), span.end..sentence.tokens.len()];
        let [before, term, after] = parts.map(|part| words(&sentence.tokens[part]));
        let others = before.iter().chain(&after).filter(|word| word.tag != Tag::Punct).count();
        if others < FEWEST_OTHER_WORDS || sentence.text.ends_with(['?', ':']) {
            return None;
        }
        let mut near = after.iter().skip(bracket_length(after.iter())).take(OPINION_REACH);
        let has_opinion = near.any(|word| self.rules.opinions.contains(&*word.plain));
        let span = before.len()..before.len() + term.len();
        let all: Vec<Word> = [before, term, after].into_iter().flatten().collect();
        let weight = self.rules.weight(&all, span)? - if has_opinion { OPINION } else { 0.0 };
        let weight = weight - if others < TELLING_WORDS { BREVITY } else { 0.0 };
        Some(weight + self.standing_alone(&place.passage))
    }

    /// The term stands alone on its line, and a noun phrase that ends in a full stop follows.
    fn glossary_entry(&self, place: &Place) -> Option<(f32, Place)> {
        let own = self.sentence(&place.passage);
        let span = own.span(place);
        let rest = &own.tokens[span.end..];
        let is_glossed =
            rest.first().is_some_and(|it| own.form(it) == "(") && own.text.ends_with(')');
        let is_alone = span.start == 0
            && (rest.is_empty() || is_glossed || rest.len() == 1 && own.text.ends_with(':'))
            && own.before.trim_end_matches(' ').chars().next_back().is_none_or(|it| it == '\n');
        let passage = self.analysis.passage(place.passage.sentence + 1);
        let passage = passage.filter(|next| is_alone && next.document == place.passage.document)?;
        let next = self.sentence(&passage);
        let root = next.tokens.iter().position(|token| token.head == 0)?;
        let makes_a_clause = |token: &Token| {
            usize::from(token.head) == root + 1
                && matches!(token.relation, Relation::Cop | Relation::Nsubj | Relation::Aux)
        };
        let defines = next.tokens[root].tag == Tag::Noun
            && !next.tokens.iter().any(makes_a_clause)
            && next.tokens.len() > FEWEST_OTHER_WORDS
            && next.text.ends_with('.');
        let weight = GLOSSARY_ENTRY - if next.tokens[0].tag == Tag::Det { 0.0 } else { 2.0 };
        let score = weight + self.standing_alone(&passage);
        defines.then(|| (score, Place { bytes: passage.bytes.clone(), passage }))
    }
}
