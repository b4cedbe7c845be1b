//! Whose pages are counted: this corpus, a source behind a proxy, or a file of counts.

use std::rc::Rc;

use termsift_project::{Project, counts_to_file};
use termsift_rank::FetchedCounts;
use yew::prelude::*;

use super::fetch::Fetch;
use crate::browser::{preferences, save};
use crate::state::{Action, Purpose, use_dispatch, use_store};
use crate::widgets::controls::{FileButton, on_change, sets, typed};
use crate::widgets::downloads::download;
use crate::widgets::figures::counted;
use crate::widgets::setting::SettingChoice;
use crate::wording::language_name;
use crate::work::proxy::{Proxy, ProxyError, Source};
use crate::work::task::until_cleanup;

const OFFLINE: &[(&str, &str)] = &[("corpus", "Alone"), ("general", "With general text")];
const ADDRESS: &str = "proxy";

fn choose(project: &mut Project, counts: FetchedCounts) {
    let all = Rc::make_mut(&mut project.counts);
    all.chosen = Some(counts.source.clone());
    all.add(counts);
}

#[component]
pub(super) fn Sources() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let address = use_state_eq(|| preferences::get(ADDRESS).unwrap_or_default());
    let draft = Proxy { address: (*address).clone(), token: state.proxy_token.clone() };
    // The proxy that was last tested, and how many tests there have been.
    let tested = use_state_eq(|| (draft.clone(), 0));
    let offered = use_state_eq(|| None::<Result<Vec<Source>, ProxyError>>);
    use_effect_with((*tested).clone(), {
        let offered = offered.setter();
        move |(proxy, _)| {
            preferences::set(ADDRESS, &proxy.address);
            offered.set(None);
            let proxy = proxy.clone();
            until_cleanup(async move { offered.set(Some(proxy.sources().await)) })
        }
    });
    let counts = &state.project().counts;
    // Pages in another language would hold none of these phrases.
    let fits = |source: &&Source| {
        source.language.as_ref().is_none_or(|code| code == state.project().language())
    };
    let sources: Vec<_> = offered.iter().flatten().flatten().filter(fits).cloned().collect();

    let radio = |id: Option<&str>, name: &str, about: String| {
        let blank = id.map(|id| FetchedCounts {
            source: id.into(),
            name: name.into(),
            ..FetchedCounts::default()
        });
        let onchange = dispatch.on_edit(move |project, _| match blank.clone() {
            Some(counts) => choose(project, counts),
            None => Rc::make_mut(&mut project.counts).chosen = None,
        });
        let held = id.and_then(|id| counts.of(id)).and_then(|held| {
            let answered = held.answers.iter().filter(|answer| answer.count.is_some()).count();
            (answered > 0).then(|| {
                format!("{} over {}", counted(answered, "count"), counted(held.pages, "page"))
            })
        });
        html! {
            <label class="source-choice">
                <input
                    type="radio"
                    name="source"
                    value={id.unwrap_or_default().to_owned()}
                    checked={counts.chosen.as_deref() == id}
                    {onchange}
                />
                <span>
                    <b>{ name }</b>
                    { " " }
                    if let Some(held) = held { <span class="badge">{ held }</span> }
                    <br />
                    <span class="note">{ about }</span>
                </span>
            </label>
        }
    };
    let remote = |source: &Source| {
        radio(
            Some(&source.id),
            &source.name,
            format!(
                "Phrases go to {}.{}",
                source.host,
                if source.estimate { " Its counts are only estimates." } else { "" }
            ),
        )
    };
    let offline = counts
        .sources
        .iter()
        .filter(|held| !held.answers.is_empty() || counts.chosen.as_ref() == Some(&held.source))
        .filter(|held| sources.iter().all(|source| source.id != held.source));
    let save = counts.in_use().filter(|counts| !counts.answers.is_empty()).map(|counts| {
        let (counts, dispatch) = (counts.clone(), dispatch.clone());
        Callback::from(move |_| {
            download(
                &dispatch,
                &format!("{}-counts.json", save::stem(&counts.name)),
                "application/json",
                counts_to_file(&counts).as_bytes(),
            )
        })
    });
    let clear = counts.in_use().filter(|counts| !counts.answers.is_empty()).map(|counts| {
        let source = counts.source.clone();
        dispatch.on_announce(format!("Cleared the counts of {}", counts.name), move |project| {
            Rc::make_mut(&mut project.counts).clear(&source)
        })
    });
    let chosen = sources.iter().find(|source| counts.chosen.as_ref() == Some(&source.id));
    let test = sets(&tested, (draft.clone(), tested.1 + 1));
    html! {
        <div class="corpus-grid">
            <section id="sources" class="card">
                <h2>{ "The source" }</h2>
                <div class="stack" role="radiogroup" aria-label="Source of page counts">
                    { radio(None, "This corpus", "Each sentence counts as a page. Nothing is sent anywhere.".into()) }
                    <div class="offline-counts stack">
                        <SettingChoice place="counts" name="offline-counts" label="Offline counts" options={OFFLINE} />
                        <p class="note">
                            { "In a small corpus most pairs are too rare to judge. General text adds the built-in counts to this corpus’s, for UH." }
                        </p>
                    </div>
                    { for sources.iter().map(remote) }
                    { for offline.map(|held| radio(Some(&held.source), &held.name, "From the counts that this project holds.".into())) }
                </div>
                if let Some(source) = chosen {
                    <Fetch proxy={tested.0.clone()} source={source.clone()} />
                }
                <div class="row">
                    <button id="save-counts" disabled={save.is_none()} onclick={save}>
                        { "Save the counts" }
                    </button>
                    <FileButton
                        id="load-counts"
                        onpick={dispatch.on_files_for(Purpose::Counts)}
                    >
                        { "Load counts" }
                    </FileButton>
                    <button id="clear-counts" class="quiet" disabled={clear.is_none()} onclick={clear}>
                        { "Clear the counts" }
                    </button>
                </div>
                <p class="note">
                    { "Saved counts repeat a lesson offline. To refresh counts, clear them and fetch again." }
                </p>
            </section>
            <section id="proxy" class="card">
                <h2>{ "The proxy" }</h2>
                <p class="note">
                    { "A browser cannot ask search services itself, so a small proxy does. It is part of " }
                    <code>{ "termsift serve" }</code>
                    { "." }
                </p>
                <form
                    class="row"
                    onsubmit={test.reform(|event: SubmitEvent| event.prevent_default())}
                >
                    <label class="field">
                        { "Address" }
                        <input
                            id="proxy-address"
                            placeholder="this site"
                            value={draft.address.clone()}
                            oninput={on_change(&address, |address, event| *address = typed(event))}
                        />
                    </label>
                    <label class="field">
                        { "Token" }
                        <input
                            id="proxy-token"
                            type="password"
                            autocomplete="off"
                            placeholder="if it wants one"
                            size="12"
                            value={draft.token.clone()}
                            oninput={dispatch.on(|event| Action::ProxyToken(typed(event)))}
                        />
                    </label>
                    <button id="test-proxy">{ "Test" }</button>
                </form>
                <p id="proxy-status" role="status">
                    { match &*offered {
                        None => "Testing…".into(),
                        Some(Ok(_)) => format!("The proxy answers, and offers {} for {}.", counted(sources.len(), "source"), language_name(state.project().language())),
                        Some(Err(error)) => error.to_string(),
                    } }
                </p>
                if !sources.iter().any(|source| source.name.contains("Wikipedia")) {
                    <p class="note">
                        { "Wikipedia asks who is calling. To switch it on, start the proxy with " }
                        <code>{ "--contact you@example.org" }</code>
                        { ", or set " }
                        <code>{ "TERMSIFT_CONTACT" }</code>
                        { "." }
                    </p>
                }
            </section>
        </div>
    }
}
