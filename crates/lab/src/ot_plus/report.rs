//! Measures the figures of `docs/ot-plus.md`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use rayon::prelude::*;
use termsift_rank::evaluate::{Evaluation, Reason};
use termsift_rank::learned::{LearnedModel, chance};
use termsift_rank::{Analysis, ContrastMode, Engine, Measure};

use super::reviewer::{Shares, exact_review, lenient_review};
use super::{LanguageKit, model_path};
use crate::figures::{Check, Page};
use crate::sources;

const SLACK: f64 = 0.01;
const ACTER: [&str; 3] = ["corp", "equi", "wind"];
/// A term this frequent should be in the top so many.
const FREQUENT: (u32, u32) = (20, 300);
const PARTIAL_LIST_TOP: u32 = 2000;
const DOCUMENT_WORDS: usize = 3000;
const CHANCE_BANDS: usize = 5;

/// A corpus with a gold list, ranked by OT+.
struct Judged {
    name: String,
    engine: Engine,
    analysis: Analysis,
    gold: Vec<String>,
}

impl Judged {
    fn new(data: &Path, name: &str, kit: &LanguageKit, model: &Arc<LearnedModel>) -> Result<Self> {
        let (texts, gold) = sources::annotated(data, name)?;
        let mut engine = kit.engine(texts);
        engine.model = Some(model.clone());
        Ok(Self { name: name.into(), analysis: engine.analyse()?, engine, gold })
    }

    fn evaluation(&self) -> Evaluation {
        Evaluation::new(&self.analysis, &self.gold)
    }

    fn figures(&self) -> Vec<f64> {
        let (evaluation, column) = (self.evaluation(), self.analysis.column(Measure::OtPlus));
        let is_frequent = |&a: &_| self.analysis.counts(a).domain.f >= FREQUENT.0;
        let terms = self.analysis.ids().filter(is_frequent).filter(|&a| evaluation.is_gold(a));
        let in_top = mean(terms.map(|a| f64::from(column.ranks[a] <= FREQUENT.1)));
        let quality = evaluation.quality(Measure::OtPlus);
        vec![quality.f1, quality.ap, quality.p100, in_top]
    }
}

