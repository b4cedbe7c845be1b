//! French, Dutch, German, Spanish and Italian.

use std::sync::LazyLock;

use termsift_parse::{Parsed, Parser, Tag, Token};

use crate::{forms, model};

fn load(code: &str) -> Parser {
    Parser::from_bytes(&model(code)).unwrap()
}

static FRENCH: LazyLock<Parser> = LazyLock::new(|| load("fr"));
static DUTCH: LazyLock<Parser> = LazyLock::new(|| load("nl"));
static GERMAN: LazyLock<Parser> = LazyLock::new(|| load("de"));
static SPANISH: LazyLock<Parser> = LazyLock::new(|| load("es"));
static ITALIAN: LazyLock<Parser> = LazyLock::new(|| load("it"));

pub(crate) static OTHERS: [&LazyLock<Parser>; 5] = [&FRENCH, &DUTCH, &GERMAN, &SPANISH, &ITALIAN];

/// The forms, with a bar between sentences.
fn tokens(parser: &Parser, text: &str) -> String {
    let parsed = parser.parse(text);
    parsed.sentences().map(|sentence| forms(&parsed, sentence)).collect::<Vec<_>>().join(" | ")
}

/// Checks the lemmas of each text's nouns and adjectives.
#[track_caller]
fn assert_keys(parser: &Parser, cases: &[(&str, &str)]) {
    for (text, keys) in cases {
        let parsed = parser.parse(text);
        let found = parsed.tokens.iter().filter(|token| matches!(token.tag, Tag::Noun | Tag::Adj));
        let found: Vec<_> = found.map(|token| parsed.lemma(token)).collect();
        assert_eq!(found.join(" "), *keys, "{text}");
    }
}

/// What `read` gives for one word of a text.
fn of_word<T>(parser: &Parser, text: &str, form: &str, read: impl Fn(&Parsed, &Token) -> T) -> T {
    let parsed = parser.parse(text);
    read(&parsed, parsed.tokens.iter().find(|token| parsed.form(token) == form).expect(form))
}

fn lemma(parser: &Parser, text: &str, form: &str) -> String {
    of_word(parser, text, form, |parsed, token| parsed.lemma(token).to_owned())
}

#[test]
fn each_model_names_its_language() {
    let names = OTHERS.map(|parser| format!("{} {}", parser.language(), parser.language_name()));
    assert_eq!(names, ["fr French", "nl Dutch", "de German", "es Spanish", "it Italian"]);
}

#[test]
fn a_contraction_is_one_preposition() {
    for (parser, text, contraction) in [
        (&FRENCH, "La vitesse du vent augmente.", "du"),
        (&FRENCH, "La tension aux bornes baisse.", "aux"),
        (&GERMAN, "Das Öl im Getriebe ist alt.", "im"),
        (&SPANISH, "La velocidad del viento sube.", "del"),
        (&ITALIAN, "Il tetto dell'impianto è nuovo.", "dell'"),
        (&ITALIAN, "La raccolta della carta cresce.", "della"),
    ] {
        assert_eq!(of_word(parser, text, contraction, |_, token| token.tag), Tag::Adp, "{text}");
    }
}

#[test]
fn elided_words_and_inverted_pronouns_are_tokens_of_their_own() {
    assert_eq!(
        tokens(
            &FRENCH,
            "L’angle d'attaque a-t-il changé jusqu’à aujourd’hui ? Un rendez-vous de main-d'œuvre."
        ),
        "L' angle d' attaque a -t-il changé jusqu' à aujourd'hui ? | Un rendez-vous de main-d'œuvre ."
    );
    assert_eq!(tokens(&ITALIAN, "Un'ora nell’impianto"), "Un' ora nell' impianto");
    assert_eq!(tokens(&DUTCH, "twee auto’s"), "twee auto's");
}

