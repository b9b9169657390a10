//! What opens a student's work: their personal code, and a token for each device.

use super::disk;
use crate::{limits, secrets};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const IDENTITY: &str = ".student.json";
const TOKENS: &str = ".tokens.json";

#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    /// It stands for the student in the teacher's routes, and is no secret.
    pub id: String,
    /// What the student types to continue on another device. It is empty if it has been lost.
    pub personal_code: String,
    /// Those that they had under other names, before a merge.
    #[serde(default)]
    pub other_codes: Vec<String>,
}

/// From the oldest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tokens {
    pub tokens: Vec<String>,
}

#[derive(Clone)]
pub struct Keys {
    pub identity: Identity,
    pub devices: Tokens,
}

impl Keys {
    /// They open nothing.
    pub fn none() -> Result<Keys> {
        let id = secrets::random(secrets::TOKEN)?;
        let identity = Identity { id, personal_code: String::new(), other_codes: Vec::new() };
        Ok(Keys { identity, devices: Tokens::default() })
    }

    /// If the code cannot be read, the student has none, and their devices still work.
    pub fn read(folder: &Path) -> Result<Keys> {
        let identity = disk::read_record(&folder.join(IDENTITY)).unwrap_or(Keys::none()?.identity);
        Ok(Keys { identity, devices: disk::read_record(&folder.join(TOKENS)).unwrap_or_default() })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        disk::write_record(&folder.join(TOKENS), &self.devices)?;
        disk::write_record(&folder.join(IDENTITY), &self.identity)
    }

    /// Nothing that opened the work before does so any more.
    pub fn renew(&mut self) -> Result<()> {
        self.identity.personal_code = secrets::random(secrets::PERSONAL_CODE)?;
        (self.identity.other_codes, self.devices) = Default::default();
        Ok(())
    }

    pub fn add_token(&mut self, token: String) {
        let all = &mut self.devices.tokens;
        all.push(token);
        all.drain(..all.len().saturating_sub(limits::DEVICES));
    }

    pub fn add(&mut self, other: Keys) {
        other.devices.tokens.into_iter().for_each(|token| self.add_token(token));
        let Identity { personal_code, other_codes, .. } = other.identity;
        self.identity.other_codes.extend(other_codes.into_iter().chain([personal_code]));
    }

    pub fn has_a_code(&self) -> bool {
        !self.identity.personal_code.is_empty()
    }

    pub fn has_token(&self, guess: &str) -> bool {
        self.devices.tokens.iter().any(|token| secrets::is_same(token, guess))
    }

    pub fn has_code(&self, guess: &str) -> bool {
        let mut codes = self.identity.other_codes.iter().chain([&self.identity.personal_code]);
        !guess.is_empty() && codes.any(|code| secrets::is_same(code, guess))
    }
}
