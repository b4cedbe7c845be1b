use crate::support::{blocks, cause};

#[test]
fn markdown_gives_its_prose_without_code_links_or_front_matter() {
    let page = "---\ntitle: Draft\n---\n# Pump *care*\nSee the [shaft seal](http://example.org/x).[^1]\n\n\
                ```sh\nmake all\n```\n\n- rotor\n- stator\n\n|a b|c|\n|-|-|\n|d|e|\n\n[^1]: A note.\n";
    assert_eq!(
        blocks("a.md", page),
        ["Pump care", "See the shaft seal.", "rotor", "stator", "a b", "c", "d", "e", "A note."]
    );
}

#[test]
fn html_gives_only_what_a_reader_sees_as_prose() {
    let page = "<title>Tab</title><style>p{}</style><nav>Home</nav><script>if (a<b) x('</p>')</script>\
                <h1>R&amp;D</h1><p>A tur<b>bine</b><sup>3</sup> of 5&nbsp;m<sup>2</sup><!-- no -->\
                <ul><li>rotor<li>stator</ul><div hidden><div>a</div>b</div><pre>make</pre>\
                <table><tr><td>trans&shy;former<td>coil</table>";
    assert_eq!(
        blocks("A.HTM", page),
        ["R&D", "A turbine of 5 m2", "rotor", "stator", "transformer", "coil"]
    );
}

const TMX: &str = r#"<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="de"><note>Draft</note></header><body>
<tu><tuv xml:lang="de-DE"><seg>Die Pumpe</seg></tuv>
<tuv xml:lang="EN-GB"><prop type="x">no</prop><seg>The <bpt i="1">&lt;b></bpt>heat<ept i="1">&lt;/b></ept> pump</seg></tuv>
<tuv xml:lang="en-US"><seg>The heat pump</seg></tuv></tu>
<tu><tuv xml:lang="en"><seg>caf&#233; <![CDATA[R&D]]></seg></tuv></tu></body></tmx>"#;

#[test]
fn tmx_gives_the_english_of_each_unit_once() {
    assert_eq!(blocks("a.tmx", TMX), ["The heat pump", "café R&D"]);
}

#[test]
fn xliff_gives_the_english_side_whether_source_or_target() {
    let one = |from: &str, to: &str| {
        format!(
            "<xliff version='1.2'><file source-language='{from}' target-language='{to}'><body><trans-unit>\
             <source>first <g id='1'>side</g></source><seg-source><mrk>first side</mrk></seg-source>\
             <target>second<x id='2'/>side</target><note>no</note>\
             <alt-trans><source>no</source><target>no</target></alt-trans></trans-unit></body></file></xliff>"
        )
    };
    assert_eq!(blocks("a.xlf", one("en-US", "fr")), ["first side"]);
    assert_eq!(blocks("a.xlf", one("fr", "en")), ["second side"]);
    assert_eq!(blocks("a.xlf", one("fr", "de")), ["first side"]);
    let two = "<xliff version='2.0' srcLang='de' trgLang='en'><file><unit><segment>\
               <source>Pumpe</source><target>heat <pc id='1'>pump</pc></target></segment></unit></file></xliff>";
    assert_eq!(blocks("a.xliff", two), ["heat pump"]);
}

#[test]
fn a_translation_memory_that_stops_short_is_refused() {
    for end in ["</body>", "pump</seg>", "uv xml:lang=\"en\""] {
        assert!(cause("a.tmx", &TMX[..TMX.find(end).unwrap()]).contains("truncated"), "{end}");
    }
}

#[test]
fn text_reads_the_same_in_every_common_encoding() {
    let text = "The café’s boiler runs at 80 °C – “naïve” settings waste £5 a day.";
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 4] = [
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    for bytes in &files {
        for name in ["a.txt", "a.md", "a.html"] {
            assert_eq!(blocks(name, bytes), [text], "{name}");
        }
    }
    assert_eq!(blocks("a.txt", "a\r\nb\r\n\r\nc\r\rd"), ["a\nb", "c", "d"]);
}
