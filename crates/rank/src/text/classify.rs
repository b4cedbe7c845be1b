//! Gives each token of a sentence the classes that term patterns are written in.

use termsift_parse::{Relation, Tag};

use super::shape::{FormTraits, Numeral};
use super::{Shape, Word};
use crate::language::{Classes, Patterns};

/// The most tokens between the brackets of a name such as "poly(vinyl alcohol)".
const LONGEST_BRACKET: usize = 4;

/// A form may be a noun anywhere if it is tagged as one in one of this many uses.
const RAREST_NOUN: u32 = 4;

pub(super) struct Classifier<'a> {
    patterns: &'a Patterns,
    /// These three for each form.
    traits: &'a [FormTraits],
    spellings: &'a [Box<str>],
    is_often_noun: Vec<bool>,
}

impl<'a> Classifier<'a> {
    pub(super) fn new(
        patterns: &'a Patterns,
        traits: &'a [FormTraits],
        spellings: &'a [Box<str>],
        words: &[Word],
    ) -> Self {
        let mut uses = vec![(0, 0); traits.len()];
        for word in words.iter().filter(|word| word.is_word()) {
            let (all, as_noun) = &mut uses[word.form as usize];
            *all += 1;
            *as_noun += u32::from(word.is_noun());
        }
        let is_often_noun =
            uses.iter().map(|&(all, as_noun)| as_noun * RAREST_NOUN >= all).collect();
        Self { patterns, traits, spellings, is_often_noun }
    }

    pub(super) fn classify(&self, sentence: &mut [Word]) {
        sentence.iter_mut().for_each(|word| self.classify_alone(word));
        for at in 0..sentence.len() {
            let is_possible = self.is_possible_noun(&sentence[at], sentence.get(at + 1));
            sentence[at].classes |= Classes::POSSIBLE_NOUN.only_if(is_possible);
        }
        for at in 1..sentence.len() {
            if self.form(&sentence[at]) == "(" {
                self.bind_bracket(&mut sentence[at - 1..]);
            } else if self.is_species(&sentence[at - 1], &sentence[at]) {
                sentence[at].classes |= Classes::BOUND;
            } else if let Some(numeral) = self.traits(&sentence[at]).numeral {
                let is_modified = at > 1 && sentence[at - 2].is(Classes::NOUN);
                self.classify_numeral(&mut sentence[at - 1..], numeral, is_modified);
            }
        }
    }

    fn traits(&self, word: &Word) -> &FormTraits {
        &self.traits[word.form as usize]
    }

    fn form(&self, word: &Word) -> &str {
        &self.spellings[word.form as usize]
    }

    fn is_possible_noun(&self, word: &Word, next: Option<&Word>) -> bool {
        let has_object = || {
            next.is_some_and(|next| {
                next.is_noun() || matches!(next.tag, Tag::Det | Tag::Adj | Tag::Pron | Tag::Num)
            })
        };
        let is_verbal_noun =
            || word.tag == Tag::Verb && self.traits(word).has_verbal_noun_ending && !has_object();
        word.is_word()
            && !word.is_noun()
            && (self.is_often_noun[word.form as usize] || is_verbal_noun())
    }

    /// "E. coli": a genus cut to its initial, which means nothing alone.
    fn is_species(&self, genus: &Word, species: &Word) -> bool {
        genus.shape == Shape::Letter
            && genus.is(Classes::NOUN)
            && genus.is(Classes::CAPITALISED)
            && self.form(genus).ends_with('.')
            && species.tag == Tag::Propn
            && species.is_word()
            && self.traits(species).is_lower_case
    }

    fn classify_alone(&self, word: &mut Word) {
        let traits = self.traits(word);
        if word.shape == Shape::Letter
            && traits.is_lower_case
            && matches!(word.tag, Tag::Adp | Tag::Det)
        {
            word.shape = Shape::Plain;
        }
        if word.tag == Tag::Cconj && self.patterns.words.conjunctions.is_empty() {
            (word.shape, word.classes) = (Shape::And, Classes::CONJUNCTION);
        }
        word.classes |= traits.classes;
        if word.is_word() {
            let modifies = word.relation == Relation::Amod || traits.has_participle_ending;
            word.classes |= Classes::of_tag(word.tag)
                | Classes::NOUN.only_if(word.is_noun())
                | Classes::PARTICIPLE.only_if(word.tag == Tag::Verb && modifies)
                | Classes::PREPOSITION.only_if(word.is_preposition());
        }
        word.classes |= Classes::LINKING.only_if(self.patterns.link.names(word.classes));
    }

    /// `words` start with the one before the numeral.
    fn classify_numeral(&self, words: &mut [Word], numeral: Numeral, is_modified: bool) {
        let [noun, word, rest @ ..] = words else { return };
        let named = self.traits(noun);
        // "line 3" points into the document, but "cell line 3" and "line 3T3" do not.
        let points = named.is_pointer_noun
            && !(is_modified && named.is_lower_case)
            && !(numeral == Numeral::Quantity && word.is_word());
        if points && word.tag != Tag::Pron {
            for pointer in [noun, word] {
                (pointer.shape, pointer.classes) = (Shape::Noise, Classes::NONE);
            }
            return;
        }
        // Taggers often take the noun of "type 2" for a verb.
        let is_noun = noun.is(Classes::NOUN) || (named.is_label_noun && noun.is_word());
        let is_measured = rest.first().is_some_and(|next| {
            matches!(next.tag, Tag::Sym | Tag::Num) || (next.glued && next.tag != Tag::Punct)
        });
        if !is_noun || noun.shape == Shape::Letter || word.glued || word.is(Classes::BOUND) {
            return;
        }
        let is_label = match numeral {
            Numeral::Quantity => return,
            Numeral::Small | Numeral::Long if is_measured => return,
            Numeral::Small => named.is_label_noun,
            Numeral::Long => (3..=4).contains(&named.capitals),
            Numeral::Roman => true,
            // One that is tagged as a noun may open a phrase of its own, as in "mouse T cell".
            Numeral::Letter => {
                named.is_label_noun
                    || (named.is_lower_case && !word.is_noun() && word.tag != Tag::Pron)
            }
        };
        if is_label {
            word.classes = Classes::LABEL | Classes::BOUND;
            make_noun(noun);
        } else if numeral != Numeral::Letter {
            word.classes |= Classes::NUMBER;
        }
    }

    /// Keeps "iron(III)" and "poly(vinyl alcohol)" whole. `words` start with the one before "(".
    fn bind_bracket(&self, words: &mut [Word]) {
        let [prefix, bracket @ ..] = words else { return };
        let close =
            bracket.iter().take(LONGEST_BRACKET + 2).position(|word| self.form(word) == ")");
        let Some(close) = close.filter(|_| prefix.is_word() && bracket[0].glued) else { return };
        let is_named = match &bracket[1..close] {
            [] => false,
            [only] if self.traits(only).numeral == Some(Numeral::Roman) => true,
            inside => self.traits(prefix).is_bracket_prefix && inside.iter().all(Word::is_word),
        };
        if is_named {
            bracket[..=close]
                .iter_mut()
                .for_each(|word| word.classes = Classes::LABEL | Classes::BOUND);
            make_noun(prefix);
        }
    }
}

fn make_noun(word: &mut Word) {
    if !word.is_noun() {
        (word.tag, word.classes) = (Tag::Noun, Classes::NOUN | Classes::of_tag(Tag::Noun));
    }
}
