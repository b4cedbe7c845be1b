//! The kinds of value that a setting can have, and how each is read and written.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The values that a setting takes. Its `Display` says so in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SettingKind {
    /// `on` or `off`.
    Switch,
    Choice(Vec<String>),
    Number {
        min: f64,
        max: f64,
    },
    Whole {
        min: u32,
        max: u32,
    },
}

impl fmt::Display for SettingKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch => write!(out, "on or off"),
            Self::Choice(names) => write!(out, "one of {}", names.join(", ")),
            Self::Number { min, max } => write!(out, "a number from {min} to {max}"),
            Self::Whole { min, max } => write!(out, "a whole number from {min} to {max}"),
        }
    }
}

/// A field of the settings, seen as text.
pub(super) trait Field {
    fn kind(&self) -> SettingKind;
    fn get(&self) -> String;
    /// Takes trimmed, lower-case text. `None` leaves the field as it was.
    fn set(&mut self, text: &str) -> Option<()>;
}

pub(super) struct Switch<'a>(pub &'a mut bool);

impl Field for Switch<'_> {
    fn kind(&self) -> SettingKind {
        SettingKind::Switch
    }

    fn get(&self) -> String {
        if *self.0 { "on" } else { "off" }.into()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        *self.0 = match text {
            "on" | "true" | "yes" | "1" => true,
            "off" | "false" | "no" | "0" => false,
            _ => return None,
        };
        Some(())
    }
}

pub(super) struct Choice<'a, T: 'static>(pub &'a mut T, pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Field for Choice<'_, T> {
    fn kind(&self) -> SettingKind {
        SettingKind::Choice(self.1.iter().map(|&(name, _)| name.into()).collect())
    }

    fn get(&self) -> String {
        self.1.iter().filter(|(_, value)| value == self.0).map(|&(name, _)| name).collect()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        self.1.iter().find(|(name, _)| *name == text).map(|&(_, value)| *self.0 = value)
    }
}

/// A value with its least and its greatest.
pub(super) struct Number<'a, T>(pub &'a mut T, pub T, pub T);

impl Field for Number<'_, f64> {
    fn kind(&self) -> SettingKind {
        SettingKind::Number { min: self.1, max: self.2 }
    }

    fn get(&self) -> String {
        self.0.to_string()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        let value: f64 = text.replace('−', "-").parse().ok()?;
        // Adding 0 turns -0 into 0.
        (self.1..=self.2).contains(&value).then(|| *self.0 = value + 0.0)
    }
}

impl Field for Number<'_, u32> {
    fn kind(&self) -> SettingKind {
        SettingKind::Whole { min: self.1, max: self.2 }
    }

    fn get(&self) -> String {
        self.0.to_string()
    }

    fn set(&mut self, text: &str) -> Option<()> {
        let value = text.parse().ok()?;
        (self.1..=self.2).contains(&value).then(|| *self.0 = value)
    }
}
