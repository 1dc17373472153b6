// Sound is off until the child or the teacher turns it on, and none of its code loads before then.

/** @import { ClassSound } from "./types.js" */
import { chosen } from "./preferences.js";

/**
 * @typedef {"deal" | "card" | "flip" | "tap" | "bang" | "right" | "wrong" | "turn" | "tick" | "bid" | "drumroll"
 *   | "letter" | "win" | "finale"} Sound
 */

/** @type {ClassSound} */
let forTheClass = "choice";

/** @param {ClassSound} setting the teacher's */
export function followTeacher(setting) {
  forTheClass = setting;
}

export function isSilenced() {
  return forTheClass === "off";
}

/** A child who has turned sound off keeps it off, even when the teacher turns it on. */
export function soundIsOn() {
  return !isSilenced() && (chosen("sound") ?? forTheClass === "on");
}

/** @param {Sound} name @param {number} step raises the pitch of "tap", "bid" and "letter" */
export async function play(name, step = 0) {
  if (!soundIsOn() || document.hidden) return;
  // Offline, the module may not come. The game needs no sound, so that is no error.
  const synth = await import("./sound-synth.js").catch(() => null);
  synth?.sound(name, step);
}
