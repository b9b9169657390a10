//! Named values, and a unit of length that is not the pixel.

use super::Session;
use super::lab_tests::{press, words};
use super::link_tests::{at, opened, solo};
use super::tests::give;
use crate::engine::lab::Command;
use crate::engine::lab::theme::ON_GAME;
use crate::engine::picture::Shape;
use crate::engine::runtime::{Blueprint, RaceSide};
use crate::engine::timeline::Programs;
use crate::{Body, DVec2, Frame, Lesson, Screen, Setting, Units, Value};
use testkit::assert_has;

const MASS: Setting = Setting::new("mass", 2.0, 1.0..=9.0, "kg", "It changes only the energy");

#[derive(Clone)]
struct Stone {
    frames: u32,
    mass: f64,
}

impl Lesson for Stone {
    const SETTINGS: &[Setting] = &[MASS];
    const UNITS: Units = Units::PerSecond;
    const LENGTH_UNIT: &str = "m";

    fn new(_frame: &Frame) -> Self {
        Stone { frames: 0, mass: 0.0 }
    }

    fn update(&mut self, frame: &Frame) {
        (self.frames, self.mass) = (self.frames + 1, frame.get(MASS));
    }

    fn draw(&self, _screen: &mut Screen) {}

    fn body(&self) -> Body {
        Body::at(DVec2::new(f64::from(self.frames) / 60.0, 1.0))
    }

    fn values(&self) -> Vec<Value> {
        let state = if (41..100).contains(&self.frames) { "Falling" } else { "Still" };
        vec![
            Value::number("energy", self.mass * f64::from(self.frames) / 1000.0, "J"),
            Value::text("state", state),
            Value::body("moon", Body::at(DVec2::new(2.0, f64::from(self.frames) / 30.0))),
        ]
    }

    fn to_screen(&self, position: DVec2) -> DVec2 {
        position * 100.0
    }
}

fn stone_at(frame: u64) -> Session {
    at(frame, "frames = 200", solo::<Stone>())
}

fn lines_of(session: &mut Session, color: crate::Color) -> Vec<Vec<DVec2>> {
    let shapes = session.view().unwrap().layers.into_iter().flat_map(|layer| layer.shapes);
    let line = |shape| match shape {
        Shape::Line { points, color: found, .. } if found == color => Some(points),
        _ => None,
    };
    shapes.filter_map(line).collect()
}

#[test]
fn the_lab_lists_the_values_and_measures_in_the_games_own_unit() {
    let mut session = stone_at(60);
    session.lab.choices.set_view("ruler", true).unwrap();
    let shown = words(&mut session);
    assert_has(
        &shown,
        &["|0.1200 J|", "|Falling|", "|(2, 2) m|", "|m/s²|", "position x (m)", "|1.2 m|"],
    );
    assert!(!shown.contains("px"), "{shown}");
    let arrow = &lines_of(&mut session, ON_GAME.velocity)[0];
    assert!(arrow[0].distance(arrow[1]) > 15.0, "1 m/s is 100 px/s");
}

#[test]
fn a_number_is_plotted_with_its_old_run_in_grey_even_if_the_path_is_the_same() {
    let mut session = stone_at(60);
    assert!(lines_of(&mut session, ON_GAME.value).is_empty());
    press(&mut session, "energy");
    session.lab.choices.set_view("plots", false).unwrap();
    assert!(words(&mut session).contains("|energy (J)|"));
    assert!(lines_of(&mut session, ON_GAME.old).is_empty());
    give(&mut session, &[Command::Set(0, 1.0)]);
    assert!(!words(&mut session).contains("No change"));
    let ends = |lines: Vec<Vec<DVec2>>| *lines.last().unwrap().last().unwrap();
    let [new, old] = [ON_GAME.value, ON_GAME.old].map(|it| ends(lines_of(&mut session, it)));
    assert!(old.y < new.y - 20.0, "{old} {new}");

    for link in [session.link(), session.handover()] {
        let mut again = opened(&link, solo::<Stone>());
        assert!(
            words(&mut again).contains("|energy (J)|")
                && !lines_of(&mut again, ON_GAME.old).is_empty()
        );
    }
}

#[test]
fn a_named_body_takes_the_place_of_the_first() {
    let mut session = stone_at(60);
    press(&mut session, "moon");
    assert_has(&words(&mut session), &["moon: velocity y (m/s)", "|velocity|0.000|2.000|"]);
    press(&mut session, "moon");
    assert_has(&words(&mut session), &["|velocity|1.000|0.000|"]);
}

#[test]
fn the_user_goes_from_one_change_of_a_value_to_the_next() {
    let mut session = stone_at(0);
    press(&mut session, "state");
    use Command::{NextChange as Next, PreviousChange as Back};
    for (command, frame) in [(Next, 41), (Next, 100), (Next, 100), (Back, 41), (Back, 41)] {
        give(&mut session, &[command]);
        assert_eq!(session.timeline.frame(), frame);
    }
    assert_has(&words(&mut session), &["`state` does not change"]);
}

#[test]
fn a_race_parts_where_a_value_does_and_its_spreadsheet_has_both_sides() {
    let side = |set| RaceSide { name: "stone", set, blueprint: Blueprint::of::<Stone>() };
    let mut session =
        at(9, "frames = 20", Programs { leader: side("mass=3"), follower: Some(side("")) });
    assert_has(&words(&mut session), &["differ at 1|", "●0.02700 ■0.01800 J"]);
    let sheet = session.spreadsheet();
    let rows: Vec<_> = sheet.lines().map(support::csv::cells).collect();
    let energies = (0..rows[0].len()).filter(|&n| rows[0][n].ends_with(": energy (J)"));
    assert_eq!(Vec::from_iter(energies.map(|n| &rows[6][n])), ["0.018", "0.012"]);
    assert_eq!([&rows[0][1], &rows[6][1]], ["time (s)", "0.1"]);

    session.lab.set_room(DVec2::new(360.0, 560.0));
    assert_has(&words(&mut session), &["|▼1|", "|values|"]);
}

#[test]
fn values_are_not_asked_for_unless_somebody_looks() {
    #[derive(Clone)]
    struct Shy;
    impl Lesson for Shy {
        fn new(_frame: &Frame) -> Self {
            Shy
        }
        fn update(&mut self, _frame: &Frame) {}
        fn draw(&self, _screen: &mut Screen) {}
        fn values(&self) -> Vec<Value> {
            panic!("somebody has looked")
        }
    }
    let mut session = at(50, "frames = 99", solo::<Shy>());
    session.lab.open = false;
    session.check_that_it_repeats();
    assert!(session.view().is_ok());
    session.lab.open = true;
    assert_eq!(session.view().err().map(|crash| crash.place), Some("values"));
}
