// How a card looks and how it travels. A card is one character: its letter, or the sign of a star or a firecracker.

/** @import { Props } from "../dom.js" */
import { draw, h } from "../dom.js";
import { text } from "./sentences.js";

export const STAR = "*";
export const FIRECRACKER = "!";
export const BACK = "?";

/** @type {Record<string, "star" | "firecracker" | "back">} */
const PICTURES = { [STAR]: "star", [FIRECRACKER]: "firecracker", [BACK]: "back" };
const FLIGHT = { duration: 550, easing: "cubic-bezier(.3, .7, .3, 1)", fill: /** @type {const} */ ("backwards") };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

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
  return h(
    props.onclick ? "button.card" : "span.card",
    { ...face, role: props.onclick ? null : "img", ...props },
    isLetter(card) && [h("small", { "aria-hidden": true }, card.toLowerCase()), card],
  );
}

/** @param {string} cards */
export function fan(cards) {
  const views = [...cards].map((card) => cardView(card));
  return h("div.fan", { "aria-hidden": true }, views);
}

/**
 * Send a copy of a card across the table.
 * @param {string} card @param {Element | null} from @param {Element | null} to @param {number} place in a stream
 */
export function fly(card, from, to, place = 0) {
  if (calm.matches || document.hidden || !from || !to) return;
  const flier = document.createElement("div");
  flier.className = "flier";
  flier.ariaHidden = "true";
  draw(flier, cardView(card));
  document.body.append(flier);
  const path = [
    { translate: middleOf(from), scale: 0.7, rotate: "-12deg", opacity: 0 },
    { scale: 1, opacity: 1, offset: 0.2 },
    { opacity: 1, offset: 0.85 },
    { translate: middleOf(to), scale: 0.4, rotate: "10deg", opacity: 0 },
  ];
  flier.animate(path, { ...FLIGHT, delay: place * 70 }).onfinish = () => flier.remove();
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}
