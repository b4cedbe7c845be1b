//! A small notation for formulas.
//!
//! `\frac{a}{b}`, `a_b`, `a^b`, `\bar d`, `\hat f`, `{group}` and `"text"` work much as in TeX. A run of letters is one
//! name. `#0`, `#1` and so on are slots, so that one formula can be shown with symbols and with numbers.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Row(Vec<Formula>),
    Name(String),
    Number(String),
    Operator(char),
    Text(String),
    Slot(usize),
    /// Above and below.
    Fraction(Box<[Formula; 2]>),
    /// A base and its subscript.
    Sub(Box<[Formula; 2]>),
    /// A base and its superscript.
    Sup(Box<[Formula; 2]>),
    Bar(Box<Formula>),
    Hat(Box<Formula>),
    Brackets(Box<Formula>),
    /// |a|
    Size(Box<Formula>),
}

impl Formula {
    pub fn parse(notation: &str) -> Self {
        Reader(notation.chars().peekable()).row(None)
    }

    /// Whether it names a function, such as log₂, that its argument follows.
    pub fn is_function(&self) -> bool {
        match self {
            Self::Name(name) => ["log", "ln", "min", "max"].contains(&name.as_str()),
            Self::Sub(parts) => parts[0].is_function(),
            _ => false,
        }
    }

    pub fn has_fraction(&self) -> bool {
        match self {
            Self::Fraction(_) => true,
            Self::Row(items) => items.iter().any(Self::has_fraction),
            Self::Brackets(inside) => inside.has_fraction(),
            _ => false,
        }
    }

    /// On one line of plain text, with each slot filled.
    pub fn plain(&self, slot: &dyn Fn(usize) -> String) -> String {
        let grouped = |part: &Self| match part {
            Self::Row(items) if items.len() > 1 => format!("({})", part.plain(slot)),
            _ => part.plain(slot),
        };
        let spaced = |item: &Self| match item {
            Self::Operator(sign) => format!("{}{sign} ", if *sign == ',' { "" } else { " " }),
            _ if item.is_function() => item.plain(slot) + " ",
            _ => item.plain(slot),
        };
        match self {
            Self::Row(items) => items.iter().map(spaced).collect::<String>().trim().into(),
            Self::Name(text) | Self::Number(text) | Self::Text(text) => text.clone(),
            Self::Operator(sign) => sign.to_string(),
            Self::Slot(at) => slot(*at),
            Self::Fraction(parts) => format!("({} / {})", grouped(&parts[0]), grouped(&parts[1])),
            Self::Sub(parts) => format!("{}_{}", parts[0].plain(slot), grouped(&parts[1])),
            Self::Sup(parts) => format!("{}^{}", parts[0].plain(slot), grouped(&parts[1])),
            Self::Bar(base) => base.plain(slot) + "\u{304}",
            Self::Hat(base) => base.plain(slot) + "\u{302}",
            Self::Brackets(inside) => format!("({})", inside.plain(slot)),
            Self::Size(inside) => format!("|{}|", inside.plain(slot)),
        }
    }
}

/// A formula without slots, as plain text.
pub fn plain(notation: &str) -> String {
    Formula::parse(notation).plain(&|_| String::new())
}

struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    fn take_while(&mut self, wanted: fn(&char) -> bool) -> String {
        std::iter::from_fn(|| self.0.next_if(wanted)).collect()
    }

    fn row(&mut self, closer: Option<char>) -> Formula {
        let mut items = Vec::new();
        loop {
            self.take_while(|letter| letter.is_whitespace());
            if self.0.peek().is_none() || self.0.next_if(|&letter| Some(letter) == closer).is_some()
            {
                return Formula::Row(items);
            }
            items.push(self.scripted());
        }
    }

    fn scripted(&mut self) -> Formula {
        let mut base = self.atom();
        while let Some(mark) = self.0.next_if(|&mark| mark == '_' || mark == '^') {
            let parts = Box::new([base, self.atom()]);
            base = if mark == '_' { Formula::Sub(parts) } else { Formula::Sup(parts) };
        }
        base
    }

    fn atom(&mut self) -> Formula {
        self.take_while(|letter| letter.is_whitespace());
        let Some(first) = self.0.next() else { return Formula::Row(Vec::new()) };
        match first {
            '{' => self.row(Some('}')),
            '(' => Formula::Brackets(self.row(Some(')')).into()),
            '|' => Formula::Size(self.row(Some('|')).into()),
            '#' => Formula::Slot(self.take_while(char::is_ascii_digit).parse().unwrap_or_default()),
            '"' => {
                let text = self.take_while(|&letter| letter != '"');
                self.0.next();
                Formula::Text(text)
            }
            '\\' => match self.take_while(char::is_ascii_alphabetic).as_str() {
                "frac" => Formula::Fraction([self.atom(), self.atom()].into()),
                "hat" => Formula::Hat(self.atom().into()),
                _ => Formula::Bar(self.atom().into()),
            },
            '0'..='9' | '½' => {
                let rest = self.take_while(|&digit| digit.is_ascii_digit() || digit == '.');
                Formula::Number(format!("{first}{rest}"))
            }
            _ if first.is_alphabetic() => {
                Formula::Name(format!("{first}{}", self.take_while(char::is_ascii_alphabetic)))
            }
            _ => Formula::Operator(first),
        }
    }
}
