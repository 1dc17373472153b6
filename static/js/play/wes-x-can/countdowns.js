// Three countdowns, each from 10, at whatever pace the table has.

/** @import { WesPlayer } from "./types.js" */
import { h } from "../../dom.js";
import { play } from "../sound.js";
import { text } from "./sentences.js";

const COUNT_FROM = 10;
const TICKS_FROM = 5;

let lastHeard = 0;

/** @param {WesPlayer} player */
export function countdownsView(player) {
  const { clock, awaited } = player.you;
  const names = text.board.countdowns;
  if (!clock) return h("h2", {}, text.board.noClock);
  const length = (clock.end - clock.start) / names.length;
  const beat = length / COUNT_FROM;
  const left = player.left(clock.end);
  const beats = Math.min(names.length * COUNT_FROM, Math.max(0, Math.ceil(left / beat)));
  if (beats) player.reached(clock.end - (beats - 1) * beat); // to be drawn again at the next number
  const number = beats && ((beats - 1) % COUNT_FROM) + 1;
  const hurry = beats <= TICKS_FROM;
  if (hurry && awaited && beats !== lastHeard) play("tick");
  lastHeard = beats;
  const bars = names.map((_, at) => {
    const timing = { "data-length": length, "data-left": left - (names.length - 1 - at) * length };
    return h("div.clock", { "aria-hidden": true }, h("clock-fill", { key: `${clock.start} ${clock.end}`, ...timing }));
  });
  return h(
    "div.countdowns",
    { is: { hurry } },
    // Only the last is announced, so as not to talk over a child who is thinking.
    h("h2", { "data-say": awaited && beats <= COUNT_FROM && "" }, names.at(-Math.ceil(beats / COUNT_FROM) || -1)),
    bars,
    h("b.number", { key: number, role: "timer" }, `${number}`),
  );
}
