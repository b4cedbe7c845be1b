//! Styles, hidden text and slides.

use crate::support::{blocks, code, pages, warnings};
use crate::write::{links, pptx, zip};

fn docx(styles: &str, body: &str) -> Vec<u8> {
    zip(&[
        ("_rels/.rels", links("officeDocument", &["word\\D.xml"])),
        ("word/_rels/d.xml.rels", links("styles", &["../s.xml"])),
        ("s.xml", format!("<w:styles>{styles}</w:styles>")),
        ("word/d.xml", format!("<w:document>{body}</w:document>")),
    ])
}

#[test]
fn word_styles_hide_text_and_mark_code_in_any_language() {
    let styles = "<w:style w:styleId='A'><w:rPr><w:vanish/></w:rPr></w:style>\
                  <w:style w:styleId='B'><w:basedOn w:val='A'/></w:style>\
                  <w:style w:styleId='Verzeichnis1'><w:name w:val='toc 1'/></w:style>\
                  <w:style w:styleId='C'><w:name w:val='HTML Code'/><w:basedOn w:val='C'/></w:style>";
    let run = |properties: &str, text: &str| {
        format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
    };
    let paragraph = |style: &str, runs: &[String]| {
        format!("<w:p><w:pPr><w:pStyle w:val='{style}'/></w:pPr>{}</w:p>", runs.concat())
    };
    let body = [
        paragraph("Verzeichnis1", &[run("", "no")]),
        paragraph("B", &[run("", "no"), run("<w:vanish w:val='0'/>", "Shown")]),
        paragraph(
            "",
            &[
                run("<w:rStyle w:val='B'/>", "no"),
                run("<w:rFonts w:ascii='Symbol'/>", "a"),
                run("", "-amylase needs "),
                run("<w:rStyle w:val='C'/>", "make"),
            ],
        ),
    ];
    let file = docx(styles, &body.concat());
    assert_eq!(blocks("a.docx", &file), ["Shown", "α-amylase needs make"]);
    assert_eq!(code("a.docx", &file), ["make"]);
}

#[test]
fn an_embedded_part_that_cannot_be_read_gets_a_warning() {
    let file = zip(&[
        ("_rels/.rels", links("officeDocument", &["d.xml"])),
        ("_rels/d.xml.rels", links("aFChunk", &["c.rtf"])),
        ("c.rtf", "{\\rtf1 x}".into()),
        ("d.xml", "<d><w:p><w:r><w:t>Pump</w:t></w:r></w:p><w:altChunk r:id='c.rtf'/></d>".into()),
    ]);
    assert!(warnings("a.docx", file).contains("embedded .rtf part was not read"));
}

#[test]
fn opendocument_styles_and_sections_hide_text() {
    let named = "<s><style:style style:name='Secret'><style:text-properties text:display='none'/></style:style></s>";
    let content = "<d><office:automatic-styles><style:style style:name='P1' style:parent-style-name='Secret'/>\
                   </office:automatic-styles><office:body><text:p text:style-name='P1'>no</text:p>\
                   <text:section text:display='none'><text:p>no</text:p></text:section>\
                   <text:p>Now you run <text:span text:style-name='Source_20_Text'>make</text:span></text:p></office:body></d>";
    let file = zip(&[("styles.xml", named), ("content.xml", content)]);
    assert_eq!(blocks("a.odt", &file), ["Now you run make"]);
    assert_eq!(code("a.odt", &file), ["make"]);
}

#[test]
fn each_slide_is_a_page_without_its_footer() {
    let shape = |kind: &str, text: &str| {
        format!("<p:sp><p:ph type='{kind}'/><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:sp>")
    };
    let first =
        [shape("title", "Pumps"), shape("ftr", "no"), shape("body", "Seals wear.")].concat();
    let hidden = format!("<p:sld show='0'>{}</p:sld>", shape("title", "no"));
    let file = pptx(&[&first, &hidden, &shape("title", "Valves"), ""]);
    assert_eq!(pages("a.pptx", file), ["Pumps\n\nSeals wear.", "", "Valves", ""]);
}
