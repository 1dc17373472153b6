// Small pieces that every game's screen uses.

/** @import { Child, Props } from "../dom.js" */
/** @import { Player } from "./player.js" */
/** @import { GameText, Move } from "./types.js" */
import { h } from "../dom.js";
import { creature, ROBOT } from "./avatars.js";
import "./clock-fill.js";
import { text } from "./sentences.js";

const HURRY_BELOW = 0.25;
const WARNING_MS = 5000;
const SEAT_COLORS = 8;

/** The one thing to do or know now. @param {string} headline @param {Child} detail */
export function prompt(headline, detail = null) {
  return h("div.prompt", {}, h("h2", { "data-say": "" }, headline), detail && h("p", { "data-say": "" }, detail));
}

/** @param {string} label @param {() => unknown} act @param {Props} props */
export function button(label, act, props = {}) {
  // The second half of a double click would land on the next step's button.
  return h("button", { ...props, onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || act() }, label);
}

/** @param {Player<any, any>} player @param {string} label @param {Move} move @param {Props} props */
export function moveButton(player, label, move, props = {}) {
  return button(label, () => player.send(move), { key: move.type, "aria-busy": player.isSending(move), ...props });
}

/** The look of the obvious button, which also takes the focus. @param {string} scene */
export function obvious(scene) {
  return { is: { go: true, big: true }, "data-first": scene };
}

/** Whether less than this share of the child's clock is left. @param {Player<any, any>} player @param {number} share */
export function isRunningOut(player, share) {
  const { clock } = player.you;
  return clock !== null && player.reached(clock.end - (clock.end - clock.start) * share);
}

/** It keeps a clock's place. */
export function stoppedClock() {
  return h("div.clock", { is: { stopped: true }, "aria-hidden": true });
}

/** @param {Player<any, any>} player */
export function clock(player) {
  const { clock } = player.you;
  if (!clock) return stoppedClock();
  const [length, left] = [clock.end - clock.start, player.left(clock.end)];
  const hurry = isRunningOut(player, HURRY_BELOW);
  const fill = h("clock-fill", { key: `${clock.start} ${clock.end}`, "data-length": length, "data-left": left });
  return h("div.clock", { is: { hurry }, "aria-hidden": true }, fill);
}

/**
 * A clock that cannot be seen gives one warning, unless it is too short for that to help.
 * @param {Player<any, any>} player
 */
export function timeWarning(player) {
  const { clock, awaited } = player.you;
  if (!clock || !awaited || clock.end - clock.start < 2 * WARNING_MS) return null;
  return player.reached(clock.end - WARNING_MS) && h("span", { "data-say": text.hurry, hidden: true });
}

/** A table that players have moved away from can have more seats than there are colors. @param {number} seat */
export function colorOf(seat) {
  return seat % SEAT_COLORS;
}

/** @param {Player<any, any>} player @param {number} seat */
export function face(player, seat) {
  const avatar = player.computers.includes(seat) ? ROBOT : player.avatars[seat];
  const picture = avatar ? creature(avatar) : [...player.nameOf(seat)][0];
  return h("span.face", { "data-color": colorOf(seat), "aria-hidden": true }, picture);
}

/** A panel that asks one thing. @param {Player<any, any>} player @param {Child} question @param {Child[]} answers */
export function ask(player, question, ...answers) {
  return h("div.sheet.ask", {}, question, h("div.answers", { "data-arrows": "" }, answers), clock(player));
}

/** @param {Player<any, any>} player @param {{question: string, detail?: string, yes: string, no: string}} wording */
export function voteView(player, { question, detail, yes, no }) {
  if (player.is(player.table.vote?.seat)) return ask(player, prompt(text.vote.yours, text.vote.holdOn));
  if (!player.you.awaited) return ask(player, prompt(question, text.vote.waiting));
  return ask(
    player,
    prompt(question, detail ?? text.vote.secret),
    moveButton(player, yes, { type: "cast_vote", stands: true }, { is: { big: true }, "data-first": "vote" }),
    moveButton(player, no, { type: "cast_vote", stands: false }, { is: { big: true } }),
  );
}

/** @param {Player<any, any>} player @param {GameText} game */
export function nextButton(player, game) {
  if (!player.you.awaited) return h("p.waiting", {}, text.waitingForOthers);
  return moveButton(player, game.nextDeal, { type: "next" }, obvious("next"));
}