#[test]
fn ordinals_and_abbreviations_end_no_sentence() {
    assert_eq!(
        tokens(
            &GERMAN,
            "Am 3. Mai wurde z. B. das Getriebe geprüft. Siehe Tabelle 3. Die Werte steigen."
        ),
        "Am 3. Mai wurde z. B. das Getriebe geprüft . | Siehe Tabelle 3 . | Die Werte steigen ."
    );
    assert_eq!(
        tokens(&FRENCH, "M. Dupont cite p. ex. la fig. 3."),
        "M. Dupont cite p. ex. la fig. 3 ."
    );
    assert_eq!(tokens(&DUTCH, "Zie bijv. blz. 3 o.a. hier."), "Zie bijv. blz. 3 o.a. hier .");
    assert_eq!(tokens(&ITALIAN, "Vedi l'art. 3, ad es. qui."), "Vedi l' art. 3 , ad es. qui .");
}

#[test]
fn numbers_and_marks_follow_the_language() {
    assert_eq!(
        tokens(&FRENCH, "« Il donne 1,5 MW. » Il tourne."),
        "« Il donne 1,5 MW . » | Il tourne ."
    );
    assert_eq!(tokens(&GERMAN, "„Es dreht.“ Es steht."), "„ Es dreht . “ | Es steht .");
    assert_eq!(tokens(&SPANISH, "Sube. ¿Medimos?"), "Sube . | ¿ Medimos ?");
    assert_eq!(of_word(&SPANISH, "¿Medimos?", "¿", |_, token| token.tag), Tag::Punct);
}

#[test]
fn a_suspended_hyphen_stays_and_a_line_end_hyphen_goes() {
    assert_eq!(
        tokens(&DUTCH, "Wind- en zonne-energie beperken de CO2-uitstoot."),
        "Wind- en zonne-energie beperken de CO2-uitstoot ."
    );
    assert_eq!(
        tokens(&GERMAN, "das Rotor-\nblatt der Offshore-\nAnlage"),
        "das Rotorblatt der Offshore-Anlage"
    );
    assert_eq!(
        tokens(&DUTCH, "de rotor-\nbladen en de zonne-\nenergie"),
        "de rotorbladen en de zonne-energie"
    );
}

#[test]
fn french_nouns_and_adjectives_get_their_lemmas() {
    assert_keys(
        &FRENCH,
        &[
            ("L’éolienne tourne. Une éolienne est tombée.", "éolienne éolienne"),
            ("Une énergie renouvelable suffit.", "énergie renouvelable"),
            ("Les énergies renouvelables progressent.", "énergie renouvelable"),
            ("Deux pompes à chaleur sont vendues.", "pompe chaleur"),
            (
                "L'angle d'attaque change. Réduisez l’angle d’attaque.",
                "angle attaque angle attaque",
            ),
            ("Les signaux des thyristors sont sinusoïdaux.", "signal thyristor sinusoïdal"),
            (
                "Les machines magnétorhéologiques ont des gyrotrons.",
                "machine magnétorhéologique gyrotron",
            ),
        ],
    );
}

#[test]
fn dutch_nouns_and_adjectives_get_their_lemmas() {
    assert_keys(
        &DUTCH,
        &[
            (
                "Het rotorblad is krom. Twee rotorbladen zijn nieuw.",
                "rotorblad krom rotorblad nieuw",
            ),
            ("Een elektrisch voertuig rijdt.", "elektrisch voertuig"),
            ("De elektrische voertuigen rijden.", "elektrisch voertuig"),
            ("De terugslagkleppen en de stelschroeven zijn oud.", "terugslagklep stelschroef oud"),
            ("De tandwielkasten van de kruimotoren lekken.", "tandwielkast kruimotor"),
        ],
    );
}

#[test]
fn german_nouns_keep_their_capital_and_are_no_names() {
    assert_keys(
        &GERMAN,
        &[
            ("Das Rotorblatt ist krumm.", "Rotorblatt krumm"),
            (
                "Die Spitze des Rotorblatts und zwei Rotorblätter sind neu.",
                "Spitze Rotorblatt Rotorblatt neu",
            ),
            ("Erneuerbare Energie ist billig.", "erneuerbar Energie billig"),
            ("Der Anteil erneuerbarer Energien steigt.", "Anteil erneuerbar Energie"),
            ("Die Flanken der Planetenzahnräder sind hart.", "Flanke Planetenzahnrad hart"),
        ],
    );
}

