//! The hint bar at the bottom: the lesson's keys, and the other keys that matter most just now.

use super::command::Status;
use super::keys::SPARE_KEYS;
use super::theme::Theme;
use super::ui::{Ui, cut_top, padded};
use crate::engine::keyboard::{Key, with_users_keys};
use crate::engine::picture::Align;
use crate::engine::runtime::Blueprint;
use language::{tr, translated};

/// Between one key's words and the next's, here and in a lesson's `KEYS`.
const SPACER: &str = "   ";

/// All that the hint bar depends on, besides the lesson.
#[derive(Clone, Copy, PartialEq)]
pub struct HintBar {
    pub status: Status,
    pub theme: Theme,
    pub lab_is_open: bool,
    /// A browser keeps Esc and F12 for itself.
    pub is_in_a_page: bool,
    /// A finger has buttons in place of these keys.
    pub is_touch: bool,
}

impl HintBar {
    pub fn draw(&self, ui: &mut Ui, blueprint: &Blueprint) {
        let (theme, mut rest) = (ui.theme, padded(ui.area));
        let has_two_lines = rest.h > 1.5 * theme.line();
        let (keys, mut hints) = (self.lessons_keys(blueprint), self.hints());
        let mut style = theme.small();
        if !has_two_lines {
            hints.insert(0, keys + SPACER);
        } else if !keys.is_empty() {
            let height = if hints.is_empty() { rest.h } else { theme.line() };
            ui.text(&keys, cut_top(&mut rest, height), theme.normal().aligned(Align::Centre));
        }
        // The last hints matter least, and go if there is no room.
        style = style.aligned(Align::Centre);
        while hints.len() > 1 && style.width(&hints.join(SPACER)) * 0.9 > rest.w {
            hints.pop();
        }
        ui.text(hints.join(SPACER).trim(), rest, style);
    }

    /// A click closes the window only while the lab is closed, and a finger does not click.
    fn lessons_keys(&self, blueprint: &Blueprint) -> String {
        let is_untrue = |words: &str| {
            let words = words.to_ascii_lowercase();
            blueprint.click_closes
                && (self.lab_is_open || self.is_touch)
                && words.contains("click")
                && words.contains("close")
        };
        let (shown, mut english) = (translated(blueprint.keys), blueprint.keys.split(SPACER));
        let kept = shown.split(SPACER).filter(|_| !english.next().is_some_and(is_untrue));
        with_users_keys(&kept.collect::<Vec<_>>().join(SPACER))
    }

    fn hints(&self) -> Vec<String> {
        let mut hints = Vec::new();
        if !self.lab_is_open && self.status.speed != 0 {
            hints.push(self.status.speed_text());
        }
        hints.extend((self.status.muted && !self.is_touch).then(|| tr!("M unmute")));
        let on_desktop = |hint: String| (!self.is_in_a_page).then_some(hint);
        match (self.lab_is_open, self.status.paused) {
            (_, paused) if self.is_touch => hints.extend(paused.then(|| tr!("Paused"))),
            (true, _) => {
                hints.extend([tr!("P pause"), tr!(", . step"), tr!("[ ] speed"), tr!("R restart")]);
                hints.extend([tr!("Tab close"), tr!("PgUp PgDn setting"), tr!("- = change")]);
                hints.extend([tr!("0 default")].into_iter().chain(on_desktop(tr!("F12 save"))));
            }
            (false, true) => {
                hints.extend([tr!("Paused"), tr!("P play"), tr!(", . step"), tr!("Tab lab")]);
            }
            (false, false) => {
                hints.extend([tr!("Tab lab"), tr!("P pause"), tr!("R restart")]);
                hints.extend(on_desktop(tr!("Esc quit")));
            }
        }
        if !self.is_touch {
            self.move_to_spare_keys(&mut hints);
        }
        hints.iter().map(|hint| with_users_keys(hint)).collect()
    }

    /// A command that has lost its key is always named, and before the others.
    fn move_to_spare_keys(&self, hints: &mut Vec<String>) {
        let moved = |hint: &str| {
            let word = |word: &str| {
                let spare = SPARE_KEYS
                    .iter()
                    .find(|it| it.0 == word && self.status.taken_keys.contains(it.1));
                spare.map_or(word.into(), |&(.., spare)| Key::from(spare).label())
            };
            Vec::from_iter(hint.split(' ').map(word)).join(" ")
        };
        let mute = (!self.status.muted).then(|| tr!("M mute"));
        let quit = (!self.is_in_a_page).then(|| tr!("Esc quit"));
        let others =
            [Some(tr!("R restart")), quit, mute, Some(tr!(", . step")), Some(tr!("[ ] speed"))];
        for hint in others.into_iter().flatten() {
            if !hints.contains(&hint) && moved(&hint) != hint {
                hints.push(hint);
            }
        }
        let (kept, lost): (Vec<_>, Vec<_>) = hints.drain(..).partition(|it| moved(it) == *it);
        hints.extend(lost.iter().map(|hint| moved(hint)).chain(kept));
    }
}
