use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_align::{Alignment, Equivalent, Place, SegmentedText, Side};

use crate::parse;

fn meaning(word: &str) -> Option<Vec<f32>> {
    ["hub", "moyeu"].contains(&word).then(|| vec![3.0, 4.0])
}

struct Memory {
    source: String,
    target: String,
    alignment: Alignment,
}

impl Memory {
    fn new(segments: &[(String, String)]) -> Self {
        let source: String = segments.iter().map(|pair| format!("{}\n", pair.0)).collect();
        let target: String = segments.iter().map(|pair| format!("{}\n", pair.1)).collect();
        let side = |text: &str| {
            let ends = text.match_indices('\n').map(|(end, _)| end);
            let starts = [0].into_iter().chain(ends.clone().map(|end| end + 1));
            let segments: Vec<_> = starts.zip(ends).map(|(start, end)| start..end).collect();
            Side::new(&[SegmentedText { parsed: &parse(text), segments: &segments }], &meaning)
        };
        Self { alignment: Alignment::new(side(&source), side(&target)), source, target }
    }

    /// Sixty segments in which word n is translated by its own fixed word, and then `more`.
    fn with(more: &[(&str, &str)]) -> Self {
        let mut segments = background(0);
        segments.extend(more.iter().map(|&(source, target)| (source.into(), target.into())));
        Self::new(&segments)
    }

    fn equivalents(&self, term: &str) -> Vec<(&str, Equivalent)> {
        let place = |(start, _)| Place { document: 0, bytes: start..start + term.len() };
        let places: Vec<_> = self.source.match_indices(term).map(place).collect();
        let written = |found: Equivalent| {
            (&self.target[self.alignment.target().place(found.phrase).bytes], found)
        };
        self.alignment.equivalents(&places, &|_| Some(0.5)).into_iter().map(written).collect()
    }

    fn first(&self, term: &str) -> &str {
        self.equivalents(term)[0].0
    }
}

const SOURCE: [&str; 11] =
    ["pump", "valve", "seal", "hose", "tank", "gear", "shaft", "bolt", "fan", "lid", "belt"];
const TARGET: [&str; 11] =
    ["kiki", "mumu", "zozo", "xaxa", "quqy", "wiwy", "joju", "dydo", "cucy", "rury", "nyno"];

/// With `noise`, each target is drawn apart from its source.
fn background(noise: u64) -> Vec<(String, String)> {
    let sentence = |words: &[&str], mut state: u64| {
        let mut next = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            words[(state >> 33) as usize % words.len()]
        };
        [(); 5].map(|()| next()).join(" ")
    };
    (0..60).map(|n| (sentence(&SOURCE, n), sentence(&TARGET, n + noise))).collect()
}

#[test]
fn each_frequent_word_finds_its_translation() {
    let memory = Memory::with(&[]);
    for (source, target) in SOURCE.into_iter().zip(TARGET) {
        let (written, found) = &memory.equivalents(source)[0];
        assert_eq!(*written, target);
        assert_eq!(
            found.together,
            memory.source.lines().filter(|line| line.contains(source)).count()
        );
        assert!(found.chance > 0.8, "{found:?}");
    }
}

#[test]
fn a_term_met_once_is_what_the_known_words_leave_over() {
    let memory = Memory::with(&[("pump valve yaw drive seal", "kiki mumu organe de lacet zozo")]);
    assert_eq!(memory.first("yaw drive"), "organe de lacet");
}

#[test]
fn spelling_and_meaning_tell_apart_words_met_once() {
    let memory = Memory::with(&[("hub generator brake", "frein générateur moyeu")]);
    assert_eq!([memory.first("hub"), memory.first("generator")], ["moyeu", "générateur"]);
}

#[test]
fn a_compound_answers_to_a_phrase() {
    let memory = Memory::with(&[("pump rotor blade seal", "kiki rotor-blatt zozo")]);
    assert_eq!(memory.first("rotor blade"), "rotor-blatt");
}

#[test]
fn a_segment_that_is_no_translation_gives_nothing() {
    let memory =
        Memory::with(&[("pump valve seal hose tank nacelle", "joju dydo cucy rury nyno toit")]);
    let last = memory.alignment.segments().last().unwrap();
    assert_eq!(memory.alignment.is_translation(last), Some(false));
    assert_eq!(memory.equivalents("nacelle"), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn chances_fall_and_counts_agree_with_the_text(
        segments in prop::collection::vec(("((aaa|bbb|cc|,|é-é) ){0,9}", "((xxx|yyy|zz|,|---) ){0,9}"), 0..20),
    ) {
        let memory = Memory::new(&segments);
        let found = memory.equivalents("aaa");
        prop_assert!(found.is_sorted_by(|a, b| a.1.chance >= b.1.chance));
        for (written, equivalent) in found {
            prop_assert!((0.0..=1.0).contains(&equivalent.chance));
            let both = segments.iter().filter(|pair| pair.0.contains("aaa") && pair.1.contains(written));
            prop_assert!((1..=both.count()).contains(&equivalent.together));
        }
    }
}
