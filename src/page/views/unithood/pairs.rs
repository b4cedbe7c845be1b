//! The table of pairs, as in the unithood paper's Figure 3.

use std::rc::Rc;

use termsift::internal::Step;
use termsift_app::engine::unithood::{GetPairs, PairFilter};
use termsift_course::decision::reason;
use termsift_project::Mark;
use termsift_rank::unithood::{Clause, Pair};
use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::controls::{Select, When, typed};
use crate::widgets::figures::{count, counted, fixed, score};
use crate::widgets::math::math;
use crate::widgets::notation::source_name;
use crate::widgets::window::use_windowed_query;

#[derive(Properties, PartialEq)]
pub(super) struct PairTableProps {
    pub onsentence: Callback<usize>,
}

/// Each with its name in a link, and its label.
const FILTERS: [(PairFilter, &str, &str); 5] = [
    (PairFilter::All, "", "all"),
    (PairFilter::Merged, "merged", "merged"),
    (PairFilter::Apart, "apart", "kept apart"),
    (PairFilter::JoinedNames, "names", "proper names that were joined"),
    (PairFilter::Marked, "marked", "marked"),
];

fn short_reason(clause: Clause) -> &'static str {
    match clause {
        Clause::TooRare => "too rare",
        Clause::HighMi => "high MI",
        Clause::LowMi => "low MI",
        Clause::Dependent => "low ID",
        Clause::Unbalanced => "IDR out of range",
        Clause::Independent => "IDs and IDR",
        Clause::HighOu => "high OU",
        Clause::LowOu => "low OU",
        Clause::NoJointCount => "no joint count",
    }
}

