//! The evidences of the first sum: a line for each. NaN stands for "unknown", which gets a contribution of its own.

use termsift_parse::Relation as R;
use termsift_parse::Tag::{self, *};

use super::Group::{self, *};
use super::usage::Use;
use super::words::WordFacts;
use crate::evidence::Evidence as Ot;
use crate::facts::Facts;
use crate::math::log;
use crate::measures::{ThScorer, log_odds};
use crate::text::{Key, Shape};

pub(super) type Evidence<T> = (Group, &'static str, T);

/// What is worked out once for the corpus.
pub(super) struct Survey<'a> {
    facts: &'a Facts,
    words: &'a [WordFacts],
    /// OT's log-odds and log DW, each less its median, since their level depends on the corpora's sizes.
    contrasts: Vec<[f32; CONTRASTS]>,
    /// For each key, the two-word candidates that it starts and that it ends.
    partners: Vec<[u32; 2]>,
}

const CONTRASTS: usize = Ot::ALL.len() + 1;

impl<'a> Survey<'a> {
    pub(super) fn new(facts: &'a Facts, words: &'a [WordFacts]) -> Self {
        let th = ThScorer::new(facts);
        let row = |(a, odds): (usize, [f64; Ot::ALL.len()])| std::array::from_fn(|at| odds.get(at).copied().unwrap_or_else(|| log(th.own_weight(a).0.dw)) as f32);
        let mut contrasts: Vec<[f32; CONTRASTS]> = log_odds(facts).into_iter().enumerate().map(row).collect();
        for at in (0..CONTRASTS).filter(|_| facts.candidates.len() > 0) {
            let mut column: Vec<f32> = contrasts.iter().map(|row| row[at]).collect();
            let median = *column.select_nth_unstable_by(contrasts.len() / 2, f32::total_cmp).1;
            contrasts.iter_mut().for_each(|row| row[at] -= median);
        }
        let mut partners = vec![[0; 2]; words.len()];
        for a in 0..facts.candidates.len() {
            if let &[first, last] = facts.candidates.keys(a) {
                partners[first as usize][0] += 1;
                partners[last as usize][1] += 1;
            }
        }
        Self { facts, words, contrasts, partners }
    }

    pub(super) fn values(&self, a: usize) -> Vec<f32> {
        let candidates = &self.facts.candidates;
        let keys = candidates.keys(a);
        let head = keys.iter().rposition(|&key| key == candidates.head(a)).unwrap_or_default();
        let seen = Seen { survey: self, a, keys, uses: Use::sample(&self.facts.text, candidates.places(a), keys.len(), head) };
        EVIDENCES.iter().map(|(_, _, value)| value(&seen) as f32).collect()
    }
}

/// One candidate.
pub(super) struct Seen<'a> {
    survey: &'a Survey<'a>,
    a: usize,
    keys: &'a [Key],
    uses: Vec<Use<'a>>,
}

fn flag(is_so: bool) -> f64 {
    f64::from(u8::from(is_so))
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.filter(|value| !value.is_nan()).fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub(super) fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::min)
}

pub(super) fn most(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::max)
}

fn topic(word: &WordFacts) -> f64 {
    word.topic.unwrap_or(f64::NAN)
}

fn nearness(word: &WordFacts) -> f64 {
    word.nearness.unwrap_or(f64::NAN)
}

