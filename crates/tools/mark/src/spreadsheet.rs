//! The table of marks, and its CSV. Its headings and verdicts are the same in
//! every language, since teachers' formulas depend on them.

use anyhow::Result;
use course::exercise::Exercise;
use course::exercise::judge::Verdict;
use tinyjson::JsonValue as Cell;

/// It tells a spreadsheet that the names are in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In English, and then where German, Dutch, French, Spanish, Portuguese or Italian differ.
const MONTHS: &str = "january february march april may june july august september october november \
    december jänner märz mrz mai juni juli oktober dezember januari februari maart mrt mei augustus \
    janvier février mars avril juin juillet août septembre octobre novembre décembre enero febrero \
    marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre janeiro fevereiro \
    março maio junho julho setembro outubro novembro dezembro gennaio febbraio aprile maggio giugno \
    luglio settembre ottobre dicembre";
/// A weekday, a month and `pm`.
const MOST_WORDS_IN_A_DATE: usize = 3;

pub struct Row {
    pub student: String,
    /// One for each exercise. There is none if no crate was tried on it.
    pub verdicts: Vec<Option<Verdict>>,
    pub notes: String,
    pub comments: Vec<Comment>,
}

/// What the teacher has written on one crate.
pub struct Comment {
    pub crate_name: String,
    pub text: String,
    pub mark: Option<String>,
}

/// Each cell is a string or a number.
pub struct Spreadsheet(pub Vec<Vec<Cell>>);

impl Spreadsheet {
    pub fn new(exercises: &[Exercise], rows: &[Row]) -> Spreadsheet {
        let names = exercises.iter().map(|exercise| exercise.name.as_str());
        let has_comments = rows.iter().any(|row| !row.comments.is_empty());
        let last = ["notes", "mark", "comment"].into_iter().take(if has_comments { 3 } else { 1 });
        let headings = ["student", "passed"].into_iter().chain(names).chain(last);
        let headings = headings.map(|heading| Cell::String(heading.into())).collect();
        Spreadsheet(
            [headings].into_iter().chain(rows.iter().map(|row| row.cells(has_comments))).collect(),
        )
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        for row in &self.0 {
            table.write_record(row.iter().map(|cell| match cell {
                Cell::String(text) => kept_as_text(text),
                number => number.stringify().unwrap_or_default(),
            }))?;
        }
        Ok(table.into_inner()?)
    }

    /// A list of rows, which the classroom hands to the writer of workbooks.
    pub fn json(self) -> Result<String> {
        Ok(Cell::Array(self.0.into_iter().map(Cell::Array).collect()).stringify()?)
    }
}

impl Row {
    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| **verdict == Some(Verdict::Pass)).count()
    }

    fn cells(&self, with_comments: bool) -> Vec<Cell> {
        let mut cells =
            vec![Cell::String(self.student.clone()), Cell::Number(self.passed() as f64)];
        let words = self.verdicts.iter().map(|verdict| verdict.map_or("", Verdict::word));
        cells.extend(words.chain([self.notes.as_str()]).map(|text| Cell::String(text.into())));
        if with_comments {
            cells.extend([
                self.mark(),
                self.by_crate(|it| Some(&it.text).filter(|it| !it.is_empty())),
            ]);
        }
        cells
    }

    /// A student's only mark stands alone, so that a number can be added up.
    fn mark(&self) -> Cell {
        match Vec::from_iter(self.comments.iter().filter_map(|it| it.mark.as_ref()))[..] {
            [only] => match only.parse().ok().filter(|it: &f64| it.is_finite()) {
                Some(number) => Cell::Number(number),
                None => Cell::String(only.clone()),
            },
            _ => self.by_crate(|it| it.mark.as_ref()),
        }
    }

    fn by_crate(&self, part: fn(&Comment) -> Option<&String>) -> Cell {
        let all =
            self.comments.iter().filter_map(|it| Some(format!("{}: {}", it.crate_name, part(it)?)));
        Cell::String(Vec::from_iter(all).join("; ").replace(char::is_control, " "))
    }
}

/// An apostrophe keeps a spreadsheet from reading a cell as a formula, a number or a date.
fn kept_as_text(cell: &str) -> String {
    let is_switch = ["true", "false"].contains(&&*cell.to_lowercase());
    let is_plain =
        cell.chars().next().is_none_or(char::is_alphabetic) && !is_switch && !is_like_a_date(cell);
    let text = support::csv::without_formulas(cell);
    let has_gained_one = text.starts_with('\'') && !cell.starts_with('\'');
    if is_plain || has_gained_one { text } else { format!("'{text}") }
}

/// Such as `Jun 2`, `Mon 2 Jun` or `六月2日`.
fn is_like_a_date(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let words: Vec<_> =
        cell.split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty()).collect();
    let is_a_month = |word: &&str| {
        word.chars().count() >= 3 && MONTHS.split_whitespace().any(|it| it.starts_with(word))
    };
    let has_a_day = cell.contains(char::is_numeric) && !cell.contains('_');
    let is_chinese = |c: char| c.is_numeric() || "〇一二三四五六七八九十年月日号 ".contains(c);
    has_a_day && words.len() <= MOST_WORDS_IN_A_DATE && words.iter().any(is_a_month)
        || cell.contains('月') && cell.chars().all(is_chinese)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_is_a_formula_whatever_the_separator() {
        for (cell, wanted) in [
            ("ana; bo", "ana; bo"),
            ("=1+1", "'=1+1"),
            ("007", "'007"),
            ("a;=1+1", "a;'=1+1"),
            ("a; \"@b\t-2", "a;' \"@b\t'-2"),
        ] {
            assert_eq!(super::kept_as_text(cell), wanted);
        }
    }

    #[test]
    fn a_name_is_never_a_date() {
        for name in ["Jun 2", "MARCH1", "Sept-3", "May 5, 2010", "Mon 2 Jun", "Okt. 2", "六月2日"]
        {
            assert_eq!(super::kept_as_text(name), format!("'{name}"));
        }
        for name in ["Jun", "April Li", "Mark 2", "student-1", "jan_123", "Li 2", "王月"] {
            assert_eq!(super::kept_as_text(name), name);
        }
    }
}
