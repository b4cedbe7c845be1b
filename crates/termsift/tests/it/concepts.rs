//! Merging and splitting, what a concept lacks, and inconsistent usage.

use termsift::internal::{
    ConceptField, Edit, Gap, GlossaryFilter, GlossaryRows, Status, TermField,
};
use termsift_project::Verdict::Accepted;
use termsift_project::{Quotation, Term, Usage};

use crate::sentences::paged;
use crate::{ENERGY, Reviewer, document, only};

impl Reviewer {
    pub(crate) fn merge(&mut self, terms: &[&str]) {
        let rows = terms.iter().map(|term| self.row(term)).collect();
        Edit::Merge(rows).apply(&mut self.project);
    }

    pub(crate) fn define(&mut self, term: &str, text: &str, source: &str) {
        let field = ConceptField::Definition(Quotation::cited(text, source));
        self.edit(term, |row| Edit::Describe(row, field));
    }

    pub(crate) fn describe(&mut self, term: &str, field: TermField) {
        self.edit(term, |row| Edit::DescribeTerm(row, Term::new("en", term), field));
    }

    fn glossary(&mut self, filter: GlossaryFilter) -> GlossaryRows {
        self.session().glossary(&filter, 0..usize::MAX)
    }
}

#[test]
fn merging_loses_nothing_and_a_split_holds_under_folding() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.define("greenhouse gas", "It traps heat.", "");
    reviewer.define("GHG", "It warms the air.", "a.pdf, p. 2");
    reviewer.note("GHG", "short");
    reviewer.merge(&["greenhouse gas", "GHG"]);
    let [concept] = reviewer.project.review.concepts() else { panic!("one concept is left") };
    assert_eq!(concept.definition.as_ref().unwrap().text, "It traps heat.");
    assert_eq!(concept.note, "short; It warms the air. (a.pdf, p. 2)");
    assert_eq!(
        concept.terms.iter().map(|it| it.usage).collect::<Vec<_>>(),
        [Usage::Preferred, Usage::Admitted]
    );

    reviewer.describe("GHG", TermField::Usage(Usage::Preferred));
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["GHG · greenhouse gas"]);
    reviewer.edit("GHG", |row| Edit::Split(row, Term::new("en", "GHG")));
    reviewer.fold(true);
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["GHG", "greenhouse gas"]);
    assert!(
        reviewer.project.review.concepts().iter().all(|it| it.terms[0].usage == Usage::Preferred)
    );
}

#[test]
fn two_concepts_may_share_a_translation() {
    let mut reviewer = Reviewer::of(ENERGY);
    for term in ["rotor", "megawatt"] {
        reviewer.edit(term, |row| Edit::AddTerm(row, Term::new("fr", "machin")));
    }
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["megawatt · machin", "rotor · machin"]);
}

#[test]
fn the_glossary_runs_from_a_to_z_and_says_what_each_concept_lacks() {
    let mut reviewer = Reviewer::of(ENERGY);
    ["rotor", "Éole", "megawatt"].iter().for_each(|term| reviewer.judge(term, Accepted));
    reviewer.define("rotor", "What turns.", "");
    let glossary = reviewer.glossary(GlossaryFilter::default());
    let rows = glossary.rows.iter().map(|row| (&*row.concept.terms[0].headword, &row.gaps[..]));
    let unseen = [Gap::Definition, Gap::Context, Gap::PartOfSpeech];
    let expected = [("Éole", &unseen[..]), ("megawatt", &[Gap::Definition]), ("rotor", &[])];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!(glossary.gaps, [(Gap::Definition, 2), (Gap::Context, 1), (Gap::PartOfSpeech, 1)]);
    assert_eq!(glossary.rows[1].proposals[0].terms[0].name(), "MW");

    let lacking = GlossaryFilter { lacking: Some(Gap::Definition), ..GlossaryFilter::default() };
    assert_eq!(reviewer.glossary(lacking).total, 2);
    let searched = GlossaryFilter { search: "turns".into(), ..GlossaryFilter::default() };
    assert_eq!(reviewer.glossary(searched).rows[0].key, "rotor");
}

#[test]
fn usage_says_which_document_has_which_term() {
    let old =
        paged("old.pdf", &["The windmill is old.", "The windmill turns. The wind turbine is new."]);
    let new = document("new.txt", "The wind turbine is tall. The rotor is heavy.");
    let mut reviewer = Reviewer::with("en", vec![old, new]);
    reviewer.merge(&["wind turbine", "turbine"]);
    reviewer.judge("rotor", Accepted);
    assert_eq!(reviewer.session().usage_report(0..9).total, 0, "“turbine” never stands alone");

    reviewer.merge(&["wind turbine", "windmill"]);
    reviewer.describe("windmill", TermField::Usage(Usage::Deprecated));
    let report = reviewer.session().usage_report(0..9);
    let uses = report.concepts[0].terms.iter().flat_map(|term| {
        term.documents.iter().map(|it| (&*term.headword, &*it.document, it.count, &it.pages[..]))
    });
    let expected = [
        ("wind turbine", "new.txt", 1, &[][..]),
        ("wind turbine", "old.pdf", 1, &[2]),
        ("windmill", "old.pdf", 2, &[1, 2]),
    ];
    assert_eq!(
        (report.total, report.deprecated, uses.collect::<Vec<_>>()),
        (1, 1, expected.into())
    );
}

#[test]
fn a_term_that_stands_only_in_a_heading_lacks_a_context() {
    let mut reviewer = Reviewer::of("Gearbox oil\n\nThe hub is heavy.");
    reviewer.judge("gearbox oil", Accepted);
    let row = reviewer.glossary(GlossaryFilter::default()).rows.remove(0);
    assert_eq!(
        (&row.concept.terms[0].context, row.gaps),
        (&None, vec![Gap::Definition, Gap::Context])
    );
}
