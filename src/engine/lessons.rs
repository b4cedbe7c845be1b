//! The facts about the loaded corpus that lessons quote, and check answers against.

use serde::{Deserialize, Serialize};
use termsift_project::Scope;
use termsift_rank::learned::chance;
use termsift_rank::{Analysis, CandidateId, Evidence, Measure};

use super::Session;
use super::sentence::GetTrace;
use crate::rpc::{Query, routes};

/// The everyday word is looked for among this many of the most frequent candidates.
const FREQUENT: usize = 40;
const PAIRS_TRIED: usize = 200;

routes!(Session: GetFacts);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Text(String),
    Number(f64),
}

/// A name that the corpus has no answer for is left out.
pub type Facts = Vec<(String, Fact)>;

/// About the selected candidate or, with none, OT's first phrase.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetFacts {
    pub term: Option<String>,
    pub scope: Scope,
}

#[derive(Default)]
struct Sheet(Facts);

impl Sheet {
    fn text(&mut self, name: &str, text: impl Into<String>) {
        self.0.push((name.into(), Fact::Text(text.into())));
    }

    fn numbers<const N: usize>(&mut self, numbers: [(&str, f64); N]) {
        self.0.extend(numbers.map(|(name, value)| (name.into(), Fact::Number(value))));
    }

    fn candidate(&mut self, analysis: &Analysis, a: CandidateId) {
        let (parts, counts, sizes) = (analysis.explain(a), analysis.counts(a), analysis.sizes());
        self.text("term", analysis.term(a));
        self.text("key", analysis.key(a));
        self.text("head", analysis.head(a));
        self.numbers([
            ("f", counts.domain.f.into()),
            ("fc", counts.contrast.f.into()),
            ("df", counts.domain.df.into()),
            ("dfc", f64::from(counts.contrast.df).max(0.5)),
            ("N", sizes.domain.documents.into()),
            ("Nc", sizes.contrast.documents.into()),
            ("W", sizes.domain.words.into()),
            ("Wc", sizes.contrast.words.into()),
            ("head-f", parts.cw.head_f.domain.into()),
            ("head-fc", parts.cw.head_f.contrast.into()),
            ("FTC", parts.cw.f_tc as f64),
            ("head-cw", parts.cw.head_weight),
            ("L", parts.ncv.parts.c_value.length_factor),
            ("holders-mean", parts.ncv.parts.c_value.holders_mean),
            ("cvalue", parts.ncv.parts.c_value.score),
            ("dp", parts.th.parts.weight.dp),
            ("dt", parts.th.parts.weight.dt),
            ("dw", parts.th.parts.weight.dw),
            ("o6", parts.ot.odds[Evidence::Pervasiveness as usize].log_odds),
        ]);
        if let Some(learned) = analysis.explain_ot_plus(a) {
            self.numbers([("ot-plus", learned.score), ("percent", 100.0 * chance(learned.score))]);
        }
    }

    /// Of the frequent candidates, the one that leans most to the domain and the one that leans least.
    fn extremes(&mut self, analysis: &Analysis) -> Option<()> {
        let (frequent, lean) =
            (analysis.most_frequent(FREQUENT), &analysis.column(Measure::Weirdness).scores);
        let by_lean = |a: &CandidateId, b: &CandidateId| lean[*a].total_cmp(&lean[*b]);
        let (special, everyday) =
            (frequent.iter().copied().max_by(by_lean)?, frequent.iter().copied().min_by(by_lean)?);
        let (counts, sizes) = (analysis.counts(everyday), analysis.sizes());
        let rates =
            [(counts.domain.f, sizes.domain.words), (counts.contrast.f, sizes.contrast.words)]
                .map(|(f, words)| 1e6 * f64::from(f) / f64::from(words));
        self.text("special", analysis.term(special));
        self.text("everyday", analysis.term(everyday));
        self.numbers([
            ("special-fc", analysis.counts(special).contrast.f.into()),
            ("everyday-f", counts.domain.f.into()),
            ("everyday-fc", counts.contrast.f.into()),
            ("everyday-rate", rates[0]),
            ("everyday-contrast-rate", rates[1]),
        ]);
        Some(())
    }

    fn pair(&mut self, analysis: &Analysis) -> Option<()> {
        let pair = analysis
            .pairs(PAIRS_TRIED)
            .into_iter()
            .find(|pair| pair.assessment.uh.id_x > 0.0 && pair.assessment.uh.idr.is_some())?;
        let (counts, uh) = (pair.assessment.counts, pair.assessment.uh);
        self.numbers([
            ("ns", counts.n_s as f64),
            ("nx", counts.n_x as f64),
            ("ny", counts.n_y as f64),
            ("idx", uh.id_x),
            ("idy", uh.id_y),
            ("idr", uh.idr?),
        ]);
        [("whole", pair.whole), ("left", pair.left), ("right", pair.right)]
            .into_iter()
            .for_each(|(name, text)| self.text(name, text));
        Some(())
    }

    fn agreement(&mut self, analysis: &Analysis, scope: Scope) -> Option<()> {
        let with_ot = &analysis
            .statistics(&Measure::PUBLISHED, &analysis.most_frequent(scope.limit()))
            .spearman[0];
        let defined = Measure::PUBLISHED
            .into_iter()
            .zip(with_ot)
            .skip(1)
            .filter_map(|(measure, rho)| Some((measure, (*rho)?)));
        let (measure, rho) = defined.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.text("least-like", measure.label());
        self.numbers([("least-rho", (rho * 100.0).round() / 100.0)]);
        Some(())
    }
}

impl Query for GetFacts {
    type State = Session;
    type Answer = Facts;

    fn answer(self, session: &mut Session) -> Facts {
        let mut sheet = Sheet::default();
        if let Some(trace) =
            GetTrace::Telling.answer(session).and_then(|traced| traced.traces.into_iter().next())
        {
            sheet.numbers([
                ("phrases", trace.phrases.len() as f64),
                ("units", trace.units.len() as f64),
            ]);
            sheet.text("sentence", trace.text);
        }
        let Some((analysis, first)) = session.candidate_or_first(None, Measure::Ot) else {
            return sheet.0;
        };
        let selected = self.term.and_then(|name| Some(session.candidate(&name)?.1));
        let first_phrase =
            || analysis.column(Measure::Ot).order.iter().copied().find(|&a| analysis.words(a) > 1);
        sheet.candidate(analysis, selected.or_else(first_phrase).unwrap_or(first));
        sheet.extremes(analysis);
        sheet.pair(analysis);
        sheet.agreement(analysis, self.scope);
        sheet.0
    }
}
