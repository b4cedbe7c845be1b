//! Saves a figure for slides, as SVG or PNG.

use yew::prelude::*;

use crate::browser::{cause, save};
use crate::state::use_dispatch;

#[derive(Properties, PartialEq)]
pub(crate) struct SaveProps {
    pub title: AttrValue,
    /// Draws the SVG.
    pub draw: Callback<(), String>,
}

#[component]
pub(crate) fn SavePicture(SaveProps { title, draw }: &SaveProps) -> Html {
    let dispatch = use_dispatch();
    let button = |format: &'static str| {
        let (draw, dispatch) = (draw.clone(), dispatch.clone());
        let (label, name) = (
            format!("Save “{title}” as {format}"),
            format!("{}.{}", save::stem(title), format.to_lowercase()),
        );
        let onclick = move |_| {
            let (svg, name, dispatch) = (draw.emit(()), name.clone(), dispatch.clone());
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
