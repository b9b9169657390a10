//! The command line, which is the same for every lesson.

use crate::engine::lab::{Choices, Look, key_help, lab_key_help};
use crate::engine::runtime::Blueprint;
use crate::engine::session::Start;
use crate::engine::timeline::{MOST_FRAMES, Programs};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use language::{tr, translated, with_causes};
use std::io::Write;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Options {
    /// All but its replay, which is not read yet.
    pub start: Start,
    pub headless: bool,
    pub replay: Option<PathBuf>,
    pub script: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub trace: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub report: Option<PathBuf>,
}

impl Options {
    /// Ends the process after `--help` (status 0) or a mistake (status 2).
    pub fn read(programs: Programs) -> Options {
        let mut command = command(programs);
        let found = command.try_get_matches_from_mut(std::env::args_os());
        let found = &found.unwrap_or_else(|error| exit_with(with_the_flags(error, &command)));
        let mut look = Look::default();
        (look.open, look.projector) = (found.get_flag("lab"), found.get_flag("projector"));
        for flag in ["show", "hide"] {
            for view in all::<String>(found, flag) {
                look.choices.set_view(&view, flag == "show").expect("clap has tried it");
            }
        }
        all::<String>(found, "plot").iter().for_each(|name| look.choices.pick(name));
        let [seed, at, pause, frames] =
            ["seed", "at", "pause", "frames"].map(|flag| found.get_one(flag).copied());
        Options {
            start: Start {
                seed,
                set: all(found, "set"),
                at,
                pause,
                frames,
                look,
                ..Start::default()
            },
            headless: found.get_flag("headless"),
            replay: found.get_one("replay").cloned(),
            script: found.get_one("script").cloned(),
            record: found.get_one("record").cloned(),
            trace: found.get_one("trace").cloned(),
            csv: found.get_one("csv").cloned(),
            screenshot: found.get_one("screenshot").cloned(),
            report: found.get_one("report").cloned(),
        }
    }
}

/// As `clap::Error::exit` does, but in the reader's language.
fn exit_with(error: clap::Error) -> ! {
    let text = language::from_a_library(&error.to_string());
    let mut stream: Box<dyn Write> =
        if error.use_stderr() { Box::new(std::io::stderr()) } else { Box::new(std::io::stdout()) };
    stream.write_all(text.as_bytes()).ok();
    std::process::exit(error.exit_code())
}

fn all<T: Clone + Send + Sync + 'static>(found: &ArgMatches, name: &str) -> Vec<T> {
    found.get_many(name).unwrap_or_default().cloned().collect()
}

fn command(programs: Programs) -> Command {
    let blueprint = programs.leader.blueprint;
    let change = move |text: &str| programs.parse_change(text).map_err(|error| with_causes(&error));
    let view = move |name: &str| {
        let known = Choices::default().set_view(name, true);
        known.map(|()| name.to_string()).map_err(|error| error.to_string())
    };
    let flag = |name: &'static str, help: String| Arg::new(name).long(name).help(help);
    let switch = |name, help| flag(name, help).action(ArgAction::SetTrue);
    let list = |name, help| flag(name, help).action(ArgAction::Append);
    let views =
        |name, help| list(name, help).value_name("VIEWS").value_delimiter(',').value_parser(view);
    let file =
        |name, help| flag(name, help).value_name("FILE").value_parser(value_parser!(PathBuf));
    let number = |name, most: u64, help| {
        let parser = value_parser!(u64).range(..=most);
        flag(name, help).value_name("N").allow_negative_numbers(true).value_parser(parser)
    };

    let flags = [
        list("set", tr!("Change a setting; may be repeated; wins over a replay"))
            .value_name("NAME=VALUE")
            .value_parser(change),
        number(
            "seed",
            i64::MAX as u64,
            tr!("Seed the random numbers [default: the replay's seed, or a new one]"),
        ),
        file("replay", tr!("Take the keys from a replay; when it ends, the keyboard takes over")),
        file("record", tr!("Save the run as a replay")),
        number("frames", u64::MAX, tr!("Stop after N updates")),
        number("pause", u64::MAX, tr!("Pause after N updates")),
        number("at", MOST_FRAMES, tr!("Open paused at frame N, at once")),
        switch("headless", tr!("Run with no window, sound or waiting; needs --frames or --replay"))
            .requires("length"),
        file("trace", tr!("Write one CSV row per update; - is standard output")),
        file("csv", tr!("Save the numbers for a spreadsheet, with the time and the units")),
        file("screenshot", tr!("Save the last frame as a .png, or the whole run as a .gif")),
        switch("lab", tr!("Start with the lab open; screenshots then include it")),
        switch("projector", tr!("Make the lab readable from the back of a room")),
        views("show", tr!("Switch these views of the lab on, such as boxes,grid")),
        views("hide", tr!("Switch these views of the lab off")),
        list("plot", tr!("Plot these named values in the lab, or follow this named body"))
            .value_name("NAMES")
            .value_delimiter(','),
        file("script", tr!("Work the lab from a script of actions; needs --headless"))
            .requires("headless"),
        file("report", tr!("Write how the run went, as TOML, for other programs to read")),
    ];
    Command::new(programs.leader.name)
        .about(programs.title())
        .args(flags)
        .group(ArgGroup::new("length").args(["frames", "replay", "script", "at"]).multiple(true))
        .after_help(settings_help(blueprint) + &keys_help(blueprint))
}

/// After an unknown flag, a list of the real ones is of more use than clap's line of usage.
fn with_the_flags(mut error: clap::Error, command: &Command) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument {
        let flags: Vec<_> = command.get_arguments().filter_map(Arg::get_long).collect();
        let choices = tr!("The flags are --{flags}", flags = flags.join(", --"));
        error.insert(ContextKind::Usage, ContextValue::StyledStr(choices.into()));
    }
    error
}

fn settings_help(blueprint: &Blueprint) -> String {
    let mut help = tr!("Settings:") + "\n";
    for setting in &blueprint.settings {
        let (start, range) = (format!("{}={}", setting.name, setting.default), setting.range());
        help += &format!(
            "  {start:<20} {}\n",
            tr!("{help} ({range})", help = translated(setting.help), range)
        );
    }
    help
}

fn keys_help(blueprint: &Blueprint) -> String {
    let rows = |keys: Vec<(&str, String)>| {
        keys.iter().map(|(key, does)| format!("  {key:<12} {does}\n")).collect::<String>()
    };
    let mut help = format!("\n{}\n", tr!("Keys:"));
    if !blueprint.keys.is_empty() {
        help += &format!("  {}\n\n", translated(blueprint.keys));
    }
    format!("{help}{}\n{}\n{}", rows(key_help()), tr!("With the lab open:"), rows(lab_key_help()))
}
