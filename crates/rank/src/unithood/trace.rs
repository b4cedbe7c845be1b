//! One sentence on its way from a parse to units, step by step.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Relation, Tag};

use super::judge::{Judge, Meeting, Pair, Split};
use super::merge::merge;
use crate::phrases::{Step, phrases};
use crate::text::{Key, Sentence, Text};

/// Ranges count the sentence's tokens from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub text: String,
    pub tokens: Vec<TraceToken>,
    /// For each phrase: its noun, the neighbours on the left, then those on the right.
    pub steps: Vec<Step>,
    /// What the head-driven filter found.
    pub phrases: Vec<Range<usize>>,
    /// The pairs in the order in which they were judged, from the right.
    pub merges: Vec<Merge>,
    /// The phrases left after merging.
    pub units: Vec<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceToken {
    pub form: String,
    pub lemma: String,
    pub key: String,
    pub tag: Tag,
    pub relation: Relation,
    /// The token that it depends on; `None` for a root.
    pub parent: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    pub left: Range<usize>,
    pub right: Range<usize>,
    pub pair: Pair,
}

/// `corpus_keys` has the key that the judge's corpus uses for each position of `text`.
pub(crate) fn trace<'a>(
    text: &'a Text,
    sentence: &Sentence,
    corpus_keys: &'a [Key],
    judge: &mut Judge<'a>,
) -> Trace {
    let (words, start) = (&text.words[sentence.positions()], sentence.span.start as usize);
    let (mut steps, mut merges) = (Vec::new(), Vec::new());
    let phrases = phrases(words, &text.language.patterns, |step| steps.push(step));
    let units = merge(words, &text.language.patterns, &phrases, |left, right| {
        let place = start + left.start;
        let keys = &corpus_keys[place..start + right.end];
        let split = Split { keys, left: left.len(), right: right.len() };
        let pair = judge.describe(Meeting { split, text, place });
        let merged = pair.merged;
        merges.push(Merge { left: left.clone(), right: right.clone(), pair });
        merged
    });
    let parsed = &text.documents[sentence.document as usize].parsed;
    let tokens =
        parsed.tokens[sentence.first_token as usize..].iter().zip(&text.keys[sentence.positions()]);
    let tokens = tokens.map(|(token, &key)| TraceToken {
        form: parsed.form(token).into(),
        lemma: parsed.lemma(token).into(),
        key: text.vocabulary.shown(key).into(),
        tag: token.tag,
        relation: token.relation,
        parent: usize::from(token.head).checked_sub(1),
    });
    Trace {
        text: text.written(sentence.positions()),
        tokens: tokens.collect(),
        steps,
        phrases,
        merges,
        units,
    }
}
