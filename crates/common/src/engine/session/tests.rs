use super::Session;
use crate::engine::lab::Command;
use crate::engine::runtime::Blueprint;
use crate::engine::timeline::Replay;
use crate::engine::timeline::{Playback, Timeline};
use crate::input::Input;
use crate::{
    Body, Color, DVec2, Frame, Lesson, Random, Rect, RngExt, Scancode, Screen, Setting, Sound,
};
use Scancode::{LAlt, Left, Right, Space};
use rand::SeedableRng;

const GRAVITY: Setting = Setting::new("gravity", 1.0, 0.5..=4.0, "px/frame²", "The pull");

/// A game that forgets nothing: every key, setting and random number leaves its mark.
#[derive(Clone)]
pub struct Hopper {
    position: DVec2,
    velocity: DVec2,
    random: Random,
    mark: u32,
}

impl Lesson for Hopper {
    const SETTINGS: &[Setting] = &[GRAVITY];

    fn new(frame: &Frame) -> Self {
        let (position, mark) = (DVec2::new(300.0, 400.0), frame.get(GRAVITY) as u32);
        Hopper { position, velocity: DVec2::ZERO, random: frame.random(), mark }
    }

    fn update(&mut self, frame: &Frame) {
        self.velocity.x = 9.0 * (f64::from(frame.held(Right)) - f64::from(frame.held(Left)));
        self.velocity.y =
            if frame.pressed(Space) { -20.0 } else { self.velocity.y + frame.get(GRAVITY) };
        self.position += self.velocity;
        self.position.x = self.position.x.rem_euclid(640.0);
        if self.position.y >= 400.0 {
            (self.position.y, self.velocity.y) = (400.0, 0.0);
        }
        let now = self.position.element_sum() + frame.get(GRAVITY) * 100.0 + 1.0 / frame.dt;
        let dice = self.random.random::<u32>() ^ frame.random().random::<u32>();
        self.mark = self.mark.wrapping_mul(31) ^ dice ^ now as u32;
    }

    fn draw(&self, screen: &mut Screen) {
        screen.fill(Rect::new(self.position.x as i32, self.position.y as i32, 9, 9), Color::YELLOW);
    }

    fn body(&self) -> Body {
        Body::new(self.position, self.velocity)
    }

    fn sounds(&self) -> Vec<Sound> {
        vec![Sound::wav(include_bytes!("../../../../../assets/jump.wav"))]
    }

    fn score(&self) -> Option<u32> {
        Some(self.mark)
    }
}

pub fn session() -> Session {
    session_of::<Hopper>(Replay::default())
}

/// With the lab open.
pub fn session_of<L: Lesson>(mut replay: Replay) -> Session {
    crate::engine::picture::measure_text_with(crate::engine::desktop::paint::text_width);
    let blueprint = Blueprint::of::<L>();
    replay.fit_to(&blueprint.settings, &[]).unwrap();
    let mut session = Session::new(blueprint, replay).unwrap();
    session.lab.open = true;
    session
}

/// Holds keys for some ticks of the clock.
pub fn play(session: &mut Session, keys: &[Scancode], ticks: u32) {
    keys.iter().for_each(|&key| session.handle(Input::KeyDown { key, repeat: false }).unwrap());
    (0..ticks).for_each(|_| session.tick().unwrap());
    keys.iter().for_each(|&key| session.handle(Input::KeyUp(key)).unwrap());
}

pub fn give(session: &mut Session, commands: &[Command]) {
    commands.iter().for_each(|&command| session.carry_out(command).unwrap());
}

/// Saves the timeline, reads it back, and plays it straight through to `frame`.
fn straight(timeline: &Timeline, frame: u64) -> Playback {
    let replay = Replay::parse(&timeline.replay().to_text().0).unwrap().0;
    let mut game = timeline.now().start_again(&replay).unwrap();
    (0..frame).for_each(|_| game.step(&replay).unwrap());
    game
}

#[test]
fn after_any_sequence_of_actions_the_state_is_that_of_a_straight_replay() {
    for seed in 0..30 {
        let (mut session, mut random) = (session(), Random::seed_from_u64(seed));
        for _ in 0..80 {
            let key = [Left, Right, Space, LAlt][random.random_range(0..4)];
            match random.random_range(0..12) {
                0 => session.handle(Input::KeyDown { key, repeat: false }).unwrap(),
                1 => play(&mut session, &[key], random.random_range(0..3)),
                2 | 3 => play(&mut session, &[], random.random_range(1..40)),
                4 | 5 => give(&mut session, &[Command::Pause]),
                6 => give(
                    &mut session,
                    &[if random.random() { Command::StepOn } else { Command::StepBack }],
                ),
                7 => give(
                    &mut session,
                    &[Command::Seek(random.random_range(-20..200_i32).max(0) as u64)],
                ),
                8 => give(&mut session, &[Command::Set(0, random.random_range(0.5..4.0))]),
                9 => give(&mut session, &[Command::Set(1, random.random_range(20.0..120.0))]),
                10 if random.random_bool(0.3) => give(&mut session, &[Command::Restart]),
                10 => give(&mut session, &[Command::Undo]),
                _ => while session.timeline.work_ahead() && random.random_bool(0.8) {},
            }
            session.view().unwrap();
            let (now, frames) = (session.timeline.now(), session.timeline.replay().frames);
            if frames > 0 {
                let expected = straight(&session.timeline, now.number());
                assert_eq!(
                    (now.sample, now.game.score()),
                    (expected.sample, expected.game.score()),
                    "seed {seed}"
                );
            }
            let last =
                session.lab.path.series.body.iter().rfind(|sample| sample.frame <= frames).unwrap();
            assert_eq!(*last, straight(&session.timeline, last.frame).sample, "seed {seed}");
        }
    }
}

