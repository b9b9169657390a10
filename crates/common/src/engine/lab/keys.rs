//! Every key and what it does. The handling, `--help` and the buttons' labels all read these lists.

use super::choices::{Show, Tab};
use super::command::Command;
use crate::Scancode::{self, *};
use crate::engine::keyboard::Keys;
use Action::{Do, Switch};
use language::tr;

/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Do(Command),
    Switch(Show),
    Axis,
    Span,
    MoreTools,
    Projector,
    SideBySide,
    GoToDivergence,
    OpenTab(Tab),
    /// Choose the slider that is this many further on.
    Choose(isize),
    /// Show the next page of sliders (1), or the one before (-1).
    Page(isize),
    /// Move the chosen slider by this many steps.
    Nudge(f64),
    Reset,
    NextValue,
    /// Plot or follow the selected value, or stop doing so.
    SwitchValue,
}

impl Action {
    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Action::Choose(_) | Action::Nudge(_))
    }
}

/// One row of the table of keys: their names, their actions, and the words for those.
struct Row(&'static str, &'static [(Scancode, Action)], fn() -> String);

const ALWAYS: &[Row] = &[
    Row("Esc", &[(Escape, Do(Command::Quit))], || tr!("Quit")),
    Row("R", &[(R, Do(Command::Restart))], || {
        tr!("Start again, keeping the settings and the seed")
    }),
    Row("Tab", &[(Scancode::Tab, Do(Command::Lab))], || tr!("Open or close the lab")),
    Row("P", &[(P, Do(Command::Pause))], || tr!("Pause or continue")),
    Row(", .", &[(Comma, Do(Command::StepBack)), (Period, Do(Command::StepOn))], || {
        tr!("One frame back, one frame on")
    }),
    Row(
        "[ ]",
        &[(LeftBracket, Do(Command::Speed(-1))), (RightBracket, Do(Command::Speed(1)))],
        || tr!("Slower, faster: from 1/8 to 4 times"),
    ),
    Row("F3", &[(F3, Do(Command::Debug))], || {
        tr!("Position, velocity, acceleration and centre lines")
    }),
    // The window takes this one before the session sees it.
    Row("F11", &[], || tr!("Full screen")),
    Row("F12", &[(F12, Do(Command::Save))], || tr!("Save a screenshot and a replay")),
    Row("M", &[(M, Do(Command::Mute))], || tr!("Mute")),
];

/// If the game takes a command's key, the command moves to a spare one. Each has its name in a hint.
pub const SPARE_KEYS: [(&str, Scancode, Scancode); 9] = [
    ("Tab", Scancode::Tab, F1),
    ("P", P, F2),
    ("M", M, F4),
    ("R", R, F5),
    (",", Comma, F6),
    (".", Period, F7),
    ("[", LeftBracket, F8),
    ("]", RightBracket, F9),
    ("Esc", Escape, F10),
];

/// While the lab is open, a game sees these only if it has asked about them.
const PANEL: &[Row] = &[
    Row(
        "1 2 3 4 5",
        &[
            (Num1, Switch(Show::Path)),
            (Num2, Switch(Show::Arrows)),
            (Num3, Switch(Show::Boxes)),
            (Num4, Switch(Show::Numbers)),
            (Num5, Switch(Show::Plots)),
        ],
        || tr!("Show or hide the path, arrows, boxes, numbers, plots"),
    ),
    Row("6", &[(Num6, Action::Axis)], || tr!("Plot x or y")),
    Row("7", &[(Num7, Action::Span)], || tr!("Plot 2, 5 or 12 seconds")),
    Row("PgUp PgDn", &[(PageUp, Action::Choose(-1)), (PageDown, Action::Choose(1))], || {
        tr!("Select a setting")
    }),
    Row("- =", &[(Minus, Action::Nudge(-1.0)), (Equals, Action::Nudge(1.0))], || {
        tr!("Lower it, raise it")
    }),
    Row("0", &[(Num0, Action::Reset)], || tr!("Reset it to its default")),
    Row("Home End", &[(Home, Do(Command::Seek(0))), (End, Do(Command::Seek(u64::MAX)))], || {
        tr!("Go to the first frame, the last")
    }),
];

/// The only one of the lab's keys that works while the lab is closed.
pub const UNDO_KEY: Scancode = U;

