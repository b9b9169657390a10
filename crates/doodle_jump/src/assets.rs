//! The pictures and sounds. They are built into the program.

use common::{Image, Sound};

pub const PLAYER: Image = Image::png(include_bytes!("../../../assets/player.png"));
pub const PLAYER_JUMP: Image = Image::png(include_bytes!("../../../assets/player_jump.png"));
pub const PLAYER_HURT: Image = Image::png(include_bytes!("../../../assets/player_hurt.png"));
pub const GROUND: Image = Image::png(include_bytes!("../../../assets/ground.png"));
pub const MEADOW: Image = Image::png(include_bytes!("../../../assets/platform_meadow.png"));
pub const CLOUD: Image = Image::png(include_bytes!("../../../assets/platform_clouds.png"));
pub const ROCK: Image = Image::png(include_bytes!("../../../assets/platform_space.png"));
pub const MOVING: Image = Image::png(include_bytes!("../../../assets/platform_moving.png"));
pub const BREAKING: Image = Image::png(include_bytes!("../../../assets/platform_breaking.png"));
pub const BROKEN: Image = Image::png(include_bytes!("../../../assets/platform_broken.png"));
pub const SPRING: Image = Image::png(include_bytes!("../../../assets/spring.png"));
pub const JETPACK: Image = Image::png(include_bytes!("../../../assets/jetpack.png"));
pub const FLAME: Image = Image::png(include_bytes!("../../../assets/flame.png"));
pub const SHOT: Image = Image::png(include_bytes!("../../../assets/shot.png"));
pub const PUFF: Image = Image::png(include_bytes!("../../../assets/puff.png"));
pub const BUG: Image = Image::png(include_bytes!("../../../assets/monster_meadow.png"));
pub const STORM: Image = Image::png(include_bytes!("../../../assets/monster_clouds.png"));
pub const ALIEN: Image = Image::png(include_bytes!("../../../assets/monster_space.png"));
pub const TITLE: Image = Image::png(include_bytes!("../../../assets/title.png"));
pub const GAME_OVER: Image = Image::png(include_bytes!("../../../assets/game_over.png"));
pub const CARD: Image = Image::png(include_bytes!("../../../assets/card.png"));
pub const MEADOW_DOODLES: [Image; 3] = [
    Image::png(include_bytes!("../../../assets/scenery_meadow_1.png")),
    Image::png(include_bytes!("../../../assets/scenery_meadow_2.png")),
    Image::png(include_bytes!("../../../assets/scenery_meadow_3.png")),
];
pub const CLOUDS_DOODLES: [Image; 3] = [
    Image::png(include_bytes!("../../../assets/scenery_clouds_1.png")),
    Image::png(include_bytes!("../../../assets/scenery_clouds_2.png")),
    Image::png(include_bytes!("../../../assets/scenery_clouds_3.png")),
];
pub const SPACE_DOODLES: [Image; 3] = [
    Image::png(include_bytes!("../../../assets/scenery_space_1.png")),
    Image::png(include_bytes!("../../../assets/scenery_space_2.png")),
    Image::png(include_bytes!("../../../assets/scenery_space_3.png")),
];

pub const START: Sound = Sound::wav(include_bytes!("../../../assets/start.wav"));
pub const JUMP: Sound = Sound::wav(include_bytes!("../../../assets/jump.wav"));
pub const LAND: Sound = Sound::wav(include_bytes!("../../../assets/land.wav"));
pub const BOING: Sound = Sound::wav(include_bytes!("../../../assets/spring.wav"));
pub const ROAR: Sound = Sound::wav(include_bytes!("../../../assets/jetpack.wav"));
pub const CRACK: Sound = Sound::wav(include_bytes!("../../../assets/crack.wav"));
pub const SHOOT: Sound = Sound::wav(include_bytes!("../../../assets/shoot.wav"));
pub const STOMP: Sound = Sound::wav(include_bytes!("../../../assets/stomp.wav"));
pub const HURT: Sound = Sound::wav(include_bytes!("../../../assets/hurt.wav"));
pub const FANFARE: Sound = Sound::wav(include_bytes!("../../../assets/stage.wav"));
pub const LOSE: Sound = Sound::wav(include_bytes!("../../../assets/game_over.wav"));
