use common::{Rect, Setting};

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 480;
pub const PLAYER_SIZE: f64 = 30.0;

pub const ACCELERATION: Setting =
    Setting::new("acceleration", 0.6, 0.0..=3.0, "px/frame²", "The push of a key");
pub const FRICTION: Setting =
    Setting::new("friction", 0.06, 0.0..=1.0, "per frame", "The share of speed that is lost");
pub const GRAVITY: Setting =
    Setting::new("gravity", 2.0, 0.1..=10.0, "px/frame²", "The pull downwards");
pub const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 25.0, 0.0..=50.0, "px/frame", "The speed at take-off");

pub const ALL: &[Setting] = &[ACCELERATION, FRICTION, GRAVITY, JUMP_SPEED];

pub fn platforms() -> Vec<Rect> {
    vec![
        Rect::new(0, 450, 320, 30), // The ground.
        Rect::new(110, 360, 100, 15),
        Rect::new(38, 240, 60, 15),
        Rect::new(208, 200, 80, 10),
        Rect::new(160, 100, 50, 10),
    ]
}
