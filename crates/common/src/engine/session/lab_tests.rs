use super::Session;
use super::tests::{Hopper, give, play, session, session_of};
use crate::MouseButton::Left as Main;
use crate::engine::lab::Command;
use crate::engine::lab::theme::ON_GAME;
use crate::engine::picture::{Area, Shape, View};
use crate::engine::runtime::{Blueprint, RaceSide};
use crate::engine::timeline::{Programs, Replay};
use crate::input::Input;
use crate::{Body, DVec2, Frame, Lesson, Scancode::*, Screen};
use crate::{Color, Rect, Setting};

const OLD: Color = ON_GAME.old;
const POSITION: Color = ON_GAME.position;

fn shapes(view: View) -> Vec<Shape> {
    view.layers.into_iter().flat_map(|layer| layer.shapes).collect()
}

pub fn words(session: &mut Session) -> String {
    let text =
        |shape| if let Shape::Text { text, .. } = shape { text + "|" } else { String::new() };
    shapes(session.view().unwrap())
        .into_iter()
        .map(text)
        .fold("|".to_string(), |all, one| all + &one)
}

#[test]
fn at_low_detail_the_numbers_lag_a_little_but_not_the_path_and_a_pause_makes_them_exact() {
    let mut session = session();
    session.lab.is_low_detail = true;
    session.handle(Input::KeyDown { key: Right, repeat: false }).unwrap();
    for (frame, shown) in (1..=6).zip([1, 2, 2, 2, 2, 6]) {
        play(&mut session, &[], 1);
        let view = shapes(session.view().unwrap());
        let label = format!("frame {shown}");
        assert!(view.iter().any(|it| matches!(it, Shape::Text { text, .. } if *text == label)));
        let dots = view.iter().filter(|it| matches!(it, Shape::Dot { color: POSITION, .. }));
        assert_eq!(dots.count(), frame + 1);
    }
    play(&mut session, &[], 1);
    give(&mut session, &[Command::Pause]);
    assert!(words(&mut session).contains("|frame 7|"));
}

/// The dots of one colour that are drawn on the game, in the game's pixels.
fn dots(session: &mut Session, color: Color) -> Vec<DVec2> {
    let view = session.view().unwrap();
    let (game, overlay) = (&view.layers[0], &view.layers[1]);
    let dot = |shape: &Shape| match *shape {
        Shape::Dot { at, color: found, .. } | Shape::Ring { at, color: found, .. }
            if found.rgb() == color.rgb() =>
        {
            Some((at - game.origin) / game.scale)
        }
        _ => None,
    };
    overlay.shapes.iter().filter_map(dot).collect()
}

/// Each piece of text that the lab writes, and the room that it takes.
fn labels(session: &mut Session) -> Vec<(String, Area)> {
    let label = |shape| match shape {
        Shape::Text { text, at, style } if !text.is_empty() => {
            let width = style.width(&text);
            let left = at.x - width * f64::from(style.align as u8) / 2.0;
            Some((text, Area::new(left, at.y, width, style.size)))
        }
        _ => None,
    };
    shapes(session.view().unwrap()).into_iter().filter_map(label).collect()
}

pub fn drag(session: &mut Session, from: DVec2, to: DVec2) {
    for input in [Input::MouseDown(Main, from), Input::MouseMove(to), Input::MouseUp(Main)] {
        session.handle(input).unwrap();
    }
}

/// Clicks the last thing that has this label.
pub fn press(session: &mut Session, label: &str) {
    let found = labels(session).into_iter().rfind(|(text, _)| text == label);
    let place = found.unwrap_or_else(|| panic!("no {label} in {}", words(session))).1.centre();
    drag(session, place, place);
}

