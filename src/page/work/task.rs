//! Background work that ends with the effect that began it.

use futures::FutureExt;

/// Runs `work` until it is done or the returned function is called. Return that from an effect.
pub(crate) fn until_cleanup<F: Future<Output = ()> + 'static>(work: F) -> impl FnOnce() + use<F> {
    let (work, handle) = futures::future::abortable(work);
    yew::platform::spawn_local(work.map(drop));
    move || handle.abort()
}
