//! A page of the docs as the one home of its figures: CI checks them, and `--update` rewrites them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::sources;

/// How a table's measured numbers must stand to the documented ones.
#[derive(Clone, Copy)]
pub(crate) enum Check {
    /// None is lower by more than this.
    Floor(f64),
    /// None differs by more than this.
    Near(f64),
}

pub(crate) struct Page {
    path: PathBuf,
    lines: Vec<String>,
    faults: Vec<String>,
}

impl Page {
    /// `path` starts at the repository's root.
    pub(crate) fn open(path: &str) -> Result<Self> {
        let path = sources::in_repository(path);
        let lines = sources::text(&path)?.lines().map(String::from).collect();
        Ok(Self { path, lines, faults: Vec::new() })
    }

    /// Prints a table, and sets it against the one under the line `<!-- figures: NAME -->`.
    pub(crate) fn table(
        &mut self,
        name: &str,
        header: &[&str],
        rows: &[Vec<String>],
        check: Check,
    ) -> Result<()> {
        let mut measured =
            vec![format!("| {} |", header.join(" | ")), "|---".repeat(header.len()) + "|"];
        measured.extend(rows.iter().map(|cells| format!("| {} |", cells.join(" | "))));
        println!("\n{name}\n\n{}", measured.join("\n"));

        let marker = format!("<!-- figures: {name} -->");
        let start = self.lines.iter().position(|line| *line == marker);
        let start = start.with_context(|| format!("{} lacks {marker}", self.path.display()))? + 1;
        let length = self.lines[start..].iter().take_while(|line| line.starts_with('|')).count();
        let documented: Vec<_> =
            self.lines.splice(start..start + length, measured.clone()).collect();
        for (at, row) in measured.iter().enumerate() {
            let old = documented.get(at).map_or("nothing", String::as_str);
            if !check.holds(row, old) {
                self.faults.push(format!("{name}: measured {row}\n{name}: documented {old}"));
            }
        }
        Ok(())
    }

    /// Writes the measured tables into the page, or else fails if one falls short.
    pub(crate) fn close(self, update: bool) -> Result<()> {
        if update {
            return Ok(std::fs::write(self.path, self.lines.join("\n") + "\n")?);
        }
        ensure!(self.faults.is_empty(), "{}", self.faults.join("\n"));
        Ok(())
    }
}

impl Check {
    /// Numbers with a decimal point are figures. Whole numbers only describe, and the rest must be equal.
    fn holds(self, measured: &str, documented: &str) -> bool {
        let word_holds = |(new, old): (&str, &str)| match (new.parse::<f64>(), old.parse::<f64>()) {
            (Ok(_), Ok(_)) if !old.contains('.') => true,
            (Ok(new), Ok(old)) => match self {
                Self::Floor(slack) => old - new <= slack + f64::EPSILON,
                Self::Near(slack) => (old - new).abs() <= slack + f64::EPSILON,
            },
            _ => new == old,
        };
        measured.split(' ').count() == documented.split(' ').count()
            && measured.split(' ').zip(documented.split(' ')).all(word_holds)
    }
}

#[cfg(test)]
mod tests {
    use super::Check;

    #[test]
    fn a_figure_may_rise_or_fall_a_little_but_no_more() {
        let holds = |measured| Check::Floor(0.01).holds(measured, "| OT | 0.280 / 0.22 | 900 |");
        assert!(holds("| OT | 0.270 / 0.90 | 700 |"));
        assert!(!holds("| OT | 0.269 / 0.22 | 900 |"));
        assert!(!holds("| OT | NaN / 0.22 | 900 |"));
        assert!(!holds("| TH | 0.280 / 0.22 | 900 |"));
        assert!(!holds("| OT | 0.280 / 0.22 |"));
        assert!(!Check::Near(0.01).holds("| 0.50 |", "| 0.40 |"));
    }
}
