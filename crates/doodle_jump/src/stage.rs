//! The stages of the climb: how each one looks, and how hard it is.

use crate::assets;
use crate::settings::GROUND;
use common::{Color, Image};

pub struct Stage {
    pub name: &'static str,
    /// How far above the ground it begins.
    pub height: f64,
    /// The smallest gap between platforms and the largest, as shares of the jump's height.
    pub gaps: (f64, f64),
    /// The chance of each of these in a gap.
    pub moving: f64,
    pub breaking: f64,
    pub monsters: f64,
    /// How fast platforms and monsters go, in pixels per second.
    pub pace: f64,
    pub paper: Color,
    pub grid: Color,
    pub ink: Color,
    pub platform: Image,
    pub monster: Image,
    pub doodles: [Image; 3],
}

pub static STAGES: [Stage; 3] = [
    Stage {
        name: "The meadow",
        height: 0.0,
        gaps: (0.35, 0.65),
        moving: 0.12,
        breaking: 0.2,
        monsters: 0.2,
        pace: 55.0,
        paper: Color::RGB(250, 246, 232),
        grid: Color::RGB(228, 222, 200),
        ink: Color::RGB(43, 36, 64),
        platform: assets::MEADOW,
        monster: assets::BUG,
        doodles: [assets::MEADOW_1, assets::MEADOW_2, assets::MEADOW_3],
    },
    Stage {
        name: "The clouds",
        height: 4000.0,
        gaps: (0.5, 0.8),
        moving: 0.4,
        breaking: 0.35,
        monsters: 0.35,
        pace: 85.0,
        paper: Color::RGB(214, 234, 250),
        grid: Color::RGB(188, 214, 238),
        ink: Color::RGB(30, 62, 120),
        platform: assets::CLOUD,
        monster: assets::STORM,
        doodles: [assets::CLOUDS_1, assets::CLOUDS_2, assets::CLOUDS_3],
    },
    Stage {
        name: "Outer space",
        height: 10000.0,
        gaps: (0.65, 0.9),
        moving: 0.7,
        breaking: 0.5,
        monsters: 0.6,
        pace: 115.0,
        paper: Color::RGB(27, 33, 66),
        grid: Color::RGB(42, 50, 92),
        ink: Color::RGB(255, 226, 120),
        platform: assets::ROCK,
        monster: assets::ALIEN,
        doodles: [assets::SPACE_1, assets::SPACE_2, assets::SPACE_3],
    },
];

/// The stage that a y in the world belongs to. The last one never ends.
pub fn at(y: f64) -> &'static Stage {
    STAGES.iter().rfind(|stage| GROUND - y >= stage.height).unwrap_or(&STAGES[0])
}
