//! A term in its texts: the concordance, a passage, and an example sentence.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, Place};

use super::Session;
use super::listing::Item;
use crate::rpc::{Query, routes};

/// Bytes of context on either side of a line.
const REACH: usize = 160;
const STRIP_BINS: usize = 160;
/// The borders of more documents than this would fill the strip.
const MOST_BORDERS: usize = 60;
const SENTENCES_AROUND: usize = 3;

routes!(Session: GetConcordance, GetPassage);

/// On one line, keeping a space at either end.
fn flowing(text: &str) -> String {
    let mut flowed = String::with_capacity(text.len());
    for letter in text.chars() {
        if !letter.is_whitespace() {
            flowed.push(letter);
        } else if !flowed.ends_with(' ') {
            flowed.push(' ');
        }
    }
    flowed
}

fn text_of<'a>(analysis: &'a Analysis, place: &Place) -> &'a str {
    &analysis.documents()[place.passage.document].text
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Text,
    Left,
    Right,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetConcordance {
    /// A key, or any written phrase.
    pub name: String,
    pub order: Order,
    pub limit: usize,
    /// Takes in the variants that are folded into it.
    pub folded: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Concordance {
    pub total: usize,
    pub documents: usize,
    pub lines: Vec<Line>,
    /// Occurrences in equal stretches of the corpus.
    pub strip: Vec<u32>,
    /// Where each document starts, from 0 to 1, if there are few enough to show.
    pub borders: Vec<(f64, String)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub place: Place,
    pub left: String,
    pub hit: String,
    pub right: String,
}

fn sides<'a>(analysis: &'a Analysis, place: &Place) -> [&'a str; 3] {
    let (text, Range { start, end }, sentence) =
        (text_of(analysis, place), place.bytes.clone(), &place.passage.bytes);
    let from = text.ceil_char_boundary(start.saturating_sub(REACH)).max(sentence.start).min(start);
    let to = text.floor_char_boundary(end + REACH).min(sentence.end).max(end);
    [&text[from..start], &text[start..end], &text[end..to]]
}

impl Query for GetConcordance {
    type State = Session;
    type Answer = Concordance;

    fn answer(self, session: &mut Session) -> Concordance {
        let Some(analysis) = &session.analysis else { return Concordance::default() };
        let mut places = match session.item(&self.name) {
            Some(Item::Candidate(a)) if self.folded => session
                .standing
                .members(analysis, a)
                .into_iter()
                .flat_map(|member| analysis.concordance(member))
                .collect(),
            Some(Item::Candidate(a)) => analysis.concordance(a),
            _ => analysis.concordance_of(&self.name),
        };
        places.sort_by_key(|place| (place.passage.document, place.bytes.start));
        let documents = places.chunk_by(|a, b| a.passage.document == b.passage.document).count();
        let (strip, borders) = dispersion(analysis, &places);

        let neighbours = |words: &mut dyn Iterator<Item = &str>| -> Vec<String> {
            let words = words.map(|word| {
                word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase()
            });
            words.filter(|word| !word.is_empty()).take(3).collect()
        };
        match self.order {
            Order::Text => {}
            Order::Left => places.sort_by_cached_key(|place| {
                neighbours(&mut sides(analysis, place)[0].split_whitespace().rev())
            }),
            Order::Right => places.sort_by_cached_key(|place| {
                neighbours(&mut sides(analysis, place)[2].split_whitespace())
            }),
        }
        let line = |place: &Place| {
            let [left, hit, right] = sides(analysis, place).map(flowing);
            Line { place: place.clone(), left, hit, right }
        };
        Concordance {
            total: places.len(),
            documents,
            lines: places.iter().take(self.limit).map(line).collect(),
            strip,
            borders,
        }
    }
}

fn dispersion(analysis: &Analysis, places: &[Place]) -> (Vec<u32>, Vec<(f64, String)>) {
    let (mut starts, mut length) = (Vec::new(), 0.0);
    for document in analysis.documents() {
        starts.push(length);
        length += document.text.len() as f64;
    }
    let mut strip = vec![0; STRIP_BINS];
    for place in places {
        strip[((starts[place.passage.document] + place.bytes.start as f64) / length
            * STRIP_BINS as f64) as usize] += 1;
    }
    let borders = starts
        .iter()
        .zip(analysis.documents())
        .map(|(start, document)| (start / length.max(1.0), document.name.clone()));
    (strip, if starts.len() <= MOST_BORDERS { borders.collect() } else { Vec::new() })
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetPassage(pub Place);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub document: String,
    /// Before the term, the term, and after it.
    pub parts: [String; 3],
    pub sentence: String,
}

impl Query for GetPassage {
    type State = Session;
    type Answer = Option<Passage>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, place) = (session.analysis.as_ref()?, self.0);
        // The place may be from before the documents changed.
        analysis.passage(place.passage.sentence).filter(|passage| *passage == place.passage)?;
        let around = place.passage.sentence.saturating_sub(SENTENCES_AROUND)
            ..=place.passage.sentence + SENTENCES_AROUND;
        let near: Vec<_> = around
            .filter_map(|at| analysis.passage(at))
            .filter(|near| near.document == place.passage.document)
            .collect();
        let (text, Range { start, end }) = (text_of(analysis, &place), place.bytes.clone());
        let parts = [
            text.get(near.first()?.bytes.start..start)?,
            text.get(start..end)?,
            text.get(end..near.last()?.bytes.end)?,
        ];
        let document = analysis.documents()[place.passage.document].name.clone();
        Some(Passage {
            document,
            parts: parts.map(String::from),
            sentence: analysis.sentence(&place.passage),
        })
    }
}
