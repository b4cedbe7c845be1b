//! The candidate under the pointer, shared by the whole page. It has a context of its own, since it changes often.

use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub(crate) struct Pointed {
    pub key: String,
    /// A list scrolls to what a plot points at, but must stay still under the pointer.
    pub from_plot: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Pointer(pub UseStateSetter<Option<Pointed>>);

impl Pointer {
    pub(crate) fn in_plot(&self, key: Option<String>) {
        self.0.set(key.map(|key| Pointed { key, from_plot: true }));
    }

    pub(crate) fn in_list(&self, key: Option<String>) {
        self.0.set(key.map(|key| Pointed { key, from_plot: false }));
    }
}

/// For a component that points.
#[hook]
pub(crate) fn use_pointer() -> Pointer {
    use_context().expect("the app provides the pointer")
}

/// For a component that lights up what is pointed at.
#[hook]
pub(crate) fn use_pointed() -> Option<Pointed> {
    use_context::<Option<Pointed>>().flatten()
}
