//! Measures the parser against the treebank. Punctuation counts, and lemmas must match in case.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{corpus, recipe};
use crate::conllu::{ConlluRow, compounds, read_rows};
use crate::segment::Segments;
use crate::{Parsed, Parser, Tag};

const COLUMNS: [&str; 7] =
    ["Tokens", "Sentences", "UPOS", "Lemmas", "Lemmas of nouns and adjectives", "UAS", "LAS"];

/// A row of the table in docs/parser.md.
pub struct Scores {
    /// Its first two cells: the language and the input.
    name: String,
    figures: [f64; COLUMNS.len()],
}

impl Scores {
    /// Fails if a figure is below the one that the page states.
    pub fn check(&self, page: &str) -> Result<()> {
        let row = page.lines().find_map(|line| line.strip_prefix(&self.name));
        let stated: Vec<_> = row
            .with_context(|| format!("no row starts with {}", self.name))?
            .split_terminator('|')
            .collect();
        ensure!(stated.len() == COLUMNS.len(), "{} lacks {} figures", self.name, COLUMNS.len());
        for ((column, figure), stated) in COLUMNS.iter().zip(self.figures).zip(stated) {
            let floor: f64 = stated.trim().parse()?;
            ensure!(
                figure >= floor - 0.005,
                "{} {column}: {figure:.2} is below {floor}",
                self.name
            );
        }
        Ok(())
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)?;
        self.figures.iter().try_for_each(|figure| write!(out, " {figure:.2} |"))
    }
}

/// The figures on the language's test file: on its own tokens, and on its text.
pub fn score(parser: &Parser, language: &Path, data: &Path) -> Result<[Scores; 2]> {
    let conllu = corpus::gunzip(&data.join(recipe::read(language)?.1.test))?;
    let (text, split) = read_rows(&conllu)?;
    let joined: Vec<Vec<ConlluRow>> = split.iter().map(|rows| compounds::rejoin(rows)).collect();
    let opens = |line: &str| line.starts_with("# newpar") || line.starts_with("# newdoc");
    let paragraphs = (1..).zip(conllu.lines()).filter(|(_, line)| opens(line));
    let paragraphs: Vec<usize> = paragraphs.map(|(number, _)| number).collect();
    let parsed = parser.parse(&running_text(&text, &split, &paragraphs));
    let raw = Scores { name: name(parser, "raw text"), figures: figures(&joined, &parsed) };
    Ok([on_gold_tokens(parser, "gold tokens", split), raw])
}

pub(super) fn on_gold_tokens(
    parser: &Parser,
    input: &str,
    mut gold: Vec<Vec<ConlluRow>>,
) -> Scores {
    let (mut text, mut segments) = (String::new(), Segments::default());
    for rows in &mut gold {
        for row in rows {
            row.span = text.len()..text.len() + row.form.len();
            text.push_str(&row.form);
            segments.spans.push(row.span.clone());
        }
        segments.sentence_ends.push(segments.spans.len() as u32);
    }
    Scores { name: name(parser, input), figures: figures(&gold, &parser.analyse(&text, segments)) }
}

fn name(parser: &Parser, input: &str) -> String {
    format!("| {} | {input} |", parser.language_name())
}

/// The text with spaces between the sentences of a paragraph, so that their ends are not given away.
fn running_text(text: &str, sentences: &[Vec<ConlluRow>], paragraph_lines: &[usize]) -> String {
    let mut text = text.to_owned();
    let paragraph = |row: &ConlluRow| paragraph_lines.partition_point(|&line| line < row.line);
    for [before, rows] in sentences.array_windows() {
        if paragraph(&before[0]) == paragraph(&rows[0]) {
            text.replace_range(rows[0].span.start - 2..rows[0].span.start, "  ");
        }
    }
    text
}

/// Tokens are matched by their bytes. Each figure is an F1, but that for nouns and adjectives,
/// which is a share of the treebank's.
fn figures(gold: &[Vec<ConlluRow>], parsed: &Parsed) -> [f64; COLUMNS.len()] {
    let mut found = FxHashMap::default();
    let mut sentences = FxHashSet::default();
    for sentence in parsed.sentences() {
        sentences.insert(sentence[0].start as usize..sentence[sentence.len() - 1].end as usize);
        for token in sentence {
            let head = token.head.checked_sub(1).map(|at| sentence[usize::from(at)].start as usize);
            found.insert(token.start as usize..token.end as usize, (token, head));
        }
    }
    let is_key = |row: &ConlluRow| matches!(row.tag, Tag::Noun | Tag::Adj);
    let mut right = [0; COLUMNS.len()];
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
                parsed.lemma(token) == row.lemma && is_key(row),
                attached,
                labelled,
            ];
            for (count, hit) in right.iter_mut().zip(hits) {
                *count += usize::from(hit);
            }
        }
    }
    let mut totals =
        [gold.iter().map(Vec::len).sum::<usize>() + parsed.tokens.len(); COLUMNS.len()];
    totals[1] = gold.len() + sentences.len();
    totals[4] = 2 * gold.iter().flatten().filter(|row| is_key(row)).count();
    std::array::from_fn(|at| 200.0 * right[at] as f64 / totals[at] as f64)
}
