use crate::list::{Selection, Status};

/// A public enum, and the way from it to the internal one with the same values.
macro_rules! public {
    ($(#[$about:meta])* $kind:ident for $inner:ty { $($(#[$note:meta])* $value:ident,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $kind { $($(#[$note])* $value,)+ }

        impl $kind {
            pub(super) fn inner(self) -> $inner {
                match self { $(Self::$value => <$inner>::$value,)+ }
            }
        }
    };
}

public! {
    /// A measure of termhood.
    #[derive(Default)]
    Measure for termsift_rank::Measure {
        /// The odds of termhood.
        #[default]
        Ot,
        /// Termhood, from a candidate's own prevalence and that of the words around it.
        Th,
        /// The contrastive weight.
        Cw,
        /// The NC-value.
        Ncv,
        /// The learned extension of OT, which finds terms best. It ranks the wide set of candidates.
        OtPlus,
        /// The number of occurrences.
        Frequency,
    }
}

public! {
    /// What a reviewer says of a candidate.
    Verdict for termsift_project::Verdict {
        /// It belongs in the termbase.
        Accepted,
        /// It is not a term.
        Rejected,
    }
}

public! {
    /// What an export holds.
    Layout for termsift_report::Layout {
        /// Candidates with their counts and scores: as CSV, TSV, XLSX, JSON or TBX.
        Candidates,
        /// Concepts from A to Z, with no scores: in any format but JSON.
        Glossary,
        /// Terms from A to Z, with their documents and pages: as CSV, TSV, XLSX or HTML.
        Index,
    }
}

public! {
    /// The file format of an export.
    Format for termsift_report::Format {
        /// With a byte-order mark, for spreadsheets.
        Csv,
        /// Tab-separated, for scripts.
        Tsv,
        /// An Excel workbook.
        Xlsx,
        /// As the command writes it.
        Json,
        /// TBX-Basic of 2008, which most translation tools read.
        Tbx2008,
        /// TBX-Basic of ISO 30042:2019.
        Tbx2019,
        /// A page to print.
        Html,
        /// OmegaT's tab-separated glossary.
        OmegaT,
    }
}

/// Which candidates to give, best first. The default is all of them, by [`Measure::Ot`].
///
/// ```
/// let mut listing = termsift::Listing::default();
/// (listing.measure, listing.top) = (termsift::Measure::OtPlus, Some(100));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The measure that orders them.
    pub measure: Measure,
    /// Only those that occur at least so often.
    pub min_frequency: u32,
    /// Only those that hold these letters or, with `*` for any letters, that match them whole.
    pub search: String,
    /// Only those with this verdict.
    pub verdict: Option<Verdict>,
    /// Only the first so many.
    pub top: Option<usize>,
}

impl Listing {
    /// The accepted terms.
    pub fn accepted() -> Self {
        Self { verdict: Some(Verdict::Accepted), ..Self::default() }
    }

    pub(super) fn selection(&self) -> Selection {
        let status = |verdict| match verdict {
            Verdict::Accepted => Status::Accepted,
            Verdict::Rejected => Status::Rejected,
        };
        Selection {
            min_freq: self.min_frequency.max(1),
            search: self.search.clone(),
            status: self.verdict.map(status),
            with_apart: true,
            ..Selection::all_by(self.measure.inner())
        }
    }
}
