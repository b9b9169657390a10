//! What the commands' command lines have in common.

use clap::{Arg, ArgAction, ArgMatches};

/// A flag with no value, such as `--check`.
pub fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// All the words that are left, flags too, for passing on to another program.
pub fn the_rest(name: &'static str) -> Arg {
    Arg::new(name).num_args(1..).allow_hyphen_values(true).trailing_var_arg(true)
}

pub fn word<'a>(arguments: &'a ArgMatches, name: &str) -> Option<&'a str> {
    arguments.get_one::<String>(name).map(String::as_str)
}

pub fn words<'a>(arguments: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    arguments.get_many::<String>(name).unwrap_or_default().map(String::as_str).collect()
}