/// These always reach the game as well, in case it is about to ask about one.
const TOOLS: &[Row] = &[
    Row("8", &[(Num8, Action::MoreTools)], || tr!("Show or hide the buttons of the tools below")),
    Row("9", &[(Num9, Action::Projector)], || tr!("Large, dark text for a projector")),
    Row("G", &[(G, Switch(Show::Grid))], || tr!("A grid in the game's own coordinates")),
    Row("L", &[(L, Switch(Show::Ruler))], || tr!("A ruler, to measure a length")),
    Row("H", &[(H, Switch(Show::Heights))], || tr!("The height of each jump")),
    Row("C", &[(C, Switch(Show::Components))], || tr!("The arrows' x and y components")),
    Row("Z", &[(Z, Switch(Show::Zoom))], || tr!("Zoom in 4 times, 12 times, or not at all")),
    Row("E", &[(E, Switch(Show::Acceleration))], || tr!("An extra plot, of acceleration")),
    Row("V", &[(V, Action::NextValue)], || tr!("Select the next named value")),
    Row("T", &[(T, Action::SwitchValue)], || tr!("Plot it, or follow it if it is a body")),
    Row("J K", &[(J, Do(Command::PreviousChange)), (K, Do(Command::NextChange))], || {
        tr!("Go to its previous change, its next")
    }),
    Row("F", &[(F, Action::GoToDivergence)], || {
        tr!("In a race, go to the first frame on which the programs differ")
    }),
    Row("B", &[(B, Action::SideBySide)], || {
        tr!("In a race, show both games side by side, or one over the other")
    }),
    Row("U", &[(UNDO_KEY, Do(Command::Undo))], || {
        tr!("Undo: bring back a recording that was replaced. It works with the lab closed too")
    }),
];

fn bindings(rows: &'static [Row]) -> impl Iterator<Item = (Scancode, Action)> {
    rows.iter().flat_map(|Row(_, keys, _)| keys.iter().copied())
}

fn action_in(rows: &'static [Row], key: Scancode) -> Option<Action> {
    bindings(rows).find(|&(bound, _)| bound == key).map(|(_, action)| action)
}

impl Command {
    /// What a key asks for in every program, with the lab open or closed.
    pub fn for_key(key: Scancode, taken: Keys) -> Option<Command> {
        match action_in(ALWAYS, usual_key(key, taken).unwrap_or(key))? {
            Do(command) if !taken.contains(key) => Some(command),
            _ => None,
        }
    }
}

/// The key that this one stands in for just now.
fn usual_key(key: Scancode, taken: Keys) -> Option<Scancode> {
    let found = SPARE_KEYS.iter().find(|&&(_, usual, spare)| spare == key && taken.contains(usual));
    found.map(|&(_, usual, _)| usual)
}

pub fn is_spare_in_use(key: Scancode, taken: Keys) -> bool {
    usual_key(key, taken).is_some()
}

/// What a key does while the lab is open.
pub fn action_for(key: Scancode) -> Option<Action> {
    action_in(PANEL, key).or_else(|| action_in(TOOLS, key))
}

pub fn is_kept_from_game(key: Scancode) -> bool {
    action_in(PANEL, key).is_some()
}

pub fn key_for(action: Action) -> Option<Scancode> {
    bindings(PANEL).chain(bindings(TOOLS)).find(|&(_, bound)| bound == action).map(|(key, _)| key)
}

fn help(Row(names, _, words): &Row) -> (&'static str, String) {
    (names, words())
}

/// The keys of every program, and what each does.
pub fn key_help() -> Vec<(&'static str, String)> {
    ALWAYS.iter().map(help).collect()
}

/// The same for the open lab.
pub fn lab_key_help() -> Vec<(&'static str, String)> {
    PANEL.iter().chain(TOOLS).map(help).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reference_has_the_same_table_of_keys() {
        let page = std::fs::read_to_string(testkit::root().join("docs/reference.md")).unwrap();
        let section = page.split("\n## ").find(|section| section.starts_with("Keys")).unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        let in_page: Vec<_> = rows.map(|row| row.replace('`', "")).collect();
        let keys = key_help().into_iter().chain(lab_key_help());
        assert_eq!(in_page, Vec::from_iter(keys.map(|(key, does)| format!("| {key} | {does} |"))));
    }

    #[test]
    fn no_key_has_two_uses() {
        let all: Vec<_> = [ALWAYS, PANEL, TOOLS].into_iter().flat_map(bindings).collect();
        for (key, _) in &all {
            assert_eq!(all.iter().filter(|(other, _)| other == key).count(), 1, "{key:?}");
        }
    }
}
