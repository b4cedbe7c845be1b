//! Makes one token of a contraction, which a treebank gives as several words.

use std::ops::Range;

use super::ConlluRow;
use super::compounds::merge;
use crate::Tag;

/// A multiword token of the file.
pub(super) struct Multiword {
    pub rows: Range<usize>,
    pub span: Range<usize>,
}

/// Words that spell their token stay apart ("do" and "n't"), but for a preposition with its
/// article and a verb with its pronouns.
pub(super) fn rejoin(rows: Vec<ConlluRow>, multiwords: &[Multiword], text: &str) -> Vec<ConlluRow> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    let mut tokens = multiwords.iter().filter(|token| token.rows.end <= rows.len()).peekable();
    let mut contractions = Vec::new();
    let mut start = 0;
    while start < rows.len() {
        let token = tokens.next_if(|token| token.rows.start == start);
        let token = token
            .filter(|token| is_contraction(&rows[token.rows.clone()], &text[token.span.clone()]));
        let end = token.map_or(start + 1, |token| token.rows.end);
        contractions.extend(token.map(|token| (groups.len(), token)));
        groups.push(start..end);
        start = end;
    }
    if contractions.is_empty() {
        return rows;
    }
    let mut has_child = vec![false; rows.len() + 1];
    rows.iter().for_each(|row| has_child[row.head] = true);
    // The first word can stand for the token if nothing hangs from the others.
    let first = |group: &Range<usize>| {
        (!has_child[group.start + 2..=group.end].contains(&true)).then_some(group.start)
    };
    let mut merged = merge(&rows, &groups, first);
    for (at, token) in contractions {
        let words = &rows[token.rows.clone()];
        merged[at].span = token.span.clone();
        merged[at].form = text[token.span.clone()].to_owned();
        if has_article(words) {
            (merged[at].tag, merged[at].lemma) = (Tag::Adp, words[0].lemma.clone());
        }
    }
    merged
}

fn is_contraction(words: &[ConlluRow], token: &str) -> bool {
    let has_pronouns = matches!(words, [verb, .., last] if matches!(verb.tag, Tag::Verb | Tag::Aux) && last.tag == Tag::Pron);
    has_article(words)
        || has_pronouns && token.chars().all(char::is_alphabetic)
        || words.iter().map(|word| &*word.form).collect::<String>() != token
}

fn has_article(words: &[ConlluRow]) -> bool {
    matches!(words, [preposition, article] if preposition.tag == Tag::Adp && article.tag == Tag::Det)
}
