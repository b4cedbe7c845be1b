//! Gathers running text into blocks (paragraphs, headings, list items, cells) with a blank line between them.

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
}

impl Blocks {
    /// Adds text in which a run of white space is one space.
    pub(crate) fn push(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                // The tokenizer decides whether a hyphen that ends a line belongs to the word.
                '\n' if self.gap == Gap::None && self.text.ends_with('-') => self.widen(Gap::Line),
                _ if c.is_whitespace() => self.widen(Gap::Space),
                '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
                _ if c.is_control() => {}
                _ => {
                    if !self.text.is_empty() {
                        self.text.push_str(["", " ", "\n", "\n\n"][self.gap as usize]);
                    }
                    self.gap = Gap::None;
                    self.text.push(c);
                }
            }
        }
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

    pub(crate) fn finish(self) -> String {
        let asides = if self.text.is_empty() { self.asides.trim_start() } else { &self.asides };
        self.text + asides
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