impl Seen<'_> {
    fn facts(&self) -> &Facts {
        self.survey.facts
    }

    fn f(&self) -> f64 {
        self.facts().counts.f(self.a).domain.into()
    }

    fn contrast(&self, at: usize) -> f64 {
        self.survey.contrasts[self.a][at].into()
    }

    fn word(&self, key: Key) -> &WordFacts {
        &self.survey.words[key as usize]
    }

    fn head(&self) -> &WordFacts {
        self.word(self.facts().candidates.head(self.a))
    }

    fn first(&self) -> &WordFacts {
        self.word(self.keys[0])
    }

    /// Over its words but the linking ones.
    fn each(&self, value: fn(&WordFacts) -> f64) -> impl Iterator<Item = f64> {
        let candidates = &self.facts().candidates;
        candidates.modifiers(self.a).chain([candidates.head(self.a)]).map(move |key| value(self.word(key)))
    }

    fn context(&self, value: fn(&WordFacts) -> f64) -> impl Iterator<Item = f64> {
        self.facts().candidates.context(self.a).iter().map(move |word| value(self.word(word.key)))
    }

    fn share(&self, is_so: impl Fn(&Use) -> bool) -> f64 {
        mean(self.uses.iter().map(|place| flag(is_so(place))))
    }

    fn tagged(&self, tag: Tag) -> f64 {
        self.share(|place| place.words.iter().any(|word| word.tag == tag))
    }

    /// log of its frequency over that of some of its words.
    fn cohesion(&self, keys: &[Key]) -> f64 {
        if keys.is_empty() { f64::NAN } else { log(self.f() / self.facts().text.places(keys).len() as f64) }
    }

    /// The share of its places that have its commonest neighbour on one side.
    fn variety(&self, side: usize) -> f64 {
        let mut keys: Vec<Key> = self.uses.iter().map(|place| place.neighbour_keys()[side]).collect();
        keys.sort_unstable();
        let longest = keys.chunk_by(|a, b| a == b).map(<[Key]>::len).max().unwrap_or(1);
        if keys.len() > 1 { longest as f64 / keys.len() as f64 } else { f64::NAN }
    }

    fn holders(&self) -> &[u32] {
        self.facts().candidates.holders(self.a)
    }

    fn term(&self) -> &str {
        self.facts().candidates.term(self.a)
    }

    fn spelling(&self, key: Key) -> &str {
        self.facts().text.vocabulary.word(key)
    }

    fn head_ends(&self, endings: &[&str]) -> f64 {
        flag(endings.iter().any(|ending| self.spelling(self.facts().candidates.head(self.a)).ends_with(ending)))
    }

    fn first_ends(&self, endings: &[&str]) -> f64 {
        flag(endings.iter().any(|ending| self.spelling(self.keys[0]).ends_with(ending)))
    }
}

