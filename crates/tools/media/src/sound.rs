//! From a sound of any common format to its samples.

use anyhow::{Context, Result, anyhow, bail, ensure};
use language::tr;
use std::io::{Cursor, ErrorKind};
use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::{get_codecs, get_probe};

const MOST_MINUTES: usize = 10;
/// The rates that every browser takes. A higher one is divided until it is in here.
const LOWEST_RATE: u32 = 8000;
const HIGHEST_RATE: u32 = 48_000;
/// Players forgive a bad packet or two, and so do we.
const LEAST_SHARE_DECODED: f64 = 0.95;

#[derive(Default)]
pub struct Sound {
    pub rate: u32,
    /// The left and the right sample of each moment.
    pub frames: Vec<[i16; 2]>,
}

impl Sound {
    /// Each new sample lies on the line between two old ones, which is good enough for a close rate.
    pub fn resampled(&self, rate: u32) -> Sound {
        let frame = |index: u64| {
            let place = (index * u64::from(self.rate)) as f64 / f64::from(rate);
            let before = self.frames[place as usize];
            let after = self.frames.get(place as usize + 1).unwrap_or(&before);
            [0, 1].map(|side| {
                let (before, after) = (f64::from(before[side]), f64::from(after[side]));
                (before + (after - before) * place.fract()) as i16
            })
        };
        let count = self.frames.len() as u64 * u64::from(rate) / u64::from(self.rate);
        Sound { rate, frames: (0..count).map(frame).collect() }
    }

    fn check_length(&self) -> Result<()> {
        ensure!(
            self.frames.len() <= MOST_MINUTES * 60 * self.rate as usize,
            tr!("it is over the limit of {MOST_MINUTES} minutes", MOST_MINUTES)
        );
        Ok(())
    }
}

/// An Ogg file may hold several streams, one after another. They become one sound.
pub fn decode(bytes: &[u8]) -> Result<Sound> {
    let mut file = open(bytes)?;
    let (mut sound, mut has_more) = decode_stream(&mut *file, bytes)?;
    while has_more {
        let next;
        (next, has_more) = decode_stream(&mut *file, bytes)?;
        sound.frames.extend(next.resampled(sound.rate).frames);
        sound.check_length()?;
    }
    Ok(sound)
}

fn unknown() -> String {
    tr!("this kind of sound cannot be read. Export it as WAV, MP3, Ogg Vorbis or FLAC")
}

/// Also gives whether another stream follows.
fn decode_stream(file: &mut dyn FormatReader, bytes: &[u8]) -> Result<(Sound, bool)> {
    let track = file.default_track(TrackType::Audio).with_context(unknown)?.clone();
    let codec =
        track.codec_params.as_ref().and_then(|codec| codec.audio()).with_context(unknown)?;
    // Without an encoder's header, the length of these is a guess from the file's size.
    let is_length_guessed =
        matches!(file.format_info().short_name, "mp3" | "aac") && track.delay.is_none();
    let options = AudioDecoderOptions::default().gapless(!is_length_guessed);
    let decoder = get_codecs().make_audio_decoder(codec, &options);
    let mut decoder = decoder.map_err(|_| anyhow!(unknown()))?;

    let cut_short = || tr!("it is cut short. Copy or save it again");
    let mut collector = Collector::default();
    let (mut packets, mut bad_packets) = (0, 0);
    let has_more = loop {
        let packet = match file.next_packet() {
            Ok(Some(packet)) if packet.track_id != track.id => continue,
            Ok(Some(packet)) => packet,
            Ok(None) => break false,
            Err(Error::ResetRequired) => break true,
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                // An Ogg file does not give its length, but marks its end.
                ensure!(!infer::audio::is_ogg(bytes), cut_short());
                break false;
            }
            Err(_) => bail!(tr!("it is damaged")),
        };
        packets += 1;
        match decoder.decode(&packet) {
            Ok(audio) => collector.add(&audio)?,
            Err(_) => bad_packets += 1,
        }
    };
    let share_good = 1.0 - f64::from(bad_packets) / f64::from(packets);
    let is_sound = !collector.sound.frames.is_empty() && share_good >= LEAST_SHARE_DECODED;
    ensure!(is_sound, tr!("it is damaged"));
    // A recorder that does not know the length yet writes a huge one.
    let believable = MOST_MINUTES as u64 * 60 * u64::from(codec.sample_rate.unwrap_or(0));
    let promised =
        track.num_frames.filter(|&frames| frames <= believable && !is_length_guessed).unwrap_or(0);
    ensure!(collector.frames_read as f64 >= promised as f64 * LEAST_SHARE_DECODED, cut_short());
    Ok((collector.sound, has_more))
}

fn open(bytes: &[u8]) -> Result<Box<dyn FormatReader>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let file = get_probe().probe(&Hint::new(), stream, Default::default(), Default::default());
    file.map_err(|error| match error {
        // Such as AMR, MIDI, or a WAV of an unusual kind.
        Error::Unsupported(_) if infer::is_audio(bytes) => anyhow!(unknown()),
        _ if infer::is_audio(bytes) => anyhow!(tr!("it is damaged")),
        _ => anyhow!(tr!(
            "it is not a picture or a sound that can be read. These can: PNG, JPEG, WebP, GIF, BMP, \
             WAV, AIFF, MP3, Ogg Vorbis, M4A and FLAC"
        )),
    })
}

/// Gathers what is decoded, as two channels at a rate that is not too high.
#[derive(Default)]
struct Collector {
    sound: Sound,
    frames_read: u64,
    /// Of the frames that will become one.
    sum: [f32; 2],
}

impl Collector {
    fn add(&mut self, audio: &GenericAudioBufferRef) -> Result<()> {
        let rate = audio.spec().rate();
        ensure!(rate >= LOWEST_RATE, tr!("its sample rate is under {LOWEST_RATE} Hz", LOWEST_RATE));
        let divisor = rate.div_ceil(HIGHEST_RATE);
        self.sound.rate = rate / divisor;

        let mut samples = Vec::<f32>::new();
        audio.copy_to_vec_interleaved(&mut samples);
        for frame in samples.chunks_exact(audio.num_planes()) {
            let [left, right] = left_and_right(frame);
            self.sum = [self.sum[0] + left, self.sum[1] + right];
            self.frames_read += 1;
            if self.frames_read.is_multiple_of(divisor.into()) {
                let mean = |sum: f32| (sum / divisor as f32 * 32768.0).round() as i16;
                self.sound.frames.push(std::mem::take(&mut self.sum).map(mean));
            }
        }
        self.sound.check_length()
    }
}

fn left_and_right(frame: &[f32]) -> [f32; 2] {
    match *frame {
        [left, right] => [left, right],
        _ => [frame.iter().sum::<f32>() / frame.len() as f32; 2],
    }
}
