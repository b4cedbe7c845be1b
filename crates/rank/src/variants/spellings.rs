//! Evens out hyphens, spaces, and British and American spelling.
//!
//! The result is only compared, never shown, so a rule may overreach: two candidates are linked only if both occur.

/// A British ending, the American one, and the fewest letters before it. The floor keeps apart pairs such as
/// "prise" and "prize", "four" and "for", "filling" and "filing".
const ENDINGS: [(&str, &str, usize); 25] = [
    ("isation", "ization", 3),
    ("isational", "izational", 3),
    ("ise", "ize", 3),
    ("ised", "ized", 3),
    ("ises", "izes", 3),
    ("iser", "izer", 3),
    ("ising", "izing", 3),
    ("yse", "yze", 3),
    ("ysed", "yzed", 3),
    ("yser", "yzer", 3),
    ("our", "or", 3),
    ("dour", "dor", 1),
    ("oured", "ored", 3),
    ("oural", "oral", 3),
    ("ouring", "oring", 3),
    ("ourable", "orable", 3),
    ("tre", "ter", 2),
    ("ibre", "iber", 1),
    ("ogue", "og", 4),
    ("ence", "ense", 3),
    ("lled", "led", 4),
    ("ller", "ler", 4),
    ("lling", "ling", 4),
    ("gramme", "gram", 0),
    ("inium", "inum", 4),
];
const INSIDE: [(&str, &str); 7] = [
    ("sulph", "sulf"),
    ("aem", "em"),
    ("paed", "ped"),
    ("aesth", "esth"),
    ("oedem", "edem"),
    ("oeso", "eso"),
    ("oestr", "estr"),
];

pub(crate) fn common_form<'a>(keys: impl Iterator<Item = &'a str>) -> String {
    let mut form = String::new();
    for word in keys.flat_map(|key| key.split('-')) {
        let american = ENDINGS.iter().find_map(|&(british, american, least)| {
            word.strip_suffix(british)
                .filter(|stem| stem.len() >= least)
                .map(|stem| [stem, american])
        });
        // "1-2" is not "12".
        if form.ends_with(|last: char| last.is_ascii_digit())
            && word.starts_with(|first: char| first.is_ascii_digit())
        {
            form.push('-');
        }
        form.extend(american.unwrap_or([word, ""]));
    }
    INSIDE.iter().fold(form, |form, (british, american)| {
        if form.contains(british) { form.replace(british, american) } else { form }
    })
}
