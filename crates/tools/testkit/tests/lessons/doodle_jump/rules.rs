//! Movement, platforms, items and monsters.

use super::{Phase, Sim, arranged, assets, feet, hold, place};
use crate::item::{self, Item};
use crate::monster::Monster;
use crate::patrol::Patrol;
use crate::platform::{Kind, Platform};
use crate::settings::GROUND;
use common::Scancode::{A, D, Left, Right, Space, Up, W};
use testkit::assert_near;

/// A platform over the place where the player starts.
fn overhead(kind: Kind, y: f64) -> Platform {
    Platform::new(kind, 200.0, y)
}

fn jumps(sounds: Vec<common::Sound>) -> usize {
    sounds.iter().filter(|&&sound| sound == assets::JUMP).count()
}

#[test]
fn steering_speeds_up_and_wraps_round_both_sides() {
    for (key, sign) in [(Right, 1.0), (D, 1.0), (Left, -1.0), (A, -1.0)] {
        let mut sim = arranged(&[], &[]);
        hold(&mut sim, &[key], 3);
        assert!((100.0..200.0).contains(&(sim.game.world.player.velocity.x * sign)));
        hold(&mut sim, &[key], 50);
        assert_near(sim.game.world.player.velocity.x * sign, 450.0, 1.0);
        assert!((sim.game.world.player.position.x - 220.0) * sign < 0.0, "it did not wrap");
        assert_eq!(feet(&sim), GROUND);
    }
}

#[test]
fn a_tap_jumps_once_and_holding_or_auto_bounce_keeps_jumping() {
    let mut sim = arranged(&[], &[]);
    assert_eq!(jumps(hold(&mut sim, &[Space], 1)) + jumps(hold(&mut sim, &[], 200)), 1);
    assert_eq!(sim.game.world.score, 192);
    assert_eq!(jumps(hold(&mut sim, &[Space], 200)), 4);
    assert_eq!(jumps(hold(&mut arranged(&[("auto_bounce", 1.0)], &[]), &[], 200)), 4);
}

#[test]
fn no_speed_falls_through_a_platform() {
    for (fps, speed) in [(5.0, 100.0), (5.0, 9e4), (60.0, 3000.0), (240.0, 1e6)] {
        let platforms = [overhead(Kind::Fixed, 700.0), overhead(Kind::Fixed, 650.0)];
        let mut sim = arranged(&[("fps", fps), ("gravity", 4000.0)], &platforms);
        place(&mut sim, 220.0, 500.0, speed);
        hold(&mut sim, &[], 100);
        assert_eq!(feet(&sim), 650.0, "at {speed} px/s and {fps} fps");
    }
}

#[test]
fn a_landing_counts_where_the_feet_crossed_and_not_where_the_frame_ended() {
    for (x, lands) in [(190.0, true), (60.0, false)] {
        let mut sim = arranged(&[("fps", 5.0), ("friction", 5.0)], &[overhead(Kind::Fixed, 650.0)]);
        place(&mut sim, x, 645.0, 400.0);
        sim.game.world.player.velocity.x = 800.0;
        sim.step(&[]);
        assert_eq!(feet(&sim) == 650.0, lands);
    }
}

#[test]
fn a_platform_that_only_the_head_touches_does_not_lift() {
    let mut sim = arranged(&[], &[overhead(Kind::Fixed, GROUND - 196.0)]);
    hold(&mut sim, &[Space], 1);
    hold(&mut sim, &[], 100);
    assert_eq!(feet(&sim), GROUND);
}

#[test]
fn there_is_no_second_jump_while_rising_through_a_platform() {
    let mut sim = arranged(&[], &[overhead(Kind::Fixed, 760.0), overhead(Kind::Fixed, 700.0)]);
    let presses =
        (0..12).map(|_| jumps(hold(&mut sim, &[Space], 1)) + jumps(hold(&mut sim, &[], 1)));
    assert_eq!(presses.sum::<usize>(), 1);
}

#[test]
fn a_press_just_before_landing_still_jumps() {
    for (above, expected) in [(40.0, 1), (150.0, 0)] {
        let mut sim = arranged(&[], &[]);
        place(&mut sim, 220.0, GROUND - above, 600.0);
        assert_eq!(jumps(hold(&mut sim, &[Space], 1)), 0);
        assert_eq!(jumps(hold(&mut sim, &[], 30)), expected);
    }
}

