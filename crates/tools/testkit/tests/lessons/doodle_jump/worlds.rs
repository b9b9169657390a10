//! Every world can be climbed.

use super::climber::Climber;
use super::{Sim, area::Area};
use crate::builder::practice_jump;
use crate::platform::{Kind, Platform};
use crate::settings::{GROUND, HEIGHT, PLAYER_SIZE};
use crate::stage::STAGES;
use crate::world::World;
use common::{Random, RngExt};

/// Well into the last stage.
const TOP: u32 = 13_000;

fn assert_climbs(seed: u64, set: &[(&str, f64)], height: u32) {
    let mut climber = Climber::new(seed, set);
    let climbed = climber.climb_to(height);
    assert!(climbed, "seed {seed} with {set:?} is stuck at {}", climber.sim.game.world.score);
}

/// Settings from all over their ranges, with the ends of the ranges more likely.
fn any_settings(random: &mut Random) -> [(&'static str, f64); 5] {
    let ranges = [
        ("gravity", 500.0, 4000.0),
        ("jump_speed", 700.0, 1500.0),
        ("acceleration", 2000.0, 8000.0),
        ("friction", 5.0, 12.0),
        ("fps", 20.0, 240.0),
    ];
    ranges.map(|(name, min, max)| {
        (name, min + (max - min) * random.random_range(-0.3..1.3_f64).clamp(0.0, 1.0))
    })
}

/// The world from the ground up to `height`, with nothing dropped.
fn built(sim: &Sim, height: f64) -> World {
    let mut world = sim.game.world.clone();
    world.camera = GROUND - height;
    world.build(sim.frame());
    world
}

#[test]
fn the_test_player_climbs_through_every_stage() {
    assert!(f64::from(TOP) > STAGES[STAGES.len() - 1].height + 2.0 * HEIGHT);
    (0..25).for_each(|seed| assert_climbs(seed, &[("hazards", 0.0)], TOP));
}

#[test]
#[ignore = "slow"]
fn the_test_player_climbs_through_every_stage_on_a_thousand_seeds() {
    (0..1000).for_each(|seed| assert_climbs(seed, &[("hazards", 0.0)], TOP));
}

#[test]
fn it_gets_past_the_monsters_without_a_shot() {
    (0..25).for_each(|seed| assert_climbs(seed, &[], TOP));
}

#[test]
fn it_climbs_with_auto_bounce() {
    (0..10).for_each(|seed| assert_climbs(seed, &[("auto_bounce", 1.0)], TOP));
}

#[test]
fn it_climbs_at_other_settings() {
    let mut random = Sim::new(1, &[]).frame().random();
    (0..40).for_each(|seed| assert_climbs(seed, &any_settings(&mut random), TOP));
}

#[test]
fn the_climb_gives_the_same_score_through_the_real_program() {
    let mut climber = Climber::new(3, &[]);
    assert!(climber.climb_to(TOP));
    let folder = testkit::Folder::new();
    folder.write("climb.toml", climber.replay_text(3));
    let run = testkit::run("doodle_jump", &folder, "--headless --replay climb.toml --trace -");
    let trace = run.success().stdout;
    assert!(trace.starts_with("frame,x,y,vx,vy,score\n"));
    assert!(trace.ends_with(&format!(",{}\n", climber.sim.game.world.score)));
    let highest = testkit::Trace::parse(&trace).least(|row| row.y);
    assert_eq!((GROUND - PLAYER_SIZE - highest) as u32, climber.sim.game.world.score);
    assert_eq!(folder.names(), ["climb.toml"], "a headless run keeps no high score");
}

#[test]
fn the_solid_platforms_alone_are_a_way_up_and_no_monster_is_on_it() {
    let mut random = Sim::new(2, &[]).frame().random();
    let mut monsters = 0;
    for seed in 0..60 {
        let set = any_settings(&mut random);
        let sim = Sim::new(seed, if seed < 30 { &[] } else { &set });
        let (world, jump) = (built(&sim, 15_000.0), practice_jump(sim.frame()));
        let height = jump.iter().map(|point| point.y).fold(0.0, f64::max);
        let way_up: Vec<_> = world.platforms[1..].iter().filter(|p| p.is_solid()).collect();
        let patrolled =
            |area: Area, from, to| Area { x: from, ..area }.joined(Area { x: to, ..area });
        let mut lanes = Vec::new();
        for pair in way_up.windows(2) {
            let (from, to) = (pair[0].area, pair[1].area);
            let reaches = |p: &common::DVec2| p.y >= from.y - to.y && p.x >= (from.x - to.x).abs();
            assert!(jump.iter().any(reaches), "seed {seed}: no jump from {from:?} to {to:?}");

            let swept = |p: &Platform| patrolled(p.area, p.patrol.from, p.patrol.to);
            let top = from.y - height - PLAYER_SIZE;
            lanes.push(Area {
                y: top,
                height: from.y - top,
                ..swept(pair[0]).joined(swept(pair[1]))
            });
        }
        for item in &world.items {
            let lift = item.lift(sim.frame()) + PLAYER_SIZE;
            lanes.push(Area::new(0.0, item.area.y - lift, 480.0, lift));
        }
        for monster in &world.monsters {
            let area = patrolled(monster.area, monster.patrol.from, monster.patrol.to).grown(-1e-6);
            assert!(!lanes.iter().any(|lane| lane.overlaps(area)), "seed {seed}: {monster:?}");
            monsters += 1;
        }
    }
    assert!(monsters > 200, "only {monsters} monsters were checked");
}

#[test]
fn each_stage_has_wider_gaps_more_moving_platforms_and_more_monsters() {
    let worlds: Vec<_> = (0..40).map(|seed| built(&Sim::new(seed, &[]), 14_000.0)).collect();
    let [meadow, clouds, space] = [0, 1, 2].map(|stage| {
        let inside = |area: Area| (0.0..4000.0).contains(&(GROUND - area.y - STAGES[stage].height));
        let platforms = worlds.iter().flat_map(|world| &world.platforms).filter(|p| inside(p.area));
        let solid = platforms.clone().filter(|p| p.is_solid()).count() as f64;
        let moving = platforms.filter(|p| p.kind == Kind::Moving).count() as f64;
        let monsters = worlds.iter().flat_map(|world| &world.monsters).filter(|m| inside(m.area));
        [1.0 / solid, moving / solid, monsters.count() as f64]
    });
    for n in 0..3 {
        assert!(
            0.0 < meadow[n] && meadow[n] < clouds[n] && clouds[n] < space[n],
            "{meadow:?} {clouds:?} {space:?}"
        );
    }
    assert!(worlds.iter().any(|world| !world.items.is_empty()));
    assert!(built(&Sim::new(0, &[("hazards", 0.0)]), 30_000.0).monsters.is_empty());
}

#[test]
fn the_world_stays_small_however_high_the_climb() {
    let mut climber = Climber::new(5, &[]);
    for height in (1000..100_000).step_by(1000) {
        assert!(climber.climb_to(height));
        let World { platforms, items, monsters, .. } = &climber.sim.game.world;
        assert!(platforms.len() + items.len() + monsters.len() < 25, "at {height}");
    }
}
