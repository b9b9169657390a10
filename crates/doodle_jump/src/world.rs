//! One climb: everything in it, and the order in which things happen on a frame.

use crate::item::Item;
use crate::monster::Monster;
use crate::platform::Platform;
use crate::player::Player;
use crate::settings::{GROUND, HEIGHT, PLAYER_SIZE};
use crate::shot::Shot;
use crate::{assets, paper, stage};
use common::{Frame, Random, Rect, Scancode, Screen, Sound};

#[derive(Clone)]
pub struct World {
    pub player: Player,
    /// From the lowest to the highest.
    pub platforms: Vec<Platform>,
    pub items: Vec<Item>,
    pub monsters: Vec<Monster>,
    pub shots: Vec<Shot>,
    pub random: Random,
    /// No monster is added until the world has been built up to this y.
    pub calm_until: f64,
    /// The y of the top of the window. It only ever goes up, which makes it smaller.
    pub camera: f64,
    /// The greatest height reached, in pixels.
    pub score: u32,
    /// What this frame sounds like. `common` plays them.
    pub sounds: Vec<Sound>,
}

impl World {
    pub fn new(random: Random, frame: &Frame) -> Self {
        let ground = Platform::ground();
        let mut world = World {
            player: Player::new(),
            platforms: vec![ground],
            items: Vec::new(),
            monsters: Vec::new(),
            shots: Vec::new(),
            random,
            calm_until: 0.0,
            camera: ground.area.bottom() - HEIGHT,
            score: 0,
            sounds: Vec::new(),
        };
        world.build(frame);
        world
    }

    pub fn update(&mut self, frame: &Frame) {
        if self.has_fallen() {
            return;
        }
        for platform in &mut self.platforms {
            platform.update(frame, &mut self.player);
        }
        for monster in &mut self.monsters {
            monster.update(frame);
        }
        self.player.update(frame, &mut self.sounds);
        self.shoot(frame);
        if !self.player.hurt {
            self.collide(frame);
            self.climb();
        }
        self.player.wrap();
        self.build(frame);
        self.tidy();
    }

    pub fn has_fallen(&self) -> bool {
        self.player.position.y > self.camera + HEIGHT + PLAYER_SIZE
    }

    fn shoot(&mut self, frame: &Frame) {
        if (frame.pressed(Scancode::Up) || frame.pressed(Scancode::W)) && !self.player.hurt {
            self.shots.push(Shot::new(self.player.area()));
            self.sounds.push(assets::SHOOT);
        }
        for shot in &mut self.shots {
            shot.update(frame, &mut self.monsters, &mut self.sounds);
        }
    }

    fn collide(&mut self, frame: &Frame) {
        // Highest first. A landing cuts the move short, so the platforms below are not reached.
        for platform in self.platforms.iter_mut().rev() {
            if self.player.came_down_on(platform.area) {
                platform.catch(&mut self.player, &mut self.sounds);
            }
        }
        for item in &mut self.items {
            if self.player.touched(item.area) {
                item.help(&mut self.player, frame, &mut self.sounds);
            }
        }
        for monster in &mut self.monsters {
            monster.meet(&mut self.player, frame, &mut self.sounds);
        }
    }

    fn climb(&mut self) {
        self.camera = self.camera.min(self.player.position.y - HEIGHT / 2.0);
        let height = (GROUND - self.player.area().bottom()) as u32;
        let stage_at = |height: u32| stage::at(GROUND - height as f64).name;
        if height > self.score && stage_at(height) != stage_at(self.score) {
            self.sounds.push(assets::FANFARE);
        }
        self.score = self.score.max(height);
    }

    /// Drops all that is finished with, so that the world stays the same size at any height.
    fn tidy(&mut self) {
        let bottom = self.camera + HEIGHT;
        self.platforms.retain(|platform| platform.area.y < bottom);
        self.items.retain(|item| item.area.bottom() < bottom && !item.taken);
        self.monsters.retain(|monster| monster.area.y < bottom && monster.puff > 0.0);
        self.shots.retain(|shot| shot.area.bottom() > self.camera && !shot.spent);
    }

    pub fn draw(&self, screen: &mut Screen) {
        paper::draw(screen, self.camera);
        for platform in &self.platforms {
            platform.draw(screen, self.camera);
        }
        for item in &self.items {
            item.draw(screen, self.camera);
        }
        for monster in &self.monsters {
            monster.draw(screen, self.camera);
        }
        for shot in &self.shots {
            shot.draw(screen, self.camera);
        }
        paper::labels(screen, self.camera);
        self.player.draw(screen, self.camera);
    }

    /// The areas that collide, for the lab to outline.
    pub fn boxes(&self) -> Vec<Rect> {
        let mut areas = vec![self.player.area()];
        areas.extend(self.platforms.iter().map(|platform| platform.area));
        areas.extend(self.items.iter().map(|item| item.area));
        areas.extend(self.monsters.iter().map(|monster| monster.area));
        areas.extend(self.shots.iter().map(|shot| shot.area));
        areas.iter().map(|area| area.on_screen(self.camera)).collect()
    }
}
