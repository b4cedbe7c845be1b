//! From an analysis to a glossary.

use termsift_rank::learned::chance;
use termsift_rank::{Analysis, CandidateId, Measure, Settings};

use crate::{Entry, Form, Glossary};

impl Glossary {
    /// A glossary with no entries yet: every setting, and ρ over all candidates.
    pub fn about(analysis: &Analysis, measures: &[Measure]) -> Self {
        let value = |name: String| analysis.settings().get(&name).map(|value| (name, value));
        let settings = Settings::list().into_iter().filter_map(|info| value(info.name));
        Self {
            settings: settings.collect(),
            measures: measures.iter().map(|measure| measure.name().into()).collect(),
            spearman: Some(
                analysis.statistics(measures, &analysis.most_frequent(usize::MAX)).spearman,
            ),
            entries: Vec::new(),
        }
    }

    /// Adds to the settings something else that shaped the list.
    pub fn record(&mut self, name: &str, value: impl ToString) {
        self.settings.push((name.into(), value.to_string()));
    }
}

impl Entry {
    /// A `folded` entry takes in its variants' forms and counts. Its scores stay its own.
    pub fn new(
        analysis: &Analysis,
        a: CandidateId,
        variants: &[CandidateId],
        measures: &[Measure],
        folded: bool,
    ) -> Self {
        let members: Vec<CandidateId> =
            [a].into_iter().chain(variants.iter().copied().filter(|_| folded)).collect();
        let places: Vec<_> =
            members.iter().flat_map(|&member| analysis.concordance(member)).collect();
        let mut documents: Vec<usize> = places.iter().map(|place| place.passage.document).collect();
        documents.sort_unstable();
        documents.dedup();
        let mut forms: Vec<_> = members.iter().flat_map(|&member| analysis.forms(member)).collect();
        forms.sort_by_key(|form| std::cmp::Reverse(form.count));
        let named = |short: bool| {
            variants
                .iter()
                .filter(|&&b| analysis.is_abbreviation(b) == short)
                .map(|&b| analysis.term(b).into())
                .collect()
        };
        Self {
            term: analysis.term(a).into(),
            key: analysis.key(a),
            head: analysis.head(a).into(),
            forms: forms
                .into_iter()
                .map(|form| Form { text: form.text, count: form.count })
                .collect(),
            freq: places.len() as u32,
            docs: documents.len() as u32,
            contrast_freq: members.iter().map(|&member| analysis.counts(member).contrast.f).sum(),
            scores: measures.iter().map(|&measure| analysis.column(measure).scores[a]).collect(),
            chance: measures
                .contains(&Measure::OtPlus)
                .then(|| chance(analysis.column(Measure::OtPlus).scores[a])),
            example: analysis.example(&places),
            variants: named(false),
            abbreviations: named(true),
            ..Self::default()
        }
    }

    /// A term that the user added, which is no candidate and has no scores.
    pub fn written(analysis: &Analysis, term: &str) -> Self {
        let places = analysis.concordance_of(term);
        let freq = places.len() as u32;
        Self {
            term: term.into(),
            key: term.to_lowercase(),
            forms: vec![Form { text: term.into(), count: freq }],
            freq,
            docs: places.chunk_by(|a, b| a.passage.document == b.passage.document).count() as u32,
            example: analysis.example(&places),
            ..Self::default()
        }
    }
}
