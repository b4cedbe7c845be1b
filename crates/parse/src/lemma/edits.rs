//! Lemmas by learned edits: of the changes that could turn a word into its lemma, a perceptron
//! picks one by the word's ending and by what the lexicon says of each result.

use serde::{Deserialize, Serialize};

use crate::Tag;
use crate::compounds::head_start;
use crate::endings::without_ending;
use crate::hash::{atom, combine, features};
use crate::lexicon::{Lexicon, LexiconEntry};
use crate::model::table::Table;
use crate::spelling::{Attestation, Vocabulary};

/// The parts of speech that have edits. Others are few enough to list.
pub(crate) const TAGS: [Tag; 3] = [Tag::Noun, Tag::Adj, Tag::Verb];
pub(crate) const FEATURES: usize = 17;
pub(crate) type Weights = Table<2, 1>;

/// Replaces a word's ending, and perhaps something in its stem.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Edit {
    pub cut: String,
    pub add: String,
    /// The last place where the stem has the first gets the second.
    pub inner: Option<[String; 2]>,
}

impl Edit {
    pub(crate) fn apply(&self, word: &str) -> Option<String> {
        let stem =
            without_ending(word, &self.cut).filter(|stem| stem.len() > 1 || self.cut.is_empty())?;
        Some(match &self.inner {
            Some([old, new]) => {
                let (before, after) = stem.rsplit_once(old)?;
                [before, new, after, &self.add].concat()
            }
            None => [stem, &self.add].concat(),
        })
    }

    fn atom(&self) -> u32 {
        combine([atom(&self.cut), atom(&self.add), self.inner.is_some().into()])
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Edits {
    /// Those of the word list, which [`LexiconEntry::edit`] counts from 1.
    pub listed: Vec<Edit>,
    /// Those that the treebanks have for each of [`TAGS`].
    pub by_tag: [Vec<Edit>; 3],
}

pub(crate) struct Choice {
    pub lemma: String,
    pub features: [u32; FEATURES],
}

impl Edits {
    /// The lemma of a lower-case word.
    pub(crate) fn lemma(
        &self,
        word: &str,
        tag: Tag,
        weights: &Weights,
        vocabulary: &Vocabulary,
    ) -> String {
        let (front, last) = word.split_at(inflected_start(word, vocabulary.lexicon));
        let attest = |part: &str| {
            let entry = vocabulary.lexicon.get(&[part]);
            let in_run = !entry.is_known() && vocabulary.attest(&[front, part]).in_run;
            Attestation { entry, in_run }
        };
        let choices = self.choices(last, tag, !front.is_empty(), attest).into_iter().rev();
        let best = choices.max_by_key(|choice| weights.scores(&choice.features)[0]);
        best.map_or_else(|| word.to_owned(), |choice| [front, &choice.lemma].concat())
    }

    pub(crate) fn choices(
        &self,
        word: &str,
        tag: Tag,
        is_part: bool,
        attest: impl Fn(&str) -> Attestation,
    ) -> Vec<Choice> {
        let Some(usual) = TAGS.iter().position(|&other| other == tag).map(|at| &self.by_tag[at])
        else {
            return Vec::new();
        };
        let own = attest(word).entry;
        let listed = usize::from(own.edit).checked_sub(1).and_then(|at| self.listed.get(at));
        let listed_lemma = listed.and_then(|edit| edit.apply(word));
        let mut starts = word.char_indices().rev().map(|(start, _)| start);
        let [s1, s2, s3, s4, s5] =
            std::array::from_fn(|_| atom(&word[starts.next().unwrap_or(0)..]));
        let mut choices: Vec<Choice> = Vec::with_capacity(usual.len().min(12));
        let fits = |edit: &&Edit| {
            edit.cut.as_bytes().last().is_none_or(|end| word.as_bytes().last() == Some(end))
        };
        for edit in usual.iter().chain(listed).filter(fits) {
            let Some(lemma) = edit.apply(word) else { continue };
            if choices.iter().any(|choice| choice.lemma == lemma) {
                continue;
            }
            let (e, is_same) = (edit.atom(), lemma == word);
            let Attestation { entry, in_run } = attest(&lemma);
            let agrees = listed_lemma.as_ref().map_or(0, |listed| 1 + u32::from(*listed == lemma));
            let status = match entry.edit {
                0 => u32::from(entry.is_known() || in_run || is_same),
                LexiconEntry::UNCHANGED => 2,
                _ => 3,
            };
            let lead = match (entry.frequency, own.frequency) {
                (0, _) | (_, 0) => 0,
                (lemma, word) => 4 + (i32::from(lemma) - i32::from(word)).clamp(-3, 2),
            };
            let usual_tag = entry.usual_tag().map_or(0, |tag| 1 + tag as u32);
            let features = features![
                [tag, e],
                [tag, e, s1],
                [tag, e, s2],
                [tag, e, s3],
                [tag, e, s4],
                [tag, e, s5],
                [agrees],
                [tag, agrees, is_same, is_part],
                [tag, agrees, is_same, status],
                [tag, e, agrees],
                [tag, e, own.edit],
                [tag, is_same, status],
                [tag, e, status],
                [tag, e, entry.edit, own.edit],
                [tag, is_same, usual_tag],
                [tag, agrees, usual_tag],
                [tag, is_same, lead],
            ];
            choices.push(Choice { lemma, features });
        }
        choices
    }
}

/// Where the part that inflects starts: after a hyphen, or at the head of an unlisted compound.
pub(crate) fn inflected_start(word: &str, lexicon: &Lexicon) -> usize {
    let start = word.trim_end_matches('-').rfind('-').map_or(0, |hyphen| hyphen + 1);
    let last = &word[start..];
    let is_listed = lexicon.get(&[last]).edit != 0;
    start + if is_listed { 0 } else { head_start(last, lexicon).unwrap_or(0) }
}
