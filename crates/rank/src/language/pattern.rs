//! A regular expression over classes of words, as Glushkov's automaton.
//!
//! A name is one word of that class, and `[a b]` one word of either. `|`, `(…)`, `?`, `*` and `+`
//! mean what they usually do. A word can be in several classes at once, which is why no matcher
//! of text will serve.

use std::iter::Peekable;

use super::Classes;

/// A bit for each step of a pattern, that is for each word that it names.
pub(crate) type Steps = u128;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum PatternError {
    #[error("there is no class of words called \"{0}\"")]
    UnknownClass(String),
    #[error("a bracket is unmatched, or a sign is out of place")]
    Syntax,
    #[error("it names more than {} words", Steps::BITS)]
    TooLong,
}

#[derive(Clone)]
pub(crate) struct Pattern {
    whole: Fragment,
    /// For each step, the steps that can follow it.
    follows: Vec<Steps>,
    /// For each class, the steps that take it.
    by_class: [Steps; Classes::COUNT],
}

/// How a part of a pattern starts and ends.
#[derive(Clone, Copy)]
struct Fragment {
    first: Steps,
    last: Steps,
    can_be_empty: bool,
}

impl Pattern {
    pub(super) fn new(
        source: &str,
        class: impl Fn(&str) -> Option<Classes>,
    ) -> Result<Self, PatternError> {
        let mut compiler = Compiler {
            symbols: symbols(source).peekable(),
            class,
            follows: Vec::new(),
            by_class: [0; Classes::COUNT],
        };
        let whole = compiler.alternatives()?;
        match compiler.symbols.next() {
            None => Ok(Self { whole, follows: compiler.follows, by_class: compiler.by_class }),
            Some(_) => Err(PatternError::Syntax),
        }
    }

    /// The steps at which a match can stand after its first word.
    pub(crate) fn start(&self, word: Classes) -> Steps {
        self.whole.first & self.taking(word)
    }

    /// The same after one more word.
    pub(crate) fn advance(&self, steps: Steps, word: Classes) -> Steps {
        each(steps).fold(0, |next, step| next | self.follows[step]) & self.taking(word)
    }

    pub(crate) fn is_complete(&self, steps: Steps) -> bool {
        steps & self.whole.last != 0
    }

    pub(crate) fn can_end_in(&self, word: Classes) -> bool {
        self.is_complete(self.taking(word))
    }

    pub(crate) fn names(&self, word: Classes) -> bool {
        self.taking(word) != 0
    }

    /// The lengths of the matches at the start of these words, rising.
    pub(crate) fn lengths(
        &self,
        words: impl Iterator<Item = Classes>,
    ) -> impl Iterator<Item = usize> {
        let reached = words.scan(0, |steps, word| {
            *steps = if *steps == 0 { self.start(word) } else { self.advance(*steps, word) };
            (*steps != 0).then_some(*steps)
        });
        reached.zip(1..).filter(|&(steps, _)| self.is_complete(steps)).map(|(_, length)| length)
    }

    fn taking(&self, word: Classes) -> Steps {
        word.each().fold(0, |steps, (class, _)| steps | self.by_class[class])
    }
}

fn each(mut steps: Steps) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let step = (steps != 0).then(|| steps.trailing_zeros() as usize)?;
        steps &= steps - 1;
        Some(step)
    })
}

/// The names and signs of a pattern.
pub(super) fn symbols(mut source: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        source = source.trim_start();
        let after_name =
            source.trim_start_matches(|part: char| part.is_alphabetic() || part == '-');
        let length = (source.len() - after_name.len()).max(source.chars().next()?.len_utf8());
        let symbol;
        (symbol, source) = source.split_at(length);
        Some(symbol)
    })
}

struct Compiler<Symbols: Iterator, Lookup> {
    symbols: Peekable<Symbols>,
    class: Lookup,
    follows: Vec<Steps>,
    by_class: [Steps; Classes::COUNT],
}

