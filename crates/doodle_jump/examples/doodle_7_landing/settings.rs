use common::{Color, Setting};

pub const WIDTH: f64 = 480.0;
pub const HEIGHT: f64 = 800.0;
pub const PLAYER_SIZE: f64 = 40.0;
pub const PLATFORM_WIDTH: f64 = 80.0;
pub const PLATFORM_HEIGHT: f64 = 20.0;
/// The y of the ground. The climb goes up from here, through 0 and into negative numbers.
pub const GROUND: f64 = HEIGHT;
pub const PAPER: Color = Color::RGB(250, 246, 232);

pub const GRAVITY: Setting =
    Setting::new("gravity", 2100.0, 500.0..=4000.0, "px/s²", "The pull downwards");
pub const JUMP_SPEED: Setting =
    Setting::new("jump_speed", 900.0, 700.0..=1500.0, "px/s", "The speed at take-off");
pub const SPEED: Setting =
    Setting::new("speed", 360.0, 100.0..=800.0, "px/s", "The speed sideways");

pub const ALL: &[Setting] = &[GRAVITY, JUMP_SPEED, SPEED];
