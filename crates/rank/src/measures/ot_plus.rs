//! OT+, the learned extension of OT. Without a model it gives every candidate 0.

use super::{Definition, ot, th};
use crate::facts::{Facts, is_same};
use crate::ids::CandidateId;
use crate::learned::{Inputs, LearnedScores, OtPlus, PublishedScores, VerdictRegression};
use crate::math::log;
use crate::settings::Settings;

pub(super) const DEFINITION: Definition = Definition {
    label: "OT+",
    description: "OT with more evidences, each weighed as term lists have taught",
    scores: |facts| {
        let score = |a| {
            Some(
                learned(facts)?.score(&facts.candidates, a)
                    + from_verdicts(facts, a).unwrap_or(0.0),
            )
        };
        facts.each(|a| score(a).unwrap_or(0.0))
    },
    scores_alike: |a, b| is_same(&a.model, &b.model) && a.verdicts == b.verdicts,
};

pub(crate) fn parts(facts: &Facts, a: CandidateId) -> Option<OtPlus> {
    Some(learned(facts)?.parts(&facts.candidates, a, from_verdicts(facts, a)))
}

pub(crate) fn inputs(facts: &Facts) -> Inputs<'_> {
    // The model was trained on the default settings, so it sees OT's evidences through them.
    let as_trained = &Facts { settings: Settings::default(), remote: None, ..facts.clone() };
    let (ot, th) = (ot::Scorer::new(as_trained), th::Scorer::new(as_trained));
    let published = |a| -> PublishedScores {
        let (odds, dw) = (ot.parts(a).odds, th.own_weight(a).0.dw);
        std::array::from_fn(|at| odds.get(at).map_or_else(|| log(dw), |odds| odds.log_odds) as f32)
    };
    Inputs {
        candidates: &facts.candidates,
        counts: &facts.counts,
        variants: facts.variants(),
        published: facts.candidates.ids().map(published).collect(),
    }
}

pub(crate) fn learned(facts: &Facts) -> Option<&LearnedScores> {
    let model = facts.model.as_ref()?;
    Some(facts.learned.get_or_init(|| LearnedScores::new(&inputs(facts), model)))
}

fn from_verdicts(facts: &Facts, a: CandidateId) -> Option<f64> {
    let (candidates, learned) = (&facts.candidates, learned(facts)?);
    let fit = || VerdictRegression::new(candidates, learned, &facts.verdicts);
    Some(facts.regression.get_or_init(fit).as_ref()?.added(candidates, learned, a))
}
