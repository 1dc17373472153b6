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
/** The join pages have none, and it is empty while the child waits to be let in. */
const student = document.querySelector("meta[name=student]");
let signedIn = Boolean(student?.getAttribute("content"));
/** @type {Partial<Record<Preference, boolean>>} */
const early = JSON.parse(sessionStorage.getItem(BEFORE_SIGN_IN) ?? "{}");
/** @type {Partial<Record<Preference, boolean>>} */
const choices = { ...JSON.parse(student?.getAttribute("content") || "{}"), ...early };
/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Promise<object | null>} */
let saving = Promise.resolve(null);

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
  if (signedIn) save({ preferences: { [name]: on } });
  else sessionStorage.setItem(BEFORE_SIGN_IN, JSON.stringify(choices));
  reflect();
}

/** @param {() => void} listener called after every change */
export function subscribe(listener) {
  listeners.add(listener);
}

/**
 * Resolves with all the saved preferences, or null if nothing was kept. One goes at a time, so that the last tap wins.
 * @param {{preferences?: object, avatar?: string}} change
 */
export function save(change) {
  const headers = { "X-CSRFToken": student?.getAttribute("data-token") ?? "" };
  const request = { method: "POST", headers, body: JSON.stringify(change), keepalive: true };
  const send = () => fetch(student?.getAttribute("data-url") ?? "", request);
  return (saving = saving.then(send).then((answer) => (answer.ok ? answer.json() : null)).catch(() => null));
}

/** For a child who has waited on this page, and has now been let in. */
export function signIn() {
  if (!signedIn) adopt();
}

/** What was chosen on the way in belongs to the child who then signs in. */
async function adopt() {
  signedIn = true;
  forgetEarlyChoices();
  Object.assign(choices, { ...(await save({ preferences: choices })), ...choices });
  reflect();
}

function forgetEarlyChoices() {
  sessionStorage.removeItem(BEFORE_SIGN_IN);
}

function reflect() {
  for (const name of PREFERENCES) {
    const attribute = `data-${name.replace(/[A-Z]/, "-$&").toLowerCase()}`;
    document.documentElement.toggleAttribute(attribute, get(name));
  }
  for (const listener of listeners) listener();
}

if (signedIn && Object.keys(early).length) adopt();
document.querySelector("#leave")?.addEventListener("submit", forgetEarlyChoices);
for (const query of Object.values(system)) query.addEventListener("change", reflect);
reflect();
