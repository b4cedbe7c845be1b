//! A chart on the page: sized to its place, open to pointer and keyboard, and saved for slides.

use std::rc::Rc;

use termsift_chart::{Chart, Frame, Ink, Series, Shape};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::controls::When;
use super::save_picture::SavePicture;
use crate::browser::window;

const REM: f64 = 16.0;

/// A point that the plot singles out and names.
#[derive(Clone, PartialEq)]
pub(crate) struct Marker {
    pub x: f64,
    pub y: f64,
    pub ink: Ink,
    pub label: String,
    pub detail: String,
}

#[derive(Properties, PartialEq)]
pub(crate) struct PlotProps {
    pub chart: Rc<Chart>,
    /// What the plot shows, in words, for those who cannot see it.
    pub description: AttrValue,
    /// In pixels at the usual type size. A stylesheet may override it with `--plot-height`.
    #[prop_or(260)]
    pub height: u32,
    /// Stands in for the chart's title on the page.
    #[prop_or_default]
    pub heading: Option<Html>,
    #[prop_or(true)]
    pub legend: bool,
    /// The points that can be pointed at, in the order that arrow keys visit them.
    #[prop_or_default]
    pub targets: Rc<Vec<(f64, f64)>>,
    /// Targets and marker belong to the right axis, and the pointer picks by x alone.
    #[prop_or_default]
    pub by_rank: bool,
    /// Reports the index of the target pointed at.
    #[prop_or_default]
    pub onpoint: Callback<Option<usize>>,
    /// Reports the target clicked or entered.
    #[prop_or_default]
    pub onpick: Callback<usize>,
    #[prop_or_default]
    pub marker: Option<Marker>,
}

/// A plot's size in units that grow with the page's type, and the pixels to one such unit.
#[derive(Clone, Copy, PartialEq)]
struct PlotSize {
    width: f64,
    height: f64,
    zoom: f64,
}

impl PlotSize {
    fn of(area: &Element) -> Self {
        let style = window().get_computed_style(area).ok().flatten();
        let type_size = style.and_then(|style| {
            style.get_property_value("font-size").ok()?.strip_suffix("px")?.parse::<f64>().ok()
        });
        let zoom = type_size.map_or(1.0, |pixels| pixels / REM);
        let [width, height] =
            [area.client_width(), area.client_height()].map(|pixels| f64::from(pixels) / zoom);
        Self { width, height, zoom }
    }
}

#[hook]
fn use_size(node: &NodeRef) -> PlotSize {
    let size = use_state_eq(|| PlotSize { width: 0.0, height: 0.0, zoom: 1.0 });
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let element: Element = node.cast().expect("the plot is in the page");
        setter.set(PlotSize::of(&element));
        let watched = element.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || setter.set(PlotSize::of(&watched)));
        let observer =
            ResizeObserver::new(on_resize.as_ref().unchecked_ref()).expect("a function was given");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
    *size
}

