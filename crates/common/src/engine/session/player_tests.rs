//! Nothing that the player does loses a run, or makes the lab lie about one.

use super::tests::{Hopper, give, play, session, session_of};
use super::{Request, Session};
use crate::engine::lab::Command;
use crate::engine::picture::Shape;
use crate::engine::timeline::Replay;
use crate::input::Input;
use crate::{Body, DVec2, Frame, Lesson, MouseButton, Scancode::*, Screen};
use std::time::Duration;

fn demonstration() -> Session {
    let text = "frames = 60\nevents = [{ frame = 5, keys = ['right'] }, { frame = 40, keys = [] }]";
    session_of::<Hopper>(Replay::parse(text).unwrap().0)
}

fn x(session: &Session) -> f64 {
    session.timeline.now().sample.position.x
}

#[test]
fn r_plays_a_demonstration_again_from_wherever_it_is_pressed() {
    for (ticks, commands) in [
        (30, &[Command::Pause, Command::Seek(0)][..]),
        (30, &[Command::Pause]),
        (30, &[]),
        (0, &[Command::Seek(u64::MAX)]),
        (90, &[]),
    ] {
        let mut session = demonstration();
        play(&mut session, &[], ticks);
        give(&mut session, commands);
        give(&mut session, &[Command::Restart]);
        play(&mut session, &[], 50);
        assert_eq!((session.timeline.frame(), x(&session)), (50, 300.0 + 35.0 * 9.0));
    }
}

#[test]
fn once_the_player_has_gone_on_from_a_demonstration_r_starts_a_new_game_and_keeps_both() {
    let mut session = demonstration();
    play(&mut session, &[], 60);
    play(&mut session, &[Left], 10);
    give(&mut session, &[Command::Restart]);
    assert_eq!((session.timeline.frame(), x(&session)), (71, 300.0));
    give(&mut session, &[Command::Seek(50)]);
    assert_eq!(x(&session), 615.0);
}

#[test]
fn the_old_path_holds_still_while_a_slider_is_dragged_in_a_playing_past() {
    let mut session = session();
    play(&mut session, &[], 10);
    play(&mut session, &[Space], 60);
    give(&mut session, &[Command::Seek(5), Command::Pause, Command::Set(0, 1.1)]);
    let old = session.lab.old.leader.clone();
    for step in 2..20 {
        play(&mut session, &[], 1);
        give(&mut session, &[Command::Set(0, 1.0 + f64::from(step) / 10.0)]);
    }
    assert!(old.body.len() > 60 && session.lab.old.leader == old);
}

#[test]
fn only_a_run_played_straight_earns_a_high_score() {
    for (commands, counts) in [
        (&[Command::Pause, Command::Pause, Command::Speed(1)][..], true),
        (&[Command::StepOn], false),
        (&[Command::StepBack], false),
        (&[Command::Speed(-1)], false),
        (&[Command::Set(0, 2.0)], false),
    ] {
        let mut session = session();
        session.set_high_score(0);
        play(&mut session, &[], 10);
        give(&mut session, commands);
        session.offer_score();
        let is_kept = matches!(session.take_requests()[..], [Request::KeepScore(_)]);
        assert_eq!(is_kept, counts, "{commands:?}");
    }
}

/// It scores a point on each frame, and is over at 3.
#[derive(Clone)]
struct Counter(u32);

impl Lesson for Counter {
    fn new(_: &Frame) -> Self {
        Counter(0)
    }

    fn update(&mut self, _: &Frame) {
        self.0 = (self.0 + 1).min(3);
    }

    fn draw(&self, _: &mut Screen) {}

    fn score(&self) -> Option<u32> {
        Some(self.0)
    }

    fn is_over(&self) -> bool {
        self.0 == 3
    }
}

#[test]
fn a_better_score_is_kept_once_as_the_game_ends() {
    for (best, requests) in [(2, vec![Request::KeepScore(3)]), (3, vec![])] {
        let mut session = session_of::<Counter>(Replay::default());
        session.set_high_score(best);
        play(&mut session, &[], 2);
        assert_eq!(session.take_requests(), []);
        play(&mut session, &[], 5);
        assert_eq!(session.take_requests(), requests);
    }
}

