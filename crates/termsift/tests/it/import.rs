use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use termsift::internal::{Edit, Status, read_termbase, read_terms};
use termsift_project::{
    Concept, ConceptId, PartOfSpeech, Quotation, Term, TermKind, Usage, Verdict,
};
use termsift_read::Failure;
use termsift_report::{Format, Layout};

use crate::{ENERGY, Reviewer, all, only};

impl Reviewer {
    pub(crate) fn import(&mut self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        Edit::Import(read_termbase(name, bytes, "en", None)?).apply(&mut self.project);
        Ok(())
    }
}

/// Each concept as `id: term/language/usage, …; definition; note`.
fn summary(text: &str) -> Vec<String> {
    let line = |concept: Concept| {
        let term = |it: &Term| format!("{}/{}/{}", it.text(), it.language, it.usage.name());
        let terms: Vec<_> = concept.terms.iter().map(term).collect();
        let definition = concept.definition.map(|it| it.text).unwrap_or_default();
        format!("{}: {}; {definition}; {}", concept.imported_id, terms.join(", "), concept.note)
    };
    read_termbase("file", text.as_bytes(), "en", Some("de"))
        .unwrap()
        .into_iter()
        .map(line)
        .collect()
}

fn text() -> impl Strategy<Value = String> {
    "[a=+'@\"é<&-]{1,3}( ?[a-c;,\"'é<>&]{1,3}){0,2}"
}

fn quotation() -> impl Strategy<Value = Option<Quotation>> {
    let source = prop::option::of((text(), prop::option::of(1..300u32)));
    prop::option::of((text(), source).prop_map(|(text, source)| {
        let (document, page) = source.unwrap_or_default();
        Quotation { text, document, page }
    }))
}

fn term() -> impl Strategy<Value = Term> {
    use prop::sample::select;
    let forms = prop::collection::vec(text(), 0..3);
    let described =
        (prop::option::of(select(PartOfSpeech::ALL)), select(TermKind::ALL), select(Usage::ALL));
    (select(&["en", "fr"][..]), text(), forms, described, quotation()).prop_map(
        |(language, headword, forms, (part_of_speech, kind, usage), context)| {
            let forms = if forms.is_empty() { vec![headword.clone()] } else { forms };
            Term {
                language: language.into(),
                forms,
                headword,
                part_of_speech,
                kind,
                usage,
                context,
            }
        },
    )
}

fn concepts() -> impl Strategy<Value = Vec<Concept>> {
    let optional = || prop::option::of(text()).prop_map(Option::unwrap_or_default);
    let concept = (prop::collection::vec(term(), 1..4), quotation(), optional(), optional());
    prop::collection::vec(concept, 1..4).prop_map(|all| {
        let concepts =
            all.into_iter().zip(1..).map(|((mut terms, definition, subject, note), n)| {
                terms.sort_by_key(|term| (term.language.clone(), term.name().to_owned()));
                terms.dedup_by(|a, b| a.is(b));
                terms.sort_by_key(|term| (term.language.clone(), term.usage));
                let (id, verdict) = (ConceptId(3 * n), Some(Verdict::Accepted));
                Concept { id, verdict, definition, subject, note, terms, ..Concept::default() }
            });
        concepts.collect()
    })
}

