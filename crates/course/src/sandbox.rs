//! Scores for counts that the user chooses. Two small corpora are written to order, and the real engine scores them.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, CandidateId, ContrastMode, Corpus, Engine, Settings, Smoothing};

pub const PHRASE: &str = "network bridge";
pub const DOCUMENTS: u32 = 10;
/// In the domain and in the contrast.
pub const WORDS: [u32; 2] = [2000, 6000];
const FILLER_NOUNS: [&str; 12] = [
    "cable", "signal", "port", "table", "house", "road", "river", "paper", "garden", "window",
    "market", "school",
];
const FILLER_VERBS: [&str; 5] = ["works", "fails", "helps", "stands", "changes"];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sandbox {
    /// Occurrences of the phrase in the domain and in the contrast.
    pub f: [u32; 2],
    /// The documents of the domain that they are spread over.
    pub df: u32,
    /// How many of the domain's are inside a longer candidate.
    pub nested: u32,
    /// Occurrences of its head without it, in each corpus.
    pub head: [u32; 2],
}

/// "NOUN… VERB" in CoNLL-U, the last noun being the head.
fn sentence(nouns: &[&str], verb: &str) -> String {
    let last = nouns.len();
    let noun = |(at, noun): (usize, &&str)| {
        let (parent, relation) =
            if at + 1 == last { (last + 1, "nsubj") } else { (last, "compound") };
        format!("{}\t{noun}\t{noun}\tNOUN\t_\t_\t{parent}\t{relation}\t_\t_\n", at + 1)
    };
    nouns.iter().enumerate().map(noun).collect::<String>()
        + &format!("{}\t{verb}\t{verb}\tVERB\t_\t_\t0\troot\t_\t_\n\n", last + 1)
}

/// Each use is some nouns, how often they stand, and over how many documents. Filler brings it up to `words`.
fn corpus(uses: &[(&[&str], u32, u32)], words: u32) -> Corpus {
    let (mut documents, mut written) = (vec![String::new(); DOCUMENTS as usize], 0);
    let places = uses.iter().flat_map(|&(nouns, times, spread)| {
        std::iter::repeat_n((nouns, spread as usize), times as usize)
    });
    for (at, (nouns, spread)) in places.enumerate() {
        documents[at % spread] += &sentence(nouns, FILLER_VERBS[at % 2]);
        written += nouns.len() as u32 + 1;
    }
    let left = words.saturating_sub(written) as usize;
    for at in 0..left / 2 {
        let noun = FILLER_NOUNS[at % FILLER_NOUNS.len()];
        let nouns = if at == 0 && left % 2 == 1 { &["main", noun][..] } else { &[noun] };
        documents[at % DOCUMENTS as usize] +=
            &sentence(nouns, FILLER_VERBS[at % FILLER_VERBS.len()]);
    }
    let mut corpus = Corpus::default();
    for (number, conllu) in documents.iter().enumerate() {
        let (text, parsed) = termsift_parse::read_conllu(conllu).unwrap_or_default();
        corpus.add(number.to_string(), text, parsed);
    }
    corpus
}

impl Sandbox {
    /// The analysis of corpora with these counts, and the phrase in it.
    pub fn analyse(self) -> Option<(Analysis, CandidateId)> {
        let (phrase, longer, head) =
            (&["network", "bridge"][..], &["wireless", "network", "bridge"][..], &["bridge"][..]);
        // One use must stand alone, or the phrase is no candidate.
        let (nested, df) =
            (self.nested.min(self.f[0].saturating_sub(1)), self.df.clamp(1, DOCUMENTS));
        let mut engine = Engine::default();
        engine.domain = corpus(
            &[
                (phrase, self.f[0] - nested, df),
                (longer, nested, df),
                (head, self.head[0], DOCUMENTS),
            ],
            WORDS[0],
        );
        engine.own_contrast =
            corpus(&[(phrase, self.f[1], DOCUMENTS), (head, self.head[1], DOCUMENTS)], WORDS[1]);
        engine.settings = Settings {
            contrast: ContrastMode::Own,
            smoothing: Smoothing::Raw,
            ..Settings::default()
        };
        let analysis = engine.analyse().ok()?;
        let phrase = analysis.find_key(PHRASE)?;
        Some((analysis, phrase))
    }
}
