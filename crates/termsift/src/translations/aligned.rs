//! Both sides' segments, aligned word by word, and the target side's ranking.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use termsift_align::{Alignment, Phrase, SegmentId, SegmentedText, Side, pair_sentences};
use termsift_rank::{Analysis, CandidateSet, Engine, ParsedDocument};

use super::target_terms::{TargetTerm, TargetTerms};
use super::texts::Translations;
use crate::language::name_of;

/// A document is unrelated to its translation if fewer of its segments than this say the same.
const MIN_SHARE_TRANSLATED: f64 = 0.4;

/// Why there are no term pairs. Languages are codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoPairs {
    #[error("no document has a translation")]
    NoTranslation,
    #[error("the translations are too short to tell their language")]
    UnknownLanguage,
    #[error("the translations are in {}, which Termsift cannot parse", name_of(.0))]
    Unsupported(String),
    #[error("the documents and their translations are both in {}", name_of(.0))]
    OneLanguage(String),
    #[error("the two sides do not say the same, so they are not translations of each other")]
    Unrelated,
    #[error("the corpora are swapped, and the reference corpus has no translation")]
    Swapped,
    #[error("the translations cannot be ranked: {0}")]
    Unrankable(termsift_rank::RankError),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AlignmentSummary {
    /// The code of the translations' language.
    pub target: String,
    pub segments: usize,
    /// The segments that give no pairs, since their sides do not seem to say the same.
    pub doubtful: usize,
    /// The documents that give none for that reason.
    pub unrelated: Vec<String>,
    /// The documents that give none since their translation is in a third language.
    pub other_language: Vec<String>,
}

/// A document's segments. Documents are numbered on each side as its analysis numbers them.
pub(crate) struct AlignedDocument {
    pub source: usize,
    /// The name under which to cite the translation.
    pub cited_as: String,
    /// The number of its first segment among all.
    pub first: usize,
    /// The bytes of each segment in the source, and in the target.
    pub segments: [Vec<Range<usize>>; 2],
}

pub(crate) struct Aligned {
    pub alignment: Alignment,
    pub target: Analysis,
    /// In the order of the target's documents.
    pub documents: Vec<AlignedDocument>,
    pub summary: AlignmentSummary,
    terms: TargetTerms,
}

impl Aligned {
    /// `code` is the project's target language.
    pub(crate) fn new(
        source: &Engine,
        translations: &Translations,
        code: Option<&str>,
    ) -> Result<Self, NoPairs> {
        if translations.pairings.is_empty() {
            return Err(match code {
                _ if translations.translated.is_empty() => NoPairs::NoTranslation,
                Some(code) => NoPairs::Unsupported(code.into()),
                None => NoPairs::UnknownLanguage,
            });
        }
        let mut target = translations.engine.clone();
        let code = target.language.code().to_owned();
        if code == source.language.code() {
            return Err(NoPairs::OneLanguage(code));
        }
        target.settings.candidates = CandidateSet::Wide;
        let analysis = target.analyse().map_err(NoPairs::Unrankable)?;
        let documents = segment(source.domain.documents(), translations);

        let mut segments = vec![&[][..]; source.domain.documents().len()];
        documents.iter().for_each(|it| segments[it.source] = &it.segments[0]);
        let target_segments = documents.iter().map(|document| &document.segments[1][..]);
        let mut alignment = Alignment::new(side(source, segments), side(&target, target_segments));

        let mut unrelated = Vec::new();
        for document in &documents {
            let own = alignment.segments().skip(document.first).take(document.segments[0].len());
            let judged: Vec<_> =
                own.clone().filter_map(|it| alignment.is_translation(it)).collect();
            let translated = judged.iter().filter(|&&is_translation| is_translation).count();
            if (translated as f64) < MIN_SHARE_TRANSLATED * judged.len() as f64 {
                unrelated.push(source.domain.documents()[document.source].name.clone());
                alignment.leave_out(own);
            }
        }
        if unrelated.len() == documents.len() {
            return Err(NoPairs::Unrelated);
        }
        let is_doubtful = |&segment: &SegmentId| alignment.is_translation(segment) == Some(false);
        let summary = AlignmentSummary {
            target: code,
            segments: alignment.segments().count(),
            doubtful: alignment.segments().filter(is_doubtful).count(),
            unrelated,
            other_language: translations
                .translated
                .iter()
                .filter(|&name| !translations.pairings.contains_key(name))
                .cloned()
                .collect(),
        };
        Ok(Self { alignment, target: analysis, documents, summary, terms: TargetTerms::default() })
    }

    pub(crate) fn term(&self, phrase: Phrase) -> Arc<TargetTerm> {
        self.terms.get(phrase, self.alignment.target(), &self.target)
    }

    /// The index of a segment's document on the target side, and the segment's place in it.
    pub(crate) fn locate(&self, segment: SegmentId) -> (usize, usize) {
        let at = self.documents.partition_point(|document| document.first <= segment.index()) - 1;
        (at, segment.index() - self.documents[at].first)
    }
}

/// Both corpora keep their documents in the order of the sources' names.
fn segment(
    sources: &[impl AsRef<ParsedDocument>],
    translations: &Translations,
) -> Vec<AlignedDocument> {
    let sources = sources.iter().map(AsRef::as_ref).enumerate();
    let paired =
        sources.filter_map(|(at, it)| Some((at, it, translations.pairings.get(&it.name)?)));
    let (mut documents, mut first) = (Vec::new(), 0);
    for ((at, source, pairing), target) in paired.zip(translations.engine.domain.documents()) {
        let (ours, theirs): (Vec<_>, Vec<_>) = if pairing.segments.is_empty() {
            pair_sentences((&source.text, &source.parsed), (&target.text, &target.parsed))
                .into_iter()
                .map(|pair| (pair.source, pair.target))
                .unzip()
        } else {
            pairing.segments.iter().map(|pair| (pair.source.clone(), pair.target.clone())).unzip()
        };
        let cited_as = if pairing.file.is_empty() { &source.name } else { &pairing.file }.clone();
        let count = ours.len();
        documents.push(AlignedDocument { source: at, cited_as, first, segments: [ours, theirs] });
        first += count;
    }
    documents
}

fn side<'a>(engine: &'a Engine, segments: impl IntoIterator<Item = &'a [Range<usize>]>) -> Side {
    let texts = engine.domain.documents().iter().zip(segments);
    let texts =
        texts.map(|(document, segments)| SegmentedText { parsed: &document.parsed, segments });
    let meaning =
        |word: &str| Some(engine.model.as_ref()?.word_list.meaning(word)?.coordinates().to_vec());
    Side::new(&texts.collect::<Vec<_>>(), &meaning)
}
