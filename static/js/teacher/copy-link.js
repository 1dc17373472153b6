/** Copies the text area that it wraps. The clipboard API is missing on a school's plain-HTTP address. */
class CopyLink extends HTMLElement {
  connectedCallback() {
    const link = /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
    const status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
    link.addEventListener("focus", () => link.select());
    this.querySelector("button")?.addEventListener("click", () => {
      link.select();
      status.textContent = document.execCommand("copy") ? "Copied." : "It is selected: press Ctrl+C to copy it.";
    });
  }
}

customElements.define("copy-link", CopyLink);
