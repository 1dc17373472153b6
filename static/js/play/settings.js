// The sheet where a child chooses how the game looks and sounds.

/** @import { Preference } from "./preferences.js" */
import { h } from "../dom.js";
import { gettext, language } from "../i18n.js";
import { Dialog } from "./dialog.js";
import { get, PREFERENCES, set } from "./preferences.js";
import { isSilenced, play, soundIsOn } from "./sound.js";
import { canSpeak, speak } from "./speech.js";

/** @type {Record<Preference, [string, string]>} */
const WORDING = {
  sound: [gettext("Sound"), gettext("Hear the cards and the firecracker.")],
  voice: [gettext("Read to me"), gettext("A voice says what to do next.")],
  largeText: [gettext("Bigger words"), gettext("Make the words easier to read.")],
  highContrast: [gettext("Strong colors"), gettext("Black and white, with clear edges.")],
  calm: [gettext("Keep still"), gettext("Nothing flies or bounces.")],
};
const dialog = new Dialog("settings");

export function openSettings() {
  const offered = () => PREFERENCES.filter((name) => name !== "voice" || canSpeak(language));
  dialog.open(() => ({ title: gettext("Settings"), body: [offered().map(switchView), languagesView()] }));
}

/** @param {Preference} name */
function switchView(name) {
  const [label, about] = WORDING[name];
  const barred = name === "sound" && isSilenced();
  const on = name === "sound" ? soundIsOn() : get(name);
  const onclick = () => barred || turn(name, !on);
  return h(
    "button.switch",
    { key: name, role: "switch", "aria-checked": on, "aria-disabled": barred, "data-icon": name, onclick },
    h("span.grow", {}, h("b", {}, label), " ", h("small", {}, barred ? gettext("Your teacher turned it off.") : about)),
    h("span.lever", { "aria-hidden": true }, on ? gettext("On") : gettext("Off")),
  );
}

/** The page's own form makes the change, and brings the page back in that language. */
function languagesView() {
  const buttons = [...document.querySelectorAll("#language button")].map((button) => {
    const code = button.getAttribute("value");
    const props = { form: "language", name: "language", value: code, lang: code, "aria-pressed": code === language };
    return h("button", props, button.textContent);
  });
  return h("div.languages", { role: "group", "aria-label": gettext("Language") }, buttons);
}

/** What can be heard shows at once what it does. @param {Preference} name @param {boolean} on */
function turn(name, on) {
  set(name, on);
  if (name === "sound") play("right");
  if (name === "voice") speak(on ? WORDING.voice[1] : "", language);
}
