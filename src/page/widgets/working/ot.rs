//! Why a candidate has its OT: seven log-odds.

use termsift_app::engine::term::{ExplainedTerm, Smoothed};
use termsift_rank::measures::{Observation, Odds, Probability};
use termsift_rank::{Basis, Evidence, Measure};
use yew::html;

use super::{Explained, Quantity, Summand, occurrences, smoothing, waterfall};
use crate::widgets::figures::{capitalised, count, fixed, signed};

const REBUILT: &str = "the termhood paper names this evidence but does not define it";

/// One of the two corpora, as the formulas speak of it.
#[derive(Clone, Copy)]
struct InCorpus<'a> {
    term: &'a ExplainedTerm,
    seen: &'a Observation,
    symbol: &'static str,
    name: &'static str,
    smoothed: Option<Smoothed>,
}

impl InCorpus<'_> {
    fn raw(self, symbol: &str, meaning: &str, value: u32) -> Quantity {
        Quantity::new(
            format!("{symbol}_{}", self.symbol),
            format!("{meaning} the {}", self.name),
            value.into(),
        )
    }

    fn f(self) -> Quantity {
        self.raw("f", "its occurrences in", self.seen.count.f)
    }

    fn df(self) -> Quantity {
        self.raw("df", "documents that contain it in", self.seen.count.df)
    }

    fn n(self) -> Quantity {
        self.raw("N", "documents in", self.seen.documents)
    }

    fn p(self, of: &str, written: &str, chance: Probability, basis: Option<Basis>) -> Quantity {
        let raw = self.raw("f", &format!("occurrences of “{written}” in"), chance.f);
        let smoothed = Quantity::new(
            format!("{{\\hat f}}_{}", self.symbol),
            "that count, smoothed",
            chance.smoothed,
        );
        let smoothed = match self.smoothed.zip(basis) {
            Some((Smoothed { law, .. }, basis)) => smoothing::working(smoothed, raw, law, basis),
            None => smoothed.is("max(#0, ½)", [raw]).ours("a count of 0 is taken as ½"),
        };
        let formula = if chance.p < 0.5 { "\\frac{#0}{#1}" } else { "min(\\frac{#0}{#1}, ½)" };
        Quantity::new(
            format!("P_{}({of})", self.symbol),
            format!("the probability of “{written}” in the {}", self.name),
            chance.p,
        )
        .is(formula, [smoothed, self.raw("W", "words in", self.seen.words)])
    }

    fn p_candidate(self) -> Quantity {
        self.p(
            "a",
            &self.term.candidate.term,
            self.seen.candidate,
            self.smoothed.map(|fit| fit.candidate),
        )
    }

    /// The evidence's quantity in this corpus: a formula over the slots from `first` on, and what fills them.
    fn quantity(self, evidence: Evidence, first: usize) -> (String, Vec<Quantity>) {
        let (formula, inputs) = match (evidence, self.seen.head) {
            (Evidence::Occurrence, _) => ("#a", vec![self.p_candidate()]),
            (Evidence::Existence, _) if self.seen.count.f == 0 => {
                ("1 − e^{−½ / #a}", vec![self.n()])
            }
            (Evidence::Existence, _) => ("1 − e^{−#a / #b}", vec![self.f(), self.n()]),
            (Evidence::Specificity, Some(head)) => (
                "#a · #b",
                vec![
                    self.p_candidate(),
                    self.p(
                        "a^h",
                        &self.term.candidate.head,
                        head,
                        self.smoothed.map(|fit| fit.head),
                    ),
                ],
            ),
            (Evidence::Specificity, None) => ("1", Vec::new()),
            (Evidence::Uniqueness, _) => ("#a / (1 − #a)", vec![self.p_candidate()]),
            (Evidence::Exclusivity, _) => {
                let meaning =
                    format!("log of the probability of no other candidate in the {}", self.name);
                let others = Quantity::new(
                    format!("S_{}", self.symbol),
                    meaning,
                    self.seen.log_others_absent,
                );
                (
                    "#a · 10^{#b}",
                    vec![
                        self.p_candidate(),
                        others.remark("The sum of log(1 − P(b)) over every other candidate b."),
                    ],
                )
            }
            (Evidence::Pervasiveness, _) if self.seen.count.df == 0 => ("½ / #a", vec![self.n()]),
            (Evidence::Pervasiveness, _) => ("#a / #b", vec![self.df(), self.n()]),
            (Evidence::Clumping, _) => ("(#a − #b + ½) / (#a + 1)", vec![self.f(), self.df()]),
        };
        (
            formula.replace("#a", &format!("#{first}")).replace("#b", &format!("#{}", first + 1)),
            inputs,
        )
    }
}

