/** @import { Child } from "../dom.js" */
/** @import { Total } from "./types.js" */
import { h } from "../dom.js";
import "../play/fit-text.js";
import { text } from "./sentences.js";

const COLORS = 8;

/** @param {number} place */
export const colored = (place) => ({ "data-color": place % COLORS, vars: { place } });

/** As large as its space allows. @param {Child} content one element */
export const fitted = (content) => h("fit-text", {}, content);

/** Each count is keyed by its value, so that it pops as it grows. @param {Total[]} totals */
export function totalsView(totals) {
  const views = totals.map(({ of, count }, place) =>
    h("li", colored(place), h("b", { key: count }, count.toLocaleString("en")), " ", text.totals[of][count === 1 ? 0 : 1]),
  );
  return h("ul.totals", {}, views);
}

/** Tables fill even rows. @param {Child[]} cards */
export function tableGrid(cards) {
  const rows = Math.ceil(Math.sqrt(cards.length / 2.5)) || 1;
  return fitted(h("ul.teams", { vars: { columns: Math.ceil(cards.length / rows) } }, cards));
}

/** @param {string[]} names */
export function namesView(names) {
  return h(
    "ul.members",
    {},
    names.map((name) => h("li", { key: name }, h("bdi", {}, name))),
  );
}
