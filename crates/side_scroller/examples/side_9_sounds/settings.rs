use common::{DVec2, Setting};

pub const WIDTH: f64 = 640.0;
pub const HEIGHT: f64 = 384.0;
pub const TILE: f64 = 32.0;
pub const START: DVec2 = DVec2::new(80.0, 32.0);
pub const PLAYER_SIZE: DVec2 = DVec2::new(24.0, 30.0);
pub const ENEMY_SIZE: DVec2 = DVec2::new(24.0, 20.0);
/// The furthest that the player moves between two tests for a wall. It must be less than a tile.
pub const LONGEST_STEP: f64 = TILE / 2.0;

pub const RUN_SPEED: Setting =
    Setting::new("run_speed", 240.0, 0.0..=1200.0, "px/s", "The speed sideways");
pub const GRAVITY: Setting =
    Setting::new("gravity", 1800.0, 100.0..=9000.0, "px/s²", "The pull downwards");
pub const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 660.0, 0.0..=2000.0, "px/s", "The speed at take-off");
pub const ENEMY_SPEED: Setting =
    Setting::new("enemy_speed", 60.0, 0.0..=120.0, "px/s", "The speed of an enemy");

pub const ALL: &[Setting] = &[RUN_SPEED, GRAVITY, JUMP_SPEED, ENEMY_SPEED];
