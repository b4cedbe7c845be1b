//! Tables to documents: a row each, from the column that holds the text, or one for a table in several languages.

mod sides;

use crate::language::{DEFAULT_LANGUAGE, code_of};
use crate::limits::MAX_DOCUMENTS;
use crate::sheet::{MAX_TITLE_ROWS, heading_key, heading_language};
use crate::support::marks::Unmarked;
use crate::support::{count_lettered_words as count_words, embedded};
use crate::vocabulary::WordList;
use crate::{
    Cause, ExtractedText, Failure, Language, ReadOptions, Sheet, TableRow, detect_language,
};

/// Without a heading that says so, the text column has this many times the words of any other.
const DOMINANCE: usize = 3;
/// How many rows tell a column's language.
const SAMPLE_ROWS: usize = 200;
const WORDS_FOR_OWN_LANGUAGE: usize = 12;

pub(crate) fn documents(
    name: &str,
    sheets: &[Sheet],
    options: &ReadOptions,
) -> Result<Vec<Result<ExtractedText, Failure>>, Cause> {
    let tables: Vec<Table<'_>> = sheets.iter().filter_map(Table::new).collect();
    let first = tables.first().ok_or(Cause::EmptyTable)?;
    let wanted = options.text_column.as_deref();
    let chosen = |table: &Table<'_>| table.named(wanted?);
    match wanted {
        Some(wanted) if tables.iter().all(|table| chosen(table).is_none()) => {
            return Err(Cause::NoSuchColumn { wanted: wanted.into(), columns: first.choices() });
        }
        Some(_) => {}
        None if tables.iter().any(|table| table.header.is_some_and(TableRow::heads_an_export)) => {
            return Err(Cause::Export);
        }
        None => {
            if let Some(segments) = sides::aligned(sheets, options) {
                return Ok(vec![Ok(segments.document(name, options)?)]);
            }
        }
    }
    let language = options.language.as_deref().map_or(DEFAULT_LANGUAGE.into(), code_of);
    let mut results = Vec::new();
    for table in &tables {
        let sheet = (tables.len() > 1).then(|| table.sheet.to_owned());
        let name = sheet.as_ref().map_or(name.into(), |sheet| format!("{name}, sheet {sheet}"));
        match chosen(table).or_else(|| table.evident(&language)) {
            Some(column) => {
                let mut documents = table.documents(&name, column)?;
                if let (None, Some(first)) = (chosen(table), documents.first_mut()) {
                    first.warnings.extend(table.warning(column));
                }
                results.extend(documents.into_iter().map(Ok));
            }
            None if wanted.is_none() => {
                return Err(Cause::WhichColumn { sheet, columns: table.choices() });
            }
            None => results.push(Err(Failure::new(name, Cause::SheetLacksColumn))),
        }
        if results.len() > MAX_DOCUMENTS {
            return Err(Cause::TooManyDocuments);
        }
    }
    // A cover sheet or a sheet of notes would otherwise join the corpus unnoticed.
    if let [_, _, ..] = tables[..]
        && let Some(first) = results.iter_mut().flatten().next()
    {
        let names = Vec::from_iter(tables.iter().map(|table| table.sheet)).join(", ");
        first.warnings.push(format!(
            "the workbook has text on several sheets ({names}); hide a sheet to leave it out"
        ));
    }
    if results.is_empty() { Err(Cause::EmptyColumn) } else { Ok(results) }
}

struct Table<'a> {
    sheet: &'a str,
    header: Option<&'a TableRow>,
    body: &'a [TableRow],
    /// How many words each column has.
    words: Vec<usize>,
}

impl<'a> Table<'a> {
    /// `None` for a sheet without a word.
    fn new(sheet: &'a Sheet) -> Option<Self> {
        let (header, body) = split_header(&sheet.rows);
        let mut words = vec![0; sheet.rows.iter().map(|row| row.cells.len()).max()?];
        for (column, cell) in body.iter().flat_map(|row| row.cells.iter().enumerate()) {
            words[column] += count_words(cell);
        }
        words.iter().any(|&count| count > 0).then_some(Self {
            sheet: &sheet.name,
            header,
            body,
            words,
        })
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn headed(&self, heading: &str) -> impl Iterator<Item = usize> {
        let heading = heading.trim().to_lowercase();
        (0..self.words.len()).filter(move |&column| {
            !heading.is_empty() && self.heading(column).to_lowercase() == heading
        })
    }

    fn named(&self, wanted: &str) -> Option<usize> {
        let numbered = || {
            wanted
                .trim()
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&column| column < self.words.len())
        };
        self.headed(wanted).next().or_else(numbered)
    }

    /// The columns that have words: by heading, or by number where a heading would not tell them apart.
    fn choices(&self) -> Vec<String> {
        let label = |column: usize| match self.headed(self.heading(column)).count() {
            1 => self.heading(column).into(),
            _ => (column + 1).to_string(),
        };
        (0..self.words.len())
            .filter(|&column| self.words[column] > 0)
            .take(100)
            .map(label)
            .collect()
    }

