//! Trains OT+ for every language, and scores it on corpora that it was not trained on.

mod boosting;
mod calibration;
mod labels;
mod report;
mod reviewer;
mod training;
mod word_list;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use termsift_rank::learned::{LearnedModel, Weights, WordList};
use termsift_rank::{CandidateSet, Engine};

use crate::sources::{self, Resources, Text};
use calibration::{Calibration, held_out_scores};
use labels::{LabelledCorpus, labelled_corpora};
pub(crate) use report::report;
use training::train;
use word_list::read_word_list;

/// All of a language that OT+ is trained with.
struct LanguageKit {
    resources: Resources,
    word_list: Arc<WordList>,
}

impl LanguageKit {
    /// Each language that has a contrast. Its word list is the one in `words`, or else its model's.
    fn all(words: Option<&Path>) -> Result<Vec<Self>> {
        let mut codes = file_stems(&sources::in_repository("languages"))?;
        codes.retain(|code| sources::language_file(code, "contrast.bin").exists());
        let load = |code: &String| {
            let new = words.map(|folder| folder.join(format!("{code}.tsv")));
            let word_list = match new.filter(|path| path.exists()) {
                Some(path) => read_word_list(code, &path)?,
                None => WordList::from_model_file(&sources::bytes(&model_path(code))?)?,
            };
            Ok(Self { resources: Resources::load(code)?, word_list: word_list.into() })
        };
        codes.iter().map(load).collect()
    }

    fn code(&self) -> &str {
        self.resources.language.code()
    }

    fn model(&self, weights: Weights) -> LearnedModel {
        let contrast = self.resources.table.fingerprint();
        LearnedModel { word_list: self.word_list.clone(), contrast, weights }
    }

    /// An engine that ranks the `wide` set of these texts.
    fn engine(&self, texts: Vec<Text>) -> Engine {
        let mut engine = self.resources.engine(texts);
        engine.settings.candidates = CandidateSet::Wide;
        engine
    }
}

fn model_path(code: &str) -> PathBuf {
    sources::language_file(code, "ot-plus.bin")
}

/// Sorted, so that a rebuild gives the same bytes.
fn file_stems(folder: &Path) -> Result<Vec<String>> {
    let mut stems = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        stems.extend(entry?.path().file_stem().map(|stem| stem.to_string_lossy().into_owned()));
    }
    stems.sort();
    Ok(stems)
}

/// Writes every language's model: the same weights, with its own word list and calibration.
pub(crate) fn build(data: &Path, words: Option<&Path>) -> Result<()> {
    let kits = LanguageKit::all(words)?;
    let by_language =
        kits.iter().map(|kit| labelled_corpora(data, kit)).collect::<Result<Vec<_>>>()?;
    let corpora: Vec<&LabelledCorpus> = by_language.iter().flatten().collect();
    let (weights, held_out) = (train(&corpora), held_out_scores(&corpora));
    for kit in &kits {
        // A language without lists of its own is calibrated on all the others'.
        let has_lists = corpora.iter().any(|corpus| corpus.language == kit.code());
        let scored: Vec<_> = (corpora.iter().zip(&held_out))
            .filter(|(corpus, _)| corpus.language == kit.code() || !has_lists)
            .flat_map(|(corpus, scores)| scores.iter().copied().zip(corpus.labels.iter().copied()))
            .collect();
        let calibration = Calibration::fit(&scored);
        let bytes = kit.model(calibration.applied_to(weights.clone())).to_bytes();
        println!(
            "{}: {} labels, {calibration:.2?}, {} bytes",
            kit.code(),
            scored.len(),
            bytes.len()
        );
        fs::write(model_path(kit.code()), bytes)?;
    }
    Ok(())
}
