//! The concordance of a term or of any words, and the sentences around one of its lines.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::Quotation;
use termsift_rank::{Analysis, Place};

use crate::list::Grouping;
use crate::session::Session;

/// Bytes of context on either side of a line.
const REACH: usize = 160;
const STRIP_BINS: usize = 160;
/// The borders of more documents than this would fill the strip.
const MOST_BORDERS: usize = 60;
const SENTENCES_AROUND: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ConcordanceOrder {
    Text,
    Left,
    Right,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Concordance {
    pub total: usize,
    pub documents: usize,
    pub lines: Vec<ConcordanceLine>,
    /// Occurrences in equal stretches of the corpus.
    pub strip: Vec<u32>,
    /// Where each document starts, from 0 to 1, if there are few enough to show.
    pub borders: Vec<(f64, String)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ConcordanceLine {
    pub place: Place,
    pub document: String,
    pub page: Option<u32>,
    pub left: String,
    pub hit: String,
    pub right: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Surroundings {
    /// Before the term, the term, and after it.
    pub parts: [String; 3],
    /// The term's own sentence.
    pub sentence: Quotation,
}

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

fn sides<'a>(analysis: &'a Analysis, place: &Place) -> [&'a str; 3] {
    let text = &analysis.documents()[place.passage.document].text;
    let (Range { start, end }, sentence) = (place.bytes.clone(), &place.passage.bytes);
    let from = text.ceil_char_boundary(start.saturating_sub(REACH)).max(sentence.start).min(start);
    let to = text.floor_char_boundary(end + REACH).min(sentence.end).max(end);
    [&text[from..start], &text[start..end], &text[end..to]]
}

fn neighbours<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let words =
        words.map(|word| word.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase());
    words.filter(|word| !word.is_empty()).take(3).collect()
}

fn dispersion(analysis: &Analysis, places: &[Place]) -> (Vec<u32>, Vec<(f64, String)>) {
    let (mut starts, mut length) = (Vec::new(), 0.0);
    for document in analysis.documents() {
        starts.push(length);
        length += document.text.len() as f64;
    }
    let mut strip = vec![0; STRIP_BINS];
    for place in places {
        let share = (starts[place.passage.document] + place.bytes.start as f64) / length;
        strip[((share * STRIP_BINS as f64) as usize).min(STRIP_BINS - 1)] += 1;
    }
    let borders = starts
        .iter()
        .zip(analysis.documents())
        .map(|(start, document)| (start / length.max(1.0), document.name.clone()));
    (strip, if starts.len() <= MOST_BORDERS { borders.collect() } else { Vec::new() })
}

impl Session {
    /// `name` is a key, or any written words. With `folded`, it stands for its whole row in a folded list.
    pub fn concordance(
        &self,
        name: &str,
        folded: bool,
        order: ConcordanceOrder,
        limit: usize,
    ) -> Concordance {
        let Some(reviewed) = &self.reviewed else { return Concordance::default() };
        let (analysis, grouping) = (&reviewed.analysis, Grouping::new(reviewed, folded, false));
        let mut places = match grouping.find(name, reviewed) {
            Some(row) => grouping.group(row, reviewed).places(reviewed),
            None => analysis.concordance_of(name),
        };
        places.sort_by_key(|place| (place.passage.document, place.bytes.start));
        let documents = places.chunk_by(|a, b| a.passage.document == b.passage.document).count();
        let (strip, borders) = dispersion(analysis, &places);
        let words = |place: &Place, side: usize| sides(analysis, place)[side].split_whitespace();
        match order {
            ConcordanceOrder::Text => {}
            ConcordanceOrder::Left => {
                places.sort_by_cached_key(|it| neighbours(words(it, 0).rev()))
            }
            ConcordanceOrder::Right => places.sort_by_cached_key(|it| neighbours(words(it, 2))),
        }
        let line = |place: &Place| {
            let [left, hit, right] = sides(analysis, place).map(flowing);
            let document = analysis.documents()[place.passage.document].name.clone();
            let page = reviewed.page(place);
            ConcordanceLine { place: place.clone(), document, page, left, hit, right }
        };
        let lines = places.iter().take(limit).map(line).collect();
        Concordance { total: places.len(), documents, lines, strip, borders }
    }

    /// `None` for a place from before the documents changed.
    pub fn surroundings(&self, place: &Place) -> Option<Surroundings> {
        let reviewed = self.reviewed.as_ref()?;
        let (analysis, own) = (&reviewed.analysis, &place.passage);
        analysis.passage(own.sentence).filter(|passage| passage == own)?;
        let around =
            own.sentence.saturating_sub(SENTENCES_AROUND)..=own.sentence + SENTENCES_AROUND;
        let near: Vec<_> = around
            .filter_map(|at| analysis.passage(at))
            .filter(|near| near.document == own.document && !near.bytes.is_empty())
            .collect();
        let (text, Range { start, end }) =
            (&analysis.documents()[own.document].text, place.bytes.clone());
        let parts = [
            text.get(near.first()?.bytes.start..start)?,
            text.get(start..end)?,
            text.get(end..near.last()?.bytes.end)?,
        ];
        Some(Surroundings { parts: parts.map(String::from), sentence: reviewed.quote(place) })
    }
}
