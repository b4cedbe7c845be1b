//! Why a candidate has its TH: the candidate's own weight, plus what its context words add.

use termsift_app::engine::term::ExplainedTerm;
use termsift_rank::Measure;
use termsift_rank::measures::{ContextTerm, Dw, OfWord};
use yew::prelude::*;

use super::{Explained, Quantity, Summand, all_frequencies, frequencies, occurrences, waterfall};
use crate::widgets::figures::{count, fixed, percent, score};
use crate::widgets::notation::source_name;

pub(super) const CONTEXT_WORDS: &str =
    "context words are the nouns, verbs and adjectives next to it in the parse";
const CONTEXT_LISTED: usize = 6;

fn prevalence(weight: &Dw, of: &str, word: &str, f_tc: u64) -> Quantity {
    let [f_d, f_contrast] = frequencies(weight.f, of, word);
    Quantity::new(format!("DP{of}"), format!("the domain prevalence of “{word}”"), weight.dp).is(
        "log(#0 + 10) · log(\\frac{#1}{#0 + #2} + 10)",
        [f_d, all_frequencies(f_tc), f_contrast],
    )
}

/// DW = DP · DT, given DP.
fn weight(weight: &Dw, dp: Quantity, of: &str, word: &str) -> Quantity {
    let dt = Quantity::new(
        format!("DT{of}"),
        "domain tendency: how far it leans to the domain",
        weight.dt,
    )
    .is("log_2(\\frac{#0 + 1}{#1 + 1} + 1)", frequencies(weight.f, of, word));
    Quantity::new(format!("DW{of}"), format!("the discriminative weight of “{word}”"), weight.dw)
        .is("#0 · #1", [dp, dt])
}

fn own_weight(term: &ExplainedTerm) -> Quantity {
    let (th, written) = (&term.parts.th.parts, &term.candidate.term);
    let Some((head, modifiers)) = th.head.zip(th.modifier_factor) else {
        return weight(&th.weight, prevalence(&th.weight, "", written, th.f_tc), "", written);
    };
    let sum = |side: usize, symbol: &str, name: &str, total: u64| {
        let each = term
            .parts
            .th
            .modifiers
            .iter()
            .map(|m| frequencies(m.parts, "(m)", &m.word)[side].clone());
        Quantity::new(
            symbol,
            format!("its modifiers’ frequencies in the {name}, summed"),
            total as f64,
        )
        .over(each)
    };
    let sums = [
        sum(0, "∑ f_d(m)", "domain", modifiers.f.domain),
        sum(1, "∑ f_{\\bar d}(m)", "reference corpus", modifiers.f.contrast),
    ];
    let mf = Quantity::new("MF", "how far its modifiers lean to the domain", modifiers.mf)
        .is("log_2(\\frac{#0 + 1}{#1 + 1} + 1)", sums)
        .ours("the termhood paper uses MF but does not define it");
    let [f_d, _] = frequencies(th.weight.f, "", written);
    let dp = Quantity::new("DP", "domain prevalence: how much the domain uses it", th.weight.dp)
        .is(
            "log(#0 + 10) · #1 · #2",
            [f_d, prevalence(&head, "(a^h)", &term.candidate.head, th.f_tc), mf],
        );
    weight(&th.weight, dp, "", written)
}

fn similarity(term: &ExplainedTerm, OfWord { word, parts }: &OfWord<ContextTerm>) -> Quantity {
    let (similarity, pages) = (&parts.similarity, &parts.similarity.counts);
    let counts = [
        Quantity::new("n_a", format!("pages with “{}”", term.candidate.term), pages.n_a as f64),
        Quantity::new("n_c", format!("pages with “{word}”"), pages.n_c as f64),
        Quantity::new("n_ac", "pages with both", pages.n_ac as f64),
        Quantity::new("M", "all pages", pages.pages as f64),
    ];
    let capped = if similarity.capped { " They disagreed, so some were capped." } else { "" };
    let origin =
        format!("Counts from {}.{capped}", source_name(parts.source, term.source.as_deref()));
    let sim = Quantity::new("sim", "how alike the two are", similarity.sim)
        .ours("θ is 1 by default, and sim is kept within 0 and 1");
    let Some(ngd) = similarity.ngd else {
        return sim.over(counts).remark(format!("No page has both. {origin}"));
    };
    let ngd = Quantity::new("NGD", "their normalised Google distance", ngd);
    let ngd = match pages.n_a.min(pages.n_c) < pages.pages {
        true => ngd
            .is("\\frac{log max(#0, #1) − log #2}{log #3 − log min(#0, #1)}", counts)
            .remark(origin),
        false => ngd.over(counts).remark(format!("Every page has both. {origin}")),
    };
    let theta = Quantity::new("θ", "how much distance matters", term.parts.th.theta);
    sim.is(if similarity.sim > 0.0 { "1 − #0 · #1" } else { "max(0, 1 − #0 · #1)" }, [theta, ngd])
}

