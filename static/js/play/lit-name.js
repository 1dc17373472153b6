import { h } from "../dom.js";
import { letterOf } from "./cards.js";

/**
 * The letters that count, in the name's order: where each is in the name, and which of `letters` it is.
 * @param {string} name @param {string} letters
 */
export function matches(name, letters) {
  const left = /** @type {(string | null)[]} */ ([...letters]);
  return [...name].flatMap((character, inName) => {
    const inLetters = left.indexOf(letterOf(character));
    if (inLetters < 0) return [];
    left[inLetters] = null;
    return [{ inName, inLetters }];
  });
}

/** A name with the first `lit` of the letters that count lit up. @param {string} name @param {string} letters */
export function litName(name, letters, lit = Infinity) {
  const counted = matches(name, letters).map(({ inName }) => inName);
  let at = 0;
  const characterView = (/** @type {string} */ character) => {
    const order = counted.indexOf(at++);
    return order < 0 ? character : h("mark", { is: { lit: order < lit } }, character);
  };
  const words = name.split(/( )/).map((word) => {
    const characters = [...word].map(characterView);
    return word === " " ? word : h("span", {}, characters);
  });
  // As a picture, a screen reader reads it whole instead of stopping at each mark.
  return h("span.lit-name", { key: name, lang: "en", role: "img", "aria-label": name }, words);
}
