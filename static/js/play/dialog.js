/** @import { Child } from "../dom.js" */
import { draw, h } from "../dom.js";
import { gettext } from "../i18n.js";
import { subscribe } from "./preferences.js";
import { hush, onSpeech } from "./speech.js";

/** A sheet over the page. It is drawn only while it is open. */
export class Dialog {
  #element = document.createElement("dialog");
  /** @type {() => {title: string, body: Child}} */
  #view = () => ({ title: "", body: null });
  #titleId;

  /** @param {string} name its CSS class */
  constructor(name) {
    this.#titleId = `${name}-title`;
    this.#element.className = `sheet ${name}`;
    this.#element.setAttribute("aria-labelledby", this.#titleId);
    this.#element.setAttribute("closedby", "any");
    this.#element.translate = false;
    // `close` comes a frame late, when the child may have asked to hear something else.
    this.#element.oncancel = hush;
    this.#element.onclose = () => this.#element.open || this.#element.remove();
    subscribe(() => this.draw());
    onSpeech(() => this.draw());
  }

  /** @param {() => {title: string, body: Child}} view */
  open(view) {
    this.#view = view;
    this.#fill();
    document.body.append(this.#element);
    this.#element.showModal();
  }

  draw() {
    if (this.#element.open) this.#fill();
  }

  #close() {
    hush();
    this.#element.close();
  }

  #fill() {
    const { title, body } = this.#view();
    const close = h("button.go", { onclick: () => this.#close() }, gettext("Got it!"));
    draw(this.#element, [h("div.row.top", {}, h("h2.grow", { id: this.#titleId }, title), close), body]);
  }
}
