//! What the styles and fonts of office files say about their text.

/// Whether a style of this name is for program code.
pub(crate) fn is_code_style(name: &str) -> bool {
    const STYLES: [&str; 10] = [
        "code",
        "codeblock",
        "codelisting",
        "htmlcode",
        "htmlkeyboard",
        "inlinecode",
        "sourcecode",
        "sourcetext",
        "teletype",
        "verbatim",
    ];
    let name = name.replace("_20_", "").replace([' ', '-', '_'], "").to_lowercase();
    // Word names the character style of a paragraph style so.
    name.contains("preformatted") || STYLES.contains(&name.strip_suffix("char").unwrap_or(&name))
}

/// The character that the Symbol font draws for one that a file holds. Office moves its codes up by 0xF000.
pub(crate) fn from_symbol_font(c: char) -> char {
    const CAPITALS: &str = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
    const SMALL: &str = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
    const SIGNS: [(u8, char); 12] = [
        (0xa2, '′'),
        (0xa3, '≤'),
        (0xa5, '∞'),
        (0xae, '→'),
        (0xb3, '≥'),
        (0xb4, '×'),
        (0xb7, '•'),
        (0xb9, '≠'),
        (0xbb, '≈'),
        (0xd2, '®'),
        (0xd3, '©'),
        (0xd4, '™'),
    ];
    let code = u32::from(c);
    let Ok(code) = u8::try_from(code.checked_sub(0xf000).unwrap_or(code)) else { return c };
    let drawn = match code {
        b'A'..=b'Z' => CAPITALS.chars().nth(usize::from(code - b'A')),
        b'a'..=b'z' => SMALL.chars().nth(usize::from(code - b'a')),
        // The degree and plus-minus signs are where Latin-1 has them.
        ..0x80 | 0xb0 | 0xb1 => Some(char::from(code)),
        _ => SIGNS.iter().find(|(known, _)| *known == code).map(|&(_, sign)| sign),
    };
    drawn.unwrap_or(' ')
}

pub(crate) fn is_code_font(font: &str) -> bool {
    let font = font.trim_end_matches(char::is_numeric).to_lowercase();
    font.split([' ', '-', '\''])
        .any(|word| ["mono", "courier", "consolas", "menlo"].contains(&word))
}

pub(crate) fn is_symbol_font(font: &str) -> bool {
    font.trim_matches('\'').trim_end_matches(char::is_numeric).eq_ignore_ascii_case("symbol")
}
