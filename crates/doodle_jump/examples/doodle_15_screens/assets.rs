//! The pictures and sounds. They are built into the program.

use common::{Image, Sound};

/// The bytes of a file in the course's `assets` folder, which is two folders above this crate.
macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/", $name))
    };
}

pub const PLAYER: Image = Image::png(asset!("player.png"));
pub const PLAYER_JUMP: Image = Image::png(asset!("player_jump.png"));
pub const PLAYER_HURT: Image = Image::png(asset!("player_hurt.png"));
pub const GROUND: Image = Image::png(asset!("ground.png"));
pub const MEADOW: Image = Image::png(asset!("platform_meadow.png"));
pub const MOVING: Image = Image::png(asset!("platform_moving.png"));
pub const BREAKING: Image = Image::png(asset!("platform_breaking.png"));
pub const BROKEN: Image = Image::png(asset!("platform_broken.png"));
pub const SPRING: Image = Image::png(asset!("spring.png"));
pub const JETPACK: Image = Image::png(asset!("jetpack.png"));
pub const SHOT: Image = Image::png(asset!("shot.png"));
pub const PUFF: Image = Image::png(asset!("puff.png"));
pub const BUG: Image = Image::png(asset!("monster_meadow.png"));
pub const TITLE: Image = Image::png(asset!("title.png"));
pub const GAME_OVER: Image = Image::png(asset!("game_over.png")).alt_text("Game over");
pub const CARD: Image = Image::png(asset!("card.png"));

pub const START: Sound = Sound::wav(asset!("start.wav"));
pub const JUMP: Sound = Sound::wav(asset!("jump.wav"));
pub const LAND: Sound = Sound::wav(asset!("land.wav"));
pub const BOING: Sound = Sound::wav(asset!("spring.wav"));
pub const CRACK: Sound = Sound::wav(asset!("crack.wav"));
pub const SHOOT: Sound = Sound::wav(asset!("shoot.wav"));
pub const STOMP: Sound = Sound::wav(asset!("stomp.wav"));
pub const HURT: Sound = Sound::wav(asset!("hurt.wav"));
pub const LOSE: Sound = Sound::wav(asset!("game_over.wav"));
