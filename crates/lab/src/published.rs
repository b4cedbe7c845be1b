//! How well the four published measures do on the gold lists, and how far they agree.

use std::sync::Arc;

use anyhow::Result;
use termsift_rank::evaluate::Evaluation;
use termsift_rank::{CandidateSet, ContrastTable, Measure, PLOTTED};

use crate::scoreboard::{Scoreboard, analysed};
use crate::sources::Domain;

/// The mean f1 and ap of each, as docs/quality.md gives them.
const DOCUMENTED: [(f64, f64); 4] =
    [(0.280, 0.224), (0.314, 0.226), (0.296, 0.236), (0.304, 0.214)];

pub(crate) fn report(
    domains: &[Domain],
    table: &Arc<ContrastTable>,
    board: &mut Scoreboard,
) -> Result<()> {
    let analyses =
        domains.iter().map(|domain| analysed(&domain.corpus, table, CandidateSet::Maximal));
    let analyses = analyses.collect::<Result<Vec<_>>>()?;
    let evaluations: Vec<_> = analyses
        .iter()
        .zip(domains)
        .map(|(analysis, domain)| Evaluation::new(analysis, &domain.gold))
        .collect();
    Scoreboard::heading("The published measures, on `maximal`", domains);
    for (measure, (f1, ap)) in Measure::PUBLISHED.into_iter().zip(DOCUMENTED) {
        let mean = Scoreboard::row(
            measure.label(),
            evaluations.iter().map(|evaluation| evaluation.quality(measure)),
        );
        board.hold(&format!("{} f1", measure.label()), mean.f1, f1);
        board.hold(&format!("{} ap", measure.label()), mean.ap, ap);
    }

    println!("\nSpearman's ρ on the {PLOTTED} most frequent candidates\n");
    println!(
        "| Corpus | OT–TH | OT–CW | OT–NCV | TH–CW | TH–NCV | CW–NCV |\n|---|---|---|---|---|---|---|"
    );
    for (analysis, domain) in analyses.iter().zip(domains) {
        let matrix =
            analysis.statistics(&Measure::PUBLISHED, &analysis.most_frequent(PLOTTED)).spearman;
        let above_diagonal = matrix.iter().enumerate().flat_map(|(row, cells)| &cells[row + 1..]);
        let cells: Vec<_> = above_diagonal
            .map(|rho| rho.map_or("undefined".into(), |rho| format!("{rho:.2}")))
            .collect();
        println!("| {} | {} |", domain.name, cells.join(" | "));
    }

    println!("\nRecall of each candidate set\n");
    for set in [CandidateSet::Maximal, CandidateSet::Nested, CandidateSet::Wide] {
        for domain in domains {
            let analysis = analysed(&domain.corpus, table, set)?;
            let recall =
                Evaluation::new(&analysis, &domain.gold).quality(Measure::Frequency).recall;
            println!("{set:?} on {}: {recall:.3}, from {} candidates", domain.name, analysis.len());
            if set == CandidateSet::Wide {
                board.require(&format!("recall of wide on {}", domain.name), recall, 0.90);
            }
        }
    }
    Ok(())
}
