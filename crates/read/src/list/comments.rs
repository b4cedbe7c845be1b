//! Comments in a list that is text.

/// Blanks comments and code fences, so that rows keep their numbers.
pub(super) fn remove(text: &str) -> String {
    let mut in_quotes = false;
    let lines = text.lines().map(|line| {
        let has_odd_quotes = line.matches('"').count() % 2 == 1;
        // The last line of a quoted cell must stay, whatever it starts with.
        let kept = if in_quotes && has_odd_quotes { line } else { uncommented(line) };
        in_quotes ^= has_odd_quotes && kept.len() == line.len();
        kept
    });
    Vec::from_iter(lines).join("\n")
}

fn uncommented(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    // Snowball's stop lists comment with a bar. A row of a Markdown table also ends in one.
    let is_barred = start.starts_with('|') && !start[1..].contains('|');
    if starts_comment(start) || is_barred || start.starts_with("```") {
        return "";
    }
    // After a separator or a quote, the sign may lie in one cell of several.
    let first_cell = &line[..line.find([',', ';', '"']).unwrap_or(line.len())];
    let entry = before_comment(first_cell);
    if entry.len() < first_cell.len() && !entry.trim_end().contains('\t') { entry } else { line }
}

/// An entry without the comment that follows it after white space.
pub(super) fn before_comment(entry: &str) -> &str {
    let mut spaces = entry.match_indices([' ', '\t']);
    spaces.find(|(at, _)| starts_comment(&entry[at + 1..])).map_or(entry, |(at, _)| &entry[..at])
}

/// `#` heads a column of numbers, and `#10 screw` is a term.
fn starts_comment(text: &str) -> bool {
    let is_remark =
        |rest: &str| rest.chars().next().is_none_or(|c| c.is_alphabetic() || " #-=".contains(c));
    text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark)
}
