//! Holds the inputs, and reruns only the stages that a change has touched.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;
use crate::candidates::{Candidates, MAX_CANDIDATES};
use crate::contrast::{Contrast, ContrastMode, ContrastTable, GeneralCounts, Mismatch};
use crate::corpus::Corpus;
use crate::counts::{Both, Counts};
use crate::facts::{Facts, is_same};
use crate::language::Language;
use crate::learned::{LearnedModel, ModelMismatch, Verdict};
use crate::measures::Measure;
use crate::pages::{Answer, FetchedCounts, Remote};
use crate::settings::{OfflineCounts, Settings};
use crate::text::Text;
use crate::unithood::Override;
use crate::unithood::judge::Judge;
use crate::unithood::merge::Units;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RankError {
    #[error("the contrastive corpus has no words, so there is nothing to compare the domain with")]
    EmptyContrast,
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error(transparent)]
    ModelMismatch(#[from] ModelMismatch),
    #[error(
        "the documents have more than {limit} candidates; use fewer of them, or the maximal candidate set"
    )]
    TooManyCandidates { limit: usize },
}

/// Change any field, then call [`Engine::analyse`].
#[derive(Clone, Default)]
pub struct Engine {
    /// That of both corpora.
    pub language: Arc<Language>,
    pub domain: Corpus,
    /// The user's own contrastive texts, used as [`Settings::contrast`] says.
    pub own_contrast: Corpus,
    /// The built-in contrast.
    pub table: Option<Arc<ContrastTable>>,
    pub settings: Settings,
    /// The user's rulings on pairs. Of two on the same pair, the later holds.
    pub overrides: Vec<Override>,
    /// Without it there is no OT+.
    pub model: Option<Arc<LearnedModel>>,
    /// The reviewer's verdicts, from which OT+ learns.
    pub verdicts: Vec<Verdict>,
    remote: Option<Arc<Remote>>,
    last: Option<Analysis>,
}

impl Engine {
    /// [`Engine::default`] has the neutral language and no built-in contrast.
    pub fn new(language: impl Into<Arc<Language>>, table: Option<Arc<ContrastTable>>) -> Self {
        Self { language: language.into(), table, ..Self::default() }
    }

    /// Chooses a remote source with what it has answered so far, or the built-in source.
    pub fn set_fetched(&mut self, fetched: Option<FetchedCounts>) {
        self.remote = fetched.map(|fetched| Arc::new(Remote::new(fetched)));
    }

    /// Adds answers from the chosen remote source, whose index has `pages` pages (0 if unknown).
    pub fn add_answers(&mut self, pages: u64, answers: Vec<Answer>) {
        if let Some(remote) = &mut self.remote {
            Arc::make_mut(remote).extend(pages, answers);
        }
    }

    pub fn fetched(&self) -> Option<&FetchedCounts> {
        self.remote.as_ref().map(|remote| &remote.fetched)
    }

