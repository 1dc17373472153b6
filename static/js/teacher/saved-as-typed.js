const PAUSE = 1000;

/**
 * Saves its form whenever typing pauses, and before a link is followed.
 * Each field `x_7` has a hidden `x_was_7` with the stored value, by which the server notices a colleague's change.
 */
class SavedAsTyped extends HTMLElement {
  #form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
  #status = this.querySelector("[role=status]");
  #saving = Promise.resolve();
  #timer = 0;
  #isSubmitting = false;

  connectedCallback() {
    if (!this.#status) return; // read-only
    this.addEventListener("input", (event) => this.#typed(/** @type {HTMLTextAreaElement} */ (event.target)));
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      clearTimeout(this.#timer);
      await this.#saving;
      this.#isSubmitting = true;
      this.#form.submit();
    });
    document.addEventListener("click", async (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (!link || event.ctrlKey || event.metaKey || !this.#unsaved().length) return;
      event.preventDefault();
      await this.#saveInTurn();
      location.assign(link.href);
    });
    addEventListener("beforeunload", (event) => {
      if (!this.#isSubmitting && this.#unsaved().length) event.preventDefault();
    });
  }

  /** @param {HTMLTextAreaElement} field */
  #typed(field) {
    const about = field.parentElement?.querySelector(".helptext");
    const left = Number(field.dataset.longest) - [...field.value].length;
    if (about) about.textContent = left < 0 ? `${-left} too many characters` : `${left} characters left`;
    field.setAttribute("aria-invalid", String(left < 0));
    this.#say("");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#saveInTurn(), PAUSE);
  }

  #unsaved() {
    const fields = /** @type {NodeListOf<HTMLTextAreaElement>} */ (this.querySelectorAll("textarea, select"));
    return [...fields]
      .map((field) => ({ field, stored: /** @type {HTMLInputElement} */ (field.nextElementSibling) }))
      .filter(({ field, stored }) => field.value !== stored.value);
  }

  #saveInTurn() {
    this.#saving = this.#saving.then(() => this.#save());
    return this.#saving;
  }

  async #save() {
    // After a refusal, only the Save button may replace a colleague's comment.
    const isSaved = !("refused" in this.#form.dataset) && (await this.#send());
    this.#say(isSaved ? "Saved." : "Not everything is saved yet. Press Save.");
  }

  async #send() {
    const sent = this.#unsaved().map(({ field, stored }) => ({ stored, value: field.value }));
    const body = new FormData(this.#form);
    body.set("quietly", "1");
    const response = await fetch(this.#form.action, { method: "POST", body }).catch(() => null);
    if (response?.status !== 204) return false;
    for (const { stored, value } of sent) stored.value = value;
    return true;
  }

  /** @param {string} text */
  #say(text) {
    if (this.#status) this.#status.textContent = text;
  }
}

customElements.define("saved-as-typed", SavedAsTyped);
