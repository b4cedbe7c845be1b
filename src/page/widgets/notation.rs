//! The papers' symbols in running text, and each measure's colour.

use termsift_chart::Ink;
use termsift_course::papers;
use termsift_rank::{CountSource, Measure};
use yew::prelude::*;

/// A measure keeps this colour everywhere.
pub(crate) fn ink(measure: Measure) -> Ink {
    match measure {
        Measure::Ot => Ink::Blue,
        Measure::Th => Ink::Vermilion,
        Measure::Cw => Ink::Green,
        Measure::Ncv => Ink::Purple,
        Measure::OtPlus => Ink::Gold,
        Measure::TfIdf => Ink::Sky,
        Measure::CValue => Ink::Slate,
        Measure::Weirdness => Ink::Olive,
        Measure::LogLikelihood => Ink::Crimson,
        Measure::SimpleMaths => Ink::Teal,
        _ => Ink::Brown,
    }
}

/// A `style` that gives an element, and all in it, the measure's colour as `--ink`.
pub(crate) fn ink_style(measure: Measure) -> String {
    format!("--ink:{}", ink(measure).css())
}

pub(crate) fn measure_name(measure: Measure) -> Html {
    html! {
        <span class="inked" style={ink_style(measure)} title={measure.description()}>
            { measure.label() }
        </span>
    }
}

/// "OT Odds of Termhood"
pub(crate) fn measure_title(measure: Measure) -> Html {
    html! {
        <>
            { measure_name(measure) }
            { " " }
            <span class="full-name">{ papers::full_name(measure) }</span>
        </>
    }
}

/// Says which works "the termhood paper" and "the unithood paper" are.
pub(crate) fn references() -> Html {
    html! {
        <div class="references note">
            for (name, title) in papers::TITLES {
                <p>
                    <b>{ name }{ ":" }</b>
                    { format!(" {} ({}), ", papers::AUTHORS, papers::YEAR) }
                    <cite>{ title }</cite>
                    { "." }
                </p>
            }
        </div>
    }
}

/// d̄. Few fonts place a combining bar well.
pub(crate) fn d_bar() -> Html {
    html! { <var class="barred">{ "d" }<span class="unseen">{ " bar" }</span></var> }
}

pub(crate) fn f_domain() -> Html {
    html! { <><var>{ "f" }</var><sub><var>{ "d" }</var></sub></> }
}

pub(crate) fn f_contrast() -> Html {
    html! { <><var>{ "f" }</var><sub class="lowered">{ d_bar() }</sub></> }
}

/// Marks a choice that is Termsift's and not the authors'.
pub(crate) fn ours(what: &str) -> Html {
    let text = format!("Termsift’s choice, not the authors’: {what}");
    html! { <abbr class="ours" title={text}>{ "ours" }</abbr> }
}

/// Where page counts came from. `remote` is the name of the chosen source.
pub(crate) fn source_name(source: CountSource, remote: Option<&str>) -> String {
    match source {
        CountSource::BuiltIn => "this corpus".into(),
        CountSource::General => "this corpus and general text".into(),
        CountSource::Remote => remote.unwrap_or("the remote source").into(),
        CountSource::Pending => "this corpus (not fetched)".into(),
        CountSource::FellBack => "this corpus (the fetch failed)".into(),
    }
}
