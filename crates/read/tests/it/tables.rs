use crate::support::{cause, results, texts};
use crate::write::xlsx;
use termsift_read::{ReadOptions, read};

const ROWS: [&str; 2] = ["The pump leaks, and the seal is worn.", "A valve sticks in the cold."];

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let [a, b] = ROWS;
    for table in [
        format!("id,text\n1,\"{a}\"\n2,{b}\n"),
        format!("ID;TEXT\r\n1;{a}\r\n;\r\n2;{b}"),
        format!("sep=;\nid;report\n1;{a}\n2;{b}\n"),
        format!("Fault log\n\nid\treport\n1\t{a}\n2\t{b}\n"),
        format!(",id,text\n,1,\"{a}\"\n,2,{b}\n"),
        format!("1,\"{a}\"\n2,{b}\n"),
        format!("text\n{a}\n{b}\n"),
        format!("{a}\n{b}\n"),
    ] {
        assert_eq!(texts("a.csv", &table), ROWS, "{table:?}");
    }
}

#[test]
fn an_earlier_export_is_not_taken_for_documents() {
    let export =
        "\u{feff}rank,term,key,head,example\r\n1,pump,pump,pump,The old pump hums all day.\r\n";
    assert!(
        results("terms.csv", export).remove(0).unwrap_err().cause.to_string().contains("exported")
    );
}

#[test]
fn a_table_with_two_columns_of_prose_asks_which() {
    let table = "Fault,Remedy\nThe pump leaks.,Fit a new seal.\n";
    assert_eq!(results("a.csv", table).remove(0).unwrap_err().columns(), ["Fault", "Remedy"]);
    let choose = |column: &str| {
        read(
            "a.csv",
            table.as_bytes(),
            &ReadOptions { text_column: Some(column.into()), ..Default::default() },
        )
        .remove(0)
    };
    assert_eq!(choose("remedy").unwrap().text, "Fit a new seal.");
    assert_eq!(choose("1").unwrap().text, "The pump leaks.");
    assert!(choose("cost").unwrap_err().cause.to_string().contains("no column \"cost\""));
}

#[test]
fn a_workbook_gives_the_rows_of_its_visible_sheets() {
    let book = xlsx(&[
        ("May", "visible", &["text", ROWS[0]]),
        ("Old", "hidden", &["text", "A secret."]),
        ("Blank", "visible", &[]),
        ("June", "visible", &["Text", "", ROWS[1]]),
    ]);
    assert_eq!(texts("a.xlsx", &book), ROWS);
    let rows: Vec<_> = results("a.xlsx", book).into_iter().flatten().collect();
    assert!(rows[0].warnings.concat().contains("several sheets (May, June)"));
    let names: Vec<_> = rows.iter().map(|row| &row.name).collect();
    assert_eq!(names, ["a.xlsx, sheet May, row 2", "a.xlsx, sheet June, row 3"]);
}

#[test]
fn a_table_may_have_ten_thousand_rows_and_no_more() {
    let table = |rows| format!("text\n{}", "It leaks.\n".repeat(rows));
    assert_eq!(texts("a.csv", table(10_000)).len(), 10_000);
    assert!(cause("a.csv", table(10_001)).contains("limit of 10000"));
}

#[test]
fn labels_are_not_taken_for_the_text_when_its_column_is_empty() {
    assert!(cause("a.csv", "id,site,report\n1,North,\n2,South,\n").contains("not evident"));
}

#[test]
fn a_table_is_given_as_rows_with_their_spreadsheet_numbers() {
    let rows = |bytes: &[u8]| -> Vec<(usize, String)> {
        let sheets = termsift_read::read_table("a", bytes).unwrap();
        sheets[0].rows.iter().map(|row| (row.number, row.cells.join("|"))).collect()
    };
    let table =
        b"term;note\r\n\r\npump; \"a \"\"big\"\";\r\nold one\" \r\n\"5\" pipe;\"open\r\nvalve;\r\n";
    let expected = [
        (1, "term|note"),
        (3, "pump|a \"big\";\nold one"),
        (4, "\"5\" pipe|\"open"),
        (5, "valve|"),
    ];
    assert_eq!(rows(table), expected.map(|(number, cells)| (number, cells.into())));
    let book = xlsx(&[("One", "visible", &["term", "", "a_x005F_x000A_b_x000A_c"])]);
    assert_eq!(rows(&book), [(1, "term".into()), (3, "a_x000A_b\nc".into())]);
}

#[test]
fn a_text_column_with_the_lesser_part_of_the_words_gets_a_warning() {
    let table = format!("text,body\nPump leak,\"{}\"\n", ROWS[0]);
    assert!(crate::support::warnings("a.csv", table).contains("(8 of 10) were left out"));
}
