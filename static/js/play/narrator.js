// "Read to me": a voice says each new instruction, for a child who reads slowly.

import { language } from "../i18n.js";
import { get } from "./preferences.js";
import { isReading, speak } from "./speech.js";
import { wordsOf } from "./tools.js";

const SETTLE_MS = 400;
// Small print can hold a child's own cue, so it is read only when the child asks.
const HEADLINES = ":is(.prompt, .notice, .welcome) > :is(h1, h2)";

/** All that the play page says to do. */
export const instructions = () => wordsOf(":is(.prompt, .notice, .welcome) > :is(h1, h2, p), .tip, .guide p");

export class Narrator {
  #headline = "";
  #said = "";
  #timer = 0;

  /** Call after each redraw. */
  listen() {
    const headline = get("voice") ? wordsOf(".tip") || wordsOf(".guide p") || wordsOf(HEADLINES) : "";
    if (headline === this.#headline) return;
    this.#headline = headline;
    clearTimeout(this.#timer);
    if (headline) this.#timer = setTimeout(() => this.#say(headline), SETTLE_MS);
  }

  /** It never talks over something that the child asked to hear. @param {string} headline */
  #say(headline) {
    if (document.querySelector("dialog[open]") || (isReading() && !isReading(this.#said))) return;
    speak((this.#said = headline), language);
  }
}
