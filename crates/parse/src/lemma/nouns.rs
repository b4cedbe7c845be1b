//! The singulars of nouns.

use super::{ends_with_any, is_vowel, without_s};
use crate::Tag;
use crate::model::word::Case;
use crate::segment::is_address;
use crate::spelling::Vocabulary;

#[rustfmt::skip]
const IRREGULAR: &[(&str, &str)] = &[
    ("feet", "foot"), ("teeth", "tooth"), ("geese", "goose"), ("mice", "mouse"), ("lice", "louse"),
    ("oxen", "ox"), ("lives", "life"), ("axes", "axis"), ("crises", "crisis"), ("oases", "oasis"),
    ("criteria", "criterion"), ("phenomena", "phenomenon"), ("automata", "automaton"),
    ("spectra", "spectrum"), ("strata", "stratum"), ("maxima", "maximum"), ("minima", "minimum"),
    ("optima", "optimum"), ("quanta", "quantum"), ("curricula", "curriculum"), ("atria", "atrium"),
    ("corpora", "corpus"), ("genera", "genus"), ("radii", "radius"), ("nuclei", "nucleus"),
    ("stimuli", "stimulus"), ("fungi", "fungus"), ("loci", "locus"), ("foci", "focus"),
    ("moduli", "modulus"), ("thrombi", "thrombus"), ("emboli", "embolus"), ("quizzes", "quiz"),
    ("indices", "index"), ("vertices", "vertex"), ("vortices", "vortex"), ("cortices", "cortex"),
    ("matrices", "matrix"), ("appendices", "appendix"), ("helices", "helix"),
    ("formulae", "formula"), ("antennae", "antenna"), ("larvae", "larva"),
    ("vertebrae", "vertebra"), ("metastases", "metastasis"), ("emphases", "emphasis"),
];

/// These hold in compounds too.
#[rustfmt::skip]
const IRREGULAR_ENDINGS: &[(&str, &str)] = &[
    ("children", "child"), ("women", "woman"), ("knives", "knife"), ("wives", "wife"),
    ("leaves", "leaf"), ("loaves", "loaf"), ("halves", "half"), ("calves", "calf"),
    ("shelves", "shelf"), ("selves", "self"), ("wolves", "wolf"), ("thieves", "thief"),
    ("hooves", "hoof"), ("scarves", "scarf"), ("lyses", "lysis"), ("theses", "thesis"),
    ("gnoses", "gnosis"),
];

/// Nouns in -s that are no plural of the word without it.
#[rustfmt::skip]
const INVARIANT: &[&str] = &[
    "series", "species", "subspecies", "news", "means", "lens", "gas", "biogas", "syngas", "bias",
    "atlas", "canvas", "alias", "chaos", "ethos", "cosmos", "asbestos", "thermos", "pancreas",
    "diabetes", "herpes", "rabies", "scabies", "measles", "mumps", "ascites", "caries", "faeces",
    "feces", "biceps", "triceps", "quadriceps", "forceps", "headquarters", "clothes", "thanks",
    "scissors", "trousers", "whereabouts", "crossroads", "goods", "odds", "yes", "kudos",
    "regards", "earnings", "surroundings", "pants",
];

/// Most nouns in -ics name a field, as dynamics does. These can be counted.
#[rustfmt::skip]
const COUNTABLE_IN_IC: &[&str] = &[
    "topics", "characteristics", "metrics", "clinics", "critics", "fabrics", "tactics", "relics",
    "biotics", "plastics", "heuristics", "harmonics", "lyrics", "republics", "demics", "mosaics",
    "comics", "classics", "picnics", "eptics", "cosmetics", "narcotics", "diuretics", "gesics",
    "anesthetics", "anaesthetics", "mnemonics", "alcoholics", "catholics", "fanatics", "pics",
];

