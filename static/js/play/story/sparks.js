// Bursts of color. They only decorate what a sentence also says, and the calm setting leaves them out.

import { isLively } from "../cards.js";
import { draw, find, h } from "../../dom.js";
import { text } from "./sentences.js";

const SPARKS = 14;
const SHAKE = { translate: ["0 0", "-9px 4px", "8px -4px", "-5px 2px", "3px 0", "0 0"] };

/** @param {string} selector the element to burst from */
export function sparkle(selector) {
  burst(selector, "small", false);
}

export function bang() {
  burst(".page", "big", h("b", {}, text.writing.bangSound));
  if (isLively()) find(".page")?.animate(SHAKE, { duration: 400, delay: 250 });
}

/** @param {string} selector @param {"small" | "big"} size @param {import("../../dom.js").Child} middle */
function burst(selector, size, middle) {
  const box = isLively() && find(selector)?.getBoundingClientRect();
  if (!box || !box.width) return;
  const element = Object.assign(document.createElement("div"), { className: `burst ${size}`, ariaHidden: "true" });
  element.style.translate = `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
  const sparks = Array.from({ length: SPARKS }, (_, place) => h("i", { vars: { turn: place / SPARKS } }));
  draw(element, [sparks, middle]);
  document.body.append(element);
  Promise.allSettled(element.getAnimations({ subtree: true }).map(({ finished }) => finished)).then(() =>
    element.remove(),
  );
}
