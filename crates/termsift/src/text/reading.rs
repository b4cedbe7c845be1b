//! A document, a page at a time, with its terms lit.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_rank::{Measure, Omission, OmissionReason, Passage};

use crate::list::{Grouping, RowId, Status};
use crate::reviewed::Reviewed;
use crate::session::Session;

/// About a printed page and a half, for a document that has no pages.
const PART_BYTES: usize = 6000;
/// How many candidates are lit by a measure that suggests no stop.
const USUALLY_LIT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartOfDocument {
    /// From 0. One past the end gives the last.
    Numbered(usize),
    /// The one that holds this byte, such as the first of a concordance line.
    Holding(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadRequest {
    /// Its name; `None`, or one that is gone, gives the first.
    pub document: Option<String>,
    pub part: PartOfDocument,
    /// Beside the accepted and the known terms, the best by this measure are lit.
    pub measure: Measure,
    /// How many; `None` for those before OT+'s suggested stop.
    pub lit: Option<usize>,
    pub folded: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentPart {
    pub document: String,
    /// From 0, of `parts`.
    pub part: usize,
    pub parts: usize,
    /// The parts are the file's own pages.
    pub is_page: bool,
    pub bytes: Range<usize>,
    pub paragraphs: Vec<Vec<Piece>>,
    /// What is left out of the whole document.
    pub omissions: Vec<OmittedParts>,
}

/// The parts of a document that have a passage left out for one reason.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct OmittedParts {
    pub reason: String,
    pub by_user: bool,
    /// Rising, from 0.
    pub parts: Vec<usize>,
}

/// A stretch of a paragraph that is all shown alike.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub bytes: Range<usize>,
    pub kind: PieceKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PieceKind {
    Plain,
    /// With the key of its row.
    Term {
        key: String,
        status: Status,
    },
    /// Only what the user left out can be taken back in.
    LeftOut {
        reason: String,
        by_user: bool,
    },
}

/// By their first bytes. None overlaps another.
type Marked = BTreeMap<usize, (usize, PieceKind)>;

impl Session {
    /// `None` without documents.
    pub fn read(&self, request: &ReadRequest) -> Option<DocumentPart> {
        let reviewed = self.reviewed.as_ref()?;
        let documents = reviewed.analysis.documents();
        let named = documents.iter().position(|it| Some(&it.name) == request.document.as_ref());
        let at = named.unwrap_or(0);
        let (document, pages) = (documents.get(at)?, &reviewed.provenance[at].page_starts);
        let starts = if pages.is_empty() { part_starts(&document.text) } else { pages.clone() };
        let part = match request.part {
            PartOfDocument::Numbered(part) => part.min(starts.len() - 1),
            PartOfDocument::Holding(byte) => part_holding(byte, &starts),
        };
        let text = &document.text;
        let [start, end] = [part, part + 1]
            .map(|it| text.floor_char_boundary(*starts.get(it).unwrap_or(&text.len())));
        let marked = marks(reviewed, at, &(start..end), request);
        Some(DocumentPart {
            document: document.name.clone(),
            part,
            parts: starts.len(),
            is_page: !pages.is_empty(),
            bytes: start..end,
            omissions: omitted_parts(reviewed.analysis.omissions(at), &starts),
            paragraphs: paragraphs(text, start..end).map(|it| pieces(text, it, &marked)).collect(),
        })
    }
}

fn part_holding(byte: usize, starts: &[usize]) -> usize {
    starts.partition_point(|&start| start <= byte).max(1) - 1
}

/// The reason in words, and whether it is the user's own.
fn described(reason: OmissionReason) -> (String, bool) {
    (reason.description().into(), reason == OmissionReason::Excluded)
}

fn omitted_parts(omissions: &[Omission], starts: &[usize]) -> Vec<OmittedParts> {
    let mut by_reason: BTreeMap<OmissionReason, BTreeSet<usize>> = BTreeMap::new();
    for Omission { bytes, reason } in omissions {
        let parts = part_holding(bytes.start, starts)..=part_holding(bytes.end - 1, starts);
        by_reason.entry(*reason).or_default().extend(parts);
    }
    let omitted = |(reason, parts): (_, BTreeSet<usize>)| {
        let (reason, by_user) = described(reason);
        OmittedParts { reason, by_user, parts: parts.into_iter().collect() }
    };
    by_reason.into_iter().map(omitted).collect()
}

/// Each part ends with a paragraph if one ends near, and otherwise with a word.
fn part_starts(text: &str) -> Vec<usize> {
    let next = |&start: &usize| {
        let from = text.ceil_char_boundary(start + PART_BYTES);
        let near = &text[from..text.ceil_char_boundary(from + PART_BYTES / 2)];
        let cut =
            ["\n\n", "\n", ". ", " "].into_iter().find_map(|it| Some(near.find(it)? + it.len()));
        Some(from + cut.unwrap_or(near.len())).filter(|&next| next < text.len())
    };
    std::iter::successors(Some(0), next).collect()
}

fn paragraphs(text: &str, bytes: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut end = bytes.start;
    text[bytes].split_inclusive("\n\n").filter_map(move |paragraph| {
        end += paragraph.len();
        let start = end - paragraph.trim_start().len();
        Some(start..start + paragraph.trim().len()).filter(|bytes| !bytes.is_empty())
    })
}

fn pieces(text: &str, paragraph: Range<usize>, marked: &Marked) -> Vec<Piece> {
    let (mut pieces, mut done) = (Vec::new(), paragraph.start);
    let mut add = |end: usize, kind| {
        let bytes = done..end.clamp(done, paragraph.end);
        done = bytes.end;
        pieces.extend((!bytes.is_empty()).then(|| Piece {
            text: text[bytes.clone()].into(),
            bytes,
            kind,
        }));
    };
    for (&start, (end, kind)) in marked.range(..paragraph.end) {
        add(start, PieceKind::Plain);
        add(*end, kind.clone());
    }
    add(paragraph.end, PieceKind::Plain);
    pieces
}

/// The sentences that touch these bytes of a document.
fn passages(reviewed: &Reviewed, document: usize, bytes: &Range<usize>) -> Vec<Passage> {
    let analysis = &reviewed.analysis;
    let earlier = analysis.documents()[..document].iter();
    let first: usize = earlier.map(|document| document.parsed.sentence_ends.len()).sum();
    let own = (first..).map_while(|at| analysis.passage(at).filter(|it| it.document == document));
    let started = own.take_while(|passage| passage.bytes.start < bytes.end);
    started.filter(|passage| passage.bytes.end > bytes.start).collect()
}

/// Where terms overlap, an accepted one wins, and then the longer.
fn marks(
    reviewed: &Reviewed,
    document: usize,
    bytes: &Range<usize>,
    request: &ReadRequest,
) -> Marked {
    let (analysis, grouping) = (&reviewed.analysis, Grouping::new(reviewed, request.folded, true));
    let suggested = || analysis.suggested_stop().filter(|_| request.measure == Measure::OtPlus);
    let lit = request.lit.or_else(suggested).unwrap_or(USUALLY_LIT);
    let ranks = &analysis.column(request.measure).ranks;
    let touches = |other: &Range<usize>| other.start < bytes.end && other.end > bytes.start;

    let mut terms = Vec::new();
    for passage in passages(reviewed, document, bytes) {
        for (a, bytes) in analysis.candidates_in(&passage) {
            let row = RowId::Candidate(grouping.lead(a));
            let status = grouping.group(row, reviewed).status(reviewed);
            let is_wanted = match status {
                Status::Accepted | Status::Known => true,
                Status::Open => ranks[a] as usize <= lit,
                Status::Rejected => false,
            };
            terms.extend((is_wanted && !reviewed.is_hidden(a)).then_some((row, status, bytes)));
        }
    }
    for keyed in reviewed.concepts.iter().filter(|keyed| keyed.concept.is_accepted()) {
        let places = keyed.phrase_places().filter(|it| it.passage.document == document);
        for place in places.filter(|place| touches(&place.bytes)) {
            terms.push((grouping.row_of(keyed, reviewed), Status::Accepted, place.bytes.clone()));
        }
    }
    let precedence = [Status::Accepted, Status::Known, Status::Open];
    terms.sort_by_key(|(_, status, bytes)| {
        (precedence.iter().position(|other| other == status), Reverse(bytes.len()))
    });

    let mut marked = Marked::new();
    for Omission { bytes, reason } in
        analysis.omissions(document).iter().filter(|it| touches(&it.bytes))
    {
        let (reason, by_user) = described(*reason);
        marked.insert(bytes.start, (bytes.end, PieceKind::LeftOut { reason, by_user }));
    }
    for (row, status, bytes) in terms {
        if marked.range(..bytes.end).next_back().is_none_or(|(_, (end, _))| *end <= bytes.start) {
            let key = grouping.group(row, reviewed).key(reviewed);
            marked.insert(bytes.start, (bytes.end, PieceKind::Term { key, status }));
        }
    }
    marked
}
