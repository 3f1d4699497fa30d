// Synthesized sound effects. The first word of a cue's name selects one.

import { settings } from "../local-storage.js";

/** Each is a list of notes: when it starts and how long it lasts in seconds, its pitch, its wave. */
const SOUNDS = {
  turn: [
    [0, 0.4, 659, "triangle"],
    [0.12, 0.4, 880, "triangle"],
  ],
  roll: [0, 0.07, 0.16, 0.27].map((start, index) => [
    start,
    0.035,
    310 + 70 * (index % 2),
    "square",
  ]),
  spin: [
    [0, 0.22, 2350, "sine"],
    [0.09, 0.3, 3130, "sine"],
  ],
  won: [523, 659, 784, 1047].map((pitch, index) => [0.13 * index, 0.5, pitch, "triangle"]),
  lost: [392, 311, 262].map((pitch, index) => [0.22 * index, 0.6, pitch, "triangle"]),
  flip: [[0, 0.04, 720, "triangle"]],
  slide: [[0, 0.07, 210, "sine"]],
  strike: [
    [0, 0.14, 95, "sawtooth"],
    [0.02, 0.1, 1400, "triangle"],
  ],
  shake: [[0, 0.2, 70, "sawtooth"]],
};
const LOUDNESS = { sine: 0.06, triangle: 0.08, square: 0.02, sawtooth: 0.05 };
const APART_MS = 120;

let audio;
let last = 0;

/** @param {string} name */
export function playSound(name) {
  // A browser stays silent until the page has been touched.
  if (!SOUNDS[name] || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [delay, length, frequency, type] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(LOUDNESS[type], start)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Cues that start together make one sound. @param {{kind: string, name?: string, markup?: string}} cue */
export function playCueSound({ kind, name, markup = "" }) {
  const heard = Object.keys(SOUNDS).find(
    (each) => [kind, name?.split("-")[0]].includes(each) || markup.includes(`cue-${each}`),
  );
  if (!settings.effects || !heard || performance.now() - last < APART_MS) return;
  last = performance.now();
  playSound(heard);
}
