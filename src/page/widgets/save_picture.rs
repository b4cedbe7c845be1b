//! Saves a figure for slides, as SVG or PNG.

use termsift_project::Scope;
use termsift_rank::Settings;
use yew::prelude::*;

use crate::browser::{cause, save};
use crate::state::{use_dispatch, use_store};

/// As a context, it names the corpus of the figures within, where that is not the open one.
#[derive(Clone, PartialEq)]
pub(crate) struct PictureCorpus(pub String);

fn caption(corpus: &str, settings: &Settings, scope: Scope) -> String {
    let top = match scope {
        Scope::WholeFrequency => None,
        Scope::MostFrequent(n) => Some(format!("top={n}")),
        Scope::All => Some("top=all".into()),
    };
    let changes = settings.changes().into_iter().map(|(name, value)| format!("{name}={value}"));
    let settings = changes.chain(top).reduce(|all, next| format!("{all}, {next}"));
    format!(
        "Corpus: {corpus}. Settings: {}. Drawn by Termsift.",
        settings.as_deref().unwrap_or("the defaults")
    )
}

#[derive(Properties, PartialEq)]
pub(crate) struct SaveProps {
    pub title: AttrValue,
    /// Draws the SVG, given its caption.
    pub draw: Callback<String, String>,
}

#[component]
pub(crate) fn SavePicture(SaveProps { title, draw }: &SaveProps) -> Html {
    let (state, dispatch, corpus) = (use_store(), use_dispatch(), use_context::<PictureCorpus>());
    let button = |format: &'static str| {
        let (draw, dispatch) = (draw.clone(), dispatch.clone());
        let (state, corpus) = (state.clone(), corpus.clone());
        let (label, name) = (
            format!("Save “{title}” as {format}"),
            format!("{}.{}", save::stem(title), format.to_lowercase()),
        );
        let onclick = move |_| {
            let corpus = corpus.as_ref().map_or(&state.project().name, |corpus| &corpus.0);
            let caption = caption(corpus, &state.settings(), state.link.scope);
            let (svg, name, dispatch) = (draw.emit(caption), name.clone(), dispatch.clone());
            yew::platform::spawn_local(async move {
                let saved = match format {
                    "SVG" => save::file(&name, "image/svg+xml", svg.as_bytes()),
                    _ => save::png(&name, &svg).await,
                };
                if let Err(error) = saved {
                    dispatch.error(format!("{name} could not be saved: {}", cause(error)));
                }
            });
        };
        html! {
            <button
                class="quiet"
                data-format={format}
                aria-label={label.clone()}
                title={label}
                {onclick}
            >
                { format }
            </button>
        }
    };
    html! { <span class="plot-save">{ button("SVG") }{ button("PNG") }</span> }
}