#[component]
pub(crate) fn Plot(props: &PlotProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let picture = use_memo((props.chart.clone(), size), |(chart, size)| {
        let svg = if size.width > 0.0 {
            termsift_chart::for_page(chart, size.width, size.height)
        } else {
            "<svg></svg>".into()
        };
        Html::from_html_unchecked(
            svg.replacen("<svg", "<svg aria-hidden=\"true\"", 1).trim_end().to_owned().into(),
        )
    });
    let frame = Frame::of(&props.chart, size.width, size.height).zoomed(size.zoom);
    let place = {
        let (chart, by_rank) = (props.chart.clone(), props.by_rank);
        move |(x, y): (f64, f64)| {
            let y_axis = chart.right.as_ref().filter(|_| by_rank).unwrap_or(&chart.y);
            frame.at(chart.x.fraction(x), y_axis.fraction(y))
        }
    };

    let current = use_mut_ref(|| None::<usize>);
    let point = {
        let (current, onpoint) = (current.clone(), props.onpoint.clone());
        Callback::from(move |target: Option<usize>| {
            if current.replace(target) != target {
                onpoint.emit(target);
            }
        })
    };
    let nearest = {
        let (node, targets, place, by_rank) =
            (node.clone(), props.targets.clone(), place.clone(), props.by_rank);
        move |event: MouseEvent| {
            let area = node.cast::<Element>()?.get_bounding_client_rect();
            let pointer = (
                f64::from(event.client_x()) - area.left(),
                f64::from(event.client_y()) - area.top(),
            );
            let distance = |(x, y): (f64, f64)| {
                (x - pointer.0).hypot(if by_rank { 0.0 } else { y - pointer.1 })
            };
            let distances = targets.iter().map(|&target| distance(place(target))).enumerate();
            distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        }
    };
    let onkeydown = {
        let (point, onpick, last) =
            (point.clone(), props.onpick.clone(), props.targets.len().saturating_sub(1));
        move |event: KeyboardEvent| {
            let at = current.borrow().map(|at| at.min(last));
            match (event.key().as_str(), at) {
                ("Enter" | " ", Some(at)) => onpick.emit(at),
                (key, _) => match stepped(key, at, last) {
                    Some(next) => point.emit(Some(next)),
                    None => return,
                },
            }
            event.prevent_default();
        }
    };

    let chart = props.chart.clone();
    let draw = Callback::from(move |caption: String| termsift_chart::for_slide(&chart, &caption));
    let pickable = !props.targets.is_empty();
    let hint = if pickable { " Arrow keys move between points, and Enter opens one." } else { "" };
    html! {
        <figure class="plot">
            <figcaption>
                <span class="plot-title">
                    { props.heading.clone().unwrap_or_else(|| html! { {&props.chart.title} }) }
                </span>
                <SavePicture title={props.chart.title.clone()} {draw} />
            </figcaption>
            <div
                ref={node}
                class={classes!("plot-area", pickable.then_some("pickable"))}
                style={format!("height:var(--plot-height,{}rem)", f64::from(props.height) / REM)}
                role={if pickable { "application" } else { "img" }}
                aria-label={format!("{}{hint}", props.description)}
                tabindex={pickable.then_some("0")}
                onmousemove={point.reform(nearest.clone())}
                onclick={props.onpick.when(nearest)}
                onmouseleave={point.reform(|_| None)}
                onblur={point.reform(|_| None)}
                onkeydown={pickable.then(|| Callback::from(onkeydown))}
            >
                { (*picture).clone() }
                <div aria-live={pickable.then_some("polite")}>
                    if let Some(marker) = &props.marker {
                        { marked(marker, place((marker.x, marker.y)), frame, size.width * size.zoom) }
                    }
                </div>
            </div>
            if props.legend && props.chart.legend().next().is_some() {
                <ul class="legend">{ for props.chart.legend().map(legend_entry) }</ul>
            }
        </figure>
    }
}

fn stepped(key: &str, at: Option<usize>, last: usize) -> Option<usize> {
    let by = |step: isize| at.map_or(0, |at| at.saturating_add_signed(step).min(last));
    match key {
        "ArrowRight" | "ArrowDown" => Some(by(1)),
        "ArrowLeft" | "ArrowUp" => Some(by(-1)),
        "PageDown" => Some(by(25)),
        "PageUp" => Some(by(-25)),
        "Home" => Some(0),
        "End" => Some(last),
        _ => None,
    }
}

fn marked(marker: &Marker, (x, y): (f64, f64), frame: Frame, width: f64) -> Html {
    let beside = if x < width / 2.0 {
        format!("left:{}px;max-width:{}px", x + 9.0, width - x - 9.0)
    } else {
        format!("right:{}px;max-width:{}px", width - x + 9.0, x - 9.0)
    };
    let label_top = frame.top - 4.0;
    html! {
        <>
            <span
                class="plot-rule"
                style={format!("left:{x}px;top:{}px;height:{}px", frame.top, frame.bottom - frame.top)}
            />
            <span
                class="plot-dot"
                style={format!("left:{x}px;top:{y}px;--ink:{}", marker.ink.css())}
            />
            <span class="plot-label" style={format!("{beside};top:{label_top}px")}>
                <strong>{ &marker.label }</strong>
                { &marker.detail }
            </span>
        </>
    }
}

fn legend_entry((name, series): (&str, &Series)) -> Html {
    let class = match series.shape {
        Shape::Line { .. } => "line",
        Shape::Dashes { .. } => "dashes",
        Shape::Dots { .. } => "dot",
        Shape::Rings { .. } => "ring",
        Shape::Bars { .. } | Shape::Region => "patch",
    };
    let style = format!("--ink:{};opacity:{}", series.ink.css(), (1.5 * series.opacity).min(1.0));
    html! { <li><i {class} {style} />{ name }</li> }
}
