//! The whole analysis, from text to trees.

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Header, Reader};
use crate::lemma::Lemmatiser;
use crate::lexicon::Lexicon;
use crate::model::table::Table;
use crate::model::word::Word;
use crate::model::{arcs, relations, tags};
use crate::segment::{Segments, segment};
use crate::spelling::{self, Vocabulary};
use crate::{Parsed, Relation, Tag, Token, runs};

/// The version changes whenever a feature or a hash does.
pub(crate) const HEADER: Header = Header { magic: *b"TSPM", version: 1 };
const LARGEST_PAYLOAD: usize = 64 << 20;

/// A tokeniser, tagger, lemmatiser and dependency parser.
pub struct Parser {
    lexicon: Lexicon,
    lemmatiser: Lemmatiser,
    draft_tags: Table<{ tags::CLASSES }>,
    tags: Table<{ tags::CLASSES }>,
    arcs: Table<{ arcs::CLASSES }>,
    relations: Table<{ relations::CLASSES }>,
}

impl Parser {
    /// Loads a model such as `data/en/parser.bin`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Parser, FormatError> {
        let inflate = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
        let payload =
            inflate(HEADER.strip(bytes)?, LARGEST_PAYLOAD).map_err(|_| FormatError::Damaged)?;
        let reader = &mut Reader(&payload);
        Ok(Parser {
            lexicon: Lexicon::read(reader)?,
            lemmatiser: Lemmatiser::read(reader)?,
            draft_tags: Table::read(reader)?,
            tags: Table::read(reader)?,
            arcs: Table::read(reader)?,
            relations: Table::read(reader)?,
        })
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
        let known: Vec<Word> = strings.iter().map(|form| Word::new(form, &self.lexicon)).collect();

        let mut lemmas = vec![[None; tags::CLASSES]; known.len()];
        let mut tokens = Vec::with_capacity(forms.len());
        let (mut words, mut tags, mut tree) = (Vec::new(), Vec::new(), arcs::State::default());
        for sentence in segments.sentences() {
            words.clear();
            words.extend(forms[sentence.clone()].iter().map(|&form| known[form as usize]));
            self.tag(&words, &mut tags);
            tree.start(&words, &tags);
            tree.finish(|state, moves| self.arcs.choose(&state.features(), moves));
            for (position, index) in (1..).zip(sentence) {
                let (form, tag, span) = (forms[index], tags[position - 1], &segments.spans[index]);
                let lemma = *lemmas[form as usize][tag as usize]
                    .get_or_insert_with(|| self.add_lemma(form, tag, &vocabulary, &mut strings));
                let (head, relation) = (tree.nodes[position].head, self.relation(&tree, position));
                let (start, end) = (span.start as u32, span.end as u32);
                tokens.push(Token { start, end, form, lemma, head, tag, relation });
            }
        }
        Parsed { strings, tokens, sentence_ends: segments.sentence_ends }
    }

    fn tag(&self, words: &[Word], chosen: &mut Vec<Tag>) {
        let allowed = |at: usize| u64::from(words[at].tags);
        tags::draft(words, chosen, |at, features| {
            Tag::ALL[self.draft_tags.choose(features, allowed(at))]
        });
        tags::revise(words, chosen, |at, features| {
            Tag::ALL[self.tags.choose(features, allowed(at))]
        });
    }

    fn relation(&self, tree: &arcs::State, position: usize) -> Relation {
        if tree.nodes[position].head == 0 {
            return Relation::Root;
        }
        Relation::ALL
            [self.relations.choose(&relations::features(tree, position), relations::ALLOWED)]
    }

    fn add_lemma(
        &self,
        form: u32,
        tag: Tag,
        vocabulary: &Vocabulary,
        strings: &mut Vec<Box<str>>,
    ) -> u32 {
        let lemma = self.lemmatiser.lemma(&strings[form as usize], tag, vocabulary);
        if *lemma == *strings[form as usize] {
            return form;
        }
        strings.push(lemma.into());
        strings.len() as u32 - 1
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
