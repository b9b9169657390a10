//! Lays out the hunks of a unified diff in two columns.

use super::chapter::escaped;

/// `labels` head the old column and the new one, and are HTML. The result has no blank line, and so
/// is one block of Markdown.
pub fn html(labels: &[String; 2], hunks: &[String]) -> String {
    let [old, new] = labels;
    let has_two_sides = hunks.iter().all(|hunk| !first_numbers(hunk).contains(&0));
    let class = if has_two_sides { "diff" } else { "diff one-sided" };
    let head = format!(r#"<div class="pair head"><div>{old}</div><div>{new}</div></div>"#);
    let hunks: String = hunks.iter().map(|hunk| hunk_html(hunk)).collect();
    format!(r#"<div class="{class}">{head}{hunks}</div>"#)
}

/// Each unchanged line is a row, and so is each run of changed lines.
fn hunk_html(hunk: &str) -> String {
    let mut numbers = first_numbers(hunk);
    let lines: Vec<_> = hunk.lines().skip(1).filter(|line| !line.starts_with('\\')).collect();
    let is_change = |line: &str| line.starts_with(['-', '+']);
    let mut html = String::new();
    for row in lines.chunk_by(|line, next| is_change(line) && is_change(next)) {
        let old = column(row, '+', &mut numbers[0]);
        let new = column(row, '-', &mut numbers[1]);
        let class = if is_change(row[0]) { "changed" } else { "same" };
        html += &format!("<div class=\"pair {class}\"><div>{old}</div><div>{new}</div></div>\n");
    }
    format!(r#"<div class="hunk">{html}</div>"#)
}

/// The lines that are not the other column's, numbered on from `number`.
fn column(row: &[&str], others_sign: char, number: &mut usize) -> String {
    let mut html = String::new();
    for line in row.iter().filter(|line| !line.starts_with(others_sign)) {
        let (sign, code) = line.split_at(line.len().min(1));
        let tag = match sign {
            "-" => "del",
            "+" => "ins",
            _ => "span",
        };
        // A long line goes on under its own start.
        let style = format!("--indent:{}ch", code.len() - code.trim_start().len());
        let code =
            format!(r#"<code style="{style}" class="language-rust">{}</code>"#, escaped(code));
        html += &format!(r#"<{tag} class="line" data-number="{number}">{code}</{tag}>"#);
        *number += 1;
    }
    html
}

/// From `@@ -29,6 +29,9 @@`. A side with no lines starts at 0.
fn first_numbers(hunk: &str) -> [usize; 2] {
    ['-', '+'].map(|sign| {
        let digits = hunk.split_once(sign).and_then(|(_, rest)| rest.split([',', ' ']).next());
        digits.and_then(|digits| digits.parse().ok()).unwrap_or_default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_own_lines_and_numbers() {
        let html = hunk_html("@@ -7,3 +9,4 @@\n a\n-b\n+c<d\n+\n e");
        let lines = html.split(" data-number=\"").skip(1);
        let lines = lines.map(|line| line.split_once("</code>").unwrap().0);
        let lines = lines.map(|line| {
            line.replace(r#""><code style="--indent:0ch" class="language-rust">"#, " ")
        });
        assert_eq!(
            lines.collect::<Vec<_>>(),
            ["7 a", "9 a", "8 b", "10 c&lt;d", "11 ", "9 e", "12 e"]
        );
        assert_eq!((html.matches("<del").count(), html.matches("<ins").count()), (1, 2));
    }
}
