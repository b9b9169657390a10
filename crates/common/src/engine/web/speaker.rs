//! Has the page play what the session says should be heard.

use super::imports::{hold_sounds, play_sound, set_music_volume, stop_sounds};
use crate::engine::session::Audio;
use crate::sound::Sound;

const EFFECTS: u32 = 0;
const MUSIC: u32 = 1;

#[derive(Default)]
pub struct Speaker {
    music: Option<Sound>,
    was_paused: bool,
}

impl Speaker {
    pub fn play(&mut self, audio: &Audio) {
        // A step's sounds are heard, in place of those that the pause was holding.
        let has_stepped = audio.paused && !audio.sounds.is_empty();
        if audio.cut || audio.muted || has_stepped {
            stop_sounds(EFFECTS);
        }
        if has_stepped || audio.paused != self.was_paused {
            hold_sounds(EFFECTS, audio.paused && !has_stepped);
        }
        self.was_paused = audio.paused;
        for sound in audio.sounds.iter().filter(|_| !audio.muted) {
            play_sound(sound.file.bytes, EFFECTS, sound.volume);
        }

        hold_sounds(MUSIC, audio.paused || audio.muted);
        let file = |music: Option<Sound>| music.map(|music| music.file);
        if audio.cut || file(audio.music) != file(self.music) {
            stop_sounds(MUSIC);
            audio.music.inspect(|music| play_sound(music.file.bytes, MUSIC, music.volume));
        } else if let Some(music) = audio.music.filter(|_| audio.music != self.music) {
            set_music_volume(music.volume);
        }
        self.music = audio.music;
    }

    pub fn stop(&mut self) {
        self.play(&Audio { cut: true, paused: true, ..Audio::default() });
    }
}