#[test]
fn going_on_from_the_past_replays_it_until_one_of_the_lessons_keys_is_pressed() {
    let mut session = session();
    play(&mut session, &[Right], 30);
    give(&mut session, &[Command::Seek(10), Command::Pause]);
    play(&mut session, &[LAlt], 5);
    assert_eq!(
        (session.timeline.now().sample.position.x, session.timeline.replay().frames),
        (435.0, 30)
    );
    play(&mut session, &[Left], 5);
    assert_eq!(
        (session.timeline.now().sample.position.x, session.timeline.replay().frames),
        (390.0, 20)
    );
}

#[test]
fn a_step_at_the_end_uses_the_keys_being_held() {
    let mut session = session();
    give(&mut session, &[Command::Pause]);
    play(&mut session, &[Space], 9);
    session.handle(Input::KeyDown { key: Left, repeat: false }).unwrap();
    give(&mut session, &[Command::StepOn, Command::StepOn]);
    assert_eq!(session.timeline.now().sample.position, DVec2::new(282.0, 400.0));
}

#[test]
fn rewinding_and_changing_a_setting_make_no_sound() {
    let mut session = session();
    play(&mut session, &[], 40);
    assert_eq!(session.take_audio().sounds.len(), 40);
    give(
        &mut session,
        &[Command::StepBack, Command::Seek(3), Command::Set(0, 2.0), Command::Seek(30)],
    );
    session.view().unwrap();
    assert_eq!(session.take_audio().sounds, []);
}

#[test]
fn a_lower_fps_loses_no_press_and_dragging_back_restores_the_keys() {
    let mut session = session();
    for _ in 0..4 {
        play(&mut session, &[], 1);
        play(&mut session, &[Space], 1);
    }
    play(&mut session, &[], 52);
    let original = session.timeline.replay().clone();
    give(&mut session, &[Command::Seek(0), Command::Set(1, 10.0)]);
    let replay = session.timeline.replay().clone();
    let presses =
        replay.events.iter().filter(|event| event.keys.is_some_and(|keys| keys.contains(Space)));
    assert_eq!((presses.count(), replay.frames), (4, 10));
    give(&mut session, &[Command::Set(1, 60.0)]);
    assert_eq!(session.timeline.replay().to_text(), original.to_text());
}

#[test]
fn snapshots_are_bounded_and_any_frame_can_still_be_reached() {
    let mut session = session();
    play(&mut session, &[Right], 100_000);
    // Not more than 2,048 of them, so they are at least 49 frames apart.
    assert_eq!(session.timeline.snapshot_after(0).unwrap().number(), 64);
    give(&mut session, &[Command::Seek(1234)]);
    assert_eq!(session.timeline.now().game.score(), straight(&session.timeline, 1234).game.score());
}

#[derive(Clone)]
struct Heavy(Vec<Vec<u8>>);

impl crate::Lesson for Heavy {
    fn new(_: &crate::Frame) -> Self {
        Heavy(vec![vec![0; 1_000_000]; 20])
    }
    fn update(&mut self, _: &crate::Frame) {
        self.0.rotate_left(1);
    }
    fn draw(&self, _: &mut crate::Screen) {}
}

#[test]
fn a_large_game_has_fewer_snapshots_and_none_if_it_is_only_played_through() {
    let first_snapshot = |can_rewind: bool| {
        let mut session = session_of::<Heavy>(Replay { frames: 400, ..Replay::default() });
        if !can_rewind {
            session.timeline.keep_few_snapshots();
        }
        session.timeline.seek(400).unwrap();
        session.timeline.snapshot_after(0).map(|game| game.number())
    };
    // Eleven of 20 MB fit.
    assert_eq!([true, false].map(first_snapshot), [Some(64), None]);
}

#[test]
fn a_replay_file_ignores_the_keyboard_until_it_has_been_paused() {
    let replay = Replay { frames: 50, ..Replay::default() };
    let mut session = session_of::<Hopper>(replay);
    play(&mut session, &[Left], 5);
    assert_eq!(session.timeline.now().sample.position.x, 300.0);
    give(&mut session, &[Command::Pause, Command::Pause]);
    play(&mut session, &[Right], 5);
    assert_eq!(session.timeline.now().sample.position.x, 345.0);
}
