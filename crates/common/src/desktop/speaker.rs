//! Plays the sounds that a lesson asks for, if there is anything to play them on.

use super::stderr::{say, warn};
use crate::session::Audio;
use crate::sound::Sound;
use sdl2::audio::{AudioCVT, AudioCallback, AudioDevice, AudioFormat};
use sdl2::audio::{AudioSpecDesired, AudioSpecWAV};
use sdl2::rwops::RWops;

const SAMPLES_A_SECOND: i32 = 22050;
const MOST_AT_ONCE: usize = 8;

/// What is left of each sound that is playing.
struct Mixer(Vec<std::vec::IntoIter<i16>>);

impl AudioCallback for Mixer {
    type Channel = i16;

    fn callback(&mut self, output: &mut [i16]) {
        output.fill(0);
        for sound in &mut self.0 {
            for (sum, sample) in output.iter_mut().zip(sound) {
                *sum = sum.saturating_add(sample);
            }
        }
        self.0.retain(|sound| sound.len() > 0);
    }
}

pub struct Speaker {
    /// Taken by the first sound, which opens the device: a silent lesson never does.
    sdl: Option<sdl2::Sdl>,
    device: Option<AudioDevice<Mixer>>,
}

impl Speaker {
    pub fn new(sdl: sdl2::Sdl) -> Speaker {
        Speaker { sdl: Some(sdl), device: None }
    }

    pub fn play(&mut self, Audio { sounds, muted, .. }: Audio) {
        if let Some(sdl) = self.sdl.take_if(|_| !muted && !sounds.is_empty()) {
            self.device = open(&sdl).inspect_err(|why| say(format!("No sound: {why}"))).ok();
        }
        let Some(device) = &mut self.device else { return };
        if muted {
            return device.lock().0.clear();
        }
        let room = MOST_AT_ONCE.saturating_sub(device.lock().0.len());
        for sound in sounds.into_iter().take(room) {
            match samples(sound) {
                Ok(samples) => device.lock().0.push(samples.into_iter()),
                Err(why) => warn(format!("a sound is not a WAV file: {why}")),
            }
        }
    }
}

fn open(sdl: &sdl2::Sdl) -> Result<AudioDevice<Mixer>, String> {
    let wanted =
        AudioSpecDesired { freq: Some(SAMPLES_A_SECOND), channels: Some(1), samples: Some(512) };
    let device = sdl.audio()?.open_playback(None, &wanted, |_| Mixer(Vec::new()))?;
    device.resume();
    Ok(device)
}

fn samples(sound: Sound) -> Result<Vec<i16>, String> {
    let wav = AudioSpecWAV::load_wav_rw(&mut RWops::from_bytes(sound.wav)?)?;
    let format = AudioFormat::S16LSB;
    let mono = AudioCVT::new(wav.format, wav.channels, wav.freq, format, 1, SAMPLES_A_SECOND)?;
    let bytes = mono.convert(wav.buffer().to_vec());
    Ok(bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect())
}
