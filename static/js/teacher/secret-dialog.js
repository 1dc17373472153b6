// Shows or resets a picture secret when a button with `data-secret-of` is clicked. No page holds a secret before that.

import { draw, h } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @typedef {{name: string, pictures: {name: string, url: string}[], sentence: string, card: string}} Secret */
/** @typedef {keyof typeof CHANGES} Change */

const CHANGES = {
  secret: {
    label: "Reset the secret",
    warning: "The student gets new pictures, and every browser asks for them. A card’s QR code keeps working.",
    done: "This is the new secret. Show it to the student, or print a new card.",
  },
  card: {
    label: "Replace a lost card",
    warning: "The old card’s QR code and pictures stop working, and every browser asks for the new pictures.",
    done: "The old card no longer works. Print the new one.",
  },
};

class SecretDialog extends HTMLElement {
  #student = "";
  #busy = false;

  connectedCallback() {
    document.addEventListener("click", ({ target }) => {
      const student = target instanceof Element && target.closest("[data-secret-of]")?.getAttribute("data-secret-of");
      if (student) this.#load(student);
    });
    this.#dialog.onclose = () => this.#dialog.open || draw(this.#dialog, null);
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.firstElementChild);
  }

  /** @param {string} student @param {Change} [change] */
  async #load(student, change) {
    if (this.#busy) return;
    [this.#student, this.#busy] = [student, true];
    const body = new URLSearchParams({ csrfmiddlewaretoken: this.dataset.csrf ?? "", change: change ?? "" });
    const secret = await fetch(`/students/${student}/secret/`, { method: "POST", body })
      .then((answer) => answer.json())
      .catch(() => null);
    this.#busy = false;
    if (secret) this.#show(secret, change && CHANGES[change].done);
    else this.#draw("That didn’t work", h("p", {}, "Check your connection, then reload the page."), []);
  }

  /** @param {Secret} secret @param {string} [news] */
  #show(secret, news) {
    const changes = /** @type {Change[]} */ (secret.sentence ? Object.keys(CHANGES) : []);
    this.#draw(
      secret.name,
      [
        secret.sentence && h("div.secret", {}, secret.pictures.map(({ name, url }) => h("img", { src: url, alt: name }))),
        h("p.sentence", {}, secret.sentence || "No secret yet. One is given at the first sign-in, or with a card."),
        news && h("p.good", {}, news),
      ],
      [
        changes.map((key) => h("button", { key, onclick: () => this.#confirm(secret, key) }, CHANGES[key].label)),
        h("a.button", { href: secret.card, target: "_blank" }, "Print a card"),
      ],
    );
  }

  /** @param {Secret} secret @param {Change} change */
  #confirm(secret, change) {
    const { label, warning } = CHANGES[change];
    // The second half of a double click on the button before is no answer.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.#load(this.#student, change);
    const yes = h("button.danger", { onclick }, `Yes, ${label.toLowerCase()}`);
    this.#draw(secret.name, h("p", {}, warning), yes, "Cancel");
  }

  /** @param {string} title @param {Child} body @param {Child} buttons */
  #draw(title, body, buttons, close = "Close") {
    const dialog = this.#dialog;
    draw(dialog, h("div.stack", {},
      h("h2", { id: "secret-title" }, h("bdi", {}, title)),
      h("div.stack", { id: "secret-body", role: "status" }, body),
      h("div.row", {}, buttons, h("button.main", { onclick: () => dialog.close() }, close)),
    ));
    if (!dialog.open) dialog.showModal();
    /** @type {HTMLElement} */ (dialog.querySelector(".main")).focus();
  }
}

customElements.define("secret-dialog", SecretDialog);
