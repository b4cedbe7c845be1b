//! The unithood decisions, as a table and sentence by sentence.

use std::sync::Arc;

use termsift_parse::Parsed;

use super::Analysis;
use crate::contrast::Translator;
use crate::document::ParsedDocument;
use crate::facts::Facts;
use crate::text::Text;
use crate::unithood::judge::{Judge, Meeting, splits_for};
use crate::unithood::trace::trace;
use crate::unithood::{Pair, Trace};

impl Analysis {
    /// How many distinct pairs were judged.
    pub fn pair_count(&self) -> usize {
        self.units.pair_count()
    }

    /// Up to `limit` of the pairs that were judged, the most frequent first.
    pub fn pairs(&self, limit: usize) -> Vec<Pair> {
        let mut judge = self.judge();
        let meetings = self.units.meetings(&self.facts.text).into_iter().take(limit);
        meetings.map(|meeting| judge.describe(meeting)).collect()
    }

    /// The decision on each a_x, b and a_y as written, where the corpus has them in a row.
    pub fn judge_written<'a>(
        &self,
        pairs: impl Iterator<Item = &'a [String; 3]>,
    ) -> Vec<Option<Pair>> {
        let (text, mut judge) = (&*self.facts.text, self.judge());
        let judged = |pair: &[String; 3]| {
            let split = splits_for(text, pair.each_ref()).into_iter().next()?;
            let place = text.places(split.keys).iter().min()?.index();
            Some(judge.describe(Meeting { split, text, place }))
        };
        pairs.map(judged).collect()
    }

    /// How the corpus's sentence with this number became units, if there are so many.
    pub fn trace(&self, sentence: usize) -> Option<Trace> {
        let text = &self.facts.text;
        Some(trace(text, text.sentences.get(sentence)?, &text.keys, &mut self.judge()))
    }

    /// The same for each sentence of any parse, judged on this analysis's page counts.
    pub fn trace_parsed(&self, text: &str, parsed: &Parsed) -> Vec<Trace> {
        let document =
            ParsedDocument { text: text.into(), parsed: parsed.clone(), ..Default::default() };
        let typed = Text::new(vec![Arc::new(document)], self.facts.text.language.clone(), false);
        let translator = Translator::new(&typed.vocabulary, &self.facts.text.vocabulary);
        let (keys, mut judge) = (Vec::from_iter(translator.translate(&typed.keys)), self.judge());
        typed.sentences.iter().map(|sentence| trace(&typed, sentence, &keys, &mut judge)).collect()
    }

    pub(super) fn judge(&self) -> Judge<'_> {
        let Facts { text, settings, remote, .. } = &self.facts;
        Judge::new(
            text,
            &settings.unithood,
            self.general.as_deref(),
            remote.as_deref(),
            &self.overrides,
        )
    }
}
