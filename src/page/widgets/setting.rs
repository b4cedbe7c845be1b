//! A control for any one of the engine's settings, by its name.

use termsift_project::Project;
use termsift_rank::{SettingKind, Settings};
use yew::prelude::*;

use super::controls::{Check, Segmented, Slider};
use crate::state::{Dispatch, use_dispatch, use_store};

fn on_set(dispatch: &Dispatch, name: &AttrValue) -> Callback<String> {
    let name = name.clone();
    // Controls offer only values that the setting takes, and a refused one changes nothing.
    dispatch.on_edit(move |project: &mut Project, value: String| {
        drop(project.settings.set(&name, &value))
    })
}

#[derive(Properties, PartialEq)]
pub(crate) struct SwitchProps {
    pub name: AttrValue,
    pub children: Html,
    /// Tells apart two controls for one setting.
    #[prop_or("set")]
    pub place: &'static str,
}

#[component]
pub(crate) fn SettingSwitch(props: &SwitchProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let checked = state.project().settings.get(&props.name).as_deref() == Some("on");
    let onchange = on_set(&dispatch, &props.name).reform(|on| if on { "on" } else { "off" }.into());
    html! {
        <Check id={format!("{}-{}", props.place, props.name)} {checked} {onchange}>
            { props.children.clone() }
        </Check>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ChoiceProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// Each value, and what to call it.
    pub options: &'static [(&'static str, &'static str)],
    #[prop_or("set")]
    pub place: &'static str,
}

#[component]
pub(crate) fn SettingChoice(props: &ChoiceProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let value = state.project().settings.get(&props.name).unwrap_or_default();
    let options: Vec<_> =
        props.options.iter().map(|&(value, name)| (value.to_owned(), name.into())).collect();
    html! {
        <Segmented<String>
            id={format!("{}-{}", props.place, props.name)}
            label={&props.label}
            {options}
            {value}
            onchange={on_set(&dispatch, &props.name)}
        />
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SliderProps {
    pub name: AttrValue,
    /// The stretch that the slider covers. The box beside it takes the setting's whole range.
    pub useful: (f64, f64),
    pub step: f64,
    pub children: Html,
    #[prop_or("set")]
    pub place: &'static str,
}

#[component]
pub(crate) fn SettingSlider(props: &SliderProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let kind = use_memo(props.name.clone(), |name| {
        Settings::list().into_iter().find(|info| info.name == **name).map(|info| info.kind)
    });
    let (min, max, whole) = match *kind {
        Some(SettingKind::Number { min, max }) => (min, max, false),
        Some(SettingKind::Whole { min, max }) => (min.into(), max.into(), true),
        _ => return Html::default(),
    };
    let value = state
        .project()
        .settings
        .get(&props.name)
        .and_then(|value| value.parse().ok())
        .unwrap_or(min);
    let onchange = on_set(&dispatch, &props.name)
        .reform(move |value: f64| if whole { value.round() } else { value }.to_string());
    html! {
        <Slider
            id={format!("{}-{}", props.place, props.name)}
            {value}
            {min}
            {max}
            useful={props.useful}
            step={props.step}
            {onchange}
        >
            { props.children.clone() }
        </Slider>
    }
}

pub(crate) const CANDIDATE_SETS: &[(&str, &str)] =
    &[("maximal", "Maximal"), ("nested", "Nested"), ("wide", "Wide")];
pub(crate) const CONTRAST_MODES: &[(&str, &str)] =
    &[("built-in", "Built-in"), ("own", "Your own"), ("both", "Both")];
pub(crate) const SMOOTHINGS: &[(&str, &str)] =
    &[("zipf-mandelbrot", "Zipf-Mandelbrot"), ("raw", "Raw counts")];
pub(crate) const LENGTH_FACTORS: &[(&str, &str)] =
    &[("plus-one", "log₂(|a| + 1)"), ("printed", "log₂|a|, as printed")];
