//! Both sides of a session, ready for questions.

use crate::reviewed::Reviewed;
use crate::session::Session;
use crate::translations::{Aligned, AlignmentSummary, NoPairs};

#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub reviewed: &'a Reviewed,
    pub aligned: &'a Aligned,
}

impl Session {
    pub(super) fn sides(&self) -> Result<Sides<'_>, NoPairs> {
        let reviewed = self.reviewed.as_ref().ok_or(NoPairs::NoTranslation)?;
        let align =
            || Aligned::new(&self.engine, &self.translations, self.target_language.as_deref());
        let aligned = self.aligned.get_or_init(align).as_ref().map_err(Clone::clone)?;
        match self.ranks_the_contrast() {
            true => Err(NoPairs::Swapped),
            false => Ok(Sides { reviewed, aligned }),
        }
    }

    pub fn alignment_summary(&self) -> Result<AlignmentSummary, NoPairs> {
        Ok(self.sides()?.aligned.summary.clone())
    }
}
