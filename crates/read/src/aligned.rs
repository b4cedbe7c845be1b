//! Segments in several languages to one document: the side that is read, and its translation.

use crate::language::{DEFAULT_LANGUAGE, code_of};
use crate::limits::count_words;
use crate::support::embedded;
use crate::{
    Cause, ExtractedText, Language, ReadOptions, SegmentPair, Translation, Unpaired,
    detect_language,
};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A side needs this many words before its text may contradict its label.
const WORDS_TO_DOUBT_A_LABEL: usize = 20;
/// How many segments tell a side's language.
const SAMPLE_SEGMENTS: usize = 400;

/// What TMX, XLIFF, PO and bilingual tables hold. The first side is the source.
#[derive(Default)]
pub(crate) struct AlignedSegments {
    sides: Vec<Side>,
    by_tag: HashMap<String, SideId>,
    units: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SideId(usize);

#[derive(Default)]
struct Side {
    /// The language that the file gives it.
    label: Option<String>,
    /// By the number of their unit, in order.
    segments: Vec<(usize, String)>,
}

impl AlignedSegments {
    /// The side for a language tag. Regions share one, so a unit in British and American English counts once.
    pub(crate) fn labelled(&mut self, tag: &str) -> SideId {
        if let Some(&side) = self.by_tag.get(tag) {
            return side;
        }
        let code = code_of(tag);
        let side = self.by_tag.get(&code).copied().unwrap_or_else(|| self.unlabelled());
        self.sides[side.0].label = Some(code.clone()).filter(|code| !code.is_empty());
        self.by_tag.extend([(code, side), (tag.into(), side)]);
        side
    }

    /// A new side, whose language its text must tell.
    pub(crate) fn unlabelled(&mut self) -> SideId {
        self.sides.push(Side::default());
        SideId(self.sides.len() - 1)
    }

    pub(crate) fn next_unit(&mut self) {
        self.units += 1;
    }

    /// Gives the current unit its text on one side, unless it has one.
    pub(crate) fn push(&mut self, side: SideId, segment: &str) {
        let segments = &mut self.sides[side.0].segments;
        if segments.last().is_none_or(|(unit, _)| *unit != self.units) {
            let text = embedded::segment(segment);
            segments.extend((!text.is_empty()).then_some((self.units, text)));
        }
    }

    pub(crate) fn document(
        self,
        name: &str,
        options: &ReadOptions,
    ) -> Result<ExtractedText, Cause> {
        let mut sides = self.sides;
        sides.retain(|side| !side.segments.is_empty());
        if sides.len() > 1 && sides[0].holds_keys() {
            sides.remove(0);
        }
        if sides.is_empty() {
            return Err(Cause::NoText);
        }
        let codes: Vec<Option<String>> = sides.iter().map(Side::code).collect();
        let (wanted, target) =
            (options.language.as_deref().map(code_of), options.target.as_deref().map(code_of));
        let read = match wanted {
            Some(wanted) => position(&codes, &wanted, None)
                .ok_or_else(|| Cause::NoSuchLanguage { wanted, found: known(&codes) })?,
            None => {
                let is_free = |at: &usize| target.is_none() || codes[*at] != target;
                let is_preferred = |at: &usize| {
                    !options.source_first && codes[*at].as_deref() == Some(DEFAULT_LANGUAGE)
                };
                let free = || (0..sides.len()).filter(is_free);
                free().find(is_preferred).or_else(|| free().next()).unwrap_or(0)
            }
        };

        let mut text = String::new();
        let segments = sides[read].segments.iter();
        let places: Vec<_> = segments.map(|(_, segment)| append(&mut text, segment)).collect();
        let mislabel = mislabel(&sides[read].label, &text);
        let language = match &mislabel {
            Some(_) => detect_language(&text),
            None => codes[read].as_deref().and_then(Language::named),
        };
        let mut document = ExtractedText::new(name.into(), text).with_language(language);
        document.language = document.language.or_else(|| codes[read].clone());
        document.warnings.extend(mislabel.iter().map(Unpaired::to_string));
        document.translation = match mislabel {
            Some(mislabel) => Err(mislabel),
            None => other_side(&codes, read, target)
                .and_then(|other| pair(&sides[read], &places, &sides[other], &codes[other])),
        };
        Ok(document)
    }
}

impl Side {
    fn code(&self) -> Option<String> {
        let step = self.segments.len().div_ceil(SAMPLE_SEGMENTS).max(1);
        let sample = self.segments.iter().step_by(step).map(|(_, text)| text.as_str());
        let detected = || Some(detect_language(&Vec::from_iter(sample).join("\n"))?.code.into());
        self.label.clone().or_else(detected)
    }

