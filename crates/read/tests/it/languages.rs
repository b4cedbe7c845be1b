use termsift_read::{Language, detect_language};

fn detected(text: &str) -> Option<&'static str> {
    detect_language(text).map(|language| language.code)
}

#[test]
fn a_sentence_or_two_tell_the_language() {
    for (code, text) in [
        ("en", "The die is cast in an alloy, as per ISO 9001."),
        ("fr", "La vitesse du vent augmente. On mesure la vitesse du vent."),
        ("fr", "Une énergie renouvelable suffit. Les énergies renouvelables progressent."),
        ("fr", "La pompe à chaleur est neuve. Deux pompes à chaleur sont vendues."),
        ("nl", "Het rotorblad is krom. Twee rotorbladen zijn nieuw."),
        ("nl", "Een elektrisch voertuig rijdt. De elektrische voertuigen rijden."),
        ("nl", "Wind- en zonne-energie beperken de CO2-uitstoot."),
        ("de", "Erneuerbare Energie ist billig. Der Anteil erneuerbarer Energien steigt."),
        ("de", "Am 3. Mai wurde z. B. das Getriebe geprüft."),
        ("es", "La velocidad del viento sube. ¿Medimos la velocidad del viento?"),
        ("es", "El aerogenerador marino gira. Los aerogeneradores marinos giran."),
        ("it", "La raccolta differenziata cresce. Le raccolte differenziate crescono."),
        (
            "it",
            "L'impianto di compostaggio è chiuso. Il tetto dell'impianto di compostaggio è nuovo.",
        ),
        (
            "pt",
            "A bomba de calor retira o calor do ambiente e entrega-o à casa. O compressor é o coração da instalação e não pode parar quando está frio.",
        ),
        (
            "ru",
            "Тепловой насос забирает тепло из окружающей среды и отдаёт его дому, когда на улице очень холодно.",
        ),
    ] {
        assert_eq!(detected(text), Some(code), "{text}");
    }
}

#[test]
fn too_little_text_is_not_taken_for_another_language() {
    for text in [
        "",
        "12 34",
        "Turbine.",
        "It is so.",
        "Die casting",
        "Gearbox Maintenance\n\nOil changes matter.",
    ] {
        assert!(matches!(detected(text), None | Some("en")), "{text}");
    }
}

#[test]
fn a_language_is_known_by_its_tags_and_names() {
    for name in
        ["fr", "FR-ca", "fr_FR", "fra", "French", "Français", "Französisch", "French (Canada)"]
    {
        assert_eq!(Language::named(name), Some(Language { code: "fr", name: "French" }), "{name}");
    }
    assert_eq!(Language::named("text"), None);
}
