use common::Setting;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 480;
pub const PLAYER_SIZE: f64 = 30.0;

pub const ACCELERATION: Setting =
    Setting::new("acceleration", 0.6, 0.0..=3.0, "px/frame²", "The push of a key");
pub const FRICTION: Setting =
    Setting::new("friction", 0.06, 0.0..=1.0, "per frame", "The share of speed that is lost");

pub const ALL: &[Setting] = &[ACCELERATION, FRICTION];
