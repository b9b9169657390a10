//! What the page's scripts call. `common/page/rust.js` has the same list.

use super::imports::{self, take_text};
use super::player::Player;
use super::{controls, font, judging, key_codes, panics};
use crate::engine::keyboard::{self, MouseButton};
use crate::engine::picture;
use crate::engine::runtime::crash::{Crash, guard};
use crate::engine::timeline::Programs;
use crate::input::Input;
use crate::{DVec2, Scancode};
use language::{Language, tr};
use std::cell::Cell;
use support::toml::MOST_BYTES;

thread_local! {
    static PLAYER: Cell<Option<Box<Player>>> = const { Cell::new(None) };
}

/// Unlike the desktop's, this returns at once. The page then calls the functions below.
pub fn main(programs: Programs) {
    picture::measure_text_with(font::width);
    if let Some(replay) = judging::take_replay() {
        return judging::judge(programs, &replay);
    }
    PLAYER.set(Some(Box::new(Player::new(programs))));
}

#[unsafe(no_mangle)]
extern "C" fn before_main() {
    panics::install_hook();
}

/// If the program's `main` has started no game, says why. Takes the language to say it in.
#[unsafe(no_mangle)]
extern "C" fn after_main(has_returned: bool) {
    let tag = take_text().unwrap_or_default();
    if let Some(player) = PLAYER.take().filter(|_| has_returned) {
        return PLAYER.set(Some(player));
    }
    Language::from_tag(&tag).unwrap_or(Language::English).speak();
    let why = if has_returned {
        tr!("`main` has ended. To start a game, it must call `common::run`.")
    } else {
        panics::report(Crash::new("main", 0))
    };
    controls::show_message(&why, &[]);
}

/// Does some work with the player, and stops the run if the game panics in it.
fn with_player<T: Default>(work: impl FnOnce(&mut Player) -> T) -> T {
    // There is none while the browser sends an event in the middle of another.
    let Some(mut player) = PLAYER.take() else { return T::default() };
    let done = guard("the lesson", player.frame(), || work(&mut player));
    let result = done.map_err(|crash| player.stop_after(crash)).unwrap_or_default();
    PLAYER.set(Some(player));
    result
}

/// Takes the browser's language, and then the name and the value of each field.
#[unsafe(no_mangle)]
extern "C" fn open_link() {
    let language = take_text().unwrap_or_default();
    let fields: Vec<_> = std::iter::from_fn(|| take_text().zip(take_text())).collect();
    with_player(|player| player.open_link(&fields, &language));
}

/// Takes the file's name and its text.
#[unsafe(no_mangle)]
extern "C" fn open_replay(size: f64) {
    let (name, text) = take_text().zip(take_text()).unwrap_or_default();
    with_player(|player| player.open_replay(&name, &text, size as usize));
}

#[unsafe(no_mangle)]
extern "C" fn largest_replay() -> usize {
    MOST_BYTES
}

#[unsafe(no_mangle)]
extern "C" fn set_room(width: f64, height: f64, pixel_ratio: f64) {
    with_player(|player| player.canvas.set_room(DVec2::new(width, height), pixel_ratio));
}

#[unsafe(no_mangle)]
extern "C" fn use_touch() {
    with_player(Player::use_touch);
}

/// Gives the milliseconds until it should next be called.
#[unsafe(no_mangle)]
extern "C" fn tick(time: f64) -> f64 {
    imports::watchdog();
    let next = with_player(|player| player.tick(imports::duration(time)));
    next.map_or(f64::INFINITY, |next| next.as_secs_f64() * 1000.0 - time)
}

#[unsafe(no_mangle)]
extern "C" fn repaint() {
    with_player(|player| player.canvas.forget());
}

/// Takes the key's `code`. Gives whether the key is the player's, and not the browser's.
#[unsafe(no_mangle)]
extern "C" fn key(down: bool, repeat: bool, is_shortcut: bool) -> bool {
    let Some(key) = take_text().and_then(|code| key_codes::scancode(&code)) else { return false };
    with_player(|player| {
        let is_ours = player.needs(key) || !(is_shortcut || key_codes::is_browsers(key));
        if is_ours {
            player.handle(key_input(key, down, repeat));
        }
        is_ours
    })
}