#[test]
fn a_press_just_after_leaving_an_edge_still_jumps() {
    for (late, expected) in [(4, 1), (8, 0)] {
        let mut sim = arranged(&[], &[overhead(Kind::Fixed, 500.0)]);
        place(&mut sim, 220.0, 500.0, 0.0);
        while feet(&sim) == 500.0 {
            sim.step(&[Right]);
        }
        hold(&mut sim, &[], late);
        assert_eq!(jumps(hold(&mut sim, &[Space], 1)), expected);
    }
}

#[test]
fn a_moving_platform_carries_the_player_there_and_back() {
    let patrol = Patrol { from: 150.0, to: 290.0, velocity: 100.0 };
    let mut sim = arranged(&[], &[Platform { patrol, ..overhead(Kind::Moving, 700.0) }]);
    place(&mut sim, 220.0, 700.0, 0.0);
    for (frames, x) in [(30, 250.0), (90, 182.0)] {
        hold(&mut sim, &[], frames);
        assert_near(sim.game.world.platforms[1].area.x, x, 2.0);
        assert_near(
            sim.game.world.player.position.x,
            sim.game.world.platforms[1].area.x + 20.0,
            1e-6,
        );
    }
}

#[test]
fn a_breaking_platform_gives_way_and_drops_out_of_sight() {
    let mut sim = arranged(&[], &[overhead(Kind::Breaking, 700.0)]);
    assert!(!hold(&mut sim, &[Space], 25).contains(&assets::CRACK), "not on the way up");
    assert!(hold(&mut sim, &[], 80).contains(&assets::CRACK));
    assert_eq!((feet(&sim), sim.game.world.platforms.len()), (GROUND, 2));
}

#[test]
fn a_spring_and_a_jetpack_lift_the_player_no_further_than_they_say() {
    for (kind, least, left) in [(item::Kind::Spring, 500.0, 1), (item::Kind::Jetpack, 1700.0, 0)] {
        let platform = overhead(Kind::Fixed, 700.0);
        let (mut sim, item) = (arranged(&[], &[platform]), Item::on(platform.area, kind));
        sim.game.world.items.push(item);
        place(&mut sim, 240.0, 650.0, 100.0);
        hold(&mut sim, &[], 10);
        assert_eq!(sim.game.world.items.len(), left);
        hold(&mut sim, &[], 150);
        let lifted = f64::from(sim.game.world.score) - (GROUND - item.area.y);
        assert!((least..=item.lift(sim.frame())).contains(&lifted), "{kind:?} lifted {lifted}");
    }
}

fn under_a_monster(fps: f64) -> Sim {
    let mut sim = arranged(&[("fps", fps)], &[]);
    sim.game.world.monsters.push(Monster::new(600.0, Patrol::still(216.0)));
    sim
}

#[test]
fn coming_down_on_a_monster_beats_it_and_bounces() {
    for (fps, speed) in [(60.0, 300.0), (5.0, 1400.0)] {
        let mut sim = under_a_monster(fps);
        place(&mut sim, 220.0, 599.0, speed);
        assert!(hold(&mut sim, &[], 1).contains(&assets::STOMP));
        assert_eq!(sim.game.world.player.velocity.y, -900.0);
        hold(&mut sim, &[], fps as usize / 2);
        assert_eq!((sim.game.phase, sim.game.world.monsters.len()), (Phase::Playing, 0));
    }
}

#[test]
fn up_or_w_shoots_one_monster() {
    for (fps, key) in [(60.0, Up), (5.0, W)] {
        let mut sim = under_a_monster(fps);
        sim.game.world.monsters.push(Monster::new(500.0, Patrol::still(216.0)));
        assert!(hold(&mut sim, &[key], 60).contains(&assets::SHOOT));
        assert_eq!(sim.game.world.monsters.len(), 1);
        assert_eq!((sim.game.world.monsters[0].area.y, sim.game.world.shots.len()), (500.0, 0));
    }
}

#[test]
fn any_other_touch_ends_the_game() {
    let (mut below, mut beside) = (under_a_monster(60.0), under_a_monster(60.0));
    assert!(hold(&mut below, &[Space], 30).contains(&assets::HURT));
    place(&mut beside, 175.0, 620.0, 0.0);
    hold(&mut beside, &[Right], 5);
    for mut sim in [below, beside] {
        assert!(matches!(sim.game.phase, Phase::Over { .. }));
        hold(&mut sim, &[], 100);
        assert!(sim.game.world.has_fallen(), "a hurt player falls through the ground");
    }
}
