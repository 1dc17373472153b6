const FIRST_WAIT = 700;
const LONGEST_WAIT = 10_000;
const SLOWING = 1.3;

/** Waits for the records to catch up. Then it reloads the page, or offers to if that could lose the teacher's place. */
class BehindNotice extends HTMLElement {
  #inUse = false;

  async connectedCallback() {
    for (const type of ["input", "keydown", "pointerdown", "focusin"]) addEventListener(type, () => (this.#inUse = true));
    let wait = FIRST_WAIT;
    do {
      await new Promise((resume) => setTimeout(resume, wait));
      wait = Math.min(wait * SLOWING, LONGEST_WAIT);
    } while (await this.#isBehind());
    if ("reloads" in this.dataset && !this.#inUse) location.reload();
    else this.querySelector("span")?.replaceChildren("Newer figures are ready.");
  }

  /** No answer is no news. */
  async #isBehind() {
    try {
      const response = await fetch(this.dataset.url ?? "");
      return (await response.json()).freshness === "behind";
    } catch {
      return true;
    }
  }
}

customElements.define("behind-notice", BehindNotice);
