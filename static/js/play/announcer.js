const SETTLE_MS = 400;
const REMINDER_MS = 30_000;

/**
 * Tells a screen reader what is new on the screen: each `data-say` element's sentence, or else its text.
 * What happened is said at once. What to do (a `.prompt`) is said only if it stays for a moment, and its small print
 * not again within half a minute, so that a quick table does not bury the news.
 */
export class Announcer {
  #region = document.createElement("div");
  /** Whatever is on the screen, with its line in the region. @type {Map<string, {line: Element, timer: number}>} */
  #showing = new Map();
  /** When each piece of small print was last said. @type {Map<string, number>} */
  #explained = new Map();

  constructor() {
    this.#region.className = "for-screen-readers";
    this.#region.ariaLive = "polite";
    document.body.append(this.#region);
  }

  /** What leaves the screen leaves the region too, as the story must in recall. @param {Element} root */
  listen(root) {
    const marked = [...root.querySelectorAll("[data-say]")].filter((element) => !element.closest("[inert]"));
    const sentences = new Map(marked.map((part) => [part.getAttribute("data-say") || part.textContent || "", part]));
    for (const [sentence, { line, timer }] of this.#showing) {
      if (sentences.delete(sentence)) continue;
      clearTimeout(timer);
      line.remove();
      this.#showing.delete(sentence);
    }
    for (const [sentence, element] of sentences) this.#announce(sentence, element);
  }

  /** Says all that is on the screen once more. */
  repeat() {
    for (const { line } of this.#showing.values()) this.#region.append(line);
  }

  /** @param {string} sentence @param {Element} element */
  #announce(sentence, element) {
    const lang = element.closest("[lang]")?.getAttribute("lang");
    const line = Object.assign(document.createElement("p"), { textContent: sentence, lang });
    const isSmallPrint = element.matches(".prompt p");
    const say = () => {
      if (isSmallPrint && performance.now() - (this.#explained.get(sentence) ?? -Infinity) < REMINDER_MS) return;
      if (isSmallPrint) this.#explained.set(sentence, performance.now());
      this.#region.append(line);
    };
    const waits = element.closest(".prompt");
    this.#showing.set(sentence, { line, timer: waits ? setTimeout(say, SETTLE_MS) : 0 });
    if (!waits) say();
  }
}