/// It falls ever faster, and comes back in at the top. In the end it wraps on every frame.
#[derive(Clone)]
struct Faller(DVec2, DVec2);

impl Lesson for Faller {
    fn new(_: &Frame) -> Self {
        Faller(DVec2::new(100.0, 0.0), DVec2::ZERO)
    }

    fn update(&mut self, _: &Frame) {
        self.1.y += 0.5;
        self.0.y = (self.0.y + self.1.y) % 480.0;
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::new(self.0, self.1)
    }
}

#[test]
fn end_shows_the_path_of_a_game_that_wraps_from_bottom_to_top() {
    // The second ends on a snapshot, which End reaches without playing a frame.
    for frames in [1300, 1296] {
        let mut session = session_of::<Faller>(Replay { frames, ..Replay::default() });
        play(&mut session, &[], 60);
        while session.work_ahead() {}
        give(&mut session, &[Command::Seek(u64::MAX)]);
        let shapes = session.view().unwrap().layers.into_iter().flat_map(|layer| layer.shapes);
        assert!(shapes.filter(|shape| matches!(shape, Shape::Dot { .. })).count() > 100);
        let samples = &session.lab.path.series.body;
        assert!(samples.len() > 100 && samples.iter().all(|sample| !sample.restarted));
    }
}

/// It is where the mouse is, but only while the button is down. It asks about 1, and about F3.
#[derive(Clone)]
struct MouseChaser(DVec2);

impl Lesson for MouseChaser {
    fn new(_: &Frame) -> Self {
        MouseChaser(DVec2::ZERO)
    }

    fn update(&mut self, frame: &Frame) {
        if frame.mouse_held(MouseButton::Left)
            || frame.held(Num1)
            || frame.held(crate::Scancode::F3)
        {
            self.0 = frame.mouse();
        }
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(self.0)
    }
}

fn click(session: &mut Session, point: DVec2) -> DVec2 {
    session.handle(Input::MouseDown(MouseButton::Left, point)).unwrap();
    session.handle(Input::MouseUp(MouseButton::Left)).unwrap();
    play(session, &[], 2);
    session.timeline.now().sample.position
}

#[test]
fn the_mouse_is_in_the_games_pixels_and_is_rewound_and_a_click_on_the_lab_is_not_the_games() {
    let mut session = session_of::<MouseChaser>(Replay::default());
    let game = session.view().unwrap().ground.0;
    let at = |x: f64, y: f64| game.corner() + DVec2::new(x + 0.5, y + 0.5) * game.w / 640.0;
    assert_eq!(click(&mut session, at(100.0, 200.0)), DVec2::new(100.0, 200.0));
    assert_eq!(click(&mut session, at(660.0, 50.0)), DVec2::new(100.0, 200.0));
    assert_eq!(click(&mut session, at(7.0, 8.0)), DVec2::new(7.0, 8.0));

    give(&mut session, &[Command::Seek(2)]);
    assert_eq!(session.timeline.now().sample.position, DVec2::new(100.0, 200.0));
    give(&mut session, &[Command::Seek(0), Command::Set(0, 120.0), Command::Seek(u64::MAX)]);
    assert_eq!((session.timeline.frame(), x(&session)), (12, 7.0));
}

#[test]
fn a_key_that_the_game_asks_about_is_not_the_labs() {
    let mut session = session_of::<MouseChaser>(Replay::default());
    play(&mut session, &[], 1);
    play(&mut session, &[Num1], 1);
    assert_eq!(session.timeline.now().sample.position, DVec2::new(320.0, 240.0));
}

#[test]
fn a_warning_is_shown_in_the_window_for_a_while_and_is_passed_on_once() {
    let mut session = session_of::<MouseChaser>(Replay::default());
    for (seconds, is_shown) in [(0, true), (3, true), (30, false)] {
        session.play_until(Duration::from_secs(seconds)).unwrap();
        let shapes = session.view().unwrap().layers.into_iter().flat_map(|layer| layer.shapes);
        let mut texts =
            shapes.filter_map(
                |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None },
            );
        assert_eq!(texts.any(|text| text.contains("Scancode::F3")), is_shown);
    }
    assert!(
        matches!(&session.take_requests()[..], [Request::Warn(text)] if text.contains("F3 is the numbers"))
    );
}
