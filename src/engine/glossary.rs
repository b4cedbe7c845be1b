//! A list of terms, with all that an export holds.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift_project::{Review, Verdict};
use termsift_rank::{Analysis, Measure};
use termsift_report::{Entry, Format, Glossary, Status};

use super::Session;
use super::listing::{Item, Selection, SortBy};
use super::standing::Standing;
use crate::rpc::{Query, routes};

routes!(Session: GetGlossary, Export);

#[derive(Serialize, Deserialize)]
pub struct GetGlossary {
    pub selection: Selection,
    pub measures: Vec<Measure>,
}

impl Query for GetGlossary {
    type State = Session;
    type Answer = Glossary;

    fn answer(self, session: &mut Session) -> Glossary {
        let source = session.engine.fetched().map(|fetched| fetched.source.clone());
        let Some((analysis, standing, items)) = session.list(self.selection.clone()) else {
            return Glossary::default();
        };
        let entries =
            items.iter().map(|&item| entry(item, &self.measures, analysis, standing)).collect();
        let mut glossary = Glossary { entries, ..Glossary::about(analysis, &self.measures) };
        source.into_iter().for_each(|source| glossary.record("source", source));
        record_filters(&self.selection, &standing.review, &mut glossary);
        glossary
    }
}

/// Under the command line's names, where it has the same filter.
fn record_filters(selection: &Selection, review: &Review, glossary: &mut Glossary) {
    if let SortBy::Score(measure) = selection.sort {
        glossary.record("measure", measure.name());
    }
    glossary.record("min-freq", selection.min_freq);
    glossary.record("fold-variants", if review.fold_variants { "on" } else { "off" });
    glossary.record("hidden-entries", review.stop_list.len());
    let (fewest, most) = selection.words;
    let others = [
        ("search", Some(selection.search.clone()).filter(|search| !search.is_empty())),
        ("status", selection.status.map(|status| format!("{status:?}").to_lowercase())),
        ("min-words", (fewest > 1).then(|| fewest.to_string())),
        ("max-words", (most < u32::MAX).then(|| most.to_string())),
        (
            "proper-names",
            selection.proper_names.map(|only| if only { "only" } else { "hidden" }.into()),
        ),
    ];
    glossary
        .settings
        .extend(others.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
}

fn entry(item: Item, measures: &[Measure], analysis: &Analysis, standing: &Standing) -> Entry {
    let (entry, said) = match item {
        Item::Candidate(a) => {
            let (variants, folded) =
                (standing.variants(analysis, a), standing.review.fold_variants);
            (Entry::new(analysis, a, &variants, measures, folded), standing.entry(analysis, a))
        }
        Item::Apart(at) => (
            Entry::written(analysis, standing.review.entries[at].name()),
            Some(&standing.review.entries[at]),
        ),
    };
    let Some(said) = said else { return entry };
    let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    Entry {
        term: given(&said.preferred).unwrap_or(entry.term),
        example: given(&said.example).or(entry.example),
        note: given(&said.note),
        status: said.verdict.map(|verdict| {
            if verdict == Verdict::Accepted { Status::Accepted } else { Status::Rejected }
        }),
        ..entry
    }
}

/// Any format but XLSX, whose writer is too large for this worker.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub glossary: GetGlossary,
    pub format: Format,
}

impl Query for Export {
    type State = Session;
    type Answer = Result<ByteBuf, String>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let mut bytes = Vec::new();
        self.format
            .write_text(&self.glossary.answer(session), &mut bytes)
            .map_err(|error| error.to_string())?;
        Ok(bytes.into())
    }
}
