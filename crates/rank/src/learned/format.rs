//! The model file: a word list and weights, with the names of the evidences that they weigh.

use serde::{Deserialize, Serialize};

use super::evidences::{all_names, own_names};
use super::meaning::AXES;
use super::model::{LearnedModel, Weights};
use super::word_list::{ListedWord, Point, WordList};
use crate::data_file::{DataError, DataFile};

const FILE: DataFile = DataFile { magic: b"termsift-ot-plus", version: 2 };

/// Like things stand together, which compresses best.
#[derive(Serialize, Deserialize)]
struct StoredModel {
    language: String,
    /// For each word, the bytes that it shares with the one before.
    shared: Vec<u8>,
    /// The rest of each word, on a line.
    endings: String,
    /// For each word, twice its frequency, plus 1 if it has a point.
    frequencies: Vec<u8>,
    /// Two axes a byte.
    points: Vec<[u8; AXES / 2]>,
    contrast: u64,
    evidences: Vec<String>,
    weights: Weights,
}

impl LearnedModel {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut stored = StoredModel {
            language: self.word_list.language().into(),
            shared: Vec::new(),
            endings: String::new(),
            frequencies: Vec::new(),
            points: Vec::new(),
            contrast: self.contrast,
            evidences: all_names().map(String::from).collect(),
            weights: self.weights.clone(),
        };
        let mut previous = "";
        for ListedWord { word, frequency, point } in self.word_list.words() {
            let alike = word.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
            let shared = word.floor_char_boundary(alike.min(u8::MAX.into()));
            stored.shared.push(shared as u8);
            stored.endings.extend([&word[shared..], "\n"]);
            stored.frequencies.push(2 * frequency + u8::from(point.is_some()));
            stored.points.extend(point.map(packed));
            previous = word;
        }
        FILE.write(&postcard::to_allocvec(&stored).expect("memory takes any write"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DataError> {
        let stored = StoredModel::read(bytes)?;
        if !all_names().eq(&stored.evidences) {
            return Err(DataError::OtherEvidences);
        }
        let Weights { first, second, meanings } = &stored.weights;
        let is_sound = first.iter().all(|sum| sum.is_sound(own_names().count()))
            && second.iter().all(|sum| sum.is_sound(stored.evidences.len()))
            && meanings.iter().flatten().all(|weight| weight.is_finite());
        let word_list = stored.word_list().filter(|_| is_sound).ok_or(DataError::Damaged)?;
        Ok(Self { word_list: word_list.into(), contrast: stored.contrast, weights: stored.weights })
    }
}

impl WordList {
    /// The list in a model's file, whatever its evidences, so that it can be trained again.
    pub fn from_model_file(bytes: &[u8]) -> Result<Self, DataError> {
        StoredModel::read(bytes)?.word_list().ok_or(DataError::Damaged)
    }
}

impl StoredModel {
    fn read(bytes: &[u8]) -> Result<Self, DataError> {
        FILE.read(bytes, |payload| postcard::from_bytes(payload).ok())
    }

    fn word_list(&self) -> Option<WordList> {
        let (mut list, mut word) = (WordList::new(&self.language), String::new());
        let mut points = self.points.iter().map(unpacked);
        let words = self.shared.iter().zip(self.endings.lines());
        for ((&shared, ending), frequency) in words.zip(&self.frequencies) {
            word.truncate(word.get(..shared.into())?.len());
            word.push_str(ending);
            let point = if frequency % 2 == 1 { Some(points.next()?) } else { None };
            list.push(ListedWord { word: &word, frequency: frequency / 2, point });
        }
        Some(list)
    }
}

fn packed(point: Point) -> [u8; AXES / 2] {
    std::array::from_fn(|at| ((point[2 * at] + 8) as u8) << 4 | (point[2 * at + 1] + 8) as u8)
}

fn unpacked(bytes: &[u8; AXES / 2]) -> Point {
    std::array::from_fn(|axis| (bytes[axis / 2] >> (4 - axis % 2 * 4) & 15) as i8 - 8)
}
