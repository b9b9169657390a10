//! Reads TOML as people type it, with `2.0` for a whole number, and names the line of a mistake.
//!
//! The fields are picked out by hand, since deriving that code would slow a student's first build.

use anyhow::{Error, Result, anyhow, ensure};
use language::{shortened, tr};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The size of the largest file that is read or recorded.
pub const MOST_BYTES: usize = 8_000_000;

/// How much of a line is quoted before the place of a mistake.
const LETTERS_BEFORE: usize = 50;

/// From 2⁵³ up, the `f64` that is read may not be the number that was written.
const FIRST_INEXACT: f64 = 9_007_199_254_740_992.0;

pub fn check_size(bytes: usize) -> Result<()> {
    let megabytes = MOST_BYTES / 1_000_000;
    ensure!(bytes <= MOST_BYTES, tr!("it is over the limit of {megabytes} MB", megabytes));
    Ok(())
}

/// Check this before the fields: a newer format may have others.
pub fn check_format(format: u64, newest: u64) -> Result<()> {
    ensure!(
        (1..=newest).contains(&format),
        tr!(
            "it is in format {format}, and the newest that this program reads is {newest}",
            format,
            newest
        )
    );
    Ok(())
}

/// As [`read`], for a file whose names and words may be typed in capitals.
pub fn read_in_any_case<T>(text: &str, take: impl FnOnce(Value) -> Result<T>) -> Result<T> {
    read(&text.to_ascii_lowercase(), take)
}

/// Parses `text`, and gives its top table to `take`.
pub fn read<T>(text: &str, take: impl FnOnce(Value) -> Result<T>) -> Result<T> {
    read_or_say(text, language::from_a_library, take)
}

/// As [`read`], with words of the caller's own in place of the parser's, if it is not TOML.
pub fn read_or_say<T>(
    text: &str,
    reword: impl FnOnce(&str) -> String,
    take: impl FnOnce(Value) -> Result<T>,
) -> Result<T> {
    check_size(text.len())?;
    let table = DeTable::parse(text).map_err(|error| {
        mistake(text, error.span().map_or(text.len(), |span| span.start), &reword(error.message()))
    })?;
    let top = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    take(Value { file: text, name: "", value: &top })
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    file: &'a str,
    /// The name of its field.
    pub name: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// Checks that this is a table with no fields but these.
    pub fn with_only(self, known: &[&str]) -> Result<Value<'a>> {
        match self.fields()?.find(|field| !known.contains(&field.name)) {
            None => Ok(self),
            Some(field) => {
                let (name, known) = (shortened(field.name), known.join(", "));
                Err(field.mistake(tr!(
                    "unknown field `{name}`; the fields are {known}",
                    name,
                    known
                )))
            }
        }
    }

    pub fn fields(self) -> Result<impl Iterator<Item = Value<'a>>> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.should_be(tr!("a table, in curly brackets")))?;
        Ok(table.iter().map(move |(name, value)| Value { name: name.get_ref(), value, ..self }))
    }

    /// The field at a path such as `seed` or `package.name`, if there is one.
    pub fn get(self, path: &'a str) -> Option<Value<'a>> {
        path.split('.').try_fold(self, |table, name| {
            table.value.get_ref().get(name).map(|value| Value { name, value, ..self })
        })
    }

    /// A field that may be left out, as in `table.optional("title", Value::text)`.
    pub fn optional<T>(
        self,
        path: &'a str,
        read: impl FnOnce(Value<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(path).map(read).transpose()
    }

    /// Each item of a list. A list that is left out is empty.
    pub fn list<T>(
        self,
        path: &'a str,
        read: impl FnMut(Value<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.get(path).map_or(Ok(Vec::new()), |list| list.items()?.map(read).collect())
    }

    pub fn needed(self, name: &'a str) -> Result<Value<'a>> {
        self.get(name).ok_or_else(|| self.mistake(tr!("missing field `{name}`", name)))
    }

    pub fn items(self) -> Result<impl Iterator<Item = Value<'a>>> {
        let list = self.value.get_ref().as_array();
        let list = list.ok_or_else(|| self.should_be(tr!("a list, in square brackets")))?;
        Ok(list.iter().map(move |value| Value { value, ..self }))
    }

    pub fn text(self) -> Result<&'a str> {
        self.value.get_ref().as_str().ok_or_else(|| self.should_be(tr!("text, in quotes")))
    }

    /// Text with its capitals, from a file that was read in small letters. `file` is the original.
    pub fn text_as_written_in(self, file: &str) -> Result<String> {
        self.text()?;
        let line = format!("text = {}", &file[self.value.span()]);
        read(&line, |table| Ok(table.needed("text")?.text()?.into()))
    }

    pub fn switch(self) -> Result<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.should_be(tr!("true or false")))
    }

    pub fn number(self) -> Result<f64> {
        let float = || self.value.get_ref().as_float()?.as_str().parse().ok();
        let number = self.integer().map(|integer| integer as f64).or_else(float);
        number.ok_or_else(|| self.should_be(tr!("a number")))
    }

    pub fn whole(self) -> Result<u64> {
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < FIRST_INEXACT;
        let float = || self.number().ok().filter(is_whole).map(|number| number as i64);
        let whole = self.integer().or_else(float).and_then(|integer| integer.try_into().ok());
        whole.ok_or_else(|| self.should_be(tr!("a whole number from 0 to {most}", most = i64::MAX)))
    }

    pub fn count(self) -> Result<usize> {
        Ok(self.whole()?.try_into()?)
    }

    fn integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    fn should_be(self, kind: String) -> Error {
        self.mistake(tr!("`{name}` takes {kind}", name = shortened(self.name), kind))
    }

    pub fn mistake(self, what: String) -> Error {
        if self.value.span().is_empty() {
            // It is the whole file, and no one line.
            return anyhow!(what);
        }
        mistake(self.file, self.value.span().start, &what)
    }
}

/// Says what is wrong at byte `at`, and quotes a little of that line.
fn mistake(file: &str, at: usize, what: &str) -> Error {
    let (before, after) = file.split_at_checked(at).unwrap_or((file, ""));
    let number = before.matches('\n').count() + 1;
    let line_before = before.rsplit('\n').next().unwrap_or_default();
    let skipped = line_before.chars().count().saturating_sub(LETTERS_BEFORE);
    let line = line_before.chars().skip(skipped).chain(after.chars());
    let line: String = line.take_while(|&letter| letter != '\n').collect();
    let quoted = shortened(line.trim()).replace(char::is_control, " ");
    let message = tr!("line {number}: {what}", number, what) + "\n  " + &quoted;

    // A no-break space, a curly quote or a full-width comma looks right, so it is pointed out.
    match line.chars().take_while(|&letter| letter != '#').find(|letter| !letter.is_ascii()) {
        None => anyhow!(message),
        Some(odd) => {
            let code = format!("U+{:04X}", u32::from(odd));
            let advice = tr!(
                "That line has `{odd}` ({code}). Type plain spaces, quotes and commas",
                odd,
                code
            );
            anyhow!("{message}\n{advice}")
        }
    }
}
