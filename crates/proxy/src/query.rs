//! What is asked of a service, cleaned so that no phrase can act as query syntax.

use crate::QueryError;

pub(crate) const LONGEST_PHRASE: usize = 500;

/// One phrase, or two that must share a page. With none, it counts every page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query(Vec<String>);

impl Query {
    pub(crate) const EVERY_PAGE: Self = Self(Vec::new());

    pub(crate) fn new(phrases: &[impl AsRef<str>]) -> Result<Self, QueryError> {
        if !(1..=2).contains(&phrases.len()) {
            return Err(QueryError::PhraseCount);
        }
        let mut phrases: Vec<_> =
            phrases.iter().map(|phrase| clean(phrase.as_ref())).collect::<Result<_, _>>()?;
        // Order does not change a count, so both orders share one answer.
        phrases.sort();
        phrases.dedup();
        Ok(Self(phrases))
    }

    pub(crate) fn phrases(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn is_every_page(&self) -> bool {
        self.0.is_empty()
    }

    /// The phrases in double quotes, joined by the service's way of saying "and".
    pub(crate) fn quoted(&self, and: &str) -> String {
        self.0.iter().map(|phrase| format!("\"{phrase}\"")).collect::<Vec<_>>().join(and)
    }
}

/// Blanks the characters that end a quotation or keep a meaning inside one.
fn clean(phrase: &str) -> Result<String, QueryError> {
    if phrase.chars().count() > LONGEST_PHRASE {
        return Err(QueryError::LongPhrase);
    }
    if !phrase.chars().any(char::is_alphanumeric) {
        return Err(QueryError::EmptyPhrase);
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || "\"“”„‟＂״\\*?~".contains(c);
    Ok(phrase.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn no_phrase_escapes_its_quotes(phrase in "[ab \"“”\\\\*?~\n\0:é]{0,12}a") {
            let quoted = Query::new(&[&phrase]).unwrap().quoted(" ");
            let inner = &quoted[1..quoted.len() - 1];
            prop_assert!(inner.chars().all(|c| "ab :é".contains(c)));
            prop_assert_eq!(inner.matches('a').count(), phrase.matches('a').count());
        }
    }
}
