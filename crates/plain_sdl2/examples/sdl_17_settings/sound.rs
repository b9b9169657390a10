use anyhow::{Context, Error, Result};
use sdl2::audio::{AudioCVT, AudioFormat, AudioQueue, AudioSpecDesired, AudioSpecWAV};

/// Samples a second.
const RATE: i32 = 44100;

pub struct Sound {
    samples: Vec<i16>,
    queue: AudioQueue<i16>,
}

impl Sound {
    pub fn load(sdl: &sdl2::Sdl, path: &str) -> Result<Sound> {
        let samples = read_wav(path).with_context(|| format!("cannot load the sound {path}"))?;
        let wanted = AudioSpecDesired { freq: Some(RATE), channels: Some(1), samples: Some(1024) };
        let queue = sdl.audio().and_then(|audio| audio.open_queue(None, &wanted));
        Ok(Sound { samples, queue: queue.map_err(Error::msg).context("there is no speaker")? })
    }

    pub fn play(&self) {
        self.queue.clear();
        self.queue.queue_audio(&self.samples).ok(); // A lost sound need not end the game.
        self.queue.resume();
    }
}

fn read_wav(path: &str) -> Result<Vec<i16>> {
    let wav = AudioSpecWAV::load_wav(path).map_err(Error::msg)?;
    let converter = AudioCVT::new(wav.format, wav.channels, wav.freq, AudioFormat::S16LSB, 1, RATE);
    let bytes = converter.map_err(Error::msg)?.convert(wav.buffer().to_vec());
    Ok(bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect())
}
