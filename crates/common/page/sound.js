// Plays the game's sounds and its music.

import { decodeAdpcm } from "player/adpcm.js";
import { bytesAt } from "player/rust.js";

const MOST_AT_ONCE = 8;

/** A browser allows no sound before the first click or key. */
let allowed = false;
let seen = true;

/**
 * By their address in the module.
 * @type {Map<number, Promise<AudioBuffer | void>>}
 */
const decoded = new Map();

/** @type {(wav: ArrayBuffer, context: AudioContext) => Promise<AudioBuffer>} */
const decode = async (wav, context) => decodeAdpcm(wav) ?? context.decodeAudioData(wav);

/** Sounds that are held, or stopped, together. */
class Channel {
  /**
   * Made for the first sound, so that a silent game never keeps the device awake.
   * @type {AudioContext | undefined}
   */
  context;
  /**
   * Each sound, and the node that sets its volume.
   * @type {Map<AudioBufferSourceNode, GainNode>}
   */
  playing = new Map();
  held = false;

  /** @param {boolean} loops */
  constructor(loops) {
    this.loops = loops;
  }

  switchOnOrOff() {
    if (allowed && seen && !this.held) this.context?.resume();
    else this.context?.suspend();
  }

  /**
   * Music waits until sound is allowed. A sound's moment would have passed by then.
   * @type {(start: number, length: number, volume: number) => Promise<void>}
   */
  async play(start, length, volume) {
    if (!this.loops && (!allowed || this.playing.size >= MOST_AT_ONCE)) return;
    if (!this.context) {
      this.context = new AudioContext();
      this.switchOnOrOff();
    }
    if (!decoded.has(start)) {
      const wav = bytesAt(start, length).slice().buffer;
      decoded.set(start, decode(wav, this.context).catch(console.warn));
    }
    const source = new AudioBufferSourceNode(this.context, { loop: this.loops });
    source.onended = () => this.playing.delete(source);
    const gain = new GainNode(this.context, { gain: volume });
    this.playing.set(source, gain);
    const buffer = await decoded.get(start);
    if (!buffer) this.playing.delete(source);
    if (!buffer || !this.playing.has(source)) return;
    source.buffer = buffer;
    source.connect(gain).connect(this.context.destination);
    source.start();
  }

  stop() {
    for (const source of this.playing.keys()) if (source.buffer) source.stop();
    this.playing.clear();
  }
}

const effects = new Channel(false);
const music = new Channel(true);
/** Numbered as in web/speaker.rs. */
const channels = [effects, music];

/** @param {boolean} isSeen */
export function setSeen(isSeen) {
  seen = isSeen;
  for (const channel of channels) channel.switchOnOrOff();
}

export function watchForConsent() {
  for (const kind of ["keydown", "pointerup", "mousedown"]) {
    addEventListener(kind, () => {
      allowed = true;
      setSeen(seen);
    });
  }
}

export const soundImports = {
  /** @type {(start: number, length: number, channel: number, volume: number) => void} */
  play_sound: (start, length, channel, volume) =>
    void channels[channel].play(start, length, volume),

  /** @param {number} volume */
  set_music_volume(volume) {
    for (const { gain } of music.playing.values()) gain.value = volume;
  },

  /** @param {number} channel */
  stop_sounds: (channel) => channels[channel].stop(),

  /** @type {(channel: number, held: number) => void} */
  hold_sounds(channel, held) {
    if (channels[channel].held === Boolean(held)) return;
    channels[channel].held = Boolean(held);
    channels[channel].switchOnOrOff();
  },
};
