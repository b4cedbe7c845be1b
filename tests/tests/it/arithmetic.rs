//! Does the sums that the page prints in MathML, as a student with a calculator would.

use serde::Deserialize;
use termsift_browser_tests::Page;

use crate::common::number;

/// The most that rounding to five significant digits changes a number, as a share of it.
const ROUNDING: f64 = 5e-5;

#[derive(Debug, Deserialize)]
pub(crate) struct Node {
    tag: String,
    text: String,
    children: Vec<Node>,
}

/// A value, and how far off the rounding of the printed numbers can have put it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounded {
    pub value: f64,
    pub error: f64,
}

impl Rounded {
    fn printed(value: f64) -> Self {
        Self { value, error: value.abs() * ROUNDING }
    }

    fn with(self, other: Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        let value = operation(self.value, other.value);
        let corner = |(a, b): (f64, f64)| {
            operation(self.value + a * self.error, other.value + b * other.error)
        };
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(corner);
        Self {
            value,
            error: corners.iter().map(|corner| (corner - value).abs()).fold(0.0, f64::max),
        }
    }

    fn map(self, function: impl Fn(f64) -> f64) -> Self {
        self.with(self, |value, _| function(value))
    }

    pub(crate) fn agrees_with(self, other: Self) -> bool {
        self.error.is_finite()
            && (self.value - other.value).abs() <= self.error + other.error + 1e-12
    }
}

pub(crate) fn formulas(page: &Page, selector: &str) -> Vec<Node> {
    let tree = "(function tree({ localName, textContent, children }) {
        return { tag: localName, text: textContent, children: [...children].filter(child => child.localName != 'mspace').map(tree) }
    })(node)";
    page.each(selector, tree)
}

/// Checks every formula within `scope` against the result under it, and says how many there were.
#[track_caller]
pub(crate) fn check_equations(page: &Page, scope: &str) -> usize {
    let lines = formulas(page, &format!("{scope} :is(math.with-numbers, math.result)"));
    for line in lines.chunks(2) {
        let (worked, printed) = (line[0].evaluate(), line[1].evaluate());
        assert!(
            worked.agrees_with(printed),
            "{} comes to {worked:?}, but the page says {}",
            line[0].text,
            line[1].text
        );
    }
    lines.len() / 2
}

/// Opens every symbol within `scope`, down to the raw counts.
pub(crate) fn open_symbols(page: &Page, scope: &str) {
    // Two clicks in one list must be a redraw apart, as a person's are, so each round takes one from every list.
    let next = format!("{scope} .inputs > :nth-child(1 of :has(> [aria-expanded=false])) > button");
    while !page.each::<()>(&next, "node.click()").is_empty() {}
}

impl Node {
    pub(crate) fn evaluate(&self) -> Rounded {
        match (self.tag.as_str(), self.text.as_str(), &self.children[..]) {
            ("mn", "½", _) => Rounded::printed(0.5),
            ("mn", digits, _) => Rounded::printed(number(digits)),
            ("mi", "e", _) => Rounded { value: std::f64::consts::E, error: 0.0 },
            ("mfrac", _, [above, below]) => above.evaluate().with(below.evaluate(), |a, b| a / b),
            ("msup", _, [base, power]) => base.evaluate().with(power.evaluate(), f64::powf),
            ("math", _, [_equals, row @ ..]) => sum(row),
            ("mrow", _, [open, inside, _]) if open.is("(") => inside.evaluate(),
            ("mrow", _, row) => sum(row),
            _ => panic!("no way to work out {self:?}"),
        }
    }

    fn is(&self, sign: &str) -> bool {
        self.tag == "mo" && self.text == sign
    }
}

fn sum(row: &[Node]) -> Rounded {
    match row.iter().rposition(|node| node.is("+") || node.is("−")) {
        None => product(row),
        Some(0) => product(&row[1..]).map(|value| if row[0].is("−") { -value } else { value }),
        Some(at) => sum(&row[..at])
            .with(product(&row[at + 1..]), |a, b| if row[at].is("+") { a + b } else { a - b }),
    }
}

fn product(row: &[Node]) -> Rounded {
    match row.iter().rposition(|node| node.is("·") || node.is("×") || node.is("/")) {
        None => factor(row),
        Some(at) => product(&row[..at])
            .with(factor(&row[at + 1..]), |a, b| if row[at].is("/") { a / b } else { a * b }),
    }
}

fn factor(row: &[Node]) -> Rounded {
    match row {
        [only] => only.evaluate(),
        [name, argument @ ..] if name.text == "log" => factor(argument).map(f64::log10),
        [name, argument @ ..] if name.text == "log2" => factor(argument).map(f64::log2),
        [name, argument @ ..] if name.text == "ln" => factor(argument).map(f64::ln),
        [name, bracketed] if name.text == "max" || name.text == "min" => {
            let arguments = bracketed.children[1].children.split(|node| node.is(",")).map(sum);
            arguments
                .reduce(|a, b| a.with(b, if name.text == "max" { f64::max } else { f64::min }))
                .expect("there are some")
        }
        _ => panic!("no way to work out {row:?}"),
    }
}
