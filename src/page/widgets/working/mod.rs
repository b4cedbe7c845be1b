//! Why a candidate has its score: a sentence, a picture, and the arithmetic down to raw counts.

mod bars;
mod cw;
mod ncv;
mod ot;
mod ot_plus;
mod quantity;
mod smoothing;
mod th;
mod unithood;

use std::rc::Rc;

use termsift_app::engine::term::Term;
use termsift_rank::{Both, Measure};
use yew::prelude::*;

use bars::{Step, waterfall};
pub(crate) use quantity::{Quantity, Working};
pub(crate) use unithood::pair_working;

use super::figures::{count, score};
use super::notation::ink_style;

/// One measure's account of one candidate.
struct Account {
    /// Ends the sentence that starts with the rank.
    because: String,
    picture: Html,
    score: Quantity,
}

/// The parts of a score that add up to it, where it is a sum.
pub(crate) fn steps(term: &Term, measure: Measure) -> Vec<Step> {
    match measure {
        Measure::Ot => ot::steps(term),
        Measure::Th => th::steps(term),
        Measure::OtPlus => term.learned.as_ref().map(ot_plus::steps).unwrap_or_default(),
        _ => Vec::new(),
    }
}

pub(crate) fn explanation(term: &Term, measure: Measure) -> Html {
    let Account { because, picture, score } = match measure {
        Measure::Ot => ot::account(term),
        Measure::Th => th::account(term),
        Measure::Cw => cw::account(term),
        Measure::Ncv => ncv::account(term),
        Measure::OtPlus => match &term.learned {
            Some(parts) => ot_plus::account(parts, &term.candidate.term),
            None => return Html::default(),
        },
        _ => {
            return html! {
                <p class="why">
                    { format!("{} is a baseline. {}.", measure.label(), measure.description()) }
                </p>
            };
        }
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

/// f_d and f_d̄ of a word or phrase. `of` is its symbol in brackets, or empty for the candidate.
fn frequencies(f: Both<u32>, of: &str, written: &str) -> [Quantity; 2] {
    [
        Quantity::new(
            format!("f_d{of}"),
            format!("times “{written}” stands in the domain"),
            f.domain.into(),
        ),
        Quantity::new(
            format!("f_{{\\bar d}}{of}"),
            format!("times “{written}” stands in the contrast"),
            f.contrast.into(),
        ),
    ]
}

fn all_frequencies(f_tc: u64) -> Quantity {
    Quantity::new("F_TC", "all candidates’ frequencies in both corpora, summed", f_tc as f64)
}

/// "once", "12 times", "never"
fn times(f: u32) -> String {
    match f {
        0 => "never".into(),
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", count(f)),
    }
}

/// Each measure's score and rank, as buttons that choose which to explain.
pub(crate) fn measure_tabs(
    term: &Term,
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
