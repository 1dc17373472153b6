/** Tells a screen reader what is new on the screen: each `data-say` element's sentence, or else its text. */
export class Announcer {
  #region = document.createElement("div");
  /** @type {Map<string, HTMLElement>} */
  #said = new Map();

  constructor() {
    this.#region.className = "for-screen-readers";
    this.#region.ariaLive = "polite";
    document.body.append(this.#region);
  }

  /** What leaves the screen leaves the region too, as the story must in recall. @param {Element} root */
  listen(root) {
    const marked = [...root.querySelectorAll("[data-say]")].filter((element) => !element.closest("[inert]"));
    const showing = new Set(marked.map((element) => element.getAttribute("data-say") || element.textContent || ""));
    for (const [sentence, line] of this.#said) {
      if (showing.delete(sentence)) continue;
      line.remove();
      this.#said.delete(sentence);
    }
    for (const sentence of showing) {
      const line = Object.assign(document.createElement("p"), { textContent: sentence });
      this.#said.set(sentence, this.#region.appendChild(line));
    }
  }
}
