//! Concepts as the Review and Glossary views and the exports show them.

mod card;
mod complete;
mod glossary;
mod usage;

pub use card::ConceptCard;
pub use glossary::{Gap, GlossaryFilter, GlossaryRow, GlossaryRows};
pub use usage::{ConceptUsage, DocumentUse, TermUse, UsageReport};
