/** Picks this computer's time zone in the select that it wraps. */
class LocalTimeZone extends HTMLElement {
  connectedCallback() {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    for (const option of this.querySelectorAll("option")) {
      if (option.value === timeZone) option.selected = true;
    }
  }
}

customElements.define("local-time-zone", LocalTimeZone);
