use common::Setting;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 480;
pub const PLAYER_SIZE: f64 = 30.0;

pub const SPEED: Setting = Setting::new("speed", 5.0, 0.0..=20.0, "px/frame", "How fast it moves");

pub const ALL: &[Setting] = &[SPEED];
