//! Exporting a list of terms.

use termsift_app::engine::export::{CountExport, Export, ExportRequest, GetReport};
use termsift_app::engine::rows::{Selection, Status};
use termsift_app::jobs::office::WriteXlsx;
use termsift_project::Verdict;
use termsift_rank::Measure;
use termsift_report::{Format, Layout};
use yew::prelude::*;

use super::controls::{Segmented, Select, sets};
use super::downloads::download;
use super::layout::Dialog;
use crate::browser::save;
use crate::state::{Engine, use_dispatch, use_store};
use crate::work::office::{OfficeError, OfficeWorker};
use crate::work::query::use_query_if;

/// Roughly what an entry weighs, which sets how long the spreadsheet writer may take.
const BYTES_AN_ENTRY: f64 = 400.0;

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    All,
    Filtered,
    Accepted,
}

#[derive(Properties, PartialEq, Clone)]
pub(crate) struct ExportProps {
    /// The list on show.
    pub selection: Selection,
    pub measures: Vec<Measure>,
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

#[component]
pub(crate) fn ExportButton(props: &ExportProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let (shown, writing, format) =
        (use_state_eq(|| false), use_state_eq(|| false), use_state_eq(|| Format::Csv));
    let chosen = use_state_eq(|| None);
    let request = |extent| {
        let all = props.selection.unfiltered();
        let selection = match extent {
            Extent::All => all,
            Extent::Filtered => props.selection.clone(),
            Extent::Accepted => Selection { status: Some(Status::Accepted), ..all },
        };
        ExportRequest::new(selection, props.measures.clone(), Layout::Candidates, *format)
    };
    let accepted = use_query_if(shown.then(|| CountExport(request(Extent::Accepted))))
        .map_or_else(|| state.project().review.tally(Verdict::Accepted), |count| *count);
    let extent = chosen.unwrap_or(if accepted > 0 && props.selection.with_apart {
        Extent::Accepted
    } else {
        Extent::Filtered
    });

    let save = {
        let (state, format, shown, writing) =
            (state.clone(), *format, shown.setter(), writing.setter());
        let request = request(extent);
        move |_| {
            let Some(engine) = state.analysed.as_ref().map(|analysed| analysed.engine.clone())
            else {
                return;
            };
            let request = request.clone();
            let name =
                format!("{}-terms.{}", save::stem(&state.project().name), format.extension());
            let (dispatch, shown, writing) = (dispatch.clone(), shown.clone(), writing.clone());
            writing.set(true);
            yew::platform::spawn_local(async move {
                match written(engine, request).await {
                    Ok(bytes) => download(&dispatch, &name, format.mime_type(), &bytes),
                    Err(cause) => dispatch.error(format!("{name} could not be written: {cause}.")),
                }
                writing.set(false);
                shown.set(false);
            });
        }
    };
    let extents = vec![
        (Extent::All, "All".into()),
        (Extent::Filtered, "As filtered".into()),
        (Extent::Accepted, format!("Accepted ({accepted})").into()),
    ];
    let formats: Vec<_> = Layout::Candidates
        .formats()
        .iter()
        .map(|&format| (format, format.label().into()))
        .collect();
    html! {
        <>
            <button id="export" onclick={sets(&shown, true)}>{ "Export…" }</button>
            if *shown {
                <Dialog
                    id="export-dialog"
                    class="narrow"
                    title="Export the terms"
                    onclose={sets(&shown, false)}
                >
                    <div class="row">
                        <Segmented<Extent>
                            id="export-extent"
                            label="Entries"
                            options={extents}
                            value={extent}
                            onchange={move |extent| chosen.set(Some(extent))}
                        />
                    </div>
                    <Select<Format>
                        id="export-format"
                        label="Format"
                        options={formats}
                        value={*format}
                        onchange={move |chosen| format.set(chosen)}
                    />
                    <p class="note">
                        { "Each entry has its forms, counts, scores and an example sentence from your documents. For OmegaT and most other translation tools, choose the 2008 form of TBX." }
                    </p>
                    <div class="row">
                        <button id="export-save" class="primary" disabled={*writing} onclick={save}>
                            { if *writing { "Writing…" } else { "Save" } }
                        </button>
                    </div>
                </Dialog>
            }
        </>
    }
}
