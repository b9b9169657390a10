//! Codes that people type, and tokens that pages keep.

use anyhow::{Result, anyhow};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

/// None can be taken for another, and with no vowels they spell no words.
const LETTERS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

pub const CLASS_CODE: usize = 6;
pub const PERSONAL_CODE: usize = 8;
/// More than 128 bits.
pub const TOKEN: usize = 28;

pub fn random(length: usize) -> Result<String> {
    let letter = |_| {
        let number = getrandom::u64().map_err(|error| anyhow!("{error}"))?;
        Ok(char::from(LETTERS[(number % LETTERS.len() as u64) as usize]))
    };
    (0..length).map(letter).collect()
}

/// The time that this takes says nothing of how near the guess was.
pub fn is_same(secret: &str, guess: &str) -> bool {
    secret.as_bytes().ct_eq(guess.as_bytes()).into()
}

/// A code, however it was typed: in small letters, with spaces, or in full-width letters.
pub fn tidied(typed: &str) -> String {
    typed.nfkc().filter(|letter| letter.is_alphanumeric()).collect::<String>().to_uppercase()
}
