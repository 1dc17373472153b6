/** @import { Player } from "./player.js" */
/** @import { Finale, GameText, RoomFrame } from "./types.js" */
import { h } from "../dom.js";
import { leaveButton } from "./notices.js";
import { face, moveButton, obvious } from "./parts.js";
import { text } from "./sentences.js";

const CONFETTI = Array.from({ length: 40 }, (_, piece) =>
  h("i", { "data-color": piece % 8, vars: { across: Math.random(), delay: Math.random() } }),
);

/** @param {Player<any, any>} player @param {Finale} finale @param {GameText} game @param {RoomFrame} room */
export function finaleView(player, finale, game, room) {
  const { table, you } = player;
  const winners = table.top_score > 0 ? table.leaders : [];
  return h(
    "div.notice.finale",
    {},
    h("div.confetti", { "aria-hidden": true }, CONFETTI),
    h("p", {}, text.finale.reasons[finale.reason]),
    h(
      "div.winners",
      {},
      winners.map((seat) => face(player, seat)),
    ),
    h("h2", { "data-say": "" }, headline(player, winners)),
    winners.length > 0 && h("p.top-score", {}, game.score(table.top_score)),
    !winners.includes(you.seat) && you.score > 0 && h("p", {}, text.finale.yours(game.score(you.score))),
    room.standing === "ended" ? leaveButton(text.finale.done) : again(player, finale),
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
  if (!again || player.table.frozen || player.now() > (again_until ?? Infinity)) return h("p", {}, text.finale.thanks);
  const others = keen.filter((seat) => !player.is(seat)).map((seat) => player.nameOf(seat));
  return [
    keen.includes(player.you.seat)
      ? h("p.waiting", { "data-say": "" }, text.waitingForOthers)
      : moveButton(player, text.finale.again, { type: "play_again" }, obvious("again")),
    others.length > 0 && h("p", { "data-say": "" }, text.finale.keen(others)),
  ];
}
