//! What must hold for any parse at all.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use termsift_rank::unithood::{PairCounts, Thresholds, assess};
use termsift_rank::{Analysis, Corpus, Measure};

use crate::support::{analyse_with, engine, printed, tagged, tagged_corpus};

const TOKENS: &[&str] = &[
    "pump/NOUN",
    "Pump/PROPN",
    "seal/NOUN",
    "seal/VERB",
    "oil/NOUN",
    "hot/ADJ",
    "of/ADP",
    "and/CCONJ",
    "built-in/VERB",
    "x/NOUN",
    "7/NUM",
    ",/PUNCT",
];

/// Each token depends on a later one, and the last is the root.
fn sentence() -> impl Strategy<Value = String> {
    prop::collection::vec((select(TOKENS), 1..4_usize), 1..14).prop_map(|tokens| {
        let token = |(&(token, step), id): (&(&str, usize), usize)| {
            format!("{token}/{}", if id == tokens.len() { 0 } else { tokens.len().min(id + step) })
        };
        tokens.iter().zip(1..).map(token).collect::<Vec<_>>().join(" ")
    })
}

fn documents() -> impl Strategy<Value = Vec<Vec<String>>> {
    prop::collection::vec(prop::collection::vec(sentence(), 1..8), 0..4)
}

fn sets() -> impl Strategy<Value = &'static str> {
    select(&["maximal", "nested", "wide"][..])
}

fn analyse<'a>(documents: impl IntoIterator<Item = &'a Vec<String>>, set: &str) -> Analysis {
    let mut domain = Corpus::default();
    for (index, sentences) in documents.into_iter().enumerate() {
        let (text, parsed) = tagged(&sentences.iter().map(String::as_str).collect::<Vec<_>>());
        domain.add(index.to_string(), text, parsed);
    }
    let contrast = tagged_corpus(&["oil/NOUN/2 pump/NOUN/0"]);
    analyse_with(&mut engine(domain, contrast), &[("candidates", set), ("min-pages", "1")])
}

fn occurrences(key: &str, sentences: &[String]) -> usize {
    let key: Vec<&str> = key.split(' ').collect();
    let count = |sentence: &String| {
        let lower = sentence.to_lowercase();
        let words: Vec<&str> =
            lower.split(' ').filter_map(|token| token.split('/').next()).collect();
        words.windows(key.len()).filter(|&words| words == key).count()
    };
    sentences.iter().map(count).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_equal_a_plain_search(documents in documents(), set in sets()) {
        let analysis = analyse(&documents, set);
        for a in analysis.ids() {
            let candidate = analysis.candidate(a);
            let counts: Vec<usize> =
                documents.iter().map(|sentences| occurrences(&candidate.key, sentences)).collect();
            let f: usize = counts.iter().sum();
            prop_assert_eq!((candidate.freq as usize, analysis.concordance(a).len()), (f, f));
            prop_assert_eq!(candidate.docs as usize, counts.iter().filter(|&&f| f > 0).count());
            prop_assert_eq!(candidate.forms.iter().map(|form| form.count).sum::<u32>(), f as u32);
            prop_assert_eq!(analysis.find(&candidate.term), Some(a));
        }
    }

    #[test]
    fn scores_are_finite_and_equal_their_explanations(documents in documents(), set in sets()) {
        let analysis = analyse(&documents, set);
        for a in analysis.most_frequent(20) {
            let parts = analysis.explain(a);
            let explained = [parts.ot.score, parts.th.parts.score, parts.cw.score, parts.ncv.parts.score];
            prop_assert_eq!(explained, Measure::PUBLISHED.map(|m| analysis.column(m).scores[a]));
        }
        for &measure in Measure::ALL {
            prop_assert!(analysis.column(measure).scores.iter().all(|score| score.is_finite()));
        }
    }

    #[test]
    fn the_order_of_documents_changes_no_bit(documents in documents(), set in sets()) {
        let reversed = analyse(documents.iter().rev(), set);
        prop_assert_eq!(printed(&analyse(&documents, set)), printed(&reversed));
    }

    #[test]
    fn any_page_counts_give_finite_values(
        [n_s, n_x, n_y, n_xy, pages] in prop::array::uniform5(select(&[0, 1, 3, 1000, u64::MAX][..]))
    ) {
        let counts = PairCounts { n_s, n_x, n_y, n_xy: Some(n_xy), pages };
        let values = format!("{:?}", assess(counts, &Thresholds::default()));
        prop_assert!(!values.contains("NaN") && !values.contains("inf"), "{}", values);
    }
}
