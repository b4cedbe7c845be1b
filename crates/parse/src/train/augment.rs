//! Makes from the treebank what technical text has and it lacks: headings and terse clauses.

use super::random::Random;
use crate::conllu::{Row, compounds};
use crate::{Relation, Tag};

/// The sentence itself, and perhaps some pieces and recasings of it.
pub(super) fn versions(sentence: &[Row], random: &mut Random) -> Vec<Vec<Row>> {
    let rows = compounds::rejoin(sentence);
    let mut versions = Vec::new();
    if rows.len() < sentence.len() && random.percent(50) {
        versions.push(sentence.to_vec());
    }
    if rows.len() < 20 && random.percent(6) {
        versions.push(recase(rows.clone(), random));
    }
    for position in 1..=rows.len() {
        if let Some(heading) = heading(&rows, position).filter(|_| random.percent(30)) {
            versions.push(if random.percent(50) {
                recase(heading, random)
            } else {
                capitalise_first(heading)
            });
        }
        if let Some(clause) = clause(&rows, position).filter(|_| random.percent(60)) {
            versions.push(capitalise_first(clause));
        }
    }
    versions.push(rows);
    versions
}

/// The noun at `position` with its modifiers, but no determiner.
fn heading(rows: &[Row], position: usize) -> Option<Vec<Row>> {
    let noun = &rows[position - 1];
    if noun.tag != Tag::Noun || noun.relation == Relation::Compound {
        return None;
    }
    let piece = extract(rows, position, |row| match row.relation {
        Relation::Amod | Relation::Compound | Relation::Nmod => true,
        Relation::Case | Relation::Det => row.head != position,
        _ => false,
    });
    (2..9).contains(&piece.len()).then_some(piece)
}

/// The verb at `position` with only its subject, a noun phrase, and a full stop.
fn clause(rows: &[Row], position: usize) -> Option<Vec<Row>> {
    let children = || rows.iter().filter(|row| row.head == position);
    let has_subject = rows[..position]
        .iter()
        .any(|row| row.head == position && row.relation == Relation::Nsubj && row.tag == Tag::Noun);
    let verb = &rows[position - 1];
    let is_finite = !verb.form.ends_with("ing") && children().all(|row| row.tag != Tag::Aux);
    if verb.tag != Tag::Verb || !has_subject || !is_finite {
        return None;
    }
    let mut piece = extract(rows, position, |row| match row.relation {
        Relation::Nsubj => row.head == position,
        Relation::Amod | Relation::Compound | Relation::Det => true,
        _ => false,
    });
    let head = piece.iter().position(|row| row.head == 0)? + 1;
    let (tag, relation) = (Tag::Punct, Relation::Punct);
    piece.push(Row { form: ".".into(), tag, head, relation, ..verb.clone() });
    Some(piece)
}

/// The word at `root` and what hangs from it by arcs that `follows` accepts, as a sentence.
fn extract(rows: &[Row], root: usize, follows: impl Fn(&Row) -> bool) -> Vec<Row> {
    let hangs_from_root = |&position: &usize| {
        let up = |&at: &usize| {
            Some(rows[at - 1].head).filter(|&head| head > 0 && follows(&rows[at - 1]))
        };
        std::iter::successors(Some(position), up).any(|at| at == root)
    };
    let kept: Vec<usize> = (1..=rows.len()).filter(hangs_from_root).collect();
    let renumber = |&position: &usize| {
        let row = rows[position - 1].clone();
        match kept.binary_search(&row.head) {
            Ok(index) => Row { head: index + 1, ..row },
            Err(_) => Row { head: 0, relation: Relation::Root, ..row },
        }
    };
    kept.iter().map(renumber).collect()
}

/// In title case, or all in capitals.
fn recase(mut rows: Vec<Row>, random: &mut Random) -> Vec<Row> {
    let all = random.percent(35);
    for row in &mut rows {
        if all {
            row.form = row.form.to_uppercase();
        } else if !matches!(row.tag, Tag::Adp | Tag::Det | Tag::Cconj | Tag::Part) {
            capitalise(row);
        }
    }
    capitalise_first(rows)
}

fn capitalise_first(mut rows: Vec<Row>) -> Vec<Row> {
    capitalise(&mut rows[0]);
    rows
}

fn capitalise(row: &mut Row) {
    if let Some(first) = row.form.get_mut(..1) {
        first.make_ascii_uppercase();
    }
}