/// Names keep their capitals, and so do words such as ECG and pH.
pub(super) fn lemma(form: &str, tag: Tag, vocabulary: &Vocabulary) -> String {
    if is_address(form) {
        return form.to_owned();
    }
    let (front, last) = form.split_at(form.rfind('-').map_or(0, |hyphen| hyphen + 1));
    let lower = last.to_lowercase();
    let entry = vocabulary.lexicon.get(&[&lower]);
    let case = Case::of(last);
    let singular = match last.strip_suffix('s') {
        Some(acronym) if acronym.len() > 1 && Case::of(acronym) == Case::Upper => {
            acronym.to_owned()
        }
        _ => {
            let singular = singular(&lower, vocabulary);
            let is_ordinary = entry.is_common()
                || vocabulary.in_run(&[&lower])
                || !entry.is_name() && vocabulary.in_run(&[&singular])
                || !entry.is_name() && vocabulary.lexicon.get(&[&singular]).is_common();
            let is_people = ends_with_any(&lower, &["ans", "ists", "ites", "is"])
                && vocabulary.weight(&[&singular]) >= vocabulary.weight(&[&lower]).max(1);
            let is_plural = match case {
                Case::Upper => is_ordinary && last.len() > 3,
                Case::Capitalised | Case::Mixed if tag == Tag::Propn => {
                    is_ordinary
                        || is_people
                        || vocabulary.in_run(&[&recase(&singular, last)]) && !entry.is_known()
                }
                _ => tag == Tag::Noun || !entry.is_name(),
            };
            if is_plural { recase(&singular, last) } else { last.to_owned() }
        }
    };
    let lemma = format!("{front}{singular}");
    let has_own_capitals = match Case::of(form) {
        Case::Mixed => Case::of(front) != Case::Capitalised || case != Case::Capitalised,
        Case::Upper => !entry.is_common() || form.len() <= 3,
        _ => false,
    };
    match tag {
        Tag::Propn if case == Case::Lower && front.is_empty() && entry.is_name() => {
            recase(&lemma, "A")
        }
        Tag::Noun if !has_own_capitals => lemma.to_lowercase(),
        _ => lemma,
    }
}

/// Writes the singular with the plural's capitals.
fn recase(singular: &str, plural: &str) -> String {
    let capitals = plural.chars().map(char::is_uppercase).chain(std::iter::repeat(false));
    let recase = |(letter, capital): (char, bool)| match letter.to_uppercase().next() {
        Some(upper) if capital => upper,
        _ => letter,
    };
    singular.chars().zip(capitals).map(recase).collect()
}

fn singular(word: &str, vocabulary: &Vocabulary) -> String {
    if let Some((_, singular)) = IRREGULAR.iter().find(|(plural, _)| *plural == word) {
        return (*singular).to_owned();
    }
    let replace =
        |(plural, singular): &(&str, &str)| Some([word.strip_suffix(plural)?, singular].concat());
    if let Some(singular) = IRREGULAR_ENDINGS.iter().find_map(replace) {
        return singular;
    }
    for irregular in [("men", "man"), ("oses", "osis")] {
        let singular = replace(&irregular).filter(|singular| vocabulary.weight(&[singular]) > 0);
        if let Some(singular) = singular.filter(|singular| singular.len() > 5 || singular == "man")
        {
            return singular;
        }
    }
    if has_plural_s(word, vocabulary) { without_s(word, vocabulary) } else { word.to_owned() }
}

fn has_plural_s(word: &str, vocabulary: &Vocabulary) -> bool {
    let Some(stem) = word.strip_suffix('s').filter(|stem| stem.len() > 1) else {
        return false;
    };
    if stem.ends_with('s')
        || INVARIANT.contains(&word)
        || stem.contains(['.', '\''])
        || !stem.ends_with(char::is_alphabetic)
    {
        return false;
    }
    if stem.ends_with("ic") {
        return ends_with_any(word, COUNTABLE_IN_IC);
    }
    // Menus and ads, but not virus, basis or dns.
    let is_doubtful = stem.ends_with(['u', 'i']) || stem.len() == 2 || !stem.contains(is_vowel);
    !is_doubtful
        || stem.contains(is_vowel)
            && vocabulary.weight(&[stem]) >= vocabulary.lexicon.get(&[word]).frequency.max(3)
}
