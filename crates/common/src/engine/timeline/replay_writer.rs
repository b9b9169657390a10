//! Writes a replay's text.

use super::origin::Origin;
use super::replay::{Event, MOST_FRAMES, OLD, Replay};
use super::replay_reader::FORMAT;
use language::tr;
use support::toml::MOST_BYTES;

/// More than the lines around the events can take, besides those about the programs.
const HEADER_BYTES: usize = 100;
/// A moving mouse has an event on every frame, so this many share a line.
const PLACES_ON_A_LINE: usize = 120;

impl Replay {
    /// The file's text. A run past the limits is cut there, so that what is written can be read,
    /// and then there is a warning too.
    pub fn to_text(&self) -> (String, Option<String>) {
        if self.has_change_after_end() {
            // A file has no place for it but one more frame.
            let mut longer = self.clone();
            longer.set_length(self.frames + 1);
            return longer.to_text();
        }
        let mut frames = self.frames.min(MOST_FRAMES);
        let events = self.split_at(frames).0;
        let origins = origin_lines("", &self.origin) + &origin_lines(OLD, &self.old_origin);
        let mut lines = String::new();
        for run in
            events.chunk_by(is_only_the_next_move).flat_map(|run| run.chunks(PLACES_ON_A_LINE))
        {
            let line = line(run);
            if origins.len() + lines.len() + line.len() + HEADER_BYTES > MOST_BYTES {
                frames = run[0].frame - 1;
                break;
            }
            lines += &line;
        }

        let (seed, race) = (self.seed, if self.is_race { "race = true\n" } else { "" });
        let header =
            format!("format = {FORMAT}\n{origins}seed = {seed}\nframes = {frames}\n{race}");
        let text = format!("{header}events = [\n{lines}]\n");
        let warning =
            || tr!("the recording reached a replay's limit and stops at frame {frames}", frames);
        (text, (frames < self.frames).then(warning))
    }
}

fn origin_lines(prefix: &str, origin: &Option<Origin>) -> String {
    let Some(Origin { program, size, ranges }) = origin else { return String::new() };
    let mut lines = format!("{prefix}program = \"{program}\"\n");
    if let Some(size) = size {
        lines += &format!("{prefix}size = [{}, {}]\n", size.x, size.y);
    }
    if !ranges.is_empty() {
        let ranges = ranges.iter().map(|(name, range)| format!("{name} = \"{range}\""));
        lines += &format!("{prefix}ranges = {{ {} }}\n", Vec::from_iter(ranges).join(", "));
    }
    lines
}

fn is_only_the_next_move(before: &Event, event: &Event) -> bool {
    let only_a_move = Event { mouse: event.mouse, ..Event::at(before.frame + 1) };
    before.mouse.is_some() && event.mouse.is_some() && *event == only_a_move
}

/// An event, with the mouse's moves that follow it. An event that does nothing has no line.
fn line(run: &[Event]) -> String {
    let Event { frame, keys, mouse, text, set, restart } = &run[0];
    let mut fields = Vec::new();
    if let Some(keys) = keys {
        fields.push(format!("keys = {:?}", keys.names()));
    }
    if !text.is_empty() {
        fields.push(format!("text = \"{}\"", String::from_iter(text.chars().map(escaped))));
    }
    if !set.is_empty() {
        let set: Vec<_> = set.iter().map(|(name, value)| format!("{name} = {value:?}")).collect();
        fields.push(format!("set = {{ {} }}", set.join(", ")));
    }
    if *restart {
        fields.push("restart = true".to_string());
    }
    if mouse.is_some() {
        let places = run.iter().filter_map(|event| event.mouse);
        let places: Vec<_> = places.map(|place| format!("{},{}", place.x, place.y)).collect();
        fields.push(format!("mouse = [{}]", places.join(", ")));
    }
    if fields.is_empty() {
        return String::new();
    }
    format!("  {{ frame = {frame}, {} }},\n", fields.join(", "))
}

/// A link finds the ends of a string by its quotes, so even a quote is written as its number.
fn escaped(letter: char) -> String {
    match letter.is_control() || letter == '"' || letter == '\\' {
        true => format!("\\u{:04x}", letter as u32),
        false => letter.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::keyboard::{Key, Keys, MouseButton};
    use crate::{DVec2, Scancode};

    fn read_back(replay: &Replay) -> Replay {
        Replay::parse(&replay.to_text().0).unwrap().0
    }

    #[test]
    fn every_key_that_is_recorded_reads_back() {
        let keys = (0..512).filter_map(Scancode::from_i32).map(Key::from);
        let keys: Keys = keys.filter(|key| key.reaches_the_game()).collect();
        assert!(keys.contains(Scancode::Backslash) && !keys.contains(Scancode::F11));
        let events = vec![Event { keys: Some(keys), ..Event::at(1) }];
        let replay = Replay { seed: i64::MAX as u64, frames: 1, events, ..Replay::default() };
        assert_eq!(read_back(&replay), replay);
    }

    #[test]
    fn typed_text_reads_back_with_its_capitals() {
        let events = vec![Event { text: "Emma \"É\" \\U 你好,\n🙂".into(), ..Event::at(1) }];
        let replay = Replay { frames: 1, events, ..Replay::default() };
        assert_eq!(read_back(&replay), replay);
    }

    #[test]
    fn a_recording_past_a_limit_is_cut_where_it_can_still_be_read() {
        let long = Replay { frames: MOST_FRAMES + 5, ..Replay::default() };
        assert_eq!(read_back(&long).frames, MOST_FRAMES);

        let set = vec![("x".repeat(10_000), 1.0)];
        let events =
            (1..=1000).map(|frame| Event { set: set.clone(), ..Event::at(frame) }).collect();
        let (text, warning) = Replay { frames: 1000, events, ..Replay::default() }.to_text();
        assert!((MOST_BYTES - 20_000..=MOST_BYTES).contains(&text.len()));
        let read = Replay::parse(&text).unwrap().0;
        assert_eq!(read.frames, read.events.len() as u64);
        assert!(warning.unwrap().ends_with(&format!("frame {}", read.frames)));
    }

    /// The mouse never rests, and a button changes six times a second.
    fn busy_mouse(fps: u64, seconds: u64) -> Replay {
        let event = |frame: u64| {
            let place = DVec2::new(1000.0 + (frame % 300) as f64, 100.0 + (frame % 700) as f64);
            let is_down = frame.is_multiple_of(fps / 3);
            let keys = Keys::default().with(MouseButton::Left, is_down);
            let keys = frame.is_multiple_of(fps / 6).then_some(keys);
            Event { keys, mouse: Some(place), ..Event::at(frame) }
        };
        let events = (1..=fps * seconds).map(event).collect();
        Replay { frames: fps * seconds, events, ..Replay::default() }
    }

    #[test]
    fn the_mouse_reads_back_and_45_minutes_of_it_fit_at_the_highest_rate() {
        assert_eq!(read_back(&busy_mouse(60, 20)), busy_mouse(60, 20));
        assert_eq!(busy_mouse(240, 45 * 60).to_text().1, None);
    }

    #[test]
    fn a_mouse_that_is_forgotten_leaves_no_event() {
        let mut replay = busy_mouse(60, 2);
        replay.events.retain(|event| event.frame >= 20);
        replay.forget_mouse();
        assert_eq!(replay.to_text().0, "format = 4\nseed = 0\nframes = 120\nevents = [\n]\n");
    }
}
