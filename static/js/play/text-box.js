/** @import { Props } from "../dom.js" */
/** @import { Player } from "./player.js" */
import { find, h } from "../dom.js";

// The words are the child's own work, so the browser must not correct, complete or translate them.
const NO_HELP = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  writingsuggestions: "false",
  translate: "no",
};

/** A text box whose text lasts through a reload, for as long as it answers the same question. */
export class TextBox {
  #player;
  #id;
  #question;
  /** @type {{question: string, text: string} | null} */
  #draft;

  /** @param {Player<any, any>} player @param {string} id @param {() => unknown} question */
  constructor(player, id, question) {
    this.#player = player;
    this.#id = id;
    this.#question = () => `${player.frame.id} ${player.you.seat} ${question()}`;
    this.#draft = JSON.parse(sessionStorage.getItem(id) ?? "null");
  }

  /** Null until the child types. */
  get draft() {
    return this.#draft?.question === this.#question() ? this.#draft.text : null;
  }

  get text() {
    return this.draft?.trim() ?? "";
  }

  /** @param {string} text */
  write(text) {
    this.#draft = { question: this.#question(), text };
    sessionStorage.setItem(this.#id, JSON.stringify(this.#draft));
    this.#player.redraw();
  }

  forget() {
    this.#draft = null;
    sessionStorage.removeItem(this.#id);
  }

  /** @param {{select?: boolean}} how */
  focus({ select = false } = {}) {
    const input = find(`#${this.#id}`);
    input?.focus();
    if (select && input instanceof HTMLInputElement) input.select();
  }

  /** @param {string} label @param {Props} props with `typed` and `enter` for what to do then */
  view(label, { typed, enter, escape, ...props }) {
    return h("input.box", {
      id: this.#id,
      "aria-label": label,
      maxlength: 60,
      enterkeyhint: "go",
      value: this.draft ?? "",
      ...NO_HELP,
      ...props,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        this.write(target.value);
        typed?.();
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.isComposing || event.repeat) return;
        const action = { Enter: enter, Escape: escape }[event.key];
        if (!action) return;
        event.preventDefault();
        action();
      },
    });
  }
}
