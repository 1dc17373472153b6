// How a card looks and how it travels. A card is one character: its letter, or the sign of a star or a firecracker.

/** @import { Props } from "../dom.js" */
import { draw, h } from "../dom.js";
import { get } from "./preferences.js";
import { text } from "./sentences.js";

export const STAR = "*";
export const FIRECRACKER = "!";
export const BACK = "?";

/** @type {Record<string, "star" | "firecracker" | "back">} */
const PICTURES = { [STAR]: "star", [FIRECRACKER]: "firecracker", [BACK]: "back" };
const FLIGHT = { duration: 550, easing: "cubic-bezier(.4, .1, .3, 1)", fill: /** @type {const} */ ("backwards") };
const STREAM_MS = 70;

/** @param {string} card */
export function isLetter(card) {
  return !(card in PICTURES);
}

/** @param {string} card */
export function cardName(card) {
  return isLetter(card) ? card : text.cards[PICTURES[card]];
}

/** The letter of the card that a typed character stands for. @param {string} typed */
export function letterOf(typed) {
  return typed.normalize("NFD").charAt(0).toUpperCase();
}

/** A button if it has an `onclick`, and otherwise a picture. @param {string} card @param {Props} props */
export function cardView(card, props = {}) {
  const face = { "data-card": card, "data-picture": PICTURES[card], "aria-label": cardName(card) };
  const lettered = isLetter(card);
  return h(
    props.onclick ? "button.card" : "span.card",
    { ...face, role: props.onclick ? null : "img", ...props, is: { lettered, ...props.is } },
    lettered && h("span", { "data-small": card.toLowerCase(), "aria-hidden": true }, card),
  );
}

/** @param {string} cards */
export function fan(cards) {
  const views = [...cards].map((card) => cardView(card));
  return h("div.fan", { "aria-hidden": true }, views);
}

/** Whether to show things moving. */
export function isLively() {
  return !get("calm") && !document.hidden;
}

/**
 * Send a copy of a card across the table.
 * @param {string} card @param {Element | null} from @param {Element | null} to @param {number} place in a stream
 */
export function fly(card, from, to, place = 0) {
  if (!isLively() || !from || !to) return;
  // Measuring waits for the next frame, so that a whole deal costs one layout and none is in a tap's way.
  requestAnimationFrame(() => {
    if (!from.isConnected || !to.isConnected) return;
    const path = [
      { translate: middleOf(from), scale: 0.7, rotate: "-14deg", opacity: 0 },
      { scale: 1.15, opacity: 1, offset: 0.3 },
      { opacity: 1, offset: 0.92 },
      { translate: middleOf(to), scale: landingScale(to), rotate: "6deg", opacity: 0 },
    ];
    requestAnimationFrame(() => launch(card, path, place * STREAM_MS));
  });
}

/** @param {string} card @param {Keyframe[]} path @param {number} delay */
function launch(card, path, delay) {
  const flier = document.createElement("div");
  flier.className = "flier";
  flier.ariaHidden = "true";
  draw(flier, cardView(card));
  document.body.append(flier);
  flier.animate(path, { ...FLIGHT, delay }).onfinish = () => flier.remove();
}

/** A card keeps its size on a pile, and shrinks into anything else. @param {Element} target */
function landingScale(target) {
  return target.matches(".card") ? 1 : 0.4;
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}
