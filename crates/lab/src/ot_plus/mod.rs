//! Trains OT+, and scores it on domains that it was not trained on.

mod boosting;
mod training;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;
use termsift_parse::Parser;
use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::{LearnedModel, Verdict, WordList, chance};
use termsift_rank::{
    CandidateId, CandidateSet, ContrastMode, ContrastTable, Corpus, Engine, Measure,
};

use crate::scoreboard::{Scoreboard, analysed, engine, mean};
use crate::sources::{self, Domain};
use training::{Examples, read_word_list, train};

/// Mean f1, ap and p100, and the points that verdicts add, as docs/quality.md gives them.
const DOCUMENTED: [f64; 4] = [0.425, 0.405, 0.78, 0.087];
const VERDICTS: usize = 100;
const VERDICTS_A_REFIT: usize = 20;
const READ_NEXT: usize = 500;
const DOCUMENT_WORDS: usize = 3000;

fn shipped() -> Result<LearnedModel> {
    Ok(LearnedModel::from_bytes(&sources::bytes(&sources::model_path("ot-plus.bin"))?)?)
}

fn examples(
    domains: &[Domain],
    table: &Arc<ContrastTable>,
    list: &WordList,
) -> Result<Vec<Examples>> {
    domains
        .par_iter()
        .map(|domain| {
            Ok(Examples::new(
                &analysed(&domain.corpus, table, CandidateSet::Wide)?,
                &domain.gold,
                list,
            ))
        })
        .collect()
}

/// With no file of words, the shipped model's list is kept.
pub(crate) fn build(
    domains: &[Domain],
    table: &Arc<ContrastTable>,
    words: Option<&Path>,
) -> Result<()> {
    let list = match words {
        Some(path) => read_word_list(&String::from_utf8(sources::bytes(path)?)?)
            .context("the word list is malformed")?
            .into(),
        None => shipped()?.word_list,
    };
    let weights = train(&examples(domains, table, &list)?.iter().collect::<Vec<_>>());
    let bytes = LearnedModel { word_list: list, weights }.to_bytes();
    println!("the model has {} bytes", bytes.len());
    Ok(std::fs::write(sources::model_path("ot-plus.bin"), bytes)?)
}

pub(crate) fn report(
    data: &Path,
    domains: &[Domain],
    table: &Arc<ContrastTable>,
    parser: &Parser,
    board: &mut Scoreboard,
) -> Result<()> {
    let list = shipped()?.word_list;
    let examples = examples(domains, table, &list)?;
    let held_out = |(at, domain): (usize, &Domain)| {
        let others: Vec<_> = examples
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != at)
            .map(|(_, examples)| examples)
            .collect();
        let mut engine = engine(&domain.corpus, table, CandidateSet::Wide);
        engine.model =
            Some(Arc::new(LearnedModel { word_list: list.clone(), weights: train(&others) }));
        engine
    };
    let mut engines: Vec<Engine> = domains.par_iter().enumerate().map(held_out).collect();

    Scoreboard::heading("On `wide`, OT+ trained on the other two domains", domains);
    let quality = compare(&mut engines, domains, board)?;
    ["f1", "ap", "p100"]
        .iter()
        .zip([quality.f1, quality.ap, quality.p100])
        .zip(DOCUMENTED)
        .for_each(|((name, value), documented)| {
            board.hold(&format!("OT+ {name}"), value, documented);
        });
    calibration(&mut engines, domains)?;

    let gains = engines
        .iter()
        .zip(domains)
        .map(|(engine, domain)| verdict_gain(engine.clone(), domain))
        .collect::<Result<Vec<_>>>()?;
    println!(
        "\n{VERDICTS} verdicts raise precision over the next {READ_NEXT} candidates by {gains:.3?}: mean {:.3}",
        mean(gains.clone())
    );
    board.hold("the gain from verdicts", mean(gains), DOCUMENTED[3]);

    single_documents(&engines, domains, parser, board)?;

    Scoreboard::heading("The same, with the Brown corpus as the user's own contrast", domains);
    let brown = sources::corpus_of(sources::general_english(data, "brown")?, parser);
    for engine in &mut engines {
        (engine.own_contrast, engine.settings.contrast) = (brown.clone(), ContrastMode::Own);
    }
    compare(&mut engines, domains, board).map(drop)
}

/// Prints a row for each measure, requires OT+ to have the best mean ap, and returns its means.
fn compare(
    engines: &mut [Engine],
    domains: &[Domain],
    board: &mut Scoreboard,
) -> Result<termsift_rank::evaluate::Quality> {
    let evaluation = |(engine, domain): (&mut Engine, &Domain)| {
        Ok(Evaluation::new(&engine.analyse()?, &domain.gold))
    };
    let evaluations =
        engines.iter_mut().zip(domains).map(evaluation).collect::<Result<Vec<_>>>()?;
    let row = |measure: Measure| {
        Scoreboard::row(
            measure.label(),
            evaluations.iter().map(|evaluation| evaluation.quality(measure)),
        )
    };
    let best_published =
        Measure::PUBLISHED.map(|measure| row(measure).ap).into_iter().fold(0.0, f64::max);
    let learned = row(Measure::OtPlus);
    board.require("OT+ ap against the best published measure", learned.ap, best_published);
    Ok(learned)
}