impl<'a, Symbols, Lookup> Compiler<Symbols, Lookup>
where
    Symbols: Iterator<Item = &'a str>,
    Lookup: Fn(&str) -> Option<Classes>,
{
    fn alternatives(&mut self) -> Result<Fragment, PatternError> {
        let mut either = self.sequence()?;
        while self.skips("|") {
            let other = self.sequence()?;
            either.first |= other.first;
            either.last |= other.last;
            either.can_be_empty |= other.can_be_empty;
        }
        Ok(either)
    }

    fn sequence(&mut self) -> Result<Fragment, PatternError> {
        let mut row = Fragment { first: 0, last: 0, can_be_empty: true };
        while self.symbols.peek().is_some_and(|next| !matches!(*next, "|" | ")")) {
            let next = self.repeated()?;
            self.connect(row.last, next.first);
            row = Fragment {
                first: row.first | if row.can_be_empty { next.first } else { 0 },
                last: next.last | if next.can_be_empty { row.last } else { 0 },
                can_be_empty: row.can_be_empty && next.can_be_empty,
            };
        }
        Ok(row)
    }

    fn repeated(&mut self) -> Result<Fragment, PatternError> {
        let mut item = self.item()?;
        let sign = self.symbols.next_if(|next| matches!(*next, "?" | "*" | "+"));
        if matches!(sign, Some("*" | "+")) {
            self.connect(item.last, item.first);
        }
        item.can_be_empty |= matches!(sign, Some("?" | "*"));
        Ok(item)
    }

    fn item(&mut self) -> Result<Fragment, PatternError> {
        if self.skips("(") {
            let inner = self.alternatives()?;
            return self.skips(")").then_some(inner).ok_or(PatternError::Syntax);
        }
        let is_choice = self.skips("[");
        let mut classes = self.name()?;
        while is_choice && !self.skips("]") {
            classes |= self.name()?;
        }
        let step = Steps::checked_shl(1, self.follows.len() as u32).ok_or(PatternError::TooLong)?;
        self.follows.push(0);
        classes.each().for_each(|(class, _)| self.by_class[class] |= step);
        Ok(Fragment { first: step, last: step, can_be_empty: false })
    }

    fn name(&mut self) -> Result<Classes, PatternError> {
        let name = self.symbols.next().filter(|name| name.starts_with(char::is_alphabetic));
        let name = name.ok_or(PatternError::Syntax)?;
        (self.class)(name).ok_or_else(|| PatternError::UnknownClass(name.into()))
    }

    fn skips(&mut self, sign: &str) -> bool {
        self.symbols.next_if(|next| *next == sign).is_some()
    }

    fn connect(&mut self, from: Steps, to: Steps) {
        each(from).for_each(|step| self.follows[step] |= to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiled(source: &str) -> Result<Pattern, PatternError> {
        Pattern::new(source, Classes::from_name)
    }

    fn lengths(source: &str, words: &str) -> Vec<usize> {
        let words = words.split(' ').map(|name| Classes::from_name(name).unwrap());
        compiled(source).unwrap().lengths(words).collect()
    }

    #[test]
    fn signs_mean_what_they_do_in_regular_expressions() {
        assert_eq!(lengths("[ADJ noun]* noun", "ADJ noun noun VERB noun"), [2, 3]);
        assert_eq!(lengths("noun (ADP DET? noun)+", "noun ADP noun ADP DET noun"), [3, 6]);
        assert_eq!(lengths("VERB | ADJ? noun", "noun noun"), [1]);
        assert_eq!(lengths("ADJ noun", "noun"), [0; 0]);
    }

    #[test]
    fn a_faulty_pattern_is_refused_with_its_cause() {
        assert_eq!(compiled("nuon").err(), Some(PatternError::UnknownClass("nuon".into())));
        for source in ["(noun", "noun)", "[noun", "* noun", "[]"] {
            assert_eq!(compiled(source).err(), Some(PatternError::Syntax), "{source}");
        }
        assert_eq!(compiled(&"noun ".repeat(129)).err(), Some(PatternError::TooLong));
    }
}
