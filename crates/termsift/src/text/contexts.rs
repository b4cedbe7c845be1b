//! Chooses a term's context: a whole, moderately short sentence of running prose that stands alone.
//!
//! A flawless sentence scores 0, and each flaw takes something off.

use std::ops::RangeInclusive;

use termsift_parse::{Relation, Tag, Token};
use termsift_project::Quotation;
use termsift_rank::{Passage, Place};

use super::sentence::Sentence;
use crate::definition_rules::DefinitionRules;
use crate::reviewed::Reviewed;

/// So many of a term's places nearly always hold a flawless sentence.
const MOST_WEIGHED: usize = 300;
const COMFORTABLE_WORDS: RangeInclusive<usize> = 10..=28;
/// Signs of code, formulas, addresses, lists and citations.
const NOT_PROSE: [char; 17] =
    ['/', '\\', '_', '=', '<', '>', '{', '}', '[', ']', '|', '@', '#', '*', '•', '$', '…'];

impl Reviewed {
    /// Up to `most` contexts from these places, the best first.
    pub(crate) fn contexts(&self, places: &[Place], most: usize) -> Vec<Quotation> {
        // Most candidates occur once.
        if let [only] = places {
            return Vec::from_iter((most > 0).then(|| self.quote(only)));
        }
        let weighed = places.iter().step_by(places.len().div_ceil(MOST_WEIGHED).max(1));
        let mut best = f32::NEG_INFINITY;
        let scored = weighed.filter_map(|place| {
            // The term's own flaws can only lower a score.
            let quality = Some(self.quality(&place.passage)).filter(|&it| most > 1 || it > best)?;
            let score = quality - term_flaws(&self.sentence(&place.passage), place);
            best = best.max(score);
            Some((score, place.clone()))
        });
        self.quote_best(scored.collect(), most)
    }

    /// The best whole sentence. A heading or a cell is better left for the reviewer to choose.
    pub(crate) fn automatic_context(&self, places: &[Place]) -> Option<Quotation> {
        let whole = places.iter().filter(|place| self.is_in_a_sentence(place));
        self.contexts(&whole.cloned().collect::<Vec<_>>(), 1).pop()
    }

    pub(crate) fn is_in_a_sentence(&self, place: &Place) -> bool {
        let Sentence { text, tokens, .. } = self.sentence(&place.passage);
        text.trim_end_matches([')', '"', '”', '»', ' ']).ends_with(['.', '!', '?'])
            && tokens.iter().any(is_verb)
    }

    pub(super) fn quality(&self, passage: &Passage) -> f32 {
        *self.qualities[passage.sentence].get_or_init(|| {
            let sentence = self.sentence(passage);
            // A citation or some code in it, or the whole of it in a reference list.
            let omissions = self.analysis.omissions(passage.document);
            let next = omissions.partition_point(|it| it.bytes.end <= passage.bytes.start);
            let has_omission =
                omissions.get(next).is_some_and(|it| it.bytes.start < passage.bytes.end);
            -(f32::from(has_omission)
                + fragment_flaws(&sentence)
                + prose_flaws(&sentence)
                + reliance(&sentence, &self.rules))
        })
    }
}

fn weigh<const N: usize>(flaws: [(f32, usize); N]) -> f32 {
    flaws.into_iter().map(|(cost, times)| cost * times as f32).sum()
}

fn is_verb(token: &Token) -> bool {
    matches!(token.tag, Tag::Verb | Tag::Aux)
}

fn is_word(token: &&Token) -> bool {
    token.tag != Tag::Punct
}

