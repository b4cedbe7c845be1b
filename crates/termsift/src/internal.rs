//! What Termsift's own page, command and lab use. Any release may change it.

pub use crate::bilingual::{
    CONVINCING, Equivalent, InconsistentTerm, POSSIBLE, ParallelConcordance, ParallelLine, Stretch,
    TermPairs, UsedTranslation,
};
pub use crate::decisions::{ConceptField, ConceptRef, Edit, History, Step, TermField, tidy_phrase};
pub use crate::export::{ExportRequest, measures_beside};
pub use crate::fetch::{Counted, FetchHost, FetchReport, Plan, fetch};
#[cfg(feature = "formats")]
pub use crate::import::{read_termbase, read_terms};
pub use crate::intake::{admit, refuse_own_file};
pub use crate::language::{LanguageData, LanguageDataError, settings_for};
pub use crate::list::{Selection, SortBy, Status, TermRow};
#[cfg(feature = "built-in")]
pub use crate::local::{LocalError, LocalSession, built_in_languages};
pub use crate::rows::{TermRows, TooManyRows};
pub use crate::session::{ProjectChanges, Session};
pub use crate::termbase::{
    ConceptCard, ConceptUsage, DocumentUse, Gap, GlossaryFilter, GlossaryRow, GlossaryRows,
    TermUse, UsageReport,
};
pub use crate::text::concordance::{Concordance, ConcordanceLine, ConcordanceOrder, Surroundings};
pub use crate::text::reading::{
    DocumentPart, OmittedParts, PartOfDocument, Piece, PieceKind, ReadRequest,
};
pub use crate::translations::{AlignmentSummary, NoPairs};
