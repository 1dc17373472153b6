// The round buttons in the corner of every student page.

import { h } from "../dom.js";
import { gettext, language } from "../i18n.js";
import { openSettings } from "./settings.js";
import { readAloudButton } from "./speech.js";

/** @param {string} icon @param {string} label @param {string} letter for its shortcut @param {() => void} onclick */
export function tool(icon, label, letter, onclick) {
  const props = { "data-icon": icon, title: label, "aria-keyshortcuts": `Alt+${letter}`, onclick };
  return h("button.quiet.icon", props, h("span", {}, label));
}

export function settingsButton() {
  return tool("settings", gettext("Settings"), "S", openSettings);
}

/** @param {() => string} instructions what the page says to do, at the moment of the tap */
export function listenButton(instructions) {
  const label = gettext("Tell me what to do");
  return readAloudButton(instructions, { lang: language, label, "aria-keyshortcuts": "Alt+L", is: { quiet: true } });
}

/** What these parts of the page say, as sentences for a voice. @param {string} selector */
export function wordsOf(selector) {
  const parts = [...document.querySelectorAll(selector)].filter((part) => !part.closest("[inert], [hidden]"));
  const lines = parts.map((part) => (part.textContent ?? "").trim().replace(/\s+/g, " "));
  return lines.flatMap((line) => (line ? line.replace(/[\p{L}\d]$/u, "$&.") : [])).join(" ");
}
