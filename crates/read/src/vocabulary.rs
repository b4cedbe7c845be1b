//! The words that reading needs of each language, from `languages/CODE/reading.txt`.

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/vocabularies.rs"));

/// A line of the file. `docs/formats.md` says what each is for.
#[derive(Clone, Copy)]
pub(crate) struct WordList(&'static str);

impl WordList {
    pub(crate) const NAMES: Self = Self("names");
    pub(crate) const COMMON_WORDS: Self = Self("common words");
    pub(crate) const LOOKALIKES: Self = Self("lookalikes");
    pub(crate) const TERM_HEADINGS: Self = Self("term headings");
    pub(crate) const LIST_HEADINGS: Self = Self("list headings");
    pub(crate) const KEYWORD_HEADINGS: Self = Self("keyword headings");
    pub(crate) const WORD_HEADINGS: Self = Self("word headings");
    pub(crate) const OTHER_HEADINGS: Self = Self("other headings");
    pub(crate) const TITLE_WORDS: Self = Self("title words");
    pub(crate) const TOTAL_LABELS: Self = Self("total labels");

    /// Its words in one language; none if that language has no file.
    pub(crate) fn of(self, code: &str) -> impl Iterator<Item = &'static str> + use<> {
        let file = FILES.iter().find(|(known, _)| *known == code).map_or("", |(_, file)| file);
        let line = file.lines().find_map(|line| line.strip_prefix(self.0)?.strip_prefix(':'));
        line.unwrap_or_default().split(',').map(str::trim).filter(|word| !word.is_empty())
    }

    /// Whether any language lists the word: a table's headings need not be in the language of its terms.
    pub(crate) fn has(self, word: &str) -> bool {
        codes().any(|code| self.of(code).any(|listed| listed == word))
    }
}

#[cfg(feature = "formats")]
impl WordList {
    pub(crate) const CONJUNCTIONS: Self = Self("conjunctions");
    pub(crate) const CLOSED_COMPOUNDS: Self = Self("closed compounds");
    pub(crate) const ENDINGS: Self = Self("endings");
    pub(crate) const PAGE_NUMBER_WORDS: Self = Self("page number words");
    pub(crate) const TEXT_HEADINGS: Self = Self("text headings");
    pub(crate) const SOURCE_HEADINGS: Self = Self("source headings");
    pub(crate) const TARGET_HEADINGS: Self = Self("target headings");
}

/// The languages that have a file.
pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(code, _)| *code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_the_same_lines_in_lower_case() {
        let keys = |file: &'static str| -> Vec<&str> {
            let lines = file.lines().filter(|line| !line.starts_with('#'));
            lines.filter_map(|line| Some(line.split_once(':')?.0)).collect()
        };
        for (code, file) in FILES {
            assert_eq!(keys(file), keys(FILES[0].1), "{code}");
            assert!(crate::Language::named(code).is_some(), "{code}");
            let mut lines = file.lines().filter(|line| !line.starts_with('#'));
            assert!(lines.all(|line| line == line.to_lowercase()), "{code}");
        }
    }
}
