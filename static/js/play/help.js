/** @import { GameText } from "./types.js" */
import { fan } from "./cards.js";
import { h } from "../dom.js";
import { button } from "./parts.js";
import { text } from "./sentences.js";

const dialog = () => document.querySelector("dialog");

export function helpButton() {
  return button(text.help.open, () => dialog()?.showModal(), { is: { quiet: true } });
}

/** @param {GameText} game */
export function helpDialog(game) {
  const steps = game.help.map((step) => h("li", {}, fan(step.cards), h("h3", {}, step.title), h("p", {}, step.text)));
  return h(
    "dialog.sheet.help",
    { "aria-labelledby": "help-title", closedby: "any" },
    h(
      "div.row",
      {},
      h("h2.grow", { id: "help-title" }, text.help.title(game.title)),
      button(text.help.close, () => dialog()?.close(), { is: { go: true } }),
    ),
    h("ol", {}, steps),
    h("p.muted", {}, text.help.credit),
  );
}
