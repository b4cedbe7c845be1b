//! The smallest files that hold some paragraphs, in each format.

use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

pub(crate) fn zip(members: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, bytes) in members {
        archive.start_file(path.as_ref(), options).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A text, with blank lines between its paragraphs, as a file of each format but PDF.
pub(crate) fn every_format(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let each = |template: &str, line_break: &str| -> String {
        let fill = |paragraph: &str| template.replace("{}", &paragraph.replace('\n', line_break));
        escaped.split("\n\n").map(fill).collect()
    };
    let word = each("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", "</w:t><w:br/><w:t>");
    let word = format!("<w:document><w:body>{word}</w:body></w:document>");
    let open = each("<text:p>{}</text:p>", "<text:line-break/>");
    let open = format!("<office:body><office:text>{open}</office:text></office:body>");
    let tmx = each("<tu><tuv xml:lang='en'><seg>{}</seg></tuv></tu>", "\n");
    let xliff = each("<unit><segment><source>{}</source></segment></unit>", "\n");
    let message =
        |paragraph: &str| format!("msgid \"{}\"\nmsgstr \"\"\n", paragraph.replace('\n', "\\n"));
    let po: String = text.split("\n\n").map(message).collect();
    vec![
        ("a.txt", text.into()),
        ("a.md", escaped.as_str().into()),
        ("a.html", each("<p>{}</p>", "<br>").into()),
        ("a.docx", zip(&[("_rels/.rels", links("officeDocument", &["d.xml"])), ("d.xml", word)])),
        (
            "a.pptx",
            pptx(&[&each("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", "</a:t></a:r><a:br/><a:r><a:t>")]),
        ),
        ("a.po", po.into()),
        ("a.odt", zip(&[("content.xml", open.as_str()), ("META-INF/manifest.xml", "<manifest/>")])),
        ("a.tmx", format!("<tmx><body>{tmx}</body></tmx>").into()),
        ("a.xlf", format!("<xliff srcLang='en'><file>{xliff}</file></xliff>").into()),
        ("a.csv", format!("id,text\n1,\"{}\"\n", text.replace('"', "\"\"")).into()),
        ("a.xlsx", xlsx(&[("One", "visible", &["text", &escaped])])),
        ("a.zip", zip(&[("a.txt", text)])),
    ]
}

/// A presentation whose slides have this content.
pub(crate) fn pptx(slides: &[&str]) -> Vec<u8> {
    let names: Vec<String> = (0..slides.len()).map(|number| format!("{number}.xml")).collect();
    let ids: String =
        names.iter().map(|name| format!("<p:sldId id='256' r:id='{name}'/>")).collect();
    let mut parts = vec![
        ("_rels/.rels", links("officeDocument", &["show.xml"])),
        ("_rels/show.xml.rels", links("slide", &Vec::from_iter(names.iter().map(String::as_str)))),
        ("show.xml", format!("<p:presentation>{ids}</p:presentation>")),
    ];
    let part = |slide: &&str| {
        if slide.starts_with("<p:sld") {
            slide.to_string()
        } else {
            format!("<p:sld>{slide}</p:sld>")
        }
    };
    parts.extend(names.iter().map(String::as_str).zip(slides.iter().map(part)));
    zip(&parts)
}

/// Sheets of one column: the name, the state and the cells of each.
pub(crate) fn xlsx(sheets: &[(&str, &str, &[&str])]) -> Vec<u8> {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.0).collect();
    let mut parts = vec![
        ("_rels/.rels", links("officeDocument", &["book.xml"])),
        ("_rels/book.xml.rels", links("worksheet", &names)),
    ];
    let mut book = String::new();
    for &(name, state, cells) in sheets {
        book += &format!("<sheet name='{name}' state='{state}' r:id='{name}'/>");
        let row = |cell| format!("<row><c t='inlineStr'><is><t>{cell}</t></is></c></row>");
        let rows: String = cells.iter().map(row).collect();
        parts.push((name, format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    parts.push(("book.xml", format!("<workbook><sheets>{book}</sheets></workbook>")));
    zip(&parts)
}

pub(crate) fn links(kind: &str, paths: &[&str]) -> String {
    let link = |path| format!("<Relationship Id='{path}' Type='x/{kind}' Target='{path}'/>");
    format!("<Relationships>{}</Relationships>", paths.iter().map(link).collect::<String>())
}

/// The text with its own line breaks, and a new page at each form feed. For Latin-1 letters, curly apostrophes and
/// two ligatures.
pub(crate) fn pdf(text: &str) -> Vec<u8> {
    let code = |c| match c {
        'ﬂ' => 1,
        'ﬃ' => 2,
        '’' => 0x92,
        c => u8::try_from(c).unwrap(),
    };
    let show = |line: &str| {
        format!("<{}> Tj T* ", String::from_iter(line.chars().map(|c| format!("{:02x}", code(c)))))
    };
    let pages = text.split('\u{c}').map(|page| String::from_iter(page.lines().map(show)));
    drawn_pdf(&Vec::from_iter(pages))
}

/// Pages drawn by these text operators. The font `/F` is Times, and `/M` is Courier.
pub(crate) fn drawn_pdf(pages: &[impl AsRef<str>]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 6 + 2 * page)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding 5 0 R>>".into(),
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding 5 0 R>>".into(),
        "<</BaseEncoding/WinAnsiEncoding/Differences[1/fl/ffi]>>".into(),
    ];
    for page in pages {
        let page = format!("BT /F 10 Tf 12 TL 72 600 Td {} ET", page.as_ref());
        let (contents, fonts) = (objects.len() + 2, "/Font<</F 3 0 R/M 4 0 R>>");
        objects.extend([
            format!("<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents {contents} 0 R/Resources<<{fonts}>>>>"),
            format!("<</Length {}>>stream\n{page}\nendstream", page.len()),
        ]);
    }
    let size = objects.len() + 1;
    let (mut file, mut index) = (String::from("%PDF-1.4\n"), String::new());
    for (object, number) in objects.iter().zip(1..) {
        index += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let trailer =
        format!("trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len());
    format!("{file}xref\n0 {size}\n0000000000 65535 f \n{index}{trailer}").into()
}
