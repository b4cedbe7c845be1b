//! Pages as sites write them, and Markdown in its dialects.

use crate::support::{blocks, cause, code, warnings};

#[test]
fn an_element_that_is_never_closed_swallows_nothing() {
    for start in [
        "<nav>",
        "<select><option>Choose",
        "<title/>",
        "<script src='a'/>",
        "<textarea>",
        "<svg>",
        "<pre>",
        "<div hidden>",
    ] {
        let page =
            format!("{start}<p>The pump &amp; the seal.</p><nav>Home</nav><p>The valve.</p>");
        assert_eq!(blocks("a.xhtml", page), ["The pump & the seal.", "The valve."], "{start}");
    }
}

#[test]
fn hidden_text_is_left_out() {
    let style = "<style>/* a{} */ .a, div#b { DISPLAY: none } @media print { .c { display:none } } .d p{display:none}</style>";
    let body = "<p class='x a'>no</p><div id=b>no</div><p class=c>One<p hidden>no<p class=d>Two \
                <b style='visibility: hidden'>no</b></p><p hidden=until-found>Three</p>";
    assert_eq!(
        blocks("a.html", format!("{style}<body class=a>{body}</body>")),
        ["One", "Two", "Three"]
    );
}

#[test]
fn a_sites_furniture_is_left_out() {
    let page = "<div>Donate</div><div class=toc><main><div role=note class='hatnote x'>Main article: Pump</div>\
                <h2>Seals<span class=mw-editsection>[edit]</span></h2><p>Next: <a rel=next href=b>Valves</a></p>\
                <p>Seals wear.</p><footer>A note.</footer></main></div><p>Privacy</p>";
    assert_eq!(blocks("a.html", page), ["Seals", "Seals wear.", "A note."]);
    assert_eq!(blocks("a.html", "<p>Seals wear.</p><footer>Privacy</footer>"), ["Seals wear."]);
}

#[test]
fn labels_stand_apart_but_a_word_in_two_spans_or_one_link_stays_whole() {
    let page = "<p><span class=tag>hull</span><span class=tag>keel</span></p>\
                <p><span class=c1>tur</span><span class=c1>bine</span> <a href=x>ro</a><a href=x>tor</a></p>";
    assert_eq!(blocks("a.html", page), ["hull", "keel", "turbine rotor"]);
}

#[test]
fn indented_markdown_is_read_if_it_is_prose() {
    let page = "Impeller\n:   The part that turns.\n\n!!! note \"Seals\"\n    Check `them`.\n\n    ```\n    make\n    ```\n\n\
                Then:\n\n    The seal is pressed in by hand.\n\nOr:\n\n    press(seal, 3);\n\n:::tip\nGrease it.\n:::\n";
    assert_eq!(
        blocks("a.md", page),
        [
            "Impeller",
            "The part that turns.",
            "Seals",
            "Check them.",
            "Then:",
            "The seal is pressed in by hand.",
            "Or:",
            "Grease it."
        ]
    );
}

#[test]
fn markdown_attributes_are_not_words() {
    let page =
        "See [the pump](a.html){.xref title=\"x\"} and [its seal](b){: #s}, in the set {a, b}.";
    assert_eq!(blocks("a.md", page), ["See the pump and its seal, in the set {a, b}."]);
}

#[test]
fn inline_code_stays_in_the_text_and_its_place_is_known() {
    let page = "A cafe\u{301} owner may run `apt  install` or press <kbd>é</kbd>, and then wait for a while.";
    assert_eq!(code("a.md", page), ["apt install", "é"]);
    assert_eq!(code("a.html", "<tt>A page that is all in one font.</tt>"), [""; 0]);
}

#[test]
fn leaving_out_most_words_gets_a_warning() {
    let listing = "<pre>let pump = start(motor);\nstop(pump);</pre>";
    assert!(
        warnings("a.html", format!("<p>See this.</p>{listing}")).contains("(4 of 6) were left out")
    );
    assert_eq!(warnings("a.html", format!("<p>See how it is done here.</p>{listing}")), "");
    assert!(cause("a.html", listing).contains("no text but code"));
}