    /// The results for the present inputs. Scores are worked out when they are first asked for.
    pub fn analyse(&mut self) -> Result<Analysis, RankError> {
        // Dropping a stale analysis first keeps two indexes from being in memory at once.
        let (language, leave_out) = (self.language.clone(), self.settings.leave_out);
        if let Some(table) = &self.table {
            for corpus in [&self.domain, &self.own_contrast] {
                table.origin().check(&language, corpus.documents())?;
            }
        }
        if let Some(model) = &self.model {
            model.check(&language, self.table.as_deref())?;
        }
        let last = self.last.take().filter(|last| {
            self.corpora()
                .domain
                .indexed(&language, leave_out)
                .is_some_and(|text| Arc::ptr_eq(text, &last.facts.text))
        });
        let (text, contrast) = (self.corpora().domain.index(&language, leave_out), self.contrast());
        if contrast.size().words == 0 {
            self.last = last;
            return Err(RankError::EmptyContrast);
        }
        let general = self.general_counts(&text, last.as_ref());
        let units = self.units(&text, &general, last.as_ref());

        let last = last.filter(|last| {
            last.facts.settings.candidates == self.settings.candidates
                && last.units.spans == units.spans
        });
        let candidates = match &last {
            Some(last) => last.facts.candidates.clone(),
            None => Candidates::new(text.clone(), &units.spans, self.settings.candidates)
                .map(Arc::new)
                .ok_or(RankError::TooManyCandidates { limit: MAX_CANDIDATES })?,
        };
        let variants = last.as_ref().map(|last| last.facts.variants.clone()).unwrap_or_default();

        let last = last.filter(|last| {
            let old = &last.facts.counts.contrast;
            is_same(&old.table, &contrast.table) && is_same(&old.own, &contrast.own)
        });
        let counts = match &last {
            Some(last) => last.facts.counts.clone(),
            None => Arc::new(Counts::new(candidates.clone(), contrast)),
        };

        let same_model = last.as_ref().filter(|last| is_same(&last.facts.model, &self.model));
        let facts = Facts {
            settings: self.settings.clone(),
            text,
            candidates,
            variants,
            counts,
            remote: self.remote.clone(),
            model: self.model.clone(),
            verdicts: self.verdicts.as_slice().into(),
            learned: same_model.map(|last| last.facts.learned.clone()).unwrap_or_default(),
            regression: Arc::default(),
        };
        let column = |&measure: &Measure| match &last {
            Some(last) if (measure.definition().scores_alike)(&last.facts, &facts) => {
                last.columns[measure as usize].clone()
            }
            _ => Arc::default(),
        };
        let columns = Measure::ALL.iter().map(column).collect();
        let analysis = Analysis {
            facts,
            units,
            general,
            overrides: self.overrides.as_slice().into(),
            columns,
        };
        Ok(self.last.insert(analysis).clone())
    }

    /// The corpus to rank, and the user's texts to compare it with.
    fn corpora(&mut self) -> Both<&mut Corpus> {
        if self.settings.swap && !self.own_contrast.documents().is_empty() {
            Both { domain: &mut self.own_contrast, contrast: &mut self.domain }
        } else {
            Both { domain: &mut self.domain, contrast: &mut self.own_contrast }
        }
    }

    fn contrast(&mut self) -> Contrast {
        let Settings { contrast: mode, leave_out, .. } = self.settings;
        let language = self.language.clone();
        Contrast {
            table: self.table.clone().filter(|_| mode != ContrastMode::Own),
            own: (mode != ContrastMode::BuiltIn)
                .then(|| self.corpora().contrast.index(&language, leave_out)),
        }
    }

    fn general_counts(&self, text: &Text, last: Option<&Analysis>) -> Option<Arc<GeneralCounts>> {
        let is_wanted = self.settings.offline_counts == OfflineCounts::General;
        let table = self.table.as_ref().filter(|_| is_wanted)?;
        let kept = last.and_then(|last| last.general.clone()).filter(|old| old.is_from(table));
        Some(kept.unwrap_or_else(|| Arc::new(GeneralCounts::new(table.clone(), &text.vocabulary))))
    }

    fn units(
        &self,
        text: &Text,
        general: &Option<Arc<GeneralCounts>>,
        last: Option<&Analysis>,
    ) -> Arc<Units> {
        let thresholds = &self.settings.unithood;
        let decided_alike = |last: &&Analysis| {
            last.facts.settings.unithood == *thresholds
                && is_same(&last.facts.remote, &self.remote)
                && is_same(&last.general, general)
                && *last.overrides == self.overrides
        };
        last.filter(decided_alike).map(|last| last.units.clone()).unwrap_or_else(|| {
            let judge = Judge::new(
                text,
                thresholds,
                general.as_deref(),
                self.remote.as_deref(),
                &self.overrides,
            );
            Arc::new(Units::new(text, judge))
        })
    }
}
