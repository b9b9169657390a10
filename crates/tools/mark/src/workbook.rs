//! The table of marks as an Excel workbook.

use anyhow::{Context, Result};
use course::files;
use mark::spreadsheet::Spreadsheet;
use rust_xlsxwriter::{Format, Workbook};
use std::path::Path;
use tinyjson::JsonValue;

pub fn of(table: &Spreadsheet) -> Result<Vec<u8>> {
    // With the format "@", a name stays text even when the teacher edits it.
    let text = Format::new().set_num_format("@");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("marks")?;
    for (row, cells) in (0..).zip(&table.0) {
        let format = if row == 0 { text.clone().set_bold() } else { text.clone() };
        for (column, cell) in (0..).zip(cells) {
            match cell {
                JsonValue::String(words) => {
                    sheet.write_string_with_format(row, column, words, &format)?
                }
                JsonValue::Number(number) => sheet.write_number(row, column, *number)?,
                _ => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(workbook.save_to_buffer()?)
}

/// For the classroom: the file of `Spreadsheet::json` becomes a workbook.
pub fn convert(path: &Path) -> Result<()> {
    let json: JsonValue = files::read(path)?.parse()?;
    let rows =
        json.get::<Vec<_>>().and_then(|rows| rows.iter().map(|row| row.get().cloned()).collect());
    files::write(path, of(&Spreadsheet(rows.context("it is not a list of rows")?))?)
}
