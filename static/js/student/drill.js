// Look, cover, type. Nothing is timed, scored or sent anywhere.

import { draw, h } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { hush, onSpeech, readAloudButton } from "../play/speech.js";

const WORDS_A_ROUND = 5;

/** Capitals, accents and the shape of an apostrophe are no mistakes at the table either. @param {string} text */
const plain = (text) => text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace("’", "'");

class WordDrill extends HTMLElement {
  /** @type {"list" | "look" | "type" | "right" | "again"} */
  #step = "list";
  /** Those that have waited longest come first. @type {string[]} */
  #words = [];
  /** @type {string[]} */
  #round = [];
  /** @type {Set<string>} */
  #polished = new Set();
  #place = 0;

  connectedCallback() {
    this.#words = [...this.querySelectorAll("li")].map((item) => item.textContent ?? "");
    onSpeech(() => this.#draw());
    this.#draw();
  }

  get #word() {
    return this.#round[this.#place];
  }

  /** @param {"list" | "look" | "type" | "right" | "again"} step */
  #go(step) {
    this.#step = step;
    hush();
    this.#draw();
    /** @type {HTMLElement | null} */ (this.querySelector("[data-first]"))?.focus();
  }

  #start() {
    const waiting = this.#words.toSorted((one, other) => +this.#polished.has(one) - +this.#polished.has(other));
    this.#round = waiting.slice(0, WORDS_A_ROUND);
    this.#place = 0;
    this.#go("look");
  }

  #next() {
    this.#place += 1;
    this.#go(this.#word ? "look" : "list");
  }

  /** @param {SubmitEvent} event */
  #check(event) {
    event.preventDefault();
    const typed = plain(this.querySelector("input")?.value ?? "");
    if (!typed) return;
    const isRight = typed === plain(this.#word);
    if (isRight) this.#polished.add(this.#word);
    this.#go(isRight ? "right" : "again");
  }

  #draw() {
    draw(this, this.#step === "list" ? this.#listView() : this.#wordView());
  }

  #listView() {
    const count = this.#polished.size;
    const words = this.#words.map((word) =>
      h("li.treasure", { lang: "en" }, this.#polished.has(word) && h("span.check"), word),
    );
    const about = count
      ? ngettext("You polished %(count)s word!", "You polished %(count)s words!", count)
      : gettext("Look at a word. Cover it. Then type it.");
    const start = count ? gettext("Practice again") : gettext("Practice");
    return [h("ul.treasures", {}, words), h("p", { id: "drill-says" }, about), mainButton(start, () => this.#start())];
  }

  #wordView() {
    const step = this.#step;
    const says = {
      list: "",
      look: gettext("Look at the word. Say each letter."),
      type: gettext("Now type the word."),
      right: gettext("Yes! That’s it."),
      again: gettext("Not yet. Take another look."),
    }[step];
    const where = gettext("Word %(place)s of %(count)s", { place: this.#place + 1, count: this.#round.length });
    const skip = step === "again" && h("button", { type: "button", onclick: () => this.#next() }, gettext("Skip it"));
    const stop = h("button", { key: "stop", type: "button", onclick: () => this.#go("list") }, gettext("Stop"));
    return h(
      "form.drill",
      { "data-step": step, onsubmit: (/** @type {SubmitEvent} */ event) => this.#check(event) },
      h("p.muted", {}, where),
      h("p.says", { id: "drill-says" }, step === "right" && h("span.check"), says),
      h("div.row", {}, step === "type" ? box() : lettersView(this.#word), this.#voice()),
      h("div.row", {}, this.#action(), skip, stop),
    );
  }

  #voice() {
    const spelled = `${this.#word}. ${[...this.#word.toUpperCase()].join(", ")}.`;
    return readAloudButton(this.#step === "type" ? this.#word : spelled);
  }

  #action() {
    if (this.#step === "type") return h("button.main.big", { key: "check" }, gettext("Check"));
    if (this.#step === "right") return mainButton(gettext("Next"), () => this.#next());
    return mainButton(gettext("Cover it"), () => this.#go("type"));
  }
}

/** It takes the focus, so a screen reader hears the step with it. @param {string} label @param {() => void} onclick */
function mainButton(label, onclick) {
  const props = { key: label, type: "button", "data-first": "", "aria-describedby": "drill-says drill-word", onclick };
  return h("button.main.big", props, label);
}

/** @param {string} word */
function lettersView(word) {
  const tiles = [...word].map((letter, place) => h("span", { vars: { place } }, letter));
  return h(
    "p.tiles",
    { key: word, lang: "en" },
    h("span.for-screen-readers", { id: "drill-word" }, `${word}: ${[...word].join(", ")}`),
    h("span", { "aria-hidden": true }, tiles),
  );
}

function box() {
  const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input.box", { ...unaided, lang: "en", maxlength: 60, "aria-labelledby": "drill-says", "data-first": "" });
}

customElements.define("word-drill", WordDrill);
