//! Makes from the treebank what technical text has and it lacks: headings and terse clauses.

use super::random::Random;
use super::recipe::{Present, Recipe};
use crate::conllu::{ConlluRow, compounds};
use crate::lemma::replace_ending;
use crate::{Relation, Tag};

/// The sentence itself, and perhaps some pieces and recasings of it.
pub(super) fn versions(
    sentence: &[ConlluRow],
    recipe: &Recipe,
    random: &mut Random,
) -> Vec<Vec<ConlluRow>> {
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
        if let Some(clause) =
            compound_subject(&rows, position, recipe).filter(|_| random.percent(25))
        {
            versions.push(capitalise_first(with_stop(clause)));
        }
        for has_object in [false, true] {
            let clause = clause(&rows, position, has_object, recipe, random);
            if let Some(clause) =
                clause.filter(|_| random.percent(if has_object { 60 } else { 100 }))
            {
                versions.push(capitalise_first(with_stop(clause)));
            }
        }
    }
    versions.push(rows);
    versions
}

/// The noun at `position` with its modifiers, but no determiner.
fn heading(rows: &[ConlluRow], position: usize) -> Option<Vec<ConlluRow>> {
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
fn dress(heading: Vec<ConlluRow>, recipe: &Recipe, random: &mut Random) -> Vec<ConlluRow> {
    match random.below(10) {
        0..4 => capitalise_first(heading),
        4..8 => recase(heading, random),
        8 => capitalise_first(with_stop(heading)),
        _ => with_label(capitalise_first(heading), &recipe.captions, random),
    }
}

/// The verb at `position` with only its subject and perhaps its object, in the present tense if
/// the language says how.
fn clause(
    rows: &[ConlluRow],
    position: usize,
    has_object: bool,
    recipe: &Recipe,
    random: &mut Random,
) -> Option<Vec<ConlluRow>> {
    let is_argument = |row: &ConlluRow| row.head == position && row.tag == Tag::Noun;
    let is_subject = |row: &ConlluRow| is_argument(row) && row.relation == Relation::Nsubj;
    let subject = 1 + rows[..position].iter().position(is_subject)?;
    let verb = &rows[position - 1];
    let can_stand_alone = match &recipe.present {
        Some(present) => !present.irregular.has_exactly(&verb.lemma),
        None => {
            (verb.head == 0 || !has_object)
                && !rows.iter().any(|row| row.head == position && row.tag == Tag::Aux)
        }
    };
    if verb.tag != Tag::Verb || !can_stand_alone {
        return None;
    }
    // Terse text drops all of its articles or none.
    let has_article = random.percent(50)
        || rows.iter().any(|row| row.relation == Relation::Det && row.head == subject);
    let mut piece = extract(rows, position, |row| match row.relation {
        Relation::Nsubj => is_argument(row),
        Relation::Obj => is_argument(row) && has_object,
        Relation::Det => row.head < position || has_article,
        relation => matches!(relation, Relation::Amod | Relation::Compound),
    });
    if let Some(present) = &recipe.present {
        piece.iter_mut().find(|row| row.head == 0)?.form =
            conjugate(&verb.lemma, &rows[subject - 1], present);
    }
    Some(piece)
}

/// The compound noun at `position` as the subject of a verb from elsewhere in the sentence.
/// The treebank has few such clauses, in which either word could be the verb.
fn compound_subject(
    rows: &[ConlluRow],
    position: usize,
    recipe: &Recipe,
) -> Option<Vec<ConlluRow>> {
    let (present, noun) = (recipe.present.as_ref()?, &rows[position - 1]);
    let is_compound = rows[..position - 1].last().is_some_and(|row| {
        row.head == position && row.relation == Relation::Compound && row.tag == Tag::Noun
    });
    if noun.tag != Tag::Noun || noun.relation == Relation::Compound || !is_compound {
        return None;
    }
    let verb = rows
        .iter()
        .rfind(|row| row.tag == Tag::Verb && !present.irregular.has_exactly(&row.lemma))?;
    let mut piece = extract(rows, position, |row| {
        matches!(row.relation, Relation::Det | Relation::Amod | Relation::Compound)
    });
    let head = piece.len() + 1;
    let subject = piece.iter_mut().find(|row| row.head == 0)?;
    (subject.head, subject.relation) = (head, Relation::Nsubj);
    piece.push(added(&conjugate(&verb.lemma, noun, present), Tag::Verb, 0, Relation::Root));
    Some(piece)
}

fn conjugate(verb: &str, subject: &ConlluRow, present: &Present) -> String {
    let is_plural = !subject.form.eq_ignore_ascii_case(&subject.lemma)
        || present.plural_subjects.has_exactly(&subject.lemma);
    let singular = present.singular.iter().find_map(|pair| replace_ending(verb, pair));
    singular.filter(|_| !is_plural).unwrap_or_else(|| verb.to_owned())
}

fn with_stop(mut rows: Vec<ConlluRow>) -> Vec<ConlluRow> {
    let head = 1 + rows.iter().take_while(|row| row.head != 0).count();
    rows.push(added(".", Tag::Punct, head, Relation::Punct));
    rows
}

/// As in "Figure 2.1 Oil pressure".
fn with_label(rows: Vec<ConlluRow>, names: &[String], random: &mut Random) -> Vec<ConlluRow> {
    let name = &names[random.below(names.len())];
    let number = ["1", "12", "1.2", "1.12"][random.below(4)];
    let label =
        [added(name, Tag::Noun, 0, Relation::Root), added(number, Tag::Num, 1, Relation::Flat)];
    let shift = |row: ConlluRow| match row.head {
        0 => ConlluRow { head: 1, relation: Relation::Appos, ..row },
        head => ConlluRow { head: head + 2, ..row },
    };
    label.into_iter().chain(rows.into_iter().map(shift)).collect()
}

fn added(form: &str, tag: Tag, head: usize, relation: Relation) -> ConlluRow {
    ConlluRow { line: 0, span: 0..0, form: form.into(), lemma: form.into(), tag, head, relation }
}

/// The word at `root` and what hangs from it by arcs that `follows` accepts, as a sentence.
fn extract(
    rows: &[ConlluRow],
    root: usize,
    follows: impl Fn(&ConlluRow) -> bool,
) -> Vec<ConlluRow> {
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
            Ok(index) => ConlluRow { head: index + 1, ..row },
            Err(_) => ConlluRow { head: 0, relation: Relation::Root, ..row },
        }
    };
    kept.iter().map(renumber).collect()
}

/// In title case, or all in capitals.
fn recase(mut rows: Vec<ConlluRow>, random: &mut Random) -> Vec<ConlluRow> {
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

fn capitalise_first(mut rows: Vec<ConlluRow>) -> Vec<ConlluRow> {
    capitalise(&mut rows[0]);
    rows
}

fn capitalise(row: &mut ConlluRow) {
    let mut letters = row.form.chars();
    row.form = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
}
