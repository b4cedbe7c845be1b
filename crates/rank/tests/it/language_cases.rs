//! Each language's own cases, from `languages/CODE/tests/terms.toml`, through its shipped files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use termsift_parse::Parser;
use termsift_rank::{Analysis, ContrastTable, Engine, Language};

#[derive(Deserialize)]
struct Cases {
    case: Vec<Case>,
}

/// The tables are keyed by what a user would write for a candidate.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Case {
    text: String,
    /// The candidate sets for which it holds; only `wide` if there are none.
    sets: Vec<String>,
    frequencies: BTreeMap<String, u32>,
    heads: BTreeMap<String, String>,
    families: BTreeMap<String, String>,
    variants: BTreeMap<String, Vec<String>>,
    /// Each is some candidate's.
    headwords: Vec<String>,
    common_nouns: Vec<String>,
    /// These are no candidates.
    absent: Vec<String>,
    /// No candidate has these words in a row, in any letter case.
    never: Vec<String>,
    sentences: Option<u32>,
}

impl Case {
    fn faults(&self, analysis: &Analysis) -> Vec<String> {
        let mut faults = Vec::new();
        let mut expect = |holds: bool, what: String| faults.extend((!holds).then_some(what));
        let find = |written: &str| analysis.find(written);
        for (term, &f) in &self.frequencies {
            let found = find(term).map(|a| analysis.counts(a).domain.f);
            expect(found == Some(f), format!("{term} has f = {found:?}"));
        }
        for (term, head) in &self.heads {
            let found = find(term).map(|a| analysis.head(a));
            expect(found == Some(head), format!("{term} has the head {found:?}"));
        }
        for (term, family) in &self.families {
            let found = find(term).map(|a| analysis.family(a));
            expect(found == Some(family), format!("{term} has the family {found:?}"));
        }
        for (term, variants) in &self.variants {
            let terms =
                |a| analysis.variants(a).into_iter().map(|b| analysis.term(b).into()).collect();
            let found: Option<Vec<String>> = find(term).map(terms);
            expect(found.as_ref() == Some(variants), format!("{term} has the variants {found:?}"));
        }
        let headwords: Vec<String> = analysis.ids().map(|a| analysis.headword(a)).collect();
        for headword in &self.headwords {
            expect(headwords.contains(headword), format!("{headword} is not among {headwords:?}"));
        }
        for term in &self.common_nouns {
            expect(
                find(term).is_some_and(|a| !analysis.is_proper_name(a)),
                format!("{term} is a name"),
            );
        }
        for term in analysis.ids().map(|a| analysis.term(a)) {
            let spaced = format!(" {} ", term.to_lowercase());
            let is_barred = self.never.iter().any(|words| spaced.contains(&format!(" {words} ")));
            expect(!is_barred, format!("{term} is a candidate"));
        }
        for term in &self.absent {
            expect(find(term).is_none(), format!("{term} is a candidate"));
        }
        let sentences = analysis.sizes().domain.sentences;
        expect(self.sentences.is_none_or(|own| own == sentences), format!("{sentences} sentences"));
        faults
    }
}

fn faults_of(folder: &Path) -> Vec<String> {
    let text = |name| fs::read_to_string(folder.join(name)).unwrap();
    let bytes = |name| fs::read(folder.join(name)).unwrap();
    let table = ContrastTable::from_bytes(&bytes("contrast.bin")).unwrap();
    let empty = Engine::new(Language::from_toml(&text("terms.toml")).unwrap(), Some(table.into()));
    let (parser, mut faults) = (Parser::from_bytes(&bytes("parser.bin")).unwrap(), Vec::new());
    for case in toml::from_str::<Cases>(&text("tests/terms.toml")).unwrap().case {
        let mut engine = empty.clone();
        engine.domain.add("case", &case.text, parser.parse(&case.text));
        for set in
            case.sets.iter().map(String::as_str).chain(case.sets.is_empty().then_some("wide"))
        {
            engine.settings.set("candidates", set).unwrap();
            let found = case.faults(&engine.analyse().unwrap());
            faults.extend(found.iter().map(|fault| format!("{} ({set}): {fault}", case.text)));
        }
    }
    faults
}

#[test]
fn every_languages_cases_hold() {
    let languages = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../languages");
    let folders = languages.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|folder| folder.join("terms.toml").exists()).collect();
    let faults: Vec<String> = folders.iter().flat_map(|folder| faults_of(folder)).collect();
    assert!(!folders.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}
