import { find } from "../dom.js";

const STILL_TYPING_MS = 600;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Keeps the focus on the one thing to do (`data-first`), and moves it by arrow keys within `data-arrows`. */
export class Keyboard {
  #scene = "";
  #typedAt = -Infinity;
  #deafUntil = 0;
  #onKey;

  /** @param {(event: KeyboardEvent) => void} onKey for other keys pressed outside a text box */
  constructor(onKey) {
    this.#onKey = onKey;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("focusin", () => (this.#deafUntil = 0));
  }

  /** @param {number | undefined} step @param {Element | null} focused before the screen was drawn */
  guide(step, focused) {
    if (find("dialog[open]")) return;
    const first = find(".flag-box [data-first]") ?? find("[data-first]");
    const scene = `${step} ${first?.dataset.first} ${Boolean(first?.closest("[inert]"))}`;
    if (scene !== this.#scene || !focused?.isConnected) {
      first?.focus();
      // An Enter that was meant for a word must not press the button that has just taken the focus.
      this.#deafUntil = first instanceof HTMLButtonElement ? this.#typedAt + STILL_TYPING_MS : 0;
    }
    this.#scene = scene;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || find("dialog[open]")) return;
    const presses = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
    if (presses && (event.repeat || performance.now() < this.#deafUntil)) event.preventDefault();
    else if (target instanceof HTMLInputElement) this.#typedAt = performance.now();
    else if (key in ARROWS) stepAside(event);
    else this.#onKey(event);
  }
}

/** Whether the key starts a word, as a letter, an accent or an input method does. @param {KeyboardEvent} event */
export function isTyping({ key }) {
  return /^(\S|Dead|Process|Backspace)$/u.test(key);
}

/** @param {KeyboardEvent} event */
function stepAside(event) {
  const buttons = [...(document.activeElement?.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  const next = buttons[buttons.findIndex((button) => button === event.target) + ARROWS[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
