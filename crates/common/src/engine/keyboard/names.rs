//! The names of the keys in a replay.
//!
//! They are SDL's, but SDL is not asked: it renames some keys on each system once a window is open.

/// The code of the left mouse button. The middle and the right follow. No key has these codes.
pub const FIRST_BUTTON: usize = 500;

/// Runs of keys whose codes follow each other: the first code, and the names.
#[rustfmt::skip]
const NAMES: &[(usize, &[&str])] = &[
    (4, &["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
        "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        "return", "escape", "backspace", "tab", "space", "-", "=", "[", "]", "\\", "#", ";", "'",
        "`", ",", ".", "/", "capslock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
        "f11", "f12", "printscreen", "scrolllock", "pause", "insert", "home", "pageup", "delete",
        "end", "pagedown", "right", "left", "down", "up", "numlock", "keypad /", "keypad *",
        "keypad -", "keypad +", "keypad enter", "keypad 1", "keypad 2", "keypad 3", "keypad 4",
        "keypad 5", "keypad 6", "keypad 7", "keypad 8", "keypad 9", "keypad 0", "keypad ."]),
    (101, &["application", "power", "keypad =", "f13", "f14", "f15", "f16", "f17", "f18", "f19",
        "f20", "f21", "f22", "f23", "f24", "execute", "help", "menu", "select", "stop", "again",
        "undo", "cut", "copy", "paste", "find", "mute", "volumeup", "volumedown"]),
    (133, &["keypad ,", "keypad = (as400)"]),
    (153, &["alterase", "sysreq", "cancel", "clear", "prior"]),
    (159, &["separator", "out", "oper", "clear / again", "crsel", "exsel"]),
    (176, &["keypad 00", "keypad 000", "thousandsseparator", "decimalseparator", "currencyunit",
        "currencysubunit", "keypad (", "keypad )", "keypad {", "keypad }", "keypad tab",
        "keypad backspace", "keypad a", "keypad b", "keypad c", "keypad d", "keypad e", "keypad f",
        "keypad xor", "keypad ^", "keypad %", "keypad <", "keypad >", "keypad &", "keypad &&",
        "keypad |", "keypad ||", "keypad :", "keypad #", "keypad space", "keypad @", "keypad !",
        "keypad memstore", "keypad memrecall", "keypad memclear", "keypad memadd",
        "keypad memsubtract", "keypad memmultiply", "keypad memdivide", "keypad +/-",
        "keypad clear", "keypad clearentry", "keypad binary", "keypad octal", "keypad decimal",
        "keypad hexadecimal"]),
    (224, &["left ctrl", "left shift", "left alt", "left gui", "right ctrl", "right shift",
        "right alt", "right gui"]),
    (257, &["modeswitch", "audionext", "audioprev", "audiostop", "audioplay", "audiomute",
        "mediaselect", "www", "mail", "calculator", "computer", "ac search", "ac home", "ac back",
        "ac forward", "ac stop", "ac refresh", "ac bookmarks", "brightnessdown", "brightnessup",
        "displayswitch", "kbdillumtoggle", "kbdillumdown", "kbdillumup", "eject", "sleep", "app1",
        "app2"]),
    (FIRST_BUTTON, &["mouse left", "mouse middle", "mouse right"]),
];

/// What SDL calls some keys on macOS and Windows, and what they are called here.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("left option", "left alt"),
    ("right option", "right alt"),
    ("left command", "left gui"),
    ("right command", "right gui"),
    ("left windows", "left gui"),
    ("right windows", "right gui"),
];

/// Words that people use for keys, and what stands in their place in SDL's names.
#[rustfmt::skip]
const USUAL_WORDS: &[(&str, &str)] = &[
    ("scancode::", ""), ("arrow", ""), ("digit", ""), ("button", ""), ("numpad", "keypad"),
    ("kp", "keypad"), ("control", "ctrl"), ("cmd", "gui"), ("meta", "gui"), ("pgup", "pageup"),
    ("pgdn", "pagedown"), ("click", "mouse"), ("minus", "-"), ("equals", "="), ("←", "left"),
    ("→", "right"), ("↑", "up"), ("↓", "down"), ("rshift", "rightshift"), ("rctrl", "rightctrl"),
    ("ralt", "rightalt"),
];
/// The share of its pairs of letters that a name must have in common with what was typed.
const LEAST_LIKENESS: f64 = 0.5;

/// The name that was probably meant: `return` for `Enter`, `left shift` for `LShift`.
pub fn likely_name(typed: &str) -> Option<&'static str> {
    let typed = typed.to_ascii_lowercase().replace([' ', '_'], "");
    let typed = USUAL_WORDS.iter().fold(typed, |it, (usual, ours)| it.replace(usual, ours));
    let typed = match typed.split_at_checked(3) {
        Some(("key" | "num", one)) if one.len() == 1 => one,
        Some(("ent", "er")) => "return",
        _ if typed.is_empty() => "space",
        _ => &typed,
    };
    let names = NAMES.iter().flat_map(|(_, names)| names.iter()).rev();
    let typed = language::shortened(typed);
    let scored = names.map(|&name| (strsim::sorensen_dice(&typed, name), name));
    let (likeness, name) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (likeness >= LEAST_LIKENESS).then_some(name)
}

pub fn name_of(code: usize) -> Option<&'static str> {
    NAMES.iter().find_map(|(first, names)| names.get(code.checked_sub(*first)?).copied())
}

/// The code of the key with this name, in any letter case.
pub fn code_of(name: &str) -> Option<usize> {
    let other = OTHER_NAMES.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
    let name = other.map_or(name, |(_, ours)| ours);
    NAMES.iter().find_map(|(first, names)| {
        Some(first + names.iter().position(|known| known.eq_ignore_ascii_case(name))?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scancode;

    /// The codes of the keys that have no name in SDL2, or here, and have one in sdl2-compat.
    const NAMED_ONLY_BY_SDL2_COMPAT: [std::ops::RangeInclusive<i32>; 2] = [100..=100, 135..=152];

    #[test]
    fn a_usual_name_for_a_key_leads_to_sdls() {
        let pairs = "Enter=return, esc=escape, ArrowLeft=left, up arrow=up, KeyA=a, Digit1=1, \
            Num2=2, Kp3=keypad 3, NumpadEnter=keypad enter, shift=left shift, RShift=right shift, \
            ControlRight=right ctrl, page_up=pageup, Space bar=space, click=mouse left, →=right, \
            right click=mouse right, Scancode::Space=space, spcace=space, del=delete";
        for (typed, name) in pairs.split(", ").filter_map(|pair| pair.split_once('=')) {
            assert_eq!(likely_name(typed), Some(name), "{typed}");
        }
        assert_eq!((likely_name(" "), likely_name("jump")), (Some("space"), None));
    }

    #[test]
    fn every_name_that_sdl_gives_with_no_window_means_the_same_key_here() {
        let is_sdl2s = |code: &i32| !NAMED_ONLY_BY_SDL2_COMPAT.iter().any(|it| it.contains(code));
        let keys = (0..512).filter(is_sdl2s).filter_map(Scancode::from_i32);
        let named: Vec<_> = keys.filter_map(|key| Scancode::from_name(key.name())).collect();
        assert!(named.len() > 200);
        for key in named {
            assert_eq!(code_of(key.name()), Some(key as usize));
            assert_eq!(name_of(key as usize), Some(&*key.name().to_lowercase()));
        }
    }
}
