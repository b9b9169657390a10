//! Adds the music and the sounds together, and keeps them in step with the game.

use crate::engine::session::Audio;
use sdl2::audio::AudioCallback;
use std::sync::Arc;

/// Left and right.
pub const CHANNELS: u8 = 2;
const MOST_AT_ONCE: usize = 8;

pub type Samples = Arc<[i16]>;

/// A sound that is playing.
pub struct Voice {
    samples: Samples,
    volume: f32,
    played: usize,
}

impl Voice {
    pub fn new(samples: Samples, volume: f32) -> Voice {
        Voice { samples, volume, played: 0 }
    }

    /// Adds its next samples to `output`. Returns how many it had.
    fn add_to(&mut self, output: &mut [i16]) -> usize {
        let rest = &self.samples[self.played..];
        for (sum, sample) in output.iter_mut().zip(rest) {
            *sum = sum.saturating_add((f32::from(*sample) * self.volume) as i16);
        }
        let count = rest.len().min(output.len());
        self.played += count;
        count
    }
}

#[derive(Default)]
pub struct Mixer {
    music: Option<Voice>,
    sounds: Vec<Voice>,
    /// The sounds of the last step that was made while paused. Only they play during a pause.
    step: Vec<Voice>,
    paused: bool,
    muted: bool,
}

impl Mixer {
    /// Does what `audio` asks. `sounds` and `music` are the ones that it names.
    pub fn follow(&mut self, audio: &Audio, sounds: Vec<Voice>, music: Option<Voice>) {
        if audio.cut {
            *self = Mixer::default();
        }
        (self.paused, self.muted) = (audio.paused, audio.muted);

        let before = self.music.take();
        self.music = music.filter(|music| !music.samples.is_empty()).map(|music| {
            let same = before.filter(|before| Arc::ptr_eq(&before.samples, &music.samples));
            Voice { played: same.map_or(0, |before| before.played), ..music }
        });

        let voices = sounds.into_iter();
        if !self.paused {
            self.sounds.extend(voices.take(MOST_AT_ONCE - self.sounds.len()));
        } else if voices.len() > 0 {
            (self.sounds, self.step) = (Vec::new(), voices.take(MOST_AT_ONCE).collect());
        }
    }

    fn add_music(&mut self, mut output: &mut [i16]) {
        let Some(music) = &mut self.music else { return };
        while !output.is_empty() {
            let count = music.add_to(output);
            output = &mut output[count..];
            music.played %= music.samples.len();
        }
    }
}

impl AudioCallback for Mixer {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        output.fill(0);
        self.step.retain_mut(|voice| voice.add_to(output) == output.len());
        if !self.paused {
            self.sounds.retain_mut(|voice| voice.add_to(output) == output.len());
            self.add_music(output);
        }
        // All goes on unheard, so that the music is still in time afterwards.
        if self.muted {
            output.fill(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYING: Audio =
        Audio { sounds: Vec::new(), music: None, cut: false, paused: false, muted: false };

    /// The next two samples, after following `audio`.
    fn hear(mixer: &mut Mixer, audio: Audio, sound: &[i16], music: Option<&Samples>) -> [i16; 2] {
        let sounds =
            if sound.is_empty() { Vec::new() } else { vec![Voice::new(sound.into(), 1.0)] };
        mixer.follow(&audio, sounds, music.map(|music| Voice::new(music.clone(), 1.0)));
        let mut output = [-1; 2];
        mixer.callback(&mut output);
        output
    }

    #[test]
    fn music_loops_pauses_starts_afresh_and_stops() {
        let (mixer, tune) = (&mut Mixer::default(), Samples::from([1, 2, 3]));
        assert_eq!(hear(mixer, PLAYING, &[], Some(&tune)), [1, 2]);
        assert_eq!(hear(mixer, Audio { paused: true, ..PLAYING }, &[], Some(&tune)), [0, 0]);
        assert_eq!(hear(mixer, PLAYING, &[10, 10, 10], Some(&tune)), [13, 11]);
        assert_eq!(hear(mixer, Audio { cut: true, ..PLAYING }, &[], Some(&tune)), [1, 2]);
        assert_eq!(hear(mixer, Audio { muted: true, ..PLAYING }, &[], Some(&tune)), [0, 0]);
        assert_eq!(hear(mixer, PLAYING, &[], Some(&tune)), [2, 3]);
        assert_eq!(hear(mixer, PLAYING, &[], Some(&[7].into())), [7, 7]);
        assert_eq!(hear(mixer, PLAYING, &[], None), [0, 0]);
        assert_eq!(hear(mixer, PLAYING, &[], Some(&Samples::default())), [0, 0]);
    }

    #[test]
    fn a_volume_scales_a_sound_and_a_new_one_does_not_restart_the_music() {
        let (mut mixer, tune) = (Mixer::default(), Samples::from([100, 200, 300, 400]));
        let mut output = [0; 2];
        for (volume, heard) in [(1.0, [110, 200]), (0.5, [160, 200])] {
            let sound = Voice::new([40].into(), 0.25);
            mixer.follow(&PLAYING, vec![sound], Some(Voice::new(tune.clone(), volume)));
            mixer.callback(&mut output);
            assert_eq!(output, heard);
        }
    }

    #[test]
    fn a_pause_holds_a_sound_and_steps_do_not_pile_up() {
        let (mixer, paused) = (&mut Mixer::default(), || Audio { paused: true, ..PLAYING });
        assert_eq!(hear(mixer, PLAYING, &[1, 2, 3, 4, 5, 6], None), [1, 2]);
        assert_eq!(hear(mixer, paused(), &[], None), [0, 0]);
        assert_eq!(hear(mixer, PLAYING, &[], None), [3, 4]);
        for _ in 0..5 {
            assert_eq!(hear(mixer, paused(), &[10, 20, 30], None), [10, 20]);
        }
        assert_eq!(hear(mixer, PLAYING, &[], None), [30, 0]);
    }
}
