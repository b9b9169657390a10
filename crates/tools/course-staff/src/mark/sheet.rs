//! The table of marks, as CSV or as an Excel workbook. Its headings and verdicts are the same in
//! every language, since teachers' formulas depend on them.

use super::feedback;
use super::marks::Marks;
use anyhow::{Context, Result, ensure};
use course::exercise::Exercise;
use course::exercise::judge::Verdict;
use course::files;
use language::tr;
use std::fs;
use std::path::{Path, PathBuf};

/// It tells a spreadsheet that the names are in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    pub path: PathBuf,
}

enum Cell {
    Text(String),
    Count(usize),
}

impl Sheet {
    /// Fails now, and not after the marking, if the marks could not be written.
    pub fn plan(hand_ins: &Path, out: Option<&PathBuf>) -> Result<Sheet> {
        let path = out.cloned().unwrap_or_else(|| free_name(hand_ins));
        let name = path.display();
        ensure!(
            !["zip", "rs", "toml", "xls", "ods"].iter().any(|end| files::has_extension(&path, end)),
            tr!("cannot write the marks to {name}: use a name that ends in .csv or .xlsx", name)
        );
        let is_new = !path.exists();
        let opened = fs::File::options().create(true).append(true).open(&path);
        opened.with_context(|| files::cannot_write(&path))?;
        if is_new {
            fs::remove_file(&path)?;
        }
        Ok(Sheet { path })
    }

    pub fn write(&self, exercises: &[Exercise], class: &[Marks]) -> Result<()> {
        let names = exercises.iter().map(|exercise| exercise.name.as_str());
        let headings = ["student", "passed"].into_iter().chain(names).chain(["notes"]);
        let mut rows = vec![headings.map(|heading| Cell::Text(heading.into())).collect()];
        rows.extend(class.iter().map(row));
        let is_workbook = files::has_extension(&self.path, "xlsx");
        files::write(&self.path, if is_workbook { workbook(&rows)? } else { csv(&rows)? })
    }
}

/// A teacher may have added to the marks of an earlier run.
fn free_name(hand_ins: &Path) -> PathBuf {
    let folder = if hand_ins.is_dir() { hand_ins } else { hand_ins.parent().unwrap_or(hand_ins) };
    let (mut path, mut number) = (folder.join("marks.csv"), 1);
    while path.exists() || feedback::folder_beside(&path).exists() {
        number += 1;
        path = folder.join(format!("marks-{number}.csv"));
    }
    path
}

fn row(marks: &Marks) -> Vec<Cell> {
    let words = marks.verdicts().map(|verdict| verdict.map_or("", Verdict::word).to_string());
    let rest = words.chain([marks.notes_in_a_line()]).map(Cell::Text);
    [Cell::Text(marks.student.clone()), Cell::Count(marks.passed())]
        .into_iter()
        .chain(rest)
        .collect()
}

fn csv(rows: &[Vec<Cell>]) -> Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in rows {
        table.write_record(row.iter().map(|cell| match cell {
            Cell::Text(text) => kept_as_text(text),
            Cell::Count(count) => count.to_string(),
        }))?;
    }
    Ok(table.into_inner()?)
}

/// An apostrophe keeps a spreadsheet from reading a cell as a formula or a number.
fn kept_as_text(cell: &str) -> String {
    let is_switch = ["true", "false"].contains(&&*cell.to_lowercase());
    let is_plain = cell.chars().next().is_none_or(char::is_alphabetic) && !is_switch;
    if is_plain { cell.to_string() } else { format!("'{cell}") }
}

#[cfg(feature = "xlsx")]
fn workbook(rows: &[Vec<Cell>]) -> Result<Vec<u8>> {
    use rust_xlsxwriter::{Format, Workbook};

    // With the format "@", a name stays text even when the teacher edits it.
    let text = Format::new().set_num_format("@");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("marks")?;
    for (row, cells) in (0..).zip(rows) {
        let format = if row == 0 { text.clone().set_bold() } else { text.clone() };
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(words) => sheet.write_string_with_format(row, column, words, &format)?,
                Cell::Count(count) => sheet.write_number(row, column, *count as f64)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(workbook.save_to_buffer()?)
}

#[cfg(not(feature = "xlsx"))]
fn workbook(_: &[Vec<Cell>]) -> Result<Vec<u8>> {
    anyhow::bail!("this program was built without the feature `xlsx`: use `cargo course mark`")
}
