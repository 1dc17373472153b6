/** Fills in its input from the part of the address after #, which browsers send to no server and so to no log. */
class CodeFromLink extends HTMLElement {
  connectedCallback() {
    const input = this.querySelector("input");
    if (!input || !location.hash) return;
    input.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
}

customElements.define("code-from-link", CodeFromLink);
