//! Text in a trace or a sheet of marks, which a spreadsheet must not run as a formula.

const STARTS_OF_A_FORMULA: [char; 4] = ['=', '+', '-', '@'];
/// In some countries a spreadsheet starts a new cell at one of these.
const OTHER_SEPARATORS: [char; 2] = [';', '\t'];

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(STARTS_OF_A_FORMULA)
}

/// An apostrophe goes before anything that could be read as a formula.
pub fn without_formulas(text: &str) -> String {
    let parts = text.split_inclusive(OTHER_SEPARATORS);
    parts.flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

/// Text on one line, as a cell.
pub fn cell(text: &str) -> String {
    let text = without_formulas(text);
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// The texts that [`cell`] was given for one line.
pub fn cells(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let ends_a_cell = move |letter| {
        is_quoted ^= letter == '"';
        letter == ',' && !is_quoted
    };
    let text_of = |cell: &str| {
        let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = inside.unwrap_or(cell).replace("\"\"", "\"");
        let parts = text.split_inclusive(OTHER_SEPARATORS);
        parts
            .map(|it| it.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(it))
            .collect()
    };
    line.split(ends_a_cell).map(text_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_no_formula_and_reads_back() {
        let texts = ["a, \"b\"", "=1+1", "", "x; @y", "it's"];
        let line = texts.map(cell).join(",");
        assert_eq!(line, "\"a, \"\"b\"\"\",'=1+1,,x;' @y,it's");
        assert_eq!(cells(&line), texts);
    }
}
