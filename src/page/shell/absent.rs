//! What a link shows in a browser that lacks its project.

use termsift_project::ProjectId;
use yew::prelude::*;

use crate::state::{Action, Delivery, Purpose, SAMPLE, use_dispatch};
use crate::widgets::controls::FileButton;

#[component]
pub(crate) fn AbsentProject() -> Html {
    let dispatch = use_dispatch();
    let sample = Delivery::project(ProjectId::site(SAMPLE));
    html! {
        <section id="absent" class="card">
            <h1>{ "This link’s documents are not in this browser" }</h1>
            <p>
                { "Documents never travel in a link: they stay in the browser where they were added. Ask the sender to choose " }
                <b>{ "Share" }</b>
                { ", then " }
                <b>{ "Save as a file" }</b>
                { ", and open that file here." }
            </p>
            <p class="note">
                { "If the project was your own, it is in another browser or has been deleted." }
            </p>
            <div class="row">
                <FileButton id="import-project" class="primary" onpick={dispatch.on_files_for(Purpose::Project)}>
                    { "Open a project file" }
                </FileButton>
                <button id="open-sample" onclick={dispatch.on(move |_| Action::Deliver(sample.clone()))}>
                    { "Open the sample" }
                </button>
            </div>
        </section>
    }
}
