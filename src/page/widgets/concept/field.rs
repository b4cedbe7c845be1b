//! A box whose every letter is kept at once, so that a reload loses none.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::document;
use crate::widgets::controls::typed;
use crate::widgets::keys::leave_on_enter;

#[derive(Properties, PartialEq)]
pub(super) struct FieldProps {
    pub value: AttrValue,
    pub onchange: Callback<String>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// For a box that no label names.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub hint: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub lang: Option<AttrValue>,
    /// The id of a list of suggestions.
    #[prop_or_default]
    pub list: Option<AttrValue>,
    /// Whose field it is. With another owner the text is replaced, even under the caret.
    #[prop_or_default]
    pub owner: AttrValue,
    /// Wraps, and grows with its text.
    #[prop_or_default]
    pub long: bool,
}

#[component]
pub(super) fn TextField(props: &FieldProps) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    let last_owner = use_mut_ref(|| props.owner.clone());
    let is_anothers = last_owner.replace(props.owner.clone()) != props.owner;
    // What is kept is tidied, so it must not replace what is still being typed.
    use_effect({
        let (node, text) = (node.clone(), props.value.clone());
        move || {
            let is_idle = |input: &HtmlInputElement| {
                is_anothers || document().active_element().as_ref() != Some(input)
            };
            let input = node.cast().filter(is_idle).filter(|input| input.value() != *text);
            input.iter().for_each(|input| input.set_value(&text))
        }
    });
    html! {
        <@{if props.long { "textarea" } else { "input" }}
            ref={node}
            id={&props.id}
            class={props.class.clone()}
            lang={&props.lang}
            list={&props.list}
            aria-label={&props.label}
            placeholder={&props.hint}
            autocomplete="off"
            // Some browsers send what they check to a server.
            spellcheck="false"
            oninput={props.onchange.reform(typed)}
            onblur={move |_| redraw.force_update()}
            onkeydown={leave_on_enter}
        />
    }
}
