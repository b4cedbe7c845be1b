//! What lessons quote of the corpus. A fact is named `group.name`, and a group is worked out when first asked for.

use std::cmp::Ordering;

use termsift_rank::unithood::{Clause, Thresholds, decide};
use termsift_rank::{Analysis, CandidateId, Evidence, LengthFactor, Measure};

use crate::compare::Coverage;
use crate::course::{Fact, FactGroup};
use crate::numbers::{count, counted, fixed, occurs, percent, score};
use crate::{Course, examples, papers};

/// Claims about a measure's top are about this many candidates.
const TOP: usize = 20;

fn text(name: &'static str, text: impl Into<String>) -> (&'static str, Fact) {
    (name, Fact::Text(text.into()))
}

fn case(name: &'static str, case: impl Into<usize>) -> (&'static str, Fact) {
    (name, Fact::Case(case.into()))
}

/// Up, the same or down, in that order.
fn direction(name: &'static str, now_against_before: Ordering) -> (&'static str, Fact) {
    case(name, (1 - now_against_before as isize) as usize)
}

fn rank(analysis: &Analysis, measure: Measure, a: CandidateId) -> u32 {
    analysis.column(measure).ranks[a]
}

impl Course<'_> {
    pub(crate) fn fact(&self, name: &str) -> Option<Fact> {
        let (group, name) = name.split_once('.')?;
        let mut facts = self.facts.borrow_mut();
        let facts =
            facts.entry(group.into()).or_insert_with(|| self.group(group).unwrap_or_default());
        facts.iter().find(|fact| fact.0 == name).map(|fact| fact.1.clone())
    }

    /// `None` if the corpus has no answer.
    fn group(&self, name: &str) -> Option<FactGroup> {
        match name {
            "corpus" => Some(self.corpus()),
            "term" => Some(vec![text("name", self.shown.term(*self.terms.first()?))]),
            "pairs" => self.merging(),
            "everyday" => self.everyday(),
            "keyness" => Some(self.keyness()),
            "cw" => Some(self.cw_top()),
            "ncv" => self.printed_length_factor(),
            "theta" => self.without_distance(),
            "word" => self.without_specificity(),
            "smoothing" => self.smoothing(),
            "rho" => self.agreement(),
            "evidences" => self.dependence(),
            "model" => {
                Some(vec![case("present", self.shown.measures().contains(&Measure::OtPlus))])
            }
            _ => None,
        }
    }

    fn corpus(&self) -> FactGroup {
        let sizes = self.shown.sizes();
        vec![
            text("words", counted(sizes.domain.words, "word")),
            text("documents", counted(sizes.domain.documents, "document")),
            text("sentences", counted(sizes.domain.sentences, "sentence")),
            text("reference-words", counted(sizes.contrast.words, "word")),
            text("reference-documents", counted(sizes.contrast.documents, "document")),
            text("candidates", counted(self.shown.len(), "candidate")),
            text("coverage", Coverage::new(self.shown, self.plotted).description()),
        ]
    }

    fn merging(&self) -> Option<FactGroup> {
        let (pairs, usual) =
            (Some(self.pairs()).filter(|pairs| !pairs.is_empty())?, Thresholds::default());
        let merged = |thresholds: Thresholds| {
            pairs.iter().filter(|pair| decide(pair.assessment.counts, &thresholds).merges()).count()
        };
        let rare = pairs.iter().filter(|pair| pair.assessment.clause == Clause::TooRare).count();
        let (as_usual, lowered) = (merged(usual), merged(Thresholds { mi_high: 0.5, ..usual }));
        Some(vec![
            text("all", counted(pairs.len(), "pair")),
            text("rare", count(rare)),
            text("refused", count(pairs.len() - rare - as_usual)),
            text("merged", count(as_usual)),
            text("without-floor", count(merged(Thresholds { min_pages: 1, ..usual }))),
            text("lowered", count(lowered)),
            direction("lowering", lowered.cmp(&as_usual)),
        ])
    }

    fn everyday(&self) -> Option<FactGroup> {
        let a = examples::everyday(self.shown)?;
        let [by_frequency, by_ot] =
            [Measure::Frequency, Measure::Ot].map(|measure| rank(self.shown, measure, a));
        Some(vec![
            text("name", self.shown.term(a)),
            text("here", occurs(self.shown.counts(a).domain.f)),
            text("there", occurs(self.shown.counts(a).contrast.f)),
            text("by-frequency", count(by_frequency)),
            text("by-ot", count(by_ot)),
            direction("move", by_frequency.cmp(&by_ot)),
        ])
    }

    fn top(&self, measure: Measure) -> &[CandidateId] {
        let order = &self.shown.column(measure).order;
        &order[..order.len().min(TOP)]
    }

    fn keyness(&self) -> FactGroup {
        let [likelihood, simple] = [Measure::LogLikelihood, Measure::SimpleMaths].map(|measure| {
            let top = self.top(measure);
            let known = top.iter().filter(|&&a| self.shown.counts(a).contrast.f > 0).count();
            (known, top.len())
        });
        vec![
            text("top", count(simple.1)),
            text("likelihood", count(likelihood.0)),
            text("simple", count(simple.0)),
            direction("more", likelihood.cmp(&simple)),
        ]
    }

    fn cw_top(&self) -> FactGroup {
        let top = self.top(Measure::Cw);
        let phrases = top.iter().filter(|&&a| self.shown.words(a) > 1).count();
        vec![
            text("top", count(top.len())),
            text("phrases", count(phrases)),
            direction("mostly", (2 * phrases).cmp(&top.len())),
        ]
    }

    fn printed_length_factor(&self) -> Option<FactGroup> {
        let printed = self.scored(|settings| settings.length_factor = LengthFactor::Printed);
        let column = self.raw().column(Measure::Ncv);
        let a = column
            .order
            .iter()
            .copied()
            .find(|&a| self.shown.words(a) == 1 && column.scores[a] > 0.0)?;
        let (before, after) = (column.scores[a], printed.column(Measure::Ncv).scores[a]);
        Some(vec![
            text("word", self.shown.term(a)),
            text("before", score(before)),
            text("after", score(after)),
            text("rank-before", count(column.ranks[a])),
            text("rank-after", count(rank(&printed, Measure::Ncv, a))),
            case("change", usize::from(after < before) + usize::from(after == 0.0)),
        ])
    }

    fn without_distance(&self) -> Option<FactGroup> {
        let column = self.raw().column(Measure::Th);
        let a = *column.order.first()?;
        let (before, after) = (
            column.scores[a],
            self.scored(|settings| settings.theta = 0.0).column(Measure::Th).scores[a],
        );
        let is_slight = (after / before - 1.0).abs() < 0.05;
        Some(vec![
            text("term", self.shown.term(a)),
            text("before", score(before)),
            text("after", score(after)),
            text("share", percent(self.raw().explain(a).th.parts.acc / before)),
            direction("change", if is_slight { Ordering::Equal } else { after.total_cmp(&before) }),
        ])
    }

    fn without_specificity(&self) -> Option<FactGroup> {
        let with = self.scored(|_| ());
        let without =
            self.scored(|settings| settings.evidences[Evidence::Specificity as usize].on = false);
        let a = with.column(Measure::Ot).order.iter().copied().find(|&a| with.words(a) == 1)?;
        let [before, after] = [&with, &without].map(|analysis| rank(analysis, Measure::Ot, a));
        Some(vec![
            text("name", with.term(a)),
            text("before", count(before)),
            text("after", count(after)),
            direction("move", before.cmp(&after)),
        ])
    }

    fn smoothing(&self) -> Option<FactGroup> {
        let fit = Some(&self.shown.zipf_fits().contrast).filter(|fit| fit.law.is_some())?;
        let absent = self.terms.iter().copied().find(|&a| self.shown.counts(a).contrast.f == 0);
        let mut facts =
            vec![text("zero", fixed(fit.smooth(0), 1)), case("zero-grows", fit.smooth(0) > 1.0)];
        if let Some(a) = absent {
            let [smoothed, raw] = [&self.scored(|_| ()), self.raw()]
                .map(|analysis| analysis.column(Measure::Ot).scores[a]);
            facts.extend([
                text("term", self.shown.term(a)),
                text("smoothed", score(smoothed)),
                text("raw", score(raw)),
                direction("change", raw.total_cmp(&smoothed)),
            ]);
        }
        Some(facts)
    }

    fn agreement(&self) -> Option<FactGroup> {
        let statistics =
            self.shown.statistics(&Measure::PUBLISHED, &self.shown.most_frequent(self.plotted));
        let [_, Some(th), Some(cw), Some(ncv)] = statistics.spearman[0][..] else { return None };
        let least = [th, cw, ncv].into_iter().enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?.0;
        let is_high = papers::bears_out(th);
        Some(vec![
            text("th", fixed(th, 2)),
            text("cw", fixed(cw, 2)),
            text("ncv", fixed(ncv, 2)),
            case("least", least),
            case("th-high", is_high),
            case("th-closest", th >= cw.max(ncv)),
        ])
    }

    fn dependence(&self) -> Option<FactGroup> {
        let matrix = self.shown.evidence_correlations(&self.shown.most_frequent(self.plotted));
        let with_first =
            |evidence: Evidence| matrix[Evidence::Occurrence as usize][evidence as usize];
        Some(vec![
            text("uniqueness", fixed(with_first(Evidence::Uniqueness)?, 2)),
            text("exclusivity", fixed(with_first(Evidence::Exclusivity)?, 2)),
        ])
    }
}
