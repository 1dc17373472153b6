/** Refuses a file over the input's limit before it is sent, so that it never reaches the server. */
class LimitedFile extends HTMLElement {
  connectedCallback() {
    const input = this.querySelector("input");
    input?.addEventListener("change", () => {
      const { largest, tooLarge = "" } = input.dataset;
      this.querySelector(".errorlist")?.remove();
      if ((input.files?.[0]?.size ?? 0) <= Number(largest)) return;
      input.value = "";
      const complaint = Object.assign(document.createElement("p"), { className: "errorlist", role: "alert" });
      complaint.textContent = tooLarge;
      input.after(complaint);
    });
  }
}

customElements.define("limited-file", LimitedFile);
