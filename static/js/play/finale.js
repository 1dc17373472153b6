// The end of a game. The result and the way on are here, so they work even if the celebration cannot be loaded.

/** @import { Player } from "./player.js" */
/** @import { Finale, GameText, RoomFrame } from "./types.js" */
import { h } from "../dom.js";
import { myWordsLink } from "./my-words-link.js";
import { leaveButton } from "./notices.js";
import { face, moveButton, obvious } from "./parts.js";
import { text } from "./sentences.js";
import { play } from "./sound.js";

const CONFETTI = Array.from({ length: 30 }, (_, piece) =>
  h("i", { "data-color": piece % 8, vars: { across: Math.random(), delay: Math.random() } }),
);

/** @type {typeof import("./finale-celebration.js") | null} */
let celebration = null;
let begun = "";

/** @param {Player<any, any>} player @param {Finale} finale @param {GameText} game @param {RoomFrame} room */
export function finaleView(player, finale, game, room) {
  begin(player);
  const wayOn = room.standing === "ended" ? [leaveButton(text.finale.done), myWordsLink()] : again(player, finale);
  return h(
    "div.finale",
    {},
    h("div.confetti", { "aria-hidden": true }, CONFETTI),
    resultView(player, finale, game),
    h("div.celebration", {}, celebration?.celebrationView(player, finale, !room.place?.practice)),
    h(
      "div.farewell",
      {},
      celebration?.featsView(player, game),
      h("div.way-on", {}, wayOn),
    ),
  );
}

/** Once for each finale. @param {Player<any, any>} player */
async function begin(player) {
  const which = `${player.frame.id} ${player.table.step}`;
  if (begun === which) return;
  begun = which;
  play("finale");
  celebration = await import("./finale-celebration.js").catch(() => null);
  player.redraw();
}

/** @param {Player<any, any>} player @param {Finale} finale @param {GameText} game */
function resultView(player, { reason }, game) {
  const { top_score, leaders } = player.table;
  const winners = top_score > 0 ? leaders : [];
  return h(
    "div.result",
    // Not the button: a small screen would scroll past the celebration, and a late Enter would end it.
    { tabindex: -1, "data-first": "finale" },
    winners.length > 0 && h("div.winners", {}, winners.map((seat) => face(player, seat))),
    h("div", {}, h("p", {}, text.finale.reasons[reason]), h("h2", { "data-say": "" }, headline(player, winners))),
    winners.length > 0 && h("p.top-score", {}, game.score(top_score)),
  );
}

/** @param {Player<any, any>} player @param {number[]} winners */
function headline(player, winners) {
  if (!winners.length) return text.finale.nobody;
  if (winners.length === 1 && player.is(winners[0])) return text.finale.youWin;
  return text.finale.winners(winners.map((seat) => player.nameOf(seat)));
}

/** @param {Player<any, any>} player @param {Finale} finale */
function again(player, { again, again_until, keen }) {
  if (!again || player.table.frozen || player.reached(again_until ?? Infinity)) return h("p", {}, text.finale.thanks);
  const others = keen.filter((seat) => !player.is(seat)).map((seat) => player.nameOf(seat));
  return [
    keen.includes(player.you.seat)
      ? h("p.waiting", { "data-say": "" }, text.waitingForOthers)
      : moveButton(player, text.finale.again, { type: "play_again" }, obvious("again")),
    others.length > 0 && h("small", { "data-say": keen.length === 1 && "" }, text.finale.keen(others)),
  ];
}
