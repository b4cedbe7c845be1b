//! The selected candidate beside the pinned one.

use termsift_app::engine::term::ExplainedTerm;
use termsift_rank::Measure;
use yew::prelude::*;

use crate::widgets::figures::{count, score, signed};
use crate::widgets::notation::{f_contrast, f_domain, measure_name};
use crate::widgets::term_link::term_link;
use crate::widgets::working::summands;

pub(super) fn comparison(
    terms: [&ExplainedTerm; 2],
    measure: Measure,
    unpin: Callback<MouseEvent>,
) -> Html {
    let line = |name: Html, values: [(f64, String); 2]| {
        let highest = values[0].0.max(values[1].0);
        let differ = values[0].1 != values[1].1;
        html! {
            <tr>
                <th scope="row">{ name }</th>
                for (value, text) in values {
                    <td
                        class={classes!("number", (differ && value == highest).then_some("higher"))}
                    >
                        { text }
                    </td>
                }
            </tr>
        }
    };
    let counts = |name: Html, of: fn(&ExplainedTerm) -> u32| {
        line(name, terms.map(|term| (of(term).into(), count(of(term)))))
    };
    let scores = terms[0].scores.iter().zip(&terms[1].scores).map(|(a, b)| {
        line(
            measure_name(a.0),
            [a, b].map(|&(_, value, rank)| {
                (value, format!("{} (rank {})", score(value), count(rank)))
            }),
        )
    });
    let parts =
        summands(terms[0], measure).into_iter().zip(summands(terms[1], measure)).map(|(a, b)| {
            line(
                html! { <span class="note">{ &a.name }</span> },
                [a.value, b.value].map(|value| (value, signed(value, 2))),
            )
        });
    html! {
        <table id="comparison">
            <thead>
                <tr>
                    <td><button class="quiet" onclick={unpin}>{ "Unpin" }</button></td>
                    for term in terms {
                        <th scope="col" class="number">
                            { term_link(&term.candidate.key, &term.candidate.term) }
                        </th>
                    }
                </tr>
            </thead>
            <tbody>
                { counts(f_domain(), |term| term.candidate.freq) }
                { counts(f_contrast(), |term| term.candidate.contrast_freq) }
                { counts(html! { {"documents"} }, |term| term.candidate.docs) }
                { for scores }
                { for parts }
            </tbody>
        </table>
    }
}
