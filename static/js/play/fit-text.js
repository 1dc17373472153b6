const SMALLEST = 0.3;
const STEP = 0.05;

/** Lowers its `--fit` until its one child fits inside it, so that a long story shrinks and does not scroll. */
class FitText extends HTMLElement {
  #resizes = new ResizeObserver(() => this.#fit());
  #changes = new MutationObserver(() => this.#fit());

  connectedCallback() {
    this.#resizes.observe(this);
    this.#changes.observe(this, { childList: true, characterData: true, subtree: true });
    document.fonts.ready.then(() => this.#fit());
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#changes.disconnect();
  }

  #fit() {
    const content = this.firstElementChild;
    if (!(content instanceof HTMLElement)) return;
    for (let fit = 1; fit > SMALLEST; fit -= STEP) {
      this.style.setProperty("--fit", `${fit}`);
      if (content.offsetHeight <= this.clientHeight) return;
    }
    this.scrollTop = this.scrollHeight;
  }
}

customElements.define("fit-text", FitText);
