//! Measures the parser against the treebank. Punctuation counts, and lemmas must match in case.

use std::path::Path;

use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use super::corpus;
use crate::conllu::{Row, compounds};
use crate::segment::Segments;
use crate::{Parsed, Parser};

/// UPOS, lemmas and UAS, on gold tokens.
const TARGETS: [f64; 3] = [95.0, 96.5, 84.0];

/// Prints the figures for one part of the treebank, and fails if those on gold tokens miss a target.
pub fn score(parser: &Parser, treebank: &Path, part: &str) -> Result<()> {
    let (text, split) = corpus::treebank(treebank, part)?;
    let joined: Vec<Vec<Row>> = split.iter().map(|rows| compounds::rejoin(rows)).collect();
    println!("{part:<32} tokens  sentences   UPOS  lemmas    UAS    LAS");
    let on_gold_tokens = |gold| figures(gold, &parser.analyse(&text, segments(gold)));
    let lines = [
        ("gold tokens", on_gold_tokens(&split)),
        ("gold tokens, compounds rejoined", on_gold_tokens(&joined)),
        (
            "raw text",
            figures(
                &joined,
                &parser.parse(&running_text(
                    &text,
                    &split,
                    &corpus::paragraph_lines(treebank, part)?,
                )),
            ),
        ),
    ];
    for (name, [tokens, sentences, upos, lemmas, uas, las]) in lines {
        println!(
            "{name:<32} {tokens:6.2} {sentences:10.2} {upos:6.2} {lemmas:7.2} {uas:6.2} {las:6.2}"
        );
    }
    let meets_targets =
        |figures: &[f64; 6]| figures[2..].iter().zip(TARGETS).all(|(&got, target)| got >= target);
    ensure!(
        lines[..2].iter().all(|(_, figures)| meets_targets(figures)),
        "UPOS, lemmas and UAS must reach {TARGETS:?}"
    );
    Ok(())
}

/// The text with spaces between the sentences of a paragraph, so that their ends are not given away.
fn running_text(text: &str, sentences: &[Vec<Row>], paragraph_lines: &[usize]) -> String {
    let mut text = text.to_owned();
    let paragraph = |row: &Row| paragraph_lines.partition_point(|&line| line < row.line);
    for [before, rows] in sentences.array_windows() {
        if paragraph(&before[0]) == paragraph(&rows[0]) {
            text.replace_range(rows[0].span.start - 2..rows[0].span.start, "  ");
        }
    }
    text
}

fn segments(sentences: &[Vec<Row>]) -> Segments {
    let mut segments = Segments::default();
    for rows in sentences {
        segments.spans.extend(rows.iter().map(|row| row.span.clone()));
        segments.sentence_ends.push(segments.spans.len() as u32);
    }
    segments
}

/// F1 of tokens, sentences, tags, lemmas, heads, and heads with relations, matched by their bytes.
fn figures(gold: &[Vec<Row>], parsed: &Parsed) -> [f64; 6] {
    let mut found = FxHashMap::default();
    let mut sentences = FxHashSet::default();
    for sentence in parsed.sentences() {
        sentences.insert(sentence[0].start as usize..sentence[sentence.len() - 1].end as usize);
        for token in sentence {
            let head = token.head.checked_sub(1).map(|at| sentence[usize::from(at)].start as usize);
            found.insert(token.start as usize..token.end as usize, (token, head));
        }
    }
    let mut right = [0; 6];
    for rows in gold {
        right[1] +=
            usize::from(sentences.contains(&(rows[0].span.start..rows[rows.len() - 1].span.end)));
        for row in rows {
            let Some(&(token, head)) = found.get(&row.span) else { continue };
            let attached = head == row.head.checked_sub(1).map(|at| rows[at].span.start);
            let labelled = attached && token.relation == row.relation;
            let hits = [
                true,
                false,
                token.tag == row.tag,
                parsed.lemma(token) == row.lemma,
                attached,
                labelled,
            ];
            for (count, hit) in right.iter_mut().zip(hits) {
                *count += usize::from(hit);
            }
        }
    }
    let mut totals = [gold.iter().map(Vec::len).sum::<usize>() + parsed.tokens.len(); 6];
    totals[1] = gold.len() + sentences.len();
    std::array::from_fn(|at| 200.0 * right[at] as f64 / totals[at] as f64)
}