#[test]
fn any_glossary_comes_back_whole_from_each_format() {
    let reviewer = RefCell::new(Reviewer::of("Nothing."));
    let start = reviewer.borrow().project.clone();
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 60,
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(&concepts(), |concepts| {
        let reviewer = &mut *reviewer.borrow_mut();
        reviewer.project = start.clone();
        concepts.into_iter().for_each(|concept| reviewer.review().put(concept));
        let whole = reviewer.project.clone();
        for format in [Format::Csv, Format::Tsv, Format::Xlsx, Format::Tbx2008, Format::Tbx2019] {
            let file = reviewer.export(&only(Status::Accepted), Layout::Glossary, format);
            reviewer.project = start.clone();
            reviewer.import("file", &file).unwrap();
            prop_assert_eq!(&reviewer.project.review, &whole.review, "{:?}", format);
            reviewer.import("file", &file).unwrap();
            prop_assert_eq!(&reviewer.project.review, &whole.review, "{:?}, again", format);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn an_edited_export_updates_its_concepts_and_another_termbase_fills_their_blanks() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.judge("rotor", Verdict::Accepted);
    reviewer.define("rotor", "Old words.", "");
    let file = reviewer.text(&only(Status::Accepted), Layout::Glossary, Format::Csv);
    reviewer.import("a.csv", file.replace("Old words", "New words").as_bytes()).unwrap();
    reviewer.import("b.csv", b"Term,Definition,Domain\nrotor,Other words.,wind\n").unwrap();
    let [concept] = reviewer.project.review.concepts() else { panic!("there is one concept") };
    let definition = &*concept.definition.as_ref().unwrap().text;
    assert_eq!(
        (definition, &*concept.subject, &*concept.note),
        ("New words.", "wind", "Other words.")
    );
}

#[test]
fn every_export_serves_as_a_list_with_all_its_terms() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.fold(true);
    reviewer.judge("GHG", Verdict::Accepted);
    for layout in [Layout::Candidates, Layout::Glossary] {
        for format in [Format::Csv, Format::Xlsx, Format::Tbx2008, Format::Tbx2019] {
            let file = reviewer.export(&only(Status::Accepted), layout, format);
            assert_eq!(
                read_terms("file", &file, "en").unwrap(),
                ["greenhouse gas", "ghg"],
                "{format:?}"
            );
        }
    }
}

#[test]
fn a_reviewed_list_brings_its_verdicts_and_not_the_rows_without_one() {
    let (mut first, mut second) = (Reviewer::of(ENERGY), Reviewer::of(ENERGY));
    first.judge("rotor", Verdict::Accepted);
    first.judge("air", Verdict::Rejected);
    second.import("list.csv", &first.export(&all(), Layout::Candidates, Format::Csv)).unwrap();
    assert_eq!(
        [Status::Accepted, Status::Rejected].map(|it| second.shown(&only(it))),
        [["rotor"], ["air"]]
    );
}

#[test]
fn other_tools_tables_are_read_by_their_headings() {
    let cases = [
        (
            "Wind glossary\n\nENGLISH;French;Definition;Client\nrotor;rotor;What turns.;Acme\n",
            ": rotor/en/preferred, rotor/fr/preferred; What turns.; Client: Acme",
        ),
        (
            "Source\tTarget\tSynonyms\nhub\tNabe\tboss; nave\n",
            ": hub/en/preferred, Nabe/de/preferred, boss/en/admitted, nave/en/admitted; ; ",
        ),
        (
            "Concept ID,Language,Term,Status\nW-7,en-GB,windmill,forbidden\nW-7,English,turbine,\nW-7,nl,molen,\n",
            "W-7: windmill/en/deprecated, turbine/en/preferred, molen/nl/preferred; ; ",
        ),
        (
            "en-US,Usage,fr-FR,Usage\nhub,admitted,moyeu,obsolete\n",
            ": hub/en/admitted, moyeu/fr/deprecated; ; ",
        ),
        (
            "```\nUsage,French,Term\nadmitted,moyeu,hub\n```\n",
            ": moyeu/fr/preferred, hub/en/admitted; ; ",
        ),
        ("yaw error\n", ": yaw error/en/preferred; ; "),
    ];
    for (table, expected) in cases {
        assert_eq!(summary(table), [expected]);
    }
}

#[test]
fn other_tools_tbx_is_read_in_groups_and_in_tags() {
    let groups = r#"<martif><text><body><termEntry id="IATE-1"><transacGrp><date>2001</date></transacGrp>
        <langSet xml:lang="de-DE"><descrip type="definition">Dreht sich.</descrip><tig><term>Rotor</term></tig></langSet>
        <langSet xml:lang="EN"><descrip type="definition">It <hi>turns</hi>.</descrip><ntig><termGrp><term>rotor</term>
        <termNote type="normativeAuthorization">deprecatedTerm</termNote></termGrp></ntig></langSet>
        </termEntry></body></text></martif>"#;
    let expected =
        "IATE-1: rotor/en/deprecated, Rotor/de/preferred; It turns.; definition: Dreht sich.";
    assert_eq!(summary(groups), [expected]);
    let tags = r#"<tbx><conceptEntry><basic:definition>It turns.</basic:definition><langSec xml:lang="en">
        <termSec><term>R&amp;D&#233;</term><basic:grammaticalGender>neuter</basic:grammaticalGender></termSec>
        </langSec></conceptEntry></tbx>"#;
    assert_eq!(summary(tags), [": R&Dé/en/preferred; It turns.; grammaticalGender: neuter"]);
}

#[test]
fn a_malformed_or_foreign_termbase_is_refused_with_its_row_or_element() {
    let entry = |inner: &str| format!("<martif>\n<termEntry>\n{inner}\n</termEntry></martif>");
    let cases = [
        ("Term,Definition\nrotor,Turns.\n,Stands.\n".into(), "row 3 has no term"),
        ("Term,Usage\nrotor,sometimes\n".into(), "row 2 has the usage \"sometimes\""),
        ("Term,Note\nrotor,a\nhub,big,old\n".into(), "row 3 has more cells"),
        ("Name,Price\nrotor,5\n".into(), "no heading in row 1"),
        ("Source,Target\nhub,Nabe\n".into(), "\"Target\" in row 1 names no language"),
        ("Term,Definition\n".into(), "has no terms"),
        ("<?xml version='1.0'?>\n<mtf/>".into(), "root is <mtf> in line 2"),
        (
            entry("<langSet><tig><term>a</term></tig></langSet>"),
            "<langSet> in line 3 names no language",
        ),
        (
            entry("<langSet xml:lang='en'><tig><term> </term></tig></langSet>"),
            "<tig> in line 3 has no term",
        ),
        (entry("<note>a</term>"), "malformed in line 3"),
        (entry(&"<a>".repeat(100_000)), "nested too deeply"),
        ("<martif>\n<termEntry>".into(), "stops before the end of <termEntry> in line 2"),
    ];
    for (file, cause) in cases {
        let message = read_termbase("a", file.as_bytes(), "en", None).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