#[component]
pub(super) fn PairTable(props: &PairTableProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let (list, language) = (&state.link.list, state.project().language());
    let named = FILTERS.iter().find(|(_, name, _)| list.show.as_deref() == Some(name));
    let filter = named.map_or(PairFilter::All, |&(filter, ..)| filter);
    let search = list.search.clone().unwrap_or_default();
    let query = |range| GetPairs { filter, search: search.clone(), range };
    let (window, pairs) = use_windowed_query((filter, search.clone()), &query, |pairs| pairs.total);
    let remote = state.project().counts.in_use().map(|counts| counts.name.as_str());

    let line = |(pair, mark): &(Pair, Option<Mark>)| {
        let (assessment, sentence) = (&pair.assessment, pair.sentence);
        let (uh, counts, rule_merges) =
            (&assessment.uh, &assessment.counts, assessment.clause.merges());
        let name = mark.as_ref().map_or_else(
            || [&pair.left, &pair.link, &pair.right].map(String::clone),
            |mark| mark.pair.clone(),
        );
        let button = |class: &'static str,
                      label: &str,
                      hint: &str,
                      pressed: bool,
                      (is_unit, overrides): (bool, bool),
                      otherwise: Option<Mark>| {
            let (name, next) = (
                name.clone(),
                if pressed {
                    otherwise
                } else {
                    Some(Mark { pair: name.clone(), is_unit, overrides })
                },
            );
            let (dispatch, step) =
                (dispatch.clone(), Step::new(format!("Marked “{}”", pair.whole)));
            let onclick = move |_| {
                let (name, next) = (name.clone(), next.clone());
                dispatch.change(step.clone(), move |project| {
                    Rc::make_mut(&mut project.marks).set(&name, next)
                })
            };
            html! {
                <button
                    {class}
                    aria-pressed={pressed.to_string()}
                    title={hint.to_owned()}
                    aria-label={format!("{}: {hint}", pair.whole)}
                    {onclick}
                >
                    { label }
                </button>
            }
        };
        let is_wrong = mark.as_ref().map(|mark| mark.is_unit != rule_merges);
        let maybe = |value: Option<f64>| value.map_or("–".into(), |value| fixed(value, 2));
        let numbers =
            [score(counts.n_s as f64), score(counts.n_x as f64), score(counts.n_y as f64)]
                .map(|text| text.trim_end_matches(".00").trim_end_matches(".0").to_owned())
                .into_iter()
                .chain([
                    fixed(uh.id_x, 2),
                    fixed(uh.id_y, 2),
                    maybe(uh.idr),
                    fixed(uh.mi, 3),
                    maybe(assessment.ou.and_then(|ou| ou.score)),
                    maybe(assessment.association.pmi),
                    score(assessment.association.log_likelihood),
                ]);
        let source =
            source_name(pair.source, remote) + if assessment.capped { ", capped" } else { "" };
        html! {
            <tr
                key={format!("{}|{}", pair.left, pair.whole)}
                data-pair={pair.whole.clone()}
                class={classes!(pair.merged.then_some("merged"))}
            >
                <th scope="row" class="left" lang={language.to_owned()} title={format!("Show “{}” in a sentence", pair.whole)}>
                    <button class="link" onclick={props.onsentence.when(move |_| sentence)}>
                        { &pair.left }
                    </button>
                </th>
                <td class="link-word" lang={language.to_owned()}>{ &pair.link }</td>
                <td lang={language.to_owned()}>{ &pair.right }</td>
                for number in numbers { <td class="number">{ number }</td> }
                <td class="decision" title={reason(assessment, &state.project().settings.unithood)}>
                    <b>{ if pair.merged { "merged" } else { "apart" } }</b>
                    { " " }
                    <span class="note">
                        { if pair.overridden { "by your mark" } else { short_reason(assessment.clause) } }
                    </span>
                </td>
                <td class="source note" title={source.clone()}>{ source }</td>
                <td class="marks">
                    { button("right", "✓", "the rule is right", is_wrong == Some(false), (rule_merges, false), None) }
                    { button("wrong", "✕", "the rule is wrong", is_wrong == Some(true), (!rule_merges, false), None) }
                    if let Some(mark) = mark.clone().filter(|mark| is_wrong == Some(true) || mark.overrides) {
                        { button("override", "override", "override the decision", mark.overrides, (mark.is_unit, true), Some(Mark { overrides: false, ..mark })) }
                    }
                </td>
            </tr>
        }
    };
    let filters: Vec<_> = FILTERS.map(|(filter, _, label)| (filter, label.into())).into();
    let numbers = [
        ("n_s", "Pages with the whole"),
        ("n_x", "Pages with the left part"),
        ("n_y", "Pages with the right part"),
        ("ID_x", "Independence of the left part"),
        ("ID_y", "Independence of the right part"),
        ("IDR", "Their ratio"),
        ("MI", "Mutual information, as the unithood paper defines it"),
        ("OU", "Odds of Unithood"),
        ("PMI", "Pointwise mutual information, for comparison"),
        ("G^2", "Log-likelihood, for comparison"),
    ];
    let widest = |part: fn(&Pair) -> &String| {
        pairs.rows.iter().map(|(pair, _)| part(pair).chars().count()).max().unwrap_or(0)
    };
    let unless_empty = |text: String| Some(text).filter(|text| !text.is_empty());
    let set_search = dispatch.on_navigate(move |link, text| link.list.search = unless_empty(text));
    let set_filter = dispatch.on_navigate(move |link, chosen| {
        let named = FILTERS.iter().find(|(filter, ..)| *filter == chosen);
        link.list.show = named.and_then(|&(_, name, _)| unless_empty(name.into()));
    });
    html! {
        <section id="pairs" class="card">
            <div class="row">
                <h2>
                    { "Pairs " }
                    <span id="pair-count" class="badge" role="status">
                        { counted(pairs.total, "row") }
                    </span>
                </h2>
                <input
                    id="pair-search"
                    type="search"
                    placeholder="Search"
                    aria-label="Search the pairs"
                    value={search.clone()}
                    oninput={set_search.reform(typed)}
                />
                <Select<PairFilter>
                    id="pair-filter"
                    label="Show"
                    options={filters}
                    value={filter}
                    onchange={set_filter}
                />
                <span id="pair-summary" class="note">
                    { format!("{} judged, {} merged", count(pairs.judged), count(pairs.merged)) }
                    { remote.map(|name| format!(", {} decided by {name}", count(pairs.remote))) }
                    { "." }
                    if pairs.listed < pairs.judged {
                        { format!(" The table and these counts cover the {} most frequent.", count(pairs.listed)) }
                    }
                </span>
            </div>
            <div ref={&window.node} class="windowed" tabindex="0" role="group" aria-label="Pairs">
                <table style={format!("--left:{}ch;--link:{}ch;--right:{}ch", widest(|pair| &pair.left), widest(|pair| &pair.link), widest(|pair| &pair.right))}>
                    <thead>
                        <tr>
                            <th scope="col" class="left">
                                { math("a_x") }
                                <span class="unseen">{ "left part" }</span>
                            </th>
                            <th scope="col" class="link-word">
                                { math("b") }
                                <span class="unseen">{ "linking word" }</span>
                            </th>
                            <th scope="col" class="right">
                                { math("a_y") }
                                <span class="unseen">{ "right part" }</span>
                            </th>
                            for (symbol, meaning) in numbers {
                                <th scope="col" class="number" title={meaning}>
                                    { math(symbol) }
                                    <span class="unseen">{ meaning }</span>
                                </th>
                            }
                            <th scope="col" class="decision">
                                { "Decision" }
                            </th>
                            <th scope="col" class="source">{ "Counts from" }</th>
                            <th scope="col" class="marks">{ "Your mark" }</th>
                        </tr>
                    </thead>
                    { window.body(pairs.first, pairs.rows.iter().map(line)) }
                </table>
            </div>
        </section>
    }
}
