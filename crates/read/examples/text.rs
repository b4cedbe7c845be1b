//! Prints what is read from files: `cargo run -p termsift-read --example text -- [--list|--code|--pairs|--language] FILE...`

use termsift_read::{ReadOptions, read, read_list};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, paths): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let view = flags.first().map(String::as_str);
    for path in paths {
        let bytes = std::fs::read(&path)?;
        if view == Some("--list") {
            println!("{}", read_list(&path, &bytes, None).map_err(|e| e.to_string())?.join("\n"));
            continue;
        }
        for document in read(&path, &bytes, &ReadOptions::default()) {
            let document = document.map_err(|failure| failure.to_string())?;
            document.warnings.iter().for_each(|warning| eprintln!("{}: {warning}", document.name));
            match view {
                Some("--code") => {
                    document
                        .code
                        .iter()
                        .for_each(|code| println!("{}", &document.text[code.clone()]));
                }
                Some("--language") => println!("{}", document.language.as_deref().unwrap_or("?")),
                Some("--pairs") => {
                    let pairs = document.segment_pairs().map_err(|why| why.to_string())?;
                    pairs.iter().for_each(|(source, target)| println!("{source}\t{target}"));
                }
                _ => println!("{}\n", document.text.trim_end()),
            }
        }
    }
    Ok(())
}