pub(crate) fn report(data: &Path, page: &mut Page) -> Result<()> {
    let kits = LanguageKit::all(None)?;
    let kit = |code: &str| kits.iter().find(|kit| kit.code() == code).context(code.to_owned());
    let shipped = |code: &str| -> Result<Arc<LearnedModel>> {
        Ok(LearnedModel::from_bytes(&sources::bytes(&model_path(code))?)?.into())
    };
    let judged = |code: &str, name: &str| Judged::new(data, name, kit(code)?, &shipped(code)?);
    let acter = |code: &str| -> Result<Vec<Judged>> {
        let prefix = if code == "en" { String::new() } else { format!("{code}-") };
        ACTER.par_iter().map(|domain| judged(code, &format!("{prefix}{domain}"))).collect()
    };
    let (english, french, dutch) = (acter("en")?, acter("fr")?, acter("nl")?);
    let singles = [judged("en", "en-acl")?, judged("it", "it-waste")?];

    let languages = [("English", &english[..]), ("French", &french), ("Dutch", &dutch)];
    gold_lists(&languages, &singles, page)?;
    partial_lists(&[judged("de", "de-wind")?, judged("es", "es-wind")?], page)?;
    conditions(data, &english, kit("en")?, page)?;
    chances(&languages, page)?;
    verdicts(&english, page)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The mean of each column.
fn means(rows: &[Vec<f64>]) -> Vec<f64> {
    (0..rows[0].len()).map(|at| mean(rows.iter().map(|row| row[at]))).collect()
}

fn row(name: &str, figures: &[f64]) -> Vec<String> {
    [name.into()].into_iter().chain(figures.iter().map(|figure| format!("{figure:.3}"))).collect()
}

fn gold_lists(languages: &[(&str, &[Judged])], singles: &[Judged], page: &mut Page) -> Result<()> {
    let mut rows = Vec::new();
    for (language, domains) in languages {
        let figures: Vec<_> = domains.iter().map(Judged::figures).collect();
        rows.extend(
            domains.iter().zip(&figures).map(|(domain, figures)| row(&domain.name, figures)),
        );
        rows.push(row(&format!("**{language}, mean**"), &means(&figures)));
    }
    rows.extend(singles.iter().map(|corpus| row(&corpus.name, &corpus.figures())));
    let header = ["Corpus", "f1", "ap", "p100", "Frequent terms in the top 300"];
    page.table("gold lists", &header, &rows, Check::Floor(SLACK))
}

fn partial_lists(corpora: &[Judged], page: &mut Page) -> Result<()> {
    let shares = |corpus: &Judged| {
        let (evaluation, column) = (corpus.evaluation(), corpus.analysis.column(Measure::OtPlus));
        let in_text = terms_in_text(&corpus.analysis, &corpus.gold).len() as f64;
        let share_in =
            |order| evaluation.quality_of(order).recall * evaluation.gold_size() as f64 / in_text;
        let top = &column.order[..column.order.len().min(PARTIAL_LIST_TOP as usize)];
        row(&corpus.name, &[share_in(&column.order), share_in(top)])
    };
    let rows: Vec<_> = corpora.iter().map(shares).collect();
    page.table(
        "partial lists",
        &["Corpus", "Candidates", "In the top 2,000"],
        &rows,
        Check::Floor(SLACK),
    )
}

fn terms_in_text(analysis: &Analysis, gold: &[String]) -> Vec<String> {
    let missed = Evaluation::new(analysis, gold).missed(Measure::Frequency).into_iter();
    let absent: Vec<_> = missed
        .filter(|missed| missed.reason == Reason::NotInText)
        .map(|missed| missed.term)
        .collect();
    let mut terms: Vec<String> = gold.iter().map(|term| termsift_rank::plain(term)).collect();
    terms.sort();
    terms.dedup();
    terms.retain(|term| absent.binary_search(term).is_err());
    terms
}

/// The ap of OT+ and of each published measure.
fn precisions(analysis: &Analysis, gold: &[String]) -> Vec<f64> {
    let evaluation = Evaluation::new(analysis, gold);
    let measures = [Measure::OtPlus].into_iter().chain(Measure::PUBLISHED);
    measures.map(|measure| evaluation.quality(measure).ap).collect()
}

fn conditions(data: &Path, domains: &[Judged], kit: &LanguageKit, page: &mut Page) -> Result<()> {
    let brown = sources::jsonl(&data.join("general-english/brown.jsonl.gz"))?;
    let brown = sources::corpus_of(brown, &kit.resources.parser);
    let (mut built_in, mut own, mut single) = (Vec::new(), Vec::new(), Vec::new());
    for Judged { engine, analysis, gold, .. } in domains {
        built_in.push(precisions(analysis, gold));

        let mut with_own = engine.clone();
        (with_own.own_contrast, with_own.settings.contrast) = (brown.clone(), ContrastMode::Own);
        own.push(precisions(&with_own.analyse()?, gold));

        let alone = |text: String| {
            let mut alone = kit.engine(vec![(String::new(), text)]);
            alone.model = engine.model.clone();
            let analysis = alone.analyse()?;
            Ok(precisions(&analysis, &terms_in_text(&analysis, gold)))
        };
        let texts: Vec<_> =
            analysis.documents().iter().flat_map(|one| stretches(&one.text)).collect();
        single.push(means(&texts.into_par_iter().map(alone).collect::<Result<Vec<_>>>()?));
    }
    let rows = [
        row("With the built-in contrast", &means(&built_in)),
        row("With the Brown corpus as the user's own contrast", &means(&own)),
        row("On single documents of about 3,000 words, against the terms in each", &means(&single)),
    ];
    page.table(
        "conditions",
        &["Mean ap", "OT+", "OT", "TH", "CW", "NCV"],
        &rows,
        Check::Floor(SLACK),
    )
}

/// A text's whole stretches of about [`DOCUMENT_WORDS`] words, cut between lines.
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

fn chances(languages: &[(&str, &[Judged])], page: &mut Page) -> Result<()> {
    let shares = |&(language, domains): &(&str, &[Judged])| {
        let mut bands: [Vec<f64>; CHANCE_BANDS] = Default::default();
        for domain in domains {
            let (evaluation, column) =
                (domain.evaluation(), domain.analysis.column(Measure::OtPlus));
            for a in domain.analysis.ids() {
                let band = (chance(column.scores[a]) * CHANCE_BANDS as f64) as usize;
                bands[band.min(CHANCE_BANDS - 1)].push(evaluation.is_gold(a).into());
            }
        }
        row(language, &bands.map(|band| mean(band.into_iter())))
    };
    let header = ["Chance given", "to 20%", "to 40%", "to 60%", "to 80%", "to 100%"];
    let rows: Vec<_> = languages.iter().map(shares).collect();
    page.table("chances", &header, &rows, Check::Near(3.0 * SLACK))
}

fn verdicts(domains: &[Judged], page: &mut Page) -> Result<()> {
    let shares = |review: fn(&Engine, &[String]) -> Result<Shares>| -> Result<Vec<f64>> {
        let of_domain = |domain: &Judged| {
            let shares = review(&domain.engine, &domain.gold)?;
            Ok(vec![shares.without_learning, shares.with_learning])
        };
        Ok(means(&domains.iter().map(of_domain).collect::<Result<Vec<_>>>()?))
    };
    let rows = [
        row("Exact reviewer: terms in the next 500 rows", &shares(exact_review)?),
        row("Lenient reviewer: those words in the next 55 rows", &shares(lenient_review)?),
    ];
    let header = ["After 100 verdicts", "Without learning", "With learning"];
    page.table("verdicts", &header, &rows, Check::Near(3.0 * SLACK))
}
