//! Numbers as the page prints them.

/// 12,345
pub fn count(value: impl TryInto<u64>) -> String {
    let digits = value.try_into().unwrap_or(0).to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// "1 document", "2 documents"
pub fn counted(value: impl TryInto<u64>, noun: &str) -> String {
    let value = value.try_into().unwrap_or(0);
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

/// With a true minus sign, and none before a zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// A score in a column: about four significant digits, and short however large it is.
pub fn score(value: f64) -> String {
    match value.abs() {
        1e9.. => format!("{}G", fixed(value / 1e9, 2)),
        1e6.. => format!("{}M", fixed(value / 1e6, 2)),
        size @ 1e3.. => {
            format!("{}{}", if value < 0.0 { "−" } else { "" }, count(size.round() as u64))
        }
        1e2.. => fixed(value, 1),
        _ => fixed(value, 2),
    }
}

/// A statistic that may have no value.
pub fn or_undefined(value: Option<f64>, print: impl Fn(f64) -> String) -> String {
    value.map_or_else(|| "undefined".into(), print)
}

/// A value with enough digits to check a sum by hand.
pub struct Precise {
    pub digits: String,
    /// The power of ten that the digits are to be multiplied by.
    pub power: Option<String>,
}

const SIGNIFICANT_DIGITS: i32 = 5;

pub fn precise(value: f64) -> Precise {
    let trimmed = |digits: String| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.').into()
        } else {
            digits
        }
    };
    if value != 0.0 && value.abs() < 1e-3 {
        let printed = format!("{value:.*e}", SIGNIFICANT_DIGITS as usize - 1).replace('-', "−");
        let (digits, power) = printed.split_once('e').unwrap_or((&printed, "0"));
        return Precise { digits: trimmed(digits.into()), power: Some(power.into()) };
    }
    let digits = match value.abs() {
        1e4.. => {
            format!("{}{}", if value < 0.0 { "−" } else { "" }, count(value.abs().round() as u64))
        }
        size => trimmed(fixed(
            value,
            (SIGNIFICANT_DIGITS - 1 - size.max(1e-3).log10().floor() as i32) as usize,
        )),
    };
    Precise { digits, power: None }
}

/// +1.25 or −0.40
pub fn signed(value: f64, decimals: usize) -> String {
    let digits = fixed(value, decimals);
    if digits.starts_with('−') || digits == fixed(0.0, decimals) {
        digits
    } else {
        format!("+{digits}")
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// [`precise`], for running text.
pub fn written(value: f64) -> String {
    match precise(value) {
        Precise { digits, power: None } => digits,
        Precise { digits, power: Some(power) } => format!("{digits}e{power}"),
    }
}

/// "once", "12 times", "never"
pub fn times(f: u32) -> String {
    match f {
        0 => "never".into(),
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", count(f)),
    }
}

/// "occurs once", "never occurs"
pub fn occurs(f: u32) -> String {
    if f == 0 { "never occurs".into() } else { format!("occurs {}", times(f)) }
}
