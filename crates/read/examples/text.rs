//! Prints what is read from files: `cargo run -p termsift-read --example text -- [--list] FILE...`

use termsift_read::{ReadOptions, read, read_list};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (flags, paths): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|arg| arg == "--list");
    for path in paths {
        let bytes = std::fs::read(&path)?;
        if !flags.is_empty() {
            println!("{}", read_list(&path, &bytes, None)?.join("\n"));
            continue;
        }
        for document in read(&path, &bytes, &ReadOptions::default()) {
            let document = document?;
            document.warnings.iter().for_each(|warning| eprintln!("{}: {warning}", document.name));
            println!("{}\n", document.text.trim_end());
        }
    }
    Ok(())
}
