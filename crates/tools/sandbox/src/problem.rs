//! Why a crate does not get as far as a module, when it is not the compiler that says so.

use std::fmt;

#[derive(Clone, Debug)]
pub struct Problem {
    /// Its path in the crate.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// What is wrong, and what to do.
    pub why: String,
}

impl Problem {
    pub(crate) fn new(file: &str, line: usize, why: String) -> Problem {
        Problem { file: file.into(), line, why }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.file, self.line, self.why)
    }
}

/// How reading a crate can fail.
#[derive(Debug)]
pub enum Rejection {
    /// It may well build with cargo.
    Refused(Problem),
    Unusable(Problem),
    /// The file with this path and this text is not made of Rust's tokens.
    NotRust(String, String),
}
