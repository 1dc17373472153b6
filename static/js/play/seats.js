/** @import { Player } from "./player.js" */
/** @import { GameText, Screen, TableView } from "./types.js" */
import { find, h } from "../dom.js";
import { AVATARS } from "./avatars.js";
import { face } from "./parts.js";
import { text } from "./sentences.js";

const ROOMY_UP_TO = 4;

/** @param {Player<any, any>} player @param {Screen} screen @param {GameText} game */
export function seatsView(player, screen, game) {
  const { table } = player;
  // A player who has moved away keeps their winnings, so their seat shows for as long as it leads.
  const seats = [...table.seats.keys()].filter((seat) => table.seats[seat] !== "closed" || isLeading(table, seat));
  const views = seats.map((seat) => seatView(player, screen, game, seat));
  return h("ul.seats", { "aria-label": text.players, is: { crowded: seats.length > ROOMY_UP_TO } }, views);
}

/** @param {TableView<any>} table @param {number} seat */
function isLeading(table, seat) {
  return table.leaders.includes(seat) && table.top_score > 0;
}

/** Where cards fly to and from. @param {number | null} seat */
export function seatElement(seat) {
  return find(`.seat[data-seat="${seat}"] .face`);
}

/**
 * Nobody is shown as last: the only scores here are the child's own and the leader's.
 * @param {Player<any, any>} player @param {Screen} screen @param {GameText} game @param {number} seat
 */
function seatView(player, screen, game, seat) {
  const { table, you } = player;
  const status = table.seats[seat];
  const leads = isLeading(table, seat);
  const score = player.is(seat) ? you.score : leads ? table.top_score : null;
  const playing = status === "playing" && !table.finale;
  const { note, lit } = playing ? screen.seat(seat) : { note: "", lit: false };
  const away = status === "away" || status === "closed";
  const absence = away || (status === "waiting" && table.deal > 0) ? text.seat[status] : "";
  const computer = player.computers.includes(seat);
  return h(
    "li.seat",
    { key: seat, "data-seat": seat, is: { lit, leads, away, mine: player.is(seat) } },
    face(player, seat),
    !computer && h("span.for-screen-readers", {}, AVATARS[player.avatars[seat]]),
    h("span.who", {}, h("b", {}, player.is(seat) ? text.you : player.nameOf(seat)), h("small", {}, absence || note)),
    computer && h("span.computer", {}, text.seat.computer),
    score !== null && scoreView(game, score, leads),
  );
}

/** @param {GameText} game @param {number} score @param {boolean} leads */
function scoreView(game, score, leads) {
  const props = { key: score, role: "img", "aria-label": text.seat.score(game.score(score), leads) };
  return h("span.score", props, `${score}`, h("small", {}, game.scoreUnit(score)));
}