fn calibration(engines: &mut [Engine], domains: &[Domain]) -> Result<()> {
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for (engine, domain) in engines.iter_mut().zip(domains) {
        let analysis = engine.analyse()?;
        let evaluation = Evaluation::new(&analysis, &domain.gold);
        for (a, &score) in analysis.ids().zip(&analysis.column(Measure::OtPlus).scores) {
            let (band, (hits, forms)) =
                (&mut bands[((chance(score) * 5.0) as usize).min(4)], evaluation.hits(a));
            *band =
                (band.0 + 1.0, band.1 + chance(score), band.2 + f64::from(hits) / f64::from(forms));
        }
    }
    println!("\n| Candidates | Mean chance | Share that are terms |\n|---|---|---|");
    bands.iter().for_each(|(count, chances, terms)| {
        println!("| {count} | {:.2} | {:.2} |", chances / count, terms / count)
    });
    Ok(())
}

/// A reviewer who knows the gold list works down the ranking, which is refitted on the way.
fn verdict_gain(mut engine: Engine, domain: &Domain) -> Result<f64> {
    let unaided = engine.analyse()?;
    let (evaluation, mut judged) = (Evaluation::new(&unaided, &domain.gold), Vec::new());
    let next = |analysis: &termsift_rank::Analysis,
                judged: &[CandidateId],
                count: usize|
     -> Vec<CandidateId> {
        analysis
            .column(Measure::OtPlus)
            .order
            .iter()
            .copied()
            .filter(|a| !judged.contains(a))
            .take(count)
            .collect()
    };
    while judged.len() < VERDICTS {
        for a in next(&engine.analyse()?, &judged, VERDICTS_A_REFIT) {
            engine
                .verdicts
                .push(Verdict { term: unaided.term(a).into(), accepted: evaluation.is_gold(a) });
            judged.push(a);
        }
    }
    let precision = |analysis: &_| {
        mean(
            next(analysis, &judged, READ_NEXT)
                .into_iter()
                .map(|a| f64::from(u8::from(evaluation.is_gold(a)))),
        )
    };
    Ok(precision(&engine.analyse()?) - precision(&unaided))
}

/// Each text's whole stretches of about [`DOCUMENT_WORDS`] words, cut between lines.
fn stretches(text: &str) -> Vec<String> {
    let (mut whole, mut stretch, mut words) = (Vec::new(), String::new(), 0);
    for line in text.split_inclusive('\n') {
        stretch.push_str(line);
        words += line.split_whitespace().count();
        if words >= DOCUMENT_WORDS {
            whole.push(std::mem::take(&mut stretch));
            words = 0;
        }
    }
    whole
}

fn single_documents(
    engines: &[Engine],
    domains: &[Domain],
    parser: &Parser,
    board: &mut Scoreboard,
) -> Result<()> {
    const MEASURES: [Measure; 5] =
        [Measure::Ot, Measure::Th, Measure::Cw, Measure::Ncv, Measure::OtPlus];
    let mut by_domain = Vec::new();
    for (engine, domain) in engines.iter().zip(domains) {
        let texts: Vec<String> = domain
            .corpus
            .documents()
            .iter()
            .flat_map(|document| stretches(&document.text))
            .collect();
        let precisions = |text: String| {
            let mut engine = engine.clone();
            engine.domain = Corpus::default();
            sources::add_parsed(&mut engine.domain, vec![(String::new(), text)], parser);
            let analysis = engine.analyse()?;
            let missed = Evaluation::new(&analysis, &domain.gold).missed(Measure::Frequency);
            let absent: Vec<_> = missed
                .into_iter()
                .filter(|missed| missed.reason == termsift_rank::evaluate::Reason::NotInText)
                .map(|missed| missed.term)
                .collect();
            let present: Vec<_> =
                domain.gold.iter().filter(|term| absent.binary_search(term).is_err()).collect();
            let evaluation = Evaluation::new(&analysis, &present);
            Ok(MEASURES.map(|measure| evaluation.quality(measure).ap))
        };
        by_domain.push(texts.into_par_iter().map(precisions).collect::<Result<Vec<_>>>()?);
    }
    let means: Vec<f64> = (0..MEASURES.len())
        .map(|at| mean(by_domain.iter().map(|documents| mean(documents.iter().map(|ap| ap[at])))))
        .collect();
    let figures: Vec<_> = MEASURES
        .iter()
        .zip(&means)
        .map(|(measure, ap)| format!("{} {ap:.3}", measure.label()))
        .collect();
    println!(
        "\nMean ap on {} single documents of about {DOCUMENT_WORDS} words: {}",
        by_domain.iter().map(Vec::len).sum::<usize>(),
        figures.join(", ")
    );
    board.require(
        "OT+ ap on single documents",
        means[4],
        means[..4].iter().copied().fold(0.0, f64::max),
    );
    Ok(())
}
