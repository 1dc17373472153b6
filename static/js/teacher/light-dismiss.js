/** Its `details` opens over the page, so it closes on Escape, and before it could hide the focus. */
class LightDismiss extends HTMLElement {
  connectedCallback() {
    const details = /** @type {HTMLDetailsElement} */ (this.querySelector("details"));
    for (const type of ["focusin", "pointerdown"]) {
      document.addEventListener(type, (event) => event.composedPath().includes(this) || (details.open = false));
    }
    this.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      details.open = false;
      this.querySelector("summary")?.focus();
    });
  }
}

customElements.define("light-dismiss", LightDismiss);
