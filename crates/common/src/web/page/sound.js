// Plays the game's sounds and its music.

import { bytesAt } from "./rust.js";

const MOST_AT_ONCE = 8;

/**
 * Made for the first sound, so that a silent game never keeps the device awake.
 * @type {AudioContext | undefined}
 */
let speaker;
/** A browser allows no sound before the first click or key. */
let allowed = false;
let seen = true;
let paused = false;

/**
 * By their address in the module.
 * @type {Map<number, Promise<AudioBuffer | void>>}
 */
const decoded = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

function switchSpeaker() {
  if (allowed && seen && !paused) speaker?.resume();
  else speaker?.suspend();
}

/** @param {boolean} isSeen */
export function setSeen(isSeen) {
  seen = isSeen;
  switchSpeaker();
}

export function watchForConsent() {
  for (const kind of ["keydown", "pointerup", "mousedown"]) {
    addEventListener(kind, () => {
      allowed = true;
      if (speaker?.state !== "running") switchSpeaker();
    });
  }
}

/** @param {boolean} onlyMusic */
function stopSounds(onlyMusic) {
  for (const source of playing) {
    if (onlyMusic && !source.loop) continue;
    if (source.buffer) source.stop();
    playing.delete(source);
  }
}

export const soundImports = {
  /**
   * Music waits until sound is allowed. A sound's moment would have passed by then.
   * @type {(start: number, length: number, isMusic: number) => Promise<void>}
   */
  async play_sound(start, length, isMusic) {
    if (!isMusic && (!allowed || playing.size >= MOST_AT_ONCE)) return;
    if (!speaker) {
      speaker = new AudioContext();
      switchSpeaker();
    }
    if (!decoded.has(start)) {
      const wav = bytesAt(start, length).slice().buffer;
      decoded.set(start, speaker.decodeAudioData(wav).catch(console.warn));
    }
    const source = new AudioBufferSourceNode(speaker, { loop: Boolean(isMusic) });
    source.onended = () => playing.delete(source);
    playing.add(source);
    const buffer = await decoded.get(start);
    if (!buffer) playing.delete(source);
    if (!buffer || !playing.has(source)) return;
    source.buffer = buffer;
    source.connect(speaker.destination);
    source.start();
  },

  stop_sounds: stopSounds,

  /** @param {number} isPaused */
  pause_sounds(isPaused) {
    paused = Boolean(isPaused);
    switchSpeaker();
  },
};
