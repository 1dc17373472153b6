import { get } from "./preferences.js";

const STEP_MS = 100;
const CALM_STEP_MS = 1000;

// The part of a clock's bar that drains. The browser runs it, so that the page need not be drawn again as time passes.
// `data-length` and `data-left` are in milliseconds, and are read only when it appears.
customElements.define(
  "clock-fill",
  class extends HTMLElement {
    connectedCallback() {
      const duration = Math.max(1, Number(this.dataset.length));
      const easing = `steps(${Math.ceil(duration / (get("calm") ? CALM_STEP_MS : STEP_MS))})`;
      const draining = this.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration, easing, fill: "both" });
      draining.currentTime = duration - Number(this.dataset.left);
    }
  },
);
