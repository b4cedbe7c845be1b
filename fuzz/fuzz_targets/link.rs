//! Whatever an address says, the link made from it says the same, without fault.
#![no_main]

use termsift_project::Address;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let (address, _) = Address::parse(fragment);
    assert_eq!(Address::parse(&address.fragment()), (address, Vec::new()));
});
