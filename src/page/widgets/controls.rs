//! Inputs.

use termsift_app::jobs::file::InputFile;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::browser::dropped;

#[derive(Properties, PartialEq)]
pub(crate) struct ChoiceProps<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, AttrValue)>,
    pub value: T,
    pub onchange: Callback<T>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

/// One of a few, all in sight. The label is for screen readers.
#[component]
pub(crate) fn Segmented<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let option = |(value, name): &(T, AttrValue)| {
        let (pressed, value) = (*value == props.value, value.clone());
        let onclick = props.onchange.reform(move |_| value.clone());
        html! {
            <button type="button" aria-pressed={pressed.to_string()} {onclick}>{ name }</button>
        }
    };
    html! {
        <div id={&props.id} class="segmented" role="group" aria-label={&props.label}>
            { for props.options.iter().map(option) }
        </div>
    }
}

/// One of several, in a labelled menu.
#[component]
pub(crate) fn Select<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let node = use_node_ref();
    let chosen = props.options.iter().position(|(value, _)| *value == props.value);
    // Once the user has chosen, a menu ignores its options' `selected` attributes.
    use_effect({
        let node = node.clone();
        move || {
            node.cast::<HtmlSelectElement>()
                .into_iter()
                .for_each(|menu| menu.set_selected_index(chosen.map_or(-1, |index| index as i32)))
        }
    });
    let values: Vec<T> = props.options.iter().map(|(value, _)| value.clone()).collect();
    let onchange = props.onchange.when(move |event: Event| {
        values
            .get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize)
            .cloned()
    });
    html! {
        <label class="field">
            { &props.label }
            <select ref={node} id={&props.id} {onchange}>
                { for props.options.iter().map(|(_, name)| html! { <option value={name}>{name}</option> }) }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct CheckProps {
    pub checked: bool,
    pub onchange: Callback<bool>,
    pub children: Html,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub(crate) fn Check(props: &CheckProps) -> Html {
    let onchange = props
        .onchange
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="field">
            <input type="checkbox" id={&props.id} checked={props.checked} {onchange} />
            <span>{ props.children.clone() }</span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct NumberProps {
    pub id: AttrValue,
    pub value: f64,
    pub min: f64,
    pub max: f64,
    #[prop_or(1.0)]
    pub step: f64,
    /// The stretch that a slider covers, if less than all.
    #[prop_or_default]
    pub useful: Option<(f64, f64)>,
    /// Called with values from `min` to `max` only.
    pub onchange: Callback<f64>,
    /// The label.
    pub children: Html,
}

fn number_input(props: &NumberProps, kind: &'static str, id: String, node: NodeRef) -> Html {
    let (slides, value) = (kind == "range", props.value);
    let (min, max) = props.useful.filter(|_| slides).unwrap_or((props.min, props.max));
    let read = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value_as_number();
        let kept = if typed.is_finite() { typed.clamp(min, max) } else { value };
        input.set_value_as_number(kept);
        kept
    };
    html! {
        <input
            ref={node}
            type={kind}
            {id}
            aria-labelledby={format!("{}-label", props.id)}
            min={min.to_string()}
            max={max.to_string()}
            step={props.step.to_string()}
            oninput={slides.then(|| props.onchange.reform(move |event: InputEvent| read(event.into())))}
            onchange={(!slides).then(|| props.onchange.reform(read))}
        />
    }
}

fn number_label(props: &NumberProps) -> Html {
    html! {
        <label id={format!("{}-label", props.id)} for={&props.id}>{ props.children.clone() }</label>
    }
}

#[component]
pub(crate) fn NumberField(props: &NumberProps) -> Html {
    let node = use_own_text(&props.value.to_string().into());
    html! {
        <span class="field">
            { number_label(props) }
            { number_input(props, "number", props.id.to_string(), node) }
        </span>
    }
}

/// A slider (`#ID-slider`) with a box for the exact value (`#ID`).
#[component]
pub(crate) fn Slider(props: &NumberProps) -> Html {
    let text = props.value.to_string().into();
    let (exact, sliding) = (use_own_text(&text), use_own_text(&text));
    html! {
        <div class="slider">
            { number_label(props) }
            { number_input(props, "number", props.id.to_string(), exact) }
            { number_input(props, "range", format!("{}-slider", props.id), sliding) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FileButtonProps {
    pub id: AttrValue,
    pub onpick: Callback<Vec<InputFile>>,
    pub children: Html,
    #[prop_or_default]
    pub multiple: bool,
    #[prop_or_default]
    pub folder: bool,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn FileButton(props: &FileButtonProps) -> Html {
    let onchange = props.onpick.when(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = dropped::picked(&input.files()?);
        // Lets the same file be picked again.
        input.set_value("");
        (!files.is_empty()).then_some(files)
    });
    html! {
        <label class={classes!("button", props.class.clone())}>
            { props.children.clone() }
            <input
                type="file"
                class="unseen"
                id={&props.id}
                multiple={props.multiple}
                webkitdirectory={props.folder}
                {onchange}
            />
        </label>
    }
}

/// What a text input or text area holds after this event.
pub(crate) fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A handler that changes part of a component's own state.
pub(crate) fn on_change<S: Clone + 'static, T>(
    state: &UseStateHandle<S>,
    change: impl Fn(&mut S, T) + 'static,
) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut next = (*state).clone();
        change(&mut next, value);
        state.set(next);
    })
}

/// A handler that sets a component's own state, whatever the event.
pub(crate) fn sets<S: Clone + 'static, T>(state: &UseStateHandle<S>, value: S) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |_| setter.set(value.clone()))
}

pub(crate) trait When<T> {
    /// Like `reform`, but passes on only what `pick` finds.
    fn when<U>(&self, pick: impl Fn(U) -> Option<T> + 'static) -> Callback<U>;
}

impl<T: 'static> When<T> for Callback<T> {
    fn when<U>(&self, pick: impl Fn(U) -> Option<T> + 'static) -> Callback<U> {
        let handler = self.clone();
        Callback::from(move |input| pick(input).into_iter().for_each(|found| handler.emit(found)))
    }
}

/// For an input that reports only when the user is done: it gets `text` when that changes, and no redraw resets it.
#[hook]
pub(crate) fn use_own_text(text: &AttrValue) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), text.clone()), |(node, text)| {
        node.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(text))
    });
    node
}
