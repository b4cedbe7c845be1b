//! Chooses sentences to show.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Relation, Tag};
use termsift_rank::unithood::{Merge, Trace};
use termsift_rank::{Analysis, CandidateId};

use crate::examples::{self, lean};

const SENTENCES_TRIED: usize = 2000;
/// In tokens. It fits on a projector.
const SHORT: Range<usize> = 8..17;
const ONE_LINE: Range<usize> = 9..21;
/// A candidate that leans this far to the domain is lit, and one that leans less than `EVERYDAY` is grey.
const TECHNICAL: f64 = 40.0;
const EVERYDAY: f64 = 8.0;

fn reads_well(trace: &Trace, length: Range<usize>) -> bool {
    // A verb with two objects is a sign of a wrong parse.
    let objects = trace.tokens.iter().filter(|token| token.relation == Relation::Obj);
    length.contains(&trace.tokens.len())
        && objects.count() < 2
        && trace.text.starts_with(char::is_uppercase)
        && trace.text.ends_with('.')
        && !trace.text.contains(char::is_numeric)
}

/// Short sentences with a phrase of several words, and their numbers.
pub(crate) fn short(analysis: &Analysis) -> impl Iterator<Item = (usize, Trace)> {
    let traces = (0..SENTENCES_TRIED).map_while(|number| Some((number, analysis.trace(number)?)));
    traces.filter(|(_, trace)| {
        reads_well(trace, SHORT) && trace.phrases.iter().any(|phrase| phrase.len() > 1)
    })
}

/// The number of a short sentence in which a pair merges or, failing that, of the next best.
pub fn telling(analysis: &Analysis) -> usize {
    let merging =
        short(analysis).find(|(_, trace)| trace.merges.iter().any(|merge| merge.pair.merged));
    merging.or_else(|| short(analysis).next()).map_or(0, |(number, _)| number)
}

/// A stretch of the sentence that opens the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stretch {
    Between(String),
    Term { text: String, key: String },
    Everyday { text: String, key: String },
}

/// A sentence of the corpus that has both clear terms and everyday nouns, as far as there is one.
pub fn showcase(analysis: &Analysis) -> Vec<Stretch> {
    let places = examples::terms(analysis)
        .into_iter()
        .take(60)
        .flat_map(|a| analysis.concordance(a).into_iter().take(15));
    let traces = places.filter_map(|place| analysis.trace(place.passage.sentence));
    let marked = traces.filter(|trace| trace.tokens.len() < 40).map(|trace| {
        let stretches = stretches(analysis, &trace);
        (appeal(&trace, &stretches), stretches)
    });
    marked.min_by_key(|(appeal, _)| -appeal).map(|(_, stretches)| stretches).unwrap_or_default()
}

fn appeal(trace: &Trace, stretches: &[Stretch]) -> i32 {
    let number =
        |is: fn(&Stretch) -> bool| stretches.iter().filter(|stretch| is(stretch)).count() as i32;
    let terms = number(|stretch| matches!(stretch, Stretch::Term { .. }));
    let phrases =
        number(|stretch| matches!(stretch, Stretch::Term { text, .. } if text.contains(' ')));
    let everyday = number(|stretch| matches!(stretch, Stretch::Everyday { .. }));
    let undecided = trace.units.len() as i32 - terms - everyday;
    let is_repeat = |at: usize| {
        !matches!(stretches[at], Stretch::Between(_)) && stretches[..at].contains(&stretches[at])
    };
    let repeats = (0..stretches.len()).filter(|&at| is_repeat(at)).count() as i32;
    // Out of its text, a pronoun points at nothing.
    let pronouns = trace.tokens.iter().filter(|token| token.tag == Tag::Pron).count() as i32;
    20 * i32::from(reads_well(trace, ONE_LINE))
        + 12 * terms.min(1)
        + 2 * terms.min(3)
        + phrases.min(2)
        + 8 * everyday.min(1)
        + everyday.min(2)
        - 3 * (undecided + repeats + pronouns)
}

fn stretches(analysis: &Analysis, trace: &Trace) -> Vec<Stretch> {
    let (text, mut read) = (&trace.text, 0);
    let bytes: Vec<Range<usize>> = (trace.tokens.iter())
        .map_while(|token| {
            let start = read + text[read..].find(&token.form)?;
            read = start + token.form.len();
            Some(start..read)
        })
        .collect();
    let (mut stretches, mut done) = (Vec::new(), 0);
    for unit in trace.units.iter().filter(|unit| unit.end <= bytes.len()) {
        let keys: Vec<_> =
            trace.tokens[unit.clone()].iter().map(|token| token.key.as_str()).collect();
        let (key, span) = (keys.join(" "), bytes[unit.start].start..bytes[unit.end - 1].end);
        let rank = |a: CandidateId| examples::second_opinion(analysis).ranks[a] as usize;
        let is_term = |a: CandidateId| {
            lean(analysis, a) >= TECHNICAL
                && analysis.counts(a).domain.f > 2
                && rank(a) <= (analysis.len() / 10).max(10)
        };
        // A word of a recurring pair may be half of a term that was not merged.
        let is_half = |merge: &Merge| {
            merge.pair.frequency > 1 && (merge.left == *unit || merge.right == *unit)
        };
        let is_everyday = |a: CandidateId| {
            lean(analysis, a) < EVERYDAY
                && rank(a) > analysis.len() / 4
                && !trace.merges.iter().any(is_half)
        };
        let written = text[span.clone()].to_owned();
        let marked = match analysis.find_key(&key) {
            Some(a) if is_term(a) => Stretch::Term { text: written, key },
            Some(a) if is_everyday(a) => Stretch::Everyday { text: written, key },
            _ => continue,
        };
        stretches.extend([Stretch::Between(text[done..span.start].into()), marked]);
        done = span.end;
    }
    stretches.push(Stretch::Between(text[done..].into()));
    stretches
}
