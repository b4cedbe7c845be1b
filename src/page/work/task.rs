//! Background work that ends with the effect that began it.

use futures::FutureExt;

/// Runs `work` until it is done or the returned function is called. Return that from an effect.
pub(crate) fn until_cleanup<F: Future<Output = ()> + 'static>(work: F) -> impl FnOnce() + use<F> {
    let (work, handle) = futures::future::abortable(work);
    yew::platform::spawn_local(work.map(drop));
    move || handle.abort()
}

/// Runs `work` to its end even if the returned future is dropped.
pub(super) async fn uninterrupted<T: 'static>(work: impl Future<Output = T> + 'static) -> T {
    let (sender, result) = futures::channel::oneshot::channel();
    yew::platform::spawn_local(async move { drop(sender.send(work.await)) });
    result.await.expect("the work sends its result")
}
