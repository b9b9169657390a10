//! From a browser's `KeyboardEvent.code` to a scancode. Both name a place on the keyboard.

use crate::Scancode::{self, *};
use crate::engine::keyboard::Key;

/// The codes that do not contain the key's name.
#[rustfmt::skip]
const UNLIKE: &[(&str, Scancode)] = &[
    ("Enter", Return), ("Minus", Minus), ("Equal", Equals), ("BracketLeft", LeftBracket),
    ("BracketRight", RightBracket), ("Backslash", Backslash), ("Semicolon", Semicolon),
    ("Quote", Apostrophe), ("Backquote", Grave), ("Comma", Comma), ("Period", Period),
    ("Slash", Slash), ("ContextMenu", Application), ("IntlBackslash", NonUsBackslash),
    ("ShiftLeft", LShift), ("ShiftRight", RShift), ("ControlLeft", LCtrl), ("ControlRight", RCtrl),
    ("AltLeft", LAlt), ("AltRight", RAlt), ("MetaLeft", LGui), ("MetaRight", RGui),
    ("NumpadDivide", KpDivide), ("NumpadMultiply", KpMultiply), ("NumpadSubtract", KpMinus),
    ("NumpadAdd", KpPlus), ("NumpadDecimal", KpPeriod), ("NumpadEqual", KpEquals),
    ("NumpadComma", KpComma),
];

pub fn scancode(code: &str) -> Option<Scancode> {
    let listed = UNLIKE.iter().find(|(listed, _)| *listed == code).map(|&(_, key)| key);
    let name = ["Key", "Digit", "Arrow"].into_iter().find_map(|kind| code.strip_prefix(kind));
    listed
        .or_else(|| Key::parse(&name.unwrap_or(code).replace("Numpad", "Keypad ")).ok()?.scancode())
}

/// Whether the browser has a use for the key, and the course has none that lacks a button.
pub fn is_browsers(key: Scancode) -> bool {
    matches!(key, F1 | F2 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F11 | F12)
}