/// A heading, a cell, or a piece of a sentence that was cut.
fn fragment_flaws(sentence: &Sentence) -> f32 {
    let Sentence { text, before, after, tokens, .. } = *sentence;
    let times = |marks: &[char]| text.matches(marks).count();
    let root = tokens.iter().position(|token| token.head == 0).unwrap_or(0);
    let under_root = |wanted: &[Relation]| {
        tokens.iter().any(|it| usize::from(it.head) == root + 1 && wanted.contains(&it.relation))
    };
    let has_predicate =
        tokens.get(root).is_some_and(is_verb) || under_root(&[Relation::Cop, Relation::Aux]);
    let next = after.trim_start_matches([' ', '\t']);
    let runs_on = next.starts_with(|it: char| it.is_lowercase() || it.is_numeric() || it == ',');
    let last = before.trim_end().chars().next_back();
    let follows_a_cut = last.is_some_and(|it| it.is_lowercase() || it == ',' || it == '-');
    weigh([
        (5.0, (!text.starts_with(char::is_uppercase)).into()),
        (5.0, (!text.ends_with('.') || text.ends_with("..")).into()),
        (4.0, (!tokens.iter().any(is_verb)).into()),
        (2.0, (!has_predicate).into()),
        (1.0, (!under_root(&[Relation::Nsubj, Relation::Csubj, Relation::Expl])).into()),
        (3.0, (times(&['(']) != times(&[')'])).into()),
        (1.5, times(&['"', '“', '”', '„', '«', '»']) % 2),
        // A formula or a picture that the reader could not keep.
        (3.0, text.matches(" .").count() + text.matches(" ,").count()),
        (2.0, runs_on.into()),
        (0.2, follows_a_cut.into()),
    ])
}

/// Too long or too short, or like a title, a reference, a formula or a list.
fn prose_flaws(sentence: &Sentence) -> f32 {
    let words = || sentence.tokens.iter().filter(is_word);
    let forms = || words().map(|token| sentence.form(token));
    let times = |marks: &[char]| sentence.text.matches(marks).count();
    let length = words().count();
    // Some languages give every noun a capital.
    let capitals = words().skip(1).filter(|token| {
        token.tag != Tag::Noun && sentence.form(token).starts_with(char::is_uppercase)
    });
    let is_variable = |token: &&Token| {
        let is_named = matches!(token.tag, Tag::Noun | Tag::Propn | Tag::Sym | Tag::X);
        is_named && sentence.form(token).chars().count() <= 2
    };
    let is_broken =
        |form: &&str| form.len() > 1 && form.ends_with('-') || form.chars().count() > 32;
    weigh([
        (0.5, COMFORTABLE_WORDS.start().saturating_sub(length)),
        (0.12, length.saturating_sub(*COMFORTABLE_WORDS.end())),
        (6.0 / length.max(1) as f32, capitals.count()),
        (0.4, forms().filter(|form| form.starts_with(char::is_numeric)).count()),
        (1.0, forms().filter(is_broken).count()),
        (0.5, words().filter(is_variable).count()),
        (0.7, times(&NOT_PROSE)),
        (0.6, times(&[':', ';'])),
        (0.3, times(&['(', '"', '“', '«'])),
        (0.5, times(&['.']).saturating_sub(1)),
        (0.3, times(&[',']).saturating_sub(3)),
    ])
}

/// It leans on the sentences around it, or on a figure.
pub(super) fn reliance(sentence: &Sentence, rules: &DefinitionRules) -> f32 {
    let points = |token: &&Token| rules.pointers.contains(&sentence.form(token).to_lowercase());
    let (opening, rest) = sentence.tokens.split_at(sentence.tokens.len().min(3));
    let first = opening.first().map(|token| token.tag);
    weigh([
        (1.5, opening.iter().filter(points).count()),
        (1.0, rest.iter().filter(points).count()),
        (1.5, (first == Some(Tag::Cconj)).into()),
        (0.6, matches!(first, Some(Tag::Pron | Tag::Adv)).into()),
    ])
}

/// The term is only a part of a longer one here, or not what the sentence is about.
fn term_flaws(sentence: &Sentence, place: &Place) -> f32 {
    let (span, tokens) = (sentence.span(place), sentence.tokens);
    let neighbours = [span.start.checked_sub(1), Some(span.end)].into_iter().flatten();
    let tags = neighbours.filter_map(|at| Some(tokens.get(at)?.tag));
    let tagged = |wanted: &[Tag]| tags.clone().filter(|tag| wanted.contains(tag)).count();
    let is_verb = span.len() == 1 && is_verb(&tokens[span.start]);
    let is_subject = tokens[span].iter().any(|token| token.relation == Relation::Nsubj);
    weigh([
        (1.5, tagged(&[Tag::Noun, Tag::Propn])),
        (0.6, tagged(&[Tag::Adj, Tag::Num])),
        (0.7, (!is_subject).into()),
        // It costs every place of a term that is a verb alike.
        (2.0, is_verb.into()),
    ])
}