    /// Some programs write a message's key in the place of its source.
    fn holds_keys(&self) -> bool {
        self.segments.iter().filter(|(_, text)| is_key(text)).count() * 5 > self.segments.len() * 4
    }
}

/// As in `boiler.error_low` or `boilerError`.
pub(crate) fn is_key(text: &str) -> bool {
    let is_joint = |[a, b]: &[u8; 2]| {
        (b"._".contains(a) && b.is_ascii_alphanumeric())
            || (a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    !text.contains(char::is_whitespace) && text.as_bytes().array_windows().any(is_joint)
}

/// The side in a language; failing that, one whose language is unknown.
fn position(codes: &[Option<String>], wanted: &str, taken: Option<usize>) -> Option<usize> {
    let find =
        |code| (0..codes.len()).find(|&at| Some(at) != taken && codes[at].as_deref() == code);
    find(Some(wanted)).or_else(|| find(None))
}

fn known(codes: &[Option<String>]) -> Vec<String> {
    codes.iter().flatten().cloned().collect()
}

fn other_side(
    codes: &[Option<String>],
    read: usize,
    target: Option<String>,
) -> Result<usize, Unpaired> {
    let differs = |at: &usize| *at != read && (codes[*at].is_none() || codes[*at] != codes[read]);
    let others: Vec<usize> = (0..codes.len()).filter(differs).collect();
    match (target, &others[..]) {
        (_, []) => Err(Unpaired::OneLanguage),
        (Some(wanted), _) => position(codes, &wanted, Some(read))
            .ok_or_else(|| Unpaired::NoSuchLanguage { wanted, found: known(codes) }),
        (None, &[other]) => Ok(other),
        (None, _) => Err(Unpaired::SeveralLanguages(
            [read].iter().chain(&others).filter_map(|&at| codes[at].clone()).collect(),
        )),
    }
}

fn pair(
    source: &Side,
    places: &[Range<usize>],
    target: &Side,
    language: &Option<String>,
) -> Result<Translation, Unpaired> {
    let (mut text, mut segments, mut seen) = (String::new(), Vec::new(), HashSet::new());
    let (mut shared, mut repeated) = (0, 0);
    for ((unit, original), place) in source.segments.iter().zip(places) {
        let Ok(at) = target.segments.binary_search_by_key(unit, |(unit, _)| *unit) else {
            continue;
        };
        let translated = &target.segments[at].1;
        shared += 1;
        if original == translated {
            continue;
        }
        if seen.insert((original, translated)) {
            let target = append(&mut text, translated);
            segments.push(SegmentPair { source: place.clone(), target });
        } else {
            repeated += 1;
        }
    }
    if segments.is_empty() {
        return Err(Unpaired::OneLanguage);
    }
    if let Some(mislabel) = mislabel(&target.label, &text) {
        return Err(mislabel);
    }
    let units = source.segments.len() + target.segments.len() - shared;
    let untranslated = units - segments.len() - repeated;
    Ok(Translation { language: language.clone(), text, segments, untranslated, repeated })
}

fn mislabel(label: &Option<String>, text: &str) -> Option<Unpaired> {
    let (labelled, detected) = (Language::named(label.as_deref()?)?, detect_language(text)?);
    // Letter statistics confuse close languages that have no word lists here.
    let is_sure = labelled.is_supported() || detected.code == DEFAULT_LANGUAGE;
    let is_long = count_words(&text[..text.floor_char_boundary(4_000)]) >= WORDS_TO_DOUBT_A_LABEL;
    (labelled != detected && is_sure && is_long).then(|| Unpaired::Mislabelled {
        labelled: labelled.code.into(),
        detected: detected.code.into(),
    })
}

fn append(text: &mut String, segment: &str) -> Range<usize> {
    if !text.is_empty() {
        text.push_str("\n\n");
    }
    text.push_str(segment);
    text.len() - segment.len()..text.len()
}
