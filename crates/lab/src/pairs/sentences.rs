//! Scores sentence pairs against documents whose lines are known to translate each other.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use termsift_align::pair_sentences;
use termsift_parse::Parser;

use crate::sources;

/// The number of the line, not counting blank ones, that holds all of these bytes.
fn line_of(text: &str, bytes: &Range<usize>) -> Option<usize> {
    let before = text[..bytes.end].lines().filter(|line| !line.trim().is_empty()).count();
    (!text[bytes.clone()].contains('\n')).then_some(before)
}

pub(super) fn score(data: &Path) -> Result<Vec<String>> {
    let folder = data.join("aligned/corruption-en-fr");
    let known = sources::text(&folder.join("segments.tsv"))?;
    let known: HashSet<_> = known.lines().filter_map(|line| line.split_once('\t')).collect();
    let parser = |code: &str| -> Result<Parser> {
        let path = sources::language_file(code, "parser.bin");
        Ok(Parser::from_bytes(&sources::bytes(&path)?)?)
    };
    let (english, french) = (parser("en")?, parser("fr")?);
    let (mut documents, mut all, mut right) = (0, 0, 0);
    for entry in folder.join("en").read_dir()? {
        let name = entry?.file_name();
        let source = sources::text(&folder.join("en").join(&name))?;
        let target = sources::text(&folder.join("fr").join(&name))?;
        let lines = |text: &'_ str| -> Vec<String> {
            text.lines().map(|line| line.trim().to_owned()).filter(|it| !it.is_empty()).collect()
        };
        let (ours, theirs) = (lines(&source), lines(&target));
        let listed = ours.iter().zip(&theirs).filter(|(a, b)| known.contains(&(a, b))).count();
        if ours.len() != theirs.len() || 2 * listed < ours.len() {
            continue;
        }
        let pairs =
            pair_sentences((&source, &english.parse(&source)), (&target, &french.parse(&target)));
        let lines =
            pairs.iter().map(|it| (line_of(&source, &it.source), line_of(&target, &it.target)));
        right += lines.filter(|(ours, theirs)| ours.is_some() && ours == theirs).count();
        (documents, all) = (documents + 1, all + pairs.len());
    }
    Ok(vec![documents.to_string(), all.to_string(), format!("{:.3}", right as f64 / all as f64)])
}
