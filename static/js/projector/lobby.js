/** @import { Lobby } from "./types.js" */
import { h } from "../dom.js";
import { BACK, fan } from "../play/cards.js";
import { colored, fitted } from "./parts.js";
import { text } from "./sentences.js";

/** @param {Lobby} lobby @param {string} title */
export function lobbyView({ joined }, title) {
  const names = joined.map((name, place) => h("li", { key: name, ...colored(place) }, h("bdi", {}, name)));
  return [
    fan(title.toUpperCase().replaceAll(" ", "")),
    h("h1", { "aria-live": "polite" }, text.here(joined.length)),
    fitted(names.length ? h("ul.joined", {}, names) : fan(BACK.repeat(4))),
  ];
}
