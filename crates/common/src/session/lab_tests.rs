use super::Session;
use super::tests::{give, play, session, session_of};
use crate::input::Input;
use crate::lab::Command;
use crate::lab::theme::{OLD, POSITION};
use crate::picture::{Shape, View};
use crate::timeline::Replay;
use crate::{Body, DVec2, Frame, Lesson, Scancode::*, Screen};

fn shapes(view: View) -> Vec<Shape> {
    view.layers.into_iter().flat_map(|layer| layer.shapes).collect()
}

fn words(session: &mut Session) -> String {
    let text =
        |shape| if let Shape::Text { text, .. } = shape { text + "|" } else { String::new() };
    shapes(session.view().unwrap()).into_iter().map(text).collect()
}

/// The dots of one colour that are drawn on the game, in the game's pixels.
fn dots(session: &mut Session, color: crate::Color) -> Vec<DVec2> {
    let view = session.view().unwrap();
    let (game, overlay) = (&view.layers[0], &view.layers[1]);
    let dot = |shape: &Shape| match *shape {
        Shape::Dot { at, color: found, .. } if found.rgb() == color.rgb() => {
            Some((at - game.origin) / game.scale)
        }
        _ => None,
    };
    overlay.shapes.iter().filter_map(dot).collect()
}

fn top(dots: Vec<DVec2>) -> f64 {
    dots.iter().map(|dot| dot.y).fold(f64::MAX, f64::min)
}

#[test]
fn a_change_in_the_past_redraws_ten_seconds_and_leaves_the_old_path_beside_it() {
    let mut session = session();
    play(&mut session, &[], 10);
    play(&mut session, &[Space], 60);
    give(&mut session, &[Command::Seek(5), Command::Set(0, 3.0), Command::Set(0, 2.0)]);
    testkit::assert_near(top(dots(&mut session, POSITION)), 400.0 - 110.0, 1.0);
    testkit::assert_near(top(dots(&mut session, OLD)), 400.0 - 210.0, 1.0);
    assert_eq!(session.lab.path.samples.last().unwrap().frame, 5 + 600);
    let is_old_line = |shape: &Shape| matches!(shape, Shape::Line { color: OLD, .. });
    assert_eq!(shapes(session.view().unwrap()).into_iter().filter(is_old_line).count(), 2);
}

#[test]
fn there_is_a_dot_for_each_frame_and_no_streak_across_a_wrap() {
    let mut session = session();
    play(&mut session, &[Right], 50);
    assert_eq!(dots(&mut session, POSITION).len(), 51);
    for shape in shapes(session.view().unwrap()) {
        if let Shape::Line { points, color: POSITION, .. } = shape {
            assert!(points.windows(2).all(|pair| pair[1].y < pair[0].y), "x only ever goes up");
        }
    }
}

#[test]
fn the_panel_has_figures_with_units_and_each_view_can_be_switched_off() {
    let mut session = session();
    play(&mut session, &[Right, Space], 3);
    for shown in [
        "frame 3|",
        "space + right",
        "327.0|343.0|px|",
        "9.00|-18.00|px/frame|",
        "1.00|px/frame²",
        "time (s)",
        "|v|",
    ] {
        assert!(words(&mut session).contains(shown), "no {shown}");
    }
    let before = session.view().unwrap().layers[1].shapes.len();
    play(&mut session, &[Num3], 0);
    assert!(session.view().unwrap().layers[1].shapes.len() > before, "no boxes");
    play(&mut session, &[Num1, Num2, Num3, Num4, Num5], 0);
    assert_eq!(session.view().unwrap().layers[1].shapes, []);
    assert!(!words(&mut session).contains("position"));
}

#[test]
fn a_setting_is_changed_and_put_back_by_keyboard_or_mouse() {
    let mut session = session();
    play(&mut session, &[PageDown, Minus], 0);
    assert_eq!(session.timeline.fps(), 59.0);
    play(&mut session, &[Num0], 0);
    assert_eq!(session.timeline.fps(), 60.0);

    let (knob, reset) =
        (session.lab.value_point(0, 3.0), session.lab.layout().slider_reset(0).centre());
    for (point, gravity) in [(knob, 3.0), (reset, 1.0)] {
        session.handle(Input::MouseDown(crate::MouseButton::Left, point)).unwrap();
        assert_eq!(session.timeline.setting(0), gravity);
    }
}

#[test]
fn closed_the_lab_leaves_the_game_and_its_own_keys_alone() {
    let mut session = session();
    give(&mut session, &[Command::Lab]);
    play(&mut session, &[Minus], 1);
    assert_eq!((session.timeline.setting(0), session.screenshot().unwrap().layers.len()), (1.0, 1));
    assert!(session.timeline.now().frame.held(Minus));
}

/// It rises in a world whose y points up, and then its position goes wrong.
#[derive(Clone)]
struct Riser(f64);

impl Lesson for Riser {
    fn new(_: &Frame) -> Self {
        Riser(0.0)
    }

    fn update(&mut self, _: &Frame) {
        self.0 = if self.0 < 50.0 { self.0 + 10.0 } else { f64::NAN };
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(DVec2::new(100.0, self.0))
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        DVec2::new(position.x, 200.0 + self.0 - position.y)
    }
}

#[test]
fn the_path_follows_the_camera_and_a_nan_is_shown_as_one() {
    let mut session = session_of::<Riser>(Replay::default());
    play(&mut session, &[], 3);
    let heights: Vec<_> =
        dots(&mut session, POSITION).iter().map(|dot| (dot.y / 10.0).round()).collect();
    assert_eq!(heights, [23.0, 22.0, 21.0, 20.0]);
    play(&mut session, &[], 9);
    assert!(words(&mut session).contains("position is (100, NaN)"));
}
