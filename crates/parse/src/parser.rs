//! The whole analysis, from text to trees.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::bytes::{FormatError, Header, Reader};
use crate::lemma::Lemmatiser;
use crate::lexicon::Lexicon;
use crate::model::table::{Table, best_by};
use crate::model::word::{self, Case, Word};
use crate::model::{arc_features, arcs, fixed, noun_pairs, relations, tags};
use crate::segment::{Segments, segment};
use crate::spelling::{self, Vocabulary};
use crate::{Parsed, Relation, Tag, Token, compounds, hash, runs};

/// The version changes whenever a feature or a hash does.
pub(crate) const HEADER: Header = Header { magic: *b"TSPM", version: 3 };
const LARGEST_PAYLOAD: usize = 64 << 20;

/// Tells one model from another. Keys depend on the model, so what is built from keys records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ModelId(pub u64);

impl ModelId {
    /// The id of the model that has these bytes.
    pub fn of(model: &[u8]) -> Self {
        Self(hash::bytes(model))
    }
}

impl fmt::Display for ModelId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// A tokeniser, tagger, lemmatiser and dependency parser for one language.
pub struct Parser {
    id: ModelId,
    lexicon: Lexicon,
    lemmatiser: Lemmatiser,
    draft_tags: tags::Weights,
    tags: tags::Weights,
    quick_arcs: arcs::Weights,
    arcs: arcs::Weights,
    relations: relations::Weights,
}

