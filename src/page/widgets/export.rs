//! Exporting a list of terms.

use termsift_app::engine::export::{CountExport, Export, ExportRequest, GetReport};
use termsift_app::engine::rows::{Selection, Status};
use termsift_app::jobs::office::WriteXlsx;
use termsift_project::Verdict;
use termsift_rank::Measure;
use termsift_report::{Format, Layout};
use yew::prelude::*;

use super::controls::sets;
use super::downloads::download;
use super::figures::{count, counted};
use super::layout::Dialog;
use super::menu::{menu, segments};
use crate::browser::save;
use crate::state::{Engine, use_dispatch, use_store};
use crate::work::office::{OfficeError, OfficeWorker};
use crate::work::query::use_query;

/// Roughly what an entry weighs, which sets how long the spreadsheet writer may take.
const BYTES_AN_ENTRY: f64 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    All,
    Filtered,
    Accepted,
}

#[derive(Properties, PartialEq)]
pub(crate) struct ExportProps {
    /// The list on show.
    pub selection: Selection,
    pub measures: Vec<Measure>,
    /// Offers nothing but the accepted concepts.
    #[prop_or_default]
    pub only_accepted: bool,
}

#[derive(Properties, PartialEq)]
struct DialogProps {
    selection: Selection,
    measures: Vec<Measure>,
    only_accepted: bool,
    /// The last one chosen, which outlives the dialog.
    format: UseStateHandle<Option<Format>>,
    onclose: Callback<()>,
}

#[derive(Debug, thiserror::Error)]
enum ExportError {
    #[error("the worker stopped")]
    Died,
    #[error("there are no candidates")]
    Empty,
    #[error(transparent)]
    Office(#[from] OfficeError),
    #[error(transparent)]
    Workbook(#[from] termsift_read::Failure),
}

async fn written(engine: Engine, request: ExportRequest) -> Result<Vec<u8>, ExportError> {
    let (died, empty) = (|_| ExportError::Died, ExportError::Empty);
    if request.format != Format::Xlsx {
        return Ok(engine.ask(&Export(request)).await.map_err(died)?.ok_or(empty)?.into_vec());
    }
    let rows = engine.ask(&CountExport(request.clone())).await.map_err(died)?;
    let report = engine.ask(&GetReport(request)).await.map_err(died)?.ok_or(empty)?;
    let size = BYTES_AN_ENTRY * rows as f64;
    Ok(OfficeWorker::default().ask(&WriteXlsx(report), size).await??.into_vec())
}

fn description(layout: Layout, format: Format) -> &'static str {
    match (layout, format) {
        (_, Format::Tbx2008) => {
            "The form of TBX that OmegaT and most other translation tools take."
        }
        (_, Format::Tbx2019) => {
            "For tools that follow ISO 30042:2019. Most take only the 2008 form."
        }
        (_, Format::OmegaT) => "Put the file in the glossary folder of an OmegaT project.",
        (Layout::Glossary, _) => {
            "Each concept with its terms, its definition and its cited contexts, and no scores."
        }
        (Layout::Candidates, _) => "Each term with its forms, counts, scores and a context.",
        (Layout::Index, _) => "Each concept from A to Z, with the documents and pages that use it.",
    }
}

#[component]
pub(crate) fn ExportButton(props: &ExportProps) -> Html {
    let (shown, format) = (use_state_eq(|| false), use_state_eq(|| None));
    html! {
        <>
            <button id="export" onclick={sets(&shown, true)}>{ "Export…" }</button>
            if *shown {
                <ExportDialog
                    selection={props.selection.clone()}
                    measures={props.measures.clone()}
                    only_accepted={props.only_accepted}
                    {format}
                    onclose={sets(&shown, false)}
                />
            }
        </>
    }
}

#[component]
fn ExportDialog(props: &DialogProps) -> Html {
    let (state, dispatch, writing) = (use_store(), use_dispatch(), use_state_eq(|| false));
    let (chosen_extent, chosen_layout) = (use_state_eq(|| None), use_state_eq(|| None));
    let has_accepted = state.project().review.tally(Verdict::Accepted) > 0;
    let extent = chosen_extent.unwrap_or(
        if props.only_accepted || has_accepted && props.selection.with_apart {
            Extent::Accepted
        } else {
            Extent::Filtered
        },
    );
    let usual = if extent == Extent::Accepted { Layout::Glossary } else { Layout::Candidates };
    let layout = chosen_layout.unwrap_or(usual);
    let format = props.format.filter(|format| layout.formats().contains(format));
    let format = format.unwrap_or(layout.formats()[0]);
    let request = |extent| {
        let all = props.selection.unfiltered();
        let selection = match extent {
            Extent::All => all,
            Extent::Filtered => props.selection.clone(),
            Extent::Accepted => Selection { status: Some(Status::Accepted), ..all },
        };
        ExportRequest::new(selection, props.measures.clone(), layout, format)
    };
    let accepted = use_query(CountExport(request(Extent::Accepted)));
    let entries = use_query(CountExport(request(extent)));

    let save = {
        let (state, onclose, writing) = (state.clone(), props.onclose.clone(), writing.setter());
        let request = request(extent);
        move |_| {
            let Some(engine) = state.analysed.as_ref().map(|analysed| analysed.engine.clone())
            else {
                return;
            };
            let kind = if layout == Layout::Candidates { "terms" } else { layout.name() };
            let name =
                format!("{}-{kind}.{}", save::stem(&state.project().name), format.extension());
            let (request, dispatch, onclose) = (request.clone(), dispatch.clone(), onclose.clone());
            writing.set(true);
            yew::platform::spawn_local(async move {
                match written(engine, request).await {
                    Ok(bytes) => download(&dispatch, &name, format.mime_type(), &bytes),
                    Err(cause) => dispatch.error(format!("{name} could not be written: {cause}.")),
                }
                onclose.emit(());
            });
        }
    };
    let accepted = accepted.map_or("Accepted".into(), |it| format!("Accepted ({})", count(*it)));
    let extents =
        [(Extent::All, "All"), (Extent::Filtered, "As filtered"), (Extent::Accepted, &accepted)];
    let layouts = Layout::ALL.map(|layout| (layout, layout.label()));
    let formats = Vec::from_iter(layout.formats().iter().map(|&format| (format, format.label())));
    let noun = if layout == Layout::Candidates { "term" } else { "concept" };
    let label = match entries.as_deref() {
        _ if *writing => "Writing…".into(),
        Some(&entries) => format!("Save {}", counted(entries, noun)),
        None => "Save".into(),
    };
    let chosen_format = props.format.clone();
    html! {
        <Dialog id="export-dialog" class="narrow" title="Export the terms" onclose={&props.onclose}>
            if !props.only_accepted {
                <div>
                    { segments("export-extent", "Entries", &extents, &extent, Callback::from(move |it| chosen_extent.set(Some(it)))) }
                </div>
            }
            <div class="row">
                { menu("export-layout", "Layout", &layouts, &layout, Callback::from(move |it| chosen_layout.set(Some(it)))) }
                { menu("export-format", "Format", &formats, &format, Callback::from(move |it| chosen_format.set(Some(it)))) }
            </div>
            <p class="note">{ description(layout, format) }</p>
            <div>
                <button id="export-save" class="primary" disabled={*writing} onclick={save}>{ label }</button>
            </div>
        </Dialog>
    }
}
