// A report page's one dialog for corrections. A button with `data-correct` opens it, and a form with `data-corrects`
// is sent through it. Once the records have followed a correction, the page loads again as the teacher left it.

import { draw, find, h } from "../dom.js";

/** @typedef {{ruling: string, label: string, help: string, url: string}} Choice */
/**
 * @typedef {{text: string, author: string, facts: string[], made: {note: string, undo: string}[], choices: Choice[],
 *   offers: string[], recorded: number}} Item
 */
/** @typedef {{key: string, done: string, open: string[], top: number}} Place */

const FAILED = "That didn’t work. Check your connection, then reload the page.";
const BEHIND = "This page is behind, and will update by itself.";
const NOTHING = "There is nothing to correct here. Passes, time-outs and returned names stay as they are.";
const FIRST_WAIT = 100;
const LONGEST_WAIT = 3000;
const PLACE = "corrected";

class CorrectionDialog extends HTMLElement {
  #key = "";
  #busy = false;
  #waiting = 0;
  /** @type {{key: string, done: string} | undefined} */
  #saved;

  connectedCallback() {
    document.addEventListener("click", ({ target }) => {
      const key = target instanceof Element && target.closest("[data-correct]")?.getAttribute("data-correct");
      if (key) this.#open(key);
    });
    document.addEventListener("submit", (event) => {
      const button = event.submitter;
      if (!(button instanceof HTMLButtonElement) || !button.form?.hasAttribute("data-corrects")) return;
      event.preventDefault();
      this.#send(button.value, button.formAction).then((error) => error && this.#say(error));
    });
    this.#dialog.onclose = () => this.#refreshIfReady();
    this.#comeBack();
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  /** @param {string} key @returns {Promise<Item | string>} the item, or what went wrong */
  #read(key) {
    return fetch(`${this.dataset.url}?record=${key}`)
      .then((answer) => (answer.status === 404 ? NOTHING : answer.json()))
      .catch(() => FAILED);
  }

  /** @param {string} key */
  async #open(key) {
    this.#key = key;
    const item = await this.#read(key);
    if (key !== this.#key) return;
    if (typeof item === "string") return this.#say(item, true);
    draw(this.#dialog, null);
    this.#show(item, "");
    this.#dialog.showModal();
  }

  /** @param {Item} item @param {string} error */
  #show(item, error) {
    /** @param {string} url @param {string} [intended] */
    const send = async (url, intended) => {
      const refusal = await this.#send(this.#key, url, intended);
      if (refusal) this.#show(item, refusal);
    };
    draw(this.#dialog, h("div.stack", {},
      h("div.row", {},
        h("h2.grow", { id: "correction-title", tabindex: -1, autofocus: "" }, item.text, h("small", {}, item.author)),
        h("button", { onclick: () => this.#dialog.close() }, "Close"),
      ),
      h("p", {}, item.facts.join(" ")),
      item.made.map(({ note, undo }) => h("p.row.made", {},
        h("span.grow", {}, `Corrected: ${note}`),
        undo && h("button", { onclick: () => send(undo) }, "Undo"),
      )),
      error && h("p.errorlist", { id: "correction-error", role: "alert" }, error),
      item.choices.map((choice) => choice.ruling === "intended"
        ? intendedForm(choice, item.offers, error, (word) => send(choice.url, word))
        : h("p.ruling", {},
          h("button", { is: { danger: choice.ruling === "taken_back" }, onclick: () => send(choice.url) }, choice.label),
          h("span.helptext", {}, choice.help),
        )),
      item.choices.length > 0 && h("p.helptext", {}, "A correction can be undone. No card or score moves."),
    ));
  }

  /** @param {string} key @param {string} url @returns {Promise<string | undefined>} what went wrong */
  async #send(key, url, intended = "") {
    if (this.#busy) return;
    this.#busy = true;
    const body = new URLSearchParams({ csrfmiddlewaretoken: this.dataset.csrf ?? "", record: key, intended });
    const answer = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" } })
      .then((response) => response.json())
      .catch(() => ({ error: FAILED }));
    this.#busy = false;
    if (answer.error) return answer.error;
    this.#saved = { key, done: answer.done };
    this.#follow(key, answer.through);
    this.#say(`${answer.done} ${BEHIND}`);
    this.#dialog.close();
  }

  /** @param {string} key @param {number} through */
  async #follow(key, through) {
    this.#waiting += 1;
    for (let wait = FIRST_WAIT; ; wait = Math.min(wait * 1.5, LONGEST_WAIT)) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const item = await this.#read(key);
      if (typeof item !== "string" && item.recorded >= through) break;
    }
    this.#waiting -= 1;
    this.#refreshIfReady();
  }

  /** Never under a teacher who is in the middle of the next correction. */
  #refreshIfReady() {
    if (!this.#saved || this.#waiting || this.#busy || this.#dialog.open) return;
    const open = folds().flatMap(([name, fold]) => (fold.open ? [name] : []));
    sessionStorage.setItem(PLACE, JSON.stringify({ ...this.#saved, open, top: scrollY }));
    location.reload();
  }

  #comeBack() {
    /** @type {Place | null} */
    const place = JSON.parse(sessionStorage.getItem(PLACE) ?? "null");
    sessionStorage.removeItem(PLACE);
    if (!place) return;
    for (const [name, fold] of folds()) fold.open ||= place.open.includes(name);
    scrollTo(0, place.top);
    const buttons = [...document.querySelectorAll(`[data-correct="${place.key}"]`)];
    /** @type {HTMLElement | undefined} */ (buttons.findLast((button) => button.checkVisibility()))?.focus();
    this.#say(place.done, true);
  }

  /** @param {string} news */
  #say(news, fades = false) {
    draw(/** @type {Element} */ (find("#correction-news")), h("p.panel", { key: performance.now(), is: { fades } }, news));
  }
}

/** @param {Choice} choice @param {string[]} offers @param {string} error @param {(word: string) => void} send */
function intendedForm({ label, help }, offers, error, send) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(/** @type {HTMLInputElement} */ (find("#intended")).value);
  };
  const described = error ? "correction-error" : "intended-help";
  return h("form.field", { key: "intended", onsubmit },
    h("label", { for: "intended" }, label),
    h("div.row", {},
      h("input.grow", {
        id: "intended", autocomplete: "off", autocapitalize: "none", spellcheck: "false",
        "aria-invalid": Boolean(error), "aria-describedby": described,
      }),
      h("button.main", {}, "Set"),
    ),
    offers.length > 0 && h("p.row.offers", {}, "Or choose:",
      offers.map((word) => h("button", { type: "button", onclick: () => send(word) }, word))),
    h("p.helptext", { id: "intended-help" }, help),
  );
}

/** One that a correction can add or remove has an id. @returns {[string, HTMLDetailsElement][]} */
function folds() {
  const all = [...document.querySelectorAll("details")];
  const unnamed = all.filter((fold) => !fold.id);
  return all.map((fold) => [fold.id || String(unnamed.indexOf(fold)), fold]);
}

customElements.define("correction-dialog", CorrectionDialog);
