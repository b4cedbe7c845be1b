//! What the targets share.

use termsift_parse::Parsed;

/// Panics unless `parsed` keeps the promises on which ranking and highlighting rely.
pub fn check_parse(text: &str, parsed: &Parsed) {
    for sentence in parsed.sentences() {
        assert!(!sentence.is_empty(), "a sentence has no tokens");
        for token in sentence {
            let span = token.start as usize..token.end as usize;
            assert!(text.get(span).is_some(), "a token is not a piece of the text");
            assert!(token.form.max(token.lemma) < parsed.strings.len() as u32);
            let heads = std::iter::successors(Some(token), |token| {
                token.head.checked_sub(1).map(|head| &sentence[usize::from(head)])
            });
            assert!(heads.take(sentence.len() + 1).count() <= sentence.len(), "heads form a cycle");
        }
    }
    assert_eq!(&Parsed::from_bytes(&parsed.to_bytes()).expect("its own bytes"), parsed);
}
