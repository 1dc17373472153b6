import { find } from "../dom.js";

const STILL_TYPING_MS = 600;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** Keeps the focus on the one thing to do (`data-first`), and moves it by arrow keys within `data-arrows`. */
export class Keyboard {
  #scene = "";
  #typedAt = -Infinity;
  #deafUntil = 0;
  #onKey;
  #repeat;

  /**
   * @param {(event: KeyboardEvent) => void} onKey for other keys pressed outside a text box
   * @param {() => void} repeat for Alt+R
   */
  constructor(onKey, repeat) {
    this.#repeat = repeat;
    this.#onKey = onKey;
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("focusin", () => (this.#deafUntil = 0));
    // After the help or the settings, the child is back at the thing to do.
    document.addEventListener("close", () => firstThing()?.focus(), { capture: true });
  }

  /** @param {number | undefined} step @param {Element | null} focused before the screen was drawn */
  guide(step, focused) {
    if (find("dialog[open]")) return;
    const first = firstThing();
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
    if (event.altKey) return this.#shortcut(event);
    const presses = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
    if (presses && (event.repeat || performance.now() < this.#deafUntil)) event.preventDefault();
    else if (target instanceof HTMLInputElement && target.type !== "radio") this.#typedAt = performance.now();
    else if (key in ARROWS) stepAside(event);
    else this.#onKey(event);
  }

  /** These work while typing too. @param {KeyboardEvent} event */
  #shortcut(event) {
    const letter = /^Key(\w)$/.exec(event.code)?.[1];
    const button = find(`[aria-keyshortcuts="Alt+${letter}"]`);
    if (event.shiftKey || (!button && letter !== "R")) return;
    event.preventDefault();
    if (button) button.click();
    else this.#repeat();
  }
}

function firstThing() {
  return find(".flag-box [data-first]") ?? find("[data-first]");
}

/** Whether the key starts a word, as a letter, an accent or an input method does. @param {KeyboardEvent} event */
export function isTyping({ key }) {
  return /^(\S|Dead|Process|Backspace)$/u.test(key);
}

/** @param {KeyboardEvent} event */
function stepAside(event) {
  const buttons = [...(document.activeElement?.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  const place = buttons.findIndex((button) => button === event.target) + ARROWS[event.key];
  const next = buttons[Math.max(0, Math.min(place, buttons.length - 1))];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
