//! The command line, which is the same for every lesson.

use super::{KEY_HELP, LAB_KEY_HELP, Program};
use crate::{Setting, settings};
use anyhow::{Context, Result};
use clap::{ArgGroup, CommandFactory, FromArgMatches, Parser, value_parser};
use std::path::PathBuf;

#[derive(Parser)]
#[command(group(ArgGroup::new("length").args(["frames", "replay", "script"]).multiple(true)))]
pub struct Options {
    /// Change a setting; may be repeated; wins over a replay
    #[arg(long, value_name = "NAME=VALUE", value_parser = |_: &str| Ok::<_, String>((String::new(), 0.0)))]
    pub set: Vec<(String, f64)>,
    /// Seed the random numbers [default: the replay's seed, or a new one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u64).range(..=i64::MAX as u64))]
    pub seed: Option<u64>,
    /// Take the keys from a replay; when it ends, the keyboard takes over
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Stop after N updates
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub frames: Option<u64>,
    /// Pause after N updates
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub pause: Option<u64>,
    /// Run with no window, sound or waiting; needs --frames or --replay
    #[arg(long, requires = "length")]
    pub headless: bool,
    /// Write one CSV row per update; - is standard output
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Save the last frame as a .png, or the whole run as a .gif
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Start with the lab open; screenshots then include it
    #[arg(long)]
    pub lab: bool,
    /// Work the lab from a script of actions; needs --headless
    #[arg(long, value_name = "FILE", requires = "headless")]
    pub script: Option<PathBuf>,
}

impl Options {
    /// Ends the process after `--help` (status 0) or a mistake (status 2).
    pub fn read(program: &'static Program) -> Options {
        let parse = |text: &str| parse_set(text, &program.settings).map_err(|e| format!("{e:#}"));
        let mut command = Options::command()
            .name(program.name)
            .about(program.title)
            .after_help(help(program))
            .mut_arg("set", |arg| arg.value_parser(parse));
        let matches =
            command.try_get_matches_from_mut(std::env::args_os()).unwrap_or_else(|mut error| {
                use clap::error::{ContextKind, ContextValue, ErrorKind};
                if error.kind() == ErrorKind::UnknownArgument {
                    let flags: Vec<_> =
                        command.get_arguments().filter_map(|arg| arg.get_long()).collect();
                    let choices = format!("The flags are --{}", flags.join(", --"));
                    error.insert(ContextKind::Usage, ContextValue::StyledStr(choices.into()));
                }
                error.exit()
            });
        let mut options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        // Of two values for one setting, the later wins.
        options.set.reverse();
        options
    }
}

fn parse_set(text: &str, known: &[Setting]) -> Result<(String, f64)> {
    let (name, value) = text.split_once('=').context("write it as NAME=VALUE, such as fps=30")?;
    let setting = known[settings::find(known, name.trim())?];
    let not_a_number = || format!("`{value}` is not a number: {name} takes {}", setting.range());
    let value = value.trim().parse().ok().with_context(not_a_number)?;
    setting.check(value)?;
    Ok((setting.name.to_string(), value))
}

fn help(program: &Program) -> String {
    let mut help = String::from("Settings:\n");
    for setting in &program.settings {
        let (start, range) = (format!("{}={}", setting.name, setting.default), setting.range());
        help += &format!("  {start:<20} {} ({range})\n", setting.help);
    }
    help += "\nKeys:\n";
    if !program.keys.is_empty() {
        help += &format!("  {}\n\n", program.keys);
    }
    let rows = |keys: &[(&str, &str)]| {
        keys.iter().map(|(key, does)| format!("  {key:<12} {does}\n")).collect::<String>()
    };
    help + &rows(KEY_HELP) + "\nWith the lab open:\n" + &rows(LAB_KEY_HELP)
}