    fn evident(&self, language: &str) -> Option<usize> {
        let columns = || (0..self.words.len()).filter(|&column| self.words[column] > 0);
        let is_headed = |&column: &usize| {
            let heading = self.heading(column);
            is_text_heading(heading) && text_language(heading).is_none_or(|l| l.code == language)
        };
        let mut headed = columns().filter(is_headed);
        if let (Some(column), None) = (headed.next(), headed.next()) {
            return Some(column);
        }
        let most = columns().max_by_key(|&column| self.words[column])?;
        let dominates = |other| other == most || self.words[most] >= DOMINANCE * self.words[other];
        // Single words beside other columns are labels, and the text itself is missing.
        let are_labels =
            self.words.len() > 1 && self.body.iter().all(|row| count_words(row.cell(most)) <= 1);
        (columns().all(dominates) && !are_labels).then_some(most)
    }

    /// A heading may settle on a column that has the lesser part of the words.
    fn warning(&self, column: usize) -> Option<String> {
        let (kept, all) = (self.words[column], self.words.iter().sum::<usize>());
        (kept * 2 < all).then(|| {
            format!(
                "most of the table's words ({} of {all}) were left out, since only the column \"{}\" is read",
                all - kept,
                self.heading(column)
            )
        })
    }

    fn documents(&self, name: &str, column: usize) -> Result<Vec<ExtractedText>, Cause> {
        let rows = || self.body.iter().filter(|row| !row.cell(column).is_empty());
        if rows().count() > MAX_DOCUMENTS {
            return Err(Cause::TooManyDocuments);
        }
        let of_column = column_language(self.body, column);
        let (mut documents, mut is_warned) = (Vec::new(), false);
        for row in rows() {
            let Unmarked { text, code, .. } = embedded::cell(row.cell(column)).into_owned().into();
            if text.is_empty() {
                continue;
            }
            // A short row says too little by itself.
            let own =
                (count_words(&text) >= WORDS_FOR_OWN_LANGUAGE).then(|| detect_language(&text));
            let language = own.flatten().or(of_column);
            let document = ExtractedText::new(format!("{name}, row {}", row.number), text);
            let mut document = ExtractedText { code, ..document }.with_language(language);
            // A table in another language gets one warning, not one a row.
            if language == of_column && std::mem::replace(&mut is_warned, true) {
                document.warnings.clear();
            }
            documents.push(document);
        }
        Ok(documents)
    }
}

fn column_language(rows: &[TableRow], column: usize) -> Option<Language> {
    let sample = rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS).max(1));
    detect_language(&Vec::from_iter(sample.map(|row| row.cell(column))).join("\n"))
}

/// The header, if there is one, and the rows below it. Titles above are left out.
fn split_header(rows: &[TableRow]) -> (Option<&TableRow>, &[TableRow]) {
    let titles = rows.iter().take_while(|row| row.filled() == 1).count();
    let is_wide = titles <= MAX_TITLE_ROWS && titles < rows.len();
    let is_header = |at: usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        let mut cells = row.cells.iter().filter(|cell| !cell.is_empty());
        let only_labels = cells.all(|cell| is_label(cell));
        let over_prose = below
            .iter()
            .take(50)
            .filter(|row| !row.cells.iter().all(|cell| is_label(cell)))
            .count()
            * 2
            > below.len().min(50);
        !below.is_empty()
            && (row.cells.iter().any(|cell| is_text_heading(cell)) && only_labels
                || only_labels && (is_wide || over_prose && count_words(row.cell(0)) == 1))
    };
    let found = match is_wide {
        // A title may have two cells, such as "Exported" and a date.
        true => (titles..rows.len().min(MAX_TITLE_ROWS + 1))
            .take_while(|&at| {
                rows[..at].iter().all(|title| title.filled() < rows[at].filled()) || at == titles
            })
            .filter(|&at| is_header(at))
            .last(),
        false => (0..rows.len().min(MAX_TITLE_ROWS + 1))
            .take_while(|&at| at == 0 || !rows[at - 1].cell(0).ends_with('.'))
            .find(|&at| is_header(at) && (at == 0 || is_text_heading(rows[at].cell(0)))),
    };
    match found {
        Some(at) => (Some(&rows[at]), &rows[at + 1..]),
        None => (None, rows),
    }
}

fn is_text_heading(cell: &str) -> bool {
    WordList::TEXT_HEADINGS.has(&heading_key(cell))
        || text_language(cell).is_some_and(Language::is_supported)
}

/// The language of a heading such as `French`, `fr-CA` or `Text (fr)`.
fn text_language(cell: &str) -> Option<Language> {
    let (language, rest) = heading_language(cell)?;
    let lists = [WordList::TEXT_HEADINGS, WordList::SOURCE_HEADINGS, WordList::TARGET_HEADINGS];
    (rest.is_empty() || lists.iter().any(|list| list.has(&rest))).then_some(language)
}

/// Whether a cell could be a heading: a few words, and neither a number nor a sentence.
fn is_label(cell: &str) -> bool {
    let words = count_words(cell);
    cell == "#" || words == 1 || ((2..=5).contains(&words) && !cell.ends_with(['.', '!']))
}
