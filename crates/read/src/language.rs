//! Languages: their codes and names, and which one a text is in.

use crate::vocabulary::{self, WordList};
use std::collections::HashMap;
use std::sync::LazyLock;
use whatlang::{Detector, Lang, Script};

/// The side of a file in several languages that is read when none is named.
pub(crate) const DEFAULT_LANGUAGE: &str = "en";

/// The ISO 639-3 code of each language that `whatlang` knows, and its ISO 639-1 code.
const ISO_CODES: &str = "afr:af aka:ak amh:am ara:ar aze:az bel:be ben:bn bul:bg cat:ca ces:cs cmn:zh cym:cy dan:da \
    deu:de ell:el eng:en epo:eo est:et fin:fi fra:fr guj:gu heb:he hin:hi hrv:hr hun:hu hye:hy ind:id ita:it jav:jv \
    jpn:ja kan:kn kat:ka khm:km kor:ko lat:la lav:lv lit:lt mal:ml mar:mr mkd:mk mya:my nep:ne nld:nl nob:nb ori:or \
    pan:pa pes:fa pol:pl por:pt ron:ro rus:ru sin:si slk:sk slv:sl sna:sn spa:es srp:sr swe:sv tam:ta tel:te tgl:tl \
    tha:th tuk:tk tur:tr ukr:uk urd:ur uzb:uz vie:vi yid:yi zul:zu";
/// Common words speak for a language once they are one in this many of a text's words.
const COMMON_SHARE: usize = 25;
/// Letter statistics need this many words.
const ENOUGH_WORDS: usize = 12;
const SAMPLES: usize = 8;
const SAMPLE_BYTES: usize = 1_500;

/// A language that can be detected, whether or not Termsift can parse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// ISO 639-1, such as `fr`.
    pub code: &'static str,
    /// In English.
    pub name: &'static str,
}

impl Language {
    /// The language of a tag or a name, in any letter case: `fr`, `fr-CA`, `fra`, `French` or `Français`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let name = name.split(['-', '_', ' ', '(', '@']).next()?;
        let listed = vocabulary::codes().find(|code| WordList::NAMES.of(code).any(|n| n == name));
        let name = listed.unwrap_or(name);
        let is_named = |(lang, code): &(Lang, &str)| {
            [code, lang.code(), lang.eng_name()].iter().any(|n| n.eq_ignore_ascii_case(name))
                || lang.name().to_lowercase() == name
        };
        all().find(is_named).map(Self::new)
    }

    /// The languages that have a folder in `languages`, English first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let others = vocabulary::codes().filter(|code| *code != DEFAULT_LANGUAGE);
        [DEFAULT_LANGUAGE].into_iter().chain(others).filter_map(Self::named)
    }

    fn new((lang, code): (Lang, &'static str)) -> Self {
        Self { code, name: lang.eng_name() }
    }

    fn of(lang: Lang) -> Option<Self> {
        all().find(|(known, _)| *known == lang).map(Self::new)
    }

    /// Whether it has a folder in `languages`.
    pub fn is_supported(self) -> bool {
        vocabulary::codes().any(|code| code == self.code)
    }
}

fn all() -> impl Iterator<Item = (Lang, &'static str)> {
    static ALL: LazyLock<Vec<(Lang, &str)>> = LazyLock::new(|| {
        let pairs = ISO_CODES.split(' ').filter_map(|pair| pair.split_once(':'));
        pairs.filter_map(|(long, short)| Some((Lang::from_code(long)?, short))).collect()
    });
    ALL.iter().copied()
}

/// The code for a tag or a name. An unknown tag stands for itself, without its region.
pub(crate) fn code_of(tag: &str) -> String {
    let unknown = || tag.trim().split(['-', '_']).next().unwrap_or(tag).to_lowercase();
    Language::named(tag).map_or_else(unknown, |language| language.code.into())
}

pub(crate) fn name_of(code: &str) -> &str {
    Language::named(code).map_or(code, |language| language.name)
}

pub(crate) fn names_of(codes: &[String]) -> String {
    Vec::from_iter(codes.iter().map(|code| format!("{} ({code})", name_of(code)))).join(", ")
}

/// The language of a text, or `None` if it has too little to tell by.
///
/// Letter statistics misjudge short or technical text, so a language's commonest words come first.
pub fn detect_language(text: &str) -> Option<Language> {
    let words = sample(text);
    let joined = words.join(" ");
    let guess = whatlang::detect(&joined)?;
    let by_letters = Language::of(guess.lang())?;
    let is_evident = guess.is_reliable() && words.len() >= ENOUGH_WORDS;
    let votes = votes(&words);
    let is_enough = |count: usize| count * COMMON_SHARE > words.len();
    let most = votes.iter().map(|vote| vote.common).max().unwrap_or(0);
    if most < 2 || !is_enough(most) {
        let other_script = guess.script() != Script::Latin && joined.chars().count() >= 8;
        return (is_evident || other_script).then_some(by_letters);
    }
    // Neighbours share many words, so letters settle a close vote.
    let leaders: Vec<&Vote> = votes.iter().filter(|vote| vote.common * 4 >= most * 3).collect();
    let langs = all().filter(|(_, code)| leaders.iter().any(|vote| vote.code == *code));
    let lang = Detector::with_allowlist(langs.map(|(lang, _)| lang).collect()).detect_lang(&joined);
    let by_words = lang.and_then(Language::of).unwrap_or(by_letters);
    let has_own_words = leaders.iter().any(|vote| is_enough(vote.own));
    let is_lookalike = WordList::LOOKALIKES.of(by_words.code).any(|code| code == by_letters.code);
    let is_other = is_evident && !by_letters.is_supported() && (is_lookalike || !has_own_words);
    Some(if is_other { by_letters } else { by_words })
}

/// How many of a text's words are common in a language, and how many of those in no other.
struct Vote {
    code: &'static str,
    common: usize,
    own: usize,
}

fn votes(words: &[String]) -> Vec<Vote> {
    static COMMON: LazyLock<HashMap<&str, Vec<usize>>> = LazyLock::new(|| {
        let mut languages: HashMap<_, Vec<_>> = HashMap::new();
        for (at, code) in vocabulary::codes().enumerate() {
            WordList::COMMON_WORDS.of(code).for_each(|w| languages.entry(w).or_default().push(at));
        }
        languages
    });
    let mut votes: Vec<_> =
        vocabulary::codes().map(|code| Vote { code, common: 0, own: 0 }).collect();
    for languages in words.iter().filter_map(|word| COMMON.get(word.as_str())) {
        for &at in languages {
            votes[at].common += 1;
            votes[at].own += usize::from(languages.len() == 1);
        }
    }
    votes
}

/// Lower-case words from all through the text, since a paper may open with an abstract in another language.
fn sample(text: &str) -> Vec<String> {
    let step = (text.len() / SAMPLES).max(SAMPLE_BYTES);
    let stretch = |start: usize| {
        &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + SAMPLE_BYTES)]
    };
    let stretches = (0..text.len()).step_by(step).map(stretch);
    let words = stretches.flat_map(|stretch| stretch.split(|c: char| !c.is_alphabetic()));
    words.filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

pub(crate) fn warning(language: Language) -> Option<String> {
    (!language.is_supported()).then(|| {
        format!(
            "the text looks like {}, which Termsift cannot parse, so its terms will be unreliable; \
             parse it with a tool for its language and load the result as CoNLL-U",
            language.name
        )
    })
}
