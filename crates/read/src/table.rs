//! Tables to documents: a row each, from the column that holds the text.

use crate::decode::composed;
use crate::delimited::{Row, heading_key};
use crate::limits::MAX_DOCUMENTS;
use crate::support::Sheet;
use crate::{Document, Failure, Kind, Options, language};

/// Headings that settle which column holds the text.
const TEXT_HEADINGS: [&str; 6] = ["text", "full text", "english", "en", "en us", "en gb"];
/// Without such a heading, the text column has this many times the words of any other.
const DOMINANCE: usize = 3;
/// How the tables that Termsift exports begin.
const EXPORT_HEADINGS: [&str; 4] = ["rank", "term", "key", "head"];
const MAX_TITLE_ROWS: usize = 6;

pub(crate) fn documents(
    name: &str,
    sheets: &[Sheet],
    options: &Options,
) -> Vec<Result<Document, Failure>> {
    let tables: Vec<Table<'_>> = sheets.iter().filter_map(Table::new).collect();
    if tables.is_empty() {
        return vec![Err(Failure::new(name, "the table has no text"))];
    }
    let wanted = options.text_column.as_deref();
    let is_export = |table: &Table<'_>| [0, 1, 2, 3].map(|at| table.heading(at)) == EXPORT_HEADINGS;
    if wanted.is_none() && tables.iter().any(is_export) {
        return vec![Err(Failure::new(
            name,
            "it is a list of terms that Termsift exported, not a document",
        ))];
    }
    let chosen = |table: &Table<'_>| table.named(wanted?);
    let ask = |cause: String, table: &Table<'_>| {
        let columns = table.choices();
        let cause = format!("{cause}; choose one of: {}", columns.join(", "));
        vec![Err(Failure { name: name.into(), cause, columns })]
    };
    let place = |table: &Table<'_>| {
        if tables.len() > 1 { format!(", sheet {}", table.sheet) } else { String::new() }
    };
    if let Some(wanted) = wanted
        && tables.iter().all(|table| chosen(table).is_none())
    {
        return ask(format!("there is no column \"{wanted}\""), &tables[0]);
    }
    let mut results = Vec::new();
    for table in &tables {
        let place = place(table);
        match chosen(table).or_else(|| table.evident()) {
            Some(column) => results
                .extend(table.documents(&format!("{name}{place}"), column).into_iter().map(Ok)),
            None if wanted.is_none() => {
                return ask(
                    format!(
                        "it is not evident which column holds the text{}",
                        place.replacen(',', " in", 1)
                    ),
                    table,
                );
            }
            None => results.push(Err(Failure::new(
                format!("{name}{place}"),
                "the sheet lacks the chosen column",
            ))),
        }
    }
    let cut_short = sheets.iter().any(|sheet| sheet.rows.len() >= crate::limits::MAX_TABLE_ROWS);
    if results.len() > MAX_DOCUMENTS || cut_short {
        let cause = format!(
            "each row is a document, and the table has more than the limit of {MAX_DOCUMENTS}; split it, or save the text column as a .txt file"
        );
        return vec![Err(Failure::new(name, cause))];
    }
    if results.is_empty() {
        results.push(Err(Failure::new(name, "the text column is empty")));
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
    results
}

struct Table<'a> {
    sheet: &'a str,
    header: Option<&'a Row>,
    body: &'a [Row],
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

    fn evident(&self) -> Option<usize> {
        let columns = || (0..self.words.len()).filter(|&column| self.words[column] > 0);
        let mut headed = columns().filter(|&column| is_text_heading(self.heading(column)));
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

    fn documents(&self, name: &str, column: usize) -> Vec<Document> {
        let rows = self.body.iter().filter(|row| !row.cell(column).is_empty());
        let document = |row: &Row| Document {
            name: format!("{name}, row {}", row.number),
            text: composed(row.cell(column).into()),
            kind: Kind::Prose,
            warnings: Vec::new(),
        };
        let mut documents: Vec<Document> = rows.take(MAX_DOCUMENTS + 1).map(document).collect();
        // A table in another language gets one warning, not one a row.
        let sample: Vec<&str> =
            documents.iter().take(200).map(|document| document.text.as_str()).collect();
        match language::warning(&sample.join("\n")) {
            Some(warning) => documents[0].warnings.push(warning),
            None => documents
                .iter_mut()
                .for_each(|document| document.warnings.extend(language::warning(&document.text))),
        }
        documents
    }
}

/// The header, if there is one, and the rows below it. Titles above are left out.
fn split_header(rows: &[Row]) -> (Option<&Row>, &[Row]) {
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
    TEXT_HEADINGS.contains(&heading_key(cell).as_str())
}

/// Whether a cell could be a heading: a few words, and neither a number nor a sentence.
fn is_label(cell: &str) -> bool {
    let words = count_words(cell);
    cell == "#" || words == 1 || ((2..=5).contains(&words) && !cell.ends_with(['.', '!']))
}

fn count_words(cell: &str) -> usize {
    cell.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}
