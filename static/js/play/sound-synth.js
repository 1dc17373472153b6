// Every sound is made here from tones and noise, so there is nothing to download and nothing for a filter to block.

/** @import { Sound } from "./sound.js" */

const LOUDNESS = 0.22; // thirty of these share a room
const SILENT = 0.0001;
const HIGHEST_STEP = 12;
const MIDDLE_C = 261.63;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

const context = new AudioContext();
const speaker = new DynamicsCompressorNode(context);
speaker.connect(new GainNode(context, { gain: LOUDNESS })).connect(context.destination);
const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);

/** Each takes a step, which raises the pitch of a sound that climbs. @type {Record<Sound, (step: number) => void>} */
const SOUNDS = {
  deal: () => [0, 1, 2, 3, 4].forEach((card) => hiss(card * 0.07, 0.06, 2400 + card * 300, 0.7)),
  card: () => (hiss(0, 0.05, 1800, 0.8), tone(0, 0.08, -3, { loudness: 0.5 })),
  flip: () => (hiss(0, 0.12, 3200, 0.6), hiss(0.1, 0.04, 1500, 0.8)),
  tap: (step) => tone(0, 0.12, 4 + step, { loudness: 0.6 }),
  bang: () => {
    hiss(0, 0.5, 220, 5);
    tone(0, 0.3, -14, { slide: -7 });
    [0.14, 0.2, 0.29, 0.35, 0.46].forEach((at) => hiss(at, 0.03, 4000, 1));
  },
  right: () => tune([9, 11], 0.09, 0.3),
  // Soft and low, so that a neighbor hears no buzzer.
  wrong: () => tone(0, 0.18, -2, { wave: "sine", loudness: 0.35, slide: -1 }),
  turn: () => tune([7, 11, 14], 0.08, 0.25),
  tick: () => tone(0, 0.04, 11, { wave: "sine", loudness: 0.35 }),
  bid: (step) => tune([2 + step, 5 + step], 0.08, 0.2),
  drumroll: () => Array.from({ length: 18 }, (_, beat) => hiss(beat * 0.05, 0.05, 900, 0.4 + beat * 0.06)),
  letter: (step) => tone(0, 0.25, 7 + step),
  win: () => tune([7, 9, 11, 14], 0.1, 0.5),
  finale: () => {
    tune([4, 7, 9, 11, 9], 0.13, 0.2);
    [0, 7, 9, 11, 14].forEach((note) => tone(0.68, 1.3, note, { loudness: 0.5 }));
  },
};

/** A browser keeps quiet until the page is touched. Sounds are dropped until then, or they would all come at once.
 * @param {Sound} name @param {number} step */
export function sound(name, step) {
  if (context.state === "running") SOUNDS[name](Math.min(step, HIGHEST_STEP));
  else context.resume();
}

/** @param {number[]} notes @param {number} gap @param {number} last how long the last note rings */
function tune(notes, gap, last) {
  notes.forEach((note, place) => tone(place * gap, place === notes.length - 1 ? last : gap * 1.6, note));
}

/**
 * @param {number} at @param {number} length @param {number} note in steps of the scale from middle C
 * @param {{wave?: OscillatorType, loudness?: number, slide?: number}} how
 */
function tone(at, length, note, { wave = "triangle", loudness = 0.9, slide = 0 } = {}) {
  const source = new OscillatorNode(context, { type: wave, frequency: pitch(note) });
  source.frequency.setValueAtTime(pitch(note), context.currentTime + at);
  source.frequency.exponentialRampToValueAtTime(pitch(note + slide), context.currentTime + at + length);
  strike(source, source, at, length, loudness);
}

/** @param {number} at @param {number} length @param {number} frequency @param {number} loudness */
function hiss(at, length, frequency, loudness) {
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  strike(source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })), at, length, loudness);
}

/**
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} at @param {number} length @param {number} loudness
 */
function strike(source, output, at, length, loudness) {
  const start = context.currentTime + at;
  const envelope = new GainNode(context, { gain: SILENT });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(loudness, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(envelope).connect(speaker);
  source.start(start);
  source.stop(start + length);
}

/** @param {number} note */
function pitch(note) {
  const octave = Math.floor(note / MAJOR_SCALE.length);
  return MIDDLE_C * 2 ** (octave + MAJOR_SCALE[note - octave * MAJOR_SCALE.length] / 12);
}
