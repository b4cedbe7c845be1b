//! Gathers running text into blocks (paragraphs, headings, list items, cells) with a blank line between them.

use super::{Prose, count_lettered_words, marks};
use std::iter::repeat_n;

/// What is owed before the next visible character. The widest gap wins.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Block,
}

#[derive(Default)]
pub(crate) struct Blocks {
    text: String,
    gap: Gap,
    /// The texts that a footnote or a text box has interrupted.
    interrupted: Vec<(String, Gap)>,
    asides: String,
    words_left_out: usize,
    /// How many pages start at the next visible character.
    pages_due: usize,
}

impl Blocks {
    /// Adds text in which a run of white space is one space.
    pub(crate) fn push(&mut self, text: &str) {
        self.push_as(text, false);
    }

    /// Adds text that may be inline code.
    pub(crate) fn push_as(&mut self, text: &str, is_code: bool) {
        for c in text.chars() {
            match c {
                // The tokenizer decides whether a hyphen that ends a line belongs to the word.
                '\n' if self.gap == Gap::None && self.text.ends_with('-') => self.widen(Gap::Line),
                _ if c.is_whitespace() => self.widen(Gap::Space),
                '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | marks::CODE | marks::PAGE => {}
                _ if c.is_control() => {}
                _ => {
                    if !self.text.is_empty() {
                        self.text.push_str(["", " ", "\n", "\n\n"][self.gap as usize]);
                    }
                    self.gap = Gap::None;
                    self.text.extend(repeat_n(marks::PAGE, std::mem::take(&mut self.pages_due)));
                    self.text.push(c);
                    self.text.extend(is_code.then_some(marks::CODE));
                }
            }
        }
    }

    /// Adds text whose line ends count.
    pub(crate) fn push_lines(&mut self, text: &str) {
        for (at, line) in text.split('\n').enumerate() {
            if at > 0 {
                self.end_line();
            }
            self.push(line);
        }
    }

    /// Adds what another reader found, as blocks of their own.
    pub(crate) fn push_prose(&mut self, prose: &Prose) {
        if !self.text.is_empty() && !prose.text.is_empty() {
            self.text.push_str("\n\n");
        }
        self.text.push_str(&prose.text);
        self.words_left_out += prose.words_left_out;
        self.end_block();
    }

    /// Counts text that is not prose, so that the user hears if it is most of the file.
    pub(crate) fn leave_out(&mut self, text: &str) {
        self.words_left_out += count_lettered_words(text);
    }

    /// Adds raised text, unless it only points at a note.
    pub(crate) fn push_raised(&mut self, text: &str) {
        if !is_note_mark(&self.text, text) {
            self.push(text);
        }
    }

    /// Ends a line. Two in a row end the block, as they do to the eye.
    pub(crate) fn end_line(&mut self) {
        self.widen(if self.gap >= Gap::Line { Gap::Block } else { Gap::Line });
    }

    pub(crate) fn start_page(&mut self) {
        self.pages_due += 1;
        self.end_block();
    }

    pub(crate) fn end_block(&mut self) {
        self.widen(Gap::Block);
    }

    /// Starts a footnote or a text box. It goes to the end, so that the sentence around it stays whole.
    pub(crate) fn begin_aside(&mut self) {
        self.interrupted.push((std::mem::take(&mut self.text), self.gap));
    }

    pub(crate) fn end_aside(&mut self) {
        let Some((text, gap)) = self.interrupted.pop() else { return };
        let aside = std::mem::replace(&mut self.text, text);
        self.gap = gap;
        if !aside.is_empty() {
            self.asides.extend(["\n\n", &aside]);
        }
    }

    pub(crate) fn finish(self) -> Prose {
        let asides = if self.text.is_empty() { self.asides.trim_start() } else { &self.asides };
        let mut text = self.text + asides;
        text.extend(repeat_n(marks::PAGE, self.pages_due));
        Prose { text, words_left_out: self.words_left_out, warnings: Vec::new() }
    }

    fn widen(&mut self, gap: Gap) {
        if gap > self.gap {
            self.gap = gap;
        }
    }
}

/// Whether raised text is a note's number, as in "turbine¹", rather than a power, as in "m²" or "10³".
pub(crate) fn is_note_mark(before: &str, raised: &str) -> bool {
    let last_three = || before.chars().rev().take(3);
    let after_word = last_three().filter(|c| c.is_alphabetic()).count() == 3;
    let after_clause = before.ends_with(['.', ',', ';', ':', '?', '!', '”', '"']);
    let is_mark = raised.chars().all(|c| c.is_ascii_digit() || "[],–-*∗†‡".contains(c));
    is_mark && (after_word || after_clause)
}
