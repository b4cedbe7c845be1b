//! Choices among values of any type. They go by position, so each control is compiled only once.

use yew::prelude::*;

use super::controls::{ChoiceProps, Segmented, Select};

fn by_position<T: Clone + PartialEq + 'static>(
    id: &str,
    label: &str,
    options: &[(T, &str)],
    value: &T,
    onchange: Callback<T>,
) -> ChoiceProps<usize> {
    let values: Vec<T> = options.iter().map(|(value, _)| value.clone()).collect();
    ChoiceProps {
        id: (!id.is_empty()).then(|| id.to_owned().into()),
        label: label.to_owned().into(),
        options: options.iter().map(|(_, name)| name.to_string().into()).enumerate().collect(),
        value: values.iter().position(|other| other == value).unwrap_or(usize::MAX),
        onchange: Callback::from(move |at: usize| onchange.emit(values[at].clone())),
    }
}

/// A [`Select`]. An empty `id` gives it none.
pub(crate) fn menu<T: Clone + PartialEq + 'static>(
    id: &str,
    label: &str,
    options: &[(T, &str)],
    value: &T,
    onchange: Callback<T>,
) -> Html {
    let props = by_position(id, label, options, value, onchange);
    html! { <Select<usize> ..props /> }
}

/// A [`Segmented`].
pub(crate) fn segments<T: Clone + PartialEq + 'static>(
    id: &str,
    label: &str,
    options: &[(T, &str)],
    value: &T,
    onchange: Callback<T>,
) -> Html {
    let props = by_position(id, label, options, value, onchange);
    html! { <Segmented<usize> ..props /> }
}
