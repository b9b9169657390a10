//! Writes a WAV file: a short sound as it is, and a long one in an eighth of the room.
//!
//! The small kind is IMA ADPCM, with one channel. SDL plays it, and so does the page's `adpcm.js`.

use crate::sound::Sound;
use language::tr;

const LONGEST_PLAIN_SECONDS: usize = 5;
/// The rate at which the desktop plays. It would stop for a moment to convert a long sound to it.
const MUSIC_RATE: u32 = 44_100;
const PCM: u16 = 1;
const IMA_ADPCM: u16 = 0x11;
const BLOCK_BYTES: u16 = 1024;
/// A block's four bytes of header hold one sample, and each other byte holds two.
const BLOCK_SAMPLES: u16 = 1 + 2 * (BLOCK_BYTES - 4);
const STEPS: [i32; 89] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES: [isize; 8] = [-1, -1, -1, -1, 2, 4, 6, 8];

pub fn encode(sound: Sound, notes: &mut Vec<String>) -> Vec<u8> {
    if sound.frames.len() <= LONGEST_PLAIN_SECONDS * sound.rate as usize {
        return plain(&sound);
    }
    notes.push(tr!("It is long, so it was compressed and made mono, to keep your game small."));
    compressed(&if sound.rate > MUSIC_RATE { sound.resampled(MUSIC_RATE) } else { sound })
}

fn plain(Sound { rate, frames }: &Sound) -> Vec<u8> {
    let channels = if frames.iter().all(|[left, right]| left == right) { 1 } else { 2 };
    let samples = frames.iter().flat_map(|frame| &frame[..usize::from(channels)]);
    let data: Vec<u8> = samples.flat_map(|sample| sample.to_le_bytes()).collect();
    let frame_bytes = 2 * channels;
    let bytes_a_second = rate * u32::from(frame_bytes);
    let format =
        [shorts(&[PCM, channels]), longs(&[*rate, bytes_a_second]), shorts(&[frame_bytes, 16])];
    file(&[chunk(b"fmt ", &format.concat()), chunk(b"data", &data)])
}

fn compressed(Sound { rate, frames }: &Sound) -> Vec<u8> {
    let (mut encoder, mut data) = (Adpcm::default(), Vec::new());
    for block in frames.chunks(BLOCK_SAMPLES.into()) {
        let mut samples: Vec<_> = block.iter().map(|&[left, right]| left.midpoint(right)).collect();
        samples.resize(BLOCK_SAMPLES.into(), 0);
        encoder.add_block(&samples, &mut data);
    }
    let bytes_a_second = rate * u32::from(BLOCK_BYTES) / u32::from(BLOCK_SAMPLES);
    let (channels, bits, extra_bytes) = (1, 4, 2);
    let format = [
        shorts(&[IMA_ADPCM, channels]),
        longs(&[*rate, bytes_a_second]),
        shorts(&[BLOCK_BYTES, bits, extra_bytes, BLOCK_SAMPLES]),
    ];
    // The length without the last block's padding, so that music loops with no gap.
    let length = chunk(b"fact", &longs(&[frames.len() as u32]));
    file(&[chunk(b"fmt ", &format.concat()), length, chunk(b"data", &data)])
}

/// What the decoder will know, as it reads each code.
#[derive(Default)]
struct Adpcm {
    sample: i32,
    step_index: usize,
}

impl Adpcm {
    fn add_block(&mut self, samples: &[i16], data: &mut Vec<u8>) {
        self.sample = samples[0].into();
        data.extend(samples[0].to_le_bytes());
        data.extend([self.step_index as u8, 0]);
        for pair in samples[1..].chunks_exact(2) {
            data.push(self.code_for(pair[0]) | self.code_for(pair[1]) << 4);
        }
    }

    /// A bit for the sign, and three for the size of the change in quarters of a step.
    fn code_for(&mut self, sample: i16) -> u8 {
        let (step, wanted) = (STEPS[self.step_index], i32::from(sample) - self.sample);
        let size = (wanted.abs() * 4 / step).min(7);
        let part = |bit: i32, part: i32| if size & bit != 0 { part } else { 0 };
        let change = step / 8 + part(1, step / 4) + part(2, step / 2) + part(4, step);
        let (sign_bit, change) = if wanted < 0 { (8, -change) } else { (0, change) };
        self.sample = (self.sample + change).clamp(i16::MIN.into(), i16::MAX.into());
        let index = self.step_index.saturating_add_signed(STEP_CHANGES[size as usize]);
        self.step_index = index.min(STEPS.len() - 1);
        sign_bit | size as u8
    }
}

fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunks.concat()].concat())
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [&name[..], &longs(&[data.len() as u32]), data].concat()
}

fn shorts(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}
