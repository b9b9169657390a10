//! Has the page play what the session says should be heard.

use super::imports;
use crate::session::Audio;
use crate::sound::Sound;

#[derive(Default)]
pub struct Speaker {
    music: Option<Sound>,
    paused: bool,
    muted: bool,
}

impl Speaker {
    pub fn play(&mut self, audio: Audio) {
        if audio.cut || (audio.muted && !self.muted) {
            imports::stop_sounds(false);
            self.music = None;
        }
        if audio.paused != self.paused {
            imports::pause_sounds(audio.paused);
        }
        (self.paused, self.muted) = (audio.paused, audio.muted);
        if self.muted || self.paused {
            return;
        }
        if audio.music != self.music {
            imports::stop_sounds(true);
            self.music = audio.music.inspect(|music| imports::play_sound(music.wav, true));
        }
        for sound in audio.sounds {
            imports::play_sound(sound.wav, false);
        }
    }

    pub fn stop(&mut self) {
        self.play(Audio { cut: true, paused: true, ..Audio::default() });
    }
}
