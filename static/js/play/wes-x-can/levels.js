/** @import { WesPlayer } from "./types.js" */
import { fan } from "../cards.js";
import { h } from "../../dom.js";
import { clock, prompt } from "../parts.js";
import { text } from "./sentences.js";

const CARDS = { 1: "?????????", 2: "??????" };

/** @param {WesPlayer} player */
export function levelsView(player) {
  const say = text.levels;
  if (!player.you.awaited) return h("div.notice.bobbing", {}, fan("???"), prompt(say.waiting));
  const choices = h("div.answers", { "data-arrows": "" }, levelButton(player, 1), levelButton(player, 2));
  return h("div.notice.levels", {}, prompt(say.question, say.detail), choices, clock(player));
}

/** @param {WesPlayer} player @param {1 | 2} level */
function levelButton(player, level) {
  const move = { type: "choose_level", level };
  const { title, detail } = text.levels[level];
  const props = { "data-first": level === 1 && "level", "aria-busy": player.isSending(move) };
  return h(
    "button.level",
    { ...props, onclick: () => player.send(move) },
    fan(CARDS[level]),
    h("b", {}, title),
    " ",
    detail,
  );
}