/// Where a pixel of the game is in the view.
pub fn in_view(session: &mut Session, x: f64, y: f64) -> DVec2 {
    let game = &session.view().unwrap().layers[0];
    game.origin + DVec2::new(x, y) * game.scale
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
    assert_eq!(session.lab.path.series.body.last().unwrap().frame, 5 + 600);
    let is_old_line = |shape: &Shape| matches!(shape, Shape::Line { color: OLD, .. });
    let has_old_curve =
        |layer: &&crate::engine::picture::Layer| layer.shapes.iter().any(is_old_line);
    assert_eq!(session.view().unwrap().layers.iter().filter(has_old_curve).count(), 2);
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

    let knob = session.lab.value_point(0, 3.0);
    drag(&mut session, knob, knob);
    assert_eq!(session.timeline.setting(0), 3.0);
    press(&mut session, "↺");
    assert_eq!(session.timeline.setting(0), 1.0);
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

/// Paused just after a jump of 210 px, straight up from (300, 400).
fn after_a_jump() -> Session {
    let mut session = session();
    play(&mut session, &[], 10);
    play(&mut session, &[Space], 60);
    give(&mut session, &[Command::Pause]);
    session
}

/// The numbers on the plots' upright axes, with their places.
fn upright_ticks(session: &mut Session) -> Vec<(String, Area)> {
    let (all, plots) = (labels(session), session.lab.layout().plots.unwrap());
    let margin = Area { w: 70.0, h: plots.h - 45.0, ..plots };
    let is_tick = |(text, area): &(String, Area)| {
        text.parse::<f64>().is_ok() && margin.contains(area.centre())
    };
    all.into_iter().filter(is_tick).collect()
}

#[test]
fn the_tools_wait_behind_one_button_and_each_has_a_button_of_its_own() {
    let mut session = after_a_jump();
    assert!(!words(&mut session).contains("grid"));
    press(&mut session, "8 more");
    for (button, shown) in [
        ("H heights", "|210 px|"),
        ("G grid", "|600|"),
        ("L ruler", "|120 px|"),
        ("E acceleration", "acceleration y (px/frame²)"),
        ("Z zoom 1×", "zoom 4×"),
    ] {
        assert!(!words(&mut session).contains(shown), "{shown} is there too soon");
        press(&mut session, button);
        assert!(words(&mut session).contains(shown), "no {shown}");
    }
    press(&mut session, "C components");
    play(&mut session, &[P], 1);
    play(&mut session, &[Right, Space], 2);
    assert!(words(&mut session).contains("|ay|v|vx|vy|"), "{}", words(&mut session));
}

#[test]
fn the_ruler_snaps_to_dots_and_edges_and_keeps_its_clicks_from_the_game() {
    let mut session = after_a_jump();
    play(&mut session, &[L], 0);
    let (top, below) = (in_view(&mut session, 303.0, 186.0), in_view(&mut session, 300.0, 411.0));
    assert!(!session.lab.leaves_to_game(top));
    drag(&mut session, top, below);
    assert!(words(&mut session).contains("|219 px|"), "from the top dot to the square's bottom");
    let far = in_view(&mut session, 330.0, 230.0);
    drag(&mut session, below, far);
    assert!(words(&mut session).contains("|50 px|Δx 30  Δy 40|"));
}

#[test]
fn under_zoom_a_click_lands_on_the_pixel_that_is_drawn_there() {
    let mut session = after_a_jump();
    let plain = session.view().unwrap().layers[0].scale;
    for zoom in [4.0, 12.0, 1.0] {
        play(&mut session, &[Z], 0);
        let point = in_view(&mut session, 310.5, 395.5);
        testkit::assert_near(session.view().unwrap().layers[0].scale, plain * zoom, 1e-9);
        assert!(session.lab.leaves_to_game(point));
        assert_eq!(session.lab.point_in_game(point), DVec2::new(310.0, 395.0));
    }
}

#[test]
fn the_axes_hold_still_while_a_slider_is_dragged_and_while_a_replay_plays() {
    let mut session = after_a_jump();
    give(&mut session, &[Command::Seek(5)]);
    let before = upright_ticks(&mut session);
    assert!(before.len() >= 6);
    let [from, to] = [1.0, 0.5].map(|gravity| session.lab.value_point(0, gravity));
    session.handle(Input::MouseDown(Main, from)).unwrap();
    session.handle(Input::MouseMove(to)).unwrap();
    assert_eq!(upright_ticks(&mut session), before);
    session.handle(Input::MouseUp(Main)).unwrap();
    assert_ne!(upright_ticks(&mut session), before, "the higher jump needs more room");

    let mut replayed = session_of::<Hopper>(after_a_jump().timeline.replay().clone());
    let at_first = upright_ticks(&mut replayed);
    for _ in 0..70 {
        play(&mut replayed, &[], 1);
        assert_eq!(upright_ticks(&mut replayed), at_first);
    }
}

/// A slow body that may be very far away, in a game with a turtle draft's keys and units.
#[derive(Clone)]
struct Drifter(DVec2, DVec2);

const START: Setting = Setting::new("start", 0.0, 0.0..=1e15, "px", "Where it begins");
const PULL: Setting =
    Setting::new("acceleration", 150.0, 0.0..=500.0, "px/frame/s", "The push").times_dt();

impl Lesson for Drifter {
    const SIZE: (i32, i32) = (1200, 800);
    const KEYS: &str = "← → move   Space jump   Click close";
    const SETTINGS: &[Setting] = &[START, PULL];
    const CLICK_CLOSES: bool = true;

    fn new(frame: &Frame) -> Self {
        Drifter(DVec2::splat(frame.get(START)), DVec2::ZERO)
    }

    fn update(&mut self, frame: &Frame) {
        self.1.y += frame.get(PULL) * frame.dt * if frame.held(G) { 0.0 } else { 1.0 };
        self.0 += self.1;
    }

    fn draw(&self, screen: &mut Screen) {
        screen.fill(Rect::new(100, 700, 200, 2), Color::GREEN);
    }

    fn body(&self) -> Body {
        Body::new(self.0, self.1)
    }
}

#[test]
fn no_axis_shows_a_tick_twice_however_far_away_the_body_is() {
    for start in [0.0, 1000.0, 99_999.0, 2e6, 3e14] {
        let mut session = session_of::<Drifter>(Replay::default());
        give(&mut session, &[Command::Set(0, start), Command::Set(1, 0.5)]);
        play(&mut session, &[], 20);
        give(&mut session, &[Command::Pause]);
        let ticks = upright_ticks(&mut session);
        assert!(
            ticks.len() >= 4 && ticks.windows(2).all(|pair| pair[0].0 != pair[1].0),
            "{ticks:?}"
        );
    }
}

#[test]
fn acceleration_is_in_the_sliders_units_and_the_strip_says_only_what_is_true() {
    let mut session = session_of::<Drifter>(Replay::default());
    play(&mut session, &[], 3);
    assert!(words(&mut session).contains("|150.0|px/frame/s|"));
    assert!(words(&mut session).contains("|← → move   Space jump|"));
    give(&mut session, &[Command::Lab]);
    assert!(words(&mut session).contains("Space jump   Click close|"));
}

#[test]
fn a_key_that_the_game_asks_about_stays_the_games() {
    let mut session = session_of::<Drifter>(Replay::default());
    play(&mut session, &[Num8], 1);
    play(&mut session, &[G], 1);
    assert_eq!(session.timeline.now().sample.acceleration.y, 0.0);
    assert!(session.lab.choices.views_switched(true).is_empty());
    press(&mut session, "grid");
    assert_eq!(session.lab.choices.views_switched(true), ["grid"]);
}

#[test]
fn a_box_does_not_cover_a_thin_platform() {
    let mut session = session_of::<Drifter>(Replay::default());
    play(&mut session, &[Num1, Num2, Num3], 0);
    let middle = in_view(&mut session, 200.0, 701.0);
    let lines = &session.view().unwrap().layers[1].shapes;
    assert!(!lines.is_empty() && lines.iter().all(|line| !line.bounds().unwrap().contains(middle)));
}

/// `Hopper` against a program of type `L` that keeps its own gravity.
fn race<L: Lesson>(set: &'static str) -> Session {
    let leader = RaceSide { name: "the_fix", set: "", blueprint: Blueprint::of::<Hopper>() };
    let follower = Some(RaceSide { name: "the_draft", set, blueprint: Blueprint::of::<L>() });
    let mut replay = after_a_jump().timeline.replay().clone();
    let plan = Programs { leader, follower }.fit(&mut replay, &[]).unwrap().follower.unwrap();
    let mut session = Session::new(leader.blueprint, replay).unwrap();
    session.race_against(plan).unwrap();
    give(&mut session, &[Command::Lab, Command::Seek(u64::MAX)]);
    session
}

#[test]
fn a_race_shows_both_programs_and_goes_to_where_they_differ() {
    let mut session = race::<Hopper>("gravity=2");
    play(&mut session, &[H], 0);
    for shown in ["● the_fix", "■ the_draft", "● 210 px", "■ 110 px", "● gravity|", "■ gravity|"]
    {
        assert!(words(&mut session).contains(shown), "no {shown}");
    }
    press(&mut session, "F ▼ differ at 12");
    assert_eq!(session.timeline.frame(), 12);
    assert!(words(&mut session).contains("|361.0||■|300.0|362.0|"), "{}", words(&mut session));

    play(&mut session, &[End], 0);
    play(&mut session, &[PageUp, Num0], 0);
    assert_eq!(session.timeline.replay().value_at("old.gravity", 71), Some(1.0));
    play(&mut session, &[F], 0);
    assert_eq!(session.timeline.frame(), 12);
}

#[test]
fn a_follower_is_a_ghost_in_the_same_world_and_stands_beside_a_different_one() {
    let (mut same, mut different) = (race::<Hopper>("gravity=2"), race::<Drifter>(""));
    give(&mut same, &[Command::Seek(25)]);
    let is_ghost = |shape: &Shape| matches!(shape, Shape::Fill(_, Color { b: 0, a: 1..=254, .. }));
    assert!(shapes(same.view().unwrap()).iter().any(is_ghost));
    different.view().unwrap();
    assert!(same.lab.layout().beside.is_none() && different.lab.layout().beside.is_some());
}

/// The labels are whole, inside the view, clear of each other, and at least `least` high.
fn assert_readable(session: &mut Session, least: f64) {
    let (all, view) = (labels(session), Area::sized(session.view_size()).grown(1.0));
    for (n, (text, area)) in all.iter().enumerate() {
        assert!(area.h >= least && !text.contains('…'), "{text} is {} high", area.h);
        assert!(
            view.contains(area.corner()) && view.contains(area.corner() + area.size()),
            "{text}"
        );
        for (other, place) in &all[..n] {
            let (a, b) = (area.grown(-1.0), place.grown(-1.0));
            let apart = a.right() < b.x || b.right() < a.x || a.bottom() < b.y || b.bottom() < a.y;
            assert!(apart, "{text} is on {other}");
        }
    }
}

fn every_kind_of_session() -> [Session; 4] {
    let mut with_undo = race::<Hopper>("gravity=2");
    with_undo.takes.keep(with_undo.take());
    let drifter = session_of::<Drifter>(Replay::default());
    [after_a_jump(), drifter, race::<Hopper>("gravity=2"), with_undo]
}

#[test]
fn on_a_projector_all_text_is_20_pixels_high_whatever_is_switched() {
    for mut session in every_kind_of_session() {
        for key in [Num9, Num8, G, H, L, C, E, E, Num5, Num4, F3, Tab] {
            play(&mut session, &[key], 0);
            if key != F3 {
                assert_readable(&mut session, 20.0);
            }
            assert!(session.view_size().cmple(DVec2::new(1350.0, 700.0)).all());
        }
    }
}

#[test]
fn a_view_that_is_switched_off_gives_its_room_to_the_others() {
    let mut session = session_of::<Drifter>(Replay::default());
    let (at_first, size) = (session.lab.layout(), session.view_size());
    play(&mut session, &[Num4], 0);
    assert!(session.lab.layout().plots.unwrap().h > at_first.plots.unwrap().h + 100.0);
    play(&mut session, &[Num5], 0);
    assert!(session.lab.layout().game.w > at_first.game.w + 100.0);
    assert_eq!(session.view_size(), size);
}

#[test]
fn on_a_phone_or_in_a_page_the_panels_take_turns_and_a_finger_reaches_each() {
    let rooms = [
        (360.0, 520.0),
        (360.0, 400.0),
        (504.0, 312.0),
        (530.0, 270.0),
        (640.0, 300.0),
        (700.0, 450.0),
        (1024.0, 700.0),
    ];
    for room in rooms.map(DVec2::from) {
        for mut session in every_kind_of_session() {
            session.lab.is_touch = true;
            session.lab.set_room(room);
            assert_eq!(session.view().unwrap().size, room);
            for (tab, shown) in
                [("plots", "time (s)"), ("tools", "zoom"), ("numbers", "speed"), ("sliders", "px")]
            {
                press(&mut session, tab);
                assert_readable(&mut session, 12.0);
                let words = words(&mut session);
                assert!(words.contains(shown), "no {shown}");
                assert!(!words.contains("Tab") && !words.contains("Click"), "{words}");
                let least = session.lab.targets().iter().map(|it| it.w.min(it.h)).reduce(f64::min);
                assert!(least.unwrap().round() >= 44.0, "{least:?} in {tab} in {room}");
            }
            for _ in 0..2 {
                if !words(&mut session).contains("fps") {
                    let down = session.lab.targets().into_iter().nth(5).unwrap().centre();
                    let down = down.with_y(session.lab.layout().controls.unwrap().bottom() - 9.0);
                    drag(&mut session, down, down);
                }
            }
            assert!(words(&mut session).contains("fps"));
            let knob = session.lab.value_point(1, 120.0);
            drag(&mut session, knob - DVec2::new(20.0, 24.0), knob);
            assert_eq!(session.timeline.setting(1), 120.0);
            assert!(session.lab.layout().game.h > 90.0, "the game is too small in {room}");
            press(&mut session, "✕");
            assert!(!session.lab.open);
        }
    }
}

#[test]
fn with_a_mouse_a_small_page_shows_sliders_plots_and_keys_together() {
    for room in [(640.0, 380.0), (750.0, 480.0), (990.0, 500.0)].map(DVec2::from) {
        for mut session in every_kind_of_session() {
            session.lab.set_room(room);
            session.view().unwrap();
            if session.lab.layout().tabs.is_some() {
                press(&mut session, "sliders");
            }
            assert_readable(&mut session, 12.0);
            testkit::assert_has(
                &words(&mut session),
                &["fps", "time (s)", "P pause", "|step|", "|slow"],
            );
        }
    }
}

#[test]
fn in_a_page_a_projectors_text_is_20_pixels_high_too() {
    for room in [(700.0, 440.0), (1000.0, 600.0), (1366.0, 620.0)].map(DVec2::from) {
        for mut session in every_kind_of_session() {
            session.lab.set_room(room);
            for key in [Num9, H, Tab] {
                play(&mut session, &[key], 0);
                assert_readable(&mut session, 20.0);
                assert!(session.view_size().cmple(room).all(), "the page would shrink it");
            }
        }
    }
}

#[test]
fn a_notice_covers_nothing_and_moves_no_control() {
    for (room, is_touch) in
        [((1344.0, 680.0), false), ((750.0, 480.0), false), ((360.0, 520.0), true)]
    {
        for is_open in [true, false] {
            let mut session = after_a_jump();
            (session.lab.open, session.lab.is_touch) = (is_open, is_touch);
            session.lab.set_room(room.into());
            let (size, targets) = (session.view().unwrap().size, session.lab.targets());
            session.warn("A warning of some length. ".repeat(9) + "End");
            assert_readable(&mut session, 11.0);
            assert!(words(&mut session).contains("End|"));
            let layout = session.lab.layout();
            assert!(layout.notices.unwrap().y >= layout.game.bottom() - 0.01);
            assert_eq!((layout.size, session.lab.targets()), (size, targets));
        }
    }
}

#[test]
fn a_click_on_a_sliders_name_changes_nothing_and_its_number_is_typed() {
    let mut session = after_a_jump();
    let mut type_in = |label: &str, keys: &[crate::Scancode]| {
        press(&mut session, label);
        keys.iter().for_each(|&key| play(&mut session, &[key], 0));
        (session.timeline.setting(0), words(&mut session))
    };
    assert_eq!(type_in("gravity", &[]).0, 1.0);
    assert_eq!(type_in("1 px/frame²", &[Num2, Escape]).0, 1.0);
    assert_eq!(
        type_in("1 px/frame²", &[Kp2, Comma, Num3, Num9, Backspace, Num4, Num5, Return]).0,
        2.345
    );
    let (value, shown) = type_in("2.345 px/frame²", &[Num9, KpEnter]);
    assert!(value == 2.345 && shown.contains("out of range: it takes 0.5 to 4"), "{shown}");
    assert!(
        !session.is_finished() && session.lab.choices.views_switched(false).is_empty(),
        "a key went further"
    );
}

#[test]
fn the_lab_says_why_a_change_or_a_restart_shows_nothing() {
    let mut session = after_a_jump();
    give(&mut session, &[Command::Set(0, 2.0)]);
    assert!(words(&mut session).contains("at rest"));
    give(&mut session, &[Command::Seek(5), Command::Set(0, 3.0)]);
    assert!(!words(&mut session).contains("at rest"));
    give(&mut session, &[Command::Restart]);
    assert!(words(&mut session).contains("A new game starts at frame 6"));
}

#[test]
fn a_new_lab_that_is_given_the_old_ones_choices_looks_the_same() {
    let (mut old, mut new) = (after_a_jump(), after_a_jump());
    play(&mut old, &[Num2, Num6, Num7, Num8, Num9, G, L, Z, PageDown, F3], 0);
    let view = old.view().unwrap();
    new.lab.set_look(old.lab.look(), false);
    assert_eq!(new.view().unwrap(), view);
}

/// It falls further than the height of its picture on every frame.
#[derive(Clone)]
struct Wrapper(f64);

impl Lesson for Wrapper {
    fn new(_: &Frame) -> Self {
        Wrapper(0.0)
    }

    fn update(&mut self, _: &Frame) {
        self.0 = (self.0 + 770.0) % 480.0;
    }

    fn draw(&self, _: &mut Screen) {}

    fn body(&self) -> Body {
        Body::new(DVec2::new(100.0, self.0), DVec2::new(0.0, 770.0))
    }
}

#[test]
fn a_game_that_wraps_on_every_frame_has_a_path_and_plots() {
    let mut session = session_of::<Wrapper>(Replay::default());
    play(&mut session, &[], 40);
    assert_eq!(dots(&mut session, POSITION).len(), 41);
    let all = shapes(session.view().unwrap());
    let points = all.iter().filter(|shape| matches!(shape, Shape::Dot { color: POSITION, .. }));
    assert!(points.count() > 41 + 30, "the plot of position has them too");
}