impl Parser {
    /// Loads a model such as `languages/en/parser.bin`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Parser, FormatError> {
        let inflate = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
        let payload =
            inflate(HEADER.strip(bytes)?, LARGEST_PAYLOAD).map_err(|_| FormatError::Damaged)?;
        let reader = &mut Reader(&payload);
        let lexicon = Lexicon::read(reader)?;
        Ok(Parser {
            id: ModelId::of(bytes),
            lemmatiser: Lemmatiser::read(reader, &lexicon.rules)?,
            lexicon,
            draft_tags: Table::read(reader)?,
            tags: Table::read(reader)?,
            quick_arcs: Table::read(reader)?,
            arcs: Table::read(reader)?,
            relations: Table::read(reader)?,
        })
    }

    pub fn id(&self) -> ModelId {
        self.id
    }

    /// The code of its language, such as `en`.
    pub fn language(&self) -> &str {
        &self.lexicon.rules.code
    }

    /// The name of its language, in English.
    pub fn language_name(&self) -> &str {
        &self.lexicon.rules.name
    }

    /// The forms of a short text's tokens.
    pub fn forms(&self, text: &str) -> Vec<String> {
        let parsed = self.parse(text);
        parsed.tokens.iter().map(|token| parsed.form(token).to_owned()).collect()
    }

    /// Parses a text of less than 4 GB, one of its [`runs`] after another.
    pub fn parse(&self, text: &str) -> Parsed {
        let mut parsed = Parsed::default();
        for run in runs(text) {
            parsed.append(self.parse_run(&text[run.clone()]), run.start);
        }
        parsed
    }

    /// Parses one of a text's [`runs`]. Offsets count from the start of the run.
    pub fn parse_run(&self, run: &str) -> Parsed {
        self.analyse(run, segment(run, &self.lexicon))
    }

    pub(crate) fn analyse(&self, text: &str, segments: Segments) -> Parsed {
        let (forms, spellings) = number_spellings(text, &segments);
        let vocabulary = Vocabulary::new(&self.lexicon, &spellings);
        let mend = |word: String| if word.contains('\n') { vocabulary.mend(&word) } else { word };
        let mut strings: Vec<Box<str>> =
            spellings.into_iter().map(|word| mend(word).into()).collect();
        let known: Vec<Word> = strings
            .iter()
            .map(|form| Word::new(&vocabulary.accented(form), &self.lexicon))
            .collect();

        let mut words: Vec<Word> = forms.iter().map(|&form| known[form as usize]).collect();
        for sentence in segments.sentences() {
            word::mark_variables(&mut words[sentence.clone()]);
            let form = |at: usize| &*strings[forms[sentence.start + at] as usize];
            fixed::fix_tags(&mut words[sentence.clone()], form, &self.lexicon);
        }
        let mut tags = self.tag(&words, &segments);
        if self.lexicon.rules.writing.capitalised_nouns {
            self.untag_false_names(&mut tags, |at| &strings[forms[at] as usize], &vocabulary);
        }

        let mut lemmas = vec![[None; tags::CLASSES]; known.len()];
        let mut compounds = Vec::new();
        let mut tokens = Vec::with_capacity(forms.len());
        let mut tree = arcs::State::default();
        for sentence in segments.sentences() {
            tree.start(&words[sentence.clone()], &tags[sentence.clone()]);
            tree.finish(|state, moves| self.choose_move(state, moves));
            for (position, index) in (1..).zip(sentence) {
                let (form, tag, span) = (forms[index], tags[index], &segments.spans[index]);
                let (head, relation) = (tree.nodes[position].head, self.relation(&tree, position));
                // As in New York, where the adjective keeps its capital.
                let is_in_name = tag == Tag::Adj
                    && self.lexicon.rules.suffixes.is_some()
                    && words[index].case == Case::Capitalised
                    && tree.nodes[position + 1].tag == Tag::Propn as u8;
                let lemma = if is_in_name || words[index].is_fixed {
                    form
                } else {
                    let is_adjectival = tag == Tag::Verb
                        && self.is_adjectival(&strings[form as usize], relation, &tree, position);
                    let tag = if is_adjectival { Tag::Adj } else { tag };
                    *lemmas[form as usize][tag as usize].get_or_insert_with(|| {
                        self.add_lemma(form, tag, &vocabulary, &mut strings, &mut compounds)
                    })
                };
                let (start, end) = (span.start as u32, span.end as u32);
                tokens.push(Token { start, end, form, lemma, head, tag, relation });
            }
        }
        let sentence_ends = segments.sentence_ends;
        Parsed { strings, tokens, sentence_ends, compounds, model: Some(self.id) }
    }

    /// Each sweep covers the whole run, so that its weights stay in the cache.
    fn tag(&self, words: &[Word], segments: &Segments) -> Vec<Tag> {
        let mut guesses = vec![tags::Guess::NONE; words.len()];
        for sentence in segments.sentences() {
            tags::draft(&words[sentence.clone()], &mut guesses[sentence], &mut &self.draft_tags);
        }
        for sentence in segments.sentences() {
            tags::revise(&words[sentence.clone()], &mut guesses[sentence], &mut &self.tags);
        }
        noun_pairs::reconsider(words, &mut guesses, segments.sentences(), |words, guesses| {
            tags::draft(words, guesses, &mut &self.draft_tags);
            tags::revise(words, guesses, &mut &self.tags);
        });
        guesses.iter().map(|guess| guess.tag).collect()
    }

    /// Where every noun has a capital, the tagger takes some rare compounds for names. One that
    /// stands beside no name and is made of ordinary words is a noun.
    fn untag_false_names<'a>(
        &self,
        tags: &mut [Tag],
        form: impl Fn(usize) -> &'a str,
        vocabulary: &Vocabulary,
    ) {
        let mut verdicts = FxHashMap::default();
        let is_compound_noun = |form: &&str| {
            let lemma = || self.lemmatiser.lemma(form, Tag::Noun, vocabulary);
            Case::of(form) == Case::Capitalised
                && self.lexicon.look_up(form).usual_tag() != Some(Tag::Propn)
                && compounds::parts(&lemma(), Tag::Noun, vocabulary)
                    .last()
                    .is_some_and(|head| self.lexicon.is_ordinary(self.lexicon.get(&[head])))
        };
        for at in 0..tags.len() {
            let is_name = |at: usize| tags.get(at) == Some(&Tag::Propn);
            let is_lone_name = is_name(at) && !is_name(at.wrapping_sub(1)) && !is_name(at + 1);
            if is_lone_name && *verdicts.entry(form(at)).or_insert_with_key(is_compound_noun) {
                tags[at] = Tag::Noun;
            }
        }
    }

    fn choose_move(&self, state: &arcs::State, moves: u64) -> usize {
        match best_by(&self.quick_arcs.scores(&arc_features::quick(state)), moves, arcs::SURE_LEAD)
        {
            (step, true) => step,
            _ => self.arcs.choose(&arc_features::all(state), moves),
        }
    }

    fn relation(&self, tree: &arcs::State, position: usize) -> Relation {
        if tree.nodes[position].head == 0 {
            return Relation::Root;
        }
        Relation::ALL
            [self.relations.choose(&relations::features(tree, position), relations::ALLOWED)]
    }

    /// Whether a verb is a participle that modifies a noun, and so inflects as an adjective.
    fn is_adjectival(
        &self,
        form: &str,
        relation: Relation,
        tree: &arcs::State,
        position: usize,
    ) -> bool {
        let heads_clause = || {
            let children = tree.nodes[position].left.into_iter().filter(|&child| child != 0);
            children
                .map(|child| tree.node(child).tag)
                .any(|tag| tag != Tag::Adv as u8 && tag != Tag::Punct as u8)
        };
        (relation == Relation::Amod || relation == Relation::Acl && !heads_clause())
            && self.lexicon.rules.edits.participles.has_ending_of(form)
    }

    fn add_lemma(
        &self,
        form: u32,
        tag: Tag,
        vocabulary: &Vocabulary,
        strings: &mut Vec<Box<str>>,
        compounds: &mut Vec<[u32; 2]>,
    ) -> u32 {
        let lemma =
            self.lemmatiser.lemma(&vocabulary.accented(&strings[form as usize]), tag, vocabulary);
        let parts = compounds::parts(&lemma, tag, vocabulary);
        // An edit can leave nothing of a very short word.
        if lemma.is_empty() || parts.is_empty() && *lemma == *strings[form as usize] {
            return form;
        }
        let id = strings.len() as u32;
        compounds.extend((id + 1..).take(parts.len()).map(|part| [id, part]));
        strings.extend([lemma].into_iter().chain(parts).map(Box::from));
        id
    }
}

/// A number for each token, and the distinct spellings that the numbers stand for.
fn number_spellings(text: &str, segments: &Segments) -> (Vec<u32>, Vec<String>) {
    let mut numbers = FxHashMap::with_capacity_and_hasher(segments.spans.len() / 4, <_>::default());
    let mut spellings = Vec::new();
    let forms = segments.spans.iter().map(|span| {
        *numbers.entry(&text[span.clone()]).or_insert_with_key(|token| {
            spellings.push(spelling::plain(token));
            spellings.len() as u32 - 1
        })
    });
    (forms.collect(), spellings)
}