#[test]
fn spanish_and_italian_nouns_and_adjectives_get_their_lemmas() {
    assert_keys(
        &SPANISH,
        &[
            ("El aerogenerador marino gira.", "aerogenerador marino"),
            ("Los aerogeneradores marinos giran.", "aerogenerador marino"),
            ("Las cavitaciones dañan los álabes.", "cavitación álabe"),
        ],
    );
    assert_keys(
        &ITALIAN,
        &[
            ("L'impianto di compostaggio è nuovo.", "impianto compostaggio nuovo"),
            (
                "I termovalorizzatori e le discariche sono vecchi.",
                "termovalorizzatore discarica vecchio",
            ),
        ],
    );
}

#[test]
fn a_participle_beside_its_noun_has_an_adjectives_lemma() {
    assert_eq!(
        lemma(&ITALIAN, "La raccolta differenziata cresce.", "differenziata"),
        "differenziato"
    );
    assert_eq!(
        lemma(&ITALIAN, "Le raccolte differenziate crescono.", "differenziate"),
        "differenziato"
    );
    assert_eq!(lemma(&FRENCH, "Les puissances installées augmentent.", "installées"), "installé");
    assert_eq!(
        lemma(&DUTCH, "De geïnstalleerde vermogens stijgen.", "geïnstalleerde"),
        "geïnstalleerd"
    );
    assert_eq!(lemma(&FRENCH, "Elles sont installées.", "installées"), "installer");
}

#[test]
fn acronyms_keep_their_capitals_and_lose_their_plurals() {
    assert_eq!(lemma(&DUTCH, "De twee LED's branden.", "LED's"), "LED");
    assert_eq!(lemma(&GERMAN, "Die CO2-Emissionen sinken.", "CO2-Emissionen"), "CO2-Emission");
    assert_eq!(lemma(&FRENCH, "Le pH baisse.", "pH"), "pH");
}

#[test]
fn an_accent_that_is_left_off_a_capital_or_typed_apart_changes_no_lemma() {
    assert_eq!(lemma(&FRENCH, "Energies renouvelables", "Energies").to_lowercase(), "énergie");
    assert_eq!(lemma(&FRENCH, "Les e\u{301}nergies baissent.", "énergies"), "énergie");
    assert_eq!(lemma(&FRENCH, "LES GENERATEURS", "GENERATEURS").to_lowercase(), "générateur");
    assert_eq!(lemma(&SPANISH, "LAS BATERIAS", "BATERIAS").to_lowercase(), "batería");
    assert_eq!(lemma(&FRENCH, "Entretien des pales", "Entretien").to_lowercase(), "entretien");
}

#[test]
fn closed_compounds_are_split_and_simple_words_are_not() {
    for (parser, article, words) in [
        (
            &GERMAN,
            "die",
            "Rotorblätter>rotor+blatt Netzanschlusspunkte>netz+anschluss+punkt Leistungskurve>leistung+kurve \
          Offshore-Anlage>offshore+anlage Turbine> Temperatur> Generatoren> Gesellschaft>",
        ),
        (
            &DUTCH,
            "de",
            "rotorbladen>rotor+blad windturbine>wind+turbine vermogenscurve>vermogen+curve \
          turbine> generator> temperatuur> vergadering> bestuur>",
        ),
        (&FRENCH, "le", "portefeuille> sous-système>"),
    ] {
        for (word, parts) in words.split_whitespace().filter_map(|pair| pair.split_once('>')) {
            let found = of_word(parser, &format!("{article} {word}"), word, |parsed, token| {
                parsed.compound_parts(token).collect::<Vec<_>>().join("+")
            });
            assert_eq!(found, parts);
        }
    }
}
