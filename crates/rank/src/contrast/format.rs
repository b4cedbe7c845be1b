//! The table as a file: magic, version, then deflated columns of variable-length numbers.

use super::{ContrastTable, Origin};
use crate::data_file::{DataError, DataFile, fingerprint};
use crate::document::{Part, Size, Summary};
use crate::text::{Count, Key, Vocabulary};

const FILE: DataFile = DataFile { magic: b"TSCT", version: 2 };

impl ContrastTable {
    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.write(&self.payload())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DataError> {
        FILE.read(bytes, |payload| Reader(payload).table())
    }

    /// With the fingerprint that it would have if it were written and read.
    pub(super) fn stamped(self) -> Self {
        Self { fingerprint: fingerprint(&self.payload()), ..self }
    }

    fn payload(&self) -> Vec<u8> {
        let mut out = Writer(postcard::to_allocvec(&self.origin).unwrap_or_default());
        out.number(self.summary.parts.len() as u32);
        for Part { name, size } in &self.summary.parts {
            out.line(name);
            out.numbers([size.documents, size.words, size.sentences]);
        }
        out.numbers([self.vocabulary.len() as u32, self.keys.len() as u32]);
        let previous = std::iter::once("").chain(self.vocabulary.entries());
        let shared: Vec<usize> =
            previous.zip(self.vocabulary.entries()).map(shared_prefix).collect();
        out.numbers(shared.iter().map(|&length| length as u32));
        self.vocabulary.entries().zip(shared).for_each(|(word, shared)| out.line(&word[shared..]));
        let nodes = 0..self.keys.len();
        out.numbers(nodes.clone().map(|node| self.children(node).len() as u32));
        for siblings in nodes.map(|node| &self.keys[self.children(node)]) {
            let siblings = siblings.iter().map(|key| key.index() as u32);
            let previous = std::iter::once(0).chain(siblings.clone());
            out.numbers(siblings.zip(previous).map(|(key, previous)| key - previous));
        }
        out.numbers(self.counts.iter().map(|count| count.df));
        out.numbers(self.counts.iter().map(|count| count.f - count.df));
        out.0
    }
}

fn shared_prefix((a, b): (&str, &str)) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

/// Ends a string. No UTF-8 text holds this byte.
const LINE_END: u8 = 0xFF;

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        numbers.into_iter().for_each(|number| self.number(number));
    }

    fn line(&mut self, text: &str) {
        self.0.extend(text.bytes().chain([LINE_END]));
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = *self.0.split_off_first()?;
            number |= u32::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn numbers(&mut self, count: u32) -> Option<Vec<u32>> {
        (0..count).map(|_| self.number()).collect()
    }

    fn line(&mut self) -> Option<&'a str> {
        let length = self.0.iter().position(|&byte| byte == LINE_END)?;
        str::from_utf8(&self.0.split_off(..=length)?[..length]).ok()
    }

    fn part(&mut self) -> Option<Part> {
        let name = self.line()?.into();
        let size =
            Size { documents: self.number()?, words: self.number()?, sentences: self.number()? };
        Some(Part { name, size })
    }

    fn vocabulary(&mut self, words: u32) -> Option<Vocabulary> {
        let (mut vocabulary, mut word) = (Vocabulary::from_sorted([]), String::new());
        for shared in self.numbers(words)? {
            word.truncate(word.get(..shared as usize)?.len());
            word.push_str(self.line()?);
            vocabulary.push(&word);
        }
        Some(vocabulary)
    }

    fn table(&mut self) -> Option<ContrastTable> {
        let fingerprint = fingerprint(self.0);
        let origin: Origin;
        (origin, self.0) = postcard::take_from_bytes(self.0).ok()?;
        let summary = (0..self.number()?).map(|_| self.part()).collect::<Option<Summary>>()?;
        let (words, nodes) = (self.number()?, self.number()?);
        let vocabulary = self.vocabulary(words)?;
        let (mut keys, mut first_children): (Vec<Key>, _) =
            (vocabulary.keys().collect(), vec![words]);
        for children in self.numbers(nodes)? {
            let mut key: u32 = 0;
            for _ in 0..children {
                key = key.checked_add(self.number()?)?;
                keys.push(Key::new(key as usize));
            }
            first_children.push(keys.len() as u32);
        }
        let dfs = self.numbers(nodes)?;
        let count = |df: u32| Some(Count { f: df.checked_add(self.number()?)?, df });
        let counts = dfs.into_iter().map(count).collect::<Option<Vec<Count>>>()?;
        let is_whole = self.0.is_empty() && keys.len() == counts.len();
        is_whole.then_some(ContrastTable {
            origin,
            fingerprint,
            summary,
            vocabulary,
            keys,
            counts,
            first_children,
        })
    }
}
