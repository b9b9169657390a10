//! The words on the page's buttons and messages. A click comes back to `Player::act` by name.

use super::imports;
use crate::engine::session::Session;
use language::{tr, translated};

/// In the order of `places` in `page/controls.js`.
#[derive(Clone, Copy)]
enum Place {
    Toolbar,
    Menu,
    Message,
}

/// What the toolbar shows of a session.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ToolbarState {
    paused: bool,
    lab: bool,
    numbers: bool,
    projector: bool,
    muted: bool,
    takes_text: bool,
}

impl ToolbarState {
    pub fn of(session: &Session) -> ToolbarState {
        let Session { paused, muted, ref lab, .. } = *session;
        let (numbers, projector, takes_text) = (lab.debug, lab.projector, session.takes_text());
        ToolbarState { paused, muted, lab: lab.open, numbers, projector, takes_text }
    }
}

pub fn show_toolbar(state: ToolbarState) {
    use Place::{Menu, Toolbar};
    let ToolbarState { paused, lab, numbers, projector, muted, takes_text } = state;
    for (place, name, pressed) in [
        (Toolbar, "pause", None),
        (Toolbar, "restart", None),
        (Toolbar, "lab", Some(lab)),
        (Toolbar, "copy_link", None),
        (Toolbar, "more", None),
        (Menu, "numbers", Some(numbers)),
        (Menu, "full_screen", None),
        (Menu, "projector", Some(projector)),
        (Menu, "mute", Some(muted)),
        (Menu, "save_picture", None),
        (Menu, "save_replay", None),
        (Menu, "save_trace", None),
        (Menu, "open_replay", None),
    ] {
        let label = label(if name == "pause" && paused { "play" } else { name });
        imports::set_button(name, &label, place as u32, pressed.map_or(-1, i32::from));
    }
    imports::set_mode("lab", lab);
    imports::set_mode("projector", projector);
    imports::set_mode("paused", paused);
    imports::set_mode("typing", takes_text);
    imports::set_text("invitation", &tr!("Click to take the controls"));
}

/// For a screen reader. `keys` are the game's own.
pub fn describe_keys(keys: &str) {
    let ours = tr!(
        "P pauses, and the numbers of that frame are then read out. Comma and full stop go back \
         and on by one frame. Shift+Tab leaves the game."
    );
    imports::set_text("help", &format!("{}\n{ours}", translated(keys)));
}

pub fn show_message(text: &str, buttons: &[&str]) {
    imports::show_message(text);
    for name in buttons {
        imports::set_button(name, &label(name), Place::Message as u32, -1);
    }
}

/// A canvas cannot bring up a touch screen's keyboard, so a message has a box to type in.
pub fn ask_for_number(name_and_value: Option<&(String, String)>) {
    let Some((name, value)) = name_and_value else { return show_message("", &[]) };
    show_message(name, &["cancel_typing", "finish_typing"]);
    imports::show_number(value);
}

fn label(name: &str) -> String {
    match name {
        "pause" => tr!("Pause"),
        "play" => tr!("Play"),
        "restart" => tr!("Restart"),
        "lab" => tr!("Lab"),
        "copy_link" => tr!("Copy link"),
        "more" => tr!("More"),
        "numbers" => tr!("Numbers"),
        "full_screen" => tr!("Full screen"),
        "projector" => tr!("Projector"),
        "mute" => tr!("Mute"),
        "save_picture" => tr!("Save a picture"),
        "save_replay" => tr!("Save the replay"),
        "save_trace" => tr!("Save the numbers (CSV)"),
        "open_replay" => tr!("Open a replay"),
        "frame_before" => tr!("See the frame before"),
        "cancel_typing" => tr!("Cancel"),
        "finish_typing" => tr!("OK"),
        "start_again" => tr!("Start again"),
        _ => tr!("Close"),
    }
}
