//! The model file: magic, version, then a deflated list of words and the steps of each evidence.

use super::additive::{AdditiveModel, StepFunction};
use super::evidences::{family_names, own_names};
use super::meaning::AXES;
use super::model::{LearnedModel, Weights};
use super::word_list::WordList;
use crate::data_file::{DataError, DataFile};
use crate::text::Vocabulary;

const FILE: DataFile = DataFile { magic: b"termsift-ot-plus", version: 1 };

/// The evidences of the first and the second sum.
fn names() -> [Vec<&'static str>; 2] {
    [own_names().collect(), own_names().chain(family_names()).collect()]
}

impl LearnedModel {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        let mut block =
            |bytes: &[u8]| out.extend((bytes.len() as u32).to_le_bytes().iter().chain(bytes));
        let floats = |values: &[f32]| {
            values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>()
        };
        block(self.word_list.words.words().collect::<Vec<_>>().join("\n").as_bytes());
        block(&self.word_list.frequencies);
        let halves = self.word_list.points.as_flattened().chunks(2);
        block(
            &halves
                .map(|pair| ((pair[0] + 8) as u8) << 4 | (pair[1] + 8) as u8)
                .collect::<Vec<_>>(),
        );
        for (names, sums) in names().iter().zip([&self.weights.first, &self.weights.second]) {
            block(names.join("\n").as_bytes());
            for AdditiveModel { base, steps } in sums {
                block(&floats(&[*base]));
                steps
                    .iter()
                    .flat_map(|steps| [&steps.edges, &steps.heights])
                    .for_each(|values| block(&floats(values)));
            }
        }
        FILE.write(&out)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DataError> {
        FILE.read(bytes, |payload| {
            let mut blocks = Blocks(payload);
            let word_list = blocks.word_list()?.into();
            let ((first_names, first), (second_names, second)) = (blocks.sum()?, blocks.sum()?);
            let model = Self { word_list, weights: Weights { first, second } };
            let is_current = [first_names, second_names] == names();
            Some(if is_current { Ok(model) } else { Err(DataError::OtherEvidences) })
        })?
    }
}

struct Blocks<'a>(&'a [u8]);

impl<'a> Blocks<'a> {
    fn next(&mut self) -> Option<&'a [u8]> {
        let (length, rest) = self.0.split_first_chunk()?;
        let (block, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        self.0 = rest;
        Some(block)
    }

    fn lines(&mut self) -> Option<Vec<&'a str>> {
        Some(str::from_utf8(self.next()?).ok()?.lines().collect())
    }

    fn floats(&mut self) -> Option<Vec<f32>> {
        self.next()?
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| Some(f32::from_le_bytes(bytes)).filter(|value| value.is_finite()))
            .collect()
    }

    fn word_list(&mut self) -> Option<WordList> {
        let (words, frequencies) = (self.lines()?, self.next()?.to_vec());
        let point = |halves: &[u8; AXES / 2]| {
            std::array::from_fn(|axis| (halves[axis / 2] >> (4 - axis % 2 * 4) & 15) as i8 - 8)
        };
        let points: Vec<[i8; AXES]> = self.next()?.as_chunks().0.iter().map(point).collect();
        let is_whole =
            words.is_sorted() && frequencies.len() == words.len() && points.len() == words.len();
        is_whole.then(|| WordList { words: Vocabulary::from_sorted(words), frequencies, points })
    }

    /// The names of a sum's evidences, and its models.
    fn sum(&mut self) -> Option<(Vec<&'a str>, [AdditiveModel; 2])> {
        let names = self.lines()?;
        let mut model = || {
            let base = *self.floats()?.first()?;
            let read = |_| {
                Some(StepFunction { edges: self.floats()?, heights: self.floats()? })
                    .filter(|steps| steps.heights.len() == steps.edges.len() + 2)
            };
            Some(AdditiveModel { base, steps: names.iter().map(read).collect::<Option<_>>()? })
        };
        let models = [model()?, model()?];
        Some((names, models))
    }
}