/// Takes the `code` of each key, and what that key types.
#[unsafe(no_mangle)]
extern "C" fn use_layout() {
    let pairs: Vec<_> = std::iter::from_fn(|| take_text().zip(take_text())).collect();
    let read =
        |(code, typed): &(String, String)| key_codes::scancode(code).zip(typed.chars().next());
    keyboard::use_layout(pairs.iter().filter_map(read));
}

/// Takes text for the game.
#[unsafe(no_mangle)]
extern "C" fn type_text() {
    let text = take_text().unwrap_or_default();
    with_player(|player| text.chars().for_each(|letter| player.handle(Input::Typed(letter))));
}

#[unsafe(no_mangle)]
extern "C" fn leave_tab_to_page(on: bool) {
    with_player(|player| player.tab_is_the_pages = on);
}

/// Takes the number that was typed, which is empty if the typing was cancelled.
#[unsafe(no_mangle)]
extern "C" fn finish_typing() {
    let text = take_text();
    with_player(|player| player.finish_typing(text.as_deref()));
}

#[unsafe(no_mangle)]
extern "C" fn pad(key: i32, down: bool) {
    if let Some(key) = Scancode::from_i32(key) {
        with_player(|player| player.handle(key_input(key, down, false)));
    }
}

fn key_input(key: Scancode, down: bool, repeat: bool) -> Input {
    if down { Input::KeyDown { key, repeat } } else { Input::KeyUp(key) }
}

/// `x` and `y` go from 0 to 1 across the canvas.
#[unsafe(no_mangle)]
extern "C" fn pointer_move(x: f64, y: f64) {
    with_player(|player| player.handle(Input::MouseMove(player.canvas.in_view(x, y))));
}

#[unsafe(no_mangle)]
extern "C" fn pointer_down(x: f64, y: f64, button: u32, had_focus: bool) {
    with_player(|player| {
        // The click that gives a program the keyboard must not also close it.
        if had_focus || !player.click_would_close() {
            player.handle(Input::MouseDown(mouse_button(button), player.canvas.in_view(x, y)));
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn pointer_up(button: u32) {
    with_player(|player| player.handle(Input::MouseUp(mouse_button(button))));
}

fn mouse_button(bit: u32) -> MouseButton {
    match bit {
        1 => MouseButton::Left,
        2 => MouseButton::Right,
        _ => MouseButton::Middle,
    }
}

/// Gives whether a finger that comes down here is the player's, whichever way it then goes.
#[unsafe(no_mangle)]
extern "C" fn wants_drag(x: f64, y: f64) -> bool {
    with_player(|player| player.wants_drag(player.canvas.in_view(x, y)))
}

/// Gives whether the wheel is the lab's, and not the page's.
#[unsafe(no_mangle)]
extern "C" fn wheel(notches: i32) -> bool {
    with_player(|player| {
        let is_ours = player.wants_wheel();
        if is_ours && notches != 0 {
            player.handle(Input::Wheel(notches));
        }
        is_ours
    })
}

#[unsafe(no_mangle)]
extern "C" fn lose_focus() {
    with_player(|player| player.handle(Input::LostFocus));
}

#[unsafe(no_mangle)]
extern "C" fn keep_score() {
    with_player(Player::keep_score);
}

/// Takes the name of a button.
#[unsafe(no_mangle)]
extern "C" fn act() {
    let name = take_text().unwrap_or_default();
    with_player(|player| player.act(&name));
}

#[unsafe(no_mangle)]
extern "C" fn trace() {
    with_player(|player| imports::answer(&player.trace()));
}

#[unsafe(no_mangle)]
extern "C" fn replay() {
    with_player(|player| imports::answer(&player.replay().to_text().0));
}

/// Writes the fields of a link to this moment.
#[unsafe(no_mangle)]
extern "C" fn link() {
    with_player(|player| player.write_link());
}

/// Writes the fields of a link from which another build of the program can go on.
#[unsafe(no_mangle)]
extern "C" fn handover() {
    with_player(|player| player.write_handover());
}