fn log_odds(odds: &Odds, [domain, contrast]: [InCorpus; 2]) -> Quantity {
    let evidence = odds.evidence;
    let (above, mut inputs) = domain.quantity(evidence, 0);
    let (below, more) = contrast.quantity(evidence, inputs.len());
    inputs.extend(more);
    let remark = match (evidence, domain.seen.head, contrast.seen.count.f) {
        (Evidence::Specificity, None, _) => {
            "A single word has no head apart from itself, so it gets no specificity. Phrases do, which ranks them above single words.".into()
        }
        (Evidence::Existence | Evidence::Pervasiveness, _, 0) => {
            format!(
                "{}, in the domain over the reference corpus. Its count of 0 there is taken as ½.",
                capitalised(evidence.description())
            )
        }
        _ => format!("{}, in the domain over the reference corpus.", capitalised(evidence.description())),
    };
    let quantity =
        Quantity::new(format!("log O_{}", evidence as usize + 1), evidence.name(), odds.log_odds)
            .is(format!("log \\frac{{{above}}}{{{below}}}"), inputs)
            .remark(remark);
    if evidence.from_paper() { quantity } else { quantity.ours(REBUILT) }
}

pub(super) fn summands(term: &ExplainedTerm) -> Vec<Summand> {
    let part = |odds: &Odds| Summand {
        name: match odds.weighting {
            weighting if !weighting.on => format!("{} (off)", odds.evidence.name()),
            weighting if weighting.weight != 1.0 => {
                format!("{} ×{}", odds.evidence.name(), weighting.weight)
            }
            _ => odds.evidence.name().into(),
        },
        hint: capitalised(odds.evidence.description()),
        value: odds.contribution,
        ours: (!odds.evidence.from_paper()).then_some(REBUILT),
    };
    term.parts.ot.odds.iter().map(part).collect()
}

pub(super) fn explained(term: &ExplainedTerm) -> Explained {
    let ot = &term.parts.ot;
    let sides = [
        InCorpus {
            term,
            seen: &ot.observed.domain,
            symbol: "d",
            name: "domain",
            smoothed: term.smoothed[0],
        },
        InCorpus {
            term,
            seen: &ot.observed.contrast,
            symbol: "{\\bar d}",
            name: "reference corpus",
            smoothed: term.smoothed[1],
        },
    ];
    let used: Vec<&Odds> = ot.odds.iter().filter(|odds| odds.weighting.on).collect();
    let summand = |(at, odds): (usize, &&Odds)| match odds.weighting.weight {
        1.0 => format!("#{at}"),
        weight => format!("{weight} · #{at}"),
    };
    let sum = used
        .iter()
        .enumerate()
        .map(summand)
        .reduce(|sum, next| format!("{sum} + {next}"))
        .unwrap_or("0".into());
    let score = Quantity::new("OT", "OT", ot.score)
        .is(sum, used.iter().map(|odds| log_odds(odds, sides)))
        .ours("all logarithms are to base 10, so +1 means ten times the odds");

    let by_size = |a: &&&Odds, b: &&&Odds| a.contribution.total_cmp(&b.contribution);
    let decisive =
        if ot.score >= 0.0 { used.iter().max_by(by_size) } else { used.iter().min_by(by_size) };
    let decisive = decisive.map_or("all are switched off".into(), |odds| {
        format!("{} weighs most ({})", odds.evidence.name(), signed(odds.contribution, 2))
    });
    // The first evidence is the ratio of the two chances.
    let lead = ot.odds[Evidence::Occurrence as usize].log_odds;
    let ratio = 10f64.powf(lead.abs());
    let because = format!(
        "it {}. Allowing for their sizes{}, it is about {} times {} likely in the domain. Of the evidences, {decisive}.",
        occurrences(ot.observed.map(|seen| seen.count.f)),
        if term.smoothed.iter().any(Option::is_some) { " and after smoothing" } else { "" },
        if ratio < 10.0 { fixed(ratio, 1) } else { count(ratio.round() as u64) },
        if lead >= 0.0 { "more" } else { "less" },
    );
    let picture = html! {
        <>
            { waterfall(&summands(term), Measure::Ot, &term.candidate.term, ot.score) }
            if ot.observed.domain.head.is_none() {
                <p class="note">{ "A single word gets no specificity, so phrases tend to outrank it." }</p>
            }
            if ot.observed.domain.documents < 3 {
                <p class="note">
                    { "With fewer than three documents, pervasiveness and clumping say little." }
                </p>
            }
        </>
    };
    Explained { because, picture, score }
}