#[rustfmt::skip]
pub(super) const EVIDENCES: &[Evidence<fn(&Seen) -> f64>] = &[
    (Frequency, "f", |c| c.f()),
    (Frequency, "uses a document", |c| c.f() / f64::from(c.facts().counts.of(c.a).domain.df)),
    (Frequency, "uses alone", |c| c.f() * c.share(|u| u.is_alone())),
    (Contrast, "occurrence", |c| c.contrast(Ot::Occurrence as usize)),
    (Contrast, "existence", |c| c.contrast(Ot::Existence as usize)),
    (Contrast, "specificity", |c| c.contrast(Ot::Specificity as usize)),
    (Contrast, "pervasiveness", |c| c.contrast(Ot::Pervasiveness as usize)),
    (Contrast, "clumping", |c| c.contrast(Ot::Clumping as usize)),
    (Contrast, "DW", |c| c.contrast(Ot::ALL.len())),
    (Head, "head against the contrast", |c| c.head().against_contrast),
    (Head, "head against the list", |c| c.head().against_list),
    (Head, "head's stem against the list", |c| c.head().stem_against_list),
    (Head, "head's rate", |c| c.head().rate),
    (Head, "head's Zipf frequency", |c| c.head().zipf),
    (Head, "head's partners", |c| f64::from(c.survey.partners[c.facts().candidates.head(c.a) as usize][1]) / libm::exp10(c.head().rate / 2.0)),
    (Words, "first against the contrast", |c| c.first().against_contrast),
    (Words, "first against the list", |c| c.first().against_list),
    (Words, "first's stem against the list", |c| c.first().stem_against_list),
    (Words, "first's rate", |c| c.first().rate),
    (Words, "first's Zipf frequency", |c| c.first().zipf),
    (Words, "least specific", |c| least(c.each(|w| w.against_list))),
    (Words, "most specific", |c| most(c.each(|w| w.against_list))),
    (Words, "least against the contrast", |c| least(c.each(|w| w.against_contrast))),
    (Words, "most against the contrast", |c| most(c.each(|w| w.against_contrast))),
    (Words, "rarest here", |c| least(c.each(|w| w.rate))),
    (Words, "commonest in English", |c| most(c.each(|w| w.zipf))),
    (Topic, "head's topic", |c| topic(c.head())),
    (Topic, "first's topic", |c| topic(c.first())),
    (Topic, "mean topic", |c| mean(c.each(topic))),
    (Topic, "least topic", |c| least(c.each(topic))),
    (Topic, "most topic", |c| most(c.each(topic))),
    (Topic, "head's nearness", |c| nearness(c.head())),
    (Topic, "first's nearness", |c| nearness(c.first())),
    (Topic, "most nearness", |c| most(c.each(nearness))),
    (Topic, "topic times specificity", |c| most(c.each(|w| topic(w) * w.against_list))),
    (Cohesion, "share of its first words", |c| c.cohesion(&c.keys[..c.keys.len() - 1])),
    (Cohesion, "share of its last words", |c| c.cohesion(&c.keys[1..])),
    (Cohesion, "share of its rarest word", |c| most(c.keys.iter().map(|&key| c.cohesion(&[key])))),
    (Cohesion, "first's other partners", |c| f64::from(c.survey.partners[c.keys[0] as usize][0]) / f64::from(c.facts().text.word_counts[c.keys[0] as usize].f)),
    (Cohesion, "one phrase", |c| c.share(|u| u.is_one_phrase())),
    (Independence, "alone", |c| c.share(|u| u.is_alone())),
    (Independence, "holders", |c| c.holders().len() as f64 / c.f()),
    (Independence, "share of the chief holder", |c| c.holders().first().map_or(0.0, |&b| f64::from(c.facts().counts.f(b as usize).domain) / c.f())),
    (Independence, "commonest left neighbour", |c| c.variety(0)),
    (Independence, "commonest right neighbour", |c| c.variety(1)),
    (Grammar, "words", |c| c.keys.len() as f64),
    (Grammar, "head is a noun", |c| c.share(|u| u.head.tag == Noun)),
    (Grammar, "head is a verb", |c| c.share(|u| u.head.tag == Verb)),
    (Grammar, "head is an adjective", |c| c.share(|u| u.head.tag == Adj)),
    (Grammar, "head is an adverb", |c| c.share(|u| u.head.tag == Adv)),
    (Grammar, "head's word is a noun", |c| c.head().as_noun),
    (Grammar, "first is a noun", |c| c.share(|u| u.first().tag == Noun)),
    (Grammar, "first is an adjective", |c| c.share(|u| u.first().tag == Adj)),
    (Grammar, "first is a verb", |c| c.share(|u| u.first().tag == Verb && u.first().relation != R::Amod)),
    (Grammar, "first is a participle", |c| c.share(|u| u.first().tag == Verb && u.first().relation == R::Amod)),
    (Grammar, "first's word is a noun", |c| c.first().as_noun),
    (Grammar, "has a proper noun", |c| c.tagged(Propn)),
    (Grammar, "has a word that is a name", |c| most(c.each(|w| w.as_name))),
    (Grammar, "has a preposition", |c| c.tagged(Adp)),
    (Grammar, "has of", |c| flag(c.keys.iter().any(|&key| c.spelling(key) == "of"))),
    (Grammar, "has and", |c| c.tagged(Cconj)),
    (Grammar, "is a subject", |c| c.share(|u| u.has_role(&[R::Nsubj]))),
    (Grammar, "is in a list", |c| c.share(|u| u.has_role(&[R::Conj, R::Appos]))),
    (Grammar, "is a modifier", |c| c.share(|u| u.has_role(&[R::Compound, R::Amod]))),
    (Grammar, "head is inflected", |c| c.share(|u| u.form(u.head).ends_with('s'))),
    (Neighbours, "after the", |c| c.share(|u| u.follows_one_of(&["the"]))),
    (Neighbours, "after a", |c| c.share(|u| u.follows_one_of(&["a", "an"]))),
    (Neighbours, "after of", |c| c.share(|u| u.follows_one_of(&["of"]))),
    (Neighbours, "after a noun", |c| c.share(|u| u.follows(&[Noun, Propn]))),
    (Neighbours, "after an adjective", |c| c.share(|u| u.follows(&[Adj]))),
    (Neighbours, "after an adverb", |c| c.share(|u| u.follows(&[Adv]))),
    (Neighbours, "after a number", |c| c.share(|u| u.follows(&[Num]))),
    (Neighbours, "before a noun", |c| c.share(|u| u.precedes(&[Noun, Propn]))),
    (Neighbours, "before of", |c| c.share(|u| u.precedes_one_of(&["of"]))),
    (Neighbours, "before a preposition", |c| c.share(|u| u.precedes(&[Adp, Sconj, Part]))),
    (Neighbours, "before a number", |c| c.share(|u| u.precedes(&[Num]))),
    (Neighbours, "before a verb", |c| c.share(|u| u.precedes(&[Verb, Aux]))),
    (Neighbours, "before a break", |c| c.share(|u| u.precedes(&[Punct, Cconj]) || u.after.is_none())),
    (Spelling, "capitalised", |c| c.share(|u| u.is_capitalised_inside())),
    (Spelling, "all capitals", |c| flag(c.term().len() > 1 && !c.term().trim_end_matches('s').contains(char::is_lowercase))),
    (Spelling, "has a digit", |c| flag(c.term().contains(|letter: char| letter.is_ascii_digit()))),
    (Spelling, "has a hyphen", |c| flag(c.term().contains('-'))),
    (Spelling, "has a sign", |c| flag(c.term().contains(|letter: char| !letter.is_alphanumeric() && !" -".contains(letter)))),
    (Spelling, "has a lone letter", |c| c.share(|u| u.words.iter().any(|word| word.shape == Shape::Letter))),
    (Spelling, "shortest word", |c| least(c.keys.iter().map(|&key| c.spelling(key).len() as f64))),
    (Spelling, "head's letters", |c| c.spelling(c.facts().candidates.head(c.a)).len() as f64),
    (Spelling, "head names an act", |c| c.head_ends(&["ion", "ment", "ance", "ence"])),
    (Spelling, "head names a quality", |c| c.head_ends(&["ity", "ness", "cy"])),
    (Spelling, "head names an agent", |c| c.head_ends(&["er", "or", "ist"])),
    (Spelling, "head in -ing", |c| c.head_ends(&["ing"])),
    (Spelling, "head in -ed", |c| c.head_ends(&["ed"])),
    (Spelling, "first is relational", |c| c.first_ends(&["al", "ic", "ary", "ar", "ory"])),
    (Spelling, "first is descriptive", |c| c.first_ends(&["ful", "ous", "ble", "ent", "ant", "est", "ly", "ate"])),
    (Marking, "in brackets", |c| c.share(|u| u.follows_one_of(&["("]) && u.precedes_one_of(&[")"]))),
    (Marking, "before a bracket", |c| c.share(|u| u.precedes_one_of(&["(", ":"]))),
    (Marking, "in quotes", |c| c.share(|u| u.follows_one_of(&["\"", "“", "‘", "'"]) && u.precedes_one_of(&["\"", "”", "’", "'"]))),
    (Marking, "named", |c| c.share(|u| u.follows_one_of(&["called", "termed", "as"]))),
    (Marking, "in a heading", |c| c.share(|u| u.is_in_heading())),
    (Marking, "clutter", |c| mean(c.uses.iter().map(Use::clutter))),
    (Marking, "has variants", |c| flag(!c.facts().variants().group(c.a).is_empty())),
    (Marking, "is defined as short", |c| flag(c.facts().variants().long_forms.contains_key(&(c.a as u32)))),
    (Context, "context's specificity", |c| mean(c.context(|w| w.against_list))),
    (Context, "context's topic", |c| mean(c.context(topic))),
    (Context, "context's names", |c| mean(c.context(|w| w.as_name))),
];
