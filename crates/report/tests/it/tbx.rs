use crate::{of_terms, reviewed, text};
use termsift_report::Format;

fn unindented(format: Format) -> String {
    text(format, &reviewed()).lines().map(str::trim).collect()
}

#[test]
fn an_entry_is_one_concept_with_its_abbreviation_and_variant() {
    let concept = "<termEntry id=\"c1\"><note>Written λ</note><langSet xml:lang=\"en\">\
        <tig><term>tip-speed ratio</term><termNote type=\"termType\">fullForm</termNote>\
        <termNote type=\"administrativeStatus\">preferredTerm-admn-sts</termNote>\
        <descrip type=\"context\">The tip-speed ratio (TSR) is 7, at best.</descrip>\
        <note>freq=28, docs=4, contrast_freq=0, ot=10.5800, th=-0.2500, chance=0.7500, \
        forms: tip-speed ratio (20); tip-speed ratios (8)</note></tig>\
        <tig><term>TSR</term><termNote type=\"termType\">abbreviation</termNote>\
        <termNote type=\"administrativeStatus\">admittedTerm-admn-sts</termNote></tig>\
        <tig><term>tip speed ratio</term><termNote type=\"termType\">variant</termNote>\
        <termNote type=\"administrativeStatus\">admittedTerm-admn-sts</termNote></tig>\
        </langSet></termEntry>";
    assert!(unindented(Format::Tbx2008).contains(concept));
    let renamed = concept.replace("termEntry", "conceptEntry").replace("langSet", "langSec");
    assert!(unindented(Format::Tbx2019).contains(&renamed.replace("tig>", "termSec>")));
}

#[test]
fn the_header_records_the_settings() {
    assert!(unindented(Format::Tbx2008).contains("<p>measure=ot</p><p>candidates=maximal</p>"));
}

#[test]
fn markup_in_a_term_is_escaped() {
    let written = text(Format::Tbx2008, &of_terms(&["<b>R&D]]>"]));
    assert!(written.contains("<term>&lt;b&gt;R&amp;D]]&gt;</term>"));
}
