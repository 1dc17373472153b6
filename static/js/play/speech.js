// Reading aloud. Only the device's own voices speak, because any other would send a child's words to its maker.

/** @import { Props } from "../dom.js" */
import { h } from "../dom.js";
import { gettext } from "../i18n.js";

const RATE = 0.9;

/** Asking the browser is too slow for every redraw. @type {SpeechSynthesisVoice[]} */
let voices = [];
/** @type {Set<() => void>} */
const listeners = new Set();
/** What is being read, as long as it is. */
let reading = "";
/** @type {SpeechSynthesisUtterance | null} */
let current = null;

/** @param {string} lang */
function voiceFor(lang) {
  const fitting = voices.filter((voice) => voice.lang.startsWith(lang.slice(0, 2)));
  return fitting.find((voice) => voice.default) ?? fitting.find((voice) => voice.lang.endsWith("US")) ?? fitting[0];
}

export function canSpeak(lang = "en") {
  return Boolean(voiceFor(lang));
}

/** Cuts short whatever is being read. Instructions pass i18n's `language`. @param {string} text */
export function speak(text, lang = "en") {
  const voice = voiceFor(lang);
  hush();
  if (!voice || !text) return;
  // Chrome gives up on a long utterance, so each sentence is its own.
  const utterances = text.split(/(?<=[.!?])\s+/).map((sentence) => new SpeechSynthesisUtterance(sentence));
  for (const utterance of utterances) {
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
  }
  const last = utterances[utterances.length - 1];
  for (const ending of ["end", "error"]) last.addEventListener(ending, () => current === last && note("", null));
  note(text, last);
}

/** The play page calls this whenever the phase changes, so a story is never still being read in recall. */
export function hush() {
  if (!reading) return;
  note("", null);
  speechSynthesis.cancel();
}

/** Whether this text is being read, or without one, whether anything is. @param {string} text */
export function isReading(text = reading) {
  return reading !== "" && reading === text;
}

/** @param {() => void} listener called when voices arrive, and when reading starts or stops */
export function onSpeech(listener) {
  listeners.add(listener);
}

/**
 * A round button that reads the text, and stops at a second tap. Nothing, if the device has no voice for it.
 * @param {string | (() => string)} source a function, if the text is known only at the tap
 * @param {Props & {lang?: string, label?: string}} options
 */
export function readAloudButton(source, { lang = "en", label = gettext("Read aloud"), ...props } = {}) {
  const text = () => (typeof source === "string" ? source : source());
  const pressed = reading !== "" && reading === text();
  const onclick = () => (pressed ? hush() : speak(text(), lang));
  // A click leaves the focus in the box where the child is typing.
  const onmousedown = (/** @type {MouseEvent} */ event) => event.preventDefault();
  const state = { type: "button", "aria-label": label, title: label, "aria-pressed": pressed, onclick, onmousedown };
  return source !== "" && canSpeak(lang) && h("button.icon.read-aloud", { ...state, "data-icon": "voice", ...props });
}

/** @param {string} text @param {SpeechSynthesisUtterance | null} utterance */
function note(text, utterance) {
  [reading, current] = [text, utterance];
  for (const listener of listeners) listener();
}

function findVoices() {
  voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  note(reading, current);
}

speechSynthesis.addEventListener("voiceschanged", findVoices);
addEventListener("pagehide", hush);
findVoices();
