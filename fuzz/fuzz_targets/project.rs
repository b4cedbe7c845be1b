//! A project file that opens can be saved and opened again.
#![no_main]

use termsift_project::{from_file, to_file};

libfuzzer_sys::fuzz_target!(|file: &str| {
    if let Ok(project) = from_file(file) {
        let again = from_file(&to_file(&project)).expect("a saved project opens");
        assert_eq!(again.documents, project.documents);
    }
});
