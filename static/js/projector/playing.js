/** @import { Playing } from "./types.js" */
import { h } from "../dom.js";
import { colored, namesView, tableGrid, totalsView } from "./parts.js";
import { text } from "./sentences.js";

/** @param {Playing} playing @param {number} now on the server's clock */
export function playingView(playing, now) {
  const { prompt, tables, arriving, totals } = playing;
  const cards = tables.map(({ number, students }) =>
    h("li.team", { key: number, ...colored(number - 1) }, h("h2", {}, text.table(number)), namesView(students)),
  );
  if (arriving.length) cards.push(h("li.team.arriving", {}, h("h2", {}, text.findingSeats), namesView(arriving)));
  return [
    h("header", {}, clock(playing, now), totalsView(totals)),
    playing.paused_at !== null && h("p.pause", { role: "status" }, text.paused),
    prompt && h("p.sheet.prompt", { is: { long: prompt.length > 80 } }, prompt),
    tableGrid(cards),
  ];
}

/** @param {Playing} playing @param {number} now */
function clock({ bell, paused_at: pausedAt, finishing }, now) {
  const seconds = Math.ceil(((bell ?? now) - (pausedAt ?? now)) / 1000);
  if (finishing || seconds <= 0) return h("h1.time-left.words", {}, finishing ? text.finishing : text.timeUp);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h("h1.time-left", {}, h("small", {}, text.timeLeft), " ", h("span", { role: "timer" }, time));
}
