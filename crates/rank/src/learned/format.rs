//! The model file: magic, version, then a deflated list of words and the steps of each evidence.

use super::additive::{Additive, Steps};
use super::evidences::EVIDENCES;
use super::lexicon::{AXES, Lexicon};
use super::model::LearnedModel;
use super::relatives::RELATIVES;
use crate::data_file::{DataError, DataFile};
use crate::text::Vocabulary;

const FILE: DataFile = DataFile { magic: b"termsift-ot-plus", version: 1 };

/// The evidences of the first or the second sum.
fn names(pass: usize) -> impl Iterator<Item = &'static str> {
    EVIDENCES
        .iter()
        .map(|evidence| evidence.1)
        .chain(RELATIVES.iter().map(|evidence| evidence.1).filter(move |_| pass == 1))
}

impl LearnedModel {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        let mut block =
            |bytes: &[u8]| out.extend((bytes.len() as u32).to_le_bytes().iter().chain(bytes));
        let floats = |values: &[f32]| {
            values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>()
        };
        block(self.lexicon.words.words().collect::<Vec<_>>().join("\n").as_bytes());
        block(&self.lexicon.frequencies);
        let halves = self.lexicon.places.as_flattened().chunks(2);
        block(
            &halves
                .map(|pair| ((pair[0] + 8) as u8) << 4 | (pair[1] + 8) as u8)
                .collect::<Vec<_>>(),
        );
        for (pass, sums) in self.sums.iter().enumerate() {
            block(names(pass).collect::<Vec<_>>().join("\n").as_bytes());
            for Additive { base, steps } in sums {
                block(&floats(&[*base]));
                steps
                    .iter()
                    .flat_map(|steps| [&steps.edges, &steps.heights])
                    .for_each(|values| block(&floats(values)));
            }
        }
        FILE.write(&out)
    }

    /// Evidences are matched by name: one that the file does not know adds nothing.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DataError> {
        FILE.read(bytes, |payload| Blocks(payload).model())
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

    fn model(&mut self) -> Option<LearnedModel> {
        let (words, frequencies) = (self.lines()?, self.next()?.to_vec());
        let place = |halves: &[u8; AXES / 2]| {
            std::array::from_fn(|axis| (halves[axis / 2] >> (4 - axis % 2 * 4) & 15) as i8 - 8)
        };
        let places: Vec<[i8; AXES]> = self.next()?.as_chunks().0.iter().map(place).collect();
        let is_whole =
            words.is_sorted() && frequencies.len() == words.len() && places.len() == words.len();
        let lexicon = is_whole.then(|| Lexicon {
            words: Vocabulary::from_sorted(words),
            frequencies,
            places,
        })?;
        Some(LearnedModel { lexicon: lexicon.into(), sums: [self.sums(0)?, self.sums(1)?] })
    }

    fn sums(&mut self, pass: usize) -> Option<[Additive; 2]> {
        let stored = self.lines()?;
        let mut sum = || {
            let base = *self.floats()?.first()?;
            let read = |_| {
                Some(Steps { edges: self.floats()?, heights: self.floats()? })
                    .filter(|steps| steps.heights.len() == steps.edges.len() + 2)
            };
            let steps: Vec<Steps> = stored.iter().map(read).collect::<Option<_>>()?;
            let flat = Steps { edges: Vec::new(), heights: vec![0.0; 2] };
            let named = |name| {
                stored
                    .iter()
                    .position(|&other| other == name)
                    .map_or(&flat, |at| &steps[at])
                    .clone()
            };
            Some(Additive { base, steps: names(pass).map(named).collect() })
        };
        Some([sum()?, sum()?])
    }
}
