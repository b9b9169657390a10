//! Plays the sounds that a lesson asks for, if there is anything to play them on.

use super::mixer::{CHANNELS, Mixer, Samples, Voice};
use super::stderr::{say, warn};
use crate::engine::session::Audio;
use crate::sound::{IMA_ADPCM, Sound};
use language::tr;
use sdl2::audio::{AudioCVT, AudioDevice, AudioFormat, AudioSpecDesired, AudioSpecWAV};
use sdl2::rwops::RWops;

const SAMPLES_A_SECOND: i32 = 44100;
/// About 23 ms. Less would be heard sooner, but would crackle on a slow computer.
const SAMPLES_AT_A_TIME: u16 = 1024;

pub struct Speaker {
    /// Taken by the first sound, which opens the device: a silent lesson never does.
    sdl: Option<sdl2::Sdl>,
    device: Option<AudioDevice<Mixer>>,
    /// Each sound is read once. One that cannot be read has no samples.
    known: Vec<(Sound, Samples)>,
}

impl Speaker {
    pub fn new(sdl: sdl2::Sdl) -> Speaker {
        Speaker { sdl: Some(sdl), device: None, known: Vec::new() }
    }

    pub fn play(&mut self, audio: Audio) {
        let sounds: Vec<_> = audio.sounds.iter().map(|&sound| self.voice(sound)).collect();
        let music = audio.music.map(|music| self.voice(music));
        let is_heard = !audio.muted && (music.is_some() || !sounds.is_empty());
        if let Some(sdl) = self.sdl.take_if(|_| is_heard) {
            self.device = open(&sdl).inspect_err(|why| say(tr!("No sound: {why}", why))).ok();
        }
        if let Some(device) = &mut self.device {
            device.lock().follow(&audio, sounds, music);
        }
    }

    fn voice(&mut self, sound: Sound) -> Voice {
        Voice::new(self.samples(sound), sound.volume)
    }

    fn samples(&mut self, sound: Sound) -> Samples {
        if let Some((_, samples)) = self.known.iter().find(|(known, _)| known.file == sound.file) {
            return samples.clone();
        }
        let read = read(sound);
        let refusal = || read.as_ref().err().map(|why| sound.file.unreadable(why));
        if let Some(warning) = sound.warning().or_else(refusal) {
            warn(warning);
        }
        let samples = read.unwrap_or_default();
        self.known.push((sound, samples.clone()));
        samples
    }
}

fn open(sdl: &sdl2::Sdl) -> Result<AudioDevice<Mixer>, String> {
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLES_A_SECOND),
        channels: Some(CHANNELS),
        samples: Some(SAMPLES_AT_A_TIME),
    };
    let device = sdl.audio()?.open_playback(None, &wanted, |_| Mixer::default())?;
    device.resume();
    Ok(device)
}

fn read(sound: Sound) -> Result<Samples, String> {
    // The `fact` chunk gives the length without the last block's padding, which is a gap in a loop.
    let has_padding = sound.encoding() == Some(IMA_ADPCM);
    sdl2::hint::set("SDL_WAVE_FACT_CHUNK", if has_padding { "ignorezero" } else { "ignore" });
    let wav = AudioSpecWAV::load_wav_rw(&mut RWops::from_bytes(sound.file.bytes)?)?;
    if wav.buffer().is_empty() {
        return Ok(Samples::default());
    }
    let (format, rate) = (AudioFormat::S16LSB, SAMPLES_A_SECOND);
    let converter = AudioCVT::new(wav.format, wav.channels, wav.freq, format, CHANNELS, rate)?;
    let bytes = converter.convert(wav.buffer().to_vec());
    Ok(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}
