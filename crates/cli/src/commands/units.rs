//! `termsift units`

use crate::console::{count, say};
use crate::corpus::CorpusArguments;
use crate::rows::{RowFormat, SCREENFUL};
use anyhow::Result;
use termsift_rank::CountSource;
use termsift_rank::unithood::{Assessment, Pair};
use termsift_report::Cell;

const HEADER: [&str; 14] = [
    "a_x", "b", "a_y", "n_s", "n_x", "n_y", "id_x", "id_y", "idr", "mi", "ou", "decision",
    "source", "reason",
];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift units manuals/
  termsift units manuals/ --set mi-high=0.7 --set min-pages=5 --output pairs.csv
  termsift units manuals/ --source europepmc --budget 300")]
pub(crate) struct Arguments {
    /// Give only the N most frequent pairs [default: all, but 20 in a table]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// [default: as the extension of --output says, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<RowFormat>,
    #[command(flatten)]
    corpus: CorpusArguments,
}

pub(crate) fn run(Arguments { top, format, corpus }: Arguments) -> Result<()> {
    let format = format.or_else(|| corpus.format()).unwrap_or(RowFormat::Table);
    let output = corpus.output(&[])?;
    let analysis = corpus.analyse(corpus.project(&[], &[])?, &[])?.analysis;
    let all = analysis.pair_count();
    let pairs =
        analysis.pairs(top.unwrap_or(if format == RowFormat::Table { SCREENFUL } else { all }));
    output.write(|out| {
        format.write(
            out,
            analysis.language().code(),
            "pairs",
            &HEADER,
            pairs.iter().map(row).collect(),
        )
    })?;
    if all == 0 {
        say(
            "No pairs: no two phrases stand together, or with only a preposition or \"and\" between.",
        );
    } else if top.is_none() && pairs.len() < all {
        say(format_args!(
            "The first {} of {}; --top N shows more.",
            pairs.len(),
            count(all, "pair")
        ));
    }
    Ok(())
}

fn row(pair: &Pair) -> Vec<Cell<'_>> {
    let Assessment { counts, uh, ou, clause, .. } = pair.assessment;
    let source = match pair.source {
        CountSource::Remote => "remote",
        CountSource::BuiltIn | CountSource::Pending => "corpus",
        CountSource::General => "general",
        CountSource::FellBack => "fell-back",
    };
    let phrases = [&pair.left, &pair.link, &pair.right].map(|phrase| phrase.as_str().into());
    let counts = [counts.n_s, counts.n_x, counts.n_y].map(|count| (count as f64).into());
    let values = [Some(uh.id_x), Some(uh.id_y), uh.idr, Some(uh.mi), ou.and_then(|ou| ou.score)];
    let verdict = [if pair.merged { "merged" } else { "apart" }, source, clause.description()];
    phrases
        .into_iter()
        .chain(counts)
        .chain(values.map(Cell::from))
        .chain(verdict.map(Cell::from))
        .collect()
}
