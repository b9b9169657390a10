//! Notices the mistakes that would otherwise be silent, and gives one warning for each.

use crate::engine::keyboard::Key;
use crate::engine::keyboard::Usage;
use crate::engine::timeline::{RepeatCheck, Timeline, Watcher};
use language::{shortened, tr};

#[derive(Default)]
pub struct Warnings {
    pub repeats: RepeatCheck,
    usage_seen: Usage,
    told_of_position: bool,
    told_of_repeats: bool,
}

impl Warnings {
    /// The warnings that have not been given yet.
    pub fn new_warnings(&mut self, timeline: &Timeline) -> Vec<String> {
        let usage = timeline.usage();
        let new_keys = usage.keys.changed_from(self.usage_seen.keys).iter();
        let new_settings = &usage.unlisted_settings[self.usage_seen.unlisted_settings.len()..];
        let mut warnings: Vec<_> = new_settings.iter().copied().map(unlisted_setting).collect();
        warnings.extend(new_keys.filter_map(reserved_key));
        let new_mistakes = &usage.value_warnings[self.usage_seen.value_warnings.len()..];
        warnings.extend(new_mistakes.iter().map(|(_, warning)| warning.clone()));
        self.usage_seen = usage;

        let lost_at = timeline.now().lost_at;
        warnings.extend(once(lost_at, &mut self.told_of_position).map(lost_position));
        warnings.extend(once(self.repeats.differs_by, &mut self.told_of_repeats).map(no_repeat));
        warnings
    }
}

fn once(frame: Option<u64>, told: &mut bool) -> Option<u64> {
    frame.filter(|_| !std::mem::replace(told, true))
}

fn unlisted_setting(name: &str) -> String {
    tr!(
        "the setting `{name}` is read but is not listed in SETTINGS, so it has no slider \
         and always has its default",
        name
    )
}

fn reserved_key(key: Key) -> Option<String> {
    let (name, why) = (format!("{:?}", key.scancode()?), key.why_reserved()?);
    Some(tr!(
        "the game asks about Scancode::{name}, which never reaches it: {why}. \
              Choose another key",
        name,
        why
    ))
}

pub fn unread_key(key: Key) -> String {
    let name = key.name().unwrap_or_default();
    match name {
        "r" => tr!("the game does not read the replay's key `r` (write `restart = true`)"),
        _ => tr!(
            "the game does not read the replay's key `{name}`, and a replay gives no commands",
            name
        ),
    }
}

pub fn unknown_value(name: &str, known: &Watcher) -> String {
    let names = Vec::from_iter(known.values.iter().map(|value| &*value.key)).join(", ");
    tr!(
        "there is no value `{name}` to plot; the values are: {names}",
        name = shortened(name),
        names
    )
}

fn lost_position(frame: u64) -> String {
    tr!(
        "the position became NaN or infinite at frame {frame}. Look for a division by zero, \
         or `normalize` on a vector of length 0",
        frame
    )
}

fn no_repeat(frame: u64) -> String {
    tr!(
        "the game does not repeat: played again with the same keys, it differs by frame {frame}, \
         so rewinding and replays cannot be trusted. Keep what changes in your struct, not in a \
         `static`. Take random numbers from `frame.random()` and time from `frame.dt`",
        frame
    )
}
