// Decodes IMA ADPCM, the kind of WAV that `cargo course add` makes of music. Browsers cannot.

const IMA_ADPCM = 0x11;
// prettier-ignore
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];
/** The channels take turns, with this many bytes each. */
const WORD = 4;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * A WAV file's chunks, by name. Each is a name, a length, and data that is padded to an even length.
 * @param {ArrayBuffer} wav
 */
function chunksOf(wav) {
  /** @type {Map<string, DataView>} */
  const chunks = new Map();
  for (let start = 12; start + 8 <= wav.byteLength; ) {
    const name = String.fromCharCode(...new Uint8Array(wav, start, 4));
    const length = new DataView(wav).getUint32(start + 4, true);
    chunks.set(name, new DataView(wav, start + 8, Math.min(length, wav.byteLength - start - 8)));
    start += 8 + length + (length % 2);
  }
  return chunks;
}

/**
 * Decodes one channel of one block: a whole sample, and then four bits for each change.
 * @type {(data: DataView, start: number, stride: number, output: Float32Array) => void}
 */
function decodeBlock(data, start, stride, output) {
  let sample = data.getInt16(start, true);
  let stepIndex = data.getUint8(start + 2);
  output[0] = sample / 32768;
  for (let n = 0; n + 1 < output.length; n++) {
    const byte = data.getUint8(start + stride * (1 + (n >> 3)) + ((n >> 1) % WORD));
    const code = n % 2 ? byte >> 4 : byte & 15;
    const step = STEPS[Math.min(stepIndex, STEPS.length - 1)];
    const change =
      (step >> 3) + (code & 1 && step >> 2) + (code & 2 && step >> 1) + (code & 4 && step);
    sample = clamp(code & 8 ? sample - change : sample + change, -32768, 32767);
    stepIndex = clamp(stepIndex + STEP_CHANGES[code & 7], 0, STEPS.length - 1);
    output[n + 1] = sample / 32768;
  }
}

/**
 * Gives nothing for any other kind of WAV.
 * @param {ArrayBuffer} wav
 */
export function decodeAdpcm(wav) {
  const chunks = chunksOf(wav);
  const [format, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!data || format?.getUint16(0, true) !== IMA_ADPCM) return undefined;
  const numberOfChannels = format.getUint16(2, true);
  const sampleRate = format.getUint32(4, true);
  const blockSize = format.getUint16(12, true);
  const samplesPerBlock = 1 + 2 * (blockSize / numberOfChannels - WORD);
  const inWholeBlocks = Math.floor(data.byteLength / blockSize) * samplesPerBlock;
  // Without the last block's padding, music loops with no gap.
  const length = Math.min(chunks.get("fact")?.getUint32(0, true) || Infinity, inWholeBlocks);

  const buffer = new AudioBuffer({ numberOfChannels, sampleRate, length });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let block = 0; block * samplesPerBlock < length; block++) {
      const output = samples.subarray(block * samplesPerBlock, (block + 1) * samplesPerBlock);
      decodeBlock(data, block * blockSize + channel * WORD, numberOfChannels * WORD, output);
    }
  }
  return buffer;
}