fn contribution(term: &ExplainedTerm, own: &Quantity) -> Quantity {
    let (th, context) = (&term.parts.th.parts, &term.parts.th.context);
    let product = |c: &OfWord<ContextTerm>| {
        let dw = weight(
            &c.parts.weight,
            prevalence(&c.parts.weight, "(c)", &c.word, th.f_tc),
            "(c)",
            &c.word,
        );
        let meaning = format!(
            "weight {} × similarity {}",
            score(c.parts.weight.dw),
            fixed(c.parts.similarity.sim, 2)
        );
        Quantity::new("DW·sim", meaning, c.parts.product)
            .of_word(&c.word)
            .is("#0 · #1", [dw, similarity(term, c)])
    };
    let acdw = Quantity::new(
        "ACDW",
        "the mean weight of its context words, each scaled by similarity",
        th.acdw,
    )
    .ours(CONTEXT_WORDS);
    let acdw = if context.is_empty() {
        acdw.remark("It has no context word.")
    } else {
        let sum = Quantity::new("∑ DW(c)·sim", "summed over the context words", th.context_sum)
            .over(context.iter().map(product));
        acdw.is(
            "\\frac{#0}{#1}",
            [sum, Quantity::new("|C_a|", "their number", th.context_words.into())],
        )
    };
    let r = Quantity::new("r", "the context’s weight against its own", th.r)
        .is("\\frac{#0 + 1}{#1 + 1}", [acdw.clone(), own.clone()]);
    Quantity::new("ACC", "what its context adds", th.acc)
        .is("\\frac{#0 · e^{1 − #1} · e^{1 − 1 / #1}}{log_2(#1 + 1)}", [acdw, r])
        .ours("the denominator is read as log₂(r + 1), not log₂ r + 1")
}

pub(super) fn summands(term: &ExplainedTerm) -> Vec<Summand> {
    let th = &term.parts.th.parts;
    let part = |name: &str, hint: &str, value| Summand {
        name: name.into(),
        hint: hint.into(),
        value,
        ours: None,
    };
    vec![
        part("DW, its own", "The discriminative weight", th.weight.dw),
        part("ACC, its context", "The adjusted contextual contribution", th.acc),
    ]
}

pub(super) fn explained(term: &ExplainedTerm) -> Explained {
    let (th, context) = (&term.parts.th.parts, &term.parts.th.context);
    let share = th.acc / th.score;
    let because = format!(
        "it {}, which gives it a tendency of {}. Its prevalence is {}, and its context words {}.",
        occurrences(th.weight.f),
        fixed(th.weight.dt, 2),
        fixed(th.weight.dp, 2),
        if share < 0.005 {
            "add next to nothing".into()
        } else {
            format!("make up {} of the score", percent(share))
        },
    );
    let picture = html! {
        <>
            { waterfall(&summands(term), Measure::Th, &term.candidate.term, th.score) }
            if share < 0.005 && !context.is_empty() {
                <p class="note">
                    { "ACC is near 0 when DW far exceeds the mean weight of the context words (ACDW), as it does for most top candidates. So θ and the page counts move the middle and low ranks." }
                </p>
            }
            if !context.is_empty() {
                <table class="context-words">
                    <thead>
                        <tr>
                            <th scope="col">
                                { format!("Context words ({})", count(context.len())) }
                            </th>
                            <th scope="col" class="number">{ "DW" }</th>
                            <th scope="col" class="number">{ "sim" }</th>
                            <th scope="col">{ "Counts from" }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for OfWord { word, parts } in context.iter().take(CONTEXT_LISTED) {
                            <tr>
                                <td>{ word }</td>
                                <td class="number">{ score(parts.weight.dw) }</td>
                                <td class="number">{ fixed(parts.similarity.sim, 2) }</td>
                                <td class="note">
                                    { source_name(parts.source, term.source.as_deref()) }
                                </td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
        </>
    };
    let own = own_weight(term);
    let acc = contribution(term, &own);
    Explained {
        because,
        picture,
        score: Quantity::new("TH", "TH", th.score).is("#0 + #1", [own, acc]),
    }
}
