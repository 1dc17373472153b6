// The child's settings. They are kept with the student, so they follow the child and never stay with a computer.
// Each one that is on shows on <html>: data-sound, data-large-text, data-high-contrast, data-calm, data-voice.

/** @typedef {"sound" | "largeText" | "highContrast" | "calm" | "voice"} Preference */

/** @type {Preference[]} */
export const PREFERENCES = ["sound", "voice", "largeText", "highContrast", "calm"];
const BEFORE_SIGN_IN = "preferences";

/** What is on until the child chooses. @type {Partial<Record<Preference, MediaQueryList>>} */
const system = {
  calm: matchMedia("(prefers-reduced-motion: reduce)"),
  highContrast: matchMedia("(prefers-contrast: more)"),
};
/** Only on the pages of a student who is signed in. */
const student = document.querySelector("meta[name=student]");
/** @type {Partial<Record<Preference, boolean>>} */
const early = JSON.parse(sessionStorage.getItem(BEFORE_SIGN_IN) ?? "{}");
/** @type {Partial<Record<Preference, boolean>>} */
const choices = { ...JSON.parse(student?.getAttribute("content") ?? "{}"), ...early };
/** @type {Set<() => void>} */
const listeners = new Set();
let saving = Promise.resolve(true);

/** @param {Preference} name */
export function get(name) {
  return choices[name] ?? system[name]?.matches ?? false;
}

/** Undefined until the child has chosen. @param {Preference} name */
export function chosen(name) {
  return choices[name];
}

/** @param {Preference} name @param {boolean} on */
export function set(name, on) {
  choices[name] = on;
  if (student) save({ preferences: choices });
  else sessionStorage.setItem(BEFORE_SIGN_IN, JSON.stringify(choices));
  reflect();
}

/** @param {() => void} listener called after every change */
export function subscribe(listener) {
  listeners.add(listener);
}

/**
 * Resolves with whether the server kept it. One goes at a time, so that the last tap wins.
 * @param {{preferences?: object, avatar?: string}} change
 */
export function save(change) {
  const headers = { "X-CSRFToken": student?.getAttribute("data-token") ?? "" };
  const request = { method: "POST", headers, body: JSON.stringify(change), keepalive: true };
  const send = async () => (await fetch(student?.getAttribute("data-url") ?? "", request)).ok;
  return (saving = saving.then(send).catch(() => false));
}

function reflect() {
  for (const name of PREFERENCES) {
    const attribute = `data-${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    document.documentElement.toggleAttribute(attribute, get(name));
  }
  for (const listener of listeners) listener();
}

// What was chosen on the way in belongs to the child who then signs in.
if (student && Object.keys(early).length) {
  sessionStorage.removeItem(BEFORE_SIGN_IN);
  save({ preferences: choices });
}
for (const query of Object.values(system)) query.addEventListener("change", reflect);
reflect();
