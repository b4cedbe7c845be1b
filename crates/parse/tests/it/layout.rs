use crate::sentences;

#[test]
fn a_heading_does_not_run_into_its_paragraph() {
    for text in
        ["Gearbox Maintenance\n\nOil changes matter.", "Gearbox Maintenance\r\nOil changes matter."]
    {
        assert_eq!(sentences(text), ["Gearbox Maintenance", "Oil changes matter ."]);
    }
    assert_eq!(
        sentences("Bearings\nBearings are greased weekly."),
        ["Bearings", "Bearings are greased weekly ."]
    );
    assert_eq!(sentences("Gearbox maintenance\nOil changes matter.").len(), 2);
    assert_eq!(sentences("Appendix A\nOil changes matter.").len(), 2);
}

#[test]
fn hard_wrapped_lines_are_one_sentence() {
    for newline in ["\n", "\r\n", "\r", " \n  "] {
        assert_eq!(
            sentences(&format!("The wind{newline}turbine stopped.")),
            ["The wind turbine stopped ."]
        );
    }
}

#[test]
fn a_full_line_wraps_even_before_a_capital() {
    let text = "The rules were drawn up last year by the European\nCommission and apply to every new boiler sold since.";
    assert_eq!(sentences(text).len(), 1);
    assert_eq!(sentences("Repeat the resting\nECG twice.").len(), 1);
}

#[test]
fn a_narrow_column_wraps_in_a_name_but_not_after_a_heading() {
    let text = "These rules were drawn up\nlast year by the European\nCommission and apply now.\nBoiler Service Rules\nOld boilers must be checked.";
    assert_eq!(sentences(text)[1..], ["Boiler Service Rules", "Old boilers must be checked ."]);
}

#[test]
fn list_items_stay_apart() {
    assert_eq!(
        sentences("• oil filter\n• drain plug • seal"),
        ["• oil filter", "• drain plug", "• seal"]
    );
    assert_eq!(sentences("- oil filter\n- drain\n  plug"), ["- oil filter", "- drain plug"]);
    assert_eq!(sentences("(a) oil filter\nb) drain plug"), ["( a ) oil filter", "b ) drain plug"]);
    assert_eq!(sentences("oil filter\ndrain plug\nseal"), ["oil filter", "drain plug", "seal"]);
}

#[test]
fn table_cells_stay_apart() {
    assert_eq!(sentences("part\tunit cost\nseal\t\tlow"), ["part", "unit cost", "seal", "low"]);
    assert_eq!(sentences("part | unit cost"), ["part |", "unit cost"]);
}

#[test]
fn entries_in_a_table_of_contents_stay_apart() {
    assert_eq!(sentences("Scope . . . . 3 Terms......4"), ["Scope . . . .", "3 Terms ......", "4"]);
}

#[test]
fn closing_marks_stay_with_their_sentence() {
    assert_eq!(
        sentences("“Stop.” (It did.) “Why?” he asked."),
        ["“ Stop . ”", "( It did . )", "“ Why ? ” he asked ."]
    );
}

#[test]
fn blank_text_has_no_sentences() {
    assert!(sentences("").is_empty());
    assert!(sentences("\u{feff} \n\t\n").is_empty());
}
