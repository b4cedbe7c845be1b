//! Makes from the treebank what technical text has and it lacks: headings and terse clauses.

use super::random::Random;
use super::recipe::Recipe;
use crate::conllu::{Row, compounds};
use crate::lemma::replace_ending;
use crate::{Relation, Tag};

/// The sentence itself, and perhaps some pieces and recasings of it.
pub(super) fn versions(sentence: &[Row], recipe: &Recipe, random: &mut Random) -> Vec<Vec<Row>> {
    let rows = compounds::rejoin(sentence);
    let mut versions = Vec::new();
    if rows.len() < sentence.len() {
        versions.push(sentence.to_vec());
    }
    if rows.len() < 20 && random.percent(6) {
        versions.push(recase(rows.clone(), random));
    }
    for position in 1..=rows.len() {
        if let Some(heading) = heading(&rows, position).filter(|_| random.percent(30)) {
            versions.push(dress(heading, recipe, random));
        }
        if let Some(clause) = clause(&rows, position, recipe, random).filter(|_| random.percent(70))
        {
            versions.push(capitalise_first(with_stop(clause)));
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

/// A heading as it is, in other capitals, or as a caption.
fn dress(heading: Vec<Row>, recipe: &Recipe, random: &mut Random) -> Vec<Row> {
    match random.below(10) {
        0..4 => capitalise_first(heading),
        4..8 => recase(heading, random),
        8 => capitalise_first(with_stop(heading)),
        _ => with_label(capitalise_first(heading), &recipe.captions, random),
    }
}

/// The verb at `position` in the present tense, with only its subject and perhaps its object.
fn clause(rows: &[Row], position: usize, recipe: &Recipe, random: &mut Random) -> Option<Vec<Row>> {
    let present = recipe.present.as_ref()?;
    let is_argument = |row: &Row| row.head == position && row.tag == Tag::Noun;
    let subject =
        rows[..position].iter().find(|row| is_argument(row) && row.relation == Relation::Nsubj)?;
    if rows[position - 1].tag != Tag::Verb
        || present.irregular.has_exactly(&rows[position - 1].lemma)
    {
        return None;
    }
    let (has_object, has_article) = (random.percent(70), random.percent(50));
    let mut piece = extract(rows, position, |row| match row.relation {
        Relation::Nsubj => is_argument(row),
        Relation::Obj => is_argument(row) && has_object,
        Relation::Det => row.head < position || has_article,
        relation => matches!(relation, Relation::Amod | Relation::Compound),
    });
    let verb = piece.iter_mut().find(|row| row.head == 0)?;
    let is_plural = !subject.form.eq_ignore_ascii_case(&subject.lemma)
        || present.plural_subjects.has_exactly(&subject.lemma);
    let singular = present.singular.iter().find_map(|pair| replace_ending(&verb.lemma, pair));
    verb.form = singular.filter(|_| !is_plural).unwrap_or_else(|| verb.lemma.clone());
    Some(piece)
}

fn with_stop(mut rows: Vec<Row>) -> Vec<Row> {
    let head = 1 + rows.iter().take_while(|row| row.head != 0).count();
    rows.push(added(".", Tag::Punct, head, Relation::Punct));
    rows
}

/// As in "Figure 2.1 Oil pressure".
fn with_label(rows: Vec<Row>, names: &[String], random: &mut Random) -> Vec<Row> {
    let name = &names[random.below(names.len())];
    let number = ["1", "12", "1.2", "1.12"][random.below(4)];
    let label =
        [added(name, Tag::Noun, 0, Relation::Root), added(number, Tag::Num, 1, Relation::Flat)];
    let shift = |row: Row| match row.head {
        0 => Row { head: 1, relation: Relation::Appos, ..row },
        head => Row { head: head + 2, ..row },
    };
    label.into_iter().chain(rows.into_iter().map(shift)).collect()
}

fn added(form: &str, tag: Tag, head: usize, relation: Relation) -> Row {
    Row { line: 0, span: 0..0, form: form.into(), lemma: form.into(), tag, head, relation }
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
