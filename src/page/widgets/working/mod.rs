//! Why a candidate has its score: a sentence, a picture, and the arithmetic down to raw counts.

mod bars;
mod baselines;
mod cw;
mod ncv;
mod ot;
mod ot_plus;
mod quantity;
mod smoothing;
mod th;
mod unithood;

use std::rc::Rc;

use termsift_app::engine::term::ExplainedTerm;
use termsift_rank::{Both, Measure};
use yew::prelude::*;

use bars::{Summand, waterfall};
pub(crate) use quantity::{Quantity, Working};
pub(crate) use unithood::pair_working;

use super::figures::{count, occurs, score, times};
use super::notation::ink_style;

/// One measure's account of one candidate.
struct Explained {
    /// Ends the sentence that starts with the rank.
    because: String,
    picture: Html,
    score: Quantity,
}

/// The parts of a score that add up to it, where it is a sum.
pub(crate) fn summands(term: &ExplainedTerm, measure: Measure) -> Vec<Summand> {
    match measure {
        Measure::Ot => ot::summands(term),
        Measure::Th => th::summands(term),
        Measure::OtPlus => term.learned.as_ref().map(ot_plus::summands).unwrap_or_default(),
        _ => Vec::new(),
    }
}

pub(crate) fn explanation(term: &ExplainedTerm, measure: Measure) -> Html {
    let Explained { because, picture, score } = match measure {
        Measure::Ot => ot::explained(term),
        Measure::Th => th::explained(term),
        Measure::Cw => cw::explained(term),
        Measure::Ncv => ncv::explained(term),
        Measure::OtPlus => match &term.learned {
            Some(parts) => ot_plus::explained(parts, &term.candidate.term),
            None => return Html::default(),
        },
        _ => baselines::explained(term, measure),
    };
    let rank = term.rank(measure).map_or_else(String::new, |rank| {
        format!(" ranks it {} of {}:", count(rank), count(term.among))
    });
    html! {
        <div class="explanation stack" data-measure={measure.name()} style={ink_style(measure)}>
            <p class="why">{ measure.label() }{ rank }{ " " }{ because }</p>
            { picture }
            <Working key={measure.name()} quantity={Rc::new(score)} />
        </div>
    }
}

/// "occurs twice in the domain and never in the reference corpus"
fn occurrences(f: Both<u32>) -> String {
    format!("{} in the domain and {} in the reference corpus", occurs(f.domain), times(f.contrast))
}

/// f_d and f_d̄ of a word or phrase. `of` is its symbol in brackets, or empty for the candidate.
fn frequencies(f: Both<u32>, of: &str, written: &str) -> [Quantity; 2] {
    [
        Quantity::new(
            format!("f_d{of}"),
            format!("occurrences of “{written}” in the domain"),
            f.domain.into(),
        ),
        Quantity::new(
            format!("f_{{\\bar d}}{of}"),
            format!("occurrences of “{written}” in the reference corpus"),
            f.contrast.into(),
        ),
    ]
}

fn all_frequencies(f_tc: u64) -> Quantity {
    Quantity::new("F_TC", "all candidates’ frequencies in both corpora, summed", f_tc as f64)
}

/// Each measure's score and rank, as buttons that choose which to explain.
pub(crate) fn measure_tabs(
    term: &ExplainedTerm,
    chosen: Measure,
    choose: impl Fn(Measure) -> Callback<MouseEvent>,
) -> Html {
    let tab = |&(measure, value, rank): &(Measure, f64, u32)| {
        html! {
            <button
                key={measure.name()}
                data-measure={measure.name()}
                style={ink_style(measure)}
                aria-pressed={(measure == chosen).to_string()}
                onclick={choose(measure)}
            >
                <span class="inked">{ measure.label() }</span>
                <span class="score">{ score(value) }</span>
                <span class="note">{ format!("rank {}", count(rank)) }</span>
            </button>
        }
    };
    html! {
        <div class="measure-tabs" role="group" aria-label="Measure to explain">
            { for term.scores.iter().map(tab) }
        </div>
    }
}
