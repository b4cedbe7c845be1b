//! How each kind of value is written in an address.

use termsift_rank::Measure;

use super::{Column, Workspace};
use crate::Scope;

pub(super) trait Value: Sized {
    /// What the text must be, for a message.
    const EXPECTED: &str;

    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

impl<T: Value> Value for Option<T> {
    const EXPECTED: &str = T::EXPECTED;

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}

impl Value for String {
    const EXPECTED: &str = "text";

    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl Value for bool {
    const EXPECTED: &str = "on or off";

    fn read(text: &str) -> Option<Self> {
        match text {
            "on" | "" => Some(true),
            "off" => Some(false),
            _ => None,
        }
    }

    fn write(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }
}

impl Value for u32 {
    const EXPECTED: &str = "a whole number";

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for (u32, u32) {
    const EXPECTED: &str = "a range, such as 2-3 or 2-";

    fn read(text: &str) -> Option<Self> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        Some((least.parse().ok()?, if most.is_empty() { u32::MAX } else { most.parse().ok()? }))
    }

    fn write(&self) -> String {
        match *self {
            (least, u32::MAX) => format!("{least}-"),
            (least, most) => format!("{least}-{most}"),
        }
    }
}

impl Value for Measure {
    const EXPECTED: &str = "a measure";

    fn read(text: &str) -> Option<Self> {
        Self::from_name(text)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}

impl Value for Vec<Measure> {
    const EXPECTED: &str = "measures, parted by commas";

    fn read(text: &str) -> Option<Self> {
        text.split(',').map(Measure::read).collect()
    }

    fn write(&self) -> String {
        self.iter().map(Measure::write).collect::<Vec<_>>().join(",")
    }
}

impl Value for (Measure, Measure) {
    const EXPECTED: &str = "two measures, parted by a comma";

    fn read(text: &str) -> Option<Self> {
        <[Measure; 2]>::try_from(Vec::read(text)?).ok().map(Self::from)
    }

    fn write(&self) -> String {
        vec![self.0, self.1].write()
    }
}

impl Value for Column {
    const EXPECTED: &str = "term, freq, contrast-freq or a measure";

    fn read(text: &str) -> Option<Self> {
        let mut plain = [Self::Term, Self::Freq, Self::ContrastFreq].into_iter();
        plain.find(|column| column.write() == text).or_else(|| Measure::read(text).map(Self::Score))
    }

    fn write(&self) -> String {
        match self {
            Self::Term => "term".into(),
            Self::Freq => "freq".into(),
            Self::ContrastFreq => "contrast-freq".into(),
            Self::Score(measure) => measure.write(),
        }
    }
}

impl Value for Scope {
    const EXPECTED: &str = "a count or \"all\"";

    fn read(text: &str) -> Option<Self> {
        match text {
            "all" => Some(Self::All),
            _ => u32::read(text).filter(|&count| count > 0).map(Self::MostFrequent),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::WholeFrequency => String::new(),
            Self::MostFrequent(count) => count.write(),
            Self::All => "all".into(),
        }
    }
}

impl Value for Workspace {
    const EXPECTED: &str = "compare or find";

    fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|workspace| workspace.name() == text)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}
