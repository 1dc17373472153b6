/** Its `data-all` checkbox checks and clears the others, and shows whether they all are. */
class CheckAll extends HTMLElement {
  connectedCallback() {
    const all = /** @type {HTMLInputElement} */ (this.querySelector("[data-all]"));
    const boxes = [...this.querySelectorAll("input")].filter((box) => box !== all);
    const show = () => {
      all.checked = boxes.every((box) => box.checked);
      all.indeterminate = !all.checked && boxes.some((box) => box.checked);
    };
    this.addEventListener("change", (event) => {
      if (event.target === all) for (const box of boxes) box.checked = all.checked;
      show();
    });
    show();
  }
}

customElements.define("check-all", CheckAll);
